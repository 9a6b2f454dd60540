//! The small edits that might mend a program, each as a person would type it.
//!
//! An edit's weight says how often people are thought to make the slip that it undoes: see [`weights`].

pub mod asides;
mod conditions;
mod echoes;
mod editor;
mod insertions;
mod moves;
mod names;
mod patterns;
mod questions;
pub mod rewrites;
mod sharing;
mod tables;
#[cfg(test)]
mod tests;
mod tokens;
mod weights;

use std::collections::HashSet;

use self::editor::Editor;
pub(super) use self::insertions::string_header;
use super::outline::Outline;
use super::splices::Splices;
use super::unset;
use crate::problem::mistake::Cure;

#[derive(Clone)]
pub struct Edit {
    pub(super) splices: Splices,
    pub weight: f32,
    /// The statement that it changes, or stands next to.
    pub statement: usize,
    /// The lines that were at fault, if it mends the program.
    pub lines: Vec<usize>,
    pub cure: Option<Cure>,
}

impl Edit {
    pub fn apply(&self, code: &str) -> String {
        self.splices.apply(code)
    }

    pub fn only_removes(&self, code: &str) -> bool {
        let bare = |text: &str| text.replace(char::is_whitespace, "");
        self.splices.iter().all(|it| it.text == "pass" || bare(&code[it.range.clone()]).contains(&bare(&it.text)))
    }

    pub fn weighing(self, weight: f32) -> Self {
        Self { weight, ..self }
    }

    /// Both at once, unless they get in each other's way.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let (splices, lines) =
            (self.splices.clone().and(other.splices.clone()), [&self.lines[..], &other.lines].concat());
        (!splices.overlap()).then_some(Self { splices, lines, weight: self.weight * other.weight, ..*self })
    }

    /// Gives a value to each of these among [`unset::variables`].
    pub fn initialising(outline: &Outline, variables: &[usize]) -> Option<Self> {
        let all = unset::variables(outline.tree);
        let chosen: Vec<_> = variables.iter().map(|&nth| all.get(nth)).collect::<Option<_>>()?;
        let (mut lines, mut seen): (Vec<_>, _) = (chosen.iter().map(|it| it.line).collect(), HashSet::new());
        lines.dedup();
        // Each may ask for the same header.
        let cures: Splices = chosen.iter().map(|it| it.cure(outline.tree)).collect();
        let splices =
            cures.iter().filter(|&it| seen.insert(it)).map(|it| Splices::of(it.range.clone(), &it.text)).collect();
        Some(Self { splices, weight: 1.0, statement: outline.statement_on(*lines.first()?)?, lines, cure: None })
    }
}

/// The edits of those statements that are `wanted`, the weightiest first.
pub fn all(outline: &Outline, is_wanted: impl Fn(usize) -> bool) -> Vec<Edit> {
    let wanted: Vec<_> = (0..outline.statements.len()).filter(|&nth| is_wanted(nth)).collect();
    let mut editor = Editor::new(outline, &wanted);
    for nth in wanted {
        editor.turn_to(nth);
        for kind in [
            tokens::offer,
            names::offer,
            |editor: &mut Editor| editor.curing(Cure::ReorderTable, tables::offer),
            conditions::offer,
            insertions::offer,
            moves::offer,
            sharing::offer,
            patterns::offer,
        ] {
            kind(&mut editor);
        }
    }
    let (mut edits, mut seen) = (editor.edits, HashSet::new());
    edits.extend(echoes::of(outline.tree, &edits));
    edits.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    edits.retain(|edit| outline.reach.allows(outline.tree, &edit.splices) && seen.insert(edit.splices.clone()));
    edits
}
