//! Runs a program in hosts that stay alive, since starting a process costs far more than a small test.
//!
//! Whatever a host cannot see through is left to a fresh process.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::batch::{Cancel, run_in_order};
use super::fresh;
use super::host::Host;
use super::launch::Launch;
use crate::judge::{Ending, Execution, Halt, Job, Limits, Pace, Profile, Program, Take};

/// A run that needs longer, and was not expected to, is started again in a fresh process, which can time it.
const PATIENCE: Duration = Duration::from_millis(500);
/// After failing so often where a fresh process did not, hosts are given up.
const MOST_FAILURES: usize = 4;

/// The hosts that are waiting for a run.
pub type Idle = Mutex<Vec<Host>>;

pub struct Warm {
    idle: Arc<Idle>,
    failures: AtomicUsize,
    profile: Profile,
    launch: Arc<Launch>,
}

impl Warm {
    pub fn of(launch: &Arc<Launch>, idle: Arc<Idle>) -> Option<Self> {
        let profile = Profile { pace: Pace::Quick, ..launch.profile.clone() };
        let failures = AtomicUsize::new(0);
        (!launch.host.is_empty()).then(|| Self { idle, failures, profile, launch: launch.clone() })
    }

    fn run_anywhere(&self, job: Job, limits: Limits, cancel: &Cancel) -> Result<Execution, Halt> {
        if self.failures.load(Ordering::Relaxed) < MOST_FAILURES {
            let cpu = if job.is_long { limits.cpu } else { limits.cpu.min(PATIENCE) };
            let is_final = |execution: &Execution| {
                execution.has_finished() || limits.cpu <= PATIENCE || job.is_long && execution.ending == Ending::Timeout
            };
            if let Some(execution) = self.run_hosted(job, Limits { cpu, ..limits }, cancel)?.filter(is_final) {
                return Ok(execution);
            }
        }
        let execution = fresh::run(&self.launch, job, limits, cancel)?;
        self.failures
            .fetch_add(usize::from(execution.has_finished() && execution.usage.cpu < PATIENCE / 4), Ordering::Relaxed);
        Ok(execution)
    }

    fn run_hosted(&self, job: Job, limits: Limits, cancel: &Cancel) -> Result<Option<Execution>, Halt> {
        let idle = || self.idle.lock().expect("no worker panics");
        let waiting = idle().pop().filter(|host| host.suits(&self.launch, limits.memory));
        let mut host = waiting.map_or_else(|| Host::start(&self.launch, limits.memory), Ok)?;
        let execution = host.run(&self.launch, job, limits, cancel)?;
        if host.is_fit {
            idle().push(host);
        }
        Ok(execution)
    }
}

impl Program for Warm {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn run(&self, jobs: &[Job], limits: Limits, take: Take<'_>) -> Result<(), Halt> {
        run_in_order(jobs, |job, cancel| self.run_anywhere(job, limits, cancel), take)
    }
}
