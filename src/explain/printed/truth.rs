//! The true boards, known by their fingerprints: a long run has far too many to keep.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::{ControlFlow, Range};

use crate::grid::{Cell, Grid};
use crate::spell::Case;
use crate::spell::board_tracker::{BoardTracker, Change, fingerprint};
use crate::spell::frame::{Frame, Moment, Phase};
use crate::spell::layer::{Freedom, State};
use crate::spell::snapshot::Snapshot;

/// Frames are numbered in order, the partial ones included.
pub struct Truth<'a> {
    pub case: &'a dyn Case,
    /// Each frame's step, and its phase unless it is partial.
    frames: Vec<(usize, Option<&'static Phase>)>,
    /// The frames in which each board appears.
    appearances: HashMap<u64, Vec<usize>>,
    /// Boards that a right program may print besides: cloud masks, smell, the cells that changed.
    companions: HashSet<u64>,
    /// The last frame whose board could be taken for flags.
    last_flags: Option<usize>,
}

pub struct Nearest {
    pub frame: usize,
    pub expected: Grid<i128>,
    pub actual: Grid<i128>,
    /// Empty if they differ only where a right program may.
    pub cells: Vec<Cell>,
}

impl<'a> Truth<'a> {
    pub fn of(case: &'a dyn Case) -> Self {
        let mut truth = Self {
            case,
            frames: Vec::new(),
            appearances: HashMap::new(),
            companions: HashSet::new(),
            last_flags: None,
        };
        let mut above_one = [0; 2];
        replay(case, |at, frame, views| {
            truth.frames.push((frame.step, (!frame.is_partial).then_some(frame.phase)));
            for ((view, changes), above_one) in views.iter().zip(&mut above_one) {
                *above_one += changes
                    .iter()
                    .map(|change| isize::from(change.new > 1) - isize::from(change.old > 1))
                    .sum::<isize>();
                truth.last_flags = if *above_one == 0 { Some(at) } else { truth.last_flags };
                truth.appearances.entry(view.fingerprint).or_default().push(at);
            }
            truth.note_companions(frame, &views[0]);
            ControlFlow::Continue(())
        });
        truth
    }

    fn note_companions(&mut self, frame: Frame<'_>, (view, changes): &(BoardTracker, Vec<Change>)) {
        let flags = |cells: &mut dyn Iterator<Item = _>| fingerprint(cells.map(|cell| (cell, 1)));
        self.companions.insert(flags(&mut changes.iter().map(|change| change.cell)));
        if frame.scene.touched().is_none() {
            self.companions.insert(flags(&mut view.board.cells().filter(|&cell| view.board[cell] != 0)));
        }
        for marks in frame.marks() {
            // A path may pass a cell twice.
            self.companions.insert(flags(&mut marks.cells.iter().copied().collect::<BTreeSet<_>>().into_iter()));
            if marks.layer.is_free_in(Freedom::Countdown) {
                let counted =
                    [0, 1].map(|extra| fingerprint(marks.iter().map(|(cell, details)| (cell, details[0] + extra))));
                self.companions.extend(counted);
            }
        }
    }

    /// The frames that show this board, in order.
    pub fn frames_showing(&self, board: &Grid<i128>) -> &[usize] {
        self.appearances.get(&print_of(board)).map_or(&[], Vec::as_slice)
    }

    pub fn is_companion(&self, board: &Grid<i128>) -> bool {
        self.companions.contains(&print_of(board))
    }

    pub fn has_flags_from(&self, frame: usize) -> bool {
        self.last_flags >= Some(frame)
    }

    pub fn last_frame(&self) -> usize {
        self.frames.len() - 1
    }

    /// The frames of each step, and those of each phase.
    pub fn rhythms(&self) -> [Vec<Range<usize>>; 2] {
        let (steps, phases) =
            (self.frames.chunk_by(|a, b| a.0 == b.0), self.frames.split_inclusive(|frame| frame.1.is_some()));
        [steps.collect(), phases.collect()].map(|turns: Vec<&[_]>| {
            let mut end = 0;
            let range = |turn: &[_]| {
                end += turn.len();
                end - turn.len()..end
            };
            turns.into_iter().map(range).collect()
        })
    }

    pub fn step(&self, frame: usize) -> usize {
        self.frames[frame].0
    }

    /// The end of the phase that a frame belongs to.
    pub fn moment(&self, wanted: usize) -> Moment {
        let (mut found, mut at) = (None, 0);
        let _ = self.case.play(&mut |frame: Frame<'_>| {
            found = (at >= wanted && !frame.is_partial).then(|| frame.moment());
            at += 1;
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        found.expect("the last frame is whole")
    }

    /// Of the frames from `first` on, the one that differs from any of the readings in the fewest
    /// cells; on a tie, the earliest.
    pub fn nearest(&self, readings: &[Grid<i128>], first: usize) -> Nearest {
        let mut distances: HashMap<(usize, usize), usize> = HashMap::new();
        let mut best = (usize::MAX, 0, 0, 0);
        replay(self.case, |frame, _, views| {
            for (view, (_, changes)) in views.iter().enumerate() {
                for (reading, actual) in readings.iter().enumerate() {
                    // A tracker starts from an empty board.
                    let occupied = || actual.values().iter().filter(|&&value| value != 0).count();
                    let distance = distances.entry((view, reading)).or_insert_with(occupied);
                    for &Change { cell, old, new } in changes {
                        *distance = *distance + usize::from(new != actual[cell]) - usize::from(old != actual[cell]);
                    }
                    if frame >= first {
                        best = best.min((*distance, frame, view, reading));
                    }
                }
            }
            ControlFlow::Continue(())
        });
        let ((_, frame, view, reading), mut found) = (best, None);
        replay(self.case, |at, shown, views| {
            found = (at == frame).then(|| (Snapshot::of(shown), views[view].0.board.clone()));
            if at == frame { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let ((snapshot, expected), actual) = (found.expect("the frame was seen before"), readings[reading].clone());
        Nearest { frame, cells: snapshot.wrong_cells(&expected, &actual), expected, actual }
    }
}

fn print_of(board: &Grid<i128>) -> u64 {
    fingerprint(board.cells().map(|cell| (cell, board[cell])))
}

/// Shows `visit` each frame's number, and each way of printing it with what changed there.
fn replay(case: &dyn Case, mut visit: impl FnMut(usize, Frame<'_>, &[(BoardTracker, Vec<Change>)]) -> ControlFlow<()>) {
    let fresh = || (BoardTracker::new(case.side()), Vec::new());
    let (mut views, mut at) = (vec![fresh()], 0);
    let _ = case.play(&mut |frame: Frame<'_>| {
        views[0].1 = views[0].0.update(frame);
        if let Some(State::Board(_, board)) = frame.layers().iter().find(|state| matches!(state, State::Board(..))) {
            views.resize_with(2, fresh);
            views[1].1 = views[1].0.turn_into(board);
        }
        at += 1;
        visit(at - 1, frame, &views)
    });
}
