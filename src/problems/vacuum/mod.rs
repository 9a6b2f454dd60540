//! 로봇 청소기 (14503): a robot cleans a room, turning left and backing off.

use crate::grid::{Cell, Direction, Grid};
use crate::problem::Allowance;
use crate::problem::declared::{Actor, Next, Promise, Simulation, Turn, declare, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Freedom, Layer, Role, Sought, Tone};
use crate::problem::mistake::Patch;
use crate::problem::spec::Input;
use crate::text::Text;

declare! {
    name: "vacuum",
    korean_name: "로봇 청소기",
    number: 14503,
    summary: Text::new("로봇이 왼쪽으로 돌며 방을 청소합니다", "a robot cleans a room, turning left"),
    allowance: Allowance::new(2.0, 512),
    spec: "N=3..50 M=3..50
           r=1..N-2 c=1..M-2 d=0..3
           grid N M room=0..1 where border 1",
    example: "3 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n",
    state: Room,
    total: Layer::new("cleaned", Text::new("청소한 칸", "cleaned")).in_role(Role::Kept),
    phases: [CLEAN => clean, TURN => turn, REVERSE => reverse],
    notes: [CLEANED, TURNED, ADVANCED, BACKED, STOPPED],
    hazards: [BACKED => Text::new("로봇이 후진할 때", "the robot reverses")],
    mistakes: MISTAKES,
    shapes: [],
}

const DIRTY: i64 = 0;
const WALL: i64 = 1;
const DONE: i64 = 2;
static CODES: [Code; 2] = [
    Code::new(WALL, Text::new("벽", "wall"), Tone::Solid),
    Code::new(DONE, Text::new("청소한 칸", "cleaned"), Tone::Cool).in_role(Role::Main),
];

state! {
    struct Room {
        floor: Grid<i64> = Layer::new("room", Text::new("방", "the room")).coded(&CODES).free_in(&[Freedom::Codes]),
        robot: Actor = Layer::actor("robot", Text::new("로봇", "robot"), '@').leading(Sought::Pose),
        /// How many cells it has cleaned.
        count: i64 = Layer::hidden("count"),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    /// The heading after a turn, given whether the cell ahead is dirty.
    turned: fn(Direction, bool) -> Direction,
    blocks: fn(i64) -> bool,
    /// Where it goes on from once a wall has stopped it.
    restart: fn(&Room) -> Option<Cell>,
}

impl Simulation for Room {
    type Rules = Rules;
    const RIGHT: Rules =
        Rules { turned: |heading, _| heading.turned(-2), blocks: |cell| cell == WALL, restart: |_| None };
    const IS_WALK: bool = true;
    const NOTES_EVERY_CHANGE: bool = true;
    const PROMISE: Option<Promise> = Some(Promise {
        words: Text::new("로봇은 벽이 아닌 칸에서 시작합니다", "the robot does not start on a wall"),
        breach: |input| (input.grid("room")[first_cell(input)] == WALL).then_some(("r", 0, 0)),
        mend: |input, _| {
            let mut room = input.grid("room");
            room[first_cell(input)] = DIRTY;
            input.set_grid("room", &room);
        },
    });

    fn start(input: &Input, _: &Rules) -> Self {
        let robot = Actor { cell: first_cell(input), heading: Direction::Up.turned(2 * input.number("d") as isize) };
        Self { floor: input.grid("room"), robot, count: 0 }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.count
    }
}

/// This input counts from 0.
fn first_cell(input: &Input) -> Cell {
    Cell::new(input.number("r") as usize, input.number("c") as usize)
}

impl Room {
    /// Off the board is wall, too.
    fn towards(&self, heading: Direction) -> (Cell, i64) {
        let next = self.robot.cell.neighbour(heading, self.floor.size());
        next.map_or((self.robot.cell, WALL), |cell| (cell, self.floor[cell]))
    }

    fn dirty_beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.floor.beside(cell).filter(|&next| self.floor[next] == DIRTY)
    }
}

static CLEAN: Phase = Phase {
    id: "clean",
    name: Text::new("청소", "clean"),
    rule: Text::new(
        "로봇이 있는 칸을 아직 청소하지 않았으면 청소합니다.",
        "The robot cleans its cell, if that is still dirty.",
    ),
};
static CLEANED: Layer =
    Layer::note("just_cleaned", &["nth"], Text::new("{0}번째로 청소한 칸", "cleaned as number {0}"));

fn clean(room: &mut Room, turn: &mut Turn<Rules>) -> Next {
    if room.floor[room.robot.cell] == DIRTY {
        (room.floor[room.robot.cell], room.count) = (DONE, room.count + 1);
        turn.note(&CLEANED, room.robot.cell, [room.count]);
    }
    Next::Phase
}

