//! `sangeo diff`

use std::path::{Path, PathBuf};

use clap::{Arg, ArgGroup, ArgMatches, Command, value_parser};

use super::console::{Console, Failure};
use super::input::{self, InputFile};
use super::progress::ProgressLine;
use super::{Outcome, Subcommand, args, limits};
use crate::examine::{Findings, Prints, Services, collect_prints, locate_for_prints};
use crate::explain::printed;
use crate::input::decode;
use crate::judge::{Ending, Language, Source};
use crate::report::sheet::Sheet;
use crate::report::{self, json, words};
use crate::spell::{Case, Spell};
use crate::system::{SavedFolder, Toolchains};
use crate::text::{Lang, Text, printable};
use crate::view::Page;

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
            input::file_argument(lang).required(true).help(lang.pick("입력 파일", "The input")),
            Arg::new("PROGRAM").value_parser(value_parser!(PathBuf)).help(program),
            args::command_argument(lang),
            args::option("log", "LOG", log).value_parser(value_parser!(PathBuf)),
            input::case_argument(lang),
            args::python_argument(lang),
            args::switch("json", lang.pick("결과를 JSON으로 출력합니다", "Print the result as JSON")),
        ])
}

/// What was printed, in each stream or file.
struct Logs {
    names: Vec<Text>,
    texts: Vec<String>,
    language: Option<Language>,
    has_finished: bool,
    notes: Vec<Text>,
    /// What the page is filed under.
    source: Source,
}

fn run(matches: &ArgMatches, console: &Console) -> Result<Outcome, Failure> {
    let (spell, lang) = (args::spell(matches)?, console.lang);
    let file = InputFile::read(input::path(matches), console)?;
    let name = file.name.clone();
    let case = file.case(spell, matches, console)?;
    limits::for_comparing(&*case)?;
    let logs = match matches.get_one::<PathBuf>("log") {
        Some(path) => from_file(path, console)?,
        None => from_program(spell, &*case, matches, console)?,
    };
    let comparison = printed::compare(spell, &*case, &logs.texts);
    if comparison.compared == 0 {
        report::diff::passed_over(&comparison, &logs.names).inspect(|note| console.note(note));
        return Err(report::diff::no_board(case.side(), logs.language).into());
    }
    let save_page = |judged: Option<&Findings>| {
        let difference = comparison.difference.as_ref()?;
        let sheet = Some(Sheet::of_prints((&comparison, difference), &logs.names, &logs.notes, judged));
        let page = Page { sheet, printed: Some(difference), judged, ..Page::new(spell, &*case, &name) };
        let saved = page.save(&SavedFolder::new(spell, &logs.source), "diff.html", lang);
        saved.map_err(|note| console.note(&words::note(&note))).ok()
    };
    let page = save_page(None);
    console.ticker.stop();
    let is_json = matches.get_flag("json");
    if !is_json {
        console.print(report::diff::text(&comparison, &logs.names, logs.has_finished, lang))?;
        page.iter().try_for_each(|page| console.print(report::diff::page(page, lang)))?;
    }
    let judged = match logs.language.filter(|language| language.can_be_probed() && comparison.difference.is_some()) {
        Some(_) => {
            let (builder, supervisor) = (&Toolchains::default(), &ProgressLine::new(&logs.source.name(), lang));
            locate_for_prints(spell, &*case, &logs.source, args::python(matches), Services { builder, supervisor })?
        }
        None => None,
    };
    // The lines take seconds to find, so they join a page that can already be opened.
    let page = page.map(|page| judged.as_ref().and_then(|judged| save_page(Some(judged))).unwrap_or(page));
    if is_json {
        console.print(json::comparison(&comparison, logs.has_finished, judged.as_ref(), page.as_deref()))?;
    } else if let Some((findings, location)) = judged.as_ref().and_then(|it| Some((it, it.location.as_ref()?))) {
        console.print(format!("\n{}", report::location::text(location, findings, lang)))?;
    }
    Ok(if comparison.has_matched() && logs.has_finished { Outcome::Fine } else { Outcome::Finding })
}

fn from_file(path: &Path, console: &Console) -> Result<Logs, Failure> {
    let InputFile { name, bytes } = InputFile::read(path, console)?;
    Ok(Logs {
        names: vec![Text::by_lang(|_| printable(&name))],
        texts: vec![decode(&bytes).replace("\r\n", "\n").replace('\r', "\n")],
        language: None,
        has_finished: true,
        notes: Vec::new(),
        source: Source::File(path.to_owned()),
    })
}

fn from_program(spell: &Spell, case: &dyn Case, matches: &ArgMatches, console: &Console) -> Result<Logs, Failure> {
    let source =
        args::command(matches).or(matches.get_one("PROGRAM").cloned().map(Source::File)).expect("clap requires one");
    let before = SavedFolder::new(spell, &source).cases_before(spell, case);
    let Prints { profile, sitting, execution } =
        collect_prints(spell, (before, case), &source, args::python(matches), &Toolchains::default())?;
    let notes = profile.notes.iter().map(words::source_note).chain(report::diff::given_first(&sitting));
    let notes: Vec<_> = notes.chain(report::diff::cut_short(&execution)).collect();
    notes.iter().for_each(|note| console.note(note));
    Ok(Logs {
        names: vec![Text::new("표준 출력", "standard output"), Text::new("표준 에러", "standard error")],
        has_finished: execution.ending == Ending::Success,
        texts: vec![execution.stdout, execution.stderr],
        language: profile.language,
        notes,
        source,
    })
}
