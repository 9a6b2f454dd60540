//! 어항 정리 (23291): a line of bowls is rolled up and folded, and neighbours share their fish.

use crate::grid::{Cell, Grid, Size};
use crate::problem::declared::{Next, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Layer, Sought, Window};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Dice, Extent, Scale, Shape};
use crate::problem::spec::{Input, Style};
use crate::problem::{Allowance, Answer, Case, Dispute};
use crate::text::Text;

declare! {
    name: "bowls",
    korean_name: "어항 정리",
    number: 23291,
    summary: Text::new("어항을 말고 접어서 물고기 수를 고르게 합니다", "bowls are rolled up and folded until their fish are even"),
    allowance: Allowance::new(2.0, 1024),
    spec: "N=4..100 by 4 K=0..10
           row N fish=1..10000",
    example: "4 6\n3 20 9 3\n",
    state: Bowls,
    total: Layer::new("rounds", Text::new("정리한 횟수", "rounds")),
    phases: [TEST => test, FEED => feed, ROLL => roll, SHARE => share, FLATTEN => flatten, FOLD => fold, RESHARE => share, REFLATTEN => flatten],
    notes: [SPREAD, FED, MOVED, GAINED, LOST],
    hazards: [],
    mistakes: MISTAKES,
    shapes: [
        Shape { name: "modest", about: Text::new("물고기가 적어서 몇 번 만에 끝납니다", "few fish, so that a few rounds are enough"), extents: (Extent::Any, Extent::Any), make: modest },
    ],
    suite: { rungs: &[(4, 0), (8, 0), (8, 0), (12, 0), (16, 0), (20, 0), (24, 0), (36, 0)] },
    dispute: Dispute {
        alternatives: |_, answer| Vec::from_iter((answer.number(0) == Some(0)).then(|| Answer::of(1))),
        note: Text::new("처음부터 차이가 K 이하여도 한 번 정리하고 1을 출력합니다. sangeo의 답은 0이지만, 두 쪽 모두 통과한 풀이가 있어서 맞은 것으로 칩니다", "the program prints 1 where the bowls are even enough from the start. Ours is 0, but the contest accepted programs of both kinds"),
    },
}

static CODES: [Code; 1] = [Code::VOID];

/// Programs pile their bowls in many ways, but all lay them out in one row between the piles.
static FLOOR_AND_PILES: [Window; 2] = [
    Window { place: |Size { rows, columns }| (Cell::new(rows - 1, 0), Size { rows: 1, columns }), is_kept: true },
    Window { place: |Size { rows, columns }| (Cell::new(0, 0), Size { rows: rows - 1, columns }), is_kept: false },
];

state! {
    struct Bowls {
        // Its last row is the floor.
        fish: Grid<i64> = Layer::new("fish", Text::new("물고기", "fish")).coded(&CODES).sought(Sought::Windows(&FLOOR_AND_PILES)),
        rounds: i64 = Layer::hidden("count"),
    }
}

/// The bowls from the left, each column from the floor up. A bowl is known by the cell that it has stood on.
type Columns = Vec<Vec<Cell>>;

#[derive(Clone, Copy)]
struct Rules {
    most_fed: usize,
    /// How many bowls must be left over beside a block that is rolled.
    spare: usize,
    shares_in_place: bool,
    tail_shares: bool,
    flattens_upwards: bool,
    fold_turns_over: bool,
}

impl Simulation for Bowls {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        most_fed: usize::MAX,
        spare: 0,
        shares_in_place: false,
        tail_shares: true,
        flattens_upwards: true,
        fold_turns_over: true,
    };

    fn start(input: &Input, _: &Rules) -> Self {
        let line = &input.lines("fish")[0];
        let size = Size { rows: 4.max(line.len().isqrt() + 1), columns: line.len() };
        Self {
            fish: Grid::from_fn(
                size,
                |cell| if cell.row + 1 == size.rows { line[cell.column] } else { Code::VOID.value },
            ),
            rounds: 0,
        }
    }

    fn is_playable(&self) -> bool {
        let count = self.fish.size().columns;
        self.columns().concat().len() == count && self.fish.cells().filter(|&cell| self.has_bowl(cell)).count() == count
    }

    fn total(&self, _: &Rules) -> i64 {
        self.rounds
    }

    fn work(_: &Input, size: Size, steps: usize) -> usize {
        4 * size.columns * steps
    }
}

