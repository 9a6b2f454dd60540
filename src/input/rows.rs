//! A board that is left where it was scanned. The fast engines build their own layouts straight from it.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::numbers::Values;
use crate::grid::{Cell, Grid};

pub struct Rows<'a> {
    rows: Vec<Values<'a>>,
    /// The largest value.
    pub most: u32,
}

impl<'a> Rows<'a> {
    pub(super) fn new(rows: Vec<Values<'a>>) -> Self {
        let mut most = 0;
        dispatch!(Level::new(), _ => {
            for row in &rows {
                most = most.max(match row {
                    Values::Narrow(values) => values.iter().fold(0, |most, &value| value.max(most)).into(),
                    Values::Wide(values) => values.iter().fold(0, |most, &value| value.max(most)),
                });
            }
        });
        Self { rows, most }
    }

    pub fn of(grid: &'a Grid<u32>) -> Self {
        Self::new(grid.rows().map(|row| Values::Wide(row.into())).collect())
    }

    pub fn to_grid(&self) -> Grid<u32> {
        let mut values = Vec::with_capacity(self.side() * self.side());
        (0..self.side()).for_each(|row| self.append(row, 0..self.side(), &mut values));
        Grid::new(self.side(), values)
    }

    pub fn side(&self) -> usize {
        self.rows.len()
    }

    #[inline(always)]
    pub fn append(&self, row: usize, columns: Range<usize>, out: &mut Vec<u32>) {
        self.rows[row].append_to(columns, out);
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> u32 {
        self.run::<1>(cell)[0]
    }

    /// The cells from `first` rightwards, and zeros past the end of its row.
    #[inline(always)]
    pub fn run<const N: usize>(&self, first: Cell) -> [u32; N] {
        match &self.rows[first.row] {
            Values::Narrow(values) => padded(&values[first.column..]),
            Values::Wide(values) => padded(&values[first.column..]),
        }
    }
}

#[inline(always)]
fn padded<T: Copy + Into<u32>, const N: usize>(values: &[T]) -> [u32; N] {
    let mut run = [0; N];
    match values.first_chunk::<N>() {
        Some(whole) => run.iter_mut().zip(whole).for_each(|(wide, &value)| *wide = value.into()),
        None => run.iter_mut().zip(values).for_each(|(wide, &value)| *wide = value.into()),
    }
    run
}
