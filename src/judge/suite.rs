//! The inputs that a program is tried on.

use std::collections::HashSet;
use std::sync::Arc;

use crate::simd::Machine;
use crate::spell::shape::{Dice, Extent, Scale, Shape};
use crate::spell::{Answer, Case, Spell};

/// Tests with more numbers than this come last, where only speed is still in doubt.
const SMALL_NUMBERS: usize = 1000;
/// The short list has the pinned and the large tests, so many of the found ones, and one drawn one in so many.
const ESSENTIAL_FOUND: usize = 85;
const ESSENTIAL_STRIDE: usize = 4;

/// A legal input, with its tidy text and its answer.
#[derive(Clone)]
pub struct Test {
    pub case: Arc<dyn Case>,
    pub input: Arc<str>,
    pub answer: Answer,
    /// Large tests are for buffers, narrow types and speed, and too costly for diagnosis.
    pub is_large: bool,
    /// Whether it is on the short list, for exports and for programs that are slow to start.
    pub is_essential: bool,
}

impl Test {
    /// `None` unless the input keeps every contest limit.
    pub fn new(spell: &Spell, case: &dyn Case) -> Option<Self> {
        let (input, machine) = (case.to_string(), Machine::new(None));
        let read = || spell.read_legal(&input, &machine);
        Some(Self::assembled(read()?, &input, read()?.solve(&machine).ok()?))
    }

    /// For a small input that is known to be legal. It is not read back, and the plain rules answer it.
    fn trusted(case: Box<dyn Case>) -> Self {
        let (input, answer) = (case.to_string(), case.answer());
        Self::assembled(case, &input, answer)
    }

    fn assembled(case: Box<dyn Case>, input: &str, answer: Answer) -> Self {
        let mut test = Self { case: case.into(), input: input.into(), answer, is_large: false, is_essential: true };
        test.is_large = test.numbers() > SMALL_NUMBERS;
        test
    }

    /// As [`Test::new`], from the text of an input.
    pub fn read(spell: &Spell, input: &str) -> Option<Self> {
        Self::new(spell, &*spell.read_legal(input, &Machine::new(None))?)
    }

    pub fn numbers(&self) -> usize {
        self.input.split_ascii_whitespace().count()
    }

    /// Fewer numbers, then fewer that are not 0, then lower ones. Shrinking only lowers it, and so ends.
    pub fn size(&self) -> (usize, usize, u64) {
        let numbers = self.input.split_ascii_whitespace().filter_map(|number| number.parse::<u64>().ok());
        numbers.fold((0, 0, 0), |(count, set, sum), number| (count + 1, set + usize::from(number > 0), sum + number))
    }

    /// Roughly the cells that a plain simulation visits: the board's numbers, once a step.
    pub fn work(&self) -> usize {
        self.numbers().saturating_sub(self.case.steps()).max(1) * self.case.steps()
    }
}

/// The built-in tests, which are always the same: the essential small ones, the other small ones, the large ones.
pub fn built_in(spell: &Spell) -> Vec<Test> {
    let (suite, machine) = (&spell.suite, Machine::new(None));
    let read = |input| spell.read_legal(input, &machine).expect("embedded inputs are legal");
    let pinned = suite.pinned.split("\n\n").map(|input| (read(input), true));
    let found = suite.found.lines().enumerate().map(|(rank, input)| (read(input), rank < ESSENTIAL_FOUND));
    let recipes = suite.rungs.iter().enumerate().flat_map(|(step, &rung)| {
        free_shapes(spell).enumerate().map(move |(nth, shape)| (shape, rung, (step + nth) % ESSENTIAL_STRIDE == 0))
    });
    let drawn = (0..)
        .zip(recipes)
        .map(|(seed, (shape, (size, length), is_essential))| (draw(shape, seed, size, length), is_essential));
    let mut tests: Vec<Test> = (pinned.chain(found).chain(drawn))
        .map(|(case, is_essential)| Test { is_essential, ..Test::trusted(case) })
        .collect();
    tests.sort_by_cached_key(|test| (test.is_large, !test.is_essential, test.numbers(), test.case.steps()));

    tests.extend((0..).zip(suite.large).map(|(seed, &(shape, size, length))| {
        let case = draw(spell.shape(shape).expect("the suite names real shapes"), seed, size, length);
        Test { is_large: true, ..Test::new(spell, &*case).expect("shapes are legal") }
    }));
    let longest = suite.longest.iter().map(|input| Test::read(spell, input).expect("pinned inputs are legal"));
    tests.extend(longest.map(|test| Test { is_large: true, ..test }));
    let mut seen = HashSet::new();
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

/// Those that can take any size.
pub fn free_shapes(spell: &Spell) -> impl Iterator<Item = &'static Shape> + use<> {
    spell.shapes.iter().filter(|shape| matches!(shape.extents.0, Extent::Small | Extent::Any))
}

