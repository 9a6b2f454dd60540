//! Learns which variable holds which layer, and at which line it does so after each phase.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::steps::{self, Anchor, Checkpoint};
use super::table::{self, Table};
use super::truth::Truth;
use super::view::View;
use crate::explain::record::Record;
use crate::problem::form::{Bag, Kind};
use crate::problem::frame::Phase;
use crate::syntax::Outline;

/// How often a variable must have held a layer's new state. A mere number does so by chance.
const LEAST_HITS: usize = 2;
const LEAST_HITS_OF_A_NUMBER: usize = 5;
/// In a wrong program, a state can be wrong and the answer right. That is believed once for so many hits.
const HITS_TO_A_MISS: usize = 8;
/// Views are looked for in so many steps of each run, and then tried on all.
const STEPS_SEARCHED: usize = 8;
const MOST_RIVALS: usize = 4;

/// One recorded run.
#[derive(Clone)]
pub struct Watched {
    pub record: Rc<Record>,
    pub truth: Rc<Truth>,
    pub has_passed: bool,
    /// Whether it ended without a crash.
    pub is_whole: bool,
}

#[derive(Clone)]
pub struct Alignment {
    marker: usize,
    /// The loops that make the steps.
    pub loops: Vec<usize>,
    pub(super) views: Vec<View>,
    pub(super) tracks: Vec<Track>,
}

/// After this phase, the view holds the true state at this anchor.
#[derive(Clone)]
pub(super) struct Track {
    pub view: View,
    pub phase: &'static Phase,
    pub anchor: Anchor,
    /// It was never seen to, but nothing else holds the board that the input gave.
    pub is_assumed: bool,
}

/// A run, cut into steps.
pub(super) struct Timeline<'a> {
    pub run: &'a Watched,
    pub steps: Vec<Vec<Checkpoint>>,
    /// For each step, by their places in it.
    last_at_each_anchor: Vec<Vec<usize>>,
}

/// What a view holds at each checkpoint of each step.
pub(super) type Readings = Vec<Vec<Rc<Option<Bag>>>>;

impl Watched {
    fn step_count(&self) -> usize {
        self.truth.states.last().map_or(0, |state| state.moment.step)
    }
}

