//! The fast engine: only the rings next to the tornado are kept.
//!
//! The board is only read. What the tornado adds to it lives in a few square *rings*, each stored as
//! four straight lines, so a vertical leg is as kind to the cache as a horizontal one. Sand thrown
//! inwards is never picked up again, and along a leg it is not stored at all. Two rings beyond the
//! edge catch the answer. Meanwhile another thread fetches the sand of the coming [`legs`].
//!
//! All the sand together is below 2^48, so no sum or product overflows.

mod legs;

use std::ops::Range;

use self::legs::Walker;
use super::rules::{SHARES, offset};
use crate::grid::{Direction, spiral_legs};
use crate::input::Rows;
use crate::simd::{Machine, progress};

/// A scatter reaches two rings in and two out, and a leg ends one ring further out than it began.
const RINGS: usize = 8;
/// The legs that are fetched at a time.
const BATCH: usize = 64;
const CELLS_PER_THREAD: usize = 1 << 16;

/// Rows down and columns right from the centre.
type Point = (isize, isize);

struct Rings {
    /// The distance from the middle of a line to its ends.
    reach: isize,
    /// For each ring, by its radius modulo [`RINGS`], a line for each heading.
    lines: [[Vec<u64>; 4]; RINGS],
}

pub fn lost_sand(board: &Rows, machine: &Machine) -> u64 {
    let (half, cells) = ((board.side() / 2) as isize, board.side().pow(2));
    let legs: Vec<_> = spiral_legs(board.side()).collect();
    let (mut rings, mut walker, mut at, mut steps) = (Rings::new(half + 2), Walker::new(board), (0, 0), 0);
    machine.with_crew(cells, CELLS_PER_THREAD, |crew| {
        let (mut current, mut own_sand, mut coming_sand) = (&legs[..0], Vec::new(), Vec::new());
        for coming in legs.chunks(BATCH).chain([&legs[..0]]) {
            let follow = || {
                let mut own_sand = own_sand.as_slice();
                for &(heading, length) in current {
                    at = rings.follow(at, heading, own_sand.split_off(..length).expect("the legs were walked"));
                }
            };
            crew.both(follow, || walker.walk(coming, &mut coming_sand));
            steps += own_sand.len();
            progress::reach(steps, cells - 1);
            (current, own_sand, coming_sand) = (coming, coming_sand, own_sand);
        }
    });
    [half + 1, half + 2].iter().flat_map(|&radius| rings.lines[radius as usize % RINGS].iter().flatten()).sum()
}

/// `sand * PERCENT / 100` in one multiplication. The rounded-up factor errs by under 2^-16.
const fn percent<const PERCENT: u128>(sand: u64) -> u64 {
    ((sand as u128 * const { (PERCENT << 64).div_ceil(100) }) >> 64) as u64
}

/// 10%, 7%, 2% and α. Half of the first is 5%, and half of the third 1%.
const fn shares(sand: u64) -> [u64; 4] {
    let [ten, seven, two] = [percent::<10>(sand), percent::<7>(sand), percent::<2>(sand)];
    [ten, seven, two, sand - ten / 2 - 2 * (ten + seven + two + two / 2)]
}

/// Each step waits for the α of the one before, and a look-up is the quicker. This covers all the sand that the
/// contest's amounts can pile up along a leg.
static SMALL_SHARES: [[u16; 4]; 1 << 13] = {
    let (mut table, mut sand) = ([[0; 4]; _], 0);
    while sand < table.len() {
        let [ten, seven, two, alpha] = shares(sand as u64);
        table[sand] = [ten as u16, seven as u16, two as u16, alpha as u16];
        sand += 1;
    }
    table
};

fn dot((down, right): Point, direction: Direction) -> isize {
    down * direction.down() + right * direction.right()
}

impl Rings {
    fn new(reach: isize) -> Self {
        Self { reach, lines: std::array::from_fn(|_| std::array::from_fn(|_| vec![0; 2 * reach as usize + 1])) }
    }

    fn clear(&mut self, radius: isize) {
        let used = (self.reach - radius).max(0) as usize..=(self.reach + radius.min(self.reach)) as usize;
        self.lines[radius as usize % RINGS].iter_mut().for_each(|line| line[used.clone()].fill(0));
    }

