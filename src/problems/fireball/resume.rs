//! Plays one phase from a state that is rebuilt from its layers.

use super::input::Input;
use super::rules::{self, Ball, Field, RIGHT};
use super::scene::PHASES;
use crate::problem::frame::Phase;
use crate::problem::snapshot::Snapshot;

pub fn play_phase(input: &Input, so_far: &[Snapshot], step: usize, phase: &'static Phase) -> Option<Snapshot> {
    let balls = so_far.last()?.pieces("balls")?.iter().map(|(cell, details)| Ball {
        cell,
        mass: details[0] as u64,
        speed: details[1] as u64,
        direction: details[2] as usize,
    });
    let mut field = Field { balls: balls.collect(), ..rules::start(input, &RIGHT) };
    [rules::fly, rules::split][phase.place_in(PHASES)?](&mut field, &RIGHT);
    Some(Snapshot::after(step, phase, &field))
}
