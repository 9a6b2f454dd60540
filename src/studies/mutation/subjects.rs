//! The right programs that are mutated.

use std::path::{Path, PathBuf};

use super::operators::{Mutant, mutants};
use crate::judge::{Language, Source};
use crate::spell::Spell;
use crate::spells;

const SOLUTIONS: [&str; 3] = ["solution.cpp", "Main.java", "solution.py"];
/// Programs of `tests/corpus/open/` that hold their state otherwise than the solutions do.
const OTHER_BUILDS: [&str; 6] =
    ["rain/c.py", "firestorm/b.cpp", "fireball/c.py", "tornado/c.java", "blizzard/b.py", "replicate/c.py"];

pub struct Subject {
    pub spell: &'static Spell,
    /// Such as `rain.cpp` for a solution, or `rain/c.py` in the corpus.
    pub name: String,
    pub code: String,
    path: PathBuf,
}

/// Those whose names hold all the words.
pub fn matching(words: &str) -> Vec<Subject> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let solutions = spells::ALL.iter().flat_map(|&spell| {
        SOLUTIONS.map(|file| {
            let path = root.join("solutions").join(spell.name).join(file);
            Subject::read(spell, format!("{}.{}", spell.name, path.extension().unwrap().display()), path)
        })
    });
    let others = OTHER_BUILDS.map(|name| {
        let spell = spells::find(name.split_once('/').unwrap().0).unwrap();
        Subject::read(spell, name.to_owned(), root.join("tests/corpus/open").join(name))
    });
    let is_wanted = |subject: &Subject| words.split_whitespace().all(|word| subject.name.contains(word));
    let subjects: Vec<_> = solutions.chain(others).filter(is_wanted).collect();
    assert!(!subjects.is_empty(), "no program matches `{words}`");
    subjects
}

impl Subject {
    fn read(spell: &'static Spell, name: String, path: PathBuf) -> Self {
        Self { spell, name, code: std::fs::read_to_string(&path).unwrap(), path }
    }

    /// Their labels begin with the subject's name.
    pub fn mutants(&self) -> Vec<Mutant> {
        let mutants = mutants(&self.code, Language::of(&self.path).unwrap(), self.spell);
        assert!(!mutants.is_empty(), "{} has no mutants", self.name);
        mutants
            .into_iter()
            .map(|mutant| Mutant { label: format!("{}:{}", self.name, mutant.label), ..mutant })
            .collect()
    }

    pub fn edited(&self, code: &str) -> Source {
        Source::Edited { path: self.path.clone(), code: code.to_owned() }
    }
}

#[test]
#[should_panic = "no program matches `rain cobol`"]
fn a_filter_that_matches_nothing_ends_the_study() {
    matching("rain cobol");
}
