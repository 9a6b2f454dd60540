//! Reads the blocks of a log as boards of the input's size, as lines, or as lists of pieces.

use super::blocks::{self, Block, Label, Row};
use super::lines::Item;
use crate::grid::{Cell, Grid, Size};
use crate::problem::Case;

/// A list with so many numbers in every cell counts its pieces by direction.
const TALLY: usize = 8;

/// What a print may mean, likeliest first: padding can be on either side, and rows count from 0 or 1.
pub type Readings = Vec<Grid<i128>>;

/// Something in the log that may be a state.
pub struct Printed {
    /// Counted from 1.
    pub line: usize,
    pub label: Label,
    pub layout: Layout,
    /// The amount on each cell. Where pieces are listed, their count, and then the sum of each of their details.
    pub parts: Vec<Readings>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layout {
    Board,
    Line,
    /// Two or three bare numbers, which may be a line.
    Doubtful,
    Pieces,
}

pub struct Found {
    pub boards: Vec<Printed>,
    /// The first line of each thing that has the shape of a board, and could not be read as one.
    pub unread: Vec<usize>,
}

struct Finder<'a> {
    case: &'a dyn Case,
    found: Found,
}

/// `details` is how many a piece has, in a problem whose state is pieces.
pub fn find(log: &str, case: &dyn Case, details: Option<usize>) -> Found {
    let size = case.size();
    let (blocks, unread) = blocks::gather(log, size, details.is_some());
    // A list of pieces can be as wide as the board, so the whole log decides.
    let is_listed = |block: &Block| Some(block.width()) == details.map(|details| 2 + details);
    let has_lists = blocks.iter().filter(|block| is_listed(block)).all(|block| !pieces(block, size).is_empty());
    let (lists, others): (Vec<_>, _) = blocks.into_iter().partition(|block| has_lists && is_listed(block));

    let mut finder = Finder { case, found: Found { boards: Vec::new(), unread } };
    lists.iter().for_each(|list| finder.push(&list.rows[0], Layout::Pieces, pieces(list, size)));
    blocks::join(others, size).iter().for_each(|block| finder.take(block));
    let Found { boards, .. } = &mut finder.found;
    boards.sort_by_key(|board| board.line);
    let has_lines = boards.iter().any(|board| board.layout == Layout::Line);
    boards.retain(|board| board.layout != Layout::Doubtful || has_lines);
    finder.found
}

impl Finder<'_> {
    fn take(&mut self, block: &Block) {
        let (Size { rows, columns }, height, width) = (self.case.size(), block.rows.len(), block.width());
        let as_line = |row: &Row| -> Readings {
            let numbers: Vec<_> = row.cells.iter().filter_map(Item::number).collect();
            // Index 0 may stand for the centre.
            let forms = numbers.strip_prefix(&[0]).into_iter().chain([&numbers[..]]);
            forms.filter(|_| numbers.len() == width).filter_map(|line| self.case.read_line(line)).collect()
        };
        let lines: Vec<_> = block.rows.iter().map(as_line).collect();
        let is_lines = width > columns + 2 && height != width && !lines[0].is_empty();
        if height >= rows && width >= columns && !is_lines {
            return self.take_boards(&block.rows);
        }
        for (row, readings) in block.rows.iter().zip(lines).filter(|(_, readings)| !readings.is_empty()) {
            if !block.is_whole && (row.is_list || width > 1) {
                self.push(row, if row.is_list || width > 3 { Layout::Line } else { Layout::Doubtful }, vec![readings]);
            }
        }
    }

    /// Boards may follow each other with no line between, each under a header of column numbers.
    fn take_boards(&mut self, rows: &[Row]) {
        let size = self.case.size();
        // A margin is most often as deep as it is wide.
        let padded = size.rows + rows[0].cells.len() - size.columns;
        let heights = [padded, size.rows, size.rows + 1, size.rows + 2].into_iter().filter(|&height| height <= padded);
        let fitting = |spare: usize| heights.clone().find(|height| rows.len().is_multiple_of(height + spare));
        let Some((height, spare)) = [0, 1].into_iter().find_map(|spare| Some((fitting(spare)?, spare))) else {
            return self.found.unread.push(rows[0].line);
        };
        for rows in rows.chunks(height + spare) {
            let rows = &rows[spare..];
            let parts: Vec<_> = amounts(rows).iter().map(|numbers| crops(numbers, size)).collect();
            if parts[0].is_empty() {
                self.found.unread.push(rows[0].line);
            } else {
                self.push(&rows[0], Layout::Board, parts);
            }
        }
    }

    fn push(&mut self, first: &Row, layout: Layout, parts: Vec<Readings>) {
        self.found.boards.push(Printed { line: first.line, label: first.label.clone(), layout, parts });
    }
}

