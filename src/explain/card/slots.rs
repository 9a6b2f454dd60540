//! The sites of a problem, and the slots of a program that are worth trying at each.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::course::Held;
use super::flow::Flow;
use super::sample::Sample;
use super::scheme::{Scheme, Site, Slot};
use crate::explain::state::table::{self, Table};
use crate::explain::state::{Truth, View};
use crate::problem::Problem;
use crate::problem::board_tracker::hash;
use crate::problem::form::Kind;
use crate::problem::layer::Freedom;
use std::rc::Rc;

/// Views are looked for in so many runs, and so many steps of each.
const RUNS_SEARCHED: usize = 8;
const STEPS_SEARCHED: usize = 3;
/// Of the views of one variable as one layer.
const MOST_RIVALS: usize = 4;
const ENOUGH_FITS: usize = 6;
const STEPS_COUNTED: usize = 10;

/// Slots that always hold the same.
pub struct Candidate {
    /// The earliest first.
    pub slots: Vec<Slot>,
    /// How often they hold the true state, where the phase has changed that.
    pub hits: usize,
}

impl Candidate {
    /// The carried variable if it is among them, since to write a board back is part of the phase.
    pub fn slot(&self, carrier: Slot) -> Slot {
        let is_work = |slot: &&Slot| slot.ready > 0;
        let carried = self.slots.iter().find(|slot| slot.view == carrier.view);
        *carried.or_else(|| self.slots.iter().find(is_work)).unwrap_or(&self.slots[0])
    }
}

impl Scheme {
    /// `None` if no phase writes the main layer.
    pub fn new(problem: &'static Problem, flow: Rc<Flow>, samples: &[Sample], is_python: bool) -> Option<Self> {
        let forms = samples.first()?.course.setting.forms.clone();
        let parts = samples[0].course.parts.clone();
        let kept: Vec<_> = (0..forms.len()).filter(|&form| form == 0 || flow.matters(parts.of_form(form))).collect();
        // While anything lies in a window that programs do not keep, they lay out the rest in their own ways too.
        let is_piled = |phase: usize| {
            let mut unkept =
                (0..forms.len()).filter(|&form| forms[form].window().is_some_and(|window| !window.is_kept));
            unkept.any(|form| flow.writes[phase].get(&parts.of_form(form)).is_some_and(|write| write.fills))
        };
        let is_site = |&Site { row, form }: &Site| match row.checked_sub(1) {
            None => form == 0 || samples.iter().any(|sample| !sample.course.states[0].bags[form].bag.0.is_empty()),
            Some(phase) if flow.finale.has(row) || is_piled(phase) => false,
            Some(phase) => flow.writes[phase].get(&parts.of_form(form)).is_some_and(|write| write.fills),
        };
        let all = (0..=problem.phases.len()).flat_map(|row| kept.iter().map(move |&form| Site { row, form }));
        let sites: Vec<_> = all.filter(is_site).collect();
        let carried = sites.iter().rposition(|site| site.form == 0 && site.row > 0)?;
        let mut scheme = Self { problem, forms, parts, flow, sites, carried, views: views(samples, &kept, is_python) };
        scheme.keep_likeliest_numbers(samples);
        Some(scheme)
    }

    /// A heading or a face stays in one variable, and hundreds of others agree with it for a while.
    fn keep_likeliest_numbers(&mut self, samples: &[Sample]) {
        let samples: Vec<_> = samples.iter().collect();
        let is_number = |view: &View| self.forms[view.form].is_number() && self.forms[view.form].is_part();
        let hits = |view: usize| {
            let stops = changing_stops(&self.views[view], &samples);
            let best = |site| stops.iter().chain([&0]).map(|&stop| self.read_all(site, &samples, view, stop).1).max();
            let is_own = |&site: &usize| self.sites[site].form == self.views[view].form && self.sites[site].row > 0;
            (0..self.sites.len()).filter(is_own).filter_map(best).sum::<usize>()
        };
        let is_rated = |&view: &usize| is_number(&self.views[view]) && self.begins_well(view, &samples);
        let mut rated: Vec<_> =
            (0..self.views.len()).filter(is_rated).map(|view| (hits(view), &self.views[view])).collect();
        rated.sort_by_key(|&(hits, view)| (view.form, Reverse(hits)));
        let best = rated.chunk_by(|one, other| one.1.form == other.1.form).flat_map(|rivals| {
            rivals.iter().take(MOST_RIVALS).filter(|(hits, _)| *hits > 0 && 10 * hits >= 9 * rivals[0].0).map(|it| it.1)
        });
        self.views = self.views.iter().filter(|view| !is_number(view)).chain(best).cloned().collect();
        samples.iter().for_each(|sample| sample.forget_readings());
    }

