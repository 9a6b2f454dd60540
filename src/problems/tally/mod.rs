//! 이차원 배열과 연산 (17140): each line of an array is replaced by the counts of its values.

use crate::grid::{Cell, Direction, Grid, Size};
use crate::problem::declared::{Next, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Freedom, Layer};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Dice, Extent, Scale, Shape};
use crate::problem::spec::{Input, Style};
use crate::problem::{Allowance, Case};
use crate::text::Text;

declare! {
    name: "tally",
    korean_name: "이차원 배열과 연산",
    number: 17140,
    summary: Text::new("행이나 열을 수와 등장 횟수로 바꿔 씁니다", "each line is rewritten as its values and their counts"),
    allowance: Allowance::new(0.5, 512).for_every_language(),
    spec: "r=1..100 c=1..100 k=1..100
           grid 3 3 A=1..100",
    example: "4 1 1\n2 2 5\n7 7 7\n1 5 1\n",
    state: Array,
    total: Layer::new("time", Text::new("시간", "time")),
    phases: [TEST => test, REWRITE => rewrite],
    notes: [OUTSIDE, HOLDS, VALUE, COUNT, PADDING, SHRANK],
    hazards: [
        OUTSIDE => Text::new("(r, c) 칸이 배열 밖일 때", "(r, c) lies outside the array"),
        SHRANK => Text::new("줄이 전보다 짧아질 때", "a line gets shorter"),
    ],
    mistakes: MISTAKES,
    shapes: [
        Shape { name: "reachable", about: Text::new("실제로 나타나는 칸과 값을 묻습니다", "asks for a cell and a value that do come about"), extents: (Extent::Any, Extent::Any), make: reachable },
    ],
    suite: { pinned: include_str!("pinned.txt"), large: &[("largest", 100, 0)] },
}

const LONGEST: usize = 100;
static CODES: [Code; 1] = [Code::VOID];

state! {
    struct Array {
        // A board keeps its size, so it shows the array, and has room for all that the right rules make of it.
        shown: Grid<i64> = Layer::new("array", Text::new("배열", "the array")).coded(&CODES).free_in(&[Freedom::SpentCells]),
        rows: i64 = Layer::new("rows", Text::new("행", "rows")),
        columns: i64 = Layer::new("columns", Text::new("열", "columns")),
        values: Vec<i64> = Layer::hidden("values"),
        time: i64 = Layer::hidden("seconds"),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    first_test: i64,
    last_test: i64,
    goes_by_rows: fn(Size) -> bool,
    counted: fn(&[i64]) -> Vec<i64>,
    /// Each is given a value and its count.
    order: fn([i64; 2]) -> [i64; 2],
    written: fn([i64; 2]) -> [i64; 2],
    keeps_old_tail: bool,
}

impl Simulation for Array {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        first_test: 0,
        last_test: 100,
        goes_by_rows: |size| size.rows >= size.columns,
        counted: |line| line.iter().copied().filter(|&value| value != 0).collect(),
        order: |[value, count]| [count, value],
        written: |pair| pair,
        keeps_old_tail: false,
    };
    const MOST_STEPS: usize = 102;

    fn start(input: &Input, _: &Rules) -> Self {
        let mut room = Size::from(0);
        for array in history(input) {
            room = Size { rows: room.rows.max(array.size().rows), columns: room.columns.max(array.size().columns) };
            if is_found(&array, input) {
                break;
            }
        }
        Self::showing(&input.grid("A"), room, 0)
    }

    fn is_playable(&self) -> bool {
        self.values.len() as i64 == self.rows * self.columns
    }

    fn total(&self, _: &Rules) -> i64 {
        self.time
    }

    fn work(_: &Input, size: Size, steps: usize) -> usize {
        size.count() * steps / 8
    }
}

impl Array {
    fn showing(array: &Grid<i64>, room: Size, time: i64) -> Self {
        let Size { rows, columns } = array.size();
        let shown =
            Grid::from_fn(room, |cell| cell.offset(0, 0, array.size()).map_or(Code::VOID.value, |cell| array[cell]));
        Self { shown, rows: rows as i64, columns: columns as i64, values: array.values().to_vec(), time }
    }

    fn array(&self) -> Grid<i64> {
        Grid::new(Size { rows: self.rows as usize, columns: self.columns as usize }, self.values.clone())
    }
}

/// The array at each time from 0 to 100.
fn history(input: &Input) -> impl Iterator<Item = Grid<i64>> {
    std::iter::successors(Some(input.grid("A")), |array| Some(rewritten(array, &Array::RIGHT))).take(101)
}

fn wanted_cell(input: &Input, size: Size) -> Option<Cell> {
    Cell::numbered(input.number("r") as u32, input.number("c") as u32).offset(0, 0, size)
}

fn is_found(array: &Grid<i64>, input: &Input) -> bool {
    wanted_cell(input, array.size()).is_some_and(|cell| array[cell] == input.number("k"))
}

