//! A right program whose answers are spoilt after it has printed them holds no wrong value, so none may be named.

use std::path::Path;

use super::examine;
use crate::examine::{Examiner, Options, Verdict};
use crate::judge::{BuildError, Builder, Execution, Halt, Job, Limits, Profile, Program, Purpose, Source, Take};
use crate::problems;
use crate::system::Toolchains;

/// Builds the program and its copy with probes, and then no more, so that no fix is searched for.
struct Spoiler(Toolchains, std::cell::Cell<usize>);

struct Spoilt(Box<dyn Program>);

impl Builder for Spoiler {
    fn build(&self, source: &Source, purpose: Purpose) -> Result<Box<dyn Program>, BuildError> {
        match self.1.replace(self.1.get() + 1) {
            0 | 1 => Ok(Box::new(Spoilt(self.0.build(source, purpose)?))),
            _ => Err(BuildError::Rejected(String::new())),
        }
    }
}

impl Program for Spoilt {
    fn profile(&self) -> &Profile {
        self.0.profile()
    }

    /// Only an input with several 3s and 7s is spoilt, so that shrinking leaves something to look at.
    fn run(&self, jobs: &[Job], limits: Limits, take: Take<'_>) -> Result<(), Halt> {
        let mut inputs = jobs.iter().map(|job| job.input);
        self.0.warm().unwrap_or(&*self.0).run(jobs, limits, &mut |execution| {
            let is_spoilt = inputs.next().is_some_and(|input| input.matches(['3', '7']).count() >= 4);
            take(Execution { stdout: format!("{}{}", if is_spoilt { "9" } else { "" }, execution.stdout), ..execution })
        })
    }
}

#[test]
#[ignore = "a study, of some minutes"]
fn no_value_of_a_right_program_is_called_wrong() {
    let corpus = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus")).min_depth(3);
    let paths = corpus.sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let (mut aligned, mut all, mut accused) = (0, 0, Vec::new());
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension != "patch")) {
        let problem = problems::find(path.parent().unwrap().file_name().unwrap().to_str().unwrap()).unwrap();
        let spoiler = Spoiler(Toolchains::default(), 0.into());
        let findings = examine(&Examiner::new(problem, Options::default()), &Source::File(path.clone()), &spoiler);
        assert_eq!(findings.verdict, Verdict::WrongAnswer, "{}", path.display());
        let location = findings.location.unwrap_or_default();
        (aligned, all) = (aligned + usize::from(location.span.is_some()), all + 1);
        accused.extend(location.wrong_value.map(|wrong| format!("{}: {}", path.display(), wrong.variable)));
    }
    println!("{aligned} of {all} programs were lined up with the truth");
    assert!(2 * aligned > all && accused.is_empty(), "{accused:#?}");
}
