//! How people misread replicate. Each mistake replaces one phase or decision of `rules.rs`.

use super::rules::{self, Path, Rules, Sea, count, eat};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::problem::mistake::{Cure, Patch};
use crate::text::Text;

type Slip = Patch<Rules>;

pub static PATCHES: &[Slip] = &[
    Slip::new(
        "start-cell-not-counted",
        |rules, _| rules.catch = |sea, cell| if cell == sea.shark { 0 } else { count(sea, cell) },
        Text::new(
            "경로를 고를 때 상어의 출발 칸에 있는 물고기를 세지 않습니다.",
            "Fish on the shark's starting cell add nothing when paths are ranked.",
        ),
        Text::new(
            "출발 칸으로 되돌아오는 경로는 그 칸의 물고기도 먹습니다.",
            "A path that returns to the starting cell eats the fish there too.",
        ),
        Text::new(
            "탐색 전에 출발 칸을 방문 처리하는 줄.",
            "The starting cell being marked as visited before the search.",
        ),
    )
    .cured_by(Cure::SkipAnEnd),
    Slip::new(
        "revisit-counted-twice",
        |rules, _| rules.counted_cells = |path| path,
        Text::new("같은 칸에 두 번 들어가면 물고기를 두 번 셉니다.", "A cell that is entered twice counts twice."),
        Text::new("이미 먹은 칸에는 물고기가 없습니다.", "Its fish are gone after the first time."),
        Text::new(
            "경로의 물고기를 더할 때 방문 확인이 있는지 보세요.",
            "A missing visited check where a path's fish are added up.",
        ),
    )
    .cured_by(Cure::CountOnce),
    Slip::new(
        "no-revisit",
        |rules, _| rules.allows = |[first, _, third]| first != third,
        Text::new("같은 칸에 두 번 들어가는 경로를 빼고 고릅니다.", "The shark cannot enter a cell twice."),
        Text::new(
            "상, 하, 상처럼 되돌아가는 경로도 됩니다. 물고기만 한 번 셉니다.",
            "A path such as up, down, up is allowed; only its fish count once.",
        ),
        Text::new("방문한 칸을 아예 건너뛰는 DFS.", "A search that skips visited cells altogether."),
    ),
    Slip::new(
        "eats-start-cell",
        |rules, _| rules.follow = eat_then_follow,
        Text::new(
            "되돌아오지 않아도 출발 칸의 물고기를 먹고 냄새를 남깁니다.",
            "The starting cell is eaten, and gets a smell, without the shark returning to it.",
        ),
        Text::new("이동해서 들어간 세 칸에서만 먹습니다.", "The shark eats only on the three cells that it enters."),
        Text::new("경로 목록의 맨 앞에 들어 있는 출발 칸.", "The starting cell at the head of the path's list."),
    )
    .cured_by(Cure::SkipAnEnd),
    Slip::new(
        "no-catch-shark-stays",
        |rules, _| rules.hunt = hunt_if_worthwhile,
        Text::new("먹을 물고기가 없으면 상어가 움직이지 않습니다.", "The shark stays when there is nothing to eat."),
        Text::new(
            "먹을 것이 없어도 순서가 가장 앞선 경로로 움직입니다.",
            "It moves all the same, by the first path in order.",
        ),
        Text::new("최댓값의 초깃값 0. -1로 시작하세요.", "A best count that starts at 0. Start it at -1."),
    ),
    Slip::new(
        "order-up-down-left-right",
        |rules, _| rules.step_order = [Up, Down, Left, Right],
        Text::new("비긴 경로를 상, 하, 좌, 우 순서로 고릅니다.", "Ties are broken in the order up, down, left, right."),
        Text::new("순서는 상, 좌, 하, 우입니다.", "The order is up, left, down, right."),
        Text::new("상어의 방향 배열.", "The shark's direction table."),
    )
    .cured_by(Cure::ReorderTable),
    Slip::new(
        "smell-never-fades",
        |rules, _| rules.fade = |_, _| {},
        Text::new("냄새가 사라지지 않습니다.", "Smell never goes."),
        Text::new(
            "냄새는 생긴 뒤 두 번의 물고기 이동을 막고 사라집니다.",
            "A smell blocks the fish in the two rounds after its own, and then goes.",
        ),
        Text::new(
            "냄새를 줄이거나 지우는 단계가 실제로 불리는지 보세요.",
            "The step that lowers or clears the smell: it is missing, or never called.",
        ),
    ),
    Slip::new(
        "smell-one-round",
        |rules, _| rules.smell_life = 2,
        Text::new("냄새가 한 번만 막고 사라집니다.", "Smell blocks for one round."),
        Text::new(
            "냄새는 생긴 뒤 두 번의 물고기 이동을 막고 사라집니다.",
            "A smell blocks the fish in the two rounds after its own, and then goes.",
        ),
        Text::new(
            "냄새에 넣는 값과, 줄이는 시점. 같은 회차에 바로 줄인다면 3을 넣어야 합니다.",
            "The value that a smell starts with, and when it is lowered. If it is lowered in its own round, it must start at 3.",
        ),
    ),
    Slip::new(
        "smell-three-rounds",
        |rules, _| rules.smell_life = 4,
        Text::new("냄새가 세 번 막고 사라집니다.", "Smell blocks for three rounds."),
        Text::new(
            "냄새는 생긴 뒤 두 번의 물고기 이동을 막고 사라집니다.",
            "A smell blocks the fish in the two rounds after its own, and then goes.",
        ),
        Text::new(
            "냄새에 넣는 값과, 줄이는 시점. 같은 회차에 바로 줄인다면 3을 넣어야 합니다.",
            "The value that a smell starts with, and when it is lowered. If it is lowered in its own round, it must start at 3.",
        ),
    ),
    Slip::new(
        "smell-on-whole-path",
        |rules, _| rules.leaves_smell = |_| true,
        Text::new("물고기가 없던 칸에도 냄새가 남습니다.", "Cells without fish get a smell too."),
        Text::new("물고기를 먹은 칸에만 냄새가 남습니다.", "Only a cell where the shark ate gets a smell."),
        Text::new(
            "냄새를 남기기 전에 그 칸에 물고기가 있었는지 확인하는지 보세요.",
            "A missing test for fish before the smell is set.",
        ),
    ),
    Slip::new(
        "stuck-fish-vanishes",
        |rules, _| rules.when_stuck = |_, _| None,
        Text::new("갈 곳이 없는 물고기가 사라집니다.", "A fish with no move is dropped."),
        Text::new("갈 곳이 없으면 방향 그대로 제자리에 남습니다.", "It stays where it is, facing as before."),
        Text::new(
            "여덟 방향을 다 돌고 난 뒤 새 격자에 넣는 코드가 있는지 보세요.",
            "What happens after all eight directions fail: the fish must still reach the new board.",
        ),
    ),
    Slip::new(
        "fish-turn-clockwise",
        |rules, _| rules.turn = 1,
        Text::new("물고기가 시계 방향으로 돕니다.", "Fish turn clockwise."),
        Text::new(
            "반시계 방향, 곧 번호가 줄어드는 쪽으로 돕니다.",
            "They turn anticlockwise, towards the lower numbers.",
        ),
        Text::new("`d - 1`이어야 할 `d + 1`.", "A `d + 1` that should be `d - 1`."),
    ),
    Slip::new(
        "last-tied-path",
        |rules, _| rules.step_order = [Right, Down, Left, Up],
        Text::new("비긴 경로 중 순서가 가장 뒤인 것을 고릅니다.", "Of tied paths, the last in order is taken."),
        Text::new("가장 앞선 경로를 고릅니다.", "The first one is taken."),
        Text::new("최댓값을 갱신할 때 `>`여야 할 `>=`.", "A `>=` that should be `>`, where the best path is updated."),
    ),
    Slip::new(
        "fish-ignore-shark",
        |rules, _| rules.is_open = |sea, cell| sea.smell[cell] == 0,
        Text::new("물고기가 상어가 있는 칸으로도 갑니다.", "Fish swim onto the shark's cell."),
        Text::new("상어가 있는 칸으로는 갈 수 없습니다.", "The shark's cell is closed to them."),
        Text::new(
            "물고기의 이동 조건에서 상어의 위치를 비교하는 부분.",
            "The comparison with the shark's position in a fish's move.",
        ),
    ),
];

fn eat_then_follow(sea: &mut Sea, path: Path, rules: &Rules) {
    eat(sea, sea.shark, rules);
    rules::follow(sea, path, rules);
}

fn hunt_if_worthwhile(sea: &mut Sea, rules: &Rules) {
    sea.trail.clear();
    if rules::paths(sea.shark, rules).any(|path| rules::path_catch(sea, &path, rules) > 0) {
        rules::hunt(sea, rules);
    }
}
