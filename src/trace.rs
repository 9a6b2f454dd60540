//! The frames of a simulation, as text for people or as lines of JSON.

use std::fmt::Write;
use std::ops::{ControlFlow, RangeInclusive};

use serde_json::{Map, Value, json};

use crate::frame::{Frame, Marks};
use crate::grid::Grid;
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
    for line in Table::new(board, previous, &marks).lines() {
        let _ = writeln!(out, "{line}");
    }
    let present = || marks.iter().filter(|marks| !marks.cells.is_empty());
    let changed =
        previous.is_some_and(|previous| previous != board).then(|| lang.pick("[ ] 바뀐 칸", "[ ] changed").to_owned());
    let symbols = present()
        .filter(|marks| marks.kind.symbol != ' ')
        .map(|marks| format!("{} {}", marks.kind.symbol, marks.kind.name.get(lang)));
    let legend: Vec<String> = changed.into_iter().chain(symbols).collect();
    if !legend.is_empty() {
        let _ = writeln!(out, "    {}", legend.join("   "));
    }
    present().filter(|marks| !marks.kind.details.is_empty()).for_each(|marks| list_details(&mut out, marks, lang));
    out + "\n"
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

fn list_details(out: &mut String, marks: &Marks, lang: Lang) {
    let mut sorted: Vec<_> = marks.iter().collect();
    sorted.sort_by_key(|&(cell, _)| cell);
    for on_cell in sorted[..sorted.len().min(LISTED_MARKS)].chunk_by(|a, b| a.0 == b.0) {
        let details: Vec<_> =
            on_cell.iter().map(|(_, details)| (marks.kind.describe)(details).get(lang).to_owned()).collect();
        let _ = writeln!(out, "    {} {}: {}", marks.kind.name.get(lang), on_cell[0].0, details.join("; "));
    }
    if let more @ 1.. = sorted.len().saturating_sub(LISTED_MARKS) {
        let _ = writeln!(
            out,
            "    {}",
            text!("… 외 {more}개 (--json에는 모두 나옵니다)", "… and {more} more (--json has them all)").get(lang)
        );
    }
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
