//! The inputs that a program is tried on.

use std::sync::Arc;

use crate::machine::Machine;
use crate::shape::{Dice, Extent, Scale, Shape};
use crate::spell::{Answer, Case, Spell};

/// Tests with more numbers than this come last, where only speed is still in doubt.
const SMALL_NUMBERS: usize = 1000;

/// A legal input, with its tidy text and its answer.
#[derive(Clone)]
pub struct Test {
    pub case: Arc<dyn Case>,
    pub input: Arc<str>,
    pub answer: Answer,
    /// Large tests are for buffers, narrow types and speed, and too costly for diagnosis.
    pub is_large: bool,
}

impl Test {
    /// `None` unless the input keeps every contest limit.
    pub fn new(spell: &Spell, case: &dyn Case) -> Option<Self> {
        let (input, machine) = (case.to_string(), Machine::new(None));
        let read = || spell.read_legal(&input, &machine);
        let (case, answer) = (read()?.into(), read()?.solve(&machine));
        let mut test = Self { case, input: input.into(), answer, is_large: false };
        test.is_large = test.numbers() > SMALL_NUMBERS;
        Some(test)
    }

    pub fn numbers(&self) -> usize {
        self.input.split_ascii_whitespace().count()
    }

    /// Roughly the cells that a plain simulation visits: the board's numbers, once a step.
    pub fn work(&self) -> usize {
        self.numbers().saturating_sub(self.case.steps()).max(1) * self.case.steps()
    }
}

/// The built-in tests: always the same, small first.
pub fn built_in(spell: &Spell) -> Vec<Test> {
    let suite = &spell.suite;
    let pinned = suite
        .pinned
        .split("\n\n")
        .map(|input| spell.read_legal(input, &Machine::new(None)).expect("pinned inputs are legal"));
    let recipes = suite.rungs.iter().flat_map(|&rung| free_shapes(spell).map(move |shape| (shape, rung)));
    let drawn = (0..).zip(recipes).map(|(seed, (shape, (size, length)))| draw(shape, seed, size, length));
    let mut tests: Vec<Test> =
        pinned.chain(drawn).map(|case| Test::new(spell, &*case).expect("shapes are legal")).collect();
    tests.sort_by_cached_key(|test| (test.numbers(), test.case.steps()));

    tests.extend((0..).zip(suite.large).map(|(seed, &(shape, size, length))| {
        let case = draw(spell.shape(shape).expect("the suite names real shapes"), seed, size, length);
        Test { is_large: true, ..Test::new(spell, &*case).expect("shapes are legal") }
    }));
    tests.extend(suite.slowest.map(|input| {
        let case = spell.read_legal(input, &Machine::new(None)).expect("pinned inputs are legal");
        Test { is_large: true, ..Test::new(spell, &*case).expect("it was just read") }
    }));
    let mut seen = std::collections::HashSet::new();
    tests.retain(|test| seen.insert(test.input.clone()));
    tests
}

/// An endless supply of other inputs, on the same rungs as the built-in ones.
pub fn fresh(spell: &Spell, seed: u64) -> impl Iterator<Item = Test> {
    let (mut dice, shapes): (_, Vec<_>) = (Dice::new(seed), free_shapes(spell).collect());
    std::iter::repeat_with(move || {
        let ((size, _), (_, length)) = (dice.pick(spell.suite.rungs), dice.pick(spell.suite.rungs));
        let case = (dice.pick(&shapes).make)(&mut dice, Scale { size, length, is_length_exact: false });
        Test::new(spell, &*case).expect("shapes are legal")
    })
}

fn free_shapes(spell: &Spell) -> impl Iterator<Item = &'static Shape> + use<> {
    spell.shapes.iter().filter(|shape| matches!(shape.extents.0, Extent::Small | Extent::Any))
}

fn draw(shape: &Shape, seed: u64, size: u32, length: u32) -> Box<dyn Case> {
    (shape.make)(&mut Dice::new(seed), Scale { size, length, is_length_exact: false })
}
