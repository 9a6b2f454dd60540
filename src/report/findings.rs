//! One program's findings, for a terminal.

use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::table::{self, BOLD, Table};
use super::{against, boards, card, clues, fix, location, mistake, shell, words};
use crate::examine::{Counterexample, Findings, Note, Stage, Verdict, Violated};
use crate::explain::diagnose::Diagnosis;
use crate::problem::choice::Choice;
use crate::text::{Lang, Text, counted, printable, text};

const SHOWN_LINES: usize = 20;

pub fn verdict_style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => AnsiColor::Green,
        Verdict::ExtraOutput | Verdict::NotRun => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    }
    .on_default()
    .bold()
}

/// The slowest test's time and the greatest memory, as `0.12 s` and `38 MB`.
pub fn usage(findings: &Findings) -> [String; 2] {
    findings.figures.as_ref().map_or(["-", "-"].map(str::to_owned), |figures| {
        [format!("{:.2} s", figures.usage.cpu.as_secs_f64()), format!("{} MB", figures.usage.memory.div_ceil(1 << 20))]
    })
}

/// What can be printed while the search goes on.
pub fn early(stage: Stage, findings: &Findings, columns: usize, lang: Lang) -> String {
    match stage {
        Stage::Retried { is_mended } => {
            let (verdict, sentence) = if is_mended {
                (Verdict::Accepted, lang.pick("지난 반례는 이제 통과합니다.", "The last counterexample passes now."))
            } else {
                (
                    Verdict::WrongAnswer,
                    lang.pick("지난 반례를 아직 통과하지 못합니다.", "The last counterexample still fails."),
                )
            };
            format!("{0}{sentence}{0:#}\n\n", verdict_style(verdict))
        }
        Stage::Verdict => verdict(findings, lang),
        Stage::Card | Stage::Hindsight => {
            let heading = if stage == Stage::Card { card::HEADING } else { card::HEADING_IN_HINDSIGHT };
            let shown = findings.counterexample.as_ref().map_or("", |example| &example.test.input);
            paragraphs(findings.card.iter().map(|found| card::text(found, &heading, shown, columns, lang)))
        }
        Stage::Mistake => {
            paragraphs(findings.diagnosis.iter().map(|diagnosis| named_mistake(diagnosis, findings, lang)))
        }
    }
}

fn verdict(findings: &Findings, lang: Lang) -> String {
    let mut parts = vec![headline(findings, lang)];
    parts.extend(findings.detail.as_ref().map(|detail| printable(words::detail(detail).get(lang))));
    if !findings.message.trim().is_empty() {
        // A compiler's first error and a traceback's last line are what matter.
        parts.push(indented(&excerpt(&findings.message)));
    }
    if !findings.sitting.before.is_empty() {
        parts.push(words::LEFT_OVER.get(lang).to_owned());
    }
    parts.extend(findings.counterexample.as_ref().map(|example| counterexample(example, findings, lang)));
    let doubts = findings.notes.iter().filter(|note| matches!(note, Note::Doubtful(_)));
    parts.extend(doubts.map(|doubt| words::note(doubt).get(lang).to_owned()));
    parts.extend(findings.choice.as_ref().map(|found| choice(found, lang)));
    parts.iter().map(|part| part.trim_end().to_owned() + "\n").collect::<Vec<_>>().join("\n")
}

/// What follows the early parts, if anything does.
pub fn explanation(findings: &Findings, lang: Lang) -> String {
    let mut parts = Vec::new();
    let clues: Vec<_> = clues::told(findings).map(|clue| format!("  - {}", clue.get(lang))).collect();
    if !clues.is_empty() {
        parts.push(format!("{}\n{}", title(clues::HEADING.get(lang)), clues.join("\n")));
    }
    parts.extend(against::parting(findings, lang));
    parts.extend(findings.location.as_ref().map(|location| location::text(location, findings, lang)));
    parts.extend(findings.fix.as_ref().map(|found| fix::whole(found, lang)));
    parts.extend(findings.partial_fix.as_ref().map(|found| fix::partial(found, lang)));
    parts.extend(
        fix::ours(findings).map(|(heading, code)| format!("{}\n{}", title(heading.get(lang)), indented(&code))),
    );
    parts.extend(findings.violation.as_ref().map(|violated| violation(violated, findings, lang)));
    let saved = findings.counterexample.as_ref().and_then(|example| example.path.as_ref());
    parts.extend(saved.map(|input| next_steps(findings, input, lang)));
    paragraphs(parts)
}

fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().map(|part| format!("\n{}\n", part.trim_end())).collect()
}

fn title(text: &str) -> String {
    format!("{BOLD}{text}{BOLD:#}")
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}

/// The beginning and the end of someone else's text, made safe for a terminal.
pub(super) fn excerpt(text: &str) -> String {
    let cut = |line: &str| {
        printable(&line.chars().take(160).collect::<String>()) + if line.chars().count() > 160 { " …" } else { "" }
    };
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let shown = match lines.len().checked_sub(SHOWN_LINES + 1) {
        Some(1..) => [&lines[..SHOWN_LINES / 2], &["…"], &lines[lines.len() - SHOWN_LINES / 2..]].concat(),
        _ => lines,
    };
    shown.into_iter().map(cut).collect::<Vec<_>>().join("\n")
}

fn headline(findings: &Findings, lang: Lang) -> String {
    let style = verdict_style(findings.verdict);
    let toolchain = if findings.toolchain.is_empty() { String::new() } else { format!(" ({})", findings.toolchain) };
    let mut headline = format!(
        "{style}{}{style:#}  {}{toolchain}",
        words::verdict(findings).get(lang),
        printable(&findings.source.name())
    );
    headline.extend(figures(findings).map(|line| format!("\n{}", line.get(lang))));
    headline
}

pub(super) fn figures(findings: &Findings) -> Option<Text> {
    let figures = findings.figures.as_ref()?;
    let ([time, memory], passed, tests) = (usage(findings), figures.passed, counted(figures.passed, "test"));
    if findings.notes.contains(&Note::SpeedNotJudged) {
        return Some(text!("테스트 {passed}개 통과", "{tests} passed"));
    } else if let Some(compared) = &findings.against {
        let theirs = compared.cpu.map(|cpu| (printable(&compared.programs[0].name()), cpu.as_secs_f64()));
        let theirs = theirs.map_or(String::new(), |(name, seconds)| format!(" ({name} {seconds:.2} s)"));
        return Some(text!(
            "테스트 {passed}개 통과 · 시간 {time}{theirs} · 메모리 {memory}",
            "{tests} passed · CPU {time}{theirs} · memory {memory}"
        ));
    }
    let (seconds, megabytes) = (figures.limits.cpu.as_secs_f64(), figures.limits.memory >> 20);
    Some(text!(
        "테스트 {passed}개 통과 · 시간 {time} (제한 {seconds} s) · 메모리 {memory} (제한 {megabytes} MB)",
        "{tests} passed · CPU {time} (limit {seconds} s) · memory {memory} (limit {megabytes} MB)"
    ))
}

/// The input, the answer and the output, each with its name.
pub(super) fn blocks(example: &Counterexample, findings: &Findings, lang: Lang) -> [(String, String); 3] {
    let (sitting, names) = (&findings.sitting, findings.against.as_ref().map(against::names));
    let expected = names.map_or(Text::new("정답", "Expected"), |names| text!("{names}의 출력", "From {names}"));
    let actual = if example.actual.trim().is_empty() { lang.pick("(없음)", "(nothing)") } else { &example.actual };
    [
        (lang.pick("반례", "Counterexample").to_owned(), sitting.input(&example.test.input)),
        (expected.get(lang).to_owned(), sitting.expected(&example.test)),
        (lang.pick("내 출력", "Actual").to_owned(), actual.to_owned()),
    ]
}

fn counterexample(example: &Counterexample, findings: &Findings, lang: Lang) -> String {
    blocks(example, findings, lang)
        .map(|(name, text)| format!("{}\n{}", title(&name), indented(&excerpt(&text))))
        .concat()
}

pub(super) const CHOICE: Text = Text::new("정답이 나오는 방법", "How the answer is reached");

