//! Whether an edited copy is right: it must be accepted as any program is, and pass inputs that no search has seen.

use std::rc::Rc;

use super::exam::Sitting;
use super::examination::Plan;
use super::leftovers::Leftovers;
use crate::explain::locate::Proof;
use crate::judge::suite::{self, Test};
use crate::judge::{BuildError, Builder, Form, Halt, Language, Profile, Program, Purpose, Source, Trials};
use crate::spell::Spell;

const FRESH_INPUTS: usize = 200;
/// No search draws from it.
const SEED: u64 = 0x9e37_79b9;
const CHECKED_RUNS: usize = 150;

pub struct Prover<'a> {
    pub spell: &'static Spell,
    pub plan: &'a Plan<'a>,
    pub source: &'a Source,
    pub profile: &'a Profile,
    pub builder: &'a dyn Builder,
    pub sitting: &'a Sitting,
    pub counterexample: &'a Test,
    /// Whether the copy must be free of undefined behaviour. A fix cannot be blamed for what was there anyway.
    pub is_checked: bool,
}

impl Prover<'_> {
    pub fn prove(&self, code: &str) -> Result<Proof, Halt> {
        let source = Source::Edited {
            path: self.source.path().expect("only a file is edited").to_owned(),
            code: code.to_owned(),
        };
        let python = if let Some(Language::Python(python)) = self.profile.language { Some(python) } else { None };
        let form = if self.is_checked { Form::WithChecks } else { Form::Plain };
        let built: Rc<dyn Program> = match self.builder.build(&source, Purpose { python, form }) {
            Ok(program) => program.into(),
            Err(BuildError::Halted(halt)) => return Err(halt),
            Err(_) => return Ok(Proof::Fails(None)),
        };
        let (format, program) = (self.sitting.format, Sitting::alone(self.sitting.format).seat(&built));
        // A fresh input may be large, but time is not the question there.
        let fresh = suite::fresh(self.spell, SEED).filter(|test| !test.is_large).take(FRESH_INPUTS);
        let (large, small): (Vec<_>, Vec<_>) = self.plan.tests.iter().cloned().partition(|test| test.is_large);
        // Large tests run in fresh processes, and so must the counterexample, once.
        let (warm, cold) = (self.counterexample.clone(), Test { is_large: true, ..self.counterexample.clone() });
        let tests: Vec<_> = [warm].into_iter().chain(small).chain(fresh).chain(large).chain([cold]).collect();
        let mut trials = Trials::new(self.spell, &program, self.plan.enforced).warmed();
        let mut is_chatty = false;
        let failure = trials.run(&tests, |trials, trial| {
            is_chatty |= trial.output.has_extras();
            if trial.output.has_extras() && trials.fault(trial).is_some() {
                trials.learn_answer_places();
            }
            trials.fault(trial).is_some()
        })?;
        let failure = match (failure, program.checked().filter(|_| !is_chatty)) {
            (None, Some(checked)) => Trials::new(self.spell, checked, self.plan.enforced)
                .warmed()
                .run(&tests[..CHECKED_RUNS.min(tests.len())], |trials, trial| trials.fault(trial).is_some())?,
            (failure, _) => failure,
        };
        if failure.is_none() && format.has_count && !is_chatty {
            let cases = [&self.sitting.before[..], std::slice::from_ref(self.counterexample)].concat();
            let leftovers = Leftovers { spell: self.spell, program: &built, format, plan: self.plan };
            if let Some(mut group) = leftovers.failing_group(&cases)? {
                return Ok(Proof::Fails(group.pop().filter(|_| !self.sitting.before.is_empty())));
            }
        }
        Ok(match failure {
            Some(trial) => Proof::Fails(Some(trial.test.clone()).filter(|test| !test.is_large)),
            None if is_chatty => Proof::ExtraOutput,
            None => Proof::Accepted { tests: self.plan.tests.len(), fresh: FRESH_INPUTS },
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::judge::Execution;
    use crate::judge::scripted::{Run, Scripted, spell};

    fn proof(script: impl Fn(&Run<'_>) -> Execution + 'static) -> Proof {
        let (program, built_in) = (Scripted::new("replicate", script), suite::built_in(spell("replicate")));
        let (Scripted { spell, profile, .. }, limits) = (&program, program.profile.limits(program.spell.allowance));
        let (tests, enforced) = (built_in.clone(), limits);
        let plan =
            &Plan { tests, own_tests: &[], built_in: &built_in, limits, enforced, fuzz: None, gives_hints: true };
        let (source, counterexample) = (&Source::File("a.py".into()), &built_in[0]);
        Prover {
            spell,
            plan,
            source,
            profile,
            builder: &program,
            sitting: &Sitting::default(),
            counterexample,
            is_checked: true,
        }
        .prove("")
        .unwrap()
    }

    #[test]
    fn a_copy_must_pass_the_large_tests_and_fresh_inputs_too() {
        assert!(matches!(proof(|run| run.right()), Proof::Accepted { tests: 500.., fresh: FRESH_INPUTS }));

        let built_in = suite::built_in(spell("replicate"));
        let known: HashSet<_> = built_in.iter().map(|test| test.input.clone()).collect();
        assert!(matches!(proof(move |run| run.wrong_if(!known.contains(run.input))), Proof::Fails(Some(_))));
        let last = built_in.into_iter().rfind(|test| test.is_large).unwrap().input;
        assert!(matches!(proof(move |run| run.wrong_if(run.input == &*last)), Proof::Fails(None)));
    }
}
