//! Where a run with mistakes first departs from the right one.

use std::ops::ControlFlow;

use crate::frame::{Frame, Marks, Phase, Total, within_budget};
use crate::grid::{Cell, Grid};
use crate::mistake::Reading;
use crate::spell::Case;
use crate::text::Text;
use crate::trace::heading;

/// Cells that are kept of one run while the other catches up.
const MOST_CELLS: usize = 4_000_000;

/// A frame that outlives its simulation.
#[derive(Clone)]
pub struct Snapshot {
    pub step: usize,
    pub phase: &'static Phase,
    pub heading: Text,
    pub board: Grid<i128>,
    pub marks: Vec<Marks>,
    pub totals: Vec<(&'static Total, i128)>,
}

impl Snapshot {
    pub fn of(frame: Frame<'_>) -> Self {
        let Frame { step, phase, scene, .. } = frame;
        Self {
            step,
            phase,
            heading: Text::by_lang(|lang| heading(frame, lang)),
            board: scene.board(),
            marks: frame.marks(),
            totals: scene.totals(),
        }
    }

    /// Each cell's number and marks, in a form that ignores the marks' order.
    fn contents(&self) -> Grid<(i128, Vec<(&'static str, &[i128])>)> {
        let mut contents = self.board.map(|value| (value, Vec::new()));
        for marks in &self.marks {
            marks.iter().for_each(|(cell, details)| contents[cell].1.push((marks.kind.key, details)));
        }
        contents.cells().for_each(|cell| contents[cell].1.sort_unstable());
        contents
    }
}

pub struct Departure {
    pub right: Snapshot,
    pub mistaken: Snapshot,
    /// Empty if only a total differs.
    pub cells: Vec<Cell>,
}

/// `None` if all frames agree, so that any difference lies in how the answer is worked out.
pub fn find(case: &dyn Case, model: &[Reading]) -> Option<Departure> {
    let mut start = 0;
    // Neither run can wait for the other, so they are compared a stretch at a time.
    while start <= case.steps() {
        let right = stretch(case, &[], start, usize::MAX);
        let end = right.last()?.step;
        let mut mistaken = stretch(case, model, start, end);
        // A run that has ended early stays as it was.
        let last = mistaken.last().cloned().or_else(|| stretch(case, model, 0, start).pop())?;
        mistaken.resize(right.len().max(mistaken.len()), last);
        if let Some(departure) = right.into_iter().zip(mistaken).find_map(|(right, mistaken)| compare(right, mistaken))
        {
            return Some(departure);
        }
        start = end + 1;
    }
    None
}

/// The whole phases of the steps from `start`, up to `end` or as many as memory allows.
fn stretch(case: &dyn Case, model: &[Reading], start: usize, end: usize) -> Vec<Snapshot> {
    let mut snapshots: Vec<Snapshot> = Vec::new();
    let _ = case.play_as(
        model,
        &mut within_budget(|frame| {
            let is_full = snapshots
                .last()
                .is_some_and(|last| last.step < frame.step && snapshots.len() * last.board.values().len() > MOST_CELLS);
            if frame.step > end || is_full {
                return ControlFlow::Break(());
            }
            snapshots.extend((frame.step >= start && !frame.is_partial).then(|| Snapshot::of(frame)));
            ControlFlow::Continue(())
        }),
    );
    snapshots
}

fn compare(right: Snapshot, mistaken: Snapshot) -> Option<Departure> {
    let is_same_moment = (right.step, right.phase) == (mistaken.step, mistaken.phase);
    let cells = if is_same_moment {
        right.contents().differences(&mistaken.contents())
    } else {
        right.board.differences(&mistaken.board)
    };
    let totals_differ = right.totals.iter().zip(&mistaken.totals).any(|(ours, theirs)| ours.1 != theirs.1);
    (totals_differ || !cells.is_empty()).then_some(Departure { right, mistaken, cells })
}
