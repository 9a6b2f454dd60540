//! 뱀 (3190): a snake eats apples and grows, until it hits a wall or itself.

use std::collections::VecDeque;

use crate::grid::{Cell, Direction, Grid};
use crate::problem::declared::{Actor, Next, Promise, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Freedom, Layer, Role, Sought, Tone};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Dice, Extent, Scale, Shape};
use crate::problem::spec::{Input, Style, word};
use crate::problem::{Allowance, Case};
use crate::text::Text;

declare! {
    name: "snake",
    korean_name: "뱀",
    number: 3190,
    summary: Text::new("뱀이 사과를 먹으며 자랍니다", "a snake eats apples until it hits something"),
    allowance: Allowance::new(1.0, 128),
    spec: "N=2..100
           K=0..100
           K times: r=1..N c=1..N where distinct r c
           L=1..100
           L times: X=1..10000 C=L|D where increasing X",
    example: "3\n1\n1 2\n2\n1 D\n2 D\n",
    state: Game,
    total: Layer::new("time", Text::new("시간", "time")),
    phases: [ADVANCE => advance, EAT => eat, STEER => steer],
    notes: [ENTERED, HIT_WALL, HIT_ITSELF, ATE, FREED, STEERED],
    hazards: [
        HIT_ITSELF => Text::new("뱀이 자기 몸에 부딪힐 때", "the snake hits itself"),
        ATE => Text::new("뱀이 사과를 먹을 때", "the snake eats an apple"),
    ],
    mistakes: MISTAKES,
    shapes: [
        Shape {
            name: "coils",
            about: Text::new("사과를 먹으며 자주 꺾습니다", "a snake that eats, and turns often"),
            extents: (Extent::Any, Extent::Any),
            make: |dice, scale| wander(dice, scale, 3),
        },
        Shape {
            name: "laps",
            about: Text::new("벽을 피해 오래 돌아다닙니다", "a snake that keeps off the walls for long"),
            extents: (Extent::Any, Extent::Any),
            make: |dice, scale| wander(dice, scale, scale.size as usize),
        },
    ],
}

const EMPTY: i64 = 0;
const APPLE: i64 = 1;
const BODY: i64 = 2;
static CODES: [Code; 2] = [
    Code::new(APPLE, Text::new("사과", "apple"), Tone::Warm).in_role(Role::Kept),
    Code::new(BODY, Text::new("뱀", "snake"), Tone::Green),
];

state! {
    struct Game {
        board: Grid<i64> = Layer::new("board", Text::new("보드", "the board")).coded(&CODES).free_in(&[Freedom::Codes]),
        /// From the head to the tail.
        body: VecDeque<Cell> = Layer::new("body", Text::new("뱀의 몸", "the snake's body")).in_role(Role::Main),
        head: Actor = Layer::actor("head", Text::new("머리", "head"), '@').sought(Sought::Pose),
        time: i64 = Layer::hidden("seconds"),
        turns_made: i64 = Layer::hidden("turns"),
    }
}

#[derive(Clone, Copy)]
struct Rules {
    apple: fn(&[i64]) -> Cell,
    is_in_the_way: fn(&Game, Cell) -> bool,
    /// What a cell holds once the tail has left it.
    left_behind: fn(&Input, Cell) -> i64,
    /// The second at whose end the last of these turns is made.
    due: fn(&[Vec<i64>]) -> i64,
    ends_with_turns: bool,
    /// Whether a crash only cuts short the stretch up to the next turn.
    survives_crash: bool,
}

