//! A learner's source as a syntax tree, the small edits that might mend it, and copies of it with our own code put in.

pub mod colours;
pub mod edits;
pub mod files;
mod grammar;
pub mod line_marks;
mod outline;
mod probes;
pub mod rigging;
mod splices;
mod statements;
mod tree;
mod variables;

pub use self::outline::Outline;
pub use self::tree::Tree;
#[cfg(test)]
pub use self::tree::descendants;
