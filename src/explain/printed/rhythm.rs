//! A second opinion for tiny inputs, whose boards look like flags and match many frames by chance.
//!
//! A log with exactly one board a step, or one a phase, has no room for boards of other things.
//! So each board must show the frames of its own turn.

use std::ops::Range;

use super::align::{Alignment, Wrong, is_flags, showing};
use super::boards::Printed;
use super::truth::Truth;

/// Fewer can keep a rhythm by chance.
const BOARDS_TO_ESTABLISH: usize = 2;

/// The first wrong board, if the log keeps a rhythm and no rhythm makes it right.
pub fn find_wrong(truth: &Truth, boards: &[Printed]) -> Option<Alignment> {
    let boards: Vec<_> = boards.iter().filter(|board| !board.is_doubtful).collect();
    let rhythms = truth.rhythms();
    let with_or_without_start = rhythms.iter().flat_map(|turns| [&turns[..], &turns[1..]]);
    let right_boards = |turns: &[Range<usize>]| {
        let is_on_time =
            |(board, turn): &(&&Printed, &Range<usize>)| showing(truth, board).iter().any(|frame| turn.contains(frame));
        boards.iter().zip(turns).take_while(is_on_time).count()
    };
    let turns =
        with_or_without_start.filter(|turns| turns.len() == boards.len()).max_by_key(|turns| right_boards(turns))?;
    let at = boards.iter().position(|board| showing(truth, board).is_empty())?;
    let (board, first_frame) = (boards[at], turns[at].start);
    let (shown, nearest) = (&board.readings[0], truth.nearest(&board.readings, first_frame));

    let has_new_label = at > 0 && boards[..at].iter().all(|earlier| earlier.kind.0 != board.kind.0);
    let recovers = boards[at..].iter().any(|later| !is_flags(&later.readings[0]) && !showing(truth, later).is_empty());
    let (is_established, is_unbroken) = (right_boards(turns) >= BOARDS_TO_ESTABLISH, right_boards(turns) == at);
    let is_mask = if shown.values().iter().all(|&value| value == 0) {
        nearest.expected.differences(shown).len() > shown.side()
    } else {
        (truth.is_companion(shown) && !(is_established && is_unbroken))
            || (is_flags(shown) && !truth.has_flags_from(first_frame))
    };
    let is_wrong =
        !nearest.cells.is_empty() && (is_established || is_unbroken) && !has_new_label && !recovers && !is_mask;
    is_wrong.then(|| Alignment { compared: at + 1, last_match: None, wrong: Some(Wrong { line: board.line, nearest }) })
}
