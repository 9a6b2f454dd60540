//! The fast engine: a round costs one table update a ball, whatever the size of the board.
//!
//! A [`Group`] is a lone ball or the four pieces of a split, which differ only in direction. Each
//! ball is added to the [`Crowd`] of the cell where it lands, and the crowds that were touched
//! become the next groups. The table of crowds is sized by the balls: cells index it directly when
//! the board is no larger, and through a hash otherwise.
//!
//! Whether a ball is first, alone or dying is a coin toss, so those choices are made without
//! branches: every result is written, and a length grows only by those that count.

use std::hint::select_unpredictable as select;

use super::input::Input;
use crate::grid::Direction;

/// Sets of directions, a bit each.
const STRAIGHT: u8 = 0b0101_0101;
const DIAGONAL: u8 = 0b1010_1010;

#[derive(Clone, Copy, Default)]
struct Group {
    mass: u64,
    speed: u32,
    /// Row and column.
    cell: [u16; 2],
}

#[derive(Clone, Copy, Default)]
struct Crowd {
    /// The total mass never grows and starts below 2^44, which leaves the top byte for the set of
    /// directions.
    mass_and_directions: u64,
    speed: u64,
    cell: [u16; 2],
    count: u32,
}

/// The balls between rounds. A lone ball keeps its direction in the top byte of its mass.
#[derive(Default)]
struct Groups {
    lone: Vec<Group>,
    straight: Vec<Group>,
    diagonal: Vec<Group>,
}

const TOP_BYTE: u32 = 56;
const MASS: u64 = (1 << TOP_BYTE) - 1;

pub fn total_mass(input: Input) -> u64 {
    let groups = simulate(input);
    let mass = |groups: &[Group]| groups.iter().map(|group| group.mass & MASS).sum::<u64>();
    mass(&groups.lone) + 4 * (mass(&groups.straight) + mass(&groups.diagonal))
}

fn simulate(input: Input) -> Groups {
    let lone = input.launches.into_iter().map(|ball| Group {
        mass: u64::from(ball.mass) | 1 << (TOP_BYTE + ball.direction),
        speed: ball.speed,
        cell: [ball.row as u16 - 1, ball.column as u16 - 1],
    });
    let mut groups = Groups { lone: lone.collect(), ..Groups::default() };
    let mut table = Table { side: input.side as u32, ..Table::default() };
    for _ in 0..input.rounds {
        table.fly(&groups);
        table.split(&mut groups);
    }
    groups
}

#[derive(Default)]
struct Table {
    side: u32,
    /// All empty between rounds.
    crowds: Vec<Crowd>,
    /// The slots in use, in its first `used` entries.
    touched: Vec<u32>,
    used: usize,
}

impl Table {
    fn fly(&mut self, groups: &Groups) {
        let side = self.side;
        let balls = groups.lone.len() + 4 * (groups.straight.len() + groups.diagonal.len());
        // A small table can afford to be roomy, and then probes are rare.
        let hashed_slots = (2 * balls).max((16 * balls).min(1 << 14)).next_power_of_two().max(2);
        let cells = (side * side) as usize;
        let is_direct = cells <= 4 * hashed_slots;
        let slots = if is_direct { cells } else { hashed_slots };
        self.crowds.resize(self.crowds.len().max(slots), Crowd::default());
        self.touched.resize(self.touched.len().max(balls.min(slots) + 1), 0);

        let (crowds, touched, mut used) = (&mut self.crowds[..slots], self.touched.as_mut_slice(), 0);
        let mut land = |group: &Group, stride: u32, direction: usize| {
            let towards = Direction::CLOCKWISE[direction];
            let wrap = |from: u16, sign: isize| {
                let to = (u32::from(from) + side).wrapping_add_signed(sign as i32 * stride as i32);
                to.min(to.wrapping_sub(side)).min(to.wrapping_sub(2 * side))
            };
            let (row, column) = (wrap(group.cell[0], towards.down()), wrap(group.cell[1], towards.right()));
            let (cell, mut slot) = ([row as u16, column as u16], (row * side + column) as usize);
            if !is_direct {
                slot = ((slot as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - slots.ilog2())) as usize;
                while crowds[slot].count > 0 && crowds[slot].cell != cell {
                    slot = (slot + 1) & (slots - 1);
                }
            }
            let crowd = &mut crowds[slot];
            touched[used] = slot as u32;
            used += usize::from(crowd.count == 0);
            *crowd = Crowd {
                mass_and_directions: (crowd.mass_and_directions + (group.mass & MASS))
                    | 1 << (TOP_BYTE as usize + direction),
                speed: crowd.speed + u64::from(group.speed),
                cell,
                count: crowd.count + 1,
            };
        };
        for group in &groups.lone {
            land(group, group.speed % side, (group.mass >> TOP_BYTE).trailing_zeros() as usize % 8);
        }
        for group in &groups.straight {
            [0, 2, 4, 6].into_iter().for_each(|direction| land(group, group.speed % side, direction));
        }
        for group in &groups.diagonal {
            [1, 3, 5, 7].into_iter().for_each(|direction| land(group, group.speed % side, direction));
        }
        self.used = used;
    }

