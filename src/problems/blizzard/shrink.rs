//! Simpler inputs: fewer casts, a smaller board, fewer marbles, shorter strikes.

use super::input::{Cast, Input, SIDE, reach_limit};
use super::rules::capacity;
use crate::problem::reduce::{each_simpler, lower, shorter, smaller_sides};

pub fn smaller(input: &Input) -> impl Iterator<Item = Input> {
    let with_casts = |casts| Input { casts, ..input.clone() };
    let with_marbles = |marbles| Input { marbles, ..input.clone() };
    let inner = smaller_sides(input.side, SIDE.least(), 2).map(|side| {
        let within = |&cast: &Cast| Cast { reach: cast.reach.min(reach_limit(side as u32).most()), ..cast };
        Input {
            side,
            marbles: input.marbles.iter().copied().take(capacity(side)).collect(),
            casts: input.casts.iter().map(within).collect(),
        }
    });
    let nearer = |&cast: &Cast| lower(cast.reach, 1).map(move |reach| Cast { reach, ..cast });
    (shorter(&input.casts).map(with_casts))
        .chain(inner)
        .chain(shorter(&input.marbles).map(with_marbles))
        .chain(each_simpler(&input.casts, nearer).map(with_casts))
        .chain(each_simpler(&input.marbles, |&marble| lower(marble, 1)).map(with_marbles))
}
