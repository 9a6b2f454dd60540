//! Runs the inputs of a batch side by side, and hands over the results in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, mpsc};

use crate::judge::{Execution, Halt, Take};

/// More would let one runaway program exhaust a laptop's memory.
const MOST_WORKERS: usize = 4;
/// How many results may wait for their turn. Each can hold a great deal of output.
const AHEAD: usize = 12;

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
    std::thread::scope(|scope| {
        for _ in 0..WORKERS.min(inputs.len()) {
            scope.spawn(|| {
                while let Some((input, reply)) = next_order() {
                    let _ = reply.send(run(input, &cancel));
                }
            });
        }
        let mut pending = inputs.iter().map(move |&input| {
            let (reply, result) = mpsc::sync_channel(1);
            orders.send((input, reply)).expect("the queue outlives the orders");
            result
        });
        let mut results: VecDeque<_> = pending.by_ref().take(AHEAD).collect();
        let outcome = loop {
            match results.pop_front().map(|result| result.recv().expect("no worker panics")) {
                Some(Ok(execution)) => {
                    if take(execution).is_break() {
                        break Ok(());
                    }
                }
                Some(Err(halt)) => break Err(halt),
                None => break Ok(()),
            }
            results.extend(pending.next());
        };
        cancel.ask();
        outcome
    })
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;
    use std::sync::atomic::AtomicUsize;
    use std::time::Duration;

    use super::*;

    #[test]
    fn results_keep_their_order_and_a_stop_spares_the_rest() {
        let inputs: Vec<String> = (0..100).map(|nth| nth.to_string()).collect();
        let (started, mut seen) = (AtomicUsize::new(0), Vec::new());
        let run = |input: &str, _: &Cancel| {
            started.fetch_add(1, Ordering::Relaxed);
            std::thread::sleep(Duration::from_millis(if input == "0" { 30 } else { 0 }));
            Ok(Execution { stdout: input.to_owned(), ..Execution::default() })
        };
        let mut take = |execution: Execution| {
            seen.push(execution.stdout);
            if seen.len() == 20 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        run_in_order(&inputs.iter().map(String::as_str).collect::<Vec<_>>(), run, &mut take).unwrap();
        assert_eq!(seen, inputs[..20]);
        assert!(started.into_inner() <= 20 + AHEAD);
    }
}
