//! Decides of each board that fits nothing whether it is wrong, or a board of something else.
//!
//! It is wrong if its statement is known to print the state, or if the run never comes right again. Any other is passed
//! over, and that is told.

use super::align::{Aligner, Log, Part, is_blank};
use super::boards::Layout;
use super::rhythm::{Turn, is_flags};
use super::sightings::{Match, Nearest};
use crate::grid::Grid;
use crate::problem::form::Kind;
use crate::problem::layer::Freedom;

/// A wrong smell or speed shows on the board within so many steps, or it was only kept in another way.
const STEPS_TO_SHOW: usize = 2;

#[derive(Default)]
pub struct Account {
    /// The boards before the wrong one that match.
    pub right: usize,
    pub passed_over: Vec<usize>,
    pub last_match: Option<usize>,
    /// The board, and what it should have been.
    pub wrong: Option<(usize, Nearest)>,
}

pub fn first_wrong(aligner: &Aligner) -> Account {
    let (mut account, mut acquitted) = (Account::default(), Vec::new());
    for (at, (part, fit)) in aligner.log.parts.iter().zip(&aligner.fits).enumerate() {
        let key = aligner.key(part);
        if let Some(fit) = fit {
            account.right += usize::from(part.nth == 0);
            if aligner.is_main(fit.form) && part.nth == 0 {
                account.last_match = account.last_match.max(Some(fit.frame));
            }
        } else if let Some(nearest) = if acquitted.contains(&key) {
            aligner.blame_first_smell(at, account.last_match)
        } else {
            aligner.blame(at, account.last_match)
        } {
            account.right -= usize::from(part.nth > 0 && aligner.fits[at - part.nth].is_some());
            return Account { wrong: Some((part.board, nearest)), ..account };
        } else {
            account.passed_over.push(part.board);
            acquitted.extend((!aligner.sites[&key].is_sure).then_some(key));
        }
    }
    account
}

