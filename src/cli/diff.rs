//! `sangeo diff`

use std::path::{Path, PathBuf};

use clap::{Arg, ArgGroup, ArgMatches, Command, value_parser};
use serde_json::{Value, json};

use super::args::{self, InputFile};
use super::console::{Console, Failure};
use super::{Outcome, Subcommand};
use crate::diff::{self, Comparison, Difference};
use crate::input::decode;
use crate::judge::Shelf;
use crate::machine::Machine;
use crate::runner::{BuildError, Ending, Language, Limits, Program, Source};
use crate::spell::{Case, Spell};
use crate::table::{self, BOLD, Table};
use crate::text::{Lang, Text, counted, printable, text};
use crate::trace::number;
use crate::view::Page;

/// Printing boards takes time, and speed is not the question here.
const EXTRA_TIME: u32 = 5;

pub(super) static COMMAND: Subcommand = Subcommand {
    name: "diff",
    about: Text::new(
        "디버그 출력에서 처음 틀린 격자와 칸을 찾습니다",
        "Find the first wrong board and cell in a program's debug prints",
    ),
    examples: &["sangeo diff rain examples/rain.txt --log examples/rain.log"],
    arguments,
    run,
};

fn arguments(command: Command, lang: Lang) -> Command {
    let usage = "sangeo diff [OPTIONS] <SPELL> <FILE> (<PROGRAM> | --log <LOG> | -- <COMMAND>...)";
    let program = lang.pick("격자를 출력하는 소스 파일", "A source file that prints its board as it goes");
    let log = lang.pick("실행하는 대신 저장해 둔 출력을 읽습니다", "Read saved output instead of running anything");
    command
        .override_usage(usage)
        .group(ArgGroup::new("subject").args(["PROGRAM", "log", "COMMAND"]).required(true))
        .args([
            args::spell_argument(lang),
            args::file_argument(lang).required(true).help(lang.pick("입력 파일", "The input")),
            Arg::new("PROGRAM").value_parser(value_parser!(PathBuf)).help(program),
            args::command_argument(lang),
            args::option("log", "LOG", log).value_parser(value_parser!(PathBuf)),
            args::python_argument(lang),
            args::switch("json", lang.pick("결과를 JSON으로 출력합니다", "Print the result as JSON")),
        ])
}

/// What was printed, under the name of each stream or file.
struct Prints {
    logs: Vec<(Text, String)>,
    language: Option<Language>,
    /// What the page is filed under.
    source: Source,
}

fn run(matches: &ArgMatches, console: &Console) -> Result<Outcome, Failure> {
    let (spell, lang) = (args::spell(matches)?, console.lang);
    let file = InputFile::from_argument(matches, console)?;
    let name = file.name.clone();
    let case = file.parse(spell, &Machine::new(None))?;
    let prints = match matches.get_one::<PathBuf>("log") {
        Some(path) => read_log(path, console)?,
        None => run_program(spell, &*case, matches, console)?,
    };
    let comparison = diff::compare(&*case, &prints.logs.iter().map(|(_, log)| log.as_str()).collect::<Vec<_>>());
    if comparison.compared == 0 {
        return Err(no_board(case.side(), prints.language).into());
    }
    let page = comparison.difference.as_ref().and_then(|difference| {
        let page = Page { printed: Some(difference), ..Page::new(spell, &*case, &name) };
        super::view::shelve(&page, &Shelf::new(spell, &prints.source), "diff.html", console)
    });
    if matches.get_flag("json") {
        console.print(format_args!("{}\n", to_json(&comparison, page.as_deref())))?;
    } else {
        console.print(describe(&comparison, &prints, page.as_deref(), lang))?;
    }
    Ok(if comparison.difference.is_some() { Outcome::Finding } else { Outcome::Fine })
}

fn read_log(path: &Path, console: &Console) -> Result<Prints, Failure> {
    let InputFile { name, bytes } = InputFile::read(path, console)?;
    let log = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    Ok(Prints {
        logs: vec![(Text::by_lang(|_| printable(&name)), log)],
        language: None,
        source: Source::File(path.to_owned()),
    })
}

