//! One run of a program, as data.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes: the JVM cannot start under a cap on address space, and macOS ignores one.
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Execution {
    pub ending: Ending,
    pub stdout: String,
    /// With the learner's own file and class names in it.
    pub stderr: String,
    /// What our own code inside the process reported, apart from the program's output.
    pub records: Vec<u8>,
    pub usage: Usage,
    /// The time that it spent neither computing nor wanting to.
    pub asleep: Duration,
    /// Whether it ran in a host, whose figures are not the program's own.
    pub is_warm: bool,
    /// What stopped a checked build.
    pub violation: Option<Violation>,
}

/// Undefined behaviour in C or C++.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Violation {
    pub offence: Offence,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    OutOfBounds {
        index_and_size: Option<(i64, i64)>,
    },
    SignedOverflow,
    /// A check that traps does not say which it was.
    Either,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Success,
    Crash(Crash),
    Timeout,
    /// It passed the time limit without computing.
    Asleep,
    OutOfMemory,
    EndlessOutput,
}

/// How a process died.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, expect(dead_code, reason = "signals"))]
#[cfg_attr(unix, expect(dead_code, reason = "Windows' exceptions"))]
pub enum Crash {
    ExitCode(i32),
    Segv,
    Bus,
    Fpe,
    Abort,
    Trap,
    Signal(i32),
    AccessViolation,
    StackOverflow,
    DivideByZero,
    Exception(i32),
}

impl Execution {
    pub fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Crash(_))
    }

    /// Whether it ended by itself.
    pub fn has_finished(&self) -> bool {
        self.ending == Ending::Success || self.has_crashed()
    }

    /// The last word such as `IndexError` or `NullPointerException`.
    pub fn exception(&self) -> Option<&str> {
        let mut words = self.stderr.split(|letter: char| !letter.is_ascii_alphanumeric());
        words.rfind(|word| word.ends_with("Error") || word.ends_with("Exception"))
    }
}
