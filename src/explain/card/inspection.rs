//! What was read of one version of a program: its card, the smallest input for each fault, and the test of an edit.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::rc::Rc;

use super::code::Code;
use super::course::Course;
use super::inspector::{Inspector, run_each};
use super::rows::Rows;
use super::sample::Sample;
use super::scheme::{Scheme, Slot};
use super::spine::Spine;
use super::verdict::{Charge, Verdicts};
use super::walk::Walk;
use super::{Card, Evidence, Row, Status, Witness};
use crate::explain::instrumented::{Fuel, Glance, InstrumentedCopy, Run, Watch};
use crate::judge::suite::Test;
use crate::judge::{Budget, Halt};
use crate::problem::frame::{ANSWER, Phase, START};
use crate::syntax::{Outline, Stops};

const SHRINKING_RUNS: usize = 160;
const SHRINKING_BATCH: usize = 6;

/// How one version of the program was read, and what that showed.
pub struct Inspection {
    pub(super) spine: Spine,
    pub(super) stops: Stops,
    pub(super) scheme: Scheme,
    pub(super) binding: Vec<Option<Slot>>,
    pub(super) code: Code,
    pub(super) samples: Vec<Sample>,
    pub(super) walks: Vec<Walk>,
    pub(super) verdicts: Verdicts,
    pub(super) fuel: Fuel,
}

/// Rows that need mending, with what a search for their fix needs.
#[derive(Clone)]
pub struct Suspicion {
    pub rows: Rows,
    pub is_certain: bool,
    /// The smallest first.
    pub failing: Vec<Rc<Course>>,
    pub passing: Vec<Rc<Course>>,
    /// The rows' own statements, and those just before and after them.
    pub code: BTreeSet<usize>,
    pub nearby: BTreeSet<usize>,
    pub set_up: BTreeSet<usize>,
}

impl Inspection {
    pub fn card(&mut self, inspector: &Inspector, outline: &Outline, copy: &InstrumentedCopy) -> Result<Card, Halt> {
        let mut witnesses = Vec::new();
        for nth in 0..self.verdicts.charges.iter().filter(|charge| charge.is_certain).count() {
            witnesses.push((self.verdicts.charges[nth].rows, Rc::new(self.shrink(nth, inspector, outline, copy)?)));
        }
        Ok(self.card_with(&witnesses, outline))
    }

    pub(super) fn card_with(&self, witnesses: &[(Rows, Rc<Witness>)], outline: &Outline) -> Card {
        let Verdicts { tally, right, missing, .. } = &self.verdicts;
        let wrong = witnesses.iter().fold(Rows::NONE, |all, (rows, _)| all | *rows);
        let row = |row: usize| {
            let (together, status) = match witnesses.iter().find(|(rows, _)| rows.has(row)) {
                Some((rows, witness)) => (*rows, Status::Wrong(witness.clone())),
                None if missing.has(row) => (Rows::NONE, Status::Missing),
                None if right.has(row) => {
                    (self.code.fused[row] & *right, Status::Right { states: tally.passes[row] as usize })
                }
                None => (Rows::NONE, Status::Unknown),
            };
            let lines = if (*right | wrong).has(row) { self.code.lines(outline, row, wrong) } else { Vec::new() };
            Row { phase: self.phase(row), status, lines, with: self.phases(together - Rows::of(row)) }
        };
        Card { rows: (0..=self.scheme.answer_row()).map(row).collect() }
    }

