//! 파이어볼 (20056): fireballs fly, merge and split.

mod cases;
mod fast;
mod hazards;
mod input;
mod mistakes;
#[cfg(test)]
mod quantities;
mod rules;
mod scene;
mod shrink;

use crate::simd::Machine;
use crate::spell::{Allowance, Answer, Case, spell};
use crate::text::Text;

spell! {
    name: "fireball",
    korean_name: "파이어볼",
    number: 20056,
    summary: Text::new("파이어볼이 날다가 합쳐지고 나뉩니다", "fireballs fly, merge and split"),
    allowance: Allowance { seconds: 1, megabytes: 512, has_extra_time: true },
    size: &input::SIDE,
    length: Some(&input::ROUNDS),
    dispute: None,
    last_number_clue: None,
}

impl Case for input::Input {
    fn side(&self) -> usize {
        self.side
    }

    fn steps(&self) -> usize {
        self.rounds
    }

    fn solve(self: Box<Self>, machine: &Machine) -> Answer {
        Answer::of(fast::total_mass(*self, machine))
    }

    fn first_steps(&self, steps: usize) -> Option<Box<dyn Case>> {
        Some(Box::new(Self { rounds: steps, ..self.clone() }))
    }
}
