//! What in an input of fireball is known to trip programs up.

use super::input::{DIRECTION, Input, Launch};
use crate::grid::Direction;
use crate::problem::mistake::{Hazard, present};
use crate::text::Text;

static NO_BALLS: Hazard = Text::new("M = 0일 때", "M = 0");
static FLIES_BACKWARDS: Hazard =
    Text::new("파이어볼이 위나 왼쪽으로 경계를 넘을 때", "a ball can cross the top or left edge");
static SPEED_IS_NO_DIRECTION: Hazard = Text::new("속력이 7보다 클 때", "a speed is above 7");

pub fn of(input: &Input) -> Vec<&'static Hazard> {
    let flies_backwards = |ball: &Launch| {
        let (towards, reach) = (Direction::CLOCKWISE[ball.direction as usize], ball.speed as usize * input.rounds);
        (towards.down() < 0 && reach >= ball.row as usize) || (towards.right() < 0 && reach >= ball.column as usize)
    };
    // After a split, some piece always flies up or left.
    let may_split = input.launches.len() > 1 && input.rounds > 1;
    present([
        (&NO_BALLS, input.launches.is_empty()),
        (&FLIES_BACKWARDS, may_split || input.launches.iter().any(flies_backwards)),
        (&SPEED_IS_NO_DIRECTION, input.launches.iter().any(|ball| ball.speed > DIRECTION.most())),
    ])
}