fn run_program(spell: &Spell, case: &dyn Case, matches: &ArgMatches, console: &Console) -> Result<Prints, Failure> {
    let source =
        args::command(matches).or(matches.get_one("PROGRAM").cloned().map(Source::File)).expect("clap requires one");
    let program = Program::build(&source, args::python(matches)).map_err(|error| match error {
        BuildError::Rejected(message) => {
            text!("컴파일 에러:\n{message}", "the program does not compile:\n{message}").into()
        }
        BuildError::Unavailable(cause) => cause.into(),
        BuildError::Halted(halt) => Failure::from(halt),
    })?;
    program.notes.iter().for_each(|note| console.note(note));
    let limits = program.limits(spell.allowance);
    let execution = program.run(&case.to_string(), Limits { cpu: EXTRA_TIME * limits.cpu, ..limits }, &|| false)?;
    let cut_short = match execution.ending {
        Ending::Success => None,
        Ending::Crash(how) => {
            let last_words = program.in_own_words(execution.stderr.trim_end().lines().last().unwrap_or_default());
            Some(text!("런타임 에러 ({how}) {last_words}", "it crashed ({how}) {last_words}", how = how))
        }
        _ => {
            Some(Text::new("시간, 메모리 또는 출력 한도를 넘었습니다", "it passed the limit on time, memory or output"))
        }
    };
    if let Some(why) = cut_short {
        console.note(&text!(
            "프로그램이 끝까지 돌지 못해 그때까지의 출력만 비교합니다: {why}",
            "the program did not finish, so only its prints so far are compared: {why}",
            why = why
        ));
    }
    let logs = vec![
        (Text::new("표준 출력", "standard output"), execution.stdout),
        (Text::new("표준 에러", "standard error"), execution.stderr),
    ];
    Ok(Prints { logs, language: program.language, source })
}

fn no_board(side: usize, language: Option<Language>) -> Text {
    let usual = [Language::Python(crate::runner::Python::CPython), Language::Java, Language::Cpp];
    let snippets = language.map_or(usual.to_vec(), |language| vec![language]).into_iter().map(|language| {
        language.board_printer().lines().map(|line| format!("\n    {line}")).collect::<String>() + "\n"
    });
    let snippets: String = snippets.collect();
    text!(
        "출력에서 {side}×{side} 격자를 찾지 못했습니다. 단계가 끝나는 곳마다 아래 코드를 넣고 (board는 내 격자의 이름으로 바꾸세요) 다시 실행하세요.\n{snippets}",
        "no {side}×{side} board was found in the output. Add these lines at the end of each step, with your own name for `board`, and run this again.\n{snippets}"
    )
}

fn to_json(comparison: &Comparison, page: Option<&Path>) -> Value {
    let difference = comparison.difference.as_ref().map(|Difference { step, phase, line, expected, actual, cells, .. }| {
        let cells = cells.iter().map(|&cell| json!({"row": cell.row + 1, "column": cell.column + 1, "expected": number(expected[cell]), "actual": number(actual[cell])}));
        json!({"step": step, "phase": phase.id, "cells": cells.collect::<Vec<_>>(), "line": line})
    });
    json!({"compared": comparison.compared, "difference": difference, "page": page.map(Path::to_string_lossy)})
}

fn describe(comparison: &Comparison, prints: &Prints, page: Option<&Path>, lang: Lang) -> String {
    let last = comparison.last_match.clone().unwrap_or(Text::new("", ""));
    let Some(Difference { phase, heading, log, line, expected, actual, cells, .. }) = &comparison.difference else {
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
        heading = heading,
        log = prints.logs[*log].0,
        rule = phase.rule,
    );
    let page = page.map(|page| {
        format!("{}: {}\n", lang.pick("브라우저로 열어 보기", "Open in a browser"), printable(&page.to_string_lossy()))
    });
    report.get(lang).to_owned() + &page.unwrap_or_default()
}
