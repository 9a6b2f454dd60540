//! Process control, a file a platform.
//!
//! Each offers a `Tree`, which is a child and all that it starts, and is killed when dropped;
//! `prepare`, called once before the first child; and `sweep`, which ends any strays.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{Tree, prepare, sweep};
#[cfg(windows)]
pub use windows::{Tree, prepare, sweep};

/// As roomy as the contest's, yet endless recursion overflows it before any memory limit.
pub const STACK_BYTES: u64 = 256 << 20;