    /// The most hits first.
    pub fn candidates(&self, site: usize, samples: &[&Sample], stops: usize) -> Vec<Candidate> {
        let Site { row, form } = self.sites[site];
        let mut alike = BTreeMap::<_, Candidate>::new();
        for view in
            (0..self.views.len()).filter(|&view| self.views[view].form == form && self.begins_well(view, samples))
        {
            let (mut slots, changes) = (Vec::<(u64, usize, Slot)>::new(), changing_stops(&self.views[view], samples));
            for stop in (0..=if row == 0 { 0 } else { stops }).filter(|stop| *stop == 0 || changes.contains(stop)) {
                let (contents, hits) = self.read_all(site, samples, view, stop);
                if slots.last().is_none_or(|(last, ..)| *last != contents) {
                    slots.push((contents, hits, Slot { view, stop, ready: stop }));
                }
            }
            // A countdown or a heading must be seen after all that the step does to it, or some would be missed.
            let is_last = self.sites[site + 1..].iter().all(|later| later.form != form);
            let ends_step = site == self.carried && self.sites.last().is_some_and(|last| last.row == row);
            let is_gradual =
                self.forms[form].kind == Kind::Heading || self.forms[form].layer.is_free_in(Freedom::Countdown);
            if ends_step || is_last && is_gradual && row > 0 {
                slots.drain(..slots.len() - 1);
                slots[0].2.stop = stops;
            }
            for (contents, hits, slot) in slots {
                // The next step may read either of two equal boards, so at a step's end each is a candidate.
                let key = (contents, (site == self.carried).then_some(view));
                alike.entry(key).or_insert(Candidate { slots: Vec::new(), hits }).slots.push(slot);
            }
        }
        let mut candidates: Vec<_> = alike.into_values().collect();
        // A parameter is gone once its call is over.
        let is_late = |view| samples.first().and_then(|it| it.read(&self.views, view, it.time(0, 0)?)).is_none();
        for candidate in &mut candidates {
            candidate.slots.sort_by_cached_key(|slot| (slot.stop, is_late(slot.view), slot.view));
        }
        candidates.sort_by_key(|Candidate { slots, hits }| (Reverse(*hits), slots[0].view, slots[0].stop));
        candidates
    }

    /// Any counter is now and then a row, a column or a total, so one must have begun as the input says.
    fn begins_well(&self, view: usize, samples: &[&Sample]) -> bool {
        let form = self.views[view].form;
        let is_true = |sample: &&Sample| {
            let held = sample.time(0, 0).map(|time| sample.read(&self.views, view, time));
            held.is_none_or(|held| held.is_some_and(|held| sample.course.agrees(&sample.course.states[0], form, &held)))
        };
        !self.forms[form].is_number() || samples.iter().all(is_true)
    }

