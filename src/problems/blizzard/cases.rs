//! The shapes of input that `gen` and `judge` draw from.

use std::ops::Range;

use super::input::{BURSTING_RUN, Cast, DIRECTION, Input, MARBLE, heading, reach_limit};
use super::rules::{self, Chain, RIGHT, capacity, runs};
use crate::grid::spiral_index;
use crate::problem::shape::Extent::{Any, Most, Small};
use crate::problem::shape::{Dice, Scale, Shape};
use crate::problem::spec::Style;
use crate::problem::{Case, Suite};
use crate::text::Text;

pub const SUITE: Suite = Suite {
    pinned: include_str!("pinned.txt"),
    found: include_str!("found.txt"),
    rungs: &[(3, 2), (5, 1), (5, 3), (5, 15), (7, 1), (7, 3), (7, 12), (11, 20)],
    large: &[
        ("full", 3, 100),
        ("full", 5, 100),
        ("uniform", 25, 60),
        ("nearly-full", 49, 3),
        ("no-runs", 49, 3),
        ("bursts-everywhere", 49, 2),
        ("just-overflows", 49, 12),
        ("nearly-empty", 49, 100),
        ("end-runs", 49, 100),
        ("long-strikes", 49, 100),
        ("largest", 49, 100),
    ],
    longest: &[],
    cpython_work: None,
    run_cost: 1,
};

