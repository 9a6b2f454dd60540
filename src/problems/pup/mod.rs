//! 아기 상어 (16236): a young shark eats the nearest smaller fish, again and again, and grows.

use crate::grid::{Cell, Grid};
use crate::problem::declared::{Next, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Layer, Role};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Dice, Extent, Scale, Shape};
use crate::problem::spec::{Input, Style};
use crate::problem::{Allowance, Case};
use crate::text::Text;

declare! {
    name: "pup",
    korean_name: "아기 상어",
    number: 16236,
    summary: Text::new("상어가 가장 가까운 물고기를 먹으며 자랍니다", "a shark eats the nearest smaller fish, and grows"),
    allowance: Allowance::new(2.0, 512),
    spec: "N=2..20
           grid N N sea=0|1|2|3|4|5|6|9 where 1 of 9",
    example: "3\n0 3 1\n1 9 2\n0 4 0\n",
    state: Sea,
    phases: [CHOOSE => choose, EAT => eat, GROW => grow],
    notes: [CHOSEN, TIED, ATE, GREW],
    hazards: [
        TIED => Text::new("가장 가까운 물고기가 여럿일 때", "several fish are nearest"),
        GREW => Text::new("상어가 자랄 때", "the shark grows"),
    ],
    mistakes: MISTAKES,
    shapes: [
        Shape {
            name: "feast",
            about: Text::new("작은 물고기가 많아서 상어가 크게 자랍니다", "many small fish, on which the shark grows large"),
            extents: (Extent::Any, Extent::Any),
            make: |dice, scale| stocked(dice, scale, &[1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6]),
        },
        Shape {
            name: "reef",
            about: Text::new("큰 물고기를 피해 돌아가야 합니다", "large fish that the shark must swim round"),
            extents: (Extent::Any, Extent::Any),
            make: |dice, scale| stocked(dice, scale, &[0, 0, 0, 0, 0, 1, 1, 2, 3, 6, 6]),
        },
    ],
}

const SHARK: i64 = 9;

state! {
    struct Sea {
        fish: Grid<i64> = Layer::new("fish", Text::new("물고기", "fish")).gapped(0, 1..=6),
        shark: Cell = Layer::pieces("shark", Text::new("상어", "shark"), '@').in_role(Role::Actor),
        size: i64 = Layer::new("size", Text::new("상어의 크기", "the shark's size")).in_role(Role::Kept),
        eaten: i64 = Layer::new("eaten", Text::new("자란 뒤로 먹은 수", "eaten since it grew")),
        prey: Vec<(Cell, [i64; 1])> = Layer::pieces("prey", Text::new("먹을 물고기", "prey"), '*').detailed(&["distance"], None),
        time: i64 = Layer::new("time", Text::new("시간", "time")).in_role(Role::Kept),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    /// What the shark's first cell is left with.
    first_cell: i64,
    /// Each is given a fish's size, and the shark's.
    passes: fn(i64, i64) -> bool,
    eats: fn(i64, i64) -> bool,
    /// Given the shark, a fish and the steps between them.
    distance: fn(Cell, Cell, i64) -> i64,
    /// The least wins. Of equals, the first that was found does.
    tie_break: fn(Cell) -> (usize, usize),
    /// By the fish's size.
    nourishment: fn(i64) -> i64,
}

impl Simulation for Sea {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        first_cell: 0,
        passes: |fish, shark| fish <= shark,
        eats: |fish, shark| fish < shark,
        distance: |_, _, steps| steps,
        tie_break: |cell| (cell.row, cell.column),
        nourishment: |_| 1,
    };
    const NOTES_EVERY_CHANGE: bool = true;

    fn start(input: &Input, rules: &Rules) -> Self {
        let mut fish = input.grid("sea");
        let shark = fish.cells().find(|&cell| fish[cell] == SHARK).expect("the spec promises one");
        fish[shark] = rules.first_cell;
        Self { fish, shark, size: 2, eaten: 0, prey: Vec::new(), time: 0 }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.time
    }
}

