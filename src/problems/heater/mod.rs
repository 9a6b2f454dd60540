//! 온풍기 안녕! (23289): heaters blow round walls, and the warmth spreads, until the watched cells are warm enough.

use crate::grid::{Cell, Direction, Grid};
use crate::problem::Allowance;
use crate::problem::declared::{Actor, Next, Promise, Simulation, Turn, declare, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Layer, Role};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Extent, Shape};
use crate::problem::spec::Input;
use crate::text::Text;

pub mod codetree;
mod layout;

declare! {
    name: "heater",
    korean_name: "온풍기 안녕!",
    number: 23289,
    summary: Text::new("온풍기 바람이 벽을 피해 방을 데웁니다", "heaters blow round walls until the room is warm"),
    allowance: Allowance::new(2.0, 1024),
    spec: "R=2..20 C=2..20 K=1..1000
           grid R C room=0..5 where 1..R*C of 5
           W=0..R*C
           W times: x=1..R y=1..C t=0..1 where distinct x y t",
    example: "3 4 3\n0 0 0 0\n1 0 0 0\n0 0 5 0\n1\n2 2 0\n",
    state: Room,
    total: Layer::new("chocolates", Text::new("초콜릿", "chocolates")),
    phases: [BLOW => blow, MIX => mix, COOL => cool, TEST => test],
    notes: [WARMED, SHELTERED, GAINED, LOST, COOLED, WATCHED],
    hazards: [SHELTERED => Text::new("벽이 바람을 막을 때", "a wall stops the wind")],
    mistakes: MISTAKES,
    shapes: [
        Shape { name: "borderline", about: Text::new("K가 어느 라운드의 온도와 딱 맞아서, 1도만 틀려도 답이 바뀝니다", "K is just what some round reaches, so that one degree changes the answer"), extents: (Extent::Any, Extent::Any), make: layout::borderline },
    ],
    suite: { pinned: include_str!("pinned.txt") },
}

const HEADINGS: [Direction; 4] = [Direction::Right, Direction::Left, Direction::Up, Direction::Down];
const WATCH: i64 = 5;
const STRENGTH: i64 = 5;

state! {
    struct Room {
        warmth: Grid<i64> = Layer::new("warmth", Text::new("온도", "temperature")),
        heaters: Vec<Actor> = Layer::actor("heaters", Text::new("온풍기", "heater"), 'H').in_role(Role::Shown),
        watched: Vec<Cell> = Layer::pieces("watched", Text::new("조사하는 칸", "watched"), '?'),
        walls: Vec<(Cell, [i64; 1])> = Layer::actor("walls", Text::new("벽", "wall"), '|').on_sides(),
        rounds: i64 = Layer::hidden("rounds"),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    /// The two steps by which wind goes diagonally, given the way to the side and the way ahead.
    diagonal: fn(Direction, Direction) -> [Direction; 2],
    walls_block_both_ways: bool,
    heaters_add_up: bool,
    mixes_in_place: bool,
    mixes_through_walls: bool,
    /// By the number of edges that a cell lies on.
    cooling: fn(i64) -> i64,
    last_round: i64,
    when_given_up: i64,
}

impl Simulation for Room {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        diagonal: |side, ahead| [side, ahead],
        walls_block_both_ways: true,
        heaters_add_up: true,
        mixes_in_place: false,
        mixes_through_walls: false,
        cooling: |edges| edges.min(1),
        last_round: 100,
        when_given_up: 101,
    };
    const MOST_STEPS: usize = 101;
    const PROMISE: Option<Promise> = Some(layout::PROMISE);

    fn start(input: &Input, _: &Rules) -> Self {
        let room = input.grid("room");
        let walls =
            input.lines("x").iter().map(|line| layout::wall(line)).map(|wall| (wall.cell, [wall.heading as i64]));
        Self {
            warmth: room.map(|_| 0),
            heaters: layout::heaters(&room),
            watched: room.holding(WATCH).collect(),
            walls: walls.collect(),
            rounds: 0,
        }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.rounds
    }
}

impl Room {
    /// Gives the next cell in a direction, unless a wall or the edge is in the way.
    fn passage(&self, rules: &Rules) -> impl Fn(Cell, Direction) -> Option<Cell> + use<> {
        let size = self.warmth.size();
        let mut is_walled = Grid::filled(size, [false; 8]);
        for &(cell, [side]) in &self.walls {
            let side = Direction::CLOCKWISE[side as usize];
            is_walled[cell][side as usize] = true;
            if let Some(behind) = cell.neighbour(side, size).filter(|_| rules.walls_block_both_ways) {
                is_walled[behind][side.turned(4) as usize] = true;
            }
        }
        move |cell, towards| cell.neighbour(towards, size).filter(|_| !is_walled[cell][towards as usize])
    }
}

