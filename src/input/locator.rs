//! Turns the index of a number into its place in the text, by lexing that again. Only an error ever asks.

use std::ops::Range;

use super::error::Bookmark;
use super::lexer::{Lexer, quoted};
use super::{Dialect, InputError, Numbers};
use crate::text::{Text, text};

pub struct Locator<'a> {
    /// It has `count` numbers from byte `start` on. If it is empty, errors have no true place.
    source: &'a str,
    start: usize,
    count: usize,
    dialect: Dialect,
    /// Where lexing begins: at the start of a line, with so many numbers before it.
    lexer: Lexer<'a>,
    passed: usize,
    bookmark: Bookmark,
}

/// A broken limit: the indices of the first numbers that break it, and how many more do.
pub struct Breach {
    pub cause: Text,
    pub numbers: Vec<usize>,
    pub unlisted: usize,
}

impl<'a> Locator<'a> {
    /// `bookmark` is not after `start`.
    pub fn new(source: &'a str, start: usize, &Numbers { count, dialect, .. }: &Numbers, bookmark: Bookmark) -> Self {
        Self { source, start, count, dialect, lexer: Lexer::new(source, start, dialect), passed: 0, bookmark }
    }

    /// Leaves behind the numbers before this one, which starts a line, so that each case is lexed for its own errors only.
    pub fn skip_to(&mut self, number: usize) {
        while self.passed < number && !self.source.is_empty() {
            self.passed += self.lexer.line(|_, _| {}).ok().flatten().expect("the text was lexed before");
        }
        self.bookmark = self.bookmark.moved_to(self.source, self.lexer.position());
    }

    pub fn explain(&self, breach: &Breach) -> Vec<InputError> {
        let with_value = |span: Range<usize>| {
            let value = quoted(&self.source[span.clone()]);
            InputError::after(
                self.bookmark,
                self.source,
                span,
                text!("{cause} (입력: {value})", "{cause} (found {value})", cause = breach.cause),
            )
        };
        let mut errors: Vec<_> = self.spans(&breach.numbers).into_iter().map(with_value).collect();
        if let (Some(last), more @ 1..) = (errors.last_mut(), breach.unlisted) {
            last.hints.push(text!(
                "같은 제한을 어긴 곳이 {more}군데 더 있습니다",
                "the same limit is broken in {more} more places"
            ));
        }
        errors
    }

    pub fn error_at(&self, numbers: Range<usize>, cause: Text) -> InputError {
        let spans = self.spans(&[numbers.start, numbers.end - 1]);
        InputError::at(self.source, spans[0].start..spans[spans.len() - 1].end, cause)
    }

    pub fn error_at_end(&self, cause: Text) -> InputError {
        let last = self.count.checked_sub(1);
        let end = last.map_or(self.start, |last| self.spans(&[last])[0].end);
        InputError::at(self.source, end..end, cause)
    }

    /// Where the numbers with these indices stand in the source, in the order of the text.
    fn spans(&self, numbers: &[usize]) -> Vec<Range<usize>> {
        if self.source.is_empty() {
            return vec![0..0; numbers.len()];
        }
        let last = numbers.iter().copied().max().unwrap_or(0);
        let (mut lexer, mut spans, mut index) = (self.lexer.clone(), Vec::new(), self.passed);
        while index <= last {
            let line = lexer.line(|_, span| {
                spans.extend(numbers.contains(&index).then_some(span));
                index += 1;
            });
            assert!(matches!(line, Ok(Some(_))), "the text was lexed before");
        }
        spans
    }

    pub fn skipped_title(&self) -> Option<String> {
        let mut lexer = Lexer::new(self.source, self.start, self.dialect);
        while let Ok(Some(0)) = lexer.line(|_, _| {}) {}
        lexer.title.map(quoted)
    }
}
