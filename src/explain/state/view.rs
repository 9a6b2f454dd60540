//! A way to read a variable as a layer: which columns of its table give the cell, the amount and the details.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::table::{Row, Table, Turn, UNKNOWN};
use super::truth::Truth;
use super::window::Frame;
use crate::grid::Cell;
use crate::problem::form::{Bag, Key, Kind, cell_at};

/// A board with more different numbers on it than this holds amounts, not codes.
const MOST_CODES: usize = 6;
/// A die may be kept as its net, with a margin.
const MOST_ENTRIES: usize = 20;

/// Of two views that fit equally well, the lesser is the simpler.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct View {
    pub variable: String,
    pub form: usize,
    /// Whether negative amounts stand for nothing.
    is_floored: bool,
    /// What a mask holds where there is nothing, such as -1 for "no round".
    blank: i64,
    place: Place,
    /// With none, each row is one piece.
    amount: Option<usize>,
    /// The one amount that counts, where a board keeps a mask as a code among others. On a board, the one that is a hole.
    code: Option<i64>,
    /// For a line, the one is the length of a run of equal values. For a mere number, it is the number.
    details: Vec<Detail>,
    /// The one row of the table that counts.
    row: Option<usize>,
    /// Our heading for each of the program's, which are taken modulo 4.
    headings: [i64; 4],
    pub path: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Detail {
    column: usize,
    /// What turns the program's number into ours.
    added: i64,
}

/// `first` is the number that the program gives to the first row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Nowhere,
    Pair {
        wraps: Wraps,
        first: i64,
        row: usize,
        column: usize,
    },
    /// A board whose rows are numbered from 1, and its columns from 0.
    Skewed,
    Packed {
        first: i64,
        stride: Stride,
        column: usize,
    },
    OnRoute {
        first: i64,
        column: usize,
    },
    InWindow(Frame),
    /// Counts of the things that are worth 1, 2 and so on, for their total. `first` is the index of those worth 1.
    Worth {
        first: i64,
    },
}

/// Which indices off the board stand for cells on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Wraps {
    Never,
    /// Rows that are numbered from 1, and taken modulo their count, have 0 for the last.
    AtZero,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stride {
    SidePlus(i64),
    Fixed(i64),
}

const STRIDES: [Stride; 7] = [
    Stride::SidePlus(0),
    Stride::SidePlus(1),
    Stride::SidePlus(2),
    Stride::Fixed(50),
    Stride::Fixed(64),
    Stride::Fixed(100),
    Stride::Fixed(1000),
];

impl Place {
    fn of(self, numbers: &[i64], truth: &Truth) -> Option<[i64; 2]> {
        let [rows, columns] = [truth.size.rows as i64, truth.size.columns as i64];
        let at = |column: usize| numbers.get(column).copied().filter(|&number| number != UNKNOWN);
        Some(match self {
            Self::Nowhere => [0, 0],
            Self::InWindow(_) => return None,
            Self::Skewed => [at(0)? - 1, at(1)?],
            Self::Worth { first } => [at(0)? + 1 - first, 0],
            Self::Pair { wraps, first, row, column } => {
                [(at(row)? - first, rows), (at(column)? - first, columns)].map(|(index, count)| {
                    if wraps == Wraps::Always || wraps == Wraps::AtZero && index == -1 {
                        index.rem_euclid(count)
                    } else {
                        index
                    }
                })
            }
            Self::Packed { first, stride, column } => {
                let stride = match stride {
                    Stride::SidePlus(more) => columns + more,
                    Stride::Fixed(stride) => stride,
                };
                [at(column)?.div_euclid(stride) - first, at(column)?.rem_euclid(stride) - first]
            }
            Self::OnRoute { first, column } => {
                let cell = usize::try_from(at(column)? - first).ok().and_then(|nth| truth.route.get(nth));
                cell.map_or([-1, -1], |cell| [cell.row as i64, cell.column as i64])
            }
        })
    }

