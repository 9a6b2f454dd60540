//! The report card, in words.

use std::cmp::Reverse;

use anstyle::AnsiColor;

use super::location::detail;
use super::table::{BOLD, padded, width};
use crate::explain::card::{Card, Evidence, Row, Status, Witness};
use crate::grid::Direction;
use crate::problem::Answer;
use crate::problem::form::{Bag, Key, Kind, LayerForm};
use crate::problem::frame::{Phase, START};
use crate::text::{Lang, Text, counted, listed, printable, text};

pub const HEADING: Text = Text::new("과정별 채점", "Phase by phase");
pub const HEADING_IN_HINDSIGHT: Text =
    Text::new("과정별 채점 (고친 코드와 비교해서 다시 확인)", "Phase by phase, checked again beside a mended copy");
/// A longer input is only in the JSON and the page.
const MOST_INPUT_LINES: usize = 12;
const MOST_STRETCHES: usize = 2;
const NARROWEST: usize = 28;

pub fn name(phase: &Phase) -> Text {
    if *phase == START { Text::new("입력과 준비", "reading") } else { phase.name.clone() }
}

pub fn names(phases: impl IntoIterator<Item = &'static Phase>) -> Text {
    Text::joined(&phases.into_iter().map(name).collect::<Vec<_>>(), ", ")
}

pub fn id(status: &Status) -> &'static str {
    match status {
        Status::Right { .. } => "right",
        Status::Wrong(_) => "wrong",
        Status::Missing => "missing",
        Status::Unknown => "unknown",
    }
}

pub fn lines(row: &Row) -> Text {
    let span =
        |&[first, last]: &[usize; 2]| if first == last { first.to_string() } else { format!("{first}–{last}") };
    let spans = match row.lines.len() {
        0 => return Text::new("", ""),
        1..=MOST_STRETCHES => row.lines.iter().map(span).collect::<Vec<_>>().join(", "),
        _ => {
            let mut longest = row.lines.clone();
            longest.sort_by_key(|[first, last]| Reverse(last - first));
            longest[..MOST_STRETCHES].sort_unstable();
            format!("{}, …", longest[..MOST_STRETCHES].iter().map(span).collect::<Vec<_>>().join(", "))
        }
    };
    let word = if spans.contains(['–', ',']) { "lines" } else { "line" };
    text!("{spans}줄", "{word} {spans}")
}

pub fn remark(row: &Row) -> Text {
    let own = match &row.status {
        &Status::Right { states } => {
            let all = counted(states, "state");
            text!("상태 {states}개에서 맞음", "right on {all}")
        }
        Status::Wrong(witness) => sentence(witness),
        Status::Missing => Text::new("아직 없음", "not written yet"),
        Status::Unknown => Text::new("따로 확인하지 못함", "could not be checked by itself"),
    };
    match row.with[..] {
        [] => own,
        _ => text!(
            "{own} (함께 확인: {others})",
            "{own} (checked together with {others})",
            own = own,
            others = names(row.with.clone())
        ),
    }
}

/// For a table.
pub fn wrong_names(card: Option<&Card>, lang: Lang) -> String {
    listed(card.into_iter().flat_map(Card::wrong).map(|row| name(row.phase).get(lang).to_owned()))
}

pub fn mark(status: &Status) -> (char, AnsiColor) {
    match status {
        Status::Right { .. } => ('✓', AnsiColor::Green),
        Status::Wrong(_) => ('✗', AnsiColor::Red),
        Status::Missing => ('-', AnsiColor::BrightBlack),
        Status::Unknown => ('?', AnsiColor::Yellow),
    }
}

