//! 어른 상어 (19237): sharks avoid each other's scent, until only the first is left.

pub mod codetree;

use crate::grid::{Cell, Direction, Grid, Size};
use crate::problem::declared::{Next, Promise, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Layer, Sought};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Dice, Extent, Shape};
use crate::problem::spec::{Input, Style};
use crate::problem::{Allowance, Answer};
use crate::text::{Text, text};

declare! {
    name: "scent",
    korean_name: "어른 상어",
    number: 19237,
    summary: Text::new("상어들이 냄새를 피해 다니다가 1번만 남습니다", "sharks avoid each other's scent until one is left"),
    allowance: Allowance::new(1.0, 512),
    spec: "N=2..20 M=2..N*N k=1..1000
           grid N N shark=0..M
           row M heading=1..4
           grid 4*M 4 way=1..4",
    example: "3 2 2\n2 0 0\n0 0 0\n0 1 0\n1 4\n1 3 2 4\n2 3 4 1\n3 1 2 4\n4 2 1 3\n1 4 2 3\n2 4 1 3\n3 2 1 4\n2 4 3 1\n",
    state: Sea,
    total: Layer::new("time", Text::new("시간", "time")),
    phases: [MOVE => swim, EVICT => evict, MARK => mark],
    notes: [ONTO_CLEAN, ONTO_OWN, EVICTED, MARKED, FADED],
    hazards: [
        ONTO_OWN => Text::new("상어가 자기 냄새로 돌아갈 때", "a shark goes back onto its own scent"),
        FADED => Text::new("냄새가 사라질 때", "a scent runs out"),
    ],
    mistakes: MISTAKES,
    shapes: [
        Shape { name: "fleeting", about: Text::new("냄새가 금방 사라져서 상어들이 자주 만납니다", "scent that soon fades, so that sharks often meet"), extents: (Extent::Any, Extent::Any), make: |dice, scale| own_shape::<Sea>(dice, scale, Style::Uniform, |input, dice| input.set("k", dice.between(1, 4))) },
    ],
    suite: { pinned: include_str!("pinned.txt"), rungs: &[(2, 2), (3, 2), (3, 3), (3, 5), (4, 2), (4, 4), (5, 6), (6, 9)] },
}

const HEADINGS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

state! {
    struct Sea {
        owners: Grid<i64> = Layer::new("owners", Text::new("냄새의 주인", "whose scent")).sought(Sought::Maybe),
        sharks: Vec<(Cell, [i64; 2])> = Layer::pieces("sharks", Text::new("상어", "shark"), '@').detailed(&["heading", "number"], Some(describe)).leading(Sought::Places),
        scents: Vec<(Cell, [i64; 1])> = Layer::pieces("scents", Text::new("냄새가 남은 시간", "seconds of scent left"), ' ').detailed(&["left"], None),
        time: i64 = Layer::hidden("seconds"),
    }
}

fn describe(details: &[i128]) -> Text {
    let (arrow, number) = (Direction::CLOCKWISE[details[0] as usize].arrow(), details[1]);
    text!("{number}번 {arrow}", "no. {number} {arrow}")
}

#[derive(Clone, Copy)]
struct Rules {
    last_second: i64,
    marks_first_cells: bool,
    /// For how many moves a scent is there, given k.
    lifetime: fn(i64) -> i64,
    prefers_clean: bool,
    turns: bool,
    marks_while_moving: bool,
}

