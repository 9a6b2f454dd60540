//! `N M K`, then M lines `r c m s d`.

use std::collections::HashSet;
use std::fmt;

use crate::grid::write_line;
use crate::input::{InputError, Limit, Reader, Scope};
use crate::text::Text;

pub const SIDE: Limit = Limit::new(Text::new("N", "N"), 4..=50, 16_384);
pub const ROUNDS: Limit = Limit::new(Text::new("K", "K"), 1..=1000, 1_000_000);
pub const MASS: Limit = Limit::new(Text::new("질량 m", "the mass m"), 1..=1000, 1_000_000);
pub const SPEED: Limit = Limit::new(Text::new("속력 s", "the speed s"), 1..=1000, 1_000_000);
pub const DIRECTION: Limit = Limit::exactly(Text::new("방향 d", "the direction d"), 0..=7);
pub const LIMITS: &[&Limit] = &[&SIDE, &ROUNDS, &MASS, &SPEED, &DIRECTION];
pub const MOST_BALLS: u32 = 10_000_000;

/// The contest has at most a ball a cell.
pub const fn count_limit(side: u32) -> Limit {
    Limit::new(Text::new("M", "M"), 0..=side.saturating_mul(side), MOST_BALLS)
}

#[derive(Clone, Debug)]
pub struct Input {
    pub side: usize,
    pub rounds: usize,
    pub launches: Vec<Launch>,
}

/// A ball as the input gives it: rows and columns count from 1.
#[derive(Clone, Copy, Debug)]
pub struct Launch {
    pub row: u32,
    pub column: u32,
    pub mass: u32,
    pub speed: u32,
    pub direction: u32,
}

pub fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let count_limit = count_limit(reader.peek().unwrap_or(0));
    let [n, m, k] = reader.header("N M K", [&SIDE, &count_limit, &ROUNDS])?;
    reader.cap_work("M × K", &[m as usize, k as usize])?;
    let row = Limit::exactly(Text::new("행 r", "the row r"), 1..=n);
    let column = Limit::exactly(Text::new("열 c", "the column c"), 1..=n);
    let first = reader.position();
    let balls = reader.records(
        &Text::new("파이어볼", "fireball"),
        "r c m s d",
        m,
        [&row, &column, &MASS, &SPEED, &DIRECTION],
    )?;

    let mut taken = HashSet::new();
    let repeats = balls.iter().enumerate().filter(|(_, [row, column, ..])| !taken.insert((row, column)));
    reader.breach(Scope::Contest, repeats.map(|(at, ball)| first + at * ball.len()), || {
        Text::new(
            "앞의 파이어볼과 같은 칸에서 시작합니다. 시작 칸은 모두 달라야 합니다",
            "an earlier fireball starts on the same cell; the contest's starting cells all differ",
        )
    })?;
    let launches =
        balls.into_iter().map(|[row, column, mass, speed, direction]| Launch { row, column, mass, speed, direction });
    Ok(Input { side: n as usize, rounds: k as usize, launches: launches.collect() })
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_line(out, &[self.side, self.launches.len(), self.rounds])?;
        self.launches
            .iter()
            .try_for_each(|ball| write_line(out, &[ball.row, ball.column, ball.mass, ball.speed, ball.direction]))
    }
}