impl Bowls {
    fn has_bowl(&self, cell: Cell) -> bool {
        self.fish[cell] != Code::VOID.value
    }

    fn columns(&self) -> Columns {
        let Size { rows, columns } = self.fish.size();
        let column = |column| {
            (0..rows)
                .rev()
                .map(|row| Cell::new(row, column))
                .take_while(|&cell| self.has_bowl(cell))
                .collect::<Vec<_>>()
        };
        (0..columns).map(column).take_while(|column| !column.is_empty()).collect()
    }

    fn rearrange(&mut self, columns: &Columns, turn: &mut Turn<Rules>) {
        let mut fish = self.fish.map(|_| Code::VOID.value);
        for (column, bowls) in columns.iter().enumerate() {
            for (row, &from) in (0..fish.size().rows).rev().zip(bowls) {
                fish[Cell::new(row, column)] = self.fish[from];
                turn.note(&MOVED, Cell::new(row, column), [from.row as i64 + 1, from.column as i64 + 1]);
            }
        }
        self.fish = fish;
    }

    /// The cells of the emptiest bowl and of the fullest.
    fn extremes(&self) -> [Cell; 2] {
        let mut all = self.columns().concat();
        all.sort_by_key(|&cell| self.fish[cell]);
        [all[0], all[all.len() - 1]]
    }
}

static TEST: Phase = Phase {
    id: "test",
    name: Text::new("확인", "test"),
    rule: Text::new(
        "가장 많은 어항과 가장 적은 어항의 차이가 K 이하이면 끝납니다.",
        "If the fullest bowl has at most K more than the emptiest, it is over.",
    ),
};
static SPREAD: Layer = Layer::note(
    "spread",
    &["excess"],
    Text::new(
        "가장 많은 어항: 가장 적은 어항과의 차이에서 K를 빼면 {0}",
        "the fullest; its lead over the emptiest, less K, is {0}",
    ),
);

fn test(bowls: &mut Bowls, turn: &mut Turn<Rules>) -> Next {
    let [emptiest, fullest] = bowls.extremes();
    let excess = bowls.fish[fullest] - bowls.fish[emptiest] - turn.input.number("K");
    turn.note(&SPREAD, fullest, [excess]);
    if excess > 0 { Next::Phase } else { Next::End }
}

static FEED: Phase = Phase {
    id: "feed",
    name: Text::new("물고기 넣기", "feed"),
    rule: Text::new(
        "물고기가 가장 적은 어항 모두에 한 마리씩 넣습니다.",
        "Every bowl that has the fewest fish gains one.",
    ),
};
static FED: Layer = Layer::note("fed", &[], Text::new("가장 적어서 +1", "it has the fewest, so +1"));

fn feed(bowls: &mut Bowls, turn: &mut Turn<Rules>) -> Next {
    let fewest = bowls.fish[bowls.extremes()[0]];
    for cell in bowls.fish.holding(fewest).take(turn.rules.most_fed).collect::<Vec<_>>() {
        bowls.fish[cell] += 1;
        turn.note(&FED, cell, []);
    }
    bowls.rounds += 1;
    Next::Phase
}

static ROLL: Phase = Phase {
    id: "roll",
    name: Text::new("말아 올리기", "roll"),
    rule: Text::new(
        "처음에는 맨 왼쪽 어항을, 그다음부터는 두 층 이상인 열 전체를 들어 시계 방향으로 90° 돌리고, 남은 어항 위에 왼쪽부터 올립니다. 돌린 덩어리의 폭보다 바닥의 어항이 적으면 그만둡니다.",
        "The leftmost bowl, and after that all columns of two or more, are lifted, turned a quarter clockwise and set on the next bowls. This stops when fewer bowls are left on the floor than the turned block is wide.",
    ),
};
static MOVED: Layer =
    Layer::note("moved", &["row", "column"], Text::new("({0}, {1})에 있던 어항", "the bowl that was on ({0}, {1})"));

