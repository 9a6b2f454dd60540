//! A fix in words: what it changes, what proves it, and what was set aside.

use anstyle::AnsiColor;
use similar::{DiffTag, TextDiff};

use super::card;
use super::location::shown;
use super::table::BOLD;
use crate::examine::Findings;
use crate::explain::locate::{Clutter, Fix, LineEdit, PartialFix};
use crate::judge::Language;
use crate::text::{Lang, Text, printable, text};

/// A longer change is easier to read in the diff.
const LONGEST_QUOTE: usize = 48;
const MOST_TOLD: usize = 3;

/// What proves it, and where its copy is.
pub fn proof(Fix { tests, fresh, path, .. }: &Fix) -> [Text; 2] {
    let proof = text!(
        "이렇게 고치면 테스트 {tests}개와 새 입력 {fresh}개를 모두 통과합니다",
        "This fix passes all {tests} tests and {fresh} fresh inputs"
    );
    let copy = path.as_ref().map(|path| printable(&path.to_string_lossy()));
    [proof, copy.map_or(Text::new("", ""), |path| text!(" (고친 사본: {path})", " (a copy is in {path})"))]
}

pub fn partial_proof(PartialFix { phases, inputs, .. }: &PartialFix) -> Text {
    text!(
        "일부만 고친 결과: 이렇게 고치면 {phases} 과정이 새 입력 {inputs}개에서 모두 맞습니다. 프로그램 전체가 맞는 것은 아닙니다",
        "A part of the fix: it makes {phases} right on {inputs} fresh inputs. It does not make the whole program right",
        phases = card::names(phases.iter().copied())
    )
}

pub fn whole(fix: &Fix, lang: Lang) -> String {
    let [proof, copy] = proof(fix);
    let asides: String = set_aside(fix).map(|told| format!("{}\n", told.get(lang))).unwrap_or_default();
    format!("{BOLD}{}{BOLD:#}{}\n{}{asides}", proof.get(lang), copy.get(lang), diff(&fix.mending, lang))
}

pub fn partial(fix: &PartialFix, lang: Lang) -> String {
    format!("{BOLD}{}{BOLD:#}\n{}", partial_proof(fix).get(lang), diff(&fix.edits, lang))
}

fn hunks(edits: &[LineEdit]) -> impl Iterator<Item = &[LineEdit]> {
    edits.chunk_by(|one, next| next.line <= one.line + usize::from(one.old.is_some()))
}

fn diff(edits: &[LineEdit], lang: Lang) -> String {
    let (mut out, width) = (String::new(), edits.last().map_or(1, |last| last.line.to_string().len()));
    let (red, green) = (AnsiColor::Red.on_default(), AnsiColor::Green.on_default());
    for hunk in hunks(edits) {
        for (line, old) in hunk.iter().filter_map(|edit| Some((edit.line, edit.old.as_ref()?))) {
            out += &format!("{line:>width$} {red}- {}{red:#}\n", shown(old));
        }
        for (line, new) in (hunk[0].line..).zip(hunk.iter().filter_map(|edit| edit.new.as_ref())) {
            out += &format!("{line:>width$} {green}+ {}{green:#}\n", shown(new));
        }
    }
    out.extend(changes(edits).map(|told| format!("{}\n", told.get(lang))));
    out
}

/// What the edits do, in a sentence for each place.
pub fn changes(edits: &[LineEdit]) -> Option<Text> {
    let [old, new] = [false, true].map(|is_new| {
        let mut lines: Vec<_> = edits
            .iter()
            .filter_map(|edit| if is_new { &edit.new } else { &edit.old }.as_deref())
            .map(str::trim)
            .collect();
        lines.sort_unstable();
        lines
    });
    let first = edits.iter().find(|edit| edit.old.is_some()).or(edits.first())?.line;
    let mut told: Vec<_> = if old == new {
        vec![text!(
            "{first}줄의 코드가 실행되는 위치만 바뀝니다.",
            "Only the place changes at which the code of line {first} runs."
        )]
    } else {
        hunks(edits).take(MOST_TOLD + 1).map(change).collect()
    };
    told.iter_mut().skip(MOST_TOLD).for_each(|rest| *rest = Text::new("…", "…"));
    Some(Text::joined(&told, " "))
}