    /// A hash of all that the slot ever holds, and its hits.
    fn read_all(&self, site: usize, samples: &[&Sample], view: usize, stop: usize) -> (u64, usize) {
        let (Site { row, form }, mut contents, mut hits) = (self.sites[site], Vec::new(), 0);
        let is_due = |phase| if row == 0 { true } else { phase == self.problem.phases[row - 1] };
        for sample in samples {
            let states = &sample.course.states;
            for state in states
                .iter()
                .take(if row == 0 { 1 } else { usize::MAX })
                .filter(|it| is_due(it.snapshot.moment.phase))
                .take(STEPS_COUNTED)
            {
                let held =
                    sample.time(state.snapshot.moment.step, stop).and_then(|time| sample.read(&self.views, view, time));
                contents.push(held.as_ref().map(|held| held.hash));
                let is_new = |held: &Held| match state.played.checked_sub(1) {
                    Some(before) => !sample.course.agrees(&states[before], form, held),
                    None => true,
                };
                let is_hit =
                    |held: &Held| !held.bag.0.is_empty() && sample.course.agrees(state, form, held) && is_new(held);
                hits += usize::from(held.is_some_and(|held| is_hit(&held)));
            }
        }
        (hash(contents), hits)
    }
}

/// The stops at which the variable is ever found changed.
fn changing_stops(view: &View, samples: &[&Sample]) -> BTreeSet<usize> {
    let mut stops = BTreeSet::new();
    for sample in samples {
        for version in sample.record.variables.get(&view.variable).into_iter().flatten() {
            let step = sample.times.partition_point(|times| times[times.len() - 1] < version.since);
            stops.extend(sample.times.get(step).map(|times| times.partition_point(|&time| time < version.since)));
        }
    }
    stops
}

/// The ways in which some variable may hold one of these forms: those that fit a true state, and the usual ones.
fn views(samples: &[Sample], forms: &[usize], is_python: bool) -> Vec<View> {
    let (mut fits, mut usual, mut found) = (BTreeMap::<View, usize>::new(), BTreeSet::new(), BTreeMap::new());
    for sample in samples.iter().filter(|sample| !sample.course.test.is_large).take(RUNS_SEARCHED) {
        let truth = sample.course.truth();
        for (variable, versions) in &sample.record.variables {
            for (step, times) in (1..).zip(&sample.times).take(STEPS_SEARCHED) {
                let (first, last) = (if step == 1 { 0 } else { times[0] + 1 }, times[times.len() - 1]);
                for version in versions.iter().filter(|version| (first..=last).contains(&version.since)) {
                    for path in table::paths(version.value()) {
                        let table = Table::of(version.value(), &path);
                        for &form in forms {
                            usual.extend(View::usual(variable, &path, &table, &truth, form));
                            let states = new_states(&truth, form, step);
                            // A few fits tell the ways apart, and each search for them is costly.
                            let searches = found.entry((variable, form)).or_insert(0);
                            if !truth.forms[form].is_number() && !states.is_empty() && *searches < ENOUGH_FITS {
                                let fitting = View::fitting(variable, &path, &table, &truth, form, &states);
                                *searches += usize::from(!fitting.is_empty() && step > 1);
                                for view in fitting {
                                    *fits.entry(view).or_default() += 1;
                                }
                            }
                        }
                    }
                }
            }
        }
    }
    let mut rivals: Vec<_> = fits.into_iter().filter(|(view, _)| is_python || !view.needs_python()).collect();
    rivals.sort_by_cached_key(|(view, fits)| (view.variable.clone(), view.form, Reverse(*fits)));
    let groups = rivals.chunk_by(|(one, _), (other, _)| (&one.variable, one.form) == (&other.variable, other.form));
    let mut views = Vec::new();
    for group in groups {
        let (best, most) = &group[0];
        views
            .extend(group.iter().take(MOST_RIVALS).filter(|(_, fits)| 3 * fits >= *most).map(|(view, _)| view.clone()));
        if matches!(samples[0].course.setting.forms[best.form].kind, Kind::Pieces { .. }) && best.form == 0 {
            usual.extend(best.confusions());
        }
    }
    usual.retain(|view| !views.contains(view));
    views.extend(usual);
    views
}

fn new_states(truth: &Truth, form: usize, step: usize) -> Vec<usize> {
    truth.in_step(step).chain((step == 1).then_some(0)).filter(|&state| truth.is_new(state, form)).collect()
}
