//! Runs one child to its end, under limits.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::batch::Cancel;
use super::interrupt;
use super::platform::Tree;
use super::room::Room;
use super::scratch::Scratch;
use super::streams::Streams;
use super::watch::Watch;
use crate::judge::{Ending, Execution, Halt, Job, Limits};
use crate::text::{Text, text};

/// Kotlin's compiler takes a quarter of a minute on a good day.
pub const TOOL_LIMITS: Limits = Limits { cpu: Duration::from_secs(180), memory: 4 << 30 };

/// Keeps a program's temporary files in `folder`, and its text in UTF-8.
pub fn confine(command: &mut Command, folder: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, folder)));
    command.envs([("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8"), ("PYTHONDONTWRITEBYTECODE", "1")]);
}

/// Runs a compiler, or the like, in the scratch folder.
pub fn run_tool(mut command: Command, scratch: &Scratch, cancel: &Cancel) -> Result<Execution, Halt> {
    let streams = tempfile::tempdir_in(scratch.path())?;
    confine(command.current_dir(scratch.path()), streams.path());
    run(command, Job::plain(""), Streams(streams.path()), &scratch.room, TOOL_LIMITS, cancel)
}

pub fn spawn(command: &mut Command) -> Result<Tree, Halt> {
    interrupt::check()?;
    Tree::spawn(command).map_err(|cause| {
        let name = command.get_program().display();
        text!("`{name}` 명령을 실행할 수 없습니다: {cause}", "cannot run `{name}`: {cause}", cause = Text::from(&cause))
            .into()
    })
}

pub fn run(
    mut command: Command,
    job: Job,
    streams: Streams,
    room: &Room,
    limits: Limits,
    cancel: &Cancel,
) -> Result<Execution, Halt> {
    streams.attach(&mut command, job)?;
    let (mut tree, mut watch) = (spawn(&mut command)?, Watch::new(limits, Duration::ZERO));
    let stopped = loop {
        interrupt::check()?;
        room.check()?;
        cancel.check()?;
        if let Some(ending) = watch.look(tree.sample())?.or_else(|| streams.overflow()) {
            break Some(ending);
        } else if tree.exits_within(watch.next_look())? {
            break None;
        }
    };
    let (crash, usage) = tree.finish()?;
    interrupt::check()?;
    room.check()?;
    watch.usage = watch.usage.max(usage);
    let ending = stopped.or(watch.breach()).or(crash.map(Ending::Crash)).unwrap_or_default();
    Ok(Execution { usage: watch.usage, asleep: watch.asleep, ..streams.collect(ending)? })
}
