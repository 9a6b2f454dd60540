//! `sangeo judge`

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::args::{self, InputFile};
use super::console::{Console, Failure};
use super::progress::ProgressLine;
use super::{Outcome, Subcommand};
use crate::examine::{Detail, Examiner, Findings, Fuzz, Help, Options, Verdict};
use crate::judge::Halt;
use crate::judge::suite::Test;
use crate::report::{self, json, summary, words};
use crate::simd::Machine;
use crate::spell::Spell;
use crate::system::{Toolchains, files, sources};
use crate::text::{Lang, Text, text};
use crate::view;

pub(super) static COMMAND: Subcommand = Subcommand {
    name: "judge",
    about: Text::new(
        "내 풀이를 채점하고, 작은 반례와 틀린 줄을 찾아 고칩니다",
        "Judge a program: a small counterexample, the wrong line and a fix",
    ),
    examples: &[
        "sangeo judge rain examples/wrong_rain.py",
        "sangeo judge rain solutions/rain --markdown",
        "sangeo judge rain -- python3 solutions/rain/solution.py",
    ],
    arguments,
    run,
};

fn arguments(command: Command, lang: Lang) -> Command {
    let option = |name, value, ko, en| args::option(name, value, lang.pick(ko, en));
    let programs =
        Arg::new("PROGRAM").num_args(1..).value_parser(value_parser!(PathBuf)).required_unless_present("COMMAND");
    let usage = "sangeo judge [OPTIONS] <SPELL> <PROGRAM>...\n       sangeo judge [OPTIONS] <SPELL> -- <COMMAND>...";
    command.override_usage(usage).args([
        args::spell_argument(lang),
        programs.help(lang.pick("소스 파일, 또는 소스 파일이 든 폴더", "Source files, or folders of them")),
        args::command_argument(lang),
        option(
            "input",
            "FILE",
            "내 입력을 먼저 넣어 보고, 틀리면 줄입니다",
            "Try this input first, and shrink it if it fails",
        )
        .value_parser(value_parser!(PathBuf))
        .action(ArgAction::Append),
        option(
            "fuzz",
            "SECONDS",
            "기본 테스트를 통과하면 새 입력으로 이 시간만큼 더 해 봅니다",
            "After the built-in tests, go on with fresh inputs for this long",
        )
        .value_parser(seconds),
        option(
            "time-limit",
            "SECONDS",
            "테스트 하나의 CPU 시간 제한. 여유 없이 적용합니다",
            "The exact limit on each test's CPU time",
        )
        .value_parser(seconds),
        option("memory-limit", "MB", "메모리 제한", "The exact limit on resident memory")
            .value_parser(value_parser!(u32).range(1..)),
        args::python_argument(lang),
        args::switch(
            "no-fix",
            lang.pick(
                "틀린 줄만 알려 주고, 고친 코드는 보여 주지 않습니다",
                "Name the wrong line, but withhold the fix",
            ),
        ),
        args::switch(
            "no-hints",
            lang.pick("실전 연습: 틀린 이유를 알려 주지 않습니다", "For exam practice: do not say why it is wrong"),
        ),
        args::switch(
            "json",
            lang.pick("프로그램마다 JSON 한 줄을 출력합니다", "Print a line of JSON for each program"),
        ),
        args::switch(
            "markdown",
            lang.pick("PR에 붙일 Markdown 표를 출력합니다", "Print a Markdown table, fit for a pull request"),
        )
        .conflicts_with("json"),
        option(
            "output",
            "FILE",
            "표나 JSON을 이 파일에 UTF-8로 씁니다",
            "Write the table or the JSON to this file, in UTF-8",
        )
        .short('o')
        .value_parser(value_parser!(PathBuf)),
    ])
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..1e6).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or("not a number of seconds")
}

