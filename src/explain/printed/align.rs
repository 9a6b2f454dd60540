//! Lines printed boards up with the true frames, in order.
//!
//! A board that matches nothing is either wrong or a board of something else. It is taken for
//! something else if it holds only flags, or if it is nothing like the truth and the log goes on to
//! be right; but never if others under the same label are true boards.

use std::collections::HashSet;

use super::boards::Printed;
use super::truth::{Nearest, Truth};
use crate::grid::Grid;

#[derive(Default)]
pub struct Alignment {
    pub compared: usize,
    pub last_match: Option<usize>,
    pub wrong: Option<Wrong>,
}

pub struct Wrong {
    pub line: usize,
    pub nearest: Nearest,
}

/// Only zeros and ones.
pub fn is_flags(board: &Grid<i128>) -> bool {
    board.values().iter().all(|value| (0..=1).contains(value))
}

pub fn align(truth: &Truth, boards: &[Printed]) -> Alignment {
    let showings: Vec<&[usize]> = boards.iter().map(|board| showing(truth, board)).collect();
    let is_telling =
        |at: usize| !showings[at].is_empty() && !is_flags(&boards[at].readings[0]) && !boards[at].is_doubtful;
    let true_kinds: HashSet<_> = (0..boards.len()).filter(|&at| is_telling(at)).map(|at| &boards[at].kind).collect();
    let is_mask = |board: &&Printed| {
        showing(truth, board).is_empty() && board.readings.iter().any(|reading| truth.is_companion(reading))
    };
    let mut other_kinds: HashSet<_> =
        boards.iter().filter(is_mask).map(|board| &board.kind).filter(|kind| !true_kinds.contains(kind)).collect();

    let mut alignment = Alignment::default();
    // Flags can match a far later frame by chance, so the log may fall back to the last telling match.
    let mut firm = 0;
    for (at, board) in boards.iter().enumerate() {
        if other_kinds.contains(&board.kind) {
            continue;
        }
        if let Some(frame) = next_match(showings[at], alignment.last_match, firm) {
            alignment = Alignment { compared: alignment.compared + 1, last_match: Some(frame), wrong: None };
            firm = if is_telling(at) { frame } else { firm };
            continue;
        }
        let is_true_kind = true_kinds.contains(&board.kind);
        // A copy that was made at the start of the step, or of the run.
        let is_old_copy = showings[at].iter().any(|&frame| frame == 0 || truth.step(frame) + 1 >= truth.step(firm));
        // Flags that matched by chance may have run ahead of it.
        let is_overtaken = !showings[at].is_empty() && is_flags(&board.readings[0]);
        if board.is_doubtful || ((is_old_copy || is_overtaken) && !is_true_kind) {
            continue;
        }
        let next = alignment.last_match.map_or(0, |frame| truth.last_frame().min(frame + 1));
        let holds_flags = !is_true_kind && board.readings.iter().all(is_flags);
        if holds_flags && !truth.has_flags_from(next) {
            continue;
        }
        let nearest = truth.nearest(&board.readings, next);
        if nearest.cells.is_empty() && showings[at].is_empty() {
            alignment = Alignment { compared: alignment.compared + 1, last_match: Some(nearest.frame), wrong: None };
            continue;
        }
        let recovers = (at + 1..boards.len()).any(|later| is_telling(later) && showings[later].last() >= Some(&next));
        let is_at_end = alignment.last_match.is_some()
            && showings[..at].iter().any(|frames| frames.last() == Some(&truth.last_frame()));
        let is_something_else = if holds_flags {
            !is_flags(&nearest.expected) || recovers
        } else {
            !is_true_kind && !is_similar(&nearest) && (recovers || is_at_end)
        };
        if is_something_else {
            other_kinds.extend((!holds_flags).then_some(&board.kind));
            continue;
        }
        return Alignment {
            compared: alignment.compared + 1,
            wrong: Some(Wrong { line: board.line, nearest }),
            ..alignment
        };
    }
    alignment
}

pub fn showing<'a>(truth: &'a Truth, board: &Printed) -> &'a [usize] {
    board
        .readings
        .iter()
        .map(|reading| truth.frames_showing(reading))
        .find(|frames| !frames.is_empty())
        .unwrap_or_default()
}

/// The next frame if it is the same, else the current one again, else the earliest to come.
fn next_match(frames: &[usize], current: Option<usize>, firm: usize) -> Option<usize> {
    let Some(current) = current else { return frames.first().copied() };
    let first_from = |from: usize| frames.get(frames.partition_point(|&frame| frame < from)).copied();
    first_from(current + 1).filter(|&frame| frame == current + 1).or(first_from(current)).or(first_from(firm))
}

/// At least half of the cells that hold anything agree.
fn is_similar(Nearest { expected, actual, .. }: &Nearest) -> bool {
    let occupied = expected.cells().filter(|&cell| expected[cell] != 0 || actual[cell] != 0).count();
    2 * expected.differences(actual).len() <= occupied.max(2)
}
