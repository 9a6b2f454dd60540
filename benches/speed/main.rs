//! `cargo bench` prints the tables of docs/performance.md. Every answer is checked, and a missed floor fails the run.
//!
//! Name sections to run only those: `cargo bench -- solve scale judge view`.

mod judging;
mod release;
mod timing;
mod workloads;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use self::timing::{measure, measure_in_turn};
use self::workloads::{SCALING, WORKLOADS};

const SANGEO: &str = env!("CARGO_BIN_EXE_sangeo");
const SPELLS: [&str; 6] = ["rain", "firestorm", "fireball", "tornado", "blizzard", "replicate"];
const SECTIONS: [&str; 4] = ["solve", "scale", "judge", "view"];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    assert!(wanted.iter().all(|word| SECTIONS.contains(&word.as_str())), "the sections are {SECTIONS:?}");
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    let mut misses = Vec::new();
    for section in SECTIONS.into_iter().filter(|name| wanted.is_empty() || wanted.iter().any(|word| word == name)) {
        match section {
            "solve" => solve(&mut misses),
            "scale" => scale(),
            "judge" => judging::compare(&mut misses),
            _ => view(),
        }
        println!();
    }
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR")).unwrap();
    for miss in &misses {
        eprintln!("below its floor: {miss}");
    }
    if misses.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The floor as a table shows it. A ratio below it joins the misses.
fn held_to(floor: f64, ratio: f64, name: &str, misses: &mut Vec<String>) -> String {
    if ratio >= floor {
        return format!("{floor}×");
    }
    misses.push(format!("{name}: {ratio:.1}× of {floor}×"));
    format!("{floor}× **MISSED**")
}

fn solution(spell: &str, file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions").join(spell).join(file)
}

fn compile(source: &Path, name: &str) -> String {
    let status = Command::new("g++").args(["-O3", "-march=native", "-std=c++17", "-o", name]).arg(source).status();
    assert!(status.expect("the benchmark needs g++").success());
    format!("./{name}")
}

fn generate(spell: &str, options: &str) {
    let file = std::fs::File::create("input").unwrap();
    let made = Command::new(SANGEO).args(["gen", spell, "--seed", "1"]).args(options.split(' ')).stdout(file).output();
    assert!(made.unwrap().status.success());
}

/// Adds each workload that falls short of its floor to `misses`.
fn solve(misses: &mut Vec<String>) {
    let baselines = SPELLS.map(|spell| compile(&solution(spell, "solution.cpp"), spell));
    std::fs::write("empty.cpp", "int main() {}").unwrap();
    let empty = compile(Path::new("empty.cpp"), "empty");
    let against_baseline = |spell: &str, rounds, runs_a_round| {
        let baseline = &baselines[SPELLS.iter().position(|&known| known == spell).unwrap()];
        let timings =
            measure_in_turn([(&[baseline], 1), (&[SANGEO, "solve", spell], runs_a_round), (&[&empty], 1)], rounds);
        assert_eq!(timings[0].output, timings[1].output, "{spell}");
        timings
    };
    println!(
        "| workload | C++ | sangeo | ratio | at least | goal | peak memory |\n| --- | --- | --- | --- | --- | --- | --- |"
    );
    for workload in WORKLOADS {
        workloads::write(workload.make);
        let [theirs, ours, _] = against_baseline(workload.spell, 3, 9);
        let (ratio, (floor, goal)) = (theirs.milliseconds / ours.milliseconds, workload.targets);
        let floor = held_to(floor.into(), ratio, &format!("{}, {}", workload.spell, workload.name), misses);
        println!(
            "| {}, {} | {:.0} ms | {:.1} ms | **{ratio:.1}×** | {floor} | {goal}× | {:.0} MB |",
            workload.spell, workload.name, theirs.milliseconds, ours.milliseconds, ours.megabytes
        );
    }

    println!("\n| largest contest input | C++ | sangeo | over an empty program |\n| --- | --- | --- | --- |");
    for spell in SPELLS {
        generate(spell, "--shape largest");
        let [theirs, ours, empty] = against_baseline(spell, 201, 1);
        let over = ours.milliseconds - empty.milliseconds;
        println!("| {spell} | {:.2} ms | {:.2} ms | {over:.2} ms |", theirs.milliseconds, ours.milliseconds);
    }
}

/// Too large for the baseline, so each spell has a second opinion of its own.
fn scale() {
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

fn view() {
    println!("| largest contest input | written in | size |\n| --- | --- | --- |");
    for spell in SPELLS {
        generate(spell, "--shape largest");
        let page = measure(&[SANGEO, "view", spell], 3);
        assert!(page.output.ends_with("</html>\n"));
        println!("| {spell} | {:.2} s | {:.2} MB |", page.milliseconds / 1e3, page.output.len() as f64 / 1e6);
    }
}
