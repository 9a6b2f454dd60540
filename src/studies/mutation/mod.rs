//! Tests of the tests: small, systematic slips in right programs must be caught, and any that is
//! given a mistake's name must really behave as that mistake.
//!
//! It judges thousands of programs, so it is a command of its own: `scripts/mutate`.

mod operators;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;

use self::operators::mutants;
use super::Unattended;
use crate::examine::{Examiner, Findings, Options, Verdict};
use crate::judge::{Builder, Ending, Language, Python, Source, Trials, suite};
use crate::spell::Spell;
use crate::spells;
use crate::system::Toolchains;

/// Survivors that cannot be told from the original, under the reason why.
const EQUIVALENT: &str = include_str!("equivalent.txt");
/// Survivors that are neither caught nor shown to be equivalent.
const UNDECIDED: &str = include_str!("undecided.txt");
/// Inputs that neither the tests nor the diagnosis have seen.
const UNSEEN_SEED: u64 = 77;
const UNSEEN: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Unbuilt,
    Caught,
    Named,
    Equivalent,
    Undecided,
    Survived,
    Misnamed,
}

struct Subject {
    spell: &'static Spell,
    /// Such as `rain.cpp`.
    name: String,
    path: PathBuf,
}

#[test]
#[ignore = "judges thousands of programs: run scripts/mutate"]
fn every_mutant_is_caught_or_listed() {
    let wanted = std::env::var("MUTATE").unwrap_or_default();
    let mut subjects = subjects();
    subjects.retain(|subject| wanted.split_whitespace().all(|word| subject.name.contains(word)));
    assert!(!subjects.is_empty(), "no program matches `{wanted}`");

    let mut total = BTreeMap::<Fate, usize>::new();
    for subject in &subjects {
        let tally = subject.study();
        println!("{}: {tally:?}", subject.name);
        tally.into_iter().for_each(|(fate, count)| *total.entry(fate).or_default() += count);
    }
    println!("in all: {total:?}");
    assert!(total.keys().next_back().is_some_and(|&worst| worst < Fate::Survived), "no mutants, or some listed above");
}

fn subjects() -> Vec<Subject> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let of_spell = |&spell: &&'static Spell| {
        ["solution.cpp", "solution.py"].map(|file| {
            let path = root.join("solutions").join(spell.name).join(file);
            Subject { spell, name: format!("{}.{}", spell.name, path.extension().unwrap().display()), path }
        })
    };
    spells::ALL.iter().flat_map(of_spell).collect()
}

impl Subject {
    fn study(&self) -> BTreeMap<Fate, usize> {
        let (code, language) = (std::fs::read_to_string(&self.path).unwrap(), Language::of(&self.path).unwrap());
        let is_cpp = language == Language::Cpp;
        let time_limit = Some(Duration::from_secs(if is_cpp { 1 } else { 8 }));
        let options =
            Options { python: Some(Python::CPython), time_limit, withholds_hints: !is_cpp, ..Options::default() };
        let examiner = Examiner::new(self.spell, options);
        let judge = |code: &str| {
            let source = Source::Edited { path: self.path.clone(), code: code.to_owned() };
            examiner.examine(&source, None, &Toolchains, &Unattended).unwrap()
        };
        assert_eq!(judge(&code).verdict, Verdict::Accepted, "{} fails without any mutation", self.name);

        let mut mutants = mutants(&code, is_cpp, self.spell);
        mutants.iter_mut().for_each(|mutant| mutant.label = format!("{}:{}", self.name, mutant.label));
        if let Ok(only) = std::env::var("MUTANTS") {
            let only = std::fs::read_to_string(only).unwrap();
            mutants.retain(|mutant| only.lines().any(|line| line.ends_with(&mutant.label)));
        }
        let fates: Vec<_> = mutants.par_iter().map(|mutant| fate(&judge(&mutant.code), &mutant.label)).collect();
        let mut tally = BTreeMap::new();
        fates.into_iter().for_each(|fate| *tally.entry(fate).or_default() += 1);
        tally
    }
}

fn fate(findings: &Findings, label: &str) -> Fate {
    let is_in = |list: &str| list.lines().any(|line| line == label);
    let fate = match findings.verdict {
        Verdict::NotRun => panic!("{label} could not be run: {:?}", findings.detail),
        Verdict::CompileError => Fate::Unbuilt,
        Verdict::Accepted if is_in(EQUIVALENT) => Fate::Equivalent,
        Verdict::Accepted if is_in(UNDECIDED) => Fate::Undecided,
        Verdict::Accepted => Fate::Survived,
        _ if findings.model().is_empty() => Fate::Caught,
        _ if behaves_as_named(findings) => Fate::Named,
        _ => Fate::Misnamed,
    };
    if fate >= Fate::Survived {
        println!("{fate:?} {:?} {label}", findings.mistake_ids());
    }
    fate
}

fn behaves_as_named(findings: &Findings) -> bool {
    let (spell, program) = (findings.spell, Toolchains.build(&findings.source, Default::default()).ok().unwrap());
    let mut trials = Trials::new(spell, &*program, program.profile().limits(spell.allowance));
    let runs = trials.run_all(&suite::fresh(spell, UNSEEN_SEED).take(UNSEEN).collect::<Vec<_>>()).unwrap();
    runs.iter().filter(|trial| trial.execution.ending == Ending::Success).all(|trial| {
        trial.test.case.answer_as(findings.model()).is_none_or(|modelled| {
            trials.answer(trial).is_some_and(|answer| spell.accepted_answers(&modelled).contains(&answer))
        })
    })
}
