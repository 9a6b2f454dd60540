//! Ways to make the parts of an input smaller, boldest first. Each spell's `shrink.rs` combines them.
//!
//! They need not keep an input legal: the shrinker checks each result.

use std::ops::Range;

use crate::grid::{Cell, Grid};

/// The whole, its halves, its quarters and so on down to single items; later ones first.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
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

/// Squares of this side from the board's corners and middle.
pub fn crops(board: &Grid<u32>, side: usize) -> impl Iterator<Item = Grid<u32>> {
    let spare = board.side() - side;
    let corners = [(spare / 2, spare / 2), (spare, 0), (0, 0), (0, spare), (spare, spare)];
    corners
        .into_iter()
        .map(move |(top, left)| Grid::from_fn(side, |cell| board[Cell::new(top + cell.row, left + cell.column)]))
}

/// Sides below this one, rising, that keep its parity if `step` is 2.
pub fn smaller_sides(side: usize, least: u32, step: usize) -> impl Iterator<Item = usize> {
    let rungs = (side - least as usize) / step;
    lower(rungs as u32, 0).map(move |rung| least as usize + rung as usize * step)
}
