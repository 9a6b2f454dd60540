//! The range of one kind of number, stated once for the parser, `check`, `gen` and `rules`.

use std::ops::RangeInclusive;

use crate::text::{Text, grouped};

#[derive(Clone, Debug)]
pub struct Limit {
    pub name: Text,
    pub contest: RangeInclusive<u32>,
    pub engine: RangeInclusive<u32>,
    pub is_odd: bool,
}

impl Limit {
    /// A number that the engine takes up to `engine_max`, beyond the contest's range.
    pub const fn new(name: Text, contest: RangeInclusive<u32>, engine_max: u32) -> Self {
        let engine = *contest.start()..=engine_max;
        Self { name, contest, engine, is_odd: false }
    }

    /// The side of a board that has a centre.
    pub const fn odd(name: Text, contest: RangeInclusive<u32>, engine_max: u32) -> Self {
        let mut limit = Self::new(name, contest, engine_max);
        limit.is_odd = true;
        limit
    }

    /// A number that means nothing outside its range, such as a direction.
    pub const fn exactly(name: Text, range: RangeInclusive<u32>) -> Self {
        let max = *range.end();
        Self::new(name, range, max)
    }

    /// The least that the contest allows.
    pub const fn least(&self) -> u32 {
        *self.contest.start()
    }

    /// The most that the contest allows.
    pub const fn most(&self) -> u32 {
        *self.contest.end()
    }
}

/// A range as people read it: `2..16,384`.
pub fn span<T: Copy + Into<i64>>(range: &RangeInclusive<T>) -> String {
    let signed = |end: i64| format!("{}{}", if end < 0 { "-" } else { "" }, grouped(end.unsigned_abs()));
    format!("{}..{}", signed((*range.start()).into()), signed((*range.end()).into()))
}
