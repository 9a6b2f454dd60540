//! Cuts a record into the simulation's steps, and finds the moments within each at which its variables have settled.
//!
//! A step starts with the *marker*: a statement that runs once for each step, whatever the input. A variable has settled
//! wherever no loop is in progress but those around the marker.

use crate::explain::record::{Record, common_start};
use crate::syntax::Outline;

/// In percent. A count that is further from the steps' says nothing for a statement.
const MOST_MISFIT: usize = 30;

/// The lines of the calls, and of the statement or the loop, that have just ended. Empty for the end of a step.
pub type Anchor = Vec<usize>;

pub struct Checkpoint {
    pub time: usize,
    pub anchor: Anchor,
}

/// How like a marker a statement is.
#[derive(Clone, Copy, Default)]
struct Fit {
    /// The runs in which it ran once a step.
    runs: usize,
    /// How long those steps took.
    time: usize,
    /// By how many percent its count differed from the steps', summed over those runs.
    misfit: usize,
    /// How often it ran, in all runs.
    count: usize,
}

/// Each record comes with its number of steps, and has run to its end.
pub fn marker(outline: &Outline, records: &[(&Record, usize)]) -> Option<usize> {
    marker_by(outline, records, false, |runs, steps| runs == steps)
}

/// The same, for a statement that has only to run about once a step. With `may_be_brief`, the steps need not be much of
/// the whole run.
pub fn marker_by(
    outline: &Outline,
    records: &[(&Record, usize)],
    may_be_brief: bool,
    is_like: fn(usize, usize) -> bool,
) -> Option<usize> {
    let mut fits = vec![Fit::default(); outline.statements.len()];
    for &(record, steps) in records {
        let mut all_starts = vec![Vec::new(); fits.len()];
        for (time, event) in record.events.iter().enumerate().filter(|(_, event)| event.is_start) {
            all_starts[event.statement].push(time);
        }
        for (starts, fit) in all_starts.iter().zip(&mut fits) {
            fit.count += starts.len();
            if let Some(&last) = starts.last().filter(|_| is_like(starts.len(), steps)) {
                fit.runs += 1;
                fit.misfit += 100 * starts.len().abs_diff(steps) / starts.len().max(steps);
                // The loop that reads the commands runs as often, but is soon over.
                fit.time += end_of_steps(outline, record, last) - starts[0];
            }
        }
    }
    let often = (0..fits.len()).filter(|&statement| 3 * fits[statement].runs >= 2 * records.len().max(2));
    let all_time: usize = records.iter().map(|(record, _)| record.events.len()).sum();
    // A statement of a search that each step calls twice spans about as much time as the step's own.
    let longest = often.clone().map(|statement| fits[statement].time).max()?;
    let long = often.filter(|&statement| 2 * fits[statement].time >= longest);
    let close = long.clone().map(|statement| fits[statement]).filter(|fit| fit.misfit <= MOST_MISFIT * fit.runs);
    let closest = close.min_by_key(|fit| fit.misfit / fit.runs);
    // What comes before a `break` runs once more than what follows it.
    let is_near =
        |&statement: &usize| closest.is_none_or(|it| fits[statement].count.abs_diff(it.count) <= records.len());
    long.filter(is_near)
        .max_by_key(|&statement| fits[statement].time)
        .filter(|_| may_be_brief || 8 * longest > all_time)
}

pub fn starts(record: &Record, statement: usize) -> Vec<usize> {
    (0..record.events.len())
        .filter(|&time| record.events[time].statement == statement && record.events[time].is_start)
        .collect()
}

/// The context of the marker, up to the innermost loop around it.
pub fn surroundings<'a>(outline: &Outline, record: &'a Record, start: usize) -> &'a [usize] {
    let context = &record.events[start].context;
    let around = &context[..context.len() - 1];
    &around[..around.iter().rposition(|&outer| outline.statements[outer].is_loop()).map_or(0, |at| at + 1)]
}

pub fn end_of_steps(outline: &Outline, record: &Record, last_start: usize) -> usize {
    let around = surroundings(outline, record, last_start);
    (last_start..record.events.len())
        .find(|&time| !record.events[time].context.starts_with(around))
        .unwrap_or(record.events.len())
}

/// The checkpoints of each step, from step 0. A run that broke down has only those that it reached.
pub fn checkpoints(
    outline: &Outline,
    record: &Record,
    marker: usize,
    steps: usize,
    is_whole: bool,
) -> Vec<Vec<Checkpoint>> {
    let starts = starts(record, marker);
    let Some(&last) = starts.last() else { return Vec::new() };
    let (end, end_of) = (end_of_steps(outline, record, last), |time| Checkpoint { time, anchor: Anchor::new() });
    let depth = |context: &[usize]| context.iter().filter(|&&outer| outline.statements[outer].is_loop()).count();
    let mut all = vec![vec![end_of(starts[0])]];
    for (&start, &next) in starts.iter().zip(starts[1..].iter().chain([&end])).take(steps) {
        let most = depth(surroundings(outline, record, start));
        let settled = (start + 1..=next).filter_map(|time| {
            let (before, after) = (&record.events[time - 1].context, &record.events.get(time)?.context);
            let own = (1..=before.len()).find(|&length| depth(&before[..length]) > most).unwrap_or(before.len());
            let anchor = || before[..own].iter().map(|&statement| outline.statements[statement].line).collect();
            (depth(common_start(before, after)) <= most).then(|| Checkpoint { time, anchor: anchor() })
        });
        all.push(settled.chain((is_whole || next < record.events.len()).then(|| end_of(next))).collect());
    }
    // A program that stops early leaves its state as it is.
    while is_whole && all.len() <= steps {
        all.push(vec![end_of(end)]);
    }
    all
}
