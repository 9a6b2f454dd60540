//! Makes a failing input smaller for as long as it fails in the same way.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use super::budget::{Budget, Search};
use super::program::{Halt, Pace};
use super::suite::{self, Test};
use super::trials::{Fault, Trial, Trials};
use crate::problem::shape::Dice;

const QUICK_RUNS: usize = 4000;
/// A checked build takes several times as long over each.
const CHECKED_RUNS: usize = 1000;
const SLOW_RUNS: usize = 400;
/// A learner's own input can be thousands of numbers, far from any small failure.
const OWN_INPUT_FACTOR: usize = 3;
/// Candidates are made this many at a time, or fewer once they hold this many bytes.
const BATCH: usize = 8;
const BATCH_BYTES: usize = 1 << 16;
/// Where the cuts leave more numbers than this, other inputs are tried too.
const FEW_NUMBERS: usize = 40;
/// One such search is offered this share of the runs, as fresh inputs and as varied cuts.
const LEAP_DIVISOR: usize = 4;
/// Of the cuts that shorten an input, so many of the first are varied.
const VARIED_CUTS: usize = 200;
const SEED: u64 = 0x5a11;

/// It cuts greedily, until no candidate fails or the budget is spent. What is still large then gets as many runs again.
pub fn shrink(trials: &mut Trials, failure: Rc<Trial>, fault: &Fault, is_own_input: bool) -> Result<Rc<Trial>, Halt> {
    let runs = match (trials.profile().pace, fault) {
        (Pace::Slow, _) => SLOW_RUNS,
        (Pace::Quick, Fault::Violation(_)) => CHECKED_RUNS,
        (Pace::Quick, _) => QUICK_RUNS,
    };
    let budget = Budget::new(Search::Shrinking, if is_own_input { OWN_INPUT_FACTOR * runs } else { runs });
    let mut shrinker = Shrinker { trials, fault, budget, tried: HashSet::new() };
    let mut best = shrinker.descend(failure)?;
    // Running out of time or memory takes size, and every such run is costly.
    if matches!(fault, Fault::Slow | Fault::OutOfMemory) {
        return Ok(best);
    }
    shrinker.budget.add_runs(runs);
    let mut dice = Dice::new(SEED);
    while best.test.numbers() > FEW_NUMBERS
        && let Some(shorter) = shrinker.leap(&best.test, runs / LEAP_DIVISOR, &mut dice)?
    {
        best = shrinker.descend(shorter)?;
    }
    Ok(best)
}

struct Shrinker<'a, 'b> {
    trials: &'a mut Trials<'b>,
    fault: &'a Fault,
    budget: Budget,
    tried: HashSet<Arc<str>>,
}

impl Shrinker<'_, '_> {
    fn descend(&mut self, mut best: Rc<Trial>) -> Result<Rc<Trial>, Halt> {
        // After a success, the search goes on from about the same place: bolder cuts have just failed.
        let mut position = 0;
        loop {
            match self.improve(&best.test, position)? {
                Some((at, smaller)) => {
                    let is_shorter = smaller.test.numbers() < best.test.numbers();
                    (best, position) = (smaller, if is_shorter { 0 } else { at.saturating_sub(2) });
                }
                None if position > 0 => position = 0,
                None => return Ok(best),
            }
        }
    }

    /// The first candidate from `position` on that still fails, and its position.
    fn improve(&mut self, test: &Test, position: usize) -> Result<Option<(usize, Rc<Trial>)>, Halt> {
        let (bound, mut candidates) = (test.size(), test.case.smaller().enumerate().skip(position));
        loop {
            let (mut positions, mut batch, mut bytes) = (Vec::new(), Vec::new(), 0);
            while batch.len() < BATCH && bytes < BATCH_BYTES && !self.budget.is_spent() {
                let Some((at, case)) = candidates.next() else { break };
                self.budget.pay_for_work(test.input.len());
                let is_new = |input: &String| suite::size(input) < bound && !self.tried.contains(&**input);
                if let Some(test) = Some(case.to_string()).filter(is_new).and_then(|it| self.trials.setter.test(&it)) {
                    bytes += test.input.len();
                    positions.push(at);
                    batch.push(test);
                }
            }
            if batch.is_empty() {
                return Ok(None);
            }
            if let Some(trial) = self.first_failing(&batch)? {
                let nth = batch.iter().position(|test| test.input == trial.test.input).expect("it is of the batch");
                return Ok(Some((positions[nth], trial)));
            }
        }
    }

