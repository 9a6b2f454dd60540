//! Where a run with mistakes first departs from the right one.

use std::ops::ControlFlow;

use crate::follow::{Follower, hash};
use crate::frame::{Frame, Marks, Phase, Total, within_budget};
use crate::grid::{Cell, Grid};
use crate::mistake::Reading;
use crate::spell::Case;
use crate::text::Text;
use crate::trace::heading;

/// A frame that outlives its simulation.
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

    /// Each cell's number, and a hash of its marks that ignores their order.
    fn contents(&self) -> Grid<(i128, u64)> {
        let mut contents = self.board.map(|value| (value, 0_u64));
        mark_hashes(&self.marks).for_each(|(cell, hash)| contents[cell].1 = contents[cell].1.wrapping_add(hash));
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
    let (right, mistaken) = (summaries(case, &[]), summaries(case, model));
    // A run that has ended early stays as it was, and only its board can be compared.
    let last = mistaken.len() - 1;
    let at = (0..right.len())
        .find(|&at| if at <= last { right[at] != mistaken[at] } else { right[at].0 != mistaken[last].0 })?;
    let (right, mistaken) = (snapshot(case, &[], at)?, snapshot(case, model, at.min(last))?);
    let cells = if at <= last {
        right.contents().differences(&mistaken.contents())
    } else {
        right.board.differences(&mistaken.board)
    };
    Some(Departure { right, mistaken, cells })
}

/// For each whole phase, a fingerprint of the board and one of all the rest.
fn summaries(case: &dyn Case, model: &[Reading]) -> Vec<(u64, u64)> {
    let (mut follower, mut summaries) = (Follower::new(case.side()), Vec::new());
    let _ = case.play_as(
        model,
        &mut within_budget(|frame| {
            follower.follow(frame);
            if !frame.is_partial {
                let totals: Vec<i128> = frame.scene.totals().into_iter().map(|(_, value)| value).collect();
                let rest = mark_hashes(&frame.marks()).fold(hash(totals), |sum, (_, hash)| sum.wrapping_add(hash));
                summaries.push((follower.fingerprint, rest));
            }
            ControlFlow::Continue(())
        }),
    );
    summaries
}

fn mark_hashes(marks: &[Marks]) -> impl Iterator<Item = (Cell, u64)> {
    marks.iter().flat_map(|marks| marks.iter().map(|(cell, details)| (cell, hash((marks.kind.key, cell, details)))))
}

fn snapshot(case: &dyn Case, model: &[Reading], mut whole_phases_before: usize) -> Option<Snapshot> {
    let mut snapshot = None;
    let _ = case.play_as(model, &mut |frame: Frame<'_>| {
        if !frame.is_partial && whole_phases_before == 0 {
            snapshot = Some(Snapshot::of(frame));
            return ControlFlow::Break(());
        }
        whole_phases_before -= usize::from(!frame.is_partial);
        ControlFlow::Continue(())
    });
    snapshot
}
