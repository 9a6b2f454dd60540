//! 미세먼지 안녕! (17144): dust spreads, and a purifier blows it round two rings.

use crate::grid::{Cell, Grid};
use crate::problem::Allowance;
use crate::problem::declared::{Next, Promise, Simulation, Turn, declare, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Freedom, Layer, Tone};
use crate::problem::mistake::{Cure, Patch};
use crate::problem::shape::Dice;
use crate::problem::spec::Input;
use crate::text::Text;

declare! {
    name: "dust",
    korean_name: "미세먼지 안녕!",
    number: 17144,
    summary: Text::new("미세먼지가 퍼지고 공기청정기가 돌립니다", "dust spreads, and a purifier blows it round"),
    allowance: Allowance::new(1.0, 512),
    spec: "R=6..50 C=6..50 T=1..1000
           grid R C A=-1..1000 where 2 of -1",
    example: "6 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n-1 23 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 11\n",
    state: Room,
    total: Layer::new("dust", Text::new("미세먼지", "dust")),
    phases: [SPREAD => spread, BLOW => blow],
    notes: [GAVE, GOT, BLOWN, PURIFIED],
    hazards: [PURIFIED => Text::new("미세먼지가 공기청정기로 들어갈 때", "dust enters the purifier")],
    mistakes: MISTAKES,
    shapes: [],
}

const PURIFIER: i64 = -1;
static CODES: [Code; 1] = [Code::new(PURIFIER, Text::new("공기청정기", "purifier"), Tone::Cool)];

state! {
    struct Room {
        dust: Grid<i64> = Layer::new("dust", Text::new("미세먼지", "dust")).coded(&CODES).free_in(&[Freedom::SpentCells]),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    /// What a cell spreads from, given what it began the second with and what it holds by its turn.
    source: fn(i64, i64) -> i64,
    /// By what it began the second with.
    receives: fn(i64) -> bool,
    /// For how many shares a cell pays, given how many it gave.
    paid: fn(i64) -> i64,
    /// The place on a ring that a cell takes its dust from.
    upwind: fn(&[Cell], usize) -> usize,
    clean_air: i64,
    counts: fn(i64) -> bool,
}

impl Simulation for Room {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        source: |at_first, _| at_first,
        receives: |amount| amount != PURIFIER,
        paid: |given| given,
        upwind: |_, at| at - 1,
        clean_air: 0,
        counts: |amount| amount != PURIFIER,
    };
    const STEPS: Option<&'static str> = Some("T");
    const PROMISE: Option<Promise> = Some(Promise {
        words: Text::new(
            "공기청정기는 1번 열의 이웃한 두 칸이고, 그 위와 아래에 행이 둘 이상 있습니다",
            "the purifier is two neighbouring cells of column 1, with two rows or more above it and below",
        ),
        breach: misplaced_purifier,
        mend: place_purifier,
    });

    fn start(input: &Input, _: &Rules) -> Self {
        Self { dust: input.grid("A") }
    }

    fn total(&self, rules: &Rules) -> i64 {
        self.dust.values().iter().filter(|&&amount| (rules.counts)(amount)).sum()
    }
}

fn misplaced_purifier(input: &Input) -> Option<(&'static str, usize, usize)> {
    let (dust, rows) = (input.grid("A"), input.number("R") as usize);
    let cells: Vec<_> = dust.cells().filter(|&cell| dust[cell] == PURIFIER).collect();
    let top = cells[0].row;
    let is_in_place = cells == [Cell::new(top, 0), Cell::new(top + 1, 0)] && (2..rows - 3).contains(&top);
    (!is_in_place).then_some(("A", top, cells[0].column))
}

fn place_purifier(input: &mut Input, dice: &mut Dice) {
    let (mut dust, top) =
        (input.grid("A").map(|amount| amount.max(0)), dice.between(2, input.number("R") - 4) as usize);
    (dust[Cell::new(top, 0)], dust[Cell::new(top + 1, 0)]) = (PURIFIER, PURIFIER);
    input.set_grid("A", &dust);
}

