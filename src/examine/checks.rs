//! Runs the tests on a checked build of a C or C++ program. The verdict stays what the plain build earned.

use std::time::Duration;

use super::examination::Plan;
use super::findings::{Detail, Findings, Note, Violated};
use crate::judge::suite::Test;
use crate::judge::{Budget, Halt, Limits, Program, Search, Trials, shrink};

/// A checked build is some thirty times slower. Beyond this many cells × steps, a test has nothing at
/// its limit that a cheaper one has not.
const MOST_WORK: usize = 600_000;
/// A checked run is slow to start. Among inputs of so few numbers, the short list reaches every end.
const TINY: usize = 130;
const PATIENCE_WITH_A_HANG: Duration = Duration::from_millis(500);

pub fn run(program: &dyn Program, plan: &Plan, findings: &mut Findings) -> Result<(), Halt> {
    let Some(checked) = program.checked() else {
        findings.notes.push(Note::NotChecked);
        return Ok(());
    };
    let counterexample = findings.counterexample.as_ref().map(|example| &example.test);
    // Time is not the question here, so the large tests can run warm too.
    let is_telling = |test: &&Test| (test.is_essential || test.numbers() > TINY) && test.work() <= MOST_WORK;
    let tests = counterexample.into_iter().chain(plan.tests.iter().filter(is_telling));
    let tests: Vec<Test> = tests.map(|test| Test { is_large: false, ..test.clone() }).collect();

    let is_hang = findings.detail == Some(Detail::EndlessLoop);
    let limits = Limits { cpu: if is_hang { PATIENCE_WITH_A_HANG } else { plan.enforced.cpu }, ..plan.enforced };
    let mut trials = Trials::new(findings.spell, checked, limits).warmed();
    let mut budget = Budget::new(Search::Checking, usize::MAX);
    let stopped = trials.search(&tests, &mut budget, |_, trial| {
        trial.execution.violation.is_some() || !trial.execution.has_finished()
    })?;
    if let Some(mut found) = stopped.filter(|trial| trial.execution.violation.is_some()) {
        if counterexample.is_none_or(|test| test.input != found.test.input) {
            let (fault, typical) = (trials.fault(&found).expect("it was stopped"), found.execution.usage.cpu);
            found = trials.impatiently(typical, |trials| shrink::shrink(trials, found, &fault, false))?;
        }
        findings.violation = trials.repeat(&found, 1)?.execution.violation.map(|violation| Violated {
            offence: violation.offence,
            line: plan.gives_hints.then_some(violation.line),
            test: found.test.clone(),
            path: None,
        });
    }
    findings.notes.extend(trials.cut_short.into_iter().map(Note::CutShort));
    Ok(())
}
