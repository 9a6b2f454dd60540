//! One self-contained HTML file that plays a simulation. The page only draws what is recorded here.

mod film;
mod reel;

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::departure;
use crate::diff::Difference;
use crate::frame::START;
use crate::mistake::Reading;
use crate::spell::{Answer, Case, Spell};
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
    pub model: &'a [Reading],
    /// What a program answered.
    pub output: Option<&'a str>,
    /// A wrong board that a program printed.
    pub printed: Option<&'a Difference>,
}

impl<'a> Page<'a> {
    pub fn new(spell: &'static Spell, case: &'a dyn Case, subject: &'a str) -> Self {
        Self { spell, case, subject, steps: 0..=case.steps(), model: &[], output: None, printed: None }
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
        let data = self.data(lang)?.to_string().replace('<', "\\u003c");
        let html = include_str!("../../web/page.html").replace("/*style*/", include_str!("../../web/page.css"));
        Ok(html.replace("/*script*/", &script.join("\n")).replace("/*data*/", &data))
    }

    fn data(&self, lang: Lang) -> Result<Value, Text> {
        let Self { spell, case, model, .. } = *self;
        let models = [&[][..]].into_iter().chain((!model.is_empty()).then_some(model));
        let films = models.map(|model| film::record(spell, case, model, &self.steps)).collect::<Result<Vec<_>, _>>()?;
        let departure = (!model.is_empty()).then(|| departure::find(case, model)).flatten();
        let opening = departure
            .map(|found| (found.right.step, found.right.phase))
            .or(self.printed.map(|printed| (printed.step, printed.phase)));

        let phases = [&START].into_iter().chain(spell.phases.iter().copied());
        let mistakes = model.iter().map(|Reading { mistake, .. }| json!({"id": mistake.id, "behaviour": both(&mistake.behaviour), "rule": both(&mistake.rule)}));
        Ok(json!({
            "lang": lang.pick("ko", "en"),
            "title": {"ko": spell.korean_name, "en": spell.name},
            "number": spell.number,
            "subject": self.subject,
            "side": case.side(),
            "steps": case.steps(),
            "phases": phases.map(|phase| json!({"id": phase.id, "name": both(&phase.name), "rule": both(&phase.rule)})).collect::<Vec<_>>(),
            "films": films,
            "mistakes": mistakes.collect::<Vec<_>>(),
            "opening": opening.map(|(step, phase)| json!({"step": step, "phase": phase.id})),
            "output": self.output,
            "printed": self.printed.map(|printed| printed.actual.values().iter().map(i128::to_string).collect::<Vec<_>>()),
        }))
    }
}

fn both(text: &Text) -> Value {
    json!({"ko": text.ko, "en": text.en})
}

fn spaced(answer: &Answer) -> String {
    answer.to_string().trim_end().replace('\n', " · ")
}
