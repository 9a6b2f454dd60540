//! Reads one version of a program: chooses the inputs, finds the stops, runs with them, and binds.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::rc::Rc;

use super::code::Code;
use super::course::Course;
use super::flow::Flow;
use super::inspection::Inspection;
use super::sample::Sample;
use super::scheme::Scheme;
use super::spine::{Spine, Traced};
use super::verdict::{Tally, Verdicts};
use super::walk::Walk;
use super::{Card, binding, unstepped};
use crate::explain::instrumented::{Fuel, Glance, InstrumentedCopy, Run, Watch};
use crate::explain::record::Record;
use crate::judge::suite::Test;
use crate::judge::{Budget, Ending, Execution, Halt, Search, Trial, Trials};
use crate::problem::Answer;
use crate::syntax::Outline;

const MOST_STATEMENTS: usize = 3_000_000;
/// No program reads its input in fewer statements.
const READING: usize = 20;
const MOST_INPUTS: usize = 170;
/// In numbers, over all the states of a run: for an input that is learnt from, for any other, and for a known failure.
const LEARNING_BULK: usize = 2000;
const MOST_BULK: usize = 5000;
const MOST_WORK_OF_A_FAILURE: usize = 300_000;
/// So many inputs show the statements, and so many all the variables.
const TRACED: usize = 4;
const LEARNT_FROM: usize = 16;
const PLAIN: usize = 7;
/// Each uses up all its fuel.
const MOST_HANGS: usize = 6;

/// What is the same for every version of one program.
pub struct Inspector<'a> {
    pub(super) trials: Trials<'a>,
    /// The known failures, then those that are learnt from, then the rest.
    courses: Vec<Rc<Course>>,
    failures: usize,
    flow: Rc<Flow>,
    believes_hangs: bool,
}

impl<'a> Inspector<'a> {
    /// `None` for a problem that has no card.
    pub fn new(trials: &Trials<'a>, tests: &[Test], failure: &Test, believes_hangs: bool) -> Option<Self> {
        let is_small = |test: &&Test| !test.is_large && least_bulk(test) <= MOST_BULK && test.input != failure.input;
        let courses =
            tests.iter().filter(|test| test.case.has_card()).filter(is_small).map(|test| Rc::new(Course::of(test)));
        let mut rest: Vec<_> = courses.filter(|course| course.bulk() <= MOST_BULK).take(MOST_INPUTS).collect();
        rest.first()?;
        let mut courses: Vec<_> = (failure.case.has_card() && least_bulk(failure) <= MOST_WORK_OF_A_FAILURE)
            .then(|| Rc::new(Course::of(failure)))
            .into_iter()
            .collect();
        let failures = courses.len();
        let mut ranked: Vec<_> = rest.iter().filter(|course| course.bulk() <= LEARNING_BULK).cloned().collect();
        ranked.sort_by_cached_key(|course| Reverse(richness(course)));
        // No two alike in size and length at first, so that no other count is mistaken for the steps'.
        let mut shapes = HashSet::new();
        ranked.truncate(4 * LEARNT_FROM);
        ranked.sort_by_cached_key(|course| !shapes.insert((course.setting.size, course.steps())));
        ranked.truncate(LEARNT_FROM - PLAIN);
        // A phase that is nearly always wrong is still right on some plain inputs, which shows where its result is.
        let others = rest.iter().filter(|course| !ranked.iter().any(|rich| Rc::ptr_eq(rich, course)));
        let plain: Vec<_> = others.step_by(rest.len().div_ceil(2 * PLAIN)).take(PLAIN).cloned().collect();
        courses.extend(ranked.into_iter().chain(plain));
        let flow = Rc::new(Flow::of(trials.problem.phases, &courses[failures..]));
        rest.retain(|course| !courses.iter().any(|chosen| Rc::ptr_eq(chosen, course)));
        courses.extend(rest);
        let (log, mut trials) = (trials.log.clone(), trials.anew());
        trials.log = log;
        Some(Self { trials, courses, failures, flow, believes_hangs })
    }

    /// For an input on which a mended copy was found to fail.
    pub fn add_failure(&mut self, test: &Test) -> Rc<Course> {
        let course = Rc::new(Course::of(test));
        self.courses.insert(0, course.clone());
        self.failures += 1;
        course
    }

