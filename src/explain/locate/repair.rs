//! Searches small edits for one that mends the program, the likeliest first. It is for faults that the card cannot place.
//!
//! An edit must pass the simplest failing input, then a panel, then every input of the survey, and only then is it put
//! to the proof. One that mends a part is kept, and the search goes on from there.

use std::ops::ControlFlow;

use super::aside::Aside;
use super::batch::{self, Batch};
use super::location::{Fix, PartialFix, Reason, Suspect, line_edits, old_lines};
use super::survey::{Inputs, Survey, passes};
use super::suspicion;
use super::weights::LIKELY_WEIGHT;
use crate::explain::instrumented::{Copier, InstrumentedCopy, Run, Watch};
use crate::judge::suite::Test;
use crate::judge::{Budget, Form, Halt, Trials};
use crate::problem::frame::Phase;
use crate::problem::mistake::Variant;
use crate::syntax::edits::{self, Edit};
use crate::syntax::instrument::Switch;
use crate::syntax::{Outline, Tree};

/// How many edits are built and tried together. A partial edit is followed up after the second batch.
const BATCHES: [usize; 4] = [500, 750, 1150, 1150];
const MOST_PROOFS: usize = 8;
const MOST_FAULTS: usize = 3;
/// Edits that need a build of their own.
const MOST_BUILT_ALONE: usize = 4;
const MOST_RESIZINGS: usize = 2;

#[derive(Clone)]
pub enum Proof {
    Accepted {
        tests: usize,
        fresh: usize,
    },
    /// Its answers are right, but it has debug prints.
    ExtraOutput,
    /// Its answers are right, but the checked build goes wrong on this input.
    Undefined(Test),
    /// The checked build goes wrong on the first input that it is given, so its answers were not tried.
    Unsound,
    /// It takes too long on every input to be given them all.
    TooSlow,
    Fails(Option<Test>),
}

impl Proof {
    /// `new` is the mended code, and `tidy` the same without what was set aside.
    pub fn fix(&self, old: &str, [new, tidy]: [&str; 2], asides: Vec<Aside>) -> Option<Fix> {
        let &Self::Accepted { tests, fresh } = self else { return None };
        let (edits, mending) = (line_edits(old, tidy), line_edits(old, new));
        Some(Fix { edits, mending, mended: new.to_owned(), asides, tests, fresh, path: None })
    }
}

/// How far a copy can be believed before it is tried. Of thousands of unlikely edits, some pass by chance.
#[derive(Clone, Copy)]
pub struct Trust {
    /// That of the least likely of its edits.
    pub weight: f32,
    pub edits: usize,
}

impl Trust {
    pub const NO_EDIT: Self = Self { weight: 1.0, edits: 0 };

    pub fn and(self, edit: &Edit) -> Self {
        Self { weight: self.weight.min(edit.weight), edits: self.edits + 1 }
    }

    /// One for being unlikely, and one for being a chain.
    pub fn doubts(self) -> usize {
        usize::from(self.weight < LIKELY_WEIGHT) + usize::from(self.edits > 1)
    }
}

/// Judges a whole edited program.
pub type Prove<'a> = &'a mut dyn FnMut(&str, Trust) -> Result<Proof, Halt>;

pub struct Repair<'a> {
    pub copier: Copier<'a>,
    pub trials: &'a Trials<'a>,
    /// The mistakes that were named, and the phase in which they first show.
    pub model: &'a [Variant],
    pub named_phase: Option<&'static Phase>,
    pub inputs: Inputs,
    pub budget: Budget,
    pub prove: Prove<'a>,
    pub proofs: usize,
    /// Whether the small inputs show next to nothing, or memory is damaged.
    pub suspects_sizes: bool,
    /// The line of an access out of bounds, or an overflow, that the counterexample does not set off.
    pub unrelated: Option<usize>,
}

/// How a search ended. Its lines are those of the code that it started from.
#[derive(Default)]
pub struct Outcome {
    pub mended: Option<(String, Proof)>,
    pub partial: Option<PartialFix>,
    /// The lines of the fix, or else of the best partial edits.
    pub suspects: Vec<Suspect>,
}

