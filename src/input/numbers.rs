//! The numbers of an input, and how many stand on each line.

use super::lexer::Lexer;
use super::{InputError, clean};
use crate::simd::Machine;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    /// A number too large for 32 bits is kept as `u32::MAX`, which is past every limit.
    pub(super) values: Vec<u32>,
    pub(super) lines: Lines,
}

impl Numbers {
    pub fn scan(source: &str, machine: &Machine) -> Result<Self, InputError> {
        clean::scan(source.as_bytes(), machine).map_or_else(|| Self::lex(source), Ok)
    }

    pub(super) fn lex(source: &str) -> Result<Self, InputError> {
        let mut numbers = Self::default();
        let mut lexer = Lexer::new(source);
        while let Some(count) = lexer.line(|value, _| numbers.values.push(value))? {
            numbers.lines.push(count, 1);
        }
        Ok(numbers)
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
