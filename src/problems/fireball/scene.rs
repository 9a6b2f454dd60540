//! How the phases of fireball are named and shown.

use super::rules::{Field, Split, total_mass};
use crate::grid::{Direction, Grid};
use crate::problem::frame::{Phase, Scene};
use crate::problem::layer::{Layer, Role, State};
use crate::text::{Text, text};

pub static PHASES: &[&Phase] = &[&FLY, &SPLIT];
pub static FLY: Phase = Phase {
    id: "fly",
    name: Text::new("이동", "fly"),
    rule: Text::new(
        "모든 파이어볼이 자기 방향으로 속력만큼 이동합니다. 격자 밖으로 나가면 반대편에서 들어옵니다.",
        "Every ball goes as many cells as its speed in its direction. One that leaves the board comes back on the opposite side.",
    ),
};
pub static SPLIT: Phase = Phase {
    id: "split",
    name: Text::new("합치고 나누기", "split"),
    rule: Text::new(
        "한 칸에 모인 2개 이상의 파이어볼은 그 자리에서 4개가 됩니다. 질량은 합 ÷ 5, 속력은 합 ÷ 개수(둘 다 내림)이고, 방향은 모두 짝수였거나 모두 홀수였으면 0 2 4 6, 아니면 1 3 5 7입니다. 질량이 0이면 사라집니다.",
        "Two or more balls on one cell become four there, with a fifth of their total mass and their average speed, both rounded down. The directions are 0 2 4 6 if the old ones were all even or all odd, else 1 3 5 7. Balls of mass 0 vanish.",
    ),
};

static MASS: Layer = Layer::new("mass", Text::new("질량", "mass"));
static COUNT: Layer = Layer::new("balls", Text::new("파이어볼", "balls"));
static BALLS: Layer = Layer::pieces("balls", Text::new("파이어볼", "fireball"), '*')
    .detailed(&["mass", "speed", "direction"], Some(describe_ball))
    .summing_to_board()
    .in_role(Role::Main);
static MERGES: Layer = Layer::pieces("merges", Text::new("합쳐진 칸", "merged here"), '+');
/// How many pieces were made and how many stayed on the cell, with the details of the first.
static SPLITS: Layer = Layer::reason("splits", &["made", "stayed", "mass", "speed", "direction"]);

impl Scene for Field {
    fn board_layer(&self) -> &'static Layer {
        &MASS
    }

    fn board(&self) -> Grid<i128> {
        let mut masses = Grid::filled(self.side, 0);
        self.balls.iter().for_each(|ball| masses[ball.cell] += i128::from(ball.mass));
        masses
    }

    fn pieces(&self) -> usize {
        self.balls.len()
    }

    fn layers(&self, phase: &Phase) -> Vec<State> {
        let balls =
            self.balls.iter().map(|ball| (ball.cell, [ball.mass.into(), ball.speed.into(), ball.direction as i128]));
        let mut counts = Grid::filled(self.side, 0);
        self.balls.iter().for_each(|ball| counts[ball.cell] += 1);
        vec![
            MASS.total(total_mass(&self.balls)),
            COUNT.total(self.balls.len() as u64),
            COUNT.board(counts),
            BALLS.with(balls),
            MERGES.on(self.merges.iter().copied().filter(|_| *phase == SPLIT)),
        ]
    }

    fn reasons(&self, phase: &Phase, _: &Grid<i128>) -> Vec<State> {
        let told = |Split { cell, pieces }: &Split| {
            let pieces = &self.balls[pieces.clone()];
            let stayed = pieces.iter().filter(|piece| piece.cell == *cell).count();
            let [mass, speed, direction] = pieces.first().map_or([0; 3], |it| [it.mass, it.speed, it.direction as u64]);
            (*cell, [pieces.len() as u64, stayed as u64, mass, speed, direction].map(i128::from))
        };
        vec![SPLITS.with(self.splits.iter().filter(|_| *phase == SPLIT).map(told))]
    }
}

fn describe_ball(details: &[i128]) -> Text {
    let (mass, speed, arrow) = (details[0], details[1], Direction::CLOCKWISE[details[2] as usize].arrow());
    text!("{arrow} 질량 {mass}, 속력 {speed}", "{arrow} mass {mass}, speed {speed}")
}
