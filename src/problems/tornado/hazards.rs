//! What in an input of tornado is known to trip programs up.

use super::input::{Input, SIDE};
use crate::problem::mistake::{Hazard, present};
use crate::text::Text;

static LARGE_BOARD: Hazard = Text::new("격자가 클 때", "the board is large");

pub fn of(input: &Input) -> Vec<&'static Hazard> {
    present([(&LARGE_BOARD, input.sand.side() as u32 > SIDE.most() / 10)])
}