    fn phase(&self, row: usize) -> &'static Phase {
        row.checked_sub(1).map_or(&START, |nth| self.scheme.problem.phases.get(nth).copied().unwrap_or(&ANSWER))
    }

    pub fn phases(&self, rows: Rows) -> Vec<&'static Phase> {
        rows.iter().map(|row| self.phase(row)).collect()
    }

    fn witness(&self, charge: &Charge, sample: &Sample, walk: &Walk) -> Option<Witness> {
        let slip = walk
            .slips
            .iter()
            .find(|slip| self.verdicts.tally.blame(slip) == charge.rows && slip.is_clean >= charge.is_clean);
        let is_believed = |it: &_| charge.samples.iter().any(|&nth| self.walks[nth].breakdown == Some(*it));
        let breakdown = walk.breakdown.filter(|it| self.code.rows_of(it.part) == charge.rows).filter(is_believed);
        slip.map(|slip| Witness::of_slip(sample, slip)).or(breakdown.map(|it| Witness::of_breakdown(sample, it)))
    }

    /// The input that it ends with joins the samples.
    fn shrink(
        &mut self,
        charge: usize,
        inspector: &Inspector,
        outline: &Outline,
        copy: &InstrumentedCopy,
    ) -> Result<Witness, Halt> {
        let (own, problem) = (&self.verdicts.charges[charge], self.scheme.problem);
        let first =
            *own.samples.iter().min_by_key(|&&nth| self.samples[nth].course.test.size()).expect("a charge has samples");
        let mut best = self.witness(own, &self.samples[first], &self.walks[first]).expect("it was charged");
        let (mut tried, mut smallest, mut skipped, names) =
            (HashSet::new(), None, 0, self.scheme.variables(&self.binding));
        let glance = Glance { outline, stops: &self.stops, variables: Some(&names), fuel: None };
        while tried.len() < SHRINKING_RUNS && !matches!(best.evidence, Evidence::Hang) {
            let (test, mut places) = (best.test.clone(), Vec::new());
            let cuts = test
                .case
                .first_steps(best.step.max(1))
                .into_iter()
                .chain(test.case.smaller())
                .enumerate()
                .skip(skipped);
            let legal = cuts.filter_map(|(place, case)| Some((place, Test::new(problem, &*case)?)));
            let new = legal.filter(|(_, it)| it.size() < test.size() && tried.insert(it.input.clone()));
            let batch: Vec<_> = new
                .take(SHRINKING_BATCH)
                .map(|(place, it)| {
                    places.push(place);
                    Rc::new(Course::of(&it))
                })
                .collect();
            if batch.is_empty() && std::mem::take(&mut skipped) == 0 {
                break;
            }
            let mut places = places.into_iter();
            run_each(copy, &batch, Watch::AtStops(&glance), |course, execution| {
                let sample = Sample::new(course, &self.spine, outline, &inspector.trials, execution);
                let walk = self.scheme.walk(&self.binding, &sample, usize::MAX);
                skipped = places.next().expect("one result a run");
                let Some(witness) = self.witness(own, &sample, &walk) else { return ControlFlow::Continue(()) };
                skipped = if witness.test.numbers() < test.numbers() { 0 } else { skipped.saturating_sub(2) };
                (best, smallest) = (witness, Some((sample, walk)));
                ControlFlow::Break(())
            })?;
        }
        if let Some((sample, walk)) = smallest {
            self.verdicts.charges[charge].samples.push(self.samples.len());
            self.samples.push(sample);
            self.walks.push(walk);
        }
        Ok(best)
    }

    /// Whether it takes the other reading of a disputed rule, as a fix may then do too.
    pub fn dissents(&self) -> bool {
        let count = |dissents| self.walks.iter().filter(|walk| walk.dissents == Some(dissents)).count();
        count(true) > count(false)
    }

    pub fn code_of(&self, phase: &Phase) -> &BTreeSet<usize> {
        &self.code.statements[phase.place_in(self.scheme.problem.phases).map_or(0, |nth| nth + 1)]
    }

    pub fn right(&self) -> Rows {
        self.verdicts.right
    }

    pub fn wrong(&self) -> Rows {
        self.verdicts.wrong()
    }

    pub fn is_unfinished(&self) -> bool {
        !self.verdicts.missing.is_empty()
    }

    pub fn suspicions(&self) -> Vec<Suspicion> {
        let Code { statements, segments, spans, .. } = &self.code;
        let suspicion = |charge: &Charge| {
            let chosen = |is_wanted: &dyn Fn(usize, &Walk) -> bool| {
                let wanted = (0..self.samples.len()).filter(|&nth| is_wanted(nth, &self.walks[nth]));
                let mut courses: Vec<_> = wanted.map(|nth| self.samples[nth].course.clone()).collect();
                courses.sort_by_cached_key(|course| course.test.size());
                courses
            };
            let beside = |row: usize| [spans[row].start.checked_sub(1), Some(spans[row].end % segments.len())];
            let is_phase = |&row: &usize| !spans[row].is_empty();
            let nearby =
                charge.rows.iter().filter(is_phase).flat_map(beside).flatten().map(|nth| self.spine.stops[nth]);
            Suspicion {
                rows: charge.rows,
                is_certain: charge.is_certain,
                failing: chosen(&|nth, _| charge.samples.contains(&nth)),
                passing: chosen(&|_, walk| self.clears(charge.rows, walk)),
                code: charge.rows.iter().flat_map(|row| &statements[row]).copied().collect(),
                nearby: nearby.chain(self.spine.loops().iter().copied()).collect(),
                set_up: statements[0].clone(),
            }
        };
        self.verdicts.charges.iter().map(suspicion).collect()
    }

    /// Whether a run shows these rows right, and no fault but those that are known.
    fn clears(&self, rows: Rows, walk: &Walk) -> bool {
        let known = self.verdicts.charges.iter().fold(self.verdicts.missing, |all, charge| all | charge.rows) - rows;
        let is_anothers =
            |blamed: Rows| blamed.meets(known) && !(blamed - rows).is_empty() && (rows.count() > 1 || blamed != rows);
        let mut slips = walk.slips.iter().map(|slip| (self.verdicts.tally.blame(slip), slip.is_clean));
        walk.tested.meets(rows)
            && (walk.dissents != Some(true) || self.dissents())
            && slips.all(|(blamed, is_clean)| is_anothers(blamed) || !is_clean && !blamed.meets(rows))
            && match walk.breakdown.map(|it| self.code.rows_of(it.part)) {
                Some(broken) => broken.meets(known) && !broken.meets(rows),
                None => walk.is_followed || !walk.slips.is_empty(),
            }
    }

    /// Tells for each run of an edit whether it clears the rows, unless it never came to them.
    pub fn try_out(
        &self,
        (inspector, outline, copy): (&Inspector, &Outline, &InstrumentedCopy),
        rows: Rows,
        runs: &[(usize, &Rc<Course>)],
        budget: &mut Budget,
        mut take: impl FnMut(usize, Option<bool>) -> ControlFlow<()>,
    ) -> Result<(), Halt> {
        let names = self.scheme.variables(&self.binding);
        let glance = Glance { outline, stops: &self.stops, variables: Some(&names), fuel: Some(&self.fuel) };
        let (jobs, mut runs): (Vec<Run>, _) =
            (runs.iter().map(|&(edit, course)| (Some(edit), &course.test)).collect(), runs.iter());
        copy.run(&jobs, Watch::AtStops(&glance), budget, |_, execution| {
            let &(edit, course) = runs.next().expect("one result a run");
            let sample = Sample::new(course, &self.spine, outline, &inspector.trials, execution);
            let walk = self.scheme.walk(&self.binding, &sample, usize::MAX);
            take(edit, (walk.tested.meets(rows) || walk.breakdown.is_some()).then(|| self.clears(rows, &walk)))
        })
    }
}
