//! How people misread fireball. Each mistake replaces one phase or decision of `rules.rs`.

use super::rules::{self, Ball, Field, Rules};
use crate::grid::Direction;
use crate::problem::mistake::{Cure, Patch};
use crate::text::Text;

type Slip = Patch<Rules>;

pub static PATCHES: &[Slip] = &[
    Slip::new(
        "zero-mass-kept",
        |rules, _| rules.survives = |_| true,
        Text::new("질량이 0인 파이어볼이 남아서 계속 날아다닙니다.", "Balls of mass 0 live on."),
        Text::new(
            "질량이 0이면 사라집니다. 남겨 두면 다음에 합쳐질 때 개수, 속력, 방향이 달라집니다.",
            "They vanish. One that stays changes the count, speed and directions of a later merge.",
        ),
        Text::new(
            "나눈 질량이 0인지 확인하는 조건. 합이 아니라 5로 나눈 값을 봐야 합니다.",
            "The test for mass 0. It must look at the mass after dividing by 5.",
        ),
    ),
    Slip::new(
        "speed-mod-n-stored",
        |rules, _| {
            rules.launch =
                |launch, side| Ball { speed: u64::from(launch.speed) % side as u64, ..rules::launch(launch, side) }
        },
        Text::new(
            "입력받을 때 속력을 N으로 나눈 나머지로 바꿔 저장합니다.",
            "Speeds are reduced modulo N as they are read.",
        ),
        Text::new("평균은 원래 속력으로 구합니다.", "The average is taken over the true speeds."),
        Text::new(
            "저장하는 속력에 붙은 `% N`. 이동 거리를 구할 때만 쓰세요.",
            "A `% N` on the stored speed. Use it only for the distance moved.",
        ),
    ),
    Slip::new(
        "parity-of-sum",
        |rules, _| rules.goes_straight = |crowd| crowd.iter().map(|ball| ball.direction).sum::<usize>() % 2 == 0,
        Text::new(
            "방향의 합이 짝수이면 0 2 4 6, 홀수이면 1 3 5 7로 나눕니다.",
            "An even sum of the directions gives 0 2 4 6, and an odd one 1 3 5 7.",
        ),
        Text::new(
            "모두 짝수이거나 모두 홀수일 때만 0 2 4 6입니다. 셋 이상 모이면 합으로는 알 수 없습니다.",
            "0 2 4 6 needs all even or all odd. With three or more balls the sum does not tell.",
        ),
        Text::new(
            "방향을 더해서 `% 2`를 하는 곳. 홀수의 개수가 0이거나 전체인지 보세요.",
            "A `% 2` on a sum of directions. Count the odd ones, and compare with 0 and with all.",
        ),
    ),
    Slip::new(
        "parity-inverted",
        |rules, _| rules.goes_straight = |crowd| !rules::goes_straight(crowd),
        Text::new("두 방향 묶음이 서로 바뀌었습니다.", "The two sets of directions are swapped."),
        Text::new(
            "모두 짝수이거나 모두 홀수이면 0 2 4 6, 섞여 있으면 1 3 5 7입니다.",
            "All even or all odd gives 0 2 4 6; a mixture gives 1 3 5 7.",
        ),
        Text::new("방향을 고르는 `if`의 두 갈래.", "The two branches that choose the directions."),
    )
    .cured_by(Cure::ReorderTable),
    Slip::new(
        "split-steps-out",
        |rules, _| rules.place = step_out,
        Text::new(
            "나뉜 파이어볼이 곧바로 자기 방향으로 한 칸 움직입니다.",
            "Each piece at once moves one cell in its direction.",
        ),
        Text::new(
            "나뉜 네 개는 다음 이동까지 합쳐진 칸에 그대로 있습니다.",
            "The four pieces stay on the cell of the merge until the next round.",
        ),
        Text::new(
            "새 파이어볼의 좌표에 방향 벡터를 더하는 곳.",
            "A direction's offset added to the new balls' coordinates.",
        ),
    ),
    Slip::new(
        "lone-ball-lost",
        |rules, _| rules.lone = |_, _, _| {},
        Text::new("칸에 혼자 있는 파이어볼이 사라집니다.", "A ball that is alone on its cell is dropped."),
        Text::new("혼자 있는 파이어볼은 그대로 남습니다.", "A lone ball stays as it is."),
        Text::new(
            "개수가 1일 때 새 목록에 다시 넣는 코드가 있는지 보세요.",
            "A missing branch that puts a single ball into the new list.",
        ),
    ),
    Slip::new(
        "lone-ball-splits",
        |rules, _| rules.lone = |field, ball, rules| rules::merge(field, &[ball], rules),
        Text::new("칸에 혼자 있는 파이어볼도 넷으로 나뉩니다.", "A ball that is alone on its cell splits too."),
        Text::new("2개 이상 모였을 때만 나뉩니다.", "Only two or more balls split."),
        Text::new("개수 조건이 `>= 2`인지 보세요.", "The condition on the count, which must be `>= 2`."),
    ),
    Slip::new(
        "merged-balls-not-removed",
        |rules, _| rules.merge = merge_and_keep,
        Text::new(
            "합쳐진 원래 파이어볼들이 새 파이어볼과 함께 남습니다.",
            "The balls that merged stay, beside their pieces.",
        ),
        Text::new(
            "합쳐진 파이어볼은 없어지고 새로 생긴 네 개만 남습니다.",
            "The merged balls go, and only the four pieces remain.",
        ),
        Text::new(
            "새 파이어볼을 넣기 전에 그 칸의 목록을 비우는지 보세요.",
            "A cell's list that is not cleared before the pieces are added.",
        ),
    )
    .cured_by(Cure::Clear),
    Slip::new(
        "no-wrap",
        |rules, _| rules.fly = fly_off,
        Text::new("격자 밖으로 나간 파이어볼이 사라집니다.", "A ball that leaves the board is gone."),
        Text::new(
            "1번 행과 N번 행, 1번 열과 N번 열은 이어져 있습니다.",
            "Row 1 is joined to row N, and column 1 to column N.",
        ),
        Text::new(
            "이동 뒤의 범위 검사. 나머지 연산으로 바꾸세요.",
            "A bounds check after the move, where a remainder belongs.",
        ),
    )
    .cured_by(Cure::Wrap),
    Slip::new(
        "speed-divided-by-constant",
        |rules, variant| rules.average_speed = [speed_over::<4>, speed_over::<5>][variant],
        Text::new(
            "속력의 합을 개수가 아니라 4나 5로 나눕니다.",
            "The total speed is divided by 4 or 5, not by the count.",
        ),
        Text::new(
            "속력은 합쳐진 파이어볼의 개수로 나눕니다. 5로 나누는 것은 질량뿐입니다.",
            "The speed is divided by the number of balls that merged. Only the mass is divided by 5.",
        ),
        Text::new("새 속력을 구하는 나눗셈.", "The division that gives the new speed."),
    )
    .with_variants(2),
    Slip::new(
        "all-odd-stays-odd",
        |rules, _| rules.goes_straight = |crowd| crowd.iter().all(|ball| ball.direction % 2 == 0),
        Text::new("방향이 모두 홀수일 때 1 3 5 7로 나눕니다.", "Directions that are all odd give 1 3 5 7."),
        Text::new("모두 홀수일 때도 0 2 4 6입니다.", "All odd gives 0 2 4 6, just as all even does."),
        Text::new("모두 짝수인 경우만 확인하는 조건.", "A condition that tests only for all even."),
    ),
];

fn step_out(field: &mut Field, piece: Ball) {
    field.balls.push(Ball { cell: piece.cell.wrapping(Direction::CLOCKWISE[piece.direction], 1, field.side), ..piece });
}

fn merge_and_keep(field: &mut Field, crowd: &[Ball], rules: &Rules) {
    field.balls.extend(crowd);
    rules::merge(field, crowd, rules);
}

fn fly_off(field: &mut Field, rules: &Rules) {
    field.balls.retain(|ball| {
        let (towards, speed) = (Direction::CLOCKWISE[ball.direction], ball.speed as isize);
        ball.cell
            .offset(towards.down().saturating_mul(speed), towards.right().saturating_mul(speed), field.side)
            .is_some()
    });
    rules::fly(field, rules);
}

fn speed_over<const DIVISOR: u64>(crowd: &[Ball]) -> u64 {
    crowd.iter().map(|ball| ball.speed).fold(0, u64::saturating_add) / DIVISOR
}
