//! What in an input of fireball is known to make programs crash or crawl.

use super::input::{DIRECTION, Input, Launch};
use crate::grid::Direction;
use crate::spell::mistake::{Hazard, present};
use crate::text::Text;

static NO_BALLS: Hazard = Hazard::crash(
    Text::new("M = 0일 때", "M = 0"),
    Text::new(
        "M은 0일 수 있습니다. 첫 파이어볼을 꺼내거나 빈 목록의 최댓값을 구하는 곳이 있는지 보세요.",
        "M can be 0. Look for code that takes the first ball, or the maximum of an empty list.",
    ),
);
static FLIES_BACKWARDS: Hazard = Hazard::crash(
    Text::new("파이어볼이 위나 왼쪽으로 경계를 넘을 때", "a ball can cross the top or left edge"),
    Text::new(
        "C++와 Java에서는 음수의 나머지가 음수입니다. `(r + dr * (s % N) + N) % N`처럼 쓰세요.",
        "In C++ and Java the remainder of a negative number is negative. Write `(r + dr * (s % N) + N) % N`.",
    ),
);
static SPEED_IS_NO_DIRECTION: Hazard = Hazard::crash(
    Text::new("속력이 7보다 클 때", "a speed is above 7"),
    Text::new(
        "입력 순서는 `r c m s d`입니다. 속력 s와 방향 d를 바꿔 읽지 않았는지 보세요.",
        "The order is `r c m s d`. See whether the speed s and the direction d are read the wrong way round.",
    ),
);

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
