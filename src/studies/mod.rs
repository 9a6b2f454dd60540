//! Long measurements of the judge itself, and the search for its tests. Each is a test that only its own script runs.

mod mutation;
mod search;

use std::time::Duration;

use crate::judge::{Progress, Supervisor};

struct Unattended;

impl Supervisor for Unattended {
    fn progress(&self, _: Progress) {}

    fn elapsed(&self) -> Duration {
        unreachable!("no study fuzzes")
    }
}