    /// Every place that can be made of so many columns.
    fn all(columns: usize, kind: Kind) -> Vec<Self> {
        let is_board = matches!(kind, Kind::Board | Kind::Line);
        let mut places = Vec::new();
        for column in 0..columns {
            for first in 0..if is_board { 4 } else { 3 } {
                let ways: &[_] = match (is_board, first) {
                    (false, 0) => &[Wraps::Never, Wraps::Always],
                    (false, 1) => &[Wraps::Never, Wraps::AtZero, Wraps::Always],
                    _ => &[Wraps::Never],
                };
                let pairs = (0..columns)
                    .filter(|&row| row != column)
                    .map(|row| move |wraps| Self::Pair { wraps, first, row, column });
                places.extend(pairs.flat_map(|pair| ways.iter().map(move |&wraps| pair(wraps))));
            }
            for first in (0..2).filter(|_| !is_board || columns == 1) {
                places.extend(STRIDES.map(|stride| Self::Packed { first, stride, column }));
                places.extend(is_board.then_some(Self::OnRoute { first, column }));
            }
        }
        places.extend((is_board && columns == 2).then_some(Self::Skewed));
        places
    }
}

impl View {
    /// `None` if the value has not the form that the view expects.
    pub fn read(&self, value: &Value, truth: &Truth) -> Option<Bag> {
        self.read_table(&Table::of(value, &self.path), truth).filter(|_| !value.is_null())
    }

    pub fn read_table(&self, table: &Table, truth: &Truth) -> Option<Bag> {
        self.read_while(table, truth, |_| true)
    }

    /// Whether it reads just these pieces. Most views fail at the first.
    fn reads(&self, table: &Table, truth: &Truth, wanted: &Bag) -> bool {
        let is_wanted = |key: &Key| wanted.0.binary_search_by_key(&key, |(key, _)| key).is_ok();
        self.read_while(table, truth, is_wanted).as_ref() == Some(wanted)
    }

    fn read_while(&self, table: &Table, truth: &Truth, is_possible: impl Fn(&Key) -> bool) -> Option<Bag> {
        let (kind, mut entries) = (truth.forms[self.form].kind, Vec::new());
        if truth.forms[self.form].is_part() && !matches!(kind, Kind::Coordinate(_)) {
            return self.read_part(table, truth);
        }
        let gap = truth.forms[self.form].layer.gap.as_ref().filter(|_| kind == Kind::Board);
        for numbers in &table.rows {
            let at = |column: usize| numbers.get(column).copied().filter(|&number| number != UNKNOWN);
            let held = self.amount.map_or(Some(1), at);
            let amount = match gap {
                Some(gap) => held.filter(|held| gap.things.contains(held)).unwrap_or(gap.ours),
                None => held? - self.blank,
            };
            let is_nothing = match (self.code, kind) {
                (Some(code), Kind::Mask) => amount != code,
                (hole, _) => amount == 0 || (amount < 0 && self.is_floored) || hole == Some(amount),
            };
            if is_nothing {
                continue;
            }
            let place = self.place.of(numbers, truth)?;
            let details = self.details.iter().map(|detail| Some(at(detail.column)? + detail.added));
            let key = Some(Key { place, details: details.collect::<Option<_>>()? }).filter(&is_possible)?;
            // A board may have a margin, with anything in it.
            if !matches!(kind, Kind::Board | Kind::Line) || cell_at(place, truth.size).is_some() {
                entries.push((key, if kind == Kind::Mask { 1 } else { amount.into() }));
            }
        }
        Some(match kind {
            Kind::Total if self.amount.is_some() => {
                Bag::number(entries.iter().map(|(key, count)| i128::from(key.place[0]) * count).sum())
            }
            Kind::Coordinate(axis) if self.details.is_empty() => Bag::number(entries.first()?.0.place[axis].into()),
            Kind::Total | Kind::Coordinate(_) => Bag::number(entries.first()?.0.details[0].into()),
            Kind::Line => {
                let placed = entries.iter().filter_map(|(key, value)| Some((truth.on_route(key.place)?, key, *value)));
                let mut placed: Vec<_> = placed.filter(|&(.., value)| value > 0).collect();
                placed.sort_by_key(|&(nth, ..)| nth);
                let length = |key: &Key| key.details.first().map_or(1, |&length| length.max(0) as usize);
                Bag::along(
                    &truth.route,
                    placed.into_iter().flat_map(|(_, key, value)| std::iter::repeat_n(value, length(key))),
                )
            }
            _ => Bag::of(entries),
        })
    }