    /// A failing input with fewer numbers, which no single cut reaches: a fresh one, or a cut with small changes.
    fn leap(&mut self, test: &Test, offers: usize, dice: &mut Dice) -> Result<Option<Rc<Trial>>, Halt> {
        let (setter, bound) = (self.trials.setter, test.numbers());
        // A few changed numbers are lost in a large input.
        let cuts = test.case.smaller().take(if test.is_large { 0 } else { VARIED_CUTS });
        let cuts: Vec<Test> = cuts
            .map(|cut| cut.to_string())
            .filter(|cut| suite::size(cut).0 < bound)
            .filter_map(|cut| setter.test(&cut))
            .collect();
        let mut fresh = setter.fresh(dice.roll(0..=u32::MAX).into());
        for _ in 0..offers / BATCH {
            if self.budget.is_spent() {
                break;
            }
            let mut batch: Vec<Test> = fresh.by_ref().take(BATCH / 2).collect();
            for _ in 0..cuts.len().min(BATCH / 2) {
                let cut = &cuts[dice.below(cuts.len())];
                self.budget.pay_for_work(cut.input.len());
                batch.extend(setter.tweaked(cut, dice));
            }
            batch.retain(|test| test.numbers() < bound && !self.tried.contains(&test.input));
            if let Some(trial) = self.first_failing(&batch)? {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    fn first_failing(&mut self, tests: &[Test]) -> Result<Option<Rc<Trial>>, Halt> {
        self.trials.search(tests, &mut self.budget, |trials, trial| {
            self.tried.insert(trial.test.input.clone());
            trials.fault(trial).as_ref() == Some(self.fault)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, VecDeque};

    use super::*;
    use crate::grid::{Cell, Direction};
    use crate::judge::Execution;
    use crate::judge::scripted::{Run, Scripted, crash, hang, prints, test};
    use crate::problem::shape::Wish;
    use crate::problem::testing::final_board;

    const RAIN: &str = "4 3  9 1 0 7  3 80 2 5  0 6 4 1  8 2 2 30  3 7  6 44  1 9";

    fn shrunk(program: &Scripted, input: &str) -> String {
        let mut trials = program.trials();
        let failure = trials.run_all(&[test(program.problem.name, input)]).unwrap().remove(0);
        let fault = trials.fault(&failure).unwrap();
        shrink(&mut trials, failure, &fault, false).unwrap().test.input.replace('\n', " ")
    }

    #[test]
    fn only_what_sets_the_fault_off_is_left() {
        let program = Scripted::new("rain", |run| run.wrong_if(run.numbers.iter().any(|&number| number > 60)));
        assert_eq!(shrunk(&program, RAIN), "2 1 61 0 0 0 3 1 ");
    }

    #[test]
    fn it_never_slips_into_another_fault() {
        let program =
            Scripted::new("rain", |run| if run.case.side() < 3 { crash("IndexError") } else { run.wrong_if(true) });
        assert!(shrunk(&program, RAIN).starts_with("3 1 0 0 0 "));
    }

    #[test]
    fn every_candidate_is_legal() {
        // A scripted program panics on an illegal input, and dropping a 2 here makes a run of four.
        let program =
            Scripted::new("blizzard", |run| run.wrong_if(run.numbers.iter().filter(|&&n| n == 3).count() > 5));
        assert!(shrunk(&program, "3 1  1 1 3  3 0 3  3 2 3  1 1").starts_with("3 1 "));
        assert!(program.runs() > 3);
    }

    #[test]
    fn a_few_hangs_end_the_search() {
        let first = test("rain", RAIN).input;
        let program = Scripted::new("rain", move |run| if run.input == &*first { run.wrong_if(true) } else { hang() });
        assert!(shrunk(&program, RAIN).starts_with("4 3 "));
        assert_eq!(program.runs(), 16);
    }

    /// Its flood names the current cell as the scan does, so that the scan goes on in the flood's last row.
    fn flood_overwrites_its_row(run: &Run<'_>) -> Execution {
        let (mut ice, side, mut largest) = (final_board(&*run.case), run.case.side(), 0);
        let total = ice.total();
        for mut row in 0..side {
            for column in 0..side {
                let (mut waiting, mut cells) = (VecDeque::from([Cell::new(row, column)]), 0);
                while let Some(cell) = waiting.pop_front() {
                    if std::mem::take(&mut ice[cell]) > 0 {
                        (row, cells) = (cell.row, cells + 1);
                        waiting.extend(ice.beside(cell));
                    }
                }
                largest = largest.max(cells);
            }
        }
        prints(format!("{total} {largest}"))
    }

    /// It knows that all directions are odd when their product leaves 1 over 2, which a negative one does not.
    fn product_of_directions_overflows(run: &Run<'_>) -> Execution {
        let ball = |ball: &[u32]| (Cell::numbered(ball[0], ball[1]), [ball[2], ball[3], ball[4]]);
        let mut balls: Vec<_> = run.numbers[3..].chunks(5).map(ball).collect();
        for _ in 0..run.case.steps() {
            let mut crowds = BTreeMap::<Cell, Vec<[u32; 3]>>::new();
            for (cell, ball @ [_, speed, direction]) in balls.drain(..) {
                let landing = cell.wrapping(Direction::CLOCKWISE[direction as usize], speed as usize, run.case.side());
                crowds.entry(landing).or_default().push(ball);
            }
            for (cell, crowd) in crowds {
                let [mass, speed] = [0, 1].map(|field| crowd.iter().map(|ball| ball[field]).sum::<u32>());
                let product = crowd.iter().fold(1_i32, |product, ball| product.wrapping_mul(ball[2].cast_signed()));
                let first = u32::from(product % 2 != 1 && crowd.iter().any(|ball| ball[2] % 2 == 1));
                match crowd[..] {
                    [lone] => balls.push((cell, lone)),
                    _ if mass < 5 => {}
                    _ => {
                        balls.extend((0..4).map(|nth| (cell, [mass / 5, speed / crowd.len() as u32, first + 2 * nth])));
                    }
                }
            }
        }
        prints(balls.iter().map(|(_, [mass, ..])| mass).sum::<u32>())
    }

    /// The numbers that are left of the first built-in test that fails, and of four large inputs that do.
    fn sizes_left(program: &Scripted, shape: &str, size: u32, length: u32) -> Vec<usize> {
        let (problem, shape) = (program.problem, program.problem.shape(shape).unwrap());
        let draw = |seed| problem.generate(shape, Wish { seed, size: Some(size), length: Some(length) }).unwrap();
        let left = |test: Test| {
            let mut trials = program.trials();
            let failure = trials.run(&[test], |trials, trial| trials.fault(trial).is_some()).unwrap()?;
            Some(shrink(&mut trials, failure, &Fault::Wrong, false).unwrap().test.numbers())
        };
        let built_in = suite::built_in(problem).into_iter().find_map(left).expect("a built-in test fails");
        let drawn = (0..2000).filter_map(|seed| left(Test::new(problem, &*draw(seed)).unwrap()));
        let sizes: Vec<_> = [built_in].into_iter().chain(drawn).take(5).collect();
        assert_eq!(sizes.len(), 5);
        println!("{}: {sizes:?}", problem.name);
        sizes
    }

    /// A board of 4 × 4 has no room for the two lumps that it takes.
    #[test]
    fn lumps_that_lie_far_apart_end_on_a_small_board() {
        let sizes = sizes_left(&Scripted::new("firestorm", flood_overwrites_its_row), "bars", 5, 3);
        assert!(sizes.iter().all(|&numbers| numbers <= 2 + 8 * 8 + 1), "{sizes:?}");
    }

    /// It takes twelve balls to overflow.
    #[test]
    fn a_crowd_ends_with_few_more_balls_than_the_fault_needs() {
        let sizes = sizes_left(&Scripted::new("fireball", product_of_directions_overflows), "crowds", 30, 12);
        assert!(sizes.iter().all(|&numbers| numbers <= 3 + 5 * 18), "{sizes:?}");
    }
}
