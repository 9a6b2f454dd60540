//! Judges any number of programs by one problem, with one set of options.

use std::rc::Rc;
use std::time::Duration;

use super::against::Panel;
use super::exam::{Format, Sitting, Usher};
use super::examination::{Concluded, Examination, Plan, Stop};
use super::findings::{Findings, LENIENCY, Note, Verdict};
use super::leftovers::Leftovers;
use super::understudy::Understudy;
use super::{card, checks, cpython, lines, sites};
use crate::explain::card::Card;
use crate::explain::locate::Location;
use crate::explain::{clues, diagnose, first_difference, twins};
use crate::judge::suite::{self, Test};
use crate::judge::{
    BuildError, Builder, Fault, Form, Halt, Job, Language, Limits, Pace, Profile, Program, Progress, Purpose, Python,
    Search, Setter, Source, Supervisor, Trial, Trials,
};
use crate::problem::choice::Choice;
use crate::problem::{Problem, unruled};

/// Beside a right program, one is taken to loop when it needs so many times as long, within the second.
const MOST_SLOWDOWN: u32 = 30;
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// Where speed is ignored, no limit is shorter.
const SHORTEST_WAIT: Duration = Duration::from_secs(3);
/// Where time is no verdict, the tests end after this long.
const TIME_FOR_TESTS: Duration = Duration::from_secs(40);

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
    /// Whether to announce at once how the last counterexample fares.
    pub retries_first: bool,
    /// Where speed says nothing about the contest's, only a program that does not end is out of time.
    pub ignores_speed: bool,
    /// For when each failure takes very long.
    pub keeps_first_failure: bool,
}

/// How much is said about a fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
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
    /// The right programs, for an examiner that has no rules.
    pub panel: Option<&'a Panel>,
}

/// A part of the findings that is ready long before the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The last counterexample was run again.
    Retried {
        is_mended: bool,
    },
    /// With the counterexample.
    Verdict,
    Card,
    Mistake,
    /// The card again, which the search for the fix has completed.
    Hindsight,
}

/// Going on with fresh inputs once the built-in ones pass.
#[derive(Clone, Copy)]
pub struct Fuzz {
    pub duration: Duration,
    pub seed: u64,
}

pub struct Examiner {
    pub problem: &'static Problem,
    options: Options,
    built_in: Vec<Test>,
}

impl Examiner {
    pub fn new(problem: &'static Problem, options: Options) -> Self {
        Self { problem, options, built_in: suite::built_in(problem) }
    }

    pub fn withholds_only_fix(&self) -> bool {
        self.options.help == Help::Hints
    }

    /// With tests that a panel has made.
    pub fn against(tests: Vec<Test>, options: Options) -> Self {
        Self { problem: &unruled::PROBLEM, options, built_in: tests }
    }

    /// `saved` holds the cases of the program's last counterexample, of which the last one failed.
    pub fn examine(
        &self,
        source: &Source,
        saved: &[Test],
        services: Services,
        announce: &mut dyn FnMut(Stage, &mut Findings),
    ) -> Result<Findings, Halt> {
        let examined = self.build_and_examine(source, saved, services, announce);
        services.panel.map(Panel::adjourn).transpose()?;
        let against = services.panel.map(Panel::blank);
        match examined {
            Ok(findings) => Ok(findings),
            Err(BuildError::Rejected(message)) => {
                let mut findings =
                    Findings { message, against, ..Findings::new(self.problem, source, Verdict::CompileError) };
                announce(Stage::Verdict, &mut findings);
                Ok(findings)
            }
            Err(BuildError::Unavailable(cause)) => {
                Ok(Findings { against, ..Findings::not_run(self.problem, source, cause) })
            }
            Err(BuildError::Halted(halt)) => Err(halt),
        }
    }

