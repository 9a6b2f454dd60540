//! Finds the local variables of a C or C++ program that are read before they are given a value.
//!
//! The checked build fills each such variable with zeros, or on our orders with garbage. If that changes how a run goes,
//! it was read.

use std::ops::ControlFlow;

use crate::judge::suite::Test;
use crate::judge::{Execution, Halt, Job, Limits, Profile, Program, Take};

/// As numbers, these bytes are far below zero and far above it. A search for a maximum hides the one, and for a minimum
/// the other.
const GARBAGE: [u8; 2] = [0xbe, 0x5a];
/// So many of the inputs on which garbage matters are asked which variable it is.
const WITNESSES: usize = 6;
/// Each of these takes until the limit.
const MOST_HANGS: usize = 2;

/// A checked build, with garbage in all its unset variables, or in one of them.
pub struct Soiled<'a> {
    program: &'a dyn Program,
    /// Counted from 1, with 0 for all.
    variable: usize,
}

impl<'a> Soiled<'a> {
    pub fn wholly(program: &'a dyn Program) -> Self {
        Self { program, variable: 0 }
    }
}

impl Program for Soiled<'_> {
    fn profile(&self) -> &Profile {
        self.program.profile()
    }

    fn run(&self, jobs: &[Job], limits: Limits, take: Take<'_>) -> Result<(), Halt> {
        let byte = |job: &Job| GARBAGE[job.input.bytes().map(usize::from).sum::<usize>() % GARBAGE.len()];
        let orders: Vec<_> = jobs.iter().map(|job| format!("{} {}", byte(job), self.variable)).collect();
        let jobs: Vec<_> = jobs.iter().zip(&orders).map(|(job, orders)| Job { orders, ..*job }).collect();
        self.program.run(&jobs, limits, take)
    }
}

/// Of `count` variables, those that are read, counted from 0, each with an input that shows it. `clean` is how each
/// test went with zeros.
pub fn read_variables(
    checked: &dyn Program,
    count: usize,
    clean: &[(&Test, &Execution)],
    limits: Limits,
) -> Result<Vec<(usize, Test)>, Halt> {
    let program = checked.warm().unwrap_or(checked);
    let differing = |program: &dyn Program, clean: &[(&Test, &Execution)], most: usize| {
        let jobs: Vec<_> = clean.iter().map(|(test, _)| Job::plain(&test.input)).collect();
        let (mut runs, mut found, mut hangs) = (clean.iter().enumerate(), Vec::new(), 0);
        program.run(&jobs, limits, &mut |run| {
            let (nth, (_, clean)) = runs.next().expect("one result a job");
            found.extend((!are_alike(&run, clean)).then_some(nth));
            hangs += usize::from(!run.has_finished());
            if found.len() < most && hangs < MOST_HANGS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok::<_, Halt>(found)
    };
    let witnesses: Vec<_> =
        differing(&Soiled::wholly(program), clean, WITNESSES)?.iter().map(|&at| clean[at]).collect();
    // A program that prints the time or a random number differs by itself.
    let again = witnesses.repeat(3);
    if witnesses.is_empty() || !differing(checked, &again, 1)?.is_empty() {
        return Ok(Vec::new());
    }
    let mut read = Vec::new();
    for nth in 0..count {
        let first = differing(&Soiled { program, variable: nth + 1 }, &witnesses, 1)?.pop();
        read.extend(first.map(|at| (nth, witnesses[at].0.clone())));
    }
    Ok(read)
}

/// A long output has lost its middle by now, so only its ends are compared.
fn are_alike(run: &Execution, clean: &Execution) -> bool {
    let (head, tail) = clean.stdout.split_once("\n…\n").unwrap_or((&clean.stdout, &clean.stdout));
    run.ending == clean.ending && run.stdout.starts_with(head) && run.stdout.ends_with(tail)
}
