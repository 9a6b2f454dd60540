//! Many moves at once.
//!
//! While no cell runs low, every cell either is rained on or makes a cloud. The new clouds are then
//! the exact negative of the rain, so the sky is one fixed picture that slides and inverts at each
//! move. All diagonals hold water too, so a cell's amount follows from one number: how many times it
//! was rained on. [`settle`] counts that for all cells, with about eight operations a move for 512.
//!
//! A cell that holds twice the number of moves cannot run low. The *shallow* others are followed
//! one by one in [`follow`], which also notes what they do to the deep cells: a cloud that fails to
//! form, a diagonal that is dry.

use fearless_simd::{dispatch, prelude::*, u64x8};

use super::bitmap::{self, BLOCK, Bitmap, Slide, column_masks};
use super::plan::{GROUP, Plan, cost, plan};
use super::water::{self, Plane, Water};
use super::{Shift, Sky};
use crate::grid::{Cell, Direction};
use crate::problems::rain::input::Move;
use crate::simd::Crew;
use crate::simd::bit_planes::full_add;

/// Planes that count to 128, the longest glide.
const COUNT_PLANES: usize = 8;

/// Makes as many of the moves as pays, and returns how many: 0 leaves the sky as it was.
pub fn glide(sky: &mut Sky, moves: &[Move], crew: Crew) -> usize {
    let Sky { water, clouds, doubled, scratch: [new_clouds, _], .. } = sky;
    let side = water.side;
    let Some(Plan { length, shallow }) = plan(water, moves.len(), crew) else { return 0 };
    let drifting = moves[..length].iter().scan(Shift::NONE, |shift, &command| {
        *shift = shift.then(command, side);
        Some(*shift)
    });
    let shifts: Vec<Shift> = drifting.collect();

    let rows = crew.share(side);
    let bands = water.bands(rows).zip(doubled.bands(rows));
    crew.each(bands, |(band, out)| dispatch!(crew.level, simd => double(simd, &band, clouds, side, out)));
    let Some(outcome) = follow(water, clouds, &shallow, &shifts) else { return 0 };

    water.raise_ceiling(length);
    let inner = column_masks(side, 1..side - 1);
    crew.each(water.bands(rows).zip(new_clouds.bands(rows)), |(band, out)| {
        dispatch!(crew.level, simd => settle(simd, band, (doubled, clouds), &shifts, (side, &inner), out));
    });
    std::mem::swap(clouds, new_clouds);

    for (cell, change) in outcome.corrections {
        water.set(cell, water.get(cell).wrapping_add_signed(change));
    }
    for (&cell, amount) in shallow.iter().zip(outcome.amounts) {
        water.set(cell, amount);
    }
    length
}

struct Outcome {
    /// What each shallow cell holds at the end.
    amounts: Vec<u32>,
    /// What [`settle`] will get wrong about other cells.
    corrections: Vec<(Cell, i32)>,
}

/// Plays the moves on the shallow cells, and edits `picture` wherever a cloud fails to form.
/// Gives up, and undoes the edits, once the corrections cost more than steps would.
fn follow(water: &Water, picture: &mut Bitmap, shallow: &[Cell], shifts: &[Shift]) -> Option<Outcome> {
    let side = water.side;
    let most_corrections = shifts.len() * side * water.on_board.len() * cost::STEP_BLOCK / cost::CORRECTION;
    let diagonals =
        |cell: Cell| Direction::DIAGONALS.into_iter().filter_map(move |towards| cell.neighbour(towards, side));
    let full_gain = |cell: Cell| 1 + diagonals(cell).count() as u32;
    let is_wet =
        |picture: &Bitmap, step: usize, cell: Cell| picture.get(shifts[step].source(cell, side)) != (step % 2 == 1);

    let gains: Vec<u32> = shallow.iter().map(|&cell| full_gain(cell)).collect();
    let mut amounts: Vec<u32> = shallow.iter().map(|&cell| water.get(cell)).collect();
    let (mut corrections, mut cloudless, mut edits) = (Vec::new(), Vec::new(), Vec::new());
    for step in 0..shifts.len() {
        for ((&cell, amount), &gain) in shallow.iter().zip(&mut amounts).zip(&gains) {
            let wet = is_wet(picture, step, cell);
            let changed = std::hint::select_unpredictable(wet, *amount + gain, amount.wrapping_sub(2));
            if changed.cast_signed() < 0 {
                cloudless.push((cell, *amount));
            } else {
                *amount = changed;
            }
        }
        for (dry, _) in cloudless.iter().filter(|&&(_, amount)| amount == 0) {
            for cell in diagonals(*dry).filter(|&cell| is_wet(picture, step, cell)) {
                match shallow.binary_search(&cell) {
                    Ok(at) => amounts[at] -= 1,
                    Err(_) => corrections.push((cell, -1)),
                }
            }
        }
        for (cell, _) in cloudless.drain(..) {
            // From here on, this point of the picture rains where it would not have, and the reverse.
            let point = shifts[step].source(cell, side);
            picture.toggle(point);
            edits.push(point);
            for (later, shift) in shifts.iter().enumerate().skip(step + 1) {
                let cell = shift.destination(point, side);
                let swing = full_gain(cell) as i32 + 2;
                corrections.push((cell, if is_wet(picture, later, cell) { swing } else { -swing }));
            }
        }
        if corrections.len() > most_corrections {
            edits.into_iter().for_each(|point| picture.toggle(point));
            return None;
        }
    }
    Some(Outcome { amounts, corrections })
}

