//! One program's findings, for a terminal.

use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::table::{self, BOLD, Table};
use super::{boards, clues, location, shell, words};
use crate::examine::{Counterexample, Findings, Sitting, Stage, Verdict, Violated};
use crate::explain::diagnose::Diagnosis;
use crate::explain::first_difference::FirstDifference;
use crate::spell::snapshot::Snapshot;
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
pub fn early(stage: Stage, findings: &Findings, lang: Lang) -> String {
    match stage {
        Stage::Verdict => verdict(findings, lang),
        Stage::Mistake => paragraphs(findings.diagnosis.iter().map(|diagnosis| mistake(diagnosis, findings, lang))),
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
    parts.extend(findings.counterexample.as_ref().map(|example| counterexample(example, &findings.sitting, lang)));
    parts.iter().map(|part| part.trim_end().to_owned() + "\n").collect::<Vec<_>>().join("\n")
}

/// What follows the early parts, if anything does.
pub fn explanation(findings: &Findings, lang: Lang) -> String {
    let mut parts = Vec::new();
    if !findings.clues.is_empty() && findings.location.as_ref().is_none_or(|location| !location.is_proven()) {
        let clues: Vec<_> = findings.clues.iter().map(|clue| format!("  - {}", clues::clue(clue).get(lang))).collect();
        parts.push(format!("{}\n{}", title(lang.pick("단서", "Clues")), clues.join("\n")));
    }
    parts.extend(findings.location.as_ref().map(|location| location::text(location, findings, lang)));
    parts.extend(findings.fix.as_ref().map(|fix| location::fix(fix, lang)));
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
fn excerpt(text: &str) -> String {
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
        words::verdict(findings.verdict).get(lang),
        printable(&findings.source.name())
    );
    if let Some(figures) = &findings.figures {
        let ([time, memory], passed, tests) = (usage(findings), figures.passed, counted(figures.passed, "test"));
        let (seconds, megabytes) = (figures.limits.cpu.as_secs_f64(), figures.limits.memory >> 20);
        let line = text!(
            "테스트 {passed}개 통과 · 시간 {time} (제한 {seconds} s) · 메모리 {memory} (제한 {megabytes} MB)",
            "{tests} passed · CPU {time} (limit {seconds} s) · memory {memory} (limit {megabytes} MB)"
        );
        headline += &format!("\n{}", line.get(lang));
    }
    headline
}

fn counterexample(example: &Counterexample, sitting: &Sitting, lang: Lang) -> String {
    let actual = if example.actual.trim().is_empty() { lang.pick("(없음)", "(nothing)") } else { &example.actual };
    let blocks = [
        (lang.pick("반례", "Counterexample"), &*sitting.input(&example.test.input)),
        (lang.pick("정답", "Expected"), &sitting.expected(&example.test)),
        (lang.pick("내 출력", "Actual"), actual),
    ];
    blocks.map(|(name, text)| format!("{}\n{}", title(name), indented(&excerpt(text)))).concat()
}

fn violation(violated: &Violated, findings: &Findings, lang: Lang) -> String {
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
        let lead = lang.pick("이 입력에서 일어납니다", "This input sets it off");
        format!(
            "{lead}{}:\n{}",
            saved.unwrap_or_default(),
            indented(&excerpt(&findings.sitting.input(&violated.test.input)))
        )
    };
    format!("{}\n{}", title(&heading), indented(&format!("{risk}\n{input}")))
}

fn mistake(Diagnosis { model, agreed, wrong_alike }: &Diagnosis, findings: &Findings, lang: Lang) -> String {
    let mut out = String::new();
    for mistake in model.iter().map(|variant| variant.mistake) {
        let labels = lang.pick(["내 코드:", "규칙:", "확인할 곳:"], ["Behaves as if:", "The rule:", "Look for:"]);
        let rows = labels.iter().zip([&mistake.behaviour, &mistake.rule, &mistake.look_for]);
        let rows: Vec<_> = rows.map(|(&label, text)| vec![label.to_owned(), text.get(lang).to_owned()]).collect();
        out += &format!(
            "{}\n{}",
            title(&format!("{}: {}", lang.pick("틀린 이유", "Mistake"), mistake.id)),
            indented(&table::columns(&rows))
        );
    }
    let evidence = text!(
        "이렇게 틀린 풀이와 내 코드의 출력이 입력 {agreed}개에서 모두 같습니다 (그중 오답 {wrong_alike}개).",
        "The program agrees with this model on all {agreed} inputs tried, {wrong_alike} of which it gets wrong."
    );
    out += &format!("  {}\n\n", evidence.get(lang));
    out + &match &findings.first_difference {
        Some(difference) => first_difference(difference, lang),
        None => Text::new(
            "격자는 끝까지 같고, 마지막에 답을 구하는 부분에서 달라집니다.",
            "The boards agree to the end; the difference is in working out the answer.",
        )
        .get(lang)
        .to_owned(),
    }
}

fn first_difference(FirstDifference { right, mistaken, cells }: &FirstDifference, lang: Lang) -> String {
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
    let legend = boards::legend(
        &[right.marks(), mistaken.marks()].concat(),
        (!cells.is_empty()).then_some(lang.pick("다른 칸", "differs")),
        lang,
    );
    let heading =
        format!("{}: {}", lang.pick("처음 달라지는 곳", "First difference"), boards::heading(&right.moment).get(lang));
    format!("{}\n{}", title(&heading), indented(&(halves + &legend.unwrap_or_default())))
}

fn next_steps(findings: &Findings, input: &Path, lang: Lang) -> String {
    let (name, input, program) =
        (findings.spell.name, shell::quoted(input.as_os_str()), shell::source(&findings.source));
    let mut rows = vec![
        [lang.pick("정답 과정 보기", "the right steps"), &format!("sangeo trace {name} {input}")]
            .map(str::to_owned)
            .to_vec(),
        [
            lang.pick("내 디버그 출력과 비교", "compare your debug prints"),
            &format!("sangeo diff {name} {input} {program}"),
        ]
        .map(str::to_owned)
        .to_vec(),
    ];
    rows.extend(findings.page.as_ref().map(|page| {
        vec![lang.pick("브라우저로 열어 보기", "open in a browser").to_owned(), printable(&page.to_string_lossy())]
    }));
    format!("{}\n{}", title(lang.pick("다음 단계", "Next")), indented(&table::columns(&rows)))
}
