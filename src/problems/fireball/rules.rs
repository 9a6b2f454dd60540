//! The statement as code: each round the balls fly, and those that meet split into four.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

use super::input::{Input, Launch};
use super::scene::{FLY, SPLIT};
use crate::grid::{Cell, Direction};
use crate::problem::Answer;
use crate::problem::frame::{START, Watcher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub cell: Cell,
    pub mass: u64,
    pub speed: u64,
    /// 0 is up, and the numbers go round clockwise.
    pub direction: usize,
}

pub struct Field {
    pub side: usize,
    pub balls: Vec<Ball>,
    /// Where balls met in the latest split.
    pub merges: Vec<Cell>,
    pub splits: Vec<Split>,
}

/// What one cell's balls became.
pub struct Split {
    pub cell: Cell,
    /// The places of its pieces among the balls.
    pub pieces: Range<usize>,
}

/// The phases, and the decisions within them. A mistake replaces one of these.
#[derive(Clone, Copy)]
pub struct Rules {
    pub fly: fn(&mut Field, &Rules),
    pub split: fn(&mut Field, &Rules),
    pub launch: fn(Launch, usize) -> Ball,
    pub lone: fn(&mut Field, Ball, &Rules),
    pub merge: fn(&mut Field, &[Ball], &Rules),
    pub average_speed: fn(&[Ball]) -> u64,
    pub goes_straight: fn(&[Ball]) -> bool,
    pub survives: fn(u64) -> bool,
    pub place: fn(&mut Field, Ball),
}

pub const RIGHT: Rules = Rules { fly, split, launch, lone, merge, average_speed, goes_straight, survives, place };

pub fn play(input: &Input, rules: &Rules, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
    let mut field = start(input, rules);
    watcher.see(0, &START, &field)?;
    for step in 1..=input.rounds {
        for (phase, act) in [(&FLY, rules.fly), (&SPLIT, rules.split)] {
            act(&mut field, rules);
            watcher.see(step, phase, &field)?;
        }
    }
    ControlFlow::Continue(Answer::of(total_mass(&field.balls)))
}

pub fn start(input: &Input, rules: &Rules) -> Field {
    let balls = input.launches.iter().map(|&launch| (rules.launch)(launch, input.side)).collect();
    Field { side: input.side, balls, merges: Vec::new(), splits: Vec::new() }
}

pub fn launch(Launch { row, column, mass, speed, direction }: Launch, _side: usize) -> Ball {
    Ball { cell: Cell::numbered(row, column), mass: mass.into(), speed: speed.into(), direction: direction as usize }
}

pub fn total_mass(balls: &[Ball]) -> u64 {
    balls.iter().map(|ball| ball.mass).fold(0, u64::saturating_add)
}

/// Every ball goes as many cells as its speed, and the board's opposite edges are joined.
pub fn fly(field: &mut Field, _: &Rules) {
    for ball in &mut field.balls {
        ball.cell = ball.cell.wrapping(Direction::CLOCKWISE[ball.direction], ball.speed as usize, field.side);
    }
}

/// Once all have flown, each cell deals with the balls on it.
pub fn split(field: &mut Field, rules: &Rules) {
    let balls = std::mem::take(&mut field.balls);
    field.splits.clear();
    let mut crowds: BTreeMap<Cell, Vec<Ball>> = BTreeMap::new();
    for &ball in &balls {
        crowds.entry(ball.cell).or_default().push(ball);
    }
    crowds.retain(|_, crowd| crowd.len() >= 2);
    for &ball in balls.iter().filter(|ball| !crowds.contains_key(&ball.cell)) {
        (rules.lone)(field, ball, rules);
    }
    for crowd in crowds.values() {
        (rules.merge)(field, crowd, rules);
    }
    field.merges = crowds.into_keys().collect();
}

/// A ball by itself stays as it is.
pub fn lone(field: &mut Field, ball: Ball, _: &Rules) {
    field.balls.push(ball);
}

/// The crowd becomes four balls on the same cell.
pub fn merge(field: &mut Field, crowd: &[Ball], rules: &Rules) {
    let (mass, speed) = (total_mass(crowd) / 5, (rules.average_speed)(crowd));
    let directions = if (rules.goes_straight)(crowd) { [0, 2, 4, 6] } else { [1, 3, 5, 7] };
    let (cell, first) = (crowd[0].cell, field.balls.len());
    if (rules.survives)(mass) {
        for direction in directions {
            (rules.place)(field, Ball { cell, mass, speed, direction });
        }
    }
    field.splits.push(Split { cell, pieces: first..field.balls.len() });
}

pub fn average_speed(crowd: &[Ball]) -> u64 {
    crowd.iter().map(|ball| ball.speed).sum::<u64>() / crowd.len() as u64
}

/// The directions were all even, or all odd.
pub fn goes_straight(crowd: &[Ball]) -> bool {
    crowd.iter().all(|ball| ball.direction % 2 == crowd[0].direction % 2)
}

pub fn survives(mass: u64) -> bool {
    mass > 0
}

pub fn place(field: &mut Field, piece: Ball) {
    field.balls.push(piece);
}
