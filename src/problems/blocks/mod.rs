//! 상어 중학교 (21609): the largest group of blocks goes, and the rest fall as the board turns.

pub mod codetree;

use crate::grid::{Cell, Grid};
use crate::problem::Allowance;
use crate::problem::declared::{Next, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Freedom, Layer, Role, Tone};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Extent, Shape};
use crate::problem::spec::{Input, Style};
use crate::text::Text;

declare! {
    name: "blocks",
    korean_name: "상어 중학교",
    number: 21609,
    summary: Text::new("가장 큰 블록 그룹을 없애고 격자를 돌립니다", "the largest group of blocks goes, and the board turns"),
    allowance: Allowance::new(1.0, 1024).for_every_language(),
    spec: "N=1..20 M=1..5
           grid N N block=-1..M",
    example: "3 3\n3 2 1\n-1 0 1\n2 3 -1\n",
    state: Game,
    phases: [PICK => pick, REMOVE => remove, FALL => fall, TURN => turn, FALL_AGAIN => fall],
    notes: [PICKED, TIED, REMOVED, FELL],
    hazards: [TIED => Text::new("가장 큰 그룹이 여럿일 때", "several groups are largest")],
    mistakes: MISTAKES,
    shapes: [Shape {
        name: "motley",
        about: Text::new("색이 많고 무지개가 적어서, 작은 그룹끼리 자주 비깁니다", "many colours and few rainbows, so that small groups often tie"),
        extents: (Extent::Any, Extent::Any),
        make: |dice, scale| {
            own_shape::<Game>(dice, scale, Style::Uniform, |input, dice| {
                let colours = dice.between(3, 5);
                input.set("M", colours);
                let block = |_| if dice.chance(20) { dice.pick(&[BLACK, RAINBOW]) } else { dice.between(1, colours) };
                let blocks = input.grid("block").map(block);
                input.set_grid("block", &blocks);
            })
        },
    }],
}

const EMPTY: i64 = -2;
const BLACK: i64 = -1;
const RAINBOW: i64 = 0;
static CODES: [Code; 3] = [
    Code::new(EMPTY, Text::new("빈 칸", "empty"), Tone::Empty),
    Code::new(BLACK, Text::new("검은색 블록", "black"), Tone::Solid),
    Code::new(RAINBOW, Text::new("무지개 블록", "rainbow"), Tone::Green),
];

state! {
    struct Game {
        blocks: Grid<i64> = Layer::new("blocks", Text::new("블록", "blocks")).coded(&CODES).gapped(EMPTY, BLACK..=5).free_in(&[Freedom::SpentCells]),
        group: Vec<(Cell, [i64; 0])> = Layer::pieces("group", Text::new("고른 그룹", "the group picked"), '*'),
        score: i64 = Layer::new("score", Text::new("점수", "score")).in_role(Role::Kept),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    shares_rainbows: bool,
    least_blocks: usize,
    can_anchor: fn(i64) -> bool,
    /// The better of two for an anchor.
    anchor: fn(Cell, Cell) -> Cell,
    /// The greatest wins, given a group's rainbows and its anchor.
    tie_break: fn(i64, [i64; 2]) -> [i64; 3],
    falls: fn(i64) -> bool,
    longest_fall: usize,
    /// Where a cell's block comes from, given the last row.
    turned_from: fn(Cell, usize) -> Cell,
}

impl Simulation for Game {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        shares_rainbows: true,
        least_blocks: 2,
        can_anchor: |block| block > RAINBOW,
        anchor: Cell::min,
        tie_break: |rainbows, [row, column]| [rainbows, row, column],
        falls: |block| block >= RAINBOW,
        longest_fall: usize::MAX,
        turned_from: |cell, last| Cell::new(cell.column, last - cell.row),
    };

    fn start(input: &Input, _: &Rules) -> Self {
        Self { blocks: input.grid("block"), group: Vec::new(), score: 0 }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.score
    }
}

