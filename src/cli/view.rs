//! `sangeo view`, and the pages that `judge` and `diff` leave behind.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command, value_parser};

use super::args::{self, InputFile};
use super::console::{Console, Failure};
use super::{Outcome, Subcommand};
use crate::files::write_whole;
use crate::judge::{Report, Shelf};
use crate::machine::Machine;
use crate::mistake::Reading;
use crate::runner::Source;
use crate::spell::{Case, Spell};
use crate::text::{Lang, Text, text};
use crate::view::Page;

pub(super) static COMMAND: Subcommand = Subcommand {
    name: "view",
    about: Text::new(
        "과정을 브라우저에서 볼 수 있는 HTML 파일을 만듭니다",
        "Write a page that plays the phases in a browser",
    ),
    examples: &[
        "sangeo view rain examples/rain.txt",
        "sangeo view firestorm examples/firestorm.txt --mistake melt-in-place -o melt.html",
    ],
    arguments,
    run,
};

fn arguments(command: Command, lang: Lang) -> Command {
    let mistake = lang.pick(
        "이 실수를 맞는 규칙과 나란히 보여 줍니다. 목록은 `sangeo rules SPELL`",
        "Show this mistake beside the right rule; `sangeo rules SPELL` lists them",
    );
    let output = lang.pick(
        "저장할 파일. 없으면 브라우저를 열고, 파이프라면 표준 출력에 씁니다",
        "The file to write. Without it a browser opens, or a pipe gets the page",
    );
    command.args([
        args::spell_argument(lang),
        args::file_argument(lang),
        args::steps_argument(lang),
        args::option("mistake", "ID", mistake),
        args::option("output", "PAGE", output).short('o').value_parser(value_parser!(PathBuf)),
    ])
}

fn run(matches: &ArgMatches, console: &Console) -> Result<Outcome, Failure> {
    let spell = args::spell(matches)?;
    let readings = matches.get_one::<String>("mistake").map(|id| readings(spell, id)).transpose()?;
    let file = InputFile::from_argument(matches, console)?;
    let name = Path::new(&file.name).file_name().unwrap_or_default().to_string_lossy().into_owned();
    let case = file.parse(spell, &Machine::new(None))?;
    let model = readings.map(|readings| telling(&*case, &readings));
    let page =
        Page { steps: args::steps(matches, &*case)?, model: model.as_slice(), ..Page::new(spell, &*case, &name) }
            .render(console.lang)?;

    let save = |path: &Path| {
        let failed = |cause: std::io::Error| {
            text!(
                "`{path}` 파일을 쓸 수 없습니다: {cause}",
                "cannot write `{path}`: {cause}",
                path = Text::by_lang(|_| path.display().to_string()),
                cause = Text::from(&cause)
            )
        };
        write_whole(path, page.as_bytes()).map_err(failed)
    };
    match matches.get_one::<PathBuf>("output") {
        Some(path) if path != Path::new("-") => save(path)?,
        None if std::io::stdout().is_terminal() => {
            let path = Shelf::for_pages(spell).put("view.html", &page).map_err(|cause| Text::from(&cause))?;
            console.print(format_args!("{}\n", path.display()))?;
            if open::that_detached(std::path::absolute(&path).unwrap_or(path)).is_err() {
                console.note(&Text::new(
                    "브라우저를 열지 못했습니다. 위 파일을 직접 열어 주세요",
                    "no browser could be started; open the file above yourself",
                ));
            }
        }
        _ => console.print(&page)?,
    }
    Ok(Outcome::Fine)
}

fn readings(spell: &Spell, id: &str) -> Result<Vec<Reading>, Text> {
    let mistakes = (spell.mistakes)();
    let found = mistakes.iter().find(|mistake| mistake.id.eq_ignore_ascii_case(id));
    found.map(|mistake| mistake.readings().collect()).ok_or_else(|| {
        let (name, all) =
            (spell.name, mistakes.iter().map(|mistake| format!("\n  {}", mistake.id)).collect::<String>());
        text!("`{id}`: {name}에는 그런 실수가 없습니다. 목록:{all}", "{name} has no mistake `{id}`; it has:{all}")
    })
}

/// The variant that changes this input's answer, if one does.
fn telling(case: &dyn Case, readings: &[Reading]) -> Reading {
    let right = (readings.len() > 1).then(|| case.answer());
    readings
        .iter()
        .copied()
        .find(|&reading| right.is_none() || case.answer_as(&[reading]) != right)
        .unwrap_or(readings[0])
}

/// The page for a judge's counterexample, with the mistake if one was named.
pub fn save_for_failure(spell: &'static Spell, source: &Source, report: &Report, console: &Console) -> Option<PathBuf> {
    let example = report.counterexample.as_ref().filter(|example| example.path.is_some())?;
    let model = report.diagnosis.as_ref().map_or(&[][..], |diagnosis| &diagnosis.model);
    let page = Page { model, output: Some(&example.actual), ..Page::new(spell, &*example.test.case, &report.program) };
    shelve(&page, &Shelf::new(spell, source), "view.html", console)
}

/// A page that cannot be had is worth a note, but does not change the finding.
pub fn shelve(page: &Page, shelf: &Shelf, file: &str, console: &Console) -> Option<PathBuf> {
    let saved = page.render(console.lang).and_then(|html| shelf.put(file, &html).map_err(|cause| Text::from(&cause)));
    saved
        .inspect_err(|cause| {
            console.note(&text!(
                "그림 페이지는 만들지 못했습니다: {cause}",
                "no page was written: {cause}",
                cause = cause
            ));
        })
        .ok()
}
