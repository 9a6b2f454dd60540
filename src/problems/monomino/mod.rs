//! 모노미노도미노 2 (20061): each piece falls onto a green board and slides onto a blue one, which is its mirror image.

use crate::grid::{Cell, Grid, Size};
use crate::problem::declared::{Next, Promise, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Layer, Sought, Tone, Window};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Dice, Extent, Scale, Shape};
use crate::problem::spec::{Input, Style};
use crate::problem::{Allowance, Answer, Case};
use crate::text::Text;

declare! {
    name: "monomino",
    korean_name: "모노미노도미노 2",
    number: 20061,
    summary: Text::new("블록이 두 보드에 쌓이고, 가득 찬 줄이 사라집니다", "pieces pile up on two boards, and full lines go"),
    allowance: Allowance::new(1.0, 512).for_every_language(),
    spec: "N=1..10000
           N times: t=1..3 x=0..3 y=0..3",
    example: "2\n2 1 0\n2 3 2\n",
    state: Boards,
    total: Layer::new("score", Text::new("점수", "score")),
    phases: [DROP => drop_piece, CLEAR => clear, OVERFLOW => overflow],
    notes: [LANDED, FULL, PUSHED_OUT],
    hazards: [
        FULL => Text::new("줄이 가득 찰 때", "a line fills up"),
        PUSHED_OUT => Text::new("연한 칸에 블록이 남을 때", "a tile stays in the pale zone"),
    ],
    mistakes: MISTAKES,
    shapes: [
        Shape { name: "packing", about: Text::new("낮은 곳에 블록을 놓아서 줄이 자주 찹니다", "pieces go where the boards are low, so that lines often fill"), extents: (Extent::Any, Extent::Any), make: packing },
    ],
    suite: {
        rungs: &[(1, 0), (3, 0), (6, 0), (9, 0), (14, 0), (20, 0), (30, 0), (60, 0)],
        large: &[("uniform", 500, 0), ("packing", 10_000, 0), ("largest", 10_000, 0)],
    },
}

const LANES: usize = 4;
/// Counted from the red board. The first two are the pale zone.
const LEVELS: usize = 6;
const TILE: i64 = 1;
static CODES: [Code; 2] = [Code::VOID, Code::new(TILE, Text::new("블록", "tile"), Tone::Green)];

static GREEN_AND_BLUE: [Window; 2] = [
    Window { place: |_| (Cell::new(LANES, 0), Size { rows: LEVELS, columns: LANES }), is_kept: true },
    Window { place: |_| (Cell::new(0, LANES), Size { rows: LANES, columns: LEVELS }), is_kept: true },
];

state! {
    struct Boards {
        tiles: Grid<i64> = Layer::new("tiles", Text::new("보드", "the boards")).coded(&CODES).sought(Sought::Windows(&GREEN_AND_BLUE)),
        piece: Vec<Cell> = Layer::pieces("piece", Text::new("빨간 보드에 놓은 블록", "the piece on red"), '*'),
        score: i64 = Layer::counter("points", Text::new("점수", "score")),
    }
}

/// Where a level and a lane lie, on green and on blue.
type Side = fn(usize, usize) -> Cell;
const SIDES: [Side; 2] = [|level, lane| Cell::new(LANES + level, lane), |level, lane| Cell::new(lane, LANES + level)];

#[derive(Clone, Copy)]
struct Rules {
    passes_overhangs: bool,
    splits_flat_piece: bool,
    most_cleared: usize,
    overflows_first: bool,
    /// The lines that are pushed out, given the tiles in each pale one.
    excess: fn([usize; 2]) -> usize,
    empties_top: bool,
}

impl Simulation for Boards {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        passes_overhangs: false,
        splits_flat_piece: false,
        most_cleared: LEVELS,
        overflows_first: false,
        excess: |pale| pale.iter().filter(|&&tiles| tiles > 0).count(),
        empties_top: true,
    };
    const STEPS: Option<&'static str> = Some("N");
    const PROMISE: Option<Promise> = Some(Promise {
        words: Text::new("블록은 빨간 보드를 벗어나지 않습니다", "each piece lies wholly on the red board"),
        breach: |input| Some(("t", input.lines("t").iter().position(|line| *line != fitted(line))?, 0)),
        mend: |input, _| input.set_lines("t", input.lines("t").iter().map(|line| fitted(line)).collect()),
    });

    fn start(_: &Input, _: &Rules) -> Self {
        let tiles =
            Grid::from_fn(LANES + LEVELS, |cell| if cell.row.min(cell.column) < LANES { 0 } else { Code::VOID.value });
        Self { tiles, piece: Vec::new(), score: 0 }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.score
    }

    fn answer(&self, _: &Rules) -> Answer {
        Answer::of_numbers([self.score.into(), self.tiles.holding(TILE).count() as i128])
    }

    fn command(command: &[i64]) -> String {
        format!("t={} x={} y={}", command[0], command[1], command[2])
    }

    fn work(_: &Input, _: Size, steps: usize) -> usize {
        2 * LANES * LEVELS * steps
    }
}

