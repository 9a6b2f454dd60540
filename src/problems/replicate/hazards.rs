//! What in an input of replicate is known to trip programs up.

use super::input::{Input, MOST_FISH};
use crate::problem::Case;
use crate::problem::mistake::{Hazard, present};
use crate::text::Text;

static MANY_FISH: Hazard = Text::new("물고기가 아주 많을 때", "there are very many fish");

pub fn of(input: &Input) -> Vec<&'static Hazard> {
    present([(&MANY_FISH, input.answer().number(0) > Some(i128::from(MOST_FISH / 20)))])
}