/// For a terminal of so many columns. `shown` is the input that stands just above it.
pub fn text(card: &Card, heading: &Text, shown: &str, columns: usize, lang: Lang) -> String {
    let widest =
        |part: &dyn Fn(&Row) -> Text| card.rows.iter().map(|row| width(part(row).get(lang))).max().unwrap_or(0);
    let (names, places) = (widest(&|row| name(row.phase)), widest(&lines));
    let margin = 4 + names + 2 + if places > 0 { places + 2 } else { 0 };
    // In a narrow terminal, the sentence goes below its row.
    let indent = if margin + NARROWEST <= columns { margin } else { 4 };
    let mut out = format!("{BOLD}{}{BOLD:#}\n", heading.get(lang));
    for (nth, row) in card.rows.iter().enumerate() {
        let (mark, colour) = mark(&row.status);
        let is_repeat = nth > 0 && mark == '✗' && row.with.contains(&card.rows[nth - 1].phase);
        let remark = if is_repeat {
            Text::new("위 과정과 함께 틀림", "wrong together with the one above")
        } else {
            remark(row)
        };
        let mut below = wrapped(&printable(remark.get(lang)), columns.saturating_sub(indent));
        if let (Status::Wrong(witness), false) = (&row.status, is_repeat) {
            below.extend(input(&witness.test.input, shown, columns.saturating_sub(indent), lang));
        }
        let (style, first) =
            (colour.on_default().bold(), if indent == margin { below.remove(0) } else { String::new() });
        let head = format!("{}  {}", padded(name(row.phase).get(lang), names), lines(row).get(lang));
        out += format!("  {style}{mark}{style:#} {}{first}", padded(&head, margin - 4)).trim_end();
        out.extend(below.iter().map(|line| format!("\n{:indent$}{line}", "")).chain(["\n".to_owned()]));
    }
    out
}

fn input(input: &str, shown: &str, columns: usize, lang: Lang) -> Vec<String> {
    let (label, count) = (lang.pick("입력: ", "input: "), input.lines().count());
    if input == shown {
        return vec![format!("{label}{}", lang.pick("위 반례", "the counterexample"))];
    } else if count > MOST_INPUT_LINES || input.lines().any(|line| width(label) + line.len() > columns) {
        return wrapped(
            text!("{label}{count}줄, 페이지에 있습니다", "{label}{count} lines, in the page").get(lang),
            columns,
        );
    }
    let labels = [label.to_owned()].into_iter().chain(std::iter::repeat(" ".repeat(width(label))));
    labels.zip(input.lines()).map(|(label, line)| label + line).collect()
}

fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| width(line) + 1 + width(word) <= columns) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

fn sentence(witness: &Witness) -> Text {
    match witness.is_delayed {
        true => text!("뒤 과정에서 드러납니다: {told}", "it shows in a later phase: {told}", told = sighting(witness)),
        false => sighting(witness),
    }
}

fn sighting(Witness { test, step, evidence, why, is_delayed }: &Witness) -> Text {
    let why = why.as_ref().map_or(Text::new("", ""), |why| text!(" ({why})", " ({why})", why = why));
    let told = match evidence {
        Evidence::Value { form, place, expected, actual } => value(*form, *place, [expected, actual], &why),
        Evidence::Answer { expected, actual, nth } => return answer(expected, actual.as_ref(), *nth, &why),
        Evidence::Unread => Text::new(
            "입력을 읽지 않습니다. 어떤 입력에서도 똑같이 실행됩니다",
            "it never reads its input: it runs alike on every one",
        ),
        Evidence::EndsEarly => Text::new("아직 끝나면 안 되는데 끝납니다", "it ends, though the rules go on"),
        Evidence::GoesOn => text!("끝나야 하는데{why} 계속합니다", "it should end{why}, but goes on", why = why),
        Evidence::Crash if *is_delayed => Text::new("에러가 납니다", "it crashes"),
        Evidence::Hang if *is_delayed => Text::new("끝나지 않습니다", "it does not end"),
        Evidence::Crash => Text::new("여기서 에러가 납니다", "it crashes here"),
        Evidence::Hang => Text::new("여기서 끝나지 않습니다", "it does not end here"),
    };
    match test.case.steps() > 1 && *step > 0 {
        true => text!("{step}단계에서 {told}", "in step {step}, {told}", told = told),
        false => told,
    }
}

fn answer(expected: &Answer, actual: Option<&Answer>, nth: usize, why: &Text) -> Text {
    let (Some(right), Some(own)) = (expected.0.get(nth), actual.and_then(|actual| actual.0.get(nth))) else {
        let right = expected.on_one_line();
        return text!(
            "마지막 상태로 구한 답은 {right}인데, 출력에 답이 없습니다",
            "its last state gives {right}, but no such answer is printed"
        );
    };
    text!(
        "마지막 상태로 구한 값은 {right}{why}인데 출력은 {own}입니다",
        "its last state gives {right}{why}, but it prints {own}",
        why = why
    )
}

