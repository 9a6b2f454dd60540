//! 톱니바퀴 (14891): four gears, each of which turns its neighbour where unlike poles touch.

use crate::grid::{Cell, Direction, Grid};
use crate::problem::Allowance;
use crate::problem::declared::{Actor, Next, Simulation, Turn, declare, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Layer, Role, Tone};
use crate::problem::mistake::Patch;
use crate::problem::spec::Input;
use crate::text::Text;

declare! {
    name: "gears",
    korean_name: "톱니바퀴",
    number: 14891,
    summary: Text::new("극이 다르면 옆 톱니바퀴도 돕니다", "gears turn their neighbours where unlike poles touch"),
    allowance: Allowance::new(2.0, 512),
    spec: "grid 4 8 tooth=0..1 packed
           K=1..100
           K times: g=1..4 d=1|-1",
    example: "00100001\n01000000\n10000000\n00000010\n1\n2 -1\n",
    state: Gears,
    total: Layer::new("score", Text::new("점수", "score")),
    phases: [COUPLE => couple, TURN => turn],
    notes: [DRIVEN, STILL, SHIFTED],
    hazards: [DRIVEN => Text::new("옆 톱니바퀴가 따라 돌 때", "a gear turns its neighbour")],
    mistakes: MISTAKES,
    shapes: [],
}

const TEETH: usize = 8;
/// The teeth that touch the gears on either side.
const RIGHT_TOOTH: usize = 2;
const LEFT_TOOTH: usize = 6;
static CODES: [Code; 1] = [Code::new(1, Text::new("S극", "south pole"), Tone::Warm)];

state! {
    struct Gears {
        teeth: Grid<i64> = Layer::new("teeth", Text::new("톱니", "teeth")).coded(&CODES),
        /// On the top tooth of each gear that is about to turn, heading the way that its row will shift.
        turning: Vec<Actor> = Layer::actor("turning", Text::new("돌 톱니바퀴", "will turn"), '*').in_role(Role::Shown),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    read: fn(&[i64]) -> Vec<i64>,
    /// The tooth of a turning gear that its neighbour is compared with, given the touching one and how it turns.
    compared: fn(usize, Direction) -> usize,
    /// Whether a chain goes on past a gear that stays.
    passes_still_gear: bool,
    passed_on: fn(Direction) -> Direction,
    /// How far each tooth goes, clockwise.
    shift: fn(Direction) -> isize,
}

impl Simulation for Gears {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        read: <[i64]>::to_vec,
        compared: |tooth, _| tooth,
        passes_still_gear: false,
        passed_on: |way| way.turned(4),
        shift: Direction::right,
    };
    const STEPS: Option<&'static str> = Some("K");

    fn start(input: &Input, rules: &Rules) -> Self {
        let teeth = input.lines("tooth").iter().flat_map(|gear| (rules.read)(gear)).collect();
        Self { teeth: Grid::new(input.grid("tooth").size(), teeth), turning: Vec::new() }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.teeth.rows().enumerate().map(|(nth, gear)| gear[0] << nth).sum()
    }

    fn command(command: &[i64]) -> String {
        format!("{} {}", command[0], if command[1] == 1 { '↻' } else { '↺' })
    }
}

fn shifted(tooth: usize, by: isize) -> usize {
    (tooth + TEETH).wrapping_add_signed(by) % TEETH
}

static COUPLE: Phase = Phase {
    id: "couple",
    name: Text::new("돌 바퀴 정하기", "couple"),
    rule: Text::new(
        "g번이 d 방향으로 돕니다. 양옆으로 차례로, 맞닿은 극이 다르면 그 바퀴는 반대 방향으로 돌고, 같으면 그쪽은 거기서 끝납니다. 아무것도 돌리기 전에 모두 정합니다.",
        "Gear g will turn by d. Outwards on each side, the next gear will turn the other way if the touching teeth differ; an equal pair ends that side. All is settled before anything turns.",
    ),
};
static DRIVEN: Layer = Layer::note(
    "driven",
    &["by"],
    Text::new("{0}번 바퀴의 극과 달라서 따라 돎", "unlike the tooth of gear {0}, so this gear turns too"),
);
static STILL: Layer = Layer::note(
    "still",
    &["by"],
    Text::new("{0}번 바퀴의 극과 같아서 돌지 않음", "like the tooth of gear {0}, so this gear stays"),
);

