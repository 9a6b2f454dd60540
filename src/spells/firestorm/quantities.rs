//! What a program can get wrong at its ends: the levels, how much ice is left, and how the lumps lie.

use std::cmp::Reverse;

use super::input::Input;
use super::rules::{self, RIGHT, Storm, icy_neighbours, is_ice};
use crate::grid::{Cell, Direction, Grid};
use crate::spell::Answer;
use crate::spell::gauge::{Gauge, region};

pub fn measure(input: &Input, gauge: &mut Gauge) -> Answer {
    let mut storm = rules::start(input);
    gauge.read("N", input.order(), 2..=3);
    for (before, &level) in input.levels.iter().enumerate() {
        gauge.step(before, input.levels.len());
        gauge.read("L", level, 0..=3);
        gauge.flag("L is the last cast's", before > 0 && level == storm.level);
        storm.level = level;
        let turns = if gauge.slips("the blocks turn back") { 3 } else { 1 };
        (0..turns).for_each(|_| rules::turn(&mut storm, &RIGHT));
        melt(&mut storm, gauge);
    }
    gauge.stage();
    Answer(vec![storm.ice.total(), largest_lump(&storm.ice, gauge) as i128])
}

fn melt(storm: &mut Storm, gauge: &mut Gauge) {
    let before = storm.ice.clone();
    if !gauge.slips("nothing melts") {
        rules::melt(storm, &RIGHT);
    }
    let icy = before.values().iter().filter(|&&amount| is_ice(amount)).count();
    gauge.read("icy cells", icy, 0..=2);
    gauge.read("bare cells", before.values().len() - icy, 0..=2);
    gauge.read("cells that melt", before.total() - storm.ice.total(), 0..=2);
    if icy == 0 && gauge.slips("a bare cell melts") {
        storm.ice[Cell::new(0, 0)] -= 1;
    }
    for cell in before.cells() {
        gauge.event(|gauge| {
            let neighbours = icy_neighbours(&before, cell).count();
            gauge.place("where the cell is", cell, before.side());
            gauge.read("its ice", before[cell], [0, 1, 2, 99, 100]);
            gauge.read("its icy neighbours", neighbours, 0..=4);
            gauge.read("those that run out", neighbours - icy_neighbours(&storm.ice, cell).count(), 0..=2);
        });
    }
}

fn largest_lump(ice: &Grid<i32>, gauge: &mut Gauge) -> usize {
    let mut lumps = rules::lumps(ice);
    gauge.read("lumps", lumps.len(), 0..=3);
    let Some(at) = (0..lumps.len()).min_by_key(|&at| Reverse(lumps[at].len())) else {
        return usize::from(gauge.slips("there is always a lump"));
    };
    let (side, lump) = (ice.side(), lumps.remove(at));
    let (first, last) = (lump[0], *lump.iter().max().expect("a lump has cells"));
    let second = lumps.iter().map(Vec::len).max().unwrap_or(0);
    let amount = |lump: &[Cell]| lump.iter().map(|&cell| ice[cell]).sum::<i32>();
    let is_other = |cell: Cell| is_ice(ice[cell]) && !lump.contains(&cell);
    let touches =
        |ways: [Direction; 4]| lump.iter().any(|cell| ways.iter().any(|&to| is_other(cell.wrapping(to, 1, side))));
    gauge.read("cells of the largest", lump.len(), 2..=4);
    gauge.read("cells outside it", side * side - lump.len(), 0..=2);
    gauge.read("its lead", lump.len() - second, 0..=2);
    gauge.read("lumps before it", at, 0..=2);
    gauge.read("lumps after it", lumps.len() - at, 0..=1);
    // The two ends left out take a lump of one cell, whose answer is disputed.
    gauge.read("where it begins", region(first, side), 0..=7);
    gauge.read("where it ends", region(last, side), 1..=8);
    gauge.read("rows that it goes down", last.row - first.row, 0..=1);
    gauge.flag("it is one column", lump.iter().all(|cell| cell.column == first.column));
    gauge.flag("it reaches left of its first cell", lump.iter().any(|cell| cell.column < first.column));
    gauge.flag("another has more ice", lumps.iter().any(|other| amount(other) > amount(&lump)));
    gauge.flag("another touches its corner", touches(Direction::DIAGONALS));
    gauge.flag("another faces it across the edge", touches(Direction::SIDES));
    if let Some(earlier) = lumps[..at].iter().find(|other| other[0].row == first.row) {
        gauge.flag("one that begins in its row goes further down", earlier.iter().any(|cell| cell.row > last.row));
    }
    if gauge.slips("the largest is overlooked") { second } else { lump.len() }
}
