//! The folder in which a program is built and run.

use std::io;
use std::path::PathBuf;

use tempfile::TempDir;

/// MinGW's assembler and linker fail on a path outside ASCII, as under a Hangul user name. So a shared folder is
/// preferred to such a one.
pub fn folder() -> io::Result<TempDir> {
    let make = |parent: &PathBuf| tempfile::Builder::new().prefix("sangeo-").tempdir_in(parent);
    let is_ascii = |path: &PathBuf| path.as_os_str().is_ascii();
    let own = std::env::temp_dir();
    let shared = ["PUBLIC", "ProgramData"].into_iter().filter_map(std::env::var_os).map(PathBuf::from);
    let mut substitutes = shared.filter(|shared| is_ascii(shared) && !is_ascii(&own));
    substitutes.find_map(|parent| make(&parent).ok()).map_or_else(|| make(&own), Ok)
}
