//! A named mistake, and where it first departs from the rules.

use super::boards;
use super::table::{self, Table};
use crate::explain::diagnose::Diagnosis;
use crate::explain::first_difference::FirstDifference;
use crate::grid::Cell;
use crate::problem::layer::{Layer, State};
use crate::problem::mistake::Mistake;
use crate::problem::snapshot::Snapshot;
use crate::text::{Lang, Text, text};

pub const ONLY_THE_ANSWER: Text = Text::new(
    "격자는 끝까지 같고, 마지막에 답을 구하는 부분에서 달라집니다.",
    "The boards agree to the end; the difference is in working out the answer.",
);

pub fn heading(Mistake { id, .. }: &Mistake) -> Text {
    text!("틀린 이유: {id}", "Mistake: {id}")
}

/// Labels and their sentences.
pub fn rows(mistake: &Mistake) -> [[Text; 2]; 3] {
    [
        [Text::new("내 코드:", "Behaves as if:"), mistake.behaviour.clone()],
        [Text::new("규칙:", "The rule:"), mistake.rule.clone()],
        [Text::new("확인할 곳:", "Look for:"), mistake.look_for.clone()],
    ]
}

pub fn evidence(Diagnosis { agreed, wrong_alike, .. }: &Diagnosis) -> Text {
    text!(
        "이렇게 틀린 풀이와 내 코드의 출력이 입력 {agreed}개에서 모두 같습니다 (그중 오답 {wrong_alike}개).",
        "The program agrees with this model on all {agreed} inputs tried, {wrong_alike} of which it gets wrong."
    )
}

pub fn when(first: &FirstDifference) -> Text {
    text!("처음 달라지는 곳: {when}", "First difference: {when}", when = boards::heading(&first.right.moment))
}

/// The two sides, for a terminal.
pub fn boards(FirstDifference { right, mistaken, cells, .. }: &FirstDifference, lang: Lang) -> String {
    let half = |name: &str, snapshot: &Snapshot| {
        let (totals, marks) = (boards::totals(&snapshot.layers, lang), snapshot.marks());
        let mut lines = vec![format!("{name} ({})", totals.join(", "))];
        lines.extend(Table::new(&snapshot.board, cells, &marks).around_first_marked().lines());
        lines.extend(boards::details(&marks, lang, |cell| cells.iter().take(3).any(|&differing| differing == cell)));
        lines
    };
    let halves = table::side_by_side(
        &half(lang.pick("규칙대로", "by the rules"), right),
        &half(lang.pick("내 코드대로", "with the mistake"), mistaken),
    );
    let brackets = (!cells.is_empty()).then_some(lang.pick("다른 칸", "differs"));
    halves + &boards::legend(&[right.marks(), mistaken.marks()].concat(), brackets, lang).unwrap_or_default()
}

/// One thing that differs, and its cell if it has one: a number on the board, else pieces, else a total.
pub fn what(FirstDifference { right, mistaken, .. }: &FirstDifference) -> (Text, Option<Cell>) {
    let on_board = right
        .wrong_cells(&right.board, &mistaken.board)
        .first()
        .map(|&cell| (numbers(&on(right.board_layer, cell), right.board[cell], mistaken.board[cell]), Some(cell)));
    let layers = || right.layers.iter().zip(&mistaken.layers);
    let in_pieces = layers().find_map(|(ours, theirs)| {
        let (State::Pieces(own), State::Pieces(other)) = (ours, theirs) else { return None };
        let (cell, counts) =
            (right.layer_differences(ours, theirs).into_iter().min()?, [own, other].map(|it| it.cells.len()));
        let place = text!("{what} 표시가 다릅니다", "{what} differs", what = on(own.layer, cell));
        let counted = numbers(&text!("{place}. 전체 개수", "{place}. In all", place = place), counts[0], counts[1]);
        Some((if counts[0] == counts[1] { place } else { counted }, Some(cell)))
    });
    let in_totals = layers().find_map(|(ours, theirs)| {
        let ((layer, ours), (_, theirs)) = ours.as_total().zip(theirs.as_total())?;
        (ours != theirs).then(|| (numbers(&layer.name, ours, theirs), None))
    });
    let unseen = Text::new("격자 밖에 남은 것이 다릅니다", "what lies beyond the board differs");
    on_board.or(in_pieces).or(in_totals).unwrap_or((unseen, None))
}

fn on(layer: &Layer, cell: Cell) -> Text {
    text!("{cell} {layer}", "{layer} on {cell}", layer = layer.name)
}

fn numbers<T: std::fmt::Display>(what: &Text, right: T, mistaken: T) -> Text {
    text!(
        "{what}: 규칙대로는 {right}, 실수하면 {mistaken}",
        "{what}: {right} by the rules, {mistaken} with the mistake",
        what = what
    )
}
