//! Whether an edited copy is right. It must be accepted as any program is, pass thousands of inputs that no search has
//! seen, and in C and C++ be free of undefined behaviour.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::checks::{PATIENCE_WITH_A_HANG, is_worth_checking};
use super::exam::Sitting;
use super::examination::Plan;
use super::leftovers::Leftovers;
use super::unseen::{Unseen, is_cheap};
use super::unset::Soiled;
use crate::explain::instrumented::unless_halted;
use crate::explain::locate::{Proof, Trust};
use crate::judge::suite::Test;
use crate::judge::{
    Budget, BuildError, Builder, Execution, Form, Halt, Job, Language, Limits, Program, Purpose, Search, Source, Trial,
    Trials,
};
use crate::problem::board_tracker::hash;

/// A round is so many unseen inputs, of which so many are drawn, and so many are given to the program itself too.
const ROUND: usize = 1000;
const DRAWN: usize = 400;
const SOUNDED_EVERY: usize = 8;
/// The program is given no more of them once it has failed so many.
const ENOUGH_TELLING: usize = 100;
/// Each doubt about an edit adds one.
const LEAST_ROUNDS: usize = 2;
/// Where answers are too slow to come by for that many, so many will do.
const LEAST_FRESH: usize = 200;
const CHECKED_RUNS: usize = 150;
/// Nothing runs while these are made. Each later batch is twice as long, and is made while the one before it runs.
const FIRST_BATCH: usize = 50;

pub struct Prover<'a> {
    pub plan: &'a Plan<'a>,
    pub source: &'a Source,
    pub builder: &'a dyn Builder,
    pub sitting: &'a Sitting,
    /// The program's own runs.
    pub original: &'a Trials<'a>,
    /// The inputs on which it went wrong, or had undefined behaviour. The counterexample is the first.
    pub failures: &'a [Test],
    /// Whether it had undefined behaviour, so that a copy's may not be an edit's fault.
    pub had_violation: bool,
    /// The inputs of the proofs so far.
    pub seen: HashSet<Arc<str>>,
    /// The copies that failed where a search cannot follow, as on a large input. Each such proof is slow.
    pub hopeless: HashSet<String>,
    /// The input on which the last copy had undefined behaviour. The next differs little, and is given it first.
    pub upsetting: Option<Test>,
    /// A quicker Python than the program's own may be given the unseen inputs.
    pub searched_in: Option<Language>,
}

