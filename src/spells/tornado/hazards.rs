//! What in an input of tornado is known to make programs crash or crawl.

use super::input::{Input, SIDE};
use crate::spell::mistake::{Hazard, present};
use crate::text::Text;

static LARGE_BOARD: Hazard = Hazard::slow(
    Text::new("격자가 클 때", "the board is large"),
    Text::new(
        "토네이도는 N²-1번 움직입니다. 걸음마다 격자 전체를 복사하거나 훑으면 시간 초과입니다.",
        "The tornado takes N²-1 steps. Copying or scanning the whole board at each is too slow.",
    ),
);

pub fn of(input: &Input) -> Vec<&'static Hazard> {
    present([(&LARGE_BOARD, input.sand.side() as u32 > SIDE.most() / 10)])
}
