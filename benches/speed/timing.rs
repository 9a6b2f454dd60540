//! Times a whole process, reading included.

use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub struct Timing {
    /// The median wall time.
    pub milliseconds: f64,
    /// On Linux this is never below the benchmark's own peak, which is kept to a few megabytes.
    pub megabytes: f64,
    pub output: String,
}

/// Runs the command with the file `input` as its standard input.
pub fn measure(words: &[&str], runs: usize) -> Timing {
    let mut samples: Vec<_> = (0..runs).map(|_| run(words)).collect();
    samples.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (milliseconds, megabytes) = samples[runs / 2];
    Timing { milliseconds, megabytes, output: std::fs::read_to_string("output").unwrap() }
}

fn run(words: &[&str]) -> (f64, f64) {
    let mut command = Command::new(words[0]);
    // Cargo's search path for libraries would slow every start.
    command.args(&words[1..]).env_remove("LD_LIBRARY_PATH").stderr(Stdio::null());
    command.stdin(File::open("input").unwrap()).stdout(File::create("output").unwrap());
    let started = Instant::now();
    let used = command.spawn().unwrap().wait4().unwrap();
    let elapsed = started.elapsed();
    assert!(matches!(used.status.code(), Some(0 | 1)), "{words:?}");
    (elapsed.as_secs_f64() * 1e3, used.rusage.maxrss as f64 / 1e6)
}
