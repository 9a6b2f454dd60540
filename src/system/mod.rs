//! All that touches the machine: finding sources, saved cases, building each language, and running
//! programs. It implements the judge's interface.
//!
//! This is not a sandbox: it guards against honest bugs only.

mod batch;
mod cold;
pub mod files;
mod interrupt;
mod judging;
mod languages;
mod launch;
mod platform;
mod process;
mod saved;
pub mod sources;
mod toolchains;

pub use self::judging::judge;
pub use self::saved::SavedFolder;
pub use self::toolchains::Toolchains;
