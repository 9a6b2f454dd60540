//! macOS: usage from libproc.

#![allow(unsafe_code, reason = "process control")]

use std::time::Duration;

use rustix::process::Pid;

use crate::judge::Usage;
use crate::system::watch::Sample;

pub fn prepare() {}

/// macOS cannot adopt orphans, so a process that leaves its group is out of reach.
pub fn end_strays(_live_groups: &[Pid]) {}

/// Here `wait4` reports the child's own peak.
pub fn own_peak(reported: u64) -> u64 {
    reported
}

pub struct Meter {
    group: Pid,
}

impl Meter {
    pub fn new(group: Pid) -> Self {
        Self { group }
    }

    pub fn pause(&self, length: Duration) {
        std::thread::sleep(length);
    }

    pub fn read(&mut self) -> Sample {
        let mut members: [libc::pid_t; 256] = [0; 256];
        // SAFETY: the call writes at most as many bytes as it is told that the buffer has.
        unsafe {
            libc::proc_listpgrppids(self.group.as_raw_pid(), members.as_mut_ptr().cast(), size_of_val(&members) as i32)
        };
        let members = members.into_iter().filter(|&pid| pid > 0);
        let add = |sum: Usage, usage: Usage| Usage { cpu: sum.cpu + usage.cpu, memory: sum.memory + usage.memory };
        let is_runnable = members.clone().any(is_runnable);
        Sample { usage: members.filter_map(usage).fold(Usage::default(), add), is_runnable }
    }
}

/// The kernel counts a thread that waits for a core as running.
fn is_runnable(pid: libc::pid_t) -> bool {
    // SAFETY: the struct holds only integers, for which zero is valid.
    let mut info: libc::proc_taskinfo = unsafe { std::mem::zeroed() };
    // SAFETY: the buffer is the struct that the flavour names, and the size is its own.
    unsafe { libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size_of_val(&info) as i32) };
    info.pti_numrunning > 0
}

fn usage(pid: libc::pid_t) -> Option<Usage> {
    // SAFETY: the struct holds only integers, for which zero is valid.
    let mut info: libc::rusage_info_v2 = unsafe { std::mem::zeroed() };
    // SAFETY: the buffer is the struct that the flavour names.
    if unsafe { libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut info).cast()) } != 0 {
        return None;
    }
    // The footprint includes compressed pages, which is where runaway memory goes.
    Some(Usage {
        cpu: from_ticks(info.ri_user_time + info.ri_system_time),
        memory: info.ri_resident_size.max(info.ri_phys_footprint),
    })
}

/// Ticks are nanoseconds on Intel, but not on Apple silicon.
fn from_ticks(ticks: u64) -> Duration {
    unsafe extern "C" {
        // The C struct is a numerator and a denominator. libc's own binding is deprecated.
        safe fn mach_timebase_info(ratio: &mut [u32; 2]) -> libc::c_int;
    }
    let mut ratio = [1, 1];
    mach_timebase_info(&mut ratio);
    Duration::from_nanos(ticks * u64::from(ratio[0]) / u64::from(ratio[1].max(1)))
}
