//! The whole `judge` command, against the first release.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::release::{FIRST, built};
use crate::{SANGEO, SERIES, held_to, solution};

const ROUNDS: usize = 3;
const FILES: [&str; 3] = ["solution.cpp", "Main.java", "solution.py"];

/// For each problem, an edit that gives its C++, Java and Python solution a known mistake.
const SLIPS: [(&str, [(&str, &str); 3]); 6] = [
    ("evaporates-above-two", [("] >= 2", "] > 2"), ("] >= 2", "] > 2"), ("amount >= 2", "amount > 2")]),
    ("no-ice-gives-1", [("largest = 0", "largest = 1"); 3]),
    ("zero-mass-kept", [("mass / 5 == 0", "false"), ("mass / 5 == 0", "mass < 0"), ("mass == 0", "False")]),
    ("spread-overwrites", [("c] += amount", "c] = amount"), ("c] += amount", "c] = amount"), ("] += ", "] = ")]),
    (
        "no-chain",
        [
            ("while (int", "if (int"),
            ("score > 0; score = burst()", "score > 0; score = 0"),
            ("while True", "for _ in [0]"),
        ],
    ),
    ("smell-one-round", [("] = 3", "] = 2"), ("] = 3", "] = 2"), ("[-2:]", "[-1:]")]),
];

struct Row {
    name: &'static str,
    /// Which of [`FILES`].
    language: usize,
    is_wrong: bool,
    floor_and_goal: (f64, f64),
}

const ROWS: [Row; 5] = [
    Row { name: "right Python", language: 2, is_wrong: false, floor_and_goal: (2.0, 5.0) },
    Row { name: "right Java", language: 1, is_wrong: false, floor_and_goal: (2.0, 5.0) },
    Row { name: "wrong Python, to the named mistake", language: 2, is_wrong: true, floor_and_goal: (2.0, 5.0) },
    Row { name: "wrong Java, to the named mistake", language: 1, is_wrong: true, floor_and_goal: (2.0, 5.0) },
    Row { name: "right C++ with `bits/stdc++.h`", language: 0, is_wrong: false, floor_and_goal: (1.5, 3.0) },
];

pub fn compare(misses: &mut Vec<String>) {
    let baseline = built(FIRST);
    println!("| program | {} | {FIRST} | ratio | at least | goal |", SERIES.join(" | "));
    println!("|{}", " --- |".repeat(SERIES.len() + 5));
    for row in &ROWS {
        let seconds = [0, 1, 2, 3, 4, 5].map(|problem| row.seconds(problem, [SANGEO, &baseline]));
        let mean = |nth: usize| seconds.iter().map(|times| times[nth]).product::<f64>().powf(1.0 / 6.0);
        let figures = |nth: usize| {
            let times = seconds.map(|times| format!("{:.1} s", times[nth])).join(" | ");
            format!("{times} | {:.1} s | **{:.1}×**", mean(2), mean(2) / mean(nth))
        };
        let (floor, goal) = row.floor_and_goal;
        println!(
            "| {} | {} | {} | {goal}× |",
            row.name,
            figures(0),
            held_to(floor, mean(2) / mean(0), row.name, misses)
        );
        if row.is_wrong {
            println!("| with the line and the fix | {} | | |", figures(1));
        }
    }
}

impl Row {
    /// The medians of our time to the result and to the end, and of the baseline's to the end. They take turns.
    fn seconds(&self, problem: usize, binaries: [&str; 2]) -> [f64; 3] {
        let (name, file, (mistake, edits)) = (SERIES[problem], FILES[self.language], SLIPS[problem]);
        let mut code = std::fs::read_to_string(solution(name, file)).unwrap();
        if self.is_wrong {
            code = code.replace(edits[self.language].0, edits[self.language].1);
        }
        std::fs::write(file, if self.language == 0 { format!("#include <bits/stdc++.h>\n{code}") } else { code })
            .unwrap();
        let result = if self.is_wrong { format!("Mistake: {mistake}") } else { "accepted".to_owned() };
        let rounds = [(); ROUNDS].map(|()| {
            let [[named, ended], [_, baseline]] = binaries.map(|binary| judge(binary, name, file, &result));
            // An accepted program is not done with until its bounds are checked.
            [if self.is_wrong { named } else { ended }, ended, baseline]
        });
        [0, 1, 2].map(|nth| {
            let mut times = rounds.map(|round| round[nth]);
            times.sort_by(f64::total_cmp);
            times[ROUNDS / 2]
        })
    }
}

/// The seconds until a line starts with `result`, and until the command ends. It finds no saved case.
fn judge(binary: &str, problem: &str, file: &str, result: &str) -> [f64; 2] {
    let _ = std::fs::remove_dir_all(".sangeo");
    let mut command = Command::new(binary);
    command.args(["judge", problem, file, "--lang=en", "--python=pypy"]).env_remove("LD_LIBRARY_PATH");
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let times: Vec<_> =
        lines.filter(|line| line.as_ref().unwrap().starts_with(result)).map(|_| started.elapsed()).collect();
    child.wait().unwrap();
    assert_eq!(times.len(), 1, "{binary} on {problem}'s {file} should say `{result}`");
    [times[0], started.elapsed()].map(|time| time.as_secs_f64())
}
