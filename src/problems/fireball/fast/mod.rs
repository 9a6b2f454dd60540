//! The fast engine: a round costs a few additions a ball, whatever the size of the board.
//!
//! No cell keeps a list. Each ball is added to the sums of the cell where it lands ([`crowd`]), and
//! the sums become the next balls. With many balls for the board, every cell has its sums
//! ([`dense`]); with few, only the cells where balls may have met ([`sparse`]).

mod crowd;
mod dense;
mod sparse;

use self::crowd::Group;
use super::input::Input;
use super::workload::Workload;
use crate::problem::PieceLimits;
use crate::simd::{Crew, Machine};
use crate::text::Text;

/// Boards hold at most this many cells for each ball. Past it, empty cells cost more than sieving.
const CELLS_PER_BALL: usize = 4;
/// Below this, a round takes less time than handing half of it to another core.
const BALLS_PER_THREAD: usize = 1 << 14;

/// The most balls that an input starts with can be four times as many after a round.
pub const LIMITS: PieceLimits = PieceLimits { at_once: 40_000_000, bytes_each: 0, moves: 10_000_000_000 };

pub fn total_mass(input: &Input, workload: Workload, machine: &Machine) -> Result<u64, Text> {
    let groups = machine.with_crew(input.launches.len(), BALLS_PER_THREAD, |crew| simulate(input, workload, crew))?;
    Ok(groups.into_iter().map(Group::total_mass).sum())
}

fn simulate(&Input { side, ref launches, .. }: &Input, mut workload: Workload, crew: Crew) -> Result<Vec<Group>, Text> {
    let groups = launches.iter().map(|ball| {
        Group::new(ball.mass.into(), 1 << ball.direction, ball.speed, [ball.row as u16 - 1, ball.column as u16 - 1])
    });
    let (mut groups, mut balls): (Vec<_>, _) = (groups.collect(), launches.len());
    let most_boards = |balls: usize| CELLS_PER_BALL * balls / (side * side);
    while !workload.is_done() {
        let mut boards = dense::Boards::default();
        while most_boards(balls) > 0 && workload.next_round(balls)? {
            let count = most_boards(balls).min(balls.div_ceil(crew.share(balls)));
            workload.make_room((1 + count) * side * side * size_of::<Group>())?;
            balls = boards.round(&mut groups, side, count, crew);
        }
        drop(boards);
        // It stays sparse a little past the line, so as not to change over at every round.
        if !workload.is_done() {
            workload.make_room(balls * sparse::BYTES_PER_BALL)?;
            let mut flock = sparse::Flock::new(&std::mem::take(&mut groups), side);
            while most_boards(balls) < 2 && workload.next_round(balls)? {
                workload.make_room(balls * sparse::BYTES_PER_BALL)?;
                balls = flock.round();
            }
            groups = flock.into_groups();
        }
    }
    Ok(groups)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grid::{Cell, Grid};
    use crate::problem::testing::{final_board, random_values};
    use crate::problems::fireball::input::Launch;
    use crate::testing::seeded;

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

            let (expected, workload) = (final_board(&input), || Workload::new(LIMITS, rounds));
            // No vector code is involved, so one back end on 1, 2 and 3 threads is all that can differ.
            for machine in &Machine::every_kind()[..3] {
                let mut board = Grid::filled(input.side, 0);
                for group in machine.with_crew(0, 1, |crew| simulate(&input, workload(), crew)).unwrap() {
                    board[Cell::new(group.place[0].into(), group.place[1].into())] += i128::from(group.total_mass());
                }
                prop_assert!(board == expected, "{machine:?}");
                prop_assert_eq!(i128::from(total_mass(&input, workload(), machine).unwrap()), board.total());
            }
        }
    }
}
