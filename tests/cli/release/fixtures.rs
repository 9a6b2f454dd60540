//! Reads what a release wrote, and sets up the folder that it worked in.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::*;

/// By its commit.
#[derive(Clone, Copy)]
pub struct Release(&'static str);

pub const FIRST: Release = Release("9c51c01");
pub const SECOND: Release = Release("80af6d7");

impl Release {
    fn path(self, name: &str) -> PathBuf {
        project("tests/release").join(self.0).join(name)
    }

    pub fn read(self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap()
    }

    /// The count keeps a line from being dropped to make a test pass.
    #[track_caller]
    pub fn lines(self, file: &str, count: usize) -> Vec<String> {
        let lines: Vec<_> = self.read(file).lines().map(str::to_owned).collect();
        assert_eq!(lines.len(), count, "{file}");
        lines
    }

    #[track_caller]
    pub fn records(self, file: &str, count: usize) -> Vec<Value> {
        self.lines(file, count).iter().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn copy_folder(self, folder: &str, desk: &Desk, destination: &str) {
        let folder = self.path(folder);
        for file in WalkDir::new(&folder).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
            let name = file.path().strip_prefix(&folder).unwrap().display();
            desk.put(&format!("{destination}/{name}"), std::fs::read(file.path()).unwrap());
        }
    }

    /// Its working folder, with these of its Rust programs built.
    pub fn desk_with(self, programs: &[&str]) -> Desk {
        let desk = Desk::new();
        self.copy_folder("desk", &desk, ".");
        for program in programs {
            let (source, built) = (format!("{program}.rs"), format!("{program}{EXE_SUFFIX}"));
            finish(desk.command("rustc", &["--edition=2021", "-Copt-level=1", &source, "-o", &built]), b"").ok();
        }
        desk
    }
}

pub fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}
