//! The order of work for one counterexample: watch, rank, mend, and then say what was seen.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::Path;
use std::rc::Rc;

use super::location::{Fix, Location, PartialFix, Reason, Suspect, old_lines};
use super::phases::Version;
use super::repair::{Outcome, Proof, Prove, Repair, Trust};
use super::survey::{self, Inputs, Survey};
use super::{aside, breakdown, lines, suspicion};
use crate::explain::card::{Inspection, Inspector};
use crate::explain::instrumented::{Copier, InstrumentedCopy, Watch};
use crate::explain::record::Record;
use crate::explain::replay::Replay;
use crate::explain::state::{Alignment, Basis, Departure};
use crate::judge::suite::Test;
use crate::judge::{Budget, Builder, Fault, Form, Halt, Progress, Search, Source, Supervisor, Trial, Trials};
use crate::problem::frame::Phase;
use crate::problem::mistake::Variant;
use crate::syntax::edits::Edit;
use crate::syntax::{Outline, Tree};

const MOST_RUNS: usize = 13_000;
/// Every version of the program is tried on so many of the small tests, and on some more that it is known to fail.
const SURVEYED: usize = 110;
const SURVEYED_FAILURES: usize = 24;
/// With fewer failures than this among them, the fault needs a large input.
const FEW: usize = 3;
/// In cells × steps.
const SURVEYED_WORK: usize = 2500;

pub struct Inquiry<'a> {
    pub source: &'a Source,
    pub builder: &'a dyn Builder,
    pub supervisor: &'a dyn Supervisor,
    pub trials: &'a Trials<'a>,
    pub built_in: &'a [Test],
    pub counterexample: &'a Trial,
    pub fault: &'a Fault,
    /// The mistakes that were named.
    pub model: &'a [Variant],
    pub named_phase: Option<&'static Phase>,
    pub undefined: Option<Undefined<'a>>,
    pub memory: u64,
    /// Whether it prints nothing or reads nothing, so that no small edit can mend it.
    pub is_idle: bool,
}

/// What making the card has left behind.
pub struct Carded<'a> {
    pub copier: Copier<'a>,
    pub copy: Rc<InstrumentedCopy>,
    pub inspected: Option<(Inspector<'a>, Rc<Inspection>)>,
}

/// What the checked build found.
#[derive(Clone, Copy)]
pub struct Undefined<'a> {
    pub line: usize,
    pub test: &'a Test,
    /// The variables that are read before they are set, if that is what it found.
    pub unset: &'a [usize],
}

/// Tries whether it is enough to give those variables a value.
pub fn initialise(tree: Option<&Tree>, undefined: Undefined, prove: Prove<'_>) -> Result<Located, Halt> {
    let seen = Located::at(vec![Suspect::new(undefined.line, Reason::Unset)]);
    let cure = tree.and_then(|tree| Edit::initialising(&Outline::of(tree), undefined.unset));
    let Some((tree, cure)) = tree.zip(cure) else { return Ok(seen) };
    let code = cure.apply(tree.code);
    let Some(fix) = prove(&code, Trust::NO_EDIT.and(&cure))?.fix(tree.code, [&code; 2], Vec::new()) else {
        return Ok(seen);
    };
    let mended: Vec<_> = cure.lines.iter().map(|&line| Suspect::new(line, Reason::Mended)).collect();
    Ok(Located { fix: Some(fix), ..Located::at(lines::shortlist(&mended, seen.location.suspects)) })
}

#[derive(Default)]
pub struct Located {
    pub location: Location,
    pub fix: Option<Fix>,
    pub partial: Option<PartialFix>,
    pub replay: Option<Replay>,
    /// Whether its variables could be watched.
    pub was_probed: bool,
    pub was_cut_short: bool,
    /// Whether the mended copy is no fix only because it still has the undefined behaviour.
    pub keeps_violation: bool,
}

impl Located {
    fn at(suspects: Vec<Suspect>) -> Self {
        Self { location: Location { suspects, ..Location::default() }, ..Self::default() }
    }
}

