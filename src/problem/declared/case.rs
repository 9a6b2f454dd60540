//! One input of a declared problem, and the loop that plays it.

use std::fmt;
use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::{Declaration, Next, Turn};
use crate::grid::{Cell, Grid, Size};
use crate::input::{InputError, Reader, Scope};
use crate::problem::frame::{Frame, Phase, START, Scene, Watcher};
use crate::problem::layer::{Layer, Marks, State};
use crate::problem::mistake::{Hazard, Variant, patched};
use crate::problem::shape::Dice;
use crate::problem::snapshot::Snapshot;
use crate::problem::spec::{Input, broken};
use crate::problem::{Answer, Candidates, Case, Resume, Wired};
use crate::text::Text;

/// Mistaken rules may never stop. They are given up after so many times the steps of the right ones, and a few.
const PATIENCE: usize = 8;
/// In cells × steps. Beyond this, a page has no room for a sentence on every cell.
const MOST_EXPLAINED: usize = 300_000;

static NOT_SQUARE: Hazard = Text::new("격자가 정사각형이 아닐 때", "the board is not square");

pub struct Declared<S> {
    input: Input,
    /// Only playing it can tell, in general.
    extent: OnceLock<(Size, usize)>,
    state: PhantomData<fn() -> S>,
}

/// The state just after a phase, with what that noted.
struct Shown<'a, S: Declaration> {
    state: &'a S,
    turn: &'a Turn<'a, S::Rules>,
    case: &'a Declared<S>,
}

impl<S: Declaration> Declared<S> {
    pub fn new(input: Input) -> Self {
        Self { input, extent: OnceLock::new(), state: PhantomData }
    }

    /// For an input that was drawn or changed, and may have broken the promise.
    pub fn mended(mut input: Input, dice: &mut Dice) -> Self {
        if let Some(promise) = S::PROMISE.filter(|promise| input.keeps_spec() && (promise.breach)(&input).is_some()) {
            (promise.mend)(&mut input, dice);
        }
        Self::new(input)
    }

    pub fn read(reader: &mut Reader<'_>) -> Result<Self, InputError> {
        let read = S::spec().read(reader)?;
        // A promise may rely on all that the spec says.
        if let Some(promise) = S::PROMISE.filter(|_| reader.is_flawless()) {
            let place = (promise.breach)(&read.input).map(|(name, line, column)| read.index_of(name, line, column));
            reader.breach(Scope::Engine, place.into_iter(), || broken(&promise.words))?;
        }
        Ok(Self::new(read.input))
    }

    /// By rules that must come to an end.
    pub fn answer_by(&self, rules: &S::Rules) -> Answer {
        self.run(rules, usize::MAX, |_, _, _| ControlFlow::Continue(())).continue_value().expect("nothing broke it off")
    }

    fn rules(model: &[Variant]) -> S::Rules {
        patched(S::RIGHT, S::parts().mistakes, model)
    }

    fn turn<'a>(&'a self, rules: &'a S::Rules, step: usize) -> Turn<'a, S::Rules> {
        let notes = S::parts().notes.iter().map(|&note| Marks::none(note)).collect();
        Turn { input: &self.input, rules, step, command: self.command(step), notes }
    }

    fn command(&self, step: usize) -> &[i64] {
        S::STEPS.filter(|_| step > 0).map_or(&[], |count| self.input.counted(count, step - 1))
    }

    /// `see` gets each phase, and whether it is only one wave of that. It breaks off after `most_steps`.
    fn run(
        &self,
        rules: &S::Rules,
        most_steps: usize,
        mut see: impl FnMut(&'static Phase, bool, &Shown<S>) -> ControlFlow<()>,
    ) -> ControlFlow<(), Answer> {
        let (mut state, mut turn) = (S::start(&self.input, rules), self.turn(rules, 0));
        see(&START, false, &Shown { state: &state, turn: &turn, case: self })?;
        'run: for step in 1..=S::STEPS.map_or(usize::MAX, |count| self.input.number(count) as usize) {
            if step > most_steps {
                return ControlFlow::Break(());
            }
            (turn.step, turn.command) = (step, self.command(step));
            let mut phases = S::parts().phases;
            while let Some((&(phase, play), later)) = phases.split_first() {
                turn.notes.iter_mut().for_each(Marks::clear);
                let next = play(&mut state, &mut turn);
                if next != Next::Skip {
                    see(phase, next == Next::Again, &Shown { state: &state, turn: &turn, case: self })?;
                }
                phases = match next {
                    Next::Phase | Next::Skip => later,
                    Next::Again => phases,
                    Next::Step => &[],
                    Next::End => break 'run,
                };
            }
        }
        ControlFlow::Continue(state.answer(rules))
    }

    fn resume<T>(
        &self,
        model: &[Variant],
        before: &Snapshot,
        step: usize,
        phase: &Phase,
        look: impl FnOnce(&Shown<S>) -> T,
    ) -> Option<T> {
        let (rules, mut state) = (Self::rules(model), Self::rebuilt(before)?);
        let (mut turn, &(_, play)) =
            (self.turn(&rules, step), S::parts().phases.iter().find(|(own, _)| *own == phase)?);
        while play(&mut state, &mut turn) == Next::Again {}
        Some(look(&Shown { state: &state, turn: &turn, case: self }))
    }

    /// Only a code may be negative.
    fn rebuilt(snapshot: &Snapshot) -> Option<S> {
        let is_legal = |&value: &i128| (0..1 << 30).contains(&value) || S::board_layer().code(value).is_some();
        S::rebuilt(&snapshot.board, &snapshot.layers[1..])
            .filter(|state| state.is_playable() && snapshot.board.values().iter().all(is_legal))
    }

