//! What in an input of rain is known to make programs crash or crawl.

use super::input::{Input, SIDE};
use crate::spell::mistake::{Hazard, present};
use crate::text::Text;

static LONG_DRIFT: Hazard = Hazard::crash(
    Text::new("s > N일 때", "s > N"),
    Text::new(
        "s는 N보다 클 수 있습니다. N을 한 번만 더하거나 빼서는 범위 안으로 돌아오지 않습니다. `(r + dr * (s % N) + N) % N`처럼 쓰세요.",
        "s can exceed N, so adding or subtracting N once is not enough. Write `(r + dr * (s % N) + N) % N`.",
    ),
);
static MANY_CLOUDS: Hazard = Hazard::slow(
    Text::new("격자가 클 때", "the board is large"),
    Text::new(
        "비 맞은 칸인지를 리스트에서 찾고 있지 않나요 (`in`, `contains`)? 칸마다 구름 전체를 훑게 됩니다. 2차원 배열이나 set에 표시하세요.",
        "Is \"was this a cloud?\" searched in a list (`in`, `contains`)? That scans every cloud for every cell. Mark the cells on a board or in a set.",
    ),
);

pub fn of(input: &Input) -> Vec<&'static Hazard> {
    let side = input.water.side() as u32;
    present([
        (&LONG_DRIFT, input.moves.iter().any(|command| command.distance > side)),
        (&MANY_CLOUDS, side > SIDE.most() / 2),
    ])
}