/// Each part, as rows of numbers.
fn amounts(rows: &[Row]) -> Vec<Vec<Vec<i128>>> {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let is_tally = |length| cells().all(|cell| cell.list().is_some_and(|list| list.len() == length));
    let is_tally = is_tally(TALLY) || is_tally(TALLY + 1);
    let details = |piece: &Item| piece.list().map_or(1, <[_]>::len);
    let detail = |piece: &Item, nth: usize| piece.list().map_or(Some(piece), |all| all.get(nth)).and_then(Item::number);
    let amount = |cell: &Item, part: usize| match cell {
        Item::Number(number) => *number * i128::from(part == 0),
        Item::List(counts) if is_tally => {
            (0..).zip(counts).map(|(nth, count)| count.number().unwrap_or(0).saturating_mul([1, nth][part])).sum()
        }
        Item::List(pieces) if part == 0 => pieces.len() as i128,
        Item::List(pieces) => pieces.iter().filter_map(|piece| detail(piece, part - 1)).fold(0, i128::saturating_add),
    };
    let most = if is_tally { 1 } else { cells().filter_map(Item::list).flatten().map(details).max().unwrap_or(0) };
    let part = |part| rows.iter().map(|row| row.cells.iter().map(|cell| amount(cell, part)).collect()).collect();
    (0..=most).map(part).collect()
}

/// Rows that each begin with a cell. Empty if they do not.
fn pieces(block: &Block, size: Size) -> Vec<Readings> {
    let numbers = |row: &Row| row.cells.iter().map(Item::number).collect::<Option<Vec<_>>>();
    let rows: Option<Vec<_>> = block.rows.iter().map(numbers).collect();
    // An empty row of a board would pass for a piece in the corner.
    let is_piece = |row: &Vec<i128>| row.len() != size.columns || row[2..].iter().any(|&detail| detail != 0);
    let Some(rows) = rows.filter(|rows| rows.iter().all(is_piece)) else { return Vec::new() };
    let reading = |part: usize, base: i128| {
        let mut sums = Grid::filled(size, 0_i128);
        for row in &rows {
            let index = |at: usize| {
                usize::try_from(row[at].checked_sub(base)?).ok().filter(|&index| index < [size.rows, size.columns][at])
            };
            let sum = &mut sums[Cell::new(index(0)?, index(1)?)];
            *sum = sum.saturating_add(if part == 0 { 1 } else { row[1 + part] });
        }
        Some(sums)
    };
    let parts = (0..block.width() - 1).map(|part| [1, 0].into_iter().filter_map(|base| reading(part, base)).collect());
    parts.filter(|readings: &Readings| !readings.is_empty()).collect()
}

/// The boards inside these rows that have nothing but padding around them.
fn crops(rows: &[Vec<i128>], size: Size) -> Readings {
    let (height, width) = (rows.len(), rows[0].len());
    let crop = |(top, left): (usize, usize)| Grid::from_fn(size, |cell| rows[top + cell.row][left + cell.column]);
    let is_padded = |&(top, left): &(usize, usize)| {
        let is_inside =
            |row, column| (top..top + size.rows).contains(&row) && (left..left + size.columns).contains(&column);
        let mut outside = (0..height).flat_map(|row| {
            (0..width).filter(move |&column| !is_inside(row, column)).map(move |column| rows[row][column])
        });
        outside.next().is_none_or(|padding| outside.all(|value| value == padding))
    };
    let mut corners = vec![(usize::from(height > size.rows), usize::from(width > size.columns)), (0, 0)];
    corners.dedup();
    // A wide border that catches what leaves the board is not blank.
    let catching = ((height, width) == (size.rows + 4, size.columns + 4)).then_some((2, 2));
    corners.into_iter().filter(is_padded).chain(catching).map(crop).collect()
}
