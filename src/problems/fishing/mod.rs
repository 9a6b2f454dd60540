//! 낚시왕 (17143): an angler walks along the shore, while the sharks swim to and fro.

use crate::grid::{Cell, Direction, Grid, Size};
use crate::problem::Allowance;
use crate::problem::declared::{Next, Simulation, Turn, declare, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Layer, Sought};
use crate::problem::mistake::Patch;
use crate::problem::spec::Input;
use crate::text::{Text, text};

declare! {
    name: "fishing",
    korean_name: "낚시왕",
    number: 17143,
    summary: Text::new("열마다 상어를 한 마리씩 낚고, 남은 상어는 헤엄칩니다", "an angler takes a shark from each column, while the rest swim"),
    allowance: Allowance::new(1.0, 512),
    spec: "R=2..100 C=2..100 M=0..R*C
           M times: r=1..R c=1..C s=0..1000 d=1..4 z=1..10000 where distinct r c, distinct z",
    example: "3 2 3\n2 1 0 1 4\n1 2 3 2 7\n3 1 1 1 9\n",
    state: Pond,
    total: Layer::new("catch", Text::new("잡은 크기의 합", "catch")),
    phases: [CATCH => catch, SWIM => swim, DEVOUR => devour],
    notes: [CAUGHT, ARRIVED, BOUNCED, EATEN],
    hazards: [
        BOUNCED => Text::new("상어가 벽에서 방향을 바꿀 때", "a shark turns round at an edge"),
        EATEN => Text::new("상어들이 한 칸에서 만날 때", "sharks meet on a cell"),
    ],
    mistakes: MISTAKES,
    shapes: [],
}

const HEADINGS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Right, Direction::Left];

state! {
    struct Pond {
        sizes: Grid<i64> = Layer::new("sizes", Text::new("상어의 크기", "the sharks' sizes")).sought(Sought::Never),
        sharks: Vec<(Cell, [i64; 3])> = Layer::pieces("sharks", Text::new("상어", "shark"), '>').detailed(&["heading", "speed", "size"], Some(describe)).leading(Sought::Places),
        caught: i64 = Layer::counter("caught", Text::new("잡은 크기의 합", "catch")),
    }
}

fn describe(details: &[i128]) -> Text {
    let (arrow, speed, size) = (Direction::CLOCKWISE[details[0] as usize].arrow(), details[1], details[2]);
    text!("{arrow} 속력 {speed}, 크기 {size}", "{arrow} speed {speed}, size {size}")
}

#[derive(Clone, Copy)]
struct Rules {
    headings: [Direction; 4],
    most_caught: usize,
    /// The steps that are taken, given the speed and the length of the line.
    steps: fn(i64, i64) -> i64,
    keeps_new_heading: bool,
    grows_by_eating: bool,
}

impl Simulation for Pond {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        headings: HEADINGS,
        most_caught: 1,
        steps: |speed, _| speed,
        keeps_new_heading: true,
        grows_by_eating: false,
    };
    const STEPS: Option<&'static str> = Some("C");

    fn start(input: &Input, rules: &Rules) -> Self {
        let size = Size { rows: input.number("R") as usize, columns: input.number("C") as usize };
        let shark = |line: &Vec<i64>| {
            (
                Cell::numbered(line[0] as u32, line[1] as u32),
                [rules.headings[line[3] as usize - 1] as i64, line[2], line[4]],
            )
        };
        let mut pond =
            Self { sizes: Grid::filled(size, 0), sharks: input.lines("r").iter().map(shark).collect(), caught: 0 };
        pond.recount();
        pond
    }

    fn total(&self, _: &Rules) -> i64 {
        self.caught
    }
}

impl Pond {
    /// A cell shows its largest shark.
    fn recount(&mut self) {
        self.sizes = Grid::filled(self.sizes.size(), 0);
        for &(cell, [.., size]) in &self.sharks {
            self.sizes[cell] = size.max(self.sizes[cell]);
        }
    }
}

static CATCH: Phase = Phase {
    id: "catch",
    name: Text::new("낚시", "catch"),
    rule: Text::new(
        "j단계에는 j열에서 행이 가장 작은 상어 한 마리를 잡습니다. 그 열에 상어가 없으면 그냥 넘어갑니다.",
        "In step j, the shark of column j that has the smallest row is caught, if there is one.",
    ),
};
static CAUGHT: Layer = Layer::note(
    "caught",
    &["size"],
    Text::new("이 열에서 가장 위에 있어서 잡힘 (크기 {0})", "the highest of its column, and so caught, at size {0}"),
);

fn catch(pond: &mut Pond, turn: &mut Turn<Rules>) -> Next {
    let column = (0..pond.sizes.size().rows).map(|row| Cell::new(row, turn.step - 1));
    let hooked: Vec<_> = column.filter(|&cell| pond.sizes[cell] > 0).take(turn.rules.most_caught).collect();
    for &cell in &hooked {
        turn.note(&CAUGHT, cell, [pond.sizes[cell]]);
        pond.caught += std::mem::take(&mut pond.sizes[cell]);
    }
    pond.sharks.retain(|(cell, _)| !hooked.contains(cell));
    Next::Phase
}

