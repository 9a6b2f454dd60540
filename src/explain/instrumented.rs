//! A copy of the program that can be watched, and that can run as any of many edited versions.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::record::Record;
use super::switched::{self, Switched};
use crate::judge::suite::Test;
use crate::judge::{
    Budget, BuildError, Builder, Execution, Form, Halt, Job, Language, Limits, Program, Purpose, Source,
};
use crate::syntax::edits::Edit;
use crate::syntax::{Outline, Stops};

/// A recorded run is stopped after so many statements.
const MOST_EVENTS: usize = 40_000;
const MOST_STATEMENTS: usize = 400_000;
/// As much as four runs more.
const WORK_OF_WATCHING: usize = 80_000;
/// Python compiles its version in every run, which for an unusually long one is most of the work.
const USUAL_BYTES: usize = 10_000;
const WORK_OF_A_BYTE: usize = 8;
/// For a program that never gets to its end. In Python, only the loops that may never end burn fuel.
const GUESSED_PYTHON_RATE: usize = 30;
/// Only what no fuel stops comes to this.
const PATIENCE: Duration = Duration::from_millis(500);
const RECORDING_PATIENCE: Duration = Duration::from_secs(8);

/// What it takes to build copies of one program.
#[derive(Clone)]
pub struct Copier<'a> {
    pub builder: &'a dyn Builder,
    pub path: &'a Path,
    pub language: Language,
    /// Where their probes cannot be compiled, the statements alone can still be followed.
    pub has_variables: bool,
    pub memory: u64,
    /// Python's probes are built once, and their hosts serve every version.
    pub python_probes: OnceCell<Rc<dyn Program>>,
}

pub struct InstrumentedCopy {
    /// At least one, in the order of their edits.
    builds: Vec<Switched>,
    /// Python needs no build, so each run is simply given the code of its version.
    code: String,
    versions: Vec<(Edit, String)>,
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
    /// Each statement that runs, and no variable.
    Statements,
    AtStops(&'a Glance<'a>),
    Time,
}

