//! The true states of one input, in the form in which variables are compared with them.

use std::ops::ControlFlow;

use crate::grid::{Cell, cells, spiral};
use crate::spell::Case;
use crate::spell::frame::{Frame, Moment, within_budget};
use crate::spell::layer::{Freedom, Layer, Role, State};
use crate::spell::mistake::Variant;

/// A row, a column, and a piece's details.
pub type Key = [i64; 5];

/// How much there is of each key, in order, without zeros. Every layer can be put so.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bag(pub Vec<(Key, i64)>);

/// One way in which a program may hold a layer.
#[derive(Clone, Copy)]
pub struct Aspect {
    pub layer: &'static Layer,
    pub kind: Kind,
    /// Whether it says all that the board does.
    pub is_main: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Board,
    /// The board of the chain once its gaps are closed.
    Chain,
    Pieces {
        details: usize,
    },
    /// Only where the pieces are.
    Mask,
    Total,
    /// The row (0) or the column (1) of a layer's only piece.
    Coordinate(usize),
}

pub struct Truth {
    pub side: usize,
    pub aspects: Vec<Aspect>,
    pub states: Vec<TrueState>,
}

pub struct TrueState {
    pub moment: Moment,
    /// One for each aspect.
    pub bags: Vec<Bag>,
    /// The board's cells that may hold anything.
    free: Vec<Key>,
}

impl Bag {
    pub fn of(entries: impl IntoIterator<Item = (Key, i64)>) -> Self {
        let mut entries: Vec<_> = entries.into_iter().filter(|&(_, amount)| amount != 0).collect();
        entries.sort_unstable();
        let merged = entries.chunk_by(|a, b| a.0 == b.0);
        Self(merged.map(|same| (same[0].0, same.iter().fold(0, |sum, entry| entry.1.saturating_add(sum)))).collect())
    }

    pub fn number(value: i64) -> Self {
        Self(vec![([value, 0, 0, 0, 0], 1)])
    }

    /// Marbles in order, laid out along the spiral.
    pub fn chain(marbles: impl Iterator<Item = i64>, side: usize) -> Self {
        Self::of(
            spiral(side).zip(marbles.filter(|&marble| marble > 0)).map(|((cell, _), marble)| (key(cell, &[]), marble)),
        )
    }

    pub fn total(&self) -> i64 {
        self.0.iter().fold(0, |sum, entry| entry.1.saturating_add(sum))
    }

    /// With only the row, the column, and this detail in first place.
    pub fn reduced(&self, detail: Option<usize>) -> Self {
        Self::of(
            self.0.iter().map(|&(key, amount)| ([key[0], key[1], detail.map_or(0, |nth| key[2 + nth]), 0, 0], amount)),
        )
    }

    pub fn on(&self, cell: Cell) -> Vec<(Key, i64)> {
        self.0.iter().copied().filter(|(at, _)| at[..2] == key(cell, &[])[..2]).collect()
    }
}

pub fn key(cell: Cell, details: &[i128]) -> Key {
    let mut key = [cell.row as i64, cell.column as i64, 0, 0, 0];
    key[2..].iter_mut().zip(details).for_each(|(slot, &detail)| *slot = detail as i64);
    key
}

impl Aspect {
    pub fn is_number(self) -> bool {
        matches!(self.kind, Kind::Total | Kind::Coordinate(_))
    }

    /// Whether it says so little that any loop's counter holds it now and then.
    pub fn is_slight(self) -> bool {
        self.is_number() || self.layer.role == Role::Actor
    }
}

impl Truth {
    pub fn of(case: &dyn Case) -> Self {
        Self::mistaken(case, &[])
    }

    /// The states that a program with these mistakes goes through.
    pub fn mistaken(case: &dyn Case, model: &[Variant]) -> Self {
        let mut truth = Self { side: case.side(), aspects: Vec::new(), states: Vec::new() };
        let _ = case.play_as(
            model,
            &mut within_budget(|frame| {
                if !frame.is_partial {
                    let (aspects, bags) = aspects_of(frame).into_iter().unzip();
                    let free = cells(truth.side).filter(|&cell| frame.is_free(cell));
                    truth.aspects = aspects;
                    truth.states.push(TrueState {
                        moment: frame.moment(),
                        bags,
                        free: free.map(|cell| key(cell, &[])).collect(),
                    });
                }
                ControlFlow::Continue(())
            }),
        );
        truth
    }

