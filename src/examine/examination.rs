//! One program's way to its verdict: test, shrink, confirm, explain.

use std::rc::Rc;
use std::time::Duration;

use super::findings::{Counterexample, Detail, Figures, Findings, Note, Verdict};
use crate::explain::{clues, diagnose, first_difference};
use crate::judge::suite::{self, Test};
use crate::judge::{
    Ending, Fault, Halt, Language, Limits, Pace, Program, Progress, Python, Search, Supervisor, Trial, Trials, Usage,
    shrink,
};

/// Runs to see before deciding where a program with debug prints puts its answer.
const RUNS_TO_FIND_THE_ANSWER: usize = 24;
/// So many numbers can be worked through on paper.
const SMALL_ENOUGH: usize = 25;
const FUZZ_BATCH: usize = 16;

/// What is to be done with one program.
pub struct Plan<'a> {
    /// In the order in which they are tried.
    pub tests: Vec<Test>,
    pub own_tests: &'a [Test],
    pub built_in: &'a [Test],
    /// As shown to the learner. Those that are `enforced` may be more lenient.
    pub limits: Limits,
    pub enforced: Limits,
    /// For how long, and from which seed.
    pub fuzz: Option<(Duration, u64)>,
    pub gives_hints: bool,
}

pub struct Examination<'a> {
    plan: &'a Plan<'a>,
    trials: Trials<'a>,
    supervisor: &'a dyn Supervisor,
    findings: Findings,
}

impl<'a> Examination<'a> {
    pub fn new(plan: &'a Plan, program: &'a dyn Program, supervisor: &'a dyn Supervisor, findings: Findings) -> Self {
        Self { plan, trials: Trials::new(findings.spell, program, plan.enforced), supervisor, findings }
    }

    pub fn conduct(mut self) -> Result<Findings, Halt> {
        let mut failure = self.first_failure()?;
        if let (None, Some((duration, seed))) = (&failure, self.plan.fuzz) {
            failure = self.fuzz(duration, seed)?;
        }
        let figures = self.figures(failure.as_ref());
        let chatty = self
            .trials
            .log
            .iter()
            .find(|trial| trial.output.has_extras() && self.trials.fault(trial).is_none())
            .cloned();
        match (failure, chatty) {
            // Printing that much takes time, and the prints must go anyway.
            (Some(failure), Some(chatty))
                if failure.test.is_large && self.trials.fault(&failure) == Some(Fault::Slow) =>
            {
                self.conclude(Verdict::ExtraOutput, Some(Detail::ExtraOutput), &chatty);
            }
            (Some(failure), _) => self.pursue(failure, figures.passed)?,
            (None, Some(chatty)) => self.conclude(Verdict::ExtraOutput, Some(Detail::ExtraOutput), &chatty),
            (None, None) => self.note_reservations(figures.usage.cpu),
        }
        self.findings.notes.extend(self.trials.cut_short.iter().copied().map(Note::CutShort));
        Ok(Findings { figures: Some(figures), ..self.findings })
    }

    fn first_failure(&mut self) -> Result<Option<Rc<Trial>>, Halt> {
        let failing = |trials: &Trials| trials.log.iter().find(|trial| trials.fault(trial).is_some()).cloned();
        let mut is_in_doubt = false;
        self.trials.run(&self.plan.tests, |trials, trial| {
            self.supervisor.progress(Progress::Testing { done: trials.log.len(), total: self.plan.tests.len() });
            let fault = trials.fault(trial);
            if trial.output.has_extras() && fault == Some(Fault::Wrong) || is_in_doubt {
                trials.learn_answer_places();
                is_in_doubt = failing(trials).is_some();
                return fault.is_some_and(|fault| fault != Fault::Wrong)
                    || (is_in_doubt && trials.log.len() >= RUNS_TO_FIND_THE_ANSWER);
            }
            fault.is_some()
        })?;
        Ok(failing(&self.trials))
    }

    fn fuzz(&mut self, duration: Duration, seed: u64) -> Result<Option<Rc<Trial>>, Halt> {
        let (end, mut fresh) = (self.supervisor.elapsed() + duration, suite::fresh(self.trials.spell, seed));
        while self.supervisor.elapsed() < end {
            let batch: Vec<Test> = fresh.by_ref().take(FUZZ_BATCH).collect();
            if let Some(failure) = self.trials.run(&batch, |trials, trial| trials.fault(trial).is_some())? {
                return Ok(Some(failure));
            }
            self.supervisor.progress(Progress::Testing { done: self.trials.log.len(), total: self.trials.log.len() });
        }
        Ok(None)
    }

    fn figures(&self, failure: Option<&Rc<Trial>>) -> Figures {
        let log = &self.trials.log;
        let passed = log.iter().take_while(|&trial| failure.is_none_or(|failure| !Rc::ptr_eq(trial, failure))).count();
        let usage = log.iter().map(|trial| trial.execution.usage).fold(Usage::default(), Usage::max);
        Figures { passed, usage, limits: self.plan.limits }
    }

