//! The inputs that a program is tried on.

use std::collections::HashSet;
use std::sync::Arc;

use crate::problem::shape::{Dice, Extent, Scale, Shape};
use crate::problem::tweak::tweaked;
use crate::problem::{Answer, Case, Problem};
use crate::simd::Machine;

/// Tests with more numbers than this come last, where only speed is still in doubt.
const SMALL_NUMBERS: usize = 1000;
/// The same for a problem that can tell its work. Of its large tests, only the largest pass the second.
const SMALL_WORK: usize = 20_000;
const LARGE_WORK: usize = 300_000;
/// Where a problem gives no rungs: how far above the least size each is, and its length.
const RUNGS: [(u32, u32); 8] = [(0, 1), (0, 4), (1, 2), (1, 7), (2, 3), (3, 1), (4, 12), (5, 30)];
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
    pub fn new(problem: &Problem, case: &dyn Case) -> Option<Self> {
        let (input, machine) = (case.to_string(), Machine::new(None));
        let read = || problem.read_legal(&input, &machine);
        Some(Self::assembled(read()?, &input, read()?.solve(&machine).ok()?))
    }

    /// For a small input that is known to be legal. It is not read back, and the plain rules answer it.
    fn trusted(case: Box<dyn Case>) -> Self {
        let (input, answer) = (case.to_string(), case.answer());
        Self::assembled(case, &input, answer)
    }

    pub fn assembled(case: Box<dyn Case>, input: &str, answer: Answer) -> Self {
        let mut test = Self { case: case.into(), input: input.into(), answer, is_large: false, is_essential: true };
        test.is_large = test.numbers() > SMALL_NUMBERS || test.case.work() > Some(SMALL_WORK);
        test
    }

    /// As [`Test::new`], from the text of an input.
    pub fn read(problem: &Problem, input: &str) -> Option<Self> {
        let machine = Machine::new(None);
        let case = problem.read_legal(input, &machine)?;
        let tidy = case.to_string();
        Some(Self::assembled(problem.read_legal(&tidy, &machine)?, &tidy, case.solve(&machine).ok()?))
    }

    /// One like it, unless the changes made it illegal.
    pub fn tweaked(&self, problem: &Problem, dice: &mut Dice) -> Option<Self> {
        Self::read(problem, &tweaked(problem, &*self.case, dice))
    }

    /// Its answer, as a right program prints it.
    pub fn expected(&self) -> String {
        self.case.printed(&self.answer)
    }

    /// Whether more than one answer is accepted.
    pub fn is_disputed(&self, problem: &Problem) -> bool {
        problem.accepted_answers(self.case.spec_input(), &self.answer).len() > 1
    }

    pub fn numbers(&self) -> usize {
        self.input.split_ascii_whitespace().count()
    }

    pub fn size(&self) -> (usize, usize, u64) {
        size(&self.input)
    }

    /// Roughly the cells that a plain simulation visits: the board's numbers, once a step.
    pub fn work(&self) -> usize {
        self.case.work().unwrap_or_else(|| self.numbers().saturating_sub(self.case.steps()).max(1) * self.case.steps())
    }
}

/// Fewer numbers, then fewer that are not 0, then lower ones. Shrinking only lowers it, and so ends.
pub fn size(input: &str) -> (usize, usize, u64) {
    let weight = |word: &str| word.parse::<u64>().unwrap_or_else(|_| word.bytes().map(u64::from).sum());
    let numbers = input.split_ascii_whitespace().map(weight);
    numbers.fold((0, 0, 0), |(count, set, sum), number| (count + 1, set + usize::from(number > 0), sum + number))
}

