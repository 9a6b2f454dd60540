//! The statement as code: the tornado walks the spiral, and scatters the sand of each cell it enters.

use std::ops::ControlFlow;

use super::input::Input;
use super::scene::SCATTER;
use crate::grid::{Cell, Direction, Grid, spiral};
use crate::problem::Answer;
use crate::problem::frame::{START, Watcher};

/// Where the sand goes: cells ahead, cells to the side, percent.
pub const SHARES: [(isize, isize, i64); 9] =
    [(2, 0, 5), (1, -1, 10), (1, 1, 10), (0, -1, 7), (0, 1, 7), (0, -2, 2), (0, 2, 2), (-1, -1, 1), (-1, 1, 1)];

pub struct Desert {
    pub sand: Grid<i64>,
    /// The sand that has left the board.
    pub lost: i64,
    pub tornado: Cell,
    pub heading: Direction,
    /// What the latest step threw: the nine shares, and then the rest.
    pub thrown: [i64; 10],
}

/// The decisions within the one phase. A mistake replaces one of these.
#[derive(Clone, Copy)]
pub struct Rules {
    pub share: fn(i64, i64) -> i64,
    pub rest: fn(i64, i64) -> i64,
    /// These put sand on a cell or off the board, and return how much is thereby spent.
    pub share_lands: fn(&mut Desert, Cell, i64) -> i64,
    pub share_leaves: fn(&mut Desert, i64) -> i64,
    pub rest_lands: fn(&mut Desert, Cell, i64) -> i64,
    pub rest_leaves: fn(&mut Desert, i64) -> i64,
}

pub const RIGHT: Rules =
    Rules { share, rest, share_lands: land, share_leaves: leave, rest_lands: land, rest_leaves: leave };

pub fn play(input: &Input, rules: &Rules, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
    let side = input.sand.side();
    let mut desert = start(input);
    watcher.see(0, &START, &desert)?;
    for (step, (cell, heading)) in (1..).zip(spiral(side)) {
        (desert.tornado, desert.heading) = (cell, heading);
        scatter(&mut desert, rules);
        watcher.see(step, &SCATTER, &desert)?;
    }
    ControlFlow::Continue(Answer::of(desert.lost))
}

pub fn start(input: &Input) -> Desert {
    Desert {
        sand: input.sand.map(i64::from),
        lost: 0,
        tornado: Cell::centre(input.sand.side()),
        heading: Direction::Left,
        thrown: [0; 10],
    }
}

/// All the sand under the tornado leaves: nine shares, and the rest to the cell just ahead.
pub fn scatter(desert: &mut Desert, rules: &Rules) {
    let sand = std::mem::take(&mut desert.sand[desert.tornado]);
    let mut spent = 0;
    for (nth, (ahead, aside, percent)) in SHARES.into_iter().enumerate() {
        let share = (rules.share)(sand, percent);
        desert.thrown[nth] = share;
        spent += match desert.target(ahead, aside) {
            Some(cell) => (rules.share_lands)(desert, cell, share),
            None => (rules.share_leaves)(desert, share),
        };
    }
    let rest = (rules.rest)(sand, spent);
    desert.thrown[SHARES.len()] = rest;
    match desert.target(1, 0) {
        Some(cell) => (rules.rest_lands)(desert, cell, rest),
        None => (rules.rest_leaves)(desert, rest),
    };
}

/// Each share is rounded down by itself.
pub fn share(sand: i64, percent: i64) -> i64 {
    sand * percent / 100
}

pub fn rest(sand: i64, spent: i64) -> i64 {
    sand - spent
}

pub fn land(desert: &mut Desert, cell: Cell, sand: i64) -> i64 {
    desert.sand[cell] += sand;
    sand
}

pub fn leave(desert: &mut Desert, sand: i64) -> i64 {
    desert.lost += sand;
    sand
}

impl Desert {
    /// The cell that far ahead of the tornado and to its right, unless that is off the board.
    pub fn target(&self, ahead: isize, aside: isize) -> Option<Cell> {
        let (down, right) = offset(self.heading, ahead, aside);
        self.tornado.offset(down, right, self.sand.side())
    }
}

/// So far ahead and to the right of a heading, as rows down and columns to the right.
pub fn offset(heading: Direction, ahead: isize, aside: isize) -> (isize, isize) {
    let sideways = heading.turned(2);
    (ahead * heading.down() + aside * sideways.down(), ahead * heading.right() + aside * sideways.right())
}
