//! 파이어볼 (20056): fireballs fly, merge and split.

mod cases;
mod fast;
mod input;
mod rules;
mod scene;

use std::ops::ControlFlow;

use crate::frame::Watcher;
use crate::machine::Machine;
use crate::spell::{Allowance, Answer, Case, Guide, Spell};
use crate::text::Text;

pub static SPELL: Spell = Spell {
    name: "fireball",
    korean_name: "파이어볼",
    number: 20056,
    read: |reader| Ok(Box::new(input::read(reader)?)),
    phases: &[&scene::FLY, &scene::SPLIT],
    allowance: Allowance { seconds: 1, megabytes: 512, has_extra_time: true },
    guide: Guide {
        summary: Text::new("파이어볼이 날다가 합쳐지고 나뉩니다", "fireballs fly, merge and split"),
        page: Text::new(include_str!("guide.ko.md"), include_str!("guide.md")),
        limits: &[&input::SIDE, &input::ROUNDS, &input::MASS, &input::SPEED, &input::DIRECTION],
        example: include_str!("../../../examples/fireball.txt"),
    },
    size: &input::SIDE,
    length: Some(&input::ROUNDS),
    shapes: cases::SHAPES,
};

impl Case for input::Input {
    fn play(&self, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
        rules::play(self, &rules::RIGHT, watcher)
    }

    fn steps(&self) -> usize {
        self.rounds
    }

    fn solve(self: Box<Self>, _: &Machine) -> Answer {
        Answer::of(fast::total_mass(*self))
    }
}
