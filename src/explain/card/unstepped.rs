//! The card of a program in which no steps can be found. Often it only reads its input, so far.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::code::work;
use super::course::Course;
use super::{Card, Evidence, Row, Status, Witness};
use crate::explain::record::Record;
use crate::explain::state::View;
use crate::explain::state::table::{self, Table};
use crate::problem::Problem;
use crate::problem::frame::{ANSWER, START};
use crate::syntax::{Outline, Statement};

/// Reading the commands and setting up take about so many statements that change something.
const MOST_WORK: usize = 8;

/// Each record has every variable, and comes with whether its run ended well and printed nothing.
pub fn card(problem: &Problem, outline: &Outline, runs: &[(Rc<Course>, Record, bool)]) -> Card {
    let read: Option<Vec<_>> = runs.iter().map(|(course, record, _)| time_of_reading(course, record)).collect();
    let (mut before, mut after) = (BTreeSet::new(), BTreeSet::new());
    for (nth, (_, record, _)) in runs.iter().enumerate() {
        let (reading, rest) = record.events.split_at(read.as_ref().map_or(0, |times| times[nth]));
        before.extend(reading.iter().map(|event| event.statement));
        after.extend(rest.iter().map(|event| event.statement));
    }
    let is_mute = !runs.is_empty() && runs.iter().all(|&(.., is_mute)| is_mute);
    let is_bare = is_mute && work(outline, after.difference(&before)) <= MOST_WORK;
    let lacking = |is_missing| if is_missing { Status::Missing } else { Status::Unknown };
    let start = match read.filter(|times| times.len() > 1) {
        Some(times) => Status::Right { states: times.len() },
        None if is_mute && work(outline, &after) == 0 => Status::Missing,
        None if runs.len() > 1 && runs.array_windows().all(|[one, other]| is_alike(&one.1, &other.1)) => {
            let smallest = runs.iter().map(|(course, ..)| &course.test).min_by_key(|test| test.size());
            let test = smallest.expect("there are runs").clone();
            Status::Wrong(Rc::new(Witness { test, step: 0, evidence: Evidence::Unread, why: None, is_delayed: false }))
        }
        None => Status::Unknown,
    };
    let own = before.iter().chain(after.iter().filter(|_| is_bare)).map(|&nth| &outline.statements[nth]);
    let is_launch = |it: &Statement| {
        it.names.iter().any(|&name| outline.statements.iter().any(|other| other.function == Some(name)))
    };
    let lines: BTreeSet<_> =
        own.filter(|it| !it.is_preamble() && !is_launch(it) && !before.is_empty()).map(|it| it.line).collect();
    let row = |phase, status| Row { phase, status, lines: Vec::new(), with: Vec::new() };
    let first = Row {
        lines: lines.first().zip(lines.last()).map(|(&first, &last)| [first, last]).into_iter().collect(),
        ..row(&START, start)
    };
    let phases = problem.phases.iter().map(|&phase| row(phase, lacking(is_bare)));
    Card { rows: [first].into_iter().chain(phases).chain([row(&ANSWER, lacking(is_mute))]).collect() }
}

fn is_alike(one: &Record, other: &Record) -> bool {
    let statements = |record: &Record| record.events.iter().map(|event| event.statement).collect::<Vec<_>>();
    let values = |record: &Record| record.variables.values().flatten().map(|it| it.value().clone()).collect::<Vec<_>>();
    !one.events.is_empty() && !one.ran_dry() && statements(one) == statements(other) && values(one) == values(other)
}

/// When some variable first holds the main layer as the input gives it. Any blank one holds an empty board.
fn time_of_reading(course: &Course, record: &Record) -> Option<usize> {
    let truth = (!course.starts_blank()).then(|| course.truth())?;
    let first = record.variables.iter().filter_map(|(variable, versions)| {
        versions.iter().find(|version| {
            let fits = |path: &Vec<_>| {
                !View::fitting(variable, path, &Table::of(version.value(), path), &truth, 0, &[0]).is_empty()
            };
            table::paths(version.value()).iter().any(fits)
        })
    });
    first.map(|version| version.since).min()
}
