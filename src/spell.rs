//! The interface that a spell implements. Everything above `spells/` works through this alone.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use crate::frame::{Frame, Phase, Watcher};
use crate::input::{InputError, Limit, Reader};
use crate::machine::Machine;
use crate::shape::Shape;
use crate::text::Text;

/// One problem of the series.
pub struct Spell {
    pub name: &'static str,
    pub korean_name: &'static str,
    pub number: u32,
    pub read: fn(&mut Reader<'_>) -> Result<Box<dyn Case>, InputError>,
    pub phases: &'static [&'static Phase],
    pub allowance: Allowance,
    pub guide: Guide,
    /// What `--size` and `--length` stand for.
    pub size: &'static Limit,
    pub length: Option<&'static Limit>,
    /// The first is the default.
    pub shapes: &'static [Shape],
}

/// What the contest gave a C++ program.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub seconds: u32,
    pub megabytes: u32,
    /// Whether slower languages got more time.
    pub has_extra_time: bool,
}

/// The source of `sangeo rules` and of the spell's page in the manual.
pub struct Guide {
    pub summary: Text,
    /// Markdown, in which `{phases}`, `{limits}` and `{example}` are filled in.
    pub page: Text,
    pub limits: &'static [&'static Limit],
    pub example: &'static str,
}

/// One input of a spell, already held to the engine's limits. It displays as a tidy input file.
pub trait Case: fmt::Display + Send + Sync {
    /// Runs `rules.rs`, showing every phase to the watcher.
    fn play(&self, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer>;

    fn steps(&self) -> usize;

    /// Shows the watcher these steps only, and stops after them.
    fn play_steps(&self, steps: &RangeInclusive<usize>, watcher: &mut dyn Watcher) {
        let _ = self.play(&mut |frame: Frame<'_>| match frame.step {
            step if step < *steps.start() => ControlFlow::Continue(()),
            step if step > *steps.end() => ControlFlow::Break(()),
            _ => watcher.watch(frame),
        });
    }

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
