//! What in an input of firestorm is known to make programs crash or crawl.

use super::input::Input;
use crate::spell::Case;
use crate::spell::mistake::{Hazard, present};
use crate::text::Text;

static LEVEL_ZERO: Hazard = Hazard::slow(
    Text::new("L = 0이 있을 때", "a level is 0"),
    Text::new(
        "L = 0이면 부분 격자의 한 변이 1입니다. 크기를 절반으로 줄이거나 절반씩 건너뛰는 반복문과 재귀가 이때 끝나는지 보세요.",
        "With L = 0 a block's side is 1. See whether a loop or recursion that halves the side, or steps by half of it, ends then.",
    ),
);
static ICE_LEFT: Hazard = Hazard::crash(
    Text::new("끝까지 얼음이 남을 때", "ice is left at the end"),
    Text::new(
        "덩어리를 찾을 때 이웃 칸이 격자 안인지 먼저 확인하는지 보세요.",
        "See whether the flood fill checks that a neighbour is on the board before it looks at it.",
    ),
);
static HUGE_LUMP: Hazard = Hazard {
    when: Text::new("덩어리가 아주 클 때", "a lump is very large"),
    if_it_crashes: Some(Text::new(
        "재귀 DFS는 깊이가 4096까지 갑니다. 큐를 쓰는 BFS로 바꾸거나, Python이라면 `sys.setrecursionlimit`을 올리세요.",
        "A recursive flood goes up to 4096 calls deep. Use a queue, or in Python raise `sys.setrecursionlimit`.",
    )),
    if_it_is_slow: Some(Text::new(
        "칸마다 방문 배열을 새로 만들어 같은 덩어리를 다시 탐색하고 있지 않나요? 방문 배열은 하나만 쓰세요.",
        "Is the same lump flooded afresh from each of its cells? Keep one visited board for all searches.",
    )),
};
/// Python's default recursion limit is 1000, and a cell can take several frames.
const DEEP: i128 = 200;

pub const ONLY_THE_LUMP: Text = Text::new(
    "첫 줄(얼음의 합)은 모두 맞고 둘째 줄만 틀립니다. 회전과 녹이기는 맞으니 덩어리를 찾는 부분을 보세요.",
    "The total is always right, and only the lump is wrong. So the turning and melting are right: look at the lump search.",
);

pub fn of(input: &Input) -> Vec<&'static Hazard> {
    let lump = input.answer().0[1];
    present([(&LEVEL_ZERO, input.levels.contains(&0)), (&HUGE_LUMP, lump > DEEP), (&ICE_LEFT, lump > 0)])
}
