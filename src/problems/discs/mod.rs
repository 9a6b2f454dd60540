//! 원판 돌리기 (17822): discs of numbers spin, and equal neighbours are erased.

pub mod codetree;

use crate::grid::{Cell, Direction, Grid};
use crate::problem::Allowance;
use crate::problem::declared::{Next, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Freedom, Layer, Tone};
use crate::problem::mistake::{Cure, Patch};
use crate::problem::shape::{Extent, Shape};
use crate::problem::spec::{Input, Style};
use crate::text::Text;

declare! {
    name: "discs",
    korean_name: "원판 돌리기",
    number: 17822,
    summary: Text::new("원판을 돌리고 이웃한 같은 수를 지웁니다", "discs spin, and equal neighbours are erased"),
    allowance: Allowance::new(1.0, 512),
    spec: "N=2..50 M=2..50 T=1..50
           grid N M number=1..1000
           T times: x=2..N d=0..1 k=1..M-1",
    example: "2 3 2\n4 1 7\n2 9 4\n2 0 1\n2 1 2\n",
    state: Discs,
    total: Layer::new("sum", Text::new("수의 합", "sum")),
    phases: [SPIN => spin, ERASE => erase, LEVEL => level],
    notes: [SPUN, MATCHED, EMPTIED, LOWERED, RAISED, AT_MEAN],
    hazards: [
        EMPTIED => Text::new("수가 모두 지워질 때", "every number is erased"),
        RAISED => Text::new("지울 수가 없어서 평균과 비교할 때", "nothing is erased, so the mean is taken"),
        AT_MEAN => Text::new("평균과 같은 수가 있을 때", "a number equals the mean"),
    ],
    mistakes: MISTAKES,
    shapes: [Shape {
        name: "few",
        about: Text::new("수가 몇 가지뿐이라 많이 지워집니다", "few different numbers, so that many are erased"),
        extents: (Extent::Any, Extent::Any),
        make: |dice, scale| {
            own_shape::<Discs>(dice, scale, Style::Uniform, |input, dice| {
                let most = dice.between(2, 6);
                input.set_grid("number", &input.grid("number").map(|_| dice.between(1, most)));
            })
        },
    }],
}

const BLANK: i64 = 0;
static CODES: [Code; 1] = [Code::new(BLANK, Text::new("지운 자리", "erased"), Tone::Empty)];

state! {
    struct Discs {
        numbers: Grid<i64> = Layer::new("numbers", Text::new("원판", "the discs")).coded(&CODES).gapped(BLANK, 1..=1000).free_in(&[Freedom::SpentCells]),
        /// By this command.
        erased: i64 = Layer::hidden("erased"),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    /// Given a disc's number, and x.
    spins: fn(i64, i64) -> bool,
    clockwise: i64,
    wraps_rows: bool,
    wraps_columns: bool,
    erases_in_place: bool,
    /// The mean as a fraction, given the sum, the numbers left and the places.
    mean: fn(i64, i64, i64) -> (i64, i64),
    /// Whether a number that was just lowered is compared with the mean again.
    compares_twice: bool,
}

impl Simulation for Discs {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        spins: |disc, x| disc % x == 0,
        clockwise: 0,
        wraps_rows: false,
        wraps_columns: true,
        erases_in_place: false,
        mean: |sum, count, _| (sum, count),
        compares_twice: false,
    };
    const STEPS: Option<&'static str> = Some("T");

    fn start(input: &Input, _: &Rules) -> Self {
        Self { numbers: input.grid("number"), erased: 0 }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.numbers.values().iter().sum()
    }

    fn command(command: &[i64]) -> String {
        format!("{} {} {}", command[0], if command[1] == 0 { '↻' } else { '↺' }, command[2])
    }
}

static SPIN: Phase = Phase {
    id: "spin",
    name: Text::new("회전", "spin"),
    rule: Text::new(
        "번호가 x의 배수인 원판이 k칸 돕니다. d가 0이면 시계 방향(j열이 j+k열로), 1이면 반시계 방향입니다. 지운 자리도 함께 돕니다.",
        "Each disc whose number is a multiple of x turns k places: clockwise for d = 0, so that column j goes to j + k, and anticlockwise for d = 1. Blanks turn with it.",
    ),
};
static SPUN: Layer = Layer::note("spun", &["column"], Text::new("{0}열에서 옴", "it came from column {0}"));

