//! One program's way to its verdict: test, shrink, confirm, explain.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::bench::{Bench, Fault, Trial};
use super::suite::{self, Test};
use super::verdict::{Counterexample, Figures, Report, Verdict};
use super::{Judge, Shelf, clues, diagnose, shrink};
use crate::machine::Machine;
use crate::runner::{Ending, Halt, Language, Limits, Program, Python, Source};
use crate::text::{Text, text};

/// Machines differ: up to this many times the contest's limit only earns a warning.
const LENIENCY: u32 = 3;
/// Runs to see before deciding where a program with debug prints puts its answer.
const RUNS_TO_LEARN_LAYOUT: usize = 24;

/// So many numbers can be worked through on paper.
const SMALL_ENOUGH: usize = 25;

pub struct Examination<'a> {
    judge: &'a Judge,
    bench: Bench<'a>,
    shelf: Shelf,
    /// As shown to the learner. The bench may be more lenient.
    limits: Limits,
    progress: &'a ProgressBar,
    report: Report,
}

impl<'a> Examination<'a> {
    pub fn new(judge: &'a Judge, source: &Source, program: &'a Program, progress: &'a ProgressBar) -> Self {
        let (contest, options) = (program.limits(judge.spell.allowance), &judge.options);
        let limits = Limits {
            cpu: options.time_limit.unwrap_or(contest.cpu),
            memory: options.memory_limit.unwrap_or(contest.memory),
        };
        let lenient = Limits { cpu: options.time_limit.unwrap_or(LENIENCY * contest.cpu), ..limits };
        let report = Report {
            toolchain: program.toolchain.clone(),
            notes: program.notes.clone(),
            ..Report::new(source.name(), Verdict::Accepted)
        };
        let bench = Bench::new(judge.spell, program, lenient, judge.tests[0].answer.0.len());
        Self { judge, bench, shelf: Shelf::new(judge.spell, source), limits, progress, report }
    }

    pub fn conduct(mut self) -> Result<Report, Halt> {
        let tests = self.tests();
        self.progress.set_length(tests.len() as u64);
        self.progress.set_message("");
        let mut failure = self.first_failure(&tests)?;
        if let (None, Some(duration)) = (&failure, self.judge.options.fuzz) {
            failure = self.fuzz(duration)?;
        }
        self.record_figures(failure.as_ref());
        let chatty = self
            .bench
            .trials
            .iter()
            .find(|trial| trial.output.has_extras() && self.bench.fault(trial).is_none())
            .cloned();
        match (failure, chatty) {
            // Printing that much takes time, and the prints must go anyway.
            (Some(failure), Some(chatty))
                if failure.test.is_large && self.bench.fault(&failure) == Some(Fault::Slow) =>
            {
                self.extra_output(&chatty);
            }
            (Some(failure), _) => self.pursue(failure)?,
            (None, Some(chatty)) => self.extra_output(&chatty),
            (None, None) => self.note_reservations(),
        }
        Ok(self.report)
    }

    /// The user's own inputs, the last counterexample, then the built-in tests.
    fn tests(&mut self) -> Vec<Test> {
        let Judge { spell, options, tests } = self.judge;
        let mut all: Vec<Test> =
            options.own_tests.iter().cloned().chain(self.saved_test()).chain(tests.iter().cloned()).collect();
        if let (Some(most), Some(Language::Python(Python::CPython))) =
            (spell.suite.cpython_work, self.bench.program.language)
        {
            let own = options.own_tests.len();
            all = all
                .into_iter()
                .enumerate()
                .filter(|(at, test)| *at < own || test.work() <= most)
                .map(|(_, test)| test)
                .collect();
            self.report.notes.push(Text::new(
                "이 문제는 맞는 풀이도 CPython으로는 시간 안에 끝나지 않아서, 시간은 더 작은 입력으로 쟀습니다. 제출은 PyPy3로 하세요",
                "even a sound program cannot pass this problem on CPython, so it was timed on a smaller case; submit it as PyPy3",
            ));
        }
        all
    }