static BLOW: Phase = Phase {
    id: "blow",
    name: Text::new("바람", "blow"),
    rule: Text::new(
        "온풍기 바로 앞 칸이 5도 오릅니다. k도 오른 칸은 앞 칸과 대각선 앞의 두 칸을 k−1도 올립니다. 앞으로는 사이에 벽이 없어야 하고, 대각선으로는 옆으로 한 칸, 앞으로 한 칸 가는 길에 벽이 없어야 합니다. 온풍기 하나는 한 칸을 한 번만 데웁니다.",
        "The cell in front of a heater gains 5. A cell that gained k passes k−1 straight ahead if no wall is between, and to each cell diagonally ahead if no wall crosses the way one step sideways and then one ahead. A heater warms a cell once.",
    ),
};
static WARMED: Layer = Layer::note(
    "warmed",
    &["row", "column", "degrees"],
    Text::new("({0}, {1})의 온풍기에서 +{2}", "+{2} from the heater on ({0}, {1})"),
);
static SHELTERED: Layer = Layer::note(
    "sheltered",
    &["row", "column"],
    Text::new("({0}, {1})에서 오는 바람은 벽에 막힘", "a wall stops the wind from ({0}, {1})"),
);

fn blow(room: &mut Room, turn: &mut Turn<Rules>) -> Next {
    let (rules, pass, size) = (turn.rules, room.passage(turn.rules), room.warmth.size());
    let mut warmed_by = Grid::filled(size, None);
    for &Actor { cell: heater, heading } in &room.heaters {
        let (mut front, owner) = (
            Vec::from_iter(heater.neighbour(heading, size)),
            Some(if rules.heaters_add_up { heater } else { Cell::new(0, 0) }),
        );
        for degrees in (1..=STRENGTH).rev() {
            for cell in std::mem::take(&mut front) {
                if std::mem::replace(&mut warmed_by[cell], owner) == owner {
                    continue;
                }
                room.warmth[cell] += degrees;
                turn.note(&WARMED, cell, [heater.row as i64 + 1, heater.column as i64 + 1, degrees]);
                for eighths in [-1, 0, 1].into_iter().filter(|_| degrees > 1) {
                    let [first, second] = (rules.diagonal)(heading.turned(2 * eighths), heading);
                    let reached = if eighths == 0 {
                        pass(cell, heading)
                    } else {
                        pass(cell, first).and_then(|it| pass(it, second))
                    };
                    match (reached, cell.neighbour(heading.turned(eighths), size)) {
                        (None, Some(behind)) => {
                            turn.note(&SHELTERED, behind, [cell.row as i64 + 1, cell.column as i64 + 1]);
                        }
                        _ => front.extend(reached),
                    }
                }
            }
        }
    }
    Next::Phase
}

static MIX: Phase = Phase {
    id: "mix",
    name: Text::new("온도 조절", "mix"),
    rule: Text::new(
        "사이에 벽이 없는 이웃한 두 칸마다, 온도 차를 4로 나눈 몫만큼 높은 쪽에서 낮은 쪽으로 옮겨 갑니다. 모든 칸에서 동시에 일어납니다.",
        "All at once, between each two neighbours with no wall between them, a quarter of the difference, rounded down, passes from the warmer to the cooler.",
    ),
};
static GAINED: Layer =
    Layer::note("gained", &["degrees", "from"], Text::new("{1}도인 이웃에게서 +{0}", "+{0} from a neighbour at {1}"));
static LOST: Layer =
    Layer::note("lost", &["degrees", "to"], Text::new("{1}도인 이웃에게 −{0}", "−{0} to a neighbour at {1}"));

fn mix(room: &mut Room, turn: &mut Turn<Rules>) -> Next {
    let (rules, pass, before) = (turn.rules, room.passage(turn.rules), room.warmth.clone());
    for (cell, towards) in before.cells().flat_map(|cell| Direction::SIDES.map(|towards| (cell, towards))) {
        let Some(next) =
            (if rules.mixes_through_walls { cell.neighbour(towards, before.size()) } else { pass(cell, towards) })
        else {
            continue;
        };
        let [own, other] = [cell, next].map(|cell| if rules.mixes_in_place { room.warmth[cell] } else { before[cell] });
        if let flow @ 1.. = (own - other) / 4 {
            room.warmth[cell] -= flow;
            room.warmth[next] += flow;
            turn.note(&LOST, cell, [flow, other]);
            turn.note(&GAINED, next, [flow, own]);
        }
    }
    Next::Phase
}

static COOL: Phase = Phase {
    id: "cool",
    name: Text::new("바깥쪽 식히기", "cool"),
    rule: Text::new(
        "가장 바깥쪽 칸 가운데 온도가 1 이상인 칸이 1도 내려갑니다. 모서리도 1도만 내려갑니다.",
        "Each cell of the first or last row or column that is above 0 loses 1. A corner loses only 1 too.",
    ),
};
static COOLED: Layer = Layer::note("cooled", &[], Text::new("바깥쪽 칸이라서 −1", "on the edge, so −1"));

fn cool(room: &mut Room, turn: &mut Turn<Rules>) -> Next {
    for cell in room.warmth.cells() {
        if let loss @ 1.. = (turn.rules.cooling)(4 - room.warmth.beside(cell).count() as i64).min(room.warmth[cell]) {
            room.warmth[cell] -= loss;
            turn.note(&COOLED, cell, []);
        }
    }
    Next::Phase
}

