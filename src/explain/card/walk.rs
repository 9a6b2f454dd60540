//! Plays the rules beside one run. Where a slot holds something else, the rules go on from what it holds.
//!
//! A layer that no slot shows stays in doubt, and so does all that is made from it. A slip is laid to every row that
//! had a hand in the layer since it was last seen.

use std::rc::Rc;

use tinyvec::TinyVec;

use super::course::{Held, State};
use super::ending::{self, Mistimed};
use super::rows::Rows;
use super::sample::{Breakdown, Sample};
use super::scheme::{Binding, Scheme, Slot};
use crate::problem::form::Kind;

/// The rows that have had a hand in a layer since it was last seen.
#[derive(Clone, Copy, Default)]
pub struct Doubt {
    /// In this step.
    pub now: Rows,
    pub earlier: Rows,
    /// Those that wrote the layer itself.
    pub direct: Rows,
    /// Those that really changed something.
    effective: Rows,
    /// The sites, as bits, whose slots missed and were taken at their word.
    strayed: u64,
}

#[derive(Clone)]
pub struct Slip {
    pub step: usize,
    pub doubt: Doubt,
    /// Whether all that was seen before it was true.
    pub is_clean: bool,
    /// The step's states so far. The last is what the rule made.
    pub trail: Vec<Rc<State>>,
    pub seen: Seen,
}

/// What the program had, where the rules have something else.
#[derive(Clone)]
pub enum Seen {
    /// The form, and what its slot held.
    Layer(usize, Rc<Held>),
    Ending(Mistimed),
    Answer,
}

/// How one site's slot fared.
#[derive(Clone, Copy, Default)]
pub struct Showing {
    /// It held what the rule made, and that was new.
    pub hits: u32,
    pub misses: u32,
    /// It could not be read at all.
    pub blanks: u32,
    /// After a miss, whether the next look at something made from what it held was right.
    pub borne_out: u32,
    pub belied: u32,
}

#[derive(Default)]
pub struct Walk {
    pub slips: Vec<Slip>,
    /// For each site.
    pub showings: Vec<Showing>,
    /// For each row, the steps in which it changed something and was right: before any slip, and in all.
    pub clean_passes: [u32; Rows::MOST],
    pub passes: [u32; Rows::MOST],
    /// The rows that were put to any test, and those whose variables were seen to change.
    pub tested: Rows,
    pub active: Rows,
    /// Those of them that changed the main layer.
    pub active_on_main: Rows,
    /// Where the two readings of a disputed rule give two answers: whether it gave the other's.
    pub dissents: Option<bool>,
    /// Only if nothing had slipped before it.
    pub breakdown: Option<Breakdown>,
    /// Whether it was followed to its end, or to a slip after which it could not be.
    pub is_followed: bool,
}

struct Walker<'a> {
    scheme: &'a Scheme,
    binding: &'a Binding,
    sample: &'a Sample,
    step: usize,
    row: usize,
    state: Rc<State>,
    trail: Vec<Rc<State>>,
    /// For each part.
    doubts: TinyVec<[Doubt; 8]>,
    /// For each part, all that ever wrote it. A mask clears no doubt about the details that it lacks.
    writers: Vec<Rows>,
    /// For each form.
    last_seen: Vec<Rc<State>>,
    passed: Rows,
    walk: Walk,
}

/// Why a walk ends early.
enum Lost {
    AfterSlip,
    Unreached,
    Unreadable,
}

impl Scheme {
    pub fn walk(&self, binding: &Binding, sample: &Sample, most_steps: usize) -> Walk {
        let state = sample.course.states[0].clone();
        let start =
            Doubt { now: Rows::of(0), earlier: Rows::NONE, direct: Rows::of(0), effective: Rows::of(0), strayed: 0 };
        let doubt = |part| if self.is_set_up(part, &state) { start } else { Doubt::default() };
        let mut walker = Walker {
            scheme: self,
            binding,
            sample,
            step: 0,
            trail: Vec::new(),
            doubts: (0..state.fingerprints.len()).map(doubt).collect(),
            writers: vec![Rows::NONE; state.fingerprints.len()],
            last_seen: vec![state.clone(); self.forms.len()],
            state,
            passed: Rows::NONE,
            row: 0,
            walk: Walk { showings: vec![Showing::default(); self.sites.len()], ..Walk::default() },
        };
        let ending = walker.follow(most_steps);
        walker.count_passes();
        let is_clean = walker.walk.slips.is_empty() && !matches!(ending, Err(Lost::Unreadable));
        let is_followed = matches!(ending, Ok(()) | Err(Lost::AfterSlip));
        Walk { breakdown: sample.breakdown.filter(|_| is_clean), is_followed, ..walker.walk }
    }
}

