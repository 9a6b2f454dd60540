//! A set of the card's rows.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// Row 0 is the start, the phases follow, and the last is the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rows(u16);

impl Rows {
    pub const MOST: usize = 16;
    pub const NONE: Self = Self(0);

    pub fn of(row: usize) -> Self {
        Self(1 << row)
    }

    pub fn has(self, row: usize) -> bool {
        self.meets(Self::of(row))
    }

    pub fn meets(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..Self::MOST).filter(move |&row| self.has(row))
    }

    /// Whether they follow one another, with none left out.
    pub fn is_unbroken(self) -> bool {
        self.iter().next().zip(self.iter().next_back()).is_some_and(|(first, last)| last - first + 1 == self.count())
    }
}

impl FromIterator<usize> for Rows {
    fn from_iter<I: IntoIterator<Item = usize>>(rows: I) -> Self {
        rows.into_iter().fold(Self::NONE, |all, row| all | Self::of(row))
    }
}

impl BitOr for Rows {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Rows {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Rows {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Rows {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
