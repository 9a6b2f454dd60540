//! 주사위 굴리기 2 (23288): a die steers itself over a map, and scores each patch that it lands on.

pub mod codetree;

use super::die::{self, BOTTOM, TOP};
use crate::grid::{Cell, Direction, Grid};
use crate::problem::Allowance;
use crate::problem::declared::{Actor, Next, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Layer, Sought};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Extent, Shape};
use crate::problem::spec::{Input, Style};
use crate::text::Text;

declare! {
    name: "tumble",
    korean_name: "주사위 굴리기 2",
    number: 23288,
    summary: Text::new("주사위가 스스로 방향을 바꾸며 점수를 얻습니다", "a die steers itself, and scores the patches that it lands on"),
    allowance: Allowance::new(2.0, 1024),
    spec: "N=2..20 M=2..20 K=1..1000
           grid N M map=1..9",
    example: "2 2 3\n5 2\n2 2\n",
    state: Table,
    total: Layer::new("score", Text::new("점수", "score")),
    phases: [ROLL => roll, SCORE => score, STEER => steer],
    notes: [BOUNCED, ROLLED, SCORED, TURNED_RIGHT, TURNED_LEFT, WENT_ON],
    hazards: [
        BOUNCED => Text::new("주사위가 가장자리에서 되돌아올 때", "the die turns back at an edge"),
        WENT_ON => Text::new("바닥면과 칸의 수가 같을 때", "the bottom face equals the cell"),
    ],
    mistakes: MISTAKES,
    shapes: [Shape {
        name: "patches",
        about: Text::new("수가 두 가지뿐이라 덩어리가 큽니다", "only two numbers, which make large patches"),
        extents: (Extent::Any, Extent::Any),
        make: |dice, scale| {
            own_shape::<Table>(dice, scale, Style::Uniform, |input, dice| {
                let [common, rare] = [(); 2].map(|()| dice.between(1, 7));
                input.set_grid("map", &input.grid("map").map(|_| if dice.chance(70) { common } else { rare }));
            })
        },
    }],
}

state! {
    struct Table {
        map: Grid<i64> = Layer::new("map", Text::new("지도", "the map")),
        die: Actor = Layer::actor("die", Text::new("주사위", "die"), '@').sought(Sought::Pose),
        faces: Vec<i64> = die::faces(),
        score: i64 = Layer::counter("points", Text::new("점수", "score")).leading(Sought::Maybe),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    first_faces: [i64; 6],
    /// After a bounce, given the heading from before it: how the faces turn, and the heading that stays.
    tipped: fn(Direction) -> Direction,
    kept: fn(Direction) -> Direction,
    /// By the cells of the patch.
    counted: fn(i64) -> i64,
    compared_face: usize,
    /// In eighths, clockwise, for a face that is the greater.
    turn: isize,
}

impl Simulation for Table {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        first_faces: die::NUMBERED,
        tipped: |heading| heading.turned(4),
        kept: |heading| heading.turned(4),
        counted: |cells| cells,
        compared_face: BOTTOM,
        turn: 2,
    };
    const STEPS: Option<&'static str> = Some("K");
    const NOTES_EVERY_CHANGE: bool = true;

    fn start(input: &Input, rules: &Rules) -> Self {
        let die = Actor { cell: Cell::new(0, 0), heading: Direction::Right };
        Self { map: input.grid("map"), die, faces: rules.first_faces.into(), score: 0 }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.score
    }
}

static ROLL: Phase = Phase {
    id: "roll",
    name: Text::new("굴리기", "roll"),
    rule: Text::new(
        "앞 칸이 지도 밖이면 방향을 반대로 바꾸고, 그 방향이 그대로 남습니다. 그리고 한 칸 구릅니다. 윗면은 그 방향의 옆면이 되고, 그 옆면은 바닥면이 됩니다.",
        "If the cell ahead is off the map, the heading reverses, and stays so. Then the die rolls one cell: its top becomes the side that faces that way, and that side the bottom.",
    ),
};
static BOUNCED: Layer = Layer::note(
    "bounced",
    &[],
    Text::new("앞이 지도 밖이라서 반대로 굴러감", "the map ends ahead, so the die went the other way"),
);
static ROLLED: Layer =
    Layer::note("rolled", &["bottom"], Text::new("굴러와서 바닥면은 {0}", "the die rolled here, with {0} below"));

fn roll(Table { map, die, faces, .. }: &mut Table, turn: &mut Turn<Rules>) -> Next {
    let ahead = |heading| die.cell.neighbour(heading, map.size());
    if let Some(cell) = ahead(die.heading) {
        die::tip(faces, die.heading);
        die.cell = cell;
    } else if let Some(cell) = ahead(die.heading.turned(4)) {
        turn.note(&BOUNCED, die.cell, []);
        die::tip(faces, (turn.rules.tipped)(die.heading));
        *die = Actor { cell, heading: (turn.rules.kept)(die.heading) };
    }
    turn.note(&ROLLED, die.cell, [faces[BOTTOM]]);
    Next::Phase
}

static SCORE: Phase = Phase {
    id: "score",
    name: Text::new("점수", "score"),
    rule: Text::new(
        "그 칸의 수가 B이면, 상하좌우로 이어진 B의 칸 수(그 칸 포함)에 B를 곱한 만큼 점수를 얻습니다.",
        "With B on the cell, the score grows by B times the size of the patch of Bs that holds it, the cell included.",
    ),
};
static SCORED: Layer = Layer::note(
    "scored",
    &["value", "cells"],
    Text::new("{1}칸짜리 덩어리라서 {0} × {1}점", "in a patch of {1}, which scores {0} × {1}"),
);

