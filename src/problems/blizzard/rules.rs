//! The statement as code. The marbles are one line, from the centre outwards.

use std::ops::{ControlFlow, Range};

use super::input::{BURSTING_RUN, Cast, Input, heading};
use super::scene::{BURST, REGROUP, SLIDE, STRIKE};
use crate::grid::{Direction, spiral_index};
use crate::problem::Answer;
use crate::problem::frame::{START, Watcher};

/// Where a marble was, until the rest slide in.
pub const HOLE: u32 = 0;

pub struct Chain {
    pub side: usize,
    pub marbles: Vec<u32>,
    pub score: u64,
    pub cast: Cast,
    /// The waves of bursts so far in this cast.
    pub waves: usize,
    /// What this cast did: where the strike went, the places that scored last, and each group's length and value.
    pub aim: Direction,
    pub scored: Vec<usize>,
    pub groups: Vec<[u32; 2]>,
}

/// The phases, and the decisions within them. A mistake replaces one of these.
#[derive(Clone, Copy)]
pub struct Rules {
    pub strike: fn(&mut Chain, &Rules),
    pub wave: fn(&Chain, &Rules) -> Vec<Range<usize>>,
    pub slide_after_wave: fn(&mut Chain),
    pub groups: fn(&Chain) -> Vec<Range<usize>>,
    pub replace: fn(&mut Chain, Vec<u32>),
    pub heading: fn(u32) -> Direction,
    pub bursts: fn(&Chain, &Range<usize>) -> bool,
    pub capacity: fn(usize) -> usize,
}

pub const RIGHT: Rules = Rules { strike, wave, slide_after_wave: slide, groups, replace, heading, bursts, capacity };

pub fn play(input: &Input, rules: &Rules, watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
    let mut chain = start(input);
    chain.marbles.truncate((rules.capacity)(chain.side));
    watcher.see(0, &START, &chain)?;
    for (step, &cast) in (1..).zip(&input.casts) {
        (chain.cast, chain.waves) = (cast, 0);
        (rules.strike)(&mut chain, rules);
        watcher.see(step, &STRIKE, &chain)?;
        slide(&mut chain);
        watcher.see(step, &SLIDE, &chain)?;
        while burst(&mut chain, rules) {
            watcher.glimpse(step, &BURST, &chain)?;
            (rules.slide_after_wave)(&mut chain);
            watcher.glimpse(step, &SLIDE, &chain)?;
        }
        watcher.see(step, &BURST, &chain)?;
        regroup(&mut chain, rules);
        watcher.see(step, &REGROUP, &chain)?;
    }
    ControlFlow::Continue(Answer::of(chain.score))
}

pub fn start(input: &Input) -> Chain {
    let (side, marbles, cast) = (input.side, input.marbles.clone(), input.casts[0]);
    Chain { side, marbles, score: 0, cast, waves: 0, aim: Direction::Up, scored: Vec::new(), groups: Vec::new() }
}

/// The marbles in the line of fire go, and score nothing.
pub fn strike(chain: &mut Chain, rules: &Rules) {
    chain.aim = (rules.heading)(chain.cast.direction);
    for distance in 1..=chain.cast.reach as usize {
        if let Some(marble) = chain.marbles.get_mut(spiral_index(chain.aim, distance)) {
            *marble = HOLE;
        }
    }
}

/// The rest close up towards the centre.
pub fn slide(chain: &mut Chain) {
    chain.marbles.retain(|&marble| marble != HOLE);
}

/// One wave of bursts. Returns whether there was any.
pub fn burst(chain: &mut Chain, rules: &Rules) -> bool {
    chain.scored = (rules.wave)(chain, rules).into_iter().flatten().collect();
    for &at in &chain.scored {
        chain.score += u64::from(std::mem::replace(&mut chain.marbles[at], HOLE));
    }
    chain.waves += usize::from(!chain.scored.is_empty());
    !chain.scored.is_empty()
}

/// All runs that are long enough burst at once.
pub fn wave(chain: &Chain, rules: &Rules) -> Vec<Range<usize>> {
    each_run(&chain.marbles).filter(|run| (rules.bursts)(chain, run)).collect()
}

pub fn bursts(_: &Chain, run: &Range<usize>) -> bool {
    run.len() >= BURSTING_RUN
}

/// Each run becomes two marbles: its length, then its value.
pub fn regroup(chain: &mut Chain, rules: &Rules) {
    chain.groups = (rules.groups)(chain).into_iter().map(|run| [run.len() as u32, chain.marbles[run.start]]).collect();
    let marbles = chain.groups.iter().flatten().copied().take((rules.capacity)(chain.side)).collect();
    (rules.replace)(chain, marbles);
}

pub fn groups(chain: &Chain) -> Vec<Range<usize>> {
    runs(&chain.marbles)
}

pub fn replace(chain: &mut Chain, marbles: Vec<u32>) {
    chain.marbles = marbles;
}

/// Every cell but the shark's.
pub fn capacity(side: usize) -> usize {
    side * side - 1
}

/// The stretches of equal marbles.
pub fn runs(marbles: &[u32]) -> Vec<Range<usize>> {
    each_run(marbles).collect()
}

fn each_run(marbles: &[u32]) -> impl Iterator<Item = Range<usize>> {
    let stretches = marbles.chunk_by(|a, b| a == b).scan(0, |end, run| {
        *end += run.len();
        Some(*end - run.len()..*end)
    });
    stretches.filter(|run| marbles[run.start] != HOLE)
}
