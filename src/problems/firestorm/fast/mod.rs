//! The fast engine: nothing ever moves, and 256 cells melt in one operation.
//!
//! **Turns.** Write a cell's row and column in binary. A turn of level L changes each of the low L
//! pairs of bits by itself, (i, j) to (j, !i). So all turns so far amount to a count of quarter
//! turns for each pair, and a cast just updates those counts ([`orientation`]).
//!
//! **Layout.** The board is cut into 16 × 16 *regions*. One vector holds the same cell of all 256,
//! a bit each, and the vectors lie in an array by their place within the region:
//! ```text
//! address = row and column bits, interleaved = [ 8 bits: lane (region) | the rest: index (place) ]
//! ```
//! A cell's neighbours are then the same lanes of four other vectors, with no shifting. Only along
//! a region's rim do they sit in other lanes.
//!
//! **Melting.** [`Tile`](tile) by tile, [`melt`] marks the vectors in which anything melts, and takes 1 from those cells'
//! bit-sliced amounts ([`ice`]). Its cost falls with the melting, and stays low when all melts.

mod ice;
mod lumps;
mod melt;
mod orientation;
mod tile;

use fearless_simd::{prelude::*, u64x4};

use self::ice::Ice;
use self::orientation::Orientation;
use crate::input::Rows;
use crate::problem::Answer;
use crate::simd::{Crew, Machine, progress};

/// Below this, a cast takes less time than handing half of it to another core.
const CELLS_PER_THREAD: usize = 1 << 19;
/// Pairs of address bits that choose the lane, on a board that has so many.
const LANE_PAIRS: u32 = 4;

/// One bit for each region.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Lanes([u64; 4]);

impl Lanes {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u64x4<S> {
        u64x4::load_array_ref(simd, &self.0)
    }
}

pub fn solve(amounts: &Rows, levels: &[u32], machine: &Machine) -> Answer {
    machine.with_crew(amounts.side().pow(2), CELLS_PER_THREAD, |crew| {
        let (ice, orientation) = simulate(amounts, levels, crew);
        measure(&ice, &orientation, crew)
    })
}

fn measure(ice: &Ice, orientation: &Orientation, crew: Crew) -> Answer {
    Answer::of_numbers([ice.total(crew).into(), lumps::largest(ice, orientation).into()])
}

fn simulate(amounts: &Rows, levels: &[u32], crew: Crew) -> (Ice, Orientation) {
    let mut orientation = Orientation::new(amounts.side().ilog2());
    let mut ice = Ice::slice(amounts, &orientation, crew);
    let mut next = Orientation::new(amounts.side().ilog2());
    let level_of = |cast: usize| levels.get(cast).copied().unwrap_or(0);
    next.turn(level_of(0));
    let mut melter = melt::Melter::new(&ice, &next, crew);
    for (done, &level) in levels.iter().enumerate() {
        progress::reach(done, levels.len());
        orientation.turn(level);
        next.turn(level_of(done + 1));
        // The outermost ice always melts, so a cast that melts nothing found none.
        if !melter.melt(&mut ice, &orientation, &next, crew) {
            break;
        }
    }
    (ice, orientation)
}

#[cfg(test)]
mod tests;
