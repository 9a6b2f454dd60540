//! The order of work for `diff`: get a program's debug prints, compare them, and then look for the faulty line.

use std::rc::Rc;

use super::exam::{Format, Sitting};
use super::examiner::{Examiner, Options, Services};
use super::findings::{Findings, Verdict};
use crate::explain::locate::Location;
use crate::explain::printed::{self, Comparison};
use crate::judge::suite::Test;
use crate::judge::{
    BuildError, Builder, Ending, Execution, Form, Halt, Job, Language, Limits, Profile, Program, Purpose, Python,
    Source,
};
use crate::problem::{Case, Problem};

/// Printing boards takes time, and speed is not the question here.
const EXTRA_TIME: u32 = 5;
const ENTERS: usize = 1 << 20;

pub struct Prints {
    pub profile: Profile,
    pub sitting: Sitting,
    /// Without what it printed for the cases before.
    pub execution: Execution,
}

pub struct PrintFindings {
    /// The program, or the file that its output was saved in.
    pub source: Source,
    /// `None` for saved output.
    pub run: Option<Prints>,
    pub comparison: Comparison,
    /// Those of the judge, for their lines alone: its own counterexample is another than this case.
    pub judged: Option<Findings>,
}

impl PrintFindings {
    pub fn of_log(problem: &Problem, case: &dyn Case, source: Source, log: &str) -> Self {
        let comparison = printed::compare(problem, case, &[log.replace("\r\n", "\n").replace('\r', "\n")]);
        Self { source, run: None, comparison, judged: None }
    }

    /// `before` are the cases that a program in the exam's format is given first.
    pub fn of_program(
        problem: &Problem,
        (before, case): (Vec<Test>, &dyn Case),
        source: Source,
        python: Option<Python>,
        builder: &dyn Builder,
    ) -> Result<Self, BuildError> {
        let mut run = collect_prints(problem, (before, case), &source, python, builder)?;
        let logs = [std::mem::take(&mut run.execution.stdout), run.execution.stderr.clone()];
        Ok(Self { source, run: Some(run), comparison: printed::compare(problem, case, &logs), judged: None })
    }

    pub fn language(&self) -> Option<Language> {
        self.run.as_ref()?.profile.language
    }

    pub fn has_finished(&self) -> bool {
        self.run.as_ref().is_none_or(|run| run.execution.ending == Ending::Success)
    }

    pub fn has_no_board(&self) -> bool {
        self.comparison.compared == 0 && !self.comparison.is_search
    }

    pub fn is_fine(&self) -> bool {
        self.comparison.has_matched() && self.has_finished()
    }

    pub fn can_locate(&self) -> bool {
        self.comparison.difference.is_some() && self.language().is_some_and(Language::can_be_probed)
    }

    /// It takes seconds, so the comparison is best shown first.
    pub fn locate(
        &mut self,
        problem: &'static Problem,
        case: &dyn Case,
        python: Option<Python>,
        services: Services,
    ) -> Result<(), Halt> {
        let options =
            Options { python, own_tests: Test::new(problem, case).into_iter().collect(), ..Options::default() };
        let mut findings = Examiner::new(problem, options).examine(&self.source, &[], services, &mut |_, _| {})?;
        findings.location.iter_mut().for_each(Location::forget_states);
        findings.replay = None;
        self.judged = (findings.verdict == Verdict::WrongAnswer).then_some(findings);
        Ok(())
    }
}

fn collect_prints(
    problem: &Problem,
    (before, case): (Vec<Test>, &dyn Case),
    source: &Source,
    python: Option<Python>,
    builder: &dyn Builder,
) -> Result<Prints, BuildError> {
    let purpose = Purpose { python, form: Form::Plain };
    let program: Rc<dyn Program> = builder.build(source, purpose)?.into();
    let limits = program.profile().limits(problem.allowance);
    let format = Format::of(&*program, problem, limits)?;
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

/// Empties the lines that both begin with, so that the others keep their numbers.
fn blank_out(log: &str, earlier: &str) -> String {
    let shared = log.lines().zip(earlier.lines()).take_while(|(line, same)| line == same).count();
    log.lines().enumerate().map(|(nth, line)| if nth < shared { "" } else { line }).collect::<Vec<_>>().join("\n")
}
