//! The fast engine: bursts are looked for only where the chain was cut, and regrouping is vectorised.
//!
//! A regrouped chain never has a run of four, as neighbouring groups differ in value. So a burst can
//! only start at a *seam*, where marbles went. Removed marbles stay in place as a [`Hole`] whose ends
//! know each other, and a wave costs the marbles that it touches. The chain is closed up once a cast.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use super::input::{BURSTING_RUN, Input, heading};
use crate::grid::spiral_index;
use crate::simd::{press, progress};

/// Stands before and after the chain, and equals no marble.
const WALL: u8 = 0xff;
/// Marks the two ends of a hole.
const GONE: u8 = 0;
/// Walls after the chain, and spare room, for whole vectors to run into.
const SLACK: usize = 4 * WIDTH;
const WIDTH: usize = 32;

/// Neighbouring removed marbles.
type Hole = Range<usize>;

struct Chain {
    /// A wall, the marbles, then walls.
    marbles: Vec<u8>,
    length: usize,
    /// At each end of a hole, the index of its other end.
    other_end: Vec<u32>,
    /// Every hole made in this cast. Later ones may contain earlier ones.
    holes: Vec<Hole>,
    score: u64,
}

pub fn score(input: &Input, level: Level) -> u64 {
    simulate(input, level).score
}

fn simulate(input: &Input, level: Level) -> Chain {
    let capacity = input.side * input.side - 1;
    let mut marbles = vec![WALL; 1 + capacity + SLACK];
    marbles[1..].iter_mut().zip(&input.marbles).for_each(|(place, &marble)| *place = marble as u8);
    let mut spare = marbles.clone();
    let mut chain =
        Chain { other_end: vec![0; marbles.len()], marbles, length: input.marbles.len(), holes: Vec::new(), score: 0 };

    // Only the input itself can hold long runs away from the seams.
    let mut suspects: Vec<usize> =
        (1..=chain.length).filter(|&at| chain.marbles[at..at + 2] == chain.marbles[at + 2..at + 4]).collect();
    for (done, cast) in input.casts.iter().enumerate() {
        progress::reach(done, input.casts.len());
        let struck = (1..=cast.reach as usize).map(|distance| 1 + spiral_index(heading(cast.direction), distance));
        for at in struck.take_while(|&at| at <= chain.length).collect::<Vec<_>>() {
            suspects.push(chain.remove(at..at + 1));
        }
        chain.burst(&mut suspects);
        chain.close_up();
        chain.length = dispatch!(level, simd => regroup(simd, &chain.marbles, chain.length, &mut spare, capacity));
        std::mem::swap(&mut chain.marbles, &mut spare);
    }
    chain
}

impl Chain {
    fn after(&self, at: usize) -> usize {
        if self.marbles[at + 1] == GONE { self.other_end[at + 1] as usize + 1 } else { at + 1 }
    }

    fn before(&self, at: usize) -> usize {
        if self.marbles[at - 1] == GONE { self.other_end[at - 1] as usize - 1 } else { at - 1 }
    }

    /// Removes the marbles in the range, and returns the one after the seam.
    fn remove(&mut self, marbles: Range<usize>) -> usize {
        let hole = self.before(marbles.start) + 1..self.after(marbles.end - 1);
        let mut at = marbles.start;
        while at < marbles.end {
            let next = self.after(at);
            self.marbles[at] = GONE;
            at = next;
        }
        (self.other_end[hole.start], self.other_end[hole.end - 1]) = (hole.end as u32 - 1, hole.start as u32);
        self.holes.push(hole.clone());
        hole.end
    }