    /// `None` if its steps or its board cannot be found.
    pub fn inspect(&self, outline: &Outline, copy: &InstrumentedCopy) -> Result<Option<Inspection>, Halt> {
        let Some(spine) = self.spine(outline, copy)? else { return Ok(None) };
        let (all_stops, problem) = (spine.stops_at(outline, 0..spine.stops.len()), self.trials.problem);
        let (failures, others) = self.courses.split_at(self.failures);
        let (rich, everything) = (
            &others[..others.len().min(LEARNT_FROM)],
            Glance { outline, stops: &all_stops, variables: None, fuel: None },
        );
        let small = failures.iter().filter(|course| !course.test.is_large);
        let mut learnt =
            self.sample(copy, &spine, &everything, &rich.iter().chain(small).cloned().collect::<Vec<_>>())?;
        let Some(scheme) = Scheme::new(problem, self.flow.clone(), &learnt, outline.tree.is_python()) else {
            return Ok(None);
        };
        let best = |learnt: &[Sample]| binding::best(&scheme, &learnt.iter().collect::<Vec<_>>(), spine.stops.len());
        let (mut chosen, mut has_relearnt) = (best(&learnt), false);
        let (binding, stops, samples, walks) = loop {
            let Some(binding) = chosen else { return Ok(None) };
            let stops = spine.stops_at(outline, binding.iter().flatten().flat_map(|slot| [slot.ready, slot.stop]));
            let glance = Glance { outline, stops: &stops, variables: Some(&scheme.variables(&binding)), fuel: None };
            let samples = self.sample(copy, &spine, &glance, &self.affordable(&spine, outline))?;
            let walk_all =
                |samples: &[Sample]| samples.iter().map(|it| scheme.walk(&binding, it, usize::MAX)).collect::<Vec<_>>();
            let walks = walk_all(&samples);
            // A slip that only the other runs show may be a slot's fault, so they are learnt from too, once.
            let blames = |walk: &Walk| {
                walk.slips.iter().map(|slip| (slip.doubt.now, slip.doubt.earlier)).collect::<BTreeSet<_>>()
            };
            let known: BTreeSet<_> = walk_all(&learnt).iter().flat_map(blames).map(|(now, _)| now).collect();
            let is_new = |(sample, walk): &(&Sample, &Walk)| {
                !sample.course.test.is_large && blames(walk).iter().any(|(now, _)| !known.contains(now))
            };
            let new: Vec<_> = samples
                .iter()
                .zip(&walks)
                .filter(is_new)
                .take(LEARNT_FROM / 2)
                .map(|(it, _)| it.course.clone())
                .collect();
            if new.is_empty() || std::mem::replace(&mut has_relearnt, true) {
                break (binding, stops, samples, walks);
            }
            learnt.extend(self.sample(copy, &spine, &everything, &new)?);
            chosen = best(&learnt);
            if chosen.as_ref() == Some(&binding) {
                break (binding, stops, samples, walks);
            }
        };

        let code = Code::of(outline, &spine, &scheme, &binding, Tally::of(&walks).active);
        let (verdicts, mut fuel) =
            (Verdicts::of(&scheme, &code, &samples, &walks, self.believes_hangs), Fuel::default());
        samples.iter().filter(|it| it.breakdown.is_none()).for_each(|it| fuel.learn(&it.course.test, &it.record));
        Ok(Some(Inspection { spine, stops, scheme, binding, code, samples, walks, verdicts, fuel }))
    }

    /// Reads the program as its mended copy was read, where nothing goes wrong to mislead the search for the slots.
    pub fn inspect_like(
        &self,
        mended: Inspection,
        counterparts: &[Option<usize>],
        outline: &Outline,
        copy: &InstrumentedCopy,
    ) -> Result<Option<Inspection>, Halt> {
        let Inspection { spine, scheme, binding, verdicts, .. } = mended;
        let Some(spine) = spine.renumbered(|nth| counterparts[nth]) else { return Ok(None) };
        let stops = spine.stops_at(outline, binding.iter().flatten().flat_map(|slot| [slot.ready, slot.stop]));
        let glance = Glance { outline, stops: &stops, variables: Some(&scheme.variables(&binding)), fuel: None };
        let samples = self.sample(copy, &spine, &glance, &self.affordable(&spine, outline))?;
        let walks: Vec<_> = samples.iter().map(|it| scheme.walk(&binding, it, usize::MAX)).collect();
        let code = Code::of(outline, &spine, &scheme, &binding, verdicts.tally.active);
        let (verdicts, fuel) = (Verdicts::of(&scheme, &code, &samples, &walks, self.believes_hangs), Fuel::default());
        Ok(Some(Inspection { spine, stops, scheme, binding, code, samples, walks, verdicts, fuel }))
    }

    /// The card of a program that could not be inspected.
    pub fn bare_card(&self, outline: &Outline, copy: &InstrumentedCopy) -> Result<Card, Halt> {
        let (courses, mut runs) = (self.rich(TRACED), Vec::new());
        run_each(copy, &courses, Watch::Everything, |course, execution| {
            let is_mute = execution.ending == Ending::Success && execution.stdout.trim().is_empty();
            let record = Record::read(&execution.records, outline);
            // One that broke down before it held a number would seem not to read.
            runs.extend(
                (execution.ending == Ending::Success || record.events.len() > READING)
                    .then(|| (course.clone(), record, is_mute)),
            );
            ControlFlow::Continue(())
        })?;
        Ok(unstepped::card(self.trials.problem, outline, &runs))
    }

