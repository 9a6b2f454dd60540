//! Simpler inputs: fewer rounds, fewer balls, a smaller board, lighter and slower balls.

use super::input::{Input, Launch, SIDE};
use crate::spell::reduce::{each_simpler, lower, shorter, smaller_sides};

pub fn smaller(input: &Input) -> impl Iterator<Item = Input> {
    let with_balls = |launches| Input { launches, ..*input };
    let fewer_rounds = lower(input.rounds as u32, 1).map(|rounds| Input { rounds: rounds as usize, ..input.clone() });
    let folded = smaller_sides(input.side, SIDE.least(), 1).map(|side| {
        let fold = |at: u32| (at - 1) % side as u32 + 1;
        let launches =
            input.launches.iter().map(|&ball| Launch { row: fold(ball.row), column: fold(ball.column), ..ball });
        Input { side, launches: launches.collect(), ..*input }
    });
    let side = input.side as u32;
    let gentler = move |&ball: &Launch| {
        // These land on the same cell as before.
        let fewer_laps = lower((ball.speed - 1) / side, 0).map(move |laps| (ball.speed - 1) % side + 1 + laps * side);
        let slower = fewer_laps.chain(lower(ball.speed, 1)).map(move |speed| Launch { speed, ..ball });
        lower(ball.mass, 1).map(move |mass| Launch { mass, ..ball }).chain(slower)
    };
    (fewer_rounds.chain(shorter(&input.launches).map(with_balls)))
        .chain(folded)
        .chain(each_simpler(&input.launches, gentler).map(with_balls))
}
