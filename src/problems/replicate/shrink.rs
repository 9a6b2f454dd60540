//! Simpler inputs: fewer rounds, fewer fish.

use super::input::Input;
use crate::problem::reduce::shorter;

pub fn smaller(input: &Input) -> impl Iterator<Item = Input> {
    let fewer_rounds = (1..input.rounds).map(|rounds| Input { rounds, ..input.clone() });
    fewer_rounds.chain(shorter(&input.fish).map(|fish| Input { fish, ..*input }))
}
