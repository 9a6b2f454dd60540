//! The first release, built from the repository's history, as a baseline.

use std::path::Path;
use std::process::Command;

pub const COMMIT: &str = "9c51c01";

/// The path of its binary. It is built once, and kept in Cargo's build folder.
pub fn first_release() -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(COMMIT);
    let binary = folder.join("target/release/sangeo");
    if !binary.exists() {
        let script = r#"mkdir -p "$1" && git archive "$2" | tar -xC "$1" && cd "$1" &&
            cargo build --release --locked --target-dir target"#;
        let mut build = Command::new("sh");
        build.args(["-c", script, "sh"]).arg(&folder).arg(COMMIT).current_dir(env!("CARGO_MANIFEST_DIR"));
        assert!(build.status().unwrap().success(), "the baseline needs a clone that holds {COMMIT}");
    }
    binary.into_os_string().into_string().unwrap()
}
