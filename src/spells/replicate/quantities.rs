//! What a program can get wrong at its ends: how far fish must turn, which path wins, and how old a smell is.

use super::input::{Input, SIDE};
use super::rules::{self, RIGHT, Sea, count, path_catch, paths, total, way_out};
use crate::grid::{Cell, Direction, cells};
use crate::spell::Answer;
use crate::spell::gauge::Gauge;

pub fn measure(input: &Input, gauge: &mut Gauge) -> Answer {
    let mut sea = rules::start(input);
    gauge.read("M", input.fish.len(), [1, 2, 9, 10]);
    for before in 0..input.rounds {
        gauge.step(before, input.rounds);
        rules::copy(&mut sea, &RIGHT);
        swim(&mut sea, gauge);
        hunt(&mut sea, gauge);
        if !gauge.slips("no smell fades") {
            rules::fade(&mut sea, &RIGHT);
        }
        rules::appear(&mut sea, &RIGHT);
    }
    Answer::of(total(&sea))
}

fn swim(sea: &mut Sea, gauge: &mut Gauge) {
    gauge.place("where the shark is", sea.shark, SIDE);
    gauge.read("cells that smell", sea.smell.values().iter().filter(|&&smell| smell > 0).count(), [0, 1, 5, 6]);
    for cell in cells(SIDE) {
        for facing in Direction::CLOCKWISE.into_iter().filter(|&facing| sea.fish[cell][facing as usize] > 0) {
            gauge.event(|gauge| describe_fish(sea, cell, facing, gauge));
        }
    }
    if !gauge.slips("no fish swims") {
        rules::swim(sea, &RIGHT);
    }
}

fn describe_fish(sea: &Sea, cell: Cell, facing: Direction, gauge: &mut Gauge) {
    let turns = way_out(sea, cell, facing, &RIGHT).map_or(8, |(_, way)| (8 + facing as usize - way as usize) % 8);
    gauge.place("where a fish is", cell, SIDE);
    gauge.read("its direction", facing as usize, 0..=7);
    gauge.read("its turns, 8 if it is stuck", turns, [0, 1, 6, 7, 8]);
    gauge.flag("it is under the shark", cell == sea.shark);
    if let Some(ahead) = cell.neighbour(facing, SIDE) {
        gauge.flag("it faces the shark", ahead == sea.shark);
        gauge.read("the smell that it faces", sea.smell[ahead], 0..=2);
    }
}

fn hunt(sea: &mut Sea, gauge: &mut Gauge) {
    let mut best: Vec<_> = paths(sea.shark, &RIGHT).map(|path| (path_catch(sea, &path, &RIGHT), path)).collect();
    let catch = best.iter().map(|&(catch, _)| catch).max().expect("the shark can always move");
    best.retain(|&(other, _)| other == catch);
    let (path, rival) = (best[0].1, best.get(1).map(|&(_, path)| path));
    gauge.read("the catch", catch, 0..=2);
    gauge.read("fish that escape", total(sea) - catch, 0..=1);
    gauge.read("steps shared with the next tied path", rival.map_or(3, |rival| shared_steps(&path, &rival)), 0..=3);
    gauge.read(
        "cells with fish, as a bit a step",
        path.iter().fold(0, |bits, &cell| 2 * bits + i64::from(count(sea, cell) > 0)),
        1..=7,
    );
    gauge.flag("fish are stuck under the shark", count(sea, sea.shark) > 0);
    gauge.flag("it returns to its start", path[1] == sea.shark);
    gauge.flag("it enters a cell twice", path[2] == path[0]);
    gauge.flag("it eats in a smell", path.iter().any(|&cell| sea.smell[cell] > 0 && count(sea, cell) > 0));
    let is_misled = rival.is_some() && gauge.slips("the next tied path is taken");
    rules::follow(sea, rival.filter(|_| is_misled).unwrap_or(path), &RIGHT);
}

fn shared_steps(path: &[Cell], other: &[Cell]) -> usize {
    path.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count()
}
