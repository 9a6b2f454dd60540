//! How the phases of rain are named and shown.

use super::input::{Move, heading};
use super::rules::Sky;
use crate::grid::Grid;
use crate::problem::frame::{Phase, Scene};
use crate::problem::layer::{Layer, Role, State};
use crate::text::Text;

pub static PHASES: &[&Phase] = &[&DRIFT, &RAIN, &COPY, &EVAPORATE];
pub static DRIFT: Phase = Phase {
    id: "drift",
    name: Text::new("구름 이동", "drift"),
    rule: Text::new(
        "모든 구름이 d 방향으로 s칸 이동합니다. 격자 밖으로 나가면 반대편에서 들어옵니다.",
        "Every cloud goes s cells towards d. One that leaves the board comes back on the opposite side.",
    ),
};
pub static RAIN: Phase = Phase {
    id: "rain",
    name: Text::new("비 내리기", "rain"),
    rule: Text::new(
        "구름이 있는 칸마다 물이 1 늘고, 구름은 사라집니다.",
        "Each cell under a cloud gains 1, and the clouds go.",
    ),
};
pub static COPY: Phase = Phase {
    id: "copy",
    name: Text::new("물복사버그", "copy"),
    rule: Text::new(
        "비가 다 내린 뒤, 비를 맞은 칸마다 물이 있는 대각선 이웃의 수만큼 물이 늡니다. 이때는 경계 너머를 보지 않습니다.",
        "Once all rain has fallen, each cell that it fell on gains 1 for every diagonal neighbour that holds water. This does not look across the edges.",
    ),
};
pub static EVAPORATE: Phase = Phase {
    id: "evaporate",
    name: Text::new("구름 생성", "evaporate"),
    rule: Text::new(
        "이번에 비를 맞지 않았고 물이 2 이상인 칸마다 물이 2 줄고 구름이 생깁니다.",
        "Every cell that was not rained on in this move and holds 2 or more loses 2 and gets a cloud.",
    ),
};

static WATER: Layer = Layer::new("water", Text::new("물", "water"));
static CLOUDS: Layer = Layer::pieces("clouds", Text::new("구름", "cloud"), '~').in_role(Role::Kept);
static RAINED_ON: Layer = Layer::pieces("rained_on", Text::new("비 맞은 칸", "rained on"), '\'').in_role(Role::Kept);
static WET_DIAGONALS: Layer = Layer::reason("wet_diagonals", &["up_left", "up_right", "down_left", "down_right"]);

impl Scene for Sky<'_> {
    fn board_layer(&self) -> &'static Layer {
        &WATER
    }

    fn board(&self) -> Grid<i128> {
        self.water.map(i128::from)
    }

    fn command(&self) -> String {
        let Move { direction, distance } = self.moves[self.step - 1];
        format!("{} {distance}", heading(direction).arrow())
    }

    fn layers(&self, phase: &Phase) -> Vec<State> {
        let rained_on = if *phase == DRIFT { &[] } else { self.rained_on.as_slice() };
        let copied = self.copied.iter().filter(|_| *phase == COPY).map(|&(cell, wet)| (cell, wet.map(i128::from)));
        vec![
            WATER.total(self.water.total()),
            CLOUDS.on(self.clouds.iter().copied()),
            RAINED_ON.on(rained_on.iter().copied()),
            WET_DIAGONALS.with(copied),
        ]
    }
}
