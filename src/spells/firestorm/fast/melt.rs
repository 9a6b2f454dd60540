//! One melt: find the exposed ice tile by tile, take 1 from it, and clear what ran out.
//!
//! Whether a vector has anything to do is a coin toss, which a branch would guess wrong half the
//! time. So each stage notes it as a bit, and the next stage visits only the set bits.

use fearless_simd::{dispatch, prelude::*, u64x4};

use super::Lanes;
use super::ice::{Ice, Layer, TILE_SIDE};
use super::orientation::{Crossing, Orientation};
use crate::simd::Crew;
use crate::simd::bit_planes::ones;

/// Clearing fewer vectors than this is not worth sharing.
const CLEARINGS_PER_CREW: usize = 1 << 7;

/// Each thread's working space, kept from cast to cast.
pub struct Melter {
    parts: Vec<Part>,
    tiles_per_part: usize,
}

/// On a cache line of its own, as each thread writes to one.
#[derive(Clone)]
#[repr(align(128))]
struct Part {
    strip: Strip,
    /// Three rows of a tile in the order that the board shows them, each with a vector beyond either end.
    lines: [Line; 3],
    /// Cells that ran out. They stay in `icy` until all threads have read it.
    emptied: Vec<Lanes>,
    /// Their indices, apart: building padded pairs stalled on store forwarding.
    emptied_at: Vec<u32>,
}

type Line = [Lanes; TILE_SIDE + 2];

/// The cells that still owe 1, in up to 64 vectors of a tile.
#[derive(Clone)]
struct Strip {
    owing: [Lanes; 64],
    index: [u32; 64],
    /// Which entries have any such cell.
    busy: u64,
}

impl Melter {
    pub fn new(ice: &Ice, crew: Crew) -> Self {
        let tiles = ice.icy.len() / ice.tile_vectors();
        let tiles_per_part = crew.share(tiles);
        let part = Part {
            strip: Strip { owing: [Lanes::default(); 64], index: [0; 64], busy: 0 },
            lines: [[Lanes::default(); TILE_SIDE + 2]; 3],
            emptied: Vec::new(),
            emptied_at: Vec::new(),
        };
        Self { parts: vec![part; tiles.div_ceil(tiles_per_part)], tiles_per_part }
    }

    /// Returns whether anything melted.
    pub fn melt(&mut self, ice: &mut Ice, orientation: &Orientation, crew: Crew) -> bool {
        let (tile_side, part_vectors) = (ice.tile_side, self.tiles_per_part * ice.tile_vectors());
        let (icy, layers) = ice.split(self.tiles_per_part);
        let melted = crew.map(self.parts.iter_mut().zip(layers).enumerate(), |(at, (part, tiles))| {
            dispatch!(crew.level, simd => part.melt(simd, icy, orientation, (at * part_vectors, tile_side), tiles))
        });

        let clearings: usize = self.parts.iter().map(|part| part.emptied.len()).sum();
        let crew = if clearings < CLEARINGS_PER_CREW { crew.alone() } else { crew };
        crew.each(self.parts.iter_mut().zip(ice.icy.chunks_mut(part_vectors)), |(part, icy)| {
            for (index, emptied) in part.emptied_at.drain(..).zip(part.emptied.drain(..)) {
                icy[index as usize].0.iter_mut().zip(emptied.0).for_each(|(icy, emptied)| *icy &= !emptied);
            }
        });
        melted.contains(&true)
    }
}

impl Part {
    /// Melts the tiles whose vectors start at index `first`.
    #[inline(always)]
    fn melt<'a, S: Simd>(
        &mut self,
        simd: S,
        icy: &[Lanes],
        orientation: &Orientation,
        (first, side): (usize, usize),
        tiles: impl Iterator<Item = &'a mut [Layer]>,
    ) -> bool {
        let Orientation { rows, columns, .. } = orientation;
        let crossings = [orientation.crossings(simd, rows), orientation.crossings(simd, columns)];
        let (Self { strip, lines, emptied, emptied_at }, tile, mut melted) = (self, side * side, false);
        let [mut above, mut level, mut below] = lines.each_mut();
        for (at, layers) in tiles.enumerate() {
            let [top, left] = [rows, columns].map(|axis| axis.coordinate(first + at * tile) & !(side - 1));
            let view = View { icy: Vectors::new(simd, icy), orientation, crossings: &crossings, left, side };
            view.copy_row(top.wrapping_sub(1), level);
            view.copy_row(top, below);
            let strip_rows = (64 / side).min(side);
            for top in (top..top + side).step_by(strip_rows) {
                strip.busy = 0;
                for (row, entry) in (top..top + strip_rows).zip((0..).step_by(side)) {
                    (above, level, below) = (level, below, above);
                    view.copy_row(row + 1, below);
                    strip.busy |= find_exposed(simd, [above, level, below], &mut strip.owing[entry..][..side]) << entry;
                    let (indices, of_row) = (&mut strip.index[entry..][..side], rows.index[row]);
                    indices.copy_from_slice(&columns.index[left..][..side]);
                    indices.iter_mut().for_each(|index| *index ^= of_row);
                }
                melted |= strip.busy != 0;
                let mut higher = &mut *layers;
                while strip.busy != 0
                    && let Some(layer) = higher.split_off_mut(..tile)
                {
                    strip.subtract(simd, layer);
                }
                for entry in ones(strip.busy) {
                    emptied.push(strip.owing[entry]);
                    emptied_at.push(strip.index[entry] - first as u32);
                }
            }
        }
        melted
    }
}

