//! What a program can get wrong at its ends: how many balls are left, how they cross the edges, and who meets.

use super::input::Input;
use super::rules::{self, Ball, Field, RIGHT, average_speed, total_mass};
use crate::spell::Answer;
use crate::spell::gauge::{Gauge, past};

pub fn measure(input: &Input, gauge: &mut Gauge) -> Answer {
    let mut field = rules::start(input, &RIGHT);
    gauge.read("N", input.side, [4, 5, 6, 49, 50]);
    gauge.read("M", input.launches.len(), 0..=3);
    gauge.read("empty cells at the start", input.side.pow(2) - input.launches.len(), 0..=1);

    let (mut last_seen, mut empty_rounds) = (Vec::new(), 0);
    for before in 0..input.rounds {
        gauge.step(before, input.rounds);
        gauge.read("balls", field.balls.len(), 0..=5);
        if field.balls.is_empty() {
            empty_rounds += 1;
            gauge.read("rounds without a ball", empty_rounds, 1..=4);
            gauge.read("rounds that had one", before + 1 - empty_rounds, 0..=3);
            if gauge.slips("a ball that has vanished is counted") {
                return Answer::of(total_mass(&last_seen).max(1));
            }
        } else {
            last_seen.clone_from(&field.balls);
            fly(&mut field, gauge);
            split(&mut field, gauge);
        }
    }
    if field.balls.is_empty() {
        gauge.stage();
        gauge.read("the round that the last ball vanished in", input.rounds - empty_rounds, 1..=3);
        gauge.read("rounds after that", empty_rounds, 0..=3);
    }
    Answer::of(total_mass(&field.balls))
}

/// The first and the last ball stand for all.
fn fly(field: &mut Field, gauge: &mut Gauge) {
    let (side, starts) = (field.side, field.balls.clone());
    rules::fly(field, &RIGHT);
    for at in [0, starts.len() - 1] {
        let (start, ball) = (starts[at].cell, &mut field.balls[at]);
        gauge.event(|gauge| {
            gauge.read("m", ball.mass, [1, 2, 999, 1000]);
            gauge.read("s", ball.speed, [1, 2, 999, 1000]);
            gauge.read("s past N", past(ball.speed as usize, side), -1..=1);
            gauge.read("d", ball.direction, 0..=7);
            gauge.place("where a ball lands", ball.cell, side);
            if gauge.slips("a ball does not fly") {
                ball.cell = start;
            }
        });
    }
}

fn split(field: &mut Field, gauge: &mut Gauge) {
    let arrived = field.balls.clone();
    rules::split(field, &RIGHT);
    gauge.read("crowds", field.merges.len(), 0..=2);
    gauge.read("balls that are left", field.balls.len(), [0, 1, 4]);
    for &cell in field.merges.iter().take(2) {
        let crowd: Vec<Ball> = arrived.iter().copied().filter(|ball| ball.cell == cell).collect();
        gauge.event(|gauge| {
            describe(&crowd, field.side, gauge);
            let is_turned = gauge.slips("the pieces take the other directions");
            let is_faster = gauge.slips("the pieces are faster");
            for piece in field.balls.iter_mut().filter(|ball| ball.cell == cell) {
                piece.direction ^= usize::from(is_turned);
                piece.speed += u64::from(is_faster);
            }
            if total_mass(&crowd) < 5 && gauge.slips("a ball of no mass flies on") {
                field.balls.push(Ball { mass: 0, ..crowd[0] });
            }
        });
    }
}

fn describe(crowd: &[Ball], side: usize, gauge: &mut Gauge) {
    let odd = crowd.iter().filter(|ball| ball.direction % 2 == 1).count();
    let changes = crowd.windows(2).filter(|pair| pair[0].direction % 2 != pair[1].direction % 2).count();
    let speed: u64 = crowd.iter().map(|ball| ball.speed).sum();
    gauge.place("where balls meet", crowd[0].cell, side);
    gauge.read("balls that meet, up to 13", crowd.len().min(13), [2, 3, 4, 5, 13]);
    gauge.read("their mass", total_mass(crowd), [2, 4, 5, 9, 10]);
    gauge.flag("a piece is heavier than any input", total_mass(crowd) / 5 > 1000);
    gauge.flag("their speeds divide evenly", speed.is_multiple_of(crowd.len() as u64));
    gauge.flag("the pieces fly whole laps", average_speed(crowd).is_multiple_of(side as u64));
    gauge.read("odd directions", odd, 0..=2);
    gauge.read("even directions", crowd.len() - odd, 0..=1);
    gauge.read("changes of parity along the crowd", changes, 1..=2);
    // Some programs tell that all directions are odd by their product.
    let product = crowd.iter().fold(1_i64, |product, ball| product.wrapping_mul(ball.direction as i64));
    gauge.flag("their product is odd, and negative in 32 bits", (product as i32) % 2 == -1);
    gauge.flag("their product is odd, and negative in 64 bits", product % 2 == -1);
}

#[cfg(test)]
mod tests {
    use crate::judge::suite::built_in;
    use crate::spells::fireball::SPELL;

    #[test]
    fn rounds_go_on_after_the_last_ball_has_vanished() {
        let ending = |case: &dyn crate::spell::Case| {
            let lasted = (1..=case.steps()).find(|&rounds| case.first_steps(rounds).unwrap().answer().0 == [0])?;
            Some((lasted, case.steps() - lasted))
        };
        let tests = built_in(&SPELL);
        let with_balls = tests.iter().filter(|test| !test.is_large && test.numbers() > 3);
        let endings: Vec<_> = with_balls.filter_map(|test| ending(&*test.case)).collect();
        for wanted in (1..=3).flat_map(|lasted| (0..=3).map(move |idle| (lasted, idle))) {
            assert!(endings.contains(&wanted), "{wanted:?}");
        }
    }
}
