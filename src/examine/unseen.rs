//! Inputs for one proof, which no search and no earlier proof has seen.
//!
//! Some are drawn afresh. The others are small changes of *telling* inputs: those that the program itself fails, so that
//! the edited lines decide their answers. An edit that is only nearly right goes wrong close to them.

use std::collections::HashSet;
use std::sync::Arc;

use crate::judge::suite::{self, Test};
use crate::problem::Problem;
use crate::problem::shape::Dice;

/// In cells × steps. One drawn input in so many may be costlier.
const CHEAP_WORK: usize = 1000;
const COSTLY_EVERY: usize = 8;
/// Where nearly every change is illegal or known, drawn inputs make up the rest.
const TRIES_EACH: usize = 6;

pub struct Unseen<'a> {
    problem: &'static Problem,
    seen: &'a mut HashSet<Arc<str>>,
    dice: Dice,
    drawn: Box<dyn Iterator<Item = Test> + 'a>,
    pub telling: Vec<Test>,
}

impl<'a> Unseen<'a> {
    /// Whatever it gives joins `seen`.
    pub fn new(problem: &'static Problem, seed: u64, seen: &'a mut HashSet<Arc<str>>) -> Self {
        let small = suite::fresh(problem, seed).filter(|test| !test.is_large).enumerate();
        let drawn = small.filter(|(nth, test)| test.work() <= CHEAP_WORK || nth % COSTLY_EVERY == 0);
        Self {
            problem,
            seen,
            dice: Dice::new(!seed),
            drawn: Box::new(drawn.map(|(_, test)| test)),
            telling: Vec::new(),
        }
    }

    pub fn draw(&mut self, count: usize) -> Vec<Test> {
        self.drawn.by_ref().filter(|test| self.seen.insert(test.input.clone())).take(count).collect()
    }

    pub fn steer(&mut self, count: usize) -> Vec<Test> {
        self.telling.retain(|test| !test.is_large && test.work() <= CHEAP_WORK);
        let tries = if self.telling.is_empty() { 0 } else { TRIES_EACH * count };
        let near = (0..tries).filter_map(|_| {
            let parent = &self.telling[self.dice.below(self.telling.len())];
            parent.tweaked(self.problem, &mut self.dice)
        });
        let mut tests: Vec<_> = near.filter(|test| self.seen.insert(test.input.clone())).take(count).collect();
        tests.extend(self.draw(count - tests.len()));
        tests
    }
}
