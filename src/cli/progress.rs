//! The line that shows how far judging has come. It draws itself only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::judge::{Progress, Supervisor};
use crate::report::words;
use crate::text::{Lang, printable};

pub struct ProgressLine {
    bar: ProgressBar,
    lang: Lang,
}

impl ProgressLine {
    pub fn new(program: &str, lang: Lang) -> Self {
        let style = ProgressStyle::with_template("{prefix} [{bar:24}] {pos}/{len} {msg}").expect("it is fixed");
        Self { bar: ProgressBar::new(0).with_style(style.progress_chars("=> ")).with_prefix(printable(program)), lang }
    }

    /// Takes the line away while something else is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Supervisor for ProgressLine {
    fn progress(&self, progress: Progress) {
        if let Progress::Testing { done, total } = progress {
            self.bar.set_length(total as u64);
            self.bar.set_position(done as u64);
        }
        self.bar.set_message(words::progress(progress).get(self.lang).to_owned());
    }

    fn elapsed(&self) -> Duration {
        self.bar.elapsed()
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
