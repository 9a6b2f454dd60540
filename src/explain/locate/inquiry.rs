//! The order of work for one counterexample: watch, rank, mend, and then say what was seen.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::location::{Fix, Location, MOST_LINES, Reason, Suspect, line_edits, old_lines};
use super::repair::{Outcome, Proof, Prove, Repair};
use super::survey::{self, Inputs, Survey};
use super::{breakdown, suspicion};
use crate::explain::record::Record;
use crate::explain::rig::{Copier, Watch};
use crate::explain::state::{Alignment, Basis, Departure};
use crate::judge::suite::Test;
use crate::judge::{Budget, Builder, Fault, Form, Halt, Progress, Search, Source, Supervisor, Trial, Trials};
use crate::spell::mistake::Variant;
use crate::syntax::{Outline, Tree};

const MOST_RUNS: usize = 13_000;
/// Every version of the program is tried on so many of the small tests, and on some more that it is known to fail.
const SURVEYED: usize = 110;
const SURVEYED_FAILURES: usize = 24;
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
    /// The line at which the checked build stopped.
    pub violation: Option<usize>,
    pub memory: u64,
}

#[derive(Default)]
pub struct Located {
    pub location: Location,
    pub fix: Option<Fix>,
    /// Whether its variables could be watched.
    pub was_probed: bool,
    pub was_cut_short: bool,
}

impl<'a> Inquiry<'a> {
    pub fn conduct(&self, prove: Prove<'_>) -> Result<Located, Halt> {
        let (profile, execution) = (self.trials.profile(), &self.counterexample.execution);
        let (Some(path), Some(language)) = (self.source.path(), profile.language) else { return Ok(Located::default()) };
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let crash = execution.has_crashed().then(|| breakdown::from_trace(&execution.stderr, &file)).flatten();
        let mut seen: Vec<_> = crash.into_iter().chain(self.violation.map(|line| Suspect::new(line, Reason::Undefined))).collect();
        seen.retain(|suspect| (1..=profile.code.lines().count()).contains(&suspect.line));
        let only = |suspects, was_probed| Located { location: Location { suspects, ..Location::default() }, was_probed, ..Located::default() };
        let Some(tree) = Tree::parse(&profile.code, language) else { return Ok(only(seen, false)) };

        self.supervisor.progress(Progress::Searching(Search::Watching));
        let (outline, mut budget) = (Outline::of(&tree), Budget::new(Search::Mending, MOST_RUNS));
        let copier = Copier { builder: self.builder, path, language, memory: self.memory };
        let test = &self.counterexample.test;
        if *self.fault == Fault::Slow && (test.is_large || test.work() > SURVEYED_WORK) {
            return Ok(only(self.busiest_lines(&copier, &outline, &mut budget)?, true));
        }
        crate::dbg_line("outlined".into()); //DBG
        let Some(rig) = copier.rig(&outline, &[], Form::Rigged)? else { return Ok(only(seen, false)) };
        crate::dbg_line("rigged".into()); //DBG
        let inputs = Inputs::new(self.surveyed());
        let mut survey = Survey::make(&rig, &outline, self.trials, &inputs, true, &mut budget)?;
        drop(rig);
        if !self.model.is_empty() {
            survey.refine(&outline, self.model);
        }
        crate::dbg_line(format!("surveyed {} runs; {}", survey.runs.len(), survey.alignment.as_ref().map_or("no alignment".into(), |a| a.debug()))); //DBG
        let focus = survey.run_on(&self.counterexample.test);
        if let Some(record) = focus.map(|focus| &survey.runs[focus].record) {
            self.add_breakdown(&outline, record, &mut seen);
        }

        self.supervisor.progress(Progress::Searching(Search::Mending));
        let seeds: Vec<_> = seen.iter().filter_map(|suspect| outline.statement_on(suspect.line)).collect();
        let suspicion = suspicion::of_each(&outline, &survey, &seeds);
        let suspects_sizes = self.violation.is_some() || survey.failing.len() < 3;
        let mut prove = |code: &str| prove(code);
        let mut repair = Repair { copier, trials: self.trials, inputs, budget, prove: &mut prove, proofs: 0, suspects_sizes };
        let Outcome { mended, suspects, merits } = repair.search(&outline, &survey, &suspicion, 0)?;
        crate::dbg_line("searched".into()); //DBG

        let mut location = Location { suspects, ..Location::default() };
        if let Some(focus) = focus {
            let certain = mended.as_ref().map(|(code, _)| self.beside_mended(&mut repair, &outline, &survey, focus, code)).transpose()?.flatten();
            if let Some(departure) = certain.as_ref().or(survey.departures[focus].as_ref()) {
                let record = &survey.runs[focus].record;
                seen.extend(witnesses(&outline, record, departure));
                location.span = span(&outline, record, departure);
                location.wrong_value.clone_from(&departure.wrong_value);
            }
        }
        for (nth, s) in outline.statements.iter().enumerate() { crate::dbg_line(format!("MERIT {} {} {}", nth, s.line, merits[nth])); } //DBG
        let guesses = ranked(&outline, &suspicion, &merits).into_iter().filter(|_| mended.is_none() && !survey.runs.is_empty());
        location.suspects = shortlist(location.suspects, seen, guesses.collect());
        let was_cut_short = repair.budget.is_out_of_time();
        let fix = mended.and_then(|(code, proof)| match proof {
            Proof::Accepted { tests, fresh } => Some(Fix { edits: line_edits(tree.code, &code), tests, fresh, path: None }),
            _ => None,
        });
        Ok(Located { location, fix, was_probed: !survey.runs.is_empty(), was_cut_short })
    }

