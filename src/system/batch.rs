//! Runs the inputs of a batch side by side, and hands over the results in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use crate::judge::{Execution, Halt, Take};

/// More would let one runaway program exhaust a laptop's memory.
const MOST_WORKERS: usize = 4;
/// How many results may wait for their turn. Each can hold a great deal of output.
const AHEAD: usize = 12;
/// While one run takes this long, the other workers are given more, for as long as their results are small.
const HOLD_UP: Duration = Duration::from_millis(2);
const MOST_WAITING_BYTES: usize = 64 << 20;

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

pub fn run_in_order<T: Copy + Send>(
    inputs: &[T],
    run: impl Fn(T, &Cancel) -> Result<Execution, Halt> + Sync,
    take: Take<'_>,
) -> Result<(), Halt> {
    let cancel = Cancel::default();
    let (orders, queue) = mpsc::channel::<(T, mpsc::SyncSender<_>)>();
    let queue = Mutex::new(queue);
    let next_order = || queue.lock().expect("no worker panics").recv().ok().filter(|_| cancel.check().is_ok());
    let (done, waiting_bytes) = (AtomicUsize::new(0), AtomicUsize::new(0));
    std::thread::scope(|scope| {
        for _ in 0..WORKERS.min(inputs.len()) {
            scope.spawn(|| {
                while let Some((input, reply)) = next_order() {
                    let result = run(input, &cancel);
                    waiting_bytes.fetch_add(result.as_ref().map_or(0, bytes), Ordering::Relaxed);
                    done.fetch_add(1, Ordering::Relaxed);
                    let _ = reply.send(result);
                }
            });
        }
        let mut pending = inputs.iter().map(move |&input| {
            let (reply, result) = mpsc::sync_channel(1);
            orders.send((input, reply)).expect("the queue outlives the orders");
            result
        });
        let (mut results, mut taken) = (VecDeque::new(), 0);
        let outcome = loop {
            results.extend(pending.by_ref().take(AHEAD.saturating_sub(results.len())));
            match results.front().map(|result| result.recv_timeout(HOLD_UP)) {
                Some(Ok(Ok(execution))) => {
                    results.pop_front();
                    taken += 1;
                    waiting_bytes.fetch_sub(bytes(&execution), Ordering::Relaxed);
                    if take(execution).is_break() {
                        break Ok(());
                    }
                }
                Some(Ok(Err(halt))) => break Err(halt),
                Some(Err(RecvTimeoutError::Timeout)) if waiting_bytes.load(Ordering::Relaxed) < MOST_WAITING_BYTES => {
                    let unfinished = taken + results.len() - done.load(Ordering::Relaxed);
                    results.extend(pending.by_ref().take(AHEAD.saturating_sub(unfinished)));
                }
                Some(Err(RecvTimeoutError::Timeout)) => {}
                Some(Err(RecvTimeoutError::Disconnected)) => unreachable!("no worker panics"),
                None => break Ok(()),
            }
        };
        cancel.ask();
        outcome
    })
}

fn bytes(execution: &Execution) -> usize {
    execution.stdout.len() + execution.stderr.len() + execution.records.len()
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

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
    fn a_slow_run_holds_up_the_others_only_if_their_output_is_large() {
        assert!(*WORKERS == 1 || started_beside_a_slow_one(10) > 2 * AHEAD);
        assert!(started_beside_a_slow_one(MOST_WAITING_BYTES / 2) <= 2 * AHEAD + MOST_WORKERS);
    }
}