fn spin(Discs { numbers, .. }: &mut Discs, turn: &mut Turn<Rules>) -> Next {
    let (before, columns, rules, command) = (numbers.clone(), numbers.size().columns, turn.rules, turn.command);
    let shift = if command[1] == rules.clockwise { command[2] as usize } else { columns - command[2] as usize };
    for from in before.cells().filter(|cell| (rules.spins)(cell.row as i64 + 1, command[0])) {
        let to = Cell::new(from.row, (from.column + shift) % columns);
        numbers[to] = before[from];
        turn.note(&SPUN, to, [from.column as i64 + 1]);
    }
    Next::Phase
}

static ERASE: Phase = Phase {
    id: "erase",
    name: Text::new("지우기", "erase"),
    rule: Text::new(
        "돌지 않은 원판까지 모두, 같은 수와 이웃한 수를 한꺼번에 지웁니다. 한 원판의 1열과 M열은 이웃이지만, 1번 원판과 N번 원판은 이어지지 않습니다.",
        "All at once, on every disc, each number with an equal neighbour is erased. Columns 1 and M of a disc are neighbours, but disc N does not wrap round to disc 1.",
    ),
};
static MATCHED: Layer = Layer::note(
    "matched",
    &["number", "equals"],
    Text::new("같은 수({0})인 이웃이 {1}개라서 지워짐", "its {0} is erased, since {1} of its neighbours had the same"),
);
static EMPTIED: Layer = Layer::note("emptied", &[], Text::new("이제 남은 수가 없음", "now no number is left"));

fn erase(discs: &mut Discs, turn: &mut Turn<Rules>) -> Next {
    let (before, size, rules, mut erased) = (discs.numbers.clone(), discs.numbers.size(), turn.rules, Vec::new());
    for cell in before.cells() {
        let across = |towards: Direction| {
            let wraps = if towards.down() == 0 { rules.wraps_columns } else { rules.wraps_rows };
            let wrapped = |at: usize, by, length: usize| (at + length).wrapping_add_signed(by) % length;
            let round = Cell::new(
                wrapped(cell.row, towards.down(), size.rows),
                wrapped(cell.column, towards.right(), size.columns),
            );
            cell.neighbour(towards, size).or(wraps.then_some(round))
        };
        let seen = if rules.erases_in_place { &discs.numbers } else { &before };
        let mut equals: Vec<_> = Direction::SIDES.into_iter().filter_map(across).collect();
        equals.retain(|&other| seen[other] == seen[cell] && seen[cell] != BLANK);
        equals.sort_unstable();
        equals.dedup();
        if !equals.is_empty() {
            turn.note(&MATCHED, cell, [before[cell], equals.len() as i64]);
            erased.push(cell);
            equals.into_iter().chain([cell]).for_each(|gone| discs.numbers[gone] = BLANK);
        }
    }
    if let Some(&last) = erased.last().filter(|_| discs.total(rules) == 0) {
        turn.note(&EMPTIED, last, []);
    }
    discs.erased = erased.len() as i64;
    Next::Phase
}

static LEVEL: Phase = Phase {
    id: "level",
    name: Text::new("평균 맞추기", "level"),
    rule: Text::new(
        "이번에 아무것도 지우지 못했을 때만, 모든 원판에 남은 수의 평균을 구합니다(소수점 아래도 버리지 않습니다). 평균보다 큰 수는 1 줄고, 작은 수는 1 늘고, 같은 수는 그대로입니다.",
        "Only if this command erased nothing, the exact mean of all the numbers left is taken. Those above it lose 1, those below it gain 1, and those equal to it stay.",
    ),
};
static LOWERED: Layer = Layer::note(
    "lowered",
    &["sum", "count"],
    Text::new("평균 {0}/{1}보다 커서 1 줄어듦", "above the mean of {0}/{1}, so it loses 1"),
);
static RAISED: Layer = Layer::note(
    "raised",
    &["sum", "count"],
    Text::new("평균 {0}/{1}보다 작아서 1 늘어남", "below the mean of {0}/{1}, so it gains 1"),
);
static AT_MEAN: Layer =
    Layer::note("at_mean", &[], Text::new("평균과 같아서 그대로", "equal to the mean, so it stays"));

