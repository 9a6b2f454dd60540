//! 복제 (23290): fish multiply while a shark hunts them.

mod cases;
mod hazards;
mod input;
mod mistakes;
mod rules;
mod scene;
mod shrink;

use std::ops::ControlFlow;

use crate::frame::Watcher;
use crate::mistake::{Hazard, Reading, listed, patched};
use crate::reduce::{Candidates, candidates};
use crate::solutions::solutions;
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
    painter: include_str!("../../../web/spells/replicate.js"),
    validator: include_str!("validator.py"),
    solutions: solutions!("replicate"),
    suite: cases::SUITE,
    mistakes: || listed(mistakes::PATCHES),
    dispute: None,
    last_number_clue: None,
};

impl Case for input::Input {
    fn play_as(&self, model: &[Reading], watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
        rules::play(self, &patched(rules::RIGHT, mistakes::PATCHES, model), watcher)
    }

    fn side(&self) -> usize {
        input::SIDE
    }

    fn steps(&self) -> usize {
        self.rounds
    }

    fn first_steps(&self, steps: usize) -> Option<Box<dyn Case>> {
        Some(Box::new(Self { rounds: steps, ..self.clone() }))
    }

    fn smaller(&self) -> Candidates<'_> {
        candidates(shrink::smaller(self))
    }

    fn hazards(&self) -> Vec<&'static Hazard> {
        hazards::of(self)
    }
}