    /// Bursts the runs through the suspects, wave after wave.
    fn burst(&mut self, suspects: &mut Vec<usize>) {
        let mut wave = Vec::new();
        while !suspects.is_empty() {
            suspects.sort_unstable();
            let mut examined_to = 0;
            for at in suspects.drain(..) {
                let marble = self.marbles[at];
                if at < examined_to || marble == GONE || marble == WALL {
                    continue;
                }
                let (mut first, mut last, mut count) = (at, at, 1);
                while self.marbles[self.before(first)] == marble {
                    (first, count) = (self.before(first), count + 1);
                }
                while self.marbles[self.after(last)] == marble {
                    (last, count) = (self.after(last), count + 1);
                }
                examined_to = last + 1;
                if count >= BURSTING_RUN {
                    self.score += count as u64 * u64::from(marble);
                    wave.push(first..last + 1);
                }
            }
            suspects.extend(wave.drain(..).map(|run| self.remove(run)));
        }
    }

    fn close_up(&mut self) {
        self.holes.sort_unstable_by_key(|hole| hole.start);
        let end = self.length + 1;
        let (mut from, mut to) = (1, 1);
        for hole in self.holes.drain(..).chain(std::iter::once(end..end)) {
            if hole.start > from {
                self.marbles.copy_within(from..hole.start, to);
                to += hole.start - from;
            }
            from = from.max(hole.end);
        }
        self.marbles[to..end].fill(WALL);
        self.length = to - 1;
    }
}

/// Writes the (length, value) pair of each run, none longer than 3, and returns the new length.
#[inline(always)]
fn regroup<S: Simd>(simd: S, marbles: &[u8], length: usize, out: &mut [u8], capacity: usize) -> usize {
    let mut written = 0;
    for at in (0..length).step_by(WIDTH) {
        let window = &marbles[at..at + WIDTH + 3];
        let [before, here, next, second] = [0, 1, 2, 3].map(|offset| &window[offset..offset + WIDTH]);
        let here = u8x32::from_slice(simd, here);
        let two = here.simd_eq(u8x32::from_slice(simd, next));
        let three = two & here.simd_eq(u8x32::from_slice(simd, second));
        let starts = here.simd_ne(u8x32::from_slice(simd, before)) & here.simd_ne(WALL);

        // A true mask is -1.
        let lengths = (-two.to_vector() - three.to_vector() + 1).cast_unsigned();
        let (low, high) = lengths.interleave(here);
        written += 2 * press(low.combine(high).bitcast(), starts.to_bitmask(), &mut out[1 + written..]);
        if written >= capacity {
            break;
        }
    }
    let length = written.min(capacity);
    out[1 + length..][..SLACK].fill(WALL);
    length
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::problem::testing::{final_board, random_values};
    use crate::problem::{Answer, Case};
    use crate::problems::blizzard::input::{Cast, lay_out};
    use crate::simd::Machine;
    use crate::testing::seeded;

    fn assert_same(input: &Input) {
        let expected = (final_board(input), input.answer());
        for machine in Machine::every_kind() {
            let chain = simulate(input, machine.level);
            let marbles: Vec<u32> = chain.marbles[1..=chain.length].iter().map(|&marble| marble.into()).collect();
            assert_eq!(
                (lay_out(&marbles, input.side).map(i128::from), Answer::of(chain.score)),
                expected,
                "{machine:?}\n{input}"
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(1500))]

        #[test]
        fn every_cell_agrees_with_the_rules(seed: u64, half in 1..9_u32, colours in 1..=3_u32, longest in 1..=5_u32, casts in 1..20) {
            let (mut next, side) = (random_values(seed), 2 * half + 1);
            let length = next(0, 2 * side * side).min(side * side - 1) as usize;
            let runs = std::iter::repeat_with(|| std::iter::repeat_n(next(1, colours), next(1, longest) as usize));
            let marbles = runs.flatten().take(length).collect();
            let casts = (0..casts).map(|_| Cast { direction: next(1, 4), reach: next(1, half) }).collect();
            assert_same(&Input { side: side as usize, marbles, casts });
        }
    }

    #[test]
    fn one_long_chain_reaction() {
        let arm: Vec<u32> = (0..200).flat_map(|run| [1 + run % 3; 2]).collect();
        let marbles = arm.iter().chain(arm.iter().rev()).copied().collect();
        assert_same(&Input { side: 29, marbles, casts: vec![Cast { direction: 3, reach: 1 }; 2] });
    }
}
