//! The board's own sand, in the order in which the tornado meets it.

use std::ops::Range;

use crate::grid::{Cell, Direction};
use crate::input::Rows;

/// Neighbouring columns that are copied together. In the board itself, each step down is another page of memory.
const STRIP_WIDTH: usize = 16;

pub struct Walker<'a> {
    board: &'a Rows<'a>,
    at: Cell,
    /// For the legs that go down, and for those that go up.
    strips: [Strip; 2],
}

#[derive(Default)]
struct Strip {
    first_column: Option<usize>,
    top: usize,
    rows: Vec<[u32; STRIP_WIDTH]>,
}

impl<'a> Walker<'a> {
    pub fn new(board: &'a Rows<'a>) -> Self {
        Self { board, at: Cell::centre(board.side()), strips: Default::default() }
    }

    /// Walks on along these legs, and leaves in `sand` what lay on their cells.
    pub fn walk(&mut self, legs: &[(Direction, usize)], sand: &mut Vec<u32>) {
        sand.clear();
        for &(heading, length) in legs {
            let side = self.board.side();
            let (first, last) = (self.at.wrapping(heading, 1, side), self.at.wrapping(heading, length, side));
            let (low, high, start) = (first.min(last), first.max(last), sand.len());
            if heading.down() == 0 {
                self.board.append(low.row, low.column..high.column + 1, sand);
            } else {
                let strip = &mut self.strips[usize::from(heading == Direction::Up)];
                sand.extend(strip.column(self.board, low.column, low.row..high.row + 1));
            }
            if first > last {
                sand[start..].reverse();
            }
            self.at = last;
        }
    }
}

impl Strip {
    fn column(&mut self, board: &Rows, column: usize, rows: Range<usize>) -> impl Iterator<Item = u32> {
        let (first, at) = (column - column % STRIP_WIDTH, column % STRIP_WIDTH);
        if self.first_column.replace(first) != Some(first) {
            // Each later column belongs to the next ring, which is a row longer at both ends.
            self.top = rows.start.saturating_sub(STRIP_WIDTH);
            let reached = self.top..board.side().min(rows.end + STRIP_WIDTH);
            self.rows.clear();
            self.rows.extend(reached.map(|row| board.run(Cell::new(row, first))));
        }
        self.rows[rows.start - self.top..rows.end - self.top].iter().map(move |row| row[at])
    }
}
