//! Inputs for one proof, which no search and no earlier proof has seen.
//!
//! Some are drawn afresh. The others are small changes of *telling* inputs: those that the program itself fails, so that
//! the edited lines decide their answers. An edit that is only nearly right goes wrong close to them.

use std::collections::HashSet;
use std::sync::Arc;

use crate::judge::Setter;
use crate::judge::suite::Test;
use crate::problem::shape::Dice;

/// In cells × steps. One drawn input in so many may be costlier.
const CHEAP_WORK: usize = 1000;
const COSTLY_EVERY: usize = 8;
/// Where nearly every change is illegal or known, drawn inputs make up the rest.
const TRIES_EACH: usize = 6;
/// A problem may have few inputs.
const DRAWS_EACH: usize = 20;

pub fn is_cheap(test: &Test) -> bool {
    !test.is_large && test.work() <= CHEAP_WORK
}

pub struct Unseen<'a> {
    setter: &'a dyn Setter,
    seen: &'a mut HashSet<Arc<str>>,
    dice: Dice,
    drawn: Box<dyn Iterator<Item = Test> + 'a>,
    /// All are [cheap](is_cheap).
    pub telling: Vec<Test>,
}

impl<'a> Unseen<'a> {
    /// Whatever it gives joins `seen`.
    pub fn new(setter: &'a dyn Setter, seed: u64, seen: &'a mut HashSet<Arc<str>>) -> Self {
        let small = setter.fresh(seed).filter(|test| !test.is_large).enumerate();
        let drawn = small.filter(|(nth, test)| is_cheap(test) || nth % COSTLY_EVERY == 0);
        Self {
            setter,
            seen,
            dice: Dice::new(!seed),
            drawn: Box::new(drawn.map(|(_, test)| test).fuse()),
            telling: Vec::new(),
        }
    }

    /// Of the `count`, the first so many are `drawn`. Each is made only when it is asked for.
    pub fn round(&mut self, count: usize, drawn: usize) -> impl Iterator<Item = Test> {
        let mut tries = 0..if self.telling.is_empty() { 0 } else { TRIES_EACH * (count - drawn) };
        let mut draws = 0..DRAWS_EACH * count;
        (0..count).filter_map(move |nth| {
            let steered = if nth < drawn { None } else { tries.find_map(|_| self.steer()) };
            steered.or_else(|| draws.find_map(|_| self.draw()))
        })
    }

    fn draw(&mut self) -> Option<Test> {
        self.drawn.next().filter(|test| self.seen.insert(test.input.clone()))
    }

    fn steer(&mut self) -> Option<Test> {
        let parent = &self.telling[self.dice.below(self.telling.len())];
        self.setter.tweaked(parent, &mut self.dice).filter(|test| self.seen.insert(test.input.clone()))
    }
}
