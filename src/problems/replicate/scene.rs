//! How the phases of replicate are named and shown.

use super::input::{DIRECTION, SIDE, heading};
use super::rules::{Rules, School, Sea, count, total};
use crate::grid::{Cell, Grid, cells};
use crate::problem::frame::{Phase, Scene};
use crate::problem::layer::{Freedom, Layer, Role, State};
use crate::text::{Text, text};

pub static PHASES: &[&Phase] = &[&COPY, &SWIM, &HUNT, &FADE, &APPEAR];
pub static COPY: Phase = Phase {
    id: "copy",
    name: Text::new("복제 시전", "copy"),
    rule: Text::new(
        "지금 있는 모든 물고기의 위치와 방향을 기억해 둡니다.",
        "The cell and direction of every fish are noted.",
    ),
};
pub static SWIM: Phase = Phase {
    id: "swim",
    name: Text::new("물고기 이동", "swim"),
    rule: Text::new(
        "물고기는 상어도 냄새도 없는 격자 안의 칸을 향할 때까지 반시계 방향으로 45°씩 돈 뒤 그 칸으로 갑니다. 갈 곳이 없으면 방향을 바꾸지 않고 제자리에 있습니다.",
        "Each fish turns anticlockwise, 45° at a time, until it faces a cell on the board with no shark and no smell, and moves there. With no such cell it stays, facing as before.",
    ),
};
pub static HUNT: Phase = Phase {
    id: "hunt",
    name: Text::new("상어 이동", "hunt"),
    rule: Text::new(
        "상어가 물고기를 가장 많이 먹는 경로로 상하좌우 세 칸을 갑니다. 같으면 상, 좌, 하, 우 순서로 앞서는 경로입니다. 들어간 칸의 물고기를 모두 먹고, 먹은 칸에는 냄새가 남습니다.",
        "The shark takes three side steps by the path that eats most; ties go to the first in the order up, left, down, right. It eats all fish on the cells that it enters, and leaves a smell where it ate.",
    ),
};
pub static FADE: Phase = Phase {
    id: "fade",
    name: Text::new("냄새 사라짐", "fade"),
    rule: Text::new(
        "두 번 전에 생긴 냄새가 사라집니다. 즉 냄새는 생긴 뒤 두 번의 물고기 이동을 막습니다.",
        "Smell from two rounds ago goes. So a smell blocks the fish in the two rounds after its own.",
    ),
};
pub static APPEAR: Phase = Phase {
    id: "appear",
    name: Text::new("복제 완료", "appear"),
    rule: Text::new(
        "처음에 기억해 둔 물고기가 그 위치와 방향으로 나타납니다. 상어나 냄새가 있는 칸이어도 나타납니다.",
        "The noted fish are added with their cells and directions, even under the shark or in a smell.",
    ),
};

static TOTAL: Layer = Layer::new("fish", Text::new("물고기", "fish"));
static SHARK: Layer = Layer::pieces("shark", Text::new("상어", "shark"), '@').in_role(Role::Actor);
static PATH: Layer = Layer::pieces("path", Text::new("상어가 지난 길", "the shark's path"), '.').free_in(&[]);
static SMELL: Layer = Layer::pieces("smell", Text::new("냄새", "smell"), '~')
    .detailed(&["rounds"], Some(describe_smell))
    .free_in(&[Freedom::Order, Freedom::Countdown])
    .in_role(Role::Kept);
static FISH: Layer = Layer::pieces("fish", Text::new("물고기", "fish"), ' ')
    .detailed(&["direction", "count"], Some(describe_fish))
    .free_in(&[Freedom::Order, Freedom::Counting])
    .in_role(Role::Main);

static COPIES: Layer = Layer::pieces("copies", Text::new("복제할 물고기", "noted fish"), ' ')
    .detailed(&["direction", "count"], Some(describe_fish))
    .free_in(&[Freedom::Order, Freedom::Counting])
    .in_role(Role::Kept);

/// The rounds of a smell that does not fade.
const FOR_EVER: i128 = -1;

fn describe_smell(details: &[i128]) -> Text {
    match details[0] {
        FOR_EVER => Text::new("사라지지 않음", "never goes"),
        rounds => text!("앞으로 {rounds}번 더 막음", "blocks {rounds} more"),
    }
}

fn describe_fish(details: &[i128]) -> Text {
    Text::by_lang(|_| format!("{} ×{}", heading(details[0] as u32).arrow(), details[1]))
}

/// A sea, and the rules that it is played by.
pub struct Played<'a> {
    pub sea: &'a Sea,
    pub rules: &'a Rules,
}

impl Scene for Played<'_> {
    fn board_layer(&self) -> &'static Layer {
        &TOTAL
    }

    fn board(&self) -> Grid<i128> {
        Grid::from_fn(SIDE, |cell| count(self.sea, cell))
    }

    fn layers(&self, phase: &Phase) -> Vec<State> {
        let (&Self { sea, rules }, mut faded) = (self, self.sea.clone());
        (rules.fade)(&mut faded, rules);
        // After the hunt, this round's swim is over but its fading is still to come.
        let left = if *phase == HUNT || *phase == SWIM { &faded.smell } else { &sea.smell };
        let rounds = |cell| if faded.smell[cell] == sea.smell[cell] { FOR_EVER } else { left[cell].into() };
        let smell = cells(SIDE).filter(|&cell| sea.smell[cell] > 0).map(|cell| (cell, [rounds(cell)]));
        vec![
            TOTAL.total(total(sea)),
            SHARK.on([sea.shark]),
            PATH.on(sea.trail.iter().copied().filter(|_| *phase == HUNT)),
            SMELL.with(smell),
            FISH.with(listed(&sea.fish)),
        ]
    }

    fn kept(&self) -> Option<Vec<State>> {
        let Sea { fish, copies, smell, shark, .. } = self.sea;
        let smell = cells(SIDE).filter(|&cell| smell[cell] > 0).map(|cell| (cell, [smell[cell].into()]));
        Some(vec![FISH.with(listed(fish)), COPIES.with(listed(copies)), SHARK.on([*shark]), SMELL.with(smell)])
    }
}

fn listed(schools: &Grid<School>) -> impl Iterator<Item = (Cell, [i128; 2])> {
    let each = move |cell| DIRECTION.contest.map(move |d| (cell, [d.into(), schools[cell][heading(d) as usize]]));
    cells(SIDE).flat_map(each).filter(|(_, [_, count])| *count > 0)
}