pub const SHAPES: &[Shape] = &[
    Shape::styled(Style::Uniform, |dice, scale| {
        let length = dice.below(scale.size.pow(2) as usize);
        Box::new(plain(dice, scale, length))
    }),
    Shape {
        name: "nearly-empty",
        about: Text::new(
            "구슬이 셋 이하라서 마법이 마지막 구슬 너머에 닿습니다",
            "three marbles or fewer, so that strikes pass the last one",
        ),
        extents: (Small, Small),
        make: |dice, scale| {
            let length = dice.below(4);
            Box::new(plain(dice, scale, length))
        },
    },
    Shape {
        name: "no-marbles",
        about: Text::new("구슬이 하나도 없습니다", "no marbles at all"),
        extents: (Small, Small),
        make: |dice, scale| Box::new(plain(dice, scale, 0)),
    },
    Shape {
        name: "end-runs",
        about: Text::new(
            "첫 마법에 맨 앞과 맨 뒤의 구슬이 폭발합니다",
            "the first cast bursts runs at both ends of the chain",
        ),
        extents: (Small, Small),
        make: |dice, scale| {
            let reach = dice.within(&reach_limit(scale.size));
            Box::new(bursting_at(dice, scale, &[1, reach]))
        },
    },
    Shape {
        name: "bursts-everywhere",
        about: Text::new("첫 마법이 닿는 곳마다 폭발이 일어납니다", "the first cast sets off a burst in every ring"),
        extents: (Any, Small),
        make: |dice, scale| Box::new(bursting_at(dice, scale, &reach_limit(scale.size).contest.collect::<Vec<_>>())),
    },
    Shape {
        name: "chained-bursts",
        about: Text::new("폭발이 여러 번 연쇄됩니다", "a burst sets off many more waves"),
        extents: (Small, Small),
        make: |dice, scale| climb(dice, scale, |waves| waves.len()),
    },
    Shape {
        name: "simultaneous-bursts",
        about: Text::new("가까운 여러 곳이 동시에 폭발합니다", "runs close to each other burst in the same wave"),
        extents: (Small, Small),
        make: |dice, scale| {
            let closeness = |pair: &[Range<usize>]| 12_usize.saturating_sub(pair[1].start - pair[0].end);
            climb(dice, scale, |waves| {
                waves.len() + waves.iter().flat_map(|wave| wave.windows(2)).map(closeness).sum::<usize>()
            })
        },
    },
    Shape {
        name: "just-fills",
        about: Text::new("첫 변화 뒤 구슬이 격자를 정확히 채웁니다", "the first regrouping fills the board exactly"),
        extents: (Any, Small),
        make: |dice, scale| with_groups(dice, scale, 0),
    },
    Shape {
        name: "just-overflows",
        about: Text::new("첫 변화 뒤 구슬이 한 그룹만큼 넘칩니다", "the first regrouping has one group too many"),
        extents: (Any, Small),
        make: |dice, scale| with_groups(dice, scale, 1),
    },
    Shape {
        name: "long-runs",
        about: Text::new(
            "같은 구슬이 주로 셋씩 이어져 변화하면 줄이 짧아집니다",
            "mostly runs of three, which regrouping shortens",
        ),
        extents: (Small, Small),
        make: |dice, scale| {
            let length = 1 + dice.below(capacity(scale.size as usize));
            Box::new(in_long_runs(dice, scale, length))
        },
    },
    Shape {
        name: "no-runs",
        about: Text::new(
            "이웃한 구슬이 모두 달라 변화할 때 두 배로 늘어납니다",
            "a full board of differing neighbours, which regrouping doubles",
        ),
        extents: (Any, Small),
        make: |dice, scale| {
            let mut input = full(dice, scale);
            (1..input.marbles.len()).for_each(|at| input.marbles[at] = other_than(dice, input.marbles[at - 1]));
            Box::new(input)
        },
    },
    Shape {
        name: "full",
        about: Text::new("구슬이 가득 찬 격자", "a full board"),
        extents: (Any, Any),
        make: |dice, scale| Box::new(full(dice, scale)),
    },
    Shape {
        name: "nearly-full",
        about: Text::new("빈 칸이 하나에서 셋뿐입니다", "only one to three cells are empty"),
        extents: (Small, Small),
        make: |dice, scale| {
            // In long runs, the last marbles outlast the regrouping and can still score.
            let length = capacity(scale.size as usize) - 1 - dice.below(3);
            Box::new(in_long_runs(dice, scale, length))
        },
    },
    Shape {
        name: "long-strikes",
        about: Text::new(
            "가득 찬 격자에서 모든 마법이 가장자리까지 닿습니다",
            "a full board, and every strike reaches its border",
        ),
        extents: (Most, Most),
        make: |dice, scale| {
            let mut input = full(dice, scale);
            input.casts.iter_mut().for_each(|cast| cast.reach = reach_limit(scale.size).most());
            Box::new(input)
        },
    },
    Shape::styled(Style::Smallest, |dice, scale| Box::new(full(dice, scale))),
    Shape::styled(Style::Largest, |dice, scale| Box::new(full(dice, scale))),
];

fn plain(dice: &mut Dice, scale: Scale, length: usize) -> Input {
    let mut marbles: Vec<u32> = (0..length).map(|_| dice.roll(1..=MARBLE.most())).collect();
    break_long_runs(dice, &mut marbles);
    let cast = |_| Cast { direction: dice.within(&DIRECTION), reach: dice.within(&reach_limit(scale.size)) };
    Input { side: scale.size as usize, marbles, casts: (0..scale.length).map(cast).collect() }
}

fn full(dice: &mut Dice, scale: Scale) -> Input {
    plain(dice, scale, capacity(scale.size as usize))
}

fn in_long_runs(dice: &mut Dice, scale: Scale, length: usize) -> Input {
    let mut input = plain(dice, scale, length);
    let mut marble = MARBLE.most();
    let runs = std::iter::repeat_with(|| {
        marble = other_than(dice, marble);
        std::iter::repeat_n(marble, dice.pick(&[2, 3, 3, 3]))
    });
    input.marbles = runs.flatten().take(length).collect();
    input
}

fn other_than(dice: &mut Dice, marble: u32) -> u32 {
    (marble + dice.roll(0..=MARBLE.most() - 2)) % MARBLE.most() + 1
}

