//! The fast engine is held to `rules.rs`, cell by cell.

use proptest::prelude::*;

use super::*;
use crate::grid::{Cell, Grid};
use crate::problem::Case;
use crate::problem::testing::{final_board, random_values};
use crate::problems::firestorm::input::Input;
use crate::testing::seeded;

fn amount(ice: &Ice, orientation: &Orientation, cell: Cell) -> i128 {
    let side = orientation.region_side();
    let index = (orientation.rows.index[cell.row % side] ^ orientation.columns.index[cell.column % side]) as usize;
    let lane = orientation.lane(cell.row / side, cell.column / side);
    let bit = |lanes: &Lanes| i128::from(lanes.0[lane / 64] >> (lane % 64) & 1);
    bit(&ice.icy[index]) * (1 + ice.planes(index).enumerate().map(|(weight, plane)| bit(plane) << weight).sum::<i128>())
}

fn assert_same(input: &Input) {
    let (expected, answer) = (final_board(input), input.answer());
    for machine in Machine::every_kind() {
        let (ice, orientation) = machine.with_crew(0, 1, |crew| simulate(&Rows::of(&input.ice), &input.levels, crew));
        let wrong = expected.cells().find(|&cell| amount(&ice, &orientation, cell) != expected[cell]);
        assert_eq!(wrong, None, "{machine:?}, N = {}, levels {:?}", input.order(), input.levels);
        assert_eq!(machine.with_crew(0, 1, |crew| measure(&ice, &orientation, crew)), answer, "{machine:?}");
    }
    assert_eq!(solve(&Rows::of(&input.ice), &input.levels, &Machine::new(None)), answer);
}

fn input(seed: u64, order: u32, casts: usize, amounts: (u32, u32), percent_empty: u32) -> Input {
    let mut next = random_values(seed);
    let ice = Grid::from_fn(1 << order, |_| if next(0, 99) < percent_empty { 0 } else { next(amounts.0, amounts.1) });
    Input { ice, levels: (0..casts).map(|_| next(0, order)).collect() }
}

const AMOUNTS: &[(u32, u32)] =
    &[(1, 1), (1, 4), (1, 5), (0, 30), (0, 100), (255, 258), (65_535, 65_538), (0, 1_000_000), (1_000_000, 1_000_000)];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_boards(
        seed: u64,
        order in 1..=6_u32,
        casts in prop_oneof![1..8_usize, 1..300_usize],
        amounts in prop::sample::select(AMOUNTS),
        percent_empty in prop::sample::select(&[0, 2, 30, 42, 70, 100][..]),
    ) {
        assert_same(&input(seed, order, casts, amounts, percent_empty));
    }
}

#[test]
fn boards_of_one_tile_and_of_many() {
    for (order, casts) in [(7, 120), (8, 60), (9, 30), (10, 8), (11, 3)] {
        assert_same(&input(1, order, casts, (1, casts as u32 + 2), 12));
        assert_same(&input(2, order, 3, (2, 70_000), 38));
    }
}

#[test]
fn borrows_run_through_sixteen_bits_over_many_casts() {
    assert_same(&input(3, 2, 70_000, (60_000, 75_000), 40));
}
