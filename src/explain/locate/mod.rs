//! Names the line that is at fault, and proves a fix.
//!
//! A copy with probes shows where the state first goes wrong, which ranks the statements. Edits are tried in that order.
//! A copy that is mended then shows for certain what each variable was meant to hold.

mod batch;
mod breakdown;
mod inquiry;
mod lines;
mod location;
mod partial;
mod repair;
mod survey;
mod suspicion;
mod weights;

pub use self::inquiry::{Inquiry, Located, Undefined, initialise};
#[cfg(test)]
pub use self::location::line_edits;
pub use self::location::{Fix, LineEdit, Location, Reason, Suspect};
pub use self::repair::{Proof, Trust};
