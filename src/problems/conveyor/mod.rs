//! 컨베이어 벨트 위의 로봇 (20055): robots ride and walk along a belt, and wear its plates out.

use crate::grid::{Cell, Grid};
use crate::problem::Allowance;
use crate::problem::declared::{Next, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Layer, Role};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Extent, Shape};
use crate::problem::spec::{Input, Style};
use crate::text::Text;

declare! {
    name: "conveyor",
    korean_name: "컨베이어 벨트 위의 로봇",
    number: 20055,
    summary: Text::new("로봇이 벨트 위를 걸으며 내구도를 깎습니다", "robots walk along a belt and wear it out"),
    allowance: Allowance::new(1.0, 512),
    spec: "N=2..100 K=1..2*N
           row 2*N A=1..1000",
    example: "3 2\n2 1 3 1 2 2\n",
    state: Belt,
    total: Layer::new("round", Text::new("단계", "round")),
    phases: [ROTATE => rotate, WALK => walk, LOAD => load, TEST => test],
    notes: [LEFT, STEPPED, BLOCKED, TOO_WORN, LOADED, WORN_OUT],
    hazards: [
        BLOCKED => Text::new("로봇이 앞 로봇에 막힐 때", "a robot is held up by another"),
        LEFT => Text::new("로봇이 내릴 때", "a robot gets off"),
    ],
    mistakes: MISTAKES,
    shapes: [Shape {
        name: "brittle",
        about: Text::new("내구도가 낮아서 여러 칸이 한꺼번에 0이 됩니다", "weak plates, of which several wear out in one round"),
        extents: (Extent::Any, Extent::Any),
        make: |dice, scale| {
            own_shape::<Belt>(dice, scale, Style::Uniform, |input, dice| {
                input.set_grid("A", &input.grid("A").map(|_| dice.between(1, 4)));
            })
        },
    }],
}

state! {
    struct Belt {
        plates: Grid<i64> = Layer::new("durability", Text::new("내구도", "durability")),
        robots: Vec<(Cell, [i64; 0])> = Layer::pieces("robots", Text::new("로봇", "robot"), '@').in_role(Role::Kept),
        rounds: i64 = Layer::hidden("rounds_begun"),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    unloads_after_rotating: bool,
    unloads_after_walking: bool,
    walks_newest_first: bool,
    /// Whether the step onto the last position wears that plate.
    wears_exit: bool,
    /// Given the plates at 0, and K.
    is_over: fn(i64, i64) -> bool,
}

impl Simulation for Belt {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        unloads_after_rotating: true,
        unloads_after_walking: true,
        walks_newest_first: false,
        wears_exit: true,
        is_over: |worn, limit| worn >= limit,
    };

    fn start(input: &Input, _: &Rules) -> Self {
        Self { plates: input.grid("A"), robots: Vec::new(), rounds: 0 }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.rounds
    }
}

const ENTRY: Cell = Cell::new(0, 0);

impl Belt {
    fn exit(&self) -> Cell {
        Cell::new(0, self.plates.size().columns / 2 - 1)
    }

    fn unload(&mut self, turn: &mut Turn<Rules>) {
        let exit = self.exit();
        self.robots.extract_if(.., |&mut (cell, _)| cell == exit).for_each(|_| turn.note(&LEFT, exit, []));
    }
}

static ROTATE: Phase = Phase {
    id: "rotate",
    name: Text::new("벨트 회전", "rotate"),
    rule: Text::new(
        "모든 칸이 내구도와 로봇을 실은 채 한 자리씩 나아가고, 2N번 자리의 칸은 1번 자리로 옵니다. 내구도는 줄지 않습니다. N번 자리에 온 로봇은 내립니다.",
        "Each plate goes one position on with its durability and its robot, and from 2N to 1. This wears nothing. A robot that is now at N gets off.",
    ),
};
static LEFT: Layer =
    Layer::note("left", &[], Text::new("N번 자리에 온 로봇이 내림", "a robot came to position N, and got off"));

fn rotate(belt: &mut Belt, turn: &mut Turn<Rules>) -> Next {
    let (size, mut plates) = (belt.plates.size(), belt.plates.values().to_vec());
    plates.rotate_right(1);
    (belt.plates, belt.rounds) = (Grid::new(size, plates), belt.rounds + 1);
    belt.robots.iter_mut().for_each(|(cell, _)| cell.column = (cell.column + 1) % size.columns);
    if turn.rules.unloads_after_rotating {
        belt.unload(turn);
    }
    Next::Phase
}

static WALK: Phase = Phase {
    id: "walk",
    name: Text::new("로봇 이동", "walk"),
    rule: Text::new(
        "먼저 올라간 로봇부터, 다음 칸에 로봇이 없고 그 내구도가 1 이상이면 한 칸 걸어가고 그 칸의 내구도가 1 줄어듭니다. N번 자리로 걸어간 로봇은 바로 내립니다.",
        "Oldest first, a robot steps to the next plate if that has no robot and a durability of 1 or more. That plate loses 1. A robot that steps onto position N gets off at once.",
    ),
};
static STEPPED: Layer =
    Layer::note("stepped", &[], Text::new("로봇이 걸어와서 1 줄어듦", "a robot stepped here, which takes 1"));
static BLOCKED: Layer = Layer::note(
    "blocked",
    &[],
    Text::new("앞 칸에 로봇이 있어서 그대로 있음", "the robot stays, since the next plate has one"),
);
static TOO_WORN: Layer = Layer::note(
    "too_worn",
    &[],
    Text::new("앞 칸의 내구도가 0이라서 그대로 있음", "the robot stays, since the next plate is worn out"),
);

