//! The statement as code. Fish with the same cell and direction act alike, so they are only counted.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::input::{Input, SIDE, heading};
use super::scene::{APPEAR, COPY, FADE, HUNT, Played, SWIM};
use crate::grid::{Cell, Direction, Grid, cells};
use crate::problem::Answer;
use crate::problem::frame::{START, Watcher};

/// How many fish of a cell face each direction.
pub type School = [i128; 8];
/// The three cells that the shark enters.
pub type Path = [Cell; 3];

#[derive(Clone)]
pub struct Sea {
    pub fish: Grid<School>,
    pub copies: Grid<School>,
    /// How many more times a cell's smell must fade before it is gone.
    pub smell: Grid<u32>,
    pub shark: Cell,
    /// The latest hunt: where it began, then each cell entered.
    pub trail: Vec<Cell>,
}

/// The phases, and the decisions within them. A mistake replaces one of these.
#[derive(Clone, Copy)]
pub struct Rules {
    pub hunt: fn(&mut Sea, &Rules),
    pub fade: fn(&mut Sea, &Rules),
    /// Eighths of a turn clockwise.
    pub turn: isize,
    pub is_open: fn(&Sea, Cell) -> bool,
    pub when_stuck: fn(Cell, Direction) -> Option<(Cell, Direction)>,
    pub step_order: [Direction; 4],
    pub allows: fn(&Path) -> bool,
    pub counted_cells: fn(&Path) -> &[Cell],
    pub catch: fn(&Sea, Cell) -> i128,
    pub follow: fn(&mut Sea, Path, &Rules),
    pub leaves_smell: fn(i128) -> bool,
    /// Smell fades once in its own round, and blocks the next two.
    pub smell_life: u32,
}

pub const RIGHT: Rules = Rules {
    hunt,
    fade,
    turn: -1,
    is_open,
    when_stuck: |cell, direction| Some((cell, direction)),
    step_order: [Direction::Up, Direction::Left, Direction::Down, Direction::Right],
    allows: |_| true,
    counted_cells,
    catch: count,
    follow,
    leaves_smell: |eaten| eaten > 0,
    smell_life: 3,
};

pub fn play(input: &Input, rules: &Rules, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
    let mut sea = start(input);
    watcher.see(0, &START, &Played { sea: &sea, rules })?;
    for step in 1..=input.rounds {
        for (phase, act) in [
            (&COPY, copy as fn(&mut Sea, &Rules)),
            (&SWIM, swim),
            (&HUNT, rules.hunt),
            (&FADE, rules.fade),
            (&APPEAR, appear),
        ] {
            act(&mut sea, rules);
            watcher.see(step, phase, &Played { sea: &sea, rules })?;
        }
    }
    ControlFlow::Continue(Answer::of(total(&sea)))
}

pub fn start(input: &Input) -> Sea {
    let mut sea =
        Sea { fish: no_fish(), copies: no_fish(), smell: Grid::filled(SIDE, 0), shark: input.shark, trail: Vec::new() };
    for fish in &input.fish {
        sea.fish[Cell::numbered(fish.row, fish.column)][heading(fish.direction) as usize] += 1;
    }
    sea
}

fn no_fish() -> Grid<School> {
    Grid::filled(SIDE, School::default())
}

pub fn count(sea: &Sea, cell: Cell) -> i128 {
    sea.fish[cell].iter().sum()
}

pub fn total(sea: &Sea) -> i128 {
    cells(SIDE).map(|cell| count(sea, cell)).sum()
}

/// The copies are noted now, and appear at the end of the round.
pub fn copy(sea: &mut Sea, _: &Rules) {
    sea.copies = sea.fish.clone();
}

/// Every fish moves at once.
pub fn swim(sea: &mut Sea, rules: &Rules) {
    let mut moved = no_fish();
    for cell in cells(SIDE) {
        for (facing, fish) in Direction::CLOCKWISE.into_iter().zip(sea.fish[cell]).filter(|&(_, fish)| fish > 0) {
            if let Some((to, facing)) = way_out(sea, cell, facing, rules).or_else(|| (rules.when_stuck)(cell, facing)) {
                moved[to][facing as usize] += fish;
            }
        }
    }
    sea.fish = moved;
}

/// A fish turns anticlockwise until it faces an open cell.
pub fn way_out(sea: &Sea, cell: Cell, facing: Direction, rules: &Rules) -> Option<(Cell, Direction)> {
    let tries = (0..8).map(|turns| facing.turned(turns * rules.turn));
    tries.filter_map(|facing| Some((cell.neighbour(facing, SIDE)?, facing))).find(|&(to, _)| (rules.is_open)(sea, to))
}

pub fn is_open(sea: &Sea, cell: Cell) -> bool {
    cell != sea.shark && sea.smell[cell] == 0
}

/// The shark takes the path that eats most, and of those the first. It moves even to eat nothing.
pub fn hunt(sea: &mut Sea, rules: &Rules) {
    let best = paths(sea.shark, rules).min_by_key(|path| Reverse(path_catch(sea, path, rules)));
    (rules.follow)(sea, best.expect("the shark can always move"), rules);
}

/// Every three steps that stay on the board, in the order that breaks ties.
pub fn paths(start: Cell, rules: &Rules) -> impl Iterator<Item = Path> {
    let steps = |from: Cell| rules.step_order.into_iter().filter_map(move |towards| from.neighbour(towards, SIDE));
    let paths = steps(start).flat_map(move |a| steps(a).flat_map(move |b| steps(b).map(move |c| [a, b, c])));
    paths.filter(rules.allows)
}

pub fn path_catch(sea: &Sea, path: &Path, rules: &Rules) -> i128 {
    (rules.counted_cells)(path).iter().map(|&cell| (rules.catch)(sea, cell)).sum()
}

/// A cell that is entered twice counts once.
pub fn counted_cells(path @ [first, _, third]: &Path) -> &[Cell] {
    if third == first { &path[..2] } else { path }
}

pub fn follow(sea: &mut Sea, path: Path, rules: &Rules) {
    sea.trail = [sea.shark].into_iter().chain(path).collect();
    for cell in path {
        sea.shark = cell;
        eat(sea, cell, rules);
    }
}

pub fn eat(sea: &mut Sea, cell: Cell, rules: &Rules) {
    if (rules.leaves_smell)(count(sea, cell)) {
        sea.smell[cell] = rules.smell_life;
    }
    sea.fish[cell] = School::default();
}

pub fn fade(sea: &mut Sea, _: &Rules) {
    sea.smell = sea.smell.map(|smell| smell.saturating_sub(1));
}

/// The copies appear on any cell, smell and shark notwithstanding.
pub fn appear(sea: &mut Sea, _: &Rules) {
    for cell in cells(SIDE) {
        sea.fish[cell].iter_mut().zip(sea.copies[cell]).for_each(|(fish, copies)| *fish += copies);
    }
}
