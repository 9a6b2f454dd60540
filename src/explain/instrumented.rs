//! A copy of the program that can be watched, and that can run as any of many edited versions.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::record::Record;
use crate::judge::suite::Test;
use crate::judge::{
    Budget, BuildError, Builder, Execution, Form, Halt, Job, Language, Limits, Program, Purpose, Source,
};
use crate::syntax::Outline;
use crate::syntax::edits::Edit;
use crate::syntax::instrument::{self, Switch};

/// Each round drops the edits that the compiler rejects. javac checks types first, and the flow of control later.
const MOST_COMPILATIONS: usize = 4;
/// A recorded run is stopped after so many statements.
const MOST_EVENTS: usize = 40_000;
/// As much as four runs more.
const WORK_OF_WATCHING: usize = 80_000;
/// Python compiles its version in every run, which for an unusually long one is most of the work.
const USUAL_BYTES: usize = 10_000;
const WORK_OF_A_BYTE: usize = 8;
/// Only what no fuel stops comes to this.
const PATIENCE: Duration = Duration::from_millis(500);
const RECORDING_PATIENCE: Duration = Duration::from_secs(8);

/// What it takes to build copies of one program.
#[derive(Clone, Copy)]
pub struct Copier<'a> {
    pub builder: &'a dyn Builder,
    pub path: &'a Path,
    pub language: Language,
    /// Where their probes cannot be compiled, the statements alone can still be followed.
    pub has_variables: bool,
    pub memory: u64,
}

pub struct InstrumentedCopy {
    program: Box<dyn Program>,
    /// Python needs no build, so each run is simply given the code of its version.
    versions: Vec<String>,
    /// The edits that could be built, by their places in the list that was given.
    pub built: Vec<usize>,
    work_of_compiling: usize,
    memory: u64,
}

#[derive(Clone, Copy)]
pub enum Watch<'a> {
    Nothing(&'a Fuel),
    /// Only how many statements it runs.
    Fuel,
    Everything,
    /// For not much longer than so many statements.
    Variables(&'a [&'a str], usize),
    Time,
}

/// How many statements an edited version may run, so that an endless loop costs little more than a right run.
#[derive(Default)]
pub struct Fuel(Vec<Burnt>);

/// What the program itself needed for one input.
struct Burnt {
    input: Arc<str>,
    size: usize,
    used: usize,
}

impl Fuel {
    /// Notes what the program itself needed, from a run that watched its fuel.
    pub fn learn(&mut self, test: &Test, record: &Record) {
        let used = ample(test).saturating_sub(record.fuel_left.max(0) as usize);
        self.0.push(Burnt { input: test.input.clone(), size: size(test), used });
    }

    fn of(&self, test: &Test) -> usize {
        let mut rates: Vec<_> = self.0.iter().map(|burnt| burnt.used / burnt.size).collect();
        rates.sort_unstable();
        let Some(rate) = rates.get(3 * rates.len() / 4) else { return ample(test) / 4 };
        let own = self.0.iter().find(|burnt| burnt.input == test.input).map_or(0, |burnt| burnt.used);
        // A mended program may have to do work that this one skips.
        (3000 + 5 * own.max((rate + 10) * size(test))).min(ample(test))
    }
}

fn size(test: &Test) -> usize {
    test.work() + test.case.side().pow(2) * (1 + test.case.steps())
}

/// Enough for a program that walks the largest board at every step.
fn ample(test: &Test) -> usize {
    30_000 * (1 + test.case.steps().min(20)) + 400 * size(test)
}

/// A run of the program itself, or of the version with one edit.
pub type Run<'a> = (Option<usize>, &'a Test);

