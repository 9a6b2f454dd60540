//! The statements that make up a step, in order: its loop's own, and those of the functions that it calls once.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::explain::record::Record;
use crate::explain::state::steps::{self, end_of_steps, starts, surroundings};
use crate::problem::Problem;
use crate::syntax::{Outline, Stops};

pub struct Spine {
    /// The first is the marker. A *segment* is the code from one of these up to the next.
    pub stops: Vec<usize>,
    /// For each segment, what was seen to run in it.
    pub seen: Vec<BTreeSet<usize>>,
    /// What runs first once the steps are over, and the loops that have then ended.
    exits: Stops,
    /// What was seen to run before the steps, and after them.
    pub before: BTreeSet<usize>,
    pub after: BTreeSet<usize>,
    /// About how many statements a step runs.
    pub cost: usize,
}

/// A run that came to its end, with each statement that it ran.
pub struct Traced {
    pub record: Record,
    /// By the rules.
    pub steps: usize,
    /// Whether the program can be taken to have made as many.
    pub has_true_length: bool,
}

/// Where a run was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Start,
    Segment(usize),
    Answer,
}

/// A run with stops, cut into steps.
pub struct Times {
    /// For each step, when each stop was reached or passed over, and then the step's end. A breakdown cuts it short.
    pub steps: Vec<Vec<usize>>,
    pub last_part: Part,
}

impl Spine {
    /// With `has_finale`, most of the work may come after the steps.
    pub fn of(outline: &Outline, runs: &[Traced], problem: &Problem, has_finale: bool) -> Option<Self> {
        let records: &[_] = &Vec::from_iter(runs.iter().map(|it| (&it.record, it.steps)));
        let true_ones: Vec<_> = runs.iter().filter(|it| it.has_true_length).map(|it| (&it.record, it.steps)).collect();
        let by = |records, is_like| steps::marker_by(outline, records, has_finale, is_like);
        let marker = if problem.is_open_ended() && !has_finale {
            // A loop may test before its first turn or after its last. Where few runs can tell, the one that takes the
            // time must do.
            let longest = || (true_ones.len() < 3).then(|| by(records, |runs, _| runs > 1))?;
            by(&true_ones, |runs, steps| runs.abs_diff(steps) <= 1).or_else(longest)
        } else {
            // To take too few steps or too many is a lone phase's fault.
            let nearly = || by(records, |runs, steps| 4 * runs >= 3 * steps && 4 * runs <= 5 * steps);
            by(records, |runs, steps| runs == steps).or_else(|| (problem.phases.len() == 1).then(nearly)?)
        }?;
        let (exits, before, after) = Default::default();
        let cost =
            records.iter().map(|(record, steps)| record.events.len() / steps.max(&1)).sum::<usize>() / records.len();
        let (mut spine, mut inner) =
            (Self { stops: vec![marker], seen: Vec::new(), exits, before, after, cost }, HashSet::new());
        for (record, _) in records {
            spine.learn(outline, record, &mut inner);
        }
        spine.stops.retain(|&stop| stop == marker || !inner.contains(&stop) && outline.can_stop_at(stop));
        spine.seen = vec![BTreeSet::new(); spine.stops.len()];
        records.iter().for_each(|(record, _)| spine.share_out(outline, record));
        outline.can_stop_at(marker).then_some(spine)
    }

    /// `inner` gathers the statements that can run more than once in a step.
    fn learn(&mut self, outline: &Outline, record: &Record, inner: &mut HashSet<usize>) {
        let starts = starts(record, self.stops[0]);
        let Some(&last) = starts.last() else { return };
        let (end, events) = (end_of_steps(outline, record, last), &record.events);
        let depth = |context: &[usize]| context.iter().filter(|&&outer| outline.statements[outer].is_loop()).count();
        for (&start, &next) in starts.iter().zip(starts[1..].iter().chain([&end])) {
            let (around, mut seen, mut place) = (surroundings(outline, record, start), HashSet::new(), 0);
            self.exits.after.extend(around.last().filter(|&it| !self.exits.after.contains(it)));
            for event in events[start..next].iter().filter(|event| event.is_start) {
                if depth(&event.context[..event.context.len() - 1]) > depth(around) || !seen.insert(event.statement) {
                    inner.insert(event.statement);
                } else if let Some(known) = self.stops.iter().position(|&stop| stop == event.statement) {
                    place = known;
                } else {
                    place += 1;
                    self.stops.insert(place, event.statement);
                }
            }
        }
        let exit = events[end..].iter().find(|event| event.is_start && outline.can_stop_at(event.statement));
        self.exits.before.extend(exit.map(|event| event.statement).filter(|it| !self.exits.before.contains(it)));
        self.before.extend(events[..starts[0]].iter().map(|event| event.statement));
        self.after.extend(events[end..].iter().filter(|event| event.is_start).map(|event| event.statement));
    }

