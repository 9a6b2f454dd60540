//! Where no edit mends the whole program, finds one that mends a part: some of its answers, or some of its states.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::batch::{Batch, Candidate};
use super::location::{Reason, Suspect};
use super::repair::{Outcome, Repair};
use super::survey::Survey;
use super::weights::{LIKELY_WEIGHT, PROMISE_BESIDE_STATES, WEIGHT_BESIDE_ANSWERS};
use crate::explain::instrumented::{Run, Watch};
use crate::explain::record::Record;
use crate::judge::Halt;
use crate::judge::suite::Test;
use crate::syntax::Outline;
use crate::syntax::edits::Edit;

const STAGES: [Stage; 2] = [Stage { failing: 4, passing: 2 }, Stage { failing: 16, passing: 8 }];
const MOST_MEASURED: usize = 60;
const MOST_FINALISTS: usize = 12;
/// So many edits are watched, for whether they mend a state.
const MOST_WATCHED: usize = 250;
const MOST_WATCHED_EVENTS: usize = 300_000;

/// How many of the panel's inputs have been tried by its end.
#[derive(Clone, Copy, Default)]
struct Stage {
    failing: usize,
    passing: usize,
}

struct Contender<'w> {
    batch: &'w Batch,
    edit: usize,
    /// How many more true states it reaches than the program does.
    gain: usize,
}

