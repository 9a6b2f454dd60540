//! `sangeo completions`

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, value_parser};
use clap_complete::Shell;

use super::console::{Console, Failure};
use super::{Outcome, Subcommand, usage};
use crate::problems;
use crate::text::{Lang, Text};

pub(super) static COMMAND: Subcommand = Subcommand {
    name: "completions",
    about: Text::new("셸 자동 완성 스크립트를 출력합니다", "Print a shell's completion script"),
    examples: &["sangeo completions powershell", "sangeo completions zsh"],
    arguments: |command, _| {
        command.arg(
            Arg::new("SHELL")
                .required(true)
                .value_parser(value_parser!(Shell))
                .help("bash, elvish, fish, powershell, zsh"),
        )
    },
    run,
};

/// A fresh zsh, as on macOS, has not started it.
const START_ZSH_COMPLETION: &str = "\n(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }\n";

fn run(matches: &ArgMatches, console: &Console) -> Result<Outcome, Failure> {
    let shell = *matches.get_one::<Shell>("SHELL").expect("clap requires it");
    // PowerShell reads a program's output in the system's code page, so its script keeps to ASCII.
    let lang = if shell == Shell::PowerShell { Lang::English } else { console.lang };
    let names = PossibleValuesParser::new(problems::ALL.iter().map(|problem| problem.name));
    let offer_problems = |arg: Arg| if arg.get_id() == "PROBLEM" { arg.value_parser(names.clone()) } else { arg };
    // The help leaves the choices out, as it would introduce them in English. Completion wants them.
    let mut command = usage::command(lang, |_| true)
        .mut_subcommands(|command| command.mut_args(|arg| offer_problems(arg).hide_possible_values(false)));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "sangeo", &mut script);
    let script = String::from_utf8_lossy(&script);
    console.print(match shell {
        Shell::PowerShell => script.replace(|letter: char| !letter.is_ascii(), "?"),
        Shell::Zsh => script.replacen('\n', START_ZSH_COMPLETION, 1),
        _ => script.into_owned(),
    })?;
    Ok(Outcome::Fine)
}
