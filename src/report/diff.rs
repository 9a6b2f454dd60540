//! What `diff` found, for a terminal.

use std::path::Path;

use super::boards::heading;
use super::table::{self, BOLD, Table};
use super::words;
use crate::explain::printed::{Comparison, Difference};
use crate::judge::{Ending, Execution, Language, Python};
use crate::text::{Lang, Text, counted, printable, text};

/// `logs` are the names of the streams or files.
pub fn text(comparison: &Comparison, logs: &[Text], page: Option<&Path>, lang: Lang) -> String {
    let last = comparison.last_match.as_ref().map_or(Text::new("", ""), heading);
    let Some(Difference { moment, log, line, expected, actual, cells }) = &comparison.difference else {
        let (compared, boards) = (comparison.compared, counted(comparison.compared, "board"));
        let summary = text!(
            "비교한 격자 {compared}개가 모두 맞습니다. 답이 틀린다면 원인은 마지막 격자({last}) 뒤에 있습니다.\n",
            "Compared {boards}, and all match. If the answer is wrong, the fault lies after the last of them ({last}).\n",
            last = last,
        );
        return summary.get(lang).to_owned();
    };
    let half = |title: &str, board| {
        [vec![title.to_owned()], Table::new(board, cells, &[]).around_first_marked().lines()].concat()
    };
    let boards = table::side_by_side(
        &half(lang.pick("정답", "expected"), expected),
        &half(lang.pick("내 출력", "printed"), actual),
    );
    let (right, first, differing) = (comparison.compared - 1, cells[0], cells.len());
    let (want, got, cell_count) = (expected[first], actual[first], counted(differing, "cell"));
    let report = text!(
        "{BOLD}처음 틀린 격자: {heading}{BOLD:#}\n{log} {line}번째 줄 (그 앞에서 맞은 격자 {right}개)\n\n{boards}\n\
         다른 칸 {differing}개를 [ ]로 표시했습니다. 첫 칸은 {first}: 정답 {want}, 내 출력 {got}.\n규칙: {rule}\n",
        "{BOLD}First wrong board: {heading}{BOLD:#}\nOn line {line} of {log}. Matching boards before it: {right}.\n\n{boards}\n\
         [ ] marks the {cell_count} that went wrong. The first is {first}: expected {want}, printed {got}.\nThe rule: {rule}\n",
        heading = heading(moment),
        log = logs[*log],
        rule = moment.phase.rule,
    );
    let page = page.map(|page| {
        format!("{}: {}\n", lang.pick("브라우저로 열어 보기", "Open in a browser"), printable(&page.to_string_lossy()))
    });
    report.get(lang).to_owned() + &page.unwrap_or_default()
}

/// A note, unless the program ran to its end.
pub fn cut_short(execution: &Execution) -> Option<Text> {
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

pub fn no_board(side: usize, language: Option<Language>) -> Text {
    let usual = [Language::Python(Python::CPython), Language::Java, Language::Cpp];
    let snippets = language
        .map_or(usual.to_vec(), |language| vec![language])
        .into_iter()
        .map(|language| board_printer(language).lines().map(|line| format!("\n    {line}")).collect::<String>() + "\n");
    let snippets: String = snippets.collect();
    text!(
        "출력에서 {side}×{side} 격자를 찾지 못했습니다. 단계가 끝나는 곳마다 아래 코드를 넣고 (board는 내 격자의 이름으로 바꾸세요) 다시 실행하세요.\n{snippets}",
        "no {side}×{side} board was found in the output. Add these lines at the end of each step, with your own name for `board`, and run this again.\n{snippets}"
    )
}

/// Lines that print a board to standard error, where they do not spoil the answer.
fn board_printer(language: Language) -> &'static str {
    match language {
        Language::C => {
            "for (int r = 0; r < n; r++) {\n    for (int c = 0; c < n; c++) fprintf(stderr, \"%d \", board[r][c]);\n    fprintf(stderr, \"\\n\");\n}"
        }
        Language::Cpp => {
            "for (int r = 0; r < n; r++) {\n    for (int c = 0; c < n; c++) std::cerr << board[r][c] << ' ';\n    std::cerr << '\\n';\n}"
        }
        Language::Java => "System.err.println(java.util.Arrays.deepToString(board));",
        Language::Kotlin => "System.err.println(board.contentDeepToString())",
        Language::Python(_) => "import sys\nprint(board, file=sys.stderr)",
        Language::JavaScript => "console.error(JSON.stringify(board));",
        Language::Go => "fmt.Fprintln(os.Stderr, board)",
        Language::Rust => "eprintln!(\"{board:?}\");",
    }
}
