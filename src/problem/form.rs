//! The forms in which a program may keep or print a layer, and what each truly holds in a frame.
//!
//! Whatever reads a program, from its variables or from its prints, compares it with these.

use tinyvec::TinyVec;

use super::frame::Frame;
use super::layer::{Code, Freedom, Layer, Marks, Role, Sought, State, Window};
use super::snapshot::Snapshot;
use crate::grid::{Cell, Grid, Size, cells};
use crate::text::Text;

/// More equal pieces than this on one cell are a miscount.
const MOST_ALIKE: i128 = 1000;

#[derive(Clone, Copy)]
pub struct LayerForm {
    pub layer: &'static Layer,
    pub kind: Kind,
    /// For a mask of the cells that hold one of the board's codes.
    code: Option<&'static Code>,
    /// The layer's place among a frame's. The board has none.
    source: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A number for each cell.
    Board,
    /// The same, with some sign on the actor's cell.
    BoardAndActor,
    /// A line's values on its route, once its gaps are closed.
    Line,
    Pieces {
        details: usize,
    },
    /// Only where the pieces are.
    Mask,
    /// One detail, added up over the pieces on each cell. A program may count it from so much `less`.
    Sum {
        detail: usize,
        less: i128,
    },
    Countdown {
        extra: i128,
    },
    Total,
    /// The row (0) or the column (1) of a layer's only piece.
    Coordinate(usize),
    /// The way that it faces, clockwise from 1 for up.
    Heading,
    /// One value of a line.
    Entry(usize),
    /// The positive numbers in one of a board's windows.
    Window(usize),
}

/// How much there is of each key, in order, without zeros. Every form can be put so.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bag(pub Vec<(Key, i128)>);

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    /// A row and a column. A program's may be off the board.
    pub place: [i64; 2],
    pub details: TinyVec<[i64; 3]>,
}

impl LayerForm {
    /// They are the same in every frame. The first two are the board, bare and with the actor.
    pub fn all(frame: Frame<'_>) -> Vec<Self> {
        Self::of(frame.scene.board_layer(), &frame.layers())
    }

    pub fn of(layer: &'static Layer, layers: &[State]) -> Vec<Self> {
        let mut all =
            [Kind::Board, Kind::BoardAndActor].map(|kind| Self { layer, kind, code: None, source: None }).to_vec();
        let codes = layer.codes.iter().filter(|_| layer.is_free_in(Freedom::Codes));
        all.extend(codes.map(|code| Self { layer, kind: Kind::Mask, code: Some(code), source: None }));
        for (nth, state) in layers.iter().enumerate() {
            let form = |kind| Self { layer: state.layer(), kind, code: None, source: Some(nth) };
            all.extend(kinds(state).into_iter().map(form));
        }
        all
    }

    /// Those that the report card looks for: the fullest of each layer, or its parts. It follows the first.
    pub fn sought(snapshot: &Snapshot) -> Vec<Self> {
        let mut forms = Self::of(snapshot.board_layer, &snapshot.layers);
        forms.retain(|form| {
            let is_actors_mask = form.layer.role == Role::Actor && form.kind == Kind::Mask;
            matches!(form.layer.sought, Sought::ByRole) && form.is_held() && form.kind != Kind::Line && !is_actors_mask
        });
        if forms.iter().any(|form| form.is_main() && form.kind != Kind::Board) {
            forms.retain(|form| form.kind != Kind::Board);
        }
        let others = snapshot.layers.iter().enumerate().map(|(nth, state)| (Some(nth), state.layer()));
        for (source, layer) in [(None, snapshot.board_layer)].into_iter().chain(others) {
            let kinds = match layer.sought {
                Sought::ByRole | Sought::Never => Vec::new(),
                Sought::Maybe => vec![source.map_or(Kind::Board, |_| Kind::Total)],
                Sought::Places => vec![Kind::Mask],
                Sought::Counts => vec![Kind::Pieces { details: 0 }],
                Sought::Pose => vec![Kind::Coordinate(0), Kind::Coordinate(1), Kind::Heading],
                Sought::Entries(names) => (0..names.len()).map(Kind::Entry).collect(),
                Sought::Windows(windows) => (0..windows.len()).map(Kind::Window).collect(),
            };
            forms.extend(kinds.into_iter().map(|kind| Self { layer, kind, code: None, source }));
        }
        forms.sort_by_key(|form| (!form.layer.leads, !form.is_main(), !form.is_exact()));
        forms
    }