    pub fn in_step(&self, step: usize) -> impl Iterator<Item = usize> + use<> {
        let end = |step| self.states.partition_point(|state| state.moment.step < step);
        end(step)..end(step + 1)
    }

    pub fn agrees(&self, state: usize, aspect: usize, held: &Bag) -> bool {
        let TrueState { bags, free, .. } = &self.states[state];
        let counts = |entry: &&(Key, i64)| self.aspects[aspect].kind != Kind::Board || !free.contains(&entry.0);
        held.0.iter().filter(counts).eq(bags[aspect].0.iter().filter(counts))
    }

    pub fn is_free(&self, state: usize, aspect: usize, cell: Cell) -> bool {
        self.aspects[aspect].kind == Kind::Board && self.states[state].free.contains(&key(cell, &[]))
    }

    /// Whether a variable that holds this state cannot just have been left as it was.
    pub fn is_news(&self, state: usize, aspect: usize) -> bool {
        let is_blank = self.agrees(state, aspect, &Bag::default()) || self.states[state].bags[aspect] == Bag::number(0);
        !is_blank && (state == 0 || !self.agrees(state, aspect, &self.states[state - 1].bags[aspect]))
    }

    /// About how many numbers a program has to keep, summed over the states.
    pub fn bulk(&self) -> usize {
        let pieces = |state: &TrueState| -> usize {
            let bags =
                self.aspects.iter().zip(&state.bags).filter(|(aspect, _)| matches!(aspect.kind, Kind::Pieces { .. }));
            bags.map(|(_, bag)| 3 * bag.total().unsigned_abs() as usize).sum()
        };
        self.states.iter().map(|state| self.side.pow(2) + pieces(state)).sum()
    }

    /// How well the input shows which variable is which: each phase should change each layer, in an uneven way.
    pub fn richness(&self) -> usize {
        let news = (0..self.states.len()).flat_map(|state| (0..self.aspects.len()).map(move |aspect| (state, aspect)));
        let mut news: Vec<_> = news
            .filter(|&(state, aspect)| self.is_news(state, aspect))
            .map(|(state, aspect)| {
                (
                    aspect,
                    self.states[state].moment.phase.id,
                    self.states[state].bags[aspect].0.len().min(if self.aspects[aspect].kind == Kind::Board {
                        10
                    } else {
                        4
                    }),
                )
            })
            .collect();
        news.sort_unstable_by(|a, b| b.cmp(a));
        news.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).flat_map(|same| same.iter().take(2)).map(|news| 2 + news.2).sum()
    }
}

fn aspects_of(frame: Frame<'_>) -> Vec<(Aspect, Bag)> {
    let board = frame.scene.board();
    let main = Aspect { layer: frame.scene.board_layer(), kind: Kind::Board, is_main: true };
    let mut all = vec![(main, Bag::of(board.cells().map(|cell| (key(cell, &[]), board[cell] as i64))))];
    for state in frame.layers().into_iter().filter(|state| state.layer().role.is_kept()) {
        let layer = state.layer();
        let mut add = |kind, bag| all.push((Aspect { layer, kind, is_main: layer.role == Role::Main }, bag));
        match state {
            State::Total(_, value) => add(Kind::Total, Bag::number(value as i64)),
            State::Chain(_, marbles) => {
                add(Kind::Chain, Bag::chain(marbles.iter().map(|&marble| marble as i64), board.side()));
            }
            State::Board(..) => {}
            State::Pieces(marks) if layer.details.is_empty() || layer.is_free_in(Freedom::Countdown) => {
                add(Kind::Mask, Bag::of(marks.cells.iter().map(|&cell| (key(cell, &[]), 1))));
                for axis in (0..2).filter(|_| layer.role == Role::Actor) {
                    add(Kind::Coordinate(axis), Bag::number(key(marks.cells[0], &[])[axis]));
                }
            }
            State::Pieces(marks) => {
                let details = layer.details.len() - usize::from(layer.is_free_in(Freedom::Counting));
                let pieces = marks
                    .iter()
                    .map(|(cell, all)| (key(cell, &all[..details]), all.get(details).map_or(1, |&count| count as i64)));
                add(Kind::Pieces { details }, Bag::of(pieces));
            }
        }
    }
    all
}
