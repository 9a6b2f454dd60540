//! Runs a program on tests, and remembers what happened.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use super::budget::{Budget, Search};
use super::execution::{Crash, Ending, Execution, Limits};
use super::language::Language;
use super::output::{AnswerPlaces, Output};
use super::program::{Halt, Job, Profile, Program};
use super::setter::Setter;
use super::suite::Test;
use crate::problem::{Answer, Problem};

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
    Crash {
        how: Crash,
        exception: Option<String>,
    },
    /// A checked build stopped on this line.
    Violation(usize),
    Slow,
    OutOfMemory,
}

pub struct Trials<'a> {
    pub problem: &'static Problem,
    /// Who makes any further tests.
    pub setter: &'a dyn Setter,
    program: &'a dyn Program,
    searcher: &'a dyn Program,
    limits: Limits,
    places: AnswerPlaces,
    /// Whether the other reading of a disputed rule counts as right.
    pub allows_dispute: bool,
    /// Every run so far, in order.
    pub log: Vec<Rc<Trial>>,
    /// The searches that the clock ended before their budget did.
    pub cut_short: Vec<Search>,
}

impl<'a> Trials<'a> {
    pub fn new(problem: &'static Problem, program: &'a dyn Program, limits: Limits) -> Self {
        let (places, log, cut_short) = Default::default();
        let (setter, searcher) = (problem, program);
        Self { problem, setter, program, searcher, limits, places, allows_dispute: true, log, cut_short }
    }

    pub fn set_by(self, setter: &'a dyn Setter) -> Self {
        Self { setter, ..self }
    }

    /// Runs the small tests warm, if the program can be.
    pub fn warmed(self) -> Self {
        Self { searcher: self.program.warm().unwrap_or(self.program), ..self }
    }

