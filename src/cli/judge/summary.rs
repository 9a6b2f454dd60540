//! The table of many programs, for a terminal and as Markdown.

use std::cmp::Reverse;

use super::report::{usage, verdict_style};
use crate::judge::{Report, Verdict};
use crate::mistake::Mistake;
use crate::spell::Spell;
use crate::table::{self, BOLD};
use crate::text::{Lang, Text, printable, text};

fn headings(lang: Lang) -> [&'static str; 5] {
    lang.pick(["프로그램", "결과", "시간", "메모리", "틀린 이유"], ["program", "verdict", "time", "memory", "mistake"])
}

fn tally(reports: &[Report]) -> Text {
    let (accepted, all) = (reports.iter().filter(|report| report.verdict == Verdict::Accepted).count(), reports.len());
    text!("{all}개 중 {accepted}개가 맞았습니다.", "{accepted} of {all} accepted.")
}

/// Each mistake that was named, with its count, the commonest first.
fn commonest(reports: &[Report]) -> Vec<(usize, &'static Mistake)> {
    let readings = reports.iter().filter_map(|report| report.diagnosis.as_ref()).flat_map(|diagnosis| &diagnosis.model);
    let mut mistakes: Vec<_> = readings.map(|reading| reading.mistake).collect();
    mistakes.sort_by_key(|mistake| mistake.id);
    let mut counted: Vec<_> = mistakes.chunk_by(|a, b| a.id == b.id).map(|same| (same.len(), same[0])).collect();
    counted.sort_by_key(|&(count, _)| Reverse(count));
    counted
}

pub fn text(spell: &Spell, reports: &[Report], lang: Lang) -> String {
    let mut rows = vec![headings(lang).map(|heading| format!("{BOLD}{heading}{BOLD:#}")).to_vec()];
    rows.extend(reports.iter().map(|report| {
        let (style, [time, memory]) = (verdict_style(report.verdict), usage(report));
        vec![
            printable(&report.program),
            format!("{style}{}{style:#}", report.verdict.name().get(lang)),
            time,
            memory,
            report.mistake_ids().join(", "),
        ]
    }));
    let mut out = format!("{}\n{}\n", table::columns(&rows), tally(reports).get(lang));
    let mistakes = commonest(reports).into_iter().map(|(count, mistake)| {
        vec![format!("  {count}×"), mistake.id.to_owned(), mistake.behaviour.get(lang).to_owned()]
    });
    if mistakes.len() > 0 {
        out += &format!(
            "\n{BOLD}{}{BOLD:#}\n{}",
            lang.pick("많이 틀린 곳", "Commonest mistakes"),
            table::columns(&mistakes.collect::<Vec<_>>())
        );
    }
    if reports.iter().any(|report| report.counterexample.as_ref().is_some_and(|example| example.path.is_some())) {
        let name = spell.name;
        let advice = text!(
            "반례는 .sangeo/{name}/ 아래에 프로그램별로 저장했습니다. 파일 하나만 채점하면 자세한 설명이 나옵니다.",
            "Each counterexample is saved under .sangeo/{name}/. Judge one file by itself for the full report."
        );
        out += &format!("\n{}\n", advice.get(lang));
    }
    out
}

pub fn markdown(reports: &[Report], lang: Lang) -> String {
    let row = |cells: &[String]| format!("| {} |\n", cells.join(" | "));
    let headings: Vec<_> =
        headings(lang).into_iter().chain([lang.pick("반례", "counterexample")]).map(str::to_owned).collect();
    let mut out = row(&headings) + &row(&vec!["---".to_owned(); headings.len()]);
    for report in reports {
        let [time, memory] = usage(report);
        let mistakes = report.mistake_ids().iter().map(|id| format!("`{id}`")).collect::<Vec<_>>().join(", ");
        let example = report.counterexample.as_ref().map(|example| {
            let (input, expected, actual) =
                (code(&example.test.input), code(&example.test.answer.to_string()), code(&example.actual));
            text!("{input} → 정답 {expected}, 출력 {actual}", "{input} → expected {expected}, got {actual}")
                .get(lang)
                .to_owned()
        });
        out += &row(&[
            literal(&report.program),
            report.verdict.name().get(lang).to_owned(),
            time,
            memory,
            mistakes,
            example.unwrap_or_default(),
        ]);
    }
    out += &format!("\n{}\n", tally(reports).get(lang));
    let mistakes = commonest(reports)
        .into_iter()
        .map(|(count, mistake)| format!("- {count}× `{}`: {}\n", mistake.id, mistake.behaviour.get(lang)));
    if mistakes.len() > 0 {
        out +=
            &format!("\n**{}**\n\n{}", lang.pick("많이 틀린 곳", "Commonest mistakes"), mistakes.collect::<String>());
    }
    out
}

/// The start of some lines, on one line.
fn code(text: &str) -> String {
    const SHOWN: usize = 100;
    let joined = text.trim().lines().collect::<Vec<_>>().join(" / ");
    literal(&(joined.chars().take(SHOWN).collect::<String>() + if joined.chars().count() > SHOWN { " …" } else { "" }))
}

/// Text that stays text in a table: no markup, link, mention or cell border. Entities do that in
/// every renderer, where backticks and backslashes can be broken out of.
fn literal(text: &str) -> String {
    let escaped = printable(text).chars().fold(String::new(), |mut out, letter| {
        if letter.is_ascii_punctuation() && !"./-,=+".contains(letter) {
            out += &format!("&#{};", letter as u32);
        } else {
            out.push(letter);
        }
        out
    });
    format!("<code>{escaped}</code>")
}