    fn at(&mut self, point: Point) -> &mut u64 {
        let outwards = |heading: &Direction| dot(point, heading.turned(2));
        let heading = Direction::SIDES.into_iter().max_by_key(outwards).expect("there are four sides");
        &mut self.lines[outwards(&heading) as usize % RINGS][heading as usize / 2]
            [(dot(point, heading) + self.reach) as usize]
    }

    /// One leg, a step for each of `own_sand`. Returns where it ends.
    fn follow(&mut self, from: Point, heading: Direction, mut own_sand: &[u32]) -> Point {
        let (radius, mut along) = (dot(from, heading.turned(2)), dot(from, heading) + 1);
        if heading == Direction::Left {
            self.clear(radius + 4);
        }
        while let Some(&own) = own_sand.first() {
            // Away from the corners, every share that matters lands on this side of its ring.
            let straight = if along == 2 - radius { (radius - 2 - along).max(0) } else { 0 };
            if straight > 0 {
                self.sweep(heading, radius, along..along + straight, own_sand);
            } else {
                self.scatter(offset(heading, along, radius), heading, own);
            }
            (along, own_sand) = (along + straight.max(1), &own_sand[straight.max(1) as usize..]);
        }
        offset(heading, along - 1, radius)
    }

    /// One step, anywhere.
    fn scatter(&mut self, from: Point, heading: Direction, own_sand: u32) {
        let target = |ahead, aside| {
            let (down, right) = offset(heading, ahead, aside);
            (from.0 + down, from.1 + right)
        };
        let sand = *self.at(from) + u64::from(own_sand);
        let mut rest = sand;
        for (ahead, aside, percent) in SHARES {
            let share = sand * percent as u64 / 100;
            *self.at(target(ahead, aside)) += share;
            rest -= share;
        }
        *self.at(target(1, 0)) += rest;
    }

    /// Many steps along one side of a ring, with what is thrown forwards held in registers.
    fn sweep(&mut self, heading: Direction, radius: isize, along: Range<isize>, own_sand: &[u32]) {
        let rings = self
            .lines
            .get_disjoint_mut([0, 1, 2].map(|out| (radius as usize + out) % RINGS))
            .expect("the rings differ");
        let [here, next, beyond] = rings.map(|ring| ring[heading as usize / 2].as_mut_slice());
        let (start, end) = ((along.start + self.reach) as usize, (along.end + self.reach) as usize);

        let (mut one_ahead, mut two_ahead, mut next_behind, mut next_level) = (0, 0, 0, 0);
        here[start..end].iter_mut().zip(own_sand).for_each(|(added, &own)| *added += u64::from(own));
        let outer = next[start - 1..].iter_mut().zip(&mut beyond[start..]);
        for (lying, (next, beyond)) in here[start..end].iter().zip(outer) {
            let sand = lying + one_ahead;
            let known = usize::try_from(sand).ok().and_then(|sand| SMALL_SHARES.get(sand));
            let [ten, seven, two, alpha] = known.map_or_else(|| shares(sand), |known| known.map(u64::from));
            (one_ahead, two_ahead) = (two_ahead + alpha, ten / 2);
            *next += next_behind + two / 2;
            (next_behind, next_level) = (next_level + seven, ten);
            *beyond += two;
        }
        here[end] += one_ahead;
        here[end + 1] += two_ahead;
        next[end - 1] += next_behind;
        next[end] += next_level;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::problem::testing::random_values;
    use crate::problem::{Answer, Case};
    use crate::problems::tornado::input::Input;

    #[test]
    fn shares_are_exact_up_to_all_the_sand() {
        for sand in (0..1000).chain((1 << 48) - 1000..1 << 48) {
            assert_eq!(
                [percent::<10>(sand), percent::<7>(sand), percent::<2>(sand)],
                [10, 7, 2].map(|share| sand * share / 100)
            );
        }
    }

    #[test]
    fn agrees_with_the_rules() {
        let mut next = random_values(1);
        for side in (3..60).step_by(2).chain([301]) {
            for (least, most) in [(0, 12), (0, 1000), (0, 3500), (0, 1_000_000), (1_000_000, 1_000_000)] {
                let input = Input { sand: Grid::from_fn(side, |_| next(least, most)) };
                for machine in &Machine::every_kind()[..2] {
                    assert_eq!(Answer::of(lost_sand(&Rows::of(&input.sand), machine)), input.answer(), "side {side}");
                }
            }
        }
    }
}
