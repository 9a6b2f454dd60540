//! A release, built from the repository's history, as a baseline.

use std::path::Path;
use std::process::Command;

pub const FIRST: &str = "9c51c01";
pub const LAST: &str = "80af6d7";

/// The path of its binary. It is built once, and kept in Cargo's build folder.
pub fn built(commit: &str) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(commit);
    let binary = folder.join("target/release/sangeo");
    if !binary.exists() {
        let script = r#"mkdir -p "$1" && git archive "$2" | tar -xC "$1" && cd "$1" &&
            cargo build --release --locked --target-dir target"#;
        let mut build = Command::new("sh");
        build.args(["-c", script, "sh"]).arg(&folder).arg(commit).current_dir(env!("CARGO_MANIFEST_DIR"));
        assert!(build.status().unwrap().success(), "the baseline needs a clone that holds {commit}");
    }
    binary.into_os_string().into_string().unwrap()
}