    fn read_part(&self, table: &Table, truth: &Truth) -> Option<Bag> {
        let form = truth.forms[self.form];
        let Place::InWindow(frame) = self.place else {
            let number = *table.rows.get(self.row?)?.last().filter(|&&number| number != UNKNOWN)?;
            let is_heading = form.kind == Kind::Heading;
            return Some(Bag::number(
                if is_heading { self.headings[number.rem_euclid(4) as usize] } else { number }.into(),
            ));
        };
        frame.read(table, form, truth.size)
    }

    /// What a variable's own number is more than the layer's.
    pub fn offset(&self) -> i64 {
        self.details.first().map_or(0, |detail| -detail.added)
    }

    /// As the program writes it, without indices.
    pub fn name(&self) -> String {
        let fields =
            self.path.iter().map_while(|turn| if let Turn::Field(name) = turn { Some(name.as_str()) } else { None });
        let name = self.variable.split_once('.').map_or("", |(_, name)| name);
        [name].into_iter().chain(fields).filter(|&part| part != "this").collect::<Vec<_>>().join(".")
    }

    /// The same, but a board keeps its negative numbers.
    pub fn literal(&self, truth: &Truth) -> Self {
        Self { is_floored: self.is_floored && truth.forms[self.form].kind != Kind::Board, ..self.clone() }
    }

    /// The element that stands for each cell of the board, as in `[1][2]`, with the number that it really holds.
    pub fn elements(&self, value: &Value, truth: &Truth) -> BTreeMap<Cell, (String, i64)> {
        let table = Table::of(value, &self.path);
        let place = |numbers: &[i64]| cell_at(self.place.of(numbers, truth)?, truth.size);
        let mut placed: Vec<_> = table.rows.iter().filter_map(|numbers| Some((place(numbers)?, numbers))).collect();
        placed.sort_by_key(|&(cell, _)| cell);
        let element = |on_cell: &[(Cell, &Row)]| {
            let &[(cell, numbers)] = on_cell else { return None };
            let (&number, indices) = numbers.split_last()?;
            let is_plain = self.path == vec![Turn::Each; table.indices] && indices.len() == table.indices;
            is_plain.then(|| (cell, (indices.iter().map(|index| format!("[{index}]")).collect(), number)))
        };
        placed.chunk_by(|a, b| a.0 == b.0).filter_map(element).collect()
    }

    fn blank(variable: &str, path: &[Turn], form: usize) -> Self {
        let (variable, path, details) = (variable.to_owned(), path.to_vec(), Vec::new());
        Self {
            variable,
            form,
            is_floored: false,
            blank: 0,
            place: Place::Nowhere,
            amount: None,
            code: None,
            details,
            row: None,
            headings: [0; 4],
            path,
        }
    }

