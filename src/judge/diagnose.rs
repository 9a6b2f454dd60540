//! Looks for the mistake, or the pair of mistakes, that reproduces a program's outputs.
//!
//! A wrong name is worse than none. So a model must match on every input tried, and is then put to
//! fresh inputs, chosen where it differs from the right rules and from each of its rivals.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::bench::{Bench, Fault, Trial};
use super::suite::{self, Test};
use crate::mistake::Reading;
use crate::runner::{Ending, Halt};

/// The work is set by counts, so that a busy machine reaches the same name. This only cuts it short
/// for a program that is slow on every input.
const PATIENCE: Duration = Duration::from_secs(9);
/// Until this long has passed, a program that starts at once is run on further fresh inputs.
const NIMBLE_BUDGET: Duration = Duration::from_millis(700);
/// Inputs on which the program must have made the model's own wrong answer.
const LEAST_TELLING: usize = 3;
/// Fresh inputs to run where the model differs from the right rules, and from each rival.
const AGAINST_RIGHT_RULES: usize = 16;
const AGAINST_RIVAL: usize = 2;
const FRESH_POOL: usize = 400;
const FRESH_SEED: u64 = 0x5ea_5eed;
/// Models run on the plain engine, hundreds of times each.
const MOST_WORK: usize = 20_000;

type Model = Vec<Reading>;

pub struct Diagnosis {
    pub model: Model,
    /// Different inputs on which the model and the program were compared, and so agreed.
    pub agreed: usize,
    /// Those of them on which both were wrong.
    pub wrong_alike: usize,
}

/// Also gathers the evidence that the clues rest on, whatever the fault.
pub fn diagnose(
    bench: &mut Bench,
    built_in: &[Test],
    counterexample: &Trial,
    fault: &Fault,
) -> Result<Option<Diagnosis>, Halt> {
    if !matches!(fault, Fault::Wrong | Fault::Crash(..)) {
        return Ok(None);
    }
    let full_limits = bench.limits;
    // A hang counts neither way, so it is not waited for.
    bench.limits.cpu = full_limits.cpu.min(Duration::from_millis(100) + 6 * bench.quickest_run().unwrap_or_default());
    let mut inquiry = Inquiry { bench, started: Instant::now() };
    let found = inquiry
        .run(built_in.iter().filter(|test| !test.is_large).cloned().collect(), PATIENCE)
        .and_then(|()| if *fault == Fault::Wrong { inquiry.identify(counterexample, built_in) } else { Ok(None) });
    bench.limits = full_limits;
    found
}

struct Inquiry<'a, 'b> {
    bench: &'a mut Bench<'b>,
    started: Instant,
}

impl Inquiry<'_, '_> {
    /// Runs the tests that are new, as far as time allows.
    fn run(&mut self, mut tests: Vec<Test>, budget: Duration) -> Result<(), Halt> {
        let mut seen: HashSet<_> = self.bench.trials.iter().map(|trial| trial.test.input.clone()).collect();
        tests.retain(|test| seen.insert(test.input.clone()));
        self.bench.run(&tests, |_, _| self.started.elapsed() > budget).map(drop)
    }

    fn identify(&mut self, counterexample: &Trial, built_in: &[Test]) -> Result<Option<Diagnosis>, Halt> {
        let spell = self.bench.spell;
        let readings: Vec<Reading> = (spell.mistakes)().into_iter().flat_map(|mistake| mistake.readings()).collect();
        let singles = readings.iter().map(|&reading| vec![reading]);
        let pairs = readings.iter().enumerate().flat_map(|(at, &first)| {
            readings[at..]
                .iter()
                .filter(move |second| second.mistake.id != first.mistake.id)
                .map(move |&second| vec![first, second])
        });
        // Singles come first, and are preferred.
        let mut models: Vec<Model> =
            singles.chain(pairs).filter(|model| self.agrees(model, counterexample) == Some(true)).collect();
        let mut pool = Vec::new();
        let mut challenged: Vec<Vec<&str>> = Vec::new();
        while let Some(at) = models.iter().position(|model| self.fits(model).is_some()) {
            models.drain(..at);
            let (favourite, rivals) = models.split_first().expect("one fits");
            if challenged.contains(&ids(favourite)) {
                return Ok(self
                    .fits(favourite)
                    .filter(|found| found.wrong_alike >= LEAST_TELLING && self.is_unrivalled(favourite, rivals)));
            }
            if pool.is_empty() {
                let fresh = suite::fresh(spell, FRESH_SEED).take(FRESH_POOL);
                pool = built_in
                    .iter()
                    .cloned()
                    .chain(fresh)
                    .filter(|test| !test.is_large && test.work() <= MOST_WORK)
                    .collect();
            }
            challenged.push(ids(favourite));
            self.challenge(favourite, rivals, &pool, counterexample)?;
        }
        Ok(None)
    }