impl Timeline<'_> {
    pub fn read(&self, view: &View) -> Readings {
        let (Watched { record, truth, .. }, mut held) = (self.run, Rc::new(None));
        let mut versions = record.variables.get(&view.variable).into_iter().flatten().peekable();
        let mut read = |checkpoint: &Checkpoint| {
            if let Some(version) = std::iter::from_fn(|| versions.next_if(|next| next.since <= checkpoint.time)).last()
            {
                held = Rc::new(view.read(version.value(), truth));
            }
            held.clone()
        };
        self.steps.iter().map(|step| step.iter().map(&mut read).collect()).collect()
    }

    pub fn holds(&self, view: &View, held: &Option<Bag>, state: usize) -> bool {
        held.as_ref().is_some_and(|held| self.run.truth.agrees(state, view.form, held))
    }

    /// The first checkpoint of the state's step at which the view holds it.
    pub fn attains(&self, view: &View, readings: &Readings, state: usize) -> Option<usize> {
        readings.get(self.run.truth.states[state].moment.step)?.iter().position(|held| self.holds(view, held, state))
    }

    /// How many steps, from the first, end with some variable holding the whole true state.
    pub fn sound_steps(&self, views: &[View]) -> usize {
        let truth = &self.run.truth;
        // Pieces say more than the board that they add up to.
        let is_fine = |view: &View| truth.forms[view.form].kind != Kind::Board;
        let mut main: Vec<_> = views.iter().filter(|view| truth.forms[view.form].is_main()).collect();
        if main.iter().any(|view| is_fine(view)) {
            main.retain(|view| is_fine(view));
        }
        let readings: Vec<_> = main.iter().map(|view| self.read(view)).collect();
        let is_sound = |&step: &usize| {
            let end = truth.in_step(step).last().expect("a step has phases");
            main.iter().zip(&readings).any(|(view, readings)| self.attains(view, readings, end).is_some())
        };
        (1..self.steps.len()).take_while(is_sound).count()
    }

    /// Each view once for each time that it fits.
    fn fitting_views(&self) -> Vec<View> {
        let steps = 0..self.steps.len().min(1 + STEPS_SEARCHED);
        let variables = self.run.record.variables.keys();
        variables.flat_map(|variable| steps.clone().flat_map(|step| self.fitting_in(variable, step))).collect()
    }

    /// The views under which the variable takes on one of the step's new states.
    fn fitting_in(&self, variable: &str, step: usize) -> Vec<View> {
        let (Watched { record, truth, .. }, mut views) = (self.run, Vec::new());
        let start = self.steps[..step].last().and_then(|before| before.last()).map_or(0, |end| end.time);
        let mut versions: Vec<_> =
            self.steps[step].iter().filter_map(|point| record.version(variable, point.time)).collect();
        versions.dedup_by_key(|version| version.since);
        versions.retain(|version| version.since > start || step == 0);
        let changes = |form| truth.in_step(step).filter(|&state| truth.is_new(state, form)).collect::<Vec<_>>();
        let changes: Vec<_> = (0..truth.forms.len()).map(changes).collect();
        for (nth, version) in versions.iter().enumerate() {
            for path in table::paths(version.value()) {
                let table = Table::of(version.value(), &path);
                for (form, states) in changes.iter().enumerate().filter(|(_, states)| !states.is_empty()) {
                    if nth + 1 == versions.len() || !truth.forms[form].says_little() {
                        views.extend(View::fitting(variable, &path, &table, truth, form, states));
                    }
                }
            }
        }
        views
    }

    /// How many new states the view holds. One that says little must still be there when its step ends.
    fn hits(&self, view: &View) -> usize {
        let Watched { record, truth, .. } = self.run;
        let changes = (0..truth.states.len()).filter(|&state| truth.is_new(state, view.form));
        if !truth.forms[view.form].says_little() {
            let readings = self.read(view);
            return changes.filter(|&state| self.attains(view, &readings, state).is_some()).count();
        }
        let at_end = |state: usize| {
            let end = self.steps.get(truth.states[state].moment.step)?.last()?;
            view.read(record.version(&view.variable, end.time)?.value(), truth)
        };
        changes.filter(|&state| self.holds(view, &at_end(state), state)).count()
    }
}

#[derive(Default)]
struct Tally {
    hits: usize,
    misses: usize,
    /// How often it was right, where the step had changed the layer but the phase had not.
    holds: usize,
    /// The sum of its places among the checkpoints, where it hit.
    lateness: usize,
}

impl Alignment {
    /// `None` if the steps cannot be found, or no variable ever holds the board.
    pub fn learn(outline: &Outline, runs: &[Watched]) -> Option<Self> {
        let whole: Vec<_> =
            runs.iter().filter(|run| run.is_whole).map(|run| (&*run.record, run.step_count())).collect();
        let marker = steps::marker(outline, &whole)?;
        let events = runs.iter().flat_map(|run| &run.record.events).filter(|event| event.statement == marker);
        let loops: BTreeSet<_> =
            events.flat_map(|event| event.context.iter().copied()).filter(|&outer| outer != marker).collect();
        let mut alignment = Self { marker, loops: loops.into_iter().collect(), views: Vec::new(), tracks: Vec::new() };
        let timelines: Vec<_> = runs.iter().map(|run| alignment.timeline(outline, run)).collect();
        alignment.views = best_views(&timelines);
        let forms = &runs.first()?.truth.forms;
        alignment.views.iter().find(|view| forms[view.form].is_main())?;

        let sound: Vec<_> = timelines.iter().map(|timeline| timeline.sound_steps(&alignment.views)).collect();
        let is_right = runs.iter().all(|run| run.has_passed);
        alignment.tracks = alignment.views.iter().flat_map(|view| tracks(view, &timelines, &sound, is_right)).collect();
        Some(alignment)
    }

