//! 스타트 택시 (19238): a taxi takes the nearest passenger first, and earns its fuel back.

pub mod codetree;

use crate::grid::{Cell, Grid};
use crate::problem::declared::Declared;
use crate::problem::declared::{Next, Promise, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Freedom, Layer, Role, Sought, Tone};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Dice, Extent, Scale, Shape};
use crate::problem::spec::{Input, Style};
use crate::problem::{Allowance, Answer, Case};
use crate::text::Text;

declare! {
    name: "taxi",
    korean_name: "스타트 택시",
    number: 19238,
    summary: Text::new("가까운 승객부터 태우고 연료를 돌려받습니다", "a taxi takes the nearest passenger, and earns fuel"),
    allowance: Allowance::new(1.0, 512).for_every_language(),
    spec: "N=2..20 M=1..N*N F=1..500000
           grid N N map=0..1
           r=1..N c=1..N
           M times: r1=1..N c1=1..N r2=1..N c2=1..N where distinct r1 c1",
    example: "3 2 5\n0 0 0\n0 1 0\n0 0 0\n1 2\n2 1 3 3\n2 3 2 1\n",
    state: Town,
    total: Layer::new("fuel", Text::new("연료", "fuel")),
    phases: [CHOOSE => choose, FETCH => fetch, CARRY => carry, REFILL => refill],
    notes: [CHOSEN, TIED, CUT_OFF, DROVE, RAN_DRY, JUST_ENOUGH, REFILLED],
    hazards: [
        TIED => Text::new("가장 가까운 승객이 여럿일 때", "several passengers are nearest"),
        CUT_OFF => WALLED_OFF,
        RAN_DRY => Text::new("연료가 모자랄 때", "the fuel runs out"),
        JUST_ENOUGH => Text::new("연료가 꼭 0이 될 때", "the fuel comes to just 0"),
    ],
    mistakes: MISTAKES,
    shapes: [Shape {
        name: "tight",
        about: Text::new("벽이 적고, 연료가 꼭 맞거나 1 모자랍니다", "few walls, and just enough fuel or 1 too little"),
        extents: (Extent::Any, Extent::Any),
        make: tight,
    }],
}

const ROAD: i64 = 0;
const WALL: i64 = 1;
const FAILED: i64 = -1;
static CODES: [Code; 1] = [Code::new(WALL, Text::new("벽", "wall"), Tone::Solid)];

const WALLED_OFF: Text = Text::new("벽에 막혀 갈 수 없는 곳이 있을 때", "walls cut a place off");

state! {
    struct Town {
        map: Grid<i64> = Layer::new("map", Text::new("지도", "the map")).coded(&CODES).free_in(&[Freedom::Codes]),
        taxi: Cell = Layer::pieces("taxi", Text::new("택시", "taxi"), '@').in_role(Role::Actor),
        /// Each with the row and the column of the goal, from 1. The one who is chosen comes last.
        waiting: Vec<(Cell, [i64; 2])> = Layer::pieces("waiting", Text::new("승객", "passenger"), 'P').detailed(&["goal_row", "goal_column"], Some(bound_for)),
        goal: Vec<(Cell, [i64; 0])> = Layer::pieces("goal", Text::new("목적지", "goal"), '*'),
        fuel: i64 = Layer::counter("tank", Text::new("연료", "fuel")).leading(Sought::Maybe),
        earned: i64 = Layer::hidden("earned"),
    }
}

fn bound_for(goal: &[i128]) -> Text {
    Text::by_lang(|_| format!("→({},{})", goal[0], goal[1]))
}

#[derive(Clone, Copy)]
struct Rules {
    least_distance: i64,
    /// The least wins. Of equals, the first that was found does.
    tie_break: fn(Cell) -> (usize, usize),
    /// The least fuel that a passenger may be set down with, given the steps of the ride.
    least_fuel: fn(i64) -> i64,
    /// For each step towards a passenger.
    earned_by_fetching: i64,
    /// Whether passengers who cannot be reached are just left.
    leaves_cut_off: bool,
}

