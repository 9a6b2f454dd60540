//! `sangeo export`

use std::path::PathBuf;

use clap::{ArgMatches, Command, value_parser};

use super::args;
use super::console::{Console, Failure};
use super::{Outcome, Subcommand};
use crate::export;
use crate::text::{Lang, Text, text};

pub(super) static COMMAND: Subcommand = Subcommand {
    name: "export",
    about: Text::new(
        "기본 테스트를 다른 채점 시스템용으로 내보냅니다",
        "Write the built-in tests for another judge system",
    ),
    examples: &["sangeo export rain --format plain -o rain-tests", "sangeo export rain --format icpc -o rain.zip"],
    arguments,
    run,
};

fn arguments(command: Command, lang: Lang) -> Command {
    let format = lang.pick(
        "plain은 .in과 .out 파일, icpc는 ICPC 문제 패키지입니다",
        "plain is .in and .out files; icpc is an ICPC problem package",
    );
    let output = lang.pick("새 폴더나 빈 폴더, 또는 .zip 파일", "A new or empty folder, or a .zip file");
    command.args([
        args::problem_argument(lang),
        args::option("format", "icpc|plain", format).value_parser(["icpc", "plain"]).required(true),
        args::option("output", "PATH", output).short('o').value_parser(value_parser!(PathBuf)).required(true),
    ])
}

fn run(matches: &ArgMatches, console: &Console) -> Result<Outcome, Failure> {
    let (problem, path): (_, &PathBuf) =
        (args::problem(matches)?, matches.get_one("output").expect("clap requires it"));
    let is_icpc = matches.get_one::<String>("format").is_some_and(|format| format == "icpc");
    let files = if is_icpc { export::icpc(problem) } else { export::plain(problem) };
    export::store(&files, path)?;
    let (tests, path) = (files.iter().filter(|(name, _)| name.ends_with(".in")).count(), path.display());
    console.note(&text!("테스트 {tests}개를 `{path}`에 내보냈습니다", "wrote {tests} tests to `{path}`"));
    Ok(Outcome::Fine)
}
