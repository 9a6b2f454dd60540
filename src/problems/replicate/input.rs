//! `M S`, then M lines `r c d`, then the shark's `r c`.

use std::fmt;

use crate::grid::{Cell, Direction};
use crate::input::{InputError, Limit, Reader, Scope};
use crate::problem::Case;
use crate::text::{Text, grouped, text};

pub const SIDE: usize = 4;
pub const FISH: Limit = Limit::new(Text::new("M", "M"), 1..=10, 1_000_000);
pub const ROUNDS: Limit = Limit::exactly(Text::new("S", "S"), 1..=100);
pub const PLACE: Limit = Limit::exactly(Text::new("행 r, 열 c", "a row r or a column c"), 1..=SIDE as u32);
pub const DIRECTION: Limit = Limit::exactly(Text::new("방향 d", "the direction d"), 1..=8);
pub const LIMITS: &[&Limit] = &[&FISH, &ROUNDS, &PLACE, &DIRECTION];
/// The engine has no such limit: its counts stay below 2^120.
pub const MOST_FISH: u32 = 1_000_000;

#[derive(Clone, Debug)]
pub struct Input {
    pub fish: Vec<Fish>,
    pub rounds: usize,
    pub shark: Cell,
}

/// A fish as the input gives it: rows and columns count from 1.
#[derive(Clone, Copy, Debug)]
pub struct Fish {
    pub row: u32,
    pub column: u32,
    pub direction: u32,
}

/// Direction 1 is left, and the numbers go round clockwise.
pub fn heading(direction: u32) -> Direction {
    Direction::Left.turned(direction as isize - 1)
}

pub fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let [m, s] = reader.header("M S", [&FISH, &ROUNDS])?;
    let fish = reader.records(&Text::new("물고기", "fish"), "r c d", m, [&PLACE, &PLACE, &DIRECTION])?;
    let [row, column] = reader.line(&Text::new("상어의 위치", "the shark's line"), "r c", [&PLACE, &PLACE])?;
    let fish = fish.into_iter().map(|[row, column, direction]| Fish { row, column, direction }).collect();
    let input = Input { fish, rounds: s as usize, shark: Cell::numbered(row, column) };

    // The copies replace all that is eaten, so the last count is the largest.
    let count = if reader.is_checking_runnable_input() { input.answer().number(0).unwrap_or(0) } else { 0 };
    reader.breach(Scope::Contest, (count > MOST_FISH.into()).then_some(1).into_iter(), || {
        let (count, most) = (grouped(count.unsigned_abs()), grouped(MOST_FISH));
        text!(
            "S번 뒤 물고기가 {count}마리입니다. 문제의 입력에서는 {most}마리를 넘지 않습니다",
            "after S rounds there are {count} fish; the contest never has more than {most}"
        )
    })?;
    Ok(input)
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.fish.len(), self.rounds)?;
        self.fish.iter().try_for_each(|Fish { row, column, direction }| writeln!(out, "{row} {column} {direction}"))?;
        writeln!(out, "{} {}", self.shark.row + 1, self.shark.column + 1)
    }
}
