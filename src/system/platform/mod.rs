//! Process control, a file a platform, and a [`Pipe`] for them all.
//!
//! Each offers a `Tree`, which is a child and all that it starts, and is killed when dropped;
//! `prepare`, to be called before the first child; `end_strays`, for processes that outlived their tree; and
//! `free_bytes`, for the room that children have to write in.

#[cfg(unix)]
mod guard;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod pipe;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod windows_threads;

pub use pipe::Pipe;
#[cfg(unix)]
pub use unix::{Tree, crash_of, end_strays, free_bytes, prepare};
#[cfg(windows)]
pub use windows::{Tree, crash_of, end_strays, free_bytes, prepare};

/// As roomy as the contest's, yet endless recursion overflows it before any memory limit.
pub const STACK_BYTES: u64 = 256 << 20;
