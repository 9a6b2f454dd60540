//! How people misread tornado. Each mistake replaces one phase or decision of `rules.rs`.

use super::rules::{self, Desert, Rules};
use crate::grid::Cell;
use crate::problem::mistake::Patch;
use crate::text::Text;

type Slip = Patch<Rules>;

pub static PATCHES: &[Slip] = &[
    Slip::new(
        "alpha-55-percent",
        |rules, _| rules.rest = |sand, _| rules::share(sand, 55),
        Text::new("α에 55%를 내림한 양이 갑니다.", "α gets 55%, rounded down."),
        Text::new(
            "α는 아홉 몫을 빼고 남은 전부입니다. 내림 때문에 55%보다 많을 수 있습니다.",
            "α gets all that is left after the nine shares, which rounding makes more than 55%.",
        ),
        Text::new("비율 표에 있는 55나 0.55.", "A 55 or 0.55 in the table of shares."),
    ),
    Slip::new(
        "alpha-overwrites",
        |rules, _| rules.rest_lands = overwrite,
        Text::new("α가 그 칸에 있던 모래를 덮어씁니다.", "α replaces the sand in its cell."),
        Text::new("날아간 모래는 그 칸에 있던 모래에 더해집니다.", "Sand that lands is added to what the cell holds."),
        Text::new("α 칸에서 `+=`여야 할 `=`.", "An `=` that should be `+=`, on α's cell."),
    ),
    Slip::new(
        "spread-overwrites",
        |rules, _| (rules.share_lands, rules.rest_lands) = (overwrite, overwrite),
        Text::new(
            "날아간 모래가 모두 그 칸에 있던 모래를 덮어씁니다.",
            "Every share, and α, replaces the sand in its cell.",
        ),
        Text::new("날아간 모래는 그 칸에 있던 모래에 더해집니다.", "Sand that lands is added to what the cell holds."),
        Text::new(
            "모래를 뿌리는 반복문에서 `+=`여야 할 `=`.",
            "An `=` that should be `+=`, in the loop that spreads the sand.",
        ),
    ),
    Slip::new(
        "alpha-outside-lost",
        |rules, _| rules.rest_leaves = |_, sand| sand,
        Text::new("격자 밖으로 나간 α를 정답에 더하지 않습니다.", "α is not counted when it is off the board."),
        Text::new("α도 격자 밖이면 정답에 더합니다.", "α counts towards the answer too when it lands outside."),
        Text::new("α의 범위 검사에 `else`가 있는지 보세요.", "A missing `else` on α's bounds check."),
    ),
    Slip::new(
        "alpha-ignores-outside",
        |rules, _| rules.share_leaves = leave_unspent,
        Text::new(
            "격자 밖으로 나간 몫을 정답에는 더하지만 α에서는 빼지 않습니다.",
            "Shares that leave the board are counted, but not taken off α.",
        ),
        Text::new(
            "α는 밖으로 나간 몫까지 아홉 몫을 모두 빼고 남은 양입니다.",
            "α is what remains after all nine shares, those that left included.",
        ),
        Text::new(
            "뿌린 양을 누적하는 줄이 범위 검사 안쪽에 있는 곳.",
            "The sum of the shares being kept inside the bounds check.",
        ),
    ),
    Slip::new(
        "outside-shares-join-alpha",
        |rules, _| rules.share_leaves = |_, _| 0,
        Text::new(
            "격자 밖을 향한 몫이 밖으로 나가지 않고 α에 합쳐집니다.",
            "Shares aimed off the board go to α instead.",
        ),
        Text::new(
            "격자 밖을 향한 몫은 정답에 더하고 α에서 뺍니다.",
            "A share aimed outside counts towards the answer, and is taken off α.",
        ),
        Text::new("범위 밖일 때 아무것도 하지 않고 넘어가는 `continue`.", "A bare `continue` for cells off the board."),
    ),
    Slip::new(
        "rounds-to-nearest",
        |rules, variant| rules.share = [round_half_up, round_half_even, round_float_up, round_float_even][variant],
        Text::new("몫을 반올림합니다.", "Shares are rounded to the nearest."),
        Text::new("몫마다 소수점 아래를 버립니다.", "Each share is rounded down."),
        Text::new(
            "`round`. 정수 연산 `모래 * 비율 / 100`을 쓰세요 (Python은 `//`).",
            "A `round`. Use integers: `sand * percent / 100`, with `//` in Python.",
        ),
    )
    .with_variants(4),
    Slip::new(
        "shares-outside-lost",
        |rules, _| rules.share_leaves = |_, sand| sand,
        Text::new(
            "격자 밖으로 나간 몫을 α에서는 빼지만 정답에는 더하지 않습니다.",
            "Shares that leave the board are taken off α, but not counted.",
        ),
        Text::new(
            "격자 밖으로 나간 모래는 모두 정답에 더합니다.",
            "All sand that lands outside counts towards the answer.",
        ),
        Text::new("아홉 몫의 범위 검사에 `else`가 있는지 보세요.", "A missing `else` on the shares' bounds check."),
    ),
];

fn overwrite(desert: &mut Desert, cell: Cell, sand: i64) -> i64 {
    desert.sand[cell] = sand;
    sand
}

fn leave_unspent(desert: &mut Desert, sand: i64) -> i64 {
    rules::leave(desert, sand);
    0
}

fn round_half_up(sand: i64, percent: i64) -> i64 {
    (sand * percent + 50).div_euclid(100)
}

fn round_half_even(sand: i64, percent: i64) -> i64 {
    ((sand * percent) as f64 / 100.0).round_ties_even() as i64
}

/// `sand * 0.07` is not always the nearest float to the true product, which tips some halves.
fn round_float_up(sand: i64, percent: i64) -> i64 {
    (sand as f64 * (percent as f64 / 100.0)).round() as i64
}

fn round_float_even(sand: i64, percent: i64) -> i64 {
    (sand as f64 * (percent as f64 / 100.0)).round_ties_even() as i64
}
