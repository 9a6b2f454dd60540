//! A source in any of our languages as names, literals and signs. Unlike a tree, this also shows what is inside a macro.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::judge::Language;

const STRINGS: &str = r#""(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'"#;
const LONG_STRING: &str = r#""""(?s:\\.|.)*?""""#;
const C_COMMENTS: &str = r"//.*|/\*(?s:.*?)\*/";

#[derive(Clone, Copy)]
pub struct Token<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Token<'a> {
    pub fn as_str(&self) -> &'a str {
        self.text
    }

    pub fn start(&self) -> usize {
        self.start
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.end()
    }
}

/// Without comments. An f-string is followed by the names in its braces.
pub fn tokens(code: &str, language: Language) -> Vec<Token<'_>> {
    static INTERPOLATED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{[^}]*|$").expect("it is fixed"));
    static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+|\.").expect("it is fixed"));
    let comments = if matches!(language, Language::Python(_)) { &["#"][..] } else { &["//", "/*"] };
    let (mut all, mut rest) = (Vec::<Token>::new(), code);
    while let Some(gap) = rest.find(|it: char| !(it.is_ascii() && it.is_whitespace())) {
        let (start, text);
        (start, (text, rest)) = (code.len() - rest.len() + gap, rest[gap..].split_at(length(&rest[gap..], language)));
        if comments.iter().any(|mark| text.starts_with(mark)) {
            continue;
        }
        let prefix = all.last().filter(|last| last.end() == start).map(|last| last.text.to_ascii_lowercase());
        all.push(Token { text, start });
        if matches!(prefix.as_deref(), Some("f" | "rf" | "fr")) && literal(text).is_some() {
            for part in INTERPOLATED.find_iter(text) {
                let names = NAME.find_iter(part.as_str());
                all.extend(names.map(|name| Token { text: name.as_str(), start: start + part.start() + name.start() }));
            }
        }
    }
    all
}

/// Of the token or the comment that the code opens with. Most are names and signs, which need no pattern.
fn length(code: &str, language: Language) -> usize {
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        let c = format!(r#"{C_COMMENTS}|R"\w*\((?s:.*?)\)\w*"|\d(?:'?\w)*"#);
        let python = format!(r"#.*|'''(?s:\\.|.)*?'''|{LONG_STRING}");
        [c, python, format!("{C_COMMENTS}|{LONG_STRING}")]
            .map(|own| Regex::new(&format!(r"\A(?:{own}|{STRINGS}|->)")).expect("it is fixed"))
    });
    let [c, python, other] = &*PATTERNS;
    let pattern = match language {
        Language::C | Language::Cpp => c,
        Language::Python(_) => python,
        _ => other,
    };
    let is_in_name = |it: char| it.is_ascii_alphanumeric() || it == '_' || it == '$' || !it.is_ascii();
    let name = code.find(|it| !is_in_name(it)).unwrap_or(code.len());
    let may_match = code[name..].starts_with(['"', '\'']) || code.starts_with(['/', '#', '-']);
    may_match.then(|| pattern.find(code)).flatten().map_or(name.max(1), |found| found.end())
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_' || first == '$') && literal(token).is_none()
}

/// What stands between the quotes of a string or a character.
pub fn literal(token: &str) -> Option<&str> {
    let raw = || token.strip_prefix("R\"")?.split_once('(')?.1.rsplit_once(')').map(|(inner, _)| inner);
    raw().or((token.len() > 1 && token.starts_with(['"', '\''])).then(|| token.trim_matches(['"', '\''])))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Python;

    fn words(code: &str, language: Language) -> String {
        tokens(code, language).iter().map(Token::as_str).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_name_is_whole_whatever_its_letters() {
        assert_eq!(words("상어$1->x_2\x0b-'a", Language::Java), "상어$1 -> x_2 - ' a");
    }

    #[test]
    fn no_quote_or_comment_hides_code() {
        assert_eq!(words("1'000 + f(2'000); // g()", Language::Cpp), "1'000 + f ( 2'000 ) ;");
        assert_eq!(words(r#"R"(")" + f("/*") /* " */"#, Language::Cpp), r#"R"(")" + f ( "/*" )"#);
        let python = Language::Python(Python::CPython);
        assert_eq!(words("a // f('#') # g()", python), "a / / f ( '#' )");
        assert_eq!(words("f'is {os.remove(p)} gone'", python), "f 'is {os.remove(p)} gone' os . remove p");
    }
}
