//! The numbers of an input, and how many stand on each line.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::ops::Range;

use super::lexer::{Lexer, tidied};
use super::{Dialect, InputError, pieces};
use crate::simd::Machine;

/// They stay in the pieces in which they were scanned, since joining those would cost as much as the scan.
#[derive(Debug, Default)]
pub struct Numbers {
    /// Each with the index of its first number.
    pieces: Vec<(usize, Values<'static>)>,
    pub(super) dialect: Dialect,
    pub(super) count: usize,
    pub(super) lines: Lines,
    /// By index, the text of each that its value does not tell: a word, a negative number, packed digits.
    pub(super) words: HashMap<usize, String>,
}

/// Most amounts are small, and half the memory is half the page faults.
#[derive(Debug)]
pub(super) enum Values<'a> {
    Narrow(Cow<'a, [u16]>),
    /// A number too large for 32 bits is kept as `u32::MAX`, which is past every limit.
    Wide(Cow<'a, [u32]>),
}

impl Numbers {
    pub fn scan(source: &str, dialect: Dialect, machine: &Machine) -> Result<Self, InputError> {
        Self::scan_from(source, 0, dialect, machine)
    }

    /// Only the text from byte `start` on.
    pub(super) fn scan_from(
        source: &str,
        start: usize,
        dialect: Dialect,
        machine: &Machine,
    ) -> Result<Self, InputError> {
        let clean = (!dialect.is_packed).then(|| Self::of_clean_text(&source.as_bytes()[start..], machine)).flatten();
        clean.map_or_else(|| Self::lex(source, start, dialect), Ok)
    }

    /// `None` unless it is all digits, blanks and line ends.
    pub fn of_clean_text(text: &[u8], machine: &Machine) -> Option<Self> {
        pieces::of_text(text, machine).map(Self::joined)
    }

    /// The same for these bytes of a file, which is never held whole.
    pub fn of_clean_file(file: &File, bytes: Range<u64>, machine: &Machine) -> Option<Self> {
        pieces::of_file(file, bytes, machine).map(Self::joined)
    }

    pub(super) fn lex(source: &str, start: usize, dialect: Dialect) -> Result<Self, InputError> {
        let (mut lexer, mut values, mut lines) = (Lexer::new(source, start, dialect), Vec::new(), Lines::default());
        let (mut words, has_words) = (HashMap::new(), dialect.has_negatives || !dialect.letters.is_empty());
        let mut take = |value, span: Range<usize>| {
            if dialect.is_packed || has_words && !source[span.clone()].bytes().all(|byte| byte.is_ascii_digit()) {
                words.insert(values.len(), tidied(&source[span]));
            }
            values.push(value);
        };
        while let Some(count) = lexer.line(&mut take)? {
            lines.push(count, 1);
        }
        Ok(Self { words, dialect, ..Self::joined(vec![(Values::Wide(values.into()), lines)]) })
    }

    fn joined(pieces: Vec<(Values<'static>, Lines)>) -> Self {
        let mut numbers = Self::default();
        for (values, lines) in pieces {
            lines.runs.iter().for_each(|run| numbers.lines.push(run.length, run.lines));
            numbers.pieces.push((numbers.count, values));
            numbers.count += lines.numbers();
        }
        numbers
    }

    pub(super) fn to_vec(&self, range: Range<usize>) -> Vec<u32> {
        let mut all = Vec::with_capacity(range.len());
        self.parts(range).for_each(|part| part.append_to(0..part.len(), &mut all));
        all
    }

    /// Borrowed, if they lie in one piece.
    pub(super) fn slice(&self, range: Range<usize>) -> Values<'_> {
        let whole = self.parts(range.clone()).next().filter(|first| first.len() == range.len());
        whole.unwrap_or_else(|| Values::Wide(self.to_vec(range).into()))
    }

    fn parts(&self, Range { start, end }: Range<usize>) -> impl Iterator<Item = Values<'_>> {
        let first = self.pieces.partition_point(|&(first, _)| first <= start).saturating_sub(1);
        self.pieces[first..].iter().take_while(move |&&(first, _)| first < end).map(move |(first, values)| {
            let within = start.saturating_sub(*first)..values.len().min(end - first);
            match values {
                Values::Narrow(values) => Values::Narrow(values[within].into()),
                Values::Wide(values) => Values::Wide(values[within].into()),
            }
        })
    }
}

impl Values<'_> {
    pub fn len(&self) -> usize {
        match self {
            Self::Narrow(values) => values.len(),
            Self::Wide(values) => values.len(),
        }
    }

    #[inline(always)]
    pub fn append_to(&self, range: Range<usize>, out: &mut Vec<u32>) {
        match self {
            Self::Narrow(values) => out.extend(values[range].iter().map(|&value| u32::from(value))),
            Self::Wide(values) => out.extend_from_slice(&values[range]),
        }
    }
}

/// The lines that hold numbers, as runs of equal length: a tidy input has about three runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Lines {
    pub runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub length: usize,
    pub lines: usize,
}

impl Lines {
    #[inline]
    pub fn push(&mut self, length: usize, lines: usize) {
        match self.runs.last_mut() {
            _ if length == 0 => {}
            Some(run) if run.length == length => run.lines += lines,
            _ => self.runs.push(Run { length, lines }),
        }
    }

    pub fn numbers(&self) -> usize {
        self.runs.iter().map(|run| run.length * run.lines).sum()
    }
}