fn choice(Choice { words, outcome }: &Choice, lang: Lang) -> String {
    let (marks, layer) = (outcome.marks(), outcome.board_layer);
    let board = Table::new(&outcome.board, &[], &marks).lettered(layer.codes).fitting_a_screen().lines();
    let keys = boards::codes(layer, lang).into_iter().chain(boards::legend(&marks, None, lang));
    let lines: Vec<_> = [words.get(lang).to_owned()].into_iter().chain(board).chain(keys).collect();
    format!("{}\n{}", title(CHOICE.get(lang)), indented(&lines.join("\n")))
}

fn violation(violated: &Violated, findings: &Findings, lang: Lang) -> String {
    let [heading, body] = warning(violated, findings, lang);
    format!("{}\n{}", title(&heading), indented(&body))
}

/// A heading, and the lines under it.
pub(super) fn warning(violated: &Violated, findings: &Findings, lang: Lang) -> [String; 2] {
    let heading = format!("{}: {}", lang.pick("주의", "Warning"), words::violation(violated).get(lang));
    let risk = lang.pick(
        "정의되지 않은 동작이라, 여기서는 답이 맞아도 다른 컴퓨터에서는 틀릴 수 있습니다.",
        "That is undefined behaviour: it can give the right answer here, and fail on another machine.",
    );
    let is_shown = findings.counterexample.as_ref().is_some_and(|example| example.test.input == violated.test.input);
    let input = if is_shown {
        lang.pick("위 반례에서 일어납니다.", "The counterexample sets it off.").to_owned()
    } else {
        let saved = violated.path.as_ref().map(|path| format!(" ({})", printable(&path.to_string_lossy())));
        let heading = lang.pick("이 입력에서 일어납니다", "This input sets it off");
        format!(
            "{heading}{}:\n{}",
            saved.unwrap_or_default(),
            indented(&excerpt(&findings.sitting.input(&violated.test.input)))
        )
    };
    [heading, format!("{risk}\n{input}")]
}

fn named_mistake(diagnosis: &Diagnosis, findings: &Findings, lang: Lang) -> String {
    let mut out = String::new();
    for named in diagnosis.model.iter().map(|variant| variant.mistake) {
        let rows = mistake::rows(named).map(|row| row.map(|text| text.get(lang).to_owned()).to_vec());
        out += &format!("{}\n{}", title(mistake::heading(named).get(lang)), indented(&table::columns(&rows)));
    }
    out += &format!("  {}\n\n", mistake::evidence(diagnosis).get(lang));
    out + &match &findings.first_difference {
        Some(first) => {
            format!("{}\n{}", title(mistake::when(first).get(lang)), indented(&mistake::boards(first, lang)))
        }
        None => mistake::ONLY_THE_ANSWER.get(lang).to_owned(),
    }
}

/// What each command is for, and the command.
pub(super) fn commands(findings: &Findings, input: &Path) -> Vec<(Text, String)> {
    if findings.against.is_some() {
        return Vec::new();
    }
    let sangeo = shell::sangeo();
    let (name, input, program) =
        (findings.problem.handle(), shell::quoted(input.as_os_str()), shell::source(&findings.source));
    vec![
        (Text::new("정답 과정 보기", "the right steps"), format!("{sangeo} trace {name} {input}")),
        (
            Text::new("내 디버그 출력과 비교", "compare your debug prints"),
            format!("{sangeo} diff {name} {input} {program}"),
        ),
    ]
}

pub(super) const NEXT: Text = Text::new("다음 단계", "Next");

fn next_steps(findings: &Findings, input: &Path, lang: Lang) -> String {
    let saved = (Text::new("저장한 반례", "the saved case"), printable(&input.to_string_lossy()));
    let steps = commands(findings, input).into_iter().chain(findings.against.as_ref().map(|_| saved));
    let mut rows: Vec<_> = steps.map(|(what, command)| vec![what.get(lang).to_owned(), command]).collect();
    rows.extend(findings.page.as_ref().map(|page| {
        vec![lang.pick("브라우저로 열어 보기", "open in a browser").to_owned(), printable(&page.to_string_lossy())]
    }));
    format!("{}\n{}", title(NEXT.get(lang)), indented(&table::columns(&rows)))
}
