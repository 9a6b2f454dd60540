//! How the phases of firestorm are named and shown.

use std::collections::BTreeSet;

use super::rules::{Rules, Storm, largest_of};
use crate::grid::{Cell, Grid};
use crate::problem::frame::{Phase, Scene};
use crate::problem::layer::{Layer, State};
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
/// A count of icy neighbours that is not that of the board before the melt.
static MISCOUNTED: Layer = Layer::reason("miscounted", &["icy"]);

/// A storm, and the rules that it is played by.
pub struct Played<'a> {
    pub storm: &'a Storm,
    pub rules: &'a Rules,
}

impl Scene for Played<'_> {
    fn board_layer(&self) -> &'static Layer {
        &ICE
    }

    fn board(&self) -> Grid<i128> {
        self.storm.ice.map(i128::from)
    }

    /// Turns a board of labels, and sees where each has gone.
    fn shuffle(&self, phase: &Phase) -> Option<Grid<Cell>> {
        let side = Some(self.storm.ice.side()).filter(|_| *phase == TURN)?;
        let mut labels = Storm::new(Grid::from_fn(side, |cell| cell.index(side) as i32), self.storm.level);
        (self.rules.turn)(&mut labels, self.rules);
        let mut destinations = vec![Cell::new(0, 0); side * side];
        labels.ice.cells().for_each(|cell| destinations[labels.ice[cell] as usize] = cell);
        Some(Grid::new(side, destinations))
    }

    fn command(&self) -> String {
        format!("L = {}", self.storm.level)
    }

    fn layers(&self, phase: &Phase) -> Vec<State> {
        let Self { storm, rules } = *self;
        let lumps = if storm.casts_left == 0 && *phase == MELT { (rules.lumps)(&storm.ice) } else { Vec::new() };
        let size = largest_of(&lumps, rules);
        let largest = lumps.into_iter().find(|lump| lump.len() == size);
        vec![ICE.total(storm.ice.total()), LARGEST_LUMP.on(largest.into_iter().flatten().collect::<BTreeSet<_>>())]
    }

    fn reasons(&self, phase: &Phase, before: &Grid<i128>) -> Vec<State> {
        let counts = before.cells().filter(|_| *phase == MELT).map(|cell| (cell, self.storm.icy_around[cell]));
        let odd = counts.filter(|&(cell, count)| count != before.beside(cell).filter(|&next| before[next] > 0).count());
        vec![MISCOUNTED.with(odd.map(|(cell, count)| (cell, [count as i128])))]
    }
}