impl Simulation for Town {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        least_distance: 0,
        tie_break: |cell| (cell.row, cell.column),
        least_fuel: |_| 0,
        earned_by_fetching: 0,
        leaves_cut_off: false,
    };
    const NOTES_EVERY_CHANGE: bool = true;
    const PROMISE: Option<Promise> = Some(Promise {
        words: Text::new(
            "택시, 출발지, 목적지는 벽이 아니고, 목적지는 그 승객의 출발지와 다릅니다",
            "the taxi, the starts and the goals are not on walls, and nobody's goal is their own start",
        ),
        breach: misplaced,
        mend: clear_places,
    });

    fn start(input: &Input, _: &Rules) -> Self {
        let waiting = input.lines("r1").iter().map(|line| (place(line), [line[2], line[3]])).collect();
        let (taxi, fuel) = (place(&input.lines("r")[0]), input.number("F"));
        Self { map: input.grid("map"), taxi, waiting, goal: Vec::new(), fuel, earned: 0 }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.fuel
    }
}

fn place(numbers: &[i64]) -> Cell {
    Cell::numbered(numbers[0] as u32, numbers[1] as u32)
}

fn misplaced(input: &Input) -> Option<(&'static str, usize, usize)> {
    let map = input.grid("map");
    let on_wall = |numbers: &[i64]| map[place(numbers)] == WALL;
    let passenger = input.lines("r1").iter().enumerate().find_map(|(nth, line)| {
        let (start, goal) = line.split_at(2);
        [on_wall(start), on_wall(goal) || start == goal].iter().position(|&is_bad| is_bad).map(|at| ("r1", nth, 2 * at))
    });
    on_wall(&input.lines("r")[0]).then_some(("r", 0, 0)).or(passenger)
}

fn clear_places(input: &mut Input, _: &mut Dice) {
    let (mut map, mut lines, side) = (input.grid("map"), input.lines("r1").to_vec(), input.number("N"));
    lines.iter_mut().filter(|line| line[..2] == line[2..]).for_each(|line| line[3] = line[3] % side + 1);
    lines.iter().chain(input.lines("r")).flat_map(|line| line.chunks(2)).for_each(|it| map[place(it)] = ROAD);
    input.set_grid("map", &map);
    input.set_lines("r1", lines);
}

impl Town {
    fn reached(&self) -> Vec<(Cell, i64)> {
        self.map.reached(self.taxi, |value| value != WALL)
    }

    /// The waiting passengers that can be reached, in the order of the search.
    fn within_reach(&self, rules: &Rules) -> Vec<(Cell, i64)> {
        let (mut found, mut is_waiting) = (self.reached(), Grid::filled(self.map.size(), false));
        self.waiting.iter().for_each(|&(cell, _)| is_waiting[cell] = true);
        found.retain(|&(cell, distance)| is_waiting[cell] && distance >= rules.least_distance);
        found
    }

    fn distance_to(&self, to: Cell) -> Option<i64> {
        self.reached().into_iter().find_map(|(cell, distance)| (cell == to).then_some(distance))
    }

    /// Returns the steps, unless the day has failed.
    fn drive(&mut self, to: Cell, least_fuel: fn(i64) -> i64, turn: &mut Turn<Rules>) -> Option<i64> {
        match self.distance_to(to) {
            None => turn.note(&CUT_OFF, to, []),
            Some(steps) if self.fuel - steps < least_fuel(steps) => turn.note(&RAN_DRY, to, [steps, self.fuel]),
            Some(steps) => {
                (self.taxi, self.fuel) = (to, self.fuel - steps);
                turn.note(if self.fuel == 0 { &JUST_ENOUGH } else { &DROVE }, to, [steps]);
                return Some(steps);
            }
        }
        self.fuel = FAILED;
        None
    }
}

static CHOOSE: Phase = Phase {
    id: "choose",
    name: Text::new("승객 고르기", "choose"),
    rule: Text::new(
        "택시에서 가장 가까운 승객을 고릅니다. 같은 칸이면 거리는 0입니다. 여럿이면 행이 가장 작은 승객, 그래도 여럿이면 열이 가장 작은 승객입니다.",
        "The passenger nearest to the taxi is chosen, who may be on its own cell; on a tie the one with the smallest row, and then the smallest column.",
    ),
};
static CHOSEN: Layer = Layer::note(
    "chosen",
    &["distance"],
    Text::new("가장 가까운 승객 (거리 {0})", "the nearest passenger, at a distance of {0}"),
);
static TIED: Layer = Layer::note(
    "tied",
    &["distance"],
    Text::new("거리는 같지만({0}) 더 아래거나 더 오른쪽", "as near, at {0}, but lower or further right"),
);
static CUT_OFF: Layer = Layer::note("cut_off", &[], Text::new("벽에 막혀 갈 수 없음", "walls keep the taxi from here"));

