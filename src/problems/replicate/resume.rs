//! Plays one phase from a state that is rebuilt from its layers.

use super::input::{Input, SIDE, heading};
use super::rules::{self, RIGHT, School, Sea};
use super::scene::{COPY, HUNT, PHASES, Played, SWIM};
use crate::grid::Grid;
use crate::problem::frame::Phase;
use crate::problem::snapshot::Snapshot;

pub fn play_phase(input: &Input, so_far: &[Snapshot], step: usize, phase: &'static Phase) -> Option<Snapshot> {
    let before = so_far.last()?;
    // The copies are no layer, since they are the fish as an earlier phase left them.
    let copied = so_far.iter().rfind(|earlier| *earlier.moment.phase == COPY).unwrap_or(before);
    let shark = *before.pieces("shark")?.cells.first()?;
    let mut sea = Sea { fish: schools(before)?, copies: schools(copied)?, shark, ..rules::start(input) };
    let is_yet_to_fade = [&SWIM, &HUNT].contains(&before.moment.phase);
    for (cell, rounds) in before.pieces("smell")?.iter() {
        sea.smell[cell] = rounds[0] as u32 + u32::from(is_yet_to_fade);
    }
    [rules::copy, rules::swim, RIGHT.hunt, RIGHT.fade, rules::appear][phase.place_in(PHASES)?](&mut sea, &RIGHT);
    Some(Snapshot::after(step, phase, &Played { sea: &sea, rules: &RIGHT }))
}

fn schools(snapshot: &Snapshot) -> Option<Grid<School>> {
    let mut schools = Grid::filled(SIDE, School::default());
    for (cell, details) in snapshot.pieces("fish")?.iter() {
        schools[cell][heading(details[0] as u32) as usize] += details[1];
    }
    Some(schools)
}
