//! Linux and macOS: each child leads a process group, which is killed as one.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process_group, setrlimit, waitid,
};
use wait4::{ResUse, Wait4};

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
use crate::runner::child::Usage;
use crate::text::{Text, text};

pub use self::system::sweep;

/// Children inherit these limits.
pub fn prepare() {
    for (resource, wanted) in [(Resource::Stack, super::STACK_BYTES), (Resource::Core, 0)] {
        let maximum = getrlimit(resource).maximum;
        // Where this is refused, programs get the shell's limits, as they would by hand.
        let _ = setrlimit(resource, Rlimit { current: Some(wanted.min(maximum.unwrap_or(u64::MAX))), maximum });
    }
    system::prepare();
}

pub struct Tree {
    /// Unreaped until the group is killed, so that its id cannot have passed to a stranger.
    leader: Option<Child>,
    group: Pid,
    meter: system::Meter,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let leader = command.process_group(0).spawn()?;
        let group = Pid::from_child(&leader);
        Ok(Self { leader: Some(leader), group, meter: system::Meter::new(group) })
    }

    pub fn has_exited(&self) -> io::Result<bool> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.group), peek)?.is_some())
    }

    pub fn usage(&mut self) -> Usage {
        self.meter.read()
    }

    /// Kills what is left, and tells how the child crashed, if it did.
    pub fn finish(mut self) -> io::Result<(Option<Text>, Usage)> {
        let ResUse { status, rusage } = self.reap().expect("only dropping reaps otherwise")?;
        let usage = Usage { cpu: rusage.utime + rusage.stime, memory: system::own_peak(rusage.maxrss) };
        Ok((describe(status), usage))
    }

    fn reap(&mut self) -> Option<io::Result<ResUse>> {
        let mut leader = self.leader.take()?;
        // These fail only where there is nothing left to kill. The leader may have left its group.
        let _ = (kill_process_group(self.group, Signal::KILL), leader.kill());
        Some(leader.wait4())
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.reap();
    }
}

fn describe(status: ExitStatus) -> Option<Text> {
    let Some(signal) = status.signal() else {
        return status.code().filter(|&code| code != 0).map(|code| text!("종료 코드 {code}", "exit code {code}"));
    };
    Some(match Signal::from_named_raw(signal) {
        Some(Signal::SEGV) => Text::new(
            "SIGSEGV: 배열 범위 밖 접근이나 스택 오버플로",
            "SIGSEGV: an index out of range, or a stack overflow",
        ),
        Some(Signal::BUS) => Text::new("SIGBUS: 잘못된 메모리 접근", "SIGBUS: a bad memory access"),
        Some(Signal::FPE) => Text::new("SIGFPE: 0으로 나누기", "SIGFPE: a division by zero"),
        Some(Signal::ABORT) => Text::new(
            "SIGABRT: 처리하지 않은 예외, assert 실패 또는 메모리 손상",
            "SIGABRT: an uncaught exception, a failed assertion or damaged memory",
        ),
        Some(Signal::ILL | Signal::TRAP) => Text::new(
            "SIGILL/SIGTRAP: 값을 반환해야 하는 함수에 return이 없을 수 있습니다",
            "SIGILL or SIGTRAP: a function may lack its return",
        ),
        _ => text!("시그널 {signal}", "signal {signal}"),
    })
}
