//! 나무 재테크 (16235): trees feed, die and seed through the seasons. Those of one cell and age are counted together.

use crate::grid::{Cell, Direction, Grid, Size};
use crate::problem::declared::{Next, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Freedom, Layer, Role};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Dice, Extent, Scale, Shape};
use crate::problem::spec::{Input, Style};
use crate::problem::{Allowance, Case};
use crate::text::{Text, text};

declare! {
    name: "trees",
    korean_name: "나무 재테크",
    number: 16235,
    summary: Text::new("나무가 계절마다 자라고 죽고 번식합니다", "trees feed, die and seed through the seasons"),
    allowance: Allowance::new(0.3, 512).with_times_for_jvm_cpython_pypy([1.6, 1.3, 1.3]),
    spec: "N=1..10 M=1..N*N K=1..1000
           grid N N A=1..100
           M times: r=1..N c=1..N age=1..10 where distinct r c",
    example: "2 2 1\n3 1\n2 6\n1 1 4\n2 2 7\n",
    state: Wood,
    total: Layer::new("alive", Text::new("살아 있는 나무", "living trees")),
    phases: [SPRING => spring, SUMMER => summer, AUTUMN => autumn, WINTER => winter],
    notes: [FED, STARVED, ROTTED, SEEDED, SUPPLIED],
    hazards: [
        STARVED => Text::new("나무가 죽을 때", "a tree dies"),
        SEEDED => Text::new("나무가 번식할 때", "a tree seeds"),
    ],
    mistakes: MISTAKES,
    shapes: [
        Shape { name: "thriving", about: Text::new("처음 나무가 어려서 첫해에 살아남습니다", "young trees, which survive their first year"), extents: (Extent::Any, Extent::Any), make: thriving },
    ],
}

/// A cell, an age, and how many trees have both.
type Trees = Vec<(Cell, [i64; 2])>;

state! {
    struct Wood {
        food: Grid<i64> = Layer::new("food", Text::new("양분", "food")),
        living: Trees = Layer::pieces("trees", Text::new("나무", "trees"), 'T').detailed(&["age", "count"], Some(describe)).free_in(&[Freedom::Order, Freedom::Counting]).in_role(Role::Kept),
        dead: Trees = Layer::pieces("dead", Text::new("죽은 나무", "dead trees"), 'x').detailed(&["age", "count"], Some(describe)),
    }
}

fn describe(details: &[i128]) -> Text {
    let (age, count) = (details[0], details[1]);
    text!("{age}살 ×{count}", "age {age} ×{count}")
}

#[derive(Clone, Copy)]
struct Rules {
    /// By the cell's yearly supply.
    first_food: fn(i64) -> i64,
    /// The least eats first. It is given the age.
    queue: fn(i64) -> i64,
    rots_at_once: bool,
    /// What so many dead trees of an age leave.
    compost: fn(i64, i64) -> i64,
    seeds_towards: &'static [Direction],
}

impl Simulation for Wood {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        first_food: |_| 5,
        queue: |age| age,
        rots_at_once: false,
        compost: |age, count| age / 2 * count,
        seeds_towards: &Direction::CLOCKWISE,
    };
    const STEPS: Option<&'static str> = Some("K");

    fn start(input: &Input, rules: &Rules) -> Self {
        let living = input.lines("r").iter().map(|line| (Cell::numbered(line[0] as u32, line[1] as u32), [line[2], 1]));
        Self { food: input.grid("A").map(rules.first_food), living: living.collect(), dead: Vec::new() }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.living.iter().map(|(_, [_, count])| count).sum()
    }

    fn work(_: &Input, size: Size, steps: usize) -> usize {
        5 * size.count() * steps
    }
}

