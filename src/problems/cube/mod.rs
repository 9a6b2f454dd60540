//! 큐빙 (5373): a Rubik's cube is turned, and its top face is read. The board is its net, and a step is one turn.

use crate::grid::{Cell, Grid, Size};
use crate::problem::declared::{Next, Simulation, Turn, declare, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Layer, Sought, Tone, Window};
use crate::problem::mistake::Patch;
use crate::problem::spec::Input;
use crate::problem::spec::show;
use crate::problem::{Allowance, Answer, Item};
use crate::text::Text;

declare! {
    name: "cube",
    korean_name: "큐빙",
    number: 5373,
    summary: Text::new("루빅스 큐브를 돌리고 윗면을 읽습니다", "a Rubik's cube is turned, and its top is read"),
    allowance: Allowance::new(1.0, 128),
    spec: "T=1..100
           rows T n=1..1000 turn=U+|U-|D+|D-|F+|F-|B+|B-|L+|L-|R+|R-",
    example: "1\n2\nR+ B-\n",
    state: Cube,
    total: Layer::new("finished", Text::new("끝낸 케이스", "cases done")),
    phases: [RESET => reset, TURN => turn, READ => read],
    notes: [ON_FACE, ON_STRIP, PRINTED],
    hazards: [],
    mistakes: MISTAKES,
    shapes: [],
    suite: { rungs: &[(1, 1), (1, 2), (1, 4), (2, 3), (1, 7), (3, 5), (1, 12), (2, 30)] },
}

const FACES: &str = "UDFBLR";
/// The top left sticker of each face on the net.
const CORNERS: [Cell; 6] =
    [Cell::new(0, 3), Cell::new(6, 3), Cell::new(3, 3), Cell::new(3, 9), Cell::new(3, 0), Cell::new(3, 6)];
/// For each face, the four strips that a clockwise turn moves each to the next: a face, and three of its stickers.
const STRIPS: [[&str; 4]; 6] = [
    ["F012", "L012", "B012", "R012"],
    ["F678", "R678", "B678", "L678"],
    ["U678", "R036", "D210", "L852"],
    ["U210", "L036", "D678", "R852"],
    ["U036", "F036", "D036", "B852"],
    ["U258", "B630", "D258", "F258"],
];
/// A face's own corners and edges, clockwise.
const RINGS: [[usize; 4]; 2] = [[0, 2, 8, 6], [1, 5, 7, 3]];
static CODES: [Code; 7] = [
    Code::VOID,
    Code::new(1, Text::new("흰색", "white"), Tone::White).written('w'),
    Code::new(2, Text::new("노란색", "yellow"), Tone::Yellow).written('y'),
    Code::new(3, Text::new("빨간색", "red"), Tone::Red).written('r'),
    Code::new(4, Text::new("주황색", "orange"), Tone::Warm).written('o'),
    Code::new(5, Text::new("초록색", "green"), Tone::Green).written('g'),
    Code::new(6, Text::new("파란색", "blue"), Tone::Cool).written('b'),
];

static WINDOWS: [Window; 6] =
    [window::<0>(), window::<1>(), window::<2>(), window::<3>(), window::<4>(), window::<5>()];

const fn window<const FACE: usize>() -> Window {
    Window { place: |_| (CORNERS[FACE], Size::from(3)), is_kept: true }
}

