//! What `diff` found, for a terminal.

use std::path::Path;

use super::boards::heading;
use super::table::{self, BOLD, Table};
use super::{location, words};
use crate::examine::{PrintFindings, Sitting};
use crate::explain::printed::{Comparison, Difference, Reach};
use crate::grid::Size;
use crate::judge::{Ending, Execution, Language, Python};
use crate::problem::form::{Kind, LayerForm};
use crate::text::{Lang, Text, counted, printable, text};

const LISTED_LINES: usize = 5;
const EXPECTED: Text = Text::new("정답", "expected");
const PRINTED: Text = Text::new("내 출력", "printed");

/// `logs` are the names of the streams or files.
pub fn text(comparison: &Comparison, logs: &[Text], has_finished: bool, lang: Lang) -> String {
    if comparison.is_search {
        return format!("{}\n", of_search(comparison).get(lang));
    }
    let finding = match &comparison.difference {
        Some(difference) => wrong_board(comparison, difference, logs, lang),
        None => no_wrong_board(comparison, has_finished),
    };
    let reach = reach(comparison, logs).filter(|_| has_finished || comparison.difference.is_some());
    let parts = [Some(finding), reach, passed_over(comparison, logs), wrong_answer(comparison)];
    parts.into_iter().flatten().map(|part| format!("{}\n", part.get(lang))).collect()
}

pub fn page(page: &Path, lang: Lang) -> String {
    format!("{}: {}\n", lang.pick("브라우저로 열어 보기", "Open in a browser"), printable(&page.to_string_lossy()))
}

fn of_search(comparison: &Comparison) -> Text {
    let answer = match comparison.wrong_answer.as_ref().map(|both| both.each_ref().map(|it| it.on_one_line())) {
        Some([printed, right]) => text!(
            "출력의 마지막은 `{printed}`이고, 정답은 `{right}`입니다.",
            "The output ends in `{printed}`, and the answer is `{right}`."
        ),
        None if comparison.has_matched() => Text::new("답은 맞습니다.", "The answer is right."),
        None => Text::new("출력이 답으로 끝나지 않습니다.", "The output does not end in an answer."),
    };
    text!(
        "모든 경우를 해 보는 문제는 격자가 나오는 순서가 프로그램마다 달라서 답만 비교합니다. {answer} 가장 좋은 경우는 `sangeo trace`로 볼 수 있습니다.",
        "In a search, each program comes upon its boards in an order of its own, so only the answer is compared. {answer} `sangeo trace` shows a best choice.",
        answer = answer
    )
}

/// What each log is called.
pub fn names(findings: &PrintFindings, file: &str) -> Vec<Text> {
    match findings.run {
        Some(_) => vec![Text::new("표준 출력", "standard output"), Text::new("표준 에러", "standard error")],
        None => vec![Text::by_lang(|_| printable(file))],
    }
}

/// About the run that made the logs.
pub fn notes(findings: &PrintFindings) -> Vec<Text> {
    let Some(run) = &findings.run else { return Vec::new() };
    let of_source = run.profile.notes.iter().map(words::source_note);
    of_source.chain(given_first(&run.sitting)).chain(cut_short(&run.execution)).collect()
}

fn no_wrong_board(comparison: &Comparison, has_finished: bool) -> Text {
    let (compared, boards) = (comparison.compared, counted(comparison.compared, "board"));
    let count = if !has_finished {
        text!(
            "프로그램이 중간에 끝났습니다. 그때까지 비교한 격자 {compared}개에서는 틀린 곳을 찾지 못했습니다.",
            "The program ended early. No difference was found in the {boards} compared up to there."
        )
    } else if !comparison.has_matched() {
        text!(
            "격자가 실행을 끝까지 따라가지 못합니다 (비교한 격자 {compared}개).",
            "The boards do not follow the run to its end ({boards} compared)."
        )
    } else if comparison.passed_over.is_empty() && comparison.reach == Some(Reach::End) {
        text!("비교한 격자 {compared}개가 모두 맞습니다.", "Compared {boards}, and all match.")
    } else {
        text!(
            "비교할 수 있었던 격자 {compared}개에서는 틀린 곳을 찾지 못했습니다.",
            "No difference was found in the {boards} that could be compared."
        )
    };
    text!("{count}{last}", "{count}{last}", count = count, last = last_match(comparison))
}

