//! Lines a whole log up with the truth, once it is settled which statement printed each board, and when.
//!
//! What a statement prints is learnt from all its boards, and each board is then held to that.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::boards::{Printed, Readings};
use super::rhythm::{Place, Turn, is_flags};
use super::sightings::{Match, Sightings};
use crate::grid::Grid;

pub struct Log<'a> {
    /// Among the logs of one run.
    pub number: usize,
    pub sightings: &'a Sightings<'a>,
    pub boards: &'a [Printed],
    /// In the order of the log.
    pub parts: Vec<Part<'a>>,
    pub is_answer_right: Option<bool>,
    /// Whether a wrong answer is the total of the last board, which is then how the run ended.
    pub ends_in_last_board: bool,
}

pub struct Part<'a> {
    pub board: usize,
    pub nth: usize,
    pub readings: &'a Readings,
    pub matches: &'a [Match],
}

/// A form, and the phase after which it is printed. With no phase: at the start of the step, or at any time.
pub type Meaning = (usize, Option<&'static str>);

#[derive(Default)]
pub struct Site {
    /// Those that fit most of its boards.
    pub meanings: Vec<Meaning>,
    /// Whether a board with more than flags on it has matched.
    pub is_sure: bool,
}

pub struct Aligner<'a> {
    pub log: &'a Log<'a>,
    pub places: &'a [Place],
    pub sites: HashMap<(usize, usize), Site>,
    /// For each part.
    pub fits: Vec<Option<Match>>,
}

impl<'a> Aligner<'a> {
    pub fn new(log: &'a Log<'a>, places: &'a [Place]) -> Self {
        let mut aligner = Self { log, places, sites: HashMap::new(), fits: Vec::new() };
        aligner.learn_sites();
        aligner.fit();
        aligner
    }

    pub fn key(&self, part: &Part) -> (usize, usize) {
        (self.places[part.board].site, part.nth)
    }

    pub fn is_main(&self, form: usize) -> bool {
        self.log.sightings.forms[form].is_amounts()
    }

    pub fn is_last(&self, part: &Part) -> bool {
        self.log.ends_in_last_board && part.board + 1 == self.log.boards.len()
    }

    /// The frames that a board can show. A step begins as the one before has ended.
    pub fn turn(&self, part: &Part) -> Range<usize> {
        let (sightings, all) = (self.log.sightings, self.log.sightings.frames.len());
        match self.places[part.board].turn {
            _ if self.is_last(part) => all - 1..all,
            Turn::Start => 0..1,
            Turn::Step { step, .. } => sightings.frames_of(step).start - 1..sightings.frames_of(step).end,
            Turn::End => all - 1..all,
            Turn::Any => 0..all,
        }
    }

    /// The phase of a frame, if it is in the board's own step.
    pub fn phase(&self, part: &Part, frame: usize) -> Option<&'static str> {
        let (step, phase) = self.log.sightings.frames[frame];
        let is_own_step = matches!(self.places[part.board].turn, Turn::Step { step: own, .. } if own == step);
        is_own_step.then_some(phase.id)
    }

    fn meaning(&self, part: &Part, found: Match) -> Meaning {
        (found.form, self.phase(part, found.frame))
    }

    fn in_turn(&self, part: &Part) -> impl Iterator<Item = Match> {
        let (turn, is_only_kind) = (self.turn(part), self.log.boards.len() <= 1 + self.log.sightings.case.steps());
        let must_be_main = self.is_last(part) && is_only_kind && part.nth == 0;
        let fits = move |found: &Match| turn.contains(&found.frame) && (!must_be_main || self.is_main(found.form));
        part.matches.iter().copied().filter(fits)
    }

    fn learn_sites(&mut self) {
        let mut votes: HashMap<_, BTreeMap<Meaning, Vec<usize>>> = HashMap::new();
        for (at, part) in self.log.parts.iter().enumerate() {
            let votes = votes.entry(self.key(part)).or_default();
            for found in self.in_turn(part) {
                let voters = votes.entry(self.meaning(part, found)).or_default();
                voters.extend((voters.last() != Some(&at)).then_some(at));
            }
        }
        for (key, mut votes) in votes {
            // An empty board is no sign that a statement prints marks.
            let is_empty = |at: &usize| is_blank(&self.log.parts[*at].readings[0]);
            votes.retain(|&(form, _), voters| self.is_main(form) || !voters.iter().all(is_empty));
            // After the first fault all is chance, so of two meanings that fit as often, the earlier counts.
            let score = |voters: &Vec<usize>| (voters.len(), Reverse(voters.clone()));
            let best = votes.values().max_by_key(|voters| score(voters)).cloned().unwrap_or_default();
            let meanings =
                votes.into_iter().filter(|(_, voters)| *voters == best).map(|(meaning, _)| meaning).collect();
            let is_sure = best.iter().any(|&at| !is_flags(&self.log.parts[at].readings[0]));
            self.sites.insert(key, Site { meanings, is_sure });
        }
    }

    fn fit(&mut self) {
        let (mut now, mut last, mut fits) = (0, 0, Vec::new());
        for part in &self.log.parts {
            let (meanings, found) = (&self.sites[&self.key(part)].meanings, self.in_turn(part));
            let fit = if self.places[part.board].turn == Turn::Any {
                found
                    .filter(|found| {
                        found.frame >= now
                            && (!found.is_mostly_free || found.frame == last + 1)
                            && self.can_fit(part, *found)
                    })
                    .min_by_key(|found| (!self.is_main(found.form), found.frame))
            } else {
                let meant = found.filter(|&found| meanings.contains(&self.meaning(part, found)));
                meant.min_by_key(|found| (!self.is_main(found.form), Reverse(found.frame)))
            };
            // Flags can match a far later frame by chance.
            now = fit.filter(|fit| self.is_main(fit.form) && !is_flags(&part.readings[0])).map_or(now, |fit| fit.frame);
            last = fit.filter(|fit| self.is_main(fit.form)).map_or(last, |fit| fit.frame);
            fits.push(fit);
        }
        self.fits = fits;
    }

    fn can_fit(&self, part: &Part, found: Match) -> bool {
        let is_meant = self.sites[&self.key(part)].meanings.iter().any(|meaning| meaning.0 == found.form);
        self.is_main(found.form) || is_meant || !is_blank(&part.readings[0])
    }

    pub fn shows_state(&self, part: &Part) -> bool {
        self.sites[&self.key(part)].meanings.iter().any(|&(form, _)| self.is_main(form))
    }
}

pub fn is_blank(board: &Grid<i128>) -> bool {
    board.values().iter().all(|&value| value == 0)
}
