//! The states that one input can lead to: the true ones, and those that a program strays into.
//!
//! Hundreds of bindings and edits are tried on the same input, so each phase is played once from each state.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;
use std::rc::{Rc, Weak};

use super::parts::Parts;
use crate::explain::state::Truth;
use crate::judge::suite::Test;
use crate::problem::Answer;
use crate::problem::board_tracker::hash;
use crate::problem::form::{Bag, Key, Kind, LayerForm, cell_at};
use crate::problem::frame::{Frame, Phase};
use crate::problem::snapshot::Snapshot;

pub struct Course {
    pub test: Test,
    /// It has no states: it is what a view needs to read a variable.
    pub setting: Truth,
    pub parts: Parts,
    /// The true ones, from the start.
    pub states: Vec<Rc<State>>,
    /// By their places in the run, and their layers.
    known: RefCell<HashMap<(usize, u64), Rc<State>>>,
    /// By their forms, and their parts' fingerprints. A phase leaves most parts as they were.
    bags: RefCell<HashMap<(usize, u64), Rc<Held>>>,
}

pub struct State {
    pub snapshot: Snapshot,
    /// How many phases have been played.
    pub played: usize,
    /// Of each part.
    pub fingerprints: Vec<u64>,
    /// One for each form.
    pub bags: Vec<Rc<Held>>,
    next: OnceCell<Option<Rc<State>>>,
    answer: OnceCell<Option<Answer>>,
    /// By the form, and what was put in its place. The course owns them, since one may lead back here.
    strayed: RefCell<BTreeMap<(usize, u64), Weak<State>>>,
}

pub struct Held {
    pub bag: Bag,
    pub hash: u64,
}

impl Held {
    pub fn new(bag: Bag) -> Self {
        Self { hash: hash(&bag), bag }
    }
}

impl Course {
    pub fn of(test: &Test) -> Self {
        let mut snapshots = Vec::new();
        let _ = test.case.play(&mut |frame: Frame<'_>| {
            snapshots.extend((!frame.is_partial).then(|| Snapshot::whole(frame)));
            ControlFlow::Continue(())
        });
        let setting = Truth::blank(&snapshots[0], LayerForm::sought(&snapshots[0]));
        let parts = Parts::of(&snapshots[0], &setting.forms);
        let (states, known, bags) = Default::default();
        let mut course = Self { test: test.clone(), setting, parts, states, known, bags };
        course.states = (0..).zip(snapshots).map(|(played, snapshot)| course.state(played, snapshot)).collect();
        for [before, after] in course.states.array_windows() {
            before.next.get_or_init(|| Some(after.clone()));
        }
        course
    }

    fn state(&self, played: usize, snapshot: Snapshot) -> Rc<State> {
        let fingerprints = self.parts.fingerprints(&snapshot);
        let key = (played, hash(&fingerprints));
        let new = || {
            let bag = |(nth, form): (usize, &LayerForm)| {
                let new = || Rc::new(Held::new(form.bag(&snapshot.board, &snapshot.layers)));
                self.bags.borrow_mut().entry((nth, fingerprints[self.parts.of_form(nth)])).or_insert_with(new).clone()
            };
            let bags = self.setting.forms.iter().enumerate().map(bag).collect();
            let (next, answer, strayed) = Default::default();
            Rc::new(State { snapshot, played, fingerprints, bags, next, answer, strayed })
        };
        self.known.borrow_mut().entry(key).or_insert_with(new).clone()
    }

    pub fn last(&self) -> &Rc<State> {
        self.states.last().expect("it has a start")
    }

    pub fn starts_blank(&self) -> bool {
        self.states[0].bags[0].bag.0.is_empty()
    }

    pub fn steps(&self) -> usize {
        self.last().snapshot.moment.step
    }

    pub fn truth(&self) -> Truth {
        let mut truth = Truth::blank(&self.states[0].snapshot, self.setting.forms.clone());
        self.states.iter().for_each(|state| truth.push(&state.snapshot));
        truth
    }

    /// About how many numbers a program has to keep, summed over the states.
    pub fn bulk(&self) -> usize {
        let pieces = |state: &State| match self.setting.forms[0].kind {
            Kind::Pieces { .. } => 3 * state.bags[0].bag.total().unsigned_abs() as usize,
            _ => 0,
        };
        self.states.iter().map(|state| self.setting.size.count() + pieces(state)).sum()
    }

    /// The step and the phase that follow the state, unless the run is over.
    pub fn due(&self, state: &State) -> Option<(usize, &'static Phase)> {
        let moment = &self.states.get(state.played + 1)?.snapshot.moment;
        Some((moment.step, moment.phase))
    }

    pub fn next(&self, state: &State) -> Option<Rc<State>> {
        let play = || {
            let (step, phase) = self.due(state)?;
            Some(self.state(state.played + 1, self.test.case.play_phase(&state.snapshot, step, phase)?))
        };
        state.next.get_or_init(play).clone()
    }

    /// The state with what a program holds in the place of one layer.
    pub fn strayed(&self, state: &State, form: usize, held: &Held) -> Option<Rc<State>> {
        let write = || {
            let snapshot = self.setting.forms[form].written_into(&state.snapshot, &held.bag)?;
            Some(Rc::downgrade(&self.state(state.played, snapshot)))
        };
        state.strayed.borrow_mut().entry((form, held.hash)).or_insert_with(|| write().unwrap_or_default()).upgrade()
    }

    pub fn answer<'s>(&self, last: &'s State) -> Option<&'s Answer> {
        last.answer.get_or_init(|| self.test.case.answer_from(&last.snapshot)).as_ref()
    }

    /// What a program would print if it were right from this state on.
    pub fn answer_after(&self, state: &Rc<State>) -> Option<Answer> {
        let mut state = state.clone();
        while self.due(&state).is_some() {
            state = self.next(&state)?;
        }
        self.answer(&state).cloned()
    }

    pub fn agrees(&self, state: &State, form: usize, held: &Held) -> bool {
        let counts = |(key, _): &&(Key, i128)| {
            cell_at(key.place, self.setting.size).is_none_or(|cell| !state.snapshot.is_free(cell))
        };
        let wanted = &state.bags[form];
        wanted.hash == held.hash
            || self.setting.forms[form].kind == Kind::Board
                && held.bag.0.iter().filter(counts).eq(wanted.bag.0.iter().filter(counts))
    }
}

/// A long run is a long chain, which must not be dropped by recursion.
impl Drop for State {
    fn drop(&mut self) {
        let mut next = self.next.take().flatten();
        while let Some(mut state) = next.and_then(Rc::into_inner) {
            next = state.next.take().flatten();
        }
    }
}
