//! 파이어볼 (20056): fireballs fly, merge and split.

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
    painter: include_str!("../../../web/spells/fireball.js"),
    validator: include_str!("validator.py"),
    solutions: solutions!("fireball"),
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

    fn smaller(&self) -> Candidates<'_> {
        candidates(shrink::smaller(self))
    }

    fn hazards(&self) -> Vec<&'static Hazard> {
        hazards::of(self)
    }
}
