//! The statement as code: each cast is a turn and a melt, and the lumps are measured at the end.

use std::ops::ControlFlow;

use super::input::Input;
use super::scene::{MELT, TURN};
use crate::grid::{Cell, Grid};
use crate::spell::Answer;
use crate::spell::frame::{START, Watcher};

pub struct Storm {
    pub ice: Grid<i32>,
    /// The level of the current cast.
    pub level: u32,
    pub casts_left: usize,
}

/// The phases, and the decisions within them. A mistake replaces one of these.
#[derive(Clone, Copy)]
pub struct Rules {
    pub turn: fn(&mut Storm, &Rules),
    pub melt: fn(&mut Storm, &Rules),
    pub destination: fn(Cell, usize) -> Cell,
    pub can_melt: fn(i32) -> bool,
    pub is_exposed: fn(&Storm, Cell) -> bool,
    pub lump_sizes: fn(&Grid<i32>) -> Vec<usize>,
    pub largest: fn(&[usize]) -> usize,
}

pub const RIGHT: Rules = Rules { turn, melt, destination, can_melt: is_ice, is_exposed, lump_sizes, largest };

pub fn play(input: &Input, rules: &Rules, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
    let mut storm = start(input);
    watcher.see(0, &START, &storm)?;
    for (step, &level) in (1..).zip(&input.levels) {
        storm.level = level;
        storm.casts_left -= 1;
        for (phase, act) in [(&TURN, rules.turn), (&MELT, rules.melt)] {
            act(&mut storm, rules);
            watcher.see(step, phase, &storm)?;
        }
    }
    let largest_lump = (rules.largest)(&(rules.lump_sizes)(&storm.ice));
    ControlFlow::Continue(Answer(vec![storm.ice.total(), largest_lump as i128]))
}

pub fn start(input: &Input) -> Storm {
    Storm { ice: input.ice.map(u32::cast_signed), level: 0, casts_left: input.levels.len() }
}

/// Every block of side 2^L turns by itself.
pub fn turn(storm: &mut Storm, rules: &Rules) {
    let before = storm.ice.clone();
    for cell in before.cells() {
        storm.ice[turned(cell, storm.level, rules)] = before[cell];
    }
}

pub fn turned(cell: Cell, level: u32, rules: &Rules) -> Cell {
    let block = 1 << level;
    let from = Cell::new(cell.row % block, cell.column % block);
    let to = (rules.destination)(from, block);
    Cell::new(cell.row - from.row + to.row, cell.column - from.column + to.column)
}

/// Where a cell of a block lands after a quarter turn clockwise.
pub fn destination(cell: Cell, block: usize) -> Cell {
    Cell::new(cell.column, block - 1 - cell.row)
}

/// All cells melt at once: first find them, then take 1 from each.
pub fn melt(storm: &mut Storm, rules: &Rules) {
    let melting = Grid::from_fn(storm.ice.side(), |cell| melts(storm, cell, rules));
    for cell in melting.cells().filter(|&cell| melting[cell]) {
        storm.ice[cell] -= 1;
    }
}

pub fn melts(storm: &Storm, cell: Cell, rules: &Rules) -> bool {
    (rules.can_melt)(storm.ice[cell]) && (rules.is_exposed)(storm, cell)
}

pub fn is_ice(amount: i32) -> bool {
    amount > 0
}

/// Outside the board is not ice, so a corner is always exposed.
pub fn is_exposed(storm: &Storm, cell: Cell) -> bool {
    icy_neighbours(&storm.ice, cell).count() < 3
}

pub fn icy_neighbours(ice: &Grid<i32>, cell: Cell) -> impl Iterator<Item = Cell> {
    ice.beside(cell).filter(|&neighbour| is_ice(ice[neighbour]))
}

pub fn lump_sizes(ice: &Grid<i32>) -> Vec<usize> {
    lumps(ice).map(|lump| lump.len()).collect()
}

/// The groups of icy cells joined through their sides, in the row order of their first cells.
pub fn lumps(ice: &Grid<i32>) -> impl Iterator<Item = Vec<Cell>> {
    let mut seen = Grid::filled(ice.side(), false);
    let new_lump = move |cell| (is_ice(ice[cell]) && !seen[cell]).then(|| flood(ice, cell, &mut seen));
    ice.cells().filter_map(new_lump)
}

/// `start`, and all unseen ice that can be reached from it.
pub fn flood(ice: &Grid<i32>, start: Cell, seen: &mut Grid<bool>) -> Vec<Cell> {
    seen[start] = true;
    let (mut lump, mut visited) = (vec![start], 0);
    while let Some(&cell) = lump.get(visited) {
        lump.extend(icy_neighbours(ice, cell).filter(|&next| !std::mem::replace(&mut seen[next], true)));
        visited += 1;
    }
    lump
}

/// With no ice the answer is 0.
pub fn largest(sizes: &[usize]) -> usize {
    sizes.iter().copied().max().unwrap_or(0)
}
