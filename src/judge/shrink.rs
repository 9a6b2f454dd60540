//! Makes a failing input smaller for as long as it fails in the same way.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::bench::{Bench, Fault, Trial};
use super::suite::Test;
use crate::runner::{Halt, check_interrupt};

const NIMBLE_BUDGET: Duration = Duration::from_millis(1000);
const BUDGET: Duration = Duration::from_secs(7);
/// A learner's own input can be thousands of numbers, far from any small failure.
const LARGE_INPUT_FACTOR: u32 = 3;

/// Returns the best so far once the time is up.
pub fn shrink(bench: &mut Bench, mut best: Arc<Trial>, fault: &Fault, is_own_input: bool) -> Result<Arc<Trial>, Halt> {
    let budget = if bench.is_nimble() { NIMBLE_BUDGET } else { BUDGET };
    let deadline = Instant::now() + if is_own_input { budget * LARGE_INPUT_FACTOR } else { budget };
    let mut tried = HashSet::new();
    // After a success, the search goes on from about the same place: bolder cuts have just failed.
    let mut position = 0;
    while Instant::now() < deadline {
        match improve(bench, &best.test.clone(), position, fault, deadline, &mut tried)? {
            Some((at, smaller)) => {
                let is_shorter = smaller.test.numbers() < best.test.numbers();
                (best, position) = (smaller, if is_shorter { 0 } else { at.saturating_sub(2) });
            }
            None if position > 0 => position = 0,
            None => break,
        }
    }
    Ok(best)
}

/// The first candidate from `position` on that still fails, and its position.
fn improve(
    bench: &mut Bench,
    test: &Test,
    position: usize,
    fault: &Fault,
    deadline: Instant,
    tried: &mut HashSet<Arc<str>>,
) -> Result<Option<(usize, Arc<Trial>)>, Halt> {
    let (spell, bound) = (bench.spell, test.size());
    let in_time =
        test.case.smaller().enumerate().take_while(|_| Instant::now() < deadline && check_interrupt().is_ok());
    let mut legal = in_time.skip(position).filter_map(|(at, case)| Some((at, Test::new(spell, &*case)?)));
    loop {
        let new = legal.by_ref().filter(|(_, test)| test.size() < bound && !tried.contains(&test.input));
        let (positions, batch): (Vec<_>, Vec<_>) = new.take(bench.workers).unzip();
        if batch.is_empty() {
            return check_interrupt().map(|()| None);
        }
        let mut positions = positions.into_iter();
        let mut at = position;
        let failing = bench.run(&batch, |bench, trial| {
            at = positions.next().unwrap_or(at);
            tried.insert(trial.test.input.clone());
            bench.fault(trial).as_ref() == Some(fault)
        })?;
        if let Some(trial) = failing {
            return Ok(Some((at, trial)));
        }
    }
}