fn roll(bowls: &mut Bowls, turn: &mut Turn<Rules>) -> Next {
    let spare = turn.rules.spare;
    let block_width = |columns: &Columns| {
        let width = columns.iter().take_while(|column| column.len() > 1).count().max(1);
        (columns.len() - width >= columns[0].len() + spare).then_some(width)
    };
    let mut columns = bowls.columns();
    let Some(width) = block_width(&columns) else { return Next::Skip };
    for lifted in columns.drain(..width).rev().collect::<Vec<_>>() {
        columns.iter_mut().zip(lifted).for_each(|(column, bowl)| column.push(bowl));
    }
    bowls.rearrange(&columns, turn);
    if block_width(&columns).is_some() { Next::Again } else { Next::Phase }
}

static SHARE: Phase = Phase {
    id: "share",
    name: Text::new("물고기 조절", "share"),
    rule: Text::new(
        "옆이나 위아래로 맞닿은 두 어항마다, 차이를 5로 나눈 몫만큼 많은 쪽에서 적은 쪽으로 옮깁니다. 모두 동시에 일어납니다.",
        "All at once, between each two bowls that touch, a fifth of the difference, rounded down, passes from the fuller to the emptier.",
    ),
};
static RESHARE: Phase = Phase {
    id: "reshare",
    name: Text::new("다시 조절", "share again"),
    rule: Text::new("접은 어항에서 같은 방법으로 조절합니다.", "The folded bowls share in the same way."),
};
static GAINED: Layer =
    Layer::note("gained", &["fish", "from"], Text::new("{1}마리인 이웃에게서 +{0}", "+{0} from a neighbour with {1}"));
static LOST: Layer =
    Layer::note("lost", &["fish", "to"], Text::new("{1}마리인 이웃에게 −{0}", "−{0} to a neighbour with {1}"));

fn share(bowls: &mut Bowls, turn: &mut Turn<Rules>) -> Next {
    let (rules, before) = (turn.rules, bowls.fish.clone());
    let width = bowls.columns().iter().filter(|column| rules.tail_shares || column.len() > 1).count();
    let takes_part = |cell: &Cell| cell.column < width && before[*cell] != Code::VOID.value;
    for cell in before.cells().filter(takes_part) {
        for next in before.beside(cell).filter(takes_part) {
            let [own, other] =
                [cell, next].map(|cell| if rules.shares_in_place { bowls.fish[cell] } else { before[cell] });
            if let flow @ 1.. = (own - other) / 5 {
                bowls.fish[cell] -= flow;
                bowls.fish[next] += flow;
                turn.note(&LOST, cell, [flow, other]);
                turn.note(&GAINED, next, [flow, own]);
            }
        }
    }
    Next::Phase
}

static FLATTEN: Phase = Phase {
    id: "flatten",
    name: Text::new("일렬로 놓기", "flatten"),
    rule: Text::new(
        "왼쪽 열부터, 한 열에서는 아래부터 차례로 바닥에 놓습니다.",
        "The columns are laid out on the floor from the left, each from the bottom up.",
    ),
};
static REFLATTEN: Phase = Phase {
    id: "reflatten",
    name: Text::new("다시 일렬로", "flatten again"),
    rule: Text::new("같은 방법으로 바닥에 놓습니다.", "They are laid out again in the same way."),
};

fn flatten(bowls: &mut Bowls, turn: &mut Turn<Rules>) -> Next {
    let mut columns = bowls.columns();
    columns.iter_mut().filter(|_| !turn.rules.flattens_upwards).for_each(|column| column.reverse());
    bowls.rearrange(&columns.concat().into_iter().map(|bowl| vec![bowl]).collect(), turn);
    Next::Phase
}

