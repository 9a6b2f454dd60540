//! Keeps a copy of the board up to date from frame to frame, at the cost of what changed.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::frame::Frame;
use crate::grid::{Cell, Grid, Size};

#[derive(Clone, Copy)]
pub struct Change {
    pub cell: Cell,
    pub old: i128,
    pub new: i128,
}

pub struct BoardTracker {
    pub board: Grid<i128>,
    pub fingerprint: u64,
    has_started: bool,
}

impl BoardTracker {
    pub fn new(size: Size) -> Self {
        Self { board: Grid::filled(size, 0), fingerprint: 0, has_started: false }
    }

    /// Must see every frame after its first. Some of the changes may leave their cell as it was.
    pub fn update(&mut self, frame: Frame<'_>) -> Vec<Change> {
        self.update_with(frame, |_, value| value)
    }

    /// The same, keeping 0 wherever a right program may hold anything.
    pub fn update_essentials(&mut self, frame: Frame<'_>) {
        self.update_with(frame, |cell, value| if frame.is_free(cell) { 0 } else { value });
    }

    fn update_with(&mut self, frame: Frame<'_>, kept: impl Fn(Cell, i128) -> i128) -> Vec<Change> {
        let touched = std::mem::replace(&mut self.has_started, true).then(|| frame.scene.touched()).flatten();
        if let Some(touched) = touched {
            return self.set(touched.into_iter().map(|(cell, value)| (cell, kept(cell, value))));
        }
        let board = frame.scene.board();
        self.turn_into(&Grid::from_fn(board.size(), |cell| kept(cell, board[cell])))
    }

    pub fn turn_into(&mut self, board: &Grid<i128>) -> Vec<Change> {
        self.set(self.board.differences(board).into_iter().map(|cell| (cell, board[cell])))
    }

    fn set(&mut self, values: impl IntoIterator<Item = (Cell, i128)>) -> Vec<Change> {
        let change = |(cell, new): (Cell, i128)| {
            let old = std::mem::replace(&mut self.board[cell], new);
            self.fingerprint = self.fingerprint.wrapping_sub(share(cell, old)).wrapping_add(share(cell, new));
            Change { cell, old, new }
        };
        values.into_iter().map(change).collect()
    }
}

/// A sum over the cells, so that it can follow changes. Empty cells add nothing.
pub fn fingerprint(values: impl IntoIterator<Item = (Cell, i128)>) -> u64 {
    values.into_iter().fold(0, |sum, (cell, value)| sum.wrapping_add(share(cell, value)))
}

fn share(cell: Cell, value: i128) -> u64 {
    if value == 0 { 0 } else { hash((cell, value)) }
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
