//! A round on a crowded board: there is a [`Crowd`] for every cell.
//!
//! Each thread lands its share of the balls on a board of its own, so that no write is contended.
//! Then each adds up all the boards over a band of rows.

use std::mem::take;

use super::crowd::{Crowd, Group};
use crate::simd::Crew;

#[derive(Default)]
pub struct Boards {
    /// All empty between rounds.
    boards: Vec<Vec<Crowd>>,
}

impl Boards {
    /// Leaves a group for every cell, and returns the number of balls.
    pub fn round(&mut self, groups: &mut Vec<Group>, side: usize, most_boards: usize, crew: Crew) -> usize {
        let shares = groups.chunks(crew.share(groups.len()).max(groups.len().div_ceil(most_boards)));
        self.boards.resize_with(shares.len(), Vec::new);
        crew.each(shares.zip(&mut self.boards), |(share, board)| land(share, board, side));

        groups.resize(side * side, Group::default());
        let rows = crew.share(side);
        let mut bands: Vec<_> = self.boards.iter_mut().map(|board| board.chunks_mut(rows * side)).collect();
        let parts = (0..).step_by(rows).zip(groups.chunks_mut(rows * side));
        let parts = parts.map(|part| (part, bands.iter_mut().filter_map(Iterator::next).collect::<Vec<_>>()));
        crew.map(parts, |((top, groups), mut bands)| split(&mut bands, groups, top, side)).into_iter().sum()
    }
}

fn land(groups: &[Group], board: &mut Vec<Crowd>, side: usize) {
    board.resize(side * side, Crowd::default());
    let board = board.as_mut_slice();
    for group in groups {
        group.fly(side as u32, |ball| {
            let crowd = &mut board[usize::from(ball.place[0]) * side + usize::from(ball.place[1])];
            *crowd = crowd.join(Crowd::of(ball));
        });
    }
}

/// Empties the same band of each board into `groups`, and returns the number of balls.
fn split(bands: &mut [&mut [Crowd]], groups: &mut [Group], top: usize, side: usize) -> usize {
    let (sums, others) = bands.split_first_mut().expect("a crowded board has balls");
    let mut balls = 0;
    for (row, (sums, groups)) in sums.chunks_mut(side).zip(groups.chunks_mut(side)).enumerate() {
        for other in &mut *others {
            sums.iter_mut().zip(&mut other[row * side..]).for_each(|(sum, crowd)| *sum = sum.join(take(crowd)));
        }
        for (column, (sum, group)) in sums.iter_mut().zip(groups).enumerate() {
            *group = take(sum).split([(top + row) as u16, column as u16]);
            balls += group.balls();
        }
    }
    balls
}