state! {
    struct Cube {
        net: Grid<i64> = Layer::new("net", Text::new("전개도", "the net")).coded(&CODES).sought(Sought::Windows(&WINDOWS)),
        /// How many turns of this case have been made.
        made: i64 = Layer::hidden("made"),
        /// The top face at the end of each case.
        tops: Vec<i64> = Layer::hidden("tops"),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    resets: bool,
    turns_own_stickers: bool,
    /// The face that is turned the wrong way.
    backwards: Option<usize>,
    /// The face whose strips are all read by rising numbers.
    unreversed: Option<usize>,
}

impl Simulation for Cube {
    type Rules = Rules;
    const RIGHT: Rules = Rules { resets: true, turns_own_stickers: true, backwards: None, unreversed: None };
    const IS_WALK: bool = true;

    fn start(_: &Input, _: &Rules) -> Self {
        Self { net: solved(), made: 0, tops: Vec::new() }
    }

    /// A program starts a new cube between two turns, where the card takes the one to end and the other to begin.
    fn has_card(input: &Input) -> bool {
        input.number("T") == 1
    }

    fn total(&self, _: &Rules) -> i64 {
        self.tops.len() as i64 / 9
    }

    fn answer(&self, _: &Rules) -> Answer {
        let letters =
            |row: &[i64]| row.iter().filter_map(|&colour| CODES.get(colour as usize)?.letter).collect::<String>();
        Answer(self.tops.chunks(3).map(|row| Item::Word(letters(row).into())).collect())
    }
}

fn sticker(face: usize, nth: usize) -> Cell {
    Cell::new(CORNERS[face].row + nth / 3, CORNERS[face].column + nth % 3)
}

fn face_named(name: &str) -> usize {
    FACES.find(&name[..1]).expect("it names a face")
}

fn solved() -> Grid<i64> {
    let mut net = Grid::filled(Size { rows: 9, columns: 12 }, Code::VOID.value);
    (0..54).for_each(|nth| net[sticker(nth / 9, nth % 9)] = nth as i64 / 9 + 1);
    net
}

impl Cube {
    fn turns<'a>(&self, input: &'a Input) -> &'a [i64] {
        input.lines("turn").get(self.tops.len() / 9).map_or(&[], Vec::as_slice)
    }
}

static RESET: Phase = Phase {
    id: "reset",
    name: Text::new("새 큐브", "reset"),
    rule: Text::new(
        "케이스마다 맞춰진 큐브에서 시작합니다: 위 흰색, 아래 노란색, 앞 빨간색, 뒤 주황색, 왼쪽 초록색, 오른쪽 파란색.",
        "Each case starts from a solved cube: white on top, yellow below, red in front, orange behind, green on the left and blue on the right.",
    ),
};

fn reset(cube: &mut Cube, turn: &mut Turn<Rules>) -> Next {
    if cube.made > 0 || turn.step == 1 || !turn.rules.resets {
        return Next::Skip;
    }
    cube.net = solved();
    Next::Phase
}

static TURN: Phase = Phase {
    id: "turn",
    name: Text::new("돌리기", "turn"),
    rule: Text::new(
        "그 면을 바깥에서 바라볼 때 +는 시계 방향, −는 반시계 방향으로 90° 돌립니다. 그 면의 스티커 여덟 개와, 그 면에 닿은 네 줄이 함께 돕니다.",
        "The face turns a quarter, clockwise for + and anticlockwise for −, as seen from outside. Eight of its own stickers move, and the four strips that touch it.",
    ),
};
static ON_FACE: Layer = Layer::note(
    "on_face",
    &["row", "column"],
    Text::new("돌린 면 안에서 ({0}, {1})에서 옴", "came from ({0}, {1}), within the face that turned"),
);
static ON_STRIP: Layer = Layer::note(
    "on_strip",
    &["row", "column"],
    Text::new(
        "돌린 면에 닿은 줄을 따라 ({0}, {1})에서 옴",
        "came from ({0}, {1}), on a strip beside the face that turned",
    ),
);