fn walk(belt: &mut Belt, turn: &mut Turn<Rules>) -> Next {
    let (exit, rules) = (belt.exit(), turn.rules);
    belt.robots.sort_unstable();
    if !rules.walks_newest_first {
        belt.robots.reverse();
    }
    for nth in 0..belt.robots.len() {
        let from = belt.robots[nth].0;
        let to = Cell::new(0, from.column + 1);
        if to > exit {
            continue;
        } else if belt.robots[nth.saturating_sub(1)..].iter().take(3).any(|&(cell, _)| cell == to) {
            turn.note(&BLOCKED, from, []);
        } else if belt.plates[to] == 0 {
            turn.note(&TOO_WORN, from, []);
        } else {
            belt.robots[nth].0 = to;
            belt.plates[to] -= i64::from(to != exit || rules.wears_exit);
            turn.note(&STEPPED, to, []);
        }
    }
    if rules.unloads_after_walking {
        belt.unload(turn);
    }
    Next::Phase
}

static LOAD: Phase = Phase {
    id: "load",
    name: Text::new("로봇 올리기", "load"),
    rule: Text::new(
        "1번 자리의 내구도가 1 이상이면 로봇을 올리고, 그 내구도가 1 줄어듭니다.",
        "If the plate at position 1 has a durability of 1 or more, it gets a robot and loses 1.",
    ),
};
static LOADED: Layer =
    Layer::note("loaded", &[], Text::new("로봇을 올려서 1 줄어듦", "a robot was put here, which takes 1"));

fn load(belt: &mut Belt, turn: &mut Turn<Rules>) -> Next {
    if belt.plates[ENTRY] > 0 && !belt.robots.contains(&(ENTRY, [])) {
        belt.plates[ENTRY] -= 1;
        belt.robots.push((ENTRY, []));
        turn.note(&LOADED, ENTRY, []);
    }
    Next::Phase
}

static TEST: Phase = Phase {
    id: "test",
    name: Text::new("종료 확인", "test"),
    rule: Text::new(
        "2N칸 가운데 내구도가 0인 칸이 K개 이상이면 끝나고, 이번 단계가 답입니다.",
        "If K or more of the 2N plates are at 0, it is over, and this round is the answer.",
    ),
};
static WORN_OUT: Layer = Layer::note(
    "worn_out",
    &["plates", "beyond"],
    Text::new("내구도가 0인 {0}칸 가운데 하나 (K보다 {1}개 많음)", "one of {0} plates at 0, which is K and {1} more"),
);

fn test(belt: &mut Belt, turn: &mut Turn<Rules>) -> Next {
    let worn = || belt.plates.cells().filter(|&cell| belt.plates[cell] == 0);
    let (count, limit) = (worn().count() as i64, turn.input.number("K"));
    if !(turn.rules.is_over)(count, limit) {
        return Next::Skip;
    }
    worn().for_each(|cell| turn.note(&WORN_OUT, cell, [count, count - limit]));
    Next::End
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "stays-after-rotating",
        |rules, _| rules.unloads_after_rotating = false,
        Text::new(
            "회전으로 N번 자리에 온 로봇이 내리지 않고 뒤 로봇을 막습니다.",
            "A robot that the belt brings to position N stays, and blocks the next.",
        ),
        Text::new("N번 자리에 오면 언제든 바로 내립니다.", "A robot gets off whenever it comes to position N."),
        Text::new(
            "회전한 직후에 로봇을 내리는 줄이 있는지 보세요.",
            "There should be a line that unloads right after the rotation.",
        ),
    ),
    Patch::new(
        "stays-after-walking",
        |rules, _| rules.unloads_after_walking = false,
        Text::new(
            "N번 자리로 걸어간 로봇이 내리지 않고 벨트 아래쪽으로 실려 갑니다.",
            "A robot that walks onto position N stays, and rides along the underside.",
        ),
        Text::new("N번 자리에 오면 언제든 바로 내립니다.", "A robot gets off whenever it comes to position N."),
        Text::new(
            "로봇을 옮긴 직후에 내리는 줄이 있는지 보세요.",
            "There should be a line that unloads right after the walk.",
        ),
    ),
    Patch::new(
        "newest-walks-first",
        |rules, _| rules.walks_newest_first = true,
        Text::new(
            "나중에 올라간 로봇부터 걸어서, 곧 비킬 앞 로봇에 막힙니다.",
            "The newest robot walks first, and is blocked by one that was about to move.",
        ),
        Text::new(
            "먼저 올라간 로봇, 곧 N번 자리에 가까운 로봇부터 걷습니다.",
            "The oldest walks first, which is the one nearest to position N.",
        ),
        Text::new("반복문이 N−1번 자리에서부터 거꾸로 도는지 보세요.", "The loop should run down from position N − 1."),
    ),
    Patch::new(
        "exit-not-worn",
        |rules, _| rules.wears_exit = false,
        Text::new("N번 자리로 걸어갈 때는 내구도를 줄이지 않습니다.", "The step onto position N wears nothing."),
        Text::new(
            "바로 내리더라도 그 칸의 내구도는 줄어듭니다.",
            "That plate loses 1, though the robot gets off at once.",
        ),
        Text::new("내리는 경우를 따로 처리하는 곳을 보세요.", "A branch of its own for the robot that gets off."),
    ),
    Patch::new(
        "needs-more-than-k",
        |rules, _| rules.is_over = |worn, limit| worn > limit,
        Text::new("내구도가 0인 칸이 K개를 넘어야 끝냅니다.", "It ends only when more than K plates are at 0."),
        Text::new("꼭 K개여도 끝납니다.", "Just K is enough."),
        Text::new("`>=`여야 할 곳의 `>`를 찾아보세요.", "A `>` that should be `>=`."),
    ),
];
