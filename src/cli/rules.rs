//! `sangeo rules`

use clap::ArgMatches;

use super::args;
use super::console::{Console, Failure};
use super::{Outcome, Subcommand};
use crate::report::{guide, table};
use crate::spell::Spell;
use crate::spells;
use crate::text::Text;

pub(super) static COMMAND: Subcommand = Subcommand {
    name: "rules",
    about: Text::new("마법 목록이나 한 마법의 규칙을 보여 줍니다", "List the spells, or explain one"),
    examples: &["sangeo rules", "sangeo rules 비바라기"],
    arguments: |command, lang| command.arg(args::spell_argument(lang).required(false)),
    run,
};

fn run(matches: &ArgMatches, console: &Console) -> Result<Outcome, Failure> {
    let lang = console.lang;
    if matches.contains_id("SPELL") {
        console.print(guide::page(args::spell(matches)?, lang))?;
    } else {
        let row = |spell: &&Spell| {
            [spell.name, spell.korean_name, &spell.number.to_string(), spell.summary.get(lang)]
                .map(str::to_owned)
                .to_vec()
        };
        console.print(table::columns(&spells::ALL.iter().map(row).collect::<Vec<_>>()))?;
    }
    Ok(Outcome::Fine)
}
