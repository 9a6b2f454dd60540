//! Reads one line of a log: a row of numbers, a whole nested list, or just words.

use std::sync::LazyLock;

use regex_lite::Regex;

pub struct Line<'a> {
    /// The words on it, without digits, so that "step 1" and "step 2" are the same label.
    pub label: String,
    pub content: Content,
    /// The line itself, if it could be numbers in columns of a fixed width.
    pub digits: Option<&'a str>,
}

pub enum Content {
    None,
    Row {
        numbers: Vec<i128>,
        is_list: bool,
    },
    /// One or more lists of lists.
    Nested(Vec<Vec<Vec<i128>>>),
}

static NESTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[\[{]+\s*(?:[\[{][^\[\]{}]*[\]}][\s,]*)+[\]}]").expect("it is fixed"));
static LIST: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\[{(]([^\[\]{}()]*)[\]})]").expect("it is fixed"));

impl<'a> Line<'a> {
    pub fn read(raw: &'a str) -> Self {
        let text = anstream::adapter::strip_str(raw).to_string();
        let is_digits = raw.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') && !raw.trim().is_empty();
        let label = text.chars().filter(|letter| letter.is_alphabetic() || "=#*_".contains(*letter)).take(60).collect();
        Self { label, content: content(&text), digits: is_digits.then_some(raw) }
    }

    pub fn row(&self) -> Option<&[i128]> {
        match &self.content {
            Content::Row { numbers, .. } => Some(numbers),
            _ => None,
        }
    }
}

fn content(text: &str) -> Content {
    let row = |numbers: Option<Vec<i128>>, is_list| {
        numbers.map_or(Content::None, |numbers| Content::Row { numbers, is_list })
    };
    if !text.contains(['[', '{', '(']) {
        // A label may end in a colon, or just end.
        let after_label = text.rsplit([':', '=']).next().unwrap_or(text);
        let words_end = after_label
            .char_indices()
            .rfind(|(_, letter)| letter.is_alphabetic())
            .map_or(0, |(at, letter)| at + letter.len_utf8());
        let numbers = numbers(&after_label[words_end..]).filter(|numbers| !numbers.is_empty());
        return row(numbers.filter(|numbers| words_end == 0 || numbers.len() > 3), false);
    }
    if NESTED.is_match(text) {
        let flat = NESTED.find_iter(text).map(|nested| nested.as_str()).filter(|nested| !nested.starts_with("[[["));
        return Content::Nested(
            flat.filter_map(|nested| LIST.captures_iter(nested).map(|list| numbers(&list[1])).collect()).collect(),
        );
    }
    // Round brackets hold coordinates, unless they are the whole line: `zip` turns rows into tuples.
    let last = LIST.captures_iter(text).last().filter(|list| !list[0].starts_with('(') || list[0] == *text.trim());
    match last {
        Some(list)
            if text[list.get(0).map_or(0, |whole| whole.end())..].contains(|letter: char| letter.is_ascii_digit()) =>
        {
            content(text.rsplit([']', '}', ')']).next().unwrap_or_default().replace(['[', '{', '('], "x").as_str())
        }
        Some(list) => row(numbers(&list[1]), true),
        None => Content::None,
    }
}

fn numbers(text: &str) -> Option<Vec<i128>> {
    let tokens =
        text.split(|letter: char| letter.is_whitespace() || ",|;".contains(letter)).filter(|token| !token.is_empty());
    tokens.map(|token| token.trim_end_matches(".0").trim_end_matches('.').parse().ok()).collect()
}
