//! Helpers for the engines' tests.

use std::ops::ControlFlow;

use crate::grid::Grid;
use crate::problem::Case;
use crate::problem::frame::Frame;
use crate::problem::shape::Dice;

/// A source of numbers between two inclusive bounds.
pub fn random_values(seed: u64) -> impl FnMut(u32, u32) -> u32 {
    let mut dice = Dice::new(seed);
    move |low, high| dice.roll(low..=high)
}

/// The board after the last phase of `rules.rs`.
pub fn final_board(case: &dyn Case) -> Grid<i128> {
    let mut frames = 0;
    let _ = case.play(&mut |_: Frame<'_>| {
        frames += 1;
        ControlFlow::Continue(())
    });
    let mut board = None;
    let _ = case.play(&mut |frame: Frame<'_>| {
        frames -= 1;
        board = (frames == 0).then(|| frame.scene.board());
        ControlFlow::Continue(())
    });
    board.unwrap()
}
