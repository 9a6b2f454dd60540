//! A tile as the turned board shows it, row by row.
//!
//! A thread melts its tiles in place, so no other may read them. What a neighbour needs is a tile's *rim*, of which a
//! copy is left out after each cast, already turned for the next.

use fearless_simd::prelude::*;

use super::Lanes;
use super::ice::TILE_SIDE;
use super::orientation::{Crossing, Orientation};

/// A row of a tile, with a vector beyond either end.
pub type Line = [Lanes; TILE_SIDE + 2];

#[derive(Clone, Default)]
pub struct Rim {
    top: [Lanes; TILE_SIDE],
    bottom: [Lanes; TILE_SIDE],
    left: [Lanes; TILE_SIDE],
    right: [Lanes; TILE_SIDE],
}

/// Where a tile is within its region.
pub struct Tile<'a> {
    orientation: &'a Orientation,
    top: usize,
    left: usize,
    pub side: usize,
    /// Each row's and each column's share of an index.
    pub rows: &'a [u32],
    pub columns: &'a [u32],
}

impl<'a> Tile<'a> {
    #[inline(always)]
    pub fn new(nth: usize, side: usize, orientation: &'a Orientation) -> Self {
        let Orientation { rows, columns, .. } = orientation;
        let [top, left] = [rows, columns].map(|axis| axis.coordinate(nth * side * side) & !(side - 1));
        Self { orientation, top, left, side, rows: &rows.index[top..][..side], columns: &columns.index[left..][..side] }
    }

    /// `icy` is the tile's own.
    #[inline(always)]
    pub fn copy_rim(&self, icy: &[Lanes], rim: &mut Rim) {
        let (rows, columns, last) = (self.rows, self.columns, self.side - 1);
        gather(icy, rows[0], columns, &mut rim.top);
        gather(icy, rows[last], columns, &mut rim.bottom);
        gather(icy, columns[0], rows, &mut rim.left);
        gather(icy, columns[last], rows, &mut rim.right);
    }

    /// What lies just outside each of its sides. Past the region's edge, that is in other lanes.
    #[inline(always)]
    pub fn surroundings<S: Simd>(&self, simd: S, rims: &[Rim], crossings: &[[Crossing<S>; 2]; 2], out: &mut Rim) {
        let Self { orientation: Orientation { rows, columns, .. }, top, left, side, .. } = *self;
        // A region's side is a power of two, so this mask wraps round it.
        let (last, [[from_above, from_below], [from_left, from_right]]) = (rows.index.len() - 1, crossings);
        let rim_at = |row: usize, column: usize| {
            &rims[(rows.index[row & last] ^ columns.index[column & last]) as usize >> (2 * side.ilog2())]
        };
        for (beyond, theirs, crossing, is_edge) in [
            (&mut out.top, &rim_at(top.wrapping_sub(1), left).bottom, from_above, top == 0),
            (&mut out.bottom, &rim_at(top + side, left).top, from_below, top + side > last),
            (&mut out.left, &rim_at(top, left.wrapping_sub(1)).right, from_left, left == 0),
            (&mut out.right, &rim_at(top, left + side).left, from_right, left + side > last),
        ] {
            for (beyond, theirs) in beyond.iter_mut().zip(&theirs[..side]) {
                *beyond = Lanes(crossing.bring_if(is_edge, theirs.load(simd)).to_array());
            }
        }
    }

    /// The row may be the one just above the tile, or just below.
    #[inline(always)]
    pub fn copy_row(&self, row: usize, icy: &[Lanes], around: &Rim, line: &mut Line) {
        if let Some(&share) = self.rows.get(row) {
            gather(icy, share, self.columns, &mut line[1..]);
            (line[0], line[self.side + 1]) = (around.left[row], around.right[row]);
        } else {
            let beyond = if row == self.side { &around.bottom } else { &around.top };
            line[1..][..self.side].copy_from_slice(&beyond[..self.side]);
        }
    }
}

#[inline(always)]
fn gather(icy: &[Lanes], fixed: u32, shares: &[u32], out: &mut [Lanes]) {
    // A tile is a power of two of vectors, and the mask spares the bounds check too.
    let within = icy.len() - 1;
    let icy = &icy[..=within];
    for (copy, share) in out.iter_mut().zip(shares) {
        *copy = icy[(fixed ^ share) as usize & within];
    }
}