static SPRING: Phase = Phase {
    id: "spring",
    name: Text::new("봄", "spring"),
    rule: Text::new(
        "칸마다 어린 나무부터 자기 나이만큼 양분을 먹고 한 살 자랍니다. 양분이 모자라면 하나도 먹지 못하고 죽습니다.",
        "On each cell, the youngest first, a tree eats as much food as its age and grows a year older. If there is less than that, it eats nothing and dies.",
    ),
};
static FED: Layer =
    Layer::note("fed", &["age", "count"], Text::new("{0}살 나무 {1}그루가 양분을 먹음", "{1} of age {0} ate"));
static STARVED: Layer = Layer::note(
    "starved",
    &["age", "count"],
    Text::new("{0}살 나무 {1}그루가 양분이 모자라 죽음", "{1} of age {0} found too little, and died"),
);

fn spring(wood: &mut Wood, turn: &mut Turn<Rules>) -> Next {
    wood.living.sort_by_key(|&(cell, [age, _])| (cell, (turn.rules.queue)(age)));
    for (cell, [age, count]) in std::mem::take(&mut wood.living) {
        let fed = count.min(wood.food[cell] / age.max(1));
        wood.food[cell] -= fed * age;
        if fed > 0 {
            wood.living.push((cell, [age + 1, fed]));
            turn.note(&FED, cell, [age, fed]);
        }
        if fed < count {
            turn.note(&STARVED, cell, [age, count - fed]);
            if turn.rules.rots_at_once {
                wood.rot_one_by_one(cell, age, count - fed);
            } else {
                wood.dead.push((cell, [age, count - fed]));
            }
        }
    }
    Next::Phase
}

impl Wood {
    /// Each tree that dies may feed the next.
    fn rot_one_by_one(&mut self, cell: Cell, age: i64, count: i64) {
        let mut saved = 0;
        for _ in 0..count {
            let is_fed = self.food[cell] >= age;
            self.food[cell] += if is_fed { -age } else { age / 2 };
            saved += i64::from(is_fed);
        }
        self.living.extend((saved > 0).then_some((cell, [age + 1, saved])));
    }
}

static SUMMER: Phase = Phase {
    id: "summer",
    name: Text::new("여름", "summer"),
    rule: Text::new(
        "봄이 다 끝난 뒤에, 죽은 나무마다 나이를 2로 나눈 몫만큼 그 칸의 양분이 됩니다.",
        "Once spring is over, each tree that died adds half its age, rounded down, to its cell's food.",
    ),
};
static ROTTED: Layer = Layer::note(
    "rotted",
    &["age", "count", "food"],
    Text::new("죽은 {0}살 나무 {1}그루에서 양분 +{2}", "{1} dead of age {0} left {2}"),
);

fn summer(wood: &mut Wood, turn: &mut Turn<Rules>) -> Next {
    for (cell, [age, count]) in wood.dead.drain(..) {
        let compost = (turn.rules.compost)(age, count);
        wood.food[cell] += compost;
        turn.note(&ROTTED, cell, [age, count, compost]);
    }
    Next::Phase
}

static AUTUMN: Phase = Phase {
    id: "autumn",
    name: Text::new("가을", "autumn"),
    rule: Text::new(
        "나이가 5의 배수인 나무마다, 격자 안에 있는 이웃 여덟 칸에 한 살 나무를 하나씩 심습니다.",
        "Each tree whose age is a multiple of 5 puts a tree of age 1 on each of its eight neighbours that is on the board.",
    ),
};
static SEEDED: Layer = Layer::note(
    "seeded",
    &["count"],
    Text::new("이웃 칸의 나무에서 새 나무 {0}그루", "{0} new from the trees around it"),
);

fn autumn(wood: &mut Wood, turn: &mut Turn<Rules>) -> Next {
    let size = wood.food.size();
    let mut seeds = Grid::filled(size, 0);
    for &(cell, [_, count]) in wood.living.iter().filter(|(_, [age, _])| age % 5 == 0) {
        turn.rules
            .seeds_towards
            .iter()
            .filter_map(|&way| cell.neighbour(way, size))
            .for_each(|next| seeds[next] += count);
    }
    for cell in seeds.cells().filter(|&cell| seeds[cell] > 0) {
        wood.living.push((cell, [1, seeds[cell]]));
        turn.note(&SEEDED, cell, [seeds[cell]]);
    }
    Next::Phase
}

