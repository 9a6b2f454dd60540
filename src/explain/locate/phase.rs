//! Searches one wrong phase for an edit that makes it right, or failing that, right on more inputs.
//!
//! An edit must clear the smallest input that shows the fault, then a panel, then every input of the card, and then
//! some that no search has seen.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::rc::Rc;

use super::batch::{self, Candidate};
use super::phases::Version;
use super::repair::{Proof, Repair};
use super::suspicion::ran;
use super::weights::{
    BESIDE_PHASE, ELSEWHERE, FADING, LIKELY_WEIGHT, MENDING, NAMED_PHASE, NEAR_CRASH, READ_BY_PHASE, REMOVAL,
    SPECTRUM_BASE, SPECTRUM_GAIN, TABLE_OF_PHASE, WEIGHT_BESIDE_ANSWERS,
};
use crate::explain::card::{Course, Inspector, Suspicion};
use crate::explain::instrumented::{InstrumentedCopy, Run, Watch};
use crate::explain::record::Record;
use crate::judge::{Budget, Form, Halt, Language, Search, suite};
use crate::problem::board_tracker::hash;
use crate::problem::recipe;
use crate::syntax::Outline;
use crate::syntax::edits::{Edit, rewrites};

/// How many edits are tried together. A build takes as long as hundreds of runs, and Python needs none.
const BUILT_BATCHES: &[usize] = &[600, 1200];
const PYTHON_BATCHES: &[usize] = &[150, 450, 900];
/// With no build to repay, a batch is tried in rounds, and ends with the first that has a fix.
const PYTHON_ROUND: usize = 225;
const RECIPE_BATCHES: &[usize] = &[100, 300];
const RUNS_OF_RECIPES: usize = 4000;
/// So many runs of each kind show which statements take part.
const COVERING: usize = 3;
/// Of the failing inputs, and of the passing ones.
const PANEL: usize = 8;
const MOST_HOPEFUL: usize = 80;
const MOST_FINALISTS: usize = 6;
const FRESH_INPUTS: usize = 300;
const FRESH_WORK: usize = 1000;

pub enum Found {
    /// With it, the whole program is right.
    Whole(Edit, Proof),
    /// With it, the phase is right on so many fresh inputs.
    Phase {
        edit: Edit,
        states: usize,
    },
    Part {
        edit: Edit,
        mended: usize,
        tried: usize,
    },
}

/// How an edit that clears every known input fares on others.
enum Confirmed {
    Holds(Found),
    NotQuite,
    /// It has undefined behaviour, so that what it mends is luck.
    Unsound,
}

pub struct PhaseSearch<'s, 'a, 'i> {
    repair: &'s mut Repair<'a>,
    inspector: &'s mut Inspector<'i>,
    outline: &'s Outline<'s>,
    version: &'s Version,
    suspicion: Suspicion,
    /// Whether nothing else is known to be wrong.
    is_last: bool,
    /// For each statement.
    weights: Vec<f32>,
    /// For each statement, the greatest share of the failing panel that an edit of it cleared.
    mended_shares: Vec<f32>,
    /// The best edit so far that mends only some of the failing inputs.
    part: Option<Candidate>,
}

impl<'s, 'a, 'i> PhaseSearch<'s, 'a, 'i> {
    pub fn new(
        repair: &'s mut Repair<'a>,
        inspector: &'s mut Inspector<'i>,
        outline: &'s Outline<'s>,
        version: &'s Version,
        suspicion: Suspicion,
        is_last: bool,
    ) -> Self {
        Self {
            repair,
            inspector,
            outline,
            version,
            suspicion,
            is_last,
            weights: Vec::new(),
            mended_shares: vec![0.0; outline.statements.len()],
            part: None,
        }
    }

    /// With `is_chained`, the phase has an edit already. With `may_chain`, a likely edit that mends much is enough.
    pub fn run(&mut self, is_chained: bool, may_chain: bool) -> Result<Option<Found>, Halt> {
        self.weights = self.weigh()?;
        let mut waiting = batch::candidates(self.outline, &self.weights, self.repair.model).into_iter();
        let sizes = if self.outline.tree.is_python() { PYTHON_BATCHES } else { BUILT_BATCHES };
        // An unlikely edit on top of another is seldom what a person would write.
        let sizes = &sizes[..sizes.len() - usize::from(is_chained)];
        for (nth, &size) in sizes.iter().enumerate() {
            let candidates = batch::next(self.outline, &mut waiting, size, &mut Vec::new());
            if let found @ Some(_) = self.build_and_try(&candidates)? {
                return Ok(found);
            }
            let is_enough = |part: &Candidate| part.edit.weight >= LIKELY_WEIGHT && 3 * part.mended >= part.tried;
            if may_chain && nth + 2 >= sizes.len() && self.part.as_ref().is_some_and(is_enough) {
                break;
            }
        }
        Ok(self.part.take().map(|Candidate { edit, mended, tried, .. }| Found::Part { edit, mended, tried }))
    }

