//! Holds one run to its limits, by what the system reports and never by the wall clock alone.
//!
//! A program that gets no core is *starved*, and is waited for. Only the time in which none of its
//! threads wanted a core counts as sleep.

use std::time::{Duration, Instant};

use crate::judge::{Ending, Halt, Limits, Usage};

/// How long a program may sleep, beyond its time limit.
const GRACE: Duration = Duration::from_millis(500);
/// A longer gap between two looks means that we were kept waiting ourselves, and saw nothing.
const LONGEST_GAP: Duration = Duration::from_millis(50);
/// No fair verdict can be had from a program that has waited this long for less than this share of a core.
const TOO_BUSY: (Duration, u32) = (Duration::from_secs(30), 100);

/// A look at a program's processes.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub usage: Usage,
    /// Whether any thread is running, or waiting for a core or for the disk.
    pub is_runnable: bool,
}

pub struct Watch {
    limits: Limits,
    last_look: Instant,
    /// What a host had used before this run.
    cpu_before: Duration,
    elapsed: Duration,
    pub usage: Usage,
    pub asleep: Duration,
}

impl Watch {
    pub fn new(limits: Limits, cpu_before: Duration) -> Self {
        let (elapsed, usage, asleep) = Default::default();
        Self { limits, last_look: Instant::now(), cpu_before, elapsed, usage, asleep }
    }

    /// Most runs last a few milliseconds, and need a look at their memory before they end.
    pub fn next_look(&self) -> Duration {
        (self.elapsed / 4).clamp(Duration::from_millis(1), Duration::from_millis(10))
    }

    /// How the run must be ended, if it must.
    pub fn look(&mut self, sample: Sample) -> Result<Option<Ending>, Halt> {
        let gap = std::mem::replace(&mut self.last_look, Instant::now()).elapsed();
        self.look_after(gap, sample)
    }

    fn look_after(&mut self, gap: Duration, Sample { usage, is_runnable }: Sample) -> Result<Option<Ending>, Halt> {
        self.usage = self.usage.max(Usage { cpu: usage.cpu.saturating_sub(self.cpu_before), ..usage });
        self.elapsed += gap.min(LONGEST_GAP);
        if !is_runnable {
            self.asleep += gap.min(LONGEST_GAP);
        }
        let waited = self.elapsed.saturating_sub(self.asleep + self.usage.cpu);
        if waited > TOO_BUSY.0 && waited > TOO_BUSY.1 * self.usage.cpu {
            return Err(Halt::TooBusy);
        }
        Ok(self.breach().or((self.asleep > self.limits.cpu + GRACE).then_some(Ending::Asleep)))
    }

    pub fn breach(&self) -> Option<Ending> {
        let (used, most) = (self.usage, self.limits);
        (used.memory > most.memory).then_some(Ending::OutOfMemory).or((used.cpu > most.cpu).then_some(Ending::Timeout))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How a program ends that needs this much CPU time, and gets one part in `crowd` of a core.
    fn fate(needed: f64, crowd: u32, is_runnable: bool) -> Result<Option<Ending>, Halt> {
        let mut watch = Watch::new(Limits { cpu: Duration::from_secs(1), memory: 1 }, Duration::ZERO);
        let (gap, mut cpu) = (Duration::from_millis(10), Duration::ZERO);
        while cpu.as_secs_f64() < needed {
            cpu += gap / crowd;
            if let Some(ending) = watch.look_after(gap, Sample { usage: Usage { cpu, memory: 0 }, is_runnable })? {
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }

    #[test]
    fn load_does_not_change_how_a_run_ends() {
        for crowd in [1, 11, 80] {
            assert_eq!(fate(0.7, crowd, true).unwrap(), None);
            assert_eq!(fate(99.0, crowd, true).unwrap(), Some(Ending::Timeout));
        }
        assert_eq!(fate(99.0, 1000, false).unwrap(), Some(Ending::Asleep));
    }

    #[test]
    fn a_machine_that_is_too_busy_gives_no_verdict() {
        assert!(matches!(fate(0.7, 1000, true), Err(Halt::TooBusy)));
    }
}
