//! `solve` beside textbook C++, beside the last release, and beside merely reading the input.

use std::path::Path;
use std::process::Command;

use super::release::{LAST, built};
use super::timing::{measure, measure_in_turn};
use super::workloads::{self, SCALING, WORKLOADS};
use super::{SANGEO, SERIES, generate, held_to, solution};

/// Beside the last release. Two runs of one binary differ by about so much.
const LEAST_GAIN: f64 = 0.95;

fn compile(source: &Path, name: &str) -> String {
    let status = Command::new("g++").args(["-O3", "-march=native", "-std=c++17", "-o", name]).arg(source).status();
    assert!(status.expect("the benchmark needs g++").success());
    format!("./{name}")
}

/// Adds each ratio that falls short of its floor to `misses`.
pub fn solve(misses: &mut Vec<String>) {
    let (release, textbooks) =
        (built(LAST), SERIES.map(|problem| compile(&solution(problem, "solution.cpp"), problem)));
    let textbook = |problem: &str| textbooks[SERIES.iter().position(|&known| known == problem).unwrap()].as_str();
    println!("| workload | sangeo | C++ | at least | goal | {LAST} | `wc -l` | peak memory |\n{}|", "| --- ".repeat(8));
    for workload in WORKLOADS {
        workloads::write(workload.make);
        let (problem, name) = (workload.problem, format!("{}, {}", workload.problem, workload.name));
        let [theirs, beside] = measure_in_turn([(&[textbook(problem)], 1), (&[SANGEO, "solve", problem], 9)], 3);
        let commands: [(&[&str], _); 3] =
            [(&[SANGEO, "solve", problem], 1), (&[&release, "solve", problem], 1), (&["wc", "-l"], 1)];
        let [ours, released, reading] = measure_in_turn(commands, 41);
        assert_eq!([&theirs.output, &released.output], [&ours.output; 2], "{name}");

        let (ratio, gain) = (theirs.milliseconds / beside.milliseconds, released.milliseconds / ours.milliseconds);
        let (floor, goal) = (held_to(workload.targets.0.into(), ratio, &name, misses), workload.targets.1);
        held_to(LEAST_GAIN, gain, &format!("{name}, over {LAST}"), misses);
        println!(
            "| {name} | {:.1} ms | **{ratio:.1}×** | {floor} | {goal}× | {gain:.2}× | {:.1}× | {:.0} MB |",
            ours.milliseconds,
            ours.milliseconds / reading.milliseconds,
            ours.megabytes
        );
    }

    std::fs::write("empty.cpp", "int main() {}").unwrap();
    let empty = compile(Path::new("empty.cpp"), "empty");
    println!("\n| largest contest input | C++ | {LAST} | sangeo | over an empty program |\n{}|", "| --- ".repeat(5));
    for problem in SERIES {
        generate(problem, "--shape largest");
        let commands: [(&[&str], _); 4] = [
            (&[textbook(problem)], 1),
            (&[&release, "solve", problem], 1),
            (&[SANGEO, "solve", problem], 1),
            (&[&empty], 1),
        ];
        let timings = measure_in_turn(commands, 201);
        assert_eq!(timings[0].output, timings[2].output, "{problem}");
        let [theirs, released, ours, empty] = timings.map(|timing| timing.milliseconds);
        held_to(LEAST_GAIN, released / ours, &format!("{problem} at the contest's size, over {LAST}"), misses);
        println!("| {problem} | {theirs:.2} ms | {released:.2} ms | {ours:.2} ms | {:.2} ms |", ours - empty);
    }
}

/// Too large for the baseline, so each problem has a second opinion of its own.
pub fn scale() {
    println!("| workload | sangeo | peak memory | input |\n| --- | --- | --- | --- |");
    for &(problem, name, make) in SCALING {
        workloads::write(make);
        let (timing, input) =
            (measure(&[SANGEO, "solve", problem], 5), std::fs::metadata("input").unwrap().len() as f64 / 1e6);
        let python = solution(problem, "solution.py");
        let second_opinion: &[&str] = match problem {
            // It has one engine, and Python's integers hold its counts.
            "replicate" => &["python3", python.to_str().unwrap()],
            // So few balls get one thread in any case.
            "fireball" => &[SANGEO, "solve", problem, "--engine", "plain"],
            _ => &[SANGEO, "solve", problem, "--threads", "1"],
        };
        assert_eq!(timing.output, measure(second_opinion, 1).output, "{problem}, {name}");
        println!("| {problem}, {name} | {:.1} ms | {:.0} MB | {input:.0} MB |", timing.milliseconds, timing.megabytes);
    }
}
