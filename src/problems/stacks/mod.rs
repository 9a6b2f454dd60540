//! 새로운 게임 2 (17837): pieces carry those above them over a coloured board. A step is one piece's act.

use crate::grid::{Cell, Direction, Grid, Size};
use crate::problem::declared::{Next, Simulation, Turn, declare, own_shape, state};
use crate::problem::frame::Phase;
use crate::problem::layer::{Code, Layer, Sought, Tone};
use crate::problem::mistake::Patch;
use crate::problem::shape::{Dice, Extent, Scale, Shape};
use crate::problem::spec::{Input, Style};
use crate::problem::{Allowance, Answer, Case};
use crate::text::{Text, text};

declare! {
    name: "stacks",
    korean_name: "새로운 게임 2",
    number: 17837,
    summary: Text::new("말이 위에 얹힌 말을 업고 움직입니다", "pieces carry those above them, until four are piled up"),
    allowance: Allowance::new(0.5, 512),
    spec: "N=4..12 K=4..10
           grid N N colour=0..2
           K times: r=1..N c=1..N d=1..4 where distinct r c",
    example: "4 4\n0 0 1 2\n0 0 0 0\n0 2 0 0\n0 0 0 0\n1 1 1\n1 2 1\n2 3 3\n1 4 2\n",
    state: Game,
    total: Layer::new("turn", Text::new("턴", "turn")),
    phases: [BOUNCE => bounce, MOVE => carry],
    notes: [REVERSED, BLOCKED, CARRIED, FLIPPED],
    hazards: [
        REVERSED => Text::new("말이 방향을 바꿀 때", "a piece turns round"),
        BLOCKED => Text::new("말의 앞뒤가 모두 막힐 때", "a piece is blocked both ways"),
        FLIPPED => Text::new("말 여러 개가 빨간 칸으로 갈 때", "several pieces go onto red"),
    ],
    mistakes: MISTAKES,
    shapes: [
        Shape { name: "huddle", about: Text::new("말들이 한곳에 모여 있어서 자주 쌓입니다", "pieces that start close together, and so pile up"), extents: (Extent::Any, Extent::Any), make: huddle },
    ],
    suite: { pinned: include_str!("pinned.txt"), rungs: &[(4, 4), (4, 6), (4, 8), (4, 10), (5, 7), (5, 10), (6, 10), (7, 10)] },
}

const HEADINGS: [Direction; 4] = [Direction::Right, Direction::Left, Direction::Up, Direction::Down];
const RED: i64 = 1;
const BLUE: i64 = 2;
static CODES: [Code; 2] =
    [Code::new(RED, Text::new("빨간 칸", "red"), Tone::Red), Code::new(BLUE, Text::new("파란 칸", "blue"), Tone::Cool)];

state! {
    struct Game {
        colours: Grid<i64> = Layer::new("colours", Text::new("판", "the board")).coded(&CODES),
        /// Those of one cell are listed from the bottom up.
        pieces: Vec<(Cell, [i64; 2])> = Layer::pieces("pieces", Text::new("말 (아래부터)", "pieces, from the bottom"), '*').detailed(&["number", "heading"], Some(describe)).free_in(&[]).leading(Sought::Counts),
        turn: i64 = Layer::hidden("turns"),
        /// 1 if the piece that acts has just turned round.
        bounced: i64 = Layer::hidden("bounced"),
        /// 1 once a pile has ended the game.
        ended: i64 = Layer::hidden("ended"),
    }
}

fn describe(details: &[i128]) -> Text {
    let (number, arrow) = (details[0], Direction::CLOCKWISE[details[1] as usize].arrow());
    text!("{number}{arrow}", "{number}{arrow}")
}

#[derive(Clone, Copy)]
struct Rules {
    last_turn: i64,
    only_bottom_acts: bool,
    stays_reversed: bool,
    flips_after_bounce: bool,
    flips_whole_pile: bool,
    tests_every_act: bool,
    ends_game: fn(usize) -> bool,
}

impl Simulation for Game {
    type Rules = Rules;
    const RIGHT: Rules = Rules {
        last_turn: 1000,
        only_bottom_acts: false,
        stays_reversed: true,
        flips_after_bounce: true,
        flips_whole_pile: false,
        tests_every_act: true,
        ends_game: |height| height >= 4,
    };
    const MOST_STEPS: usize = 10_010;
    const NOTES_EVERY_CHANGE: bool = true;

    fn start(input: &Input, _: &Rules) -> Self {
        let piece = |(number, line): (i64, &Vec<i64>)| {
            (Cell::numbered(line[0] as u32, line[1] as u32), [number, HEADINGS[line[2] as usize - 1] as i64])
        };
        Self {
            colours: input.grid("colour"),
            pieces: (1..).zip(input.lines("r")).map(piece).collect(),
            turn: 0,
            bounced: 0,
            ended: 0,
        }
    }

    fn total(&self, _: &Rules) -> i64 {
        self.turn
    }

    fn answer(&self, _: &Rules) -> Answer {
        Answer::of(if self.ended == 1 { self.turn } else { -1 })
    }

