//! Searches small edits for one that mends the program, the likeliest first.
//!
//! An edit must pass the simplest failing input, then a panel, then every input of the survey, and only then is it put
//! to the proof. One that mends a part is kept, and the search goes on from there.

use std::ops::ControlFlow;

use super::leads::LIKELY_WEIGHT;
use super::location::{Reason, Suspect, old_lines};
use super::survey::{Inputs, Survey, passes};
use super::suspicion;
use super::wave::{self, Wave};
use crate::explain::rig::{Copier, Rig, Run, Watch};
use crate::judge::suite::Test;
use crate::judge::{Budget, Ending, Form, Halt, Trials};
use crate::syntax::edits::Edit;
use crate::syntax::{Outline, Tree};

/// How many edits are built and tried together. A partial edit is followed up after the second wave.
const WAVES: [usize; 4] = [500, 750, 1150, 1150];
const MOST_PROOFS: usize = 6;
const MOST_FAULTS: usize = 3;
/// Edits that need a build of their own.
const MOST_SOLOS: usize = 4;

pub enum Proof {
    Accepted {
        tests: usize,
        fresh: usize,
    },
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

impl Repair<'_> {
    pub fn search(
        &mut self,
        outline: &Outline,
        survey: &Survey,
        suspicion: &[f32],
        faults_found: usize,
    ) -> Result<Outcome, Halt> {
        let mut outcome = Outcome { merits: vec![0.0; suspicion.len()], ..Outcome::default() };
        let (mut waiting, mut solos, mut waves, mut lead) =
            (wave::candidates(outline, suspicion).into_iter(), Vec::new(), Vec::new(), None);
        for (nth, size) in WAVES.into_iter().enumerate().take(WAVES.len() - faults_found) {
            let candidates = wave::next(outline, &mut waiting, size, &mut solos);
            if nth == 0 {
                self.try_solos(outline, &solos, &mut outcome)?;
            }
            if outcome.mended.is_none()
                && !survey.failing.is_empty()
                && !self.budget.is_spent()
                && !candidates.is_empty()
            {
                let edits: Vec<_> = candidates.iter().map(|candidate| &candidate.edit).collect();
                if let Some(rig) = self.copier.rig(outline, &edits, Form::Rigged)? {
                    let mut wave = Wave { rig, candidates, viable: Vec::new(), hopeful: Vec::new() };
                    self.try_wave(outline, survey, &mut wave, &mut outcome)?;
                    waves.extend((nth < 2).then_some(wave));
                }
            }
            if nth == 1 && outcome.mended.is_none() {
                lead = self.best_lead(outline, survey, std::mem::take(&mut waves), &mut outcome)?;
            }
            // An unlikely edit often helps by chance, so it waits until one more wave has failed.
            let is_due = |lead: &mut Edit| nth > 1 || lead.weight >= LIKELY_WEIGHT;
            if let Some(edit) =
                lead.take_if(is_due).filter(|_| outcome.mended.is_none() && faults_found + 1 < MOST_FAULTS)
            {
                self.follow_up(outline, &edit, faults_found, &mut outcome)?;
            }
            if outcome.mended.is_some() {
                break;
            }
        }
        Ok(outcome)
    }

    fn try_wave(
        &mut self,
        outline: &Outline,
        survey: &Survey,
        wave: &mut Wave,
        outcome: &mut Outcome,
    ) -> Result<(), Halt> {
        let runs: Vec<Run> = wave.rig.built.iter().map(|&edit| (Some(edit), &survey.failing[0])).collect();
        wave.rig.run(&runs, Watch::Nothing(&survey.fuel), &mut self.budget, |(edit, test), execution| {
            wave.viable.extend(edit.filter(|_| execution.ending == Ending::Success));
            wave.hopeful.extend(edit.filter(|_| passes(self.trials, test, execution)));
            ControlFlow::Continue(())
        })?;
        let (failing, passing, mut alive) = (survey.panel(false), survey.panel(true), wave.hopeful.clone());
        let in_turn =
            (0..failing.len().max(passing.len())).flat_map(|nth| [failing.get(nth), passing.get(nth)]).flatten();
        for tests in in_turn.cloned().collect::<Vec<_>>().chunks(2) {
            // Each edit is tried on both only once they are few.
            for tests in tests.chunks(if alive.len() > 8 { 1 } else { 2 }) {
                let failed = self.failures(&wave.rig, survey, &alive, tests)?;
                alive.retain(|edit| !failed.contains(edit));
            }
        }
        for (nth, &edit) in alive.iter().enumerate() {
            if self.passes_all(&wave.rig, survey, edit)?
                && self.put_to_proof(outline, &wave.candidates[edit].edit, outcome)?
            {
                // Another place may do as well, and be the one that the learner had in mind.
                let reason = Reason::Helps { mended: 1 + failing.len(), tried: 1 + failing.len() };
                let rivals = alive[nth + 1..].iter().map(|&rival| wave.candidates[rival].edit.lines[0]);
                outcome.suspects.extend(rivals.map(|line| Suspect::new(line, reason.clone())));
                break;
            }
        }
        Ok(())
    }

    /// Each edit once for each of the tests that it fails.
    pub fn failures(
        &mut self,
        rig: &Rig,
        survey: &Survey,
        edits: &[usize],
        tests: &[Test],
    ) -> Result<Vec<usize>, Halt> {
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
        let (runs, mut passed): (Vec<Run>, _) =
            (self.inputs.tests.iter().rev().map(|test| (Some(edit), test)).collect(), 0);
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

    /// Keeps the edit, and searches for the next fault.
    fn follow_up(
        &mut self,
        outline: &Outline,
        edit: &Edit,
        faults_found: usize,
        outcome: &mut Outcome,
    ) -> Result<(), Halt> {
        if self.budget.is_spent() {
            return Ok(());
        }
        let code = edit.apply(outline.tree.code);
        let tree = Tree::parse(&code, outline.tree.language).expect("it was parsed before");
        let next = Outline::of(&tree);
        let Some(rig) = self.copier.rig(&next, &[], Form::Rigged)? else { return Ok(()) };
        let survey = Survey::make(&rig, &next, self.trials, &self.inputs, false, &mut self.budget)?;
        let later = self.search(&next, &survey, &suspicion::of_each(&next, &survey, &[]), faults_found + 1)?;
        if later.mended.is_some() {
            let (old_line, own) = (old_lines(outline.tree.code, &code), Suspect::new(edit.lines[0], Reason::Mended));
            let others = later.suspects.into_iter().filter(|suspect| suspect.reason == Reason::Mended);
            outcome.suspects = [own]
                .into_iter()
                .chain(others.map(|suspect| Suspect { line: old_line(suspect.line), ..suspect }))
                .collect();
            outcome.mended = later.mended;
        }
        Ok(())
    }
}
