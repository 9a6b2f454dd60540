//! 인구 이동 (16234): neighbours of like size open their borders, and even out their people.

use crate::grid::{Cell, Grid};
use crate::problem::declared::{Next, Promise, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::Layer;
use crate::problem::mistake::Patch;
use crate::problem::shape::{Dice, Extent, Scale, Shape};
use crate::problem::spec::{Input, Style};
use crate::problem::{Allowance, Case};
use crate::text::Text;

declare! {
    name: "migration",
    korean_name: "인구 이동",
    number: 16234,
    summary: Text::new("국경을 연 나라끼리 인구를 나눕니다", "countries open their borders and even out their people"),
    allowance: Allowance::new(2.0, 512),
    spec: "N=1..50 L=1..100 R=L..100
           grid N N A=0..100",
    example: "2 3 6\n10 14\n1 18\n",
    state: Land,
    total: Layer::new("days", Text::new("날 수", "days")),
    phases: [OPEN => open, SHARE => share],
    notes: [JOINED, EVENED],
    hazards: [],
    mistakes: MISTAKES,
    shapes: [
        Shape {
            name: "close",
            about: Text::new("인구 차이가 L과 R 근처입니다", "differences that lie near L and R"),
            extents: (Extent::Any, Extent::Any),
            make: close,
        },
        Shape {
            name: "terraces",
            about: Text::new("계단 모양이라 여러 날이 걸립니다", "a slope, which takes many days to settle"),
            extents: (Extent::Any, Extent::Any),
            make: terraces,
        },
    ],
}

const MOST_DAYS: usize = 2000;

state! {
    struct Land {
        people: Grid<i64> = Layer::new("people", Text::new("인구", "people")),
        /// Union by union.
        members: Vec<(Cell, [i64; 1])> = Layer::pieces("unions", Text::new("연합", "union"), '+').detailed(&["union"], None),
        days: i64 = Layer::hidden("days_gone"),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    /// Given a difference, L and R.
    opens: fn(i64, i64, i64) -> bool,
    /// The cell that a neighbour is compared with, given the union's first one and the one beside it.
    compared: fn(Cell, Cell) -> Cell,
    /// Whether a union can take in a cell that another has evened out today.
    rejoins: bool,
    /// Whether one closed border keeps a cell out of every union.
    refuses_for_good: bool,
    /// By the day's unions.
    days_counted: fn(i64) -> i64,
    idle_days: i64,
}

impl Simulation for Land {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        opens: |difference, least, most| (least..=most).contains(&difference),
        compared: |_, beside| beside,
        rejoins: false,
        refuses_for_good: false,
        days_counted: |_| 1,
        idle_days: 0,
    };
    const PROMISE: Option<Promise> = Some(Promise {
        words: Text::new("인구 이동은 2000일 안에 끝납니다", "people move on at most 2000 days"),
        breach: |input| lasts_too_long(input).then_some(("L", 0, 1)),
        mend: |input, _| input.set("L", input.number("R")),
    });

    fn start(input: &Input, _: &Rules) -> Self {
        Self { people: input.grid("A"), members: Vec::new(), days: 0 }
    }

    fn total(&self, rules: &Rules) -> i64 {
        self.days + rules.idle_days
    }
}

fn lasts_too_long(input: &Input) -> bool {
    let mut people = input.grid("A");
    (0..=MOST_DAYS).all(|_| {
        let unions = unions(&people, input, &Land::RIGHT);
        unions.iter().for_each(|union| _ = even_out(&mut people, union));
        !unions.is_empty()
    })
}

fn unions(people: &Grid<i64>, input: &Input, rules: &Rules) -> Vec<Vec<Cell>> {
    let (least, most, mut people) = (input.number("L"), input.number("R"), people.clone());
    let blank = Grid::filled(people.size(), false);
    let (mut is_seen, mut is_refused, mut unions) = (blank.clone(), blank.clone(), Vec::new());
    for first in blank.cells() {
        if is_seen[first] || is_refused[first] {
            continue;
        }
        let mut own = rules.rejoins.then(|| blank.clone());
        let found = own.as_mut().unwrap_or(&mut is_seen).flood(first, |from, to| {
            let opens = (rules.opens)((people[(rules.compared)(first, from)] - people[to]).abs(), least, most);
            is_refused[to] |= !opens && rules.refuses_for_good;
            opens && !is_refused[to]
        });
        if found.len() > 1 {
            let union: Vec<_> = found.into_iter().map(|(cell, _)| cell).collect();
            union.iter().for_each(|&cell| is_seen[cell] = true);
            even_out(&mut people, &union);
            unions.push(union);
        }
    }
    unions
}

/// Returns the union's total.
fn even_out(people: &mut Grid<i64>, union: &[Cell]) -> i64 {
    let total = union.iter().map(|&cell| people[cell]).sum();
    union.iter().for_each(|&cell| people[cell] = total / union.len() as i64);
    total
}

static OPEN: Phase = Phase {
    id: "open",
    name: Text::new("국경 열기", "open"),
    rule: Text::new(
        "그날 아침의 인구 차이가 L 이상 R 이하인 상하좌우 이웃끼리 국경을 엽니다. 열린 국경으로 이어진 나라들이 한 연합입니다. 하나도 열리지 않으면 끝나고, 그날은 세지 않습니다.",
        "Side neighbours open their border if, that morning, their people differ by L to R. Countries that are joined by open borders make a union. If no border opens, it is over, and that day does not count.",
    ),
};
static JOINED: Layer = Layer::note(
    "joined",
    &["union", "countries"],
    Text::new("{1}개 나라로 된 {0}번째 연합에 속함", "one of the {1} countries of union {0}"),
);

fn open(land: &mut Land, turn: &mut Turn<Rules>) -> Next {
    land.members.clear();
    for (nth, union) in (1..).zip(unions(&land.people, turn.input, turn.rules)) {
        for &cell in &union {
            land.members.push((cell, [nth]));
            turn.note(&JOINED, cell, [nth, union.len() as i64]);
        }
    }
    if land.members.is_empty() { Next::End } else { Next::Phase }
}

static SHARE: Phase = Phase {
    id: "share",
    name: Text::new("인구 나누기", "share"),
    rule: Text::new(
        "연합마다, 모든 나라의 인구가 (연합의 인구 합) ÷ (나라 수)의 몫이 됩니다. 나머지는 버리고, 국경은 다시 닫습니다.",
        "In each union, every country gets the union's total divided by its countries, rounded down. Then the borders close again.",
    ),
};
static EVENED: Layer = Layer::note(
    "evened",
    &["total", "countries", "lost"],
    Text::new(
        "연합의 인구 {0}명을 {1}개 나라가 나눔 ({2}명은 버림)",
        "its union's {0} people are shared among {1} countries, and {2} are lost",
    ),
);

fn share(land: &mut Land, turn: &mut Turn<Rules>) -> Next {
    let mut count = 0;
    for members in std::mem::take(&mut land.members).chunk_by(|one, other| one.1 == other.1) {
        let union: Vec<_> = members.iter().map(|&(cell, _)| cell).collect();
        let (total, countries) = (even_out(&mut land.people, &union), union.len() as i64);
        union.into_iter().for_each(|cell| turn.note(&EVENED, cell, [total, countries, total % countries]));
        count += 1;
    }
    land.days += (turn.rules.days_counted)(count);
    Next::Phase
}

fn close(dice: &mut Dice, scale: Scale) -> Box<dyn Case> {
    own_shape::<Land>(dice, scale, Style::Uniform, |input, dice| {
        let least = dice.between(1, 12);
        let most = least + dice.between(0, 12);
        input.set("L", least);
        input.set("R", most);
        let spread = most * dice.between(1, 4);
        input.set_grid("A", &input.grid("A").map(|_| dice.between(0, spread)));
    })
}

fn terraces(dice: &mut Dice, scale: Scale) -> Box<dyn Case> {
    own_shape::<Land>(dice, scale, Style::Uniform, |input, dice| {
        let (size, least) = (input.grid("A").size(), dice.between(1, 3));
        input.set("L", least);
        input.set("R", least + dice.between(0, 1));
        let height = |cell: Cell| (cell.row + cell.column) as i64 + dice.between(0, least);
        input.set_grid("A", &Grid::from_fn(size, height));
    })
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "counts-unions",
        |rules, _| rules.days_counted = |unions| unions,
        Text::new("날이 아니라 연합의 수를 셉니다.", "Unions are counted, not days."),
        Text::new("연합이 몇 개든 하루로 셉니다.", "A day counts once, however many unions it has."),
        Text::new(
            "답을 늘리는 줄이 칸을 도는 반복문 안에 있는지 보세요.",
            "The answer grows inside the loop over the cells.",
        ),
    ),
    Patch::new(
        "counts-idle-day",
        |rules, _| rules.idle_days = 1,
        Text::new("아무 일도 없는 마지막 날까지 셉니다.", "The last day, on which nothing happens, is counted."),
        Text::new("국경이 하나도 열리지 않은 날은 세지 않습니다.", "A day with no open border does not count."),
        Text::new(
            "날을 세는 줄이 끝낼지 검사하는 줄보다 먼저인지 보세요.",
            "The day is counted before the test that ends the loop.",
        ),
    ),
    Patch::new(
        "compares-with-first-cell",
        |rules, _| rules.compared = |first, _| first,
        Text::new(
            "바로 옆 나라가 아니라 탐색을 시작한 나라와 비교합니다.",
            "A country is compared with the one that the search began at.",
        ),
        Text::new("국경을 맞댄 두 나라의 차이를 봅니다.", "The difference is between the two sides of the border."),
        Text::new(
            "차이를 구할 때 큐에서 꺼낸 좌표를 쓰는지 보세요.",
            "The difference should use the cell taken from the queue.",
        ),
    ),
    Patch::new(
        "joins-averaged-cell",
        |rules, _| rules.rejoins = true,
        Text::new(
            "오늘 이미 인구를 나눈 나라가 다른 연합에 또 들어갑니다.",
            "A country that was evened out today joins another union.",
        ),
        Text::new("국경은 그날 아침의 인구로 한꺼번에 정합니다.", "All borders are settled by the morning's figures."),
        Text::new(
            "이웃을 넣을 때 그날의 방문 배열을 확인하는지 보세요.",
            "A neighbour should be tested against the whole day's marks.",
        ),
    ),
    Patch::new(
        "seen-when-refused",
        |rules: &mut Rules, _| rules.refuses_for_good = true,
        Text::new(
            "국경 하나가 닫혀 있으면 그 나라를 다시 보지 않습니다.",
            "After one closed border, a country is not looked at again.",
        ),
        Text::new("다른 쪽 국경으로 연합에 들어올 수 있습니다.", "It may still join by another border."),
        Text::new(
            "방문 표시가 차이 검사보다 먼저인지 보세요.",
            "A cell is marked as seen before its difference is tested.",
        ),
    ),
    Patch::new(
        "limits-excluded",
        |rules: &mut Rules, variant| {
            rules.opens = if variant == 0 {
                |it, least, most| least < it && it <= most
            } else {
                |it, least, most| (least..most).contains(&it)
            };
        },
        Text::new(
            "차이가 꼭 L이거나 꼭 R일 때 국경을 열지 않습니다.",
            "A difference of just L, or just R, opens no border.",
        ),
        Text::new("L과 R도 포함합니다.", "Both L and R are included."),
        Text::new("`<=`여야 할 곳의 `<`를 찾아보세요.", "A `<` that should be `<=`."),
    )
    .with_variants(2),
];
