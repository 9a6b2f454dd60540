//! The one cell, piece or number by which a row is shown to be wrong.

use super::ending::Mistimed;
use super::sample::{Breakdown, Sample};
use super::walk::{Seen, Slip};
use crate::judge::suite::Test;
use crate::problem::Answer;
use crate::problem::form::{Bag, Key, Kind, LayerForm, cell_at};
use crate::text::Text;

pub struct Witness {
    /// The smallest input that was found to show it.
    pub test: Test,
    pub step: usize,
    pub evidence: Evidence,
    /// Why the rule makes that of it.
    pub why: Option<Text>,
    /// Whether it shows in a later row than the one that is at fault.
    pub is_delayed: bool,
}

pub enum Evidence {
    /// What the rule and the program have at one place, which may be off the board. A mere number has none.
    Value {
        form: LayerForm,
        place: Option<[i64; 2]>,
        expected: Bag,
        actual: Bag,
    },
    Answer {
        expected: Answer,
        actual: Option<Answer>,
        nth: usize,
    },
    /// Every step so far was right.
    EndsEarly,
    GoesOn,
    /// It runs alike on every input.
    Unread,
    Crash,
    Hang,
}

impl Witness {
    pub(super) fn of_breakdown(sample: &Sample, breakdown: Breakdown) -> Self {
        let evidence = if breakdown.is_hang { Evidence::Hang } else { Evidence::Crash };
        Self { test: sample.course.test.clone(), step: sample.times.len(), evidence, why: None, is_delayed: false }
    }

    pub(super) fn of_slip(sample: &Sample, slip: &Slip) -> Self {
        let (course, made) = (&sample.course, &slip.trail[slip.trail.len() - 1]);
        let witness =
            |evidence, why| Self { test: course.test.clone(), step: slip.step, evidence, why, is_delayed: false };
        if let Seen::Ending(mistimed) = slip.seen {
            let [.., before, last] = &course.states[..] else { return witness(Evidence::GoesOn, None) };
            let why = course.test.case.why(&before.snapshot, course.steps(), last.snapshot.moment.phase, None);
            return if mistimed == Mistimed::Late {
                witness(Evidence::GoesOn, why)
            } else {
                witness(Evidence::EndsEarly, None)
            };
        }
        let Seen::Layer(nth_form, held) = &slip.seen else {
            let (expected, actual) = (course.answer(made).expect("it was compared").clone(), sample.printed.clone());
            let differs = |&nth: &usize| actual.as_ref().is_some_and(|actual| actual.0.get(nth) != expected.0.get(nth));
            let nth = (0..expected.0.len()).find(differs).unwrap_or(0);
            let why =
                actual.as_ref().and_then(|actual| course.test.case.why_answer(&made.snapshot, nth, actual.number(nth)));
            return witness(Evidence::Answer { expected, actual, nth }, why);
        };
        let (form, wanted, size) = (course.setting.forms[*nth_form], &made.bags[*nth_form].bag, course.setting.size);
        let at = |bag: &Bag, place| Bag(bag.0.iter().filter(|(key, _)| key.place == place).cloned().collect());
        let is_wrong = |&place: &[i64; 2]| {
            at(wanted, place) != at(&held.bag, place)
                && !(form.kind == Kind::Board && cell_at(place, size).is_some_and(|cell| made.snapshot.is_free(cell)))
        };
        // What is lacking says more than what is too much.
        let places = wanted.0.iter().chain(&held.bag.0).map(|(Key { place, .. }, _)| *place).filter(is_wrong);
        let place = places.min_by_key(|&place| course.setting.on_route(place)).expect("they differ");
        let cell = cell_at(place, size).filter(|_| !form.is_number());

        let blamed = slip.trail.array_windows().rev().take(slip.doubt.now.count());
        let changing = blamed
            .clone()
            .find(|[before, after]| at(&before.bags[*nth_form].bag, place) != at(&after.bags[*nth_form].bag, place));
        let why = changing.or_else(|| blamed.clone().next()).and_then(|[before, after]| {
            course.test.case.why(&before.snapshot, slip.step, after.snapshot.moment.phase, cell)
        });
        let (expected, actual) = (at(wanted, place), at(&held.bag, place));
        witness(Evidence::Value { form, place: (!form.is_number()).then_some(place), expected, actual }, why)
    }
}
