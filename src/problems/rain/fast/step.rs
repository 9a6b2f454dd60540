//! One move on every cell, in two passes: the second reads the first's rows above and below.

use fearless_simd::{dispatch, prelude::*, u64x8};

use super::bitmap::{self, BLOCK, Bitmap};
use super::water::{self, Plane};
use super::{Shift, Sky};
use crate::grid::Cell;
use crate::simd::Crew;
use crate::simd::bit_planes::full_add;

/// Rebuilds `holding` from the amounts. [`step`] then keeps it current.
pub fn find_holding(sky: &mut Sky) {
    let mut holding = sky.holding.bands(sky.water.side).next().expect("a board has rows");
    for (first, stack) in sky.water.stacks() {
        let any = stack.iter().fold(Plane::default(), |any, plane| std::array::from_fn(|word| any[word] | plane[word]));
        *holding.block(first.row, first.column / BLOCK) = any;
    }
}

pub fn step(sky: &mut Sky, shift: Shift, crew: Crew) {
    let Sky { water, clouds, holding, scratch: [wet, holding_after_rain], .. } = sky;
    let rows = crew.share(water.side);
    water.raise_ceiling(1);

    let bands = water.bands(rows).zip(wet.bands(rows).zip(holding_after_rain.bands(rows)));
    crew.each(bands, |(band, out)| dispatch!(crew.level, simd => drift(simd, &band, shift, (clouds, holding), out)));

    let bands = water.bands(rows).zip(clouds.bands(rows).zip(holding.bands(rows)));
    crew.each(bands, |(band, out)| dispatch!(crew.level, simd => pour(simd, band, (wet, holding_after_rain), out)));
}

/// Finds where it rains, and which cells hold water once it has.
#[inline(always)]
fn drift<S: Simd>(
    simd: S,
    band: &water::Band,
    shift: Shift,
    (clouds, holding): (&Bitmap, &Bitmap),
    (mut wet, mut holding_after_rain): (bitmap::Band, bitmap::Band),
) {
    for row in 0..band.rows {
        for (block, on_board) in band.on_board.iter().enumerate() {
            let first = Cell::new(band.top + row, block * BLOCK);
            let rain = clouds.drifted(simd, shift, first) & u64x8::load_array_ref(simd, on_board);
            rain.store_array(wet.block(row, block));
            (rain | holding.block(simd, first)).store_array(holding_after_rain.block(row, block));
        }
    }
}

/// Rain, copy and evaporation as one addition of -2, 0 or 1 to 5 to each cell.
#[inline(always)]
fn pour<S: Simd>(
    simd: S,
    mut band: water::Band,
    (wet, holding_after_rain): (&Bitmap, &Bitmap),
    (mut clouds, mut holding): (bitmap::Band, bitmap::Band),
) {
    for row in 0..band.rows {
        for block in 0..band.on_board.len() {
            let first = Cell::new(band.top + row, block * BLOCK);
            let wet = wet.block(simd, first);
            let [up_left, up_right, down_left, down_right] = holding_after_rain.diagonals(simd, first);

            // gain = 1 + the four diagonals
            let (three_odd, three_two) = full_add(up_left, up_right, down_left);
            let rest_two = three_odd | down_right;
            let gain = [!(three_odd ^ down_right), three_two ^ rest_two, three_two & rest_two];

            let stack = band.stack(row, block);
            let mut two_or_more = u64x8::splat(simd, 0);
            for plane in &stack[1..] {
                two_or_more |= u64x8::load_array_ref(simd, plane);
            }
            let evaporating = two_or_more & !wet;
            evaporating.store_array(clouds.block(row, block));

            // In two's complement -2 is …110: the higher planes all add `evaporating`.
            let change = [gain[0] & wet, gain[1] & wet | evaporating, gain[2] & wet | evaporating];
            let (low, high) = stack.split_at_mut(change.len());
            let (mut carry, mut any) = (u64x8::splat(simd, 0), u64x8::splat(simd, 0));
            for (plane, change) in low.iter_mut().zip(change) {
                let sum;
                (sum, carry) = full_add(u64x8::load_array_ref(simd, plane), change, carry);
                sum.store_array(plane);
                any |= sum;
            }
            // Up there a bit flips while a carry or a borrow is still running.
            let mut flips = carry ^ evaporating;
            for plane in high {
                let old = u64x8::load_array_ref(simd, plane);
                (old ^ flips).store_array(plane);
                any |= old ^ flips;
                flips &= old ^ evaporating;
            }
            any.store_array(holding.block(row, block));
        }
    }
}