    /// The counterexample comes first, and then the simplest.
    fn surveyed(&self) -> Vec<Test> {
        let is_small = |test: &&Test| !test.is_large && test.work() <= SURVEYED_WORK;
        let ours: Vec<_> = self.built_in.iter().filter(is_small).collect();
        let failures = self.trials.log.iter().filter(|trial| self.trials.fault(trial).is_some()).map(|trial| &trial.test);
        let (known, shrunk): (Vec<_>, Vec<_>) = failures.filter(is_small).partition(|test| ours.iter().any(|own| own.input == test.input));
        let failures = known.into_iter().chain(shrunk).take(SURVEYED_FAILURES);
        let mut tests: Vec<_> = ours.iter().copied().step_by(ours.len().div_ceil(SURVEYED).max(1)).chain(failures).collect();
        tests.sort_by_cached_key(|test| (test.work(), test.size()));
        let mut seen = HashSet::new();
        [&self.counterexample.test].into_iter().chain(tests).filter(|test| seen.insert(&test.input)).cloned().collect()
    }

    fn busiest_lines(&self, copier: &Copier, outline: &Outline, budget: &mut Budget) -> Result<Vec<Suspect>, Halt> {
        let mut lines = Vec::new();
        if let Some(rig) = copier.rig(outline, &[], Form::Profiled)? {
            rig.run(&[(None, &self.counterexample.test)], Watch::Time, budget, |_, execution| {
                lines = breakdown::busiest_lines(outline, &Record::read(&execution.records, outline));
                ControlFlow::Break(())
            })?;
        }
        Ok(lines)
    }

    fn add_breakdown(&self, outline: &Outline, record: &Record, seen: &mut Vec<Suspect>) {
        match (self.fault, seen.first_mut()) {
            (Fault::Crash { .. }, Some(Suspect { reason: Reason::Crashed { index_and_size }, .. })) => {
                *index_and_size = index_and_size.or(record.bad_index);
            }
            (Fault::Crash { .. }, None) if outline.tree.language.is_c_family() && !self.trials.is_answer_right(self.counterexample) => {
                seen.extend(breakdown::last_statement(outline, record));
            }
            (Fault::Slow | Fault::OutOfMemory, _) => seen.extend(breakdown::endless_loop(outline, record)),
            _ => {}
        }
    }

    /// Where the counterexample departs, by what the mended copy holds in each variable.
    fn beside_mended(&self, repair: &mut Repair, outline: &Outline, survey: &Survey, focus: usize, code: &str) -> Result<Option<Departure>, Halt> {
        let tree = Tree::parse(code, outline.tree.language).expect("it was parsed before");
        let (mended, mut budget) = (Outline::of(&tree), Budget::new(Search::Watching, MOST_RUNS));
        let Some(rig) = repair.copier.rig(&mended, &[], Form::Rigged)? else { return Ok(None) };
        let mut inputs = repair.inputs.richest(6, |_| true);
        inputs.push((self.counterexample.test.clone(), survey.runs[focus].truth.clone()));
        let (_, runs) = survey::record(&rig, &mended, self.trials, &inputs, &mut budget, |trial| self.trials.fault(trial).is_none())?;
        let learnt = Alignment::learn(&mended, &runs);
        crate::dbg_line(format!("twin {}", learnt.as_ref().map_or("no alignment".into(), |a| a.debug()))); //DBG
        let alignment = learnt.and_then(|learnt| learnt.transferred(outline, &survey.runs, old_lines(outline.tree.code, code)));
        Ok(alignment.and_then(|alignment| alignment.departure(outline, &survey.runs[focus], Basis::FlawlessRuns { own: survey.alignment.as_ref() })))
    }
}

