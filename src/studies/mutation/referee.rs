//! Decides whether the built-in tests catch a mutant, at the least cost.

use std::time::Duration;

use super::subjects::Subject;
use crate::examine::{Examiner, Help, Options, Verdict};
use crate::judge::suite::{self, Test};
use crate::judge::{BuildError, Builder, Limits, Program, Purpose, Python, Trials};
use crate::studies::examine;

/// Many mutants hang, and no subject needs nearly so long for a small test.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Unbuilt,
    Caught,
    /// Accepted, but reported for an access out of bounds or a signed overflow.
    Reported,
    Survived,
}

pub struct Referee<'a> {
    subject: &'a Subject,
    small_tests: Vec<Test>,
    examiner: Examiner,
}

impl<'a> Referee<'a> {
    /// It tries the subject itself first: if that failed, every mutant would count as caught.
    pub fn new(subject: &'a Subject, builder: &dyn Builder) -> Self {
        let small_tests = suite::built_in(subject.problem).into_iter().filter(|test| !test.is_large).collect();
        let examiner = Examiner::new(subject.problem, Options { help: Help::None, ..Options::default() });
        let referee = Self { subject, small_tests, examiner };
        assert_eq!(referee.judge(&subject.code, builder), Outcome::Survived, "{} fails unmutated", subject.name);
        referee
    }

    /// Only what passes the small tests gets the whole judge, which would shrink each failure and build it twice.
    pub fn judge(&self, code: &str, builder: &dyn Builder) -> Outcome {
        let (name, source) = (&self.subject.name, self.subject.edited(code));
        match builder.build(&source, Purpose { python: Some(Python::CPython), ..Purpose::default() }) {
            Ok(program) if self.fails_a_small_test(&*program) => return Outcome::Caught,
            Ok(_) => {}
            Err(BuildError::Rejected(_)) => return Outcome::Unbuilt,
            Err(BuildError::Unavailable(cause)) => panic!("a mutant of {name} could not be run: {cause:?}"),
            Err(BuildError::Halted(halt)) => panic!("a mutant of {name} could not be run: {halt:?}"),
        }
        let findings = examine(&self.examiner, &source, builder);
        match findings.verdict {
            Verdict::NotRun | Verdict::CompileError => panic!("a mutant of {name} could not be run again"),
            Verdict::Accepted if findings.violation.is_some() => Outcome::Reported,
            Verdict::Accepted => Outcome::Survived,
            _ => Outcome::Caught,
        }
    }

    /// In a fresh process too, as the judge requires.
    fn fails_a_small_test(&self, program: &dyn Program) -> bool {
        let problem = self.subject.problem;
        let limits = Limits { cpu: PATIENCE, ..program.profile().limits(problem.allowance) };
        let mut trials = Trials::new(problem, program, limits).warmed();
        let failure = trials.run(&self.small_tests, |trials, trial| trials.fault(trial).is_some()).unwrap();
        failure.is_some_and(|failure| {
            let fresh = trials.repeat(&failure, 1).unwrap();
            trials.fault(&fresh).is_some()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Source;
    use crate::judge::scripted::Scripted;
    use crate::studies::mutation::subjects::matching;
    use crate::text::Text;

    struct NoCompiler;

    impl Builder for NoCompiler {
        fn build(&self, _: &Source, _: Purpose) -> Result<Box<dyn Program>, BuildError> {
            Err(BuildError::Unavailable(Text::new("컴파일러가 없습니다", "there is no compiler")))
        }
    }

    #[test]
    #[should_panic = "rain.cpp fails unmutated"]
    fn a_subject_that_is_wrong_ends_the_study() {
        Referee::new(&matching("rain.cpp")[0], &Scripted::new("rain", |run| run.wrong_if(run.case.side() == 50)));
    }

    #[test]
    #[should_panic = "a mutant of rain.cpp could not be run"]
    fn a_mutant_that_cannot_be_run_ends_the_study() {
        Referee::new(&matching("rain.cpp")[0], &Scripted::new("rain", |run| run.right())).judge("", &NoCompiler);
    }
}
