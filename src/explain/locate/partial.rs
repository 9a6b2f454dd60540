//! Where no edit mends the whole program, finds one that mends some of its answers.

use std::cmp::Reverse;

use super::batch::{Batch, Candidate};
use super::location::{Reason, Suspect};
use super::repair::{Outcome, Repair};
use super::survey::Survey;
use super::weights::WEIGHT_BESIDE_ANSWERS;
use crate::judge::Halt;
use crate::judge::suite::Test;
use crate::syntax::edits::Edit;

const STAGES: [Stage; 2] = [Stage { failing: 4, passing: 2 }, Stage { failing: 16, passing: 8 }];
const MOST_MEASURED: usize = 60;
const MOST_FINALISTS: usize = 12;

/// How many of the panel's inputs have been tried by its end.
#[derive(Clone, Copy, Default)]
struct Stage {
    failing: usize,
    passing: usize,
}

impl Repair<'_> {
    /// The edit that mends the most answers.
    pub fn best_partial_edit(
        &mut self,
        survey: &Survey,
        mut batches: Vec<Batch>,
        outcome: &mut Outcome,
    ) -> Result<Option<Edit>, Halt> {
        for batch in &mut batches {
            self.measure(survey, batch)?;
        }
        let candidates = batches.iter().flat_map(|batch| &batch.candidates);
        let mut helping: Vec<_> =
            candidates.filter(|candidate| candidate.mended >= 2 && 5 * candidate.mended >= candidate.tried).collect();
        // An unlikely edit often mends some inputs by chance.
        let worth = |candidate: &Candidate| candidate.mended as f32 * candidate.edit.weight.powf(WEIGHT_BESIDE_ANSWERS);
        helping.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let Some(&&Candidate { ref edit, mended, tried, .. }) = helping.first() else { return Ok(None) };
        outcome.suspects.extend(edit.lines.iter().map(|&line| Suspect::new(line, Reason::Helps { mended, tried })));
        Ok(Some(edit.clone()))
    }

    /// Counts how many of the panel's failing inputs each hopeful edit mends, unless it breaks a passing one.
    fn measure(&mut self, survey: &Survey, batch: &mut Batch) -> Result<(), Halt> {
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
        Ok(())
    }
}
