//! How far a search may go. It is counted in runs and work, so that it is the same on every machine.

use std::time::Duration;

use super::execution::Execution;

/// A run costs 1, and 1 more for each so many cells × steps.
const WORK_OF_A_RUN: usize = 20_000;
/// Each of these takes as long as hundreds of ordinary runs.
const MOST_HANGS: usize = 15;
/// The safety net, for a program that is slow on every input. Waiting for a core does not count.
const MOST_TIME: Duration = Duration::from_secs(40);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    Shrinking,
    Diagnosis,
    Checking,
    Watching,
    Mending,
}

pub struct Budget {
    pub search: Search,
    work_left: usize,
    hangs: usize,
    time: Duration,
}

impl Budget {
    pub fn new(search: Search, runs: usize) -> Self {
        Self { search, work_left: runs.saturating_mul(WORK_OF_A_RUN), hangs: 0, time: Duration::ZERO }
    }

    pub fn add_runs(&mut self, runs: usize) {
        self.work_left += runs * WORK_OF_A_RUN;
    }

    pub fn pay_for_work(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work);
    }

    pub fn pay_for_run(&mut self, work: usize, execution: &Execution) {
        self.pay_for_work(WORK_OF_A_RUN + work);
        self.hangs += usize::from(!execution.has_finished());
        self.time += execution.usage.cpu + execution.asleep;
    }

    pub fn is_spent(&self) -> bool {
        self.work_left == 0 || self.hangs >= MOST_HANGS || self.is_out_of_time()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.time > MOST_TIME
    }
}
