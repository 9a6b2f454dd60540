//! The statement as code: each cast is a turn and a melt, and the lumps are measured at the end.

use std::ops::ControlFlow;

use super::input::Input;
use super::scene::{MELT, Played, TURN};
use crate::grid::{Cell, Grid};
use crate::problem::Answer;
use crate::problem::frame::{START, Watcher};

pub struct Storm {
    pub ice: Grid<i32>,
    /// The level of the current cast.
    pub level: u32,
    pub casts_left: usize,
    /// How many icy neighbours the latest melt counted for each cell.
    pub icy_around: Grid<usize>,
}

impl Storm {
    pub fn new(ice: Grid<i32>, level: u32) -> Self {
        Self { icy_around: Grid::filled(ice.side(), 0), ice, level, casts_left: 0 }
    }
}

/// The phases, and the decisions within them. A mistake replaces one of these.
#[derive(Clone, Copy)]
pub struct Rules {
    pub turn: fn(&mut Storm, &Rules),
    pub melt: fn(&mut Storm, &Rules),
    pub destination: fn(Cell, usize) -> Cell,
    pub can_melt: fn(i32) -> bool,
    pub count_icy: fn(&Grid<i32>, Cell) -> usize,
    pub is_exposed: fn(&Storm, Cell) -> bool,
    pub lumps: fn(&Grid<i32>) -> Vec<Vec<Cell>>,
    pub largest: fn(&[usize]) -> usize,
}

pub const RIGHT: Rules = Rules { turn, melt, destination, can_melt: is_ice, count_icy, is_exposed, lumps, largest };

pub fn play(input: &Input, rules: &Rules, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
    let mut storm = start(input);
    watcher.see(0, &START, &Played { storm: &storm, rules })?;
    for (step, &level) in (1..).zip(&input.levels) {
        storm.level = level;
        storm.casts_left -= 1;
        for (phase, act) in [(&TURN, rules.turn), (&MELT, rules.melt)] {
            act(&mut storm, rules);
            watcher.see(step, phase, &Played { storm: &storm, rules })?;
        }
    }
    let largest_lump = largest_of(&(rules.lumps)(&storm.ice), rules);
    ControlFlow::Continue(Answer::of_numbers([storm.ice.total(), largest_lump as i128]))
}

pub fn start(input: &Input) -> Storm {
    Storm { casts_left: input.levels.len(), ..Storm::new(input.ice.map(u32::cast_signed), 0) }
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

/// All cells melt at once: first count for each, then melt them.
pub fn melt(storm: &mut Storm, rules: &Rules) {
    storm.icy_around = Grid::from_fn(storm.ice.side(), |cell| (rules.count_icy)(&storm.ice, cell));
    for cell in storm.ice.cells() {
        storm.ice[cell] -= i32::from(melts(storm, cell, rules));
    }
}

pub fn melts(storm: &Storm, cell: Cell, rules: &Rules) -> bool {
    (rules.can_melt)(storm.ice[cell]) && (rules.is_exposed)(storm, cell)
}

pub fn is_ice(amount: i32) -> bool {
    amount > 0
}

pub fn is_exposed(storm: &Storm, cell: Cell) -> bool {
    storm.icy_around[cell] < 3
}

/// Outside the board is not ice, so a corner is always exposed.
pub fn count_icy(ice: &Grid<i32>, cell: Cell) -> usize {
    icy_neighbours(ice, cell).count()
}

pub fn icy_neighbours(ice: &Grid<i32>, cell: Cell) -> impl Iterator<Item = Cell> {
    ice.beside(cell).filter(|&neighbour| is_ice(ice[neighbour]))
}

/// The groups of icy cells joined through their sides, in the row order of their first cells.
pub fn lumps(ice: &Grid<i32>) -> Vec<Vec<Cell>> {
    let mut seen = Grid::filled(ice.side(), false);
    let new_lump = move |cell| (is_ice(ice[cell]) && !seen[cell]).then(|| flood(ice, cell, &mut seen));
    ice.cells().filter_map(new_lump).collect()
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

pub fn largest_of(lumps: &[Vec<Cell>], rules: &Rules) -> usize {
    (rules.largest)(&lumps.iter().map(Vec::len).collect::<Vec<_>>())
}

/// With no ice the answer is 0.
pub fn largest(sizes: &[usize]) -> usize {
    sizes.iter().copied().max().unwrap_or(0)
}
