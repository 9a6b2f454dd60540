//! `N Q`, then 2^N rows of 2^N amounts, then Q levels.

use std::fmt;

use crate::grid::{Grid, write_line};
use crate::input::{InputError, Limit, Reader, Rows};
use crate::text::Text;

pub const ORDER: Limit = Limit { name: Text::new("N", "N"), contest: 2..=6, engine: 1..=14, is_odd: false };
pub const CASTS: Limit = Limit::new(Text::new("Q", "Q"), 1..=1000, 1_000_000);
pub const ICE: Limit = Limit::new(Text::new("얼음의 양", "an amount of ice"), 0..=100, 1_000_000);
pub const LIMITS: &[&Limit] = &[&ORDER, &CASTS, &ICE];

pub const fn level_limit(order: u32) -> Limit {
    Limit::exactly(Text::new("단계 L", "the level L"), 0..=order)
}

#[derive(Clone, Debug)]
pub struct Input<Board = Grid<u32>> {
    pub ice: Board,
    pub levels: Vec<u32>,
}

impl Input {
    /// The statement's N: the board's side is 2^N.
    pub fn order(&self) -> u32 {
        self.ice.side().ilog2()
    }
}

pub fn read<'a>(reader: &mut Reader<'a>) -> Result<Input<Rows<'a>>, InputError> {
    let [n, q] = reader.header("N Q", [&ORDER, &CASTS])?;
    let side = 2_usize.saturating_pow(n);
    reader.cap_work("4^N × Q", &[side, side, q as usize])?;
    let ice = reader.board(n, side, &ICE)?;
    let levels = reader.list(&Text::new("단계 L", "level"), "Q", q, &level_limit(n))?;
    Ok(Input { ice, levels })
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}\n{}", self.order(), self.levels.len(), self.ice)?;
        write_line(out, &self.levels)
    }
}
