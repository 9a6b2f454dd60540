//! What in an input of rain is known to trip programs up.

use super::input::{Input, SIDE};
use crate::problem::mistake::{Hazard, present};
use crate::text::Text;

static LONG_DRIFT: Hazard = Text::new("s > N일 때", "s > N");
static MANY_CLOUDS: Hazard = Text::new("격자가 클 때", "the board is large");

pub fn of(input: &Input) -> Vec<&'static Hazard> {
    let side = input.water.side() as u32;
    present([
        (&LONG_DRIFT, input.moves.iter().any(|command| command.distance > side)),
        (&MANY_CLOUDS, side > SIDE.most() / 2),
    ])
}