impl Prover<'_> {
    pub fn prove(&mut self, code: &str, trust: Trust) -> Result<Proof, Halt> {
        let proof = if self.hopeless.contains(code) { Proof::Fails(None) } else { self.attempt(code, trust)? };
        self.hopeless.extend(matches!(proof, Proof::Fails(None)).then(|| code.to_owned()));
        Ok(proof)
    }

    fn attempt(&mut self, code: &str, trust: Trust) -> Result<Proof, Halt> {
        let (problem, plan) = (self.original.problem, self.plan);
        let source = Source::Edited {
            path: self.source.path().expect("only a file is edited").to_owned(),
            code: code.to_owned(),
        };
        let purpose = |language| Purpose {
            python: if let Some(Language::Python(it)) = language { Some(it) } else { None },
            form: Form::WithChecks,
        };
        let built: Rc<dyn Program> = match self.builder.build(&source, purpose(self.original.profile().language)) {
            Ok(program) => program.into(),
            Err(BuildError::Halted(halt)) => return Err(halt),
            Err(_) => return Ok(Proof::Fails(None)),
        };
        let (format, program) = (self.sitting.format, Sitting::alone(self.sitting.format).seat(&built));
        let mut trials = Trials::new(problem, &program, plan.enforced).warmed();
        trials.allows_dispute = self.original.allows_dispute;

        if self.is_unsound(&program)? {
            return Ok(Proof::Unsound);
        }
        let (mut large, small): (Vec<_>, Vec<_>) = plan.tests.iter().cloned().partition(|test| test.is_large);
        // The longest must not end alone.
        large.sort_by_cached_key(|test| Reverse(test.work()));
        let known = [self.failures, &small].concat();
        let (rounds, mut budget) = (LEAST_ROUNDS + trust.doubts(), Budget::new(Search::Mending, usize::MAX));
        let (mut failure, mut fresh) = (first_failure(&mut trials, known.iter().cloned(), &mut budget)?, 0);
        if failure.is_none() {
            let other = self.searched_in.filter(|&it| Some(it) != self.original.profile().language);
            let quicker =
                other.map(|it| unless_halted(self.builder.build(&source, purpose(Some(it))))).transpose()?.flatten();
            let quicker = quicker.map(|it| Sitting::alone(format).seat(&it.into()));
            let mut unseen = trials.anew().of(quicker.as_ref().map_or(&program, |it| it));
            failure = self.try_unseen(&mut unseen, hash(code), rounds, &mut budget)?;
            fresh = unseen.log.len();
            trials.cut_short.extend(unseen.cut_short);
        }
        if failure.is_none() {
            failure = self.try_large(&mut trials, &large)?;
        }
        if let Some(test) = failure {
            return Ok(Proof::Fails(Some(test).filter(|test| !test.is_large)));
        } else if !trials.cut_short.is_empty() || fresh < LEAST_FRESH && plan.setter.is_out_of_time() {
            return Ok(Proof::TooSlow);
        } else if trials.log.iter().any(|trial| trial.output.has_extras()) {
            return Ok(Proof::ExtraOutput);
        }
        if format.has_count {
            let cases = [&self.sitting.before[..], &self.failures[..1]].concat();
            if let Some(mut group) = (Leftovers { problem, program: &built, format, plan }).failing_group(&cases)? {
                return Ok(Proof::Fails(group.pop().filter(|_| !self.sitting.before.is_empty())));
            }
        }
        self.upsetting = self.first_undefined(&program, &known[..known.len().min(CHECKED_RUNS)], &large)?;
        Ok(match self.upsetting.clone() {
            Some(test) => Proof::Undefined(test),
            None => Proof::Accepted { tests: plan.tests.len(), fresh },
        })
    }

    /// Whether it keeps the last copy's undefined behaviour, or brings its own to the counterexample.
    fn is_unsound(&self, copy: &dyn Program) -> Result<bool, Halt> {
        if self.upsetting.is_some() && self.first_undefined(copy, self.upsetting.as_slice(), &[])?.is_some() {
            return Ok(true);
        }
        let Some(checked) = (!self.had_violation).then(|| copy.checked()).flatten() else { return Ok(false) };
        let job = Job::plain(&self.failures[0].input);
        let limits = Limits { cpu: PATIENCE_WITH_A_HANG, ..self.plan.enforced };
        Ok(checked.warm().unwrap_or(checked).run_one(job, limits)?.violation.is_some())
    }

    fn try_unseen(
        &mut self,
        copy: &mut Trials,
        seed: u64,
        rounds: usize,
        budget: &mut Budget,
    ) -> Result<Option<Test>, Halt> {
        let round = ROUND / self.original.problem.suite.run_cost;
        let searched = self.original.log.iter().map(|trial| &trial.test);
        self.seen.extend(searched.chain(&self.plan.tests).map(|test| test.input.clone()));
        let (mut unseen, mut original) = (Unseen::new(self.plan.setter, seed, &mut self.seen), self.original.anew());
        let mut sounding = Budget::new(Search::Mending, usize::MAX);
        let mut sound = |tests: &mut dyn Iterator<Item = &Test>, telling: &mut Vec<Test>| {
            let is_wanted = |test: &&Test| is_cheap(test) && telling.len() < ENOUGH_TELLING;
            let tests: Vec<_> = tests.filter(is_wanted).step_by(SOUNDED_EVERY).cloned().collect();
            original.impatiently(Duration::ZERO, |original| {
                original.search(&tests, &mut sounding, |original, trial| {
                    telling.extend(original.fault(trial).map(|_| trial.test.clone()));
                    false
                })
            })
        };
        // A rare fault may show in no other input.
        unseen.telling.extend(self.original.failures().map(|trial| trial.test.clone()).filter(is_cheap));
        let mut last = self.plan.tests.clone();
        for _ in 0..rounds {
            sound(&mut last.iter(), &mut unseen.telling)?;
            last.clear();
            let tests = unseen.round(round, DRAWN * round / ROUND).inspect(|test| last.push(test.clone()));
            if let Some(failure) = first_failure(copy, tests, budget)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// Hosts spare them the start of a process. One that comes near a limit there gets a fresh process too, as does the
    /// counterexample.
    fn try_large(&self, copy: &mut Trials, large: &[Test]) -> Result<Option<Test>, Halt> {
        let (mut hosted, limits) = (copy.anew().of(copy.searcher()), copy.limits());
        let mut budget = Budget::new(Search::Mending, usize::MAX);
        let failure = first_failure(&mut hosted, large.iter().cloned(), &mut budget)?;
        let is_near =
            |run: &Execution| run.is_warm && (2 * run.usage.cpu > limits.cpu || 2 * run.usage.memory > limits.memory);
        let near = hosted.log.iter().filter(|trial| is_near(&trial.execution)).map(|trial| trial.test.clone());
        let again: Vec<_> = near.chain([Test { is_large: true, ..self.failures[0].clone() }]).collect();
        copy.log.append(&mut hosted.log);
        copy.cut_short.append(&mut hosted.cut_short);
        if failure.is_some() {
            return Ok(failure);
        }
        first_failure(copy, again.into_iter(), &mut Budget::new(Search::Mending, usize::MAX))
    }

    /// With garbage in every variable that is declared with no value.
    fn first_undefined(&self, copy: &dyn Program, small: &[Test], large: &[Test]) -> Result<Option<Test>, Halt> {
        let Some(checked) = copy.checked() else { return Ok(None) };
        let soiled = Soiled::wholly(checked.warm().unwrap_or(checked));
        let mut trials = Trials::new(self.original.problem, &soiled, self.plan.enforced);
        let tests: Vec<_> = small.iter().chain(large.iter().filter(|it| is_worth_checking(it))).cloned().collect();
        // This build is far slower, which is no fault of the copy's on a large input.
        let is_undefined = |trials: &mut Trials, trial: &Trial| {
            trials.fault(trial).is_some() && (trial.execution.has_finished() || !trial.test.is_large)
        };
        Ok(trials.run(&tests, is_undefined)?.map(|trial| trial.test.clone()))
    }
}

fn first_failure(
    trials: &mut Trials,
    mut tests: impl Iterator<Item = Test>,
    budget: &mut Budget,
) -> Result<Option<Test>, Halt> {
    let mut batch: Vec<_> = tests.by_ref().take(FIRST_BATCH).collect();
    while !batch.is_empty() && !budget.is_spent() {
        let (before, mut next) = (trials.log.len(), Vec::new());
        let failure = trials.search(&batch, budget, |trials, trial| {
            next.extend(tests.by_ref().take(2));
            trials.fault(trial).is_some()
        })?;
        if let Some(failure) = failure {
            // Among debug prints, its answer may only have been looked for in the wrong place.
            trials.learn_answer_places();
            if trials.fault(&failure).is_some() {
                return Ok(Some(failure.test.clone()));
            }
        }
        batch.drain(..trials.log.len() - before);
        batch.extend(next);
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::{Run, Scripted, crash, hang, prints, problem, violation};
    use crate::judge::{Usage, suite};

    const LIKELY: Trust = Trust { weight: 1.0, edits: 1 };

    /// The proof of each of `trusts`, one after another, for a copy that does `fixed`.
    fn proofs(
        name: &str,
        original: impl Fn(&Run<'_>) -> Execution + 'static,
        fixed: impl Fn(&Run<'_>) -> Execution + 'static,
        trusts: &[Trust],
    ) -> Vec<Proof> {
        proofs_of(&Scripted::new(name, original), &Scripted::new(name, fixed), trusts)
    }

    fn proofs_of(original: &Scripted, fixed: &Scripted, trusts: &[Trust]) -> Vec<Proof> {
        let name = original.problem.name;
        let (built_in, limits) = (suite::built_in(problem(name)), original.profile.limits(problem(name).allowance));
        let tests: Vec<_> = built_in.iter().filter(|test| test.work() < 9000).cloned().collect();
        let mut trials = original.trials();
        trials.run_all(&tests).unwrap();
        trials.allows_dispute = trials.takes_other_reading();
        let plan = &Plan {
            tests,
            own_tests: &[],
            built_in: &built_in,
            setter: problem(name),
            most_time: None,
            limits,
            enforced: limits,
            fuzz: None,
            gives_hints: true,
            shrinks: true,
        };
        let (source, sitting, failures) = (&Source::File("a.py".into()), &Sitting::default(), &built_in[..1]);
        let mut prover = Prover {
            plan,
            source,
            builder: fixed,
            sitting,
            original: &trials,
            failures,
            had_violation: false,
            seen: HashSet::new(),
            hopeless: HashSet::new(),
            upsetting: None,
            searched_in: None,
        };
        trusts.iter().map(|&trust| prover.prove("", trust).unwrap()).collect()
    }

    fn known(name: &str) -> HashSet<Arc<str>> {
        suite::built_in(problem(name)).into_iter().map(|test| test.input).collect()
    }

    #[test]
    fn each_proof_has_inputs_of_its_own_and_more_for_a_doubtful_edit() {
        let (known, seen) = (known("rain"), std::cell::RefCell::new(HashSet::new()));
        let wrong_on_a_repeat = move |run: &Run<'_>| {
            run.wrong_if(!known.contains(run.input) && !seen.borrow_mut().insert(run.input.to_owned()))
        };
        let trusts = [LIKELY, Trust { weight: 0.1, edits: 1 }, Trust { weight: 0.1, edits: 2 }];
        let fresh =
            proofs("rain", |run| run.wrong_if(true), wrong_on_a_repeat, &trusts).into_iter().map(|it| match it {
                Proof::Accepted { fresh, .. } => fresh,
                _ => 0,
            });
        assert_eq!(fresh.collect::<Vec<_>>(), [2000, 3000, 4000]);
    }

    #[test]
    fn a_copy_must_pass_the_large_tests_and_has_one_try() {
        let large =
            suite::built_in(problem("rain")).into_iter().find(|it| it.is_large && it.work() < 9000).unwrap().input;
        let has_failed = std::cell::Cell::new(false);
        let fails_once = move |run: &Run<'_>| run.wrong_if(run.input == &*large && !has_failed.replace(true));
        let proofs = proofs("rain", |run| run.wrong_if(true), fails_once, &[LIKELY; 2]);
        assert!(matches!(proofs[..], [Proof::Fails(None), Proof::Fails(None)]));
    }

    #[test]
    fn a_large_test_that_a_host_barely_passes_is_left_to_a_fresh_process() {
        let counterexample = suite::built_in(problem("rain")).remove(0).input;
        let proof = |hosted: Duration| {
            let counterexample = counterexample.clone();
            let too_slow = move |run: &Run<'_>| if run.input == &*counterexample { run.right() } else { hang() };
            let usage = move |run: &Run<'_>| Usage { cpu: hosted * u32::from(run.numbers.len() > 1000), memory: 0 };
            let fixed =
                Scripted::new("rain", too_slow).with_warm(move |run| Execution { usage: usage(run), ..run.right() });
            proofs_of(&Scripted::new("rain", |run| run.wrong_if(true)), &fixed, &[LIKELY]).remove(0)
        };
        assert!(matches!(proof(Duration::from_millis(400)), Proof::Accepted { .. }));
        assert!(matches!(proof(Duration::from_millis(600)), Proof::Fails(None)));
    }

    #[test]
    fn a_copy_with_the_last_ones_undefined_behaviour_is_given_no_other_input() {
        let checked = Some(Rc::new(Scripted::new("rain", |_| crash(""))));
        let mut fixed = Scripted::new("rain", |run| run.right());
        fixed.checked = checked;
        let proofs = proofs_of(&Scripted::new("rain", |run| run.wrong_if(true)), &fixed, &[LIKELY; 2]);
        assert!(matches!(proofs[..], [Proof::Undefined(_), Proof::Unsound]) && fixed.runs() < 2 * 2000);
    }

    #[test]
    fn a_copy_that_brings_undefined_behaviour_to_the_counterexample_is_given_no_other_input() {
        let mut fixed = Scripted::new("rain", |run| run.right());
        fixed.checked = Some(Rc::new(Scripted::new("rain", |_| violation())));
        let proofs = proofs_of(&Scripted::new("rain", |run| run.wrong_if(true)), &fixed, &[LIKELY]);
        assert!(matches!(proofs[..], [Proof::Unsound]) && fixed.runs() == 0);
    }

    #[test]
    fn the_inputs_gather_where_the_program_itself_fails() {
        // Six numbers must be just so, which no drawn input is.
        let tests = suite::built_in(problem("rain"));
        let rare = tests.iter().find(|test| test.case.side() == 4 && test.size().2 > 600).unwrap();
        let start: Vec<u32> = rare.input.split_whitespace().take(8).map(|it| it.parse().unwrap()).collect();
        let (is_near, known) = (move |run: &Run<'_>| run.numbers.starts_with(&start), known("rain"));
        let is_near_too = is_near.clone();
        let nearly = move |run: &Run<'_>| run.wrong_if(is_near_too(run) && !known.contains(run.input));
        assert!(matches!(proofs("rain", |run| run.right(), nearly.clone(), &[LIKELY])[0], Proof::Accepted { .. }));
        let steered = proofs("rain", move |run| run.wrong_if(is_near(run)), nearly, &[LIKELY]);
        assert!(matches!(steered[0], Proof::Fails(Some(_))));
    }

    #[test]
    fn a_copy_may_take_the_disputed_reading_only_if_the_program_did() {
        let other = |run: &Run<'_>| prints(problem("firestorm").accepted_answers(None, &run.answer()).pop().unwrap());
        assert!(matches!(proofs("firestorm", other, other, &[LIKELY])[0], Proof::Accepted { .. }));
        assert!(matches!(proofs("firestorm", |run| run.right(), other, &[LIKELY])[0], Proof::Fails(Some(_))));
    }
}
