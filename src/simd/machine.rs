//! What the fast engines may use of this computer: a vector instruction set and some threads.

use std::num::NonZeroUsize;
use std::sync::OnceLock;

use fearless_simd::Level;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// More threads than this only wait for each other at the end of every step.
const MOST_THREADS: usize = 64;

pub struct Machine {
    pub level: Level,
    threads: Option<NonZeroUsize>,
    /// Lets tests reach the threaded paths with small boards.
    always_share: bool,
    /// Started on first use, so that a small input never pays for it.
    pool: OnceLock<Option<ThreadPool>>,
}

impl Machine {
    /// The best instructions of this CPU, and at most `threads` threads (by default, one a core).
    pub fn new(threads: Option<NonZeroUsize>) -> Self {
        Self { level: Level::new(), threads, always_share: false, pool: OnceLock::new() }
    }

    /// Runs `job` with a crew of one thread for each `grain` of `work`, as far as threads go.
    pub fn with_crew<R: Send>(&self, work: usize, grain: usize, job: impl FnOnce(Crew) -> R + Send) -> R {
        let wanted = if self.always_share { usize::MAX } else { work / grain };
        match (wanted > 1).then(|| self.pool()).flatten() {
            Some(pool) => {
                let size = wanted.min(pool.current_num_threads());
                pool.install(|| job(Crew { level: self.level, size }))
            }
            None => job(Crew { level: self.level, size: 1 }),
        }
    }

    fn pool(&self) -> Option<&ThreadPool> {
        let start = || {
            let threads = self.threads.or_else(|| std::thread::available_parallelism().ok())?;
            // If the system refuses threads, the caller's own gives the same answer.
            let builder = ThreadPoolBuilder::new().num_threads(threads.get().min(MOST_THREADS));
            (threads.get() > 1).then(|| builder.build().ok()).flatten()
        };
        self.pool.get_or_init(start).as_ref()
    }
}

/// The threads that share one job.
#[derive(Clone, Copy)]
pub struct Crew {
    pub level: Level,
    size: usize,
}

impl Crew {
    /// How many of `items` each thread should take.
    pub fn share(self, items: usize) -> usize {
        items.div_ceil(self.size).max(1)
    }

    pub fn each<T: Send>(self, parts: impl Iterator<Item = T>, work: impl Fn(T) + Sync + Send) {
        self.map(parts, work);
    }

    pub fn both(self, one: impl FnOnce() + Send, other: impl FnOnce() + Send) {
        if self.size == 1 {
            one();
            other();
        } else {
            rayon::join(one, other);
        }
    }

    /// The results keep the order of the parts.
    pub fn map<T: Send, R: Send>(self, parts: impl Iterator<Item = T>, work: impl Fn(T) -> R + Sync + Send) -> Vec<R> {
        if self.size == 1 {
            parts.map(work).collect()
        } else {
            parts.collect::<Vec<_>>().into_par_iter().map(work).collect()
        }
    }
}

#[cfg(test)]
impl Machine {
    /// Every back end that this CPU can run, alone and with threads forced on.
    pub fn every_kind() -> &'static [Self] {
        static KINDS: OnceLock<Vec<Machine>> = OnceLock::new();
        KINDS.get_or_init(|| {
            let levels = back_ends().into_iter().filter_map(|(_, level)| level);
            let kinds = levels.flat_map(|level| [1, 2, 3].map(|threads| (level, threads)));
            kinds
                .map(|(level, threads)| Self { level, always_share: true, ..Self::new(NonZeroUsize::new(threads)) })
                .collect()
        })
    }
}

#[cfg(test)]
impl std::fmt::Debug for Machine {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:?} on {:?} threads", self.level, self.threads)
    }
}

#[cfg(test)]
fn back_ends() -> Vec<(&'static str, Option<Level>)> {
    let best = Level::new();
    let mut all = vec![("portable", Some(Level::fallback()))];
    #[cfg(target_arch = "x86_64")]
    all.extend([
        ("SSE2", best.as_sse2().map(Level::Sse2)),
        ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
        ("AVX2", best.as_avx2().map(Level::Avx2)),
        ("AVX-512", best.as_avx512().map(Level::Avx512)),
    ]);
    #[cfg(target_arch = "aarch64")]
    all.push(("NEON", best.as_neon().map(Level::Neon)));
    all
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn every_back_end_is_tested_or_named() {
        for (name, _) in back_ends().iter().filter(|(_, level)| level.is_none()) {
            // `eprintln!` would be captured, and the gap would pass in silence.
            writeln!(std::io::stderr(), "note: this CPU lacks {name}, so that back end is not tested").unwrap();
        }
        let best = std::mem::discriminant(&Level::new());
        assert!(Machine::every_kind().iter().any(|kind| std::mem::discriminant(&kind.level) == best));
    }

    #[test]
    fn threads_start_only_for_enough_work() {
        let machine = Machine::new(NonZeroUsize::new(4));
        assert_eq!(machine.with_crew(199, 100, |crew| crew.size), 1);
        assert!(machine.pool.get().is_none());
        assert_eq!(machine.with_crew(300, 100, |crew| crew.size), 3);
        assert_eq!(machine.with_crew(9000, 100, |crew| crew.size), 4);
    }
}
