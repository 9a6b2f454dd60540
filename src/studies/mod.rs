//! Long measurements of the judge itself. Each is a test that only its own script runs.

mod mutation;

use std::time::Duration;

use crate::judge::{Progress, Supervisor};

struct Unattended;

impl Supervisor for Unattended {
    fn progress(&self, _: Progress) {}

    fn elapsed(&self) -> Duration {
        unreachable!("no study fuzzes")
    }
}