    /// The usual ways to keep a form in a table of this shape, for a variable that may never hold a true state.
    pub fn usual(variable: &str, path: &[Turn], table: &Table, truth: &Truth, form: usize) -> Vec<Self> {
        let (bare, kind) = (Self::blank(variable, path, form), truth.forms[form].kind);
        let number = |column, first: i64| Self { details: vec![Detail { column, added: -first }], ..bare.clone() };
        let placed = |place, amount| Self { place, amount, is_floored: kind == Kind::Mask, ..bare.clone() };
        let pair = |first, row| Place::Pair { wraps: Wraps::Never, first, row, column: row + 1 };
        let both = |view: &dyn Fn(i64) -> Self| vec![view(0), view(1)];
        match (kind, table.indices, table.width()) {
            (Kind::Total, 0, 1) => vec![number(0, 0)],
            (Kind::Total, 1, 2) if table.rows.len() <= MOST_CODES => {
                both(&|first| placed(Place::Worth { first }, Some(1)))
            }
            (Kind::Coordinate(_), 0, width @ ..=3) => {
                let packed = (width == 1)
                    .then(|| placed(Place::Packed { first: 0, stride: Stride::SidePlus(0), column: 0 }, None));
                (0..width).flat_map(|column| both(&|first| number(column, first))).chain(packed).collect()
            }
            (Kind::Heading, indices @ 0..=1, width) if width == indices + 1 && table.rows.len() <= 4 => {
                let orders = (0..256).map(|digits: i64| [0, 2, 4, 6].map(|shift| (digits >> shift & 3) + 1));
                let orders = orders.filter(|order| (1..=4).all(|heading| order.contains(&heading)));
                let at_each_row = |headings| (0..table.rows.len()).map(move |row| (row, headings));
                orders
                    .flat_map(at_each_row)
                    .map(|(row, headings)| Self { row: Some(row), headings, ..bare.clone() })
                    .collect()
            }
            (Kind::Entry(_), indices, width) if width == indices + 1 && table.rows.len() <= MOST_ENTRIES => {
                (0..table.rows.len()).map(|row| Self { row: Some(row), ..bare.clone() }).collect()
            }
            (Kind::Board, 2, 3) => {
                let most =
                    truth.states.iter().flat_map(|state| state.bags[form].amounts()).map(|(_, it)| it as i64).max();
                let hole = table
                    .rows
                    .iter()
                    .map(|numbers| numbers[2])
                    .max()
                    .filter(|&hole| Some(hole) > most && !truth.route.is_empty());
                [None, hole]
                    .into_iter()
                    .flat_map(|code| both(&|first| Self { code, ..placed(pair(first, 0), Some(2)) }))
                    .collect()
            }
            (Kind::Board, 1, 2) if !truth.route.is_empty() => {
                both(&|first| placed(Place::OnRoute { first, column: 0 }, Some(1)))
            }
            (Kind::Mask, 1, 3) => both(&|first| placed(pair(first, 1), None)),
            (Kind::Mask, 2, 3) => {
                let blank = table
                    .rows
                    .iter()
                    .map(|numbers| numbers[2])
                    .min()
                    .filter(|&least| least != UNKNOWN)
                    .map_or(0, |least| least.min(0));
                both(&|first| Self { blank, ..placed(pair(first, 0), Some(2)) })
            }
            _ => Vec::new(),
        }
    }

    /// Whether both take one variable for one layer, but lay it out in two ways.
    pub fn contradicts(&self, other: &Self) -> bool {
        (self.form, &self.variable, &self.path) == (other.form, &other.variable, &other.path)
            && (self.place, self.amount, &self.details, self.row, self.headings)
                != (other.place, other.amount, &other.details, other.row, other.headings)
    }

    /// Whether it takes a negative index to count from the end.
    pub fn needs_python(&self) -> bool {
        matches!(self.place, Place::Pair { wraps: Wraps::Always, .. })
    }

