//! Tests of the tests: small, systematic slips in the programs of `solutions/` must be caught, and
//! any that is given a mistake's name must really behave as that mistake.
//!
//! It judges over a thousand programs, so it is a command of its own: `scripts/mutate`.

mod operators;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use indicatif::ProgressBar;
use rayon::prelude::*;

use self::operators::{Mutant, mutants};
use super::bench::Bench;
use super::{Diagnosis, Judge, Options, Verdict, suite};
use crate::runner::{Ending, Program, Python, Source};
use crate::spell::Spell;
use crate::spells;
use crate::text::Lang;

/// Survivors that cannot be told from the original, under the reason why.
const EQUIVALENT: &str = include_str!("equivalent.txt");
const HEADERS: &str = "#include <algorithm>\n#include <array>\n#include <iostream>\n#include <queue>\n#include <utility>\n#include <vector>\n";
/// Inputs that neither the tests nor the diagnosis have seen.
const UNSEEN_SEED: u64 = 77;
const UNSEEN: usize = 300;

#[derive(Default, Debug)]
struct Tally {
    built: usize,
    caught: usize,
    equivalent: usize,
    named: usize,
}

#[test]
#[ignore = "judges over a thousand programs: run scripts/mutate"]
fn every_mutant_is_caught_or_equivalent() {
    let wanted = std::env::var("MUTATE").unwrap_or_default();
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    std::fs::write("headers.h", HEADERS).unwrap();
    assert!(
        Command::new("g++").args(["-O1", "-std=gnu++17", "-x", "c++-header", "headers.h"]).status().unwrap().success()
    );

    let mut complaints = Vec::new();
    for extension in ["cpp", "py"] {
        for &spell in spells::ALL {
            let subject = format!("{}.{extension}", spell.name);
            if wanted.split_whitespace().all(|word| subject.contains(word)) {
                let tally = study(spell, extension, &subject, &mut complaints);
                println!("{subject}: {tally:?}");
            }
        }
    }
    assert!(complaints.is_empty(), "{} mutants need attention; they are listed above", complaints.len());
}

fn study(spell: &'static Spell, extension: &str, subject: &str, complaints: &mut Vec<String>) -> Tally {
    let is_cpp = extension == "cpp";
    let mut mutants = mutants(if is_cpp { spell.solutions.cpp } else { spell.solutions.python }, is_cpp, spell);
    if let Ok(only) = std::env::var("MUTANTS") {
        let only = std::fs::read_to_string(only).unwrap();
        mutants.retain(|mutant| only.contains(&format!("{subject}:{}", mutant.label)));
    }
    // Judging ends all stray children, so the building comes first.
    let built: Vec<_> = mutants
        .par_iter()
        .enumerate()
        .filter_map(|(nth, mutant)| Some((mutant, build(mutant, nth, is_cpp)?)))
        .collect();
    let time_limit = Some(Duration::from_secs(if is_cpp { 1 } else { 8 }));
    let options = Options {
        python: Some(Python::CPython),
        time_limit,
        memory_limit: None,
        fuzz: None,
        own_tests: Vec::new(),
        gives_hints: is_cpp,
        lang: Lang::English,
    };
    let judge = Judge::new(spell, options);

    let mut tally = Tally::default();
    for (mutant, source) in built {
        let report = judge.judge(&source, &ProgressBar::hidden()).unwrap();
        let _ = std::fs::remove_dir_all(".sangeo");
        let label = format!("{subject}:{}", mutant.label);
        let mut complain = |what: String| {
            println!("{what} {label}");
            complaints.push(label.clone());
        };
        match report.verdict {
            Verdict::CompileError => continue,
            Verdict::Accepted if EQUIVALENT.lines().any(|line| line == label) => tally.equivalent += 1,
            Verdict::Accepted => complain("SURVIVED".to_owned()),
            _ => tally.caught += 1,
        }
        tally.built += 1;
        if let Some(diagnosis) = &report.diagnosis {
            tally.named += 1;
            if !behaves_as(spell, &source, diagnosis) {
                complain(format!("MISNAMED {:?}", report.mistake_ids()));
            }
        }
    }
    tally
}

fn build(mutant: &Mutant, nth: usize, is_cpp: bool) -> Option<Source> {
    let file = format!("mutant{nth}.{}", if is_cpp { "cpp" } else { "py" });
    std::fs::write(&file, &mutant.code).unwrap();
    if !is_cpp {
        return Some(Source::File(file.into()));
    }
    // A precompiled header makes this several times faster than the judge's own build.
    let executable = Path::new(".").join(&file).with_extension("bin");
    let compiler = Command::new("g++")
        .args(["-O1", "-std=gnu++17", "-w", "-include", "headers.h", &file, "-o"])
        .arg(&executable)
        .output();
    compiler.unwrap().status.success().then(|| Source::Command(vec![executable.into()]))
}

fn behaves_as(spell: &'static Spell, source: &Source, diagnosis: &Diagnosis) -> bool {
    let program = Program::build(source, None).ok().unwrap();
    let tests: Vec<_> = suite::fresh(spell, UNSEEN_SEED).take(UNSEEN).collect();
    let mut bench = Bench::new(spell, &program, program.limits(spell.allowance), tests[0].answer.0.len());
    bench.run_all(&tests).unwrap().iter().filter(|trial| trial.execution.ending == Ending::Success).all(|trial| {
        let modelled = trial.test.case.answer_as(&diagnosis.model);
        modelled.is_none_or(|modelled| {
            bench.answer(trial).is_some_and(|answer| spell.accepted_answers(&modelled).contains(&answer))
        })
    })
}
