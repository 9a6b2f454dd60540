//! 비바라기 (21610): clouds drift over baskets of water.

mod fast;
mod input;
mod rules;
mod scene;

use std::ops::ControlFlow;

use crate::frame::Watcher;
use crate::machine::Machine;
use crate::spell::{Answer, Case, Spell};

pub static SPELL: Spell =
    Spell {
        name: "rain", korean_name: "비바라기", number: 21610, read: |reader| Ok(Box::new(input::read(reader)?))
    };

impl Case for input::Input {
    fn play(&self, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
        rules::play(self, &rules::RIGHT, watcher)
    }

    fn solve(self: Box<Self>, machine: &Machine) -> Answer {
        Answer::of(fast::total_water(*self, machine))
    }
}
