//! `N M`, then N rows of N marbles, then M lines `d s`.

use std::fmt;

use crate::grid::{Cell, Direction, Grid, spiral};
use crate::input::{InputError, Limit, Reader, Scope};
use crate::text::Text;

pub const SIDE: Limit = Limit::odd(Text::new("N", "N"), 3..=49, 4095);
pub const CASTS: Limit = Limit::new(Text::new("M", "M"), 1..=100, 1_000_000);
pub const MARBLE: Limit = Limit::exactly(Text::new("구슬 번호", "a marble"), 0..=3);
pub const DIRECTION: Limit = Limit::exactly(Text::new("방향 d", "the direction d"), 1..=4);
pub const LIMITS: &[&Limit] = &[&SIDE, &CASTS, &MARBLE, &DIRECTION];
/// So many equal marbles in a row burst.
pub const BURSTING_RUN: usize = 4;

pub const fn reach_limit(side: u32) -> Limit {
    Limit::exactly(Text::new("거리 s", "the distance s"), 1..=side.saturating_sub(1) / 2)
}

#[derive(Clone, Debug)]
pub struct Input {
    pub side: usize,
    /// Along the spiral, from the centre outwards.
    pub marbles: Vec<u32>,
    pub casts: Vec<Cast>,
}

#[derive(Clone, Copy, Debug)]
pub struct Cast {
    pub direction: u32,
    pub reach: u32,
}

pub fn heading(direction: u32) -> Direction {
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right][direction as usize - 1]
}

/// Lays marbles along the spiral, as far as it goes.
pub fn lay_out(marbles: &[u32], side: usize) -> Grid<u32> {
    let mut board = Grid::filled(side, 0);
    spiral(side).zip(marbles).for_each(|((cell, _), &marble)| board[cell] = marble);
    board
}

pub fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let [n, m] = reader.header("N M", [&SIDE, &CASTS])?;
    let (side, first) = (n as usize, reader.position());
    reader.cap_work("N² × M", &[side, side, m as usize])?;
    let board = reader.board(n, side, &MARBLE)?.to_grid();
    let marbles = if side % 2 == 1 { read_chain(reader, &board, first)? } else { Vec::new() };
    let casts = reader.records(&Text::new("마법", "cast"), "d s", m, [&DIRECTION, &reach_limit(n)])?;
    Ok(Input { side, marbles, casts: casts.into_iter().map(|[direction, reach]| Cast { direction, reach }).collect() })
}

/// `first` is the position of the board's first number.
fn read_chain(reader: &mut Reader<'_>, board: &Grid<u32>, first: usize) -> Result<Vec<u32>, InputError> {
    let side = board.side();
    let position = |cell: Cell| first + cell.index(side);
    let centre = Cell::centre(side);
    reader.breach(Scope::Engine, (board[centre] > 0).then(|| position(centre)).into_iter(), || {
        Text::new("가운데 칸은 상어의 자리이므로 0이어야 합니다", "the centre is the shark's, and must be 0")
    })?;

    let mut chain: Vec<u32> = spiral(side).map(|(cell, _)| board[cell]).collect();
    chain.truncate(chain.iter().rposition(|&marble| marble > 0).map_or(0, |last| last + 1));
    let runs = || {
        let mut cells = spiral(side);
        chain.chunk_by(|a, b| a == b).filter_map(move |run| {
            let (start, _) = cells.next()?;
            cells.by_ref().take(run.len() - 1).for_each(drop);
            Some((position(start), run))
        })
    };
    if chain.contains(&0) {
        reader.breach(Scope::Engine, runs().filter(|(_, run)| run[0] == 0).map(|(at, _)| at), || {
            Text::new(
                "구슬 사이에 빈 칸이 있습니다. 구슬은 가운데부터 나선을 따라 빈틈없이 놓여야 합니다",
                "there is a gap before later marbles; they must fill the spiral from the centre",
            )
        })?;
    }
    let long_runs = runs().filter(|(_, run)| run[0] > 0 && run.len() >= BURSTING_RUN);
    reader.breach(Scope::Contest, long_runs.map(|(at, _)| at), || {
        Text::new(
            "여기부터 같은 구슬이 4개 이상 이어집니다. 문제의 입력에는 그런 경우가 없습니다",
            "a run of four or more equal marbles starts here; the contest's inputs have none",
        )
    })?;
    Ok(chain)
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}\n{}", self.side, self.casts.len(), lay_out(&self.marbles, self.side))?;
        self.casts.iter().try_for_each(|Cast { direction, reach }| writeln!(out, "{direction} {reach}"))
    }
}