fn transposed(array: &Grid<i64>) -> Grid<i64> {
    let Size { rows, columns } = array.size();
    Grid::from_fn(Size { rows: columns, columns: rows }, |cell| array[Cell::new(cell.column, cell.row)])
}

fn rewritten(array: &Grid<i64>, rules: &Rules) -> Grid<i64> {
    let by_rows = |array: &Grid<i64>| {
        let lines: Vec<_> = array.rows().map(|line| tallied(line, rules)).collect();
        let size = Size { rows: lines.len(), columns: lines.iter().map(Vec::len).max().unwrap_or(0) };
        Grid::from_fn(size, |cell| lines[cell.row].get(cell.column).copied().unwrap_or(0))
    };
    if (rules.goes_by_rows)(array.size()) { by_rows(array) } else { transposed(&by_rows(&transposed(array))) }
}

fn tallied(line: &[i64], rules: &Rules) -> Vec<i64> {
    let mut values = (rules.counted)(line);
    values.sort_unstable();
    let mut pairs: Vec<_> = values.chunk_by(i64::eq).map(|equal| [equal[0], equal.len() as i64]).collect();
    pairs.sort_by_key(|&pair| (rules.order)(pair));
    let mut new: Vec<_> = pairs.into_iter().flat_map(rules.written).take(LONGEST).collect();
    new.extend(line.iter().skip(new.len()).filter(|_| rules.keeps_old_tail));
    new
}

static TEST: Phase = Phase {
    id: "test",
    name: Text::new("확인", "test"),
    rule: Text::new(
        "(r, c) 칸이 있고 그 값이 k이면 끝납니다. 100초가 지나도 그렇지 않으면 답은 −1입니다.",
        "If cell (r, c) exists and holds k, it is over. If it does not after 100 seconds, the answer is −1.",
    ),
};
static HOLDS: Layer = Layer::note(
    "holds",
    &["value", "wanted"],
    Text::new("찾는 칸: 값은 {0}, 찾는 값은 {1}", "the cell that is asked for holds {0}, and {1} is wanted"),
);
static OUTSIDE: Layer = Layer::note(
    "outside",
    &["row", "column"],
    Text::new("({0}, {1}) 칸은 아직 배열 밖", "({0}, {1}) lies outside the array for now"),
);

fn test(state: &mut Array, turn: &mut Turn<Rules>) -> Next {
    let (array, input) = (state.array(), turn.input);
    match wanted_cell(input, array.size()).and(wanted_cell(input, state.shown.size())) {
        Some(cell) => turn.note(&HOLDS, cell, [array[cell], input.number("k")]),
        None => turn.note(&OUTSIDE, Cell::new(0, 0), [input.number("r"), input.number("c")]),
    }
    if state.time >= turn.rules.first_test && is_found(&array, input) {
        return Next::End;
    } else if state.time >= turn.rules.last_test {
        state.time = -1;
        return Next::End;
    }
    Next::Phase
}

static REWRITE: Phase = Phase {
    id: "rewrite",
    name: Text::new("연산", "rewrite"),
    rule: Text::new(
        "행의 수가 열의 수 이상이면 모든 행을, 아니면 모든 열을 바꿔 씁니다. 0이 아닌 수마다 등장 횟수를 세어, 횟수가 적은 순, 같으면 수가 작은 순으로 `수 횟수`를 늘어놓습니다. 100개까지만 남기고, 가장 긴 줄에 맞춰 0을 채웁니다.",
        "With at least as many rows as columns every row is rewritten, and otherwise every column. A line becomes `value count` for each value but 0, by rising count and then by rising value. It keeps 100 entries at most, and is padded with 0s to the longest new line.",
    ),
};
static VALUE: Layer =
    Layer::note("value", &["count"], Text::new("이 줄에 {0}번 나온 수", "a value of which this line had {0}"));
static COUNT: Layer =
    Layer::note("count", &["value"], Text::new("이 줄에서 {0}의 등장 횟수", "how many of {0} this line had"));
static PADDING: Layer =
    Layer::note("padding", &[], Text::new("길이를 맞추려고 채운 0", "padding, up to the longest line"));
static SHRANK: Layer = Layer::note(
    "shrank",
    &[],
    Text::new("줄이 짧아져서 전의 값은 지워짐", "the line got shorter, so the old value is gone"),
);

fn rewrite(state: &mut Array, turn: &mut Turn<Rules>) -> Next {
    let (old, room) = (state.array(), state.shown.size());
    let (new, along) = (
        rewritten(&old, turn.rules),
        if (turn.rules.goes_by_rows)(old.size()) { Direction::Right } else { Direction::Down },
    );
    for cell in state.shown.cells() {
        let at = |way: isize, array: &Grid<i64>| {
            cell.offset(way * along.down(), way * along.right(), array.size()).map_or(0, |it| array[it])
        };
        let is_count = if along == Direction::Right { cell.column } else { cell.row } % 2 == 1;
        match at(0, &new) {
            0 if at(0, &old) != 0 => turn.note(&SHRANK, cell, []),
            0 if cell.offset(0, 0, new.size()).is_some() => turn.note(&PADDING, cell, []),
            0 => {}
            _ if is_count => turn.note(&COUNT, cell, [at(-1, &new)]),
            _ => turn.note(&VALUE, cell, [at(1, &new)]),
        }
    }
    *state = Array::showing(&new, room, state.time + 1);
    Next::Phase
}

