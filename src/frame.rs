//! What a simulation shows after each of its phases.

use std::ops::ControlFlow;

use crate::grid::{Cell, Grid};
use crate::text::Text;

/// One named part of a step.
#[derive(Debug)]
pub struct Phase {
    /// Stands in JSON, in every language.
    pub id: &'static str,
    pub name: Text,
    /// What happens, in a sentence or two.
    pub rule: Text,
}

impl PartialEq for Phase {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// The phase of step 0.
pub static START: Phase = Phase {
    id: "start",
    name: Text::new("시작", "start"),
    rule: Text::new("입력으로 주어진 처음 상태입니다.", "The board as the input gives it."),
};

/// A running figure, such as the water on the board.
pub struct Total {
    pub key: &'static str,
    pub name: Text,
}

/// Something that stands on cells besides their numbers: clouds, fireballs, smell.
pub struct MarkKind {
    pub key: &'static str,
    pub name: Text,
    /// ASCII, since terminals disagree on the width of anything else.
    pub symbol: char,
    /// The JSON keys of each mark's details, and how the details read in a line of text.
    pub details: &'static [&'static str],
    /// `None` for marks that only a picture needs.
    pub describe: Option<fn(&[i128]) -> Text>,
    /// Whether the board is just the sum of these marks' first details.
    pub sums_to_board: bool,
}

impl MarkKind {
    pub const fn plain(key: &'static str, name: Text, symbol: char) -> Self {
        Self { key, name, symbol, details: &[], describe: None, sums_to_board: false }
    }

    pub const fn detailed(mut self, details: &'static [&'static str], describe: Option<fn(&[i128]) -> Text>) -> Self {
        (self.details, self.describe) = (details, describe);
        self
    }

    pub const fn summing_to_board(mut self) -> Self {
        self.sums_to_board = true;
        self
    }

    pub fn on(&'static self, cells: impl IntoIterator<Item = Cell>) -> Marks {
        self.with(cells.into_iter().map(|cell| (cell, [])))
    }

    pub fn with<const K: usize>(&'static self, marks: impl IntoIterator<Item = (Cell, [i128; K])>) -> Marks {
        assert_eq!(K, self.details.len());
        let (cells, details): (_, Vec<_>) = marks.into_iter().unzip();
        Marks { kind: self, cells, details: details.into_flattened() }
    }
}

/// All marks of one kind in a frame.
#[derive(Clone)]
pub struct Marks {
    pub kind: &'static MarkKind,
    pub cells: Vec<Cell>,
    pub details: Vec<i128>,
}

impl Marks {
    pub fn none(kind: &'static MarkKind) -> Self {
        Self { kind, cells: Vec::new(), details: Vec::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &[i128])> {
        let width = self.kind.details.len();
        self.cells.iter().enumerate().map(move |(at, &cell)| (cell, &self.details[at * width..][..width]))
    }
}

/// A spell's state, seen from outside. Nothing is computed until a watcher asks.
pub trait Scene {
    fn board(&self) -> Grid<i128>;

    /// Another board that programs print instead, such as counts for masses.
    fn second_board(&self) -> Option<Grid<i128>> {
        None
    }

    /// The only cells that the phase can have changed, with their values, where those are few.
    fn touched(&self) -> Option<Vec<(Cell, i128)>> {
        None
    }

    /// Where the phase has moved each cell to, if moving cells is what it does.
    fn shuffle(&self, _phase: &Phase) -> Option<Grid<Cell>> {
        None
    }

    /// The current step's command in symbols, such as `↖ 3`. Not asked at step 0.
    fn command(&self) -> String {
        String::new()
    }

    /// How many balls or marbles there are, where a mistake can multiply them without end.
    fn pieces(&self) -> usize {
        0
    }

    /// The same ones in every frame. The first is the answer so far.
    fn totals(&self) -> Vec<(&'static Total, i128)>;

    /// The same kinds in every frame.
    fn marks(&self, phase: &Phase) -> Vec<Marks>;
}

/// The state just after a phase.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub step: usize,
    pub phase: &'static Phase,
    /// A moment within a phase that repeats, such as one wave of bursts.
    pub is_partial: bool,
    pub scene: &'a dyn Scene,
}

impl Frame<'_> {
    pub fn command(&self) -> String {
        if self.step == 0 { String::new() } else { self.scene.command() }
    }

    pub fn marks(&self) -> Vec<Marks> {
        self.scene.marks(self.phase)
    }
}

/// Sees every frame in order, and may break the simulation off.
pub trait Watcher {
    fn watch(&mut self, frame: Frame<'_>) -> ControlFlow<()>;

    fn see(&mut self, step: usize, phase: &'static Phase, scene: &dyn Scene) -> ControlFlow<()> {
        self.watch(Frame { step, phase, is_partial: false, scene })
    }

    fn glimpse(&mut self, step: usize, phase: &'static Phase, scene: &dyn Scene) -> ControlFlow<()> {
        self.watch(Frame { step, phase, is_partial: true, scene })
    }
}

impl<F: FnMut(Frame<'_>) -> ControlFlow<()>> Watcher for F {
    fn watch(&mut self, frame: Frame<'_>) -> ControlFlow<()> {
        self(frame)
    }
}

/// Breaks off a run whose mistakes have made far more pieces than the right rules ever could.
pub fn within_budget(mut watch: impl FnMut(Frame<'_>) -> ControlFlow<()>) -> impl Watcher {
    const LEAST_ALLOWANCE: usize = 12_000;
    let mut allowance = LEAST_ALLOWANCE;
    move |frame: Frame<'_>| {
        if frame.step == 0 {
            allowance = allowance.max(5 * frame.scene.pieces());
        }
        if frame.scene.pieces() > allowance { ControlFlow::Break(()) } else { watch(frame) }
    }
}
