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
    let [timing] = measure_in_turn([(words, 1)], runs);
    timing
}

/// In each round, runs each command so many times: a machine that slows down then slows them all.
pub fn measure_in_turn<const N: usize>(commands: [(&[&str], usize); N], rounds: usize) -> [Timing; N] {
    let mut samples = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (samples, (words, times)) in samples.iter_mut().zip(commands) {
            samples.extend((0..times).map(|_| run(words)));
        }
    }
    samples.map(|mut samples| {
        assert!(samples.iter().all(|sample| sample.output == samples[0].output));
        samples.sort_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds));
        samples.swap_remove(samples.len() / 2)
    })
}

fn run(words: &[&str]) -> Timing {
    let mut command = Command::new(words[0]);
    // Cargo's search path for libraries would slow every start.
    command.args(&words[1..]).env_remove("LD_LIBRARY_PATH").stderr(Stdio::null());
    command.stdin(File::open("input").unwrap()).stdout(File::create("output").unwrap());
    let started = Instant::now();
    let used = command.spawn().unwrap().wait4().unwrap();
    let elapsed = started.elapsed();
    assert!(used.status.success(), "{words:?}: {}", used.status);
    Timing {
        milliseconds: elapsed.as_secs_f64() * 1e3,
        megabytes: used.rusage.maxrss as f64 / 1e6,
        output: std::fs::read_to_string("output").unwrap(),
    }
}
