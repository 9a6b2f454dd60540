//! The die that dice and tumble roll.

use crate::grid::Direction;
use crate::problem::layer::{Layer, Sought};
use crate::text::Text;

pub const TOP: usize = 0;
pub const BOTTOM: usize = 1;
pub const NORTH: usize = 2;
pub const SOUTH: usize = 3;
const EAST: usize = 4;
const WEST: usize = 5;

/// An ordinary die, as both statements draw it.
pub const NUMBERED: [i64; 6] = [1, 6, 2, 5, 3, 4];

static NAMES: [Text; 6] = [
    Text::new("윗면", "top face"),
    Text::new("바닥면", "bottom face"),
    Text::new("북쪽 면", "north face"),
    Text::new("남쪽 면", "south face"),
    Text::new("동쪽 면", "east face"),
    Text::new("서쪽 면", "west face"),
];

pub const fn faces() -> Layer {
    Layer::new("faces", Text::new("위, 아래, 북, 남, 동, 서", "top, bottom, north, south, east, west"))
        .sought(Sought::Entries(&NAMES))
}

pub fn tip(faces: &mut [i64], towards: Direction) {
    let (ahead, behind) = match towards {
        Direction::Up => (NORTH, SOUTH),
        Direction::Down => (SOUTH, NORTH),
        Direction::Right => (EAST, WEST),
        _ => (WEST, EAST),
    };
    [faces[ahead], faces[BOTTOM], faces[behind], faces[TOP]] = [TOP, ahead, BOTTOM, behind].map(|side| faces[side]);
}
