//! Makes a failing input smaller for as long as it fails in the same way.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use super::budget::{Budget, Search};
use super::program::{Halt, Pace};
use super::suite::Test;
use super::trials::{Fault, Trial, Trials};

const QUICK_RUNS: usize = 4000;
const SLOW_RUNS: usize = 400;
/// A learner's own input can be thousands of numbers, far from any small failure.
const OWN_INPUT_FACTOR: usize = 3;
/// Candidates are made this many at a time, or fewer once they hold this many bytes.
const BATCH: usize = 8;
const BATCH_BYTES: usize = 1 << 16;

/// A greedy search: it returns the best so far once no candidate fails, or the budget is spent.
pub fn shrink(trials: &mut Trials, failure: Rc<Trial>, fault: &Fault, is_own_input: bool) -> Result<Rc<Trial>, Halt> {
    let runs = if trials.profile().pace == Pace::Quick { QUICK_RUNS } else { SLOW_RUNS };
    let budget = Budget::new(Search::Shrinking, if is_own_input { OWN_INPUT_FACTOR * runs } else { runs });
    Shrinker { trials, fault, budget, tried: HashSet::new() }.descend(failure)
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
                let is_new = |test: &Test| test.size() < bound && !self.tried.contains(&test.input);
                if let Some(test) = Test::new(self.trials.spell, &*case).filter(is_new) {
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

    fn first_failing(&mut self, tests: &[Test]) -> Result<Option<Rc<Trial>>, Halt> {
        self.trials.search(tests, &mut self.budget, |trials, trial| {
            self.tried.insert(trial.test.input.clone());
            trials.fault(trial).as_ref() == Some(self.fault)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::{Scripted, crash, hang, test};

    const RAIN: &str = "4 3  9 1 0 7  3 80 2 5  0 6 4 1  8 2 2 30  3 7  6 44  1 9";

    fn shrunk(program: &Scripted, input: &str) -> String {
        let mut trials = program.trials();
        let failure = trials.run_all(&[test(program.spell.name, input)]).unwrap().remove(0);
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
}