impl Repair<'_> {
    pub fn search(
        &mut self,
        outline: &Outline,
        survey: &Survey,
        suspicion: &[f32],
        kept: Trust,
    ) -> Result<Outcome, Halt> {
        let mut outcome = Outcome::default();
        let (mut waiting, mut unswitchable, mut batches, mut partial) =
            (batch::candidates(outline, suspicion, self.model).into_iter(), Vec::new(), Vec::new(), None);
        for (nth, size) in BATCHES.into_iter().enumerate().take(BATCHES.len() - kept.edits) {
            let candidates = batch::next(outline, &mut waiting, size, &mut unswitchable);
            if nth == 0 {
                self.try_each_alone(outline, &unswitchable, kept, &mut outcome)?;
            }
            if outcome.mended.is_none()
                && !survey.failing.is_empty()
                && !self.budget.is_spent()
                && !candidates.is_empty()
            {
                let edits: Vec<_> = candidates.iter().map(|candidate| &candidate.edit).collect();
                if let Some(copy) = self.copier.instrument(outline, &edits, Form::Instrumented)? {
                    let mut batch = Batch { copy, candidates, hopeful: Vec::new() };
                    self.try_batch(outline, survey, &mut batch, kept, &mut outcome)?;
                    batches.extend((nth < 2).then_some(batch));
                }
            }
            if nth == 1 && outcome.mended.is_none() {
                partial = self.best_partial_edit(survey, std::mem::take(&mut batches), &mut outcome)?;
            }
            // An unlikely edit often helps by chance, so it waits until one more batch has failed.
            let is_due = |partial: &mut Edit| nth > 1 || partial.weight >= LIKELY_WEIGHT;
            if let Some(edit) =
                partial.take_if(is_due).filter(|_| outcome.mended.is_none() && kept.edits + 1 < MOST_FAULTS)
            {
                self.follow_up(outline, &edit, kept, &mut outcome)?;
            }
            if outcome.mended.is_some() {
                break;
            }
        }
        Ok(outcome)
    }

    fn try_batch(
        &mut self,
        outline: &Outline,
        survey: &Survey,
        batch: &mut Batch,
        kept: Trust,
        outcome: &mut Outcome,
    ) -> Result<(), Halt> {
        let runs: Vec<Run> = batch.copy.built.iter().map(|&edit| (Some(edit), &survey.failing[0])).collect();
        batch.copy.run(&runs, Watch::Nothing(&survey.fuel), &mut self.budget, |(edit, test), execution| {
            batch.hopeful.extend(edit.filter(|_| passes(self.trials, test, execution)));
            ControlFlow::Continue(())
        })?;
        let (failing, passing, mut alive) = (survey.panel(false), survey.panel(true), batch.hopeful.clone());
        let in_turn =
            (0..failing.len().max(passing.len())).flat_map(|nth| [failing.get(nth), passing.get(nth)]).flatten();
        for tests in in_turn.cloned().collect::<Vec<_>>().chunks(2) {
            // Each edit is tried on both only once they are few.
            for tests in tests.chunks(if alive.len() > 8 { 1 } else { 2 }) {
                let failed = self.failures(&batch.copy, survey, &alive, tests)?;
                alive.retain(|edit| !failed.contains(edit));
            }
        }
        for (nth, &edit) in alive.iter().enumerate() {
            if self.passes_all(&batch.copy, survey, edit)?
                && self.put_to_proof(outline, &batch.candidates[edit].edit, kept, outcome)?
            {
                // Another place may do as well, and be the one that the learner had in mind.
                let reason = Reason::Helps { mended: 1 + failing.len(), tried: 1 + failing.len() };
                let rivals = alive[nth + 1..].iter().map(|&rival| batch.candidates[rival].edit.lines[0]);
                outcome.suspects.extend(rivals.map(|line| Suspect::new(line, reason.clone())));
                break;
            }
        }
        Ok(())
    }

    /// Each edit once for each of the tests that it fails.
    pub fn failures(
        &mut self,
        copy: &InstrumentedCopy,
        survey: &Survey,
        edits: &[usize],
        tests: &[Test],
    ) -> Result<Vec<usize>, Halt> {
        let runs: Vec<Run> = edits.iter().flat_map(|&edit| tests.iter().map(move |test| (Some(edit), test))).collect();
        let mut passed = Vec::new();
        copy.run(&runs, Watch::Nothing(&survey.fuel), &mut self.budget, |(_, test), execution| {
            passed.push(passes(self.trials, test, execution));
            ControlFlow::Continue(())
        })?;
        // What the budget left untried has not passed.
        Ok((0..runs.len()).filter(|&nth| passed.get(nth) != Some(&true)).filter_map(|nth| runs[nth].0).collect())
    }

    /// An input that refutes an edit is tried first on the next.
    fn passes_all(&mut self, copy: &InstrumentedCopy, survey: &Survey, edit: usize) -> Result<bool, Halt> {
        let (runs, mut passed): (Vec<Run>, _) =
            (self.inputs.tests.iter().rev().map(|test| (Some(edit), test)).collect(), 0);
        copy.run(&runs, Watch::Nothing(&survey.fuel), &mut self.budget, |(_, test), execution| {
            let has_passed = passes(self.trials, test, execution);
            passed += usize::from(has_passed);
            if has_passed { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        let tests = &mut self.inputs.tests;
        let refuting = tests.len().checked_sub(passed + 1);
        refuting.inspect(|&at| tests[at..].rotate_left(1));
        Ok(refuting.is_none())
    }

    pub fn prove_code(&mut self, code: &str, trust: Trust) -> Result<Proof, Halt> {
        self.proofs += 1;
        if self.proofs > MOST_PROOFS { Ok(Proof::Fails(None)) } else { (self.prove)(code, trust) }
    }

    /// For when the edit mends the fault, and an array is too short besides.
    pub fn with_more_room(
        &mut self,
        outline: &Outline,
        edit: &Edit,
        kept: Trust,
    ) -> Result<Option<(Edit, Proof)>, Halt> {
        let overrun = self.unrelated.and_then(|line| outline.statement_on(line));
        let sizes = overrun.map_or(Vec::new(), |statement| outline.sizes_behind(statement));
        let roomier = edits::all(outline, |nth| sizes.contains(&nth));
        let roomier = roomier.iter().filter(|it| Switch::of(outline, it).is_none()).filter_map(|it| edit.and(it));
        for both in roomier.take(MOST_RESIZINGS) {
            if let accepted @ Proof::Accepted { .. } = (self.prove)(&both.apply(outline.tree.code), kept.and(edit))? {
                return Ok(Some((both, accepted)));
            }
        }
        Ok(None)
    }

    fn put_to_proof(
        &mut self,
        outline: &Outline,
        edit: &Edit,
        kept: Trust,
        outcome: &mut Outcome,
    ) -> Result<bool, Halt> {
        let (mut edit, mut proof) = (edit.clone(), self.prove_code(&edit.apply(outline.tree.code), kept.and(edit))?);
        if let Proof::Undefined(_) = proof {
            (edit, proof) = self.with_more_room(outline, &edit, kept)?.unwrap_or((edit, proof));
        }
        match proof {
            Proof::Fails(test) => self.inputs.tests.extend(test),
            Proof::Undefined(test) if self.unrelated.is_none() => {
                self.inputs.tests.extend((!test.is_large).then_some(test));
            }
            Proof::Unsound => {}
            Proof::TooSlow => self.budget.run_out_of_time(),
            proof => {
                outcome.suspects = edit.lines.iter().map(|&line| Suspect::new(line, Reason::Mended)).collect();
                outcome.mended = Some((edit.apply(outline.tree.code), proof));
            }
        }
        Ok(outcome.mended.is_some())
    }

    fn try_each_alone(
        &mut self,
        outline: &Outline,
        unswitchable: &[Edit],
        kept: Trust,
        outcome: &mut Outcome,
    ) -> Result<(), Halt> {
        for edit in unswitchable.iter().take(MOST_BUILT_ALONE).filter(|_| self.suspects_sizes).collect::<Vec<_>>() {
            self.proofs = self.proofs.saturating_sub(1);
            if self.put_to_proof(outline, edit, kept, outcome)? {
                break;
            }
        }
        Ok(())
    }

    /// Searches on from an edit that is known to be needed.
    pub fn search_after(&mut self, outline: &Outline, edit: &Edit) -> Result<Outcome, Halt> {
        let mut outcome = Outcome::default();
        self.follow_up(outline, edit, Trust::NO_EDIT, &mut outcome)?;
        Ok(outcome)
    }

    /// Keeps the edit, and searches for the next fault.
    fn follow_up(&mut self, outline: &Outline, edit: &Edit, kept: Trust, outcome: &mut Outcome) -> Result<(), Halt> {
        if self.budget.is_spent() {
            return Ok(());
        }
        let code = edit.apply(outline.tree.code);
        let tree = Tree::parse(&code, outline.tree.language).expect("it was parsed before");
        let next = Outline::of(&tree);
        let Some(copy) = self.copier.instrument(&next, &[], Form::Instrumented)? else { return Ok(()) };
        let survey = Survey::make(&copy, &next, self.trials, &self.inputs, false, &mut self.budget)?;
        let later = self.search(&next, &survey, &suspicion::of_each(&next, &survey, &[]), kept.and(edit))?;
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
