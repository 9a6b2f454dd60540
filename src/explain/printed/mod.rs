//! Finds the first wrong board in a program's debug prints.
//!
//! [`lines`] reads rows of numbers, [`boards`] gathers them into boards, and [`align`] lines those
//! up with the [`truth`], passing over boards of other things. Where that finds nothing wrong,
//! [`rhythm`] looks again.

mod align;
mod boards;
mod lines;
mod rhythm;
mod truth;

use self::truth::Truth;
use crate::grid::{Cell, Grid};
use crate::spell::Case;
use crate::spell::frame::Moment;

pub struct Comparison {
    /// The wrong board, if any, is the last of these.
    pub compared: usize,
    /// The latest phase that a board matched.
    pub last_match: Option<Moment>,
    pub difference: Option<Difference>,
}

pub struct Difference {
    pub moment: Moment,
    /// Which of the logs it was in, and on which line.
    pub log: usize,
    pub line: usize,
    pub expected: Grid<i128>,
    pub actual: Grid<i128>,
    pub cells: Vec<Cell>,
}

/// Each log is lined up by itself, since buffering hides how two streams interleave.
pub fn compare(case: &dyn Case, logs: &[String]) -> Comparison {
    let truth = Truth::of(case);
    let align = |log: &String| {
        let boards = boards::find(log, &truth);
        let alignment = align::align(&truth, &boards);
        alignment.wrong.is_none().then(|| rhythm::find_wrong(&truth, &boards)).flatten().unwrap_or(alignment)
    };
    let alignments: Vec<_> = logs.iter().map(align).collect();
    let compared = alignments.iter().map(|alignment| alignment.compared).sum();
    let last_match =
        alignments.iter().filter_map(|alignment| alignment.last_match).max().map(|frame| truth.moment(frame));
    let wrong = alignments.into_iter().enumerate().filter_map(|(log, alignment)| Some((log, alignment.wrong?)));
    let difference = wrong.min_by_key(|(_, wrong)| wrong.nearest.frame).map(|(log, wrong)| {
        let truth::Nearest { frame, expected, actual, cells } = wrong.nearest;
        Difference { moment: truth.moment(frame), log, line: wrong.line, expected, actual, cells }
    });
    Comparison { compared, last_match, difference }
}

#[cfg(test)]
mod tests;
