//! A problem that is only declared: a spec, a state, its phases and its mistakes. All else is derived here.
//!
//! A phase is a function of the state and the step's command. It *notes* what happens as it plays, and those notes
//! explain a cell on the page, steer the search for tests, and say on which inputs a program fails.

mod case;
mod held;
mod shapes;
#[cfg(test)]
mod tests;

pub use self::case::Declared;
pub(crate) use self::held::state;
pub use self::held::{Actor, Held, Layered};
pub use self::shapes::{default_shape, own_shape};
use super::Answer;
use super::frame::Phase;
use super::layer::{Layer, Marks};
use super::mistake::{Hazard, Patch};
use super::shape::Dice;
use super::spec::{Input, Spec};
use crate::grid::{Cell, Size};
use crate::text::Text;

/// Implemented by the problem's state.
pub trait Simulation: Layered + Sized + Send + Sync + 'static {
    /// The decisions that a mistake can replace.
    type Rules: Copy;
    const RIGHT: Self::Rules;

    /// The number of the input that counts the steps. With none, the run goes on until a phase ends it.
    const STEPS: Option<&'static str> = None;
    /// For a search, what has led to this last state, in words. Its phases only show the best of many choices, which a
    /// program comes upon in an order of its own.
    const CHOICE: Option<fn(&Self, &Input) -> Text> = None;
    /// Where the rules themselves give a run up, at most.
    const MOST_STEPS: usize = 0;
    /// Whether a program looks at only a few cells in a step, and not at the whole board.
    const IS_WALK: bool = false;
    /// Whether a phase changes no cell without a note on it. A long run on a large board is then cheap to follow.
    const NOTES_EVERY_CHANGE: bool = false;
    /// What the statement promises beyond the spec, if anything.
    const PROMISE: Option<Promise> = None;

    fn start(input: &Input, rules: &Self::Rules) -> Self;

    /// Whether the report card can follow a program through this input.
    fn has_card(_input: &Input) -> bool {
        Self::CHOICE.is_none()
    }

    /// Whether its layers fit each other. The report card plays phases from states that programs hold.
    fn is_playable(&self) -> bool {
        true
    }

    /// The answer so far.
    fn total(&self, rules: &Self::Rules) -> i64;

    fn answer(&self, rules: &Self::Rules) -> Answer {
        Answer::of(self.total(rules))
    }

    /// The step's command in symbols.
    fn command(_command: &[i64]) -> String {
        String::new()
    }

    /// Roughly the cells that a plain program visits.
    fn work(_input: &Input, size: Size, steps: usize) -> usize {
        if Self::IS_WALK { size.count() + 8 * steps } else { size.count() * steps }
    }
}

/// What `declare!` gathers from a problem's file.
pub trait Declaration: Simulation {
    fn spec() -> &'static Spec;
    fn parts() -> &'static Parts<Self>;
}

pub struct Parts<S: Simulation> {
    pub total: &'static Layer,
    pub phases: &'static [(&'static Phase, Play<S>)],
    pub notes: &'static [&'static Layer],
    /// The notes that are known to trip programs up.
    pub hazards: &'static [(&'static Layer, Hazard)],
    pub mistakes: &'static [Patch<S::Rules>],
}

pub type Play<S> = fn(&mut S, &mut Turn<'_, <S as Simulation>::Rules>) -> Next;

/// What a phase is given besides the state.
pub struct Turn<'a, Rules> {
    pub input: &'a Input,
    pub rules: &'a Rules,
    /// From 1.
    pub step: usize,
    /// This step's line of the list that [`Simulation::STEPS`] counts, if it counts one.
    pub command: &'a [i64],
    notes: Vec<Marks>,
}

impl<Rules> Turn<'_, Rules> {
    pub fn note<const K: usize>(&mut self, note: &'static Layer, cell: Cell, details: [i64; K]) {
        assert_eq!(K, note.details.len());
        let marks = self.notes.iter_mut().find(|marks| std::ptr::eq(marks.layer, note)).expect("the note is declared");
        marks.cells.push(cell);
        marks.details.extend(details.map(i128::from));
    }
}

