//! The two streams of numbers in a film, and how marks are written to them. `web/film.js` reads them.

use std::collections::HashMap;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::bufread::ZlibEncoder;

use crate::grid::Size;
use crate::problem::layer::Marks;

/// A value from here up stands for an entry of the table of large values. Differences between codes
/// are then exact in JavaScript.
const LARGE: i64 = 1 << 50;

/// Variable-length integers, deflated.
#[derive(Default)]
pub struct Stream(Vec<u8>);

impl Stream {
    pub fn count(&mut self, count: usize) {
        let mut rest = count as u64;
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    pub fn signed(&mut self, number: i64) {
        self.count(zigzag(number));
    }

    pub fn packed(&self) -> String {
        let mut deflated = Vec::new();
        ZlibEncoder::new(self.0.as_slice(), Compression::new(4))
            .read_to_end(&mut deflated)
            .expect("it is all in memory");
        BASE64_STANDARD.encode(deflated)
    }
}

/// 0, -1, 1, -2, … as 0, 1, 2, 3, …
pub fn zigzag(number: i64) -> usize {
    (number << 1 ^ number >> 63) as usize
}

/// What repeats from frame to frame is kept apart from what does not, which deflates far better.
#[derive(Default)]
pub struct Encoder {
    pub structure: Stream,
    pub values: Stream,
    pub large: Table<i128>,
}

/// Values that are stored once, and referred to by their place.
pub struct Table<T> {
    pub entries: Vec<T>,
    places: HashMap<T, usize>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: HashMap::new() }
    }
}

impl<T: Clone + Eq + std::hash::Hash> Table<T> {
    pub fn place(&mut self, entry: T) -> usize {
        *self.places.entry(entry).or_insert_with_key(|entry| {
            self.entries.push(entry.clone());
            self.entries.len() - 1
        })
    }
}

impl Encoder {
    pub fn bytes(&self) -> usize {
        self.structure.0.len() + self.values.0.len()
    }

    pub fn code(&mut self, value: i128) -> i64 {
        if value < LARGE.into() { value as i64 } else { LARGE + self.large.place(value) as i64 }
    }

    /// Marks are 0, the same as before; 1, all moved; or 2, edited: runs dropped, kept and added.
    pub fn marks(&mut self, old: &Marks, new: &Marks, Size { rows, columns }: Size) {
        if old.cells.len() != new.cells.len() || old.details != new.details {
            self.structure.count(2);
            self.edits(old, new, columns);
        } else if old.cells == new.cells {
            self.structure.count(0);
        } else {
            self.structure.count(1);
            for (from, to) in old.cells.iter().zip(&new.cells) {
                self.structure.count((to.row + rows - from.row) % rows);
                self.structure.count((to.column + columns - from.column) % columns);
            }
        }
    }

    fn edits(&mut self, old: &Marks, new: &Marks, columns: usize) {
        /// How far ahead a surviving mark is looked for.
        const SEARCH: usize = 24;
        let (old, new): (Vec<_>, Vec<_>) = (old.iter().collect(), new.iter().collect());
        let gap_to = |from: usize, mark| old[from..].iter().take(SEARCH).position(|other| other == mark);
        self.structure.count(new.len());
        let (mut from, mut to, mut previous) = (0, 0, 0);
        while to < new.len() {
            let dropped = gap_to(from, &new[to]).unwrap_or(0);
            let kept = old[from + dropped..].iter().zip(&new[to..]).take_while(|(old, new)| old == new).count();
            (from, to) = (from + dropped + kept, to + kept);
            let added = new[to..].iter().take_while(|mark| gap_to(from, mark).is_none()).count();
            [dropped, kept, added].into_iter().for_each(|count| self.structure.count(count));
            for &(cell, details) in &new[to..to + added] {
                let index = cell.index(columns) as i64;
                self.values.signed(index - std::mem::replace(&mut previous, index));
                for &detail in details {
                    let code = self.code(detail);
                    self.values.signed(code);
                }
            }
            to += added;
        }
    }
}