    /// Tries the problem's recipes in place of the phase's code.
    pub fn rewrite(&mut self) -> Result<Option<Found>, Halt> {
        let languages: &[_] = match self.outline.tree.language {
            Language::Python(_) => &["python"],
            Language::Java => &["c", "java"],
            Language::Cpp => &["c", "cpp"],
            _ => &["c"],
        };
        let (book, rows) = (self.repair.trials.problem.solutions.recipes, self.suspicion.rows);
        let recipes = recipe::all(book, &self.version.inspection.phases(rows), languages);
        let edits = rewrites::all(self.outline, &self.suspicion.code, &recipes);
        // However unlikely its holes were, a recipe does not pass by chance.
        let candidate = |edit: Edit| Candidate { promise: edit.weight, edit: edit.weighing(1.0), mended: 0, tried: 0 };
        let (mut waiting, mut found) = (edits.into_iter().map(candidate), None);
        // The small edits may have spent it all.
        let spent = std::mem::replace(&mut self.repair.budget, Budget::new(Search::Mending, RUNS_OF_RECIPES));
        for &size in RECIPE_BATCHES {
            if found.is_none() && !spent.is_out_of_time() {
                found = self.build_and_try(&batch::next(self.outline, &mut waiting, size, &mut Vec::new()))?;
            }
        }
        self.repair.budget = spent;
        Ok(found)
    }

