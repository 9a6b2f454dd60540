//! The fast engine: 512 cells an operation, and most moves without touching the water.
//!
//! Amounts are *bit-sliced* ([`water`]): plane k holds bit k of every cell, so arithmetic on a whole
//! row is a few dozen logic operations. Clouds are one bit a cell ([`bitmap`]), and a drift only
//! changes the offset at which they are read. There are two ways forward, and both are exact:
//!
//! - [`step`] makes one move on every cell, whatever the board holds.
//! - [`glide`] makes up to 128 moves at once. It needs nearly all cells to be too deep to run dry
//!   meanwhile, and follows the few others one by one.
//!
//! Rain adds more than evaporation takes, so most boards step for a while and then glide.

mod bitmap;
mod glide;
mod plan;
mod step;
mod water;

use self::bitmap::Bitmap;
use self::water::Water;
use super::input::{Move, heading};
use super::rules::{FIRST_CLOUDS, first_cloud};
use crate::grid::Cell;
use crate::input::Rows;
use crate::simd::{Crew, Machine, progress};

/// Below this, a move takes less time than handing half of it to another core.
const CELLS_PER_THREAD: usize = 1 << 18;
/// Moves made singly before looking again for a chance to glide.
const STEPS_BETWEEN_GLIDES: usize = 8;

struct Sky {
    water: Water,
    clouds: Bitmap,
    /// The cells that hold any water.
    holding: Bitmap,
    /// Working space for a step.
    scratch: [Bitmap; 2],
    /// Working space for a glide: the clouds, with each row written twice in a row.
    doubled: Bitmap,
}

pub fn total_water(water: &Rows, moves: &[Move], machine: &Machine) -> u64 {
    machine.with_crew(water.side().pow(2), CELLS_PER_THREAD, |crew| simulate(water, moves, crew).total(crew))
}

fn simulate(water: &Rows, all_moves: &[Move], crew: Crew) -> Water {
    let side = water.side();
    let sliced = Water::slice(water, all_moves.len(), crew);
    let blank = || Bitmap::new(side);
    let mut sky =
        Sky { water: sliced, clouds: blank(), holding: blank(), scratch: [blank(), blank()], doubled: blank() };
    FIRST_CLOUDS.into_iter().for_each(|cloud| sky.clouds.toggle(first_cloud(cloud, side)));

    let mut moves = all_moves;
    let mut holding_is_stale = true;
    while !moves.is_empty() {
        progress::reach(all_moves.len() - moves.len(), all_moves.len());
        let glided = glide::glide(&mut sky, moves, crew);
        let stepped = if glided > 0 { 0 } else { STEPS_BETWEEN_GLIDES.min(moves.len()) };
        holding_is_stale |= glided > 0;
        for &command in &moves[..stepped] {
            if std::mem::take(&mut holding_is_stale) {
                step::find_holding(&mut sky);
            }
            step::step(&mut sky, Shift::NONE.then(command, side), crew);
        }
        moves = &moves[glided + stepped..];
    }
    sky.water
}

/// How far clouds have drifted, as the cell from which the one over (0, 0) came.
#[derive(Clone, Copy)]
struct Shift(Cell);

impl Shift {
    const NONE: Self = Self(Cell::new(0, 0));

    fn then(self, command: Move, side: usize) -> Self {
        Self(self.0.wrapping(heading(command.direction).turned(4), command.distance as usize, side))
    }

    /// Where the cloud over `cell` came from.
    #[inline(always)]
    fn source(self, cell: Cell, side: usize) -> Cell {
        Cell::new(wrap(cell.row + self.0.row, side), wrap(cell.column + self.0.column, side))
    }

    /// Where a cloud from `cell` has got to.
    fn destination(self, cell: Cell, side: usize) -> Cell {
        Cell::new(wrap(cell.row + side - self.0.row, side), wrap(cell.column + side - self.0.column, side))
    }
}

/// `at % side` for `at` below twice the side, with no division and no branch.
#[inline(always)]
fn wrap(at: usize, side: usize) -> usize {
    at.min(at.wrapping_sub(side))
}

#[cfg(test)]
mod tests;
