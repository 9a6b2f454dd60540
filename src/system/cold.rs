//! A built program. Each of its own runs is a fresh process; it also leads to its warm and checked forms.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use super::background::Background;
use super::batch::run_in_order;
use super::fresh;
use super::launch::Launch;
use super::warm::{Idle, Warm};
use crate::judge::{Halt, Job, Limits, Profile, Program, Take};

pub struct Cold {
    warm: Option<Warm>,
    checked_build: Cell<Option<Background<Option<Launch>>>>,
    checked: OnceCell<Option<Box<Self>>>,
    launch: Arc<Launch>,
}

impl Cold {
    pub fn new(launch: Launch, checked_build: Option<Background<Option<Launch>>>) -> Self {
        Self { checked_build: Cell::new(checked_build), ..Self::hosted_by(launch, Arc::default()) }
    }

    pub fn hosted_by(launch: Launch, hosts: Arc<Idle>) -> Self {
        let launch = Arc::new(launch);
        Self { warm: Warm::of(&launch, hosts), checked_build: Cell::new(None), checked: OnceCell::new(), launch }
    }
}

impl Program for Cold {
    fn profile(&self) -> &Profile {
        &self.launch.profile
    }

    fn run(&self, jobs: &[Job], limits: Limits, take: Take<'_>) -> Result<(), Halt> {
        let launch = &*self.launch;
        run_in_order(jobs, |job, cancel| fresh::run(launch, job, limits, cancel), take)
    }

    fn warm(&self) -> Option<&dyn Program> {
        self.warm.as_ref().map(|warm| warm as _)
    }

    fn checked(&self) -> Option<&dyn Program> {
        let wait = || Some(Box::new(Self::new(self.checked_build.take()?.wait()?, None)));
        self.checked.get_or_init(wait).as_deref().map(|checked| checked as _)
    }
}
