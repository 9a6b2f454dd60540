//! 토네이도 (20057): a tornado walks a spiral and scatters sand.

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
    name: "tornado",
    korean_name: "토네이도",
    number: 20057,
    summary: Text::new("토네이도가 나선을 돌며 모래를 흩날립니다", "a tornado walks a spiral and scatters sand"),
    allowance: Allowance { seconds: 1, megabytes: 512, has_extra_time: true },
    size: &input::SIDE,
    length: None,
    dispute: None,
    last_number_clue: None,
}

impl Case for input::Input {
    fn side(&self) -> usize {
        self.sand.side()
    }

    fn steps(&self) -> usize {
        self.sand.values().len() - 1
    }

    fn solve(self: Box<Self>, _: &Machine) -> Answer {
        Answer::of(fast::lost_sand(&self.sand))
    }

    fn first_steps(&self, _: usize) -> Option<Box<dyn Case>> {
        None
    }
}