    /// Beside the states of its own mistake, a wrong program is a right one. `truths` has those for each run.
    pub fn learn_as_mistaken(outline: &Outline, runs: &[Watched], truths: impl Iterator<Item = Truth>) -> Option<Self> {
        let as_right = |(run, truth): (&Watched, _)| Watched { truth: Rc::new(truth), has_passed: true, ..run.clone() };
        let runs: Vec<_> = runs.iter().zip(truths).filter(|(run, _)| run.is_whole).map(as_right).collect();
        Self::learn(outline, &runs)
    }

    /// The time of each step that ended in the true state.
    pub fn sound_spans(&self, outline: &Outline, run: &Watched) -> Vec<Range<usize>> {
        let timeline = self.timeline(outline, run);
        let ends: Vec<_> = timeline.steps.iter().filter_map(|step| Some(step.last()?.time)).collect();
        ends.array_windows().take(timeline.sound_steps(&self.views)).map(|&[start, end]| start..end).collect()
    }

    pub(super) fn timeline<'a>(&self, outline: &Outline, run: &'a Watched) -> Timeline<'a> {
        let steps = steps::checkpoints(outline, &run.record, self.marker, run.step_count(), run.is_whole);
        let last_at_each = |step: &Vec<Checkpoint>| {
            let places: HashMap<_, _> = step.iter().enumerate().map(|(at, point)| (&point.anchor, at)).collect();
            places.into_values().collect()
        };
        Timeline { run, last_at_each_anchor: steps.iter().map(last_at_each).collect(), steps }
    }

    /// What was learnt from a mended copy, for the program that it was made from.
    pub fn transferred(
        mut self,
        outline: &Outline,
        runs: &[Watched],
        old_line: impl Fn(usize) -> usize,
    ) -> Option<Self> {
        let whole: Vec<_> =
            runs.iter().filter(|run| run.is_whole).map(|run| (&*run.record, run.step_count())).collect();
        self.marker = steps::marker(outline, &whole)?;
        self.tracks.iter_mut().flat_map(|track| &mut track.anchor).for_each(|line| *line = old_line(*line));
        Some(self)
    }
}

/// For each variable and layer, the view that is right most often.
fn best_views(timelines: &[Timeline]) -> Vec<View> {
    let (mut fits, mut best) = (BTreeMap::new(), BTreeMap::<_, (usize, View)>::new());
    for view in timelines.iter().flat_map(Timeline::fitting_views) {
        *fits.entry(view).or_insert(0) += 1;
    }
    let mut rivals: Vec<(View, usize)> = fits.into_iter().collect();
    rivals.sort_by_cached_key(|(view, fits)| (view.variable.clone(), view.form, Reverse(*fits)));
    let groups = rivals.chunk_by(|(one, _), (other, _)| (&one.variable, one.form) == (&other.variable, other.form));
    for view in groups.flat_map(|group| group.iter().take(MOST_RIVALS)).map(|(view, _)| view).collect::<BTreeSet<_>>() {
        let (hits, key) =
            (timelines.iter().map(|timeline| timeline.hits(view)).sum(), (view.variable.clone(), view.form));
        if hits > best.get(&key).map_or(LEAST_HITS, |(most, _)| *most) {
            best.insert(key, (hits, view.clone()));
        }
    }
    // A board of small numbers is now and then a mask of clouds, too.
    let most = |form| best.values().filter(|(_, view)| view.form == form).map(|(hits, _)| *hits).max().unwrap_or(0);
    let is_main = |view: &View| timelines[0].run.truth.forms[view.form].is_main();
    let share = |view: &View| if timelines[0].run.truth.forms[view.form].says_little() { 2 } else { 3 };
    best.values()
        .filter(|(hits, view)| is_main(view) || share(view) * hits >= most(view.form))
        .map(|(_, view)| view.clone())
        .collect()
}

