//! Gathers the rows of a log into boards of the input's size.

use super::lines::{Content, Line};
use super::truth::Truth;
use crate::grid::Grid;

/// Something in the log that may be a board.
pub struct Printed {
    /// Counted from 1.
    pub line: usize,
    /// The label above it and its place under that label, which boards of one kind share.
    pub kind: (String, usize),
    /// What it may mean, likeliest first: padding can be on either side.
    pub readings: Vec<Grid<i128>>,
    /// Too doubtful to be called wrong, such as two bare numbers taken for a chain.
    pub is_doubtful: bool,
}

type Rows<'a> = [&'a [i128]];

pub fn find(log: &str, truth: &Truth) -> Vec<Printed> {
    let mut lines: Vec<Line> = log.lines().map(Line::read).collect();
    let side = truth.case.side();
    for run in lines.chunk_by_mut(|a, b| a.digits.is_some() && a.digits.map(str::len) == b.digits.map(str::len)) {
        split_fixed_widths(run, side);
    }
    let mut finder = Finder { truth, side, label: String::new(), under_label: 0, found: Vec::new() };
    let mut number = 1;
    for run in lines.chunk_by(|a, b| a.row().is_some() && a.row().map(<[_]>::len) == b.row().map(<[_]>::len)) {
        finder.take(run, number);
        number += run.len();
    }
    finder.found
}

/// With `%3d`, a 100 runs into the number before it.
fn split_fixed_widths(run: &mut [Line], side: usize) {
    let (Some(first), true) = (run[0].digits, run.len() >= side) else { return };
    let count = |line: &Line| line.row().map_or(0, <[_]>::len);
    if run.iter().all(|line| count(line) >= side && count(line) == count(&run[0])) {
        return;
    }
    // On a tiny board, bare digits are likelier to be a few totals.
    let mut widths = (side..=side + 2)
        .filter(|columns| first.len() % columns == 0)
        .map(|columns| first.len() / columns)
        .filter(|&width| width > 1 || side > 3);
    let split = |line: &Line, width| {
        line.digits?.as_bytes().chunks(width).map(|cell| str::from_utf8(cell).ok()?.trim().parse().ok()).collect()
    };
    if let Some(rows) = widths.find_map(|width| run.iter().map(|line| split(line, width)).collect::<Option<Vec<_>>>()) {
        run.iter_mut().zip(rows).for_each(|(line, numbers)| line.content = Content::Row { numbers, is_list: false });
    }
}

struct Finder<'a> {
    truth: &'a Truth<'a>,
    side: usize,
    label: String,
    under_label: usize,
    found: Vec<Printed>,
}

impl Finder<'_> {
    /// Takes rows of equal length, or one line of anything else.
    fn take(&mut self, run: &[Line], first_line: usize) {
        self.note_label(&run[0]);
        if let Content::Nested(lists) = &run[0].content {
            for rows in lists.iter().filter(|rows| rows.iter().all(|row| row.len() == rows[0].len())) {
                let rows: Vec<&[i128]> = rows.iter().map(Vec::as_slice).collect();
                self.push(first_line, self.crops(&rows), false);
            }
        }
        let rows: Vec<&[i128]> = run.iter().filter_map(Line::row).collect();
        let is_chains =
            rows.first().is_some_and(|row| row.len() > self.side + 2 && self.truth.case.read_line(row).is_some());
        if rows.len() >= self.side && rows[0].len() >= self.side && !(is_chains && rows.len() != rows[0].len()) {
            return self.take_boards(&rows, first_line);
        }
        for (number, line) in (first_line..).zip(run) {
            if let Content::Row { numbers, is_list } = &line.content {
                // Index 0 may stand for the centre.
                let without_centre = numbers.strip_prefix(&[0]);
                let readings =
                    without_centre.into_iter().chain([&numbers[..]]).filter_map(|line| self.truth.case.read_line(line));
                if number > first_line {
                    self.note_label(line);
                }
                if *is_list || numbers.len() > 1 {
                    self.push(number, readings.collect(), !is_list && numbers.len() <= 3);
                }
            }
        }
    }

    fn note_label(&mut self, line: &Line) {
        if !line.label.is_empty() {
            (self.label, self.under_label) = (line.label.clone(), 0);
        }
    }

    /// Boards may follow each other with no line between, and with stray lines of the same length.
    fn take_boards(&mut self, rows: &Rows, first_line: usize) {
        let (side, width) = (self.side, rows[0].len());
        let heights = [width, side, side + 1, side + 2].into_iter().filter(|&height| height <= width);
        let height = heights
            .clone()
            .find(|height| rows.len().is_multiple_of(*height))
            .or(heights.clone().find(|&height| height <= rows.len()))
            .unwrap_or(side);
        let mut top = 0;
        while let Some(window) = rows.get(top..top + height) {
            let is_true =
                |window: &Rows| self.crops(window).iter().any(|board| !self.truth.frames_showing(board).is_empty());
            let is_stray = !is_true(window)
                && rows.get(top + 1..=top + height).is_some_and(|next| is_true(next) || rows.len() - top == height + 1);
            if !is_stray {
                self.push(first_line + top, self.crops(window), false);
            }
            top += if is_stray { 1 } else { height };
        }
    }

    /// The squares inside these rows that have nothing but padding around them.
    fn crops(&self, rows: &Rows) -> Vec<Grid<i128>> {
        let (side, height, width) = (self.side, rows.len(), rows.first().map_or(0, |row| row.len()));
        // A few columns of padding are usual. More come only with an array that is too tall as well.
        if height < side
            || width < side
            || height > width + 2
            || (width > side + 2 && height == side && width <= 2 * side)
        {
            return Vec::new();
        }
        let crop = |(top, left): (usize, usize)| Grid::from_fn(side, |cell| rows[top + cell.row][left + cell.column]);
        let is_padded = |&(top, left): &(usize, usize)| {
            let is_inside = |row, column| (top..top + side).contains(&row) && (left..left + side).contains(&column);
            let mut outside = (0..height).flat_map(|row| {
                (0..width).filter(move |&column| !is_inside(row, column)).map(move |column| rows[row][column])
            });
            outside.next().is_none_or(|padding| outside.all(|value| value == padding))
        };
        let mut corners = vec![(usize::from(height > side), usize::from(width > side)), (0, 0)];
        corners.dedup();
        let padded: Vec<_> = corners.into_iter().filter(is_padded).map(crop).collect();
        // A wide border that catches what leaves the board is not blank.
        let has_catching_border = height == width && height == side + 4;
        if has_catching_border { padded.into_iter().chain([crop((2, 2))]).collect() } else { padded }
    }

    fn push(&mut self, line: usize, readings: Vec<Grid<i128>>, is_doubtful: bool) {
        if !readings.is_empty() {
            self.found.push(Printed { line, kind: (self.label.clone(), self.under_label), readings, is_doubtful });
            self.under_label += 1;
        }
    }
}
