//! Runs the inputs of a batch side by side, and hands over the results in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard};
use std::time::Duration;

use crate::judge::{Execution, Halt, Take};

/// More would let one runaway program exhaust a laptop's memory.
const MOST_WORKERS: usize = 4;
/// No run is started while so many results could be taken, or all that wait have so much output.
const MOST_READY: usize = 48;
const MOST_WAITING_BYTES: usize = 64 << 20;
/// To wake a thread costs a tenth of a small run. So far into a batch, where an early stop is unlikely, results are
/// handed over several at once, unless that takes this long.
const TAKEN_FOR_EACH_MORE: usize = 8;
const MOST_AT_ONCE: usize = 16;
const LONGEST_DELAY: Duration = Duration::from_millis(10);

static WORKERS: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_WORKERS)));

/// Tells a run that its result is no longer wanted.
#[derive(Default)]
pub struct Cancel(AtomicBool);

impl Cancel {
    pub fn ask(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Halt> {
        if self.0.load(Ordering::Relaxed) { Err(Halt::Interrupted) } else { Ok(()) }
    }
}

type Outcome = Result<Execution, Halt>;

/// The runs that have been started, and not yet taken.
#[derive(Default)]
struct Queue {
    taken: usize,
    results: VecDeque<Option<Outcome>>,
    /// How many, from the first, have ended.
    ready: usize,
    bytes: usize,
}

struct Batch {
    length: usize,
    queue: Mutex<Queue>,
    has_results: Condvar,
    has_room: Condvar,
    cancel: Cancel,
}

pub fn run_in_order<T: Copy + Sync>(
    inputs: &[T],
    run: impl Fn(T, &Cancel) -> Outcome + Sync,
    take: Take<'_>,
) -> Result<(), Halt> {
    let (queue, has_results, has_room, cancel) = Default::default();
    let batch = Batch { length: inputs.len(), queue, has_results, has_room, cancel };
    std::thread::scope(|scope| {
        for _ in 0..WORKERS.min(inputs.len()) {
            scope.spawn(|| {
                let _stop = StopOnPanic(&batch);
                while let Some(nth) = batch.start() {
                    batch.end(nth, run(inputs[nth], &batch.cancel));
                }
            });
        }
        let _stop = StopOnPanic(&batch);
        let last = std::iter::from_fn(|| batch.next())
            .map(|it| it.map(&mut *take))
            .find(|it| !it.as_ref().is_ok_and(|flow| flow.is_continue()));
        batch.stop();
        last.transpose().map(drop)
    })
}

impl Queue {
    fn is_full(&self) -> bool {
        self.ready >= MOST_READY || self.bytes >= MOST_WAITING_BYTES
    }
}

impl Batch {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().expect("nothing panics with it")
    }

    /// The place of the next input to be run.
    fn start(&self) -> Option<usize> {
        let is_wanted = || self.cancel.check().is_ok();
        let mut queue = self.has_room.wait_while(self.queue(), |queue| queue.is_full() && is_wanted()).ok()?;
        let nth = Some(queue.taken + queue.results.len()).filter(|&nth| nth < self.length && is_wanted())?;
        queue.results.push_back(None);
        Some(nth)
    }

    fn end(&self, nth: usize, result: Outcome) {
        let queue = &mut *self.queue();
        queue.bytes += result.as_ref().map_or(0, bytes);
        queue.results[nth - queue.taken] = Some(result);
        queue.ready += queue.results.range(queue.ready..).take_while(|result| result.is_some()).count();
        let enough = (queue.taken / TAKEN_FOR_EACH_MORE).clamp(1, MOST_AT_ONCE).min(self.length - queue.taken);
        if queue.ready >= enough || queue.is_full() {
            self.has_results.notify_one();
        }
    }

    fn next(&self) -> Option<Outcome> {
        let mut queue = self.queue();
        while queue.ready == 0 {
            if queue.taken == self.length || self.cancel.check().is_err() {
                return None;
            }
            queue = self.has_results.wait_timeout(queue, LONGEST_DELAY).ok()?.0;
        }
        if queue.is_full() {
            self.has_room.notify_all();
        }
        let result = queue.results.pop_front()??;
        (queue.taken, queue.ready) = (queue.taken + 1, queue.ready - 1);
        queue.bytes -= result.as_ref().map_or(0, bytes);
        Some(result)
    }

    fn stop(&self) {
        let _queue = self.queue();
        self.cancel.ask();
        self.has_room.notify_all();
    }
}

/// Otherwise the other threads would wait for this one for ever.
struct StopOnPanic<'a>(&'a Batch);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.stop();
        }
    }
}

fn bytes(execution: &Execution) -> usize {
    execution.stdout.len() + execution.stderr.len() + execution.records.len()
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;
    use std::sync::atomic::AtomicUsize;

    use super::*;

    #[test]
    fn results_keep_their_order_and_a_stop_spares_the_rest() {
        let (started, mut seen) = (AtomicUsize::new(0), Vec::new());
        let run = |input: usize, cancel: &Cancel| {
            started.fetch_add(1, Ordering::Relaxed);
            std::thread::sleep(Duration::from_millis(if input == 0 { 30 } else { 0 }));
            while input >= 20 && cancel.check().is_ok() {
                std::thread::yield_now();
            }
            Ok(Execution { stdout: input.to_string(), ..Execution::default() })
        };
        let mut take = |execution: Execution| {
            seen.push(execution.stdout.parse::<usize>().unwrap());
            if seen.len() == 20 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        run_in_order(&Vec::from_iter(0..100), run, &mut take).unwrap();
        assert_eq!(seen, Vec::from_iter(0..20));
        assert!(started.into_inner() <= 20 + MOST_WORKERS);
    }

    /// How many of 100 runs, each with so much output, start while the first lasts: at most a second.
    fn started_beside_a_slow_one(bytes: usize) -> usize {
        let (started, mut count) = (AtomicUsize::new(0), 0);
        let run = |input: usize, _: &Cancel| {
            started.fetch_add(1, Ordering::Relaxed);
            for _ in (0..100).take_while(|_| input == 0 && started.load(Ordering::Relaxed) < 100) {
                std::thread::sleep(Duration::from_millis(10));
            }
            Ok(Execution { records: vec![0; bytes], ..Execution::default() })
        };
        let mut take = |_| {
            count = started.load(Ordering::Relaxed);
            ControlFlow::Break(())
        };
        run_in_order(&Vec::from_iter(0..100), run, &mut take).unwrap();
        count
    }

    #[test]
    fn a_panic_on_either_side_leaves_no_thread_waiting() {
        for is_the_runs in [true, false] {
            let run = |input: usize, _: &Cancel| {
                assert!(!is_the_runs || input != 5);
                Ok(Execution::default())
            };
            let mut take = |_| if is_the_runs { ControlFlow::Continue(()) } else { panic!("in taking") };
            let batch = std::panic::AssertUnwindSafe(|| run_in_order(&Vec::from_iter(0..1000), run, &mut take));
            assert!(std::panic::catch_unwind(batch).is_err());
        }
    }

    #[test]
    fn a_slow_run_holds_up_the_others_only_if_their_output_is_large() {
        assert!(*WORKERS == 1 || started_beside_a_slow_one(10) > MOST_READY + MOST_WORKERS);
        assert!(started_beside_a_slow_one(MOST_WAITING_BYTES / 2) <= 2 * (2 + MOST_WORKERS));
    }
}
