//! Windows: each child is in a job object, which accounts for it and dies with it.

#![allow(unsafe_code, reason = "process control")]

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{self as status, HANDLE};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, WaitForSingleObject,
};

use super::windows_threads::Activity;
use crate::judge::{Crash, Usage};
use crate::system::watch::Sample;

/// CPU time grows in ticks of 16 ms.
const STANDSTILL: Duration = Duration::from_millis(50);

// The standard library keeps a child's thread to itself, and finding it again means listing all of the system's.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> status::NTSTATUS;
}

/// Children inherit this: a crash must end them, not open a dialog.
pub fn prepare() {
    // SAFETY: the call takes plain flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Nothing leaves a job.
pub fn end_strays() {}

pub fn free_bytes(folder: &Path) -> Option<u64> {
    fs4::available_space(folder).ok()
}

pub struct Tree {
    child: Child,
    job: OwnedHandle,
    /// Its CPU time, and when that last grew.
    progress: (Duration, Instant),
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
#[repr(C)]
#[derive(Default)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // SAFETY: null asks for default attributes and no name, and the new handle is ours alone.
        let job = unsafe { own(jobs::CreateJobObjectW(null(), null())) }?;
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (jobs::JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and the struct is the one that the class names.
        succeeded(unsafe {
            jobs::SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;

        // In a group of its own, the child does not get our Ctrl-C and pass for a crash. It runs only once it is in
        // the job, or else what it starts at once would be outside.
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
        let tree = Self { child, job, progress: (Duration::ZERO, Instant::now()) };
        // SAFETY: both handles are open.
        succeeded(unsafe { jobs::AssignProcessToJobObject(tree.job.as_raw_handle(), tree.child.as_raw_handle()) })?;
        // SAFETY: the handle is open, and has every right to the child.
        match unsafe { NtResumeProcess(tree.child.as_raw_handle()) } {
            0.. => Ok(tree),
            // SAFETY: the call takes a plain number.
            refusal => Err(io::Error::from_raw_os_error(unsafe { status::RtlNtStatusToDosError(refusal) } as i32)),
        }
    }

    pub fn exits_within(&mut self, time: Duration) -> io::Result<bool> {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), time.as_millis() as u32) };
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn sample(&mut self) -> Sample {
        let (mut usage, mut is_runnable) = (self.usage(), true);
        // Listing every thread of the system is slow, so it waits until the program has stood still.
        if usage.cpu <= self.progress.0 && self.progress.1.elapsed() >= STANDSTILL {
            let members: Members = self.query(jobs::JobObjectBasicProcessIdList);
            let listed = Activity::of(&members.ids[..members.ids.len().min(members.listed as usize)]);
            // Under Wine a job counts no time, and only this list does.
            (usage.cpu, is_runnable) = (usage.cpu.max(listed.cpu), listed.is_runnable);
        }
        if usage.cpu > self.progress.0 {
            self.progress = (usage.cpu, Instant::now());
        }
        Sample { usage: Usage { cpu: self.progress.0, ..usage }, is_runnable }
    }

    fn usage(&self) -> Usage {
        let members: Members = self.query(jobs::JobObjectBasicProcessIdList);
        let others = members.ids.iter().take(members.listed as usize).filter(|&&id| id != self.child.id() as usize);
        // SAFETY: the call takes plain values, and the new handle is ours alone.
        let others =
            others.filter_map(|&id| unsafe { own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)) }.ok());
        let memory = peak(&self.child) + others.map(|process| peak(&process)).sum::<u64>();
        let account = self.account();
        Usage { cpu: Duration::from_nanos(100 * (account.TotalUserTime + account.TotalKernelTime) as u64), memory }
    }

    /// Kills what is left, and tells how the child crashed, if it did.
    pub fn finish(mut self) -> io::Result<(Option<Crash>, Usage)> {
        let usage = self.usage();
        self.kill();
        Ok((self.child.wait()?.code().and_then(crash_of), usage))
    }

    /// Waits a little for the processes to go, since their files cannot be deleted before.
    fn kill(&mut self) {
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.child.kill();
        let started = Instant::now();
        while self.account().ActiveProcesses > 0 && started.elapsed() < Duration::from_secs(2) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn account(&self) -> jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.query(jobs::JobObjectBasicAccountingInformation)
    }

    /// `T` must be the plain struct that `class` names. It stays at its default if the call fails.
    fn query<T: Default>(&self, class: jobs::JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        // SAFETY: the handle is open, the call keeps within the given size, and both structs that
        // we ask for hold only integers.
        unsafe {
            jobs::QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut answer).cast(),
                size_of::<T>() as u32,
                null_mut(),
            )
        };
        answer
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.kill();
    }
}

/// # Safety
/// `handle` must be null, or open and owned by nobody else.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller's promise is this function's requirement.
    unsafe { HandleOrNull::from_raw_handle(handle) }.try_into().map_err(|_| io::Error::last_os_error())
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn peak(process: &impl AsRawHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and the size is that of the struct.
    unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size_of_val(&counters) as u32) };
    counters.PeakWorkingSetSize as u64
}

pub fn crash_of(code: i32) -> Option<Crash> {
    Some(match code {
        0 => return None,
        status::STATUS_ACCESS_VIOLATION => Crash::AccessViolation,
        status::STATUS_STACK_OVERFLOW => Crash::StackOverflow,
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => Crash::DivideByZero,
        ..0 => Crash::Exception(code),
        _ => Crash::ExitCode(code),
    })
}
