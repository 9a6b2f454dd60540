//! 비바라기 (21610): clouds drift over baskets of water.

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
    name: "rain",
    korean_name: "비바라기",
    number: 21610,
    read: |reader| Ok(Box::new(input::read(reader)?)),
    phases: &[&scene::DRIFT, &scene::RAIN, &scene::COPY, &scene::EVAPORATE],
    allowance: Allowance { seconds: 1, megabytes: 1024, has_extra_time: false },
    guide: Guide {
        summary: Text::new("구름이 옮겨 다니며 비를 뿌립니다", "clouds drift over baskets of water"),
        page: Text::new(include_str!("guide.ko.md"), include_str!("guide.md")),
        limits: &[&input::SIDE, &input::MOVES, &input::WATER, &input::DIRECTION, &input::DISTANCE],
        example: include_str!("../../../examples/rain.txt"),
    },
    size: &input::SIDE,
    length: Some(&input::MOVES),
    shapes: cases::SHAPES,
    painter: include_str!("../../../web/spells/rain.js"),
    validator: include_str!("validator.py"),
    solutions: solutions!("rain"),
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

    fn smaller(&self) -> Candidates<'_> {
        candidates(shrink::smaller(self))
    }

    fn hazards(&self) -> Vec<&'static Hazard> {
        hazards::of(self)
    }
}
