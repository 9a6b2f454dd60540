//! How the phase of tornado is named and shown.

use super::rules::{Desert, SHARES};
use crate::grid::{Cell, Grid, steps_to};
use crate::spell::frame::{Phase, Scene};
use crate::spell::layer::{Freedom, Layer, Role, State};
use crate::text::Text;

pub static PHASES: &[&Phase] = &[&SCATTER];
pub static SCATTER: Phase = Phase {
    id: "scatter",
    name: Text::new("모래 흩날리기", "scatter"),
    rule: Text::new(
        "토네이도가 들어간 칸의 모래가 모두 날아갑니다. 아홉 칸이 비율만큼(각각 내림) 받고, 남은 모래는 바로 앞 칸(α)으로 갑니다. 격자 밖으로 나간 모래가 정답에 더해집니다.",
        "All the sand of the cell that the tornado enters leaves it. Nine cells get their shares, each rounded down, and the rest goes to the cell just ahead (α). What lands off the board counts towards the answer.",
    ),
};

static SAND: Layer = Layer::new("sand", Text::new("모래", "sand")).free_in(&[Freedom::SpentCells]);
static LOST: Layer = Layer::new("lost", Text::new("나간 모래", "sand lost")).in_role(Role::Kept);
static TORNADO: Layer = Layer::pieces("tornado", Text::new("토네이도", "tornado"), '@').in_role(Role::Actor);
/// α, which has no percentage, is given as 0.
static TARGETS: Layer = Layer::pieces("shares", Text::new("몫", "share"), ' ').detailed(&["percent"], None);

impl Desert {
    fn targets(&self) -> impl Iterator<Item = (Cell, i64)> {
        SHARES
            .into_iter()
            .chain([(1, 0, 0)])
            .filter_map(|(ahead, aside, percent)| Some((self.target(ahead, aside)?, percent)))
    }
}

impl Scene for Desert {
    fn board_layer(&self) -> &'static Layer {
        &SAND
    }

    fn board(&self) -> Grid<i128> {
        self.sand.map(i128::from)
    }

    /// The tornado never comes back to a cell.
    fn is_spent(&self, cell: Cell) -> bool {
        steps_to(cell, self.sand.side()) <= steps_to(self.tornado, self.sand.side())
    }

    fn command(&self) -> String {
        self.heading.arrow().into()
    }

    fn touched(&self) -> Option<Vec<(Cell, i128)>> {
        let cells = [self.tornado].into_iter().chain(self.targets().map(|(cell, _)| cell));
        Some(cells.map(|cell| (cell, self.sand[cell].into())).collect())
    }

    fn layers(&self, phase: &Phase) -> Vec<State> {
        let targets = self.targets().filter(|_| *phase == SCATTER).map(|(cell, percent)| (cell, [percent.into()]));
        vec![LOST.total(self.lost), TORNADO.on([self.tornado]), TARGETS.with(targets)]
    }
}