static SPREAD: Phase = Phase {
    id: "spread",
    name: Text::new("확산", "spread"),
    rule: Text::new(
        "모든 칸이 동시에, 가진 양의 1/5(내림)씩을 상하좌우 이웃에게 주고 나머지는 남깁니다. 격자 밖과 공기청정기에는 주지 않습니다.",
        "All at once, each cell gives a fifth of its dust, rounded down, to each side neighbour, and keeps the rest. Nothing goes off the board or to the purifier.",
    ),
};
static GAVE: Layer =
    Layer::note("gave", &["share", "cells"], Text::new("이웃 {1}칸에 {0}씩 줌", "gave {0} to each of {1} neighbours"));
static GOT: Layer = Layer::note("got", &["amount"], Text::new("이웃에게서 {0} 받음", "got {0} from its neighbours"));

fn spread(Room { dust }: &mut Room, turn: &mut Turn<Rules>) -> Next {
    let (before, rules, mut got) = (dust.clone(), turn.rules, Grid::filled(dust.size(), 0));
    for cell in before.cells().filter(|&cell| before[cell] != PURIFIER) {
        let (share, mut given) = ((rules.source)(before[cell], dust[cell]) / 5, 0);
        if share > 0 {
            for next in before.beside(cell).filter(|&next| (rules.receives)(before[next])) {
                dust[next] += share;
                got[next] += share;
                given += 1;
            }
            dust[cell] -= share * (rules.paid)(given);
            turn.note(&GAVE, cell, [share, given]);
        }
    }
    got.cells().filter(|&cell| got[cell] > 0).for_each(|cell| turn.note(&GOT, cell, [got[cell]]));
    Next::Phase
}

static BLOW: Phase = Phase {
    id: "blow",
    name: Text::new("공기청정기 작동", "blow"),
    rule: Text::new(
        "미세먼지가 위쪽 고리에서는 반시계 방향으로, 아래쪽 고리에서는 시계 방향으로 한 칸씩 갑니다. 공기청정기로 들어간 것은 사라지고, 바로 오른쪽 칸은 0이 됩니다.",
        "Dust goes one cell along each ring: anticlockwise above, clockwise below. What enters the purifier is gone, and the cells to its right become 0.",
    ),
};
static BLOWN: Layer =
    Layer::note("blown", &["row", "column"], Text::new("({0}, {1})에서 밀려옴", "blown here from ({0}, {1})"));
static PURIFIED: Layer = Layer::note("purified", &["amount"], Text::new("미세먼지 {0} 정화", "took in {0}"));

fn blow(Room { dust }: &mut Room, turn: &mut Turn<Rules>) -> Next {
    let (before, size) = (dust.clone(), dust.size());
    let top = (0..size.rows).find(|&row| turn.input.lines("A")[row][0] == PURIFIER).expect("the input has a purifier");
    for (row, far_row) in [(top, 0), (top + 1, size.rows - 1)] {
        let ring = ring(row, far_row, size.columns - 1);
        dust[ring[1]] = turn.rules.clean_air;
        for at in 2..ring.len() {
            let from = ring[(turn.rules.upwind)(&ring, at)];
            dust[ring[at]] = before[from];
            if before[from] != 0 {
                turn.note(&BLOWN, ring[at], [from.row, from.column].map(|index| index as i64 + 1));
            }
        }
        if let last @ 1.. = before[ring[ring.len() - 1]] {
            turn.note(&PURIFIED, ring[0], [last]);
        }
    }
    Next::Phase
}