    pub fn name(self) -> &'static Text {
        match (self.kind, self.layer.sought) {
            (Kind::Entry(nth), Sought::Entries(names)) => &names[nth],
            _ => self.code.map_or(&self.layer.name, |code| &code.name),
        }
    }

    pub fn window(self) -> Option<&'static Window> {
        let (Kind::Window(nth), Sought::Windows(windows)) = (self.kind, self.layer.sought) else { return None };
        Some(&windows[nth])
    }

    fn cells_of_window(self, board: Size) -> impl Iterator<Item = Cell> {
        let on_board = |(corner, size): (Cell, Size)| {
            cells(size).map(move |cell| Cell::new(corner.row + cell.row, corner.column + cell.column))
        };
        self.window().map(|window| (window.place)(board)).into_iter().flat_map(on_board)
    }

    /// Whether it is one of several that make up their layer, and that a program may keep or not one by one.
    pub fn is_part(self) -> bool {
        matches!(self.layer.sought, Sought::Pose | Sought::Entries(_) | Sought::Windows(_))
    }

    fn role(self) -> Role {
        match (self.source, self.code) {
            (None, None) => Role::Main,
            (_, code) => code.map_or(self.layer.role, |code| code.role),
        }
    }

    /// Whether it says all that the board does.
    pub fn is_main(self) -> bool {
        self.role() == Role::Main
    }

    pub fn is_number(self) -> bool {
        matches!(self.kind, Kind::Total | Kind::Coordinate(_) | Kind::Heading | Kind::Entry(_))
    }

    /// Whether it is a board of amounts: the problem's own, or one of counts in its place.
    pub fn is_amounts(self) -> bool {
        matches!(self.kind, Kind::Board | Kind::BoardAndActor)
    }

    /// Whether it says so little that any loop's counter holds it now and then.
    pub fn says_little(self) -> bool {
        self.is_number() || self.layer.role == Role::Actor
    }

    /// Whether it is looked for among prints, which are read as boards.
    pub fn is_printed(self) -> bool {
        self.is_amounts() || matches!(self.kind, Kind::Mask | Kind::Sum { .. } | Kind::Countdown { .. })
    }

    /// Whether it is looked for among variables. Those are read as tables, so pieces need no sums.
    pub fn is_held(self) -> bool {
        self.role().is_kept()
            && match self.kind {
                Kind::Board => !self.layer.is_free_in(Freedom::Codes),
                Kind::Mask => !has_telling_details(self.layer),
                Kind::Line | Kind::Pieces { .. } | Kind::Total | Kind::Coordinate(_) => true,
                Kind::BoardAndActor | Kind::Sum { .. } | Kind::Countdown { .. } => false,
                Kind::Heading | Kind::Entry(_) | Kind::Window(_) => false,
            }
    }

    /// Its layer's place in a snapshot, in which the board comes first.
    pub fn place(self) -> usize {
        self.source.map_or(0, |nth| nth + 1)
    }

    /// Whether it leaves nothing of its layer unsaid, as a mask does that has no room for a heading.
    pub fn is_exact(self) -> bool {
        match self.kind {
            _ if self.is_part() => true,
            Kind::Pieces { details } => details > 0,
            Kind::Board | Kind::Total => true,
            Kind::Mask | Kind::Coordinate(_) => {
                self.code.is_none() && self.layer.details.is_empty() && self.layer.is_free_in(Freedom::Order)
            }
            _ => false,
        }
    }

    /// The snapshot with this in its layer's place. What the form leaves unsaid stays, or is made up.
    /// `None` unless all lies on the board.
    pub fn written_into(self, snapshot: &Snapshot, held: &Bag) -> Option<Snapshot> {
        let (mut written, size) = (Some(snapshot).filter(|_| self.code.is_none())?.clone(), snapshot.board.size());
        match (self.source.map(|nth| &mut written.layers[nth]), self.kind) {
            (None, Kind::Window(_)) => {
                let void = self.layer.code(Code::VOID.value.into()).filter(|_| self.layer.codes.len() == 1);
                self.cells_of_window(size).for_each(|cell| written.board[cell] = void.map_or(0, |it| it.value.into()));
                for (key, amount) in &held.0 {
                    written.board[cell_at(key.place, size)?] = *amount;
                }
            }
            (None, _) => {
                written.board =
                    Grid::from_fn(size, |cell| if snapshot.is_free(cell) { snapshot.board[cell] } else { 0 });
                held.amounts()
                    .filter(|&(cell, _)| !snapshot.is_free(cell))
                    .for_each(|(cell, it)| written.board[cell] = it);
            }
            (Some(State::Total(_, value)), _) => *value = held.total(),
            (Some(State::Line(_, values)), Kind::Entry(nth)) => values[nth] = held.total(),
            (Some(State::Pieces(marks)), Kind::Heading) => marks.details[0] = 2 * (held.total() - 1),
            (Some(State::Pieces(marks)), Kind::Coordinate(axis)) => {
                let mut place = Key::of(*marks.cells.first()?, &[]).place;
                place[axis] = held.total().try_into().ok()?;
                marks.cells[0] = cell_at(place, size)?;
            }
            (Some(State::Pieces(marks)), Kind::Mask) if self.layer.is_free_in(Freedom::Countdown) => {
                let left = |cell| marks.iter().find(|&(own, _)| own == cell).map_or(1, |(_, details)| details[0]);
                let cells: Vec<_> = held.0.iter().map(|(key, _)| cell_at(key.place, size)).collect::<Option<_>>()?;
                (marks.details, marks.cells) = (cells.iter().map(|&cell| left(cell)).collect(), cells);
            }
            (Some(State::Pieces(marks)), _) if self.is_exact() => {
                marks.clear();
                let is_counted = self.layer.is_free_in(Freedom::Counting);
                for (key, count) in &held.0 {
                    let most = if self.kind == Kind::Mask { 1 } else { MOST_ALIKE };
                    let count = Some(*count).filter(|&count| count > 0 && (is_counted || count <= most))?;
                    for _ in 0..if is_counted { 1 } else { count } {
                        marks.cells.push(cell_at(key.place, size)?);
                        marks
                            .details
                            .extend(key.details.iter().map(|&it| i128::from(it)).chain(is_counted.then_some(count)));
                    }
                }
            }
            _ => return None,
        }
        Some(written)
    }

    /// What it holds in a frame that has this board and these layers.
    pub fn bag(self, board: &Grid<i128>, layers: &[State]) -> Bag {
        match (self.source.map(|nth| &layers[nth]), self.code) {
            (None, _) if self.is_part() => {
                Bag::of(self.cells_of_window(board.size()).map(|cell| (Key::of(cell, &[]), board[cell].max(0))))
            }
            (Some(State::Line(_, values)), _) if let Kind::Entry(nth) = self.kind => Bag::number(values[nth]),
            (None, Some(code)) => Bag::mask(board.cells().filter(|&cell| board[cell] == code.value.into())),
            (None, None) => Bag::board(board),
            (Some(State::Board(_, board)), _) => Bag::board(board),
            (Some(&State::Total(_, value)), _) => Bag::number(value),
            (Some(State::Line(layer, values)), _) => {
                Bag::along(&layer.route.map_or(Vec::new(), |route| route(board.size())), values.iter().copied())
            }
            (Some(State::Pieces(marks)), _) => of_pieces(self.kind, marks),
        }
    }
}

