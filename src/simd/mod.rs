//! What the fast engines and the scanner share: this computer's vectors and threads, and bit planes.

pub mod bit_planes;
mod machine;

pub use machine::{Crew, Machine};
