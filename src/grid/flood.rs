//! Breadth-first search.

use super::Direction::{Down, Left, Right, Up};
use super::{Cell, Grid};

impl Grid<bool> {
    /// Marks `start` and each unmarked cell that `can_step` leads to. They come with their distances, the nearest first.
    pub fn flood(&mut self, start: Cell, mut can_step: impl FnMut(Cell, Cell) -> bool) -> Vec<(Cell, i64)> {
        let (mut found, mut next, size) = (vec![(start, 0)], 0, self.size());
        self[start] = true;
        while let Some(&(from, distance)) = found.get(next) {
            next += 1;
            // Programs mostly look in this order, which some take for a tie-break.
            for to in [Up, Left, Right, Down].into_iter().filter_map(|towards| from.neighbour(towards, size)) {
                if !self[to] && can_step(from, to) {
                    self[to] = true;
                    found.push((to, distance + 1));
                }
            }
        }
        found
    }
}

impl<T: Copy> Grid<T> {
    /// As [`Grid::flood`], through the cells whose values are open.
    pub fn reached(&self, start: Cell, is_open: impl Fn(T) -> bool) -> Vec<(Cell, i64)> {
        Grid::filled(self.size(), false).flood(start, |_, to| is_open(self[to]))
    }
}