    fn saved_test(&mut self) -> Option<Test> {
        let (spell, path) = (self.judge.spell, self.shelf.path("input.txt"));
        let bytes = std::fs::read(&path).ok()?;
        let test = spell.parse(&bytes, &Machine::new(None)).ok().and_then(|case| Test::new(spell, &*case));
        if test.is_none() {
            let path = path.display();
            self.report.notes.push(text!(
                "저장된 반례 `{path}`가 올바른 입력이 아니어서 건너뛰었습니다",
                "the saved case `{path}` is not a legal input, and was skipped"
            ));
        }
        // It keeps its kind, since a large test need not have many numbers.
        test.map(|test| self.judge.tests.iter().find(|known| known.input == test.input).cloned().unwrap_or(test))
    }

    fn first_failure(&mut self, tests: &[Test]) -> Result<Option<Arc<Trial>>, Halt> {
        let failing = |bench: &Bench| bench.trials.iter().find(|trial| bench.fault(trial).is_some()).cloned();
        let mut is_in_doubt = false;
        self.bench.run(tests, |bench, trial| {
            self.progress.inc(1);
            let fault = bench.fault(trial);
            if trial.output.has_extras() && fault == Some(Fault::Wrong) || is_in_doubt {
                bench.learn_layout();
                is_in_doubt = failing(bench).is_some();
                return fault.is_some_and(|fault| fault != Fault::Wrong)
                    || (is_in_doubt && bench.trials.len() >= RUNS_TO_LEARN_LAYOUT);
            }
            fault.is_some()
        })?;
        Ok(failing(&self.bench))
    }

    fn fuzz(&mut self, duration: Duration) -> Result<Option<Arc<Trial>>, Halt> {
        let (started, mut fresh) = (Instant::now(), suite::fresh(self.judge.spell, RandomState::new().hash_one(())));
        while started.elapsed() < duration {
            let batch: Vec<Test> = fresh.by_ref().take(4 * self.bench.workers).collect();
            self.progress.inc_length(batch.len() as u64);
            if let Some(failure) = self.bench.run(&batch, |bench, trial| bench.fault(trial).is_some())? {
                return Ok(Some(failure));
            }
            self.progress.inc(batch.len() as u64);
        }
        Ok(None)
    }

    fn record_figures(&mut self, failure: Option<&Arc<Trial>>) {
        let trials = &self.bench.trials;
        let passed =
            trials.iter().take_while(|&trial| failure.is_none_or(|failure| !Arc::ptr_eq(trial, failure))).count();
        let cpu = trials.iter().map(|trial| trial.execution.usage.cpu).max().unwrap_or_default();
        let memory = trials.iter().map(|trial| trial.execution.usage.memory).max().unwrap_or_default();
        self.report.figures = Some(Figures { passed, cpu, memory, limits: self.limits });
    }

    fn note_reservations(&mut self) {
        let cpu = self.report.figures.as_ref().map_or(Duration::ZERO, |figures| figures.cpu);
        if cpu > self.limits.cpu {
            let (cpu, limit) = (cpu.as_secs_f64(), self.limits.cpu.as_secs_f64());
            self.report.notes.push(text!(
                "가장 느린 테스트가 {cpu:.2}초로 제한 {limit}초를 넘었습니다. 컴퓨터마다 속도가 달라 {LENIENCY}배까지는 통과시키지만, 실제로는 시간 초과일 수 있습니다",
                "the slowest test took {cpu:.2} s, over the limit of {limit} s. Machines differ, so up to {LENIENCY}× is accepted here, but the contest may not agree"
            ));
        }
        let dissents =
            self.bench.trials.iter().any(|trial| self.bench.answer(trial).as_ref() != Some(&trial.test.answer));
        self.report
            .notes
            .extend(self.judge.spell.dispute.as_ref().filter(|_| dissents).map(|dispute| dispute.note.clone()));
    }

    fn extra_output(&mut self, example: &Trial) {
        self.report.verdict = Verdict::ExtraOutput;
        self.report.detail = Some(Text::new(
            "답은 맞지만 다른 출력이 섞여 있습니다. 디버그 출력을 지우거나 표준 에러로 보내세요.",
            "The answers are right, but other prints surround them. Remove the debug prints, or send them to standard error.",
        ));
        self.save(example);
    }

