//! The fast engine: only the rings next to the tornado are kept.
//!
//! The board is only read. What the tornado adds to it lives in a few square *rings*, each stored as
//! four straight lines, so a vertical leg is as kind to the cache as a horizontal one. Sand thrown
//! inwards is never picked up again, and along a leg it is not stored at all. Two rings beyond the
//! edge catch the answer.
//!
//! All the sand together is below 2^48, so no sum or product overflows.

use super::rules::{SHARES, offset};
use crate::grid::{Direction, Grid, spiral_legs};

/// A scatter reaches two rings in and two out, and a leg ends one ring further out than it began.
const RINGS: usize = 8;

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
    let index = |(down, right): Point| (down + half) * board.side() as isize + right + half;
    let mut rings = Rings::new(half + 2);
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
                let (first, stride) = (index(point(along)), index(point(1)) - index(point(0)));
                // Fetched apart from the arithmetic, so that a column's cache misses overlap.
                own_sand.clear();
                own_sand.extend((0..radius - 2 - along).map(|step| board.values()[(first + step * stride) as usize]));
                rings.sweep(heading, radius, along..radius - 2, &own_sand);
                along = radius - 2;
            }
            rings.scatter(point(along), heading, board.values()[index(point(along)) as usize]);
            along += 1;
        }
        at = point(end);
    }
    [half + 1, half + 2].iter().flat_map(|&radius| rings.lines[radius as usize % RINGS].iter().flatten()).sum()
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
    fn sweep(&mut self, heading: Direction, radius: isize, along: std::ops::Range<isize>, own_sand: &[u32]) {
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
            let [ten, seven, five, two, one] = [sand / 10, sand * 7 / 100, sand / 20, sand / 50, sand / 100];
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
    use crate::spell::{Answer, Case};
    use crate::spells::tornado::input::Input;
    use crate::testing::random_values;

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
