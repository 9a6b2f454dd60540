//! All that touches the machine: finding sources, saved cases, building each language, and running
//! programs. It implements the judge's interface.
//!
//! This is not a sandbox: it guards against honest bugs only.

mod background;
mod batch;
mod cache;
mod cold;
pub mod editors;
pub mod files;
mod fresh;
mod host;
pub mod interrupt;
mod judging;
mod languages;
mod launch;
mod mailbox;
mod platform;
mod process;
mod room;
mod saved;
pub mod saves;
mod scratch;
pub mod sources;
mod streams;
#[cfg(test)]
mod tests;
mod toolchains;
pub mod verdicts;
mod violation;
mod warm;
mod watch;

pub use self::saved::SavedFolder;
pub use self::toolchains::Toolchains;
