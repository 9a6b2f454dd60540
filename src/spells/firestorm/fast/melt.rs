//! One melt: find the exposed ice tile by tile, take 1 from it, and clear what ran out.
//!
//! Whether a vector has anything to do is a coin toss, which a branch would guess wrong half the
//! time. So each stage writes every result to a list, and moves on only past those that count.

use fearless_simd::{dispatch, prelude::*, u64x4};

use super::Lanes;
use super::ice::{Ice, Layer};
use super::orientation::{Crossing, Orientation};
use crate::machine::Crew;

/// Clearing fewer vectors than this is not worth sharing.
const CLEARINGS_PER_CREW: usize = 1 << 13;

/// Some cells of one vector.
#[derive(Clone, Copy, Default)]
struct Cells {
    lanes: Lanes,
    index: usize,
}

/// The lists of each thread, kept from cast to cast.
pub struct Melter {
    parts: Vec<Part>,
    tiles_per_part: usize,
}

struct Part {
    first: usize,
    /// Working space for one tile.
    melting: Vec<Cells>,
    /// They stay in `icy` until all threads have read it.
    emptied: Vec<Cells>,
}

impl Melter {
    pub fn new(ice: &Ice, crew: Crew) -> Self {
        let tile = ice.tile_vectors();
        let tiles_per_part = crew.share(ice.icy.len() / tile);
        let part = |first| Part { first, melting: vec![Cells::default(); tile], emptied: Vec::new() };
        Self { parts: (0..ice.icy.len()).step_by(tiles_per_part * tile).map(part).collect(), tiles_per_part }
    }

    /// Returns whether anything melted.
    pub fn melt(&mut self, ice: &mut Ice, orientation: &Orientation, crew: Crew) -> bool {
        let (tile_side, part_vectors) = (ice.tile_side, self.tiles_per_part * ice.tile_vectors());
        let (icy, layers) = ice.split(self.tiles_per_part);
        let melted = crew.map(self.parts.iter_mut().zip(layers), |(part, tiles)| {
            dispatch!(crew.level, simd => part.melt(simd, icy, tiles, tile_side, orientation))
        });

        let clearings: usize = self.parts.iter().map(|part| part.emptied.len()).sum();
        let crew = if clearings < CLEARINGS_PER_CREW { crew.alone() } else { crew };
        crew.each(self.parts.iter_mut().zip(ice.icy.chunks_mut(part_vectors)), |(part, icy)| {
            for Cells { lanes, index } in part.emptied.drain(..) {
                icy[index].iter_mut().zip(lanes).for_each(|(icy, emptied)| *icy &= !emptied);
            }
        });
        melted.contains(&true)
    }
}

impl Part {
    #[inline(always)]
    fn melt<'a, S: Simd>(
        &mut self,
        simd: S,
        icy: &[Lanes],
        tiles: impl Iterator<Item = &'a mut [Layer]>,
        tile_side: usize,
        orientation: &Orientation,
    ) -> bool {
        let crossings = [orientation.crossings(simd, &orientation.rows), orientation.crossings(simd, &orientation.columns)];
        let (tile, mut melted) = (self.melting.len(), false);
        for (at, layers) in tiles.enumerate() {
            let first = self.first + at * tile;
            let mut count = find_exposed(simd, icy, orientation, &crossings, (first, tile_side), &mut self.melting);
            melted |= count > 0;
            for layer in layers.chunks_mut(tile) {
                count = subtract(simd, layer, &mut self.melting[..count]);
            }
            self.emptied.extend(self.melting[..count].iter().map(|cells| Cells { index: at * tile + cells.index, ..*cells }));
        }
        melted
    }
}

/// Lists the icy cells of a tile that have fewer than three icy neighbours. Returns the list's length.
#[inline(always)]
fn find_exposed<S: Simd>(
    simd: S,
    icy: &[Lanes],
    orientation: &Orientation,
    [[from_above, from_below], [from_left, from_right]]: &[[Crossing<S>; 2]; 2],
    (first, side): (usize, usize),
    list: &mut [Cells],
) -> usize {
    let (rows, columns) = (&orientation.rows.index, &orientation.columns.index);
    let (top, left) = (orientation.rows.coordinate(first) & !(side - 1), orientation.columns.coordinate(first) & !(side - 1));
    let last = rows.len() - 1;
    // Every length is a power of two, so masks wrap round a region and spare the bounds checks.
    let (icy_mask, list_mask) = (icy.len() - 1, list.len() - 1);
    let (icy, list) = (&icy[..=icy_mask], &mut list[..=list_mask]);
    macro_rules! at {
        ($index:expr) => {
            u64x4::load_array_ref(simd, &icy[$index as usize & icy_mask])
        };
    }

    let mut count = 0;
    for row in top..top + side {
        let (above, level, below) = (rows[row.wrapping_sub(1) & last], rows[row], rows[(row + 1) & last]);
        let (mut west, mut here) = (at!(level ^ columns[left.wrapping_sub(1) & last]), at!(level ^ columns[left]));
        if left == 0 {
            west = from_left.bring(west);
        }
        let mut beyond = at!(level ^ columns[(left + side) & last]);
        if left + side > last {
            beyond = from_right.bring(beyond);
        }
        let columns = &columns[left..left + side];
        for (at, &column) in columns.iter().enumerate() {
            let east = if let Some(&next) = columns.get(at + 1) { at!(level ^ next) } else { beyond };
            let (mut north, mut south) = (at!(above ^ column), at!(below ^ column));
            if row == 0 {
                north = from_above.bring(north);
            }
            if row == last {
                south = from_below.bring(south);
            }
            let sheltered = (north & south) & (west | east) | (north | south) & (west & east);
            let exposed = here & !sheltered;
            list[count & list_mask] = Cells { lanes: exposed.to_array(), index: (level ^ column) as usize & list_mask };
            count += usize::from(!exposed.simd_eq(0).all_true());
            (west, here) = (here, east);
        }
    }
    count
}

/// Takes 1 from the listed cells within one layer, and keeps those that must borrow from the next.
#[inline(always)]
fn subtract<S: Simd>(simd: S, layer: &mut [Layer], list: &mut [Cells]) -> usize {
    let mut kept = 0;
    for at in 0..list.len() {
        let Cells { lanes, index } = list[at];
        let mut borrow = u64x4::load_array(simd, lanes);
        for plane in &mut layer[index] {
            let old = u64x4::load_array_ref(simd, plane);
            (old ^ borrow).store_array(plane);
            borrow &= !old;
        }
        list[kept] = Cells { lanes: borrow.to_array(), index };
        kept += usize::from(!borrow.simd_eq(0).all_true());
    }
    kept
}
