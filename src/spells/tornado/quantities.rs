//! What a program can get wrong at its ends: where on the spiral the sand lies, and where its shares tip over.

use super::input::Input;
use super::rules::{self, RIGHT};
use crate::grid::spiral;
use crate::spell::Answer;
use crate::spell::gauge::Gauge;

/// The least amounts of which 10, 7, 5, 2 and 1 percent are a grain, those just under, and the limits.
const AMOUNTS: [i64; 15] = [0, 1, 9, 10, 14, 15, 19, 20, 49, 50, 99, 100, 999, 1000, 1001];

pub fn measure(input: &Input, gauge: &mut Gauge) -> Answer {
    let (side, steps) = (input.sand.side(), input.sand.values().len() - 1);
    let mut desert = rules::start(input);
    let piles = input.sand.values().iter().filter(|&&amount| amount > 0).count();
    gauge.read("N", side, [3, 5, 7]);
    gauge.read("cells with sand", piles, 0..=2);
    gauge.read("cells without", steps - piles, 0..=1);

    for (before, (cell, heading)) in spiral(side).enumerate() {
        gauge.step(before, steps);
        gauge.flag("the tornado has just turned", heading != desert.heading);
        (desert.tornado, desert.heading) = (cell, heading);
        let room = |ahead: isize, aside: isize| {
            (1..=2).filter(|&far| desert.target(far * ahead, far * aside).is_some()).count()
        };
        gauge.read("its heading", heading as usize, [0, 2, 4, 6]);
        gauge.read("cells ahead, up to 2", room(1, 0), 0..=2);
        gauge.read("cells on its outer side, up to 2", room(0, 1), 0..=2);
        gauge.read("the sand under it, up to 1001", desert.sand[cell].min(1001), AMOUNTS);
        gauge.flag("all of that was blown there", input.sand[cell] == 0);
        gauge.flag("the cell ahead has sand", desert.target(1, 0).is_some_and(|ahead| desert.sand[ahead] > 0));
        gauge.flag("sand has left the board", desert.lost > 0);
        desert.sand[cell] += i64::from(gauge.slips("there is a grain too many"));
        if desert.sand[cell] > 0 && gauge.slips("it scatters the wrong way") {
            desert.heading = heading.turned(2);
        }
        rules::scatter(&mut desert, &RIGHT);
    }
    Answer::of(desert.lost)
}
