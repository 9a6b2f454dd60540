//! What in an input of firestorm is known to trip programs up.

use super::input::Input;
use crate::problem::Case;
use crate::problem::mistake::{Hazard, present};
use crate::text::Text;

static LEVEL_ZERO: Hazard = Text::new("L = 0이 있을 때", "a level is 0");
static ICE_LEFT: Hazard = Text::new("끝까지 얼음이 남을 때", "ice is left at the end");
static HUGE_LUMP: Hazard = Text::new("덩어리가 아주 클 때", "a lump is very large");
/// Python's default recursion limit is 1000, and a cell can take several frames.
const DEEP: i128 = 200;

pub const ONLY_THE_LUMP: Text =
    Text::new("얼음의 합은 맞고 덩어리 크기만 틀렸습니다", "the total was right, and only the lump was ever wrong");

pub fn of(input: &Input) -> Vec<&'static Hazard> {
    let lump = input.answer().number(1).unwrap_or(0);
    present([(&LEVEL_ZERO, input.levels.contains(&0)), (&HUGE_LUMP, lump > DEEP), (&ICE_LEFT, lump > 0)])
}
