//! A way to read a variable as a layer: which columns of its table give the cell, the amount and the details.

use std::collections::BTreeMap;

use serde_json::Value;

use super::table::{Table, Turn, UNKNOWN};
use super::truth::{Bag, Key, Kind, Truth};
use crate::grid::{Cell, spiral, steps_to};

/// Of two views that fit equally well, the lesser is the simpler.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct View {
    pub variable: String,
    pub aspect: usize,
    /// Whether negative amounts stand for nothing.
    is_floored: bool,
    place: Place,
    /// With none, each row is one piece.
    amount: Option<usize>,
    /// A column and what is added to it, for each detail. For a chain, the column of a run's length.
    details: Vec<(usize, i64)>,
    pub path: Vec<Turn>,
}

/// `first` is the number that the program gives to the first row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Nowhere,
    Pair { wraps: bool, first: i64, row: usize, column: usize },
    Packed { first: i64, stride: Stride, column: usize },
    Spiral { first: i64, column: usize },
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
    fn of(self, numbers: &[i64], side: usize) -> Option<[i64; 2]> {
        let at = |column: usize| numbers.get(column).copied().filter(|&number| number != UNKNOWN);
        Some(match self {
            Self::Nowhere => [0, 0],
            Self::Pair { wraps, first, row, column } => [at(row)? - first, at(column)? - first]
                .map(|index| if wraps { index.rem_euclid(side as i64) } else { index }),
            Self::Packed { first, stride, column } => {
                let stride = match stride {
                    Stride::SidePlus(more) => side as i64 + more,
                    Stride::Fixed(stride) => stride,
                };
                [at(column)?.div_euclid(stride) - first, at(column)?.rem_euclid(stride) - first]
            }
            Self::Spiral { first, column } => {
                let cell = usize::try_from(at(column)? - first).ok().and_then(|nth| spiral(side).nth(nth));
                cell.map_or([-1, -1], |(cell, _)| [cell.row as i64, cell.column as i64])
            }
        })
    }

    /// Every place that can be made of so many columns.
    fn all(columns: usize, kind: Kind) -> Vec<Self> {
        let is_board = matches!(kind, Kind::Board | Kind::Chain);
        let mut places = Vec::new();
        for column in 0..columns {
            for first in 0..if is_board { 4 } else { 3 } {
                let pairs = (0..columns)
                    .filter(|&row| row != column)
                    .map(|row| move |wraps| Self::Pair { wraps, first, row, column });
                places.extend(
                    pairs.flat_map(|pair| [Some(pair(false)), (!is_board && first < 2).then(|| pair(true))]).flatten(),
                );
            }
            for first in (0..2).filter(|_| !is_board || columns == 1) {
                places.extend(STRIDES.map(|stride| Self::Packed { first, stride, column }));
                places.extend(is_board.then_some(Self::Spiral { first, column }));
            }
        }
        places
    }
}

pub fn cell_at([row, column]: [i64; 2], side: usize) -> Option<Cell> {
    let inside = |index| usize::try_from(index).ok().filter(|&index| index < side);
    Some(Cell::new(inside(row)?, inside(column)?))
}

impl View {
    /// `None` if the value has not the form that the view expects.
    pub fn read(&self, value: &Value, truth: &Truth) -> Option<Bag> {
        self.read_table(&Table::of(value, &self.path), truth).filter(|_| !value.is_null())
    }

    fn read_table(&self, table: &Table, truth: &Truth) -> Option<Bag> {
        let (kind, side) = (truth.aspects[self.aspect].kind, truth.side);
        let mut entries: Vec<(Key, i64)> = Vec::new();
        for numbers in &table.rows {
            let at = |column: usize| numbers.get(column).copied().filter(|&number| number != UNKNOWN);
            let amount = self.amount.map_or(Some(1), at)?;
            if amount == 0 || (amount < 0 && self.is_floored) {
                continue;
            }
            let place = self.place.of(numbers, side)?;
            let mut key = [place[0], place[1], 0, 0, 0];
            for (slot, &(column, added)) in key[2..].iter_mut().zip(&self.details) {
                *slot = at(column)? + added;
            }
            // A board may have a margin, with anything in it.
            if !matches!(kind, Kind::Board | Kind::Chain) || cell_at(place, side).is_some() {
                entries.push((key, if kind == Kind::Mask { 1 } else { amount }));
            }
        }
        Some(match kind {
            Kind::Total | Kind::Coordinate(_) => Bag::number(entries.first()?.0[2]),
            Kind::Chain => {
                let steps = |key: &Key| cell_at([key[0], key[1]], side).map_or(0, |cell| steps_to(cell, side));
                entries.sort_by_cached_key(|(key, _)| steps(key));
                let length = |key: &Key| if self.details.is_empty() { 1 } else { key[2].max(0) as usize };
                let marbles = entries.iter().filter(|(key, _)| steps(key) > 0).filter(|&&(_, marble)| marble > 0);
                Bag::chain(marbles.flat_map(|(key, marble)| std::iter::repeat_n(*marble, length(key))), side)
            }
            _ => Bag::of(entries),
        })
    }