fn break_long_runs(dice: &mut Dice, marbles: &mut [u32]) {
    for last in BURSTING_RUN - 1..marbles.len() {
        if marbles[last + 1 - BURSTING_RUN..last].iter().all(|&marble| marble == marbles[last]) {
            marbles[last] = other_than(dice, marbles[last]);
        }
    }
}

/// The first cast joins two pairs at each of these distances, and the chain ends just after the last.
fn bursting_at(dice: &mut Dice, scale: Scale, distances: &[u32]) -> Input {
    // A strike downwards takes the third marble, so the first pair starts the chain.
    let cast = Cast { direction: 2, reach: distances[distances.len() - 1] };
    let place = |distance: u32| spiral_index(heading(cast.direction), distance as usize);
    let mut input = plain(dice, scale, place(cast.reach) + 3);
    for struck in distances.iter().map(|&distance| place(distance)) {
        let marble = dice.roll(1..=MARBLE.most());
        input.marbles[struck - 2..=struck + 2].fill(marble);
        input.marbles[struck] = other_than(dice, marble);
        // The neighbours must not lengthen the halves.
        for beside in [struck.wrapping_sub(3), struck + 3] {
            input.marbles.get_mut(beside).into_iter().for_each(|beside| *beside = other_than(dice, marble));
        }
    }
    break_long_runs(dice, &mut input.marbles);
    input.casts[0] = cast;
    input
}

/// The chain after the first cast's bursts, and the runs of each wave.
fn first_cast(input: &Input, length: usize) -> (Chain, Vec<Vec<Range<usize>>>) {
    let mut chain = rules::start(input);
    chain.marbles.truncate(length);
    rules::strike(&mut chain, &RIGHT);
    let waves = std::iter::from_fn(|| {
        rules::slide(&mut chain);
        let wave = rules::wave(&chain, &RIGHT);
        (!wave.is_empty() && rules::burst(&mut chain, &RIGHT)).then_some(wave)
    });
    let waves = waves.collect();
    (chain, waves)
}

/// Repaints bits of the inner rings, and keeps each change that does not lower the first cast's rating.
fn climb(dice: &mut Dice, scale: Scale, rating: impl Fn(&[Vec<Range<usize>>]) -> usize) -> Box<dyn Case> {
    let mut input = full(dice, scale);
    input.casts[0].reach = reach_limit(scale.size).most();
    let inner = input.marbles.len().min(48);
    let mut best = 0;
    for _ in 0..500 {
        let before = input.marbles[..inner].to_vec();
        for _ in 0..dice.roll(1..=3) {
            let start = dice.below(inner);
            input.marbles[start..inner.min(start + 1 + dice.below(3))].fill(dice.roll(1..=MARBLE.most()));
        }
        break_long_runs(dice, &mut input.marbles[..inner]);
        match rating(&first_cast(&input, inner).1) {
            rating if rating >= best => best = rating,
            _ => input.marbles[..inner].copy_from_slice(&before),
        }
    }
    break_long_runs(dice, &mut input.marbles);
    Box::new(input)
}

/// Cuts a full chain where the first cast leaves `extra` groups more than fit.
fn with_groups(dice: &mut Dice, scale: Scale, extra: usize) -> Box<dyn Case> {
    let wanted = capacity(scale.size as usize) / 2 + extra;
    let is_enough = |input: &Input, length| runs(&first_cast(input, length).0.marbles).len() >= wanted;
    let mut input = std::iter::repeat_with(|| full(dice, scale))
        .find(|input| is_enough(input, input.marbles.len()))
        .expect("the search is endless");
    // One more marble adds at most one group, so the boundary that bisection finds is exact.
    let (mut short, mut enough) = (0, input.marbles.len());
    while enough - short > 1 {
        let middle = short.midpoint(enough);
        *(if is_enough(&input, middle) { &mut enough } else { &mut short }) = middle;
    }
    input.marbles.truncate(enough);
    Box::new(input)
}