impl Simulation for Game {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        apple: |line| Cell::numbered(line[0] as u32, line[1] as u32),
        is_in_the_way: |game, cell| game.board[cell] == BODY,
        left_behind: |_, _| EMPTY,
        due: |turns| turns[turns.len() - 1][0],
        ends_with_turns: false,
        survives_crash: false,
    };
    const IS_WALK: bool = true;
    const NOTES_EVERY_CHANGE: bool = true;
    const PROMISE: Option<Promise> = Some(Promise {
        words: Text::new("(1, 1)에는 사과가 없습니다", "no apple lies on (1, 1)"),
        breach: |input| Some(("r", input.lines("r").iter().position(|apple| apple == &[1, 1])?, 0)),
        mend: |input, _| {
            input.set_lines("r", input.lines("r").iter().filter(|&apple| apple != &[1, 1]).cloned().collect());
        },
    });

    fn start(input: &Input, rules: &Rules) -> Self {
        let (mut board, cell) = (Grid::filled(input.number("N") as usize, EMPTY), Cell::new(0, 0));
        input.lines("r").iter().for_each(|apple| board[(rules.apple)(apple)] = APPLE);
        board[cell] = BODY;
        let mut game = Self {
            board,
            body: [cell].into(),
            head: Actor { cell, heading: Direction::Right },
            time: 0,
            turns_made: 0,
        };
        game.turn_if(|due| due == 0, input, rules);
        game
    }

    fn total(&self, _: &Rules) -> i64 {
        self.time
    }
}

impl Game {
    /// Makes the next turn, if there is one and its time is right. Returns by how many eighths, clockwise.
    fn turn_if(&mut self, is_time: impl Fn(i64) -> bool, input: &Input, rules: &Rules) -> Option<isize> {
        let turns = input.lines("X").get(..=self.turns_made as usize).filter(|turns| is_time((rules.due)(turns)))?;
        let eighths = if turns[turns.len() - 1][1] == word("D") { 2 } else { -2 };
        (self.head.heading, self.turns_made) = (self.head.heading.turned(eighths), self.turns_made + 1);
        Some(eighths)
    }
}

static ADVANCE: Phase = Phase {
    id: "advance",
    name: Text::new("머리 내밀기", "advance"),
    rule: Text::new(
        "머리가 한 칸 나아갑니다. 그 칸이 보드 밖이거나 뱀의 몸(꼬리 포함)이면 게임이 끝나고, 이번 초가 답입니다.",
        "The head goes one cell ahead. If that is off the board or on the snake, its tail included, the game ends, and this second is the answer.",
    ),
};
static ENTERED: Layer = Layer::note("entered", &[], Text::new("머리가 들어옴", "the head came here"));
static HIT_WALL: Layer = Layer::note(
    "hit_wall",
    &["length"],
    Text::new("길이 {0}인 뱀이 여기서 벽에 부딪힘", "from here a snake of length {0} hit the wall"),
);
static HIT_ITSELF: Layer = Layer::note(
    "hit_itself",
    &["behind"],
    Text::new("머리가 이 칸에 부딪힘 (꼬리 끝까지 {0}칸)", "the head hit this cell, {0} from the tail's end"),
);

fn advance(game: &mut Game, turn: &mut Turn<Rules>) -> Next {
    game.time += 1;
    match game.head.cell.neighbour(game.head.heading, game.board.size()) {
        None => turn.note(&HIT_WALL, game.head.cell, [game.body.len() as i64]),
        Some(ahead) if (turn.rules.is_in_the_way)(game, ahead) => {
            let behind = game.body.iter().rev().position(|&cell| cell == ahead).unwrap_or(0);
            turn.note(&HIT_ITSELF, ahead, [behind as i64]);
        }
        Some(ahead) => {
            game.head.cell = ahead;
            game.body.push_front(ahead);
            if game.board[ahead] == EMPTY {
                game.board[ahead] = BODY;
            }
            turn.note(&ENTERED, ahead, []);
            return Next::Phase;
        }
    }
    let goes_on = turn.rules.survives_crash && game.turn_if(|_| true, turn.input, turn.rules).is_some();
    if goes_on { Next::Step } else { Next::End }
}