    /// Itself with any two details exchanged, for a program that has read them in the wrong order.
    pub fn confusions(&self) -> Vec<Self> {
        let pairs = (0..self.details.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let exchanged = |(one, other)| {
            let mut view = self.clone();
            view.details.swap(one, other);
            view
        };
        pairs.map(exchanged).collect()
    }

    /// The views under which a table is one of these true states.
    pub fn fitting(
        variable: &str,
        path: &[Turn],
        table: &Table,
        truth: &Truth,
        form: usize,
        states: &[usize],
    ) -> Vec<Self> {
        let (blank, kind) = (Self::blank(variable, path, form), truth.forms[form].kind);
        let bags = || states.iter().map(|&state| &truth.states[state].bags[form]);
        let candidates = match kind {
            Kind::Total | Kind::Coordinate(_) if table.indices == 0 && table.width() == 1 => {
                let offsets = if kind == Kind::Total { 0..1 } else { 0..3 };
                offsets
                    .map(|first| Self { details: vec![Detail { column: 0, added: -first }], ..blank.clone() })
                    .collect()
            }
            Kind::Board | Kind::Line if table.indices <= 2 => blank.boards(table, kind),
            Kind::Window(_) => {
                let frames = Frame::all(table, truth.forms[form], truth.size).into_iter();
                frames.map(|frame| Self { place: Place::InWindow(frame), ..blank.clone() }).collect()
            }
            Kind::Mask | Kind::Pieces { .. } => bags().flat_map(|bag| blank.pieces(table, truth, bag)).collect(),
            _ => Vec::new(),
        };
        let fits = |view: &Self| {
            view.read_table(table, truth)
                .is_some_and(|held| states.iter().any(|&state| truth.agrees(state, form, &held)))
        };
        candidates.into_iter().filter(fits).collect()
    }

    fn boards(&self, table: &Table, kind: Kind) -> Vec<Self> {
        let (columns, has_negatives) =
            (table.indices..table.width(), table.rows.iter().flatten().any(|&number| number < 0));
        let mut views = Vec::new();
        for (place, amount) in Place::all(table.indices, kind)
            .into_iter()
            .flat_map(|place| columns.clone().map(move |amount| (place, amount)))
        {
            let view = Self { place, amount: Some(amount), ..self.clone() };
            views.extend((has_negatives && kind == Kind::Board).then(|| Self { is_floored: true, ..view.clone() }));
            let lengths =
                columns.clone().filter(|&length| length != amount && kind == Kind::Line && columns.len() == 2);
            views.extend(
                lengths.map(|length| Self { details: vec![Detail { column: length, added: 0 }], ..view.clone() }),
            );
            views.push(view);
        }
        views
    }

    /// The amounts, then the cells, then each detail must fit, so that few ways are left to try at each stage.
    fn pieces(&self, table: &Table, truth: &Truth, bag: &Bag) -> Vec<Self> {
        let kind = truth.forms[self.form].kind;
        let amounts = [None].into_iter().chain((table.indices..table.width()).map(Some));
        let views = amounts.map(|amount| Self { amount, is_floored: kind == Kind::Mask, ..self.clone() });
        let coded =
            (table.indices..table.width()).filter(|_| kind == Kind::Mask && truth.has_free_codes).flat_map(|column| {
                let codes: BTreeSet<_> = table.rows.iter().map(|numbers| numbers[column]).collect();
                let codes = if codes.len() <= MOST_CODES { codes } else { BTreeSet::new() };
                codes.into_iter().map(move |code| Self { amount: Some(column), code: Some(code), ..self.clone() })
            });
        let views = views
            .chain(coded)
            .filter(|view| view.read_table(table, truth).is_some_and(|held| held.total() == bag.total()));
        let placed =
            |view: Self| Place::all(table.width(), kind).into_iter().map(move |place| Self { place, ..view.clone() });
        let cells = bag.reduced(None);
        let mut views: Vec<_> = views.flat_map(placed).filter(|view| view.reads(table, truth, &cells)).collect();
        let Kind::Pieces { details } = kind else { return views };
        for detail in 0..details {
            let (wanted, sources) = (
                bag.reduced(Some(detail)),
                (0..table.width()).flat_map(|column| [0, 1, -1].map(|added| Detail { column, added })),
            );
            let fits =
                |view: &Self, source| Self { details: vec![source], ..view.clone() }.reads(table, truth, &wanted);
            let extended = views.iter().flat_map(|view| {
                let fitting = sources.clone().filter(|&source| fits(view, source)).collect::<Vec<_>>();
                fitting
                    .into_iter()
                    .map(|source| Self { details: [&view.details[..], &[source]].concat(), ..view.clone() })
            });
            views = extended.take(64).collect();
        }
        views
    }
}
