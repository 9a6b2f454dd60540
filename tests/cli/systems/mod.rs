//! Real programs on the systems that learners have, a module for each row of `scripts/test --systems`.

mod arm;
mod course;
mod java;
mod python;
mod windows;

use std::path::{Path, PathBuf};
use std::process::Command;

use self::course::{CPP, System};
use crate::support::*;

/// sangeo as it was built for another system.
fn built_for(target: &str, file: &str) -> PathBuf {
    Path::new(&std::env::var_os("SANGEO_CROSS_BUILDS").expect("scripts/systems sets this"))
        .join(target)
        .join("debug")
        .join(file)
}

/// Puts a folder's commands before the machine's own.
fn preferring(folder: &Path, mut command: Command) -> Command {
    command.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
    command
}

/// Linux, with the commands of one installed folder.
fn with_installed(name: &str) -> System {
    let folder = installed(name).join("bin");
    System::new(move |desk| preferring(&folder, desk.command(SANGEO, &[])))
}

mod gcc {
    use super::course::C;
    use super::*;

    #[test]
    #[ignore = "needs scripts/test --systems"]
    fn version_15() {
        let version =
            finish(Desk::new().command(installed("gcc-15/bin").join("g++").to_str().unwrap(), &["-dumpversion"]), b"");
        assert!(version.ok().starts_with("15"));
        let system = with_installed("gcc-15");
        system.takes(&CPP);
        system.takes(&C);
    }
}

mod libcxx {
    use super::*;

    #[test]
    #[ignore = "needs scripts/test --systems"]
    fn under_clang() {
        let system = System::new(|desk| {
            desk.stand_in("g++", "clang++ -stdlib=libc++");
            preferring(&desk.path("bin"), desk.command(SANGEO, &[]))
        });
        system.takes(&CPP);
    }
}
