//! The wrong value, the suspect lines and the fix, for a terminal.

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use super::boards;
use super::table::BOLD;
use crate::examine::Findings;
use crate::explain::locate::{Location, Reason, Suspect};
use crate::explain::state::{Holding, WrongValue};
use crate::problem::layer::Layer;
use crate::text::{Lang, Text, printable, text};

const WIDEST_LINE: usize = 160;
const MOST_LISTED: usize = 4;

pub static WRONG_VALUE: Text = Text::new("처음 틀린 값", "First wrong value");

pub fn text(location: &Location, findings: &Findings, lang: Lang) -> String {
    let mut out = String::new();
    if let Some(wrong) = &location.wrong_value {
        let label = WRONG_VALUE.get(lang);
        out += &format!("{BOLD}{label}{BOLD:#}: {}\n", printable(wrong_value(wrong).get(lang)));
    }
    let (lines, code): (_, Vec<_>) = (location.lines(), findings.code.lines().collect());
    let width = lines.iter().max().map_or(1, |last| last.to_string().len());
    let (blank, file) = (" ".repeat(width), printable(&findings.source.name()));
    out += &format!("{BOLD}{}{BOLD:#}\n{blank}--> {file}:{}\n{blank} |\n", heading(location).get(lang), lines[0]);
    for line in lines {
        let source = code.get(line - 1).copied().unwrap_or_default();
        out += &format!("{line:>width$} | {}\n", shown(source));
        for Suspect { part, reason: why, .. } in location.suspects.iter().filter(|suspect| suspect.line == line) {
            let part = part.clone().unwrap_or(source.len() - source.trim_start().len()..source.trim_end().len());
            let [start, end] = [part.start, part.end].map(|at| shown(source.get(..at).unwrap_or_default()).width());
            let (mark, colour) = if matches!(why, Reason::Mended | Reason::MendsPhase) {
                ("^", AnsiColor::Red)
            } else {
                ("-", AnsiColor::Blue)
            };
            let (marks, style) = (mark.repeat(end.saturating_sub(start).max(1)), colour.on_default().bold());
            out += &format!("{blank} | {:start$}{style}{marks} {}{style:#}\n", "", printable(reason(why).get(lang)));
        }
    }
    out
}

pub(super) fn shown(line: &str) -> String {
    printable(&line.replace('\t', "    ").chars().take(WIDEST_LINE).collect::<String>())
}

/// As sure as the first line is.
pub fn heading(location: &Location) -> Text {
    match location.suspects[0].reason {
        Reason::Mended | Reason::MendsPhase => Text::new("틀린 줄", "The wrong line"),
        Reason::Crashed { .. } | Reason::Undefined => Text::new(
            "에러가 난 줄 (원인은 더 앞에 있을 수 있습니다)",
            "Where it broke down (the cause may lie earlier)",
        ),
        Reason::Rewritten => Text::new("틀린 과정의 코드", "The code of the wrong phase"),
        Reason::Unset => Text::new("초기화하지 않은 변수", "The variable that is not initialised"),
        Reason::Loops => Text::new("끝나지 않은 반복문", "The loop that did not end"),
        Reason::TakesTime { .. } => Text::new("시간이 많이 드는 줄", "Where the time goes"),
        _ => Text::new(
            "의심되는 줄 (추정이며, 가능성이 높은 순서입니다)",
            "Lines to look at (a guess, the likeliest first)",
        ),
    }
}

