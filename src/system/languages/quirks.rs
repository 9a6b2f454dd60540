//! What learners' source files hold besides their solutions.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::input::decode;
use crate::judge::{Language, SourceNote};

/// The source as UTF-8 with LF, with every line where it was.
pub fn normalise(bytes: &[u8], language: Language) -> String {
    let code = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    match language {
        // A declaration such as `coding: cp949` is no longer true.
        Language::Python(_) => {
            pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").replace(&code, "${1}utf-8").into_owned()
        }
        Language::JavaScript if cfg!(windows) => {
            pattern(r#"["'`]/dev/stdin["'`]"#).replace_all(&code, "0").into_owned()
        }
        _ => code,
    }
}

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our patterns are tested")
}

/// Comments, string literals, names and braces: enough to see what a file declares and opens.
pub fn tokens(code: &str, language: Language) -> impl Iterator<Item = regex_lite::Match<'_>> {
    const SHARED: &str = r#""""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:[\w$]|[^\x00-\x7f\s])+|[{}(;.]"#;
    static C_LIKE: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"//.*|/\*(?s:.*?)\*/|{SHARED}")));
    static PYTHON: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("#.*|'''(?s:.*?)'''|{SHARED}")));
    let tokens = if matches!(language, Language::Python(_)) { PYTHON.find_iter(code) } else { C_LIKE.find_iter(code) };
    tokens.filter(|token| !token.as_str().starts_with(['/', '#']))
}

/// The relative files that the program reads its input from, with a note on each redirection.
pub fn redirections(code: &str, language: Language, notes: &mut Vec<SourceNote>) -> Vec<String> {
    let file_name = pattern(r#"(?i)^["']([^"'\n]*\.(?:txt|in|inp|out|dat)|input)["']$"#);
    let opens = pattern(r"(?i)open|file|stream|read|path");
    let writes = pattern(r#"(?i)stdout|setOut|ofstream|FileWriter|FileOutput|, *["']w"#);
    // These switch the redirection off on the judge.
    let is_guarded = ["ONLINE_JUDGE", "process.platform"].iter().any(|guard| code.contains(guard));

    let mut files = Vec::new();
    for token in tokens(code, language) {
        let Some(name) = file_name.captures(token.as_str()).map(|found| found[1].replace('\\', "/").replace("//", "/"))
        else {
            continue;
        };
        let number = 1 + code[..token.start()].matches('\n').count();
        let line = code.lines().nth(number - 1).unwrap_or_default();
        if !name.contains('.') && !opens.is_match(line) {
            continue;
        }
        let note = if writes.is_match(line) {
            SourceNote::WritesFile { line: number, file: name }
        } else if name.starts_with(['/', '~']) || name.contains(':') || name.matches("..").count() > 2 {
            SourceNote::OpensFarFile { line: number, file: name }
        } else {
            files.push(name.clone());
            SourceNote::ReadsFile { line: number, file: name }
        };
        notes.extend((!is_guarded).then_some(note));
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Python;

    const PYTHON: Language = Language::Python(Python::CPython);

    #[test]
    fn only_live_relative_inputs_are_supplied() {
        let code = "# open('old.txt')\nsys.stdin = open('res/input.txt')\nopen('C:\\\\in.txt')\nsys.stdout = open('out.txt', 'w')\nprint('input')\n";
        let mut notes = Vec::new();
        assert_eq!(redirections(code, PYTHON, &mut notes), ["res/input.txt"]);
        let expected = [
            SourceNote::ReadsFile { line: 2, file: "res/input.txt".into() },
            SourceNote::OpensFarFile { line: 3, file: "C:/in.txt".into() },
            SourceNote::WritesFile { line: 4, file: "out.txt".into() },
        ];
        assert_eq!(notes, expected);
    }

    #[test]
    fn a_stale_coding_declaration_is_replaced() {
        let saved = b"#!python\r\n# -*- coding: cp949 -*-\r\n# \xbb\xf3\xbe\xee\r\n";
        assert_eq!(normalise(saved, PYTHON), "#!python\n# -*- coding: utf-8 -*-\n# 상어\n");
    }
}
