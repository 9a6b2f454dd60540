//! Looks for the mistake, or the pair of mistakes, that reproduces a program's outputs.
//!
//! A wrong name is worse than none. So a model must match on every input tried, and is then put to
//! fresh inputs, chosen where it differs from the right rules and from each of its rivals.

use std::collections::HashSet;

use crate::judge::suite::{self, Test};
use crate::judge::{Budget, Ending, Fault, Halt, Pace, Search, Trial, Trials};
use crate::problem::mistake::Variant;

/// More than the tests and the challenges need: only hangs and the clock end a diagnosis early.
const MOST_RUNS: usize = 20_000;
/// A fault that shows less often than this is looked for in all the small tests, and not only in the short list.
const ENOUGH_FAILURES: usize = 40;
/// Inputs on which the program must have made the model's own wrong answer.
const LEAST_TELLING: usize = 3;
/// Fresh inputs to run where the model differs from the right rules, and from each rival.
const AGAINST_RIGHT_RULES: usize = 16;
const AGAINST_RIVAL: usize = 2;
/// The costliest of those drawn would take longer than all the rest, and the built-in tests have enough like them.
const FRESH_DRAWN: usize = 400;
const FRESH_POOL: usize = 300;
const FRESH_SEED: u64 = 0x5ea_5eed;
/// Models run on the plain engine, hundreds of times each.
const MOST_WORK: usize = 20_000;

type Model = Vec<Variant>;

pub struct Diagnosis {
    pub model: Model,
    /// Different inputs on which the model and the program were compared, and so agreed.
    pub agreed: usize,
    /// Those of them on which both were wrong.
    pub wrong_alike: usize,
}

/// Also gathers the evidence that the clues rest on, whatever the fault.
pub fn diagnose(
    trials: &mut Trials,
    built_in: &[Test],
    counterexample: &Trial,
    fault: &Fault,
) -> Result<Option<Diagnosis>, Halt> {
    if !matches!(fault, Fault::Wrong | Fault::Crash { .. }) {
        return Ok(None);
    }
    // A hang counts neither way, so it is not waited for.
    trials.impatiently(counterexample.execution.usage.cpu, |trials| {
        let mut inquiry = Inquiry { trials, budget: Budget::new(Search::Diagnosis, MOST_RUNS) };
        let (short_list, rest): (Vec<_>, _) =
            built_in.iter().filter(|test| !test.is_large).cloned().partition(|test| test.is_essential);
        inquiry.run(short_list, None)?;
        if inquiry.trials.profile().pace == Pace::Quick && inquiry.trials.failures().count() < ENOUGH_FAILURES {
            inquiry.run(rest, None)?;
        }
        if *fault == Fault::Wrong { inquiry.identify(counterexample, built_in) } else { Ok(None) }
    })
}

struct Inquiry<'a, 'b> {
    trials: &'a mut Trials<'b>,
    budget: Budget,
}

impl Inquiry<'_, '_> {
    /// Runs the tests that are new, as far as the budget goes, or until one refutes the model.
    fn run(&mut self, mut tests: Vec<Test>, model: Option<&Model>) -> Result<(), Halt> {
        let mut seen: HashSet<_> = self.trials.log.iter().map(|trial| trial.test.input.clone()).collect();
        tests.retain(|test| seen.insert(test.input.clone()));
        let refutes = |trials: &Trials, trial: &Trial| model.is_some_and(|it| agrees(trials, it, trial) == Some(false));
        self.trials.search(&tests, &mut self.budget, refutes).map(drop)
    }

    fn identify(&mut self, counterexample: &Trial, built_in: &[Test]) -> Result<Option<Diagnosis>, Halt> {
        let problem = self.trials.problem;
        let variants: Vec<Variant> = problem.mistakes().into_iter().flat_map(|mistake| mistake.variants()).collect();
        let singles = variants.iter().map(|&variant| vec![variant]);
        let pairs = variants.iter().enumerate().flat_map(|(at, &first)| {
            variants[at..]
                .iter()
                .filter(move |second| second.mistake.id != first.mistake.id)
                .map(move |&second| vec![first, second])
        });
        // Singles come first, and are preferred.
        let mut models: Vec<Model> =
            singles.chain(pairs).filter(|model| agrees(self.trials, model, counterexample) == Some(true)).collect();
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
                let mut fresh: Vec<_> = suite::fresh(problem, FRESH_SEED).take(FRESH_DRAWN).collect();
                fresh.sort_by_cached_key(Test::work);
                fresh.truncate(FRESH_POOL);
                pool = built_in
                    .iter()
                    .cloned()
                    .chain(fresh)
                    .filter(|test| !test.is_large && test.work() <= MOST_WORK)
                    .collect();
            }
            self.challenge(favourite, rivals, &pool, counterexample)?;
            challenged.extend(self.fits(favourite).map(|_| ids(favourite)));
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
        let problem = self.trials.problem;
        let tried: HashSet<_> = self.trials.log.iter().map(|trial| &trial.test.input).collect();
        // A rare mistake shows on few random inputs, but on many that are close to the counterexample.
        let nearby = counterexample.test.case.smaller().take(40).filter_map(|case| Test::new(problem, &*case));
        let untried: Vec<Test> =
            pool.iter().cloned().chain(nearby).filter(|test| !tried.contains(&test.input)).collect();
        let answers: Vec<_> = untried.iter().map(|test| test.case.answer_as(favourite)).collect();
        let telling = |other: &[Variant]| {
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
        self.trials.run_all(&chosen)?;
        let goes_on = self.trials.profile().pace == Pace::Quick && self.fits(favourite).is_some();
        if goes_on { self.run(untried, Some(favourite)) } else { Ok(()) }
    }

