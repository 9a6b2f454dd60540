//! `sangeo judge`

mod report;
mod sources;
mod summary;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::args::{self, InputFile};
use super::console::{Console, Failure};
use super::{Outcome, Subcommand};
use crate::judge::suite::Test;
use crate::judge::{Judge, Options, Report, Verdict};
use crate::machine::Machine;
use crate::runner::{Halt, Source};
use crate::spell::Spell;
use crate::text::{Lang, Text, text};

pub(super) static COMMAND: Subcommand = Subcommand {
    name: "judge",
    about: Text::new(
        "내 풀이를 채점하고, 가장 작은 반례와 틀린 이유를 찾습니다",
        "Judge a program, and find its smallest counterexample and its mistake",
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
    let options = Options {
        python: args::python(matches),
        time_limit: matches.get_one("time-limit").copied(),
        memory_limit: matches.get_one("memory-limit").map(|&megabytes: &u32| u64::from(megabytes) << 20),
        fuzz: matches.get_one("fuzz").copied(),
        own_tests: matches
            .get_many::<PathBuf>("input")
            .into_iter()
            .flatten()
            .map(|path| own_test(spell, path, console))
            .collect::<Result<_, _>>()?,
        gives_hints: !matches.get_flag("no-hints"),
        lang,
    };
    let judge = Judge::new(spell, options);
    let (is_json, is_markdown) = (matches.get_flag("json"), matches.get_flag("markdown"));

    let mut reports = Vec::new();
    for source in &sources {
        let report = match (judge_with_progress(&judge, source, lang), is_many) {
            (Ok(Report { verdict: Verdict::NotRun, detail: Some(cause), .. }), false) => return Err(cause.into()),
            (Err(Halt::Failed(cause)), true) => {
                Report { detail: Some(cause), ..Report::new(source.name(), Verdict::NotRun) }
            }
            (report, _) => report?,
        };
        let page = super::view::save_for_failure(spell, source, &report, console);
        if is_json {
            console.print(format_args!("{}\n", report::json(spell, &report, page.as_deref())))?;
        } else if !is_many && !is_markdown {
            console.print(report::text(spell, source, &report, page.as_deref(), lang))?;
        }
        let (name, unrun) = (&report.program, report.detail.iter().filter(|_| report.verdict == Verdict::NotRun));
        for note in report.notes.iter().chain(unrun) {
            console.note(&if is_many { text!("{name}: {note}", "{name}: {note}", note = note) } else { note.clone() });
        }
        reports.push(report);
    }
    if is_markdown {
        console.print(summary::markdown(&reports, lang))?;
    } else if is_many && !is_json {
        console.print(summary::text(spell, &reports, lang))?;
    }
    Ok(if reports.iter().all(|report| report.verdict == Verdict::Accepted) { Outcome::Fine } else { Outcome::Finding })
}

fn own_test(spell: &Spell, path: &std::path::Path, console: &Console) -> Result<Test, Failure> {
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

/// The bar draws itself only on a terminal.
fn judge_with_progress(judge: &Judge, source: &Source, lang: Lang) -> Result<Report, Halt> {
    let style = ProgressStyle::with_template("{prefix} [{bar:24}] {pos}/{len} {msg}")
        .expect("the template is fixed")
        .progress_chars("=> ");
    let progress = ProgressBar::new(0).with_style(style).with_prefix(crate::text::printable(&source.name()));
    progress.set_message(lang.pick("빌드 중", "building"));
    let report = judge.judge(source, &progress);
    progress.finish_and_clear();
    report
}