pub fn cell_at([row, column]: [i64; 2], size: Size) -> Option<Cell> {
    let inside = |index, count| usize::try_from(index).ok().filter(|&index| index < count);
    Some(Cell::new(inside(row, size.rows)?, inside(column, size.columns)?))
}

fn kinds(state: &State) -> Vec<Kind> {
    let layer = state.layer();
    let details = layer.details.len() - usize::from(layer.is_free_in(Freedom::Counting));
    let mut kinds = Vec::new();
    match state {
        State::Total(..) => kinds.push(Kind::Total),
        State::Board(..) => kinds.push(Kind::Board),
        State::Line(..) => kinds.extend(layer.route.map(|_| Kind::Line)),
        State::Pieces(_) => {
            // Directions that the input numbers from 1 are often kept from 0.
            let lesser = 0..=i128::from(layer.is_free_in(Freedom::Counting));
            let summed = (0..details).filter(|_| layer.role == Role::Main);
            kinds.extend(summed.flat_map(|detail| lesser.clone().map(move |less| Kind::Sum { detail, less })));
            kinds
                .extend((0..2).filter(|_| layer.is_free_in(Freedom::Countdown)).map(|extra| Kind::Countdown { extra }));
            kinds.extend(has_telling_details(layer).then_some(Kind::Pieces { details }));
            kinds.push(Kind::Mask);
            kinds.extend((0..2).filter(|_| layer.role == Role::Actor).map(Kind::Coordinate));
        }
    }
    kinds
}

