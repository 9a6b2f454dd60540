//! What in an input of blizzard is known to trip programs up.

use std::ops::ControlFlow;

use super::input::{Input, heading};
use super::rules::capacity;
use super::scene::{BURST, REGROUP, STRIKE};
use crate::grid::spiral_index;
use crate::problem::Case;
use crate::problem::frame::Frame;
use crate::problem::mistake::{Hazard, present};
use crate::text::Text;

static NEARLY_EMPTY: Hazard = Text::new("구슬 줄이 비거나 거의 빌 때", "the chain gets empty or nearly so");
static STRIKE_PAST_END: Hazard =
    Text::new("마법이 마지막 구슬 너머에 닿을 때", "a strike reaches past the last marble");
static FILLS_BOARD: Hazard =
    Text::new("변화한 구슬이 격자를 채우거나 넘칠 때", "regrouping fills or overflows the board");

pub fn of(input: &Input) -> Vec<&'static Hazard> {
    let (mut fewest, mut is_past_end, mut fills) = (usize::MAX, false, false);
    let _ = input.play(&mut |frame: Frame<'_>| {
        let marbles = frame.scene.pieces();
        if *frame.phase == STRIKE {
            let cast = input.casts[frame.step - 1];
            is_past_end |= spiral_index(heading(cast.direction), cast.reach as usize) >= marbles;
        } else if *frame.phase == BURST {
            fewest = fewest.min(marbles);
        }
        fills |= *frame.phase == REGROUP && marbles == capacity(input.side);
        ControlFlow::Continue(())
    });
    present([(&NEARLY_EMPTY, fewest <= 1), (&STRIKE_PAST_END, is_past_end), (&FILLS_BOARD, fills)])
}
