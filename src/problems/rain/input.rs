//! `N M`, then N rows of N amounts, then M lines `d s`.

use std::fmt;

use crate::grid::{Direction, Grid};
use crate::input::{InputError, Limit, Reader, Rows};
use crate::text::Text;

pub const SIDE: Limit = Limit::new(Text::new("N", "N"), 2..=50, 16_384);
pub const MOVES: Limit = Limit::new(Text::new("M", "M"), 1..=100, 1_000_000);
pub const WATER: Limit = Limit::new(Text::new("물의 양", "an amount of water"), 0..=100, 1_000_000);
pub const DIRECTION: Limit = Limit::exactly(Text::new("방향 d", "the direction d"), 1..=8);
pub const DISTANCE: Limit = Limit::new(Text::new("거리 s", "the distance s"), 1..=50, 1_000_000_000);
pub const LIMITS: &[&Limit] = &[&SIDE, &MOVES, &WATER, &DIRECTION, &DISTANCE];

#[derive(Clone, Debug)]
pub struct Input<Board = Grid<u32>> {
    pub water: Board,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub direction: u32,
    pub distance: u32,
}

/// Direction 1 is left, and the numbers go round clockwise.
pub fn heading(direction: u32) -> Direction {
    Direction::Left.turned(direction as isize - 1)
}

pub fn read<'a>(reader: &mut Reader<'a>) -> Result<Input<Rows<'a>>, InputError> {
    let [n, m] = reader.header("N M", [&SIDE, &MOVES])?;
    let side = n as usize;
    reader.cap_work("N² × M", &[side, side, m as usize])?;
    let water = reader.board(n, side, &WATER)?;
    let moves = reader.records(&Text::new("이동", "move"), "d s", m, [&DIRECTION, &DISTANCE])?;
    Ok(Input { water, moves: moves.into_iter().map(|[direction, distance]| Move { direction, distance }).collect() })
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}\n{}", self.water.side(), self.moves.len(), self.water)?;
        self.moves.iter().try_for_each(|Move { direction, distance }| writeln!(out, "{direction} {distance}"))
    }
}
