//! Simpler inputs: fewer casts, a smaller board, less ice, lower levels.

use super::input::{Input, ORDER};
use super::rules::{self, RIGHT};
use crate::problem::reduce::{crops, each_simpler, emptier, lower, shorter};

pub fn smaller(input: &Input) -> impl Iterator<Item = Input> {
    let with_levels = |levels| Input { levels, ice: input.ice.clone() };
    let cropped = (ORDER.least()..input.order()).flat_map(move |order| {
        crops(&input.ice, 1 << order)
            .map(move |ice| Input { ice, levels: input.levels.iter().map(|&level| level.min(order)).collect() })
    });
    // Ice that ran out in the full run needs to be thinner to run out in a shorter one.
    let hastened = lower(input.levels.len() as u32, 1).map(|casts| {
        let dropped = input.levels.len() as u32 - casts;
        let ice = input.ice.map(|amount| amount.saturating_sub(dropped).max(amount.min(1)));
        Input { ice, levels: input.levels[dropped as usize..].to_vec() }
    });
    (cropped.chain(std::iter::once_with(|| last_melt(input))).chain(hastened))
        .chain(shorter(&input.levels).map(with_levels))
        .chain(emptier(&input.ice).map(|ice| Input { ice, levels: input.levels.clone() }))
        .chain(each_simpler(&input.levels, |&level| lower(level, 0)).map(with_levels))
}

/// The same ending, with all before the last melt played in advance. Lumps then lie as they end, and can be cut out.
fn last_melt(input: &Input) -> Input {
    let mut storm = rules::start(input);
    for (before, &level) in input.levels.iter().enumerate() {
        if before > 0 {
            rules::melt(&mut storm, &RIGHT);
        }
        storm.level = level;
        rules::turn(&mut storm, &RIGHT);
    }
    Input { ice: storm.ice.map(i32::cast_unsigned), levels: vec![0] }
}
