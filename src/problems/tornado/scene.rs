//! How the phase of tornado is named and shown.

use super::rules::{Desert, SHARES};
use crate::grid::{Cell, Grid, steps_to};
use crate::problem::frame::{Phase, Scene};
use crate::problem::layer::{Freedom, Layer, Role, State};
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
static TARGETS: Layer = Layer::reason("shares", &["percent"]);
static ROUNDED_UP: Layer = Layer::reason("rounded_up", &[]);
/// α, where it is not what the nine shares leave.
static OTHER_REST: Layer = Layer::reason("other_rest", &[]);
static REPLACED: Layer = Layer::reason("replaced", &[]);

#[derive(Clone, Copy)]
struct Landing {
    cell: Cell,
    percent: i128,
    sand: i128,
}

impl Desert {
    fn landings(&self) -> impl Iterator<Item = Landing> {
        SHARES.into_iter().chain([(1, 0, 0)]).zip(self.thrown).filter_map(|((ahead, aside, percent), sand)| {
            Some(Landing { cell: self.target(ahead, aside)?, percent: percent.into(), sand: sand.into() })
        })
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
        let cells = [self.tornado].into_iter().chain(self.landings().map(|landing| landing.cell));
        Some(cells.map(|cell| (cell, self.sand[cell].into())).collect())
    }

    fn layers(&self, phase: &Phase) -> Vec<State> {
        let targets = self.landings().filter(|_| *phase == SCATTER).map(|it| (it.cell, [it.percent]));
        vec![LOST.total(self.lost), TORNADO.on([self.tornado]), TARGETS.with(targets)]
    }

    fn reasons(&self, phase: &Phase, before: &Grid<i128>) -> Vec<State> {
        let (blown, thrown) = (before[self.tornado], i128::from(self.thrown.iter().sum::<i64>()));
        let landings: Vec<_> = self.landings().filter(|_| *phase == SCATTER).collect();
        let cells = |is_so: &dyn Fn(Landing) -> bool| -> Vec<_> {
            landings.iter().filter(|&&it| is_so(it)).map(|it| it.cell).collect()
        };
        vec![
            ROUNDED_UP.on(cells(&|it| it.percent > 0 && 100 * it.sand > it.percent * blown)),
            OTHER_REST.on(cells(&|it| it.percent == 0 && thrown != blown)),
            REPLACED.on(cells(&|it| before[it.cell] + it.sand != self.sand[it.cell].into())),
        ]
    }
}
