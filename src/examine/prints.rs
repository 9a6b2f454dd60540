//! Runs a program once, for the sake of its debug prints.

use crate::judge::{BuildError, Builder, Execution, Form, Job, Limits, Profile, Purpose, Python, Source};
use crate::spell::{Case, Spell};

/// Printing boards takes time, and speed is not the question here.
const EXTRA_TIME: u32 = 5;

pub struct Prints {
    pub profile: Profile,
    pub execution: Execution,
}

pub fn collect_prints(
    spell: &Spell,
    case: &dyn Case,
    source: &Source,
    python: Option<Python>,
    builder: &dyn Builder,
) -> Result<Prints, BuildError> {
    let program = builder.build(source, Purpose { python, form: Form::Plain })?;
    let limits = program.profile().limits(spell.allowance);
    let execution =
        program.run_one(Job::plain(&case.to_string()), Limits { cpu: EXTRA_TIME * limits.cpu, ..limits })?;
    Ok(Prints { profile: program.profile().clone(), execution })
}