    fn split(&mut self, groups: &mut Groups) {
        let Groups { lone, straight, diagonal } = groups;
        let mut lists = [lone, straight, diagonal];
        lists.iter_mut().for_each(|list| list.clear());
        const BATCH: usize = 256;
        let mut batch = [[Group::default(); BATCH]; 3];
        for slots in self.touched[..self.used].chunks(BATCH) {
            let mut lengths = [0; 3];
            for &slot in slots {
                let Crowd { mass_and_directions, speed, cell, count } = std::mem::take(&mut self.crowds[slot as usize]);
                let (directions, mass) = ((mass_and_directions >> TOP_BYTE) as u8, (mass_and_directions & MASS) / 5);
                let (is_lone, is_mixed) = (count == 1, (directions & STRAIGHT != 0) & (directions & DIAGONAL != 0));
                let group = Group {
                    mass: select(is_lone, mass_and_directions, mass),
                    speed: (speed / u64::from(count)) as u32,
                    cell,
                };
                let splits = !is_lone & (mass > 0);
                for (list, belongs) in [is_lone, splits & !is_mixed, splits & is_mixed].into_iter().enumerate() {
                    batch[list][lengths[list] % BATCH] = group;
                    lengths[list] += usize::from(belongs);
                }
            }
            for ((list, batch), length) in lists.iter_mut().zip(&batch).zip(lengths) {
                list.extend_from_slice(&batch[..length]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grid::{Cell, Grid};
    use crate::spells::fireball::input::Launch;
    use crate::testing::{final_board, random_values, seeded};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn every_cell_agrees_with_the_rules(
            seed: u64,
            side in prop_oneof![4..12_u32, 250..300_u32],
            spread in prop::sample::select(&[1, 6, 300][..]),
            balls in 0..200_usize,
            rounds in 1..25_usize,
            (mass, speed) in (prop::sample::select(&[9, 1_000_000][..]), prop::sample::select(&[2, 1_000_000][..])),
        ) {
            let (mut next, reach) = (random_values(seed), side.min(spread));
            let mut launch = || Launch { row: next(1, reach), column: next(1, reach), mass: next(1, mass), speed: next(1, speed), direction: next(0, 7) };
            let input = Input { side: side as usize, rounds, launches: (0..balls).map(|_| launch()).collect() };

            let (groups, mut board) = (simulate(input.clone()), Grid::filled(input.side, 0));
            for (list, balls) in [(groups.lone, 1), (groups.straight, 4), (groups.diagonal, 4)] {
                for Group { mass, cell: [row, column], .. } in list {
                    board[Cell::new(row.into(), column.into())] += balls * i128::from(mass & MASS);
                }
            }
            prop_assert!(board == final_board(&input));
            prop_assert_eq!(i128::from(total_mass(input)), board.total());
        }
    }
}
