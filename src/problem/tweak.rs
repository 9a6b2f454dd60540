//! Small random changes to an input, for a problem that has no spec. Many of the results are illegal.

use super::shape::Dice;
use super::{Case, InputFormat, Problem};
use crate::input::Limit;

type Lines = Vec<Vec<u32>>;

/// The text of a legal input after one to three changes.
pub fn tweaked(problem: &Problem, case: &dyn Case, dice: &mut Dice) -> String {
    let InputFormat::Own { limits, .. } = problem.format else {
        return case.tweaked(dice).expect("a spec tweaks its own inputs");
    };
    let input = case.to_string();
    let numbers = |line: &str| line.split(' ').filter_map(|number| number.parse().ok()).collect();
    let mut lines: Lines = input.lines().map(numbers).collect();
    for _ in 0..dice.pick(&[1, 1, 2, 3]) {
        match dice.below(8) {
            0 => recount(&mut lines, dice),
            1 => swap_lines(&mut lines, dice),
            _ => change_number(limits, &mut lines, dice),
        }
    }
    lines.iter().flatten().fold(String::new(), |text, number| text + &number.to_string() + " ")
}

/// A line is doubled or dropped, and a number of the header, which may be their count, goes along.
fn recount(lines: &mut Lines, dice: &mut Dice) {
    let (count, at) = (dice.below(lines[0].len()), dice.below(lines.len()).max(dice.below(lines.len())));
    if at > 0 && dice.chance(60) {
        lines[0][count] += 1;
        lines.insert(at, lines[at].clone());
    } else if at > 0 {
        lines[0][count] = lines[0][count].saturating_sub(1);
        lines.remove(at);
    }
}

fn swap_lines(lines: &mut Lines, dice: &mut Dice) {
    let (one, other) = (dice.below(lines.len()), dice.below(lines.len()));
    if one.min(other) > 0 && lines[one].len() == lines[other].len() {
        lines.swap(one, other);
    }
}

fn change_number(limits: &[&Limit], lines: &mut Lines, dice: &mut Dice) {
    // The header is one line of many, but more hangs on it.
    let (row, other_row) = (if dice.chance(15) { 0 } else { dice.below(lines.len()) }, dice.below(lines.len()));
    let column = dice.below(lines[row].len());
    let old = lines[row][column];
    lines[row][column] = match dice.below(8) {
        0 => old + 1,
        1 => old.saturating_sub(1),
        2 => 0,
        3 => dice.roll(1..=4),
        4 => dice.roll(0..=2 * old + 8),
        5 => dice.pick(limits).most() - dice.roll(0..=1),
        6 => dice.pick(&lines[row]),
        _ => lines[other_row].get(column).copied().unwrap_or(old),
    };
}