impl Repair<'_> {
    /// The edit that mends the most answers, or else the one that mends the most states.
    pub fn best_partial_edit(
        &mut self,
        outline: &Outline,
        survey: &Survey,
        mut batches: Vec<Batch>,
        outcome: &mut Outcome,
    ) -> Result<Option<Edit>, Halt> {
        for batch in &mut batches {
            self.measure(survey, batch, &mut outcome.mended_shares)?;
        }
        let candidates = batches.iter().flat_map(|batch| &batch.candidates);
        let mut helping: Vec<_> =
            candidates.filter(|candidate| candidate.mended >= 2 && 5 * candidate.mended >= candidate.tried).collect();
        // An unlikely edit often mends some inputs by chance.
        let worth = |candidate: &Candidate| candidate.mended as f32 * candidate.edit.weight.powf(WEIGHT_BESIDE_ANSWERS);
        helping.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let helps = |candidate: &Candidate| Reason::Helps { mended: candidate.mended, tried: candidate.tried };
        let mut partial_edits: Vec<_> =
            helping.first().map(|&candidate| (&candidate.edit, helps(candidate))).into_iter().collect();
        if helping
            .first()
            .is_none_or(|best| best.mended < 4 || best.edit.weight < LIKELY_WEIGHT && 2 * best.mended < best.tried)
        {
            let by_state = self.best_by_state(outline, survey, &batches)?;
            partial_edits.splice(0..0, by_state.map(|edit| (edit, Reason::MendsState)));
        }
        for (edit, reason) in &partial_edits {
            outcome.suspects.extend(edit.lines.iter().map(|&line| Suspect::new(line, reason.clone())));
        }
        Ok(partial_edits.first().map(|&(edit, _)| edit.clone()))
    }

    /// Counts how many of the panel's failing inputs each hopeful edit mends, unless it breaks a passing one.
    fn measure(&mut self, survey: &Survey, batch: &mut Batch, mended_shares: &mut [f32]) -> Result<(), Halt> {
        let (failing, passing, mut done) = (survey.panel(false), survey.panel(true), Stage::default());
        let mut alive: Vec<_> = batch.hopeful.iter().copied().take(MOST_MEASURED).collect();
        alive.iter().for_each(|&edit| (batch.candidates[edit].mended, batch.candidates[edit].tried) = (1, 1));
        for stage in STAGES {
            let part =
                |tests: &'_ [Test], from: usize, to: usize| tests[from.min(tests.len())..to.min(tests.len())].to_vec();
            let (to_mend, to_keep) =
                (part(&failing, done.failing, stage.failing), part(&passing, done.passing, stage.passing));
            for broken in self.failures(&batch.copy, survey, &alive, &to_keep)? {
                (batch.candidates[broken].mended, batch.candidates[broken].tried) = (0, 0);
                alive.retain(|&edit| edit != broken);
            }
            let unmended = self.failures(&batch.copy, survey, &alive, &to_mend)?;
            for &edit in &alive {
                let Candidate { mended, tried, .. } = &mut batch.candidates[edit];
                *mended += to_mend.len() - unmended.iter().filter(|&&other| other == edit).count();
                *tried += to_mend.len();
            }
            alive.sort_by_key(|&edit| (Reverse(batch.candidates[edit].mended), edit));
            alive.truncate(MOST_FINALISTS);
            done = stage;
        }
        for candidate in &batch.candidates {
            let share = &mut mended_shares[candidate.edit.statement];
            *share = share.max(candidate.mended as f32 / (1 + failing.len()) as f32);
        }
        Ok(())
    }

    fn best_by_state<'w>(
        &mut self,
        outline: &Outline,
        survey: &Survey,
        batches: &'w [Batch],
    ) -> Result<Option<&'w Edit>, Halt> {
        let Some(alignment) = &survey.alignment else { return Ok(None) };
        // The counterexample is often too bare to show anything.
        let mut witnesses: Vec<_> =
            (0..survey.runs.len()).skip(1).filter(|&run| survey.departures[run].is_some()).collect();
        witnesses
            .sort_by_key(|&run| (survey.runs[run].truth.size.longer_side() < 4, survey.runs[run].record.events.len()));
        let events = witnesses.first().map_or(1, |&first| survey.runs[first].record.events.len());
        let most = MOST_WATCHED.min(MOST_WATCHED_EVENTS / events);
        let mut contenders: Vec<_> = batches
            .iter()
            .flat_map(|batch| batch.viable.iter().map(move |&edit| Contender { batch, edit, gain: 0 }))
            .take(most)
            .collect();
        for &witness in witnesses.iter().take(3) {
            let (run, test) = (&survey.runs[witness], &survey.recorded[witness]);
            let (names, before) = (alignment.variables(&run.truth), alignment.progress(&run.record, &run.truth));
            let mut kept = Vec::new();
            for batch in batches {
                let own: Vec<_> = contenders.iter().filter(|contender| std::ptr::eq(contender.batch, batch)).collect();
                let (runs, mut own): (Vec<Run>, _) =
                    (own.iter().map(|contender| (Some(contender.edit), test)).collect(), own.iter());
                batch.copy.run(
                    &runs,
                    Watch::Variables(&names, run.record.events.len()),
                    &mut self.budget,
                    |_, execution| {
                        let &&Contender { edit, gain, .. } = own.next().expect("one result a run");
                        let progress = alignment.progress(&Record::read(&execution.records, outline), &run.truth);
                        kept.extend(progress.checked_sub(before).map(|more| Contender {
                            batch,
                            edit,
                            gain: gain + more,
                        }));
                        ControlFlow::Continue(())
                    },
                )?;
            }
            if kept.iter().any(|contender| contender.gain > 0) {
                kept.retain(|contender| contender.gain > 0);
            } else if witness == witnesses[0] && witnesses.len() > 1 {
                kept.truncate(most / 2);
            } else {
                return Ok(None);
            }
            contenders = kept;
        }
        let worth = |&Contender { batch, edit, gain }: &Contender| {
            gain as f32 * batch.candidates[edit].promise.powf(PROMISE_BESIDE_STATES)
        };
        let best =
            contenders.into_iter().filter(|contender| contender.gain >= 2).max_by(|a, b| worth(a).total_cmp(&worth(b)));
        Ok(best.map(|Contender { batch, edit, .. }| &batch.candidates[edit].edit))
    }
}