impl Inquiry<'_> {
    /// With no tree, no copy is made, and only what the program said of itself is told.
    pub fn conduct(&self, tree: Option<&Tree>, carded: Option<Carded>, prove: Prove<'_>) -> Result<Located, Halt> {
        let (profile, test) = (self.trials.profile(), &self.counterexample.test);
        let (Some(path), Some(language)) = (self.source.path(), profile.language) else {
            return Ok(Located::default());
        };
        let mut seen = self.breakdowns(path);
        if let Some(undefined) = self.undefined.filter(|it| !it.unset.is_empty()) {
            match initialise(tree, undefined, prove)? {
                cured @ Located { fix: Some(_), .. } => return Ok(cured),
                uncured => seen.extend(uncured.location.suspects),
            }
        }
        let Some(tree) = tree else { return Ok(Located::at(seen)) };

        self.supervisor.progress(Progress::Searching(Search::Watching));
        let (outline, mut budget) = (Outline::of(tree), Budget::new(Search::Mending, MOST_RUNS));
        if *self.fault == Fault::Slow && (test.is_large || test.work() > SURVEYED_WORK) {
            let (builder, memory, python_probes) = (self.builder, self.memory, OnceCell::new());
            let copier = Copier { builder, path, language, has_variables: true, memory, python_probes };
            return Ok(Located {
                was_probed: true,
                ..Located::at(self.busiest_lines(&copier, &outline, &mut budget)?)
            });
        }
        let Some(Carded { copier, copy, inspected }) = carded else { return Ok(Located::at(seen)) };
        // Programs for the other problems vary more, so that a mere doubt about a phase is no lead.
        let is_in_series = self.trials.problem.is_in_series;
        let has_lead = |it: &Inspection| it.suspicions().iter().any(|it| it.is_certain || is_in_series);
        let inspected = inspected.filter(|(_, it)| has_lead(it) || it.is_unfinished());
        let mut inputs = Inputs::new(self.surveyed(if inspected.is_some() { SURVEYED / 3 } else { SURVEYED }));
        let mut survey = Survey::make(&copy, &outline, self.trials, &inputs, true, &mut budget)?;
        inputs.tests.retain(|test| !survey.too_long.contains(&test.input));
        if !self.model.is_empty() {
            survey.refine(&outline, self.model);
        }
        if let Some(focus) = survey.run_on(test) {
            self.add_breakdown(&outline, &survey.runs[focus].record, &mut seen);
        }

        self.supervisor.progress(Progress::Searching(Search::Mending));
        let failing = inspected.as_ref().map(|(_, it)| it.suspicions().iter().map(|it| it.failing.len()).sum());
        let is_rare = failing.unwrap_or(survey.failing.len()) < FEW;
        let suspects_sizes = self.violation().is_some() || is_rare;
        let asides = aside::find(&copier, &outline, &copy, self.trials, &inputs.tests)?;
        let tidied = |code: &str| aside::set_aside(tree, code, &asides);
        let (prove, trials) = (&mut |code: &str, trust| prove(&tidied(code), trust), self.trials);
        let unrelated = self.undefined.filter(|it| it.unset.is_empty() && self.violation().is_none()).map(|it| it.line);
        let mut repair = Repair {
            copier,
            trials,
            model: self.model,
            named_phase: self.named_phase,
            inputs,
            budget,
            prove,
            proofs: 0,
            suspects_sizes,
            unrelated,
        };

        // An array that is overrun by next to no small input is probably just too short.
        let overrun = self.violation().and_then(|line| outline.statement_on(line)).filter(|_| is_rare);
        let sizes = overrun.map_or(Vec::new(), |statement| outline.sizes_behind(statement));
        let cure = self.undefined.and_then(|undefined| Edit::initialising(&outline, undefined.unset));
        let seeds: Vec<_> = seen.iter().filter_map(|suspect| outline.statement_on(suspect.line)).collect();
        let mut suspicion = suspicion::of_each(&outline, &survey, &seeds);
        let has_second = asides.iter().any(|aside| aside.clutter == aside::Clutter::SecondSolution);
        let mut outcome = match (cure, inspected.filter(|_| overrun.is_none())) {
            // No copy can be right without it.
            (Some(cure), _) => repair.search_after(&outline, &cure)?,
            (None, Some((mut inspector, inspection))) => {
                let (code, suspects) = (tree.code.to_owned(), Vec::new());
                let original = Version { code, copy, inspection, trust: Trust::NO_EDIT, suspects };
                let by_phases = repair.mend_phases(&mut inspector, &original, &suspicion)?;
                let is_open = by_phases.mended.is_none() && !is_in_series && !self.is_idle;
                repair.budget.add_runs(MOST_RUNS / 2);
                let whole =
                    is_open.then(|| repair.search(&outline, &survey, &suspicion, Trust::NO_EDIT)).transpose()?;
                whole.filter(|whole| whole.mended.is_some() || by_phases.suspects.is_empty()).unwrap_or(by_phases)
            }
            (None, None) if self.is_idle => Outcome::default(),
            (None, None) if has_second => {
                let proof = repair.prove_code(tree.code, Trust::NO_EDIT)?;
                Outcome { mended: Some((tree.code.to_owned(), proof)), ..Outcome::default() }
            }
            (None, None) => {
                sizes.iter().for_each(|&size| suspicion[size] = super::weights::HIGHEST);
                repair.search(&outline, &survey, &suspicion, Trust::NO_EDIT)?
            }
        };
        seen.extend(sizes.iter().map(|&size| Suspect::new(outline.statements[size].line, Reason::SetsSize)));
        let fix = (outcome.mended.as_ref())
            .and_then(|(code, proof)| proof.fix(tree.code, [code, &tidied(code)], asides.clone()));
        let was_cut_short = fix.is_none() && repair.budget.is_out_of_time();
        outcome.partial.take_if(|_| fix.is_some());
        Ok(Located { fix, was_cut_short, ..self.conclude(&repair, &outline, &survey, outcome, seen)? })
    }

    /// The lines, the first wrong value and the replay.
    fn conclude(
        &self,
        repair: &Repair,
        outline: &Outline,
        survey: &Survey,
        Outcome { mended, partial, suspects }: Outcome,
        mut seen: Vec<Suspect>,
    ) -> Result<Located, Halt> {
        let (mut location, mut replay, was_probed) = (Location::default(), None, !survey.runs.is_empty());
        if let Some(focus) = survey.run_on(&self.counterexample.test) {
            let is_settled = survey.departures[focus].as_ref().is_some_and(|own| own.is_settled);
            let certain = mended
                .as_ref()
                .filter(|_| !is_settled)
                .map(|(code, _)| self.beside_mended(repair, outline, survey, focus, code));
            let (learnt, certain) = certain.transpose()?.flatten().unzip();
            let alignment = [&learnt, &survey.as_mistaken, &survey.alignment].into_iter().find_map(Option::as_ref);
            let departure = certain.or(survey.departures[focus].clone());
            let replay = replay.insert(Replay::of(outline, &survey.runs[focus], alignment, departure.as_ref()));
            if let Some(crash) = seen.iter().find(|suspect| matches!(suspect.reason, Reason::Crashed { .. })) {
                replay.end_on(crash.line);
            }
            if let Some(departure) = departure {
                let record = &survey.runs[focus].record;
                seen.extend(lines::witnesses(outline, record, &departure));
                (location.span, location.wrong_value) =
                    (lines::span(outline, record, &departure), departure.wrong_value);
            }
        }
        location.suspects = lines::shortlist(&suspects, seen);
        let keeps_violation = matches!(mended, Some((_, Proof::Undefined(_))));
        Ok(Located { location, partial, replay, was_probed, keeps_violation, ..Located::default() })
    }

    /// The line at which the checked build stopped on the counterexample. Another input says nothing about this failure.
    fn violation(&self) -> Option<usize> {
        let is_its_own = |it: &Undefined| it.unset.is_empty() && it.test.input == self.counterexample.test.input;
        self.undefined.filter(is_its_own).map(|undefined| undefined.line)
    }

    /// What the plain build and the checked one have said of themselves.
    fn breakdowns(&self, path: &Path) -> Vec<Suspect> {
        let (execution, file) =
            (&self.counterexample.execution, path.file_name().unwrap_or_default().to_string_lossy());
        let crash = breakdown::from_trace(&execution.stderr, &file).filter(|_| execution.has_crashed());
        let all = crash.into_iter().chain(self.violation().map(|line| Suspect::new(line, Reason::Undefined)));
        all.filter(|suspect| (1..=self.trials.profile().code.lines().count()).contains(&suspect.line)).collect()
    }

    /// The counterexample comes first, and then the simplest.
    fn surveyed(&self, count: usize) -> Vec<Test> {
        let is_small = |test: &&Test| !test.is_large && test.work() <= SURVEYED_WORK;
        let tried: HashSet<_> = self.trials.log.iter().map(|trial| &trial.test.input).collect();
        // A record is believed only beside the program's own run, so others serve only to find more failures.
        let is_common = self.trials.failures().count() >= SURVEYED_FAILURES;
        let is_of_use = |test: &&Test| !is_common || test.is_essential || tried.contains(&test.input);
        let ours: Vec<_> = self.built_in.iter().filter(is_small).filter(is_of_use).collect();
        let failures = self.trials.failures().map(|trial| &trial.test);
        let (known, shrunk): (Vec<_>, Vec<_>) =
            failures.filter(is_small).partition(|test| ours.iter().any(|own| own.input == test.input));
        let failures = known.into_iter().chain(shrunk).take(SURVEYED_FAILURES);
        let mut tests: Vec<_> =
            ours.iter().copied().step_by(ours.len().div_ceil(count).max(1)).chain(failures).collect();
        tests.sort_by_cached_key(|test| (test.work(), test.size()));
        let mut seen = HashSet::new();
        [&self.counterexample.test].into_iter().chain(tests).filter(|test| seen.insert(&test.input)).cloned().collect()
    }

    fn busiest_lines(&self, copier: &Copier, outline: &Outline, budget: &mut Budget) -> Result<Vec<Suspect>, Halt> {
        let mut lines = Vec::new();
        if let Some(copy) = copier.instrument(outline, &[], Form::Profiled)? {
            copy.run(&[(None, &self.counterexample.test)], Watch::Time, budget, |_, execution| {
                lines = breakdown::busiest_lines(outline, &Record::read(&execution.records, outline));
                ControlFlow::Break(())
            })?;
        }
        Ok(lines)
    }

    fn add_breakdown(&self, outline: &Outline, record: &Record, seen: &mut Vec<Suspect>) {
        match (self.fault, seen.first_mut()) {
            (Fault::Crash { .. }, Some(Suspect { reason: Reason::Crashed { index_and_size }, .. })) => {
                *index_and_size = index_and_size.or(record.bad_index.map(|(index, size)| (index, Some(size))));
            }
            (Fault::Crash { .. }, None)
                if outline.tree.language.is_c_family() && !self.trials.is_answer_right(self.counterexample) =>
            {
                seen.extend(breakdown::last_statement(outline, record));
            }
            (Fault::Slow | Fault::OutOfMemory, _) => seen.extend(breakdown::endless_loop(outline, record)),
            _ => {}
        }
    }

    /// What the mended copy holds in each variable, and where the counterexample departs from that.
    fn beside_mended(
        &self,
        repair: &Repair,
        outline: &Outline,
        survey: &Survey,
        focus: usize,
        code: &str,
    ) -> Result<Option<(Alignment, Departure)>, Halt> {
        let tree = Tree::parse(code, outline.tree.language).expect("it was parsed before");
        let (mended, mut budget) = (Outline::of(&tree), Budget::new(Search::Watching, MOST_RUNS));
        let Some(copy) = repair.copier.instrument(&mended, &[], Form::Instrumented)? else { return Ok(None) };
        let mut inputs = repair.inputs.richest(6, |_| true);
        inputs.push((self.counterexample.test.clone(), survey.runs[focus].truth.clone()));
        let (_, runs) = survey::record(&copy, &mended, self.trials, &inputs, &mut budget, |trial| {
            self.trials.fault(trial).is_none()
        })?;
        let (old_line, basis) =
            (old_lines(outline.tree.code, code), Basis::FlawlessRuns { own: survey.alignment.as_ref() });
        let alignment =
            Alignment::learn(&mended, &runs).and_then(|learnt| learnt.transferred(outline, &survey.runs, old_line));
        let departure = alignment.as_ref().and_then(|it| it.departure(outline, &survey.runs[focus], basis));
        Ok(alignment.zip(departure))
    }
}
