//! One self-contained HTML file that plays a simulation. The rules run here, and the page replays them.

mod encoding;
mod film;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::Serialize;

use self::film::Film;
use crate::examine::{Findings, Note};
use crate::explain::first_difference;
use crate::explain::printed::Difference;
use crate::report::json::Judged;
use crate::spell::frame::START;
use crate::spell::mistake::Variant;
use crate::spell::{Case, Spell};
use crate::system::SavedFolder;
use crate::text::{Lang, Text, text};

/// A screen has no more pixels to give a larger board.
const MOST_SIDE: usize = 1024;

/// The modules that every page shares, each after those that it imports.
const SCRIPTS: [&str; 8] = [
    include_str!("../../web/film.js"),
    include_str!("../../web/words.js"),
    include_str!("../../web/pen.js"),
    include_str!("../../web/stage.js"),
    include_str!("../../web/plot.js"),
    include_str!("../../web/player.js"),
    include_str!("../../web/panel.js"),
    include_str!("../../web/app.js"),
];

pub struct Page<'a> {
    pub spell: &'static Spell,
    pub case: &'a dyn Case,
    /// The name of the input file or the program.
    pub subject: &'a str,
    pub steps: RangeInclusive<usize>,
    /// Mistakes to play beside the right rules.
    pub model: &'a [Variant],
    /// What judging found, where the input is a counterexample.
    pub findings: Option<&'a Findings>,
    /// A wrong board that a program printed.
    pub printed: Option<&'a Difference>,
}

/// `PageData` in `web/types.d.ts`.
#[derive(Serialize)]
struct Data<'a> {
    lang: &'static str,
    title: Text,
    number: u32,
    subject: &'a str,
    side: usize,
    steps: usize,
    phases: Vec<Rule>,
    films: Vec<Film>,
    mistakes: Vec<Misreading>,
    opening: Option<Opening>,
    findings: Option<Judged<'a, Text>>,
    printed: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Rule {
    id: &'static str,
    name: &'static Text,
    rule: &'static Text,
}

#[derive(Serialize)]
struct Misreading {
    id: &'static str,
    behaviour: &'static Text,
    rule: &'static Text,
}

#[derive(Serialize)]
struct Opening {
    step: usize,
    phase: &'static str,
}

/// Saves the page of a counterexample beside it, and says so in the findings.
pub fn save_for_failure(findings: &mut Findings, lang: Lang) {
    let Some(example) = findings.counterexample.as_ref().filter(|example| example.path.is_some()) else { return };
    let name = findings.source.name();
    let page = Page::new(findings.spell, &*example.test.case, &name);
    let page = Page { model: findings.model(), findings: Some(findings), ..page };
    match page.save(&SavedFolder::new(findings.spell, &findings.source), "view.html", lang) {
        Ok(path) => findings.page = Some(path),
        Err(note) => findings.notes.push(note),
    }
}

impl<'a> Page<'a> {
    pub fn new(spell: &'static Spell, case: &'a dyn Case, subject: &'a str) -> Self {
        Self { spell, case, subject, steps: 0..=case.steps(), model: &[], findings: None, printed: None }
    }

    pub fn render(&self, lang: Lang) -> Result<String, Text> {
        if self.case.side() > MOST_SIDE {
            return Err(text!(
                "한 변이 {MOST_SIDE}칸을 넘는 격자는 페이지로 만들 수 없습니다. `sangeo trace --steps`로 필요한 단계만 보세요",
                "a page holds boards of up to {MOST_SIDE} cells a side; look at a few steps with `sangeo trace --steps`"
            ));
        }
        let modules = SCRIPTS.into_iter().chain([self.spell.painter]);
        // The modules become one, so they need not import from each other.
        let lines = modules.flat_map(str::lines).filter(|line| !line.starts_with("import "));
        let script: Vec<&str> = lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
        // No `<` is left to end the element, whatever the user's text holds; and it is filled in last.
        let data = serde_json::to_string(&self.data(lang)?).expect("it is plain data").replace('<', "\\u003c");
        let html = include_str!("../../web/page.html").replace("/*style*/", include_str!("../../web/page.css"));
        Ok(html.replace("/*script*/", &script.join("\n")).replace("/*data*/", &data))
    }

    /// A page that cannot be had is worth a note, but does not change a finding.
    pub fn save(&self, folder: &SavedFolder, file: &str, lang: Lang) -> Result<PathBuf, Note> {
        let html = self.render(lang).map_err(Note::PageNotSaved)?;
        folder.put(file, &html).map_err(|cause| Note::PageNotSaved(Text::from(&cause)))
    }

    fn data(&self, lang: Lang) -> Result<Data<'_>, Text> {
        let Self { spell, case, model, .. } = *self;
        let models = [&[][..]].into_iter().chain((!model.is_empty()).then_some(model));
        let films = models.map(|model| film::record(spell, case, model, &self.steps)).collect::<Result<_, _>>()?;
        let difference = (!model.is_empty()).then(|| first_difference::find(case, model)).flatten();
        let opening =
            difference.as_ref().map(|found| &found.right.moment).or(self.printed.map(|printed| &printed.moment));
        let phases = [&START].into_iter().chain(spell.phases.iter().copied());
        let misreading = |&Variant { mistake, .. }| Misreading {
            id: mistake.id,
            behaviour: &mistake.behaviour,
            rule: &mistake.rule,
        };
        Ok(Data {
            lang: lang.pick("ko", "en"),
            title: Text::new(spell.korean_name, spell.name),
            number: spell.number,
            subject: self.subject,
            side: case.side(),
            steps: case.steps(),
            phases: phases.map(|phase| Rule { id: phase.id, name: &phase.name, rule: &phase.rule }).collect(),
            films,
            mistakes: model.iter().map(misreading).collect(),
            opening: opening.map(|moment| Opening { step: moment.step, phase: moment.phase.id }),
            findings: self.findings.map(|findings| Judged::new(findings, |text| text)),
            printed: (self.printed.filter(|printed| printed.view.is_main()))
                .map(|printed| printed.actual.values().iter().map(i128::to_string).collect()),
        })
    }
}
