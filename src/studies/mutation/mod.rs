//! Tests of the tests: small, systematic slips in right programs must be caught.
//!
//! It judges thousands of programs, so it is a command of its own: `scripts/mutate`.

mod names;
mod operators;
mod referee;
mod subjects;

use std::collections::BTreeMap;

use rayon::prelude::*;

use self::operators::Mutant;
use self::referee::{Outcome, Referee};
use self::subjects::Subject;
use crate::system::Toolchains;

/// Survivors that cannot be told from the original, under the reason why.
const EQUIVALENT: &str = include_str!("equivalent.txt");
/// Survivors that are neither caught nor shown to be equivalent.
const UNDECIDED: &str = include_str!("undecided.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Unbuilt,
    Caught,
    Reported,
    Equivalent,
    Undecided,
    /// A survivor that no list has.
    Unlisted,
    /// One that a list has, though it does not survive.
    WronglyListed,
}

type Tally = BTreeMap<Fate, usize>;

/// `MUTANTS` may name a file, such as an earlier run's output. Then only the mutants that end its lines are judged.
fn wanted() -> Vec<(Subject, Vec<Mutant>)> {
    let only = std::env::var_os("MUTANTS").map(|file| std::fs::read_to_string(file).unwrap());
    let is_wanted =
        |mutant: &Mutant| only.as_ref().is_none_or(|only| only.lines().any(|line| line.ends_with(&mutant.label)));
    let with_mutants = |subject: Subject| {
        let mutants: Vec<_> = subject.mutants().into_iter().filter(is_wanted).collect();
        (!mutants.is_empty()).then_some((subject, mutants))
    };
    subjects::matching(&std::env::var("MUTATE").unwrap_or_default()).into_iter().filter_map(with_mutants).collect()
}

#[test]
#[ignore = "judges thousands of programs: run scripts/mutate"]
fn every_mutant_is_caught_or_listed() {
    let mut all = Vec::new();
    for (subject, mutants) in wanted() {
        let fates = study(&subject, &mutants);
        println!("{}: {:?}", subject.name, tally(&fates));
        all.extend(fates);
    }
    println!("in all: {:?}", tally(&all));
    assert!(all.iter().max().expect("no mutant was judged") <= &Fate::Undecided, "see the mutants above");
}

#[test]
#[ignore = "diagnoses hundreds of programs: run scripts/mutate --names"]
fn every_name_is_deserved() {
    let named: Vec<_> = wanted().iter().flat_map(|(subject, mutants)| names::given(subject, mutants)).collect();
    let misnamed: Vec<_> = named.iter().filter(|(_, is_deserved)| !is_deserved).map(|(label, _)| label).collect();
    println!("{} mutants were named, {} of them wrongly", named.len(), misnamed.len());
    assert!(!named.is_empty() && misnamed.is_empty(), "{misnamed:#?}");
}

#[test]
fn the_lists_hold_only_mutants_that_exist() {
    let mutants: Vec<_> = subjects::matching("").iter().flat_map(Subject::mutants).collect();
    let listed = EQUIVALENT.lines().chain(UNDECIDED.lines()).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let stale: Vec<_> = listed.filter(|&line| mutants.iter().all(|mutant| mutant.label != line)).collect();
    assert!(stale.is_empty(), "{stale:#?}");
}

fn study(subject: &Subject, mutants: &[Mutant]) -> Vec<Fate> {
    let toolchains = Toolchains::default();
    let referee = Referee::new(subject, &toolchains);
    mutants.par_iter().map(|mutant| fate(&mutant.label, referee.judge(&mutant.code, &toolchains))).collect()
}

fn fate(label: &str, outcome: Outcome) -> Fate {
    let is_in = |list: &str| list.lines().any(|line| line == label);
    let fate = match outcome {
        Outcome::Survived if is_in(EQUIVALENT) => Fate::Equivalent,
        Outcome::Survived if is_in(UNDECIDED) => Fate::Undecided,
        Outcome::Survived => Fate::Unlisted,
        _ if is_in(EQUIVALENT) || is_in(UNDECIDED) => Fate::WronglyListed,
        Outcome::Unbuilt => Fate::Unbuilt,
        Outcome::Caught => Fate::Caught,
        Outcome::Reported => Fate::Reported,
    };
    if fate > Fate::Undecided {
        println!("{fate:?} {label}");
    }
    fate
}

fn tally(fates: &[Fate]) -> Tally {
    let mut tally = Tally::new();
    fates.iter().for_each(|&fate| *tally.entry(fate).or_default() += 1);
    tally
}
