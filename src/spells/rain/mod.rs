//! 비바라기 (21610): clouds drift over baskets of water.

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
    name: "rain",
    korean_name: "비바라기",
    number: 21610,
    summary: Text::new("구름이 옮겨 다니며 비를 뿌립니다", "clouds drift over baskets of water"),
    allowance: Allowance { seconds: 1, megabytes: 1024, has_extra_time: false },
    size: &input::SIDE,
    length: Some(&input::MOVES),
    dispute: None,
    last_number_clue: None,
}

impl Case for input::Input {
    fn side(&self) -> usize {
        self.water.side()
    }

    fn steps(&self) -> usize {
        self.moves.len()
    }

    fn solve(self: Box<Self>, machine: &Machine) -> Answer {
        Answer::of(fast::total_water(*self, machine))
    }

    fn first_steps(&self, steps: usize) -> Option<Box<dyn Case>> {
        Some(Box::new(Self { moves: self.moves[..steps].to_vec(), ..self.clone() }))
    }
}
