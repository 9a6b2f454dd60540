//! The frames of a simulation, as text for people or as lines of JSON.

use std::fmt::Write;
use std::ops::{ControlFlow, RangeInclusive};

use super::boards::{codes, details, heading, legend, totals};
use super::json;
use super::table::{BOLD, Table};
use crate::grid::Grid;
use crate::problem::Case;
use crate::problem::frame::Frame;
use crate::problem::layer::State;
use crate::text::Lang;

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
        if frame.is_partial { ControlFlow::Continue(()) } else { emit(json::frame(frame)) }
    });
}

fn describe(frame: Frame<'_>, board: &Grid<i128>, previous: Option<&Grid<i128>>, lang: Lang) -> String {
    let layers = frame.layers();
    let (heading, totals) = (heading(&frame.moment()), totals(&layers, lang));
    let marks: Vec<_> = layers.into_iter().filter_map(State::into_marks).collect();
    let mut out = format!("{BOLD}{}{BOLD:#} · {}\n", heading.get(lang), totals.join(" · "));
    let changed = previous.map(|previous| previous.differences(board)).unwrap_or_default();
    for line in Table::new(board, &changed, &marks).lettered(frame.scene.board_layer().codes).lines() {
        let _ = writeln!(out, "{line}");
    }
    let legend = legend(&marks, (!changed.is_empty()).then_some(lang.pick("바뀐 칸", "changed")), lang);
    let codes = codes(frame.scene.board_layer(), lang).filter(|_| frame.step == 0);
    for line in codes.into_iter().chain(legend).chain(details(&marks, lang, |_| true)) {
        let _ = writeln!(out, "    {line}");
    }
    out + "\n"
}