    /// One statement may call two phases, so the source alone does not tell which segment a function is in.
    fn share_out(&mut self, outline: &Outline, record: &Record) {
        let starts = starts(record, self.stops[0]);
        let (Some(&first), Some(&last)) = (starts.first(), starts.last()) else { return };
        let (places, mut place): (HashMap<_, _>, _) = (self.stops.iter().copied().zip(0..).collect(), 0);
        for event in &record.events[first..end_of_steps(outline, record, last)] {
            let statement = &outline.statements[event.statement];
            place = places.get(&event.statement).filter(|_| event.is_start).map_or(place, |&own| own);
            if event.is_start || !(statement.is_loop() || statement.is_mere_call()) {
                self.seen[place].insert(event.statement);
            }
        }
    }

    /// The same, in another version of the program. `None` if that lacks one of the stops.
    pub fn renumbered(self, counterpart: impl Fn(usize) -> Option<usize>) -> Option<Self> {
        let each = |all: &[usize]| all.iter().map(|&nth| counterpart(nth)).collect::<Option<Vec<_>>>();
        let those_left = |all: &BTreeSet<usize>| all.iter().filter_map(|&nth| counterpart(nth)).collect();
        Some(Self {
            stops: each(&self.stops)?,
            seen: self.seen.iter().map(those_left).collect(),
            exits: Stops { before: each(&self.exits.before)?, after: each(&self.exits.after)? },
            before: those_left(&self.before),
            after: those_left(&self.after),
            cost: self.cost,
        })
    }

    /// The loops that make the steps.
    pub fn loops(&self) -> &[usize] {
        &self.exits.after
    }

    /// The marker and the exits, and the stops at these places. One that may be passed over brings those after it.
    pub fn stops_at(&self, outline: &Outline, places: impl IntoIterator<Item = usize>) -> Stops {
        let marker = &outline.statements[self.stops[0]];
        let is_sure = |&stop: &usize| {
            (&outline.statements[stop].guards, outline.statements[stop].function) == (&marker.guards, marker.function)
        };
        let chosen = [0].into_iter().chain(places).flat_map(|place| {
            let rest = &self.stops[place..];
            &rest[..rest.iter().position(is_sure).map_or(rest.len(), |sure| sure + 1)]
        });
        let before: BTreeSet<_> = chosen.chain(&self.exits.before).copied().collect();
        Stops { before: before.into_iter().collect(), after: self.exits.after.clone() }
    }

    /// With `sees_the_end`, the variables were looked at once more as the run ended.
    pub fn times(&self, record: &Record, sees_the_end: bool) -> Times {
        let places: HashMap<_, _> = self.stops.iter().copied().zip(0..).collect();
        let starts: Vec<_> =
            (0..record.events.len()).filter(|&time| record.events[time].statement == self.stops[0]).collect();
        let Some(&last) = starts.last() else { return Times { steps: Vec::new(), last_part: Part::Start } };
        let is_exit = |&time: &usize| {
            [&self.exits.before, &self.exits.after].iter().any(|it| it.contains(&record.events[time].statement))
        };
        let exit = (last + 1..record.events.len()).find(is_exit);
        let ends = starts[1..].iter().copied().map(Some).chain([exit.or(sees_the_end.then_some(record.events.len()))]);
        let step = |(&start, end): (&usize, Option<usize>)| {
            let mut times = Vec::new();
            for time in start..end.unwrap_or(record.events.len()) {
                let reached = places.get(&record.events[time].statement).map_or(0, |place| place + 1);
                times.resize(times.len().max(reached), time);
            }
            end.inspect(|&end| times.resize(self.stops.len() + 1, end));
            times
        };
        let steps: Vec<_> = starts.iter().zip(ends).map(step).collect();
        let reached = steps[steps.len() - 1].len();
        Times { steps, last_part: if reached > self.stops.len() { Part::Answer } else { Part::Segment(reached - 1) } }
    }
}