fn run(matches: &ArgMatches, console: &Console) -> Result<Outcome, Failure> {
    let (spell, lang) = (args::spell(matches)?, console.lang);
    let (sources, is_many) = match args::command(matches) {
        Some(command) => (vec![command], false),
        None => sources::find(matches.get_many::<PathBuf>("PROGRAM").into_iter().flatten())?,
    };
    let examiner = Examiner::new(spell, options(spell, matches, console)?);
    let (is_json, is_markdown) = (matches.get_flag("json"), matches.get_flag("markdown"));

    let output = matches.get_one::<PathBuf>("output");
    let is_full = !is_json && !is_many && !is_markdown && output.is_none();
    let (toolchains, mut all, mut told) = (Toolchains::default(), Vec::new(), 0);
    let tell = |findings: &Findings| {
        if is_full {
            console.print(report::findings::explanation(findings, lang))?;
        } else if is_json && output.is_none() {
            console.print(json::findings(findings, lang))?;
        }
        let (name, unrun) =
            (findings.source.name(), findings.detail.iter().filter(|_| findings.verdict == Verdict::NotRun));
        for note in words::notes(findings).chain(unrun.map(words::detail)) {
            console.note(&if is_many { text!("{name}: {note}", "{name}: {note}", note = note) } else { note });
        }
        Ok::<_, Failure>(())
    };
    for source in &sources {
        let (progress, mut announced) = (ProgressLine::new(&source.name(), lang), Ok(()));
        let judged = toolchains.judge(&examiner, source, &progress, &mut |stage, findings| {
            if is_full && announced.is_ok() {
                announced = progress.aside(|| console.print(report::findings::early(stage, findings, lang)));
            }
        });
        drop(progress);
        announced?;
        let mut findings = match (judged, is_many) {
            (Ok(Findings { detail: Some(Detail::NotRun(cause)), .. }), false) => return Err(cause.into()),
            (Err(Halt::Failed(cause)), true) => Findings::not_run(spell, source, cause),
            (findings, _) => findings?,
        };
        view::save_for_failure(&mut findings, lang);
        // A later program may show a mute file to be its helper, so that file and the rest wait.
        if told == all.len() && !findings.is_mute() {
            tell(&findings)?;
            told += 1;
        }
        all.push(findings);
    }
    sources::drop_helpers(&mut all);
    all[told..].iter().try_for_each(tell)?;

    let table = match (is_json, is_markdown) {
        (true, _) => all.iter().map(|findings| json::findings(findings, lang)).collect(),
        (_, true) => summary::markdown(&all, lang),
        _ => summary::text(spell, &all, lang),
    };
    if let Some(path) = output {
        let written = files::write_whole(path, report::table::plain(&table).as_bytes());
        written.map_err(|cause| files::cannot_write(&path.display(), &cause))?;
    } else if !is_full && !is_json {
        console.print(table)?;
    }
    Ok(if all.iter().all(|findings| findings.verdict == Verdict::Accepted) { Outcome::Fine } else { Outcome::Finding })
}

fn options(spell: &Spell, matches: &ArgMatches, console: &Console) -> Result<Options, Failure> {
    let inputs = matches.get_many::<PathBuf>("input").into_iter().flatten();
    Ok(Options {
        python: args::python(matches),
        time_limit: matches.get_one("time-limit").copied(),
        memory_limit: matches.get_one("memory-limit").map(|&megabytes: &u32| u64::from(megabytes) << 20),
        fuzz: matches.get_one("fuzz").map(|&duration| Fuzz { duration, seed: RandomState::new().hash_one(()) }),
        own_tests: inputs.map(|path| own_test(spell, path, console)).collect::<Result<_, _>>()?,
        help: match (matches.get_flag("no-hints"), matches.get_flag("no-fix")) {
            (true, _) => Help::None,
            (_, true) => Help::Hints,
            _ => Help::Fix,
        },
    })
}

fn own_test(spell: &Spell, path: &Path, console: &Console) -> Result<Test, Failure> {
    let (file, machine) = (InputFile::read(path, console)?, Machine::new(None));
    if let Some(breach) = spell.check(&file.bytes, &machine).map_err(|error| file.blame(error))?.into_iter().next() {
        let why = Text::new(
            "채점에는 문제의 제한을 지키는 입력만 씁니다",
            "programs are judged only on inputs that keep the contest's limits",
        );
        return Err(file.blame(breach.hint(why)));
    }
    Ok(Test::new(spell, &*file.parse(spell, &machine)?).expect("it was checked"))
}