    fn note_reservations(&mut self, cpu: Duration) {
        let (trials, limit) = (&self.trials, self.plan.limits.cpu);
        self.findings.notes.extend((cpu > limit).then_some(Note::OverLimit { cpu, limit }));
        let dissents = trials.log.iter().any(|trial| trials.answer(trial).as_ref() != Some(&trial.test.answer));
        let dispute = trials.spell.dispute.as_ref().filter(|_| dissents);
        self.findings.notes.extend(dispute.map(|dispute| Note::Disputed(&dispute.note)));
    }

    fn conclude(&mut self, verdict: Verdict, detail: Option<Detail>, example: &Trial) {
        (self.findings.verdict, self.findings.detail) = (verdict, detail);
        self.findings.counterexample =
            Some(Counterexample { test: example.test.clone(), actual: example.execution.stdout.clone(), path: None });
    }

    fn pursue(&mut self, failure: Rc<Trial>, passed: usize) -> Result<(), Halt> {
        let fault = self.trials.fault(&failure).expect("it failed");
        self.supervisor.progress(Progress::Searching(Search::Shrinking));
        let (smallest, other_run) = self.shrink_and_confirm(failure, &fault)?;
        if let Some(other) = other_run {
            let detail = Detail::Unstable { ending: other.execution.ending, stdout: other.execution.stdout.clone() };
            self.conclude(Verdict::Unstable, Some(detail), &smallest);
            return Ok(());
        }
        let (verdict, detail) = match fault {
            Fault::Wrong => (Verdict::WrongAnswer, None),
            Fault::Crash { how, .. } => (Verdict::RuntimeError, Some(Detail::Crashed(how))),
            Fault::Slow => (Verdict::TimeLimit, Some(slowness(&smallest, passed))),
            Fault::OutOfMemory => (Verdict::MemoryLimit, None),
        };
        self.conclude(verdict, detail, &smallest);
        if matches!(smallest.execution.ending, Ending::Crash(_) | Ending::OutOfMemory) {
            self.findings.message.clone_from(&smallest.execution.stderr);
        }
        self.findings.notes.extend(about_the_file(&self.trials, &smallest));
        if self.plan.gives_hints { self.explain(&smallest, &fault) } else { Ok(()) }
    }

    /// The counterexample, and a run on it that went differently, if there was one.
    fn shrink_and_confirm(
        &mut self,
        failure: Rc<Trial>,
        fault: &Fault,
    ) -> Result<(Rc<Trial>, Option<Rc<Trial>>), Halt> {
        let is_own_input = self.plan.own_tests.iter().any(|own| own.input == failure.test.input);
        // Slowness is what a large test is for: a smaller input would only be less slow.
        // And each try at a hang takes seconds, which an input that is already small is not worth.
        if *fault == Fault::Slow && (failure.test.is_large && !is_own_input || failure.test.numbers() <= SMALL_ENOUGH) {
            return Ok((failure, None));
        }
        let typical = if *fault == Fault::Slow { Duration::ZERO } else { failure.execution.usage.cpu };
        let smallest =
            self.trials.impatiently(typical, |trials| shrink::shrink(trials, failure.clone(), fault, is_own_input))?;

        let repeats = match fault {
            Fault::Slow | Fault::OutOfMemory => usize::from(!Rc::ptr_eq(&smallest, &failure)),
            _ if self.trials.profile().pace == Pace::Quick => 12,
            _ => 6,
        };
        let reruns = self.trials.run_all(&vec![smallest.test.clone(); repeats])?;
        Ok(match (fault, reruns.into_iter().find(|rerun| !self.trials.behave_alike(rerun, &smallest))) {
            (Fault::Slow | Fault::OutOfMemory, Some(_)) => (failure, None),
            (_, differing) => (smallest, differing),
        })
    }

    fn explain(&mut self, counterexample: &Trial, fault: &Fault) -> Result<(), Halt> {
        self.supervisor.progress(Progress::Searching(Search::Diagnosis));
        let findings = &mut self.findings;
        findings.diagnosis = diagnose::diagnose(&mut self.trials, self.plan.built_in, counterexample, fault)?;
        match &findings.diagnosis {
            Some(found) => findings.first_difference = first_difference::find(&*counterexample.test.case, &found.model),
            None => findings.clues = clues::gather(&mut self.trials, counterexample, fault)?,
        }
        Ok(())
    }
}

fn slowness(trial: &Trial, passed: usize) -> Detail {
    match trial.execution.ending {
        Ending::EndlessOutput => Detail::EndlessOutput,
        _ if trial.test.is_large && passed > 0 => Detail::SlowOnLargeInput { passed },
        Ending::Asleep => Detail::Sleeps,
        _ => Detail::EndlessLoop,
    }
}

/// Trouble with the file rather than the rules, which is no spoiler.
fn about_the_file(trials: &Trials, trial: &Trial) -> Option<Note> {
    let is_too_new = ["unsupported operand type(s) for |", "ImportError", "takes no keyword"]
        .iter()
        .any(|words| trial.execution.stderr.contains(words));
    if trial.execution.has_crashed() && trials.is_answer_right(trial) {
        Some(Note::CrashedAfterAnswering)
    } else if is_too_new && trials.profile().language == Some(Language::Python(Python::PyPy)) {
        Some(Note::MayBeTooNewForPyPy)
    } else if trial.output.has_extras() && trial.execution.ending == Ending::Success {
        trials.answer(trial).map(Note::AnswerReadAs)
    } else {
        None
    }
}
