//! The interface that a spell implements. Everything above `spells/` works through this alone.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use crate::frame::{Frame, Phase, Watcher, within_budget};
use crate::grid::Grid;
use crate::input::{InputError, Limit, Reader};
use crate::machine::Machine;
use crate::mistake::{Hazard, Mistake, Reading};
use crate::reduce::Candidates;
use crate::shape::Shape;
use crate::solutions::Solutions;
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
    /// The script that draws its frames in a page.
    pub painter: &'static str,
    /// The input validator of an exported package.
    pub validator: &'static str,
    pub solutions: Solutions,
    pub suite: Suite,
    pub mistakes: fn() -> Vec<&'static Mistake>,
    pub dispute: Option<Dispute>,
    /// What it tells when only the last number of the answer is ever wrong.
    pub last_number_clue: Option<Text>,
}

/// The recipe for the built-in tests.
pub struct Suite {
    /// Small inputs that are hard to come by at random, with a blank line between them.
    pub pinned: &'static str,
    /// Sizes and lengths, each of which is tried with every shape that can take any size.
    pub rungs: &'static [(u32, u32)],
    /// Single large tests, for buffers, narrow types and speed: a shape, a size and a length.
    pub large: &'static [(&'static str, u32, u32)],
    /// Pinned inputs that go last: they stay busy for longer than any shape does.
    pub longest: &'static [&'static str],
    /// Tests of more cells × steps than this are spared to CPython, if the contest was beyond it.
    pub cpython_work: Option<usize>,
}

/// A second reading that the statement allows, and the judge accepts with a note.
pub struct Dispute {
    /// The other answer, where it differs from ours.
    pub alternative: fn(&Answer) -> Option<Answer>,
    pub note: Text,
}

impl Spell {
    /// This answer, and the other reading's where there is one.
    pub fn accepted_answers(&self, answer: &Answer) -> Vec<Answer> {
        [answer.clone()]
            .into_iter()
            .chain(self.dispute.as_ref().and_then(|dispute| (dispute.alternative)(answer)))
            .collect()
    }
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
    /// Runs `rules.rs` with these mistakes in it, showing every phase to the watcher.
    fn play_as(&self, model: &[Reading], watcher: &mut dyn Watcher) -> ControlFlow<(), Answer>;

    fn side(&self) -> usize;

    fn steps(&self) -> usize;

    /// The board that one printed line of numbers stands for, if the spell has such a form.
    fn read_line(&self, _numbers: &[i128]) -> Option<Grid<i128>> {
        None
    }

    /// The same input, ending after so many steps, if the format can say that.
    fn first_steps(&self, steps: usize) -> Option<Box<dyn Case>>;

    /// Simpler inputs like this one, boldest first. Some may be illegal.
    fn smaller(&self) -> Candidates<'_>;

    fn hazards(&self) -> Vec<&'static Hazard>;

    /// Runs the right rules.
    fn play(&self, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
        self.play_as(&[], watcher)
    }

    /// What a program with these mistakes prints, unless they make the state explode.
    fn answer_as(&self, model: &[Reading]) -> Option<Answer> {
        self.play_as(model, &mut within_budget(|_| ControlFlow::Continue(()))).continue_value()
    }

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
