//! What the fast engines and the scanner share: this computer's vectors and threads, and bit planes.

pub mod bit_planes;
mod machine;
mod memory;
mod press;
pub mod progress;

pub use machine::{Crew, Machine};
pub use memory::has_room_for;
pub use press::press;