/// From the purifier along its row, across to the far row, back along that, and home.
fn ring(row: usize, far_row: usize, last_column: usize) -> Vec<Cell> {
    let between: Vec<_> = if far_row < row { (1..row).rev().collect() } else { (row + 1..far_row).collect() };
    let out = (0..=last_column).map(|column| Cell::new(row, column));
    let across = between.iter().map(|&row| Cell::new(row, last_column));
    let back = (0..=last_column).rev().map(|column| Cell::new(far_row, column));
    out.chain(across).chain(back).chain(between.iter().rev().map(|&row| Cell::new(row, 0))).collect()
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::<Rules>::new(
        "spread-in-place",
        |rules, _| rules.source = |_, by_now| by_now,
        Text::new(
            "칸마다 차례로 확산해서, 방금 받은 미세먼지까지 다시 퍼뜨립니다.",
            "Cells spread one by one, and pass on dust that they have only just been given.",
        ),
        Text::new("확산은 모든 칸에서 동시에 일어납니다.", "All cells spread at the same time."),
        Text::new(
            "읽고 있는 격자에 바로 더하는지 보세요. 변화량은 다른 배열에 모으세요.",
            "An addition to the board that is being read. Gather the changes on a second one.",
        ),
    )
    .cured_by(Cure::AllAtOnce),
    Patch::new(
        "dusty-cells-get-nothing",
        |rules, _| rules.receives = |amount| amount == 0,
        Text::new(
            "미세먼지가 이미 있는 칸에는 퍼뜨리지 않습니다.",
            "Nothing spreads to a cell that already holds dust.",
        ),
        Text::new("공기청정기가 아닌 이웃은 모두 받습니다.", "Every neighbour but the purifier gets a share."),
        Text::new("`!= -1`이어야 할 곳의 `== 0`을 찾아보세요.", "A test `== 0` that should be `!= -1`."),
    ),
    Patch::new(
        "pays-for-blocked-sides",
        |rules, _| rules.paid = |_| 4,
        Text::new(
            "막힌 방향의 몫까지 네 번을 뺍니다.",
            "A cell loses four shares, even where some could not be given.",
        ),
        Text::new("실제로 퍼진 방향의 수만큼만 줄어듭니다.", "It loses only the shares that it gave."),
        Text::new(
            "퍼진 방향을 범위 검사 안에서 세는지 보세요.",
            "The shares should be counted inside the test of the bounds.",
        ),
    ),
    Patch::new(
        "corner-overwritten",
        |rules, _| {
            rules.upwind = |ring, at| {
                let is_past_corner = ring[at].row != ring[at - 2].row && ring[at].column != ring[at - 2].column;
                at - 1 - usize::from(is_past_corner)
            };
        },
        Text::new(
            "고리의 모서리를 먼저 덮어써서, 모서리의 미세먼지가 사라지고 그 앞 칸의 것이 둘이 됩니다.",
            "Each corner of a ring is overwritten before it moves on, so its dust is lost and the cell before it is doubled.",
        ),
        Text::new("고리의 모든 칸이 정확히 한 칸씩 갑니다.", "Every cell of a ring goes exactly one cell on."),
        Text::new(
            "네 변을 미는 순서를 보세요. 바람의 반대 순서로 당기면 덮어쓰지 않습니다.",
            "The order of the four sides. Pulling against the wind overwrites nothing.",
        ),
    ),
    Patch::new(
        "purifier-blown-along",
        |rules, _| rules.clean_air = PURIFIER,
        Text::new(
            "공기청정기의 -1이 바람을 타고 오른쪽 칸으로 밀려갑니다.",
            "The purifier's -1 is blown to the cell on its right.",
        ),
        Text::new("공기청정기에서 나온 칸은 0이 됩니다.", "The cell after the purifier becomes 0."),
        Text::new(
            "민 다음에 2번 열의 두 칸을 0으로 만드는지 보세요.",
            "After the shift, the two cells of column 2 should be set to 0.",
        ),
    ),
    Patch::new(
        "purifier-in-total",
        |rules, _| rules.counts = |_| true,
        Text::new(
            "공기청정기의 -1 두 개까지 더해서 답이 2 작습니다.",
            "The purifier's two -1s are added in, so the answer is 2 too low.",
        ),
        Text::new("미세먼지만 더합니다.", "Only dust is added up."),
        Text::new("마지막 합에서 -1을 건너뛰는지 보세요.", "The last sum should skip the -1s."),
    ),
];
