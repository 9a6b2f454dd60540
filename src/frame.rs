//! What a simulation shows after each of its phases.

use std::ops::ControlFlow;

use crate::grid::Grid;
use crate::text::Text;

/// One named part of a step.
#[derive(Debug, PartialEq, Eq)]
pub struct Phase {
    /// Stands in JSON, in every language.
    pub id: &'static str,
    pub name: Text,
    /// What happens, in a sentence or two.
    pub rule: Text,
}

/// The phase of step 0.
pub static START: Phase = Phase {
    id: "start",
    name: Text::new("시작", "start"),
    rule: Text::new("입력으로 주어진 처음 상태입니다.", "The board as the input gives it."),
};

/// A spell's state, seen from outside. Nothing is computed until a watcher asks.
pub trait Scene {
    fn board(&self) -> Grid<i128>;
}

/// The state just after a phase.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub step: usize,
    pub phase: &'static Phase,
    pub scene: &'a dyn Scene,
}

/// Sees every frame in order, and may break the simulation off.
pub trait Watcher {
    fn watch(&mut self, frame: Frame<'_>) -> ControlFlow<()>;

    fn see(&mut self, step: usize, phase: &'static Phase, scene: &dyn Scene) -> ControlFlow<()> {
        self.watch(Frame { step, phase, scene })
    }
}

impl<F: FnMut(Frame<'_>) -> ControlFlow<()>> Watcher for F {
    fn watch(&mut self, frame: Frame<'_>) -> ControlFlow<()> {
        self(frame)
    }
}
