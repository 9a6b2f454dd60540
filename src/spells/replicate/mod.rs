//! 복제 (23290): fish multiply while a shark hunts them.

mod cases;
mod input;
mod rules;
mod scene;

use std::ops::ControlFlow;

use crate::frame::Watcher;
use crate::spell::{Allowance, Answer, Case, Guide, Spell};
use crate::text::Text;

pub static SPELL: Spell = Spell {
    name: "replicate",
    korean_name: "복제",
    number: 23290,
    read: |reader| Ok(Box::new(input::read(reader)?)),
    phases: &[&scene::COPY, &scene::SWIM, &scene::HUNT, &scene::FADE, &scene::APPEAR],
    allowance: Allowance { seconds: 2, megabytes: 1024, has_extra_time: true },
    guide: Guide {
        summary: Text::new("물고기는 복제되고 상어는 사냥합니다", "fish multiply while a shark hunts them"),
        page: Text::new(include_str!("guide.ko.md"), include_str!("guide.md")),
        limits: &[&input::FISH, &input::ROUNDS, &input::PLACE, &input::DIRECTION],
        example: include_str!("../../../examples/replicate.txt"),
    },
    size: &input::FISH,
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
}
