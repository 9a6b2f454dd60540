//! Whether a run that was right in every step ended when the rules end it.

use super::course::Course;
use super::rows::Rows;
use super::sample::Sample;
use super::scheme::{Binding, Scheme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mistimed {
    Early,
    Late,
}

/// The row by which the rules end this run.
pub fn row(scheme: &Scheme, course: &Course) -> usize {
    course.last().snapshot.moment.phase.place_in(scheme.problem.phases).map_or(0, |nth| nth + 1)
}

/// With the rows that may have decided so. The walk has come as far as this row of this step.
pub fn mistimed(
    scheme: &Scheme,
    binding: &Binding,
    sample: &Sample,
    (step, reached): (usize, usize),
) -> Option<(Mistimed, Rows)> {
    let (course, enders) = (&sample.course, scheme.flow.enders);
    let has_crashed = sample.breakdown.is_some_and(|it| !it.is_hang);
    if sample.has_passed || sample.is_mute && sample.breakdown.is_none() || has_crashed {
        return None;
    }
    if step < course.steps() {
        // Rows that have no slot of their own go with the next that has.
        let has_slot = |row| scheme.sites.iter().zip(binding).any(|(site, slot)| site.row == row && slot.is_some());
        let first = (1..reached).rfind(|&row| has_slot(row)).map_or(1, |row| row + 1);
        let near = enders & (first..=reached).collect();
        return sample.breakdown.is_none().then_some((Mistimed::Early, if near.is_empty() { enders } else { near }));
    }
    // A loop may take one more turn only to find that it is over, but that changes nothing.
    let carried = binding[scheme.carried]?;
    let held = sample.read(&scheme.views, carried.view, sample.time(course.steps() + 1, carried.stop)?)?;
    let goes_on = !course.agrees(course.last(), 0, &held) || sample.times.len() > course.steps() + 1;
    goes_on.then(|| (Mistimed::Late, Rows::of(row(scheme, course))))
}
