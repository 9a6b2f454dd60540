//! The whole `judge` command, against the first release.

use crate::release::{COMMIT, first_release};
use crate::timing::measure;
use crate::{SANGEO, SPELLS, held_to, solution};

const ROUNDS: usize = 3;
const FILES: [&str; 3] = ["solution.cpp", "Main.java", "solution.py"];

/// For each spell, an edit that gives its C++, Java and Python solution a known mistake.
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
    Row { name: "wrong Python", language: 2, is_wrong: true, floor_and_goal: (2.0, 5.0) },
    Row { name: "wrong Java", language: 1, is_wrong: true, floor_and_goal: (2.0, 5.0) },
    Row { name: "right C++ with `bits/stdc++.h`", language: 0, is_wrong: false, floor_and_goal: (1.5, 3.0) },
];

pub fn compare(misses: &mut Vec<String>) {
    let baseline = first_release();
    std::fs::write("input", "").unwrap();
    println!("| program | {} | {COMMIT} | ratio | at least | goal |", SPELLS.join(" | "));
    println!("|{}", " --- |".repeat(SPELLS.len() + 5));
    for row in &ROWS {
        let seconds = [0, 1, 2, 3, 4, 5].map(|spell| row.seconds(spell, [SANGEO, &baseline]));
        let mean = |binary: usize| seconds.iter().map(|pair| pair[binary]).product::<f64>().powf(1.0 / 6.0);
        let (ratio, (floor, goal)) = (mean(1) / mean(0), row.floor_and_goal);
        let (ours, floor) = (seconds.map(|[ours, _]| format!("{ours:.1} s")), held_to(floor, ratio, row.name, misses));
        println!("| {} | {} | {:.1} s | **{ratio:.1}×** | {floor} | {goal}× |", row.name, ours.join(" | "), mean(1));
    }
}

impl Row {
    /// Each binary's median. They take turns, and neither finds a saved case.
    fn seconds(&self, spell: usize, binaries: [&str; 2]) -> [f64; 2] {
        let (name, file, (mistake, edits)) = (SPELLS[spell], FILES[self.language], SLIPS[spell]);
        let mut code = std::fs::read_to_string(solution(name, file)).unwrap();
        if self.is_wrong {
            code = code.replace(edits[self.language].0, edits[self.language].1);
        }
        std::fs::write(file, if self.language == 0 { format!("#include <bits/stdc++.h>\n{code}") } else { code })
            .unwrap();
        let judge = |binary| {
            let _ = std::fs::remove_dir_all(".sangeo");
            let judged = measure(&[binary, "judge", name, file, "--json", "--python=pypy"], 1);
            let report: serde_json::Value = serde_json::from_str(&judged.output).unwrap();
            let (found, due) =
                if self.is_wrong { (&report["mistakes"][0], mistake) } else { (&report["verdict"], "accepted") };
            assert_eq!(found, due, "{report}");
            judged.milliseconds / 1e3
        };
        let rounds = [(); ROUNDS].map(|()| binaries.map(judge));
        [0, 1].map(|binary| {
            let mut times = rounds.map(|round| round[binary]);
            times.sort_by(f64::total_cmp);
            times[ROUNDS / 2]
        })
    }
}
