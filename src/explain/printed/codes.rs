//! A program may mark a wall or a snake with any number. This finds which, and reads its boards in our codes.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use super::boards::{Found, Layout};
use super::lines::MARKED;
use crate::grid::Grid;
use crate::problem::Case;
use crate::problem::board_tracker::{BoardTracker, fingerprint};
use crate::problem::frame::Frame;
use crate::problem::layer::Freedom;

/// The first so many boards of each log decide.
const BOARDS_WEIGHED: usize = 40;

/// Each of the program's numbers, with the code that it stands for.
#[derive(Clone, Default)]
pub struct Recoding(Vec<(i128, i128)>);

impl Recoding {
    /// Rewrites the boards by the recoding under which most of them are true ones. Boards with more different numbers
    /// than there are codes, as where cells are numbered in the order of their visits, are set aside as unread.
    pub fn adopt(case: &dyn Case, logs: &mut [Found]) -> Self {
        let Some((codes, true_boards)) = codes_and_boards(case) else { return Self::default() };
        let boards = || logs.iter().flat_map(|log| &log.boards).filter(|board| board.layout == Layout::Board);
        let mut numbers: BTreeSet<_> = boards().flat_map(|board| board.parts[0][0].values()).copied().collect();
        numbers.remove(&MARKED);
        let weighed: Vec<_> =
            logs.iter().flat_map(|log| log.boards.iter().take(BOARDS_WEIGHED)).flat_map(|it| &it.parts[0]).collect();
        let score = |recoding: &Self| {
            let recoded = weighed.iter().map(|board| fingerprint(board.cells().map(|it| (it, recoding.of(board[it])))));
            let matching = recoded.filter(|board| true_boards.contains(board)).collect::<HashSet<_>>().len();
            (matching, recoding.0.iter().filter(|(own, code)| own == code).count())
        };
        let best = Self::all(&numbers, &codes).into_iter().max_by_key(score);
        for Found { boards, unread } in logs {
            let Some(best) = &best else {
                unread.extend(boards.drain(..).map(|board| board.line));
                continue;
            };
            for board in boards.iter_mut().filter(|board| board.layout == Layout::Board) {
                board.parts[0].iter_mut().for_each(|reading| *reading = reading.map(|number| best.of(number)));
            }
        }
        best.unwrap_or_default()
    }

    /// Each way to give these numbers different codes.
    fn all(numbers: &BTreeSet<i128>, codes: &[i128]) -> Vec<Self> {
        numbers.iter().fold(vec![Self::default()], |so_far, &number| {
            let extended = so_far.iter().flat_map(|Self(pairs)| {
                let unused = codes.iter().filter(|&&code| pairs.iter().all(|&(_, used)| used != code));
                unused.map(move |&code| Self([&pairs[..], &[(number, code)]].concat()))
            });
            extended.collect()
        })
    }

    fn of(&self, number: i128) -> i128 {
        self.0.iter().find(|&&(own, _)| own == number).map_or(number, |&(_, code)| code)
    }

    /// In the program's numbers. A code that it never printed gets one that it has not used.
    pub fn undone(&self, board: &Grid<i128>) -> Grid<i128> {
        let own = |code| self.0.iter().find(|&&(_, ours)| ours == code).map(|&(own, _)| own);
        let is_used = |number: &i128| self.0.iter().any(|(own, _)| own == number);
        board.map(|code| own(code).or_else(|| (code..).find(|number| !is_used(number))).unwrap_or(code))
    }
}

/// With the fingerprint of each true board. `None` unless programs choose the codes.
fn codes_and_boards(case: &dyn Case) -> Option<(Vec<i128>, HashSet<u64>)> {
    let (mut tracker, mut codes, mut boards) = (BoardTracker::new(case.size()), None, HashSet::new());
    let _ = case.play(&mut |frame: Frame<'_>| {
        let layer = frame.scene.board_layer();
        if !layer.is_free_in(Freedom::Codes) {
            return ControlFlow::Break(());
        }
        codes.get_or_insert_with(|| layer.codes.iter().map(|code| code.value.into()).chain([0]).collect());
        tracker.update(frame);
        boards.insert(tracker.fingerprint);
        ControlFlow::Continue(())
    });
    Some((codes?, boards))
}