/// Variables at a few statements alone, which costs little more than a plain run.
#[derive(Clone, Copy)]
pub struct Glance<'a> {
    pub outline: &'a Outline<'a>,
    pub stops: &'a Stops,
    /// `None` for all.
    pub variables: Option<&'a [String]>,
    pub fuel: Option<&'a Fuel>,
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

    fn of(&self, test: &Test, is_python: bool) -> usize {
        let mut rates: Vec<_> = self.0.iter().map(|burnt| burnt.used / burnt.size).collect();
        rates.sort_unstable();
        let Some(&rate) = rates.get(3 * rates.len() / 4).or(is_python.then_some(&GUESSED_PYTHON_RATE)) else {
            return ample(test) / 4;
        };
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
        self.builder.build(&self.source(code), self.purpose(form))
    }

    fn source(&self, code: String) -> Source {
        Source::Edited { path: self.path.to_owned(), code }
    }

    fn purpose(&self, form: Form) -> Purpose {
        Purpose { python: if let Language::Python(python) = self.language { Some(python) } else { None }, form }
    }

    /// `None` if the probes cannot be compiled.
    pub fn instrument(&self, outline: &Outline, edits: &[&Edit], form: Form) -> Result<Option<InstrumentedCopy>, Halt> {
        let (mut code, mut versions, mut work_of_compiling) = (String::new(), Vec::new(), 0);
        let builds = if outline.tree.is_python() {
            code = outline.confined(None);
            versions = edits.iter().map(|&edit| (edit.clone(), outline.confined(Some(edit)))).collect();
            work_of_compiling = WORK_OF_A_BYTE * outline.tree.code.len().saturating_sub(USUAL_BYTES);
            let probes = self.python_probes(&code, form)?;
            Vec::from_iter(probes.map(|program| Switched { program, edits: (0..edits.len()).collect() }))
        } else {
            switched::build(outline, edits, self.has_variables, |codes| {
                let sources: Vec<_> = codes.iter().map(|code| self.source(code.clone())).collect();
                self.builder.build_all(&sources, self.purpose(form))
            })?
        };
        let (built, memory) = (builds.iter().flat_map(|build| &build.edits).copied().collect(), self.memory);
        Ok((!builds.is_empty()).then_some(InstrumentedCopy {
            builds,
            code,
            versions,
            built,
            work_of_compiling,
            memory,
        }))
    }

    fn python_probes(&self, code: &str, form: Form) -> Result<Option<Rc<dyn Program>>, Halt> {
        if let Some(known) = self.python_probes.get() {
            return Ok(Some(known.clone()));
        }
        let built = unless_halted(self.build(code.to_owned(), form))?;
        Ok(built.map(|program| self.python_probes.get_or_init(|| program.into()).clone()))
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
        let build_of = |&(edit, _): &Run| {
            self.builds.iter().rposition(|build| build.edits.first() <= edit.as_ref()).unwrap_or_default()
        };
        for alike in runs.chunk_by(|one, other| build_of(one) == build_of(other)) {
            let program = &*self.builds[build_of(&alike[0])].program;
            if budget.is_spent() || self.run_on(program, alike, watch, budget, &mut take)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn run_on(
        &self,
        program: &dyn Program,
        runs: &[Run],
        watch: Watch,
        budget: &mut Budget,
        mut take: impl FnMut(Run, Execution) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Halt> {
        let orders: Vec<_> = runs.iter().map(|&run| self.orders(run, watch)).collect();
        let is_cheap = matches!(watch, Watch::Nothing(_) | Watch::Fuel | Watch::AtStops(_));
        let is_quick = is_cheap && runs.iter().all(|(_, test)| !test.is_large);
        let jobs: Vec<_> = (runs.iter().zip(&orders))
            .map(|((_, test), orders)| Job { orders, is_long: !is_quick, ..Job::plain(&test.input) })
            .collect();
        let limits = Limits { cpu: if is_quick { PATIENCE } else { RECORDING_PATIENCE }, memory: self.memory };
        let program = program.warm().filter(|_| !matches!(watch, Watch::Time)).unwrap_or(program);
        let (mut runs, mut flow) = (runs.iter(), ControlFlow::Continue(()));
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
            flow = take(run, execution);
            if budget.is_spent() { ControlFlow::Break(()) } else { flow }
        })?;
        Ok(flow)
    }

    fn orders(&self, (edit, test): Run, watch: Watch) -> String {
        let (side, is_python) = (test.case.side(), !self.code.is_empty());
        let (fuel, watched) = match watch {
            Watch::Nothing(fuel) => (fuel.of(test, is_python), "-".to_owned()),
            Watch::Fuel => (ample(test), "$".to_owned()),
            Watch::Everything => (MOST_EVENTS, "*".to_owned()),
            Watch::Statements => (MOST_STATEMENTS, "@".to_owned()),
            Watch::AtStops(Glance { variables, fuel, .. }) => (
                fuel.map_or(ample(test), |fuel| fuel.of(test, is_python)),
                variables.map_or("*".to_owned(), |names| names.join(",")),
            ),
            Watch::Time => (usize::MAX / 2, "~".to_owned()),
        };
        // A board may have a margin, and a direction is an index too.
        let (reach, room) = ((side + 5).max(10), 64 + 4 * (side + 2).pow(2));
        let version = edit.and_then(|edit| self.versions.get(edit));
        let (stops, code) = match watch {
            Watch::AtStops(Glance { outline, stops, .. }) => (
                stops.before.iter().map(|nth| (nth + 1).to_string()).collect::<Vec<_>>().join(","),
                outline.tree.is_python().then(|| outline.with_stops(version.map(|(edit, _)| edit), stops)),
            ),
            _ => ("-".to_owned(), version.map(|(_, code)| code.clone())),
        };
        format!(
            "{} {fuel} {reach} {room} {watched} {stops}\n{}",
            edit.map_or(0, |edit| edit + 1),
            code.as_ref().unwrap_or(&self.code)
        )
    }
}