    /// A program whose steps are costly is given fewer inputs.
    fn affordable(&self, spine: &Spine, outline: &Outline) -> Vec<Rc<Course>> {
        let mut left = if outline.tree.is_python() { MOST_STATEMENTS } else { 20 * MOST_STATEMENTS };
        let (known, rest) = self.courses.split_at(self.courses.len().min(self.failures + LEARNT_FROM));
        let is_affordable = |course: &&Rc<Course>| {
            let cost = spine.cost * course.steps();
            (cost <= left / 8).then(|| left -= cost).is_some()
        };
        known.iter().chain(rest.iter().filter(is_affordable)).cloned().collect()
    }

    fn rich(&self, count: usize) -> Vec<Rc<Course>> {
        self.courses.iter().skip(self.failures).take(count).cloned().collect()
    }

    /// A program that breaks down on the rich inputs may get through the plain ones. Where the rules end the run, a
    /// fault changes its length, so inputs that the program passes are worth more.
    fn spine(&self, outline: &Outline, copy: &InstrumentedCopy) -> Result<Option<Spine>, Halt> {
        let problem = self.trials.problem;
        let plain = self.courses.iter().skip(self.failures + LEARNT_FROM).step_by(5).take(4 * TRACED).cloned();
        let rich = self.rich(if problem.is_open_ended() { LEARNT_FROM } else { TRACED });
        let (mut whole, mut hangs) = (Vec::new(), 0);
        let is_enough = |whole: &[Traced]| whole.iter().filter(|it| it.has_true_length).count() >= TRACED;
        for courses in [rich, plain.collect()] {
            run_each(copy, &courses, Watch::Statements, |course, execution| {
                let record = Record::read(&execution.records, outline);
                hangs += usize::from(record.ran_dry());
                let trial = Trial::new(problem, &course.test, execution);
                // A second solution in the file crashes for want of input, once the first has answered.
                let has_answered = self.trials.answer(&trial).is_some() && !trial.output.has_extras();
                let has_ended = trial.execution.ending == Ending::Success || !record.ran_dry() && has_answered;
                // To give up is often right by chance.
                let is_telling = course.steps() > 2 && course.test.answer != Answer::of(-1);
                let has_true_length = !problem.is_open_ended() || is_telling && self.trials.is_answer_right(&trial);
                whole.extend(has_ended.then_some(Traced { record, steps: course.steps(), has_true_length }));
                if !is_enough(&whole) && hangs < MOST_HANGS {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?;
            if is_enough(&whole) {
                break;
            }
        }
        Ok(Spine::of(outline, &whole, problem, !self.flow.finale.is_empty()))
    }

    /// A run that goes otherwise than the learner's own build did on that input is dropped.
    fn sample(
        &self,
        copy: &InstrumentedCopy,
        spine: &Spine,
        glance: &Glance,
        courses: &[Rc<Course>],
    ) -> Result<Vec<Sample>, Halt> {
        let (mut samples, mut hangs) = (Vec::new(), 0);
        run_each(copy, courses, Watch::AtStops(glance), |course, execution| {
            let is_original = glance.outline.tree.code == self.trials.profile().code;
            let plain = self.trials.log.iter().rfind(|trial| is_original && trial.test.input == course.test.input);
            let sample = Sample::new(course, spine, glance.outline, &self.trials, execution);
            hangs += usize::from(sample.breakdown.is_some_and(|it| it.is_hang));
            let is_faithful = plain
                .filter(|plain| plain.execution.ending == Ending::Success)
                .is_none_or(|plain| sample.breakdown.is_none() && self.trials.answer(plain) == sample.printed);
            samples.extend(is_faithful.then_some(sample));
            if hangs < MOST_HANGS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(samples)
    }
}

/// What is known of a course's bulk before it is played.
fn least_bulk(test: &Test) -> usize {
    test.work().max(test.case.size().count() * test.case.steps())
}

/// How well an input shows which variable is which, for what it costs: each phase should change each layer.
fn richness(course: &Course) -> usize {
    let mut changes: Vec<_> = (course.states.array_windows())
        .flat_map(|[before, after]| {
            let changed = (0..after.bags.len()).filter(|&form| before.bags[form].hash != after.bags[form].hash);
            changed.map(|form| (after.snapshot.moment.phase.id, form, after.bags[form].bag.0.len().min(8)))
        })
        .collect();
    changes.sort_unstable_by(|a, b| b.cmp(a));
    let alike = changes.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1));
    1000 * alike.flat_map(|same| same.iter().take(3)).map(|(.., entries)| 2 + entries).sum::<usize>()
        / (LEARNING_BULK + course.bulk()).isqrt()
}

pub fn run_each(
    copy: &InstrumentedCopy,
    courses: &[Rc<Course>],
    watch: Watch,
    mut take: impl FnMut(&Rc<Course>, Execution) -> ControlFlow<()>,
) -> Result<(), Halt> {
    let (runs, mut courses): (Vec<Run>, _) =
        (courses.iter().map(|course| (None, &course.test)).collect(), courses.iter());
    let mut budget = Budget::new(Search::Watching, usize::MAX);
    copy.run(&runs, watch, &mut budget, |_, execution| take(courses.next().expect("one result a run"), execution))
}