fn fitted(line: &[i64]) -> Vec<i64> {
    vec![line[0], line[1].min(if line[0] == 3 { 2 } else { 3 }), line[2].min(if line[0] == 2 { 2 } else { 3 })]
}

impl Boards {
    fn count(&self, side: Side, level: usize) -> usize {
        (0..LANES).filter(|&lane| self.tiles[side(level, lane)] == TILE).count()
    }

    /// The levels above it move down as they are.
    fn remove(&mut self, side: Side, level: usize, rules: &Rules) {
        for lane in 0..LANES {
            (0..level).rev().for_each(|above| self.tiles[side(above + 1, lane)] = self.tiles[side(above, lane)]);
            self.tiles[side(0, lane)] *= i64::from(!rules.empties_top);
        }
    }

    /// The body is its tiles' heights above its foot, and their lanes.
    fn land(&mut self, side: Side, body: &[(usize, usize)], turn: &mut Turn<Rules>) {
        let fits = |&foot: &usize| body.iter().all(|&(height, lane)| self.tiles[side(foot - height, lane)] == 0);
        let foot =
            if turn.rules.passes_overhangs { (1..LEVELS).rfind(fits) } else { (1..LEVELS).take_while(fits).last() };
        for &(height, lane) in body {
            let cell = side(foot.unwrap_or(1) - height, lane);
            self.tiles[cell] = TILE;
            turn.note(&LANDED, cell, []);
        }
    }
}

static DROP: Phase = Phase {
    id: "drop",
    name: Text::new("블록 놓기", "drop"),
    rule: Text::new(
        "블록이 모양 그대로 초록 보드로는 아래로, 파란 보드로는 오른쪽으로 가다가, 다른 블록이나 끝에 닿기 직전에 멈춥니다.",
        "The piece keeps its shape, and goes down into green and right into blue, until one more step would hit a tile or leave the board.",
    ),
};
static LANDED: Layer =
    Layer::note("landed", &[], Text::new("이번 블록이 더 가지 못하고 멈춘 곳", "this piece could go no further"));

fn drop_piece(boards: &mut Boards, turn: &mut Turn<Rules>) -> Next {
    let [kind, x, y] = [0, 1, 2].map(|at| turn.command[at] as usize);
    boards.piece = [Cell::new(x, y)]
        .into_iter()
        .chain([None, Some(Cell::new(x, y + 1)), Some(Cell::new(x + 1, y))][kind - 1])
        .collect();
    let on_green: Vec<_> = boards.piece.iter().map(|cell| (cell.row - x, cell.column)).collect();
    let on_blue: Vec<_> = boards.piece.iter().map(|cell| (cell.column - y, cell.row)).collect();
    for (side, body) in SIDES.into_iter().zip([on_green, on_blue]) {
        let is_split = turn.rules.splits_flat_piece && body.iter().all(|&(height, _)| height == 0);
        body.chunks(if is_split { 1 } else { 2 }).for_each(|part| boards.land(side, part, turn));
    }
    if turn.rules.overflows_first {
        overflow(boards, turn);
    }
    Next::Phase
}

static CLEAR: Phase = Phase {
    id: "clear",
    name: Text::new("가득 찬 줄 지우기", "clear"),
    rule: Text::new(
        "네 칸이 모두 찬 줄(초록은 행, 파랑은 열)은 사라지고 1점이 됩니다. 그 위의 줄들은 줄째로 내려옵니다.",
        "Each line with all four cells filled, a row of green or a column of blue, goes for 1 point. The lines above it move down as they are.",
    ),
};
static FULL: Layer = Layer::note(
    "full",
    &[],
    Text::new(
        "이 줄이 가득 차서 사라지고, 위의 줄이 내려옴",
        "this line was full and went, and those above moved down",
    ),
);

fn clear(boards: &mut Boards, turn: &mut Turn<Rules>) -> Next {
    let before = boards.score;
    for side in SIDES {
        let full: Vec<_> = (0..LEVELS)
            .rev()
            .filter(|&level| boards.count(side, level) == LANES)
            .take(turn.rules.most_cleared)
            .collect();
        for &level in full.iter().rev() {
            boards.remove(side, level, turn.rules);
            boards.score += 1;
            (0..LANES).for_each(|lane| turn.note(&FULL, side(level, lane), []));
        }
    }
    if boards.score > before { Next::Phase } else { Next::Skip }
}

