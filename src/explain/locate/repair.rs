//! Searches small edits for one that mends the program, the likeliest first.
//!
//! An edit must pass the simplest failing input, then a panel, then every input of the survey, and only then is it put
//! to the proof. One that mends a part is kept, and the search goes on from there.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::location::{Reason, Suspect, old_lines};
use super::survey::{Inputs, Survey, passes};
use super::suspicion;
use crate::explain::record::Record;
use crate::explain::rig::{Copier, Rig, Run, Watch};
use crate::judge::suite::Test;
use crate::judge::{Budget, Ending, Form, Halt, Trials};
use crate::syntax::edits::{self, Edit};
use crate::syntax::rigging::Switch;
use crate::syntax::{Outline, Tree};

/// How many edits are built and tried together. A partial edit is followed up after the second wave.
const WAVES: [usize; 4] = [350, 800, 1200, 1200];
/// A Java method holds at most 64 KB.
const WAVE_BYTES: usize = 60_000;
/// The failing and the passing inputs of the panel, in its two stages.
const STAGES: [(usize, usize); 2] = [(4, 2), (16, 8)];
const MOST_MEASURED: usize = 60;
const MOST_FINALISTS: usize = 12;
const MOST_PROOFS: usize = 6;
const LIKELY_WEIGHT: f32 = 0.45;
const MOST_FAULTS: usize = 3;
/// So many edits are watched, for whether they mend a state.
const MOST_WATCHED: usize = 250;
const MOST_WATCHED_EVENTS: usize = 300_000;
/// Edits that need a build of their own.
const MOST_SOLOS: usize = 4;

pub enum Proof {
    Accepted { tests: usize, fresh: usize },
    /// Its answers are right, but it has debug prints.
    ExtraOutput,
    Fails(Option<Test>),
}

/// Judges a whole edited program.
pub type Prove<'a> = &'a mut dyn FnMut(&str) -> Result<Proof, Halt>;

pub struct Repair<'a> {
    pub copier: Copier<'a>,
    pub trials: &'a Trials<'a>,
    pub inputs: Inputs,
    pub budget: Budget,
    pub prove: Prove<'a>,
    pub proofs: usize,
    /// Whether the small inputs show next to nothing, or memory is damaged.
    pub suspects_sizes: bool,
}

/// How a search ended. Its lines are those of the code that it started from.
#[derive(Default)]
pub struct Outcome {
    pub mended: Option<(String, Proof)>,
    /// The lines of the fix, or else of the best partial edits.
    pub suspects: Vec<Suspect>,
    /// For each statement, the greatest share of the failing panel that an edit of it mended.
    pub merits: Vec<f32>,
}

struct Candidate {
    edit: Edit,
    promise: f32,
    /// How many of the panel's failing inputs it passes, and how many it was tried on.
    mended: (usize, usize),
}

struct Wave {
    rig: Rig,
    candidates: Vec<Candidate>,
    /// Those that ended without a crash on the simplest failing input.
    viable: Vec<usize>,
    /// Those that passed it.
    hopeful: Vec<usize>,
}

