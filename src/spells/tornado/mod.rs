//! 토네이도 (20057): a tornado walks a spiral and scatters sand.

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
    name: "tornado",
    korean_name: "토네이도",
    number: 20057,
    read: |reader| Ok(Box::new(input::read(reader)?)),
    phases: &[&scene::SCATTER],
    allowance: Allowance { seconds: 1, megabytes: 512, has_extra_time: true },
    guide: Guide {
        summary: Text::new("토네이도가 나선을 돌며 모래를 흩날립니다", "a tornado walks a spiral and scatters sand"),
        page: Text::new(include_str!("guide.ko.md"), include_str!("guide.md")),
        limits: &[&input::SIDE, &input::SAND],
        example: include_str!("../../../examples/tornado.txt"),
    },
    size: &input::SIDE,
    length: None,
    shapes: cases::SHAPES,
    painter: include_str!("../../../web/spells/tornado.js"),
    validator: include_str!("validator.py"),
    solutions: solutions!("tornado"),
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

    fn smaller(&self) -> Candidates<'_> {
        candidates(shrink::smaller(self))
    }

    fn hazards(&self) -> Vec<&'static Hazard> {
        hazards::of(self)
    }
}
