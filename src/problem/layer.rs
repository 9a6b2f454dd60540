//! The named parts of a problem's state: its board, and its pieces, lines and totals.

use std::ops::RangeInclusive;

use crate::grid::{Cell, Direction, Grid, Size};
use crate::text::{Text, text};

/// Something that a right program is free to keep differently from us.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    /// The order in which pieces are listed.
    Order,
    /// What a cell holds once it cannot reach the answer. The scene says which cells those are.
    SpentCells,
    /// Whether the gaps in a line have been closed yet.
    Holes,
    /// The end of the round that a countdown runs from, so that all its numbers may be 1 higher.
    Countdown,
    /// Whether equal pieces are listed one by one, or counted. Our last detail is their count.
    Counting,
    /// Which numbers stand for the board's codes, and whether all are kept on one board.
    Codes,
}

/// Whether programs keep a layer in their variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is only for pictures.
    Shown,
    /// It says why the board changed, and so is never compared.
    Reason,
    /// It belongs to the state, but says nothing that a reader cannot see elsewhere.
    Hidden,
    Kept,
    /// One piece, whose row and column may be two variables.
    Actor,
    /// It says all that the board does, and may be kept in the board's place.
    Main,
}

/// What the report card looks for of a layer in a program's variables.
#[derive(Clone, Copy, Debug)]
pub enum Sought {
    /// All of it, if its role says that programs keep it.
    ByRole,
    Never,
    /// All of it, though many programs keep it otherwise.
    Maybe,
    /// Only where its pieces are. Programs keep their details in too many ways.
    Places,
    /// The same, with how many stand on each cell.
    Counts,
    /// An actor's row, column and heading, each by itself.
    Pose,
    /// Each value of a line by itself, under these names.
    Entries(&'static [Text]),
    /// Each of these parts of a board by itself.
    Windows(&'static [Window]),
}

/// A part of a board.
#[derive(Debug)]
pub struct Window {
    /// Its top left cell and its size, given the size of the whole.
    pub place: fn(Size) -> (Cell, Size),
    /// Whether programs keep it.
    pub is_kept: bool,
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
    /// The values of a board that are no amounts.
    pub codes: &'static [Code],
    /// The cells that a line's values lie on, in order.
    pub route: Option<fn(Size) -> Vec<Cell>>,
    pub gap: Option<Gap>,
    pub sought: Sought,
    /// Whether the report card follows it from step to step, in the board's place.
    pub leads: bool,
}

/// An empty cell of a board. Programs mark one with any number that means nothing else, or with none.
#[derive(Debug)]
pub struct Gap {
    pub ours: i64,
    /// The numbers that do mean something else.
    pub things: RangeInclusive<i64>,
}

/// A value that stands for a thing, such as a wall.
#[derive(Debug)]
pub struct Code {
    pub value: i64,
    pub name: Text,
    pub tone: Tone,
    /// Whether programs keep the cells that hold it.
    pub role: Role,
    /// What the input has for it, if that is no number.
    pub letter: Option<char>,
}

/// How the default painter colours a code.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Solid,
    Cool,
    Warm,
    Green,
    Red,
    Yellow,
    White,
    Empty,
    /// No part of the board.
    Void,
}

/// What a layer holds in one frame.
#[derive(Clone)]
pub enum State {
    /// A running figure, such as the score.
    Total(&'static Layer, i128),
    /// A board that programs keep instead of the main one, such as counts for masses.
    Board(&'static Layer, Grid<i128>),
    /// Values in a line. On a route, 0 is a gap.
    Line(&'static Layer, Vec<i128>),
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
            codes: &[],
            route: None,
            gap: None,
            sought: Sought::ByRole,
            leads: false,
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

    /// What a phase did to a cell. In the sentence, `{0}` stands for the first detail.
    pub const fn note(key: &'static str, details: &'static [&'static str], sentence: Text) -> Self {
        Self::pieces(key, sentence, ' ').detailed(details, None).in_role(Role::Reason)
    }

    /// A part of the state that no reader needs to see.
    pub const fn hidden(key: &'static str) -> Self {
        Self::new(key, Text::new("", "")).in_role(Role::Hidden)
    }

    /// Pieces that face some way.
    pub const fn actor(key: &'static str, name: Text, symbol: char) -> Self {
        let arrow: fn(&[i128]) -> Text = |details| {
            let arrow = Direction::CLOCKWISE[details[0] as usize].arrow();
            text!("{arrow}", "{arrow}")
        };
        Self::pieces(key, name, symbol).detailed(&["heading"], Some(arrow)).in_role(Role::Actor)
    }

    /// For an actor's layer whose headings are the sides of their cells.
    pub const fn on_sides(mut self) -> Self {
        self.details = &["side"];
        self.in_role(Role::Shown)
    }

    pub const fn coded(mut self, codes: &'static [Code]) -> Self {
        self.codes = codes;
        self
    }

    pub const fn gapped(mut self, ours: i64, things: RangeInclusive<i64>) -> Self {
        self.gap = Some(Gap { ours, things });
        self
    }

    pub const fn along(mut self, route: fn(Size) -> Vec<Cell>) -> Self {
        self.route = Some(route);
        self
    }

    /// A note's sentence, with its details in it.
    pub fn sentence(&self, details: &[i128]) -> Text {
        let fill = |sentence: String, (nth, detail): (usize, &i128)| {
            sentence.replace(&format!("{{{nth}}}"), &detail.to_string())
        };
        Text::by_lang(|lang| details.iter().enumerate().fold(self.name.get(lang).to_owned(), fill))
    }

    pub fn code(&self, value: i128) -> Option<&'static Code> {
        self.codes.iter().find(|code| i128::from(code.value) == value)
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

    pub const fn sought(mut self, sought: Sought) -> Self {
        self.sought = sought;
        self
    }

    pub const fn leading(mut self, sought: Sought) -> Self {
        self.leads = true;
        self.sought(sought)
    }

    /// A running figure that no reader needs to see twice, but that programs keep.
    pub const fn counter(key: &'static str, name: Text) -> Self {
        Self::new(key, name).in_role(Role::Hidden).sought(Sought::Maybe)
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

    pub fn line(&'static self, values: impl Iterator<Item = u32>) -> State {
        State::Line(self, values.map(i128::from).collect())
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

impl Code {
    /// Fills out a board that is no rectangle.
    pub const VOID: Self = Self::new(-1, Text::new("", ""), Tone::Void).written(' ');

    pub const fn new(value: i64, name: Text, tone: Tone) -> Self {
        Self { value, name, tone, role: Role::Shown, letter: None }
    }

    pub const fn in_role(mut self, role: Role) -> Self {
        self.role = role;
        self
    }

    pub const fn written(mut self, letter: char) -> Self {
        self.letter = Some(letter);
        self
    }
}

impl Role {
    pub fn is_kept(self) -> bool {
        !matches!(self, Self::Shown | Self::Reason | Self::Hidden)
    }
}

impl State {
    pub fn layer(&self) -> &'static Layer {
        match self {
            Self::Total(layer, _) | Self::Board(layer, _) | Self::Line(layer, _) => layer,
            Self::Pieces(marks) => marks.layer,
        }
    }

    /// If it is one that is shown.
    pub fn as_total(&self) -> Option<(&'static Layer, i128)> {
        match *self {
            Self::Total(layer, value) if layer.role != Role::Hidden => Some((layer, value)),
            _ => None,
        }
    }

    /// If it is one that does not lie on the board, and so is shown beside it.
    pub fn as_line(&self) -> Option<(&'static Layer, &[i128])> {
        let Self::Line(layer @ Layer { route: None, .. }, values) = self else { return None };
        (layer.role != Role::Hidden).then_some((layer, values))
    }

    pub fn into_marks(self) -> Option<Marks> {
        if let Self::Pieces(marks) = self { Some(marks) } else { None }
    }
}

impl Marks {
    pub fn none(layer: &'static Layer) -> Self {
        Self { layer, cells: Vec::new(), details: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.cells.clear();
        self.details.clear();
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &[i128])> {
        let width = self.layer.details.len();
        self.cells.iter().enumerate().map(move |(at, &cell)| (cell, &self.details[at * width..][..width]))
    }
}