fn score(table: &mut Table, turn: &mut Turn<Rules>) -> Next {
    let value = table.map[table.die.cell];
    let patch = table.map.reached(table.die.cell, |other| other == value);
    let cells = (turn.rules.counted)(patch.len() as i64);
    table.score += value * cells;
    patch.into_iter().for_each(|(cell, _)| turn.note(&SCORED, cell, [value, cells]));
    Next::Phase
}

static STEER: Phase = Phase {
    id: "steer",
    name: Text::new("방향 전환", "steer"),
    rule: Text::new(
        "바닥면이 칸의 수보다 크면 시계 방향으로, 작으면 반시계 방향으로 90도 돕니다. 같으면 그대로입니다.",
        "If the bottom face is greater than the cell, the heading turns a quarter clockwise; if less, anticlockwise; if equal, not at all.",
    ),
};
static TURNED_RIGHT: Layer = Layer::note(
    "turned_right",
    &["face", "cell"],
    Text::new("바닥면 {0} > 칸 {1}, 시계 방향으로 돎", "the face's {0} is above the cell's {1}, so it turns clockwise"),
);
static TURNED_LEFT: Layer = Layer::note(
    "turned_left",
    &["face", "cell"],
    Text::new(
        "바닥면 {0} < 칸 {1}, 반시계 방향으로 돎",
        "the face's {0} is below the cell's {1}, so it turns anticlockwise",
    ),
);
static WENT_ON: Layer = Layer::note(
    "went_on",
    &["face", "cell"],
    Text::new("바닥면 {0} = 칸 {1}, 돌지 않음", "the face's {0} equals the cell's {1}, so it does not turn"),
);

fn steer(Table { map, die, faces, .. }: &mut Table, turn: &mut Turn<Rules>) -> Next {
    let (face, value) = (faces[turn.rules.compared_face], map[die.cell]);
    let sign = (face - value).signum() as isize;
    die.heading = die.heading.turned(sign * turn.rules.turn);
    turn.note([&TURNED_LEFT, &WENT_ON, &TURNED_RIGHT][(sign + 1) as usize], die.cell, [face, value]);
    Next::Phase
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "compares-top-face",
        |rules, _| rules.compared_face = TOP,
        Text::new("윗면을 칸의 수와 비교합니다.", "The top face is compared with the cell."),
        Text::new("바닥면과 비교합니다.", "It is the bottom face."),
        Text::new("주사위 배열에서 바닥면이 몇 번인지 보세요.", "Which entry of the die's array is the bottom."),
    ),
    Patch::new(
        "turns-the-other-way",
        |rules, _| rules.turn = -2,
        Text::new("시계 방향과 반시계 방향이 바뀌었습니다.", "Clockwise and anticlockwise are swapped."),
        Text::new(
            "바닥면이 더 크면 동, 남, 서, 북 순서로 돕니다.",
            "With the greater face it turns east, south, west, north.",
        ),
        Text::new("방향 배열의 순서와 부등호를 보세요.", "The order of the table of directions, and the comparison."),
    ),
    Patch::new(
        "tips-before-bouncing",
        |rules, _| rules.tipped = |heading| heading,
        Text::new(
            "되돌아올 때, 바뀌기 전의 방향으로 면을 돌립니다.",
            "At a bounce, the faces turn by the old heading.",
        ),
        Text::new("실제로 구른 방향으로 면이 돌아갑니다.", "They turn the way that the die really rolls."),
        Text::new(
            "면을 돌리는 줄이 방향을 뒤집는 줄보다 먼저인지 보세요.",
            "The faces turn before the heading is reversed.",
        ),
    ),
    Patch::new(
        "bounce-forgotten",
        |rules, _| rules.kept = |heading| heading,
        Text::new(
            "되돌아온 뒤에도 바뀌기 전의 방향에서 방향 전환을 합니다.",
            "After a bounce, the die steers from its old heading.",
        ),
        Text::new("반대로 바뀐 방향이 그대로 남습니다.", "The reversed heading stays."),
        Text::new(
            "뒤집은 방향을 지역 변수에만 넣는지 보세요.",
            "The reversed heading is kept only in a local variable.",
        ),
    ),
    Patch::new(
        "first-cell-miscounted",
        |rules: &mut Rules, variant| {
            let ways: [fn(i64) -> i64; 3] =
                [|cells| cells - 1, |cells| cells + i64::from(cells > 1), |cells| cells * i64::from(cells > 1)];
            rules.counted = ways[variant];
        },
        Text::new(
            "덩어리를 셀 때 주사위가 있는 칸을 빼먹거나 두 번 셉니다.",
            "The die's own cell is left out of its patch, or counted twice.",
        ),
        Text::new("그 칸도 꼭 한 번 셉니다.", "It counts exactly once."),
        Text::new(
            "탐색을 시작할 때의 방문 표시와 개수의 처음 값을 보세요.",
            "The mark on the search's first cell, and the count's first value.",
        ),
    )
    .with_variants(3),
    Patch::new(
        "die-mirrored",
        |rules, _| rules.first_faces.swap(die::NORTH, die::SOUTH),
        Text::new("주사위의 북쪽과 남쪽이 바뀌었습니다.", "The die's north and south are swapped."),
        Text::new("처음에 북쪽은 2, 남쪽은 5입니다.", "It starts with 2 to the north, 5 to the south."),
        Text::new(
            "주사위의 처음 값과, 위아래로 굴릴 때 옮기는 면을 보세요.",
            "The die's first faces, and those that move when it rolls north or south.",
        ),
    ),
];
