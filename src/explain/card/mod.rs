//! The report card: does each phase turn the program's own state into what the rule makes of that state?
//!
//! | word | meaning |
//! | --- | --- |
//! | row | A line of the card: the start, a phase, or the answer. |
//! | stop | A statement that runs once a step, outside every inner loop. The variables are looked at there. |
//! | part | A layer, or a piece of one that a program may keep by itself, such as a heading. |
//! | site | A part at the end of a phase that writes it. |
//! | slot | A variable at a stop, read as a layer. A *binding* gives sites their slots. |
//! | slip | A slot that does not hold what the rule made of the state before. |
//!
//! `spine` finds the stops, `walk` plays the rules beside one run, and `binding` looks for the slots under which most
//! rows are right. `verdict` says which slips are believed, `code` which statements are each row's, and `inspector`
//! is the order of work. `hindsight` makes a second card once a fix is proven.

mod binding;
mod code;
mod course;
mod ending;
mod evidence;
mod flow;
mod hindsight;
mod inspection;
mod inspector;
mod parts;
mod rows;
mod sample;
mod scheme;
mod slots;
mod spine;
#[cfg(test)]
mod tests;
mod unstepped;
mod verdict;
mod walk;

use std::rc::Rc;

pub use self::course::Course;
pub use self::evidence::{Evidence, Witness};
pub use self::hindsight::counterparts;
pub use self::inspection::{Inspection, Suspicion};
pub use self::inspector::Inspector;
pub use self::rows::Rows;
use crate::problem::frame::Phase;

/// The start, each phase in order, and the answer.
pub struct Card {
    pub rows: Vec<Row>,
}

pub struct Row {
    pub phase: &'static Phase,
    pub status: Status,
    /// The first and the last line of each stretch of its code.
    pub lines: Vec<[usize; 2]>,
    /// The phases that could only be checked together with it.
    pub with: Vec<&'static Phase>,
}

#[derive(Clone)]
pub enum Status {
    /// On so many states, in each of which it had something to do.
    Right {
        states: usize,
    },
    Wrong(Rc<Witness>),
    Missing,
    Unknown,
}

impl Row {
    pub fn witness(&self) -> Option<&Witness> {
        if let Status::Wrong(witness) = &self.status { Some(witness) } else { None }
    }
}

impl Card {
    pub fn wrong(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.witness().is_some())
    }

    pub fn ignores_input(&self) -> bool {
        self.rows[0].witness().is_some_and(|witness| matches!(witness.evidence, Evidence::Unread))
    }
}