impl Simulation for Sea {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        last_second: 1000,
        marks_first_cells: true,
        lifetime: |k| k,
        prefers_clean: true,
        turns: true,
        marks_while_moving: false,
    };
    const MOST_STEPS: usize = 1001;
    const PROMISE: Option<Promise> = Some(Promise {
        words: Text::new(
            "상어는 격자에 한 번씩 나오고, 상어마다 상어가 없는 이웃 칸이 있으며, 우선순위 한 줄에는 1..4가 한 번씩 나옵니다",
            "each shark is on the board once, beside a cell with none, and each line of priorities has 1..4 once each",
        ),
        breach,
        mend,
    });

    fn start(input: &Input, rules: &Rules) -> Self {
        let (places, headings) = (input.grid("shark"), &input.lines("heading")[0]);
        let shark = |cell| (cell, [HEADINGS[headings[places[cell] as usize - 1] as usize - 1] as i64, places[cell]]);
        let mut sharks: Vec<_> = places.cells().filter(|&cell| places[cell] > 0).map(shark).collect();
        sharks.sort_by_key(|&(_, [_, number])| number);
        let mut sea = Self { owners: Grid::filled(places.size(), 0), sharks, scents: Vec::new(), time: 0 };
        if rules.marks_first_cells {
            sea.lay_scents((rules.lifetime)(input.number("k")));
        }
        sea
    }

    fn total(&self, _: &Rules) -> i64 {
        self.time
    }

    fn answer(&self, _: &Rules) -> Answer {
        Answer::of(if self.sharks.len() == 1 { self.time } else { -1 })
    }

    fn work(input: &Input, size: Size, steps: usize) -> usize {
        size.count() * steps / 2 + 16 * input.number("M") as usize
    }
}

impl Sea {
    fn lay_scents(&mut self, lifetime: i64) {
        let mut is_fresh = Grid::filled(self.owners.size(), false);
        for &(cell, [_, number]) in self.sharks.iter().filter(|_| lifetime > 0) {
            (self.owners[cell], is_fresh[cell]) = (number, true);
        }
        self.scents.retain(|&(cell, _)| !is_fresh[cell]);
        self.scents.extend(is_fresh.holding(true).map(|cell| (cell, [lifetime])));
    }
}

fn hemmed_in(places: &Grid<i64>) -> Option<Cell> {
    places.cells().find(|&cell| places[cell] > 0 && places.beside(cell).all(|next| places[next] > 0))
}

fn breach(input: &Input) -> Option<(&'static str, usize, usize)> {
    let (places, mut is_seen) = (input.grid("shark"), vec![false; input.number("M") as usize + 1]);
    let twice =
        places.cells().find(|&cell| std::mem::replace(&mut is_seen[places[cell] as usize], true) && places[cell] > 0);
    let missing = is_seen[1..].contains(&false).then_some(Cell::new(0, 0));
    let ill_ordered = input.lines("way").iter().position(|ways| (1..=4).any(|way| !ways.contains(&way)));
    let on_board = twice.or(missing).or_else(|| hemmed_in(&places));
    on_board.map(|cell| ("shark", cell.row, cell.column)).or(ill_ordered.map(|line| ("way", line, 0)))
}

/// Each shark keeps one of its cells, or gets a free one. The last ones go while any is hemmed in.
fn mend(input: &mut Input, dice: &mut Dice) {
    let (old, mut count) = (input.grid("shark"), input.number("M"));
    let (mut places, mut free) = (Grid::filled(old.size(), 0), dice.shuffled(old.cells()));
    for number in 1..=count {
        let at = free
            .iter()
            .position(|&cell| old[cell] == number)
            .or_else(|| free.iter().position(|&cell| old[cell] < number));
        places[free.swap_remove(at.unwrap_or(0))] = number;
    }
    while hemmed_in(&places).is_some() {
        (places, count) = (places.map(|number| if number == count { 0 } else { number }), count - 1);
    }
    let ordered = |ways: &Vec<i64>| {
        let all = [ways.clone(), dice.shuffled(1..=4)].concat();
        (0..all.len()).filter(|&at| !all[..at].contains(&all[at])).map(|at| all[at]).collect()
    };
    input.set_lines("way", input.lines("way")[..4 * count as usize].iter().map(ordered).collect());
    input.set_lines("heading", vec![input.lines("heading")[0][..count as usize].to_vec()]);
    input.set_grid("shark", &places);
}