    /// Runs the program where the favourite's answers stand out, then on anything fresh.
    fn challenge(
        &mut self,
        favourite: &Model,
        rivals: &[Model],
        pool: &[Test],
        counterexample: &Trial,
    ) -> Result<(), Halt> {
        let spell = self.bench.spell;
        let tried: HashSet<_> = self.bench.trials.iter().map(|trial| &trial.test.input).collect();
        // A rare mistake shows on few random inputs, but on many that are close to the counterexample.
        let nearby = counterexample.test.case.smaller().take(40).filter_map(|case| Test::new(spell, &*case));
        let untried: Vec<Test> =
            pool.iter().cloned().chain(nearby).filter(|test| !tried.contains(&test.input)).collect();
        let answers: Vec<_> = untried.iter().map(|test| test.case.answer_as(favourite)).collect();
        let telling = |other: &[Reading]| {
            let other = other.to_vec();
            untried
                .iter()
                .zip(&answers)
                .filter(move |(test, ours)| {
                    ours.is_some() && test.case.answer_as(&other).is_some_and(|theirs| Some(theirs) != **ours)
                })
                .map(|(test, _)| test.clone())
        };
        let mut chosen: Vec<Test> = telling(&[]).take(AGAINST_RIGHT_RULES).collect();
        let mut rival_ids = HashSet::from([ids(favourite)]);
        for rival in rivals.iter().filter(|rival| rival_ids.insert(ids(rival)) && self.fits(rival).is_some()) {
            chosen.extend(telling(rival).take(AGAINST_RIVAL));
        }
        let mut seen = HashSet::new();
        chosen.retain(|test| seen.insert(test.input.clone()));
        self.bench.run_all(&chosen)?;
        if self.bench.is_nimble() { self.run(untried, NIMBLE_BUDGET) } else { Ok(()) }
    }

    /// Whether no other model, as simple as this one, fits as well.
    fn is_unrivalled(&self, favourite: &Model, rivals: &[Model]) -> bool {
        !rivals
            .iter()
            .any(|rival| rival.len() == favourite.len() && ids(rival) != ids(favourite) && self.fits(rival).is_some())
    }

    /// `None` where the program crashed or timed out, or the model passed its budget.
    fn agrees(&self, model: &[Reading], trial: &Trial) -> Option<bool> {
        let expected = (trial.execution.ending == Ending::Success).then(|| trial.test.case.answer_as(model))??;
        Some(
            self.bench
                .answer(trial)
                .is_some_and(|answer| self.bench.spell.accepted_answers(&expected).contains(&answer)),
        )
    }

    /// The tally of agreement, unless the model disagrees anywhere.
    fn fits(&self, model: &Model) -> Option<Diagnosis> {
        let mut trials: Vec<_> = self.bench.trials.iter().collect();
        // The small ones refute most models at little cost.
        trials.sort_by_key(|trial| trial.test.input.len() * trial.test.case.steps());
        let (mut diagnosis, mut seen) = (Diagnosis { model: model.clone(), agreed: 0, wrong_alike: 0 }, HashSet::new());
        for trial in trials {
            match self.agrees(model, trial) {
                Some(false) => return None,
                Some(true) if seen.insert(&trial.test.input) => {
                    diagnosis.agreed += 1;
                    diagnosis.wrong_alike += usize::from(!self.bench.is_answer_right(trial));
                }
                _ => {}
            }
        }
        Some(diagnosis)
    }
}

fn ids(model: &[Reading]) -> Vec<&'static str> {
    model.iter().map(|reading| reading.mistake.id).collect()
}
