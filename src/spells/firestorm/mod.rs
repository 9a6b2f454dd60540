//! 파이어스톰 (20058): blocks of ice turn and melt.

mod cases;
mod fast;
mod hazards;
mod input;
mod mistakes;
mod rules;
mod scene;
mod shrink;

use std::ops::ControlFlow;

use crate::frame::Watcher;
use crate::machine::Machine;
use crate::mistake::{Hazard, Reading, listed, patched};
use crate::reduce::{Candidates, candidates};
use crate::solutions::solutions;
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
    painter: include_str!("../../../web/spells/firestorm.js"),
    validator: include_str!("validator.py"),
    solutions: solutions!("firestorm"),
    suite: cases::SUITE,
    mistakes: || listed(mistakes::PATCHES),
    dispute: Some(mistakes::LONE_CELL),
    last_number_clue: Some(hazards::ONLY_THE_LUMP),
};

impl Case for input::Input {
    fn play_as(&self, model: &[Reading], watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
        rules::play(self, &patched(rules::RIGHT, mistakes::PATCHES, model), watcher)
    }

    fn side(&self) -> usize {
        self.ice.side()
    }

    fn steps(&self) -> usize {
        self.levels.len()
    }

    fn solve(self: Box<Self>, machine: &Machine) -> Answer {
        fast::solve(*self, machine)
    }

    fn first_steps(&self, steps: usize) -> Option<Box<dyn Case>> {
        Some(Box::new(Self { levels: self.levels[..steps].to_vec(), ..self.clone() }))
    }

    fn smaller(&self) -> Candidates<'_> {
        candidates(shrink::smaller(self))
    }

    fn hazards(&self) -> Vec<&'static Hazard> {
        hazards::of(self)
    }
}