impl Copier<'_> {
    pub fn build(&self, code: String, form: Form) -> Result<Box<dyn Program>, BuildError> {
        let python = if let Language::Python(python) = self.language { Some(python) } else { None };
        self.builder.build(&Source::Edited { path: self.path.to_owned(), code }, Purpose { python, form })
    }

    /// `None` if the probes cannot be compiled.
    pub fn instrument(&self, outline: &Outline, edits: &[&Edit], form: Form) -> Result<Option<InstrumentedCopy>, Halt> {
        let (tree, memory) = (outline.tree, self.memory);
        if tree.is_python() {
            let (versions, built) =
                (edits.iter().map(|edit| outline.confined(Some(edit))).collect(), (0..edits.len()).collect());
            return Ok(unless_halted(self.build(outline.confined(None), form))?.map(|program| InstrumentedCopy {
                program,
                versions,
                built,
                work_of_compiling: WORK_OF_A_BYTE * tree.code.len().saturating_sub(USUAL_BYTES),
                memory,
            }));
        }
        let mut switches: Vec<_> =
            (1..).zip(edits).filter_map(|(number, edit)| Some((number, Switch::of(outline, edit)?))).collect();
        for round in 0..MOST_COMPILATIONS {
            let code = instrument::instrumented(outline, &switches, self.has_variables);
            let blamed = match self.build(code.clone(), form) {
                Err(BuildError::Rejected(message)) => instrument::blamed_variants(&code, &message),
                built => {
                    let numbers = switches.iter().map(|(number, _)| number - 1).collect();
                    return Ok(unless_halted(built)?.map(|program| InstrumentedCopy {
                        program,
                        versions: Vec::new(),
                        built: numbers,
                        work_of_compiling: 0,
                        memory,
                    }));
                }
            };
            if blamed.is_empty() {
                break;
            }
            // One error can hide the next in the same statement, and each round takes a second.
            let is_near =
                |number: usize| blamed.iter().any(|&other| edits[other - 1].statement == edits[number - 1].statement);
            switches.retain(|&(number, _)| !(blamed.contains(&number) || round > 0 && is_near(number)));
        }
        Ok(None)
    }
}

pub fn unless_halted<T>(built: Result<T, BuildError>) -> Result<Option<T>, Halt> {
    match built {
        Err(BuildError::Halted(halt)) => Err(halt),
        built => Ok(built.ok()),
    }
}

impl InstrumentedCopy {
    /// Hands over the results in order, until `take` breaks or the budget is spent.
    pub fn run(
        &self,
        runs: &[Run],
        watch: Watch,
        budget: &mut Budget,
        mut take: impl FnMut(Run, Execution) -> ControlFlow<()>,
    ) -> Result<(), Halt> {
        if budget.is_spent() || runs.is_empty() {
            return Ok(());
        }
        let orders: Vec<_> = runs.iter().map(|&run| self.orders(run, watch)).collect();
        let jobs: Vec<_> =
            runs.iter().zip(&orders).map(|((_, test), orders)| Job { input: &test.input, orders }).collect();
        let is_cheap = matches!(watch, Watch::Nothing(_) | Watch::Fuel);
        let is_quick = is_cheap && runs.iter().all(|(_, test)| !test.is_large);
        let limits = Limits { cpu: if is_quick { PATIENCE } else { RECORDING_PATIENCE }, memory: self.memory };
        let program = self.program.warm().filter(|_| !matches!(watch, Watch::Time)).unwrap_or(&*self.program);
        let mut runs = runs.iter();
        program.run(&jobs, limits, &mut |execution| {
            let &run = runs.next().expect("one result a job");
            budget.pay_for_run(
                self.work_of_compiling + 8 * run.1.work() + if is_cheap { 0 } else { WORK_OF_WATCHING },
                &execution,
            );
            // The time that recording takes is our probes', and not the program's.
            if is_cheap {
                budget.time(&execution);
            }
            take(run, execution)?;
            if budget.is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    fn orders(&self, (edit, test): Run, watch: Watch) -> String {
        let side = test.case.side();
        let (fuel, watched) = match watch {
            Watch::Nothing(fuel) => (fuel.of(test), "-".to_owned()),
            Watch::Fuel => (ample(test), "$".to_owned()),
            Watch::Everything => (MOST_EVENTS, "*".to_owned()),
            Watch::Variables(names, events) => (3 * events, names.join(",")),
            Watch::Time => (1 << 40, "~".to_owned()),
        };
        // A board may have a margin, and a direction is an index too.
        let (reach, room) = ((side + 5).max(10), 64 + 4 * (side + 2).pow(2));
        let code = edit.and_then(|edit| self.versions.get(edit)).map_or("", String::as_str);
        format!("{} {fuel} {reach} {room} {watched}\n{code}", edit.map_or(0, |edit| edit + 1))
    }
}
