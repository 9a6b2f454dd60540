//! How the phases of blizzard are named and shown.

use super::input::{heading, lay_out};
use super::rules::{Chain, HOLE};
use crate::grid::{Cell, Grid, spiral};
use crate::problem::frame::{Phase, Scene};
use crate::problem::layer::{Freedom, Layer, Role, State};
use crate::text::Text;

pub static PHASES: &[&Phase] = &[&STRIKE, &SLIDE, &BURST, &REGROUP];
pub static STRIKE: Phase = Phase {
    id: "strike",
    name: Text::new("구슬 파괴", "strike"),
    rule: Text::new(
        "가운데에서 d 방향으로 1칸부터 s칸까지 떨어진 구슬이 파괴됩니다. 파괴된 구슬은 점수가 되지 않습니다.",
        "The marbles 1 to s cells from the centre towards d go. They score nothing.",
    ),
};
pub static SLIDE: Phase = Phase {
    id: "slide",
    name: Text::new("구슬 당기기", "slide"),
    rule: Text::new(
        "남은 구슬이 나선을 따라 가운데 쪽으로 당겨져 빈 칸을 메웁니다.",
        "The rest close up along the spiral, towards the centre.",
    ),
};
pub static BURST: Phase = Phase {
    id: "burst",
    name: Text::new("구슬 폭발", "burst"),
    rule: Text::new(
        "같은 구슬이 4개 이상 이어진 곳이 모두 동시에 폭발해 구슬 번호만큼 점수가 되고, 남은 구슬이 당겨집니다. 폭발할 곳이 없을 때까지 반복합니다.",
        "All runs of four or more equal marbles burst at once, each marble scoring its value, and the rest slide. This repeats until no such run is left.",
    ),
};
pub static REGROUP: Phase = Phase {
    id: "regroup",
    name: Text::new("구슬 변화", "regroup"),
    rule: Text::new(
        "가운데부터 차례로, 같은 구슬이 이어진 그룹마다 (개수, 번호) 구슬 두 개로 바뀝니다. 격자를 넘치는 구슬은 버립니다.",
        "From the centre outwards, each run becomes two marbles: its length, then its value. Those that do not fit on the board are dropped.",
    ),
};

static BOARD: Layer = Layer::new("marbles", Text::new("구슬", "marbles")).free_in(&[Freedom::SpentCells]);
static CHAIN: Layer = Layer::new("chain", Text::new("구슬 줄", "the chain"))
    .free_in(&[Freedom::Holes])
    .in_role(Role::Main)
    .along(|size| spiral(size.rows).map(|(cell, _)| cell).collect());
static SCORE: Layer = Layer::new("score", Text::new("점수", "score")).in_role(Role::Kept);
static MARBLES: Layer = Layer::new("marbles", Text::new("구슬", "marbles"));
static SHARK: Layer = Layer::pieces("shark", Text::new("상어", "shark"), '@');
static STRUCK: Layer = Layer::pieces("struck", Text::new("마법이 닿은 칸", "struck"), 'x');
static BURST_CELLS: Layer = Layer::pieces("burst", Text::new("폭발한 칸", "burst"), '!');
static SCORED: Layer = Layer::reason("scored", &[]);
/// Each stands on the first of the two places that it became.
static GROUPS: Layer = Layer::reason("groups", &["length", "value"]);

impl Chain {
    fn scored_cells(&self) -> impl Iterator<Item = Cell> {
        let places = spiral(self.side).enumerate().take(self.scored.last().map_or(0, |last| last + 1));
        places.filter(|(at, _)| self.scored.binary_search(at).is_ok()).map(|(_, (cell, _))| cell)
    }
}

impl Scene for Chain {
    fn board_layer(&self) -> &'static Layer {
        &BOARD
    }

    fn board(&self) -> Grid<i128> {
        lay_out(&self.marbles, self.side).map(i128::from)
    }

    /// Programs put the shark there, as 5 or 9.
    fn is_spent(&self, cell: Cell) -> bool {
        cell == Cell::centre(self.side)
    }

    fn command(&self) -> String {
        format!("{} {}", heading(self.cast.direction).arrow(), self.cast.reach)
    }

    fn pieces(&self) -> usize {
        self.marbles.len()
    }

    fn layers(&self, phase: &Phase) -> Vec<State> {
        let centre = Cell::centre(self.side);
        let reach = if *phase == STRIKE { self.cast.reach as usize } else { 0 };
        let struck = (1..=reach).map(|distance| centre.wrapping(self.aim, distance, self.side));
        let marbles = self.marbles.iter().filter(|&&marble| marble != HOLE).count();
        vec![
            SCORE.total(self.score),
            MARBLES.total(marbles as u64),
            CHAIN.line(self.marbles.iter().copied()),
            SHARK.on([centre]),
            STRUCK.on(struck),
            BURST_CELLS.on(self.scored_cells().filter(|_| *phase == BURST)),
        ]
    }

    fn reasons(&self, phase: &Phase, _: &Grid<i128>) -> Vec<State> {
        let groups = spiral(self.side).step_by(2).zip(&self.groups).take_while(|_| *phase == REGROUP);
        vec![
            SCORED.on(self.scored_cells().filter(|_| *phase == STRIKE)),
            GROUPS.with(groups.map(|((cell, _), group)| (cell, group.map(i128::from)))),
        ]
    }
}

/// A printed chain as a board. A mistake can leave a count above 3 in it, but hardly two digits.
pub fn read_chain(numbers: &[i128], side: usize) -> Option<Grid<i128>> {
    let marbles: Option<Vec<u32>> =
        numbers.iter().map(|&number| u32::try_from(number).ok().filter(|&marble| marble < 10)).collect();
    Some(lay_out(&marbles?, side).map(i128::from))
}
