//! Why a program is wrong: known mistakes, clues, and the boards that it printed.
//!
//! All of it is data. `report/` has the words.

pub mod card;
pub mod causes;
pub mod clues;
pub mod diagnose;
pub mod first_difference;
pub mod instrumented;
pub mod locate;
pub mod printed;
mod record;
pub mod replay;
pub mod state;
mod switched;
pub mod twins;
