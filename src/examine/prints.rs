//! Runs a program on one input, for the sake of its debug prints.

use std::rc::Rc;

use super::exam::{Format, Sitting};
use super::examiner::{Examiner, Options, Services};
use super::findings::{Findings, Verdict};
use crate::explain::locate::Location;
use crate::judge::suite::Test;
use crate::judge::{
    BuildError, Builder, Execution, Form, Halt, Job, Limits, Profile, Program, Purpose, Python, Source,
};
use crate::spell::{Case, Spell};

/// Printing boards takes time, and speed is not the question here.
const EXTRA_TIME: u32 = 5;
const ENTERS: usize = 1 << 20;

pub struct Prints {
    pub profile: Profile,
    pub sitting: Sitting,
    /// Without what it printed for the cases before.
    pub execution: Execution,
}

/// `before` are the cases that a program in the exam's format is given first.
pub fn collect_prints(
    spell: &Spell,
    (before, case): (Vec<Test>, &dyn Case),
    source: &Source,
    python: Option<Python>,
    builder: &dyn Builder,
) -> Result<Prints, BuildError> {
    let purpose = Purpose { python, form: Form::Plain };
    let program: Rc<dyn Program> = builder.build(source, purpose)?.into();
    let limits = program.profile().limits(spell.allowance);
    let format = Format::of(&*program, spell, limits)?;
    let sitting = Sitting { before: if format.has_count { before } else { Vec::new() }, ..Sitting::alone(format) };

    let run = |input: &str| program.run_one(Job::plain(input), Limits { cpu: EXTRA_TIME * limits.cpu, ..limits });
    let input = sitting.input(&case.to_string());
    let mut execution = run(&input)?;
    if execution.has_crashed() {
        // It may have waited for Enter. Not every program bears blank lines, so they are only the second try.
        let patient = run(&(input + &"\n".repeat(ENTERS)))?;
        if !patient.has_crashed() || patient.stdout.len() > execution.stdout.len() {
            execution = patient;
        } else if execution.stdout.is_empty() {
            builder.try_trivial(source, purpose)?;
        }
    }
    if !sitting.before.is_empty() {
        let earlier = run(&format.input(sitting.before.iter().map(|test| &*test.input)))?;
        execution.stdout =
            blank_out(&execution.stdout, &earlier.stdout).replace(&format!("#{} ", sitting.before.len() + 1), "");
        execution.stderr = blank_out(&execution.stderr, &earlier.stderr);
    }
    Ok(Prints { profile: program.profile().clone(), sitting, execution })
}

/// The findings of the judge, for their lines alone: its own counterexample is another than this case.
pub fn locate_for_prints(
    spell: &'static Spell,
    case: &dyn Case,
    source: &Source,
    python: Option<Python>,
    services: Services,
) -> Result<Option<Findings>, Halt> {
    let options = Options { python, own_tests: Test::new(spell, case).into_iter().collect(), ..Options::default() };
    let mut findings = Examiner::new(spell, options).examine(source, &[], services, &mut |_, _| {})?;
    findings.location.iter_mut().for_each(Location::forget_states);
    findings.replay = None;
    Ok((findings.verdict == Verdict::WrongAnswer).then_some(findings))
}

/// Empties the lines that both begin with, so that the others keep their numbers.
fn blank_out(log: &str, earlier: &str) -> String {
    let shared = log.lines().zip(earlier.lines()).take_while(|(line, same)| line == same).count();
    log.lines().enumerate().map(|(nth, line)| if nth < shared { "" } else { line }).collect::<Vec<_>>().join("\n")
}