fn couple(gears: &mut Gears, turn: &mut Turn<Rules>) -> Next {
    let (rules, first) = (turn.rules, turn.command[0] as usize - 1);
    let first_way = if turn.command[1] == 1 { Direction::Right } else { Direction::Left };
    gears.turning = vec![Actor { cell: Cell::new(first, 0), heading: first_way }];
    for (outwards, own, next) in [(Direction::Up, LEFT_TOOTH, RIGHT_TOOTH), (Direction::Down, RIGHT_TOOTH, LEFT_TOOTH)]
    {
        let (mut driver, mut way) = (first, first_way);
        while let Some(touched) = Cell::new(driver, next).neighbour(outwards, gears.teeth.size()) {
            let differs = gears.teeth[Cell::new(driver, (rules.compared)(own, way))] != gears.teeth[touched];
            turn.note(if differs { &DRIVEN } else { &STILL }, touched, [driver as i64 + 1]);
            (driver, way) = (touched.row, (rules.passed_on)(way));
            if differs {
                gears.turning.push(Actor { cell: Cell::new(driver, 0), heading: way });
            } else if !rules.passes_still_gear {
                break;
            }
        }
    }
    Next::Phase
}

static TURN: Phase = Phase {
    id: "turn",
    name: Text::new("회전", "turn"),
    rule: Text::new(
        "정해진 바퀴들이 톱니 하나만큼 돕니다. 시계 방향이면 i번 톱니가 i+1번이 되고, 마지막 톱니는 맨 앞으로 옵니다.",
        "Those gears turn by one tooth. Clockwise, tooth i becomes tooth i + 1, and the last becomes the first.",
    ),
};
static SHIFTED: Layer =
    Layer::note("shifted", &["column"], Text::new("{0}열에서 온 톱니", "the tooth that was in column {0}"));

fn turn(gears: &mut Gears, turn: &mut Turn<Rules>) -> Next {
    let before = gears.teeth.clone();
    for Actor { cell: top, heading } in std::mem::take(&mut gears.turning) {
        for tooth in 0..TEETH {
            let to = Cell::new(top.row, shifted(tooth, (turn.rules.shift)(heading)));
            gears.teeth[to] = before[Cell::new(top.row, tooth)];
            turn.note(&SHIFTED, to, [tooth as i64 + 1]);
        }
    }
    Next::Phase
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "compares-after-turning",
        |rules, _| rules.compared = |tooth, way| shifted(tooth, -way.right()),
        Text::new(
            "바퀴를 먼저 돌린 뒤에 옆 바퀴와 극을 비교합니다.",
            "A gear is turned first, and only then compared with its neighbour.",
        ),
        Text::new(
            "극은 아무것도 돌리기 전의 상태로 비교합니다.",
            "The teeth are compared as they were before anything turned.",
        ),
        Text::new(
            "네 바퀴의 방향을 먼저 정해 두고 한꺼번에 돌리는지 보세요.",
            "All four directions should be settled first, and the gears turned afterwards.",
        ),
    ),
    Patch::new(
        "chain-passes-still-gear",
        |rules, _| rules.passes_still_gear = true,
        Text::new(
            "돌지 않는 바퀴 너머의 바퀴도 극이 다르면 돕니다.",
            "A gear beyond one that stays still turns if their teeth differ.",
        ),
        Text::new(
            "돌지 않는 바퀴가 나오면 그쪽은 거기서 끝납니다.",
            "The first gear that stays ends the chain on its side.",
        ),
        Text::new("극이 같을 때 `break`가 있는지 보세요.", "A missing `break` where the teeth are equal."),
    ),
    Patch::new(
        "all-turn-the-same-way",
        |rules, _| rules.passed_on = |way| way,
        Text::new("따라 도는 바퀴가 같은 방향으로 돕니다.", "A driven gear turns the same way as its driver."),
        Text::new("맞물린 바퀴는 서로 반대 방향으로 돕니다.", "Neighbours turn opposite ways."),
        Text::new(
            "한 칸 옮겨 갈 때마다 방향의 부호를 바꾸는지 보세요.",
            "The sign of the direction should change from each gear to the next.",
        ),
    ),
    Patch::new(
        "turns-the-wrong-way",
        |rules, _| rules.shift = |way| -way.right(),
        Text::new("시계 방향과 반시계 방향이 바뀌었습니다.", "Clockwise and anticlockwise are swapped."),
        Text::new(
            "시계 방향(1)이면 마지막 톱니가 맨 앞으로 옵니다.",
            "Clockwise (1), the last tooth becomes the first.",
        ),
        Text::new(
            "배열을 미는 방향이나 `rotate`의 부호를 보세요.",
            "The way in which the list is shifted, or the sign given to `rotate`.",
        ),
    ),
    Patch::new(
        "leading-zeros-lost",
        |rules, _| {
            rules.read =
                |gear| gear.iter().copied().skip_while(|&tooth| tooth == 0).chain([0; TEETH]).take(TEETH).collect();
        },
        Text::new(
            "톱니바퀴를 수로 읽어서 앞의 0이 사라집니다.",
            "A gear is read as a number, and loses its leading zeros.",
        ),
        Text::new(
            "한 줄은 여덟 글자이고, 0으로 시작할 수 있습니다.",
            "A line has eight characters, and may begin with 0.",
        ),
        Text::new("정수가 아니라 문자열로 읽는지 보세요.", "The line should be read as a string."),
    ),
];
