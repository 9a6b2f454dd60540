//! Runs one child under limits.
//!
//! All three standard streams are files. So a child that never reads cannot block us, `/dev/stdin`
//! can be opened, and a grandchild that keeps the output open holds nothing up.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::batch::Cancel;
use super::interrupt;
use super::platform::Tree;
use crate::input::decode;
use crate::judge::{Ending, Execution, Halt, Limits, Usage};
use crate::text::{Text, text};

/// Kotlin's compiler takes a quarter of a minute on a good day.
const TOOL_LIMITS: Limits = Limits { cpu: Duration::from_secs(180), memory: 4 << 30 };
/// Enough to print the largest board after every phase, for all spells but one.
const MOST_OUTPUT: u64 = 64 << 20;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// Keeps a program's temporary files in `folder`, and its text in UTF-8.
pub fn confine(command: &mut Command, folder: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, folder)));
    command.envs([("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8"), ("PYTHONDONTWRITEBYTECODE", "1")]);
}

/// Runs a compiler, or the like, in `folder`.
pub fn run_tool(mut command: Command, folder: &Path) -> Result<Execution, Halt> {
    confine(command.current_dir(folder), folder);
    run(command, "", folder, TOOL_LIMITS, &Cancel::default())
}

/// `folder` is for the streams' files; the command's own working folder is left as it is.
pub fn run(
    mut command: Command,
    input: &str,
    folder: &Path,
    limits: Limits,
    cancel: &Cancel,
) -> Result<Execution, Halt> {
    interrupt::check()?;
    let [stdin, stdout, stderr, records] = ["stdin", "stdout", "stderr", "records"].map(|stream| folder.join(stream));
    std::fs::write(&stdin, input)?;
    command.stdin(File::open(&stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    command.env("SANGEO_RECORDS", &records);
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
        interrupt::check()?;
        if let Some(ending) = breach(limits, sampled).or(overdue(limits, sampled.cpu, wall)) {
            break Some(ending);
        } else if cancel.is_asked()
            || outputs.iter().any(|file| file.metadata().is_ok_and(|file| file.len() > MOST_OUTPUT))
        {
            break Some(Ending::EndlessOutput);
        }
        // Most runs last a few milliseconds, and are not kept waiting much longer.
        std::thread::sleep((wall / 10).clamp(Duration::from_micros(200), LONGEST_PAUSE));
    };
    let wall = started.elapsed();
    let (crash, usage) = tree.finish()?;
    interrupt::check()?;
    let usage = usage.max(sampled);
    let ending = stopped.or(breach(limits, usage)).or(crash.map(Ending::Crash)).unwrap_or(Ending::Success);
    let kept = if ending == Ending::EndlessOutput { 1 << 20 } else { MOST_OUTPUT };
    let [stdout, stderr] = outputs.map(|file| read(file, kept).map(|bytes| decode(&bytes).into_owned()));
    let records = File::open(records).and_then(|file| read(file, MOST_OUTPUT)).unwrap_or_default();
    Ok(Execution { ending, stdout: stdout?, stderr: stderr?, records, usage, asleep: wall.saturating_sub(usage.cpu) })
}

fn read(file: File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn breach(limits: Limits, usage: Usage) -> Option<Ending> {
    (usage.memory > limits.memory)
        .then_some(Ending::OutOfMemory)
        .or((usage.cpu > limits.cpu).then_some(Ending::Timeout))
}

/// A sleeper is stopped soon after the limit. A busy program may only be short of a core.
fn overdue(limits: Limits, cpu: Duration, wall: Duration) -> Option<Ending> {
    let allowed = limits.cpu + Duration::from_millis(500);
    (wall > allowed && cpu < wall / 8).then_some(Ending::Asleep).or((wall > 4 * allowed).then_some(Ending::Timeout))
}