static EAT: Phase = Phase {
    id: "eat",
    name: Text::new("사과와 꼬리", "eat"),
    rule: Text::new(
        "그 칸에 사과가 있으면 사과가 없어지고 뱀이 한 칸 길어집니다. 없으면 꼬리가 있던 칸이 빕니다.",
        "An apple there goes, and the snake is one longer. With no apple, the tail's cell is freed.",
    ),
};
static ATE: Layer =
    Layer::note("ate", &["length"], Text::new("사과를 먹어서 길이가 {0}", "an apple was eaten, for a length of {0}"));
static FREED: Layer =
    Layer::note("tail", &[], Text::new("사과를 먹지 못해서 꼬리가 떠남", "no apple was eaten, so the tail left"));

fn eat(game: &mut Game, turn: &mut Turn<Rules>) -> Next {
    if game.board[game.head.cell] == APPLE {
        turn.note(&ATE, game.head.cell, [game.body.len() as i64]);
    } else if let Some(tail) = game.body.pop_back() {
        game.board[tail] = (turn.rules.left_behind)(turn.input, tail);
        turn.note(&FREED, tail, []);
    }
    game.board[game.head.cell] = BODY;
    Next::Phase
}

static STEER: Phase = Phase {
    id: "steer",
    name: Text::new("방향 전환", "steer"),
    rule: Text::new(
        "X가 이번 초인 줄이 있으면 90도 돕니다. L은 왼쪽, D는 오른쪽이고, 다음 초부터 적용됩니다.",
        "If a line's X is this second, the head turns a quarter: left for L, right for D. That first matters in the next second.",
    ),
};
static STEERED: Layer = Layer::note(
    "steered",
    &["nth", "left"],
    Text::new("{0}번째 방향 전환 (남은 전환 {1}번)", "turn number {0}, with {1} to come"),
);

fn steer(game: &mut Game, turn: &mut Turn<Rules>) -> Next {
    let now = game.time;
    if game.turn_if(|due| due == now, turn.input, turn.rules).is_none() {
        return Next::Skip;
    }
    let left = turn.input.number("L") - game.turns_made;
    turn.note(&STEERED, game.head.cell, [game.turns_made, left]);
    if left == 0 && turn.rules.ends_with_turns { Next::End } else { Next::Phase }
}

