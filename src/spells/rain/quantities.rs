//! What a program can get wrong at its ends: how many clouds there are, how far they go, and where the rain falls.

use super::input::{Input, Move};
use super::rules::{self, RIGHT, Sky, wet_diagonals};
use crate::spell::Answer;
use crate::spell::gauge::{Gauge, past};

pub fn measure(input: &Input, gauge: &mut Gauge) -> Answer {
    let mut sky = rules::start(input, &RIGHT);
    gauge.read("N", input.water.side(), 2..=5);
    gauge.read("wet cells at the start", input.water.values().iter().filter(|&&amount| amount > 0).count(), 0..=1);
    while !rules::is_over(&sky) {
        gauge.step(sky.step, input.moves.len());
        sky.step += 1;
        drift(&mut sky, gauge);
        rain(&mut sky, gauge);
        evaporate(&mut sky, gauge);
    }
    Answer::of(sky.water.total())
}

fn drift(sky: &mut Sky, gauge: &mut Gauge) {
    let (side, Move { direction, distance }) = (sky.water.side(), sky.moves[sky.step - 1]);
    gauge.read("clouds", sky.clouds.len(), 0..=4);
    gauge.flag("every cell has a cloud", sky.clouds.len() == side * side);
    gauge.read("d", direction, 1..=8);
    gauge.read("s", distance, [1, 2, 49, 50]);
    gauge.read("s past N", past(distance as usize, side), -1..=1);
    gauge.read("s past two laps", past(distance as usize, 2 * side), 0..=1);
    if !gauge.slips("the clouds stay") {
        rules::drift(sky, &RIGHT);
    }
}

fn rain(sky: &mut Sky, gauge: &mut Gauge) {
    let (before, was_rained_on) = (sky.water.clone(), sky.is_rained_on.clone());
    rules::rain(sky, &RIGHT);
    for &cell in &sky.rained_on {
        gauge.event(|gauge| {
            let wet = || wet_diagonals(&sky.water, cell, &RIGHT).into_iter().flatten();
            gauge.place("where rain falls", cell, before.side());
            gauge.read("the water that it falls on", before[cell], [0, 1, 2, 99, 100]);
            gauge.flag("it rained there in the last move too", was_rained_on[cell]);
            gauge.read("wet diagonals", wet().count(), 0..=4);
            gauge.flag("a diagonal was dry until now", wet().any(|diagonal| before[diagonal] == 0));
            gauge.flag("a diagonal holds just 1", wet().any(|diagonal| sky.water[diagonal] == 1));
        });
    }
    rules::copy(sky, &RIGHT);
}

fn evaporate(sky: &mut Sky, gauge: &mut Gauge) {
    for cell in sky.water.cells().filter(|&cell| !sky.is_rained_on[cell]) {
        gauge.event(|gauge| {
            gauge.place("where no rain fell", cell, sky.water.side());
            gauge.read("the water there", sky.water[cell], [0, 1, 2, 3, 100]);
        });
    }
    if !gauge.slips("nothing evaporates") {
        rules::evaporate(sky, &RIGHT);
    }
    gauge.read("new clouds", sky.clouds.len(), 0..=2);
    if gauge.slips("the old clouds stay too") {
        sky.clouds.extend(&sky.rained_on);
    }
    if gauge.slips("the last cloud is lost") {
        sky.clouds.pop();
    }
}
