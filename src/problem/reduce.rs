//! Ways to make the parts of an input smaller, boldest first. Each problem's `shrink.rs` combines them.
//!
//! They need not keep an input legal: the shrinker checks each result.

use std::cmp::Reverse;
use std::ops::Range;

use crate::grid::{Cell, Grid};

/// The whole, its halves, its quarters and so on down to single items; later ones first.
pub fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors((length > 0).then_some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| (0..length).step_by(size).rev().map(move |start| start..length.min(start + size)))
}

/// The list's short beginnings, then the list with a piece left out.
pub fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let beginnings =
        [1, 2, 4, 8, 16].into_iter().filter(|&length| length < items.len()).map(|length| items[..length].to_vec());
    beginnings.chain(pieces(items.len()).map(|gone| [&items[..gone.start], &items[gone.end..]].concat()))
}

/// Values below this one and not below `least`, rising.
pub fn lower(value: u32, least: u32) -> impl Iterator<Item = u32> {
    let mut values = vec![least, least + 1, value / 10, value / 2, value - value / 4, value.saturating_sub(1)];
    values.retain(|lower| (least..value).contains(lower));
    values.sort_unstable();
    values.dedup();
    values.into_iter()
}

/// The list with one item changed in one of the ways that `simplify` offers.
pub fn each_simpler<'a, T: Clone, I: Iterator<Item = T> + 'a>(
    items: &'a [T],
    simplify: impl Fn(&T) -> I + 'a,
) -> impl Iterator<Item = Vec<T>> + 'a {
    items.iter().enumerate().flat_map(move |(at, item)| {
        simplify(item).map(move |simpler| [&items[..at], &[simpler], &items[at + 1..]].concat())
    })
}

/// The board with lower amounts: all at once, then pieces emptied, then one at a time.
pub fn emptier(board: &Grid<u32>) -> impl Iterator<Item = Grid<u32>> {
    let values = board.values();
    let most = values.iter().copied().max().unwrap_or(0);
    let capped = lower(most, 0).map(|cap| board.map(|amount| amount.min(cap)));
    let emptied =
        pieces(values.len()).filter(|piece| values[piece.clone()].iter().any(|&amount| amount > 0)).map(|piece| {
            let mut values = values.to_vec();
            values[piece].fill(0);
            values
        });
    let lowered = each_simpler(values, |&amount| lower(amount, 1));
    capped.chain(emptied.chain(lowered).map(|values| Grid::new(board.side(), values)))
}

/// Squares of this side from the board's corners and middle, and one with the pieces moved together.
pub fn crops(board: &Grid<u32>, side: usize) -> impl Iterator<Item = Grid<u32>> {
    let spare = board.side() - side;
    let corners = [(spare / 2, spare / 2), (spare, 0), (0, 0), (0, spare), (spare, spare)];
    let square = move |(top, left)| Grid::from_fn(side, |cell| board[Cell::new(top + cell.row, left + cell.column)]);
    corners.into_iter().map(square).chain(std::iter::once_with(move || squeezed(board, side)))
}

/// The board without its emptiest rows and columns.
fn squeezed(board: &Grid<u32>, side: usize) -> Grid<u32> {
    let (mut in_rows, mut in_columns) = (vec![0; board.side()], vec![0; board.side()]);
    for cell in board.cells().filter(|&cell| board[cell] > 0) {
        in_rows[cell.row] += 1;
        in_columns[cell.column] += 1;
    }
    let (rows, columns) = (fullest_lines(&in_rows, side), fullest_lines(&in_columns, side));
    Grid::from_fn(side, |cell| board[Cell::new(rows[cell.row], columns[cell.column])])
}

/// The lines to keep, in order, given the pieces in each. Every gap narrows to one line before any is closed.
pub fn fullest_lines(pieces: &[usize], count: usize) -> Vec<usize> {
    let last = pieces.iter().rposition(|&pieces| pieces > 0).unwrap_or(0);
    let begins_gap = |line: usize| (1..last).contains(&line) && pieces[line - 1] > 0;
    let mut lines: Vec<usize> = (0..pieces.len()).collect();
    lines.sort_by_key(|&line| Reverse((pieces[line], begins_gap(line))));
    lines.truncate(count);
    lines.sort_unstable();
    lines
}

/// Sides below this one, rising, that keep its parity if `step` is 2.
pub fn smaller_sides(side: usize, least: u32, step: usize) -> impl Iterator<Item = usize> {
    let rungs = (side - least as usize) / step;
    lower(rungs as u32, 0).map(move |rung| least as usize + rung as usize * step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squeezing_keeps_pieces_apart_while_there_is_room() {
        let mut board = Grid::filled(8, 0);
        (board[Cell::new(1, 0)], board[Cell::new(1, 7)], board[Cell::new(6, 7)]) = (1, 2, 3);
        assert_eq!(squeezed(&board, 3).values(), [1, 0, 2, 0, 0, 0, 0, 0, 3]);
        assert_eq!(squeezed(&board, 2).values(), [1, 2, 0, 3]);
    }
}
