//! A program's tokens, and the few shapes that are looked for among them.

use std::ops::Range;

use crate::syntax::lexer::{self, Token, is_name};
use crate::syntax::tree::Tree;

pub struct Words<'a> {
    code: &'a str,
    tokens: Vec<Token<'a>>,
}

/// `names` are separated by white space.
pub fn is_among(word: &str, names: &str) -> bool {
    names.split_ascii_whitespace().any(|name| name == word)
}

impl<'a> Words<'a> {
    pub fn of(tree: &Tree<'a>) -> Self {
        Self { code: tree.code, tokens: lexer::tokens(tree.code, tree.language) }
    }

    /// Empty past either end.
    pub fn at(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", Token::as_str)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.at(at.wrapping_sub(1))
    }

    pub fn all(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.tokens.iter().map(Token::as_str).enumerate()
    }

    pub fn places(&self, names: &str) -> impl Iterator<Item = usize> {
        self.all().filter(move |&(_, word)| is_name(word) && is_among(word, names)).map(|(at, _)| at)
    }

    pub fn has(&self, names: &str) -> bool {
        self.places(names).next().is_some()
    }

    pub fn bytes(&self, words: Range<usize>) -> Range<usize> {
        let ends = self.tokens[words.clone()].iter().map(Token::end);
        self.tokens[words.start].start()..ends.max().unwrap_or_default()
    }

    pub fn is_member(&self, at: usize) -> bool {
        matches!(self.before(at), "." | "->")
    }

    /// The parts of `os.path.join` or `java.util.*`.
    pub fn dotted(&self, at: usize) -> Vec<&'a str> {
        let places = std::iter::successors(Some(at), |&at| (self.at(at + 1) == ".").then_some(at + 2));
        places.map(|at| self.at(at)).collect()
    }

    /// The words from here to a comma, a semicolon or a closing bracket. Outside brackets, a line's end may stop them too.
    pub fn expression(&self, start: usize, ends_with_line: bool) -> Range<usize> {
        let mut depth = 0;
        let end = (start..self.tokens.len()).find(|&at| {
            let is_last = matches!(self.at(at), "," | ";" | ")" | "]" | "}");
            if depth == 0 && (is_last || ends_with_line && at > start && self.opens_line(at)) {
                return true;
            }
            depth +=
                i32::from(matches!(self.at(at), "(" | "[" | "{")) - i32::from(matches!(self.at(at), ")" | "]" | "}"));
            false
        });
        start..end.unwrap_or(self.tokens.len()).max(start)
    }

    /// Those of the list whose opening bracket is here.
    pub fn arguments(&self, bracket: usize) -> Vec<Range<usize>> {
        let next = |last: &Range<usize>| (self.at(last.end) == ",").then(|| self.expression(last.end + 1, false));
        std::iter::successors(Some(self.expression(bracket + 1, false)), next).filter(|it| !it.is_empty()).collect()
    }

    /// From `start` to the bracket that closes this one.
    pub fn through(&self, start: usize, bracket: usize) -> Range<usize> {
        start..(self.arguments(bracket).last().map_or(bracket + 1, |last| last.end) + 1).min(self.tokens.len())
    }

    pub fn opens_line(&self, at: usize) -> bool {
        let gap = || self.code.get(self.tokens.get(at - 1)?.end()..self.tokens.get(at)?.start());
        at == 0 || gap().is_some_and(|gap| gap.contains('\n') && self.before(at) != "\\")
    }
}
