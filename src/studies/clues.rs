//! Every clue that a faulty program of the corpus gets is put to inputs that the judge has not seen.

use std::cell::Cell;
use std::path::Path;
use std::process::Command;

use super::examine;
use crate::examine::{Examiner, Options};
use crate::explain::clues::{Clue, has_more_wrong_than_its_last_number};
use crate::judge::{BuildError, Builder, Form, Limits, Program, Purpose, Source, Trial, Trials, suite};
use crate::problems;
use crate::system::Toolchains;

const FRESH_INPUTS: usize = 1000;
/// The judge draws from no such seed.
const SEED: u64 = 20_058;

/// Builds the program itself and no copy, so that no line is searched for.
struct Once<'a>(&'a Toolchains, Cell<bool>);

impl Builder for Once<'_> {
    fn build(&self, source: &Source, purpose: Purpose) -> Result<Box<dyn Program>, BuildError> {
        match self.1.replace(true) {
            false => self.0.build(source, Purpose { form: Form::Plain, ..purpose }),
            true => Err(BuildError::Rejected(String::new())),
        }
    }
}

#[test]
#[ignore = "a study, of some minutes"]
fn no_clue_is_false() {
    let corpus = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus")).min_depth(3);
    let paths = corpus.sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let (toolchains, mut programs, mut claims, mut refuted) = (Toolchains::default(), 0, 0, Vec::new());
    for patch in paths.filter(|path| path.extension().is_some_and(|extension| extension == "patch")) {
        let problem = problems::find(patch.parent().unwrap().file_name().unwrap().to_str().unwrap()).unwrap();
        let path = patch.with_extension("").with_extension("");
        let patched = Command::new("patch").args(["-s", "-o", "-"]).args([&path, &patch]).output().unwrap();
        assert!(patched.status.success(), "{}", patch.display());
        let source = Source::Edited { path, code: String::from_utf8(patched.stdout).unwrap() };
        let findings = examine(&Examiner::new(problem, Options::default()), &source, &Once(&toolchains, false.into()));
        programs += 1;
        for clue in findings.clues.iter().filter(|it| matches!(it, Clue::OnlyWhen { .. } | Clue::OnlyLastNumber { .. }))
        {
            let program = toolchains.build(&source, Purpose::default()).ok().unwrap();
            let limits = program.profile().limits(problem.allowance);
            let fresh = suite::fresh(problem, SEED).take(FRESH_INPUTS);
            let lacks = |test: &suite::Test| !matches!(clue, Clue::OnlyWhen { hazard, .. } if test.case.hazards().contains(hazard));
            let refutes = |trials: &mut Trials, trial: &Trial| match clue {
                Clue::OnlyWhen { .. } => trials.fault(trial).is_some(),
                _ => has_more_wrong_than_its_last_number(trials, trial),
            };
            let mut trials = Trials::new(problem, &*program, Limits { cpu: 3 * limits.cpu, ..limits }).warmed();
            let found = trials.run(&fresh.filter(lacks).collect::<Vec<_>>(), refutes).unwrap();
            refuted.extend(found.map(|trial| format!("{}: {clue:?}\n{}", patch.display(), trial.test.input)));
            claims += 1;
        }
    }
    println!("{programs} programs got {claims} clues about all inputs, of which {} were refuted", refuted.len());
    assert!(claims > 0 && refuted.is_empty(), "{}", refuted.join("\n"));
}