/// The built-in tests, which are always the same: the essential small ones, the other small ones, the large ones.
pub fn built_in(problem: &Problem) -> Vec<Test> {
    let suite = &problem.suite;
    let pinned =
        suite.pinned.split_terminator("\n\n").filter_map(|input| Some((problem.read_from_suite(input)?, true)));
    let found = found(problem).enumerate().map(|(rank, case)| (case, rank < ESSENTIAL_FOUND));
    let recipes = rungs(problem).into_iter().enumerate().flat_map(|(step, rung)| {
        free_shapes(problem).enumerate().map(move |(nth, shape)| (shape, rung, (step + nth) % ESSENTIAL_STRIDE == 0))
    });
    let drawn = (0..)
        .zip(recipes)
        .step_by(suite.run_cost)
        .map(|(seed, (shape, (size, length), is_essential))| (draw(problem, shape, seed, size, length), is_essential));
    let test = |(case, is_essential)| Test { is_essential, ..Test::trusted(case) };
    let drawn = drawn.map(test).filter(|test| !test.is_large || problem.is_in_series);
    let mut tests: Vec<Test> = pinned.chain(found).map(test).chain(drawn).collect();
    tests.sort_by_cached_key(|test| (test.is_large, !test.is_essential, test.numbers(), test.case.steps()));

    tests.extend((0..).zip(suite.large).map(|(seed, &(shape, size, length))| {
        let case = draw(problem, problem.shape(shape).expect("the suite names real shapes"), seed, size, length);
        // Only the series has engines that are faster than its rules.
        let test = if problem.is_in_series { Test::new(problem, &*case) } else { Some(Test::trusted(case)) };
        Test { is_large: true, ..test.expect("shapes are legal") }
    }));
    tests.extend(derived_large(problem).into_iter().map(|case| Test { is_large: true, ..Test::trusted(case) }));
    let longest = suite.longest.iter().map(|input| Test::read(problem, input).expect("pinned inputs are legal"));
    tests.extend(longest.map(|test| Test { is_large: true, ..test }));
    let mut seen = HashSet::new();
    // Nobody knows how far CodeTree's inputs go, or how long it waits.
    tests.retain(|test| seen.insert(test.input.clone()) && (problem.retelling.is_none() || test.work() <= LARGE_WORK));
    tests
}

fn found(problem: &Problem) -> impl Iterator<Item = Box<dyn Case>> {
    problem.suite.found.lines().filter_map(|input| problem.read_from_suite(input))
}

/// The first few of the small tests, without the cost of making them all.
pub fn first_small(problem: &Problem, count: usize) -> Vec<Test> {
    found(problem).take(count).map(Test::trusted).collect()
}

/// An endless supply of other inputs, on the same rungs as the built-in ones.
pub fn fresh(problem: &Problem, seed: u64) -> impl Iterator<Item = Test> {
    let (mut dice, rungs, shapes): (_, _, Vec<_>) = (Dice::new(seed), rungs(problem), free_shapes(problem).collect());
    std::iter::repeat_with(move || {
        let ((size, _), (_, length)) = (dice.pick(&rungs), dice.pick(&rungs));
        let case = problem.draw(dice.pick(&shapes), &mut dice, Scale { size, length, is_length_exact: false });
        Test::new(problem, &*case).expect("shapes are legal")
    })
}

/// The sizes and lengths of the small drawn tests.
pub fn rungs(problem: &Problem) -> Vec<(u32, u32)> {
    if !problem.suite.rungs.is_empty() {
        return problem.suite.rungs.to_vec();
    }
    let (size, most_length) = (problem.format.size(), problem.format.length().map_or(0, |length| length.most()));
    let rung = |(above, length): (u32, u32)| {
        let wanted =
            if problem.format.is_sized_by_steps() { length } else { size.least() + (above << u32::from(size.is_odd)) };
        (wanted.clamp(size.least(), size.most()), length.min(most_length))
    };
    RUNGS.map(rung).to_vec()
}

/// Where a problem names no large tests: each shape at both ends of its size, as long as can be afforded.
fn derived_large(problem: &Problem) -> Vec<Box<dyn Case>> {
    let (size, length) = (problem.format.size(), problem.format.length().map_or(0, |length| length.most()));
    let shapes = || (0..).zip(problem.shapes).filter(|_| problem.suite.large.is_empty());
    let affordable = shapes().filter(|(_, shape)| is_free(shape)).flat_map(|(seed, shape)| {
        [size.least(), size.most()].into_iter().filter_map(move |size| {
            let mut cases =
                [1, 10, 100].into_iter().map(|part| draw(problem, shape, seed, size, length.div_ceil(part)));
            cases.find(|case| case.work() <= Some(LARGE_WORK))
        })
    });
    let largest = shapes().filter(|(_, shape)| shape.extents.0 == Extent::Most);
    let mut cases: Vec<_> =
        affordable.chain(largest.map(|(seed, shape)| draw(problem, shape, seed, size.most(), length))).collect();
    cases.sort_by_cached_key(|case| case.work());
    cases
}

