//! `cargo bench` prints the tables of docs/performance.md. Every answer is checked, and a missed floor fails the run.
//!
//! Name sections to run only those: `cargo bench -- solve scale judge view`.

mod judging;
mod release;
mod solving;
mod timing;
mod workloads;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use self::timing::measure;

const SANGEO: &str = env!("CARGO_BIN_EXE_sangeo");
const SERIES: [&str; 6] = ["rain", "firestorm", "fireball", "tornado", "blizzard", "replicate"];
const SECTIONS: [&str; 4] = ["solve", "scale", "judge", "view"];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    assert!(wanted.iter().all(|word| SECTIONS.contains(&word.as_str())), "the sections are {SECTIONS:?}");
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    let mut misses = Vec::new();
    for section in SECTIONS.into_iter().filter(|name| wanted.is_empty() || wanted.iter().any(|word| word == name)) {
        match section {
            "solve" => solving::solve(&mut misses),
            "scale" => solving::scale(),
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
    misses.push(format!("{name}: {ratio:.2}× of {floor}×"));
    format!("{floor}× **MISSED**")
}

fn solution(problem: &str, file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions").join(problem).join(file)
}

fn generate(problem: &str, options: &str) {
    let file = std::fs::File::create("input").unwrap();
    let made =
        Command::new(SANGEO).args(["gen", problem, "--seed", "1"]).args(options.split(' ')).stdout(file).output();
    assert!(made.unwrap().status.success());
}

fn view() {
    println!("| largest contest input | written in | size |\n| --- | --- | --- |");
    for problem in SERIES {
        generate(problem, "--shape largest");
        let page = measure(&[SANGEO, "view", problem], 3);
        assert!(page.output.ends_with("</html>\n"));
        println!("| {problem} | {:.2} s | {:.2} MB |", page.milliseconds / 1e3, page.output.len() as f64 / 1e6);
    }
}
