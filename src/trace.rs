//! The frames of a simulation, as text for people or as lines of JSON.

use std::fmt::Write;
use std::ops::{ControlFlow, RangeInclusive};

use serde_json::{Map, Value, json};

use crate::frame::{Frame, Marks};
use crate::grid::{Cell, Grid};
use crate::spell::Case;
use crate::table::{BOLD, Table};
use crate::text::{Lang, text};

/// Marks whose details are listed under a board. The JSON has them all.
const LISTED_MARKS: usize = 24;

/// Hands `emit` each frame of these steps as it happens, until `emit` breaks off.
pub fn as_text(
    case: &dyn Case,
    steps: &RangeInclusive<usize>,
    lang: Lang,
    mut emit: impl FnMut(String) -> ControlFlow<()>,
) {
    let mut previous = None;
    let with_one_before = steps.start().saturating_sub(1)..=*steps.end();
    case.play_steps(&with_one_before, &mut |frame: Frame<'_>| {
        let board = frame.scene.board();
        if steps.contains(&frame.step) {
            emit(describe(frame, &board, previous.as_ref(), lang))?;
        }
        previous = Some(board);
        ControlFlow::Continue(())
    });
}

/// The same, with one line for each whole phase.
pub fn as_json(case: &dyn Case, steps: &RangeInclusive<usize>, mut emit: impl FnMut(String) -> ControlFlow<()>) {
    case.play_steps(steps, &mut |frame: Frame<'_>| {
        if frame.is_partial { ControlFlow::Continue(()) } else { emit(format!("{}\n", to_json(frame))) }
    });
}

fn describe(frame: Frame<'_>, board: &Grid<i128>, previous: Option<&Grid<i128>>, lang: Lang) -> String {
    let totals = frame.scene.totals().into_iter().map(|(total, value)| format!("{} {value}", total.name.get(lang)));
    let marks = frame.marks();
    let mut out = format!("{BOLD}{}{BOLD:#} · {}\n", heading(frame, lang), totals.collect::<Vec<_>>().join(" · "));
    let changed = previous.map(|previous| previous.differences(board)).unwrap_or_default();
    for line in Table::new(board, &changed, &marks).lines() {
        let _ = writeln!(out, "{line}");
    }
    let legend = legend(&marks, (!changed.is_empty()).then_some(lang.pick("바뀐 칸", "changed")), lang);
    for line in legend.into_iter().chain(details(&marks, lang, |_| true)) {
        let _ = writeln!(out, "    {line}");
    }
    out + "\n"
}

/// What the symbols on a board mean, and its brackets if it has any.
pub fn legend(marks: &[Marks], brackets: Option<&str>, lang: Lang) -> Option<String> {
    let mut entries: Vec<String> = brackets.map(|meaning| format!("[ ] {meaning}")).into_iter().collect();
    for kind in marks.iter().filter(|marks| !marks.cells.is_empty() && marks.kind.symbol != ' ').map(|marks| marks.kind)
    {
        let entry = format!("{} {}", kind.symbol, kind.name.get(lang));
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    (!entries.is_empty()).then(|| entries.join("   "))
}

/// `step 3 · ↖ 3 · drift`
pub fn heading(frame: Frame<'_>, lang: Lang) -> String {
    let (step, phase) = (frame.step, &frame.phase.name);
    let phase = if frame.is_partial {
        text!("{phase} (연쇄 중)", "{phase} (in a wave)", phase = phase)
    } else {
        phase.clone()
    };
    let parts = [text!("{step}단계", "step {step}").get(lang).to_owned(), frame.command(), phase.get(lang).to_owned()];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// A line for each wanted cell whose marks have details, such as a ball's mass.
pub fn details(marks: &[Marks], lang: Lang, is_wanted: impl Fn(Cell) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    for (marks, describe) in marks.iter().filter_map(|marks| Some((marks, marks.kind.describe?))) {
        let mut sorted: Vec<_> = marks.iter().filter(|&(cell, _)| is_wanted(cell)).collect();
        sorted.sort_by_key(|&(cell, _)| cell);
        for on_cell in sorted[..sorted.len().min(LISTED_MARKS)].chunk_by(|a, b| a.0 == b.0) {
            let details: Vec<_> = on_cell.iter().map(|(_, details)| describe(details).get(lang).to_owned()).collect();
            lines.push(format!("{} {}: {}", marks.kind.name.get(lang), on_cell[0].0, details.join("; ")));
        }
        if let more @ 1.. = sorted.len().saturating_sub(LISTED_MARKS) {
            lines.push(text!("… 외 {more}개", "… and {more} more").get(lang).to_owned());
        }
    }
    lines
}

fn to_json(frame: Frame<'_>) -> Value {
    let board: Vec<Vec<Value>> =
        frame.scene.board().rows().map(|row| row.iter().map(|&value| number(value)).collect()).collect();
    let totals: Map<_, _> =
        frame.scene.totals().into_iter().map(|(total, value)| (total.key.to_owned(), number(value))).collect();
    let mut line = json!({"step": frame.step, "phase": frame.phase.id, "board": board, "command": frame.command(), "totals": totals});
    for marks in frame.marks() {
        let objects = marks.iter().map(|(cell, details)| {
            let mut object = json!({"row": cell.row + 1, "column": cell.column + 1});
            marks.kind.details.iter().zip(details).for_each(|(&key, &value)| object[key] = number(value));
            object
        });
        line[marks.kind.key] = objects.collect();
    }
    line
}

/// Past 2^53 many readers of JSON would round a number, so it becomes a string.
pub fn number(value: i128) -> Value {
    if value.unsigned_abs() <= 1 << 53 { json!(value as i64) } else { json!(value.to_string()) }
}
