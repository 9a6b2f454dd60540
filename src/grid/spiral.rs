//! The spiral of an odd board: from the centre left, down, right and up, ending at the top left.

use super::{Cell, Direction};

/// Each straight stretch: its direction and its length.
pub fn spiral_legs(side: usize) -> impl Iterator<Item = (Direction, usize)> {
    let legs = 0..(2 * side).saturating_sub(1);
    legs.map(move |leg| (Direction::Left.turned(-2 * leg as isize), (leg / 2 + 1).min(side - 1)))
}

/// Every cell but the centre, outwards, with the direction of the step that enters it.
pub fn spiral(side: usize) -> impl Iterator<Item = (Cell, Direction)> {
    let steps = spiral_legs(side).flat_map(|(heading, length)| std::iter::repeat_n(heading, length));
    steps.scan(Cell::centre(side), move |cell, heading| {
        *cell = cell.neighbour(heading, side)?;
        Some((*cell, heading))
    })
}

/// The place in [`spiral`] of the cell that lies `distance` from the centre in a side direction.
pub fn spiral_index(towards: Direction, distance: usize) -> usize {
    let quarters = (Direction::Left as usize + 8 - towards as usize) % 8 / 2;
    let inner_cells = (2 * distance - 1).pow(2) - 1;
    inner_cells + distance - 1 + quarters * 2 * distance
}

/// How many steps along the spiral a cell is from the centre.
pub fn steps_to(cell: Cell, side: usize) -> usize {
    let (down, right) = (cell.row as isize - side as isize / 2, cell.column as isize - side as isize / 2);
    let ring = down.abs().max(right.abs());
    // A ring ends at its top left corner, which is step (2 × ring + 1)² − 1.
    let before_corner = match () {
        () if down == -ring => ring + right,
        () if right == ring => 3 * ring + down,
        () if down == ring => 5 * ring - right,
        () => 7 * ring - down,
    };
    ((2 * ring + 1).pow(2) - 1 - before_corner) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;

    #[test]
    fn winds_out_to_the_top_left() {
        let mut order = Grid::filled(5, 0);
        (1..).zip(spiral(5)).for_each(|(nth, (cell, _))| order[cell] = nth);
        assert_eq!(order.to_string(), "24 23 22 21 20\n9 8 7 6 19\n10 1 0 5 18\n11 2 3 4 17\n12 13 14 15 16\n");
    }

    #[test]
    fn the_formula_agrees_with_the_walk() {
        let walk: Vec<_> = spiral(21).collect();
        assert!((1..).zip(&walk).all(|(steps, &(cell, _))| steps_to(cell, 21) == steps));
        for towards in Direction::SIDES {
            for distance in 1..=10 {
                assert_eq!(walk[spiral_index(towards, distance)].0, Cell::centre(21).wrapping(towards, distance, 21));
            }
        }
    }
}
