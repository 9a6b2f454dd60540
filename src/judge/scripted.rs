//! Programs that are closures, so that searches can be tested without building or running anything.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use super::execution::{Crash, Ending, Execution, Limits, Offence, Violation};
use super::program::{BuildError, Builder, Halt, Job, Profile, Program, Progress, Purpose, Source, Supervisor, Take};
use super::suite::Test;
use super::trials::Trials;
use crate::problem::mistake::Variant;
use crate::problem::{Answer, Case, Problem};
use crate::problems;
use crate::simd::Machine;

#[derive(Clone)]
pub struct Scripted {
    pub problem: &'static Problem,
    pub profile: Profile,
    pub warm: Option<Rc<Self>>,
    pub checked: Option<Rc<Self>>,
    is_warm: bool,
    script: Rc<dyn Fn(&Run<'_>) -> Execution>,
    runs: Rc<Cell<usize>>,
}

/// What a script is given.
pub struct Run<'a> {
    problem: &'static Problem,
    pub input: &'a str,
    pub numbers: Vec<u32>,
    pub case: Box<dyn Case>,
    /// How many runs came before this one.
    pub nth: usize,
}

impl Scripted {
    pub fn new(name: &str, script: impl Fn(&Run<'_>) -> Execution + 'static) -> Self {
        let (profile, warm, checked, runs) = Default::default();
        Self { problem: problem(name), profile, warm, checked, is_warm: false, script: Rc::new(script), runs }
    }

    pub fn with_warm(self, script: impl Fn(&Run<'_>) -> Execution + 'static) -> Self {
        Self { warm: Some(Rc::new(Self { is_warm: true, ..Self::new(self.problem.name, script) })), ..self }
    }

    pub fn runs(&self) -> usize {
        self.runs.get()
    }

    pub fn trials(&self) -> Trials<'_> {
        Trials::new(self.problem, self, self.profile.limits(self.problem.allowance))
    }
}

impl Program for Scripted {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn warm(&self) -> Option<&dyn Program> {
        self.warm.as_deref().map(|warm| warm as _)
    }

    fn checked(&self) -> Option<&dyn Program> {
        self.checked.as_deref().map(|checked| checked as _)
    }

    fn run(&self, jobs: &[Job], _: Limits, take: Take<'_>) -> Result<(), Halt> {
        let _ = jobs.iter().try_for_each(|&Job { input, .. }| {
            let Some(case) = self.problem.read_legal(input, &Machine::new(None)) else { return take(crash("")) };
            let numbers = input.split_whitespace().filter_map(|number| number.parse().ok()).collect();
            let nth = self.runs.replace(self.runs() + 1);
            take(Execution {
                is_warm: self.is_warm,
                ..(self.script)(&Run { problem: self.problem, input, numbers, case, nth })
            })
        });
        Ok(())
    }
}

impl Builder for Scripted {
    fn build(&self, _: &Source, _: Purpose) -> Result<Box<dyn Program>, BuildError> {
        Ok(Box::new(self.clone()))
    }
}

/// Every run takes a second.
impl Supervisor for Scripted {
    fn progress(&self, _: Progress) {}

    fn elapsed(&self) -> Duration {
        Duration::from_secs(self.runs() as u64)
    }
}

impl Run<'_> {
    pub fn answer(&self) -> Answer {
        self.problem.read_legal(self.input, &Machine::new(None)).unwrap().solve(&Machine::new(None)).unwrap()
    }

    pub fn right(&self) -> Execution {
        prints(self.answer())
    }

    /// The last number is off by 7.
    pub fn wrong_if(&self, is_wrong: bool) -> Execution {
        let mut answer = self.answer();
        if let Some(crate::problem::Item::Number(last)) = answer.0.last_mut() {
            *last += 7 * i128::from(is_wrong);
        }
        prints(answer)
    }

    pub fn with_mistakes(&self, ids: &[&str]) -> Execution {
        self.case.answer_as(&model(self.problem, ids)).map_or_else(hang, prints)
    }
}

pub fn prints(output: impl std::fmt::Display) -> Execution {
    Execution { stdout: output.to_string(), ..Execution::default() }
}

pub fn crash(stderr: &str) -> Execution {
    Execution { ending: Ending::Crash(Crash::ExitCode(1)), stderr: stderr.to_owned(), ..Execution::default() }
}

/// As a checked build ends at an access out of bounds.
pub fn violation() -> Execution {
    Execution { violation: Some(Violation { offence: Offence::Either, line: 1 }), ..crash("") }
}

pub fn hang() -> Execution {
    Execution { ending: Ending::Timeout, ..Execution::default() }
}

pub fn problem(name: &str) -> &'static Problem {
    problems::find(name).unwrap()
}

pub fn test(name: &str, input: &str) -> Test {
    Test::read(problem(name), input).expect("it is legal")
}

pub fn model(problem: &Problem, ids: &[&str]) -> Vec<Variant> {
    ids.iter().map(|id| Variant { mistake: problem.mistake(id).unwrap(), index: 0 }).collect()
}
