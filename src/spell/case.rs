//! One input of a spell, and its answer.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use super::frame::{Frame, Watcher, within_budget};
use super::mistake::{Hazard, Mistake, Variant};
use crate::grid::Grid;
use crate::simd::{Machine, progress};
use crate::text::Text;

pub type Candidates<'a> = Box<dyn Iterator<Item = Box<dyn Case>> + 'a>;

/// The part of [`Case`] that only points at the files of a spell's folder. `spell!` writes it.
pub trait Wired {
    /// Runs `rules.rs` with these mistakes in it, showing every phase to the watcher.
    fn play_as(&self, model: &[Variant], watcher: &mut dyn Watcher) -> ControlFlow<(), Answer>;

    /// Simpler inputs like this one, boldest first. Some may be illegal.
    fn smaller(&self) -> Candidates<'_>;

    fn hazards(&self) -> Vec<&'static Hazard>;

    /// Plays the input, reporting its quantities and making the slip that the gauge asks for.
    #[cfg(test)]
    fn measure(&self, gauge: &mut super::gauge::Gauge) -> Answer;
}

/// One input of a spell, already held to the engine's limits. It displays as a tidy input file.
pub trait Case: Wired + fmt::Display + Send + Sync {
    fn side(&self) -> usize;

    fn steps(&self) -> usize;

    /// The board that one printed line of numbers stands for, if the spell has such a form.
    fn read_line(&self, _numbers: &[i128]) -> Option<Grid<i128>> {
        None
    }

    /// The same input, ending after so many steps, if the format can say that.
    fn first_steps(&self, steps: usize) -> Option<Box<dyn Case>>;

    /// Runs the right rules.
    fn play(&self, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
        self.play_as(&[], watcher)
    }

    /// What a program with these mistakes prints, unless they make the state explode.
    fn answer_as(&self, model: &[Variant]) -> Option<Answer> {
        self.play_as(model, &mut within_budget(|_| ControlFlow::Continue(()))).continue_value()
    }

    /// The variant of a mistake that changes this input's answer, if one does.
    fn telling_variant(&self, mistake: &'static Mistake) -> Variant {
        let right = (mistake.variants > 1).then(|| self.answer());
        let telling = mistake.variants().find(|&variant| right.is_some() && self.answer_as(&[variant]) != right);
        telling.unwrap_or(Variant { mistake, index: 0 })
    }

    /// Shows the watcher these steps only, and stops after them. It tells its progress.
    fn play_steps(&self, steps: &RangeInclusive<usize>, watcher: &mut dyn Watcher) -> Option<Answer> {
        let played = self.play(&mut |frame: Frame<'_>| {
            progress::reach(frame.step, *steps.end());
            match frame.step {
                step if step < *steps.start() => ControlFlow::Continue(()),
                step if step > *steps.end() => ControlFlow::Break(()),
                _ => watcher.watch(frame),
            }
        });
        played.continue_value()
    }

    /// Runs the fastest engine that the spell has.
    fn solve(self: Box<Self>, _machine: &Machine) -> Result<Answer, Text> {
        Ok(self.answer())
    }

    /// The cells that the plain rules keep in memory.
    fn cells_kept(&self) -> usize {
        self.side().pow(2)
    }

    /// The cells that a look at the board after every step must visit.
    fn cells_to_follow(&self) -> u64 {
        (self.side() as u64).pow(2) * self.steps() as u64
    }

    /// Refuses an input whose pieces multiply past these limits by `last_step`. Only a run can tell.
    fn keeps_within(&self, _limits: PieceLimits, _last_step: usize, _machine: &Machine) -> Result<(), Text> {
        Ok(())
    }

    /// Runs `rules.rs` to the end.
    fn answer(&self) -> Answer {
        let played = self.play(&mut |_: Frame<'_>| ControlFlow::Continue(()));
        played.continue_value().expect("only a watcher breaks a simulation off")
    }
}

/// An input as it was just read. Its board may still lie among the scanned numbers.
pub trait Parsed {
    fn into_case(self: Box<Self>) -> Box<dyn Case>;

    /// [`Case::solve`], with no copy of the board.
    fn solve_in_place(self: Box<Self>, machine: &Machine) -> Result<Answer, Text>;
}

impl<Owned: Case + 'static> Parsed for Owned {
    fn into_case(self: Box<Self>) -> Box<dyn Case> {
        self
    }

    fn solve_in_place(self: Box<Self>, machine: &Machine) -> Result<Answer, Text> {
        self.solve(machine)
    }
}

#[derive(Clone, Copy)]
pub struct PieceLimits {
    pub at_once: usize,
    /// What the caller will need for each, apart from the fast engine.
    pub bytes_each: usize,
    /// Over all the steps.
    pub moves: u64,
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
