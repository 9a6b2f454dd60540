//! One long-lived process that runs a program on input after input. Its other half is in `runtime/`.

use std::ffi::OsString;
use std::io::{PipeWriter, Write};
use std::process::Stdio;
use std::time::Duration;

use super::batch::Cancel;
use super::launch::Launch;
use super::mailbox::Mailbox;
use super::platform::{self, Pipe, Tree};
use super::scratch::Scratch;
use super::streams::Streams;
use super::watch::Watch;
use super::{interrupt, process};
use crate::judge::{Ending, Execution, Halt, Job, Limits};

/// Nearly every run is over before the first look. One that was cancelled gets a few more, since
/// ending it would cost the host.
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
const LOOKS_AFTER_CANCEL: usize = 5;

pub struct Host {
    // It must die before its folder is removed.
    tree: Tree,
    requests: PipeWriter,
    replies: Pipe,
    mailbox: Mailbox,
    folder: Scratch,
    words: Vec<OsString>,
    memory_limit: u64,
    /// Whether it can take another run.
    pub is_fit: bool,
}

struct Reply {
    /// The exit code, or a signal as a negative number.
    status: i32,
    is_fit: bool,
}

impl Host {
    pub fn start(launch: &Launch, memory_limit: u64) -> Result<Self, Halt> {
        let folder = Scratch::new()?;
        let mailbox = Mailbox::new(folder.path())?;
        let ((stdin, requests), (replies, stdout)) = (std::io::pipe()?, std::io::pipe()?);
        launch.prepare(folder.path(), "")?;
        let mut command = launch.command(&launch.host, folder.path(), memory_limit);
        command.stdin(stdin).stdout(stdout).stderr(Stdio::null()).env("SANGEO_HOST", folder.path());
        command.envs(launch.host_variables.iter().copied());
        Streams(folder.path()).announce(&mut command);
        let (tree, replies) = (process::spawn(&mut command)?, Pipe::new(replies));
        Ok(Self { tree, requests, replies, mailbox, folder, words: launch.host.clone(), memory_limit, is_fit: true })
    }

    /// Whether a new one would be started just as this was.
    pub fn suits(&self, launch: &Launch, memory_limit: u64) -> bool {
        self.words == launch.host && self.memory_limit == memory_limit
    }

    /// `None` if the host itself died, or the run has spoilt its streams.
    pub fn run(
        &mut self,
        launch: &Launch,
        job: Job,
        limits: Limits,
        cancel: &Cancel,
    ) -> Result<Option<Execution>, Halt> {
        let streams = Streams(self.folder.path());
        self.is_fit = false;
        self.mailbox.post(job)?;
        launch.prepare(self.folder.path(), job.input)?;
        let request = launch.long_request.as_ref().filter(|_| job.is_long).unwrap_or(&launch.request);
        if self.requests.write_all(format!("{request}\n").as_bytes()).is_err() {
            return Ok(None);
        }
        let (mut watch, mut looks_left, mut said) = (None, LOOKS_AFTER_CANCEL, Vec::new());
        let ending = loop {
            interrupt::check()?;
            let heard = self.replies.read_within(BETWEEN_LOOKS);
            launch.scratch.room.check()?;
            let Some(heard) = heard else { return Ok(None) };
            said.extend(heard);
            match Reply::take(&mut said) {
                Some(Reply { status, is_fit }) => {
                    self.is_fit = is_fit;
                    break platform::crash_of(status).map_or(Ending::Success, Ending::Crash);
                }
                None if looks_left == 0 => cancel.check()?,
                None => looks_left -= usize::from(cancel.check().is_err()),
            }
            let sample = self.tree.sample();
            let watch = watch.get_or_insert_with(|| Watch::new(limits, sample.usage.cpu));
            if let Some(ending) = watch.look(sample)?.or_else(|| streams.overflow()) {
                break ending;
            }
        };
        let (usage, asleep) = watch.map(|watch| (watch.usage, watch.asleep)).unwrap_or_default();
        let execution = self.mailbox.collect(ending)?;
        self.is_fit &= execution.is_some();
        Ok(execution.map(|execution| launch.interpret(Execution { usage, asleep, is_warm: true, ..execution })))
    }
}

impl Reply {
    /// Takes the whole lines. A virtual machine may write other things to the same pipe.
    fn take(said: &mut Vec<u8>) -> Option<Self> {
        let lines: Vec<_> = said.drain(..=memchr::memrchr(b'\n', said)?).collect();
        String::from_utf8_lossy(&lines).lines().find_map(Self::read)
    }

    fn read(line: &str) -> Option<Self> {
        let (status, fitness) = line.rsplit_once("sangeo-host: ")?.1.trim_end().split_once(' ')?;
        Some(Self { status: status.parse().ok()?, is_fit: fitness == "fit" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_may_come_in_parts_and_among_other_words() {
        let mut said = b"a warning\nno line end, sangeo-host: -11 f".to_vec();
        assert!(Reply::take(&mut said).is_none());
        said.extend(b"it\r\nanother warning\n");
        assert!(matches!(Reply::take(&mut said), Some(Reply { status: -11, is_fit: true })) && said.is_empty());
    }
}
