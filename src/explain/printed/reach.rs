//! How far the boards of a log follow the run.
//!
//! That each board was true at some time is not enough. They must go on changing as the truth does, up to its end.

use super::align::{Aligner, Part};
use super::rhythm::{Turn, is_flags};
use super::sightings::Match;

/// A right program may print a board twice, as after one step and before the next.
const MOST_INNOCENT_REPEATS: usize = 2;

/// Of two logs, the greater counts. Each `line` is in the log of that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Neither the last state nor the right answer was printed.
    Short,
    /// The boards stop early, but the right answer follows.
    Answer,
    End,
    /// The last state was printed, and after it a board that may be the state, and is no true one.
    Unplaced {
        log: usize,
        line: usize,
    },
    /// One board is printed so many times from this line on, though the true one changes.
    Stalled {
        log: usize,
        line: usize,
        times: usize,
    },
}

impl Reach {
    /// Stands in JSON, in every language and every release.
    pub fn id(self) -> &'static str {
        match self {
            Self::Short => "short",
            Self::Answer => "answer",
            Self::End => "end",
            Self::Unplaced { .. } => "unplaced",
            Self::Stalled { .. } => "stalled",
        }
    }

    pub fn has_matched(self) -> bool {
        matches!(self, Self::Answer | Self::End)
    }
}

/// The furthest state of a log, printed more often than there are phases in which it is true.
#[derive(Clone, Copy)]
pub struct Stall {
    /// The first print of it, among the log's parts.
    pub part: usize,
    pub fit: Match,
    /// The first frame in which the truth has changed.
    pub outrun_at: usize,
    times: usize,
}

impl Aligner<'_> {
    /// `has_rhythm` if the log has enough boards, and such labels, for prints that recur in every step.
    pub fn reach(&self, has_rhythm: bool) -> (Reach, Option<Stall>) {
        let (log, line) = (self.log.number, |part: &Part| self.log.boards[part.board].line);
        let is_answered = self.log.is_answer_right == Some(true);
        let furthest = self.furthest();
        let is_at_end = self.shows_last_state(&furthest) || self.keeps_its_phase_to_the_last_step(&furthest);
        let is_vouched_for = is_at_end || is_answered;
        let is_plain =
            |stall: &Stall| has_rhythm && stall.times.min(self.log.sightings.case.steps()) > MOST_INNOCENT_REPEATS;
        let stall = self.stall(&furthest).filter(|stall| !is_vouched_for || is_plain(stall));
        let reach = match (stall, self.unplaced(&furthest)) {
            (Some(Stall { part, times, .. }), _) => Reach::Stalled { log, line: line(&self.log.parts[part]), times },
            (_, Some(part)) if is_at_end && !is_answered => Reach::Unplaced { log, line: line(part) },
            _ if is_at_end => Reach::End,
            _ if is_answered => Reach::Answer,
            _ => Reach::Short,
        };
        (reach, stall)
    }

    /// The parts that show the state, or in a log of marks alone those, from the one that gets furthest on.
    fn furthest(&self) -> Vec<(usize, Match)> {
        let fits = self.fits.iter().enumerate().filter(|&(at, _)| self.log.parts[at].nth == 0);
        let mut fits: Vec<_> = fits.filter_map(|(at, fit)| Some((at, (*fit)?))).collect();
        if fits.iter().any(|(_, fit)| self.is_main(fit.form)) {
            fits.retain(|(_, fit)| self.is_main(fit.form));
        }
        let last_frame = fits.iter().map(|(_, fit)| fit.frame).max();
        fits.into_iter().skip_while(|(_, fit)| Some(fit.frame) != last_frame).collect()
    }

    /// A mask can pass for a later state by chance, so flags never rule out the boards before them.
    fn shows_last_state(&self, furthest: &[(usize, Match)]) -> bool {
        let Some(&(_, fit)) = furthest.first() else { return false };
        let (parts, end) = (&self.log.parts, self.log.sightings.frames.len() - 1);
        let is_sure_state = |(part, fit): (&Part, &Option<Match>)| {
            part.nth == 0 && fit.is_some_and(|fit| self.is_main(fit.form)) && !is_flags(&part.readings[0])
        };
        let since = parts.iter().zip(&self.fits).rposition(is_sure_state).unwrap_or(0);
        let is_end = |found: &Match| {
            found.frame == end && !found.is_mostly_free && self.is_main(found.form) == self.is_main(fit.form)
        };
        fit.frame == end || parts[since..].iter().flat_map(|part| part.matches).any(is_end)
    }

    /// Prints that stand in the middle of every step never show the end of one, nor that of the run.
    fn keeps_its_phase_to_the_last_step(&self, furthest: &[(usize, Match)]) -> bool {
        let steps = self.log.sightings.case.steps();
        let is_in_mid_step = |(part, fit): (&Part, &Option<Match>)| match self.places[part.board].turn {
            Turn::Start => true,
            // A print that fits nothing is known to be of something else only if it recurs.
            Turn::Step { .. } => {
                fit.map_or(steps > 1, |fit| !self.is_main(fit.form) || self.phase(part, fit.frame).is_some())
            }
            Turn::End | Turn::Any => false,
        };
        self.log.is_answer_right != Some(false)
            && furthest.first().is_some_and(|(_, fit)| self.log.sightings.step(fit.frame) == steps)
            && self.log.parts.iter().zip(&self.fits).all(is_in_mid_step)
    }

    fn stall(&self, furthest: &[(usize, Match)]) -> Option<Stall> {
        let &(part, fit) = furthest.first().filter(|(_, fit)| self.is_main(fit.form))?;
        let (readings, later) = (self.log.parts[part].readings, &self.log.parts[part..]);
        // A mask often stays as it is, so flags are taken for a stalled state only in a log that has nothing else.
        let is_alone = self.fits.iter().all(|fit| fit.is_some_and(|fit| self.is_main(fit.form)))
            && later.iter().all(|other| other.readings == readings);
        if is_flags(&readings[0]) && !is_alone {
            return None;
        }
        let mut outrun_at = fit.frame;
        for found in self.log.parts[part].matches.iter().filter(|found| self.is_main(found.form)) {
            outrun_at += usize::from(found.frame == outrun_at);
        }
        let is_repeat = |&&(at, other): &&(usize, Match)| other == fit && self.log.parts[at].readings == readings;
        let times = furthest.iter().filter(is_repeat).count();
        let is_outrun = outrun_at < self.log.sightings.frames.len() && times > outrun_at - fit.frame;
        is_outrun.then_some(Stall { part, fit, outrun_at, times })
    }

    /// The first board after the furthest that fits nothing, and is not known to be of something else.
    fn unplaced(&self, furthest: &[(usize, Match)]) -> Option<&Part<'_>> {
        let later = self.log.parts.iter().zip(&self.fits).skip(furthest.last()?.0);
        later.filter(|(part, fit)| part.nth == 0 && fit.is_none()).map(|(part, _)| part).find(|part| {
            let is_print_of_state = self.sites[&self.key(part)].is_sure && self.shows_state(part);
            let is_lone = || self.log.parts.iter().filter(|other| self.key(other) == self.key(part)).nth(1).is_none();
            is_print_of_state || self.log.is_answer_right == Some(false) && !is_flags(&part.readings[0]) && is_lone()
        })
    }
}