    fn build_and_try(&mut self, candidates: &[Candidate]) -> Result<Option<Found>, Halt> {
        for candidates in candidates.chunks(if self.outline.tree.is_python() { PYTHON_ROUND } else { usize::MAX }) {
            let edits: Vec<_> = candidates.iter().map(|candidate| &candidate.edit).collect();
            if !self.repair.budget.is_spent()
                && let Some(copy) = self.repair.copier.instrument(self.outline, &edits, Form::Instrumented)?
                && let found @ Some(_) = self.try_batch(&copy, candidates.to_vec())?
            {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Of the phase's lines that its smallest input runs, the one that edits have done most for, that `ranks` puts
    /// highest, and that has the most room for a slip.
    pub fn likeliest_line(&self, ranks: &[f32]) -> Option<usize> {
        let score = |nth: usize| {
            let rank = ranks.get(nth).copied().unwrap_or_default().max(ELSEWHERE);
            self.weights[nth]
                * rank
                * (1.0 + MENDING * self.mended_shares[nth])
                * self.outline.statements[nth].intricacy()
        };
        let best = self
            .suspicion
            .code
            .iter()
            .copied()
            .filter(|&nth| score(nth) > 0.0)
            .max_by(|&a, &b| score(a).total_cmp(&score(b)))?;
        Some(self.outline.statements[best].line)
    }

    fn weigh(&mut self) -> Result<Vec<f32>, Halt> {
        let (Suspicion { failing, passing, code, nearby, set_up, .. }, outline) = (&self.suspicion, self.outline);
        let courses = failing.iter().take(COVERING).chain(passing.iter().take(COVERING)).filter(|it| !it.test.is_large);
        let (runs, mut covered, mut crash): (Vec<Run>, _, _) =
            (courses.map(|it| (None, &it.test)).collect(), Vec::new(), None);
        self.version.copy.run(&runs, Watch::Statements, &mut self.repair.budget, |(_, test), execution| {
            let (record, is_failing) =
                (Record::read(&execution.records, outline), failing.iter().any(|it| it.test.input == test.input));
            if covered.is_empty() && is_failing && execution.has_crashed() {
                crash = record.events.iter().rfind(|event| event.is_start).map(|event| event.statement);
            }
            covered.push((is_failing, ran(outline, &record, 0..record.events.len())));
            ControlFlow::Continue(())
        })?;

        let (mut weights, sources) = (vec![0.0f32; outline.statements.len()], outline.sources());
        let is_global = |nth: usize| outline.statements[nth].function.is_none() && !outline.tree.is_python();
        let (mut readers, mut weight): (BTreeSet<_>, _) = (code.clone(), 1.0);
        while !readers.is_empty() {
            let feeding = readers.iter().flat_map(|&nth| sources[nth].iter().chain(&outline.statements[nth].guards));
            readers = feeding
                .copied()
                .filter(|&nth| weights[nth] == 0.0 && (set_up.contains(&nth) || is_global(nth)))
                .collect();
            for &nth in &readers {
                weights[nth] =
                    weight * if outline.statements[nth].has_table() { TABLE_OF_PHASE } else { READ_BY_PHASE };
            }
            weight *= FADING;
        }
        nearby.iter().for_each(|&nth| weights[nth] = BESIDE_PHASE);
        let named = self.repair.named_phase.map(|phase| self.version.inspection.code_of(phase));
        code.iter()
            .for_each(|&nth| weights[nth] = if named.is_some_and(|it| it.contains(&nth)) { NAMED_PHASE } else { 1.0 });
        for nth in crash
            .into_iter()
            .flat_map(|nth| {
                [nth].into_iter().chain(outline.statements[nth].guards.iter().chain(&sources[nth]).copied())
            })
            .collect::<BTreeSet<_>>()
        {
            weights[nth] *= NEAR_CRASH;
        }
        let probed: HashSet<_> =
            covered.iter().flat_map(|(_, ran)| ran).map(|&nth| outline.statements[nth].function).collect();
        for nth in (0..weights.len())
            .filter(|&nth| probed.contains(&outline.statements[nth].function) || outline.is_probed(nth))
        {
            let count = |kind| {
                covered.iter().filter(|(is_failing, ran)| *is_failing == kind && ran.contains(&nth)).count() as f32
            };
            let is_run = covered.first().is_none_or(|(is_failing, ran)| !is_failing || ran.contains(&nth));
            weights[nth] *=
                f32::from(is_run) * (SPECTRUM_BASE + SPECTRUM_GAIN * (1.0 + count(true) - count(false)).max(0.0) / 2.0);
        }
        Ok(weights)
    }

    fn try_batch(&mut self, copy: &InstrumentedCopy, mut candidates: Vec<Candidate>) -> Result<Option<Found>, Halt> {
        let smallest = self.suspicion.failing[0].clone();
        let mut hopeful = self.clearing(copy, &copy.built, &smallest)?;
        // An edit that breaks what was right is of no use, and most do so at once.
        for course in spread(&self.suspicion.passing, PANEL / 2) {
            hopeful = self.clearing(copy, &hopeful, &course)?;
        }
        hopeful.truncate(MOST_HOPEFUL);
        let panel = spread(&self.suspicion.failing[1..], PANEL);
        for (nth, course) in panel.iter().enumerate() {
            self.clearing(copy, &hopeful, course)?.into_iter().for_each(|edit| candidates[edit].mended += 1);
            hopeful.retain(|&edit| nth < PANEL / 2 || candidates[edit].mended > 0);
        }
        for Candidate { edit, mended, .. } in hopeful.iter().map(|&edit| &candidates[edit]) {
            let share = &mut self.mended_shares[edit.statement];
            *share =
                share.max((1 + mended) as f32 / (1 + panel.len()) as f32 * edit.weight.powf(WEIGHT_BESIDE_ANSWERS));
        }
        // Of those that do as well, the one that a person would sooner write.
        hopeful.sort_by(|&a, &b| {
            let [a, b] = [a, b]
                .map(|edit| (candidates[edit].mended == panel.len(), worth(&candidates[edit], self.outline.tree.code)));
            b.0.cmp(&a.0).then(b.1.total_cmp(&a.1))
        });
        let (mut parts, mut refuted) = (0, 0);
        for edit in hopeful {
            let is_whole = candidates[edit].mended == panel.len();
            if parts >= MOST_FINALISTS || refuted >= 4 * MOST_FINALISTS {
                break;
            } else if !self.keeps_the_passing(copy, edit)? {
                refuted += 1;
                continue;
            }
            let (failing, candidate) = (self.suspicion.failing.clone(), &mut candidates[edit]);
            let runs: Vec<_> = if is_whole { &failing[..] } else { &[] }.iter().map(|course| (edit, course)).collect();
            (candidate.mended, candidate.tried) = match is_whole {
                true => {
                    (self.results(copy, &runs, false)?.iter().filter(|&&it| it == Some(true)).count(), failing.len())
                }
                false => (candidate.mended + 1, panel.len() + 1),
            };
            if candidate.mended == candidate.tried {
                match self.confirm(copy, edit, &candidate.edit)? {
                    Confirmed::Holds(found) => return Ok(Some(found)),
                    Confirmed::NotQuite => candidate.tried += 1,
                    Confirmed::Unsound => candidate.mended = 0,
                }
            }
            parts += usize::from(!is_whole);
            refuted += 1;
            let share =
                |it: &Candidate| it.mended as f32 / it.tried as f32 * it.edit.weight.powf(WEIGHT_BESIDE_ANSWERS);
            if candidate.mended > 1 && self.part.as_ref().is_none_or(|part| share(candidate) > share(part)) {
                self.part = Some(candidate.clone());
            }
        }
        Ok(None)
    }

    /// An input that refutes an edit is tried first on the next.
    fn keeps_the_passing(&mut self, copy: &InstrumentedCopy, edit: usize) -> Result<bool, Halt> {
        let passing = self.suspicion.passing.clone();
        let results =
            self.results(copy, &passing.iter().rev().map(|course| (edit, course)).collect::<Vec<_>>(), true)?;
        let refuting = passing.len().checked_sub(results.iter().take_while(|&&it| it == Some(true)).count() + 1);
        refuting.inspect(|&at| self.suspicion.passing[at..].rotate_left(1));
        Ok(refuting.is_none())
    }

    /// An input that it then fails joins the failing ones.
    fn confirm(&mut self, copy: &InstrumentedCopy, nth: usize, edit: &Edit) -> Result<Confirmed, Halt> {
        let (code, mut unseen) = (edit.apply(self.outline.tree.code), Vec::new());
        if self.is_last {
            match self.repair.prove_code(&code, self.version.trust.and(edit))? {
                proof @ (Proof::Accepted { .. } | Proof::ExtraOutput) => {
                    return Ok(Confirmed::Holds(Found::Whole(edit.clone(), proof)));
                }
                Proof::Undefined(test) if self.repair.unrelated.is_some() => {
                    let roomier = self.repair.with_more_room(self.outline, edit, self.version.trust)?;
                    let (edit, proof) = roomier.unwrap_or((edit.clone(), Proof::Undefined(test)));
                    return Ok(Confirmed::Holds(Found::Whole(edit, proof)));
                }
                Proof::Undefined(_) | Proof::Unsound => return Ok(Confirmed::Unsound),
                Proof::Fails(test) => unseen.extend(test.map(|test| self.inspector.add_failure(&test))),
                Proof::TooSlow => self.repair.budget.run_out_of_time(),
            }
        }
        let fresh = suite::fresh(self.repair.trials.problem, hash(&code)).filter(|test| test.work() <= FRESH_WORK);
        unseen.extend(fresh.take(FRESH_INPUTS).map(|test| Rc::new(Course::of(&test))));
        let results = self.results(copy, &unseen.iter().map(|course| (nth, course)).collect::<Vec<_>>(), true)?;
        if results.last() == Some(&Some(false)) {
            self.suspicion.failing.push(unseen[results.len() - 1].clone());
            return Ok(Confirmed::NotQuite);
        }
        let states = results.iter().flatten().count();
        let tests = self.suspicion.failing.iter().take(PANEL).chain(unseen.iter().take(PANEL)).map(|it| &it.test);
        Ok(if results.len() < unseen.len() || states == 0 {
            Confirmed::NotQuite
        } else if self.repair.brings_violation(&code, tests)? {
            Confirmed::Unsound
        } else {
            Confirmed::Holds(Found::Phase { edit: edit.clone(), states })
        })
    }

    fn clearing(&mut self, copy: &InstrumentedCopy, edits: &[usize], course: &Rc<Course>) -> Result<Vec<usize>, Halt> {
        let results = self.results(copy, &edits.iter().map(|&edit| (edit, course)).collect::<Vec<_>>(), false)?;
        Ok(edits.iter().zip(results).filter(|&(_, result)| result == Some(true)).map(|(&edit, _)| edit).collect())
    }

    /// They may end early, for want of budget.
    fn results(
        &mut self,
        copy: &InstrumentedCopy,
        runs: &[(usize, &Rc<Course>)],
        ends_at_a_failure: bool,
    ) -> Result<Vec<Option<bool>>, Halt> {
        let (mut results, subject) = (Vec::new(), (&*self.inspector, self.outline, copy));
        self.version.inspection.try_out(subject, self.suspicion.rows, runs, &mut self.repair.budget, |_, result| {
            results.push(result);
            if ends_at_a_failure && result == Some(false) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(results)
    }
}

fn worth(candidate: &Candidate, code: &str) -> f32 {
    let plainness = if candidate.edit.only_removes(code) { REMOVAL } else { 1.0 };
    plainness * (1 + candidate.mended) as f32 * (candidate.promise * candidate.edit.weight).powf(WEIGHT_BESIDE_ANSWERS)
}

/// A few from all over the list, the largest first.
fn spread(courses: &[Rc<Course>], count: usize) -> Vec<Rc<Course>> {
    let count = count.min(courses.len());
    let mut chosen: Vec<_> =
        (0..count).map(|nth| courses[(2 * nth + 1) * courses.len() / (2 * count)].clone()).collect();
    chosen.sort_by_cached_key(|course| Reverse(course.test.size()));
    chosen
}
