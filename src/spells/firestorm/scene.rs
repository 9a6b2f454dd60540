//! How the phases of firestorm are named and shown.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::rules::{RIGHT, Storm, lumps, turned};
use crate::grid::{Cell, Grid};
use crate::spell::frame::{Phase, Scene};
use crate::spell::layer::{Layer, State};
use crate::text::Text;

pub static PHASES: &[&Phase] = &[&TURN, &MELT];
pub static TURN: Phase = Phase {
    id: "turn",
    name: Text::new("회전", "turn"),
    rule: Text::new(
        "격자를 한 변이 2^L인 부분 격자로 나누고, 각각을 시계 방향으로 90° 돌립니다. L = 0이면 그대로입니다.",
        "The board is cut into blocks of side 2^L, and each turns a quarter clockwise. L = 0 turns nothing.",
    ),
};
pub static MELT: Phase = Phase {
    id: "melt",
    name: Text::new("얼음 녹이기", "melt"),
    rule: Text::new(
        "상하좌우 중 얼음이 있는 칸이 3개 미만인 얼음이 모두 동시에 1씩 줄어듭니다. 격자 밖은 얼음이 아닙니다.",
        "All at once, each icy cell with fewer than three icy side neighbours loses 1. Outside the board is not ice.",
    ),
};

static ICE: Layer = Layer::new("ice", Text::new("얼음", "ice"));
static LARGEST_LUMP: Layer = Layer::pieces("largest_lump", Text::new("가장 큰 덩어리", "largest lump"), '#');

impl Scene for Storm {
    fn board_layer(&self) -> &'static Layer {
        &ICE
    }

    fn board(&self) -> Grid<i128> {
        self.ice.map(i128::from)
    }

    fn shuffle(&self, phase: &Phase) -> Option<Grid<Cell>> {
        (*phase == TURN).then(|| Grid::from_fn(self.ice.side(), |cell| turned(cell, self.level, &RIGHT)))
    }

    fn command(&self) -> String {
        format!("L = {}", self.level)
    }

    fn layers(&self, phase: &Phase) -> Vec<State> {
        let is_end = self.casts_left == 0 && *phase == MELT;
        let largest = is_end.then(|| lumps(&self.ice).min_by_key(|lump| Reverse(lump.len()))).flatten();
        vec![ICE.total(self.ice.total()), LARGEST_LUMP.on(largest.into_iter().flatten().collect::<BTreeSet<_>>())]
    }
}
