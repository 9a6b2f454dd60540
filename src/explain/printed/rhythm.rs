//! The ways in which a log's boards may have come about: which print statement made each, and in which step.

use std::collections::HashMap;

use super::boards::{Layout, Printed};
use crate::grid::Grid;

/// So many boards may be printed before the first step, and as many after the last.
const MOST_OUTSIDE: usize = 2;
/// Further boards under one label are not told apart.
const MOST_UNDER_A_LABEL: usize = 3;

#[derive(Clone, Copy)]
pub struct Place {
    /// The boards of one site come from one print statement.
    pub site: usize,
    pub turn: Turn,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Start,
    /// `is_last` among the boards of that step.
    Step {
        step: usize,
        is_last: bool,
    },
    End,
    /// Some time after the board before it.
    Any,
}

/// Only zeros and ones.
pub fn is_flags(board: &Grid<i128>) -> bool {
    board.values().iter().all(|value| (0..=1).contains(value))
}

/// Each way for the same statements to have run once a step, the plainest first.
pub fn rhythms(boards: &[Printed], steps: usize) -> Vec<Vec<Place>> {
    let mut outsides: Vec<_> =
        (0..=MOST_OUTSIDE).flat_map(|head| (0..=MOST_OUTSIDE).map(move |tail| (head, tail))).collect();
    outsides.sort_by_key(|&(head, tail)| (head + tail, tail));
    let rhythm = |(head, tail): (usize, usize)| {
        let body = boards.get(head..boards.len().checked_sub(tail)?).filter(|body| body.len().is_multiple_of(steps))?;
        let period = body.len().checked_div(steps).filter(|&period| period > 0)?;
        let is_line = |board: &Printed| matches!(board.layout, Layout::Line | Layout::Doubtful);
        // A label may stand after its board, so the first step's boards may have others.
        let recurs = |(nth, (one, next)): (usize, (&Printed, &Printed))| {
            is_line(one) == is_line(next) && (nth < period || one.label.words == next.label.words)
        };
        let place = |nth: usize| match nth.checked_sub(head) {
            None => Place { site: period + nth, turn: Turn::Start },
            Some(nth) if nth >= body.len() => Place { site: period + head + nth, turn: Turn::End },
            Some(nth) => Place {
                site: nth % period,
                turn: Turn::Step { step: 1 + nth / period, is_last: (nth + 1) % period == 0 },
            },
        };
        body.iter().zip(&body[period..]).enumerate().all(recurs).then(|| (0..boards.len()).map(place).collect())
    };
    outsides.into_iter().filter_map(rhythm).collect()
}

/// For boards that are printed now and then. Only their labels and their looks tell the sites apart.
pub fn irregular(boards: &[Printed]) -> Vec<Place> {
    let (mut sites, mut places) = (HashMap::new(), Vec::new());
    for same_label in boards.chunk_by(|one, next| one.label == next.label) {
        for (nth, board) in same_label.iter().enumerate() {
            let nth = if board.label.words.is_empty() || same_label.len() > MOST_UNDER_A_LABEL { 0 } else { nth };
            let (look, next) = ((&board.label.words, nth, board.layout, is_flags(&board.parts[0][0])), sites.len());
            places.push(Place { site: *sites.entry(look).or_insert(next), turn: Turn::Any });
        }
    }
    places
}
