//! The largest lump, found over runs of ice with two rows in memory and no recursion.

use super::ice::Ice;
use super::orientation::Orientation;
use crate::simd::bit_planes::ones;

pub fn largest(ice: &Ice, orientation: &Orientation) -> u32 {
    let side = orientation.region_side() << orientation.lane_pairs;
    let mut sweep = Sweep::default();
    for row in turned_rows(ice, orientation).chunks(side.div_ceil(64)) {
        sweep.add_row(row);
    }
    sweep.largest
}

/// The icy cells as the board shows them: row after row, a bit a column.
fn turned_rows(ice: &Ice, orientation: &Orientation) -> Vec<u64> {
    let (regions, region_side) = (1 << orientation.lane_pairs, orientation.region_side());
    let row_words = (regions * region_side).div_ceil(64);
    let lanes: Vec<_> =
        crate::grid::cells(regions).map(|region| (region, orientation.lane(region.row, region.column))).collect();
    let mut bits = vec![0; regions * region_side * row_words];
    for (row, &row_index) in orientation.rows.index.iter().enumerate() {
        for (piece, columns) in orientation.columns.index.chunks(64).enumerate() {
            let mut squares = [[0; 64]; 4];
            for (column, &column_index) in columns.iter().enumerate() {
                for (square, word) in squares.iter_mut().zip(ice.icy[(row_index ^ column_index) as usize].0) {
                    square[column] = word;
                }
            }
            squares.iter_mut().for_each(transpose);
            for &(region, lane) in &lanes {
                let column = region.column * region_side + piece * 64;
                bits[(region.row * region_side + row) * row_words + column / 64] |=
                    squares[lane / 64][lane % 64] << (column % 64);
            }
        }
    }
    bits
}

/// Bit b of row r becomes bit r of row b.
fn transpose(rows: &mut [u64; 64]) {
    for distance in [32, 16, 8, 4, 2, 1] {
        let keep = u64::MAX / ((1 << distance) + 1);
        for both in rows.chunks_exact_mut(2 * distance) {
            let (upper, lower) = both.split_at_mut(distance);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = (*upper >> distance ^ *lower) & keep;
                (*upper, *lower) = (*upper ^ swapped << distance, *lower ^ swapped);
            }
        }
    }
}

/// A stretch of ice in one row, and a node of a union-find forest.
#[derive(Clone, Copy)]
struct Run {
    start: u32,
    end: u32,
    parent: u32,
    /// At a root, the cells of its lump so far.
    size: u32,
}

#[derive(Default)]
struct Sweep {
    /// The runs of the previous row, then those of the current one.
    runs: Vec<Run>,
    edges: Vec<u32>,
    largest: u32,
}

impl Sweep {
    fn add_row(&mut self, row: &[u64]) {
        let previous = self.runs.len();
        self.push_runs(row);
        let (mut above, mut below) = (0, previous);
        while above < previous && below < self.runs.len() {
            let (upper, lower) = (self.runs[above], self.runs[below]);
            if upper.start < lower.end && lower.start < upper.end {
                self.join(above, below);
            }
            above += usize::from(upper.end <= lower.end);
            below += usize::from(lower.end <= upper.end);
        }
        // Parents are always later runs, so nothing points into the row that is dropped.
        self.runs.drain(..previous);
        for run in &mut self.runs {
            run.parent -= previous as u32;
            self.largest = self.largest.max(run.size);
        }
    }

    fn push_runs(&mut self, row: &[u64]) {
        self.edges.clear();
        let mut carry = 0;
        for (at, &word) in row.iter().chain(&[0]).enumerate() {
            self.edges.extend(ones(word ^ (word << 1 | carry)).map(|bit| (at * 64 + bit) as u32));
            carry = word >> 63;
        }
        let numbered = self.edges.as_chunks().0.iter().zip(self.runs.len() as u32..);
        self.runs.extend(numbered.map(|(&[start, end], parent)| Run { start, end, parent, size: end - start }));
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (earlier, later) = (a.min(b), a.max(b));
            self.runs[earlier].parent = later as u32;
            self.runs[later].size += self.runs[earlier].size;
        }
    }

    fn root(&mut self, mut run: usize) -> usize {
        while self.runs[run].parent as usize != run {
            let grandparent = self.runs[self.runs[run].parent as usize].parent;
            self.runs[run].parent = grandparent;
            run = grandparent as usize;
        }
        run
    }
}
