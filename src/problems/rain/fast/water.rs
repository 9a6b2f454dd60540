//! The amounts, bit-sliced.
//!
//! A row is cut into blocks of 512 cells, and a block is a stack of planes, lowest bit first:
//! ```text
//! row 0, block 0: plane 0, plane 1, … | row 0, block 1: plane 0, plane 1, … | row 1, block 0: …
//! ```
//! A cell gains at most 5 a move, so the stacks are as tall as the largest amount plus that needs:
//! at most 23 planes, under 3 bytes a cell.

use fearless_simd::{dispatch, prelude::*, u32x16};

use super::bitmap::{BLOCK, WORDS, column_masks};
use crate::grid::Cell;
use crate::input::Rows;
use crate::simd::Crew;
use crate::simd::bit_planes::{count_ones, planes_for};

/// One from the rain and four from the diagonals.
const MOST_GAIN: u32 = 5;
/// The kernels problem out the planes of one move's change, -2 to 5.
const FEWEST_PLANES: usize = 3;

pub type Plane = [u64; WORDS];

pub struct Water {
    pub side: usize,
    /// For each block of a row, its cells that are on the board.
    pub on_board: Vec<Plane>,
    height: usize,
    /// No cell holds more. Planes above it are zero, and the kernels leave them out.
    ceiling: u32,
    planes: Vec<Plane>,
}

impl Water {
    pub fn slice(amounts: &Rows, moves: usize, crew: Crew) -> Self {
        let side = amounts.side();
        let ceiling = amounts.most;
        let height = planes_for(ceiling + MOST_GAIN * moves as u32).max(FEWEST_PLANES);
        let on_board = column_masks(side, 0..side);
        let planes = vec![[0; WORDS]; side * on_board.len() * height];
        let mut water = Self { side, on_board, height, ceiling, planes };
        crew.each(water.bands(crew.share(side)), |band| dispatch!(crew.level, simd => slice_band(simd, band, amounts)));
        water
    }

    /// Makes room for what so many more moves can add.
    pub fn raise_ceiling(&mut self, moves: usize) {
        self.ceiling += MOST_GAIN * moves as u32;
    }

    fn planes_in_use(&self) -> usize {
        planes_for(self.ceiling).clamp(FEWEST_PLANES, self.height)
    }

    /// Each block's first cell, and its planes.
    pub fn stacks(&self) -> impl Iterator<Item = (Cell, &[Plane])> {
        let (blocks, used) = (self.on_board.len(), self.planes_in_use());
        let firsts = (0..self.side).flat_map(move |row| (0..blocks).map(move |block| Cell::new(row, block * BLOCK)));
        firsts.zip(self.planes.chunks(self.height).map(move |stack| &stack[..used]))
    }

    pub fn bands(&mut self, rows: usize) -> impl Iterator<Item = Band<'_>> {
        let (blocks, height, used, side) = (self.on_board.len(), self.height, self.planes_in_use(), self.side);
        let on_board = self.on_board.as_slice();
        let bands = self.planes.chunks_mut(rows * blocks * height).zip((0..side).step_by(rows));
        bands.map(move |(planes, top)| Band { top, rows: rows.min(side - top), on_board, height, used, planes })
    }

    pub fn total(&self, crew: Crew) -> u64 {
        let mut total = 0;
        dispatch!(crew.level, _ => {
            for (_, stack) in self.stacks() {
                for (weight, plane) in stack.iter().enumerate() {
                    total += count_ones(plane) << weight;
                }
            }
        });
        total
    }

    pub fn get(&self, cell: Cell) -> u32 {
        let (stack, word, bit) = self.locate(cell);
        self.planes[stack].iter().rev().fold(0, |amount, plane| amount << 1 | (plane[word] >> bit & 1) as u32)
    }

    /// Keeps the bits of `amount` that the planes in use can hold.
    pub fn set(&mut self, cell: Cell, amount: u32) {
        let (stack, word, bit) = self.locate(cell);
        for (weight, plane) in self.planes[stack].iter_mut().enumerate() {
            plane[word] = plane[word] & !(1 << bit) | u64::from(amount >> weight & 1) << bit;
        }
    }

    fn locate(&self, cell: Cell) -> (std::ops::Range<usize>, usize, usize) {
        let bottom = (cell.row * self.on_board.len() + cell.column / BLOCK) * self.height;
        (bottom..bottom + self.planes_in_use(), cell.column % BLOCK / 64, cell.column % 64)
    }
}

/// Some whole rows, for one thread.
pub struct Band<'a> {
    pub top: usize,
    pub rows: usize,
    pub on_board: &'a [Plane],
    height: usize,
    used: usize,
    planes: &'a mut [Plane],
}

impl Band<'_> {
    /// `row` counts from the top of the band.
    #[inline(always)]
    pub fn stack(&mut self, row: usize, block: usize) -> &mut [Plane] {
        &mut self.planes[(row * self.on_board.len() + block) * self.height..][..self.used]
    }
}

#[inline(always)]
fn slice_band<S: Simd>(simd: S, mut band: Band, amounts: &Rows) {
    for row in 0..band.rows {
        for word in 0..amounts.side().div_ceil(64) {
            let cells: [u32; 64] = amounts.run(Cell::new(band.top + row, 64 * word));
            for (weight, plane) in band.stack(row, word / WORDS).iter_mut().enumerate() {
                let mut bits = 0;
                for (quarter, cells) in cells.as_chunks().0.iter().enumerate() {
                    let is_set = (u32x16::load_array_ref(simd, cells) << (31 - weight as u32)).cast_signed().simd_lt(0);
                    bits |= is_set.to_bitmask() << (16 * quarter);
                }
                plane[word % WORDS] = bits;
            }
        }
    }
}
