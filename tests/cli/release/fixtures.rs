//! Reads what the release wrote, and sets up the folder that it worked in.

use std::env::consts::EXE_SUFFIX;

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::*;

const RELEASE: &str = "tests/release/9c51c01";

/// The count keeps a line from being dropped to make a test pass.
#[track_caller]
pub fn lines(file: &str, count: usize) -> Vec<String> {
    let lines: Vec<_> = read(&format!("{RELEASE}/{file}")).lines().map(str::to_owned).collect();
    assert_eq!(lines.len(), count, "{file}");
    lines
}

#[track_caller]
pub fn records(file: &str, count: usize) -> Vec<Value> {
    lines(file, count).iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

pub fn copy_folder(folder: &str, desk: &Desk, destination: &str) {
    let folder = project(RELEASE).join(folder);
    for file in WalkDir::new(&folder).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        let name = file.path().strip_prefix(&folder).unwrap().display();
        desk.put(&format!("{destination}/{name}"), std::fs::read(file.path()).unwrap());
    }
}

/// The release's working folder, with these of its programs built.
pub fn desk_with(programs: &[&str]) -> Desk {
    let desk = Desk::new();
    copy_folder("desk", &desk, ".");
    for program in programs {
        let (source, built) = (format!("{program}.rs"), format!("{program}{EXE_SUFFIX}"));
        finish(desk.command("rustc", &["--edition=2021", "-Copt-level=1", &source, "-o", &built]), b"").ok();
    }
    desk
}
