//! The fast engine: a round costs one table update a ball, whatever the size of the board.
//!
//! A [`Group`] is a lone ball or the four pieces of a split, which differ only in direction. Each
//! ball is added to the [`Crowd`] of the cell where it lands, and the crowds become the next groups.
//! With many balls for the board, there is a crowd for every cell; with few, a small hash table.
//!
//! The time goes to cache misses, so a crowd is small, and no address waits on an earlier miss.

use std::hint::select_unpredictable;

use super::input::Input;
use crate::grid::Direction;

/// Sets of directions, a bit each.
const STRAIGHT: u8 = 0b0101_0101;
const DIAGONAL: u8 = 0b1010_1010;
/// With more cells than this for each ball, walking over the empty ones costs more than hashing.
const DENSE_CELLS_PER_BALL: usize = 6;

#[derive(Clone, Copy, Default)]
struct Group {
    /// Of one ball, below its set of directions in the top byte.
    mass_and_directions: u64,
    speed: u32,
    /// Row and column.
    cell: [u16; 2],
}

impl Group {
    fn new(mass: u64, directions: u8, speed: u32, cell: [u16; 2]) -> Self {
        Self { mass_and_directions: mass | u64::from(directions) << 56, speed, cell }
    }

    fn mass(self) -> u64 {
        self.mass_and_directions << 8 >> 8
    }

    fn directions(self) -> u8 {
        (self.mass_and_directions >> 56) as u8
    }

    fn total_mass(self) -> u64 {
        self.mass() * u64::from(self.directions().count_ones())
    }
}

/// Sums over the balls on a cell, side by side so that one addition updates them all:
/// ```text
/// bits 112..120: set of directions | 88..112: count | 44..88: speed | 0..44: mass
/// ```
/// At most 10^7 balls land on a cell, a speed is at most 10^6, and the total mass never grows.
#[derive(Clone, Copy, Default)]
struct Crowd(u128);

impl Crowd {
    fn add(&mut self, group: Group, direction: usize) {
        let ball = u128::from(group.mass()) | u128::from(group.speed) << 44 | 1 << 88;
        self.0 = (self.0 + ball) | u128::from(1_u8 << direction) << 112;
    }

    /// What the crowd becomes. Its mass is 0 if that is nothing.
    fn split(self, cell: [u16; 2]) -> Group {
        let field = |start: u32, bits: u32| (self.0 >> start) as u64 & ((1 << bits) - 1);
        let (mass, speed, count, directions) = (field(0, 44), field(44, 44), field(88, 24), field(112, 8) as u8);
        let is_mixed = (directions & STRAIGHT != 0) & (directions & DIAGONAL != 0);
        let pieces = (mass / 5, select_unpredictable(is_mixed, DIAGONAL, STRAIGHT));
        let (mass, directions) = select_unpredictable(count == 1, (mass, directions), pieces);
        Group::new(mass, directions, (speed / count.max(1)) as u32, cell)
    }
}

pub fn total_mass(input: Input) -> u64 {
    simulate(input).into_iter().map(Group::total_mass).sum()
}

fn simulate(Input { side, rounds, launches }: Input) -> Vec<Group> {
    let groups = launches.into_iter().map(|ball| {
        Group::new(ball.mass.into(), 1 << ball.direction, ball.speed, [ball.row as u16 - 1, ball.column as u16 - 1])
    });
    let (mut groups, mut table): (Vec<_>, _) = (groups.collect(), Table::default());
    for _ in 0..rounds {
        let balls: usize = groups.iter().map(|group| if group.directions().is_power_of_two() { 1 } else { 4 }).sum();
        if side * side <= balls * DENSE_CELLS_PER_BALL {
            table.dense_round(&mut groups, side);
        } else {
            table.sparse_round(&mut groups, side, balls);
        }
    }
    groups
}

/// Calls `land` with each ball's group, direction and new cell.
#[inline(always)]
fn fly(groups: &[Group], side: usize, mut land: impl FnMut(Group, usize, [u16; 2])) {
    let side = side as u32;
    for &group in groups {
        let stride = group.speed % side;
        // For each axis: a step back, no step, a step on.
        let [rows, columns] = group.cell.map(|from| {
            [side - stride, 0, stride].map(|step| {
                let to = u32::from(from) + step;
                to.min(to.wrapping_sub(side)) as u16
            })
        });
        let mut land = |direction: usize| {
            let towards = Direction::CLOCKWISE[direction];
            land(group, direction, [rows[(towards.down() + 1) as usize], columns[(towards.right() + 1) as usize]]);
        };
        let first = group.directions().trailing_zeros() as usize % 8;
        land(first);
        if !group.directions().is_power_of_two() {
            [2, 4, 6].into_iter().for_each(|turn| land(first % 2 + turn));
        }
    }
}

#[derive(Default)]
struct Table {
    /// All empty between rounds.
    crowds: Vec<Crowd>,
    /// When hashing: the cell of each crowd, and the slots in use.
    cells: Vec<[u16; 2]>,
    used: Vec<usize>,
}

impl Table {
    fn dense_round(&mut self, groups: &mut Vec<Group>, side: usize) {
        let crowds = grown(&mut self.crowds, side * side);
        fly(groups, side, |group, direction, [row, column]| {
            crowds[usize::from(row) * side + usize::from(column)].add(group, direction);
        });
        groups.clear();
        for (row, crowds) in (0..).zip(crowds.chunks_mut(side)) {
            let split = (0..).zip(crowds).map(|(column, crowd)| std::mem::take(crowd).split([row, column]));
            groups.extend(split.filter(|group| group.mass() > 0));
        }
    }

    fn sparse_round(&mut self, groups: &mut Vec<Group>, side: usize, balls: usize) {
        // A small table can afford to be roomy, and then probes are rare.
        let slots = (2 * balls).max((8 * balls).min(1 << 14)).next_power_of_two().max(2);
        let (crowds, cells) = (grown(&mut self.crowds, slots), grown(&mut self.cells, slots));
        fly(groups, side, |group, direction, cell @ [row, column]| {
            let key = u64::from(row) << 16 | u64::from(column);
            let mut slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - slots.ilog2())) as usize;
            while crowds[slot].0 != 0 && cells[slot] != cell {
                slot = (slot + 1) & (slots - 1);
            }
            if crowds[slot].0 == 0 {
                cells[slot] = cell;
                self.used.push(slot);
            }
            crowds[slot].add(group, direction);
        });
        groups.clear();
        let split = self.used.drain(..).map(|slot| std::mem::take(&mut crowds[slot]).split(cells[slot]));
        groups.extend(split.filter(|group| group.mass() > 0));
    }
}

fn grown<T: Clone + Default>(slots: &mut Vec<T>, length: usize) -> &mut [T] {
    slots.resize(slots.len().max(length), T::default());
    &mut slots[..length]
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

            let mut board = Grid::filled(input.side, 0);
            for group in simulate(input.clone()) {
                board[Cell::new(group.cell[0].into(), group.cell[1].into())] += i128::from(group.total_mass());
            }
            prop_assert!(board == final_board(&input));
            prop_assert_eq!(i128::from(total_mass(input)), board.total());
        }
    }
}
