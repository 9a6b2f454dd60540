//! The amounts, bit-sliced, where they stood in the input.
//!
//! An icy cell stores its amount *minus one*, so that running out is the borrow that leaves the top
//! plane. The planes are grouped in *layers* of two cache lines: most melting stops in the first.
//! Amounts to 10^6 need 20 planes, 2.5 bytes a cell.

use fearless_simd::{dispatch, prelude::*, u32x8};

use super::Lanes;
use super::orientation::Orientation;
use crate::grid::Cell;
use crate::input::Rows;
use crate::simd::Crew;
use crate::simd::bit_planes::{count_ones, planes_for};

pub const LAYER_PLANES: usize = 4;
/// The side of a tile: a square of vectors that lie together in memory, and the unit for threads.
pub const TILE_SIDE: usize = 32;
/// Neighbouring places of a region that are sliced together.
const BATCH: usize = 8;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Layer(pub [Lanes; LAYER_PLANES]);

pub struct Ice {
    /// Which cells hold any ice. The planes of the others hold junk.
    pub icy: Vec<Lanes>,
    pub tile_side: usize,
    /// For each tile, its layers from the lowest up, each with an entry for every vector.
    layers: Vec<Layer>,
    depth: usize,
}

impl Ice {
    pub fn slice(amounts: &Rows, upright: &Orientation, crew: Crew) -> Self {
        let depth = planes_for(amounts.most.saturating_sub(1)).div_ceil(LAYER_PLANES).max(1);
        let (vectors, tile_side) = (upright.region_side().pow(2), upright.region_side().min(TILE_SIDE));
        let mut ice = Self {
            icy: vec![Lanes::default(); vectors],
            tile_side,
            layers: vec![Layer::default(); vectors * depth],
            depth,
        };

        // Where each lane's region starts in the input.
        let (regions, region_side) = (1 << upright.lane_pairs, upright.region_side());
        let mut starts = vec![Cell::new(0, 0); regions * regions];
        for region in crate::grid::cells(regions) {
            starts[upright.lane(region.row, region.column)] =
                Cell::new(region.row * region_side, region.column * region_side);
        }
        let tile = tile_side * tile_side;
        let tiles = ice.icy.chunks_mut(tile).zip(ice.layers.chunks_mut(tile * depth)).enumerate();
        crew.each(
            tiles,
            |(at, out)| dispatch!(crew.level, simd => slice_tile(simd, amounts, &starts, upright, at * tile, out)),
        );
        ice
    }

    pub fn tile_vectors(&self) -> usize {
        self.tile_side * self.tile_side
    }

    /// For each thread, so many tiles: the icy masks of each, and its layers.
    pub fn split(&mut self, tiles: usize) -> impl Iterator<Item = impl Iterator<Item = (&mut [Lanes], &mut [Layer])>> {
        let (vectors, layers) = (self.tile_vectors(), self.tile_vectors() * self.depth);
        let parts = self.icy.chunks_mut(tiles * vectors).zip(self.layers.chunks_mut(tiles * layers));
        parts.map(move |(icy, amounts)| icy.chunks_mut(vectors).zip(amounts.chunks_mut(layers)))
    }

    pub fn total(&self, crew: Crew) -> u64 {
        let mut total = 0;
        dispatch!(crew.level, simd => {
            for (index, icy) in self.icy.iter().enumerate() {
                total += count_ones(&icy.0);
                for (weight, plane) in self.planes(index).enumerate() {
                    total += count_ones((plane.load(simd) & icy.load(simd)).as_slice()) << weight;
                }
            }
        });
        total
    }

    /// The planes of one vector, lowest first.
    #[inline(always)]
    pub fn planes(&self, index: usize) -> impl Iterator<Item = &Lanes> {
        let tile = self.tile_vectors();
        let within = index & (tile - 1);
        self.layers[(index - within) * self.depth + within..]
            .iter()
            .step_by(tile)
            .take(self.depth)
            .flat_map(|layer| &layer.0)
    }
}

/// Slices the tile whose first vector has the index `first`.
#[inline(always)]
fn slice_tile<S: Simd>(
    simd: S,
    amounts: &Rows,
    starts: &[Cell],
    upright: &Orientation,
    first: usize,
    (icy, layers): (&mut [Lanes], &mut [Layer]),
) {
    let (side, planes) = (icy.len().isqrt(), layers.len() / icy.len() * LAYER_PLANES);
    let (top, left) = (upright.rows.coordinate(first), upright.columns.coordinate(first));
    let batch = side.min(BATCH);
    for row in top..top + side {
        for (group, starts) in starts.chunks(32).enumerate() {
            for column in (left..left + side).step_by(batch) {
                let mut square = [u32x8::splat(simd, 0); 32];
                for (less_one, start) in square.iter_mut().zip(starts) {
                    let cells = amounts.run(Cell::new(start.row + row, start.column + column));
                    // Only an empty cell wraps round and sets bit 31, which is then inverted.
                    *less_one = (u32x8::load_array(simd, cells) - 1) ^ (1 << 31);
                }
                transpose(&mut square);
                for at in 0..batch {
                    let index = (upright.rows.index[row] ^ upright.columns.index[column + at]) as usize - first;
                    let (word, shift) = (group / 2, group % 2 * 32);
                    icy[index].0[word] |= u64::from(square[31][at]) << shift;
                    for (weight, bits) in square[..planes].iter().enumerate() {
                        layers[weight / LAYER_PLANES * icy.len() + index].0[weight % LAYER_PLANES].0[word] |=
                            u64::from(bits[at]) << shift;
                    }
                }
            }
        }
    }
}

/// Transposes eight 32 × 32 squares of bits at once: bit b of row r becomes bit r of row b.
#[inline(always)]
fn transpose<S: Simd>(rows: &mut [u32x8<S>; 32]) {
    for (distance, keep) in
        [(16, 0x0000_ffff), (8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555_u32)]
    {
        for pair in 0..16 {
            let upper = pair + (pair & !(distance - 1));
            let swapped = (rows[upper] >> distance as u32 ^ rows[upper + distance]) & keep;
            rows[upper] ^= swapped << distance as u32;
            rows[upper + distance] ^= swapped;
        }
    }
}