fn choose(town: &mut Town, turn: &mut Turn<Rules>) -> Next {
    let (found, rules) = (town.within_reach(turn.rules), turn.rules);
    let Some(&(chosen, distance)) = found.iter().min_by_key(|&&(cell, distance)| (distance, (rules.tie_break)(cell)))
    else {
        town.waiting.iter().for_each(|&(cell, _)| turn.note(&CUT_OFF, cell, []));
        town.fuel = if rules.leaves_cut_off { town.fuel } else { FAILED };
        return Next::End;
    };
    for (cell, _) in found.into_iter().filter(|&(_, own)| own == distance) {
        turn.note(if cell == chosen { &CHOSEN } else { &TIED }, cell, [distance]);
    }
    town.waiting.sort_by_key(|&(cell, _)| cell == chosen);
    town.goal = town.waiting.last().map(|(_, goal)| (place(goal), [])).into_iter().collect();
    Next::Phase
}

static FETCH: Phase = Phase {
    id: "fetch",
    name: Text::new("태우러 가기", "fetch"),
    rule: Text::new(
        "그 승객에게 갑니다. 한 칸에 연료가 1 듭니다.",
        "The taxi drives to that passenger, for 1 fuel a step.",
    ),
};
static DROVE: Layer = Layer::note("drove", &["steps"], Text::new("{0}칸을 달려옴", "the taxi came here, for {0} fuel"));
static JUST_ENOUGH: Layer = Layer::note(
    "just_enough",
    &["steps"],
    Text::new("{0}칸을 달려와서 연료가 꼭 0", "the taxi came here on its last {0} fuel"),
);
static RAN_DRY: Layer = Layer::note(
    "ran_dry",
    &["steps", "fuel"],
    Text::new("여기까지 {0}칸인데 연료는 {1}", "it takes {0} fuel to get here, and the taxi has {1}"),
);

fn fetch(town: &mut Town, turn: &mut Turn<Rules>) -> Next {
    let start = town.waiting.last().map_or(town.taxi, |&(cell, _)| cell);
    let Some(steps) = town.drive(start, |_| 0, turn) else { return Next::End };
    town.waiting.pop();
    town.earned = steps * turn.rules.earned_by_fetching;
    Next::Phase
}

static CARRY: Phase = Phase {
    id: "carry",
    name: Text::new("데려다주기", "carry"),
    rule: Text::new(
        "그 승객의 목적지까지 D칸을 가고, 연료가 D 듭니다. 도착하면서 연료가 꼭 0이 되어도 됩니다. 가는 길에 다른 승객은 태우지 않습니다.",
        "It drives the D steps to that passenger's goal, for D fuel. To arrive with just 0 is fine. Nobody is picked up on the way.",
    ),
};

fn carry(town: &mut Town, turn: &mut Turn<Rules>) -> Next {
    let aboard = turn.input.lines("r1").iter().find(|line| place(line) == town.taxi);
    let goal = aboard.map_or(town.taxi, |line| place(&line[2..]));
    let Some(steps) = town.drive(goal, turn.rules.least_fuel, turn) else { return Next::End };
    town.goal.clear();
    town.earned += 2 * steps;
    Next::Phase
}

static REFILL: Phase = Phase {
    id: "refill",
    name: Text::new("충전", "refill"),
    rule: Text::new(
        "연료가 2D 늘어납니다. 상한은 없습니다. 남은 승객이 없으면 끝납니다.",
        "The fuel grows by 2D, with no limit. If nobody is waiting, the day is over.",
    ),
};
static REFILLED: Layer = Layer::note(
    "refilled",
    &["fuel"],
    Text::new("태우고 온 거리의 두 배인 {0}만큼 충전", "it gained {0}, twice the steps of the ride"),
);

fn refill(town: &mut Town, turn: &mut Turn<Rules>) -> Next {
    turn.note(&REFILLED, town.taxi, [town.earned]);
    town.fuel += std::mem::take(&mut town.earned);
    if town.waiting.is_empty() { Next::End } else { Next::Phase }
}