    /// What a variable's own number is more than the layer's.
    pub fn offset(&self) -> i64 {
        self.details.first().map_or(0, |&(_, added)| -added)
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
        Self { is_floored: self.is_floored && truth.aspects[self.aspect].kind != Kind::Board, ..self.clone() }
    }

    /// The element that stands for each cell of the board, as in `[1][2]`, with the number that it really holds.
    pub fn elements(&self, value: &Value, side: usize) -> BTreeMap<Cell, (String, i64)> {
        let table = Table::of(value, &self.path);
        let place = |numbers: &[i64]| cell_at(self.place.of(numbers, side)?, side);
        let mut placed: Vec<_> = table.rows.iter().filter_map(|numbers| Some((place(numbers)?, numbers))).collect();
        placed.sort_by_key(|&(cell, _)| cell);
        let element = |on_cell: &[(Cell, &Vec<i64>)]| {
            let &[(cell, numbers)] = on_cell else { return None };
            let (&number, indices) = numbers.split_last()?;
            let is_plain = self.path == vec![Turn::Each; table.indices] && indices.len() == table.indices;
            is_plain.then(|| (cell, (indices.iter().map(|index| format!("[{index}]")).collect(), number)))
        };
        placed.chunk_by(|a, b| a.0 == b.0).filter_map(element).collect()
    }

    /// The views under which a table is one of these true states.
    pub fn fitting(
        variable: &str,
        path: &[Turn],
        table: &Table,
        truth: &Truth,
        aspect: usize,
        states: &[usize],
    ) -> Vec<Self> {
        let (variable, path, kind) = (variable.to_owned(), path.to_vec(), truth.aspects[aspect].kind);
        let blank = Self {
            variable,
            aspect,
            is_floored: false,
            place: Place::Nowhere,
            amount: None,
            details: Vec::new(),
            path,
        };
        let bags = || states.iter().map(|&state| &truth.states[state].bags[aspect]);
        let candidates = match kind {
            Kind::Total | Kind::Coordinate(_) if table.indices == 0 && table.width() == 1 => {
                let offsets = if kind == Kind::Total { 0..1 } else { 0..3 };
                offsets.map(|first| Self { details: vec![(0, -first)], ..blank.clone() }).collect()
            }
            Kind::Board | Kind::Chain if table.indices <= 2 => blank.boards(table, kind),
            Kind::Mask | Kind::Pieces { .. } => bags().flat_map(|bag| blank.pieces(table, truth, bag)).collect(),
            _ => Vec::new(),
        };
        let fits = |view: &Self| {
            view.read_table(table, truth)
                .is_some_and(|held| states.iter().any(|&state| truth.agrees(state, aspect, &held)))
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
                columns.clone().filter(|&length| length != amount && kind == Kind::Chain && columns.len() == 2);
            views.extend(lengths.map(|length| Self { details: vec![(length, 0)], ..view.clone() }));
            views.push(view);
        }
        views
    }

    /// The amounts, then the cells, then each detail must fit, so that few ways are left to try at each stage.
    fn pieces(&self, table: &Table, truth: &Truth, bag: &Bag) -> Vec<Self> {
        let kind = truth.aspects[self.aspect].kind;
        let amounts = [None].into_iter().chain((table.indices..table.width()).map(Some));
        let views = amounts.map(|amount| Self { amount, is_floored: kind == Kind::Mask, ..self.clone() });
        let views = views.filter(|view| view.read_table(table, truth).is_some_and(|held| held.total() == bag.total()));
        let placed =
            |view: Self| Place::all(table.width(), kind).into_iter().map(move |place| Self { place, ..view.clone() });
        let cells = bag.reduced(None);
        let mut views: Vec<_> =
            views.flat_map(placed).filter(|view| view.read_table(table, truth).as_ref() == Some(&cells)).collect();
        let Kind::Pieces { details } = kind else { return views };
        for detail in 0..details {
            let (wanted, sources) = (
                bag.reduced(Some(detail)),
                (0..table.width()).flat_map(|column| [0, 1, -1].map(|added| (column, added))),
            );
            let fits = |view: &Self, source| {
                Self { details: vec![source], ..view.clone() }.read_table(table, truth).as_ref() == Some(&wanted)
            };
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
