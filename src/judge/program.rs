//! All that judging asks of the machine: build this source, and run it on this batch.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::budget::Search;
use super::execution::{Execution, Limits};
use super::language::{Language, Python};
use crate::problem::Allowance;
use crate::text::Text;

pub trait Builder {
    fn build(&self, source: &Source, purpose: Purpose) -> Result<Box<dyn Program>, BuildError>;

    /// Side by side, where that can be done.
    fn build_all(&self, sources: &[Source], purpose: Purpose) -> Vec<Result<Box<dyn Program>, BuildError>> {
        sources.iter().map(|source| self.build(source, purpose)).collect()
    }

    /// Builds and runs a trivial program as this one was. If even that fails, the machine is at fault.
    fn try_trivial(&self, _like: &Source, _purpose: Purpose) -> Result<(), BuildError> {
        Ok(())
    }
}

#[derive(Clone, Copy, Default)]
pub struct Purpose {
    /// With no choice, the best one that is installed.
    pub python: Option<Python>,
    pub form: Form,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Plain,
    /// Plain, and [`Program::checked`] will be asked for.
    WithChecks,
    /// Joined to the probes of `runtime/`, which take orders.
    Instrumented,
    /// The same, but optimised as the contest did.
    Profiled,
}

/// One run to be made.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: &'a str,
    /// For our own code inside the process.
    pub orders: &'a str,
    /// On its command line. A warm run has none.
    pub argument: Option<&'a str>,
    /// Whether it is expected to take a while, so that a host is to see it through.
    pub is_long: bool,
}

impl Form {
    pub fn has_probes(self) -> bool {
        matches!(self, Self::Instrumented | Self::Profiled)
    }
}

impl<'a> Job<'a> {
    pub fn plain(input: &'a str) -> Self {
        Self { input, orders: "", argument: None, is_long: false }
    }
}

/// Receives the results of a batch one by one, and may break the batch off.
pub type Take<'a> = &'a mut dyn FnMut(Execution) -> ControlFlow<()>;

pub trait Program {
    fn profile(&self) -> &Profile;

    /// Runs may overlap, but `take` gets their results in the order of the jobs.
    fn run(&self, jobs: &[Job], limits: Limits, take: Take<'_>) -> Result<(), Halt>;

    /// The same program in hosts that stay alive. Its runs are far cheaper, and prove nothing.
    fn warm(&self) -> Option<&dyn Program> {
        None
    }

    /// The same program, built to stop at an access out of bounds or a signed overflow.
    fn checked(&self) -> Option<&dyn Program> {
        None
    }

    fn run_one(&self, job: Job, limits: Limits) -> Result<Execution, Halt> {
        Ok(self.run_all(&[job], limits)?.remove(0))
    }

    fn run_all(&self, jobs: &[Job], limits: Limits) -> Result<Vec<Execution>, Halt> {
        let mut results = Vec::new();
        self.run(jobs, limits, &mut |execution| {
            results.push(execution);
            ControlFlow::Continue(())
        })?;
        Ok(results)
    }
}

/// Whoever waits for the result. It has the terminal and the clock.
pub trait Supervisor {
    fn progress(&self, progress: Progress);

    /// Only `--fuzz`, which is asked for in seconds, needs to know.
    fn elapsed(&self) -> Duration;
}

#[derive(Clone, Copy)]
pub enum Progress {
    /// Finding out which problem it is for.
    Recognising,
    /// Making tests from what a right program answers.
    Convening,
    Building,
    Testing {
        done: usize,
        total: usize,
    },
    Searching(Search),
}

/// What to run.
#[derive(Clone, Debug)]
pub enum Source {
    File(PathBuf),
    /// Other code in place of the file's own. The file is not touched.
    Edited {
        path: PathBuf,
        code: String,
    },
    Command(Vec<OsString>),
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Edited { path, .. } => Some(path),
            Self::Command(_) => None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) | Self::Edited { path, .. } => path.display().to_string(),
            Self::Command(words) => words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "),
        }
    }
}

/// What building found out about a program.
#[derive(Clone, Default)]
pub struct Profile {
    /// `None` for a command.
    pub language: Option<Language>,
    /// The source as it was built: UTF-8 with LF, and every line where it was.
    pub code: String,
    /// Such as "PyPy 3.9".
    pub toolchain: String,
    pub pace: Pace,
    pub notes: Vec<SourceNote>,
    /// Why no copy of it that we have changed may be run.
    pub outside: Option<Outside>,
}

/// A name by which a program may change a file elsewhere, start a process or open a connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outside {
    /// `None` for the program's own file.
    pub helper: Option<PathBuf>,
    pub line: usize,
    pub name: String,
}

impl Profile {
    /// The contest's limits for this language.
    pub fn limits(&self, allowance: Allowance) -> Limits {
        self.language.unwrap_or(Language::Cpp).limits(allowance)
    }
}

/// What a run costs before it does any work. It follows from how the program is run, never from a timing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Quick,
    /// Every run starts an interpreter or a virtual machine.
    Slow,
}

/// What the learner should know about the file, whatever the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SourceNote {
    /// The tests are put in this file too.
    ReadsFile {
        line: usize,
        file: String,
    },
    /// Our copy reads the test instead.
    ReadsFarFile {
        line: usize,
        file: String,
    },
    /// No test can be put there.
    OpensFarFile {
        line: usize,
        file: String,
    },
    WritesFile {
        line: usize,
        file: String,
    },
    /// A header, a module or a class beside it.
    UsesFiles(Vec<PathBuf>),
    Notebook,
    HasPackage,
    MainClassIs {
        class: String,
        has_package: bool,
    },
    /// It ran on CPython instead.
    TooNewFor {
        pypy: String,
    },
}

impl SourceNote {
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::ReadsFile { line, .. }
            | Self::ReadsFarFile { line, .. }
            | Self::OpensFarFile { line, .. }
            | Self::WritesFile { line, .. } => Some(line),
            _ => None,
        }
    }
}

pub enum BuildError {
    /// The compiler's message.
    Rejected(String),
    /// No compiler, no file, an unknown extension: what is lacking, and how to get it.
    Unavailable(Text),
    Halted(Halt),
}

impl<T: Into<Halt>> From<T> for BuildError {
    fn from(halt: T) -> Self {
        Self::Halted(halt.into())
    }
}

/// Why running programs could not go on. It is never the program's fault.
#[derive(Debug)]
pub enum Halt {
    /// By Ctrl-C or a request to terminate.
    Interrupted,
    /// Programs get almost no CPU time, so that no verdict would be fair.
    TooBusy,
    /// The scratch disk is full, for this program and for any other.
    NoRoom(Text),
    Failed(Text),
}

impl From<Text> for Halt {
    fn from(cause: Text) -> Self {
        Self::Failed(cause)
    }
}
