//! What the fast engines and the scanner share: this computer's vectors and threads, and bit planes.

pub mod bit_planes;
mod machine;
mod memory;
pub mod progress;

pub use self::memory::has_room_for;
pub use machine::{Crew, Machine};