struct Group {
    cells: Vec<Cell>,
    rainbows: i64,
    anchor: Cell,
}

fn groups(blocks: &Grid<i64>, rules: &Rules) -> Vec<Group> {
    let (mut is_seen, mut groups) = (Grid::filled(blocks.size(), false), Vec::new());
    for first in blocks.cells().filter(|&cell| blocks[cell] > RAINBOW) {
        if is_seen[first] {
            continue;
        }
        let found = is_seen.flood(first, |_, to| [RAINBOW, blocks[first]].contains(&blocks[to]));
        let cells: Vec<_> = found.into_iter().map(|(cell, _)| cell).collect();
        let mut rainbows = 0;
        for &cell in cells.iter().filter(|&&cell| blocks[cell] == RAINBOW) {
            (is_seen[cell], rainbows) = (!rules.shares_rainbows, rainbows + 1);
        }
        let anchor = cells.iter().copied().filter(|&cell| (rules.can_anchor)(blocks[cell])).fold(first, rules.anchor);
        groups.extend((cells.len() >= rules.least_blocks).then_some(Group { cells, rainbows, anchor }));
    }
    groups
}

static PICK: Phase = Phase {
    id: "pick",
    name: Text::new("그룹 고르기", "pick"),
    rule: Text::new(
        "블록이 가장 많은 그룹을 고릅니다. 여럿이면 무지개가 가장 많은 것, 기준 블록의 행이 가장 큰 것, 그 열이 가장 큰 것 순서입니다. 그룹이 없으면 끝납니다.",
        "The group with most blocks is picked; on a tie the one with most rainbows, then the largest row of its anchor, and then the largest column. With no group, it is over.",
    ),
};
static PICKED: Layer = Layer::note(
    "picked",
    &["blocks", "rainbows"],
    Text::new(
        "고른 그룹의 기준 블록 (블록 {0}개, 무지개 {1}개)",
        "the anchor of the group picked, with {0} blocks and {1} rainbows",
    ),
);
static TIED: Layer = Layer::note(
    "tied",
    &["rainbows", "margin"],
    Text::new(
        "크기는 같지만 밀린 그룹의 기준 블록 (무지개 {0}개로 {1}개 차이)",
        "the anchor of a group as large, which loses the tie; its {0} rainbows differ by {1}",
    ),
);

fn pick(game: &mut Game, turn: &mut Turn<Rules>) -> Next {
    let (groups, tie_break) = (groups(&game.blocks, turn.rules), turn.rules.tie_break);
    let rank = |it: &&Group| (it.cells.len(), tie_break(it.rainbows, [it.anchor.row as i64, it.anchor.column as i64]));
    let Some(best) = groups.iter().max_by_key(rank) else { return Next::End };
    turn.note(&PICKED, best.anchor, [best.cells.len() as i64, best.rainbows]);
    for rival in groups.iter().filter(|it| it.cells.len() == best.cells.len() && it.anchor != best.anchor) {
        turn.note(&TIED, rival.anchor, [rival.rainbows, (best.rainbows - rival.rainbows).abs()]);
    }
    game.group = best.cells.iter().map(|&cell| (cell, [])).collect();
    Next::Phase
}

static REMOVE: Phase = Phase {
    id: "remove",
    name: Text::new("그룹 없애기", "remove"),
    rule: Text::new("그 그룹의 블록 B개가 없어지고 B²점을 얻습니다.", "Its B blocks go, for B² points."),
};
static REMOVED: Layer =
    Layer::note("removed", &["blocks"], Text::new("블록 {0}개짜리 그룹과 함께 없어짐", "it went with a group of {0}"));

fn remove(game: &mut Game, turn: &mut Turn<Rules>) -> Next {
    let count = game.group.len() as i64;
    game.score += count * count;
    for (cell, []) in game.group.drain(..) {
        game.blocks[cell] = EMPTY;
        turn.note(&REMOVED, cell, [count]);
    }
    Next::Phase
}

