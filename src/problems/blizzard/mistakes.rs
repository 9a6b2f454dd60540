//! How people misread blizzard. Each mistake replaces one phase or decision of `rules.rs`.

use std::ops::Range;

use super::rules::{self, Chain, HOLE, Rules, capacity, runs};
use crate::grid::Direction;
use crate::problem::mistake::{Cure, Patch};
use crate::text::Text;

type Slip = Patch<Rules>;

pub static PATCHES: &[Slip] = &[
    Slip::new(
        "last-run-never-explodes",
        |rules, _| rules.bursts = bursts_unless_last,
        Text::new("줄의 맨 끝에 있는 그룹은 폭발하지 않습니다.", "A run at the end of the chain never bursts."),
        Text::new("맨 끝의 그룹도 4개 이상이면 폭발합니다.", "The last run bursts like any other."),
        Text::new(
            "값이 바뀔 때만 그룹을 처리하는 반복문. 끝난 뒤에 마지막 그룹을 한 번 더 처리하세요.",
            "A loop that handles a run only when the value changes. Handle the last one after it.",
        ),
    ),
    Slip::new(
        "stale-tail",
        |rules, _| rules.replace = write_over,
        Text::new(
            "변화한 줄이 전보다 짧으면 옛 줄의 뒷부분이 남습니다.",
            "When regrouping gives a shorter chain, the old chain's tail stays.",
        ),
        Text::new("변화한 뒤의 줄에는 새 구슬만 있습니다.", "After regrouping, the chain holds the new marbles only."),
        Text::new(
            "새 구슬을 격자에 쓴 뒤 나머지 칸을 0으로 지우는지 보세요.",
            "The cells after the new marbles, which are not cleared.",
        ),
    )
    .cured_by(Cure::Clear),
    Slip::new(
        "corner-cell-ignored",
        |rules, _| rules.capacity = |side| capacity(side) - 1,
        Text::new("(1, 1) 칸이 나선에서 빠져 있습니다.", "The cell (1, 1) is not on the spiral."),
        Text::new(
            "나선은 (1, 1)에서 끝나고, 구슬은 N²-1개까지 들어갑니다.",
            "The spiral ends on (1, 1), and holds N²-1 marbles.",
        ),
        Text::new(
            "나선을 만드는 반복문의 종료 조건과, 줄의 최대 길이.",
            "Where the loop that builds the spiral stops, and the chain's greatest length.",
        ),
    ),
    Slip::new(
        "one-run-at-a-time",
        |rules, _| rules.wave = |chain, rules| rules::wave(chain, rules).into_iter().take(1).collect(),
        Text::new(
            "첫 그룹 하나만 폭발시키고 당긴 뒤 처음부터 다시 찾습니다.",
            "The first run bursts alone, and the chain is scanned again.",
        ),
        Text::new(
            "4개 이상인 그룹은 모두 동시에 폭발하고, 그다음에 당깁니다.",
            "All long runs burst at once, and only then do the rest slide.",
        ),
        Text::new(
            "그룹 하나를 지운 뒤의 `break`, 또는 지우면서 훑는 스택.",
            "A `break` after removing one run, or a stack that removes as it scans.",
        ),
    ),
    Slip::new(
        "last-group-dropped",
        |rules, _| rules.groups = groups_but_last,
        Text::new("변화할 때 마지막 그룹을 빠뜨립니다.", "Regrouping forgets the last run."),
        Text::new("마지막 그룹도 (개수, 번호) 두 구슬이 됩니다.", "The last run becomes two marbles too."),
        Text::new(
            "값이 바뀔 때만 쌍을 넣는 반복문. 끝난 뒤에 마지막 쌍을 넣으세요.",
            "A loop that writes a pair only when the value changes. Write the last one after it.",
        ),
    ),
    Slip::new(
        "no-truncation",
        |rules, _| rules.capacity = |_| usize::MAX,
        Text::new("구슬 줄이 격자보다 길어집니다.", "The chain outgrows the board."),
        Text::new("N²-1개를 넘는 구슬은 버립니다.", "Marbles past N²-1 are dropped."),
        Text::new("변화한 뒤에 줄을 자르는 코드가 있는지 보세요.", "A missing cut after regrouping."),
    )
    .cured_by(Cure::Truncate),
    Slip::new(
        "groups-not-rejoined",
        |rules, _| rules.slide_after_wave = |_| {},
        Text::new(
            "폭발한 자리의 양쪽 그룹이 같은 번호여도 하나로 이어지지 않습니다.",
            "The runs on both sides of a burst are not joined into one.",
        ),
        Text::new("당겨서 맞닿은 같은 번호의 구슬은 한 그룹입니다.", "Equal marbles that slide together are one run."),
        Text::new(
            "(번호, 개수) 목록에서 그룹을 지운 뒤 이웃을 합치는지 보세요.",
            "A list of (value, count) pairs whose neighbours are not merged after a removal.",
        ),
    ),
    Slip::new(
        "no-chain",
        |rules, _| rules.wave = |chain, rules| if chain.waves == 0 { rules::wave(chain, rules) } else { Vec::new() },
        Text::new("마법 한 번에 폭발이 한 차례만 일어납니다.", "There is only one wave of bursts in a cast."),
        Text::new(
            "폭발할 그룹이 없을 때까지 폭발과 당기기를 반복합니다.",
            "Bursting and sliding repeat until no long run is left.",
        ),
        Text::new(
            "`while`이어야 할 `if`, 또는 폭발 여부를 알리는 플래그.",
            "An `if` that should be a `while`, or the flag that says whether anything burst.",
        ),
    ),
    Slip::new(
        "score-last-round-only",
        |rules, _| rules.strike = strike_and_forget,
        Text::new("마법을 쓸 때마다 점수가 0으로 돌아갑니다.", "The score is reset at each cast."),
        Text::new("M번의 마법에서 폭발한 구슬을 모두 더합니다.", "The score adds up over all M casts."),
        Text::new(
            "반복문 안에서 초기화되는 점수나 개수 배열.",
            "A score or a table of counts that is initialised inside the loop.",
        ),
    ),
    Slip::new(
        "struck-marbles-score",
        |rules, _| rules.strike = strike_and_score,
        Text::new("마법으로 파괴된 구슬도 점수에 넣습니다.", "Struck marbles score too."),
        Text::new("폭발한 구슬만 점수가 됩니다.", "Only marbles that burst score."),
        Text::new("구슬을 파괴하는 곳에서 점수를 더하는 줄.", "A score that is added where marbles are struck."),
    ),
    Slip::new(
        "directions-in-spiral-order",
        |rules, _| rules.heading = |direction| Direction::Left.turned(2 - 2 * direction as isize),
        Text::new(
            "마법의 방향 1~4를 나선의 순서인 ← ↓ → ↑로 읽습니다.",
            "The casts' directions 1 to 4 are read as the spiral's: ← ↓ → ↑.",
        ),
        Text::new("마법의 방향은 1 ↑, 2 ↓, 3 ←, 4 →입니다.", "A cast's directions are 1 ↑, 2 ↓, 3 ← and 4 →."),
        Text::new(
            "나선과 마법이 방향 배열 하나를 같이 쓰는 곳.",
            "One direction table shared by the spiral and the casts.",
        ),
    )
    .cured_by(Cure::ReorderTable),
];

fn bursts_unless_last(chain: &Chain, run: &Range<usize>) -> bool {
    rules::bursts(chain, run) && run.end < chain.marbles.len()
}

fn groups_but_last(chain: &Chain) -> Vec<Range<usize>> {
    let mut groups = runs(&chain.marbles);
    groups.pop();
    groups
}

fn write_over(chain: &mut Chain, mut marbles: Vec<u32>) {
    marbles.extend(chain.marbles.iter().skip(marbles.len()).filter(|&&marble| marble != HOLE));
    chain.marbles = marbles;
}

fn strike_and_forget(chain: &mut Chain, rules: &Rules) {
    chain.score = 0;
    rules::strike(chain, rules);
}

fn strike_and_score(chain: &mut Chain, rules: &Rules) {
    let before = chain.marbles.clone();
    rules::strike(chain, rules);
    chain.scored = (0..before.len()).filter(|&at| before[at] != chain.marbles[at]).collect();
    chain.score += chain.scored.iter().map(|&at| u64::from(before[at])).sum::<u64>();
}
