//! Plays one phase from a state that is rebuilt from its layers.

use super::input::Input;
use super::rules::{self, Desert, RIGHT};
use crate::grid::spiral;
use crate::problem::frame::Phase;
use crate::problem::snapshot::Snapshot;

pub fn play_phase(input: &Input, so_far: &[Snapshot], step: usize, phase: &'static Phase) -> Option<Snapshot> {
    let (before, (tornado, heading)) = (so_far.last()?, spiral(input.sand.side()).nth(step - 1)?);
    let (sand, lost) = (before.board.map(|sand| sand as i64), before.total("lost")? as i64);
    let mut desert = Desert { sand, lost, tornado, heading, ..rules::start(input) };
    rules::scatter(&mut desert, &RIGHT);
    Some(Snapshot::after(step, phase, &desert))
}
