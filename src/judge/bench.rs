//! Runs a program on many tests at once, and remembers what happened.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::output::{Layout, Output};
use super::suite::Test;
use crate::runner::{Ending, Execution, Halt, Limits, Program};
use crate::spell::{Answer, Spell};
use crate::text::Text;

/// More would let one runaway program exhaust a laptop's memory.
const MOST_WORKERS: usize = 4;
/// What is kept of each end of a long output.
const KEPT_BYTES: usize = 4096;

/// One run of the program.
pub struct Trial {
    pub test: Test,
    /// The test's answer, and any other that is accepted.
    pub right: Vec<Answer>,
    /// Long streams have lost their middles.
    pub execution: Execution,
    pub output: Output,
}

/// How a run went wrong. Two runs fail *in the same way* if these are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Wrong,
    /// How the process ended, and the exception that it named.
    Crash(Text, String),
    Slow,
    OutOfMemory,
}

pub struct Bench<'a> {
    pub spell: &'static Spell,
    pub program: &'a Program,
    pub limits: Limits,
    pub layout: Layout,
    /// Every run so far, in order.
    pub trials: Vec<Arc<Trial>>,
    pub workers: usize,
    answer_length: usize,
}

impl<'a> Bench<'a> {
    pub fn new(spell: &'static Spell, program: &'a Program, limits: Limits, answer_length: usize) -> Self {
        let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_WORKERS));
        let layout = Layout::learn(answer_length, []);
        Self { spell, program, limits, layout, trials: Vec::new(), workers, answer_length }
    }

    /// Shows `stop` the results in the order of the tests, and returns the one that it stops at.
    pub fn run(
        &mut self,
        tests: &[Test],
        mut stop: impl FnMut(&mut Self, &Trial) -> bool,
    ) -> Result<Option<Arc<Trial>>, Halt> {
        let (next, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
        let (program, limits, spell) = (self.program, self.limits, self.spell);
        let (sender, results) = mpsc::channel();
        std::thread::scope(|scope| {
            for sender in vec![sender; self.workers.min(tests.len())] {
                let (next, is_cancelled) = (&next, || is_over.load(Ordering::Relaxed));
                scope.spawn(move || {
                    let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                    for at in turns.take_while(|&at| at < tests.len() && !is_cancelled()) {
                        let execution = program.run(&tests[at].input, limits, &is_cancelled);
                        let _ = sender.send((at, execution.map(|execution| Trial::new(spell, &tests[at], execution))));
                    }
                });
            }
            let mut waiting = std::collections::HashMap::new();
            let mut in_order = || {
                for at in 0..tests.len() {
                    while !waiting.contains_key(&at) {
                        waiting.extend([results.recv().expect("every test is sent")]);
                    }
                    let trial = Arc::new(waiting.remove(&at).expect("it has arrived")?);
                    self.trials.push(trial.clone());
                    if stop(self, &trial) {
                        return Ok(Some(trial));
                    }
                }
                Ok(None)
            };
            let stopped_at = in_order();
            is_over.store(true, Ordering::Relaxed);
            stopped_at
        })
    }

    /// Runs all the tests, and returns their results.
    pub fn run_all(&mut self, tests: &[Test]) -> Result<Vec<Arc<Trial>>, Halt> {
        self.run(tests, |_, _| false)?;
        Ok(self.trials[self.trials.len() - tests.len()..].to_vec())
    }

    pub fn learn_layout(&mut self) {
        let finished = self.trials.iter().filter(|trial| trial.execution.ending == Ending::Success);
        self.layout = Layout::learn(self.answer_length, finished.map(|trial| (&trial.output, trial.right.as_slice())));
    }

    /// What the program answered, however it ended.
    pub fn answer(&self, trial: &Trial) -> Option<Answer> {
        self.layout.answer(&trial.output)
    }

    pub fn is_answer_right(&self, trial: &Trial) -> bool {
        self.answer(trial).is_some_and(|answer| trial.right.contains(&answer))
    }

    pub fn fault(&self, trial: &Trial) -> Option<Fault> {
        match &trial.execution.ending {
            Ending::Success => (!self.is_answer_right(trial)).then_some(Fault::Wrong),
            Ending::Crash(how) => Some(Fault::Crash(how.clone(), exception(&trial.execution.stderr).to_owned())),
            Ending::Timeout | Ending::EndlessOutput | Ending::Cancelled => Some(Fault::Slow),
            Ending::OutOfMemory => Some(Fault::OutOfMemory),
        }
    }

    /// How long a run on a small input takes, if any has finished.
    pub fn quickest_run(&self) -> Option<Duration> {
        let finished =
            self.trials.iter().filter(|trial| matches!(trial.execution.ending, Ending::Success | Ending::Crash(_)));
        finished.map(|trial| trial.execution.wall).min()
    }

    /// Whether the program starts at once, so that hundreds of runs are cheap.
    pub fn is_nimble(&self) -> bool {
        self.quickest_run().is_some_and(|wall| wall < Duration::from_millis(8))
    }
}

impl Trial {
    fn new(spell: &Spell, test: &Test, mut execution: Execution) -> Self {
        let output = Output::read(&execution.stdout, test.answer.0.len());
        (execution.stdout, execution.stderr) = (ends(&execution.stdout), ends(&execution.stderr));
        Self { test: test.clone(), right: spell.accepted_answers(&test.answer), execution, output }
    }
}

fn ends(text: &str) -> String {
    if text.len() <= 2 * KEPT_BYTES {
        return text.to_owned();
    }
    format!(
        "{}\n…\n{}",
        &text[..text.floor_char_boundary(KEPT_BYTES)],
        &text[text.ceil_char_boundary(text.len() - KEPT_BYTES)..]
    )
}

/// The last word such as `IndexError` or `NullPointerException`.
fn exception(stderr: &str) -> &str {
    let mut words = stderr.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.rfind(|word| word.ends_with("Error") || word.ends_with("Exception")).unwrap_or_default()
}
