//! The statement as code: each move is a drift, rain, a copy and evaporation.

use std::ops::ControlFlow;

use super::input::{Input, Move, heading};
use super::scene::{COPY, DRIFT, EVAPORATE, RAIN};
use crate::grid::{Cell, Direction, Grid};
use crate::problem::Answer;
use crate::problem::frame::{START, Watcher};

pub struct Sky<'a> {
    pub water: Grid<u32>,
    pub clouds: Vec<Cell>,
    /// The cells that the latest rain fell on, as a list and as a board.
    pub rained_on: Vec<Cell>,
    pub is_rained_on: Grid<bool>,
    /// The diagonals that each cell was paid for in the latest copy.
    pub copied: Vec<(Cell, [bool; 4])>,
    pub moves: &'a [Move],
    /// How many moves have begun.
    pub step: usize,
}

/// The phases, and the decisions within them. A mistake replaces one of these.
#[derive(Clone, Copy)]
pub struct Rules {
    pub drift: fn(&mut Sky, &Rules),
    pub rain: fn(&mut Sky, &Rules),
    pub copy: fn(&mut Sky, &Rules),
    pub evaporate: fn(&mut Sky, &Rules),
    pub first_clouds: [(usize, usize); 4],
    pub heading: fn(u32) -> Direction,
    pub diagonal: fn(Cell, Direction, usize) -> Option<Cell>,
    pub evaporates: fn(&Sky, Cell) -> bool,
    pub is_over: fn(&Sky) -> bool,
}

pub const RIGHT: Rules = Rules {
    drift,
    rain,
    copy,
    evaporate,
    first_clouds: FIRST_CLOUDS,
    heading,
    diagonal: Cell::neighbour,
    evaporates,
    is_over,
};

pub fn play(input: &Input, rules: &Rules, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
    let mut sky = start(input, rules);
    watcher.see(0, &START, &sky)?;
    while !(rules.is_over)(&sky) {
        sky.step += 1;
        for (phase, act) in
            [(&DRIFT, rules.drift), (&RAIN, rules.rain), (&COPY, rules.copy), (&EVAPORATE, rules.evaporate)]
        {
            act(&mut sky, rules);
            watcher.see(sky.step, phase, &sky)?;
        }
    }
    ControlFlow::Continue(Answer::of(sky.water.total()))
}

pub fn start<'a>(input: &'a Input, rules: &Rules) -> Sky<'a> {
    let side = input.water.side();
    Sky {
        water: input.water.clone(),
        clouds: rules.first_clouds.map(|cloud| first_cloud(cloud, side)).to_vec(),
        rained_on: Vec::new(),
        is_rained_on: Grid::filled(side, false),
        copied: Vec::new(),
        moves: &input.moves,
        step: 0,
    }
}

/// The bottom-left 2×2 cells, as steps up and to the right from the corner.
pub const FIRST_CLOUDS: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

pub fn first_cloud((up, right): (usize, usize), side: usize) -> Cell {
    Cell::new(side - 1 - up, right)
}

/// Every move is made, even when no cloud is left.
pub fn is_over(sky: &Sky) -> bool {
    sky.step == sky.moves.len()
}

/// Every cloud moves, and the board's opposite edges are joined.
pub fn drift(sky: &mut Sky, rules: &Rules) {
    let Move { direction, distance } = sky.moves[sky.step - 1];
    let towards = (rules.heading)(direction);
    for cloud in &mut sky.clouds {
        *cloud = cloud.wrapping(towards, distance as usize, sky.water.side());
    }
}

/// Each cell under a cloud gains 1, and the clouds go.
pub fn rain(sky: &mut Sky, _: &Rules) {
    sky.rained_on = std::mem::take(&mut sky.clouds);
    sky.is_rained_on = Grid::filled(sky.water.side(), false);
    sky.copied.clear();
    for &cell in &sky.rained_on {
        sky.water[cell] += 1;
        sky.is_rained_on[cell] = true;
    }
}

/// Each of those cells gains 1 for every diagonal neighbour that holds water.
///
/// The order does not matter: only cells that already hold water gain any.
pub fn copy(sky: &mut Sky, rules: &Rules) {
    for cell in sky.rained_on.clone() {
        copy_to(sky, cell, rules);
    }
}

pub fn copy_to(sky: &mut Sky, cell: Cell, rules: &Rules) {
    let wet = wet_diagonals(&sky.water, cell, rules);
    sky.water[cell] += wet.iter().flatten().count() as u32;
    sky.copied.push((cell, wet.map(|diagonal| diagonal.is_some())));
}

pub fn wet_diagonals(water: &Grid<u32>, cell: Cell, rules: &Rules) -> [Option<Cell>; 4] {
    Direction::DIAGONALS.map(|towards| (rules.diagonal)(cell, towards, water.side()).filter(|&it| water[it] > 0))
}

/// Water turns into new clouds, 2 to a cloud.
pub fn evaporate(sky: &mut Sky, rules: &Rules) {
    for cell in sky.water.cells() {
        if (rules.evaporates)(sky, cell) {
            sky.water[cell] -= 2;
            sky.clouds.push(cell);
        }
    }
}

pub fn evaporates(sky: &Sky, cell: Cell) -> bool {
    !sky.is_rained_on[cell] && sky.water[cell] >= 2
}
