//! Names the line that is at fault, and proves a fix.
//!
//! Each phase that the card calls wrong is searched by itself. For a fault that the card cannot place, a copy with probes
//! shows where the state first goes wrong, which ranks the statements, and edits are tried on the whole program.
//! A copy that is mended then shows for certain what each variable was meant to hold.

mod aside;
mod batch;
mod breakdown;
pub mod fixed_copy;
mod inquiry;
mod lines;
mod location;
mod partial;
mod phase;
mod phases;
mod repair;
mod survey;
mod suspicion;
mod violation;
mod weights;

pub use self::aside::Clutter;
pub use self::inquiry::{Carded, Inquiry, Located, Undefined, initialise};
#[cfg(test)]
pub use self::location::line_edits;
pub use self::location::{Fix, LineEdit, Location, PartialFix, Reason, Suspect, old_lines};
pub use self::repair::{Proof, Trust};
