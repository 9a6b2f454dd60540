//! Plays one phase from a state that is rebuilt from its layers.

use super::input::Input;
use super::rules::{self, RIGHT, Sky};
use super::scene::PHASES;
use crate::problem::frame::Phase;
use crate::problem::snapshot::Snapshot;

pub fn play_phase(input: &Input, so_far: &[Snapshot], step: usize, phase: &'static Phase) -> Option<Snapshot> {
    let before = so_far.last()?;
    let (clouds, rained_on) = (before.pieces("clouds")?.cells.clone(), before.pieces("rained_on")?.cells.clone());
    let mut sky =
        Sky { water: before.board.map(|water| water as u32), clouds, rained_on, step, ..rules::start(input, &RIGHT) };
    sky.rained_on.iter().for_each(|&cell| sky.is_rained_on[cell] = true);
    [rules::drift, rules::rain, rules::copy, rules::evaporate][phase.place_in(PHASES)?](&mut sky, &RIGHT);
    Some(Snapshot::after(step, phase, &sky))
}