/// Programs number their headings, and time their countdowns, in too many ways to be held to ours.
fn has_telling_details(layer: &Layer) -> bool {
    !layer.details.is_empty() && !layer.is_free_in(Freedom::Countdown) && layer.role != Role::Actor
}

fn of_pieces(kind: Kind, marks: &Marks) -> Bag {
    let count =
        |details: &[i128]| if marks.layer.is_free_in(Freedom::Counting) { details[details.len() - 1] } else { 1 };
    let summed =
        |amount: &dyn Fn(&[i128]) -> i128| Bag::of(marks.iter().map(|(cell, it)| (Key::of(cell, &[]), amount(it))));
    match kind {
        Kind::Pieces { details } => {
            Bag::of(marks.iter().map(|(cell, all)| (Key::of(cell, &all[..details]), count(all))))
        }
        Kind::Sum { detail, less } => summed(&|details| (details[detail] - less) * count(details)),
        Kind::Countdown { extra } => summed(&|details| details[0] + extra),
        Kind::Coordinate(axis) => {
            Bag::number(marks.cells.first().map_or(0, |cell| [cell.row, cell.column][axis] as i128))
        }
        Kind::Heading => Bag::number(marks.details[0] / 2 + 1),
        _ => Bag::mask(marks.cells.iter().copied()),
    }
}

impl Key {
    pub fn of(cell: Cell, details: &[i128]) -> Self {
        Self { place: [cell.row as i64, cell.column as i64], details: details.iter().map(|&it| it as i64).collect() }
    }
}

impl Bag {
    pub fn of(entries: impl IntoIterator<Item = (Key, i128)>) -> Self {
        let mut entries: Vec<_> = entries.into_iter().filter(|&(_, amount)| amount != 0).collect();
        entries.sort_unstable();
        entries.dedup_by(|(key, amount), (kept, sum)| {
            *sum = sum.saturating_add(if key == kept { *amount } else { 0 });
            key == kept
        });
        Self(entries)
    }

    pub fn number(value: i128) -> Self {
        Self::of([(Key::default(), value)])
    }

    /// The values that are above 0, on the first cells of a route.
    pub fn along(route: &[Cell], values: impl Iterator<Item = i128>) -> Self {
        Self::of(route.iter().map(|&cell| Key::of(cell, &[])).zip(values.filter(|&value| value > 0)))
    }

    fn board(board: &Grid<i128>) -> Self {
        Self::of(board.cells().map(|cell| (Key::of(cell, &[]), board[cell])))
    }

    fn mask(cells: impl Iterator<Item = Cell>) -> Self {
        let mut bag = Self::of(cells.map(|cell| (Key::of(cell, &[]), 1)));
        bag.0.iter_mut().for_each(|(_, amount)| *amount = 1);
        bag
    }

    pub fn total(&self) -> i128 {
        self.0.iter().fold(0, |sum, (_, amount)| amount.saturating_add(sum))
    }

    /// With none of the details, or only this one.
    pub fn reduced(&self, detail: Option<usize>) -> Self {
        let reduced =
            |key: &Key| Key { place: key.place, details: detail.map(|nth| key.details[nth]).into_iter().collect() };
        Self::of(self.0.iter().map(|(key, amount)| (reduced(key), *amount)))
    }

    pub fn on(&self, cell: Cell) -> Self {
        let place = Key::of(cell, &[]).place;
        Self(self.0.iter().filter(|(key, _)| key.place == place).cloned().collect())
    }

    /// For a true one, which is all on the board.
    pub fn amounts(&self) -> impl Iterator<Item = (Cell, i128)> {
        self.0.iter().map(|(key, amount)| (Cell::new(key.place[0] as usize, key.place[1] as usize), *amount))
    }
}