fn tight(dice: &mut Dice, scale: Scale) -> Box<dyn Case> {
    own_shape::<Town>(dice, scale, Style::Uniform, |input, dice| {
        input.set_grid("map", &input.grid("map").map(|_| i64::from(dice.chance(20))));
        clear_places(input, dice);
        let fails = |fuel: &i64| {
            let mut fuelled = input.clone();
            fuelled.set("F", *fuel);
            Declared::<Town>::new(fuelled).answer() == Answer::of(FAILED)
        };
        let least = 1 + Vec::from_iter(1..8 * input.number("N")).partition_point(fails) as i64;
        input.set("F", least - i64::from(dice.chance(30)));
    })
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "own-cell-missed",
        |rules, _| rules.least_distance = 1,
        Text::new("택시와 같은 칸에 있는 승객을 보지 못합니다.", "A passenger on the taxi's own cell is missed."),
        Text::new("그 승객은 거리가 0이라서 가장 가깝습니다.", "That passenger is the nearest, at a distance of 0."),
        Text::new(
            "탐색이 이웃 칸에서만 승객을 확인하는지 보세요.",
            "A search that looks for passengers only on the cells that it steps to.",
        ),
    ),
    Patch::new(
        "first-found-wins",
        |rules, _| rules.tie_break = |_| (0, 0),
        Text::new(
            "위, 왼쪽, 오른쪽, 아래 순서로 탐색하다 처음 만난 승객을 태웁니다.",
            "The taxi takes the first passenger that a search up, left, right and down comes to.",
        ),
        Text::new(
            "탐색 순서만으로는 행과 열이 가장 작은 승객이 되지 않습니다. 거리가 같은 승객을 모두 비교해야 합니다.",
            "No order of searching gives the smallest row and column. All passengers at that distance must be compared.",
        ),
        Text::new("승객을 찾자마자 탐색을 끝내는지 보세요.", "A search that returns as soon as it finds a passenger."),
    ),
    Patch::new(
        "empty-tank-fails",
        |rules, _| rules.least_fuel = |_| 1,
        Text::new(
            "목적지에 도착하면서 연료가 0이 되면 실패로 칩니다.",
            "To reach a goal with 0 fuel counts as failing.",
        ),
        Text::new("꼭 0으로 도착하는 것은 성공입니다.", "To arrive with just 0 is fine."),
        Text::new("`< 0`이어야 할 곳의 `<= 0`을 찾아보세요.", "A `<= 0` that should be `< 0`."),
    ),
    Patch::new(
        "refills-before-testing",
        |rules, _| rules.least_fuel = |steps| -2 * steps,
        Text::new(
            "충전한 뒤에 연료를 검사해서, 가는 길에 바닥나도 넘어갑니다.",
            "The fuel is tested after the refill, so running dry on the way goes unseen.",
        ),
        Text::new("목적지까지 갈 연료가 있어야 충전합니다.", "The taxi must reach the goal before it gains anything."),
        Text::new("연료 검사가 충전보다 먼저인지 보세요.", "The test of the fuel should come before the refill."),
    ),
    Patch::new(
        "fetch-refunded",
        |rules, _| rules.earned_by_fetching = 2,
        Text::new("태우러 간 거리까지 두 배로 충전합니다.", "The way to the passenger is refunded twice over too."),
        Text::new("태우고 간 거리의 두 배만 충전합니다.", "Only the ride itself is."),
        Text::new(
            "승객을 태울 때 거리를 0으로 되돌리는지 보세요.",
            "The distance should start from 0 when the passenger gets in.",
        ),
    ),
    Patch::new(
        "cut-off-passengers-ignored",
        |rules, _| rules.leaves_cut_off = true,
        Text::new(
            "갈 수 없는 승객이 남아도 남은 연료를 출력합니다.",
            "The fuel is printed though some passengers could not be reached.",
        ),
        Text::new("한 명이라도 데려다주지 못하면 답은 −1입니다.", "Unless all are carried, the answer is −1."),
        Text::new("탐색이 승객을 찾지 못했을 때 무엇을 하는지 보세요.", "What happens when the search finds nobody."),
    ),
];