static CHOOSE: Phase = Phase {
    id: "choose",
    name: Text::new("물고기 고르기", "choose"),
    rule: Text::new(
        "닿을 수 있고 먹을 수 있는 물고기 가운데 가장 적게 움직여도 되는 것을 고릅니다. 여럿이면 가장 위, 그래도 여럿이면 가장 왼쪽입니다. 없으면 끝납니다.",
        "Of the fish that it can reach and eat, the shark takes the one that is fewest steps away; on a tie the highest, and then the leftmost. With none, it is over.",
    ),
};
static CHOSEN: Layer = Layer::note(
    "chosen",
    &["distance"],
    Text::new("먹을 수 있는 가장 가까운 물고기 (거리 {0})", "the nearest fish that it can eat, at a distance of {0}"),
);
static TIED: Layer = Layer::note(
    "tied",
    &["distance"],
    Text::new("거리는 같지만({0}) 더 아래거나 더 오른쪽", "as near, at {0}, but lower or further right"),
);

fn choose(sea: &mut Sea, turn: &mut Turn<Rules>) -> Next {
    let rules = turn.rules;
    let mut edible = sea.fish.reached(sea.shark, |fish| (rules.passes)(fish, sea.size));
    edible.retain(|&(cell, _)| sea.fish[cell] > 0 && (rules.eats)(sea.fish[cell], sea.size));
    edible.iter_mut().for_each(|(cell, steps)| *steps = (rules.distance)(sea.shark, *cell, *steps));
    let Some(&(prey, distance)) = edible.iter().min_by_key(|&&(cell, distance)| (distance, (rules.tie_break)(cell)))
    else {
        return Next::End;
    };
    for (cell, _) in edible.into_iter().filter(|&(_, own)| own == distance) {
        turn.note(if cell == prey { &CHOSEN } else { &TIED }, cell, [distance]);
    }
    sea.prey = vec![(prey, [distance])];
    Next::Phase
}

static EAT: Phase = Phase {
    id: "eat",
    name: Text::new("먹기", "eat"),
    rule: Text::new(
        "상어가 그 칸으로 가서 먹습니다. 한 칸에 1초가 걸리고, 그 칸은 빈 칸이 됩니다.",
        "The shark goes there and eats it. Each step takes a second, and the cell is left empty.",
    ),
};
static ATE: Layer = Layer::note(
    "ate",
    &["fish", "size"],
    Text::new("크기 {1}인 상어가 크기 {0}인 물고기를 먹음", "a shark of size {1} ate a fish of size {0}"),
);

fn eat(sea: &mut Sea, turn: &mut Turn<Rules>) -> Next {
    if let Some((cell, [distance])) = sea.prey.pop() {
        let fish = std::mem::take(&mut sea.fish[cell]);
        (sea.shark, sea.time, sea.eaten) = (cell, sea.time + distance, sea.eaten + (turn.rules.nourishment)(fish));
        turn.note(&ATE, cell, [fish, sea.size]);
    }
    Next::Phase
}

static GROW: Phase = Phase {
    id: "grow",
    name: Text::new("성장", "grow"),
    rule: Text::new(
        "마지막으로 자란 뒤에 먹은 물고기의 수가 자기 크기와 같아지면 크기가 1 커지고, 그 수는 다시 0이 됩니다.",
        "Once it has eaten as many fish as its size since it last grew, its size gains 1, and that count returns to 0.",
    ),
};
static GREW: Layer = Layer::note(
    "grew",
    &["size"],
    Text::new("자기 크기만큼 먹어서 크기가 {0}", "it has eaten as many as its size, and grew to {0}"),
);

fn grow(sea: &mut Sea, turn: &mut Turn<Rules>) -> Next {
    if sea.eaten < sea.size {
        return Next::Skip;
    }
    (sea.size, sea.eaten) = (sea.size + 1, 0);
    turn.note(&GREW, sea.shark, [sea.size]);
    Next::Phase
}