    fn pursue(&mut self, failure: Arc<Trial>) -> Result<(), Halt> {
        let fault = self.bench.fault(&failure).expect("it failed");
        self.progress.set_message(self.judge.options.lang.pick("반례를 줄이는 중", "shrinking"));
        let (smallest, other_run) = self.shrink_and_confirm(failure, &fault)?;
        self.save(&smallest);
        if let Some(other) = other_run {
            self.report.verdict = Verdict::Unstable;
            self.report.detail = Some(clues::unstable(&other));
            return Ok(());
        }
        (self.report.verdict, self.report.detail) = match &fault {
            Fault::Wrong => (Verdict::WrongAnswer, None),
            Fault::Crash(how, _) => (Verdict::RuntimeError, Some(how.clone())),
            Fault::Slow => (
                Verdict::TimeLimit,
                Some(clues::slowness(&smallest, self.report.figures.as_ref().map_or(0, |figures| figures.passed))),
            ),
            Fault::OutOfMemory => (Verdict::MemoryLimit, None),
        };
        if matches!(smallest.execution.ending, Ending::Crash(_) | Ending::OutOfMemory) {
            self.report.message = self.bench.program.in_own_words(&smallest.execution.stderr);
        }
        self.report.notes.extend(clues::about_the_file(&self.bench, &smallest));
        if self.judge.options.gives_hints {
            self.progress.set_message(self.judge.options.lang.pick("원인을 찾는 중", "diagnosing"));
            self.report.diagnosis = diagnose::diagnose(&mut self.bench, &self.judge.tests, &smallest, &fault)?;
            if self.report.diagnosis.is_none() {
                self.report.clues = clues::gather(&mut self.bench, &smallest, &fault)?;
            }
        }
        Ok(())
    }

    /// The counterexample, and a run on it that went differently, if there was one.
    fn shrink_and_confirm(
        &mut self,
        failure: Arc<Trial>,
        fault: &Fault,
    ) -> Result<(Arc<Trial>, Option<Arc<Trial>>), Halt> {
        let is_own_input = self.judge.options.own_tests.iter().any(|own| own.input == failure.test.input);
        // Slowness is what a large test is for: a smaller input would only be less slow.
        // And each try at a hang takes seconds, which an input that is already small is not worth.
        if *fault == Fault::Slow && (failure.test.is_large && !is_own_input || failure.test.numbers() <= SMALL_ENOUGH) {
            return Ok((failure, None));
        }
        // A small input that takes many times longer than a start is taken to hang.
        let full_limits = self.bench.limits;
        let start_up = self.bench.quickest_run().unwrap_or(Duration::from_millis(60));
        let patience = if *fault == Fault::Slow { Duration::ZERO } else { failure.execution.wall };
        self.bench.limits.cpu = full_limits.cpu.min(Duration::from_millis(100) + 4 * start_up.max(patience));
        let smallest = shrink::shrink(&mut self.bench, failure.clone(), fault, is_own_input);
        self.bench.limits = full_limits;
        let smallest = smallest?;

        let repeats = match fault {
            Fault::Slow | Fault::OutOfMemory => usize::from(!Arc::ptr_eq(&smallest, &failure)),
            _ if self.bench.is_nimble() => 12,
            _ => 6,
        };
        let reruns = self.bench.run_all(&vec![smallest.test.clone(); repeats])?;
        let behaviour =
            |trial: &Trial| (self.bench.fault(trial), self.bench.answer(trial).filter(|_| *fault == Fault::Wrong));
        // Damaged memory may crash in more than one way; that is still a crash.
        let crashes = |trial: &Trial| matches!(trial.execution.ending, Ending::Crash(_));
        let differing = reruns
            .into_iter()
            .find(|rerun| behaviour(rerun) != behaviour(&smallest) && !(crashes(rerun) && crashes(&smallest)));
        Ok(match (fault, differing) {
            (Fault::Slow | Fault::OutOfMemory, Some(_)) => (failure, None),
            (_, differing) => (smallest, differing),
        })
    }

    fn save(&mut self, trial: &Trial) {
        let (test, actual) = (trial.test.clone(), trial.execution.stdout.clone());
        let saved = (self.shelf.put("expected.txt", &test.answer.to_string()))
            .and_then(|_| self.shelf.put("actual.txt", &actual))
            .and_then(|_| self.shelf.put("input.txt", &test.input));
        if let Err(cause) = &saved {
            self.report.notes.push(text!(
                "반례를 .sangeo 폴더에 저장하지 못했습니다: {cause}",
                "the counterexample could not be saved under .sangeo: {cause}",
                cause = Text::from(cause)
            ));
        }
        self.report.counterexample = Some(Counterexample { test, actual, path: saved.ok() });
    }
}