fn level(discs: &mut Discs, turn: &mut Turn<Rules>) -> Next {
    let left: Vec<_> = discs.numbers.cells().filter(|&cell| discs.numbers[cell] != BLANK).collect();
    if std::mem::take(&mut discs.erased) > 0 || left.is_empty() {
        return Next::Phase;
    }
    let (sum, count) =
        (turn.rules.mean)(discs.total(turn.rules), left.len() as i64, discs.numbers.size().count() as i64);
    for cell in left {
        let number = &mut discs.numbers[cell];
        let sign = (*number * count - sum).signum();
        *number -= sign;
        *number += i64::from(turn.rules.compares_twice && sign > 0 && *number * count < sum);
        match sign {
            0 => turn.note(&AT_MEAN, cell, []),
            _ => turn.note(if sign > 0 { &LOWERED } else { &RAISED }, cell, [sum, count]),
        }
    }
    Next::Phase
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "spins-one-disc",
        |rules, _| rules.spins = |disc, x| disc == x,
        Text::new("x번 원판만 돌립니다.", "Only disc x turns."),
        Text::new("x, 2x, 3x, …번 원판이 모두 돕니다.", "Discs x, 2x, 3x and so on all turn."),
        Text::new("x의 배수를 도는 반복문이 있는지 보세요.", "There should be a loop over the multiples of x."),
    ),
    Patch::new(
        "spins-the-other-way",
        |rules, _| rules.clockwise = 1,
        Text::new("시계 방향과 반시계 방향이 바뀌었습니다.", "Clockwise and anticlockwise are swapped."),
        Text::new("d가 0이면 j열의 수가 j+k열로 갑니다.", "For d = 0, column j goes to column j + k."),
        Text::new(
            "k를 더하는 쪽이 읽는 자리인지 쓰는 자리인지 보세요.",
            "Whether k is added to the place read or to the place written.",
        ),
    ),
    Patch::new(
        "ends-not-joined",
        |rules: &mut Rules, _| rules.wraps_columns = false,
        Text::new(
            "한 원판의 첫 수와 마지막 수를 이웃으로 치지 않습니다.",
            "A disc's first and last numbers are not taken as neighbours.",
        ),
        Text::new("원판은 둥글어서 1열과 M열이 이웃입니다.", "A disc is round, so columns 1 and M are neighbours."),
        Text::new(
            "열의 범위 검사를 `% M`으로 바꿔야 하는지 보세요.",
            "A test of the column's bounds, where `% M` is needed.",
        ),
    )
    .cured_by(Cure::Wrap),
    Patch::new(
        "discs-wrap",
        |rules: &mut Rules, _| rules.wraps_rows = true,
        Text::new("1번 원판과 N번 원판을 이웃으로 칩니다.", "Discs 1 and N are taken as neighbours."),
        Text::new("이어지는 것은 열뿐입니다.", "Only the columns wrap."),
        Text::new("행의 `% N`이나, 파이썬의 인덱스 −1을 찾아보세요.", "A `% N` on the row, or Python's index −1."),
    )
    .cured_by(Cure::StopWrapping),
    Patch::new(
        "erases-in-place",
        |rules: &mut Rules, _| rules.erases_in_place = true,
        Text::new(
            "찾는 대로 바로 지워서, 이미 지운 수와 이웃했던 수가 남습니다.",
            "Numbers are erased as they are found, which spares one whose match has already gone.",
        ),
        Text::new("지울 수를 모두 찾은 뒤에 한꺼번에 지웁니다.", "All are found first, and erased together."),
        Text::new(
            "비교하는 배열과 지우는 배열이 같은지 보세요.",
            "The board that is compared is the one being erased.",
        ),
    )
    .cured_by(Cure::AllAtOnce),
    Patch::new(
        "mean-rounded",
        |rules, _| rules.mean = |sum, count, _| (sum / count, 1),
        Text::new("평균의 소수점 아래를 버립니다.", "The mean is rounded down."),
        Text::new("평균이 2.5이면 2는 평균보다 작습니다.", "With a mean of 2.5, a 2 is below it."),
        Text::new(
            "정수 나눗셈을 찾아보세요. 수 × 개수를 합과 비교하면 정확합니다.",
            "An integer division. To be exact, compare number × count with the sum.",
        ),
    ),
    Patch::new(
        "blanks-in-mean",
        |rules, _| rules.mean = |sum, _, places| (sum, places),
        Text::new("합을 지운 자리까지 센 N × M으로 나눕니다.", "The sum is divided by N × M, blanks included."),
        Text::new("남은 수의 개수로 나눕니다.", "It is divided by how many numbers are left."),
        Text::new("평균의 분모를 보세요.", "The mean's divisor."),
    ),
    Patch::new(
        "lowered-then-raised",
        |rules, _| rules.compares_twice = true,
        Text::new(
            "1을 뺀 수가 평균보다 작아지면 다시 1을 더합니다.",
            "A number that falls below the mean by losing 1 gets it back.",
        ),
        Text::new("수마다 한 번만 바뀝니다.", "Each number changes once."),
        Text::new("`else if`여야 할 곳의 `if`를 찾아보세요.", "An `if` that should be `else if`."),
    ),
];
