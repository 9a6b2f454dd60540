//! The true frames that each printed board shows. A long run has far too many to keep, so fingerprints are compared.

use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

use super::boards::Readings;
use super::lines::MARKED;
use crate::grid::{Cell, Grid, Size};
use crate::problem::Case;
use crate::problem::board_tracker::{BoardTracker, Change, fingerprint};
use crate::problem::form::{Bag, Kind, LayerForm};
use crate::problem::frame::{Frame, Moment, Phase};
use crate::problem::layer::{Role, State};

/// The board's own forms come first. They are too large to be made anew for every frame.
const BOARD_FORMS: usize = 2;

/// Frames are numbered in order, the partial ones included.
pub struct Sightings<'a> {
    pub case: &'a dyn Case,
    pub forms: Vec<LayerForm>,
    pub frames: Vec<(usize, &'static Phase)>,
    /// How many of them are whole.
    pub phases: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Match {
    pub frame: usize,
    pub form: usize,
    /// Whether it holds only because most cells no longer matter.
    pub is_mostly_free: bool,
}

pub struct Nearest {
    pub frame: usize,
    pub form: LayerForm,
    pub expected: Grid<i128>,
    pub actual: Grid<i128>,
    pub cells: Vec<Cell>,
}

impl<'a> Sightings<'a> {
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

        let mut sightings = Self { case, forms: Vec::new(), frames: Vec::new(), phases: 0 };
        let (mut tracker, mut matches) = (BoardTracker::new(case.size()), vec![Vec::new(); prints.len()]);
        let (mut whole, mut is_free, mut free) = (BoardTracker::new(case.size()), Grid::filled(case.size(), false), 0);
        replay(case, |at, frame| {
            tracker.update_essentials(frame);
            let mut freed = touched(at, frame, case.size());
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
            let marked = actor(&layers).filter(|&cell| !is_free[cell]).map(|cell| {
                board
                    .wrapping_sub(fingerprint([(cell, tracker.board[cell])]))
                    .wrapping_add(fingerprint([(cell, MARKED)]))
            });
            if at == 0 {
                let is_sought =
                    |form: &LayerForm| form.is_printed() && (with_sums || !matches!(form.kind, Kind::Sum { .. }));
                sightings.forms = LayerForm::all(frame).into_iter().filter(is_sought).collect();
            }
            let others = sightings.forms[BOARD_FORMS..].iter().map(|form| form.bag(&tracker.board, &layers));
            let showing = [Some(board), marked].into_iter().map(|key| by_essentials.get(&key?));
            let showing = showing.chain(others.map(|bag| by_whole.get(&fingerprint(bag.amounts()))));
            let is_exact = |nth| by_whole.get(&whole.fingerprint).is_some_and(|prints| prints.contains(&nth));
            let is_mostly_free = |form, nth| form == 0 && 2 * free > case.size().count() && !is_exact(nth);
            for (form, prints) in showing.enumerate() {
                prints.into_iter().flatten().for_each(|&nth| {
                    matches[nth].push(Match { frame: at, form, is_mostly_free: is_mostly_free(form, nth) });
                });
            }
            sightings.phases += usize::from(!frame.is_partial);
            sightings.frames.push((frame.step, frame.phase));
            ControlFlow::Continue(())
        });
        (sightings, matches)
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
    /// `rank` of a frame breaks a tie. `None` if there is no such form.
    pub fn nearest(
        &self,
        readings: &Readings,
        frames: Range<usize>,
        is_wanted: impl Fn(usize) -> bool,
        rank: impl Fn(usize) -> usize,
    ) -> Option<Nearest> {
        let size = self.case.size();
        let (mut tracker, mut candidates) = (BoardTracker::new(size), Vec::new());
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
            let layers = if at < frames.start { Vec::new() } else { frame.layers() };
            for form in (BOARD_FORMS..self.forms.len()).filter(|&form| at >= frames.start && is_wanted(form)) {
                let expected = dense(size, &self.forms[form].bag(&tracker.board, &layers));
                let distances = readings.iter().map(|actual| expected.differences(actual).len()).enumerate();
                candidates.extend(distances.map(|(reading, distance)| (distance, rank(at), at, form, reading)));
            }
            if at + 1 >= frames.end { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (_, _, frame, form, reading) = candidates.into_iter().min()?;
        Some(self.compare(frame, form, &readings[reading]))
    }

    pub fn compare(&self, wanted: usize, form: usize, actual: &Grid<i128>) -> Nearest {
        let mut found = None;
        replay(self.case, |at, frame| {
            if at < wanted {
                return ControlFlow::Continue(());
            }
            let board = frame.scene.board();
            let expected = if form < BOARD_FORMS {
                board
            } else {
                dense(actual.size(), &self.forms[form].bag(&board, &frame.layers()))
            };
            let actor = actor(&frame.layers()).filter(|&cell| actual[cell] == MARKED);
            let mut cells = expected.differences(actual);
            cells.retain(|&cell| form > 0 || !(frame.is_free(cell) || Some(cell) == actor));
            found = Some(Nearest { frame: at, form: self.forms[form], expected, actual: actual.clone(), cells });
            ControlFlow::Break(())
        });
        found.expect("the frame was seen before")
    }
}

fn actor(layers: &[State]) -> Option<Cell> {
    layers.iter().find_map(|state| match state {
        State::Pieces(marks) if marks.layer.role == Role::Actor => marks.cells.first().copied(),
        _ => None,
    })
}

fn dense(size: Size, bag: &Bag) -> Grid<i128> {
    let mut board = Grid::filled(size, 0);
    bag.amounts().for_each(|(cell, value)| board[cell] = value);
    board
}

/// The cells that this frame can have changed, or set free.
fn touched(at: usize, frame: Frame<'_>, size: Size) -> Vec<Cell> {
    match frame.scene.touched().filter(|_| at > 0) {
        Some(touched) => touched.into_iter().map(|(cell, _)| cell).collect(),
        None => crate::grid::cells(size).collect(),
    }
}

fn replay(case: &dyn Case, mut visit: impl FnMut(usize, Frame<'_>) -> ControlFlow<()>) {
    let mut numbers = 0..;
    let _ = case.play(&mut |frame: Frame<'_>| visit(numbers.next().expect("they do not end"), frame));
}
