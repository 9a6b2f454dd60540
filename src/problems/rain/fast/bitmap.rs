//! One bit a cell, readable 512 cells at a time from any column.
//!
//! ```text
//! … 0 0 0 0 | row r: side bits, 0 0 0 0 0 0 0 0 0 | row r + 1 …
//! ```
//! Each row is followed by at least as many zeros, and blank rows lie above and below. So a window
//! may hang over any edge, and a row that has wrapped round is two overlapping windows.

use fearless_simd::{prelude::*, u8x64, u64x8};

use super::{Shift, wrap};
use crate::grid::Cell;

/// Cells in a block: the unit in which all kernels work.
pub const BLOCK: usize = 512;
pub const WORDS: usize = BLOCK / 64;
/// Blank rows on each side, enough for a window that starts in the first one.
const MARGIN: usize = 2;

#[derive(Clone)]
pub struct Bitmap {
    side: usize,
    /// Words from one row to the next.
    stride: usize,
    words: Vec<u64>,
}

impl Bitmap {
    pub fn new(side: usize) -> Self {
        let stride = 2 * side.div_ceil(BLOCK) * WORDS;
        Self { side, stride, words: vec![0; (side + 2 * MARGIN) * stride] }
    }

    /// The index of a cell's bit.
    #[inline(always)]
    pub fn bit(&self, cell: Cell) -> usize {
        (cell.row + MARGIN) * self.stride * 64 + cell.column
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> bool {
        let bit = self.bit(cell);
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }

    pub fn toggle(&mut self, cell: Cell) {
        let bit = self.bit(cell);
        self.words[bit / 64] ^= 1 << (bit % 64);
    }

    /// The block that starts at `first`.
    #[inline(always)]
    pub fn block<S: Simd>(&self, simd: S, first: Cell) -> u64x8<S> {
        u64x8::from_slice(simd, &self.words[self.bit(first) / 64..][..WORDS])
    }

    /// For each cell of that block, its four diagonal neighbours.
    #[inline(always)]
    pub fn diagonals<S: Simd>(&self, simd: S, first: Cell) -> [u64x8<S>; 4] {
        // Rounding to a word tells the compiler that the shifts are constant.
        let word = self.bit(first) / 64;
        let (above, below) = ((word - self.stride) * 64, (word + self.stride) * 64);
        [
            self.window(simd, above - 1),
            self.window(simd, above + 1),
            self.window(simd, below - 1),
            self.window(simd, below + 1),
        ]
    }

    /// The 512 bits from index `bit` on.
    #[inline(always)]
    pub fn window<S: Simd>(&self, simd: S, bit: usize) -> u64x8<S> {
        let words = &self.words[bit / 64..][..=WORDS];
        let (low, high) = (u64x8::from_slice(simd, &words[..WORDS]), u64x8::from_slice(simd, &words[1..]));
        let offset = (bit % 64) as u32;
        // Two shifts, since one of 64 is not defined.
        low >> offset | high << 1 << (63 - offset)
    }

    /// The block that starts at `cell` once the picture has drifted. Bits past the side are junk.
    #[inline(always)]
    pub fn drifted<S: Simd>(&self, simd: S, shift: Shift, cell: Cell) -> u64x8<S> {
        let bit = self.bit(shift.source(Cell::new(cell.row, 0), self.side)) + cell.column;
        self.window(simd, bit) | self.window(simd, bit - self.side)
    }

    /// A shift, prepared for reading many blocks with [`Self::slid`].
    pub fn slide(&self, Shift(from): Shift) -> Slide {
        let offset = from.column as u64 % 8;
        Slide { bytes: 8 * from.row * self.stride + from.column / 8, right: offset, left: 8 - offset }
    }

    /// [`Self::drifted`] in a single window, for a bitmap in which each row is written twice.
    #[inline(always)]
    pub fn slid<S: Simd>(&self, simd: S, slide: &Slide, first: Cell) -> u64x8<S> {
        let (all, row): (&[u8], _) = (bytemuck::cast_slice(&self.words[MARGIN * self.stride..]), 8 * self.stride);
        let byte = wrap(first.row * row + first.column / 8 + slide.bytes, self.side * row);
        // From the nearest byte, and from the next. Where the two overlap, they agree.
        let bytes = &all[byte..byte + BLOCK / 8 + 1];
        let low: u64x8<S> = u8x64::from_slice(simd, &bytes[..BLOCK / 8]).bitcast();
        let high: u64x8<S> = u8x64::from_slice(simd, &bytes[1..]).bitcast();
        low >> u64x8::splat(simd, slide.right) | high << u64x8::splat(simd, slide.left)
    }

    /// The rows in bands of `rows`, for threads to write.
    pub fn bands(&mut self, rows: usize) -> impl Iterator<Item = Band<'_>> {
        let stride = self.stride;
        self.words[MARGIN * stride..][..self.side * stride]
            .chunks_mut(rows * stride)
            .map(move |words| Band { stride, words })
    }
}

pub struct Slide {
    bytes: usize,
    right: u64,
    left: u64,
}

pub struct Band<'a> {
    stride: usize,
    words: &'a mut [u64],
}

impl Band<'_> {
    /// `row` counts from the top of the band.
    #[inline(always)]
    pub fn block(&mut self, row: usize, block: usize) -> &mut [u64; WORDS] {
        self.words[row * self.stride + block * WORDS..].first_chunk_mut().expect("the block is in the band")
    }
}

/// For each block of a row, the bits whose columns are in the range.
pub fn column_masks(side: usize, columns: std::ops::Range<usize>) -> Vec<[u64; WORDS]> {
    let below = |end: usize, word: usize| 1_u64.unbounded_shl(end.saturating_sub(word * 64) as u32).wrapping_sub(1);
    let word = |word: usize| below(columns.end, word) & !below(columns.start, word);
    (0..side.div_ceil(BLOCK)).map(|block| std::array::from_fn(|at| word(block * WORDS + at))).collect()
}
