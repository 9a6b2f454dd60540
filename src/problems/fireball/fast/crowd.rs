//! Balls in flight, and the sums that they make where they land.

use std::hint::select_unpredictable;

use crate::grid::Direction;
use crate::simd::bit_planes::ones;

/// Sets of directions, a bit each.
const STRAIGHT: u8 = 0b0101_0101;
const DIAGONAL: u8 = 0b1010_1010;

/// Row and column.
pub type Place = [u16; 2];

/// A lone ball, or the four pieces of a split, which differ only in direction. With no mass, it is nothing.
#[derive(Clone, Copy, Default)]
pub struct Group {
    /// Of one ball, below its set of directions in the top byte.
    mass_and_directions: u64,
    pub speed: u32,
    pub place: Place,
}

impl Group {
    pub fn new(mass: u64, directions: u8, speed: u32, place: Place) -> Self {
        Self { mass_and_directions: mass | u64::from(directions) << 56, speed, place }
    }

    fn mass(self) -> u64 {
        self.mass_and_directions << 8 >> 8
    }

    fn directions(self) -> u8 {
        (self.mass_and_directions >> 56) as u8
    }

    fn is_lone(self) -> bool {
        self.directions() & self.directions().wrapping_sub(1) == 0
    }

    pub fn balls(self) -> usize {
        usize::from(self.mass() > 0) * if self.is_lone() { 1 } else { 4 }
    }

    pub fn total_mass(self) -> u64 {
        self.mass() * self.balls() as u64
    }

    /// Each with its direction.
    pub fn each_ball(self) -> impl Iterator<Item = (usize, Self)> {
        let directions = ones(self.directions().into()).take(self.balls());
        directions.map(move |direction| (direction, Self::new(self.mass(), 1 << direction, self.speed, self.place)))
    }

    /// Calls `land` with each ball, at its new place.
    #[inline(always)]
    pub fn fly(self, side: u32, mut land: impl FnMut(Self)) {
        if self.mass() == 0 {
            return;
        }
        let stride = self.speed % side;
        // For each axis: a step back, no step, a step on.
        let [rows, columns] = self.place.map(|from| {
            let wrapped = |to: u32| to.min(to.wrapping_sub(side)) as u16;
            [wrapped(u32::from(from) + side - stride), from, wrapped(u32::from(from) + stride)]
        });
        let place = |direction: usize| {
            let towards = Direction::CLOCKWISE[direction];
            [rows[(towards.down() + 1) as usize], columns[(towards.right() + 1) as usize]]
        };
        if self.is_lone() {
            return land(Self { place: place(self.directions().trailing_zeros() as usize % 8), ..self });
        }
        let is_straight = self.directions() == STRAIGHT;
        for straight in [0, 2, 4, 6] {
            let place = select_unpredictable(is_straight, place(straight), place(straight + 1));
            land(Self::new(self.mass(), self.directions() & 0b11 << straight, self.speed, place));
        }
    }
}

/// Sums over the balls on a cell, side by side so that one addition updates them all:
/// ```text
/// bits 120..128: set of directions | 88..112: count | 44..88: speed | 0..44: mass
/// ```
/// At most 10^7 balls land on a cell, a speed is at most 10^6, and the total mass never grows.
#[derive(Clone, Copy, Default)]
pub struct Crowd(u128);

impl Crowd {
    const DIRECTIONS: u128 = 0xff << 120;

    pub fn of(ball: Group) -> Self {
        Self(u128::from(ball.mass()) | u128::from(ball.speed) << 44 | 1 << 88 | u128::from(ball.directions()) << 120)
    }

    pub fn join(self, other: Self) -> Self {
        Self((self.0 + (other.0 & !Self::DIRECTIONS)) | other.0 & Self::DIRECTIONS)
    }

    /// What the crowd becomes.
    #[inline(always)]
    pub fn split(self, place: Place) -> Group {
        let field = |start: u32, bits: u32| (self.0 >> start) as u64 & ((1 << bits) - 1);
        let (mass, speed, count, directions) = (field(0, 44), field(44, 44), field(88, 24), field(120, 8) as u8);
        let is_mixed = (directions & STRAIGHT != 0) & (directions & DIAGONAL != 0);
        let pieces = (mass / 5, select_unpredictable(is_mixed, DIAGONAL, STRAIGHT));
        let (mass, directions) = select_unpredictable(count == 1, (mass, directions), pieces);
        Group::new(mass, directions, (speed / count.max(1)) as u32, place)
    }
}
