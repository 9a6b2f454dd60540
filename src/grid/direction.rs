//! The eight directions. Each problem numbers them in its own way.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

use Direction::*;

impl Direction {
    pub const CLOCKWISE: [Self; 8] = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];
    pub const SIDES: [Self; 4] = [Up, Left, Down, Right];
    pub const DIAGONALS: [Self; 4] = [UpLeft, UpRight, DownLeft, DownRight];

    /// Rows gained by one step.
    pub const fn down(self) -> isize {
        [-1, -1, 0, 1, 1, 1, 0, -1][self as usize]
    }

    /// Columns gained by one step.
    pub const fn right(self) -> isize {
        [0, 1, 1, 1, 0, -1, -1, -1][self as usize]
    }

    /// Turned clockwise by so many times 45°; a negative count turns the other way.
    pub const fn turned(self, eighths: isize) -> Self {
        Self::CLOCKWISE[(self as isize + eighths).rem_euclid(8) as usize]
    }

    pub const fn arrow(self) -> char {
        ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][self as usize]
    }
}