static SWIM: Phase = Phase {
    id: "swim",
    name: Text::new("이동", "swim"),
    rule: Text::new(
        "모든 상어가 동시에 속력만큼 한 칸씩 움직입니다. 격자를 벗어나려 하면 방향을 반대로 바꾸고 계속 가며, 바뀐 방향은 그대로 남습니다. 상어끼리는 서로 지나칩니다.",
        "All at once, each shark takes as many steps as its speed. Before a step off the board it turns round, and keeps that heading. Sharks pass through each other.",
    ),
};
static ARRIVED: Layer = Layer::note(
    "arrived",
    &["row", "column", "size"],
    Text::new("({0}, {1})에서 크기 {2}인 상어가 옴", "the shark of size {2} came from ({0}, {1})"),
);
static BOUNCED: Layer =
    Layer::note("bounced", &[], Text::new("오는 길에 벽에서 방향을 바꿈", "it turned round at an edge on its way"));

fn swim(pond: &mut Pond, turn: &mut Turn<Rules>) -> Next {
    let Size { rows, columns } = pond.sizes.size();
    for (cell, [heading, speed, size]) in &mut pond.sharks {
        let (from, towards) = (*cell, Direction::CLOCKWISE[*heading as usize]);
        let (place, length) = if towards.right() == 0 { (&mut cell.row, rows) } else { (&mut cell.column, columns) };
        // With mirror images beyond its ends, the line has no edges, and the shark goes straight on.
        let (last, steps) = (length as i64 - 1, (turn.rules.steps)(*speed, length as i64));
        let unfolded = *place as i64 + steps * (towards.down() + towards.right()) as i64;
        let within = unfolded.rem_euclid(2 * last);
        *place = within.min(2 * last - within) as usize;
        if within > last && turn.rules.keeps_new_heading {
            *heading = towards.turned(4) as i64;
        }
        turn.note(&ARRIVED, *cell, [from.row as i64 + 1, from.column as i64 + 1, *size]);
        if !(0..=last).contains(&unfolded) {
            turn.note(&BOUNCED, *cell, []);
        }
    }
    pond.recount();
    Next::Phase
}

static DEVOUR: Phase = Phase {
    id: "devour",
    name: Text::new("잡아먹기", "devour"),
    rule: Text::new(
        "모두 움직인 뒤에, 한 칸에 여럿이 있으면 가장 큰 상어만 남습니다. 남은 상어의 크기, 속력, 방향은 그대로입니다.",
        "Once all have swum, only the largest on each cell remains. Its size, speed and heading stay as they are.",
    ),
};
static EATEN: Layer = Layer::note(
    "eaten",
    &["size", "by"],
    Text::new("크기 {0}인 상어가 크기 {1}인 상어에게 먹힘", "the shark of size {0} was eaten by that of size {1}"),
);

fn devour(pond: &mut Pond, turn: &mut Turn<Rules>) -> Next {
    let mut meals = Grid::filled(pond.sizes.size(), 0);
    for (cell, [.., size]) in pond.sharks.extract_if(.., |(cell, [.., size])| *size < pond.sizes[*cell]) {
        turn.note(&EATEN, cell, [size, pond.sizes[cell]]);
        meals[cell] += size;
    }
    if turn.rules.grows_by_eating {
        pond.sharks.iter_mut().for_each(|(cell, [.., size])| *size += std::mem::take(&mut meals[*cell]));
        pond.recount();
    }
    Next::Phase
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "left-and-right-swapped",
        |rules, _| rules.headings.swap(2, 3),
        Text::new("방향 3을 왼쪽, 4를 오른쪽으로 읽습니다.", "Direction 3 is taken as left, and 4 as right."),
        Text::new("1부터 차례로 위, 아래, 오른쪽, 왼쪽입니다.", "From 1, they are up, down, right and left."),
        Text::new("방향 배열의 마지막 두 값을 보세요.", "The last two entries of the table of directions."),
    ),
    Patch::new(
        "catches-whole-column",
        |rules, _| rules.most_caught = usize::MAX,
        Text::new("그 열의 상어를 모두 잡습니다.", "Every shark of the column is caught."),
        Text::new("가장 위의 한 마리만 잡습니다.", "Only the highest one is."),
        Text::new("한 마리를 잡은 뒤에 `break`가 있는지 보세요.", "A missing `break` after the first catch."),
    ),
    Patch::new(
        "wrong-period",
        |rules: &mut Rules, variant| {
            rules.steps = [
                |speed, length| speed % (2 * length),
                |speed, length| speed % length,
                |speed, length| speed % (length - 1),
            ][variant];
        },
        Text::new("속력을 잘못된 주기로 나눈 나머지만큼 움직입니다.", "The speed is cut down by the wrong period."),
        Text::new(
            "같은 자리와 방향으로 돌아오는 주기는 세로 2(R−1), 가로 2(C−1)입니다.",
            "A shark is back in its place and heading every 2(R−1) steps up and down, and every 2(C−1) sideways.",
        ),
        Text::new("속력에 `%`를 쓰는 곳을 보세요.", "The `%` that is applied to the speed."),
    )
    .with_variants(3),
    Patch::new(
        "new-heading-lost",
        |rules, _| rules.keeps_new_heading = false,
        Text::new(
            "벽에서 바뀐 방향을 다음 단계에는 잊어버립니다.",
            "A shark that has turned round has its old heading again in the next step.",
        ),
        Text::new("바뀐 방향은 그대로 남습니다.", "It keeps the new one."),
        Text::new(
            "움직인 뒤의 방향을 상어에 다시 저장하는지 보세요.",
            "The heading should be stored again after the move.",
        ),
    ),
    Patch::new(
        "grows-by-eating",
        |rules, _| rules.grows_by_eating = true,
        Text::new("잡아먹은 상어의 크기만큼 커집니다.", "A shark gains the size of those that it eats."),
        Text::new("크기는 바뀌지 않습니다.", "Its size never changes."),
        Text::new("한 칸에서 만났을 때 크기를 더하는지 보세요.", "Sizes that are added where sharks meet."),
    ),
];