    fn work(_: &Input, size: Size, steps: usize) -> usize {
        size.count() + steps / 3
    }
}

impl Game {
    /// The place in the list of the piece that acts in this step, if it may.
    fn acting(&self, turn: &Turn<Rules>) -> Option<usize> {
        let number = ((turn.step - 1) % self.pieces.len()) as i64 + 1;
        let at = self.pieces.iter().position(|(_, [own, _])| *own == number)?;
        (!turn.rules.only_bottom_acts || self.pieces[..at].iter().all(|below| below.0 != self.pieces[at].0))
            .then_some(at)
    }

    /// `None` where blue or the edge is in the way.
    fn ahead(&self, at: usize) -> Option<Cell> {
        let (cell, [_, heading]) = self.pieces[at];
        cell.neighbour(Direction::CLOCKWISE[heading as usize], self.colours.size())
            .filter(|&next| self.colours[next] != BLUE)
    }

    fn reverse(&mut self, at: usize) {
        self.pieces[at].1[1] = Direction::CLOCKWISE[self.pieces[at].1[1] as usize].turned(4) as i64;
    }

    fn height(&self, cell: Cell) -> usize {
        self.pieces.iter().filter(|piece| piece.0 == cell).count()
    }
}

static BOUNCE: Phase = Phase {
    id: "bounce",
    name: Text::new("방향 바꾸기", "bounce"),
    rule: Text::new(
        "앞 칸이 파란 칸이거나 판 밖이면, 이 말만 방향을 반대로 바꿉니다.",
        "If the cell ahead is blue or off the board, this piece alone turns round, for good.",
    ),
};
static REVERSED: Layer = Layer::note(
    "reversed",
    &["piece"],
    Text::new("앞이 막혀서 {0}번 말이 방향을 바꿈", "piece {0} found its way blocked, and turned round"),
);

fn bounce(game: &mut Game, turn: &mut Turn<Rules>) -> Next {
    let Some(at) = game.acting(turn).filter(|&at| game.ahead(at).is_none()) else { return Next::Skip };
    game.reverse(at);
    game.bounced = 1;
    turn.note(&REVERSED, game.pieces[at].0, [game.pieces[at].1[0]]);
    Next::Phase
}

static MOVE: Phase = Phase {
    id: "move",
    name: Text::new("이동", "move"),
    rule: Text::new(
        "앞이 여전히 막혀 있으면 가만히 있습니다. 아니면 위에 얹힌 말과 함께 앞 칸의 말 위로 올라가고, 빨간 칸이면 옮겨 간 말들만 순서가 뒤집힙니다. 그 칸의 말이 4개 이상이 되면 바로 끝납니다.",
        "If it is still blocked, it stays. Otherwise it goes, with all above it, on top of the cell ahead; on red, those that arrive are turned upside down. A pile of four or more ends the game at once.",
    ),
};
static BLOCKED: Layer = Layer::note(
    "blocked",
    &["piece"],
    Text::new("{0}번 말은 앞뒤가 모두 막혀서 가만히 있음", "piece {0} is blocked both ways, and stays"),
);
static CARRIED: Layer = Layer::note(
    "carried",
    &["piece", "count", "height"],
    Text::new("{0}번 말부터 위로 {1}개가 와서 모두 {2}개", "{1} came, from piece {0} up, which makes {2}"),
);
static FLIPPED: Layer = Layer::note(
    "flipped",
    &[],
    Text::new("빨간 칸이라서 온 말들의 순서가 뒤집힘", "on red, they were turned upside down"),
);

fn carry(game: &mut Game, turn: &mut Turn<Rules>) -> Next {
    let (rules, has_bounced) = (turn.rules, std::mem::take(&mut game.bounced) == 1);
    match game.acting(turn).map(|at| (at, game.pieces[at], game.ahead(at))) {
        Some((at, (from, [number, _]), Some(to))) => {
            let mut load: Vec<_> = game.pieces.extract_if(at.., |piece| piece.0 == from).collect();
            let count = load.len();
            if game.colours[to] == RED && (rules.flips_after_bounce || !has_bounced) {
                load.splice(..0, game.pieces.extract_if(.., |piece| rules.flips_whole_pile && piece.0 == to));
                load.reverse();
            }
            game.pieces.extend(load.into_iter().map(|(_, details)| (to, details)));
            turn.note(&CARRIED, to, [number, count as i64, game.height(to) as i64]);
            if game.colours[to] == RED && count > 1 {
                turn.note(&FLIPPED, to, []);
            }
            game.ended |= i64::from(rules.tests_every_act && (rules.ends_game)(game.height(to)));
        }
        Some((at, (cell, [number, _]), None)) => {
            turn.note(&BLOCKED, cell, [number]);
            if !rules.stays_reversed {
                game.reverse(at);
            }
        }
        None => {}
    }
    game.turn = turn.step.div_ceil(game.pieces.len()) as i64;
    let is_turn_over = turn.step.is_multiple_of(game.pieces.len());
    if is_turn_over && !rules.tests_every_act {
        game.ended |= i64::from(game.pieces.iter().any(|piece| (rules.ends_game)(game.height(piece.0))));
    }
    if game.ended == 1 || is_turn_over && game.turn >= rules.last_turn { Next::End } else { Next::Phase }
}

