//! Plays one phase from a state that is rebuilt from its layers.

use super::input::Input;
use super::rules::{self, RIGHT, Storm};
use super::scene::{PHASES, Played};
use crate::problem::frame::Phase;
use crate::problem::snapshot::Snapshot;

pub fn play_phase(input: &Input, so_far: &[Snapshot], step: usize, phase: &'static Phase) -> Option<Snapshot> {
    let ice = so_far.last()?.board.map(|ice| ice as i32);
    let mut storm = Storm { casts_left: input.levels.len() - step, ..Storm::new(ice, input.levels[step - 1]) };
    [rules::turn, rules::melt][phase.place_in(PHASES)?](&mut storm, &RIGHT);
    Some(Snapshot::after(step, phase, &Played { storm: &storm, rules: &RIGHT }))
}
