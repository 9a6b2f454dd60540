//! One melt: find the exposed ice tile by tile, take 1 from it, and clear what ran out.
//!
//! Whether a vector has anything to do is a coin toss, which a branch would guess wrong half the
//! time. So each stage notes it as a bit, and the next stage visits only the set bits.

use fearless_simd::{dispatch, prelude::*, u64x4};

use super::Lanes;
use super::ice::{Ice, Layer, TILE_SIDE};
use super::orientation::Orientation;
use super::tile::{Line, Rim, Tile};
use crate::simd::Crew;
use crate::simd::bit_planes::ones;

pub struct Melter {
    parts: Vec<Part>,
    tiles_per_part: usize,
    /// Each tile's, for this cast and for the next.
    rims: [Vec<Rim>; 2],
}

/// One thread's working space, on cache lines of its own.
#[derive(Clone)]
#[repr(align(128))]
struct Part {
    strip: Strip,
    lines: [Line; 3],
    around: Rim,
}

/// The cells that still owe 1, in up to 64 vectors of a tile.
#[derive(Clone)]
struct Strip {
    owing: [Lanes; 64],
    index: [u32; 64],
    /// Which entries have any such cell.
    busy: u64,
}

impl Melter {
    /// `first` is how the board is turned for the first melt.
    pub fn new(ice: &Ice, first: &Orientation, crew: Crew) -> Self {
        let mut rims = vec![Rim::default(); ice.icy.len() / ice.tile_vectors()];
        for (nth, (icy, rim)) in ice.icy.chunks(ice.tile_vectors()).zip(&mut rims).enumerate() {
            Tile::new(nth, ice.tile_side, first).copy_rim(icy, rim);
        }
        let strip = Strip { owing: [Lanes::default(); 64], index: [0; 64], busy: 0 };
        let part = Part { strip, lines: [[Lanes::default(); _]; 3], around: Rim::default() };
        let tiles_per_part = crew.share(rims.len());
        Self { parts: vec![part; rims.len().div_ceil(tiles_per_part)], tiles_per_part, rims: [rims.clone(), rims] }
    }

    /// Returns whether anything melted.
    pub fn melt(&mut self, ice: &mut Ice, now: &Orientation, next: &Orientation, crew: Crew) -> bool {
        let ([rims, next_rims], side, count) = (&mut self.rims, ice.tile_side, self.tiles_per_part);
        let parts = self.parts.iter_mut().zip(ice.split(count).zip(next_rims.chunks_mut(count))).enumerate();
        let melted = crew.map(parts, |(at, (part, (tiles, next_rims)))| {
            dispatch!(crew.level, simd => {
                let (crossings, mut melted) = ([now.crossings(simd, &now.rows), now.crossings(simd, &now.columns)], false);
                for (nth, ((icy, layers), next_rim)) in (at * count..).zip(tiles.zip(next_rims)) {
                    let tile = Tile::new(nth, side, now);
                    tile.surroundings(simd, rims, &crossings, &mut part.around);
                    melted |= part.melt(simd, &tile, icy, layers);
                    Tile::new(nth, side, next).copy_rim(icy, next_rim);
                }
                melted
            })
        });
        self.rims.swap(0, 1);
        melted.contains(&true)
    }
}

impl Part {
    /// Rows are copied out before any of their cells is cleared, so all cells melt by the board as it was.
    #[inline(always)]
    fn melt<S: Simd>(&mut self, simd: S, tile: &Tile, icy: &mut [Lanes], layers: &mut [Layer]) -> bool {
        let (Self { strip, lines, around }, side, mut melted) = (self, tile.side, false);
        let [mut above, mut level, mut below] = lines.each_mut();
        tile.copy_row(usize::MAX, icy, around, level);
        tile.copy_row(0, icy, around, below);
        let strip_rows = (64 >> side.ilog2()).min(side);
        for top in (0..side).step_by(strip_rows) {
            strip.busy = 0;
            for row in top..top + strip_rows {
                (above, level, below) = (level, below, above);
                tile.copy_row(row + 1, icy, around, below);
                let entry = (row - top) * side;
                strip.busy |= find_exposed(simd, [above, level, below], &mut strip.owing[entry..][..side]) << entry;
                let (indices, of_row) = (&mut strip.index[entry..][..side], tile.rows[row]);
                indices.copy_from_slice(tile.columns);
                indices.iter_mut().for_each(|index| *index ^= of_row);
            }
            melted |= strip.busy != 0;
            let mut higher = &mut *layers;
            while strip.busy != 0
                && let Some(layer) = higher.split_off_mut(..icy.len())
            {
                strip.subtract(simd, layer);
            }
            for entry in ones(strip.busy) {
                let still_icy = &mut icy[strip.index[entry] as usize & (side * side - 1)];
                *still_icy = Lanes((still_icy.load(simd) & !strip.owing[entry].load(simd)).to_array());
            }
        }
        melted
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