/// Writes each row twice, end to end, so that any drift of it is a single window.
#[inline(always)]
fn double<S: Simd>(simd: S, band: &water::Band, clouds: &Bitmap, side: usize, mut doubled: bitmap::Band) {
    for row in 0..band.rows {
        for block in 0..2 * band.on_board.len() {
            let first = Cell::new(band.top + row, block * BLOCK);
            (clouds.block(simd, first) | clouds.window(simd, clouds.bit(first) - side))
                .store_array(doubled.block(row, block));
        }
    }
}

/// Gives every cell what the unedited picture brings it, and forms the clouds from the edited one.
#[inline(always)]
fn settle<S: Simd>(
    simd: S,
    mut band: water::Band,
    (doubled, edited): (&Bitmap, &Bitmap),
    shifts: &[Shift],
    (side, inner_columns): (usize, &[Plane]),
    mut clouds: bitmap::Band,
) {
    let zero = u64x8::splat(simd, 0);
    let slides: Vec<Slide> = shifts.iter().map(|&shift| doubled.slide(shift)).collect();
    let loss = (2 * shifts.len() as u32).wrapping_neg();
    for row in 0..band.rows {
        let is_inner_row = (1..side - 1).contains(&(band.top + row));
        for (block, on_board) in band.on_board.iter().enumerate() {
            let first = Cell::new(band.top + row, block * BLOCK);
            let on_board = u64x8::load_array_ref(simd, on_board);
            let inner = if is_inner_row { u64x8::load_array_ref(simd, &inner_columns[block]) } else { zero };
            let rains = count_rains(simd, doubled, &slides, first);

            // Every move takes 2, and a rainy one gives 5 back on an edge and 7 inside:
            // amount + rains + 2 × rains (inside) + 4 × rains - 2 × moves.
            let (mut carries, mut twice, mut four_times) = ([zero; 4], zero, zero);
            for (weight, plane) in band.stack(row, block).iter_mut().enumerate() {
                let once = rains.get(weight).copied().unwrap_or(zero);
                let taken = u64x8::splat(simd, u64::from(loss >> weight & 1).wrapping_neg());
                let mut sum = u64x8::load_array_ref(simd, plane);
                for (term, carry) in [once, twice & inner, four_times, taken].into_iter().zip(&mut carries) {
                    (sum, *carry) = full_add(sum, term, *carry);
                }
                (sum & on_board).store_array(plane);
                (twice, four_times) = (once, twice);
            }

            // An even number of inversions leaves the picture the right way round.
            (edited.drifted(simd, shifts[shifts.len() - 1], first) & on_board).store_array(clouds.block(row, block));
        }
    }
}

/// How many of the moves rain on each cell of a block.
#[inline(always)]
fn count_rains<S: Simd>(simd: S, doubled: &Bitmap, slides: &[Slide], first: Cell) -> [u64x8<S>; COUNT_PLANES] {
    let mut count = [u64x8::splat(simd, 0); COUNT_PLANES];
    for group in slides.as_chunks::<GROUP>().0 {
        // A tree of adders turns eight ones into one carry of weight eight.
        let [early, late] = group.as_chunks().0 else { unreachable!("a group is two fours") };
        let early = add_four(simd, doubled, early, first, &mut count);
        let late = add_four(simd, doubled, late, first, &mut count);
        let mut carry;
        (count[2], carry) = full_add(early, late, count[2]);
        for plane in &mut count[3..] {
            (*plane, carry) = (*plane ^ carry, *plane & carry);
        }
    }
    count
}

/// Adds four moves to the two lowest planes of the count, and returns the carry.
#[inline(always)]
fn add_four<S: Simd>(
    simd: S,
    doubled: &Bitmap,
    [a, b, c, d]: &[Slide; 4],
    first: Cell,
    count: &mut [u64x8<S>],
) -> u64x8<S> {
    let (ones, early) = full_add(doubled.slid(simd, a, first), !doubled.slid(simd, b, first), count[0]);
    let (ones, late) = full_add(doubled.slid(simd, c, first), !doubled.slid(simd, d, first), ones);
    let (twos, carry) = full_add(early, late, count[1]);
    (count[0], count[1]) = (ones, twos);
    carry
}
