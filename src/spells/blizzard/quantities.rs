//! What a program can get wrong at its ends: how full the board is, and where in the chain things happen.

use super::input::{Input, heading};
use super::rules::{self, Chain, RIGHT, capacity, runs};
use crate::grid::{Cell, spiral, spiral_index};
use crate::spell::Answer;
use crate::spell::gauge::{Gauge, past, region};

pub fn measure(input: &Input, gauge: &mut Gauge) -> Answer {
    let mut chain = rules::start(input);
    gauge.read("N", input.side, [3, 5, 7]);
    gauge.stage();
    gauge.read("marbles at the start", chain.marbles.len(), 0..=5);
    gauge.read("empty cells at the start", capacity(input.side) - chain.marbles.len(), 0..=7);
    tail(&mut chain, gauge);
    border(&mut chain, gauge);

    for (before, &cast) in input.casts.iter().enumerate() {
        gauge.step(before, input.casts.len());
        (chain.cast, chain.waves) = (cast, 0);
        strike(&mut chain, gauge);
        burst(&mut chain, gauge);
        regroup(&mut chain, gauge);
        tail(&mut chain, gauge);
        border(&mut chain, gauge);
    }
    Answer::of(chain.score)
}

fn tail(chain: &mut Chain, gauge: &mut Gauge) {
    let Some(&last) = chain.marbles.last() else {
        chain.score += u64::from(gauge.slips("empty cells burst"));
        return;
    };
    let (cell, towards) = spiral(chain.side).nth(chain.marbles.len() - 1).expect("the chain fits");
    gauge.place("where the chain ends", cell, chain.side);
    gauge.read("the way that its last leg runs", towards as usize, [0, 2, 4, 6]);
    if gauge.slips("the last marble is lost") {
        chain.marbles.pop();
    }
    if chain.marbles.len() < capacity(chain.side) && gauge.slips("the last marble is doubled") {
        chain.marbles.push(last);
    }
}

/// A wrong table of the spiral is mostly wrong in its last ring. A side's last marble stands for that side.
fn border(chain: &mut Chain, gauge: &mut Gauge) {
    let side = chain.side;
    let cells: Vec<Cell> = spiral(side).take(chain.marbles.len()).map(|(cell, _)| cell).collect();
    for (at, &cell) in cells.iter().enumerate() {
        if cell.is_on_edge(side) && cells.get(at + 1).is_none_or(|&next| region(next, side) != region(cell, side)) {
            gauge.event(|gauge| {
                gauge.read("where a marble on the border is", region(cell, side), [0, 1, 2, 3, 5, 6, 7, 8]);
                if gauge.slips("a marble on the border changes") {
                    chain.marbles[at] = chain.marbles[at] % 3 + 1;
                }
            });
        }
    }
}

fn strike(chain: &mut Chain, gauge: &mut Gauge) {
    let (marbles, reach) = (chain.marbles.len(), chain.cast.reach as usize);
    gauge.flag("something has scored", chain.score > 0);
    gauge.read("marbles", marbles, 0..=5);
    gauge.read("empty cells", capacity(chain.side) - marbles, 0..=3);
    gauge.read("d", chain.cast.direction, 1..=4);
    gauge.read("cells between the strike and the border", chain.side / 2 - reach, 0..=1);
    gauge.read(
        "marbles past the strike",
        past(marbles, spiral_index(heading(chain.cast.direction), reach) + 1),
        -2..=2,
    );
    chain.cast.reach -= u32::from(gauge.slips("the strike falls short"));
    rules::strike(chain, &RIGHT);
    rules::slide(chain);
}

fn burst(chain: &mut Chain, gauge: &mut Gauge) {
    loop {
        let wave = rules::wave(chain, &RIGHT);
        for (nth, run) in wave.iter().enumerate() {
            gauge.event(|gauge| {
                gauge.read("waves before", chain.waves, 0..=2);
                gauge.read("marbles that burst together", run.len(), 4..=7);
                gauge.read("their value", chain.marbles[run.start], 1..=3);
                gauge.read("marbles before them", run.start, 0..=1);
                gauge.read("marbles after them", chain.marbles.len() - run.end, 0..=1);
                let (last, _) = spiral(chain.side).nth(run.end - 1).expect("the chain fits");
                // No strike leaves the board full, so nothing bursts on (1, 1).
                gauge.read("where they end", region(last, chain.side), 1..=8);
                chain.score += u64::from(gauge.slips("a burst is miscounted"));
                if let Some(next) = wave.get(nth + 1) {
                    gauge.read("marbles up to the next burst", next.start - run.end, 0..=3);
                }
            });
        }
        if !rules::burst(chain, &RIGHT) {
            return gauge.read("waves", chain.waves, 0..=3);
        }
        rules::slide(chain);
    }
}

fn regroup(chain: &mut Chain, gauge: &mut Gauge) {
    let groups = runs(&chain.marbles);
    gauge.read("groups", groups.len(), 0..=2);
    gauge.read("groups too many", past(groups.len(), capacity(chain.side) / 2), -2..=2);
    gauge.read("marbles gained", past(2 * groups.len(), chain.marbles.len()), -2..=1);
    if let (Some(first), Some(last)) = (groups.first(), groups.last()) {
        gauge.read("the first group", first.len(), 1..=3);
        gauge.read("the last group", last.len(), 1..=3);
    }
    rules::regroup(chain, &RIGHT);
}

/// These slips are not those that the search aims at.
#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::input::{Numbers, Reader, Scope};
    use crate::judge::suite::{Test, built_in};
    use crate::simd::Machine;
    use crate::spell::Case;
    use crate::spell::frame::Frame;
    use crate::spells::blizzard::rules::Rules;
    use crate::spells::blizzard::{SPELL, input};

    fn small_inputs() -> Vec<Input> {
        let read = |test: &Test| {
            let numbers = Numbers::scan(&test.input, &Machine::new(None)).unwrap();
            input::read(&mut Reader::new(&test.input, &numbers, Scope::Contest)).unwrap()
        };
        built_in(&SPELL).iter().filter(|test| !test.is_large).map(read).collect()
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
}
