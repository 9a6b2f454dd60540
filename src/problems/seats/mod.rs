//! 상어 초등학교 (21608): pupils take the seats beside those whom they like.

use crate::grid::{Cell, Grid};
use crate::problem::Allowance;
use crate::problem::declared::{Next, Promise, Simulation, Turn, declare, state};
use crate::problem::frame::Phase;
use crate::problem::layer::Layer;
use crate::problem::mistake::Patch;
use crate::problem::shape::Dice;
use crate::problem::spec::Input;
use crate::text::Text;

declare! {
    name: "seats",
    korean_name: "상어 초등학교",
    number: 21608,
    summary: Text::new("학생들이 좋아하는 학생 옆에 앉습니다", "pupils sit beside those whom they like"),
    allowance: Allowance::new(1.0, 1024).for_every_language(),
    spec: "N=3..20
           N*N times: s=1..N*N a=1..N*N b=1..N*N c=1..N*N d=1..N*N where distinct s",
    example: "3\n5 1 2 3 4\n1 5 6 7 8\n9 1 2 3 4\n2 6 7 8 9\n3 1 2 5 9\n8 4 5 6 7\n4 1 2 3 9\n7 2 4 6 8\n6 1 3 5 7\n",
    state: Room,
    total: Layer::new("satisfaction", Text::new("만족도", "satisfaction")),
    phases: [SEAT => seat, SCORE => score],
    notes: [SEATED, LAST_RESORT, SCORED],
    hazards: [LAST_RESORT => Text::new("좋아하는 학생도 빈 칸도 옆에 없는 자리만 남을 때", "every free seat has no liked and no free neighbour")],
    mistakes: MISTAKES,
    shapes: [],
}

const FREE: i64 = 0;

state! {
    struct Room {
        pupils: Grid<i64> = Layer::new("pupils", Text::new("자리", "seats")),
        satisfaction: i64 = Layer::hidden("points"),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    /// The greatest wins, given a seat's liked and free neighbours, and its row and column.
    rank: fn([i64; 2], [i64; 2]) -> [i64; 4],
    is_outside_free: bool,
    /// Where a pupil goes if no seat has a liked or a free neighbour, given the right one.
    last_resort: fn(Cell) -> Cell,
    /// The line that has a pupil's likes.
    line_of: fn(&Input, i64) -> Option<&Vec<i64>>,
    /// By the liked neighbours.
    points: [i64; 5],
}

impl Simulation for Room {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        rank: |[liked, free], [row, column]| [liked, free, -row, -column],
        is_outside_free: false,
        last_resort: |seat| seat,
        line_of: |input, pupil| input.lines("s").iter().find(|line| line[0] == pupil),
        points: [0, 1, 10, 100, 1000],
    };
    const NOTES_EVERY_CHANGE: bool = true;
    const PROMISE: Option<Promise> = Some(Promise {
        words: Text::new("한 줄의 다섯 수는 모두 다릅니다", "the five numbers of a line are all different"),
        breach: |input| input.lines("s").iter().enumerate().find_map(|(nth, line)| Some(("s", nth, repeat_in(line)?))),
        mend: redraw_repeats,
    });

    fn start(input: &Input, _: &Rules) -> Self {
        Self { pupils: Grid::filled(input.number("N") as usize, FREE), satisfaction: 0 }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.satisfaction
    }
}

fn repeat_in(line: &[i64]) -> Option<usize> {
    (1..line.len()).find(|&at| line[..at].contains(&line[at]))
}

fn redraw_repeats(input: &mut Input, dice: &mut Dice) {
    let (mut lines, pupils) = (input.lines("s").to_vec(), input.number("N").pow(2));
    for line in &mut lines {
        while let Some(at) = repeat_in(line) {
            line[at] = dice.between(1, pupils);
        }
    }
    input.set_lines("s", lines);
}

impl Room {
    fn count_beside(&self, seat: Cell, wanted: &[i64]) -> i64 {
        self.pupils.beside(seat).filter(|&cell| wanted.contains(&self.pupils[cell])).count() as i64
    }
}

static SEAT: Phase = Phase {
    id: "seat",
    name: Text::new("자리 정하기", "seat"),
    rule: Text::new(
        "다음 학생이, 좋아하는 학생이 상하좌우에 가장 많은 빈 자리에 앉습니다. 여럿이면 상하좌우에 빈 칸이 가장 많은 자리, 행이 가장 작은 자리, 열이 가장 작은 자리 순서입니다.",
        "The next pupil takes the free seat with most liked pupils on its four sides; on a tie the one with most free seats there, then the smallest row, and then the smallest column.",
    ),
};
static SEATED: Layer = Layer::note(
    "seated",
    &["liked", "free", "ties"],
    Text::new(
        "옆에 좋아하는 학생 {0}명, 빈 칸 {1}개 (그런 자리 {2}곳 가운데 첫째)",
        "{0} liked pupils and {1} free seats are beside it, and it is the first of {2} such seats",
    ),
);
static LAST_RESORT: Layer = Layer::note("last_resort", &[], Text::new("더 나은 자리가 없음", "no seat is better"));