/// What follows a phase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Phase,
    /// It had no part in this step, and is not shown.
    Skip,
    /// That was one wave of it.
    Again,
    Step,
    End,
}

/// Its `solution.py` states the same as `keeps_promise`, for an exported package.
pub struct Promise {
    pub words: Text,
    /// A value that breaks it: a name in that part of the spec, its line, and its column.
    pub breach: fn(&Input) -> Option<(&'static str, usize, usize)>,
    /// Makes a drawn input keep it.
    pub mend: fn(&mut Input, &mut Dice),
}

/// Declares `PROBLEM` for the folder that it stands in.
macro_rules! declare {
    (
        name: $name:literal,
        korean_name: $korean_name:literal,
        number: $number:literal,
        summary: $summary:expr,
        allowance: $allowance:expr,
        spec: $spec:literal,
        example: $example:literal,
        state: $state:ty,
        $(total: $total:expr,)?
        phases: [$($phase:ident => $play:expr),* $(,)?],
        notes: [$($note:ident),* $(,)?],
        hazards: [$($hazard:ident => $when:expr),* $(,)?],
        mistakes: $mistakes:ident,
        shapes: [$($shape:expr),* $(,)?],
        $(suite: { $($part:ident: $tests:expr),* $(,)? },)?
        $(dispute: $dispute:expr,)?
    ) => {
        impl $crate::problem::declared::Declaration for $state {
            fn spec() -> &'static $crate::problem::spec::Spec {
                $crate::problem::spec::spec!($spec)
            }

            fn parts() -> &'static $crate::problem::declared::Parts<Self> {
                use $crate::problem::declared::Parts;
                use $crate::problem::layer::Layer;
                // Where a field of the state is the answer so far, that is shown instead.
                static TOTALS: &[Layer] = &[$($total,)? Layer::hidden("total")];
                static PARTS: Parts<$state> = Parts {
                    total: &TOTALS[0],
                    phases: &[$((&$phase, $play)),*],
                    notes: &[$(&$note),*],
                    hazards: &[$((&$hazard, $when)),*],
                    mistakes: $mistakes,
                };
                &PARTS
            }
        }

        pub static PROBLEM: $crate::problem::Problem = {
            use $crate::problem::declared::{Declaration, Declared, Simulation, default_shape};

            static SHAPES: &[$crate::problem::shape::Shape] = &[
                default_shape::<$state>($crate::problem::spec::Style::Uniform),
                default_shape::<$state>($crate::problem::spec::Style::Low),
                default_shape::<$state>($crate::problem::spec::Style::Sparse),
                $($shape,)*
                default_shape::<$state>($crate::problem::spec::Style::Extremes),
                default_shape::<$state>($crate::problem::spec::Style::Smallest),
                default_shape::<$state>($crate::problem::spec::Style::Largest),
            ];
            $crate::problem::Problem {
                name: $name,
                korean_name: $korean_name,
                number: $number,
                summary: $summary,
                allowance: $allowance,
                is_in_series: false,
                retelling: None,
                read: |reader| Ok(Box::new(Declared::<$state>::read(reader)?)),
                format: $crate::problem::InputFormat::Spec {
                    spec: <$state>::spec,
                    steps: <$state>::STEPS,
                    promise: || <$state>::PROMISE.map(|promise| promise.words),
                },
                phases: &[$(&$phase),*],
                guide: include_str!("guide.md"),
                example: $example,
                shapes: SHAPES,
                painter: None,
                solutions: $crate::problem::Solutions::of(include_str!("solution.py")),
                suite: $crate::problem::Suite {
                    $($($part: $tests,)*)?
                    ..$crate::problem::Suite::derived(include_str!("found.txt"))
                },
                mistakes: || $crate::problem::mistake::listed($mistakes),
                dispute: $crate::problem::declared::optional!($($dispute)?),
                last_number_clue: None,
            }
        };
    };
}
pub(crate) use declare;

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}
pub(crate) use optional;