fn draw(shape: &Shape, seed: u64, size: u32, length: u32) -> Box<dyn Case> {
    (shape.make)(&mut Dice::new(seed), Scale { size, length, is_length_exact: false })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spells;

    #[test]
    fn there_are_500_small_tests_that_are_cheap_legal_and_undisputed() {
        for spell in spells::ALL {
            let (name, tests) = (spell.name, built_in(spell));
            let small: Vec<_> = tests.iter().take_while(|test| !test.is_large).collect();
            let undisputed = small.iter().filter(|test| spell.accepted_answers(&test.answer).len() == 1);
            let distinct = undisputed.map(|test| &test.input).collect::<HashSet<_>>().len();
            assert!(distinct >= 500 && tests.len() <= 650, "{name}: {distinct} of {}", tests.len());
            assert!(tests[small.len()..].iter().all(|test| test.is_large && test.is_essential), "{name}");

            let work: usize = small.iter().map(|test| test.work()).sum();
            assert!(work < 250_000, "{name}: {work} cells × steps");
            for test in small {
                assert_eq!(Test::read(spell, &test.input).map(|read| read.answer).as_ref(), Some(&test.answer));
            }
        }
    }

    /// Naming a mistake takes several inputs that show it.
    #[test]
    fn every_variant_of_every_mistake_fails_several_small_tests_of_the_short_list() {
        for spell in spells::ALL {
            let mut tests = built_in(spell);
            tests.retain(|test| test.is_essential);
            assert!((110..=150).contains(&tests.len()), "{}: {}", spell.name, tests.len());
            for variant in (spell.mistakes)().into_iter().flat_map(|mistake| mistake.variants()) {
                let fails = |test: &&Test| {
                    test.case
                        .answer_as(&[variant])
                        .is_some_and(|answer| !spell.accepted_answers(&test.answer).contains(&answer))
                };
                let failing = tests.iter().filter(|test| !test.is_large).filter(fails).take(3).count();
                assert_eq!(failing, 3, "{} {}", variant.mistake.id, variant.index);
            }
        }
    }

    #[test]
    fn no_pair_of_mistakes_panics_or_runs_away() {
        for spell in spells::ALL {
            let variants: Vec<_> =
                (spell.mistakes)().into_iter().flat_map(|mistake| mistake.variants().take(2)).collect();
            let tests: Vec<_> = fresh(spell, 1).take(5).collect();
            for (&first, &second) in
                variants.iter().flat_map(|first| variants.iter().map(move |second| (first, second)))
            {
                let answers = tests.iter().filter_map(|test| test.case.answer_as(&[first, second]));
                answers.for_each(|answer| assert_eq!(answer.0.len(), tests[0].answer.0.len()));
            }
        }
        let exploding = (spells::find("blizzard").unwrap().mistakes)()
            .into_iter()
            .find(|mistake| mistake.id == "no-truncation")
            .unwrap();
        let largest = built_in(spells::find("blizzard").unwrap()).pop().unwrap();
        assert_eq!(largest.case.answer_as(&exploding.variants().collect::<Vec<_>>()), None);
    }
}