    /// Whether no other model, as simple as this one, fits as well.
    fn is_unrivalled(&self, favourite: &Model, rivals: &[Model]) -> bool {
        !rivals
            .iter()
            .any(|rival| rival.len() == favourite.len() && ids(rival) != ids(favourite) && self.fits(rival).is_some())
    }

    /// The tally of agreement, unless the model disagrees anywhere.
    fn fits(&self, model: &Model) -> Option<Diagnosis> {
        let mut trials: Vec<_> = self.trials.log.iter().collect();
        // The small ones refute most models at little cost.
        trials.sort_by_key(|trial| trial.test.input.len() * trial.test.case.steps());
        let (mut diagnosis, mut seen) = (Diagnosis { model: model.clone(), agreed: 0, wrong_alike: 0 }, HashSet::new());
        for trial in trials {
            match agrees(self.trials, model, trial) {
                Some(false) => return None,
                Some(true) if seen.insert(&trial.test.input) => {
                    diagnosis.agreed += 1;
                    diagnosis.wrong_alike += usize::from(!self.trials.is_answer_right(trial));
                }
                _ => {}
            }
        }
        Some(diagnosis)
    }
}

/// `None` where the program crashed or timed out, or the model passed its budget.
fn agrees(trials: &Trials, model: &[Variant], trial: &Trial) -> Option<bool> {
    let expected = (trial.execution.ending == Ending::Success).then(|| trial.test.case.answer_as(model))??;
    let accepted = trials.problem.accepted_answers(trial.test.case.spec_input(), &expected);
    Some(trials.answer(trial).is_some_and(|answer| accepted.contains(&answer)))
}

fn ids(model: &[Variant]) -> Vec<&'static str> {
    model.iter().map(|variant| variant.mistake.id).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::{Run, Scripted, crash, hang};

    fn named(program: &Scripted) -> Option<Vec<&'static str>> {
        let (mut trials, tests) = (program.trials(), suite::built_in(program.problem));
        let failure = trials.run(&tests, |trials, trial| trials.fault(trial) == Some(Fault::Wrong)).unwrap().unwrap();
        diagnose(&mut trials, &tests, &failure, &Fault::Wrong).unwrap().map(|found| ids(&found.model))
    }

    #[test]
    fn a_mistake_is_named_alone_or_in_a_pair() {
        for mistakes in [&["evaporates-above-two"][..], &["diagonals-wrap", "stop-when-no-clouds"]] {
            assert_eq!(named(&Scripted::new("rain", |run| run.with_mistakes(mistakes))).unwrap(), mistakes);
        }
    }

    #[test]
    fn one_input_that_disagrees_refutes_the_name() {
        let program = Scripted::new("rain", |run| match run.case.side() {
            13 => run.wrong_if(true),
            _ => run.with_mistakes(&["diagonals-wrap"]),
        });
        assert_eq!(named(&program), None);
    }

    #[test]
    fn a_common_fault_that_no_mistake_fits_is_given_the_short_list_alone() {
        let (common, rare) = (|run: &Run<'_>| run.wrong_if(true), |run: &Run<'_>| run.wrong_if(run.nth == 0));
        let [common, rare] = [Scripted::new("rain", common), Scripted::new("rain", rare)];
        assert_eq!((named(&common), named(&rare)), (None, None));
        assert!(common.runs() <= 150 && rare.runs() >= 500, "{} {}", common.runs(), rare.runs());
    }

    #[test]
    fn crashes_and_hangs_count_neither_way() {
        let program = Scripted::new("rain", |run| match run.case.side() {
            13 => crash("IndexError"),
            10 => hang(),
            _ => run.with_mistakes(&["diagonals-wrap"]),
        });
        assert_eq!(named(&program).unwrap(), ["diagonals-wrap"]);
    }

    #[test]
    fn a_single_telling_input_is_not_enough() {
        let program = Scripted::new("rain", |run| {
            let mistaken = run.with_mistakes(&["diagonals-wrap"]);
            if run.nth == 0 { mistaken } else { crash("IndexError") }
        });
        assert_eq!(named(&program), None);
    }
}
