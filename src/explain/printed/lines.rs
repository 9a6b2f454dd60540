//! Reads one line of a log: a row of cells, whole tables, a rule, or just words.

use std::sync::LazyLock;

use regex_lite::Regex;

/// What a cell holds if it shows the shark, or the tornado, in place of its number.
pub const MARKED: i128 = -1;
/// Fewer numbers after a word are likelier to belong to the word, as in "step 3".
const LEAST_AFTER_A_WORD: usize = 4;
const DEEPEST: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Number(i128),
    List(Vec<Item>),
}

pub struct Line<'a> {
    /// The words on it, without digits, so that "step 1" and "step 2" are the same label.
    pub label: String,
    pub content: Content,
    /// The line itself, if it could be numbers in columns of a fixed width.
    pub digits: Option<&'a str>,
}

#[derive(Debug, PartialEq)]
pub enum Content {
    /// Nothing, or a rule.
    Gap,
    /// So many words.
    Words(usize),
    Row {
        cells: Vec<Item>,
        is_list: bool,
    },
    /// Lists whose items are all lists. Each may be a board, a list of pieces, or a row with a list in each cell.
    Tables(Vec<Vec<Item>>),
}

static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[\[\]{}():=]|[^\[\]{}():=\s,;|\u{2500}-\u{257f}]+").expect("it is fixed"));

impl<'a> Line<'a> {
    pub fn read(raw: &'a str) -> Self {
        let text = anstream::adapter::strip_str(raw).to_string();
        let is_digits = raw.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') && !raw.trim().is_empty();
        let (mut open, mut label, mut tables) = (vec![Vec::new()], String::new(), Vec::new());
        let (mut words, mut least) = (0, 1);
        for token in TOKEN.find_iter(&text).map(|token| token.as_str()) {
            match (token, number(token), open.len()) {
                ("[" | "{" | "(", _, ..DEEPEST) => open.push(Vec::new()),
                // A list may have been opened on an earlier line, as by NumPy.
                ("]" | "}" | ")", _, 1) => {}
                ("]" | "}" | ")", ..) => {
                    let list = open.pop().expect("one is open");
                    tables.extend((open.len() == 1 && is_table(&list)).then(|| list.clone()));
                    open.last_mut().expect("the line itself stays open").push(Item::List(list));
                }
                (_, Some(number), depth) => open[depth - 1].push(Item::Number(number)),
                (_, None, 1) if !is_rule(token) => {
                    label.extend(token.chars().filter(|letter| letter.is_alphabetic() || *letter == '='));
                    (words, least) = (words + 1, if matches!(token, ":" | "=") { 1 } else { LEAST_AFTER_A_WORD });
                    open[0].clear();
                }
                _ => {}
            }
        }
        let (is_unclosed, items) = (open.len() > 1, open.concat());
        let content = match row(items, least) {
            Some(Content::Row { cells, is_list }) if is_unclosed || tables.is_empty() || !is_list => {
                Content::Row { cells, is_list }
            }
            _ if !tables.is_empty() => Content::Tables(tables),
            _ if !text.contains(char::is_alphanumeric) => Content::Gap,
            _ => Content::Words(text.split_whitespace().count()),
        };
        Self { label: if words > 0 { label } else { String::new() }, content, digits: is_digits.then_some(raw) }
    }
}

impl Item {
    pub fn number(&self) -> Option<i128> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub fn list(&self) -> Option<&[Item]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }
}

fn is_table(list: &[Item]) -> bool {
    !list.is_empty() && list.iter().all(|item| item.list().is_some())
}

fn is_rule(token: &str) -> bool {
    token.chars().all(|letter| "-+*#~_<>".contains(letter))
}

fn row(mut items: Vec<Item>, least: usize) -> Option<Content> {
    let lists = items.iter().filter(|item| item.list().is_some()).count();
    // Brackets around one number only mark its cell.
    let is_marked = lists < items.len() && items.iter().filter_map(Item::list).all(|list| list.len() == 1);
    let cells = match items.iter().rposition(|item| item.list().is_some()) {
        Some(_) if is_marked && items.len() > 2 => {
            items.iter().map(|item| item.list().map_or(item, |list| &list[0]).clone()).collect()
        }
        Some(last) if lists == 1 && last + 1 == items.len() => {
            return Some(Content::Row { cells: items[last].list()?.to_vec(), is_list: true });
        }
        Some(last) if lists == 1 => items.split_off(last + 1),
        _ => items,
    };
    (cells.len() >= least).then_some(Content::Row { cells, is_list: false })
}

/// A number, with or without a mark on it, or what stands for one.
fn number(token: &str) -> Option<i128> {
    let token = token.trim_matches(['\'', '"']);
    match token {
        "." | "·" | "_" | "-" | "False" | "false" | "None" | "null" => Some(0),
        "True" | "true" => Some(1),
        "S" | "@" | "*" | "T" | "X" | "🦈" | "★" => Some(MARKED),
        _ => token.trim_matches(['*', '@', 'S', '<', '>']).trim_end_matches(".0").trim_end_matches('.').parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_read_through_its_decoration() {
        let row = Content::Row { cells: [1, 0, 3].map(Item::Number).to_vec(), is_list: false };
        for line in ["1 0 3", "| 1 | . | 3 |", "│ 1 │ 0 │ 3 │", "row 2: 1 _ 3*", "1 [0] S3", "(2, 1) 1 0 3"] {
            assert_eq!(Line::read(line).content, row, "{line}");
        }
        for line in ["", "+---+---+", "=====", "├───┼───┤"] {
            assert_eq!(Line::read(line).content, Content::Gap, "{line}");
        }
        assert_eq!(Line::read("--- step 3 ---").content, Content::Words(4));
    }
}
