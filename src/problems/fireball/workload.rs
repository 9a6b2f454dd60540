//! Counts the balls that really fly. Splitting can make a thousand into millions, which no header shows.

use crate::problem::PieceLimits;
use crate::simd::{has_room_for, progress};
use crate::text::{Text, grouped, text};

/// A crowded start flares up and dies down within so many rounds, and says little about the rest.
const ROUNDS_TO_SETTLE: usize = 100;

pub struct Workload {
    limits: PieceLimits,
    rounds: usize,
    round: usize,
    moves: u64,
    /// The bytes that have been found free.
    room: usize,
}

impl Workload {
    pub fn new(limits: PieceLimits, rounds: usize) -> Self {
        Self { limits, rounds, round: 0, moves: 0, room: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.round == self.rounds
    }

    /// Whether there is a round left, for which these balls are then counted.
    pub fn next_round(&mut self, balls: usize) -> Result<bool, Text> {
        if self.is_done() {
            return Ok(false);
        }
        let (round, ahead) = (self.round, if self.round < ROUNDS_TO_SETTLE { 1 } else { self.rounds - self.round });
        if balls > self.limits.at_once {
            let (balls, most) = (grouped(balls as u64), grouped(self.limits.at_once as u64));
            return Err(text!(
                "파이어볼이 너무 많습니다: {round}번 이동한 뒤 {balls}개이고, 한도는 {most}개입니다",
                "too many fireballs: after round {round} there are {balls}, and the limit is {most}"
            ));
        }
        self.make_room(balls * self.limits.bytes_each)?;
        if self.moves + balls as u64 * ahead as u64 > self.limits.moves {
            let (balls, most) = (grouped(balls as u64), grouped(self.limits.moves));
            return Err(text!(
                "계산량이 너무 많습니다: {round}번 이동한 뒤 파이어볼이 {balls}개라, 이대로면 이동 횟수의 합이 한도 {most}회를 넘습니다",
                "too much work: after round {round} there are {balls} fireballs, and at that rate their moves pass the limit of {most}"
            ));
        }
        progress::reach(round, self.rounds);
        (self.round, self.moves) = (round + 1, self.moves + balls as u64);
        Ok(true)
    }

    /// Asks for a little more, so as not to ask at every round.
    pub fn make_room(&mut self, bytes: usize) -> Result<(), Text> {
        if bytes > self.room {
            self.room = bytes + bytes / 4;
            has_room_for(self.room)?;
        }
        Ok(())
    }
}
