//! Windows: whether a process wants a core. Only the system's list of all threads tells.

#![allow(unsafe_code, reason = "process control")]

use std::mem::offset_of;
use std::time::Duration;

use windows_sys::Wdk::System::SystemInformation::{NtQuerySystemInformation, SystemProcessInformation};
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION as Process, SYSTEM_THREAD_INFORMATION as Thread,
};

/// Every other state is running, or on the way to it.
const TERMINATED: u32 = 4;
const WAITING: u32 = 5;
/// Where a process's user time and kernel time lie, in units of 100 ns. The headers call these bytes reserved.
const TIMES: [usize; 2] = [offset_of!(Process, Reserved1) + 32, offset_of!(Process, Reserved1) + 40];

/// Nothing, if the system does not say.
pub struct Activity {
    pub cpu: Duration,
    pub is_runnable: bool,
}

impl Activity {
    pub fn of(processes: &[usize]) -> Self {
        let list = snapshot();
        let list: &[u8] = bytemuck::cast_slice(&list);
        let word = |at: usize| Some(u32::from_le_bytes(*list.get(at..)?.first_chunk()?));
        let time = |at: usize| Some(u64::from_le_bytes(*list.get(at..)?.first_chunk()?));
        let next = |&at: &usize| {
            let length = word(at + offset_of!(Process, NextEntryOffset)).filter(|&length| length > 0);
            length.map(|length| at + length as usize)
        };
        let is_ours = |&at: &usize| {
            word(at + offset_of!(Process, UniqueProcessId)).is_some_and(|id| processes.contains(&(id as usize)))
        };
        // A process's threads follow its own entry.
        let states = |at: usize| {
            let threads = 0..word(at + offset_of!(Process, NumberOfThreads)).unwrap_or(0) as usize;
            threads.filter_map(move |nth| {
                word(at + size_of::<Process>() + nth * size_of::<Thread>() + offset_of!(Thread, ThreadState))
            })
        };
        let ours = || std::iter::successors(Some(0), next).filter(is_ours);
        let ticks: u64 = ours().flat_map(|at| TIMES.map(|field| time(at + field))).flatten().sum();
        let is_runnable = ours().flat_map(states).any(|state| !matches!(state, TERMINATED | WAITING));
        Self { cpu: Duration::from_nanos(100 * ticks), is_runnable }
    }
}

fn snapshot() -> Vec<u64> {
    let mut needed = 1 << 19;
    // The list can grow between two calls.
    for _ in 0..4 {
        let mut list = vec![0_u64; needed as usize / 4];
        let size = size_of_val(list.as_slice()) as u32;
        // SAFETY: the call writes at most as many bytes as it is told that the buffer has.
        if unsafe {
            NtQuerySystemInformation(SystemProcessInformation, list.as_mut_ptr().cast(), size, &raw mut needed)
        } >= 0
        {
            return list;
        }
    }
    Vec::new()
}
