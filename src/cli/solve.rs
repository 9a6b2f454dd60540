//! `sangeo solve`

use std::num::NonZeroUsize;

use clap::{ArgMatches, Command, value_parser};

use super::args::{self, InputFile};
use super::console::{Console, Failure};
use super::{Outcome, Subcommand};
use crate::simd::Machine;
use crate::text::{Lang, Text};

pub(super) static COMMAND: Subcommand = Subcommand {
    name: "solve",
    about: Text::new("입력의 정답을 출력합니다", "Print the answer to an input"),
    examples: &["sangeo solve rain examples/rain.txt", "sangeo solve 20058 examples/firestorm.txt --engine plain"],
    arguments,
    run,
};

fn arguments(command: Command, lang: Lang) -> Command {
    let engine = lang.pick(
        "plain은 규칙을 그대로 옮긴 느린 엔진입니다 (기본: fast)",
        "plain is the rules as written, and slow (default: fast)",
    );
    let threads = lang.pick("스레드를 최대 N개 씁니다 (기본: 코어 수)", "Use at most N threads (default: one a core)");
    command.args([
        args::spell_argument(lang),
        args::file_argument(lang),
        args::option("engine", "plain|fast", engine).value_parser(["plain", "fast"]),
        args::option("threads", "N", threads).value_parser(value_parser!(NonZeroUsize)),
    ])
}

fn run(matches: &ArgMatches, console: &Console) -> Result<Outcome, Failure> {
    let spell = args::spell(matches)?;
    let machine = Machine::new(matches.get_one("threads").copied());
    let case = InputFile::from_argument(matches, console)?.parse(spell, &machine)?;
    let is_plain = matches.get_one::<String>("engine").is_some_and(|engine| engine == "plain");
    console.print(if is_plain { case.answer() } else { case.solve(&machine) })?;
    Ok(Outcome::Fine)
}
