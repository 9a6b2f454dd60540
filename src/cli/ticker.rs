//! The line that appears on a terminal once a command has been silent for a second.

use std::io::IsTerminal;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::simd::progress;
use crate::text::{Lang, grouped, text};

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Ticker(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// `None` while it is not running.
    silent_since: Option<Instant>,
    line: Option<ProgressBar>,
}

impl Ticker {
    pub fn start(&self, lang: Lang) {
        if !std::io::stderr().is_terminal() {
            return;
        }
        let (ticker, started) = (Self(self.0.clone()), Instant::now());
        self.state().silent_since = Some(started);
        // Without the thread there is only no line.
        let _ = std::thread::Builder::new().spawn(move || {
            while ticker.tick(started, lang) {
                std::thread::sleep(TICK);
            }
        });
    }

    /// Returns whether it is still running.
    fn tick(&self, started: Instant, lang: Lang) -> bool {
        let mut state = self.state();
        if state.silent_since.is_some_and(|since| since.elapsed() >= PATIENCE) {
            let seconds = started.elapsed().as_secs();
            let message = match progress::reached().map(|(step, last)| (grouped(step), grouped(last))) {
                Some((step, last)) => {
                    text!("계산 중: {step} / {last}단계, {seconds}초", "working: step {step} of {last}, {seconds} s")
                }
                None => text!("계산 중: {seconds}초", "working: {seconds} s"),
            };
            let style = || ProgressStyle::with_template("{spinner} {msg}").expect("it is fixed").tick_chars(r"|/-\ ");
            let line = state.line.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style()));
            line.set_message(message.get(lang).to_owned());
            line.tick();
        }
        state.silent_since.is_some()
    }

    /// Takes the line away while the terminal is used for something else, and for a second after.
    pub fn aside<T>(&self, use_terminal: impl FnOnce() -> T) -> T {
        let mut state = self.state();
        state.line.take().inspect(ProgressBar::finish_and_clear);
        let result = use_terminal();
        state.silent_since = state.silent_since.map(|_| Instant::now());
        result
    }

    pub fn stop(&self) {
        let mut state = self.state();
        state.line.take().inspect(ProgressBar::finish_and_clear);
        state.silent_since = None;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