static MOVE: Phase = Phase {
    id: "move",
    name: Text::new("이동", "move"),
    rule: Text::new(
        "모든 상어가 동시에, 지금 보는 방향의 우선순위대로 살펴 냄새가 없는 첫 이웃 칸으로 갑니다. 그런 칸이 없으면 같은 순서에서 자기 냄새가 있는 첫 칸으로 갑니다. 간 방향이 새 방향이 됩니다.",
        "All at once, each shark goes through the list for its heading, and takes the first neighbour with no scent. With none, it takes the first with its own. That direction becomes its heading.",
    ),
};
static ONTO_CLEAN: Layer = Layer::note(
    "onto_clean",
    &["shark", "rank"],
    Text::new(
        "{0}번 상어가 옴: 냄새 없는 칸, 우선순위 {1}번째",
        "shark {0} came: the cell has no scent, and is choice {1} of its list",
    ),
);
static ONTO_OWN: Layer = Layer::note(
    "onto_own",
    &["shark", "rank"],
    Text::new(
        "{0}번 상어가 옴: 자기 냄새가 있는 칸, 우선순위 {1}번째",
        "shark {0} came back onto its own scent, by choice {1} of its list",
    ),
);

fn swim(sea: &mut Sea, turn: &mut Turn<Rules>) -> Next {
    let (rules, lists, mut owners) = (turn.rules, turn.input.lines("way"), sea.owners.clone());
    for (cell, [heading, number]) in &mut sea.sharks {
        let facing = HEADINGS.iter().position(|&way| way as i64 == *heading).unwrap_or(0);
        let ways = lists[4 * (*number as usize - 1) + facing].iter().map(|&way| HEADINGS[way as usize - 1]);
        let next = (1..).zip(ways).filter_map(|(rank, way)| Some((rank, way, cell.neighbour(way, owners.size())?)));
        let open = next.filter(|&(.., to)| [0, *number].contains(&owners[to]));
        let Some((rank, way, to)) = open.min_by_key(|&(.., to)| rules.prefers_clean && owners[to] != 0) else {
            continue;
        };
        turn.note(if owners[to] == 0 { &ONTO_CLEAN } else { &ONTO_OWN }, to, [*number, rank]);
        (*cell, *heading) = (to, if rules.turns { way as i64 } else { *heading });
        if rules.marks_while_moving {
            owners[to] = *number;
        }
    }
    sea.time += 1;
    Next::Phase
}

static EVICT: Phase = Phase {
    id: "evict",
    name: Text::new("쫓아내기", "evict"),
    rule: Text::new(
        "한 칸에 여럿이 모이면 번호가 가장 작은 상어만 남습니다. 쫓겨난 상어가 전에 남긴 냄새는 그대로 있다가 사라집니다.",
        "Of several sharks on one cell, only the lowest number stays. The scent that the others left before fades as usual.",
    ),
};
static EVICTED: Layer = Layer::note(
    "evicted",
    &["shark", "by"],
    Text::new("{0}번 상어가 {1}번 상어에게 쫓겨남", "shark {0} was driven out by shark {1}"),
);

fn evict(sea: &mut Sea, turn: &mut Turn<Rules>) -> Next {
    let (mut holders, before) = (Grid::filled(sea.owners.size(), None), sea.sharks.len());
    sea.sharks.retain(|&(cell, [_, number])| {
        let holder = *holders[cell].get_or_insert(number);
        if holder != number {
            turn.note(&EVICTED, cell, [number, holder]);
        }
        holder == number
    });
    if sea.sharks.len() < before { Next::Phase } else { Next::Skip }
}

static MARK: Phase = Phase {
    id: "mark",
    name: Text::new("냄새 뿌리기", "mark"),
    rule: Text::new(
        "있던 냄새는 남은 시간이 1 줄고, 0이 되면 사라집니다. 그다음 남은 상어가 자기 칸에 k초짜리 냄새를 새로 뿌립니다. 1번 상어만 남았으면 끝납니다.",
        "Every scent has a second less left, and goes at 0. Then each shark that is left scents its cell anew, for k seconds. If only shark 1 is left, it is over.",
    ),
};
static MARKED: Layer = Layer::note("marked", &["shark"], Text::new("{0}번 상어가 냄새를 뿌림", "shark {0} scented it"));
static FADED: Layer =
    Layer::note("faded", &["shark"], Text::new("{0}번 상어의 냄새가 사라짐", "the scent of shark {0} ran out"));