static TEST: Phase = Phase {
    id: "test",
    name: Text::new("조사", "test"),
    rule: Text::new(
        "초콜릿을 하나 먹습니다. 조사하는 칸이 모두 K도 이상이면 끝납니다.",
        "A chocolate is eaten. If every watched cell is at K or more, it is over.",
    ),
};
static WATCHED: Layer = Layer::note("watched", &["short"], Text::new("K까지 {0}도 모자람", "{0} short of K"));

fn test(room: &mut Room, turn: &mut Turn<Rules>) -> Next {
    let wanted = turn.input.number("K");
    room.watched.iter().for_each(|&cell| turn.note(&WATCHED, cell, [(wanted - room.warmth[cell]).max(0)]));
    room.rounds += 1;
    if room.watched.iter().all(|&cell| room.warmth[cell] >= wanted) {
        return Next::End;
    } else if room.rounds >= turn.rules.last_round {
        room.rounds = turn.rules.when_given_up;
        return Next::End;
    }
    Next::Phase
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "diagonal-ahead-first",
        |rules, _| rules.diagonal = |side, ahead| [ahead, side],
        Text::new(
            "대각선으로 갈 때 앞으로 간 뒤 옆으로 가는 길의 벽을 봅니다.",
            "For a diagonal, the walls are tested on the way ahead and then sideways.",
        ),
        Text::new("옆으로 먼저 가고, 그다음 앞으로 갑니다.", "The way is sideways first, and then ahead."),
        Text::new("대각선에서 검사하는 두 벽의 위치를 보세요.", "Which two walls are tested for a diagonal."),
    ),
    Patch::new(
        "walls-block-one-way",
        |rules, _| rules.walls_block_both_ways = false,
        Text::new("벽이 입력에 적힌 칸 쪽에서만 막습니다.", "A wall blocks only from the cell that the input names."),
        Text::new("벽은 양쪽에서 모두 막습니다.", "It blocks both ways."),
        Text::new("벽을 건너편 칸에도 저장하는지 보세요.", "The wall should be stored for the cell behind it too."),
    ),
    Patch::new(
        "heaters-share-marks",
        |rules, _| rules.heaters_add_up = false,
        Text::new(
            "다른 온풍기가 데운 칸은 데우지 않습니다.",
            "A cell that one heater has warmed is closed to the others.",
        ),
        Text::new("온풍기마다 따로 더합니다.", "Each heater adds its own."),
        Text::new(
            "방문 표시를 온풍기마다 새로 만드는지 보세요.",
            "The marks of the search should be fresh for each heater.",
        ),
    ),
    Patch::new(
        "mixes-in-place",
        |rules, _| rules.mixes_in_place = true,
        Text::new(
            "이미 조절한 온도로 다음 칸을 조절합니다.",
            "A cell is mixed with temperatures that have already changed.",
        ),
        Text::new("모두 조절하기 전의 온도로 계산합니다.", "All go by the temperatures from before the mixing."),
        Text::new(
            "변화량을 다른 배열에 모았다가 더하는지 보세요.",
            "The changes should be gathered in a second array.",
        ),
    ),
    Patch::new(
        "mixes-through-walls",
        |rules, _| rules.mixes_through_walls = true,
        Text::new("벽이 있어도 온도가 조절됩니다.", "Warmth mixes through walls."),
        Text::new("사이에 벽이 있으면 조절되지 않습니다.", "A wall stops that too."),
        Text::new("온도 조절에서도 벽을 검사하는지 보세요.", "The mixing should test for walls."),
    ),
    Patch::new(
        "corners-cool-twice",
        |rules, _| rules.cooling = |edges| edges,
        Text::new("모서리 칸이 2도 내려갑니다.", "A corner loses 2."),
        Text::new("모서리도 1도만 내려갑니다.", "It loses only 1."),
        Text::new(
            "행과 열을 따로 돌 때 모서리가 겹치는지 보세요.",
            "Loops over the rows and the columns that both take in the corners.",
        ),
    ),
    Patch::new(
        "round-100-too-late",
        |rules, _| rules.last_round = 99,
        Text::new("100번째에 끝나도 끝나지 않은 것으로 칩니다.", "Success in round 100 is taken for none."),
        Text::new("그때의 답은 100입니다.", "The answer then is 100."),
        Text::new("100과 비교하는 부등호와 그 위치를 보세요.", "The comparison with 100, and where it stands."),
    ),
    Patch::new(
        "gives-up-with-minus-one",
        |rules, _| rules.when_given_up = -1,
        Text::new("100번째까지 끝나지 않으면 −1을 출력합니다.", "A run that is not over after 100 rounds prints −1."),
        Text::new("그때의 답은 101입니다.", "The answer then is 101."),
        Text::new(
            "마지막 출력문을 보세요. −1은 이 문제를 각색한 '냉방 시스템'의 규칙입니다.",
            "The last print. −1 is the rule of the retelling 냉방 시스템.",
        ),
    ),
];
