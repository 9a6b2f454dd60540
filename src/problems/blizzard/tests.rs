//! Real programs slip on a nearly full board and on its top row, so the built-in tests must show both.

use std::ops::ControlFlow;

use super::input::Input;
use super::rules::{self, Chain, RIGHT, capacity};
use crate::input::{Numbers, Reader, Scope};
use crate::judge::suite::{Test, built_in};
use crate::problem::Case;
use crate::problem::frame::Frame;
use crate::problems::blizzard::rules::Rules;
use crate::problems::blizzard::{PROBLEM, input};
use crate::simd::Machine;

fn small_inputs() -> Vec<Input> {
    let read = |test: &Test| {
        let numbers = Numbers::scan(&test.input, PROBLEM.dialect(), &Machine::new(None)).unwrap();
        input::read(&mut Reader::new(&test.input, &numbers, Scope::Contest)).unwrap()
    };
    built_in(&PROBLEM).iter().filter(|test| !test.is_large).map(read).collect()
}

#[test]
fn a_slip_that_needs_a_few_empty_cells_shows_on_each_small_board() {
    let inputs = small_inputs();
    for (side, empty) in [3, 5, 7].into_iter().flat_map(|side| (1..=3).map(move |empty| (side, empty))) {
        let shows = |input: &&Input| {
            let mut filled_up = (*input).clone();
            filled_up.marbles.resize(capacity(side), input.marbles[input.marbles.len() - 1]);
            filled_up.answer() != input.answer()
        };
        let mut suited =
            inputs.iter().filter(|input| input.side == side && input.marbles.len() + empty == capacity(side));
        assert!(suited.any(|input| shows(&input)), "N = {side} with {empty} empty");
    }
}

#[test]
fn slips_on_the_top_row_show() {
    fn top_row(side: usize) -> usize {
        capacity(side) - side
    }
    let reversed = |chain: &mut Chain, mut marbles: Vec<u32>| {
        marbles.get_mut(top_row(chain.side)..).into_iter().for_each(<[u32]>::reverse);
        chain.marbles = marbles;
    };
    let spared = |chain: &mut Chain, rules: &Rules| {
        let top = chain.marbles.split_off(top_row(chain.side).min(chain.marbles.len()));
        rules::strike(chain, rules);
        chain.marbles.extend(top);
    };
    let inputs = small_inputs();
    for (slip, rules) in [
        ("it is written backwards", Rules { replace: reversed, ..RIGHT }),
        ("no strike reaches it", Rules { strike: spared, ..RIGHT }),
        ("the spiral ends at its start", Rules { capacity: |side| top_row(side) + 1, ..RIGHT }),
        (
            "nothing bursts on it",
            Rules { bursts: |chain, run| run.len() >= 4 && run.end <= top_row(chain.side), ..RIGHT },
        ),
    ] {
        let shows = |input: &&Input| {
            let played = rules::play(input, &rules, &mut |_: Frame<'_>| ControlFlow::Continue(()));
            input.side > 3 && played != ControlFlow::Continue(input.answer())
        };
        assert!(inputs.iter().filter(shows).count() >= 3, "{slip}");
    }
}
