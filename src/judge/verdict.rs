//! What judging a program found.

use std::path::PathBuf;
use std::time::Duration;

use super::diagnose::Diagnosis;
use super::suite::Test;
use crate::runner::Limits;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    ExtraOutput,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    CompileError,
    Unstable,
    NotRun,
}

impl Verdict {
    /// The id for JSON, and the words for people.
    fn names(self) -> (&'static str, Text) {
        match self {
            Self::Accepted => ("accepted", Text::new("맞았습니다", "accepted")),
            Self::WrongAnswer => ("wrong_answer", Text::new("틀렸습니다", "wrong answer")),
            Self::ExtraOutput => ("extra_output", Text::new("불필요한 출력", "extra output")),
            Self::RuntimeError => ("runtime_error", Text::new("런타임 에러", "runtime error")),
            Self::TimeLimit => ("time_limit", Text::new("시간 초과", "time limit exceeded")),
            Self::MemoryLimit => ("memory_limit", Text::new("메모리 초과", "memory limit exceeded")),
            Self::CompileError => ("compile_error", Text::new("컴파일 에러", "compile error")),
            Self::Unstable => ("unstable", Text::new("실행마다 결과가 다릅니다", "unstable")),
            Self::NotRun => ("not_run", Text::new("실행하지 못했습니다", "not run")),
        }
    }

    pub fn id(self) -> &'static str {
        self.names().0
    }

    pub fn name(self) -> Text {
        self.names().1
    }
}

pub struct Report {
    pub program: String,
    pub toolchain: String,
    pub verdict: Verdict,
    /// `None` if the program never ran.
    pub figures: Option<Figures>,
    /// What happened, in our words: the signal, or why nothing ran.
    pub detail: Option<Text>,
    /// The compiler's message, or the end of standard error.
    pub message: String,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Option<Diagnosis>,
    /// What the evidence shows short of a named mistake, and hints.
    pub clues: Vec<Text>,
    /// Warnings, whatever the verdict.
    pub notes: Vec<Text>,
}

pub struct Figures {
    pub passed: usize,
    /// Of the slowest test, and of the hungriest.
    pub cpu: Duration,
    pub memory: u64,
    pub limits: Limits,
}

pub struct Counterexample {
    pub test: Test,
    pub actual: String,
    /// Where the input was saved.
    pub path: Option<PathBuf>,
}

impl Report {
    pub fn new(program: String, verdict: Verdict) -> Self {
        let (toolchain, message, clues, notes) = Default::default();
        Self {
            program,
            toolchain,
            verdict,
            figures: None,
            detail: None,
            message,
            counterexample: None,
            diagnosis: None,
            clues,
            notes,
        }
    }

    pub fn mistake_ids(&self) -> Vec<&'static str> {
        self.diagnosis.iter().flat_map(|diagnosis| &diagnosis.model).map(|reading| reading.mistake.id).collect()
    }
}
