//! 블리자드 (21611): marbles on a spiral are struck, burst and regroup.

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
use crate::grid::Grid;
use crate::machine::Machine;
use crate::mistake::{Hazard, Reading, listed, patched};
use crate::reduce::{Candidates, candidates};
use crate::solutions::solutions;
use crate::spell::{Allowance, Answer, Case, Guide, Spell};
use crate::text::Text;

pub static SPELL: Spell = Spell {
    name: "blizzard",
    korean_name: "블리자드",
    number: 21611,
    read: |reader| Ok(Box::new(input::read(reader)?)),
    phases: &[&scene::STRIKE, &scene::SLIDE, &scene::BURST, &scene::REGROUP],
    allowance: Allowance { seconds: 1, megabytes: 1024, has_extra_time: false },
    guide: Guide {
        summary: Text::new(
            "나선 위의 구슬이 부서지고 연쇄 폭발합니다",
            "marbles on a spiral are struck, burst and regroup",
        ),
        page: Text::new(include_str!("guide.ko.md"), include_str!("guide.md")),
        limits: &[&input::SIDE, &input::CASTS, &input::MARBLE, &input::DIRECTION],
        example: include_str!("../../../examples/blizzard.txt"),
    },
    size: &input::SIDE,
    length: Some(&input::CASTS),
    shapes: cases::SHAPES,
    painter: include_str!("../../../web/spells/blizzard.js"),
    validator: include_str!("validator.py"),
    solutions: solutions!("blizzard"),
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
        self.casts.len()
    }

    fn solve(self: Box<Self>, machine: &Machine) -> Answer {
        Answer::of(fast::score(&self, machine.level))
    }

    fn read_line(&self, numbers: &[i128]) -> Option<Grid<i128>> {
        scene::read_chain(numbers, self.side)
    }

    fn first_steps(&self, steps: usize) -> Option<Box<dyn Case>> {
        Some(Box::new(Self { casts: self.casts[..steps].to_vec(), ..self.clone() }))
    }

    fn smaller(&self) -> Candidates<'_> {
        candidates(shrink::smaller(self))
    }

    fn hazards(&self) -> Vec<&'static Hazard> {
        hazards::of(self)
    }
}