impl Repair<'_> {
    pub fn search(&mut self, outline: &Outline, survey: &Survey, suspicion: &[f32], faults_found: usize) -> Result<Outcome, Halt> {
        let mut outcome = Outcome { merits: vec![0.0; suspicion.len()], ..Outcome::default() };
        if std::env::var("NOSEARCH").is_ok() { return Ok(outcome); } //DBG
        let edits = edits::all(outline, |nth| suspicion[nth] > 0.0);
        let mut waiting: Vec<_> = edits.into_iter().map(|edit| Candidate { promise: edit.weight.powi(2) * suspicion[edit.statement], edit, mended: (0, 0) }).collect();
        waiting.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        crate::dbg_line(format!("{} edits, failing {} passing {}", waiting.len(), survey.failing.len(), survey.passing.len())); //DBG
        let (mut waiting, mut solos, mut waves, mut lead) = (waiting.into_iter(), Vec::new(), Vec::new(), None);
        for (nth, size) in WAVES.into_iter().enumerate().take(WAVES.len() - faults_found) {
            let candidates = next_wave(outline, &mut waiting, size, &mut solos);
            if nth == 0 {
                self.try_solos(outline, &solos, &mut outcome)?;
            }
            if outcome.mended.is_none() && !survey.failing.is_empty() && !self.budget.is_spent() && !candidates.is_empty() {
                let edits: Vec<_> = candidates.iter().map(|candidate| &candidate.edit).collect();
                if let Some(rig) = self.copier.rig(outline, &edits, Form::Rigged)? {
                    crate::dbg_line(format!("wave {nth} built {} of {}", rig.built.len(), candidates.len())); //DBG
                    let mut wave = Wave { rig, candidates, viable: Vec::new(), hopeful: Vec::new() };
                    self.try_wave(outline, survey, &mut wave, &mut outcome)?;
                    crate::dbg_line(format!("wave {nth} done")); //DBG
                    waves.extend((nth < 2).then_some(wave));
                }
            }
            if nth == 1 && outcome.mended.is_none() {
                lead = self.best_lead(outline, survey, std::mem::take(&mut waves), &mut outcome)?;
            }
            // An unlikely edit often helps by chance, so it waits until one more wave has failed.
            let is_due = |lead: &mut Edit| nth > 1 || lead.weight >= LIKELY_WEIGHT;
            if let Some(edit) = lead.take_if(is_due).filter(|_| outcome.mended.is_none() && faults_found + 1 < MOST_FAULTS) {
                self.follow_up(outline, &edit, faults_found, &mut outcome)?;
            }
            if outcome.mended.is_some() {
                break;
            }
        }
        Ok(outcome)
    }

    fn try_wave(&mut self, outline: &Outline, survey: &Survey, wave: &mut Wave, outcome: &mut Outcome) -> Result<(), Halt> {
        let runs: Vec<Run> = wave.rig.built.iter().map(|&edit| (Some(edit), &survey.failing[0])).collect();
        wave.rig.run(&runs, Watch::Nothing(&survey.fuel), &mut self.budget, |(edit, test), execution| {
            wave.viable.extend(edit.filter(|_| execution.ending == Ending::Success));
            wave.hopeful.extend(edit.filter(|_| passes(self.trials, test, execution)));
            ControlFlow::Continue(())
        })?;
        crate::dbg_line(format!("alive {}", wave.hopeful.len())); //DBG
        let (failing, passing, mut alive) = (survey.panel(false), survey.panel(true), wave.hopeful.clone());
        let in_turn = (0..failing.len().max(passing.len())).flat_map(|nth| [failing.get(nth), passing.get(nth)]).flatten();
        for tests in in_turn.cloned().collect::<Vec<_>>().chunks(2) {
            // Each edit is tried on both only once they are few.
            for tests in tests.chunks(if alive.len() > 8 { 1 } else { 2 }) {
                let failed = self.failures(&wave.rig, survey, &alive, tests)?;
                alive.retain(|edit| !failed.contains(edit));
            }
        }
        for (nth, &edit) in alive.iter().enumerate() {
            if self.passes_all(&wave.rig, survey, edit)? && self.put_to_proof(outline, &wave.candidates[edit].edit, outcome)? {
                // Another place may do as well, and be the one that the learner had in mind.
                let reason = Reason::Helps { mended: 1 + failing.len(), tried: 1 + failing.len() };
                let rivals = alive[nth + 1..].iter().map(|&rival| wave.candidates[rival].edit.lines[0]);
                outcome.suspects.extend(rivals.map(|line| Suspect::new(line, reason.clone())));
                break;
            }
        }
        Ok(())
    }

    /// Counts how many of the panel's failing inputs each hopeful edit mends, unless it breaks a passing one.
    fn measure(&mut self, survey: &Survey, wave: &mut Wave, merits: &mut [f32]) -> Result<(), Halt> {
        let (failing, passing, mut done) = (survey.panel(false), survey.panel(true), (0, 0));
        let mut alive: Vec<_> = wave.hopeful.iter().copied().take(MOST_MEASURED).collect();
        alive.iter().for_each(|&edit| wave.candidates[edit].mended = (1, 1));
        for stage in STAGES {
            let part = |tests: &'_ [Test], from: usize, to: usize| tests[from.min(tests.len())..to.min(tests.len())].to_vec();
            let (to_mend, to_keep) = (part(&failing, done.0, stage.0), part(&passing, done.1, stage.1));
            for broken in self.failures(&wave.rig, survey, &alive, &to_keep)? {
                wave.candidates[broken].mended = (0, 0);
                alive.retain(|&edit| edit != broken);
            }
            let unmended = self.failures(&wave.rig, survey, &alive, &to_mend)?;
            for &edit in &alive {
                let (mended, tried) = &mut wave.candidates[edit].mended;
                *mended += to_mend.len() - unmended.iter().filter(|&&other| other == edit).count();
                *tried += to_mend.len();
            }
            alive.sort_by_key(|&edit| (Reverse(wave.candidates[edit].mended.0), edit));
            alive.truncate(MOST_FINALISTS);
            done = stage;
        }
        for candidate in &wave.candidates {
            let merit = &mut merits[candidate.edit.statement];
            *merit = merit.max(candidate.mended.0 as f32 / (1 + failing.len()) as f32);
        }
        Ok(())
    }

    /// Each edit once for each of the tests that it fails.
    fn failures(&mut self, rig: &Rig, survey: &Survey, edits: &[usize], tests: &[Test]) -> Result<Vec<usize>, Halt> {
        let runs: Vec<Run> = edits.iter().flat_map(|&edit| tests.iter().map(move |test| (Some(edit), test))).collect();
        let mut passed = Vec::new();
        rig.run(&runs, Watch::Nothing(&survey.fuel), &mut self.budget, |(_, test), execution| {
            passed.push(passes(self.trials, test, execution));
            ControlFlow::Continue(())
        })?;
        // What the budget left untried has not passed.
        Ok((0..runs.len()).filter(|&nth| passed.get(nth) != Some(&true)).filter_map(|nth| runs[nth].0).collect())
    }

    /// An input that refutes an edit is tried first on the next.
    fn passes_all(&mut self, rig: &Rig, survey: &Survey, edit: usize) -> Result<bool, Halt> {
        let (runs, mut passed): (Vec<Run>, _) = (self.inputs.tests.iter().rev().map(|test| (Some(edit), test)).collect(), 0);
        rig.run(&runs, Watch::Nothing(&survey.fuel), &mut self.budget, |(_, test), execution| {
            let has_passed = passes(self.trials, test, execution);
            passed += usize::from(has_passed);
            if has_passed { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        let tests = &mut self.inputs.tests;
        let refuting = tests.len().checked_sub(passed + 1);
        refuting.inspect(|&at| tests[at..].rotate_left(1));
        Ok(refuting.is_none())
    }

    fn put_to_proof(&mut self, outline: &Outline, edit: &Edit, outcome: &mut Outcome) -> Result<bool, Halt> {
        self.proofs += 1;
        let code = edit.apply(outline.tree.code);
        crate::dbg_line(format!("proof {:?}", super::location::line_edits(outline.tree.code, &code))); //DBG
        match if self.proofs <= MOST_PROOFS { (self.prove)(&code)? } else { Proof::Fails(None) } {
            Proof::Fails(test) => self.inputs.tests.extend(test),
            proof => {
                outcome.suspects = edit.lines.iter().map(|&line| Suspect::new(line, Reason::Mended)).collect();
                outcome.mended = Some((code, proof));
            }
        }
        Ok(outcome.mended.is_some())
    }

    fn try_solos(&mut self, outline: &Outline, solos: &[Edit], outcome: &mut Outcome) -> Result<(), Halt> {
        for edit in solos.iter().take(MOST_SOLOS).filter(|_| self.suspects_sizes).collect::<Vec<_>>() {
            self.proofs = self.proofs.saturating_sub(1);
            if self.put_to_proof(outline, edit, outcome)? {
                break;
            }
        }
        Ok(())
    }

    /// The edit that mends the most answers, or else the one that mends the most states.
    fn best_lead(&mut self, outline: &Outline, survey: &Survey, mut waves: Vec<Wave>, outcome: &mut Outcome) -> Result<Option<Edit>, Halt> {
        for wave in &mut waves {
            self.measure(survey, wave, &mut outcome.merits)?;
        }
        let candidates = waves.iter().flat_map(|wave| &wave.candidates);
        let mut helping: Vec<_> = candidates.filter(|candidate| candidate.mended.0 >= 2 && 5 * candidate.mended.0 >= candidate.mended.1).collect();
        // An unlikely edit often mends some inputs by chance.
        let worth = |candidate: &Candidate| candidate.mended.0 as f32 * candidate.edit.weight.powf(0.3);
        helping.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let helps = |candidate: &Candidate| Reason::Helps { mended: candidate.mended.0, tried: candidate.mended.1 };
        let mut leads: Vec<_> = helping.first().map(|&candidate| (&candidate.edit, helps(candidate))).into_iter().collect();
        if helping.first().is_none_or(|best| best.mended.0 < 4 || best.edit.weight < LIKELY_WEIGHT && 2 * best.mended.0 < best.mended.1) {
            let by_state = self.best_by_state(outline, survey, &waves)?;
            leads.splice(0..0, by_state.map(|edit| (edit, Reason::MendsState)));
        }
        for (edit, reason) in &leads {
            outcome.suspects.extend(edit.lines.iter().map(|&line| Suspect::new(line, reason.clone())));
        }
        crate::dbg_line(format!("leads {:?}", leads.iter().map(|l| (&l.1, l.0.weight, &l.0.lines)).collect::<Vec<_>>())); //DBG
        Ok(leads.first().map(|&(edit, _)| edit.clone()))
    }

    /// Keeps the edit, and searches for the next fault.
    fn follow_up(&mut self, outline: &Outline, edit: &Edit, faults_found: usize, outcome: &mut Outcome) -> Result<(), Halt> {
        if self.budget.is_spent() {
            return Ok(());
        }
        let code = edit.apply(outline.tree.code);
        crate::dbg_line(format!("follow {:?}", super::location::line_edits(outline.tree.code, &code))); //DBG
        let tree = Tree::parse(&code, outline.tree.language).expect("it was parsed before");
        let next = Outline::of(&tree);
        let Some(rig) = self.copier.rig(&next, &[], Form::Rigged)? else { return Ok(()) };
        let survey = Survey::make(&rig, &next, self.trials, &self.inputs, false, &mut self.budget)?;
        let later = self.search(&next, &survey, &suspicion::of_each(&next, &survey, &[]), faults_found + 1)?;
        if later.mended.is_some() {
            let (old_line, own) = (old_lines(outline.tree.code, &code), Suspect::new(edit.lines[0], Reason::Mended));
            let others = later.suspects.into_iter().filter(|suspect| suspect.reason == Reason::Mended);
            outcome.suspects = [own].into_iter().chain(others.map(|suspect| Suspect { line: old_line(suspect.line), ..suspect })).collect();
            outcome.mended = later.mended;
        }
        Ok(())
    }

    fn best_by_state<'w>(&mut self, outline: &Outline, survey: &Survey, waves: &'w [Wave]) -> Result<Option<&'w Edit>, Halt> {
        let Some(alignment) = &survey.alignment else { return Ok(None) };
        // The counterexample is often too bare to show anything.
        let mut witnesses: Vec<_> = (0..survey.runs.len()).skip(1).filter(|&run| survey.departures[run].is_some()).collect();
        witnesses.sort_by_key(|&run| (survey.runs[run].truth.side < 4, survey.runs[run].record.events.len()));
        let events = witnesses.first().map_or(1, |&first| survey.runs[first].record.events.len());
        let most = MOST_WATCHED.min(MOST_WATCHED_EVENTS / events);
        let mut contenders: Vec<_> = waves.iter().flat_map(|wave| wave.viable.iter().map(move |&edit| (wave, edit, 0))).take(most).collect();
        for &witness in witnesses.iter().take(3) {
            let (run, test) = (&survey.runs[witness], &survey.recorded[witness]);
            let (names, before) = (alignment.variables(&run.truth), alignment.progress(&run.record, &run.truth));
            let mut kept = Vec::new();
            for wave in waves {
                let own: Vec<_> = contenders.iter().filter(|contender| std::ptr::eq(contender.0, wave)).collect();
                let (runs, mut own): (Vec<Run>, _) = (own.iter().map(|contender| (Some(contender.1), test)).collect(), own.iter());
                wave.rig.run(&runs, Watch::Variables(&names, run.record.events.len()), &mut self.budget, |_, execution| {
                    let &&(_, edit, gain) = own.next().expect("one result a run");
                    let progress = alignment.progress(&Record::read(&execution.records, outline), &run.truth);
                    kept.extend(progress.checked_sub(before).map(|more| (wave, edit, gain + more)));
                    ControlFlow::Continue(())
                })?;
            }
            if kept.iter().any(|contender| contender.2 > 0) {
                kept.retain(|contender| contender.2 > 0);
            } else if witness == witnesses[0] && witnesses.len() > 1 {
                kept.truncate(most / 2);
            } else {
                return Ok(None);
            }
            contenders = kept;
        }
        let worth = |&(wave, edit, gain): &(&Wave, usize, usize)| gain as f32 * wave.candidates[edit].promise.powf(0.15);
        let best = contenders.into_iter().filter(|contender| contender.2 >= 2).max_by(|a, b| worth(a).total_cmp(&worth(b)));
        Ok(best.map(|(wave, edit, _)| &wave.candidates[edit].edit))
    }
}

/// Takes the next edits that one build can switch between, and sets the others aside.
fn next_wave(outline: &Outline, waiting: &mut impl Iterator<Item = Candidate>, size: usize, solos: &mut Vec<Edit>) -> Vec<Candidate> {
    let (mut wave, mut bytes) = (Vec::new(), 0);
    while let Some(candidate) = (wave.len() < size && bytes < WAVE_BYTES).then(|| waiting.next()).flatten() {
        match if outline.tree.is_python() { Some(0) } else { Switch::of(outline.tree, &candidate.edit).map(|switch| switch.bytes()) } {
            Some(more) => {
                bytes += more;
                wave.push(candidate);
            }
            None => solos.push(candidate.edit),
        }
    }
    wave
}
