//! Exact answers for grid problems, such as the "Wizard Shark" (마법사 상어) simulations.
//!
//! ```
//! let rain: sangeo::Spell = "rain".parse()?;
//! assert_eq!(rain.solve("2 1\n0 0\n0 0\n1 1\n")?, "8\n");
//!
//! let error = rain.solve("2 1\n0 0\n0 x\n1 1\n").unwrap_err();
//! assert_eq!(error.position(), Some((3, 3)));
//! assert_eq!(error.to_string(), "line 3, column 3: `x` is not a number");
//! # Ok::<(), sangeo::Error>(())
//! ```
//!
//! The library solves and checks inputs. Everything else belongs to the `sangeo` command.

mod api;
#[cfg(test)]
mod architecture;
mod cli;
mod examine;
mod explain;
mod export;
mod grid;
mod input;
mod judge;
mod problem;
mod problems;
mod report;
mod simd;
#[cfg(test)]
mod studies;
mod syntax;
mod system;
#[cfg(test)]
mod testing;
mod text;
mod view;

pub use api::{Error, Spell};
#[doc(hidden)]
pub use cli::run_command_line;
