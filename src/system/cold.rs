//! Runs a program in a fresh process for each input, as the contest did.

use super::batch::{Cancel, run_in_order};
use super::launch::Launch;
use super::process;
use crate::judge::{Ending, Execution, Halt, Limits, Profile, Program, Take};

pub struct Cold(pub Launch);

impl Program for Cold {
    fn profile(&self) -> &Profile {
        &self.0.profile
    }

    fn run(&self, inputs: &[&str], limits: Limits, take: Take<'_>) -> Result<(), Halt> {
        run_in_order(inputs, |input, cancel| run(&self.0, input, limits, cancel), take)
    }
}

fn run(launch: &Launch, input: &str, limits: Limits, cancel: &Cancel) -> Result<Execution, Halt> {
    let run_once = || {
        let folder = tempfile::tempdir_in(launch.scratch.path())?;
        launch.prepare(folder.path(), input)?;
        process::run(launch.command(folder.path(), limits.memory), input, folder.path(), limits, cancel)
    };
    let execution = run_once()?;
    // On Windows, the virus scanner can hold up a new program's first run.
    let is_in_doubt = cfg!(windows) && execution.ending == Ending::Asleep && !cancel.is_asked();
    Ok(launch.interpret(if is_in_doubt { run_once()? } else { execution }))
}
