//! Runs the tests on a checked build of a C or C++ program. The verdict stays what the plain build earned.

use std::rc::Rc;
use std::time::Duration;

use super::examination::Plan;
use super::findings::{Breach, Findings, Note, Violated};
use super::unset;
use crate::judge::suite::Test;
use crate::judge::{Budget, Halt, Limits, Program, Search, Trial, Trials, shrink};
use crate::syntax::{self, Tree};

/// A checked build is some thirty times slower. Beyond this many cells × steps, a test has nothing at
/// its limit that a cheaper one has not.
const MOST_WORK: usize = 600_000;
/// A checked run is slow to start. Among inputs of so few numbers, the short list reaches every end.
const TINY: usize = 130;
pub const PATIENCE_WITH_A_HANG: Duration = Duration::from_millis(500);

pub fn is_worth_checking(test: &Test) -> bool {
    (test.is_essential || test.numbers() > TINY) && test.work() <= MOST_WORK
}

pub fn run(program: &dyn Program, plan: &Plan, findings: &mut Findings) -> Result<(), Halt> {
    if let Some(outside) = &program.profile().outside {
        findings.notes.push(Note::ReachesOutside(outside.clone()));
        return Ok(());
    }
    let Some(checked) = program.checked() else {
        findings.notes.push(Note::NotChecked);
        return Ok(());
    };
    let counterexample = findings.counterexample.as_ref().map(|example| &example.test);
    // Time is not the question here, so the large tests are no different.
    let tests = counterexample.into_iter().chain(plan.tests.iter().filter(|test| is_worth_checking(test)));
    let tests: Vec<Test> = tests.map(|test| Test { is_large: false, ..test.clone() }).collect();

    // A program that fails a small input may well run away on a larger one.
    let has_small_fault = counterexample.is_some_and(|test| !test.is_large);
    let limits =
        Limits { cpu: if has_small_fault { PATIENCE_WITH_A_HANG } else { plan.enforced.cpu }, ..plan.enforced };
    let mut trials = Trials::new(findings.problem, checked.warm().unwrap_or(checked), limits).set_by(plan.setter);
    let mut budget = Budget::new(Search::Checking, usize::MAX);
    let stopped = trials.search(&tests, &mut budget, |_, trial| {
        trial.execution.violation.is_some() || !trial.execution.has_finished()
    })?;
    let clean: Vec<_> = trials.log.iter().filter(|trial| trial.execution.has_finished()).cloned().collect();
    if let Some(mut found) = stopped.filter(|trial| trial.execution.violation.is_some()) {
        if counterexample.is_none_or(|test| test.input != found.test.input) {
            let (fault, typical) = (trials.fault(&found).expect("it was stopped"), found.execution.usage.cpu);
            found = trials.impatiently(typical, |trials| shrink::shrink(trials, found, &fault, false))?;
        }
        findings.violation =
            trials.anew().of(checked).repeat(&found, 1)?.execution.violation.map(|violation| Violated {
                breach: Breach::Stopped(violation.offence),
                line: plan.gives_hints.then_some(violation.line),
                test: found.test.clone(),
                path: None,
            });
    }
    // Garbage can lead to an access out of bounds, but never the other way round.
    if let Some(unset) = find_unset(checked, &clean, plan)? {
        findings.violation = Some(unset);
    }
    findings.notes.extend(trials.cut_short.into_iter().map(Note::CutShort));
    Ok(())
}

fn find_unset(checked: &dyn Program, clean: &[Rc<Trial>], plan: &Plan) -> Result<Option<Violated>, Halt> {
    let profile = checked.profile();
    let tree = profile.language.and_then(|language| Tree::parse(&profile.code, language));
    let declared = tree.as_ref().map_or(Vec::new(), syntax::unset::variables);
    let small = clean.iter().filter(|trial| trial.test.numbers() <= TINY && !declared.is_empty());
    let clean: Vec<_> = small.map(|trial| (&trial.test, &trial.execution)).collect();
    let limits = Limits { cpu: PATIENCE_WITH_A_HANG, ..plan.enforced };
    let read = unset::read_variables(checked, declared.len(), &clean, limits)?;
    Ok(read.first().map(|(first, test)| Violated {
        breach: Breach::Unset {
            variables: read.iter().map(|&(nth, _)| nth).collect(),
            name: declared[*first].name.to_owned(),
        },
        line: plan.gives_hints.then_some(declared[*first].line),
        test: test.clone(),
        path: None,
    }))
}
