//! Simpler inputs: fewer moves, a smaller board, less water, shorter drifts.

use super::input::{Input, Move, SIDE};
use crate::problem::reduce::{crops, each_simpler, emptier, lower, shorter, smaller_sides};

pub fn smaller(input: &Input) -> impl Iterator<Item = Input> {
    let side = input.water.side();
    let with_moves = |moves| Input { moves, water: input.water.clone() };
    let with_water = |water| Input { water, moves: input.moves.clone() };
    let nearer = move |&command: &Move| {
        let without_laps = (command.distance - 1) % side as u32 + 1;
        [without_laps].into_iter().chain(lower(command.distance, 1)).map(move |distance| Move { distance, ..command })
    };
    let cropped = smaller_sides(side, SIDE.least(), 1).flat_map(|side| crops(&input.water, side));
    (shorter(&input.moves).map(with_moves))
        .chain(cropped.chain(emptier(&input.water)).map(with_water))
        .chain(each_simpler(&input.moves, nearer).map(with_moves))
}