/// Those that can take any size.
pub fn free_shapes(problem: &Problem) -> impl Iterator<Item = &'static Shape> + use<> {
    problem.shapes.iter().filter(|shape| is_free(shape))
}

fn is_free(shape: &Shape) -> bool {
    matches!(shape.extents.0, Extent::Small | Extent::Any)
}

fn draw(problem: &Problem, shape: &Shape, seed: u64, size: u32, length: u32) -> Box<dyn Case> {
    problem.draw(shape, &mut Dice::new(seed), Scale { size, length, is_length_exact: false })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems;

    #[test]
    fn the_small_tests_are_many_cheap_and_legal_and_show_every_mistake() {
        let faults: Vec<_> = problems::codetree::every_version().flat_map(faults).collect();
        assert!(faults.is_empty(), "{faults:#?}");
    }

    fn faults(problem: &'static Problem) -> Vec<String> {
        let (tests, cost) = (built_in(problem), problem.suite.run_cost);
        let small: Vec<_> = tests.iter().take_while(|test| !test.is_large).collect();
        assert!(tests[small.len()..].iter().all(|test| test.is_large && test.is_essential), "{problem:?}");
        for test in &small {
            assert_eq!(Test::read(problem, &test.input).map(|read| read.answer).as_ref(), Some(&test.answer));
        }
        let undisputed = small.iter().filter(|test| !test.is_disputed(problem)).count();
        let work: usize = small.iter().map(|test| test.work()).sum();
        let short_list: Vec<_> = small.iter().filter(|test| test.is_essential).collect();
        // A retelling has those of the original's that fit it.
        let least = if problem.retelling.is_some() { 350 } else { 500 } / cost;
        let counts = [
            (undisputed >= least && tests.len() <= 650, format!("{undisputed} of {} tests count", tests.len())),
            (work < 600_000, format!("{work} cells × steps")),
            ((least.min(85)..=150).contains(&short_list.len()), format!("{} on the short list", short_list.len())),
        ];
        // Naming a mistake takes several inputs that show it.
        let shown = problem.mistakes().into_iter().flat_map(|mistake| mistake.variants()).map(|variant| {
            let is_accepted =
                |test: &Test, answer| problem.accepted_answers(test.case.spec_input(), &test.answer).contains(&answer);
            let failing = short_list
                .iter()
                .filter(|test| test.case.answer_as(&[variant]).is_some_and(|it| !is_accepted(test, it)));
            (failing.take(3).count() == 3, format!("{} {} hardly shows", variant.mistake.id, variant.index))
        });
        counts
            .into_iter()
            .chain(shown)
            .filter(|(holds, _)| !holds)
            .map(|(_, fault)| format!("{problem:?}: {fault}"))
            .collect()
    }

    #[test]
    fn no_pair_of_mistakes_panics_or_runs_away() {
        for problem in problems::ALL {
            let variants: Vec<_> =
                problem.mistakes().into_iter().flat_map(|mistake| mistake.variants().take(2)).collect();
            let tests: Vec<_> = fresh(problem, 1).take(5).collect();

            for (&first, &second) in
                variants.iter().flat_map(|first| variants.iter().map(move |second| (first, second)))
            {
                for test in &tests {
                    let Some(answer) = test.case.answer_as(&[first, second]) else { continue };
                    // Only dice prints a line for each step that is carried out.
                    let lines = if problem.name == "dice" {
                        0..=test.case.steps()
                    } else {
                        test.answer.0.len()..=test.answer.0.len()
                    };
                    assert!(lines.contains(&answer.0.len()), "{}", problem.name);
                }
            }
        }
        let exploding = problems::find("blizzard")
            .unwrap()
            .mistakes()
            .into_iter()
            .find(|mistake| mistake.id == "no-truncation")
            .unwrap();
        let largest = built_in(problems::find("blizzard").unwrap()).pop().unwrap();
        assert_eq!(largest.case.answer_as(&exploding.variants().collect::<Vec<_>>()), None);
    }
}