fn value(form: LayerForm, place: Option<[i64; 2]>, [expected, actual]: [&Bag; 2], why: &Text) -> Text {
    let (right, own, name) = (expected.total(), actual.total(), form.name());
    let cell = place.map_or(String::new(), |[row, column]| format!("({}, {})", row + 1, column + 1));
    match form.kind {
        Kind::Coordinate(axis) => {
            let (right, own, axis) =
                (right + 1, own + 1, [Text::new("행", "row"), Text::new("열", "column")][axis].clone());
            text!(
                "{name} 위치는 {right}{axis}이어야 하는데{why} {own}{axis}입니다",
                "the {name} should be in {axis} {right}{why}, but is in {axis} {own}",
                name = name,
                axis = axis,
                why = why
            )
        }
        Kind::Heading => {
            let [right, own] = [right, own].map(|quarters| Direction::Up.turned(2 * (quarters as isize - 1)).arrow());
            text!(
                "{name}의 맞는 방향은 {right}{why}인데 {own}입니다",
                "the {name} should face {right}{why}, but faces {own}",
                name = name,
                why = why
            )
        }
        Kind::Pieces { details: 0 } => text!(
            "{cell}에 있어야 할 {name} 수는 {right}{why}인데 {own}입니다",
            "{cell} should hold {right} of the {name}{why}, but holds {own}",
            name = name,
            why = why
        ),
        Kind::Total | Kind::Entry(_) => text!(
            "{name}의 맞는 값은 {right}{why}인데 {own}입니다",
            "the {name} should be {right}{why}, but is {own}",
            name = name,
            why = why
        ),
        Kind::Mask if own == 0 => text!(
            "{cell}에 {name} 표시가 있어야 하는데{why} 없습니다",
            "{cell} should be marked \"{name}\"{why}, but is not",
            name = name,
            why = why
        ),
        Kind::Mask if right == 0 => text!(
            "{cell}에 {name} 표시가 없어야 하는데{why} 있습니다",
            "{cell} should not be marked \"{name}\"{why}, but is",
            name = name,
            why = why
        ),
        Kind::Mask => text!(
            "{cell}의 {name} 표시는 하나여야 하는데{why} {own}개입니다",
            "{cell} should be marked \"{name}\" once{why}, but is {own} times",
            name = name,
            why = why
        ),
        Kind::Pieces { .. } => {
            let count =
                |bag: &Bag, key: &Key| bag.0.iter().find(|(other, _)| other == key).map_or(0, |(_, count)| *count);
            let beyond = |one: &Bag, other: &Bag| {
                one.0.iter().find(|(key, many)| *many > count(other, key)).map(|(key, _)| key.clone())
            };
            match (beyond(expected, actual), beyond(actual, expected)) {
                (Some(lacking), Some(surplus)) => text!(
                    "{cell}에 있어야 할 {name}: {right}{why}, 대신 있는 것: {own}",
                    "{cell} should have a {name} with {right}{why}, but has one with {own}",
                    name = name,
                    why = why,
                    right = piece(form, &lacking),
                    own = piece(form, &surplus)
                ),
                (lacking, surplus) => {
                    let key = lacking.or(surplus).unwrap_or_default();
                    let (right, own) = (count(expected, &key), count(actual, &key));
                    if right == 0 {
                        return text!(
                            "{cell}에 없어야 할 {name}: {piece}{why}, 개수 {own}",
                            "{cell} should have no {name} with {piece}{why}, but has {own}",
                            name = name,
                            why = why,
                            piece = piece(form, &key)
                        );
                    }
                    text!(
                        "{cell}에 {piece}인 {name} 수는 {right}{why}인데 {own}입니다",
                        "{cell} should have {right} of the {name} with {piece}{why}, but has {own}",
                        name = name,
                        why = why,
                        piece = piece(form, &key)
                    )
                }
            }
        }
        Kind::Window(_) if let [Some(right), Some(own)] = [right, own].map(|value| form.layer.code(value)) => text!(
            "{cell}의 맞는 색은 {right}{why}인데 {own}입니다",
            "{cell} should be {right}{why}, but is {own}",
            right = right.name,
            own = own.name,
            why = why
        ),
        _ => text!(
            "{cell}의 맞는 값은 {right}{why}인데 {own}입니다",
            "{cell} should be {right}{why}, but is {own}",
            why = why
        ),
    }
}

fn piece(form: LayerForm, key: &Key) -> Text {
    Text::by_lang(|lang| {
        let details =
            form.layer.details.iter().zip(&key.details).map(|(name, value)| format!("{} {value}", detail(name, lang)));
        details.collect::<Vec<_>>().join(", ")
    })
}
