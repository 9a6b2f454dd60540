//! What a simulation shows after each of its phases.

use std::ops::ControlFlow;

use super::layer::{Freedom, Layer, Marks, Role, State};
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

impl Phase {
    pub fn place_in(&self, phases: &[&Self]) -> Option<usize> {
        phases.iter().position(|&phase| phase == self)
    }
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

/// What turns the last state into the output. A report card has it as its last phase.
pub static ANSWER: Phase = Phase {
    id: "answer",
    name: Text::new("답 구하기", "answer"),
    rule: Text::new(
        "마지막 상태에서 답을 구해 출력합니다.",
        "The answer is worked out from the last state, and printed.",
    ),
};

/// A problem's state, seen from outside. Nothing is computed until a watcher asks.
pub trait Scene {
    /// The main layer. It stands apart from the rest, since it can be too large to copy for every frame.
    fn board_layer(&self) -> &'static Layer;

    fn board(&self) -> Grid<i128>;

    /// Whether nothing that this cell holds from now on can reach the answer.
    fn is_spent(&self, _cell: Cell) -> bool {
        false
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

    /// The other layers: the same ones in every frame. The first is the answer so far.
    fn layers(&self, phase: &Phase) -> Vec<State>;

    /// The layers that the next phase can be played from, where those that are shown will not do.
    fn kept(&self) -> Option<Vec<State>> {
        None
    }

    /// What this very run did in the phase, for a page to tell: the same marks in every frame. `before` is the board
    /// that the phase began with.
    fn reasons(&self, _phase: &Phase, _before: &Grid<i128>) -> Vec<State> {
        Vec::new()
    }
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
    pub fn moment(&self) -> Moment {
        let command = if self.step == 0 { String::new() } else { self.scene.command() };
        Moment { step: self.step, phase: self.phase, is_partial: self.is_partial, command }
    }

    pub fn layers(&self) -> Vec<State> {
        self.scene.layers(self.phase)
    }

    /// The layers that two runs are compared by.
    pub fn state(&self) -> Vec<State> {
        self.layers().into_iter().filter(|state| state.layer().role != Role::Reason).collect()
    }

    pub fn marks(&self) -> Vec<Marks> {
        self.layers().into_iter().filter_map(State::into_marks).collect()
    }

    /// Whether a right program may hold anything on this cell of the board.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.scene.board_layer().is_free_in(Freedom::SpentCells) && self.scene.is_spent(cell)
    }
}

/// When a frame is.
#[derive(Clone, Debug)]
pub struct Moment {
    pub step: usize,
    pub phase: &'static Phase,
    pub is_partial: bool,
    pub command: String,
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
