//! Measures which ends of a spell's quantities an input reaches, and whether a slip there would show.
//!
//! A spell's `quantities.rs` plays the input and reports to a [`Gauge`]. What it reads before the first step holds
//! for every step, and what it reads in a step holds for every event of that step.

use std::collections::HashMap;
use std::fmt;

use super::Case;
use crate::grid::Cell;

/// A value of a quantity at which programs go wrong. A slip that reaches the answer is an end too, without a value.
#[derive(Clone, Copy)]
pub struct End {
    name: &'static str,
    value: Option<i64>,
}

/// What holds at one moment of a play.
pub struct Situation {
    /// As places in [`Gauge::ends`].
    pub ends: Vec<usize>,
    /// Whether a slip at this moment changes the answer.
    pub is_telling: bool,
}

#[derive(Default)]
pub struct Gauge {
    /// All that were ever declared, reached or not.
    pub ends: Vec<End>,
    first_ends: HashMap<&'static str, usize>,
    /// The whole input, then its steps and events as they begin.
    scopes: Vec<Scope>,
    current: usize,
    offers: Vec<Slip>,
    /// Set in a replay, which makes this slip and reads nothing.
    armed: Option<Slip>,
}

#[derive(Default)]
struct Scope {
    parent: Option<usize>,
    ends: Vec<usize>,
    is_telling: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Slip {
    scope: usize,
    name: &'static str,
}

impl Gauge {
    /// Plays the input once to read it, and once more for each slip that it offers.
    pub fn survey(&mut self, case: &dyn Case) -> Vec<Situation> {
        (self.scopes, self.current) = (vec![Scope::default()], 0);
        let answer = case.measure(self);
        assert_eq!(answer, case.answer(), "quantities.rs departs from rules.rs on\n{case}");
        for slip in std::mem::take(&mut self.offers) {
            let mut replay = Self { scopes: vec![Scope::default()], armed: Some(slip), ..Self::default() };
            let end = self.declare(slip.name, [None]);
            if case.measure(&mut replay) != answer {
                self.scopes[slip.scope].ends.push(end);
                self.scopes[slip.scope].is_telling = true;
            }
        }
        let situation = |scope| {
            let nest = || std::iter::successors(Some(scope), |scope: &&Scope| Some(&self.scopes[scope.parent?]));
            let ends = nest().flat_map(|scope| &scope.ends).copied().collect();
            Situation { ends, is_telling: nest().any(|scope| scope.is_telling) }
        };
        self.scopes.iter().map(situation).collect()
    }

    /// Begins a step, and reads how far it is from the first and the last.
    pub fn step(&mut self, before: usize, steps: usize) {
        self.stage();
        self.read("steps before", before, 0..=1);
        self.read("steps left", steps - before - 1, 0..=1);
    }

    /// Begins a part of the play that is no step, such as reading the input.
    pub fn stage(&mut self) {
        self.enter(0);
    }

    /// Something that happens to one piece or cell in the current step.
    pub fn event(&mut self, describe: impl FnOnce(&mut Self)) {
        let step = self.current;
        self.enter(step);
        if self.armed.is_none_or(|slip| slip.scope == self.current) {
            describe(self);
        }
        self.current = step;
    }

    /// A quantity always comes with the same `ends`. Values that are not among them count for nothing.
    pub fn read(&mut self, name: &'static str, value: impl TryInto<i64>, ends: impl IntoIterator<Item = i64>) {
        if self.armed.is_none() {
            let (first, value) = (self.declare(name, ends.into_iter().map(Some)), value.try_into().ok());
            let reached =
                self.ends[first..].iter().take_while(|end| end.name == name).position(|end| end.value == value);
            self.scopes[self.current].ends.extend(reached.map(|nth| first + nth));
        }
    }

    pub fn flag(&mut self, name: &'static str, holds: bool) {
        self.read(name, holds, 0..=1);
    }

    pub fn place(&mut self, name: &'static str, cell: Cell, side: usize) {
        self.read(name, region(cell, side), 0..=8);
    }

    /// Offers a slip at this moment, and tells whether to make it.
    pub fn slips(&mut self, name: &'static str) -> bool {
        let slip = Slip { scope: self.current, name };
        self.offers.extend(self.armed.is_none().then_some(slip));
        self.armed == Some(slip)
    }

    fn enter(&mut self, parent: usize) {
        self.current = self.scopes.len();
        self.scopes.push(Scope { parent: Some(parent), ..Scope::default() });
    }

    fn declare(&mut self, name: &'static str, values: impl IntoIterator<Item = Option<i64>>) -> usize {
        *self.first_ends.entry(name).or_insert_with(|| {
            let first = self.ends.len();
            self.ends.extend(values.into_iter().map(|value| End { name, value }));
            first
        })
    }
}

/// Which corner or border the cell is on: 0 to 8 in row order, so that 4 is the inside.
pub fn region(cell: Cell, side: usize) -> usize {
    let third = |at: usize| usize::from(at > 0) + usize::from(at == side - 1);
    3 * third(cell.row) + third(cell.column)
}

/// How far `value` is past `mark`; negative if it falls short.
pub fn past(value: usize, mark: usize) -> isize {
    value.cast_signed() - mark.cast_signed()
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value {
            Some(value) => write!(out, "{} = {value}", self.name),
            None => write!(out, "it shows if {}", self.name),
        }
    }
}