/// What was seen of boards that do not end as the run does.
pub fn reach(comparison: &Comparison, logs: &[Text]) -> Option<Text> {
    Some(match comparison.reach? {
        Reach::End => return None,
        Reach::Answer => Text::new(
            "마지막 단계가 끝난 뒤의 상태와 맞는 격자는 없지만, 답은 맞습니다.",
            "No board shows the state after the last step, but the answer is right.",
        ),
        Reach::Short => Text::new(
            "마지막 단계가 끝난 뒤의 상태와 맞는 격자가 없고, 출력이 정답으로 끝나지도 않습니다. 모든 단계가 실행되는지 확인하고, 단계가 끝날 때마다 격자를 출력해 보세요.",
            "No board shows the state after the last step, and the output does not end in the right answer. Check that every step runs, and print the board at the end of each.",
        ),
        Reach::Unplaced { log, line } => text!(
            "그 뒤에 나온 {log} {line}번째 줄의 격자는 그 시점의 정답과 맞지 않습니다. 상태를 출력한 것이라면 틀린 격자입니다.",
            "After that, the board on line {line} of {log} matches nothing that is true by then. If it is the state, it is wrong.",
            log = logs[log]
        ),
        Reach::Stalled { log, line, times } => text!(
            "{log} {line}번째 줄부터 같은 격자가 {times}번 나옵니다. 정답 격자는 그 뒤로도 바뀝니다.",
            "From line {line} of {log} on, the same board is printed {times} times, though the true one goes on to change.",
            log = logs[log]
        ),
    })
}

fn last_match(comparison: &Comparison) -> Text {
    let sentence = |last| text!(" 마지막으로 맞은 곳: {last}.", " The last match: {last}.", last = heading(last));
    comparison.last_match.as_ref().map_or(Text::new("", ""), sentence)
}

fn wrong_board(comparison: &Comparison, difference: &Difference, logs: &[Text], lang: Lang) -> Text {
    let Difference { expected, actual, cells, .. } = difference;
    let half = |title: &Text, board| {
        [vec![title.get(lang).to_owned()], Table::new(board, cells, &[]).around_first_marked().lines()].concat()
    };
    let boards = table::side_by_side(&half(&EXPECTED, expected), &half(&PRINTED, actual));
    let (differing, cell_count) = (cells.len(), counted(cells.len(), "cell"));
    let WrongBoard { heading, what, place, first, advice } = WrongBoard::new(comparison, difference, logs);
    let advice = advice.map_or(Text::new("", ""), |advice| text!("\n{advice}", "\n{advice}", advice = advice));
    text!(
        "{BOLD}{heading}{BOLD:#} ({what})\n{place}\n\n{boards}\n다른 칸 {differing}개를 [ ]로 표시했습니다. {first}{advice}",
        "{BOLD}{heading}{BOLD:#} ({what})\n{place}\n\n{boards}\n[ ] marks the {cell_count} that went wrong. {first}{advice}",
        heading = heading,
        what = what,
        place = place,
        first = first,
        advice = advice,
    )
}

/// The sentences about the first wrong board.
pub(super) struct WrongBoard {
    pub heading: Text,
    /// What its cells hold.
    pub what: Text,
    pub place: Text,
    pub first: Text,
    pub advice: Option<Text>,
}

impl WrongBoard {
    pub fn new(comparison: &Comparison, difference: &Difference, logs: &[Text]) -> Self {
        let Difference { moment, is_pinned, form, log, line, expected, actual, cells, .. } = difference;
        let (right, first, step) = (comparison.compared - 1, cells[0], moment.step);
        let (want, got) = (expected[first], actual[first]);
        let (when, advice) = if *is_pinned {
            (heading(moment), Some(text!("규칙: {rule}", "The rule: {rule}", rule = moment.phase.rule)))
        } else {
            let advice = text!(
                "`{moment}` 직후의 상태와 비교했습니다. 과정마다 격자를 출력하면 어느 과정에서 틀렸는지도 알 수 있습니다.{last}",
                "It is compared with the state after `{moment}`. Print the board after each phase to learn which one is at fault.{last}",
                moment = heading(moment),
                last = last_match(comparison),
            );
            (text!("{step}단계", "step {step}"), form.is_amounts().then_some(advice))
        };
        Self {
            heading: text!("처음 틀린 격자: {when}", "First wrong board: {when}", when = when),
            what: what(*form),
            place: text!(
                "{log} {line}번째 줄 (그 앞에서 맞은 격자 {right}개)",
                "On line {line} of {log}. Matching boards before it: {right}.",
                log = logs[*log]
            ),
            first: text!(
                "첫 칸은 {first}: 정답 {want}, 내 출력 {got}.",
                "The first is {first}: expected {want}, printed {got}."
            ),
            advice,
        }
    }
}

