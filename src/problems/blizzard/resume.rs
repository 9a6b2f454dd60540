//! Plays one phase from a state that is rebuilt from its layers.

use super::input::Input;
use super::rules::{self, Chain, RIGHT};
use super::scene::PHASES;
use crate::problem::frame::Phase;
use crate::problem::snapshot::Snapshot;

pub fn play_phase(input: &Input, so_far: &[Snapshot], step: usize, phase: &'static Phase) -> Option<Snapshot> {
    let before = so_far.last()?;
    let (marbles, score) =
        (before.line("chain")?.iter().map(|&marble| marble as u32).collect(), before.total("score")? as u64);
    let mut chain = Chain { marbles, score, cast: input.casts[step - 1], ..rules::start(input) };
    match phase.place_in(PHASES)? {
        0 => rules::strike(&mut chain, &RIGHT),
        1 => rules::slide(&mut chain),
        2 => {
            while rules::burst(&mut chain, &RIGHT) {
                rules::slide(&mut chain);
            }
        }
        _ => rules::regroup(&mut chain, &RIGHT),
    }
    Some(Snapshot::after(step, phase, &chain))
}