static WINTER: Phase = Phase {
    id: "winter",
    name: Text::new("겨울", "winter"),
    rule: Text::new("칸마다 입력의 A만큼 양분이 늘어납니다.", "Each cell gains the food that A gives for it."),
};
static SUPPLIED: Layer =
    Layer::note("supplied", &["food"], Text::new("해마다 받는 양분 +{0}", "its yearly supply is {0}"));

fn winter(wood: &mut Wood, turn: &mut Turn<Rules>) -> Next {
    let supplies = turn.input.grid("A");
    for cell in supplies.cells() {
        wood.food[cell] += supplies[cell];
        turn.note(&SUPPLIED, cell, [supplies[cell]]);
    }
    Next::Phase
}

fn thriving(dice: &mut Dice, scale: Scale) -> Box<dyn Case> {
    let style = dice.pick(&[Style::Low, Style::Uniform]);
    own_shape::<Wood>(dice, scale, style, |input, dice| {
        input.set_lines("r", input.lines("r").iter().map(|line| vec![line[0], line[1], dice.between(1, 5)]).collect());
    })
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "starts-with-supply",
        |rules, _| rules.first_food = |supply| supply,
        Text::new("처음 양분을 A로 둡니다.", "A cell starts with its A as food."),
        Text::new("모든 칸은 양분 5로 시작합니다.", "Every cell starts with 5."),
        Text::new("양분 배열과 A 배열이 따로 있는지 보세요.", "The food and A should be two arrays."),
    ),
    Patch::new(
        "oldest-eats-first",
        |rules, _| rules.queue = |age| -age,
        Text::new("나이 많은 나무부터 양분을 먹습니다.", "The oldest tree eats first."),
        Text::new("어린 나무가 먼저입니다.", "The youngest does."),
        Text::new(
            "새 나무를 목록의 어느 쪽에 넣는지, 어느 쪽부터 꺼내는지 보세요.",
            "The end of the list at which new trees go in, and the end that eats first.",
        ),
    ),
    Patch::new(
        "feeds-on-this-springs-dead",
        |rules, _| rules.rots_at_once = true,
        Text::new(
            "죽은 나무가 바로 양분이 되어, 같은 봄에 다른 나무가 먹습니다.",
            "A tree that dies is food at once, for later trees of the same spring.",
        ),
        Text::new("그 칸의 봄이 다 끝난 뒤에야 양분이 됩니다.", "It becomes food only when spring is over."),
        Text::new("봄의 반복문 안에서 양분을 더하는지 보세요.", "Food that is added inside the loop of spring."),
    ),
    Patch::new(
        "dead-trees-age",
        |rules, _| rules.compost = |age, count| (age + 1) / 2 * count,
        Text::new(
            "죽은 나무의 나이를 한 살 많게 치거나, 반으로 나눌 때 올림합니다.",
            "A dead tree counts as a year older, or its half is rounded up.",
        ),
        Text::new(
            "죽는 나무는 자라지 않고, 소수점 아래는 버립니다.",
            "A tree that dies does not age, and the half is rounded down.",
        ),
        Text::new("양분을 확인하기 전에 나이를 올리는지 보세요.", "An age that is raised before the food is tested."),
    ),
    Patch::new(
        "seeds-four-ways",
        |rules, _| rules.seeds_towards = &Direction::SIDES,
        Text::new("상하좌우 네 칸에만 번식합니다.", "A tree seeds only its four side neighbours."),
        Text::new("대각선까지 여덟 칸입니다.", "It seeds all eight."),
        Text::new("방향 배열의 길이와 반복 횟수를 보세요.", "The length of the table of directions, and of its loop."),
    ),
];
