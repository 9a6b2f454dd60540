//! Words for commands that we suggest, quoted so that pasting them is safe.

use std::ffi::OsStr;

use crate::judge::Source;
use crate::text::printable;

/// Single quotes mean the same to POSIX shells and PowerShell, but for a quote inside them.
pub fn quoted(word: &OsStr) -> String {
    let word = printable(&word.to_string_lossy());
    let is_plain =
        |letter: char| letter.is_alphanumeric() || "._-/+=:".contains(letter) || (cfg!(windows) && letter == '\\');
    if !word.is_empty() && word.chars().all(is_plain) {
        word
    } else if cfg!(windows) {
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
