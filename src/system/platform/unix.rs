//! Linux and macOS: each child leads a process group, which is killed as one.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process_group, setrlimit, waitid,
};
use wait4::{ResUse, Wait4};

use super::guard::LiveGroups;
#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
use crate::judge::{Crash, Usage};
use crate::system::watch::Sample;

/// Spawning holds the lock, so that no child is ever unlisted.
static LIVE: Mutex<LiveGroups> = Mutex::new(LiveGroups::new());

fn live() -> MutexGuard<'static, LiveGroups> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn end_strays() {
    let mut live = live();
    live.dismiss_idle_guard();
    system::end_strays(&live.with_guard());
}

/// Children inherit these limits.
pub fn prepare() {
    for (resource, wanted) in [(Resource::Stack, super::STACK_BYTES), (Resource::Core, 0)] {
        let maximum = getrlimit(resource).maximum;
        // Where this is refused, programs get the shell's limits, as they would by hand.
        let _ = setrlimit(resource, Rlimit { current: Some(wanted.min(maximum.unwrap_or(u64::MAX))), maximum });
    }
    system::prepare();
}

/// `None` for a disk that does not count. One that can hold next to no more files has no room either.
pub fn free_bytes(folder: &Path) -> Option<u64> {
    const LEAST_FILES: u64 = 32;
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    let is_out_of_files = disk.f_files > 0 && disk.f_favail < LEAST_FILES;
    Some(if is_out_of_files { 0 } else { disk.f_bavail.saturating_mul(disk.f_frsize) })
}

pub struct Tree {
    /// Unreaped until the group is killed, so that its id cannot have passed to a stranger.
    leader: Option<Child>,
    group: Pid,
    meter: system::Meter,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut live = live();
        let leader = command.process_group(0).spawn()?;
        let group = Pid::from_child(&leader);
        live.add(group);
        Ok(Self { leader: Some(leader), group, meter: system::Meter::new(group) })
    }

    pub fn exits_within(&self, time: Duration) -> io::Result<bool> {
        self.meter.pause(time);
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.group), peek)?.is_some())
    }

    pub fn sample(&mut self) -> Sample {
        self.meter.read()
    }

    /// Kills what is left, and tells how the child crashed, if it did.
    pub fn finish(mut self) -> io::Result<(Option<Crash>, Usage)> {
        let ResUse { status, rusage } = self.reap().expect("only dropping reaps otherwise")?;
        let usage = Usage { cpu: rusage.utime + rusage.stime, memory: system::own_peak(rusage.maxrss) };
        Ok((crash_of(status.code().or(status.signal().map(|signal| -signal)).unwrap_or(0)), usage))
    }

    fn reap(&mut self) -> Option<io::Result<ResUse>> {
        let mut leader = self.leader.take()?;
        // These fail only where there is nothing left to kill. The leader may have left its group.
        let _ = (kill_process_group(self.group, Signal::KILL), leader.kill());
        let _ = waitid(WaitId::Pid(self.group), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT);
        // It is struck off before its id is free for a stranger, and reaped before it can pass for a stray.
        let mut live = live();
        live.remove(self.group);
        Some(leader.wait4())
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.reap();
    }
}

/// From an exit code, or a signal as a negative number.
pub fn crash_of(status: i32) -> Option<Crash> {
    if status >= 0 {
        return (status > 0).then_some(Crash::ExitCode(status));
    }
    let signal = -status;
    Some(match Signal::from_named_raw(signal) {
        Some(Signal::SEGV) => Crash::Segv,
        Some(Signal::BUS) => Crash::Bus,
        Some(Signal::FPE) => Crash::Fpe,
        Some(Signal::ABORT) => Crash::Abort,
        Some(Signal::ILL | Signal::TRAP) => Crash::Trap,
        _ => Crash::Signal(signal),
    })
}
