//! Simpler inputs: fewer rounds, fewer balls, a smaller board, lighter and slower balls.

use std::collections::BTreeSet;

use super::cases::{launch, start_for};
use super::input::{Input, Launch, SIDE};
use super::rules::{self, RIGHT};
use crate::grid::Cell;
use crate::problem::reduce::{each_simpler, fullest_lines, lower, shorter, smaller_sides};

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
        .chain(smaller_sides(input.side, SIDE.least(), 1).map(|side| gathered(input, side)))
        .chain(each_simpler(&input.launches, gentler).map(with_balls))
}

/// A smaller board, on which the balls that met in the first round still meet. Those that find no room are left out.
fn gathered(input: &Input, side: usize) -> Input {
    let mut field = rules::start(input, &RIGHT);
    rules::fly(&mut field, &RIGHT);
    let kept = |line_of: fn(Cell) -> usize| {
        let mut landings = vec![0; input.side];
        field.balls.iter().for_each(|ball| landings[line_of(ball.cell)] += 1);
        fullest_lines(&landings, side)
    };
    let (rows, columns) = (kept(|cell| cell.row), kept(|cell| cell.column));
    let nearest = |lines: &[usize], line: usize| lines.partition_point(|&kept| kept < line).min(side - 1);
    let mut taken = BTreeSet::new();
    let launches =
        input.launches.iter().zip(&field.balls).filter_map(|(&Launch { mass, speed, direction, .. }, ball)| {
            let target = Cell::new(nearest(&rows, ball.cell.row), nearest(&columns, ball.cell.column));
            let speeds = (0..side as u32).map(|more| (speed - 1 + more) % side as u32 + 1);
            let mut starts = speeds.map(|speed| (start_for(target, speed, direction, side), speed));
            starts.find(|&(start, _)| taken.insert(start)).map(|(start, speed)| launch(start, [mass, speed, direction]))
        });
    Input { side, launches: launches.collect(), ..*input }
}
