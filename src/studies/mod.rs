//! Long measurements of the judge itself, and the search for its tests. Each is a test that only its own script runs.

mod mutation;
mod search;

use std::time::Duration;

use crate::examine::{Desk, Examiner, Findings};
use crate::judge::{Builder, Progress, Source, Supervisor};

fn examine(examiner: &Examiner, source: &Source, builder: &dyn Builder) -> Findings {
    examiner.examine(source, None, Desk { builder, supervisor: &Unattended }, &mut |_| {}).unwrap()
}

struct Unattended;

impl Supervisor for Unattended {
    fn progress(&self, _: Progress) {}

    fn elapsed(&self) -> Duration {
        unreachable!("no study fuzzes")
    }
}
