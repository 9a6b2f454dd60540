//! Rounds on a roomy board, where most balls land alone.
//!
//! A ball that lands alone keeps its stride, so flying is one vector addition over all the places. Each ball then
//! claims its place in a hash table, and only those that find it taken need more. The table is never cleared: a claim
//! is a ticket, and the tickets of earlier rounds are void.

use super::crowd::{Crowd, Group, Place};
use crate::grid::Direction;

/// At least. Each ball that finds its slot taken by chance costs a wrong guess of a branch.
const SLOTS_PER_BALL: usize = 8;
pub const BYTES_PER_BALL: usize = 2 * (size_of::<Group>() + 2 * size_of::<Place>() + SLOTS_PER_BALL * size_of::<u32>());

pub struct Flock {
    side: u16,
    places: Vec<Place>,
    /// Rows down and columns right, up to the side.
    strides: Vec<Place>,
    /// Single balls, whose own places are out of date.
    balls: Vec<Group>,
    claims: Vec<u32>,
    /// The ticket of ball 0 in the coming round.
    first_ticket: u32,
    /// The first ball on a place, and a later one.
    meetings: Vec<(u32, u32)>,
}

impl Flock {
    pub fn new(groups: &[Group], side: usize) -> Self {
        let (places, strides, balls, claims, meetings) = Default::default();
        let mut flock = Self { side: side as u16, places, strides, balls, claims, first_ticket: 1, meetings };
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
        self.find_meetings();
        self.merge();
        self.balls.len()
    }

    fn find_meetings(&mut self) {
        let (count, wanted) = (self.places.len() as u32, (SLOTS_PER_BALL * self.places.len()).next_power_of_two());
        if !(wanted..=2 * wanted).contains(&self.claims.len()) || self.first_ticket.checked_add(count).is_none() {
            (self.claims, self.first_ticket) = (vec![0; wanted], 1);
        }
        let (claims, first_ticket) = (self.claims.as_mut_slice(), self.first_ticket);
        for (ball, &place) in (0..).zip(&self.places) {
            let mut slot = ((hash(place) * claims.len() as u64) >> 32) as usize;
            loop {
                match claims[slot].checked_sub(first_ticket) {
                    None => break claims[slot] = first_ticket + ball,
                    Some(first) if self.places[first as usize] == place => break self.meetings.push((first, ball)),
                    Some(_) => slot = (slot + 1) & (claims.len() - 1),
                }
            }
        }
        self.first_ticket += count;
    }

    fn merge(&mut self) {
        let (mut meetings, mut gone) = (std::mem::take(&mut self.meetings), Vec::new());
        meetings.sort_unstable_by_key(|&(first, _)| first);
        for same_place in meetings.chunk_by(|one, next| one.0 == next.0) {
            let (first, start) = (same_place[0].0, gone.len());
            gone.extend(same_place.iter().map(|&(_, later)| later).chain([first]));
            let crowd = gone[start..]
                .iter()
                .map(|&ball| Crowd::of(self.balls[ball as usize]))
                .fold(Crowd::default(), Crowd::join);
            self.add(crowd.split(self.places[first as usize]));
        }
        // From the back, so that the ball that fills a gap is never one that must go.
        gone.sort_unstable();
        for ball in gone.into_iter().rev().map(|ball| ball as usize) {
            self.places.swap_remove(ball);
            self.strides.swap_remove(ball);
            self.balls.swap_remove(ball);
        }
    }
}

/// Of 32 bits.
fn hash(place: Place) -> u64 {
    u64::from(bytemuck::cast::<Place, u32>(place)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
}
