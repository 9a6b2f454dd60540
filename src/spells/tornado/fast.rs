//! The fast engine: only the rings next to the tornado are kept.
//!
//! The board is only read. What the tornado adds to it lives in a few square *rings*, each stored as
//! four straight lines, so a vertical leg is as kind to the cache as a horizontal one. Sand thrown
//! inwards is never picked up again, and along a leg it is not stored at all. Two rings beyond the
//! edge catch the answer.
//!
//! All the sand together is below 2^48, so no sum or product overflows.

use std::ops::Range;

use super::rules::{SHARES, offset};
use crate::grid::{Cell, Direction, Grid, spiral_legs};

/// A scatter reaches two rings in and two out, and a leg ends one ring further out than it began.
const RINGS: usize = 8;
/// One cache line of a row.
const STRIP_WIDTH: usize = 16;

/// Rows down and columns right from the centre.
type Point = (isize, isize);

struct Rings {
    /// The distance from the middle of a line to its ends.
    reach: isize,
    /// For each ring, by its radius modulo [`RINGS`], a line for each heading.
    lines: [[Vec<u64>; 4]; RINGS],
}

pub fn lost_sand(board: &Grid<u32>) -> u64 {
    let half = (board.side() / 2) as isize;
    let cell = |(down, right): Point| Cell::new((down + half) as usize, (right + half) as usize);
    let (mut rings, mut strips) = (Rings::new(half + 2), <[Strip; 2]>::default());
    let (mut at, mut own_sand): (Point, _) = ((0, 0), Vec::new());
    for (heading, length) in spiral_legs(board.side()) {
        let (radius, start) = (dot(at, heading.turned(2)), dot(at, heading));
        if heading == Direction::Left {
            rings.clear(radius + 4);
        }
        let point = |along| offset(heading, along, radius);
        let (mut along, end) = (start + 1, start + length as isize);
        while along <= end {
            // Away from the corners, every share that matters lands on this side of its ring.
            if along == 2 - radius && along < radius - 2 {
                let [a, b] = [along, radius - 3].map(|along| cell(point(along)));
                let (first, last) = (a.min(b), a.max(b));
                own_sand.clear();
                if heading.down() == 0 {
                    own_sand.extend_from_slice(&board.row(a.row)[first.column..=last.column]);
                } else {
                    let strip = &mut strips[usize::from(heading == Direction::Up)];
                    own_sand.extend(strip.column(board, a.column, first.row..last.row + 1));
                }
                if a > b {
                    own_sand.reverse();
                }
                rings.sweep(heading, radius, along..radius - 2, &own_sand);
                along = radius - 2;
            }
            rings.scatter(point(along), heading, board[cell(point(along))]);
            along += 1;
        }
        at = point(end);
    }
    [half + 1, half + 2].iter().flat_map(|&radius| rings.lines[radius as usize % RINGS].iter().flatten()).sum()
}

/// `sand * PERCENT / 100` in one multiplication. The rounded-up factor errs by under 2^-16.
fn percent<const PERCENT: u128>(sand: u64) -> u64 {
    ((u128::from(sand) * const { (PERCENT << 64).div_ceil(100) }) >> 64) as u64
}

/// A copy of a few neighbouring columns. In the board itself, each step down is another page of memory.
#[derive(Default)]
struct Strip {
    first_column: Option<usize>,
    top: usize,
    rows: Vec<[u32; STRIP_WIDTH]>,
}

impl Strip {
    /// The column's values in these rows, which keep clear of the board's last two.
    fn column(&mut self, board: &Grid<u32>, column: usize, rows: Range<usize>) -> impl Iterator<Item = u32> {
        let (first, at) = (column - column % STRIP_WIDTH, column % STRIP_WIDTH);
        if self.first_column.replace(first) != Some(first) {
            // Each later column belongs to the next ring, which is a row longer at both ends.
            self.top = rows.start.saturating_sub(STRIP_WIDTH);
            let starts = (self.top..board.side().min(rows.end + STRIP_WIDTH)).map(|row| row * board.side() + first);
            self.rows.clear();
            self.rows.extend(starts.map_while(|start| board.values()[start..].first_chunk().copied()));
        }
        self.rows[rows.start - self.top..rows.end - self.top].iter().map(move |row| row[at])
    }
}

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
        let outer = next[start - 1..].iter_mut().zip(&mut beyond[start..]);
        for ((added, &own), (next, beyond)) in here[start..end].iter().zip(own_sand).zip(outer) {
            let sand = added + u64::from(own) + one_ahead;
            let [ten, seven, two] = [percent::<10>(sand), percent::<7>(sand), percent::<2>(sand)];
            let [five, one] = [ten / 2, two / 2];
            (one_ahead, two_ahead) = (two_ahead + sand - five - 2 * (ten + two + one) - 2 * seven, five);
            *next += next_behind + one;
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
    use crate::spell::testing::random_values;
    use crate::spell::{Answer, Case};
    use crate::spells::tornado::input::Input;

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
            for (least, most) in [(0, 12), (0, 1000), (0, 1_000_000), (1_000_000, 1_000_000)] {
                let input = Input { sand: Grid::from_fn(side, |_| next(least, most)) };
                assert_eq!(Answer::of(lost_sand(&input.sand)), input.answer(), "side {side}");
            }
        }
    }
}
