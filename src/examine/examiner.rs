//! Judges any number of programs by one spell, with one set of options.

use std::time::Duration;

use super::examination::{Examination, Plan, Stop};
use super::findings::{Findings, LENIENCY, Note, Verdict};
use super::{checks, cpython};
use crate::judge::suite::{self, Test};
use crate::judge::{
    BuildError, Builder, Halt, Language, Limits, Pace, Profile, Program, Progress, Purpose, Python, Search, Source,
    Supervisor, Trials,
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
    pub withholds_hints: bool,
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
        builder: &dyn Builder,
        supervisor: &dyn Supervisor,
    ) -> Result<Findings, Halt> {
        supervisor.progress(Progress::Building);
        let program = match builder.build(source, Purpose { python: self.options.python, wants_checks: true }) {
            Ok(program) => program,
            Err(BuildError::Rejected(message)) => {
                return Ok(Findings { message, ..Findings::new(self.spell, source, Verdict::CompileError) });
            }
            Err(BuildError::Unavailable(cause)) => return Ok(Findings::not_run(self.spell, source, cause)),
            Err(BuildError::Halted(halt)) => return Err(halt),
        };
        let (profile, plan) = (program.profile(), self.plan(&*program, saved));
        let conduct = |trials| Examination::new(&plan, trials, supervisor, self.blank(source, profile)).conduct();
        let trials = || Trials::new(self.spell, &*program, plan.enforced);
        let mut findings = match conduct(trials().warmed()).or_else(|stop| match stop {
            Stop::Disagreement => conduct(trials()),
            halted => Err(halted),
        }) {
            Ok(findings) => findings,
            Err(Stop::Halted(halt)) => return Err(halt),
            Err(Stop::Disagreement) => unreachable!("no run was warm"),
        };
        if profile.language.is_some_and(Language::is_c_family) {
            supervisor.progress(Progress::Searching(Search::Checking));
            checks::run(&*program, &plan, &mut findings)?;
        }
        if profile.language == Some(Language::Python(Python::PyPy)) && findings.verdict == Verdict::Accepted {
            findings.notes.extend(cpython::compare(&findings, builder)?);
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
            gives_hints: !options.withholds_hints,
        }
    }

    fn most_work(&self, profile: &Profile) -> Option<usize> {
        self.spell.suite.cpython_work.filter(|_| profile.language == Some(Language::Python(Python::CPython)))
    }
}