/// The statement that wrote the wrong value, and the tests that let it, the nearest first.
fn witnesses(outline: &Outline, record: &Record, departure: &Departure) -> Vec<Suspect> {
    let Some(written_at) = departure.written_at else { return Vec::new() };
    let writer = &outline.statements[record.events[written_at].statement];
    let guards = writer.guards.iter().filter_map(|&guard| {
        let (statement, time) = (&outline.statements[guard], record.events[..=written_at].iter().rposition(|event| event.statement == guard && event.is_start)?);
        let test = statement.test.clone()?;
        let value = |name: &&str| Some(((*name).to_owned(), record.version(&outline.probed_name(guard, name)?, time)?.value().as_i64()?));
        let mut seen = HashSet::new();
        let values = statement.names.iter().filter(|name| seen.insert(**name)).filter_map(value).collect();
        let line_start = outline.tree.code[..test.start].rfind('\n').map_or(0, |at| at + 1);
        let is_on_one_line = !outline.tree.code[test.clone()].contains('\n');
        let part = is_on_one_line.then(|| test.start - line_start..test.end - line_start);
        Some(Suspect { line: 1 + outline.tree.code[..test.start].matches('\n').count(), part, reason: Reason::LetThrough(values) })
    });
    [Suspect::new(writer.line, Reason::Wrote)].into_iter().chain(guards).collect()
}

/// A span that runs through several functions is given by the one that ran most of it.
fn span(outline: &Outline, record: &Record, departure: &Departure) -> Option<[usize; 2]> {
    let statements = suspicion::ran(outline, record, departure.span.clone());
    let lines = statements.iter().map(|&nth| outline.statements[nth].line);
    Some([lines.clone().min()?, lines.max()?])
}

/// Every line that has run, by its suspicion and by what editing it achieved.
fn ranked(outline: &Outline, suspicion: &[f32], merits: &[f32]) -> Vec<usize> {
    let score = |nth: usize| suspicion[nth] * (1.0 + 6.0 * merits[nth]) * if outline.statements[nth].is_loop() { 0.8 } else { 1.0 };
    let mut order: Vec<_> = (0..suspicion.len()).filter(|&nth| suspicion[nth] > 0.0).collect();
    order.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
    order.into_iter().map(|nth| outline.statements[nth].line).collect()
}

/// What edits have shown comes first. A breakdown always has a place, and a guess says what was seen of its line.
fn shortlist(edited: Vec<Suspect>, seen: Vec<Suspect>, guesses: Vec<usize>) -> Vec<Suspect> {
    let is_witness = |suspect: &Suspect| matches!(suspect.reason, Reason::Wrote | Reason::LetThrough(_));
    let (witnesses, breakdowns): (Vec<_>, Vec<_>) = seen.into_iter().partition(is_witness);
    let guess = |line| witnesses.iter().find(|witness| witness.line == line).cloned().unwrap_or(Suspect::new(line, Reason::Guess));
    let (first, rest) = edited.split_at(edited.iter().take(MOST_LINES - 1).take_while(|suspect| suspect.reason == edited[0].reason).count());
    let writer = witnesses.first().filter(|_| guesses.is_empty());
    let all = [first, &breakdowns, rest].concat().into_iter().chain(guesses.into_iter().map(guess)).chain(writer.cloned());
    let (all, mut lines): (Vec<_>, _) = (all.collect(), HashSet::new());
    let chosen: Vec<_> = all.iter().map(|suspect| suspect.line).filter(|&line| lines.insert(line)).take(MOST_LINES).collect();
    // A line may have two things to be said of it, such as a crash and its fix.
    let about = |line: usize| {
        let observed = breakdowns.iter().chain(&witnesses).find(|other| other.line == line);
        let main = all.iter().find(|suspect| suspect.line == line);
        main.into_iter().chain(observed.filter(|&observed| Some(observed) != main)).cloned().collect::<Vec<_>>()
    };
    chosen.into_iter().flat_map(about).collect()
}
