//! What in an input of blizzard is known to make programs crash or crawl.

use std::ops::ControlFlow;

use super::input::{Input, heading};
use super::rules::capacity;
use super::scene::{BURST, REGROUP, STRIKE};
use crate::grid::spiral_index;
use crate::spell::Case;
use crate::spell::frame::Frame;
use crate::spell::mistake::{Hazard, present};
use crate::text::Text;

static NEARLY_EMPTY: Hazard = Hazard::crash(
    Text::new("구슬 줄이 비거나 거의 빌 때", "the chain gets empty or nearly so"),
    Text::new(
        "구슬은 하나도 없을 수 있습니다. 첫 구슬이나 마지막 구슬을 꺼내기 전에 줄이 비었는지 확인하세요.",
        "There may be no marbles at all. Check for an empty chain before taking its first or last marble.",
    ),
);
static STRIKE_PAST_END: Hazard = Hazard::crash(
    Text::new("마법이 마지막 구슬 너머에 닿을 때", "a strike reaches past the last marble"),
    Text::new(
        "파괴할 위치가 줄의 길이보다 클 수 있습니다. 지우기 전에 범위를 확인하세요.",
        "A struck position can lie beyond the end of the chain. Check it before removing.",
    ),
);
static FILLS_BOARD: Hazard = Hazard::crash(
    Text::new("변화한 구슬이 격자를 채우거나 넘칠 때", "regrouping fills or overflows the board"),
    Text::new(
        "변화한 줄은 길이가 두 배까지 늘어납니다. N² 크기의 배열에 쓰고 있다면 N²-1개에서 멈추세요.",
        "Regrouping can double the chain. When writing into a buffer of N², stop at N²-1 marbles.",
    ),
);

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
