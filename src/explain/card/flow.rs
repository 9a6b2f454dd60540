//! Which parts of the state each phase writes, and which it reads to do so. No problem states this: it is found by
//! experiment.
//!
//! A part is given its value from another moment of the same run. Whatever then comes out otherwise has read it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::rc::Rc;

use super::course::{Course, State};
use super::rows::Rows;
use crate::problem::frame::Phase;
use crate::problem::layer;
use crate::problem::snapshot::Snapshot;

const MOST_STATES: usize = 26;
const DONORS: usize = 2;

pub struct Flow {
    /// For each phase, by the part that it writes.
    pub writes: Vec<BTreeMap<usize, Write>>,
    pub answer_reads: BTreeSet<usize>,
    /// The rows that are seen to end a run.
    pub enders: Rows,
    /// The last phase, if it only works on what the steps have left.
    pub finale: Rows,
}

#[derive(Default)]
pub struct Write {
    pub reads: BTreeSet<usize>,
    /// Whether it ever leaves anything there. To empty a list is no work that programs must do just then.
    pub fills: bool,
    /// Whether it ever does more than take pieces away.
    pub alters: bool,
}

impl Flow {
    pub fn of(phases: &[&'static Phase], courses: &[Rc<Course>]) -> Self {
        let place = |state: &State| state.snapshot.moment.phase.place_in(phases);
        let mut writes: Vec<BTreeMap<usize, Write>> = phases.iter().map(|_| BTreeMap::new()).collect();
        let mut answer_reads = BTreeSet::new();
        for course in courses {
            let last = course.states.len().saturating_sub(2);
            let plays = course.states.array_windows().enumerate().filter(|&(nth, _)| nth < MOST_STATES || nth == last);
            for (_, [before, after]) in plays {
                learn(&mut writes[place(after).expect("it is one of them")], course, before, after);
            }
            let matters =
                |altered: &Snapshot| course.test.case.answer_from(altered).is_some_and(|it| it != course.test.answer);
            answer_reads.extend(alterations(course, course.last()).filter(|(_, it)| matters(it)).map(|(read, _)| read));
        }
        let enders = courses.iter().filter_map(|course| Some(place(course.last())? + 1)).collect();
        let last = phases.len() - 1;
        let is_last_alone = |course: &Rc<Course>| {
            course.states.iter().position(|state| place(state) == Some(last)) == Some(course.states.len() - 1)
        };
        let has_finale = last > 0 && !writes[last].is_empty() && courses.iter().all(is_last_alone);
        Self { writes, answer_reads, enders, finale: if has_finale { Rows::of(last + 1) } else { Rows::NONE } }
    }

    /// Whether anything but itself depends on the part.
    pub fn matters(&self, part: usize) -> bool {
        let mut writes = self.writes.iter().flatten();
        self.answer_reads.contains(&part)
            || writes.any(|(&written, write)| written != part && write.reads.contains(&part))
    }
}

fn learn(writes: &mut BTreeMap<usize, Write>, course: &Course, before: &State, after: &State) {
    let (parts, (step, phase)) = (&course.parts, course.due(before).expect("a state follows"));
    for part in differing(&before.fingerprints, &after.fingerprints) {
        let write = writes.entry(part).or_default();
        write.fills |= parts.forms_of(part).next().is_none_or(|form| !after.bags[form].bag.0.is_empty());
        write.alters |=
            parts.source(part).is_none_or(|nth| !is_subset(&after.snapshot.layers[nth], &before.snapshot.layers[nth]));
    }
    for (read, altered) in alterations(course, before) {
        // No legal run has that value there, so the part belongs with the others of its layer.
        let Some(other) = course.test.case.play_phase(&altered, step, phase) else {
            let kin = writes.iter_mut().filter(|(part, _)| parts.source(**part) == parts.source(read));
            kin.for_each(|(_, write)| _ = write.reads.insert(read));
            continue;
        };
        for part in differing(&parts.fingerprints(&other), &after.fingerprints) {
            writes.entry(part).and_modify(|write| _ = write.reads.insert(read));
        }
    }
}

fn is_subset(fewer: &layer::State, more: &layer::State) -> bool {
    let (layer::State::Pieces(fewer), layer::State::Pieces(more)) = (fewer, more) else { return false };
    let more: HashSet<_> = more.iter().collect();
    fewer.iter().all(|piece| more.contains(&piece))
}

fn differing<'a>(one: &'a [u64], other: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
    (0..one.len()).filter(|&part| one[part] != other[part])
}

/// The state with one part from another moment, and which part that is.
fn alterations<'a>(course: &'a Course, state: &'a State) -> impl Iterator<Item = (usize, Snapshot)> + 'a {
    (0..state.fingerprints.len()).flat_map(move |part| {
        let donors = course.states.iter().rev().filter(move |it| it.fingerprints[part] != state.fingerprints[part]);
        let grafted = move |donor: &Rc<State>| course.parts.grafted(part, &state.snapshot, &donor.snapshot);
        donors.step_by(3).take(DONORS).filter_map(grafted).map(move |altered| (part, altered))
    })
}
