//! Linux: usage from `/proc`, and orphans adopted so that none gets away.

use std::os::fd::OwnedFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{
    Pid, PidfdFlags, Signal, WaitId, WaitIdOptions, WaitOptions, getpgrp, getpid, kill_process, pidfd_open,
    set_child_subreaper, waitid, waitpid,
};

use crate::judge::Usage;
use crate::system::watch::Sample;

/// Finding a group's members means asking about every process.
const BETWEEN_SEARCHES: Duration = Duration::from_millis(100);

pub fn prepare() {
    // On an old kernel, only a process that leaves its group escapes.
    let _ = set_child_subreaper(Some(getpid()));
}

/// Ends the processes that we adopted from trees that are gone.
pub fn end_strays(live_groups: &[Pid]) {
    let is_owned = |group: Pid| group == getpgrp() || live_groups.contains(&group);
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let is_child = |pid| waitid(WaitId::Pid(pid), peek).is_ok();
    let is_stray =
        |&pid: &Pid| !live_groups.contains(&pid) && is_child(pid) && group_of(pid).is_some_and(|it| !is_owned(it));
    loop {
        let orphans: Vec<_> = processes().filter(is_stray).collect();
        let killed = orphans.into_iter().filter(|&pid| kill_process(pid, Signal::KILL).is_ok());
        // Their own children then come to us.
        if killed.filter(|&pid| waitpid(Some(pid), WaitOptions::empty()).is_ok()).count() == 0 {
            break;
        }
    }
}

/// `wait4` reports the larger of the child's peak and ours when it was spawned. Unless it is beyond
/// ours, it says nothing, and the samples must do.
pub fn own_peak(reported: u64) -> u64 {
    if peak(getpid()).is_some_and(|ours| reported > ours + ours / 16) { reported } else { 0 }
}

pub struct Meter {
    leader: Pid,
    /// Readable once the leader has exited. Old kernels have none.
    exit: Option<OwnedFd>,
    members: Vec<Pid>,
    searched: Instant,
}

impl Meter {
    pub fn new(leader: Pid) -> Self {
        Self {
            leader,
            exit: pidfd_open(leader, PidfdFlags::empty()).ok(),
            members: vec![leader],
            searched: Instant::now(),
        }
    }

    /// Returns early if the leader exits.
    pub fn pause(&self, length: Duration) {
        match &self.exit {
            Some(exit) => drop(poll(&mut [PollFd::new(exit, PollFlags::IN)], length.try_into().ok().as_ref())),
            None => std::thread::sleep(length),
        }
    }

    pub fn read(&mut self) -> Sample {
        let known = self.read_members();
        // Whoever seems to sleep may be waiting for a child that is new to us.
        if self.searched.elapsed() < if known.is_runnable { BETWEEN_SEARCHES } else { BETWEEN_SEARCHES / 5 } {
            return known;
        }
        let belongs = |&pid: &Pid| pid == self.leader || group_of(pid) == Some(self.leader);
        (self.members, self.searched) = (processes().filter(belongs).collect(), Instant::now());
        self.read_members()
    }

    fn read_members(&self) -> Sample {
        let stats: Vec<_> = self.members.iter().filter_map(|&pid| Stat::read(pid)).collect();
        let ticks: u64 = stats.iter().map(|stat| stat.ticks).sum();
        let cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
        // Of a JVM's twenty threads, the program's is the youngest.
        let threads =
            |pid: &Pid| Vec::from_iter(numbered(&format!("/proc/{}/task", pid.as_raw_pid()))).into_iter().rev();
        let is_runnable = stats.iter().any(|stat| stat.is_runnable)
            || self
                .members
                .iter()
                .flat_map(threads)
                .any(|thread| Stat::read(thread).is_some_and(|stat| stat.is_runnable));
        Sample { usage: Usage { cpu, memory: self.members.iter().filter_map(|&pid| peak(pid)).sum() }, is_runnable }
    }
}

fn processes() -> impl Iterator<Item = Pid> {
    numbered("/proc")
}

/// `None` for a process that is gone, or a thread of the kernel, whose group of 0 rustix cannot return.
#[expect(unsafe_code, reason = "process control")]
fn group_of(pid: Pid) -> Option<Pid> {
    // SAFETY: the call takes a number and returns one.
    Pid::from_raw(unsafe { libc::getpgid(pid.as_raw_pid()) }.max(0))
}

fn numbered(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
}

fn read(pid: Pid, file: &str) -> Option<String> {
    // A process's name need not be UTF-8.
    Some(String::from_utf8_lossy(&std::fs::read(format!("/proc/{}/{file}", pid.as_raw_pid())).ok()?).into_owned())
}

fn peak(pid: Pid) -> Option<u64> {
    let status = read(pid, "status")?;
    let kilobytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes << 10)
}

struct Stat {
    /// CPU time, with that of the children that it has waited for.
    ticks: u64,
    /// Of this one thread.
    is_runnable: bool,
}

impl Stat {
    fn read(pid: Pid) -> Option<Self> {
        let stat = read(pid, "stat")?;
        // The name before these fields may hold spaces and brackets.
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let ticks = fields.get(11..15)?.iter().filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
        Some(Self { ticks, is_runnable: matches!(fields[0], "R" | "D") })
    }
}
