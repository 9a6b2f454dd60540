//! What learners' source files hold besides their solutions.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::input::decode;
use crate::judge::{Language, SourceNote};
use crate::syntax::Tree;
use crate::syntax::files::{Opening, openings};

/// The source as UTF-8 with LF, with every line where it was.
pub fn normalise(bytes: &[u8], language: Language) -> String {
    let code = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    match language {
        // A declaration such as `coding: cp949` is no longer true.
        Language::Python(_) => {
            pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").replace(&code, "${1}utf-8").into_owned()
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

/// The relative files that the program may read its input from, with a note on each that it is sure to open.
pub fn redirections(code: &str, language: Language, notes: &mut Vec<SourceNote>) -> Vec<String> {
    let file_name = pattern(r#"(?i)^["']([^"'\n]*\.(?:txt|in|inp|out|dat)|input)["']$"#);
    let (tree, mut files) = (Tree::parse(code, language), Vec::new());
    for token in tokens(code, language) {
        let Some(name) = file_name.captures(token.as_str()).map(|found| found[1].replace('\\', "/").replace("//", "/"))
        else {
            continue;
        };
        let line_so_far = code[..token.start()].rsplit('\n').next().unwrap_or_default();
        let is_beside_script = line_so_far.contains("__dirname");
        let file = if is_beside_script { name.trim_start_matches('/').to_owned() } else { name };
        let openings = match &tree {
            Some(tree) => openings(tree, token.start() + 1),
            None => opening_without_a_tree(code, token.start(), line_so_far).into_iter().collect(),
        };
        let is_far = file.starts_with(['/', '~']) || file.contains(':') || file.matches("..").count() > 2;
        if !is_far && !openings.iter().any(|opening| opening.writes) {
            files.push(file.clone());
        }
        notes.extend(openings.into_iter().find(|opening| opening.is_certain).map(
            |Opening { line, writes, .. }| match (writes, is_far) {
                (true, _) => SourceNote::WritesFile { line, file },
                (_, true) => SourceNote::OpensFarFile { line, file },
                _ => SourceNote::ReadsFile { line, file },
            },
        ));
    }
    files
}

/// Only a name that stands right in the call is known to be opened, and only outside any block or choice for certain.
fn opening_without_a_tree(code: &str, at: usize, line_so_far: &str) -> Option<Opening> {
    let call =
        pattern(r"(?i)(\w*(?:open|file|read|create)\w*)\s*\(\s*(?:__dirname\s*\+\s*)?$").captures(line_so_far)?;
    Some(Opening {
        line: 1 + code[..at].matches('\n').count(),
        writes: pattern("(?i)write|create$|output").is_match(&call[1]),
        is_certain: !pattern(r"^\s|\?|\bif\b|&&|\|\|").is_match(line_so_far),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Python;

    const PYTHON: Language = Language::Python(Python::CPython);

    #[test]
    fn only_live_relative_inputs_are_supplied() {
        let code = "# open('old.txt')\nsys.stdin = open('res/input.txt')\nopen('C:\\\\in.txt')\nsys.stdout = open('out.txt', 'w')\nprint('wrote')\n";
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