static FALL: Phase = Phase {
    id: "fall",
    name: Text::new("중력", "fall"),
    rule: Text::new(
        "검은색이 아닌 블록은 다른 블록이나 바닥에 닿을 때까지 떨어집니다. 검은색 블록은 제자리에 떠서 위의 블록을 받칩니다.",
        "Every block but the black ones drops until it rests on a block or on the bottom. Black blocks hang where they are, and hold up what is above.",
    ),
};
static FALL_AGAIN: Phase = Phase {
    id: "fall_again",
    name: Text::new("다시 중력", "fall again"),
    rule: Text::new("돌린 격자에서 블록이 한 번 더 떨어집니다.", "On the turned board, the blocks fall once more."),
};
static FELL: Layer = Layer::note("fell", &["rows"], Text::new("{0}칸 위에서 떨어짐", "it fell here, from {0} above"));

fn fall(Game { blocks, .. }: &mut Game, turn: &mut Turn<Rules>) -> Next {
    let size = blocks.size();
    for from in blocks.cells().collect::<Vec<_>>().into_iter().rev() {
        let below = (from.row + 1..size.rows).map(|row| Cell::new(row, from.column));
        let lowest = below.take(turn.rules.longest_fall).take_while(|&cell| blocks[cell] == EMPTY).last();
        if let Some(to) = lowest.filter(|_| (turn.rules.falls)(blocks[from])) {
            blocks[to] = std::mem::replace(&mut blocks[from], EMPTY);
            turn.note(&FELL, to, [(to.row - from.row) as i64]);
        }
    }
    Next::Phase
}

static TURN: Phase = Phase {
    id: "turn",
    name: Text::new("회전", "turn"),
    rule: Text::new(
        "검은색 블록까지 격자 전체가 반시계 방향으로 90도 돕니다. 맨 오른쪽 열이 맨 위 행이 됩니다.",
        "The whole board, black blocks too, turns a quarter anticlockwise. Its last column becomes its first row.",
    ),
};

