//! The interface that a spell implements. Everything above `spells/` works through this alone.

use std::fmt;
use std::ops::ControlFlow;

use crate::frame::{Frame, Watcher};
use crate::input::{InputError, Reader};
use crate::machine::Machine;

/// One problem of the series.
pub struct Spell {
    pub name: &'static str,
    pub korean_name: &'static str,
    pub number: u32,
    pub read: fn(&mut Reader<'_>) -> Result<Box<dyn Case>, InputError>,
}

/// One input of a spell, already held to the engine's limits. It displays as a tidy input file.
pub trait Case: fmt::Display + Send + Sync {
    /// Runs `rules.rs`, showing every phase to the watcher.
    fn play(&self, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer>;

    /// Runs the fastest engine that the spell has.
    fn solve(self: Box<Self>, _machine: &Machine) -> Answer {
        self.answer()
    }

    /// Runs `rules.rs` to the end.
    fn answer(&self) -> Answer {
        let played = self.play(&mut |_: Frame<'_>| ControlFlow::Continue(()));
        played.continue_value().expect("only a watcher breaks a simulation off")
    }
}

/// The numbers that the contest wants, one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(pub Vec<i128>);

impl Answer {
    pub fn of(value: impl Into<i128>) -> Self {
        Self(vec![value.into()])
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|value| writeln!(out, "{value}"))
    }
}