fn change(hunk: &[LineEdit]) -> Text {
    let side = |pick: fn(&LineEdit) -> &Option<String>| {
        hunk.iter().filter_map(|it| pick(it).as_deref()).map(str::trim).collect::<Vec<_>>().join(" ")
    };
    let (line, old, new) = (hunk[0].line, side(|edit| &edit.old), side(|edit| &edit.new));
    let [old_words, new_words] = [&old, &new].map(|text| words(text));
    let diff = TextDiff::from_slices(&old_words, &new_words);
    let mut changed = diff.ops().iter().map(|op| op.as_tag_tuple()).filter(|(tag, ..)| *tag != DiffTag::Equal);
    let Some((_, from, to)) = changed.next() else {
        return text!("{line}줄의 들여쓰기를 바꿉니다.", "Line {line} is indented otherwise.");
    };
    let (_, from_last, to_last) = changed.next_back().unwrap_or((DiffTag::Equal, from.clone(), to.clone()));
    let [before, after] = [&old_words[from.start..from_last.end], &new_words[to.start..to_last.end]]
        .map(|it| printable(it.concat().trim()));
    match (&*before, &*after) {
        _ if before.len().max(after.len()) > LONGEST_QUOTE && old.is_empty() => {
            text!("{line}줄 앞에 빠진 코드를 넣습니다.", "Missing code goes before line {line}.")
        }
        _ if before.len().max(after.len()) > LONGEST_QUOTE && new.is_empty() => {
            text!("{line}줄부터의 코드를 지웁니다.", "The code from line {line} goes.")
        }
        _ if before.len().max(after.len()) > LONGEST_QUOTE => {
            text!("{line}줄을 위와 같이 고칩니다.", "Line {line} is rewritten as above.")
        }
        ("", _) if old.is_empty() => {
            text!("{line}줄 앞에 `{after}` 코드를 넣습니다.", "`{after}` goes before line {line}.")
        }
        ("", _) => text!("{line}줄에 `{after}` 부분을 더합니다.", "Line {line} gains `{after}`."),
        (_, "") => text!("{line}줄에서 `{before}` 부분을 지웁니다.", "Line {line} loses `{before}`."),
        _ => text!("{line}줄에서 `{before}` 대신 `{after}`입니다.", "On line {line}, `{before}` becomes `{after}`."),
    }
}

/// Names, numbers and operators, and each other letter by itself.
fn words(text: &str) -> Vec<&str> {
    let class = |letter: char| {
        if letter.is_alphanumeric() || letter == '_' { 1 } else { 2 * u8::from("<>=!+-*/%&|".contains(letter)) }
    };
    let letters: Vec<_> = text.char_indices().collect();
    let runs = letters.chunk_by(|one, next| class(one.1) == class(next.1) && class(one.1) > 0);
    runs.map(|run| &text[run[0].0..run[run.len() - 1].0 + run[run.len() - 1].1.len_utf8()]).collect()
}

pub fn set_aside(fix: &Fix) -> Option<Text> {
    let told = |clutter, name: Text| {
        let own = fix.asides.iter().filter(|aside| aside.clutter == clutter).map(|aside| &aside.lines);
        let spans: Vec<_> =
            own.map(|it| {
                if it.start() == it.end() { it.start().to_string() } else { format!("{}–{}", it.start(), it.end()) }
            })
            .collect();
        let (lines, word) =
            (spans.join(", "), if spans.len() == 1 && !spans[0].contains('–') { "line" } else { "lines" });
        (!spans.is_empty()).then(|| {
            Text::by_lang(|lang| {
                lang.pick(format!("{}({lines}줄)", name.get(lang)), format!("{} ({word} {lines})", name.get(lang)))
            })
        })
    };
    let all = [
        told(Clutter::InputFile, Text::new("입력 파일 열기", "the input file")),
        told(Clutter::DebugPrint, Text::new("디버그 출력", "debug prints")),
        told(Clutter::SecondSolution, Text::new("두 번째 풀이", "the second solution")),
    ];
    let all: Vec<_> = all.into_iter().flatten().collect();
    (!all.is_empty())
        .then(|| text!("사본에서 뺀 것: {all}", "Set aside in the copy: {all}.", all = Text::joined(&all, ", ")))
}

/// Our own code for the phases that no edit has mended, under its heading.
pub fn ours(findings: &Findings) -> Option<(Text, String)> {
    let (wanted, solutions) = (findings.language?, &findings.problem.solutions);
    let own = if wanted.is_c_family() { 1 } else { 2 * usize::from(wanted == Language::Java) };
    let excerpts =
        |nth| findings.unmended.iter().map(|phase| solutions.excerpt(phase.id, nth)).collect::<Option<Vec<_>>>();
    let (nth, excerpts) = [own, 0].into_iter().find_map(|nth| Some((nth, excerpts(nth)?)))?;
    let mut stretches = Vec::new();
    for lines in excerpts.concat() {
        let margin =
            lines.iter().filter(|line| !line.is_empty()).map(|line| line.len() - line.trim_start().len()).min()?;
        let text = lines.iter().map(|line| line.get(margin..).unwrap_or_default()).collect::<Vec<_>>().join("\n");
        stretches.extend(Some(text.trim_end().to_owned()).filter(|text| !stretches.contains(text)));
    }
    let (language, phases) = (["Python", "C++", "Java"][nth], card::names(findings.unmended.iter().copied()));
    let heading = text!(
        "작은 수정으로는 고치지 못했습니다. sangeo의 {language} 풀이에서 {phases} 부분",
        "No small edit was found for {phases}. Our own {language} solution does it so",
        phases = phases
    );
    (!stretches.is_empty()).then(|| (heading, stretches.join("\n…\n")))
}