fn huddle(dice: &mut Dice, scale: Scale) -> Box<dyn Case> {
    own_shape::<Game>(dice, scale, Style::Low, |input, dice| {
        let [top, left] = [(); 2].map(|()| dice.between(1, input.number("N") - 3));
        let cells = dice.shuffled((0..12).map(|nth| (top + nth / 4, left + nth % 4)));
        let pieces = cells.into_iter().take(input.lines("r").len()).map(|(r, c)| vec![r, c, dice.between(1, 4)]);
        input.set_lines("r", pieces.collect());
    })
}

static MISTAKES: &[Patch<Rules>] = &[
    Patch::new(
        "tests-at-end-of-turn",
        |rules, _| rules.tests_every_act = false,
        Text::new("턴이 끝난 뒤에만 말이 4개 쌓였는지 봅니다.", "The piles are tested only when a turn is over."),
        Text::new(
            "턴 도중에라도 4개가 쌓이면 바로 끝납니다.",
            "Four in a pile end the game at once, in the middle of a turn too.",
        ),
        Text::new(
            "종료 검사가 말을 움직이는 반복문 안에 있는지 보세요.",
            "The test should be inside the loop over the pieces.",
        ),
    ),
    Patch::new(
        "exactly-four",
        |rules, _| rules.ends_game = |height| height == 4,
        Text::new("말이 정확히 4개일 때만 끝납니다.", "Only a pile of exactly four ends the game."),
        Text::new("한 번에 5개나 6개가 될 수도 있습니다.", "A pile can grow to five or six at once."),
        Text::new("`>= 4`여야 할 곳의 `== 4`를 찾아보세요.", "An `== 4` that should be `>= 4`."),
    ),
    Patch::new(
        "only-bottom-pieces-move",
        |rules, _| rules.only_bottom_acts = true,
        Text::new("맨 아래에 있는 말만 움직입니다.", "Only a piece at the bottom of its pile acts."),
        Text::new(
            "그것은 새로운 게임(17780)의 규칙입니다. 여기서는 모든 말이 움직입니다.",
            "That is the rule of another problem, 17780. Here every piece acts.",
        ),
        Text::new(
            "맨 아래인지 확인하고 건너뛰는 곳을 찾아보세요.",
            "A test that skips a piece which is not at the bottom.",
        ),
    ),
    Patch::new(
        "blocked-piece-keeps-heading",
        |rules, _| rules.stays_reversed = false,
        Text::new(
            "앞뒤가 모두 막힌 말의 방향이 바뀌지 않습니다.",
            "A piece that is blocked both ways keeps its old heading.",
        ),
        Text::new("움직이지 못해도 방향은 한 번 바뀐 채로 남습니다.", "It stays turned round, though it cannot move."),
        Text::new(
            "방향을 두 번 뒤집는지, 움직일 때만 저장하는지 보세요.",
            "A heading that is reversed twice, or stored only with a move.",
        ),
    ),
    Patch::new(
        "red-ignored-after-bounce",
        |rules, _| rules.flips_after_bounce = false,
        Text::new(
            "방향을 바꾼 뒤에 간 빨간 칸에서는 순서를 뒤집지 않습니다.",
            "After turning round, pieces that go onto red keep their order.",
        ),
        Text::new("방향을 바꾼 뒤에도 빨간 칸의 규칙은 같습니다.", "Red does the same after a bounce."),
        Text::new(
            "파란 칸을 처리하는 쪽에서 새 칸의 색을 다시 보는지 확인하세요.",
            "The branch for blue should look at the new cell's colour.",
        ),
    ),
    Patch::new(
        "whole-pile-flipped",
        |rules, _| rules.flips_whole_pile = true,
        Text::new(
            "빨간 칸에 원래 있던 말까지 함께 뒤집습니다.",
            "The pieces that were on the red cell are turned over too.",
        ),
        Text::new("옮겨 온 말들만 뒤집어서 위에 얹습니다.", "Only those that arrive are, and they go on top."),
        Text::new("합치기 전에 뒤집는지 보세요.", "The reversal should come before the piles are joined."),
    ),
    Patch::new(
        "limit-off-by-one",
        |rules: &mut Rules, variant| rules.last_turn = [999, 1001][variant],
        Text::new("−1을 출력하는 기준이 한 턴 어긋납니다.", "The game is given up a turn early, or a turn late."),
        Text::new(
            "1000번째 턴에 끝나면 1000이고, 1001번째 턴이면 −1입니다.",
            "Ending in turn 1000 gives 1000, and in turn 1001 gives −1.",
        ),
        Text::new("1000과 비교하는 부등호를 보세요.", "The comparison with 1000."),
    )
    .with_variants(2),
];