fn stocked(dice: &mut Dice, scale: Scale, stock: &[i64]) -> Box<dyn Case> {
    own_shape::<Sea>(dice, scale, Style::Uniform, |input, dice| {
        input.set_grid("sea", &input.grid("sea").map(|old| if old == SHARK { old } else { dice.pick(stock) }));
    })
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "first-found-wins",
        |rules, _| rules.tie_break = |_| (0, 0),
        Text::new(
            "위, 왼쪽, 오른쪽, 아래 순서로 탐색하다 처음 만난 물고기를 먹습니다.",
            "The shark takes the first fish that a search up, left, right and down comes to.",
        ),
        Text::new(
            "탐색 순서만으로는 가장 위, 가장 왼쪽이 되지 않습니다. 거리가 같은 물고기를 모두 비교해야 합니다.",
            "No order of searching gives the highest and leftmost. All fish at that distance must be compared.",
        ),
        Text::new("물고기를 찾자마자 탐색을 끝내는지 보세요.", "A search that returns as soon as it finds a fish."),
    ),
    Patch::new(
        "leftmost-before-highest",
        |rules, _| rules.tie_break = |cell| (cell.column, cell.row),
        Text::new(
            "거리가 같으면 가장 왼쪽을 가장 위보다 먼저 따집니다.",
            "On a tie, the column is compared before the row.",
        ),
        Text::new("가장 위가 먼저입니다.", "The row comes first."),
        Text::new("정렬 기준에서 x와 y의 순서를 보세요.", "The order of x and y in the sort key."),
    ),
    Patch::new(
        "straight-distance",
        |rules, _| rules.distance = |from, to, _| (from.row.abs_diff(to.row) + from.column.abs_diff(to.column)) as i64,
        Text::new("거리를 행의 차와 열의 차의 합으로 구합니다.", "Distance is taken as rows apart plus columns apart."),
        Text::new("큰 물고기를 돌아서 가는 칸 수가 거리입니다.", "It is the steps of a way round the larger fish."),
        Text::new("`abs`로 거리를 구하는 곳을 찾아보세요.", "A distance that is made with `abs`."),
    ),
    Patch::new(
        "nine-left-behind",
        |rules, _| rules.first_cell = SHARK,
        Text::new(
            "처음 자리에 9가 남아서, 큰 물고기처럼 길을 막습니다.",
            "The 9 stays on the first cell, and is in the way like a large fish.",
        ),
        Text::new("상어가 있던 칸은 빈 칸입니다.", "The shark's first cell is empty."),
        Text::new("9를 찾은 뒤에 그 칸을 0으로 만드는지 보세요.", "The cell should be set to 0 once the 9 is found."),
    ),
    Patch::new(
        "eats-equal-fish",
        |rules, _| rules.eats = |fish, shark| fish <= shark,
        Text::new("크기가 같은 물고기도 먹습니다.", "The shark eats a fish of its own size."),
        Text::new("더 작은 물고기만 먹습니다.", "It eats only smaller ones."),
        Text::new("먹는 조건의 `<=`를 찾아보세요.", "A `<=` in the test for eating."),
    ),
    Patch::new(
        "blocked-by-equal-fish",
        |rules, _| rules.passes = |fish, shark| fish < shark,
        Text::new("크기가 같은 물고기가 있는 칸을 지나가지 못합니다.", "A fish of the shark's own size is in its way."),
        Text::new("먹지는 못해도 지나갈 수는 있습니다.", "It can pass that fish, though not eat it."),
        Text::new("지나가는 조건의 `<`를 찾아보세요.", "A `<` in the test for passing."),
    ),
    Patch::new(
        "grows-by-sizes",
        |rules, _| rules.nourishment = |fish| fish,
        Text::new(
            "먹은 물고기의 수가 아니라 크기의 합으로 자랍니다.",
            "The shark grows by the sizes of its fish, not their number.",
        ),
        Text::new("어떤 크기든 한 마리로 셉니다.", "A fish of any size counts as one."),
        Text::new("먹은 수에 무엇을 더하는지 보세요.", "What is added to the count of fish eaten."),
    ),
];
