//! Where no edit mends the whole program, finds one that mends a part: some of its answers, or some of its states.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::location::{Reason, Suspect};
use super::repair::{Outcome, Repair};
use super::survey::Survey;
use super::wave::{Candidate, Wave};
use crate::explain::record::Record;
use crate::explain::rig::{Run, Watch};
use crate::judge::Halt;
use crate::judge::suite::Test;
use crate::syntax::Outline;
use crate::syntax::edits::Edit;

pub const LIKELY_WEIGHT: f32 = 0.45;
/// The failing and the passing inputs of the panel, in its two stages.
const STAGES: [(usize, usize); 2] = [(4, 2), (16, 8)];
const MOST_MEASURED: usize = 60;
const MOST_FINALISTS: usize = 12;
/// So many edits are watched, for whether they mend a state.
const MOST_WATCHED: usize = 250;
const MOST_WATCHED_EVENTS: usize = 300_000;

impl Repair<'_> {
    /// The edit that mends the most answers, or else the one that mends the most states.
    pub fn best_lead(
        &mut self,
        outline: &Outline,
        survey: &Survey,
        mut waves: Vec<Wave>,
        outcome: &mut Outcome,
    ) -> Result<Option<Edit>, Halt> {
        for wave in &mut waves {
            self.measure(survey, wave, &mut outcome.merits)?;
        }
        let candidates = waves.iter().flat_map(|wave| &wave.candidates);
        let mut helping: Vec<_> = candidates
            .filter(|candidate| candidate.mended.0 >= 2 && 5 * candidate.mended.0 >= candidate.mended.1)
            .collect();
        // An unlikely edit often mends some inputs by chance.
        let worth = |candidate: &Candidate| candidate.mended.0 as f32 * candidate.edit.weight.powf(0.3);
        helping.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let helps = |candidate: &Candidate| Reason::Helps { mended: candidate.mended.0, tried: candidate.mended.1 };
        let mut leads: Vec<_> =
            helping.first().map(|&candidate| (&candidate.edit, helps(candidate))).into_iter().collect();
        if helping.first().is_none_or(|best| {
            best.mended.0 < 4 || best.edit.weight < LIKELY_WEIGHT && 2 * best.mended.0 < best.mended.1
        }) {
            let by_state = self.best_by_state(outline, survey, &waves)?;
            leads.splice(0..0, by_state.map(|edit| (edit, Reason::MendsState)));
        }
        for (edit, reason) in &leads {
            outcome.suspects.extend(edit.lines.iter().map(|&line| Suspect::new(line, reason.clone())));
        }
        Ok(leads.first().map(|&(edit, _)| edit.clone()))
    }

    /// Counts how many of the panel's failing inputs each hopeful edit mends, unless it breaks a passing one.
    fn measure(&mut self, survey: &Survey, wave: &mut Wave, merits: &mut [f32]) -> Result<(), Halt> {
        let (failing, passing, mut done) = (survey.panel(false), survey.panel(true), (0, 0));
        let mut alive: Vec<_> = wave.hopeful.iter().copied().take(MOST_MEASURED).collect();
        alive.iter().for_each(|&edit| wave.candidates[edit].mended = (1, 1));
        for stage in STAGES {
            let part =
                |tests: &'_ [Test], from: usize, to: usize| tests[from.min(tests.len())..to.min(tests.len())].to_vec();
            let (to_mend, to_keep) = (part(&failing, done.0, stage.0), part(&passing, done.1, stage.1));
            for broken in self.failures(&wave.rig, survey, &alive, &to_keep)? {
                wave.candidates[broken].mended = (0, 0);
                alive.retain(|&edit| edit != broken);
            }
            let unmended = self.failures(&wave.rig, survey, &alive, &to_mend)?;
            for &edit in &alive {
                let (mended, tried) = &mut wave.candidates[edit].mended;
                *mended += to_mend.len() - unmended.iter().filter(|&&other| other == edit).count();
                *tried += to_mend.len();
            }
            alive.sort_by_key(|&edit| (Reverse(wave.candidates[edit].mended.0), edit));
            alive.truncate(MOST_FINALISTS);
            done = stage;
        }
        for candidate in &wave.candidates {
            let merit = &mut merits[candidate.edit.statement];
            *merit = merit.max(candidate.mended.0 as f32 / (1 + failing.len()) as f32);
        }
        Ok(())
    }

    fn best_by_state<'w>(
        &mut self,
        outline: &Outline,
        survey: &Survey,
        waves: &'w [Wave],
    ) -> Result<Option<&'w Edit>, Halt> {
        let Some(alignment) = &survey.alignment else { return Ok(None) };
        // The counterexample is often too bare to show anything.
        let mut witnesses: Vec<_> =
            (0..survey.runs.len()).skip(1).filter(|&run| survey.departures[run].is_some()).collect();
        witnesses.sort_by_key(|&run| (survey.runs[run].truth.side < 4, survey.runs[run].record.events.len()));
        let events = witnesses.first().map_or(1, |&first| survey.runs[first].record.events.len());
        let most = MOST_WATCHED.min(MOST_WATCHED_EVENTS / events);
        let mut contenders: Vec<_> =
            waves.iter().flat_map(|wave| wave.viable.iter().map(move |&edit| (wave, edit, 0))).take(most).collect();
        for &witness in witnesses.iter().take(3) {
            let (run, test) = (&survey.runs[witness], &survey.recorded[witness]);
            let (names, before) = (alignment.variables(&run.truth), alignment.progress(&run.record, &run.truth));
            let mut kept = Vec::new();
            for wave in waves {
                let own: Vec<_> = contenders.iter().filter(|contender| std::ptr::eq(contender.0, wave)).collect();
                let (runs, mut own): (Vec<Run>, _) =
                    (own.iter().map(|contender| (Some(contender.1), test)).collect(), own.iter());
                wave.rig.run(
                    &runs,
                    Watch::Variables(&names, run.record.events.len()),
                    &mut self.budget,
                    |_, execution| {
                        let &&(_, edit, gain) = own.next().expect("one result a run");
                        let progress = alignment.progress(&Record::read(&execution.records, outline), &run.truth);
                        kept.extend(progress.checked_sub(before).map(|more| (wave, edit, gain + more)));
                        ControlFlow::Continue(())
                    },
                )?;
            }
            if kept.iter().any(|contender| contender.2 > 0) {
                kept.retain(|contender| contender.2 > 0);
            } else if witness == witnesses[0] && witnesses.len() > 1 {
                kept.truncate(most / 2);
            } else {
                return Ok(None);
            }
            contenders = kept;
        }
        let worth =
            |&(wave, edit, gain): &(&Wave, usize, usize)| gain as f32 * wave.candidates[edit].promise.powf(0.15);
        let best =
            contenders.into_iter().filter(|contender| contender.2 >= 2).max_by(|a, b| worth(a).total_cmp(&worth(b)));
        Ok(best.map(|(wave, edit, _)| &wave.candidates[edit].edit))
    }
}
