//! 파이어스톰 (20058): blocks of ice turn and melt.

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
    name: "firestorm",
    korean_name: "파이어스톰",
    number: 20058,
    read: |reader| Ok(Box::new(input::read(reader)?)),
    phases: &[&scene::TURN, &scene::MELT],
    allowance: Allowance { seconds: 1, megabytes: 512, has_extra_time: true },
    guide: Guide {
        summary: Text::new("얼음판이 조각조각 돌면서 녹습니다", "blocks of ice turn and melt"),
        page: Text::new(include_str!("guide.ko.md"), include_str!("guide.md")),
        limits: &[&input::ORDER, &input::CASTS, &input::ICE],
        example: include_str!("../../../examples/firestorm.txt"),
    },
    size: &input::ORDER,
    length: Some(&input::CASTS),
    shapes: cases::SHAPES,
};

impl Case for input::Input {
    fn play(&self, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
        rules::play(self, &rules::RIGHT, watcher)
    }

    fn steps(&self) -> usize {
        self.levels.len()
    }

    fn solve(self: Box<Self>, machine: &Machine) -> Answer {
        fast::solve(*self, machine)
    }
}
