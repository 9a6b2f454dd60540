//! Words for commands that we suggest, quoted so that pasting them is safe.

use std::ffi::OsStr;

use crate::judge::Source;
use crate::text::printable;

/// How to start us again. `python -m sangeo` says so where `sangeo` is not on the PATH.
pub fn sangeo() -> String {
    std::env::var("SANGEO_COMMAND").map_or("sangeo".to_owned(), |command| printable(&command))
}

/// Bare words, double quotes and `/` mean the same to cmd, PowerShell, Git Bash and the Unix shells.
pub fn quoted(word: &OsStr) -> String {
    quoted_for(cfg!(windows), &word.to_string_lossy())
}

/// What a shell expands even within double quotes needs single ones, which cmd alone does not know.
fn quoted_for(is_windows: bool, word: &str) -> String {
    let word = printable(&if is_windows { word.replace('\\', "/") } else { word.to_owned() });
    if !word.is_empty() && word.chars().all(|letter| letter.is_alphanumeric() || "._-/+:".contains(letter)) {
        word
    } else if !word.contains(['$', '`', '"', '\\', '!', '“', '”', '„']) {
        format!("\"{word}\"")
    } else if is_windows {
        let doubled: String = word
            .chars()
            .flat_map(|letter| std::iter::repeat_n(letter, 1 + usize::from("'‘’‚‛".contains(letter))))
            .collect();
        format!("'{doubled}'")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// The arguments that name this program again.
pub fn source(source: &Source) -> String {
    match source {
        Source::Command(words) => words.iter().fold("--".to_owned(), |line, word| format!("{line} {}", quoted(word))),
        Source::File(path) | Source::Edited { path, .. } => {
            let looks_like_flag = path.to_string_lossy().starts_with('-');
            quoted(std::path::Path::new(if looks_like_flag { "." } else { "" }).join(path).as_os_str())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_usual_path_is_quoted_alike_for_every_shell() {
        assert_eq!(quoted_for(true, r".sangeo\rain\풀이.py"), ".sangeo/rain/풀이.py");
        assert_eq!(quoted_for(true, r"[골드 5] a&b\it's (2).py"), r#""[골드 5] a&b/it's (2).py""#);
        assert_eq!([true, false].map(|windows| quoted_for(windows, "it's $x")), ["'it''s $x'", r"'it'\''s $x'"]);
    }
}