fn turn(Game { blocks, .. }: &mut Game, turn: &mut Turn<Rules>) -> Next {
    *blocks = Grid::from_fn(blocks.size(), |cell| blocks[(turn.rules.turned_from)(cell, blocks.side() - 1)]);
    Next::Phase
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "rainbows-stay-seen",
        |rules, _| rules.shares_rainbows = false,
        Text::new(
            "한 그룹에 들어간 무지개 블록을 다른 색이 쓰지 못합니다.",
            "A rainbow that one group has used is closed to the other colours.",
        ),
        Text::new("무지개 블록은 여러 색의 그룹에 함께 들어갑니다.", "A rainbow can be in groups of several colours."),
        Text::new(
            "탐색이 끝날 때마다 무지개의 방문 표시를 지우는지 보세요.",
            "The rainbows' marks should be cleared after each search.",
        ),
    ),
    Patch::new(
        "rainbow-as-anchor",
        |rules, _| rules.can_anchor = |_| true,
        Text::new("무지개 블록도 기준 블록이 됩니다.", "A rainbow can be a group's anchor."),
        Text::new("기준 블록은 무지개가 아닌 블록 가운데서 고릅니다.", "The anchor is one of its coloured blocks."),
        Text::new(
            "그룹의 칸을 정렬할 때 무지개를 빼는지 보세요.",
            "The rainbows should be left out when the group's cells are sorted.",
        ),
    ),
    Patch::new(
        "smallest-anchor-wins",
        |rules, _| rules.tie_break = |rainbows, [row, column]| [rainbows, -row, -column],
        Text::new(
            "비기면 기준 블록의 행과 열이 작은 그룹을 고릅니다.",
            "On a tie, the anchor with the smallest row and column wins.",
        ),
        Text::new(
            "기준 블록은 가장 작은 것이지만, 그룹은 그 행과 열이 가장 큰 것을 고릅니다.",
            "An anchor is its group's least cell, but the greatest anchor wins.",
        ),
        Text::new("그룹을 비교하는 부등호에 `=`가 빠졌는지 보세요.", "A `>` between groups that should be `>=`."),
    ),
    Patch::new(
        "rainbows-not-compared",
        |rules, _| rules.tie_break = |_, [row, column]| [0, row, column],
        Text::new(
            "크기가 같은 그룹끼리 무지개의 수를 비교하지 않습니다.",
            "Groups of one size are not compared by their rainbows.",
        ),
        Text::new("크기 다음으로 무지개의 수를 봅니다.", "Rainbows come next after size."),
        Text::new(
            "가장 좋은 그룹을 바꿀 때 무지개의 수도 함께 바꾸는지 보세요.",
            "The best group's count of rainbows should be kept with it.",
        ),
    ),
    Patch::new(
        "lone-block-is-a-group",
        |rules, _| rules.least_blocks = 1,
        Text::new("블록 하나도 그룹으로 칩니다.", "A lone block counts as a group."),
        Text::new("그룹에는 블록이 둘 이상 있어야 합니다.", "A group has two blocks or more."),
        Text::new(
            "끝내는 조건에서 그룹의 크기를 보는지 보세요.",
            "The test that ends the game should look at the group's size.",
        ),
    ),
    Patch::new(
        "wrong-blocks-fall",
        |rules: &mut Rules, variant| {
            rules.falls = if variant == 0 { |block| block != EMPTY } else { |block| block > RAINBOW }
        },
        Text::new(
            "검은색 블록이 떨어지거나, 무지개 블록이 떨어지지 않습니다.",
            "Black blocks fall, or rainbows do not.",
        ),
        Text::new("검은색 블록만 제자리에 있습니다.", "Only the black blocks stay where they are."),
        Text::new("떨어뜨릴 블록을 고르는 조건을 보세요.", "The test for which blocks fall."),
    )
    .with_variants(2),
    Patch::new(
        "falls-one-cell",
        |rules, _| rules.longest_fall = 1,
        Text::new("블록이 한 칸만 떨어집니다.", "A block falls by one cell only."),
        Text::new("닿을 때까지 떨어집니다.", "It falls until it rests on something."),
        Text::new("`while`이어야 할 곳의 `if`를 찾아보세요.", "An `if` that should be a `while`."),
    ),
    Patch::new(
        "turns-clockwise",
        |rules, _| rules.turned_from = |cell, last| Cell::new(last - cell.column, cell.row),
        Text::new("격자를 시계 방향으로 돌립니다.", "The board turns clockwise."),
        Text::new(
            "반시계 방향입니다. 0부터 세면 (i, j)가 (N−1−j, i)로 갑니다.",
            "It turns anticlockwise: counted from 0, (i, j) goes to (N − 1 − j, i).",
        ),
        Text::new("회전식의 왼쪽과 오른쪽이 바뀌었는지 보세요.", "The two sides of the assignment that turns it."),
    ),
    Patch::new(
        "fewest-rainbows-win",
        |rules, _| {
            rules.tie_break = |rainbows, [row, column]| [-rainbows, row, -column];
            rules.anchor =
                |one, other| std::cmp::max_by_key(one, other, |cell| (cell.row, std::cmp::Reverse(cell.column)));
        },
        Text::new(
            "비기면 무지개가 적은 그룹, 그다음 가장 아래의 가장 왼쪽 블록이 있는 그룹을 고릅니다.",
            "A tie goes to the fewest rainbows, and then to the lowest and leftmost block.",
        ),
        Text::new(
            "무지개가 많은 그룹이 먼저이고, 기준 블록은 가장 위의 가장 왼쪽입니다.",
            "The most rainbows win, and an anchor is its group's highest and leftmost block.",
        ),
        Text::new(
            "그룹을 비교하는 순서를 보세요. 이 문제를 각색한 '색깔 폭탄'의 규칙입니다.",
            "The order in which groups are compared. That is the rule of the retelling 색깔 폭탄.",
        ),
    ),
];
