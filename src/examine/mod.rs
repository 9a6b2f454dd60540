//! The order of work for one program: the verdict, the counterexample, the explanation.
//!
//! It returns findings as data, and touches no process, thread, clock, terminal or disk.

pub mod against;
mod card;
mod checks;
mod cpython;
mod exam;
mod examination;
mod examiner;
mod findings;
mod leftovers;
mod lines;
mod prints;
mod proof;
mod recognition;
mod sites;
#[cfg(test)]
mod tests;
mod understudy;
mod unseen;
mod unset;

pub use self::exam::{Format, Sitting};
pub use self::examiner::{Examiner, Fuzz, Help, Options, Services, Stage};
pub use self::findings::{Against, Breach, Counterexample, Detail, Doubt, Findings, LENIENCY, Note, Verdict, Violated};
pub use self::prints::PrintFindings;
pub use self::recognition::{Recognition, recognise};