/// What the cells of a printed board hold.
pub fn what(form: LayerForm) -> Text {
    match form.kind {
        Kind::Sum { detail, .. } => Text::by_lang(|lang| {
            format!(
                "{}: {}",
                lang.pick("칸별 합", "each cell's sum of"),
                location::detail(form.layer.details[detail], lang)
            )
        }),
        _ => form.name().clone(),
    }
}

pub fn passed_over(comparison: &Comparison, logs: &[Text]) -> Option<Text> {
    let (log, count) = (comparison.passed_over.first()?.0, comparison.passed_over.len());
    let lines = comparison.passed_over.iter().filter(|place| place.0 == log).take(LISTED_LINES);
    let lines: Vec<_> = lines.map(|(_, line)| line.to_string()).collect();
    let (lines, boards) = (lines.join(", ") + if count > lines.len() { ", …" } else { "" }, counted(count, "board"));
    Some(text!(
        "격자 {count}개는 무엇인지 알 수 없어서 전부 또는 일부를 비교하지 않았습니다: {log} {lines}번째 줄.",
        "Not understood, and so not compared, or only in part: {boards}, on line {lines} of {log}.",
        log = logs[log],
    ))
}

fn wrong_answer(comparison: &Comparison) -> Option<Text> {
    let answers = comparison.wrong_answer.as_ref().filter(|_| comparison.difference.is_none())?;
    let [printed, right] = answers.each_ref().map(|answer| answer.on_one_line());
    Some(text!(
        "그런데 출력의 마지막은 `{printed}`이고, 정답은 `{right}`입니다. 틀린 곳은 비교한 격자에 드러나지 않았습니다.",
        "Yet the output ends in `{printed}`, and the answer is `{right}`. The fault does not show in the boards compared."
    ))
}

fn given_first(sitting: &Sitting) -> Option<Text> {
    (!sitting.before.is_empty()).then_some(Text::new(
        "반례의 앞 케이스(before.txt)를 먼저 넣고, 이 케이스의 출력만 비교합니다",
        "the counterexample's earlier cases (before.txt) were given first, and only this one's prints are compared",
    ))
}

/// A note, unless the program ran to its end.
fn cut_short(execution: &Execution) -> Option<Text> {
    let why = match execution.ending {
        Ending::Success => return None,
        Ending::Crash(how) => {
            let last_words = execution.stderr.trim_end().lines().last().unwrap_or_default();
            text!("런타임 에러 ({how}) {last_words}", "it crashed ({how}) {last_words}", how = words::crash(how))
        }
        _ => Text::new("시간, 메모리 또는 출력 한도를 넘었습니다", "it passed the limit on time, memory or output"),
    };
    Some(text!(
        "프로그램이 끝까지 돌지 못해 그때까지의 출력만 비교합니다: {why}",
        "the program did not finish, so only its prints so far are compared: {why}",
        why = why
    ))
}

pub fn no_board(Size { rows, columns }: Size, language: Option<Language>) -> Text {
    let usual = [Language::Python(Python::CPython), Language::Java, Language::Cpp];
    let snippets = language
        .map_or(usual.to_vec(), |language| vec![language])
        .into_iter()
        .map(|language| board_printer(language).lines().map(|line| format!("\n    {line}")).collect::<String>() + "\n");
    let snippets = snippets.collect::<String>().replace("{width}", if rows == columns { "n" } else { "m" });
    text!(
        "출력에서 {rows}×{columns} 격자를 찾지 못했습니다. 단계가 끝나는 곳마다 아래 코드를 넣고 (board는 내 격자의 이름으로 바꾸세요) 다시 실행하세요.\n{snippets}",
        "no {rows}×{columns} board was found in the output. Add these lines at the end of each step, with your own name for `board`, and run this again.\n{snippets}"
    )
}

/// Lines that print a board to standard error, where they do not spoil the answer.
fn board_printer(language: Language) -> &'static str {
    match language {
        Language::C => {
            "for (int r = 0; r < n; r++) {\n    for (int c = 0; c < {width}; c++) fprintf(stderr, \"%d \", board[r][c]);\n    fprintf(stderr, \"\\n\");\n}"
        }
        Language::Cpp => {
            "for (int r = 0; r < n; r++) {\n    for (int c = 0; c < {width}; c++) std::cerr << board[r][c] << ' ';\n    std::cerr << '\\n';\n}"
        }
        Language::Java => "System.err.println(java.util.Arrays.deepToString(board));",
        Language::Kotlin => "System.err.println(board.contentDeepToString())",
        Language::Python(_) => "import sys\nprint(board, file=sys.stderr)",
        Language::JavaScript => "console.error(JSON.stringify(board));",
        Language::Go => "fmt.Fprintln(os.Stderr, board)",
        Language::Rust => "eprintln!(\"{board:?}\");",
    }
}