static FOLD: Phase = Phase {
    id: "fold",
    name: Text::new("반으로 접기", "fold"),
    rule: Text::new(
        "왼쪽 절반을 180° 돌려 오른쪽 절반 위에 올립니다. 두 번 하면 네 층이 됩니다.",
        "The left half is turned by 180° and put on the right half. That is done twice, which makes four levels.",
    ),
};

fn fold(bowls: &mut Bowls, turn: &mut Turn<Rules>) -> Next {
    let mut left = bowls.columns();
    let mut right = left.split_off(left.len() / 2);
    for (column, mut lifted) in right.iter_mut().zip(left.into_iter().rev()) {
        if turn.rules.fold_turns_over {
            lifted.reverse();
        }
        column.extend(lifted);
    }
    bowls.rearrange(&right, turn);
    if right[0].len() < 4 { Next::Again } else { Next::Phase }
}

fn modest(dice: &mut Dice, scale: Scale) -> Box<dyn Case> {
    own_shape::<Bowls>(dice, scale, Style::Uniform, |input, dice| {
        let most = dice.pick(&[20, 40, 100, 300]);
        input.set_grid("fish", &input.grid("fish").map(|_| dice.between(1, most)));
    })
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "feeds-one-bowl",
        |rules, _| rules.most_fed = 1,
        Text::new("가장 적은 어항이 여럿이어도 하나에만 넣습니다.", "Only one of the emptiest bowls is fed."),
        Text::new("가장 적은 어항 모두에 넣습니다.", "All of them are."),
        Text::new("최솟값의 위치를 하나만 기억하는지 보세요.", "A single index of the minimum."),
    ),
    Patch::new(
        "roll-stops-early",
        |rules, _| rules.spare = 1,
        Text::new(
            "바닥의 어항이 덩어리의 폭과 딱 맞으면 올리지 않습니다.",
            "The block is not rolled when just enough bowls are left for it.",
        ),
        Text::new(
            "딱 맞을 때도 올립니다. N이 4, 12, 16일 때 그렇습니다.",
            "It is rolled then too, as for N = 4, 12 and 16.",
        ),
        Text::new("말기를 그만두는 조건의 부등호를 보세요.", "The comparison that ends the rolling."),
    ),
    Patch::new(
        "shares-in-place",
        |rules, _| rules.shares_in_place = true,
        Text::new("이미 조절한 수로 다음 어항을 조절합니다.", "A bowl shares by counts that have already changed."),
        Text::new("모두 조절하기 전의 수로 계산합니다.", "All go by the counts from before the sharing."),
        Text::new(
            "변화량을 다른 배열에 모았다가 더하는지 보세요.",
            "The changes should be gathered in a second array.",
        ),
    ),
    Patch::new(
        "tail-does-not-share",
        |rules, _| rules.tail_shares = false,
        Text::new(
            "바닥에 한 층으로 남은 어항은 조절하지 않습니다.",
            "The bowls that are left on the floor beside the block take no part in the sharing.",
        ),
        Text::new("그 어항들도 이웃과 조절합니다.", "They share with their neighbours too."),
        Text::new(
            "조절하는 반복문이 맨 아래 줄의 끝까지 가는지 보세요.",
            "The loop should reach the end of the lowest row.",
        ),
    ),
    Patch::new(
        "flattens-from-the-top",
        |rules, _| rules.flattens_upwards = false,
        Text::new("한 열을 위에서부터 바닥에 놓습니다.", "A column is laid out from the top down."),
        Text::new("아래부터입니다.", "It goes from the bottom up."),
        Text::new("일렬로 놓을 때 행을 도는 방향을 보세요.", "The direction of the loop over the rows."),
    ),
    Patch::new(
        "second-fold-mirrors",
        |rules, _| rules.fold_turns_over = false,
        Text::new("두 번째로 접을 때 좌우만 뒤집습니다.", "The second fold only mirrors left and right."),
        Text::new("180° 돌리면 위아래도 뒤집힙니다.", "Turning by 180° swaps top and bottom too."),
        Text::new("올리는 두 줄의 순서를 보세요.", "The order of the two rows that are lifted."),
    ),
];
