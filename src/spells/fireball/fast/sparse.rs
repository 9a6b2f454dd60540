//! A round on a roomy board, where most balls land alone.
//!
//! A sieve counts the balls by the hash of their place. One that is alone there is surely alone on
//! the board, and stays as it is. The few others are sorted into their crowds.

use super::crowd::{Crowd, Group, Place};

/// About one lone ball in this many shares its slot by chance.
const SLOTS_PER_BALL: usize = 16;

#[derive(Default)]
pub struct Sieve {
    counts: Vec<u8>,
    landed: Vec<Group>,
    suspects: Vec<Group>,
}

impl Sieve {
    /// Takes the number of balls, and returns the new one.
    pub fn round(&mut self, groups: &mut Vec<Group>, side: usize, balls: usize) -> usize {
        let slots = (SLOTS_PER_BALL * balls).next_power_of_two();
        let slot = |place: Place| ((u64::from(key(place).wrapping_mul(0x9e37_79b9)) * slots as u64) >> 32) as usize;
        self.counts.clear();
        self.counts.resize(slots, 0);
        self.landed.resize(balls, Group::default());
        let (counts, mut landed) = (self.counts.as_mut_slice(), self.landed.iter_mut());
        for group in &*groups {
            group.fly(side as u32, |ball| {
                counts[slot(ball.place)] = counts[slot(ball.place)].saturating_add(1);
                *landed.next().expect("the balls were counted") = ball;
            });
        }
        std::mem::swap(groups, &mut self.landed);

        self.suspects.clear();
        self.suspects.extend(groups.extract_if(.., |ball| counts[slot(ball.place)] > 1));
        self.suspects.sort_unstable_by_key(|ball| key(ball.place));
        let mut balls = groups.len();
        for met in self.suspects.chunk_by(|a, b| a.place == b.place) {
            let group = met.iter().copied().map(Crowd::of).fold(Crowd::default(), Crowd::join).split(met[0].place);
            balls += group.balls();
            groups.push(group);
        }
        balls
    }
}

fn key([row, column]: Place) -> u32 {
    u32::from(row) | u32::from(column) << 16
}
