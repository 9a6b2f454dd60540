//! CPython in the place of PyPy, for long searches of a program that behaves alike on both. On small inputs PyPy has
//! no time to compile anything, and takes several times as long.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use crate::explain::instrumented::{Copier, unless_halted};
use crate::judge::{Form, Halt, Job, Limits, Profile, Program, Take};

/// Fewer runs do not repay the start of new hosts.
const LEAST_JOBS: usize = 100;

pub struct Understudy<'a> {
    own: &'a dyn Program,
    copier: Copier<'a>,
    quicker: OnceCell<Option<Box<dyn Program>>>,
}

impl<'a> Understudy<'a> {
    /// `None` unless the copier makes its copies for another interpreter.
    pub fn of(own: &'a dyn Program, copier: &Copier<'a>) -> Option<Self> {
        let is_other = Some(copier.language) != own.profile().language;
        is_other.then(|| Self { own, copier: copier.clone(), quicker: OnceCell::new() })
    }
}

impl Program for Understudy<'_> {
    fn profile(&self) -> &Profile {
        self.own.profile()
    }

    fn run(&self, jobs: &[Job], limits: Limits, take: Take<'_>) -> Result<(), Halt> {
        if jobs.len() >= LEAST_JOBS && self.quicker.get().is_none() {
            let built = unless_halted(self.copier.build(self.profile().code.clone(), Form::Plain))?;
            self.quicker.get_or_init(|| built);
        }
        let Some(quicker) = self.quicker.get().and_then(|it| it.as_ref()?.warm()) else {
            return self.own.run(jobs, limits, take);
        };
        // The two differ in how deep they recurse and how fast they are, so PyPy takes over at the first such failure.
        let (mut done, mut is_in_doubt) = (0, false);
        quicker.run(jobs, limits, &mut |execution| {
            is_in_doubt = !execution.has_finished() || execution.exception() == Some("RecursionError");
            done += usize::from(!is_in_doubt);
            if is_in_doubt { ControlFlow::Break(()) } else { take(execution) }
        })?;
        if is_in_doubt { self.own.run(&jobs[done..], limits, take) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::{Scripted, crash, prints};
    use crate::judge::{Language, Python, suite};

    /// How many of so many runs are CPython's, whose recursion is too deep in its run number `deep`.
    fn taken_from_cpython(count: usize, deep: usize) -> usize {
        let pypy = Scripted::new("rain", |_| prints("PyPy"));
        let cpython = Scripted::new("rain", |_| unreachable!("only its hosts are of use"))
            .with_warm(move |run| if run.nth == deep { crash("RecursionError") } else { prints("CPython") });
        let (language, python_probes) = (Language::Python(Python::CPython), OnceCell::new());
        let copier = Copier {
            builder: &cpython,
            path: "a.py".as_ref(),
            language,
            has_variables: true,
            memory: 0,
            python_probes,
        };
        let (test, limits) = (suite::first_small(pypy.problem, 1).remove(0), pypy.trials().limits());
        let understudy = Understudy::of(&pypy, &copier).unwrap();
        let runs = understudy.run_all(&vec![Job::plain(&test.input); count], limits).unwrap();
        assert!(runs.len() == count && runs.iter().all(|run| !run.has_crashed()));
        runs.iter().filter(|run| run.stdout.contains("CPython")).count()
    }

    #[test]
    fn cpython_takes_long_searches_and_its_own_limits_are_never_blamed_on_the_program() {
        assert_eq!(taken_from_cpython(LEAST_JOBS - 1, usize::MAX), 0);
        assert_eq!(taken_from_cpython(LEAST_JOBS, usize::MAX), LEAST_JOBS);
        assert_eq!(taken_from_cpython(LEAST_JOBS, 30), 30);
    }
}