/// `sound` has each run's sound steps. In a program that `is_right`, no miss is believed.
fn tracks(view: &View, timelines: &[Timeline], sound: &[usize], is_right: bool) -> Vec<Track> {
    let form = timelines[0].run.truth.forms[view.form];
    let changing = timelines.iter().map(|timeline| &timeline.run.truth).flat_map(|truth| {
        (0..truth.states.len())
            .filter(|&state| truth.is_new(state, view.form))
            .map(|state| truth.states[state].moment.phase.id)
    });
    let changing: HashSet<_> = changing.collect();
    let changes_in = |phase: &Phase| changing.contains(phase.id);
    let mut tallies: Vec<(&'static Phase, BTreeMap<&Anchor, Tally>)> = Vec::new();
    for (timeline, &sound) in timelines.iter().zip(sound) {
        let (truth, readings) = (&timeline.run.truth, timeline.read(view));
        // The board may be right while the score or the smell is not, so those are learnt from right runs alone.
        let is_trusted = timeline.run.has_passed && sound == timeline.run.step_count();
        for step in (0..timeline.steps.len().min(sound + 2)).filter(|_| form.is_main() || is_trusted) {
            let states: Vec<_> = truth.in_step(step).collect();
            for (nth, &state) in states.iter().enumerate() {
                let phase = truth.states[state].moment.phase;
                if tallies.iter().all(|(known, _)| *known != phase) {
                    tallies.push((phase, BTreeMap::new()));
                }
                let by_anchor = &mut tallies.iter_mut().find(|(known, _)| *known == phase).expect("it was added").1;
                // If a later phase changes nothing, a variable that holds its result seems to hold this one's.
                let later = || states[nth + 1..].iter().copied();
                let is_plain = later()
                    .find(|&later| changes_in(truth.states[later].moment.phase))
                    .is_none_or(|next| !truth.agrees(next, view.form, &truth.states[state].bags[view.form]));
                for &at in &timeline.last_at_each_anchor[step] {
                    let tally = by_anchor.entry(&timeline.steps[step][at].anchor).or_default();
                    if !timeline.holds(view, &readings[step][at], state) {
                        tally.misses += usize::from(step <= sound && (step > 0 || sound > 0));
                    } else if truth.is_new(state, view.form) && is_plain {
                        (tally.hits, tally.lateness) = (tally.hits + 1, tally.lateness + at);
                    } else {
                        tally.holds += usize::from(!truth.agrees(
                            state,
                            view.form,
                            &truth.states[states[0].saturating_sub(1)].bags[view.form],
                        ));
                    }
                }
            }
        }
    }
    let least = if form.is_number() { LEAST_HITS_OF_A_NUMBER } else { LEAST_HITS };
    let is_reliable =
        |tally: &Tally| tally.hits >= least && tally.misses <= if is_right { 0 } else { tally.hits / HITS_TO_A_MISS };
    let track =
        |phase, anchor: &Anchor, is_assumed| Track { view: view.clone(), phase, anchor: anchor.clone(), is_assumed };
    let mut tracks: Vec<_> = (tallies.iter())
        .filter_map(|(phase, by_anchor)| {
            let reliable = by_anchor.iter().filter(|(_, tally)| is_reliable(tally));
            let (anchor, _) = reliable.min_by_key(|(_, tally)| (Reverse(tally.hits), tally.misses, tally.lateness))?;
            Some(track(*phase, anchor, false))
        })
        .collect();
    let (first, last) = (tallies.first(), tallies.last().filter(|_| tallies.len() > 1));
    if let Some(((start, _), (end, by_anchor))) = first.zip(last).filter(|_| form.is_main() && !is_right) {
        let is_tracked = |phase: &Phase| tracks.iter().any(|track| track.phase == phase);
        if is_tracked(start)
            && !is_tracked(end)
            && by_anchor.get(&Anchor::new()).is_some_and(|tally| {
                tally.misses == 0 && (form.kind == Kind::Board || tally.hits + tally.holds >= LEAST_HITS)
            })
        {
            tracks.push(track(end, &Anchor::new(), true));
        }
    }
    tracks
}
