//! Where a run with mistakes first departs from the right one.

use std::ops::ControlFlow;

use crate::grid::Cell;
use crate::problem::Case;
use crate::problem::board_tracker::BoardTracker;
use crate::problem::frame::{Frame, within_budget};
use crate::problem::mistake::Variant;
use crate::problem::snapshot::{Snapshot, fingerprint};

pub struct FirstDifference {
    pub right: Snapshot,
    pub mistaken: Snapshot,
    /// How many frames of the right run come before it.
    pub frame: usize,
    /// Empty if only a total differs.
    pub cells: Vec<Cell>,
}

/// `None` if all frames agree, so that any difference lies in how the answer is worked out.
pub fn find(case: &dyn Case, model: &[Variant]) -> Option<FirstDifference> {
    let (right, mistaken) = (summaries(case, &[]), summaries(case, model));
    let last = mistaken.len() - 1;
    let frame = (0..right.len())
        .find(|&at| if at <= last { right[at] != mistaken[at] } else { right[at].board != mistaken[last].board })?;
    let (right, mistaken) = (snapshot(case, &[], frame)?, snapshot(case, model, frame.min(last))?);
    // Of a run that is over, only the last board can be compared.
    let cells =
        if frame > last { right.wrong_cells(&right.board, &mistaken.board) } else { right.differences(&mistaken) };
    Some(FirstDifference { right, mistaken, frame, cells })
}

/// The fingerprints of one frame.
#[derive(PartialEq)]
struct Summary {
    board: u64,
    layers: u64,
}

fn summaries(case: &dyn Case, model: &[Variant]) -> Vec<Summary> {
    let (mut tracker, mut summaries) = (BoardTracker::new(case.size()), Vec::new());
    let _ = case.play_as(
        model,
        &mut within_budget(|frame| {
            tracker.update_essentials(frame);
            summaries.push(Summary { board: tracker.fingerprint, layers: fingerprint(&frame.state()) });
            ControlFlow::Continue(())
        }),
    );
    summaries
}

fn snapshot(case: &dyn Case, model: &[Variant], wanted: usize) -> Option<Snapshot> {
    let (mut numbers, mut snapshot) = (0.., None);
    let _ = case.play_as(model, &mut |frame: Frame<'_>| {
        snapshot = (numbers.next() == Some(wanted)).then(|| Snapshot::of(frame));
        if snapshot.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    snapshot
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::{model, problem, test};

    fn first(name: &str, input: &str, mistake: &str) -> Option<(usize, &'static str, Vec<Cell>)> {
        let found = find(&*test(name, input).case, &model(problem(name), &[mistake]))?;
        Some((found.right.moment.step, found.right.moment.phase.id, found.cells))
    }

    #[test]
    fn any_layer_can_differ_first() {
        let (step, phase, cells) = first("rain", "3 1  0 0 0  0 0 0  0 0 0  1 1", "directions-mirrored").unwrap();
        assert_eq!((step, phase, cells.len()), (1, "drift", 4));
        assert_eq!(first("firestorm", &format!("2 1 {} 1", "0 ".repeat(16)), "no-ice-gives-1"), None);
    }

    #[test]
    fn a_cell_that_cannot_matter_is_no_difference() {
        // The order of the first clouds is the program's own, too.
        assert_eq!(first("rain", "2 1  1 1 1 1  1 1", "rain-copy-interleaved"), None);
        // The last step overwrites sand that lies behind the tornado.
        let cells = first("tornado", "3  0 0 0  100 0 0  0 0 0", "spread-overwrites").unwrap().2;
        assert!(!cells.is_empty() && !cells.contains(&Cell::new(1, 0)), "{cells:?}");
    }
}
