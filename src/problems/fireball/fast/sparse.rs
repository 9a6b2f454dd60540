//! Rounds on a roomy board, where most balls land alone.
//!
//! A ball that lands alone keeps its stride, so flying is one vector addition over all the places. A sieve then notes,
//! in two bits for each hash of a place, whether one ball has it and whether several do. One that is alone there is
//! surely alone on the board. The few others are sorted into their crowds.

use super::crowd::{Crowd, Group, Place};
use crate::grid::Direction;

/// At most one lone ball in this many shares its slot by chance.
const SLOTS_PER_BALL: usize = 16;
pub const BYTES_PER_BALL: usize =
    2 * (size_of::<Group>() + 2 * size_of::<Place>() + size_of::<u64>()) + SLOTS_PER_BALL / 2;

pub struct Flock {
    side: u16,
    places: Vec<Place>,
    /// Rows down and columns right, up to the side.
    strides: Vec<Place>,
    /// Single balls, whose own places are out of date.
    balls: Vec<Group>,
    /// Two bits a slot.
    sieve: Vec<u8>,
    /// A place, above the number of a ball on it.
    suspects: Vec<u64>,
}

impl Flock {
    pub fn new(groups: &[Group], side: usize) -> Self {
        let (places, strides, balls, sieve, suspects) = Default::default();
        let mut flock = Self { side: side as u16, places, strides, balls, sieve, suspects };
        groups.iter().for_each(|&group| flock.add(group));
        flock
    }

    pub fn into_groups(mut self) -> Vec<Group> {
        self.balls.iter_mut().zip(self.places).for_each(|(ball, place)| ball.place = place);
        self.balls
    }

    fn add(&mut self, group: Group) {
        for (direction, ball) in group.each_ball() {
            let (towards, stride) = (Direction::CLOCKWISE[direction], (ball.speed % u32::from(self.side)) as u16);
            let along = |sign: isize| [self.side - stride, 0, stride][(sign + 1) as usize];
            self.strides.push([along(towards.down()), along(towards.right())]);
            self.places.push(ball.place);
            self.balls.push(ball);
        }
    }

    /// Returns the number of balls.
    pub fn round(&mut self) -> usize {
        let side = self.side;
        for (place, stride) in self.places.as_flattened_mut().iter_mut().zip(self.strides.as_flattened()) {
            *place = (*place + stride).min((*place + stride).wrapping_sub(side));
        }
        let suspects = self.sift();
        self.merge(suspects);
        self.balls.len()
    }

    /// Returns the number of suspects.
    fn sift(&mut self) -> usize {
        let slots = (SLOTS_PER_BALL * self.places.len().max(1)).next_power_of_two();
        self.sieve.clear();
        self.sieve.resize(slots / 4, 0);
        let (sieve, unused_bits) = (self.sieve.as_mut_slice(), u64::BITS - slots.ilog2());
        let slot = |place: Place| {
            let slot = (key(place).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> unused_bits) as usize;
            (slot / 4, 1_u8 << (slot % 4 * 2))
        };
        for (byte, one) in self.places.iter().map(|&place| slot(place)) {
            sieve[byte] |= one | (sieve[byte] & one) << 1;
        }
        // Every ball is written, and only a suspect is kept: a branch here would often be guessed wrong.
        self.suspects.resize(self.places.len(), 0);
        let mut count = 0;
        for (ball, &place) in (0..).zip(&self.places) {
            let (byte, one) = slot(place);
            self.suspects[count] = key(place) << 32 | ball;
            count += usize::from(sieve[byte] & one << 1 != 0);
        }
        count
    }

    fn merge(&mut self, count: usize) {
        let (mut suspects, mut gone) = (std::mem::take(&mut self.suspects), Vec::new());
        suspects[..count].sort_unstable();
        for met in suspects[..count].chunk_by(|one, next| one >> 32 == next >> 32).filter(|met| met.len() > 1) {
            let balls = met.iter().map(|&suspect| suspect as u32 as usize);
            let crowd = balls.clone().map(|ball| Crowd::of(self.balls[ball])).fold(Crowd::default(), Crowd::join);
            self.add(crowd.split(self.places[met[0] as u32 as usize]));
            gone.extend(balls);
        }
        self.suspects = suspects;
        // From the back, so that the ball that fills a gap is never one that must go.
        gone.sort_unstable();
        for ball in gone.into_iter().rev() {
            self.places.swap_remove(ball);
            self.strides.swap_remove(ball);
            self.balls.swap_remove(ball);
        }
    }
}

fn key(place: Place) -> u64 {
    bytemuck::cast::<Place, u32>(place).into()
}
