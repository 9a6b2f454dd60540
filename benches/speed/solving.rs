//! `solve` beside textbook C++, beside the first release, and beside merely reading the input.

use std::path::Path;
use std::process::Command;

use super::release::{COMMIT, first_release};
use super::timing::{measure, measure_in_turn};
use super::workloads::{self, SCALING, WORKLOADS};
use super::{SANGEO, SPELLS, generate, held_to, solution};

/// Over the first release: the spells whose rows count together, the least gain, and the goal.
const GAINS: [(&[&str], f64, f64); 4] = [
    (&["rain", "firestorm"], 1.25, 2.0),
    (&["fireball"], 1.3, 2.5),
    (&["tornado"], 1.7, 3.0),
    (&["blizzard"], 1.0, 2.0),
];

fn compile(source: &Path, name: &str) -> String {
    let status = Command::new("g++").args(["-O3", "-march=native", "-std=c++17", "-o", name]).arg(source).status();
    assert!(status.expect("the benchmark needs g++").success());
    format!("./{name}")
}

/// Adds each ratio that falls short of its floor to `misses`.
pub fn solve(misses: &mut Vec<String>) {
    let (release, textbooks) = (first_release(), SPELLS.map(|spell| compile(&solution(spell, "solution.cpp"), spell)));
    let textbook = |spell: &str| textbooks[SPELLS.iter().position(|&known| known == spell).unwrap()].as_str();
    println!(
        "| workload | sangeo | C++ | at least | goal | {COMMIT} | `wc -l` | peak memory |\n{}|",
        "| --- ".repeat(8)
    );
    let mut gains = Vec::new();
    for workload in WORKLOADS {
        workloads::write(workload.make);
        let (spell, name) = (workload.spell, format!("{}, {}", workload.spell, workload.name));
        let [theirs, beside] = measure_in_turn([(&[textbook(spell)], 1), (&[SANGEO, "solve", spell], 9)], 3);
        let commands: [(&[&str], _); 3] =
            [(&[SANGEO, "solve", spell], 1), (&[&release, "solve", spell], 1), (&["wc", "-l"], 1)];
        let [ours, released, reading] = measure_in_turn(commands, 41);
        assert_eq!([&theirs.output, &released.output], [&ours.output; 2], "{name}");

        let (ratio, gain) = (theirs.milliseconds / beside.milliseconds, released.milliseconds / ours.milliseconds);
        let (floor, goal) = (held_to(workload.targets.0.into(), ratio, &name, misses), workload.targets.1);
        held_to(1.0, gain, &format!("{name}, over {COMMIT}"), misses);
        gains.push((spell, gain));
        println!(
            "| {name} | {:.1} ms | **{ratio:.1}×** | {floor} | {goal}× | {gain:.2}× | {:.1}× | {:.0} MB |",
            ours.milliseconds,
            ours.milliseconds / reading.milliseconds,
            ours.megabytes
        );
    }

    println!("\n| over {COMMIT} | geometric mean | at least | goal |\n| --- | --- | --- | --- |");
    for (spells, floor, goal) in GAINS {
        let logs: Vec<_> =
            gains.iter().filter(|(spell, _)| spells.contains(spell)).map(|(_, gain)| gain.ln()).collect();
        let (name, gain) = (spells.join(" and "), (logs.iter().sum::<f64>() / logs.len() as f64).exp());
        println!("| {name} | **{gain:.2}×** | {} | {goal}× |", held_to(floor, gain, &name, misses));
    }

    std::fs::write("empty.cpp", "int main() {}").unwrap();
    let empty = compile(Path::new("empty.cpp"), "empty");
    println!("\n| largest contest input | C++ | {COMMIT} | sangeo | over an empty program |\n{}|", "| --- ".repeat(5));
    for spell in SPELLS {
        generate(spell, "--shape largest");
        let commands: [(&[&str], _); 4] =
            [(&[textbook(spell)], 1), (&[&release, "solve", spell], 1), (&[SANGEO, "solve", spell], 1), (&[&empty], 1)];
        let timings = measure_in_turn(commands, 201);
        assert_eq!(timings[0].output, timings[2].output, "{spell}");
        let [theirs, released, ours, empty] = timings.map(|timing| timing.milliseconds);
        println!("| {spell} | {theirs:.2} ms | {released:.2} ms | {ours:.2} ms | {:.2} ms |", ours - empty);
    }
}

/// Too large for the baseline, so each spell has a second opinion of its own.
pub fn scale() {
    println!("| workload | sangeo | peak memory | input |\n| --- | --- | --- | --- |");
    for &(spell, name, make) in SCALING {
        workloads::write(make);
        let (timing, input) =
            (measure(&[SANGEO, "solve", spell], 5), std::fs::metadata("input").unwrap().len() as f64 / 1e6);
        let python = solution(spell, "solution.py");
        let second_opinion: &[&str] = match spell {
            // It has one engine, and Python's integers hold its counts.
            "replicate" => &["python3", python.to_str().unwrap()],
            // So few balls get one thread in any case.
            "fireball" => &[SANGEO, "solve", spell, "--engine", "plain"],
            _ => &[SANGEO, "solve", spell, "--threads", "1"],
        };
        assert_eq!(timing.output, measure(second_opinion, 1).output, "{spell}, {name}");
        println!("| {spell}, {name} | {:.1} ms | {:.0} MB | {input:.0} MB |", timing.milliseconds, timing.megabytes);
    }
}