pub fn reason(reason: &Reason) -> Text {
    match reason {
        Reason::Mended => Text::new("여기를 고치면 답이 모두 맞습니다", "mended here, every answer is right"),
        Reason::Helps { mended, tried } => text!(
            "여기를 바꿔 보니 틀리던 입력 {tried}개 중 {mended}개가 맞았습니다",
            "a change here mends {mended} of {tried} failing inputs"
        ),
        Reason::MendsPhase => Text::new("여기를 고치면 그 과정이 맞습니다", "mended here, its phase is right"),
        Reason::Rewritten => Text::new(
            "작은 수정으로는 고치지 못했고, 여기부터 새로 쓰면 그 과정이 맞습니다",
            "no small edit was found; written anew from here, its phase is right",
        ),
        Reason::Crashed { index_and_size: Some((index, None)) } => {
            text!("여기서 에러가 났습니다 (인덱스 {index})", "it crashed here (index {index})")
        }
        Reason::Crashed { index_and_size: Some((index, Some(size))) } => {
            text!(
                "여기서 에러가 났습니다 (크기 {size}, 인덱스 {index})",
                "it crashed here (index {index}, size {size})"
            )
        }
        Reason::Crashed { .. } => Text::new("여기서 에러가 났습니다", "it crashed here"),
        Reason::Undefined => Text::new("검사용 빌드가 여기서 멈췄습니다", "the checked build stopped here"),
        Reason::Unset => Text::new(
            "여기서 선언한 변수를 초기화하지 않고 읽습니다",
            "a variable of this line is read before it is set",
        ),
        Reason::SetsSize => {
            Text::new("그 줄에서 쓰는 배열의 크기를 정합니다", "sets the size of an array that is used there")
        }
        Reason::Loops => {
            Text::new("중단할 때까지 이 반복문을 돌고 있었습니다", "it was still in this loop when it was stopped")
        }
        Reason::TakesTime { percent } => text!("측정한 시간의 약 {percent}%", "about {percent}% of the time measured"),
        Reason::Wrote => Text::new("이 줄이 그 값을 썼습니다", "wrote the value"),
        Reason::LetThrough(values) if values.is_empty() => {
            Text::new("이 조건을 거쳐 값을 썼습니다", "let the write through")
        }
        Reason::LetThrough(passes) => {
            let pass = |values: &Vec<(String, i64)>| {
                values.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
            };
            let values = listed(passes.iter().map(pass), " · ");
            text!("이 조건을 거쳐 값을 쓸 때: {values}", "let through {values}")
        }
        Reason::InWrongPhase => Text::new("틀린 과정에서 실행되는 코드입니다", "takes part in a wrong phase"),
    }
}

pub fn wrong_value(WrongValue { moment, form, variable, cell, holding, expected, actual, .. }: &WrongValue) -> Text {
    let (row, column) = cell.map_or((0, 0), |cell| (cell.row + 1, cell.column + 1));
    let place = text!("{row}행 {column}열", "row {row}, column {column}");
    let numbers = || [expected, actual].map(|number| text!("{number}", "{number}"));
    let (subject, [right, own]) = match holding {
        Holding::Element(_) if cell.is_none() => (text!("{variable}", "{variable}"), numbers()),
        Holding::Element(indices) => {
            (text!("{variable}{indices} ({place})", "{variable}{indices} ({place})", place = place), numbers())
        }
        Holding::Amount | Holding::Pieces(_) => (
            text!(
                "{variable}에 담긴 {place}의 {layer}",
                "what {variable} has on {place} ({layer})",
                place = place,
                layer = form.name()
            ),
            if let Holding::Pieces(both) = holding {
                both.each_ref().map(|side| pieces(form.layer, side))
            } else {
                numbers()
            },
        ),
    };
    text!(
        "{when} · {subject} = {own}, 맞는 값은 {right}",
        "{when} · {subject} is {own}, and should be {right}",
        when = boards::heading(moment),
        subject = subject,
        own = own,
        right = right
    )
}

/// Each piece is its details, and then its count. The numbers stay as they are, since a wrong one may be no direction.
fn pieces(layer: &Layer, pieces: &[Vec<i128>]) -> Text {
    Text::by_lang(|lang| {
        let piece = |numbers: &Vec<i128>| {
            let (count, details) = numbers.split_last().expect("a piece has a count");
            let details =
                layer.details.iter().zip(details).map(|(key, value)| format!("{} {value}", detail(key, lang)));
            let details = details.collect::<Vec<_>>().join(", ");
            if *count == 1 { format!("({details})") } else { format!("({details}) ×{count}") }
        };
        listed(pieces.iter().map(piece), " ")
    })
}

fn listed(items: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    let more = (items.len() > MOST_LISTED).then(|| "…".to_owned());
    items.take(MOST_LISTED).chain(more).collect::<Vec<_>>().join(separator)
}

pub fn detail(key: &str, lang: Lang) -> &str {
    let korean = match key {
        "mass" => "질량",
        "speed" => "속력",
        "direction" => "방향",
        _ => key,
    };
    lang.pick(korean, key)
}