fn turn(cube: &mut Cube, turn: &mut Turn<Rules>) -> Next {
    let Some(&command) = cube.turns(turn.input).get(cube.made as usize) else { return Next::End };
    let (rules, name) = (turn.rules, show(command));
    let face = face_named(&name);
    let strips = STRIPS[face].map(|strip| {
        let mut places = [1, 2, 3].map(|at| usize::from(strip.as_bytes()[at] - b'0'));
        if rules.unreversed == Some(face) {
            places.sort_unstable();
        }
        places.map(|nth| sticker(face_named(strip), nth))
    });
    let own = RINGS
        .into_iter()
        .filter(|_| rules.turns_own_stickers)
        .map(|ring| (&ON_FACE, ring.map(|nth| sticker(face, nth))));
    let shift = if name.ends_with('+') == (rules.backwards != Some(face)) { 1 } else { 3 };
    for (note, ring) in own.chain((0..3).map(|nth| (&ON_STRIP, strips.map(|strip| strip[nth])))) {
        for (nth, colour) in ring.map(|cell| cube.net[cell]).into_iter().enumerate() {
            let to = ring[(nth + shift) % 4];
            cube.net[to] = colour;
            turn.note(note, to, [ring[nth].row as i64 + 1, ring[nth].column as i64 + 1]);
        }
    }
    cube.made += 1;
    if (cube.made as usize) < cube.turns(turn.input).len() { Next::Step } else { Next::Phase }
}

static READ: Phase = Phase {
    id: "read",
    name: Text::new("윗면 읽기", "read"),
    rule: Text::new(
        "케이스가 끝나면 윗면을 뒤쪽 줄부터, 한 줄은 왼쪽부터 출력합니다.",
        "When a case is over, the top face is printed: the row at the back first, each from the left.",
    ),
};
static PRINTED: Layer = Layer::note("printed", &[], Text::new("출력하는 스티커", "this sticker is printed"));

fn read(cube: &mut Cube, turn: &mut Turn<Rules>) -> Next {
    for cell in (0..9).map(|nth| sticker(0, nth)) {
        cube.tops.push(cube.net[cell]);
        turn.note(&PRINTED, cell, []);
    }
    cube.made = 0;
    if cube.tops.len() / 9 < turn.input.lines("turn").len() { Next::Phase } else { Next::End }
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "not-reset",
        |rules, _| rules.resets = false,
        Text::new(
            "앞 케이스가 끝난 큐브에서 다음 케이스를 시작합니다.",
            "A case starts from the cube that the last one left.",
        ),
        Text::new("케이스마다 맞춰진 큐브에서 시작합니다.", "Each starts from a solved cube."),
        Text::new(
            "큐브를 만드는 코드가 케이스의 반복문 안에 있는지 보세요.",
            "The cube should be set up inside the loop over the cases.",
        ),
    ),
    Patch::new(
        "face-not-turned",
        |rules, _| rules.turns_own_stickers = false,
        Text::new(
            "옆의 네 줄만 옮기고, 돌린 면의 스티커는 그대로 둡니다.",
            "The four strips move, but the face's own stickers stay.",
        ),
        Text::new("그 면도 함께 90° 돕니다.", "The face itself turns too."),
        Text::new("면 자체를 돌리는 코드가 있는지 보세요.", "The code that turns the face itself."),
    ),
    Patch::new(
        "one-face-turns-backwards",
        |rules: &mut Rules, variant| rules.backwards = Some(variant),
        Text::new("어느 한 면이 반대 방향으로 돕니다.", "One of the faces turns the wrong way."),
        Text::new(
            "시계 방향은 그 면을 바깥에서 바라볼 때의 방향입니다.",
            "Clockwise is as seen from outside, looking at that face.",
        ),
        Text::new(
            "반례에 나온 면, 특히 D, B, L의 방향을 보세요.",
            "The faces of the counterexample, above all D, B and L.",
        ),
    )
    .with_variants(6),
    Patch::new(
        "strip-not-reversed",
        |rules: &mut Rules, variant| rules.unreversed = Some(2 + variant),
        Text::new(
            "어느 한 면을 돌릴 때, 뒤집혀야 할 줄이 순서 그대로 옮겨집니다.",
            "When one of the faces turns, a strip that should be reversed keeps its order.",
        ),
        Text::new(
            "F, B, L, R을 돌리면 전개도에서 순서가 뒤집히는 줄이 있습니다.",
            "With F, B, L and R, some strips arrive in the opposite order on the net.",
        ),
        Text::new(
            "반례에 나온 면에서 `i`와 `2 - i`를 보세요.",
            "The `i` and `2 - i` of the faces in the counterexample.",
        ),
    )
    .with_variants(4),
];
