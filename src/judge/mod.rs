//! A verdict on a program, the smallest input that breaks it, and the rule that it misreads.

mod bench;
mod clues;
mod diagnose;
mod examination;
mod output;
mod saved;
mod shrink;
pub mod suite;
mod verdict;

use std::time::Duration;

use indicatif::ProgressBar;

pub use self::diagnose::Diagnosis;
use self::examination::Examination;
pub use self::saved::Shelf;
use self::suite::Test;
pub use self::verdict::{Counterexample, Report, Verdict};
use crate::runner::{BuildError, Halt, Program, Python, Source};
use crate::spell::Spell;
use crate::text::Lang;

pub struct Options {
    pub python: Option<Python>,
    /// Exact limits, in place of the contest's.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// How long to go on with fresh inputs once the built-in ones pass.
    pub fuzz: Option<Duration>,
    /// The user's own inputs, tried before all others.
    pub own_tests: Vec<Test>,
    pub gives_hints: bool,
    /// For the progress bar.
    pub lang: Lang,
}

pub struct Judge {
    spell: &'static Spell,
    options: Options,
    tests: Vec<Test>,
}

impl Judge {
    pub fn new(spell: &'static Spell, options: Options) -> Self {
        Self { spell, options, tests: suite::built_in(spell) }
    }

    pub fn judge(&self, source: &Source, progress: &ProgressBar) -> Result<Report, Halt> {
        let unbuilt = |verdict| Report::new(source.name(), verdict);
        match Program::build(source, self.options.python) {
            Ok(program) => Examination::new(self, source, &program, progress).conduct(),
            Err(BuildError::Rejected(message)) => Ok(Report { message, ..unbuilt(Verdict::CompileError) }),
            Err(BuildError::Unavailable(cause)) => Ok(Report { detail: Some(cause), ..unbuilt(Verdict::NotRun) }),
            Err(BuildError::Halted(halt)) => Err(halt),
        }
    }
}

#[cfg(test)]
mod mutation;
