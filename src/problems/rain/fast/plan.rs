//! Whether to [glide](super::glide), how far, and which cells are then too shallow to be left to it.

use fearless_simd::{dispatch, prelude::*, u64x8};

use super::bitmap::BLOCK;
use super::water::{Band, Plane, Water};
use crate::grid::Cell;
use crate::simd::Crew;
use crate::simd::bit_planes::{count_ones, ones};

/// Moves are counted in groups of eight.
pub const GROUP: usize = 8;
/// A glide of 2^(k-1) moves treats amounts below 2^k as shallow. These are the choices of k.
const DEPTHS: std::ops::RangeInclusive<usize> = 4..=8;

/// Rough costs in nanoseconds, for choosing between glides and steps. Only their ratios matter.
pub mod cost {
    pub const STEP_BLOCK: usize = 24;
    pub const SETTLE_BLOCK: usize = 120;
    pub const FOLLOW_MOVE: usize = 4;
    pub const FOLLOW_CELL: usize = 60;
    pub const CORRECTION: usize = 30;
}

pub struct Plan {
    pub length: usize,
    /// In row order.
    pub shallow: Vec<Cell>,
}

/// The length of glide that costs least a move, unless steps cost less still.
pub fn plan(water: &mut Water, moves_left: usize, crew: Crew) -> Option<Plan> {
    let (rows, blocks, last) = (crew.share(water.side), water.side * water.on_board.len(), water.side - 1);
    let counts = crew.map(water.bands(rows), |band| dispatch!(crew.level, simd => count_shallow(simd, band)));
    let choices = DEPTHS.filter_map(|depth| {
        let length = (1 << (depth - 1)).min(moves_left / GROUP * GROUP);
        let shallow: usize = counts.iter().map(|band| band[depth]).sum();
        let once = blocks * cost::SETTLE_BLOCK + shallow * cost::FOLLOW_CELL;
        Some((once.checked_div(length)? + shallow * cost::FOLLOW_MOVE, depth, length))
    });
    let (_, depth, length) = choices.min().filter(|&(cost, ..)| cost < blocks * cost::STEP_BLOCK)?;

    let bands = water.bands(rows).zip(&counts).filter(|(_, count)| count[depth] > 0);
    let mut shallow =
        crew.map(bands, |(band, _)| dispatch!(crew.level, simd => list_shallow(simd, band, depth))).concat();
    // A glide has no formula for a corner, with its one diagonal.
    shallow.extend([Cell::new(0, 0), Cell::new(0, last), Cell::new(last, 0), Cell::new(last, last)]);
    shallow.sort();
    shallow.dedup();
    Some(Plan { length, shallow })
}

/// For each depth, the cells that hold less than 2^depth.
#[inline(always)]
fn count_shallow<S: Simd>(simd: S, mut band: Band) -> [usize; *DEPTHS.end() + 1] {
    let mut counts = [0; _];
    for row in 0..band.rows {
        for (block, on_board) in band.on_board.iter().enumerate() {
            let stack = band.stack(row, block);
            let mut shallow = below(simd, on_board, stack, *DEPTHS.end() + 1);
            for depth in DEPTHS.rev() {
                if let Some(plane) = stack.get(depth) {
                    shallow &= !u64x8::load_array_ref(simd, plane);
                }
                if shallow.simd_eq(0).all_true() {
                    break;
                }
                counts[depth] += count_ones(shallow.as_slice()) as usize;
            }
        }
    }
    counts
}

#[inline(always)]
fn list_shallow<S: Simd>(simd: S, mut band: Band, depth: usize) -> Vec<Cell> {
    let mut shallow = Vec::new();
    for row in 0..band.rows {
        for (block, on_board) in band.on_board.iter().enumerate() {
            let found = below(simd, on_board, band.stack(row, block), depth);
            if !found.simd_eq(0).all_true() {
                for (word, &bits) in found.as_slice().iter().enumerate() {
                    shallow.extend(ones(bits).map(|bit| Cell::new(band.top + row, block * BLOCK + word * 64 + bit)));
                }
            }
        }
    }
    shallow
}

/// The cells of a block that hold less than 2^depth.
#[inline(always)]
fn below<S: Simd>(simd: S, on_board: &Plane, stack: &[Plane], depth: usize) -> u64x8<S> {
    let mut shallow = u64x8::load_array_ref(simd, on_board);
    for plane in stack.iter().skip(depth) {
        shallow &= !u64x8::load_array_ref(simd, plane);
    }
    shallow
}
