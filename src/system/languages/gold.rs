//! The linker `gold`, which takes a third of the time. It is no longer kept up, and cannot read what some compilers write.

use std::path::Path;
use std::process::Command;

use super::build::Build;
use super::target::Identity;
use super::tool::command;
use crate::judge::{BuildError, Ending};
use crate::system::cache;

pub const FLAG: &str = "-fuse-ld=gold";

/// Valid C and C++, which needs of a linker what our hosts and a learner's program do.
const TRIAL: &str = "static int status = 1;
__attribute__((constructor(102))) static void start(void) { status = 0; }
int main(void) {
#ifdef __EXCEPTIONS
    try { throw new int(status); } catch (int *thrown) { return *thrown; }
#endif
    return status;
}";

/// Whether a program that this compiler links with it runs.
pub fn suits(build: &Build, compiler: &Path, identity: &Identity, flags: &[&str]) -> bool {
    let installed = which::which("ld.gold").ok().filter(|_| identity.target().is_linux());
    let Some((file, gold)) = installed.and_then(|gold| Some((gold.metadata().ok()?, gold))) else { return false };
    let make = |folder: &Path| match try_out(build, compiler, flags) {
        Ok(true) => std::fs::write(folder.join("suits"), "").is_ok(),
        Ok(false) | Err(BuildError::Rejected(_)) => true,
        Err(_) => false,
    };
    let key = (compiler, identity, flags, gold, file.len(), file.modified().ok(), TRIAL);
    cache::entry("gold", key, make).is_some_and(|folder| folder.join("suits").exists())
}

fn try_out(build: &Build, compiler: &Path, flags: &[&str]) -> Result<bool, BuildError> {
    // The driver for C++ takes this for C++.
    build.put("gold-trial.c", TRIAL)?;
    build.compile(command(compiler, flags.iter().copied().chain([FLAG, "gold-trial.c", "-o", "gold-trial"])))?;
    let mut trial = Command::new(build.folder().join("gold-trial"));
    trial.envs(build.launch.variables.iter().cloned());
    Ok(build.run(trial)?.ending == Ending::Success)
}