    fn build_and_examine(
        &self,
        source: &Source,
        saved: &[Test],
        services @ Services { builder, supervisor, panel }: Services,
        announce: &mut dyn FnMut(Stage, &mut Findings),
    ) -> Result<Findings, BuildError> {
        supervisor.progress(Progress::Building);
        let (problem, purpose) = (self.problem, Purpose { python: self.options.python, form: Form::WithChecks });
        let program: Rc<dyn Program> = builder.build(source, purpose)?.into();
        let plan = self.plan(&*program, saved.last().cloned(), panel);
        let format = match panel {
            Some(_) => Format::by_probes(
                &*program,
                &[0, 1].map(|nth| plan.tests[nth % plan.tests.len()].clone()),
                plan.enforced,
            )?,
            None => Format::of(&*program, problem, plan.enforced)?,
        };
        let blank = |sitting: &Sitting| Findings {
            against: panel.map(Panel::blank),
            ..self.blank(source, program.profile(), sitting)
        };
        let only = |test: &Test| Plan { tests: vec![test.clone()], fuzz: None, ..plan.clone() };

        let (alone, seated) = (Sitting::alone(format), Sitting::alone(format).seat(&program));
        if let Some((last, before)) = saved.split_last().filter(|_| self.options.retries_first) {
            let sitting =
                Sitting { before: if format.has_count { before.to_vec() } else { Vec::new() }, ..alone.clone() };
            let in_company = sitting.seat(&program);
            let mut trials = Trials::new(problem, &in_company, plan.enforced);
            let failure = trials.run(std::slice::from_ref(last), |trials, trial| trials.fault(trial).is_some())?;
            announce(Stage::Retried { is_mended: failure.is_none() }, &mut blank(&sitting));
        }
        let mut concluded = conduct(&plan, &seated, supervisor, || blank(&alone))?;
        let passed = concluded.findings.figures.as_ref().map_or(0, |figures| figures.passed);
        if concluded.findings.verdict == Verdict::RuntimeError && passed == 0 {
            builder.try_trivial(source, purpose)?;
        }

        let is_open = format.has_count && concluded.findings.verdict == Verdict::Accepted;
        let leftover = is_open.then(|| Leftovers { problem, program: &program, format, plan: &plan }.find(saved));
        let leftover = leftover.transpose()?.flatten().map(|(it, last)| (only(&last), it.seat(&program), it));
        let each_alone;
        if let Some((last, in_company, sitting)) = &leftover {
            let together = conduct(last, in_company, supervisor, || blank(sitting))?;
            if let Some(example) = &together.findings.counterexample {
                // Shrinking may have come upon a case that fails by itself.
                each_alone =
                    Plan { tests: [&sitting.before[..], std::slice::from_ref(&example.test)].concat(), ..last.clone() };
                let apart = conduct(&each_alone, &seated, supervisor, || blank(&alone))?;
                concluded = if apart.findings.verdict == Verdict::Accepted { together } else { apart };
                concluded.findings.figures.iter_mut().for_each(|figures| figures.passed = passed);
            }
        }
        panel.map(|panel| panel.review(&mut concluded.findings)).transpose()?;
        if concluded.findings.verdict == Verdict::NotRun {
            return Ok(concluded.findings);
        }
        self.restore_labels(&mut concluded.findings, &*program, plan.enforced)?;
        let wrong = concluded.failure.as_ref().filter(|(_, fault)| *fault == Fault::Wrong && plan.gives_hints);
        concluded.findings.choice = wrong.and_then(|(trial, _)| Choice::of(&*trial.test.case));
        announce(Stage::Verdict, &mut concluded.findings);
        let notes = sites::notes(&concluded.findings, &seated, plan.enforced)?;
        concluded.findings.notes.extend(notes);
        Ok(self.explain(concluded, &plan, &program, services, announce)?)
    }

    /// The learner is shown all that the program prints for the counterexample.
    fn restore_labels(&self, findings: &mut Findings, program: &dyn Program, limits: Limits) -> Result<(), Halt> {
        let is_cut = findings.sitting.format != Format::default() && findings.verdict != Verdict::TimeLimit;
        if let Some(example) = findings.counterexample.as_mut().filter(|_| is_cut) {
            let execution = program.run_one(Job::plain(&findings.sitting.input(&example.test.input)), limits)?;
            example.actual = Trial::new(self.problem, &example.test, execution).execution.stdout;
        }
        Ok(())
    }

