//! One run with stops, beside the course of its input.

use std::cell::RefCell;
use std::rc::Rc;

use super::course::{Course, Held};
use super::spine::{Part, Spine, Times};
use crate::explain::record::Record;
use crate::explain::state::View;
use crate::judge::{Ending, Execution, Trial, Trials};
use crate::problem::Answer;
use crate::syntax::Outline;

pub struct Sample {
    pub course: Rc<Course>,
    pub record: Record,
    /// As [`Times::steps`], for as many steps as can be held to the input's.
    pub times: Vec<Vec<usize>>,
    pub breakdown: Option<Breakdown>,
    pub printed: Option<Answer>,
    pub is_mute: bool,
    /// Whether it printed so much besides that `printed` is a guess.
    pub is_chatty: bool,
    pub has_passed: bool,
    /// By the view.
    readings: RefCell<Vec<Option<Versions>>>,
}

/// When each version of a variable began, and what it was read as if it has been.
type Versions = Vec<(usize, Option<Reading>)>;

/// `None` if the variable has not the form that the view expects.
type Reading = Option<Rc<Held>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Breakdown {
    pub part: Part,
    pub is_hang: bool,
}

impl Sample {
    pub fn new(
        course: &Rc<Course>,
        spine: &Spine,
        outline: &Outline,
        trials: &Trials,
        mut execution: Execution,
    ) -> Self {
        let record = Record::read(&std::mem::take(&mut execution.records), outline);
        let (is_hang, is_mute) = (record.ran_dry() || !execution.has_finished(), execution.stdout.trim().is_empty());
        let has_ended = execution.ending == Ending::Success && !is_hang;
        let trial = Trial::new(trials.problem, &course.test, execution);
        // Java's probes cannot see what a method's last statement has assigned.
        let Times { steps: mut times, last_part } = spine.times(&record, has_ended && !outline.tree.is_java());
        let (printed, steps) = (trials.answer(&trial), course.steps());
        let has_answered = last_part == Part::Answer && printed.is_some() && !trial.output.has_extras();
        let breakdown = (!has_ended && !has_answered).then_some(Breakdown { part: last_part, is_hang });

        let end = times.last().and_then(|last| last.get(spine.stops.len())).copied();
        match end.filter(|_| trials.problem.phases.len() == 1 && steps > 0) {
            Some(end) => {
                times.resize(steps, vec![end; spine.stops.len() + 1]);
                times[steps - 1][spine.stops.len()] = end;
            }
            None if times.len() > steps && !trials.problem.is_open_ended() => times.truncate(steps.saturating_sub(1)),
            None => {}
        }
        let (is_chatty, has_passed) = (trial.output.is_ambiguous(), trials.is_answer_right(&trial));
        let readings = RefCell::default();
        Self { course: course.clone(), record, times, breakdown, printed, is_mute, is_chatty, has_passed, readings }
    }

    /// `None` if the run did not get that far.
    pub fn time(&self, step: usize, stop: usize) -> Option<usize> {
        self.times.get(step.max(1) - 1)?.get(stop).copied()
    }

    /// Whether this was the program's last step, and it was over before the stop.
    pub fn ends_before(&self, step: usize, stop: usize) -> bool {
        step == self.times.len() && self.times[step - 1].get(stop) == self.times[step - 1].last()
    }

    /// For when the views are numbered anew.
    pub fn forget_readings(&self) {
        self.readings.take();
    }

    pub fn read(&self, views: &[View], nth: usize, time: usize) -> Reading {
        let (view, mut readings) = (&views[nth], self.readings.borrow_mut());
        let versions = || self.record.variables.get(&view.variable).map_or(&[][..], Vec::as_slice);
        readings.resize(views.len(), None);
        let own = readings[nth].get_or_insert_with(|| versions().iter().map(|version| (version.since, None)).collect());
        let at = own.partition_point(|&(since, _)| since <= time).checked_sub(1)?;
        own[at]
            .1
            .get_or_insert_with(|| view.read(versions()[at].value(), &self.course.setting).map(Held::new).map(Rc::new))
            .clone()
    }
}
