//! Judges any number of programs by one spell, with one set of options.

use std::time::Duration;

use super::examination::{Concluded, Examination, Plan, Stop};
use super::findings::{Findings, LENIENCY, Note, Verdict};
use super::{checks, cpython, lines};
use crate::explain::{clues, diagnose, first_difference};
use crate::judge::suite::{self, Test};
use crate::judge::{
    BuildError, Builder, Form, Halt, Language, Limits, Pace, Profile, Program, Progress, Purpose, Python, Search,
    Source, Supervisor, Trials,
};
use crate::spell::Spell;

#[derive(Default)]
pub struct Options {
    pub python: Option<Python>,
    /// Exact limits, in place of the contest's.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub fuzz: Option<Fuzz>,
    /// The user's own inputs, tried before all others.
    pub own_tests: Vec<Test>,
    pub help: Help,
}

/// How much is said about a fault.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    /// The mistake, the clues and the line.
    Hints,
    #[default]
    Fix,
}

/// What judging needs from outside.
#[derive(Clone, Copy)]
pub struct Services<'a> {
    pub builder: &'a dyn Builder,
    pub supervisor: &'a dyn Supervisor,
}

/// A part of the findings that is ready long before the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// With the counterexample.
    Verdict,
    Mistake,
}

/// Going on with fresh inputs once the built-in ones pass.
#[derive(Clone, Copy)]
pub struct Fuzz {
    pub duration: Duration,
    pub seed: u64,
}

pub struct Examiner {
    pub spell: &'static Spell,
    options: Options,
    built_in: Vec<Test>,
}

impl Examiner {
    pub fn new(spell: &'static Spell, options: Options) -> Self {
        Self { spell, options, built_in: suite::built_in(spell) }
    }

    /// `saved` is the program's last counterexample.
    pub fn examine(
        &self,
        source: &Source,
        saved: Option<Test>,
        services: Services,
        announce: &mut dyn FnMut(Stage, &mut Findings),
    ) -> Result<Findings, Halt> {
        services.supervisor.progress(Progress::Building);
        let program =
            match services.builder.build(source, Purpose { python: self.options.python, form: Form::WithChecks }) {
                Ok(program) => program,
                Err(BuildError::Rejected(message)) => {
                    let mut findings = Findings { message, ..Findings::new(self.spell, source, Verdict::CompileError) };
                    announce(Stage::Verdict, &mut findings);
                    return Ok(findings);
                }
                Err(BuildError::Unavailable(cause)) => return Ok(Findings::not_run(self.spell, source, cause)),
                Err(BuildError::Halted(halt)) => return Err(halt),
            };
        let (profile, plan) = (program.profile(), self.plan(&*program, saved));
        let conduct =
            |trials| Examination::new(&plan, trials, services.supervisor, self.blank(source, profile)).conduct();
        let trials = || Trials::new(self.spell, &*program, plan.enforced);
        let Concluded { mut findings, mut trials, failure } =
            match conduct(trials().warmed()).or_else(|stop| match stop {
                Stop::Disagreement => conduct(trials()),
                halted => Err(halted),
            }) {
                Ok(concluded) => concluded,
                Err(Stop::Halted(halt)) => return Err(halt),
                Err(Stop::Disagreement) => unreachable!("no run was warm"),
            };
        announce(Stage::Verdict, &mut findings);

        let failure = failure.filter(|_| plan.gives_hints);
        if let Some((counterexample, fault)) = &failure {
            services.supervisor.progress(Progress::Searching(Search::Diagnosis));
            findings.diagnosis = diagnose::diagnose(&mut trials, plan.built_in, counterexample, fault)?;
            match &findings.diagnosis {
                Some(found) => {
                    findings.first_difference = first_difference::find(&*counterexample.test.case, &found.model);
                    announce(Stage::Mistake, &mut findings);
                }
                None => findings.clues = clues::gather(&mut trials, counterexample, fault)?,
            }
        }
        findings.notes.extend(trials.cut_short.iter().copied().map(Note::CutShort));
        if profile.language.is_some_and(Language::is_c_family) {
            services.supervisor.progress(Progress::Searching(Search::Checking));
            checks::run(&*program, &plan, &mut findings)?;
        }
        if profile.language == Some(Language::Python(Python::PyPy)) && findings.verdict == Verdict::Accepted {
            findings.notes.extend(cpython::compare(&findings, services.builder)?);
        }
        if let Some((counterexample, fault)) = &failure {
            lines::find(
                &plan,
                &trials,
                (counterexample, fault),
                (services.builder, services.supervisor),
                &mut findings,
            )?;
            findings.fix.take_if(|_| self.options.help < Help::Fix);
        }
        Ok(findings)
    }

    fn blank(&self, source: &Source, profile: &Profile) -> Findings {
        let notes = profile.notes.iter().cloned().map(Note::Source);
        Findings {
            toolchain: profile.toolchain.clone(),
            notes: notes.chain(self.most_work(profile).map(|_| Note::TimedOnSmallerInputs)).collect(),
            ..Findings::new(self.spell, source, Verdict::Accepted)
        }
    }

    fn plan(&self, program: &dyn Program, saved: Option<Test>) -> Plan<'_> {
        let profile = program.profile();
        let (contest, options) = (profile.limits(self.spell.allowance), &self.options);
        let limits = Limits {
            cpu: options.time_limit.unwrap_or(contest.cpu),
            memory: options.memory_limit.unwrap_or(contest.memory),
        };
        // A saved test keeps its kind, since a large test need not have many numbers.
        let saved =
            saved.map(|test| self.built_in.iter().find(|known| known.input == test.input).cloned().unwrap_or(test));
        let is_slow_by_nature = profile.pace == Pace::Slow && program.warm().is_none();
        let most_work = self.most_work(profile).unwrap_or(usize::MAX);
        let built_in = self.built_in.iter().filter(|test| test.is_essential || !is_slow_by_nature).cloned();
        let ours = saved.into_iter().chain(built_in).filter(|test| test.work() <= most_work);
        Plan {
            tests: options.own_tests.iter().cloned().chain(ours).collect(),
            own_tests: &options.own_tests,
            built_in: &self.built_in,
            limits,
            enforced: Limits { cpu: options.time_limit.unwrap_or(LENIENCY * contest.cpu), ..limits },
            fuzz: options.fuzz.map(|fuzz| (fuzz.duration, fuzz.seed)),
            gives_hints: options.help >= Help::Hints,
        }
    }

    fn most_work(&self, profile: &Profile) -> Option<usize> {
        self.spell.suite.cpython_work.filter(|_| profile.language == Some(Language::Python(Python::CPython)))
    }
}
