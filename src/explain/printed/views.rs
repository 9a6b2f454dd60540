//! The ways in which a frame's layers can be printed as a board.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::Cell;
use crate::spell::frame::Frame;
use crate::spell::layer::{Freedom, Layer, Marks, Role, State};

#[derive(Clone, Copy)]
pub struct View {
    pub layer: &'static Layer,
    pub aspect: Aspect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aspect {
    /// The board, or a board of counts in its place.
    Amounts,
    /// The same, with a mark on the shark's cell.
    AmountsAndActor,
    /// 1 where there is a piece.
    Mask,
    Countdown,
    /// The sum of one detail over the pieces on each cell.
    Sum(&'static str),
}

/// The cells that are not 0.
pub type Sparse = Vec<(Cell, i128)>;

impl View {
    /// Whether it shows the state that the answer is read from.
    pub fn is_main(self) -> bool {
        matches!(self.aspect, Aspect::Amounts | Aspect::AmountsAndActor)
    }

    /// Programs clear their marks at all sorts of moments, so only numbers are held against them.
    pub fn can_be_wrong(self) -> bool {
        self.aspect != Aspect::Mask
    }
}

/// The frame's pieces that make up the state, and how many details are printed of each.
pub fn main_details(frame: Frame<'_>) -> Option<usize> {
    let main = frame.marks().into_iter().find(|marks| marks.layer.role == Role::Main)?.layer;
    Some(main.details.len() - usize::from(main.is_free_in(Freedom::Counting)))
}

pub fn actor(layers: &[State]) -> Option<Cell> {
    layers.iter().find_map(|state| match state {
        State::Pieces(marks) if marks.layer.role == Role::Actor => marks.cells.first().copied(),
        _ => None,
    })
}

/// All but the main board, which is too large to be made for every frame. They are the same in every frame.
pub fn others(layers: &[State], with_sums: bool) -> Vec<(View, Sparse)> {
    let mut views = Vec::new();
    for state in layers {
        let mut add = |aspect, cells| views.push((View { layer: state.layer(), aspect }, cells));
        match state {
            State::Board(_, board) => {
                add(Aspect::Amounts, board.cells().map(|cell| (cell, board[cell])).filter(|it| it.1 != 0).collect());
            }
            State::Pieces(marks) if marks.layer.role == Role::Main => {
                let is_counted = marks.layer.is_free_in(Freedom::Counting);
                let details = &marks.layer.details[..marks.layer.details.len() - usize::from(is_counted)];
                for (nth, key) in details.iter().enumerate().filter(|_| with_sums) {
                    let count = |details: &[i128]| if is_counted { details[details.len() - 1] } else { 1 };
                    // Directions that the input numbers from 1 are often kept from 0.
                    for less in 0..=i128::from(is_counted) {
                        add(Aspect::Sum(key), sums(marks, |details| (details[nth] - less) * count(details)));
                    }
                }
            }
            State::Pieces(marks) => {
                for extra in [0, 1].into_iter().filter(|_| marks.layer.is_free_in(Freedom::Countdown)) {
                    add(Aspect::Countdown, sums(marks, |details| details[0] + extra));
                }
            }
            State::Total(..) | State::Chain(..) => {}
        }
        if let State::Pieces(marks) = state {
            let cells: BTreeSet<_> = marks.cells.iter().map(|&cell| (cell, 1)).collect();
            add(Aspect::Mask, cells.into_iter().collect());
        }
    }
    views
}

fn sums(marks: &Marks, value: impl Fn(&[i128]) -> i128) -> Sparse {
    let mut sums = BTreeMap::new();
    marks.iter().for_each(|(cell, details)| *sums.entry(cell).or_insert(0) += value(details));
    sums.into_iter().collect()
}
