//! Small made-up records, with no program behind them.

use std::rc::Rc;

use serde_json::{Value, json};

use super::table::{self, Table};
use super::view::View;
use super::*;
use crate::explain::record::Record;
use crate::grid::Cell;
use crate::judge::scripted::test;
use crate::judge::{Language, Python};
use crate::problem::form::Kind;
use crate::syntax::{Outline, Tree};

/// Each phase of rain has a line, from line 3 on.
const CODE: &str = "a = read()\nfor move in moves:\n    drift()\n    rain()\n    copy()\n    evaporate()\nprint(a)\n";
const INPUTS: [&str; 3] = [
    "3 2  1 2 3 4 5 6 7 8 9  1 1 3 1",
    "3 3  9 0 4 7 1 6 2 8 3  2 1 5 2 7 1",
    "3 4  5 5 1 0 3 8 2 6 4  8 1 4 2 1 1 6 1",
];

fn tree() -> Tree<'static> {
    Tree::parse(CODE, Language::Python(Python::CPython)).unwrap()
}

/// A run whose `a` holds the true board behind a margin, but for 1 too much on a cell from some state on.
fn run(outline: &Outline, input: &str, slip: Option<(usize, Cell)>) -> Watched {
    let (truth, mut log) = (Truth::of(&*test("rain", input).case), String::new());
    for (nth, state) in truth.states.iter().enumerate() {
        let mut board = [[0; 4]; 4];
        let extra = slip.filter(|&(since, _)| nth >= since).map(|(_, cell)| (cell, 1));
        state.bags[0].amounts().chain(extra).for_each(|(cell, amount)| board[cell.row + 1][cell.column + 1] += amount);
        let line = if nth == 0 { 1 } else { 3 + (nth - 1) % 4 };
        log += &format!("{}@{line}\n=.a {board:?}\n", if line == 3 { "@2\n" } else { "" });
    }
    let record = Record::read((log + "@2\n@7\n").as_bytes(), outline);
    Watched { record: Rc::new(record), truth: Rc::new(truth), has_passed: slip.is_none(), is_whole: true }
}

#[test]
fn a_departure_names_the_phase_the_element_and_the_write() {
    let tree = tree();
    let outline = Outline::of(&tree);
    let alignment = Alignment::learn(&outline, &INPUTS.map(|input| run(&outline, input, None))).unwrap();
    let wrong_run = run(&outline, INPUTS[2], Some((7, Cell::new(0, 2))));
    let departure = alignment.departure(&outline, &wrong_run, Basis::OwnRuns).unwrap();
    let wrong = departure.wrong_value.unwrap();
    assert_eq!((wrong.moment.step, wrong.moment.phase.id, &*wrong.variable), (2, "copy", "a"));
    assert_eq!((wrong.cell, wrong.actual - wrong.expected), (Some(Cell::new(0, 2)), 1));
    assert!(matches!(wrong.holding, Holding::Element(indices) if indices == "[1][3]"));
    assert_eq!(outline.statements[wrong_run.record.events[departure.writes[0]].statement].line, 5);

    let right = alignment.departure(&outline, &run(&outline, INPUTS[2], None), Basis::OwnRuns).unwrap();
    assert!(right.wrong_value.is_none());
}

#[test]
fn nothing_is_learnt_where_no_statement_runs_once_a_step() {
    let tree = tree();
    let outline = Outline::of(&tree);
    let runs = INPUTS.map(|input| run(&outline, input, None));
    let marker = |steps: fn(usize) -> usize| {
        let records: Vec<_> = (2..).zip(&runs).map(|(count, run)| (&*run.record, steps(count))).collect();
        steps::marker(&outline, &records).map(|statement| outline.statements[statement].line)
    };
    assert_eq!([marker(|steps| steps), marker(|steps| steps + 2), marker(|_| 0)], [Some(3), None, None]);
}

/// Whether some view reads the value as the first form of this kind, in the input's last state.
fn is_read(name: &str, input: &str, kind: Kind, value: &Value) -> bool {
    let truth = Truth::of(&*test(name, input).case);
    let form = truth.forms.iter().position(|form| form.kind == kind && form.is_main()).unwrap();
    let state = truth.states.len() - 1;
    let fits = |path: &Vec<_>| !View::fitting(".a", path, &Table::of(value, path), &truth, form, &[state]).is_empty();
    table::paths(value).iter().any(fits)
}

#[test]
fn pieces_are_read_from_lists_objects_and_maps() {
    let is_read = |value| is_read("fireball", "4 2 1  1 1 7 1 2  2 4 9 2 4", Kind::Pieces { details: 3 }, &value);
    assert!(is_read(json!([[0, 1, 7, 1, 2], [3, 3, 9, 2, 4]])));
    assert!(is_read(json!([{"m": 9, "s": 2, "d": 4, "x": 4, "y": 4}, {"m": 7, "s": 1, "d": 2, "x": 2, "y": 1}])));
    assert!(is_read(json!({"": [[[0, 1], [[7, 1, 2]]], [[3, 3], [[9, 2, 4]]]]})));
    assert!(!is_read(json!([[0, 1, 7, 1, 2], [3, 3, 6, 2, 4]])));
}

#[test]
fn a_code_is_read_as_any_one_number_on_a_board_that_is_not_square() {
    let is_read = |value| is_read("vacuum", "3 4  1 2 0  1 1 1 1  1 0 0 1  1 1 1 1", Kind::Mask, &value);
    assert!(is_read(json!([[1, 1, 1, 1], [1, -1, -1, 1], [1, 1, 1, 1]])));
    assert!(is_read(json!([[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]])));
    assert!(!is_read(json!([[1, 1, 1, 1], [1, 0, 2, 1], [1, 1, 1, 1]])));
}

#[test]
fn a_line_is_read_along_its_route_with_or_without_gaps() {
    let is_read = |value| is_read("blizzard", "3 1  0 0 0  1 0 0  2 2 0  1 1", Kind::Line, &value);
    assert!(is_read(json!([1, 1, 2, 2])));
    assert!(is_read(json!([[0, 0, 2], [1, 0, 2], [0, 1, 0]])));
    assert!(!is_read(json!([1, 1, 2, 3])));
}
