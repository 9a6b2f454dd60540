//! Simpler inputs: a smaller board, less sand.

use super::input::{Input, SIDE};
use crate::grid::Cell;
use crate::problem::reduce::{crops, emptier, smaller_sides};

pub fn smaller(input: &Input) -> impl Iterator<Item = Input> {
    let cropped = smaller_sides(input.sand.side(), SIDE.least(), 2).flat_map(|side| crops(&input.sand, side));
    cropped.chain(emptier(&input.sand)).map(|mut sand| {
        let centre = Cell::centre(sand.side());
        sand[centre] = 0;
        Input { sand }
    })
}