fn seat(room: &mut Room, turn: &mut Turn<Rules>) -> Next {
    let (line, rules) = (&turn.input.lines("s")[turn.step - 1], turn.rules);
    let neighbours = |seat: Cell| {
        let outside = if rules.is_outside_free { 4 - room.pupils.beside(seat).count() as i64 } else { 0 };
        [room.count_beside(seat, &line[1..]), room.count_beside(seat, &[FREE]) + outside]
    };
    let free: Vec<_> =
        room.pupils.cells().filter(|&seat| room.pupils[seat] == FREE).map(|it| (it, neighbours(it))).collect();
    let best = free.iter().max_by_key(|(seat, counts)| (rules.rank)(*counts, [seat.row as i64, seat.column as i64]));
    if let Some(&(mut seat, counts)) = best {
        if counts == [0, 0] {
            seat = (rules.last_resort)(seat);
            turn.note(&LAST_RESORT, seat, []);
        }
        room.pupils[seat] = line[0];
        turn.note(&SEATED, seat, [counts[0], counts[1], free.iter().filter(|it| it.1 == counts).count() as i64]);
    }
    if turn.step < room.pupils.size().count() { Next::Step } else { Next::Phase }
}

static SCORE: Phase = Phase {
    id: "score",
    name: Text::new("만족도 구하기", "score"),
    rule: Text::new(
        "모두 앉은 뒤에, 좋아하는 학생이 상하좌우에 0, 1, 2, 3, 4명인 학생은 0, 1, 10, 100, 1000점을 얻습니다.",
        "Once all are seated, a pupil with 0, 1, 2, 3 or 4 liked pupils on the four sides scores 0, 1, 10, 100 or 1000.",
    ),
};
static SCORED: Layer = Layer::note(
    "scored",
    &["liked", "points"],
    Text::new("옆에 좋아하는 학생이 {0}명이라서 {1}점", "{0} liked pupils are beside it, for {1} points"),
);

fn score(room: &mut Room, turn: &mut Turn<Rules>) -> Next {
    for seat in room.pupils.cells() {
        let line = (turn.rules.line_of)(turn.input, room.pupils[seat]);
        let liked = line.map_or(0, |line| room.count_beside(seat, &line[1..]));
        let points = turn.rules.points[liked as usize];
        room.satisfaction += points;
        turn.note(&SCORED, seat, [liked, points]);
    }
    Next::End
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "best-starts-at-zero",
        |rules, _| rules.last_resort = |_| Cell::new(0, 0),
        Text::new(
            "좋아하는 학생도 빈 칸도 옆에 없는 자리만 남으면, 누가 있든 (1, 1)에 앉습니다.",
            "If no free seat has a liked or a free neighbour, the pupil takes (1, 1), whoever is there.",
        ),
        Text::new(
            "그럴 때도 빈 자리 가운데 행과 열이 가장 작은 곳에 앉습니다.",
            "Then too it is the free seat with the smallest row and column.",
        ),
        Text::new(
            "최댓값의 처음 값이 0인지 보세요. −1이어야 합니다.",
            "The best counts start at 0, and should start at −1.",
        ),
    ),
    Patch::new(
        "free-seats-not-compared",
        |rules, _| rules.rank = |[liked, _], [row, column]| [liked, 0, -row, -column],
        Text::new("비길 때 옆의 빈 칸 수를 비교하지 않습니다.", "On a tie, the free neighbours are not compared."),
        Text::new("행과 열보다 빈 칸의 수를 먼저 봅니다.", "They come before the row and the column."),
        Text::new("자리를 비교하는 둘째 기준을 보세요.", "The second key by which seats are compared."),
    ),
    Patch::new(
        "outside-is-free",
        |rules, _| rules.is_outside_free = true,
        Text::new("교실 밖을 빈 칸으로 셉니다.", "What lies outside the room counts as free."),
        Text::new("교실 안의 빈 자리만 셉니다.", "Only free seats in the room count."),
        Text::new("배열의 테두리가 0인데 범위 검사가 없는지 보세요.", "A margin of 0s, with no test of the bounds."),
    ),
    Patch::new(
        "likes-by-line",
        |rules, _| rules.line_of = |input, pupil| input.lines("s").get((pupil as usize).checked_sub(1)?),
        Text::new(
            "만족도를 구할 때, 학생의 번호를 입력의 줄 번호로 씁니다.",
            "For the score, a pupil's number is taken as a line of the input.",
        ),
        Text::new(
            "줄은 앉는 순서이고, 학생의 번호는 그 줄의 첫 수입니다.",
            "The lines are in seating order, and each begins with its pupil's number.",
        ),
        Text::new(
            "좋아하는 학생의 목록을 학생 번호로 저장하는지 보세요.",
            "The likes should be stored by the pupil's number.",
        ),
    ),
    Patch::new(
        "nobody-scores-one",
        |rules, _| rules.points[0] = 1,
        Text::new("좋아하는 학생이 옆에 없어도 1점을 줍니다.", "A pupil with no liked neighbour scores 1."),
        Text::new("그 학생은 0점입니다.", "That pupil scores 0."),
        Text::new(
            "10의 거듭제곱으로 점수를 구할 때 0명을 따로 다루는지 보세요.",
            "A power of 10, with no case for a count of 0.",
        ),
    ),
];
