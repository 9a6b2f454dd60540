//! The true frames that each printed board shows. A long run has far too many to keep, so fingerprints are compared.

use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

use super::boards::Readings;
use super::lines::MARKED;
use super::views::{self, Aspect, View};
use crate::grid::{Cell, Grid};
use crate::spell::Case;
use crate::spell::board_tracker::{BoardTracker, Change, fingerprint};
use crate::spell::frame::{Frame, Moment, Phase};

/// The views that come before [`views::others`].
const BOARD_VIEWS: [Aspect; 2] = [Aspect::Amounts, Aspect::AmountsAndActor];

/// Frames are numbered in order, the partial ones included.
pub struct Truth<'a> {
    pub case: &'a dyn Case,
    pub views: Vec<View>,
    pub frames: Vec<(usize, &'static Phase)>,
    /// How many of them are whole.
    pub phases: usize,
    with_sums: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Match {
    pub frame: usize,
    pub view: usize,
    /// Whether it holds only because most cells no longer matter.
    pub is_hollow: bool,
}

pub struct Nearest {
    pub frame: usize,
    pub view: View,
    pub expected: Grid<i128>,
    pub actual: Grid<i128>,
    pub cells: Vec<Cell>,
}

impl<'a> Truth<'a> {
    /// With the matches of each print, in the order of the frames.
    pub fn beside(case: &'a dyn Case, prints: &[&Readings], with_sums: bool) -> (Self, Vec<Vec<Match>>) {
        let readings: Vec<_> =
            prints.iter().enumerate().flat_map(|(nth, all)| all.iter().map(move |it| (nth, it))).collect();
        let by_fingerprint = |fingerprints: &[u64]| {
            let mut prints: HashMap<u64, Vec<usize>> = HashMap::new();
            fingerprints.iter().zip(&readings).for_each(|(&key, &(nth, _))| prints.entry(key).or_default().push(nth));
            prints
        };
        // What the cells that still matter hold.
        let mut essentials: Vec<_> =
            readings.iter().map(|(_, board)| fingerprint(board.cells().map(|cell| (cell, board[cell])))).collect();
        let (by_whole, mut by_essentials) = (by_fingerprint(&essentials), by_fingerprint(&essentials));

        let mut truth = Self { case, views: Vec::new(), frames: Vec::new(), phases: 0, with_sums };
        let (mut tracker, mut matches) = (BoardTracker::new(case.side()), vec![Vec::new(); prints.len()]);
        let (mut whole, mut is_free, mut free) = (BoardTracker::new(case.side()), Grid::filled(case.side(), false), 0);
        replay(case, |at, frame| {
            tracker.update_essentials(frame);
            let mut freed = touched(at, frame, case.side());
            freed.retain(|&cell| frame.is_free(cell) && !std::mem::replace(&mut is_free[cell], true));
            free += freed.len();
            if free > 0 {
                whole.update(frame);
            }
            if !freed.is_empty() {
                for (essential, (_, board)) in essentials.iter_mut().zip(&readings) {
                    *essential = essential.wrapping_sub(fingerprint(freed.iter().map(|&cell| (cell, board[cell]))));
                }
                by_essentials = by_fingerprint(&essentials);
            }
            let (layers, board) = (frame.layers(), tracker.fingerprint);
            let marked = views::actor(&layers).filter(|&cell| !is_free[cell]).map(|cell| {
                board
                    .wrapping_sub(fingerprint([(cell, tracker.board[cell])]))
                    .wrapping_add(fingerprint([(cell, MARKED)]))
            });
            let others = views::others(&layers, with_sums);
            if at == 0 {
                let own = BOARD_VIEWS.map(|aspect| View { layer: frame.scene.board_layer(), aspect });
                truth.views = own.into_iter().chain(others.iter().map(|&(view, _)| view)).collect();
            }
            let showing = [Some(board), marked].into_iter().map(|key| by_essentials.get(&key?));
            let showing = showing.chain(others.into_iter().map(|(_, cells)| by_whole.get(&fingerprint(cells))));
            let is_exact = |nth| by_whole.get(&whole.fingerprint).is_some_and(|prints| prints.contains(&nth));
            let is_hollow = |view, nth| view == 0 && 2 * free > case.side().pow(2) && !is_exact(nth);
            for (view, prints) in showing.enumerate() {
                prints
                    .into_iter()
                    .flatten()
                    .for_each(|&nth| matches[nth].push(Match { frame: at, view, is_hollow: is_hollow(view, nth) }));
            }
            truth.phases += usize::from(!frame.is_partial);
            truth.frames.push((frame.step, frame.phase));
            ControlFlow::Continue(())
        });
        (truth, matches)
    }

    pub fn step(&self, frame: usize) -> usize {
        self.frames[frame].0
    }

    pub fn frames_of(&self, step: usize) -> Range<usize> {
        self.frames.partition_point(|frame| frame.0 < step)..self.frames.partition_point(|frame| frame.0 <= step)
    }

    /// The end of the phase that a frame belongs to.
    pub fn moment(&self, wanted: usize) -> Moment {
        let mut found = None;
        replay(self.case, |at, frame| {
            found = (at >= wanted && !frame.is_partial).then(|| frame.moment());
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        found.expect("the last frame is whole")
    }

    /// Of these frames and views, the one that differs from any of the readings in the fewest cells. The lower
    /// `rank` of a frame breaks a tie. `None` if there is no such view.
    pub fn nearest(
        &self,
        readings: &Readings,
        frames: Range<usize>,
        is_wanted: impl Fn(usize) -> bool,
        rank: impl Fn(usize) -> usize,
    ) -> Option<Nearest> {
        let side = self.case.side();
        let (mut tracker, mut candidates) = (BoardTracker::new(side), Vec::new());
        // A tracker starts from an empty board.
        let mut distances: Vec<_> =
            readings.iter().map(|it| it.values().iter().filter(|&&value| value != 0).count()).collect();
        replay(self.case, |at, frame| {
            let changes = tracker.update(frame);
            for (reading, (actual, distance)) in readings.iter().zip(&mut distances).enumerate() {
                for &Change { cell, old, new } in &changes {
                    *distance = *distance + usize::from(new != actual[cell]) - usize::from(old != actual[cell]);
                }
                candidates.extend((at >= frames.start && is_wanted(0)).then(|| (*distance, rank(at), at, 0, reading)));
            }
            let others = if at < frames.start { Vec::new() } else { views::others(&frame.layers(), self.with_sums) };
            for (view, (_, cells)) in (BOARD_VIEWS.len()..).zip(others).filter(|&(view, _)| is_wanted(view)) {
                let expected = dense(side, &cells);
                let distances = readings.iter().map(|actual| expected.differences(actual).len()).enumerate();
                candidates.extend(distances.map(|(reading, distance)| (distance, rank(at), at, view, reading)));
            }
            if at + 1 >= frames.end { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (_, _, frame, view, reading) = candidates.into_iter().min()?;
        Some(self.compare(frame, view, &readings[reading]))
    }

    pub fn compare(&self, wanted: usize, view: usize, actual: &Grid<i128>) -> Nearest {
        let mut found = None;
        replay(self.case, |at, frame| {
            if at < wanted {
                return ControlFlow::Continue(());
            }
            let expected = match view.checked_sub(BOARD_VIEWS.len()) {
                Some(other) => dense(actual.side(), &views::others(&frame.layers(), self.with_sums)[other].1),
                None => frame.scene.board(),
            };
            let actor = views::actor(&frame.layers()).filter(|&cell| actual[cell] == MARKED);
            let mut cells = expected.differences(actual);
            cells.retain(|&cell| view > 0 || !(frame.is_free(cell) || Some(cell) == actor));
            found = Some(Nearest { frame: at, view: self.views[view], expected, actual: actual.clone(), cells });
            ControlFlow::Break(())
        });
        found.expect("the frame was seen before")
    }
}

fn dense(side: usize, cells: &[(Cell, i128)]) -> Grid<i128> {
    let mut board = Grid::filled(side, 0);
    cells.iter().for_each(|&(cell, value)| board[cell] = value);
    board
}

/// The cells that this frame can have changed, or set free.
fn touched(at: usize, frame: Frame<'_>, side: usize) -> Vec<Cell> {
    match frame.scene.touched().filter(|_| at > 0) {
        Some(touched) => touched.into_iter().map(|(cell, _)| cell).collect(),
        None => crate::grid::cells(side).collect(),
    }
}

fn replay(case: &dyn Case, mut visit: impl FnMut(usize, Frame<'_>) -> ControlFlow<()>) {
    let mut numbers = 0..;
    let _ = case.play(&mut |frame: Frame<'_>| visit(numbers.next().expect("they do not end"), frame));
}
