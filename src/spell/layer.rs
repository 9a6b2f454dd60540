//! The named parts of a spell's state: its board, and its clouds, balls, chain, smell or score.

use crate::grid::{Cell, Grid};
use crate::text::Text;

/// Something that a right program is free to keep differently from us.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    /// The order in which pieces are listed.
    Order,
    /// What a cell holds once it cannot reach the answer. The scene says which cells those are.
    SpentCells,
    /// Whether the gaps in a chain have been closed yet.
    Holes,
    /// The end of the round that a countdown runs from, so that all its numbers may be 1 higher.
    Countdown,
    /// Whether equal pieces are listed one by one, or counted. Our last detail is their count.
    Counting,
}

/// Whether programs keep a layer in their variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is only for pictures.
    Shown,
    /// It says why the board changed, and so is never compared.
    Reason,
    Kept,
    /// One piece, whose row and column may be two variables.
    Actor,
    /// It says all that the board does, and may be kept in the board's place.
    Main,
}

#[derive(Debug)]
pub struct Layer {
    /// Stands in JSON, in every language.
    pub key: &'static str,
    pub name: Text,
    pub role: Role,
    freedoms: &'static [Freedom],
    /// What marks a piece's cell. ASCII, since terminals disagree on the width of anything else.
    pub symbol: char,
    /// The JSON keys of each piece's details.
    pub details: &'static [&'static str],
    /// How the details read in a line of text. `None` for those that only a picture needs.
    pub describe: Option<fn(&[i128]) -> Text>,
    /// Whether the board is just the sum of these pieces' first details.
    pub sums_to_board: bool,
}

/// What a layer holds in one frame.
#[derive(Clone)]
pub enum State {
    /// A running figure, such as the score.
    Total(&'static Layer, i128),
    /// A board that programs keep instead of the main one, such as counts for masses.
    Board(&'static Layer, Grid<i128>),
    /// Values in a line, with 0 for a gap.
    Chain(&'static Layer, Vec<i128>),
    Pieces(Marks),
}

/// Things that stand on cells besides their numbers: clouds, fireballs, smell.
#[derive(Clone)]
pub struct Marks {
    pub layer: &'static Layer,
    pub cells: Vec<Cell>,
    pub details: Vec<i128>,
}

impl Layer {
    pub const fn new(key: &'static str, name: Text) -> Self {
        Self {
            key,
            name,
            role: Role::Shown,
            freedoms: &[],
            symbol: ' ',
            details: &[],
            describe: None,
            sums_to_board: false,
        }
    }

    pub const fn pieces(key: &'static str, name: Text, symbol: char) -> Self {
        let mut layer = Self::new(key, name).free_in(&[Freedom::Order]);
        layer.symbol = symbol;
        layer
    }

    /// Marks that only a page's painter reads.
    pub const fn reason(key: &'static str, details: &'static [&'static str]) -> Self {
        Self::pieces(key, Text::new("", ""), ' ').detailed(details, None).in_role(Role::Reason)
    }

    pub const fn free_in(mut self, freedoms: &'static [Freedom]) -> Self {
        self.freedoms = freedoms;
        self
    }

    pub const fn detailed(mut self, details: &'static [&'static str], describe: Option<fn(&[i128]) -> Text>) -> Self {
        (self.details, self.describe) = (details, describe);
        self
    }

    pub const fn in_role(mut self, role: Role) -> Self {
        self.role = role;
        self
    }

    pub const fn summing_to_board(mut self) -> Self {
        self.sums_to_board = true;
        self
    }

    pub fn is_free_in(&self, freedom: Freedom) -> bool {
        self.freedoms.contains(&freedom)
    }

    pub fn total(&'static self, value: impl Into<i128>) -> State {
        State::Total(self, value.into())
    }

    pub fn board(&'static self, board: Grid<i128>) -> State {
        State::Board(self, board)
    }

    pub fn chain(&'static self, values: impl Iterator<Item = u32>) -> State {
        State::Chain(self, values.map(i128::from).collect())
    }

    pub fn on(&'static self, cells: impl IntoIterator<Item = Cell>) -> State {
        self.with(cells.into_iter().map(|cell| (cell, [])))
    }

    pub fn with<const K: usize>(&'static self, pieces: impl IntoIterator<Item = (Cell, [i128; K])>) -> State {
        assert_eq!(K, self.details.len());
        let (cells, details): (_, Vec<_>) = pieces.into_iter().unzip();
        State::Pieces(Marks { layer: self, cells, details: details.into_flattened() })
    }
}

impl Role {
    pub fn is_kept(self) -> bool {
        !matches!(self, Self::Shown | Self::Reason)
    }
}

impl State {
    pub fn layer(&self) -> &'static Layer {
        match self {
            Self::Total(layer, _) | Self::Board(layer, _) | Self::Chain(layer, _) => layer,
            Self::Pieces(marks) => marks.layer,
        }
    }

    pub fn as_total(&self) -> Option<(&'static Layer, i128)> {
        if let Self::Total(layer, value) = *self { Some((layer, value)) } else { None }
    }

    pub fn into_marks(self) -> Option<Marks> {
        if let Self::Pieces(marks) = self { Some(marks) } else { None }
    }
}

impl Marks {
    pub fn none(layer: &'static Layer) -> Self {
        Self { layer, cells: Vec::new(), details: Vec::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &[i128])> {
        let width = self.layer.details.len();
        self.cells.iter().enumerate().map(move |(at, &cell)| (cell, &self.details[at * width..][..width]))
    }
}
