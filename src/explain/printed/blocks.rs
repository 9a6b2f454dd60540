//! Gathers the lines of a log into blocks of rows, without their rules, headers and row numbers.

use super::lines::{Content, Item, Line};
use crate::grid::Size;

/// Rows of one width.
pub struct Block {
    pub rows: Vec<Row>,
    /// Whether only gaps stand between it and the block before.
    pub follows_gap: bool,
    /// Whether it is one nested list.
    pub is_whole: bool,
}

pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub label: Label,
    pub cells: Vec<Item>,
    pub is_list: bool,
}

/// The words on a row's line, or on the last one above it that has any.
#[derive(Clone, Default, PartialEq)]
pub struct Label {
    pub words: String,
    pub line: usize,
}

impl Block {
    pub fn width(&self) -> usize {
        self.rows[0].cells.len()
    }
}

/// Also returns the first line of each run of words that has the shape of a board.
pub fn gather(log: &str, size: Size, has_lists_in_cells: bool) -> (Vec<Block>, Vec<usize>) {
    let mut lines: Vec<Line> = log.lines().map(Line::read).collect();
    for run in lines.chunk_by_mut(|a, b| a.digits.is_some() && a.digits.map(str::len) == b.digits.map(str::len)) {
        split_fixed_widths(run, size);
    }
    let is_wide = |line: &Line| matches!(line.content, Content::Words(count) if count == size.columns && count > 2);
    let starts = (0..lines.len()).filter(|&at| at == 0 || !is_wide(&lines[at - 1]));
    let unread = starts.filter(|&at| lines[at..].iter().take_while(|line| is_wide(line)).count() >= size.rows);
    let unread = unread.map(|at| at + 1).collect();

    let (mut blocks, mut label): (Vec<Block>, _) = (Vec::new(), Label::default());
    // What has stood between the last row and this line.
    let (mut has_gap, mut has_words) = (false, true);
    for (number, line) in (1..).zip(lines) {
        if !line.label.is_empty() && line.content != Content::Gap {
            label = Label { words: line.label, line: number };
        }
        let row = |cells, is_list| Row { line: number, label: label.clone(), cells, is_list };
        let row = match line.content {
            Content::Row { cells, is_list } => row(cells, is_list),
            Content::Tables(mut tables) if has_lists_in_cells && is_row_of_lists(&tables[0], size.columns) => {
                row(tables.swap_remove(0), true)
            }
            Content::Tables(tables) => {
                let rows =
                    |table: &Vec<Item>| table.iter().filter_map(Item::list).map(|it| row(it.to_vec(), true)).collect();
                let block = |rows| Block { rows, follows_gap: false, is_whole: true };
                let is_even = |block: &Block| block.rows.iter().all(|row| row.cells.len() == block.width());
                blocks.extend(tables.iter().map(rows).map(block).filter(is_even));
                has_words = true;
                continue;
            }
            other => {
                (has_gap, has_words) = (true, has_words || other != Content::Gap);
                continue;
            }
        };
        match blocks.last_mut().filter(|last| !has_gap && !has_words && last.width() == row.cells.len()) {
            Some(last) => last.rows.push(row),
            None => blocks.push(Block { rows: vec![row], follows_gap: !has_words, is_whole: false }),
        }
        (has_gap, has_words) = (false, false);
    }
    (blocks, unread)
}

/// The lists of one row's cells are ragged, or too short or too long to be rows themselves.
fn is_row_of_lists(table: &[Item], columns: usize) -> bool {
    let lengths: Vec<_> = table.iter().filter_map(Item::list).map(<[_]>::len).collect();
    let is_even = lengths.iter().all(|&length| length == lengths[0]);
    (columns..=columns + 2).contains(&table.len())
        && (!is_even || lengths[0] < 2 || (lengths[0] > columns + 2 && lengths[0] >= 8))
}

/// Puts together the boards that have gaps between their rows, and takes off their numbering.
pub fn join(blocks: Vec<Block>, size: Size) -> Vec<Block> {
    let (mut joined, mut was_short): (Vec<Block>, _) = (Vec::new(), false);
    for block in blocks {
        let is_short = block.rows.len() < size.rows;
        let continues = was_short && is_short && block.follows_gap && block.width() >= size.columns;
        match joined.last_mut().filter(|last| continues && last.width() == block.width()) {
            Some(last) => last.rows.extend(block.rows),
            None => joined.push(block),
        }
        was_short = is_short;
    }
    for at in 0..joined.len() {
        if take_off_row_numbers(&mut joined[at], size) && at > 0 && joined[at].follows_gap {
            let is_header = |row: &mut Row| counts_up(&row.cells.iter().map(Item::number).collect::<Vec<_>>());
            joined[at - 1].rows.pop_if(is_header);
        }
    }
    joined.retain(|block| !block.rows.is_empty());
    joined
}

fn take_off_row_numbers(block: &mut Block, size: Size) -> bool {
    let firsts: Vec<_> = block.rows.iter().map(|row| row.cells.first().and_then(Item::number)).collect();
    let is_numbered_in = |height| firsts.len().is_multiple_of(height) && firsts.chunks(height).all(counts_up);
    let is_numbered = (0..=2).any(|margin| block.width() > size.columns + margin && is_numbered_in(size.rows + margin));
    block.rows.iter_mut().filter(|_| is_numbered).for_each(|row| drop(row.cells.remove(0)));
    is_numbered
}

fn counts_up(numbers: &[Option<i128>]) -> bool {
    [0, 1].into_iter().any(|first| (first..).zip(numbers).all(|(wanted, &number)| number == Some(wanted)))
}

/// With `%3d`, a 100 runs into the number before it.
fn split_fixed_widths(run: &mut [Line], size: Size) {
    let (Some(first), true) = (run[0].digits, run.len() >= size.rows) else { return };
    let count = |line: &Line| if let Content::Row { cells, .. } = &line.content { cells.len() } else { 0 };
    if run
        .iter()
        .rev()
        .take(size.rows)
        .all(|line| count(line) >= size.columns && count(line) == count(&run[run.len() - 1]))
    {
        return;
    }
    // On a tiny board, bare digits are likelier to be a few totals.
    let mut widths = (size.columns..=size.columns + 2)
        .filter(|columns| first.len() % columns == 0)
        .map(|columns| first.len() / columns)
        .filter(|&width| width > 1 || size.columns > 3);
    let split = |line: &Line, width| {
        let number = |cell| str::from_utf8(cell).ok()?.trim().parse().ok().map(Item::Number);
        line.digits?.as_bytes().chunks(width).map(number).collect()
    };
    if let Some(rows) = widths.find_map(|width| run.iter().map(|line| split(line, width)).collect::<Option<Vec<_>>>()) {
        run.iter_mut().zip(rows).for_each(|(line, cells)| line.content = Content::Row { cells, is_list: false });
    }
}