static TURN: Phase = Phase {
    id: "turn",
    name: Text::new("회전과 전진", "turn"),
    rule: Text::new(
        "상하좌우에 청소할 칸이 있으면 반시계 방향으로 90도 돕니다. 앞 칸이 청소할 칸이 될 때까지 이렇게 돈 다음, 한 칸 나아갑니다.",
        "If a side neighbour is dirty, the robot turns a quarter anticlockwise, and again until the cell ahead is dirty. Then it steps forward.",
    ),
};
static TURNED: Layer = Layer::note(
    "turned",
    &["dirty"],
    Text::new(
        "청소할 이웃이 {0}칸 있지만 앞 칸은 아니어서 돌기만 함",
        "only turned: of {0} dirty neighbours, none is ahead",
    ),
);
static ADVANCED: Layer = Layer::note(
    "advanced",
    &["dirty"],
    Text::new(
        "청소할 이웃 {0}칸 가운데 앞에 있던 이 칸으로 전진",
        "stepped here, as the one ahead among {0} dirty neighbours",
    ),
);

fn turn(room: &mut Room, turn: &mut Turn<Rules>) -> Next {
    let dirty = room.dirty_beside(room.robot.cell).count() as i64;
    if dirty == 0 {
        return Next::Skip;
    }
    room.robot.heading = (turn.rules.turned)(room.robot.heading, room.towards(room.robot.heading).1 == DIRTY);
    match room.towards(room.robot.heading) {
        (ahead, DIRTY) => {
            room.robot.cell = ahead;
            turn.note(&ADVANCED, ahead, [dirty]);
            Next::Step
        }
        _ => {
            turn.note(&TURNED, room.robot.cell, [dirty]);
            Next::Again
        }
    }
}

static REVERSE: Phase = Phase {
    id: "reverse",
    name: Text::new("후진", "reverse"),
    rule: Text::new(
        "상하좌우에 청소할 칸이 없으면 방향은 그대로 두고 한 칸 물러납니다. 뒤가 벽이면 멈춥니다.",
        "With no dirty neighbour, it steps one cell backwards and keeps its heading. A wall there stops it for good.",
    ),
};
static BACKED: Layer = Layer::note(
    "backed",
    &[],
    Text::new("청소할 이웃이 없어서 이 칸으로 후진", "backed up to here, having no dirty neighbour"),
);
static STOPPED: Layer =
    Layer::note("stopped", &[], Text::new("뒤가 막혀서 멈춤", "stopped, as the way back is blocked"));

fn reverse(room: &mut Room, turn: &mut Turn<Rules>) -> Next {
    let (behind, there) = room.towards(room.robot.heading.turned(4));
    if !(turn.rules.blocks)(there) {
        room.robot.cell = behind;
        turn.note(&BACKED, behind, []);
        return Next::Step;
    }
    turn.note(&STOPPED, room.robot.cell, []);
    let Some(cell) = (turn.rules.restart)(room) else { return Next::End };
    room.robot.cell = cell;
    Next::Step
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "looks-before-turning",
        |rules, _| rules.turned = |heading, is_dirty| if is_dirty { heading } else { heading.turned(-2) },
        Text::new("돌기 전에 앞 칸부터 봅니다.", "The robot looks ahead before it turns."),
        Text::new(
            "먼저 돌고 나서 봅니다. 바로 앞 칸은 맨 마지막에 보게 됩니다.",
            "It turns first, so the cell straight ahead is the last that it tries.",
        ),
        Text::new(
            "방향을 바꾸는 줄이 앞 칸을 구하는 줄보다 먼저인지 보세요.",
            "The heading should change before the cell ahead is worked out.",
        ),
    ),
    Patch::new(
        "turns-clockwise",
        |rules, _| rules.turned = |heading, _| heading.turned(2),
        Text::new("시계 방향으로 돕니다.", "The robot turns clockwise."),
        Text::new(
            "방향 번호는 시계 방향이지만 로봇은 반시계 방향으로 돕니다.",
            "The codes run clockwise, but the robot turns the other way.",
        ),
        Text::new(
            "`(d + 3) % 4`인지, 방향 배열이 북, 동, 남, 서 순서인지 보세요.",
            "It should be `(d + 3) % 4`, with a table in the order up, right, down, left.",
        ),
    ),
    Patch::new(
        "clean-cells-block-reversing",
        |rules, _| rules.blocks = |cell| cell != DIRTY,
        Text::new(
            "청소한 칸을 벽처럼 여겨서 후진하지 못합니다.",
            "Cleaned cells count as walls, so the robot never reverses.",
        ),
        Text::new("청소한 칸으로는 후진할 수 있습니다.", "It may back onto a cleaned cell."),
        Text::new(
            "청소한 칸을 1로 표시하는지, 후진 조건이 `!= 0`인지 보세요.",
            "A cleaned cell marked with 1, or a test `!= 0` before reversing.",
        ),
    ),
    Patch::new(
        "goes-on-after-stopping",
        |rules, _| {
            rules.restart = |room| {
                let cleaned = room.floor.cells().filter(|&cell| room.floor[cell] == DONE);
                cleaned.flat_map(|cell| room.dirty_beside(cell)).next()
            };
        },
        Text::new(
            "멈춘 뒤에도 계속해서, 갈 수 있는 칸을 모두 청소합니다.",
            "The robot goes on after it has stopped, and cleans all that it can reach.",
        ),
        Text::new(
            "뒤가 벽이면 청소할 칸이 남아 있어도 끝납니다.",
            "A wall behind it ends the run, even with dirty cells left.",
        ),
        Text::new("재귀 호출 뒤에 `return`이 있는지 보세요.", "A recursive call with no `return` after it."),
    ),
];