fn mark(sea: &mut Sea, turn: &mut Turn<Rules>) -> Next {
    sea.scents.iter_mut().for_each(|(_, [left])| *left -= 1);
    for (cell, _) in sea.scents.extract_if(.., |(_, [left])| *left <= 0) {
        turn.note(&FADED, cell, [std::mem::take(&mut sea.owners[cell])]);
    }
    sea.lay_scents((turn.rules.lifetime)(turn.input.number("k")));
    sea.sharks.iter().for_each(|&(cell, [_, number])| turn.note(&MARKED, cell, [number]));
    if sea.sharks.len() == 1 || sea.time >= turn.rules.last_second { Next::End } else { Next::Phase }
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "marks-while-others-choose",
        |rules, _| rules.marks_while_moving = true,
        Text::new(
            "먼저 움직인 상어의 새 냄새를 뒤의 상어가 피해서, 상어들이 만나지 못합니다.",
            "A shark avoids the fresh scent of those that moved before it, so that they never meet.",
        ),
        Text::new(
            "모두 이번 이동 전의 냄새를 보고 갈 칸을 고릅니다.",
            "All choose by the scents from before this second.",
        ),
        Text::new(
            "이동하는 반복문 안에서 냄새를 뿌리는지 보세요.",
            "Scent that is laid inside the loop that moves the sharks.",
        ),
    ),
    Patch::new(
        "scent-fades-early",
        |rules, _| rules.lifetime = |k| k - 1,
        Text::new("냄새가 1초 일찍 사라집니다.", "A scent goes a second early."),
        Text::new("뿌린 냄새는 그다음 k번의 이동 동안 남아 있습니다.", "It is there for the next k moves."),
        Text::new(
            "방금 뿌린 냄새까지 줄이는지, 이동 전에 줄이는지 보세요.",
            "The fresh scent is faded too, or all are faded before the move.",
        ),
    ),
    Patch::new(
        "scent-fades-late",
        |rules, _| rules.lifetime = |k| k + 1,
        Text::new("냄새가 1초 늦게 사라집니다.", "A scent goes a second late."),
        Text::new("뿌린 냄새는 그다음 k번의 이동 동안만 남아 있습니다.", "It is there for the next k moves only."),
        Text::new("남은 시간이 0인 냄새를 지우는지 보세요.", "A scent with 0 left should be gone."),
    ),
    Patch::new(
        "own-scent-as-good-as-none",
        |rules, _| rules.prefers_clean = false,
        Text::new(
            "냄새 없는 칸이 뒤에 있어도, 우선순위가 앞선 자기 냄새로 갑니다.",
            "A shark takes its own scent, although a cell with none comes later in the list.",
        ),
        Text::new(
            "네 방향 모두에 냄새가 있을 때만 자기 냄새로 갑니다.",
            "It does so only if no neighbour is free of scent.",
        ),
        Text::new(
            "두 조건을 한 반복문에서 함께 보는지 확인하세요.",
            "Both tests in one loop, where there should be two loops.",
        ),
    ),
    Patch::new(
        "heading-not-updated",
        |rules, _| rules.turns = false,
        Text::new(
            "움직인 뒤에도 처음 방향의 우선순위를 씁니다.",
            "A shark goes on using the list for its first heading.",
        ),
        Text::new("방금 움직인 방향이 새 방향입니다.", "The direction of its last move is its heading."),
        Text::new("이동할 때 방향을 저장하는지 보세요.", "The heading should be stored with each move."),
    ),
    Patch::new(
        "no-scent-at-the-start",
        |rules, _| rules.marks_first_cells = false,
        Text::new("처음 자리에 냄새를 뿌리지 않습니다.", "The sharks leave no scent on their first cells."),
        Text::new("움직이기 전에 먼저 자기 칸에 냄새를 뿌립니다.", "Each scents its cell before the first move."),
        Text::new("입력을 읽은 직후의 냄새 배열을 보세요.", "The scents just after the input is read."),
    ),
    Patch::new(
        "limit-off-by-one",
        |rules: &mut Rules, variant| rules.last_second = [999, 1001][variant],
        Text::new("−1을 출력하는 기준이 1초 어긋납니다.", "The run is given up a second early, or a second late."),
        Text::new(
            "1000초에 끝나면 1000이고, 1001초에 끝나면 −1입니다.",
            "Ending in second 1000 gives 1000, and in second 1001 gives −1.",
        ),
        Text::new("1000과 비교하는 부등호를 보세요.", "The comparison with 1000."),
    )
    .with_variants(2),
];