/// The columns of one tile, as the turned board shows them.
struct View<'a, S: Simd> {
    icy: Vectors<'a, S>,
    orientation: &'a Orientation,
    crossings: &'a [[Crossing<S>; 2]; 2],
    left: usize,
    side: usize,
}

impl<S: Simd> View<'_, S> {
    /// The row may lie one beyond the region's rim.
    #[inline(always)]
    fn copy_row(&self, row: usize, line: &mut Line) {
        let Self { ref icy, orientation, crossings: [[from_above, from_below], [from_left, from_right]], left, side } =
            *self;
        let (rows, columns) = (&orientation.rows.index, &orientation.columns.index);
        // A region's side is a power of two, so this mask wraps round it.
        let last = rows.len() - 1;
        let level = rows[row & last];
        for (copy, column) in line[1..].iter_mut().zip(&columns[left..][..side]) {
            *copy = Lanes(icy.at(level ^ column).to_array());
        }
        if row > last {
            let crossing = if row == last + 1 { from_below } else { from_above };
            for copy in &mut line[1..=side] {
                *copy = Lanes(crossing.bring_if(true, copy.load(icy.simd)).to_array());
            }
        }
        let [before, after] = [left.wrapping_sub(1), left + side].map(|column| level ^ columns[column & last]);
        line[0] = Lanes(from_left.bring_if(left == 0, icy.at(before)).to_array());
        line[side + 1] = Lanes(from_right.bring_if(left + side > last, icy.at(after)).to_array());
    }
}

/// Finds the icy cells of the middle line that have fewer than three icy neighbours, and returns which vectors have any.
#[inline(always)]
fn find_exposed<S: Simd>(simd: S, [above, level, below]: [&Line; 3], exposed: &mut [Lanes]) -> u64 {
    let mut busy = 0;
    for at in (0..exposed.len().min(TILE_SIDE)).rev() {
        let (north, south) = (above[at + 1].load(simd), below[at + 1].load(simd));
        let (west, here, east) = (level[at].load(simd), level[at + 1].load(simd), level[at + 2].load(simd));
        let sheltered = (north & south) & (west | east) | (north | south) & (west & east);
        exposed[at] = Lanes((here & !sheltered).to_array());
        busy = 2 * busy + any(here & !sheltered);
    }
    busy
}

impl Strip {
    /// Takes 1 within one layer, and leaves the cells that must borrow from the next.
    #[inline(always)]
    fn subtract<S: Simd>(&mut self, simd: S, layer: &mut [Layer]) {
        let (within_tile, mut busy) = (layer.len() - 1, 0);
        let layer = &mut layer[..=within_tile];
        for entry in ones(self.busy) {
            let mut borrow = self.owing[entry % 64].load(simd);
            for plane in &mut layer[self.index[entry % 64] as usize & within_tile].0 {
                let old = plane.load(simd);
                *plane = Lanes((old ^ borrow).to_array());
                borrow &= !old;
            }
            self.owing[entry] = Lanes(borrow.to_array());
            busy |= any(borrow) << entry;
        }
        self.busy = busy;
    }
}

#[inline(always)]
fn any<S: Simd>(lanes: u64x4<S>) -> u64 {
    u64::from(!lanes.simd_eq(0).all_true())
}

/// A power of two of vectors, indexed through a mask that spares the bounds check.
struct Vectors<'a, S> {
    simd: S,
    all: &'a [Lanes],
    mask: usize,
}

impl<'a, S: Simd> Vectors<'a, S> {
    #[inline(always)]
    fn new(simd: S, all: &'a [Lanes]) -> Self {
        let mask = all.len() - 1;
        Self { simd, all: &all[..=mask], mask }
    }

    #[inline(always)]
    fn at(&self, index: u32) -> u64x4<S> {
        self.all[index as usize & self.mask].load(self.simd)
    }
}
