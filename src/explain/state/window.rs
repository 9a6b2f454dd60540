//! How a program's table may hold one window of the board.

use super::table::Table;
use crate::grid::Size;
use crate::problem::form::{Bag, Key, LayerForm, cell_at};
use crate::problem::layer::Layer;

/// A cube's faces, which may be numbered from 1.
const MOST_SHEETS: i64 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Frame {
    /// A window of one row is the table's positive numbers, wherever they stand.
    InOrder,
    Grid {
        /// For a table that holds several windows, this one's index.
        sheet: Option<i64>,
        is_mirrored: [bool; 2],
        /// The program's numbers for the first row and the first column.
        first: [i64; 2],
        is_transposed: bool,
    },
}

impl Frame {
    pub fn all(table: &Table, form: LayerForm, board: Size) -> Vec<Self> {
        let Some(window) = form.window().filter(|it| it.is_kept && table.width() == table.indices + 1) else {
            return Vec::new();
        };
        let (corner, size) = (window.place)(board);
        let each_sheet = || (0..MOST_SHEETS).map(Some);
        let sheets: Vec<_> = match table.indices {
            1..=2 if size.rows == 1 => return vec![Self::InOrder],
            1 => vec![None],
            2 => each_sheet().chain([None]).collect(),
            3 => each_sheet().collect(),
            _ => Vec::new(),
        };
        let own = [corner.row as i64, corner.column as i64];
        let mut frames = Vec::new();
        for first in [[0, 0], [1, 1], own, own.map(|index| index + 1)] {
            for turns in 0..8 {
                let (is_mirrored, is_transposed) = ([turns & 1 > 0, turns & 2 > 0], turns & 4 > 0);
                frames.extend(sheets.iter().map(|&sheet| Self::Grid { sheet, is_mirrored, first, is_transposed }));
            }
        }
        frames
    }

    pub fn read(self, table: &Table, form: LayerForm, board: Size) -> Option<Bag> {
        let (corner, size) = (form.window()?.place)(board);
        let filled = table.rows.iter().filter_map(|numbers| numbers.split_last()).filter(|(number, _)| **number > 0);
        let entry = |(nth, (&number, indices)): (usize, (&i64, &[i64]))| {
            let [row, column] = self.place(nth, indices, size)?;
            let place = [corner.row as i64 + row, corner.column as i64 + column];
            Some((Key { place, ..Key::default() }, ours(form.layer, number).into()))
        };
        (!table.rows.is_empty()).then(|| Bag::of(filled.enumerate().filter_map(entry)))
    }

    /// Within the window, for the table's `nth` positive number.
    fn place(self, nth: usize, indices: &[i64], size: Size) -> Option<[i64; 2]> {
        let Self::Grid { sheet, is_mirrored, first, is_transposed } = self else { return Some([0, nth as i64]) };
        let (own_sheet, within) = indices.split_at_checked(sheet.iter().len())?;
        let [one, other] = match *within {
            [packed] => [packed / size.columns as i64, packed % size.columns as i64],
            [one, other] => [one, other],
            _ => return None,
        };
        let place = if is_transposed { [other, one] } else { [one, other] };
        let place = [(0, size.rows), (1, size.columns)].map(|(axis, count)| {
            let index = place[axis] - first[axis];
            if is_mirrored[axis] { count as i64 - 1 - index } else { index }
        });
        (own_sheet.first() == sheet.as_ref() && cell_at(place, size).is_some()).then_some(place)
    }
}

/// Where a cell can hold only one thing, any number stands for it. Of several, each is known by its letter.
fn ours(layer: &Layer, number: i64) -> i64 {
    let things = || layer.codes.iter().filter(|code| code.value > 0);
    let is_meant = |letter: Option<char>| things().count() == 1 || letter.is_some_and(|it| it as i64 == number);
    things().find(|code| is_meant(code.letter)).map_or(number, |code| code.value)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::explain::card::Course;
    use crate::explain::state::table::Turn;
    use crate::judge::scripted::test;

    /// Whether some frame reads the value as that form of the input's last state.
    fn fits(problem: &str, input: &str, form: usize, value: &Value, depth: usize) -> bool {
        let (course, table) = (Course::of(&test(problem, input)), Table::of(value, &vec![Turn::Each; depth]));
        let (wanted, size, form) = (&course.last().bags[form].bag, course.setting.size, course.setting.forms[form]);
        Frame::all(&table, form, size).iter().any(|frame| frame.read(&table, form, size).as_ref() == Some(wanted))
    }

    #[test]
    fn a_window_may_be_turned_and_hold_any_number_but_must_have_its_shape() {
        let blue = |last: [i32; 4]| json!([[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], last]);
        assert!(fits("monomino", "1 3 0 0", 1, &blue([0, 0, 3, 3]), 2));
        assert!(!fits("monomino", "1 3 0 0", 1, &blue([0, 3, 0, 3]), 2));
    }

    #[test]
    fn a_row_is_read_past_its_gaps_and_a_face_by_its_letters() {
        assert!(fits("bowls", "4 9 5 1 2 3", 0, &json!([[-1, -1, -1, -1, -1], [-1, 5, 1, 2, 3]]), 2));
        assert!(!fits("bowls", "4 9 5 1 2 3", 0, &json!([5, 2, 1, 3]), 1));
        assert!(fits("cube", "1 1 L-", 0, &json!(b"rwwrwwrww"), 1));
        assert!(!fits("cube", "1 1 L-", 0, &json!(b"owwowwoww"), 1));
    }
}