    fn explain(
        &self,
        Concluded { mut findings, trials, failure }: Concluded,
        plan: &Plan,
        program: &Rc<dyn Program>,
        Services { builder, supervisor, panel }: Services,
        announce: &mut dyn FnMut(Stage, &mut Findings),
    ) -> Result<Findings, Halt> {
        let (failure, sitting) = (failure.filter(|_| plan.gives_hints), findings.sitting.clone());
        let (language, usher) = (program.profile().language, Usher { builder, sitting: &sitting });
        let copyable = lines::Copyable::of(trials.profile());
        let (source, mut carded) = (findings.source.clone(), None);
        if let Some(((counterexample, fault), tree)) = failure.as_ref().zip(copyable.tree.as_ref()) {
            supervisor.progress(Progress::Searching(Search::Watching));
            carded = card::make(plan, &trials, (counterexample, fault), (tree, &source, &usher), &mut findings)?;
            announce(Stage::Card, &mut findings);
        }
        let understudy = carded.as_ref().and_then(|carded| Understudy::of(trials.searcher(), &carded.copier));
        let mut trials = match &understudy {
            Some(understudy) => trials.searched_on(understudy),
            None => trials,
        };
        // Mistakes and clues speak of one case by itself.
        if let Some((counterexample, fault)) =
            failure.as_ref().filter(|_| sitting.before.is_empty() && !findings.is_idle())
        {
            supervisor.progress(Progress::Searching(Search::Diagnosis));
            findings.diagnosis = diagnose::diagnose(&mut trials, plan.built_in, counterexample, fault)?;
            match &findings.diagnosis {
                Some(found) => {
                    findings.first_difference = first_difference::find(&*counterexample.test.case, &found.model);
                    announce(Stage::Mistake, &mut findings);
                }
                None => findings.clues = clues::gather(&mut trials, plan.built_in, counterexample, fault)?,
            }
        }
        trials.cut_short.dedup();
        findings.notes.extend(trials.cut_short.iter().copied().map(Note::CutShort));
        if language.is_some_and(Language::is_c_family) {
            supervisor.progress(Progress::Searching(Search::Checking));
            checks::run(&sitting.seat(program), plan, &mut findings)?;
        }
        if language == Some(Language::Python(Python::PyPy)) {
            findings.notes.extend(match findings.verdict {
                Verdict::Accepted if panel.is_none() => cpython::compare(&findings, &usher)?,
                Verdict::RuntimeError => cpython::compare_crash(&findings, &usher)?,
                _ => None,
            });
        }
        let failure = failure.as_ref().map(|(counterexample, fault)| (&**counterexample, fault));
        let probed = carded.as_ref().map(|carded| (carded.copier.clone(), carded.copy.clone()));
        lines::find(plan, &mut trials, failure, (copyable, carded), (builder, supervisor), &mut findings)?;
        if let Some(((copier, copy), (counterexample, _))) = probed.as_ref().zip(failure)
            && let Some(card) = card::revise(plan, &trials, counterexample, (copier, copy), &findings)?
        {
            findings.card = Some(card);
            announce(Stage::Hindsight, &mut findings);
        }
        if let (Some(panel), Some((copier, copy)), Some((counterexample, _)), Some(against)) =
            (panel, probed.filter(|_| sitting.before.is_empty()), failure, &mut findings.against)
        {
            let mended = findings.fix.as_ref().map(|fix| &*fix.mended);
            against.twins = panel.twins((&trials, counterexample), (&copier, &copy), mended, builder)?;
            findings.location = twins::located(against.twins.as_ref(), findings.location.take());
        }
        if self.options.help < Help::Fix {
            (findings.fix, findings.partial_fix) = (None, None);
        } else if findings.fix.is_none() && !findings.location.as_ref().is_some_and(Location::is_proven) {
            let mended = findings.partial_fix.as_ref().map_or(&[][..], |fix| &fix.phases);
            let wrong = findings.card.iter().flat_map(Card::wrong).map(|row| row.phase);
            findings.unmended = wrong.filter(|phase| !mended.contains(phase)).collect();
        }
        Ok(findings)
    }

    fn blank(&self, source: &Source, profile: &Profile, sitting: &Sitting) -> Findings {
        let format = Some(sitting.format).filter(|&format| format != Format::default());
        let notes = profile.notes.iter().cloned().map(Note::Source).chain(format.map(Note::ExamFormat));
        let is_untimed = self.options.ignores_speed;
        let of_cpython =
            self.most_work(profile).map(|_| if is_untimed { Note::NeedsPyPy } else { Note::TimedOnSmallerInputs });
        Findings {
            toolchain: profile.toolchain.clone(),
            sitting: sitting.clone(),
            notes: notes.chain(is_untimed.then_some(Note::SpeedNotJudged)).chain(of_cpython).collect(),
            ..Findings::new(self.problem, source, Verdict::Accepted)
        }
    }

    fn plan<'a>(&'a self, program: &dyn Program, saved: Option<Test>, panel: Option<&'a Panel>) -> Plan<'a> {
        let profile = program.profile();
        let (mut contest, options) = (profile.limits(self.problem.allowance), &self.options);
        contest.cpu =
            contest.cpu.max(panel.map_or(Duration::ZERO, |it| LONGEST_WAIT.min(MOST_SLOWDOWN * it.slowest())));
        contest.cpu = contest.cpu.max(if options.ignores_speed { SHORTEST_WAIT } else { Duration::ZERO });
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
            setter: panel.map_or(self.problem as &dyn Setter, |panel| panel),
            most_time: (options.ignores_speed || panel.is_some() && options.time_limit.is_none())
                .then_some(TIME_FOR_TESTS),
            limits,
            enforced: Limits { cpu: options.time_limit.unwrap_or(LENIENCY * contest.cpu), ..limits },
            fuzz: options.fuzz.map(|fuzz| (fuzz.duration, fuzz.seed)),
            gives_hints: options.help >= Help::Hints,
            shrinks: !options.keeps_first_failure,
        }
    }

    fn most_work(&self, profile: &Profile) -> Option<usize> {
        self.problem.suite.cpython_work.filter(|_| profile.language == Some(Language::Python(Python::CPython)))
    }
}

/// Warm if it can be, and again without hosts if they prove untrue.
fn conduct<'a>(
    plan: &'a Plan,
    program: &'a dyn Program,
    supervisor: &'a dyn Supervisor,
    blank: impl Fn() -> Findings,
) -> Result<Concluded<'a>, Halt> {
    let trials = || Trials::new(blank().problem, program, plan.enforced).set_by(plan.setter);
    let attempt = |trials| Examination::new(plan, trials, supervisor, blank()).conduct();
    let concluded = attempt(trials().warmed()).or_else(|stop| match stop {
        Stop::Disagreement => attempt(trials()),
        halted => Err(halted),
    });
    concluded.map_err(|stop| match stop {
        Stop::Halted(halt) => halt,
        Stop::Disagreement => unreachable!("no run was warm"),
    })
}