impl Aligner<'_> {
    /// Whether the boards that show the state go on to be right.
    fn recovers(&self, at: usize, since: Option<usize>) -> bool {
        let later = self.log.parts.iter().zip(&self.fits).skip(at + 1);
        let states = later.filter(|(part, _)| part.nth == 0 && self.shows_state(part));
        // A board that was true before proves nothing.
        let is_new =
            |part: &Part| part.matches.iter().all(|found| !self.is_main(found.form) || Some(found.frame) > since);
        let own = self.key(&self.log.parts[at]);
        states
            .take_while(|(part, fit)| fit.is_some() || self.key(part) == own)
            .any(|(part, fit)| fit.is_some() && is_new(part))
    }

    /// Whether the next board has a better claim to be the state.
    fn gives_way(&self, at: usize, since: Option<usize>) -> bool {
        let next = self.log.parts.iter().zip(&self.fits).skip(at + 1).find(|(part, _)| part.nth == 0);
        next.is_some_and(|(part, fit)| match fit {
            Some(fit) => self.is_main(fit.form),
            None if is_flags(&part.readings[0]) => false,
            None => self.nearest(part, since, |form| self.is_main(form)).is_some_and(|near| is_similar(&near)),
        })
    }

    fn has_shown_the_end(&self, at: usize) -> bool {
        let is_end = |found: &Match| self.is_main(found.form) && found.frame + 1 == self.log.sightings.frames.len();
        let mut states = self.log.parts[..at]
            .iter()
            .zip(&self.fits)
            .filter(|(_, fit)| fit.is_some_and(|fit| self.is_main(fit.form)));
        states
            .next_back()
            .is_some_and(|(part, _)| part.matches.iter().any(|found| is_end(found) && !found.is_mostly_free))
    }

    fn goes_wrong_soon(&self, at: usize, frame: usize) -> bool {
        let (sightings, mut now) = (self.log.sightings, frame);
        for (part, fit) in self.log.parts.iter().zip(&self.fits).skip(at + 1).filter(|(part, _)| self.shows_state(part))
        {
            match fit {
                Some(fit) => now = fit.frame,
                None => return sightings.step(now.max(self.turn(part).start)) <= sightings.step(frame) + STEPS_TO_SHOW,
            }
        }
        self.log.is_answer_right == Some(false) && sightings.case.steps() <= sightings.step(frame) + STEPS_TO_SHOW
    }

    /// What a part that fits nothing should have been, unless it may be a board of something else.
    fn blame(&self, at: usize, since: Option<usize>) -> Option<Nearest> {
        let (log, part) = (self.log, &self.log.parts[at]);
        let (site, is_right) = (&self.sites[&self.key(part)], log.is_answer_right == Some(true));
        let was_true = part.matches.iter().any(|found| self.is_main(found.form) && Some(found.frame) <= since);
        if log.boards[part.board].layout == Layout::Doubtful || (was_true && (is_right || self.recovers(at, since))) {
            None
        } else if site.is_sure && part.nth == 0 && self.shows_state(part) {
            self.blame_state(at, since)
        } else if is_right {
            None
        } else if site.is_sure || part.nth > 0 {
            self.wrong_detail(part, since).filter(|detail| self.goes_wrong_soon(at, detail.frame))
        } else if let Some(smell) = self.misplaced_countdown(part, since) {
            self.goes_wrong_soon(at, smell.frame).then_some(smell)
        } else if log.sightings.forms[0].layer.is_free_in(Freedom::Codes) {
            // Until a statement has printed a true board, its numbers may mean anything.
            None
        } else {
            self.blame_unknown(at, since)
        }
    }

    /// A smell starts out empty, so a statement whose boards were all blank may still turn out to print one.
    fn blame_first_smell(&self, at: usize, since: Option<usize>) -> Option<Nearest> {
        let (log, part) = (self.log, &self.log.parts[at]);
        let smell = self.misplaced_countdown(part, since).filter(|_| log.is_answer_right != Some(true))?;
        let mut earlier = log.parts[..at].iter().filter(|other| self.key(other) == self.key(part));
        (earlier.all(|other| is_blank(&other.readings[0])) && self.goes_wrong_soon(at, smell.frame)).then_some(smell)
    }

    fn is_meant(&self, part: &Part, form: usize) -> bool {
        self.sites[&self.key(part)].meanings.iter().any(|meaning| meaning.0 == form)
    }

    /// For a statement that has printed true boards.
    fn blame_state(&self, at: usize, since: Option<usize>) -> Option<Nearest> {
        let part = &self.log.parts[at];
        let near =
            self.nearest(part, since, |form| self.is_meant(part, form) || form == 0 && self.is_meant(part, 1))?;
        let is_irregular = self.places[part.board].turn == Turn::Any;
        let is_doubted = self.log.is_answer_right == Some(true)
            || (!is_blank(&near.actual) && self.looks_like_marks(part, &near))
            || (is_irregular && (self.gives_way(at, since) || self.is_afterthought(part, &near)));
        (is_similar(&near) || !is_doubted).then_some(near)
    }

    fn wrong_detail(&self, part: &Part, since: Option<usize>) -> Option<Nearest> {
        let (is_sure, forms) = (self.sites[&self.key(part)].is_sure, &self.log.sightings.forms);
        // Programs clear their marks at all sorts of moments, so only numbers are held against them.
        let near =
            self.nearest(part, since, |form| is_sure && self.is_meant(part, form) && forms[form].kind != Kind::Mask)?;
        // A smell may be kept as the step in which it was left, which only grows.
        let highest = |board: &Grid<i128>| board.values().iter().max().copied();
        (!matches!(near.form.kind, Kind::Countdown { .. }) || highest(&near.actual) <= highest(&near.expected))
            .then_some(near)
    }

    /// For a statement that has printed nothing true but flags.
    fn blame_unknown(&self, at: usize, since: Option<usize>) -> Option<Nearest> {
        let (log, part) = (self.log, &self.log.parts[at]);
        let is_flags_only = is_flags(&part.readings[0]);
        let has_shown_marks = !self.sites[&self.key(part)].meanings.is_empty() && !self.shows_state(part);
        let is_mask = is_flags_only && (has_shown_marks || self.comes_with_last_state(at));
        let near = self.nearest(part, since, |form| self.is_main(form)).filter(|_| !is_mask)?;
        let is_alone = !log.parts.iter().any(|other| self.key(other) != self.key(part) && self.shows_state(other));
        let is_plausible = match log.boards[part.board].layout {
            Layout::Pieces => near.expected.total() == near.actual.total(),
            _ if self.is_last(part) => true,
            _ if !is_similar(&near) && !is_flags_only && self.gives_way(at, since) => false,
            _ if is_alone => true,
            _ if self.looks_like_marks(part, &near) || self.is_afterthought(part, &near) => false,
            _ => self.is_one_a_phase() || !self.has_shown_the_end(at) || (is_similar(&near) && !is_flags_only),
        };
        (is_plausible && !self.recovers(at, since)).then_some(near)
    }

    /// Whether it stands under one label with a board that shows the last state, and no wrong answer follows.
    fn comes_with_last_state(&self, at: usize) -> bool {
        let Log { sightings, boards, parts, is_answer_right, .. } = self.log;
        let label = &boards[parts[at].board].label;
        let beside = parts[..at].iter().rev().take_while(|other| boards[other.board].label == *label);
        let is_end = |found: &Match| self.is_main(found.form) && found.frame + 1 == sightings.frames.len();
        !label.words.is_empty() && *is_answer_right != Some(false) && beside.flat_map(|it| it.matches).any(is_end)
    }

    /// A board for the start and for each phase leaves no room for boards of other things.
    fn is_one_a_phase(&self) -> bool {
        let Log { sightings, boards, parts, .. } = self.log;
        let has_start = parts[0].matches.first().is_some_and(|found| found.frame == 0 && self.is_main(found.form));
        has_start && sightings.phases == boards.len()
    }

    fn looks_like_marks(&self, part: &Part, near: &Nearest) -> bool {
        let has_room = !self.is_one_a_phase() || part.board + 1 == self.log.boards.len();
        is_flags(&near.actual) && !is_flags(&near.expected) && has_room
    }

    /// The log's last board, with nothing in common with the truth.
    fn is_afterthought(&self, part: &Part, Nearest { expected, actual, .. }: &Nearest) -> bool {
        let has_shared = expected.cells().any(|cell| expected[cell] != 0 && expected[cell] == actual[cell]);
        let is_last = part.board + 1 == self.log.boards.len() && !self.log.ends_in_last_board;
        is_last && !has_shared && !is_flags(actual) && !self.is_one_a_phase()
    }

    /// A true countdown of this step that has the same numbers, on other cells.
    fn misplaced_countdown(&self, part: &Part, since: Option<usize>) -> Option<Nearest> {
        let sightings = self.log.sightings;
        let step =
            if let Turn::Step { step, .. } = self.places[part.board].turn { step } else { sightings.step(since?) };
        let sorted = |board: &Grid<i128>| {
            let mut values = board.values().to_vec();
            values.sort_unstable();
            values
        };
        let forms =
            (0..sightings.forms.len()).filter(|&form| matches!(sightings.forms[form].kind, Kind::Countdown { .. }));
        let all = forms.flat_map(|form| {
            sightings.frames_of(step).rev().map(move |frame| sightings.compare(frame, form, &part.readings[0]))
        });
        all.filter(|near| !is_flags(&near.actual))
            .find(|near| !near.cells.is_empty() && sorted(&near.expected) == sorted(&near.actual))
    }

    fn nearest(&self, part: &Part, since: Option<usize>, is_wanted: impl Fn(usize) -> bool) -> Option<Nearest> {
        let (sightings, turn, place) = (self.log.sightings, self.turn(part), self.places[part.board]);
        let site = &self.sites[&self.key(part)];
        let is_meant = |frame: &usize| site.meanings.iter().any(|meaning| meaning.1 == self.phase(part, *frame));
        let ends_step = matches!(place.turn, Turn::Step { is_last: true, .. });
        let frames = match place.turn {
            Turn::Step { .. } if site.is_sure && turn.clone().any(|frame| is_meant(&frame)) => {
                turn.clone().find(is_meant)?..turn.rev().find(is_meant)? + 1
            }
            Turn::Step { .. } if ends_step && self.log.ends_in_last_board => turn.end - 1..turn.end,
            Turn::Step { .. } => (turn.start + 1).min(turn.end - 1)..turn.end,
            _ => turn,
        };
        // Where phases change nothing, the board is of the first that is yet to be shown.
        let frames = since.map_or(0, |since| since + 1).clamp(frames.start, frames.end - 1)..frames.end;
        let rank = |frame: usize| if ends_step { sightings.frames.len() - frame } else { frame };
        sightings.nearest(part.readings, frames, is_wanted, rank).filter(|near| !near.cells.is_empty())
    }
}

/// At least half of the cells that hold anything agree.
fn is_similar(Nearest { expected, actual, .. }: &Nearest) -> bool {
    let occupied = expected.cells().filter(|&cell| expected[cell] != 0 || actual[cell] != 0).count();
    2 * expected.differences(actual).len() <= occupied.max(2)
}
