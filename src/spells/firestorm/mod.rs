//! 파이어스톰 (20058): blocks of ice turn and melt.

mod fast;
mod input;
mod rules;
mod scene;

use std::ops::ControlFlow;

use crate::frame::Watcher;
use crate::machine::Machine;
use crate::spell::{Answer, Case, Spell};

pub static SPELL: Spell = Spell {
    name: "firestorm",
    korean_name: "파이어스톰",
    number: 20058,
    read: |reader| Ok(Box::new(input::read(reader)?)),
};

impl Case for input::Input {
    fn play(&self, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
        rules::play(self, &rules::RIGHT, watcher)
    }

    fn solve(self: Box<Self>, machine: &Machine) -> Answer {
        fast::solve(*self, machine)
    }
}