    /// What the small tests are run on.
    pub fn searcher(&self) -> &'a dyn Program {
        self.searcher
    }

    pub fn checked(&self) -> Option<&'a dyn Program> {
        self.program.checked()
    }

    pub fn searched_on(self, searcher: &'a dyn Program) -> Self {
        Self { searcher, ..self }
    }

    /// The same, with nothing in its log.
    pub fn anew(&self) -> Self {
        Self { places: self.places.clone(), log: Vec::new(), cut_short: Vec::new(), ..*self }
    }

    /// The same judge, of another build.
    pub fn of<'b>(self, program: &'b dyn Program) -> Trials<'b>
    where
        'a: 'b,
    {
        Trials {
            setter: self.setter,
            places: self.places,
            allows_dispute: self.allows_dispute,
            ..Trials::new(self.problem, program, self.limits)
        }
        .warmed()
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn profile(&self) -> &'a Profile {
        self.searcher.profile()
    }

    /// Shows `stop` the results in the order of the tests, and returns the one that it stops at.
    pub fn run(
        &mut self,
        tests: &[Test],
        mut stop: impl FnMut(&mut Self, &Trial) -> bool,
    ) -> Result<Option<Rc<Trial>>, Halt> {
        for alike in tests.chunk_by(|a, b| a.is_large == b.is_large) {
            let program = if alike[0].is_large { self.program } else { self.searcher };
            if let Some(trial) = self.run_on(program, alike, &mut stop)? {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    fn run_on(
        &mut self,
        program: &dyn Program,
        tests: &[Test],
        mut stop: impl FnMut(&mut Self, &Trial) -> bool,
    ) -> Result<Option<Rc<Trial>>, Halt> {
        let jobs: Vec<_> = tests.iter().map(|test| Job { is_long: test.is_large, ..Job::plain(&test.input) }).collect();
        let (mut tests, mut stopped_at) = (tests.iter(), None);
        program.run(&jobs, self.limits, &mut |execution| {
            let trial = Rc::new(Trial::new(self.problem, tests.next().expect("one result a test"), execution));
            self.log.push(trial.clone());
            stopped_at = stop(self, &trial).then_some(trial);
            if stopped_at.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(stopped_at)
    }

    /// Runs a trial's test again in fresh processes, and returns the first run that goes otherwise, or else the last.
    pub fn repeat(&mut self, trial: &Trial, times: usize) -> Result<Rc<Trial>, Halt> {
        self.run_on(self.program, &vec![trial.test.clone(); times], |trials, rerun| {
            !trials.behave_alike(rerun, trial)
        })?;
        Ok(self.log.last().expect("it was run").clone())
    }

    /// A fresh run on any text, which is not remembered.
    pub fn try_input(&self, input: &str) -> Result<Execution, Halt> {
        self.program.run_one(Job::plain(input), self.limits)
    }

    /// Runs all the tests, and returns their results.
    pub fn run_all(&mut self, tests: &[Test]) -> Result<Vec<Rc<Trial>>, Halt> {
        self.run(tests, |_, _| false)?;
        Ok(self.log[self.log.len() - tests.len()..].to_vec())
    }

    /// The first trial that `is_wanted`, unless the tests or the budget run out.
    pub fn search(
        &mut self,
        tests: &[Test],
        budget: &mut Budget,
        mut is_wanted: impl FnMut(&Self, &Trial) -> bool,
    ) -> Result<Option<Rc<Trial>>, Halt> {
        if budget.is_spent() {
            return Ok(None);
        }
        let mut is_found = false;
        let last = self.run(tests, |trials, trial| {
            budget.pay_for_run(trial.test.work(), &trial.execution);
            budget.time(&trial.execution);
            is_found = is_wanted(trials, trial);
            is_found || budget.is_spent()
        })?;
        self.cut_short.extend(budget.is_out_of_time().then_some(budget.search));
        Ok(last.filter(|_| is_found))
    }

    /// Within `search`, a run that takes far longer than a small input needs, and than `typical`, is
    /// taken to hang.
    pub fn impatiently<T>(&mut self, typical: Duration, search: impl FnOnce(&mut Self) -> T) -> T {
        let is_native =
            matches!(self.profile().language, Some(Language::C | Language::Cpp | Language::Go | Language::Rust));
        let full = self.limits;
        self.limits.cpu = full.cpu.min(Duration::from_millis(if is_native { 200 } else { 500 }).max(4 * typical));
        let found = search(self);
        self.limits = full;
        found
    }

    /// Decides anew where a program with debug prints puts its answer.
    pub fn learn_answer_places(&mut self) {
        let finished = self.log.iter().filter(|trial| trial.execution.ending == Ending::Success);
        self.places = AnswerPlaces::learn(finished.map(|trial| (&trial.output, trial.right.as_slice())));
    }

    /// What the program answered, however it ended.
    pub fn answer(&self, trial: &Trial) -> Option<Answer> {
        self.places.answer(&trial.output)
    }

    pub fn is_answer_right(&self, trial: &Trial) -> bool {
        let right = if self.allows_dispute { &trial.right[..] } else { &trial.right[..1] };
        self.answer(trial).is_some_and(|answer| right.contains(&answer))
    }

    /// Whether, where the two readings of a disputed rule differ, the program has given the other's answer more often
    /// than ours.
    pub fn takes_other_reading(&self) -> bool {
        let disputed = self.log.iter().filter(|trial| trial.right.len() > 1);
        let readings =
            disputed.filter_map(|it| it.right.iter().position(|right| Some(right) == self.answer(it).as_ref()));
        readings.map(|reading| if reading > 0 { 1 } else { -1 }).sum::<isize>() > 0
    }

    pub fn fault(&self, trial: &Trial) -> Option<Fault> {
        if let Some(violation) = trial.execution.violation {
            return Some(Fault::Violation(violation.line));
        }
        match trial.execution.ending {
            Ending::Success => (!self.is_answer_right(trial)).then_some(Fault::Wrong),
            Ending::Crash(how) => Some(Fault::Crash { how, exception: trial.execution.exception().map(str::to_owned) }),
            Ending::Timeout | Ending::Asleep | Ending::EndlessOutput => Some(Fault::Slow),
            Ending::OutOfMemory => Some(Fault::OutOfMemory),
        }
    }

    /// The runs so far that went wrong.
    pub fn failures(&self) -> impl Iterator<Item = &Rc<Trial>> {
        self.log.iter().filter(|trial| self.fault(trial).is_some())
    }

    /// Whether two runs on one input went alike. Damaged memory may crash in more than one way.
    pub fn behave_alike(&self, one: &Trial, other: &Trial) -> bool {
        let behaviour = |trial| {
            let fault = self.fault(trial);
            (self.answer(trial).filter(|_| fault == Some(Fault::Wrong)), fault)
        };
        behaviour(one) == behaviour(other) || (one.execution.has_crashed() && other.execution.has_crashed())
    }
}

impl Trial {
    pub fn new(problem: &Problem, test: &Test, mut execution: Execution) -> Self {
        let output = Output::read(&execution.stdout, &test.answer);
        (execution.stdout, execution.stderr) = (ends(&execution.stdout), ends(&execution.stderr));
        Self {
            test: test.clone(),
            right: problem.accepted_answers(test.case.spec_input(), &test.answer),
            execution,
            output,
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::{Scripted, crash, problem, test};

    #[test]
    fn crashes_are_the_same_fault_if_their_exceptions_are() {
        let tests = ["2 1 0 0 0 0 1 1", "2 1 0 0 0 0 1 2", "2 1 0 0 0 0 1 3"].map(|input| test("rain", input));
        let program = Scripted::new("rain", |run| match run.numbers[7] {
            3 => crash("KeyError: 3"),
            distance => crash(&format!("line {distance}\nIndexError: {distance}")),
        });
        let mut trials = program.trials();
        let faults: Vec<_> = trials.run_all(&tests).unwrap().iter().map(|trial| trials.fault(trial)).collect();
        assert!(faults[0].is_some() && faults[0] == faults[1] && faults[1] != faults[2], "{faults:?}");
    }

    #[test]
    fn a_search_stops_at_its_find_or_at_the_end_of_its_budget() {
        let tests: Vec<_> = crate::judge::suite::fresh(problem("replicate"), 1).take(9).collect();
        let program = Scripted::new("replicate", |run| run.right());
        let mut trials = program.trials();
        let mut budget = Budget::new(Search::Shrinking, 5);
        let found = trials.search(&tests, &mut budget, |_, trial| trial.test.input == tests[2].input).unwrap();
        assert_eq!((found.is_some(), program.runs()), (true, 3));
        assert!(trials.search(&tests, &mut budget, |_, _| false).unwrap().is_none());
        assert_eq!((program.runs(), trials.cut_short), (5, vec![]));
    }

    #[test]
    fn the_clock_never_ends_a_search_whose_runs_are_mostly_quick() {
        let tests: Vec<_> = crate::judge::suite::fresh(problem("replicate"), 1).take(9).collect();
        let slept = |run: usize| Duration::from_secs(if run % 3 == 2 { 25 } else { 0 });
        let program = Scripted::new("replicate", move |run| Execution { asleep: slept(run.nth), ..run.right() });
        let mut trials = program.trials();
        trials.search(&tests, &mut Budget::new(Search::Diagnosis, 99), |_, _| false).unwrap();
        assert_eq!((program.runs(), trials.cut_short), (9, vec![]));
    }

    #[test]
    fn the_clock_is_a_safety_net_that_is_reported() {
        let tests: Vec<_> = crate::judge::suite::fresh(problem("replicate"), 1).take(9).collect();
        let program = Scripted::new("replicate", |run| Execution { asleep: Duration::from_secs(25), ..run.right() });
        let mut trials = program.trials();
        trials.search(&tests, &mut Budget::new(Search::Diagnosis, 99), |_, _| false).unwrap();
        assert_eq!((program.runs(), trials.cut_short), (2, vec![Search::Diagnosis]));
    }
}