/// Turns that keep the head on the board, at most `longest` seconds apart, and apples along its first seconds.
fn wander(dice: &mut Dice, scale: Scale, longest: usize) -> Box<dyn Case> {
    own_shape::<Game>(dice, scale, Style::Low, |input, dice| {
        let (side, hunger) = (scale.size as usize, dice.pick(&[0, 20, 50, 90]));
        let way = |from: Cell, heading| {
            std::iter::successors(from.neighbour(heading, side), move |it| it.neighbour(heading, side))
        };
        let (mut head, mut time) = (Actor { cell: Cell::new(0, 0), heading: Direction::Right }, 0);
        let (mut apples, mut turns) = (Vec::new(), Vec::new());
        for _ in 0..scale.length {
            let length = longest - dice.below(longest).min(dice.below(longest));
            for cell in way(head.cell, head.heading).take(length) {
                (head.cell, time) = (cell, time + 1);
                let apple = vec![cell.row as i64 + 1, cell.column as i64 + 1];
                if apples.len() < 2 * side.min(20) && !apples.contains(&apple) && dice.chance(hunger) {
                    apples.push(apple);
                }
            }
            let ways = [("L", head.heading.turned(-2)), ("D", head.heading.turned(2))];
            let open: Vec<_> =
                ways.into_iter().filter(|&(_, heading)| way(head.cell, heading).next().is_some()).collect();
            let (letter, heading) = dice.pick(&open);
            head.heading = heading;
            turns.push(vec![time, word(letter)]);
        }
        input.set_lines("r", apples);
        input.set_lines("X", turns);
    })
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "tail-freed-first",
        |rules, _| rules.is_in_the_way = |game, cell| game.board[cell] == BODY && game.body.back() != Some(&cell),
        Text::new(
            "꼬리를 먼저 치워서, 머리가 꼬리 자리로 들어가도 살아남습니다.",
            "The tail is freed first, so the head may enter its cell.",
        ),
        Text::new(
            "머리가 먼저 나아가므로 꼬리에 닿아도 끝납니다.",
            "The head goes first, so touching the tail ends the game.",
        ),
        Text::new(
            "충돌 검사가 꼬리를 빼는 줄보다 먼저인지 보세요.",
            "The test for a crash should come before the tail is removed.",
        ),
    ),
    Patch::new(
        "times-taken-as-gaps",
        |rules, _| rules.due = |turns| turns.iter().map(|turn| turn[0]).sum(),
        Text::new("X를 지난 방향 전환 뒤로 흐른 시간으로 여깁니다.", "X is taken as the time since the last turn."),
        Text::new("X는 게임을 시작한 뒤로 흐른 시간입니다.", "X is the time since the start."),
        Text::new("명령마다 X번씩 움직이는 반복문을 찾아보세요.", "A loop that makes X moves for each line."),
    ),
    Patch::new(
        "turns-before-moving",
        |rules, _| rules.due = |turns| turns[turns.len() - 1][0] - 1,
        Text::new("X초의 이동보다 먼저 방향을 바꿉니다.", "The snake turns before its move of second X."),
        Text::new("X초의 이동이 끝난 뒤에 방향을 바꿉니다.", "It turns once second X is over."),
        Text::new(
            "시간을 늘리는 줄, 이동, 방향 전환의 순서를 보세요.",
            "The order of counting the second, moving and turning.",
        ),
    ),
    Patch::new(
        "apple-stays",
        |rules, _| {
            rules.left_behind =
                |input, cell| i64::from(input.lines("r").iter().any(|it| (Game::RIGHT.apple)(it) == cell));
        },
        Text::new(
            "먹은 사과가 남아 있어서, 다시 지나가면 또 자랍니다.",
            "An eaten apple stays, so the snake grows there again.",
        ),
        Text::new("먹은 사과는 없어집니다.", "An apple that is eaten is gone."),
        Text::new(
            "사과를 먹을 때 보드나 목록에서 지우는지 보세요.",
            "The apple should be removed from the board, or from its list.",
        ),
    ),
    Patch::new(
        "ends-after-last-turn",
        |rules, _| rules.ends_with_turns = true,
        Text::new("마지막 방향 전환을 하고 나면 게임을 끝냅니다.", "The game ends once the last turn is made."),
        Text::new(
            "방향 전환이 끝나도 부딪힐 때까지 곧장 갑니다.",
            "With no turn left, the snake goes straight on until it crashes.",
        ),
        Text::new(
            "명령을 도는 반복문 뒤에 남은 이동이 있는지 보세요.",
            "A loop over the turns, with no moves after it.",
        ),
    ),
    Patch::new(
        "goes-on-after-crash",
        |rules, _| rules.survives_crash = true,
        Text::new(
            "부딪힌 뒤에도 다음 방향 전환으로 넘어가 계속합니다.",
            "After a crash, the snake goes on with its next turn.",
        ),
        Text::new("부딪히면 방향 전환이 남아 있어도 끝납니다.", "A crash ends the game, even with turns left."),
        Text::new("`break`가 안쪽 반복문만 빠져나가는지 보세요.", "A `break` that leaves only the inner loop."),
    ),
    Patch::new(
        "apples-transposed",
        |rules, _| rules.apple = |line| Cell::numbered(line[1] as u32, line[0] as u32),
        Text::new("사과의 행과 열이 바뀌었습니다.", "The apples' rows and columns are swapped."),
        Text::new(
            "사과의 첫 수는 행, 둘째 수는 열입니다.",
            "An apple's first number is its row, and the second its column.",
        ),
        Text::new(
            "사과를 놓을 때와 움직일 때 x, y의 뜻이 같은지 보세요.",
            "x and y should mean the same when placing apples and when moving.",
        ),
    ),
];
