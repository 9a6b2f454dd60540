//! Lines a program's variables up with the true states, by their values and never by their names.
//!
//! `steps` finds the moments at which a variable has settled, `view` the ways in which a value can be read as a
//! layer, and `alignment` which of those the program keeps to. `departure` then finds where one run leaves the truth,
//! and `holders` and `writes` follow its boards through that run, for a debugger.

mod alignment;
mod departure;
mod holders;
pub(super) mod steps;
pub(super) mod table;
#[cfg(test)]
mod tests;
mod truth;
mod view;
mod window;
mod writes;

pub use self::alignment::{Alignment, Watched};
pub use self::departure::{Basis, Departure, Holding, WrongValue};
pub use self::holders::{Holder, Stop};
pub use self::truth::Truth;
pub use self::view::View;
