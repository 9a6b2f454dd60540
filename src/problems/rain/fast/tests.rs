//! The fast engine is held to `rules.rs`, cell by cell.

use proptest::prelude::*;

use super::*;
use crate::grid::Grid;
use crate::problem::Case;
use crate::problem::testing::{final_board, random_values};
use crate::problems::rain::input::Input;
use crate::testing::seeded;

fn assert_same(input: &Input) {
    let expected = final_board(input);
    for machine in Machine::every_kind() {
        let water = machine.with_crew(0, 1, |crew| simulate(&Rows::of(&input.water), &input.moves, crew));
        let total = machine.with_crew(0, 1, |crew| water.total(crew));
        let board = Grid::from_fn(water.side, |cell| i128::from(water.get(cell)));
        let wrong = board.cells().find(|&cell| board[cell] != expected[cell]);
        assert_eq!(wrong, None, "{machine:?}, side {}, {} moves", water.side, input.moves.len());
        assert_eq!(i128::from(total), expected.total(), "{machine:?}");
    }
    assert_eq!(Box::new(input.clone()).solve(&Machine::new(None)).unwrap().number(0), Some(expected.total()));
}

/// `rare_dry` cells in a thousand hold under 3, whatever the range of the others.
fn input(seed: u64, side: usize, moves: usize, amounts: (u32, u32), rare_dry: u32, directions: &[u32]) -> Input {
    let mut next = random_values(seed);
    let water = Grid::from_fn(side, |_| if next(0, 999) < rare_dry { next(0, 2) } else { next(amounts.0, amounts.1) });
    let mut command = || Move {
        direction: directions[next(0, directions.len() as u32 - 1) as usize],
        distance: [side as u32, 1, 64, next(1, 1_000_000_000)][next(0, 9).min(3) as usize],
    };
    Input { water, moves: (0..moves).map(|_| command()).collect() }
}

const ANY_WAY: &[u32] = &[1, 2, 3, 4, 5, 6, 7, 8];
const AMOUNTS: &[(u32, u32)] =
    &[(0, 0), (0, 1), (0, 2), (0, 100), (14, 18), (250, 260), (65_530, 65_540), (0, 1_000_000), (1_000_000, 1_000_000)];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_boards(
        seed: u64,
        side in 2..70_usize,
        moves in 1..300_usize,
        amounts in prop::sample::select(AMOUNTS),
        rare_dry in prop::sample::select(&[0, 3, 30][..]),
        directions in prop::sample::select(&[ANY_WAY, ANY_WAY, &[1, 5], &[3]][..]),
    ) {
        assert_same(&input(seed, side, moves, amounts, rare_dry, directions));
    }
}

#[test]
fn sides_around_each_word_and_block() {
    for side in [63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513] {
        assert_same(&input(1, side, 45, (0, 3), 0, ANY_WAY));
        assert_same(&input(2, side, 45, (100, 300), 2, ANY_WAY));
    }
    for side in [1023, 1024, 1025] {
        assert_same(&input(3, side, 19, (100, 300), 1, ANY_WAY));
    }
}

#[test]
fn amounts_outgrow_sixteen_bits_over_many_moves() {
    for side in [2, 3, 7] {
        assert_same(&input(4, side, 70_000, (0, 100), 0, ANY_WAY));
    }
}

#[test]
fn a_dry_row_that_no_cloud_reaches() {
    let mut input = input(5, 90, 200, (500, 600), 0, &[1, 5]);
    (0..90).for_each(|column| input.water[Cell::new(40, column)] = 0);
    assert_same(&input);
}
