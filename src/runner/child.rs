//! Runs one child under limits.
//!
//! All three standard streams are files. So a child that never reads cannot block us, `/dev/stdin`
//! can be opened, and a grandchild that keeps the output open holds nothing up.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::platform::Tree;
use super::{Halt, check_interrupt};
use crate::input::decode;
use crate::text::{Text, text};

/// Enough to print the largest board after every phase, for all spells but one.
const MOST_OUTPUT: u64 = 64 << 20;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes: the JVM cannot start under a cap on address space, and macOS ignores one.
    pub memory: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Success,
    /// A non-zero exit code, a signal or a Windows exception, in words.
    Crash(Text),
    Timeout,
    OutOfMemory,
    EndlessOutput,
    /// Its result was no longer wanted.
    Cancelled,
}

pub struct Execution {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub usage: Usage,
    pub wall: Duration,
}

/// `folder` is for the streams' files; the command's own working folder is left as it is.
pub fn run(
    mut command: Command,
    input: &str,
    folder: &Path,
    limits: Limits,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Execution, Halt> {
    check_interrupt()?;
    let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|stream| folder.join(stream));
    std::fs::write(&stdin, input)?;
    command.stdin(File::open(&stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let outputs = [File::open(&stdout)?, File::open(&stderr)?];

    let started = Instant::now();
    let mut tree = Tree::spawn(&mut command).map_err(|cause| {
        let name = command.get_program().display();
        text!("`{name}`을(를) 실행할 수 없습니다: {cause}", "cannot run `{name}`: {cause}", cause = Text::from(&cause))
    })?;
    let mut sampled = Usage::default();
    let stopped = loop {
        if tree.has_exited()? {
            break None;
        }
        let (now, wall) = (tree.usage(), started.elapsed());
        sampled = sampled.max(now);
        check_interrupt()?;
        if is_cancelled() {
            break Some(Ending::Cancelled);
        } else if let Some(ending) =
            limits.verdict(sampled).or(limits.is_overdue(sampled.cpu, wall).then_some(Ending::Timeout))
        {
            break Some(ending);
        } else if outputs.iter().any(|file| file.metadata().is_ok_and(|file| file.len() > MOST_OUTPUT)) {
            break Some(Ending::EndlessOutput);
        }
        // Most runs last a few milliseconds, and are not kept waiting much longer.
        std::thread::sleep((wall / 10).clamp(Duration::from_micros(200), LONGEST_PAUSE));
    };
    let wall = started.elapsed();
    let (crash, usage) = tree.finish()?;
    check_interrupt()?;
    let usage = usage.max(sampled);
    let ending = stopped.or(limits.verdict(usage)).or(crash.map(Ending::Crash)).unwrap_or(Ending::Success);
    let kept = if matches!(ending, Ending::EndlessOutput | Ending::Cancelled) { 1 << 20 } else { MOST_OUTPUT };
    let [stdout, stderr] = outputs.map(|file| read(file, kept));
    Ok(Execution { ending, stdout: stdout?, stderr: stderr?, usage, wall })
}

fn read(mut file: File, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(0))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(decode(&bytes).into_owned())
}

impl Limits {
    fn verdict(&self, usage: Usage) -> Option<Ending> {
        (usage.memory > self.memory)
            .then_some(Ending::OutOfMemory)
            .or((usage.cpu > self.cpu).then_some(Ending::Timeout))
    }

    /// A sleeper is stopped soon after the limit. A busy program may only be short of a core.
    fn is_overdue(&self, cpu: Duration, wall: Duration) -> bool {
        let grace = Duration::from_millis(500);
        (wall > self.cpu + grace && cpu < wall / 8) || wall > 4 * (self.cpu + grace)
    }
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }
}