static OVERFLOW: Phase = Phase {
    id: "overflow",
    name: Text::new("연한 칸 비우기", "overflow"),
    rule: Text::new(
        "빨간 보드에 붙은 두 줄 가운데 블록이 있는 줄의 수만큼, 가장 먼 줄이 점수 없이 사라지고 나머지가 밀려옵니다.",
        "As many of the two lines next to red as hold a tile, so many of the furthest lines go, for no score, and the rest move on.",
    ),
};
static PUSHED_OUT: Layer = Layer::note(
    "pushed_out",
    &["lines"],
    Text::new(
        "연한 칸의 {0}줄에 블록이 있어서 이 줄이 밀려남",
        "{0} of the pale lines held a tile, so this line was pushed out",
    ),
);

fn overflow(boards: &mut Boards, turn: &mut Turn<Rules>) -> Next {
    let mut next = Next::Skip;
    for side in SIDES {
        let excess = (turn.rules.excess)([0, 1].map(|level| boards.count(side, level))).min(LEVELS);
        for nth in 1..=excess {
            boards.remove(side, LEVELS - 1, turn.rules);
            (0..LANES).for_each(|lane| turn.note(&PUSHED_OUT, side(LEVELS - nth, lane), [excess as i64]));
            next = Next::Phase;
        }
    }
    next
}

fn packing(dice: &mut Dice, scale: Scale) -> Box<dyn Case> {
    own_shape::<Boards>(dice, scale, Style::Uniform, |input, dice| {
        let mut loads = [[0; LANES]; 2];
        let piece = |line: &Vec<i64>| {
            let [x, y] = loads
                .map(|load| dice.shuffled(0..LANES).into_iter().min_by_key(|&lane| load[lane]).unwrap_or(0) as i64);
            let line = fitted(&[line[0], x, y]);
            for (down, right) in [(0, 0), (line[0] / 3, 1 - line[0] % 2)].into_iter().take(line[0] as usize) {
                loads[0][(line[1] + down) as usize] += 1;
                loads[1][(line[2] + right) as usize] += 1;
            }
            line
        };
        input.set_lines("t", input.lines("t").iter().map(piece).collect());
    })
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "passes-through-overhangs",
        |rules, _| rules.passes_overhangs = true,
        Text::new(
            "블록이 위를 막은 블록을 지나 아래의 빈 자리에 들어갑니다.",
            "A piece passes the tiles in its way, into a gap below them.",
        ),
        Text::new("처음 부딪히는 곳에서 멈춥니다.", "It stops at the first tile that it meets."),
        Text::new("빈 자리를 바닥에서부터 찾는지 보세요.", "A free place that is looked for from the bottom."),
    ),
    Patch::new(
        "flat-piece-splits",
        |rules, _| rules.splits_flat_piece = true,
        Text::new("나란히 내려오는 두 칸이 따로따로 떨어집니다.", "The two tiles of a flat piece fall each by itself."),
        Text::new("한쪽이 막히면 둘 다 멈춥니다.", "Both stop when either is blocked."),
        Text::new("두 칸을 한 조건에서 함께 검사하는지 보세요.", "Both lanes should be tested in one condition."),
    ),
    Patch::new(
        "second-full-line-missed",
        |rules, _| rules.most_cleared = 1,
        Text::new("두 줄이 함께 차면 한 줄만 지웁니다.", "Of two lines that fill together, only one goes."),
        Text::new("두 줄 모두 사라지고 2점입니다.", "Both go, for 2 points."),
        Text::new(
            "줄을 내린 뒤에 같은 줄을 다시 검사하는지 보세요.",
            "After the lines move down, the same line should be tested again.",
        ),
    ),
    Patch::new(
        "overflow-before-clear",
        |rules, _| rules.overflows_first = true,
        Text::new("가득 찬 줄보다 연한 칸을 먼저 처리합니다.", "The pale zone is dealt with before the full lines."),
        Text::new("가득 찬 줄을 먼저 지웁니다.", "Full lines go first."),
        Text::new("두 과정을 부르는 순서를 보세요.", "The order of the two calls."),
    ),
    Patch::new(
        "pale-tiles-counted",
        |rules, _| rules.excess = |pale| pale[0] + pale[1],
        Text::new(
            "연한 칸에 있는 블록의 칸 수만큼 줄을 밀어냅니다.",
            "A line is pushed out for each tile in the pale zone.",
        ),
        Text::new("블록이 있는 줄의 수만큼입니다.", "It is one for each pale line that holds any."),
        Text::new(
            "한 줄에서 블록을 찾은 뒤에 `break`가 있는지 보세요.",
            "A missing `break` after the first tile of a line.",
        ),
    ),
    Patch::new(
        "top-line-not-emptied",
        |rules, _| rules.empties_top = false,
        Text::new(
            "줄을 내린 뒤에 맨 위 줄이 그대로 남습니다.",
            "After the lines move down, the top one keeps its tiles.",
        ),
        Text::new("맨 위에는 빈 줄이 들어옵니다.", "An empty line comes in at the top."),
        Text::new("옮긴 뒤에 0번 줄을 비우는지 보세요.", "Line 0 should be emptied after the shift."),
    ),
];
