//! What in an input of replicate is known to make programs crash or crawl.

use super::input::{Input, MOST_FISH};
use crate::spell::Case;
use crate::spell::mistake::{Hazard, present};
use crate::text::Text;

static ANY_HUNT: Hazard = Hazard::crash(
    Text::new("상어가 움직일 때", "the shark moves"),
    Text::new(
        "상어의 한 걸음이라도 격자 밖이면 그 경로는 통째로 버려야 합니다. 그 걸음만 건너뛰고 있지 않은지 보세요.",
        "A path with any step off the board is ruled out as a whole. See whether only that step is skipped.",
    ),
);
static MANY_FISH: Hazard = Hazard::slow(
    Text::new("물고기가 아주 많을 때", "there are very many fish"),
    Text::new(
        "물고기가 백만 마리까지 늘어납니다. 한 마리씩 저장하거나 deepcopy하지 말고 칸과 방향별로 수만 세세요 (4×4×8).",
        "The fish can number a million. Do not keep or deep-copy an object for each: count them by cell and direction (4×4×8).",
    ),
);

pub fn of(input: &Input) -> Vec<&'static Hazard> {
    present([(&ANY_HUNT, true), (&MANY_FISH, input.answer().0[0] > i128::from(MOST_FISH / 20))])
}
