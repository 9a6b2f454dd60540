//! Out of bounds, an edit of C or C++ can seem to mend a phase by what happens to lie there.

use std::time::Duration;

use super::repair::Repair;
use crate::explain::instrumented::unless_halted;
use crate::judge::suite::Test;
use crate::judge::{Form, Halt, Job, Limits, Program};

const PATIENCE: Duration = Duration::from_millis(500);

impl Repair<'_> {
    pub fn brings_violation<'t>(&self, code: &str, tests: impl Iterator<Item = &'t Test>) -> Result<bool, Halt> {
        let Some(own) = self.trials.checked() else { return Ok(false) };
        let built = unless_halted(self.copier.build(code.to_owned(), Form::WithChecks))?;
        let Some(edited) = built.as_ref().and_then(|it| it.checked()) else { return Ok(true) };
        let jobs: Vec<_> = tests.map(|test| Job::plain(&test.input)).collect();
        is_stopped_alone(edited, own, &jobs, Limits { cpu: PATIENCE, ..self.trials.limits() })
    }
}

/// Whether the one checked build is stopped on some job where the other is not.
fn is_stopped_alone(one: &dyn Program, other: &dyn Program, jobs: &[Job], limits: Limits) -> Result<bool, Halt> {
    let run = |program: &dyn Program, jobs: &[Job]| program.warm().unwrap_or(program).run_all(jobs, limits);
    let stopped = jobs.iter().zip(run(one, jobs)?).filter(|(_, execution)| execution.violation.is_some());
    let stopped: Vec<_> = stopped.map(|(&job, _)| job).collect();
    Ok(run(other, &stopped)?.iter().any(|execution| execution.violation.is_none()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::{Scripted, violation};

    #[test]
    fn only_a_violation_that_the_program_lacks_is_the_edits() {
        let stopped_beyond =
            |most: u32| Scripted::new("rain", move |run| if run.numbers[7] > most { violation() } else { run.right() });
        let (own, jobs) = (stopped_beyond(1), ["2 1 0 0 0 0 1 1", "2 1 0 0 0 0 1 2"].map(Job::plain));
        let is_brought = |most| is_stopped_alone(&stopped_beyond(most), &own, &jobs, own.trials().limits()).unwrap();
        assert_eq!([0, 1, 2].map(is_brought), [true, false, false]);
    }
}
