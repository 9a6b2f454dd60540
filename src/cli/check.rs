//! `sangeo check`

use clap::ArgMatches;

use super::args::{self, InputFile};
use super::console::{Console, Failure};
use super::{Outcome, Subcommand};
use crate::simd::Machine;
use crate::text::Text;

pub(super) static COMMAND: Subcommand = Subcommand {
    name: "check",
    about: Text::new(
        "입력이 문제의 제한을 모두 지키는지 확인합니다",
        "Say whether an input keeps every limit of the contest",
    ),
    examples: &["sangeo check blizzard examples/blizzard.txt"],
    arguments: |command, lang| command.args([args::spell_argument(lang), args::file_argument(lang)]),
    run,
};

fn run(matches: &ArgMatches, console: &Console) -> Result<Outcome, Failure> {
    let (spell, lang) = (args::spell(matches)?, console.lang);
    let file = InputFile::from_argument(matches, console)?;
    let breaches = spell.check(&file.bytes, &Machine::new(None)).map_err(|error| file.blame(error))?;
    if breaches.is_empty() {
        console.print(
            lang.pick("문제의 제한을 모두 지키는 입력입니다.\n", "The input keeps every limit of the contest.\n"),
        )?;
        return Ok(Outcome::Fine);
    }
    let reports: Vec<_> = breaches
        .iter()
        .map(|breach| breach.render(lang.pick("제한 위반", "limit broken"), &file.name, lang) + "\n")
        .collect();
    console.print(reports.join("\n"))?;
    Ok(Outcome::Finding)
}