impl Walker<'_> {
    fn follow(&mut self, most_steps: usize) -> Result<(), Lost> {
        let (sample, is_open_ended) = (self.sample, self.scheme.is_open_ended());
        let followed = self.follow_steps(most_steps);
        let is_done =
            matches!(followed, Err(Lost::Unreached)) || followed.is_ok() && self.step == sample.course.steps();
        if is_open_ended && is_done && self.walk.slips.is_empty() {
            let place = (self.step, self.row);
            if let Some((mistimed, rows)) = ending::mistimed(self.scheme, self.binding, sample, place) {
                self.slip_in_ending(mistimed, rows);
                return Err(Lost::AfterSlip);
            }
        }
        match followed {
            Err(Lost::Unreached) if is_open_ended && sample.breakdown.is_none() => {}
            Ok(()) if sample.course.steps() > most_steps => return Ok(()),
            ending => ending?,
        }
        if is_open_ended && self.walk.slips.is_empty() {
            self.state = sample.course.last().clone();
            self.trail.push(self.state.clone());
        } else if sample.times.len() + usize::from(is_open_ended) < sample.course.steps() {
            return Err(Lost::Unreached);
        }
        self.check_answer()
    }

    fn follow_steps(&mut self, most_steps: usize) -> Result<(), Lost> {
        let course = &self.sample.course;
        self.trail.push(self.state.clone());
        self.look(0)?;
        for step in 1..=course.steps().min(most_steps) {
            self.count_passes();
            self.step = step;
            self.trail.drain(..self.trail.len() - 1);
            for doubt in &mut self.doubts {
                (doubt.earlier, doubt.now) = (doubt.earlier | doubt.now, Rows::NONE);
                // What a row did to an unseen layer may never come to matter.
                doubt.effective = Rows::NONE;
            }
            for (nth, &phase) in self.scheme.problem.phases.iter().enumerate() {
                self.row = nth + 1;
                if course.due(&self.state) == Some((step, phase)) {
                    self.play(nth + 1)?;
                } else {
                    self.pass_over(nth + 1);
                }
                self.look(nth + 1)?;
            }
        }
        Ok(())
    }

    fn count_passes(&mut self) {
        for row in std::mem::take(&mut self.passed).iter() {
            self.walk.passes[row] += 1;
            self.walk.clean_passes[row] += u32::from(self.walk.slips.is_empty());
        }
    }

    fn doubt_of<'p>(&self, parts: impl IntoIterator<Item = &'p usize>, row: usize) -> Doubt {
        let own = Doubt { now: Rows::of(row), direct: Rows::of(row), ..Doubt::default() };
        parts.into_iter().map(|&part| self.doubts[part]).fold(own, |all, read| Doubt {
            now: all.now | read.now,
            earlier: all.earlier | read.earlier,
            effective: all.effective | read.effective,
            strayed: all.strayed | read.strayed,
            ..all
        })
    }

    /// A phase that has no part in this step may take one in the program.
    fn pass_over(&mut self, row: usize) {
        let Scheme { flow, parts, .. } = self.scheme;
        for (&part, write) in flow.writes[row - 1].iter().filter(|_| !flow.finale.has(row)) {
            if write.alters || parts.forms_of(part).next().is_some() {
                self.doubts[part].now |= Rows::of(row);
            }
        }
    }

    fn play(&mut self, row: usize) -> Result<(), Lost> {
        let (next, mut doubts) = (self.sample.course.next(&self.state).ok_or(Lost::AfterSlip)?, self.doubts.clone());
        for (&part, write) in &self.scheme.flow.writes[row - 1] {
            let (mut doubt, old) = (self.doubt_of(&write.reads, row), self.doubts[part]);
            doubt.direct |= old.direct;
            doubt.effective = match next.fingerprints[part] == self.state.fingerprints[part] {
                true => old.effective,
                false => doubt.effective | Rows::of(row),
            };
            doubts[part] = if write.fills { doubt } else { Doubt::default() };
            self.writers[part] |= if write.alters { Rows::of(row) } else { Rows::NONE };
        }
        self.trail.push(next.clone());
        (self.state, self.doubts) = (next, doubts);
        Ok(())
    }

    /// Compares the slots of one row with the state.
    fn look(&mut self, row: usize) -> Result<(), Lost> {
        let (Scheme { sites, forms, views, carried, .. }, sample) = (self.scheme, self.sample);
        let binding = self.binding;
        let bound =
            (0..sites.len()).filter(|&site| sites[site].row == row).filter_map(|site| Some((site, binding[site]?)));
        let (before, mut cleared, mut has_slipped, mut passed) =
            (self.trail.len().saturating_sub(2), TinyVec::<[_; 4]>::new(), false, Rows::NONE);
        for (site, slot) in bound {
            let (form, time) = (sites[site].form, sample.time(self.step, slot.stop).ok_or(Lost::Unreached)?);
            let Some(held) = sample.read(views, slot.view, time) else {
                self.walk.showings[site].blanks += 1;
                if site == *carried { return Err(Lost::Unreadable) } else { continue }
            };
            let (part, agrees) =
                (self.scheme.parts.of_form(form), |state: &State| sample.course.agrees(state, form, &held));
            let mut doubt = self.doubts[part];
            self.walk.tested |= doubt.now | doubt.earlier;
            if row == 0 || !agrees(&self.last_seen[form]) && !agrees(&self.trail[before]) {
                self.walk.active |= doubt.direct;
                self.walk.active_on_main |= if form == 0 { doubt.direct } else { Rows::NONE };
            }
            let is_right = agrees(&self.state);
            if !is_right && self.is_past_an_end(row, slot) {
                return Err(Lost::Unreached);
            }
            if form == 0 || forms[form].kind == Kind::Mask && forms[form].is_exact() {
                self.settle(doubt.strayed, is_right);
            }
            if is_right {
                // Any blank variable holds an empty board.
                let is_blank = form == 0 && held.bag.0.is_empty();
                self.walk.showings[site].hits += u32::from(!is_blank && (row == 0 || !agrees(&self.last_seen[form])));
                let says_nothing =
                    if row == 0 { is_blank } else { !forms[form].is_exact() && agrees(&self.last_seen[form]) };
                passed |= if says_nothing { Rows::NONE } else { doubt.effective };
            } else {
                self.walk.showings[site].misses += 1;
                doubt.now |= Rows::of(row);
                doubt.earlier |= if forms[form].is_exact() { Rows::NONE } else { self.writers[part] };
                if !has_slipped {
                    self.slip(doubt, Seen::Layer(form, held.clone()));
                }
                has_slipped = true;
                self.state = sample.course.strayed(&self.state, form, &held).ok_or(Lost::AfterSlip)?;
            }
            self.last_seen[form] = self.state.clone();
            cleared.push((part, if is_right { 0 } else { 1 << site }));
        }
        for (part, bit) in cleared {
            self.doubts[part] = Doubt { strayed: self.doubts[part].strayed | bit, ..Doubt::default() };
        }
        self.passed |= if has_slipped { Rows::NONE } else { passed };
        *self.trail.last_mut().expect("it began with the start") = self.state.clone();
        Ok(())
    }

    /// Whether the rules or the program ended the run before this row. To end at the wrong time is not its fault.
    fn is_past_an_end(&self, row: usize, slot: Slot) -> bool {
        let by_the_rules = self.step == self.sample.course.steps() && row >= self.ending_row();
        self.scheme.is_open_ended() && row > 0 && (by_the_rules || self.sample.ends_before(self.step, slot.ready))
    }

    fn ending_row(&self) -> usize {
        ending::row(self.scheme, &self.sample.course)
    }

    fn settle(&mut self, strayed: u64, is_right: bool) {
        for (_, showing) in self.walk.showings.iter_mut().enumerate().filter(|(site, _)| strayed >> site & 1 == 1) {
            *if is_right { &mut showing.borne_out } else { &mut showing.belied } += 1;
        }
        self.doubts.iter_mut().for_each(|doubt| doubt.strayed &= !strayed);
    }

    fn slip(&mut self, mut doubt: Doubt, seen: Seen) {
        doubt.earlier = doubt.earlier - doubt.now;
        let (step, is_clean, trail) = (self.step, self.walk.slips.is_empty(), self.trail.clone());
        self.count_passes();
        self.walk.slips.push(Slip { step, doubt, is_clean, trail, seen });
    }

    /// What decides the end may be in doubt too, unless it is no more than a counter.
    fn slip_in_ending(&mut self, mistimed: Mistimed, rows: Rows) {
        let sought: Vec<_> = self.scheme.sites.iter().map(|site| self.scheme.parts.of_form(site.form)).collect();
        let earlier =
            sought.iter().fold(Rows::NONE, |all, &part| all | self.doubts[part].now | self.doubts[part].earlier);
        self.walk.tested |= rows;
        self.slip(Doubt { now: rows, earlier, ..Doubt::default() }, Seen::Ending(mistimed));
    }

    fn check_answer(&mut self) -> Result<(), Lost> {
        let (sample, row) = (self.sample, self.scheme.answer_row());
        if sample.breakdown.is_some() {
            return Err(Lost::Unreached);
        }
        let right = self.scheme.problem.accepted_answers(
            sample.course.test.case.spec_input(),
            sample.course.answer(&self.state).ok_or(Lost::AfterSlip)?,
        );
        let mut doubt = self.doubt_of(&self.scheme.flow.answer_reads, row);
        doubt.now |= if self.scheme.is_open_ended() { Rows::of(self.ending_row()) } else { Rows::NONE };
        self.walk.tested |= doubt.now | doubt.earlier;
        self.walk.active |= if sample.is_mute { Rows::NONE } else { Rows::of(row) };
        if let Some(reading) = right.iter().position(|right| Some(right) == sample.printed.as_ref()) {
            self.walk.dissents = (right.len() > 1).then_some(reading > 0);
            self.settle(doubt.strayed, true);
            self.count_passes();
            self.passed = Rows::of(row) | doubt.effective;
        } else {
            self.settle(if sample.is_mute || sample.is_chatty { 0 } else { doubt.strayed }, false);
            (doubt.earlier, doubt.now) = (doubt.earlier | doubt.now, Rows::of(row));
            // After a slip, the rules might have ended somewhere else.
            if self.walk.slips.is_empty() || !self.scheme.is_open_ended() {
                self.slip(doubt, Seen::Answer);
            }
        }
        Ok(())
    }
}
