//! `N`, then N rows of N amounts.

use std::fmt;

use crate::grid::{Cell, Grid};
use crate::input::{InputError, Limit, Reader, Rows, Scope};
use crate::text::Text;

pub const SIDE: Limit = Limit::odd(Text::new("N", "N"), 3..=499, 16_383);
pub const SAND: Limit = Limit::new(Text::new("모래의 양", "an amount of sand"), 0..=1000, 1_000_000);
pub const LIMITS: &[&Limit] = &[&SIDE, &SAND];

#[derive(Clone, Debug)]
pub struct Input<Board = Grid<u32>> {
    pub sand: Board,
}

pub fn read<'a>(reader: &mut Reader<'a>) -> Result<Input<Rows<'a>>, InputError> {
    let [n] = reader.header("N", [&SIDE])?;
    let (side, first) = (n as usize, reader.position());
    let sand = reader.board(n, side, &SAND)?;
    let centre = Cell::centre(side);
    let sandy_centre = (side % 2 == 1 && sand.at(centre) > 0).then(|| first + centre.index(side));
    reader.breach(Scope::Contest, sandy_centre.into_iter(), || {
        Text::new("문제의 제한에 따르면 가운데 칸의 모래는 0이어야 합니다", "the contest keeps the centre free of sand")
    })?;
    Ok(Input { sand })
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}\n{}", self.sand.side(), self.sand)
    }
}