    fn extent(&self) -> (Size, usize) {
        *self.extent.get_or_init(|| {
            let mut extent = (Size::from(0), 0);
            let _ = self.run(&S::RIGHT, usize::MAX, |_, _, Shown { state, turn, .. }| {
                let counted = S::STEPS.map(|count| self.input.number(count) as usize);
                extent = (state.board().size(), counted.unwrap_or(turn.step));
                if counted.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            extent
        })
    }
}

impl<S: Declaration> Wired for Declared<S> {
    fn play_as(&self, model: &[Variant], watcher: &mut dyn Watcher) -> ControlFlow<(), Answer> {
        let most_steps =
            if model.is_empty() { usize::MAX } else { S::MOST_STEPS + PATIENCE * (self.steps() + self.size().count()) };
        self.run(&Self::rules(model), most_steps, |phase, is_partial, shown| {
            watcher.watch(Frame { step: shown.turn.step, phase, is_partial, scene: shown })
        })
    }

    fn smaller(&self) -> Candidates<'_> {
        Box::new(self.input.smaller().map(|input| Box::new(Self::mended(input, &mut Dice::new(0))) as _))
    }

    fn hazards_as(&self, model: &[Variant]) -> Vec<&'static Hazard> {
        let (all, size) = (S::parts().hazards, self.size());
        let mut has_happened = vec![false; all.len()];
        let _ = self.run(&Self::rules(model), usize::MAX, |_, _, shown| {
            for marks in shown.turn.notes.iter().filter(|marks| !marks.cells.is_empty()) {
                all.iter()
                    .position(|(note, _)| std::ptr::eq(*note, marks.layer))
                    .inspect(|&at| has_happened[at] = true);
            }
            ControlFlow::Continue(())
        });
        let noted = all.iter().zip(has_happened).filter(|(_, has_happened)| *has_happened).map(|((_, when), _)| when);
        noted.chain((size.rows != size.columns).then_some(&NOT_SQUARE)).collect()
    }
}

impl<S: Declaration> Resume for Declared<S> {
    fn play_phase_as(
        &self,
        model: &[Variant],
        before: &Snapshot,
        step: usize,
        phase: &'static Phase,
    ) -> Option<Snapshot> {
        self.resume(model, before, step, phase, |shown| Snapshot::after(step, phase, shown))
    }

    fn answer_from_as(&self, model: &[Variant], last: &Snapshot) -> Option<Answer> {
        Some(Self::rebuilt(last)?.answer(&Self::rules(model)))
    }

    fn why_as(
        &self,
        model: &[Variant],
        before: &Snapshot,
        step: usize,
        phase: &'static Phase,
        cell: Option<Cell>,
    ) -> Option<Text> {
        let notes = self.resume(model, before, step, phase, |shown| shown.turn.notes.clone())?;
        let on_cell = |marks: &Marks| {
            let (_, details) = marks.iter().find(|&(noted, _)| cell.is_none_or(|cell| cell == noted))?;
            Some(marks.layer.sentence(details))
        };
        let told: Vec<_> = notes.iter().filter_map(on_cell).collect();
        (!told.is_empty()).then(|| Text::joined(&told, ", "))
    }
}

impl<S: Declaration> Case for Declared<S> {
    fn size(&self) -> Size {
        self.extent().0
    }

    fn steps(&self) -> usize {
        self.extent().1
    }

    fn first_steps(&self, steps: usize) -> Option<Box<dyn Case>> {
        let mut input = self.input.clone();
        input.set(S::STEPS?, steps as i64);
        Some(Box::new(Self::new(input.refitted(&mut Dice::new(0)))))
    }

    fn work(&self) -> Option<usize> {
        Some(S::work(&self.input, self.size(), self.steps()))
    }

    fn is_search(&self) -> bool {
        S::CHOICE.is_some()
    }

    fn choice(&self, last: &Snapshot) -> Option<Text> {
        Some(S::CHOICE?(&Self::rebuilt(last)?, &self.input))
    }

    fn has_card(&self) -> bool {
        S::has_card(&self.input)
    }

    fn tweaked(&self, dice: &mut Dice) -> Option<String> {
        Some(Self::mended(self.input.tweaked(dice), dice).to_string())
    }

    fn spec_input(&self) -> Option<&Input> {
        Some(&self.input)
    }
}

impl<S> fmt::Display for Declared<S> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.input.fmt(out)
    }
}

impl<S: Declaration> Scene for Shown<'_, S> {
    fn board_layer(&self) -> &'static Layer {
        S::board_layer()
    }

    fn board(&self) -> Grid<i128> {
        self.state.board().map(i128::from)
    }

    fn is_spent(&self, cell: Cell) -> bool {
        S::board_layer().code(self.state.board()[cell].into()).is_some()
    }

    fn touched(&self) -> Option<Vec<(Cell, i128)>> {
        let noted = self.turn.notes.iter().flat_map(|marks| &marks.cells);
        S::NOTES_EVERY_CHANGE.then(|| noted.map(|&cell| (cell, self.state.board()[cell].into())).collect())
    }

    fn command(&self) -> String {
        S::command(self.turn.command)
    }

    fn layers(&self, _: &Phase) -> Vec<State> {
        [S::parts().total.total(self.state.total(self.turn.rules))].into_iter().chain(self.state.layers()).collect()
    }

    fn reasons(&self, _: &Phase, _: &Grid<i128>) -> Vec<State> {
        let has_room = S::NOTES_EVERY_CHANGE || self.case.size().count() * self.case.steps() <= MOST_EXPLAINED;
        let told = |marks: &Marks| State::Pieces(if has_room { marks.clone() } else { Marks::none(marks.layer) });
        self.turn.notes.iter().map(told).collect()
    }
}