fn reachable(dice: &mut Dice, scale: Scale) -> Box<dyn Case> {
    let style = dice.pick(&[Style::Low, Style::Sparse, Style::Uniform]);
    own_shape::<Array>(dice, scale, style, |input, dice| {
        let latest = dice.pick(&[4, 8, 20, 100]);
        let array = history(input).nth(dice.below(latest + 1)).expect("it goes on that long");
        let cell = dice.pick(&array.cells().filter(|&cell| array[cell] > 0).collect::<Vec<_>>());
        for (name, value) in [("r", cell.row as i64 + 1), ("c", cell.column as i64 + 1), ("k", array[cell])] {
            input.set(name, value);
        }
    })
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "start-not-tested",
        |rules, _| rules.first_test = 1,
        Text::new("연산을 한 번 한 뒤부터 확인합니다.", "The cell is first tested after one rewriting."),
        Text::new("처음부터 k이면 답은 0입니다.", "If it holds k from the start, the answer is 0."),
        Text::new("확인이 연산보다 앞에 있는지 보세요.", "The test should come before the rewriting."),
    ),
    Patch::new(
        "limit-off-by-one",
        |rules: &mut Rules, variant| rules.last_test = [99, 101][variant],
        Text::new("−1을 출력하는 기준이 1초 어긋납니다.", "The run is given up a second early, or a second late."),
        Text::new("100은 답이 되고 101은 되지 않습니다.", "100 is an answer, and 101 is not."),
        Text::new("100과 비교하는 부등호를 보세요.", "The comparison with 100."),
    )
    .with_variants(2),
    Patch::new(
        "square-goes-by-columns",
        |rules, _| rules.goes_by_rows = |size| size.rows > size.columns,
        Text::new("행과 열의 수가 같으면 열을 바꿔 씁니다.", "A square array has its columns rewritten."),
        Text::new("같을 때는 행을 바꿔 씁니다.", "It goes by rows."),
        Text::new("`>=`여야 할 곳의 `>`를 찾아보세요.", "A `>` that should be `>=`."),
    ),
    Patch::new(
        "zeros-counted",
        |rules, _| rules.counted = <[i64]>::to_vec,
        Text::new("0의 등장 횟수도 셉니다.", "The 0s are counted too."),
        Text::new("0은 무시합니다.", "They are left out."),
        Text::new("횟수를 셀 때 0을 건너뛰는지 보세요.", "The count should skip 0."),
    ),
    Patch::new(
        "stops-at-first-zero",
        |rules, _| rules.counted = |line| line.iter().copied().take_while(|&value| value != 0).collect(),
        Text::new("0을 만나면 그 줄의 나머지를 세지 않습니다.", "A line is counted only up to its first 0."),
        Text::new("0은 줄의 가운데에도 있을 수 있습니다.", "A 0 can stand in the middle of a line."),
        Text::new("`continue`여야 할 곳의 `break`를 찾아보세요.", "A `break` that should be `continue`."),
    ),
    Patch::new(
        "sorted-by-value",
        |rules, _| rules.order = |pair| pair,
        Text::new("등장 횟수와 상관없이 수가 작은 순으로 늘어놓습니다.", "The pairs are sorted by value alone."),
        Text::new("횟수가 먼저이고, 같을 때만 수를 봅니다.", "The count comes first, and the value only on a tie."),
        Text::new("정렬 기준을 보세요.", "The sort key."),
    ),
    Patch::new(
        "count-before-value",
        |rules, _| rules.written = |[value, count]| [count, value],
        Text::new("횟수를 수보다 먼저 적습니다.", "The count is written before the value."),
        Text::new("수가 먼저입니다.", "The value comes first."),
        Text::new(
            "정렬하려고 뒤집은 쌍을 그대로 적는지 보세요.",
            "A pair that was turned round for sorting, and is written so.",
        ),
    ),
    Patch::new(
        "old-tail-left",
        |rules, _| rules.keeps_old_tail = true,
        Text::new(
            "줄이 짧아지면 뒤쪽에 전의 값이 남습니다.",
            "Where a line gets shorter, its old values stay past its end.",
        ),
        Text::new("새 줄의 뒤는 모두 0입니다.", "All past the new end is 0."),
        Text::new(
            "같은 배열에 덮어쓸 때 나머지를 0으로 지우는지 보세요.",
            "When a line is overwritten, the rest of it should be set to 0.",
        ),
    ),
];
