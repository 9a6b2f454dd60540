//! The small edits that might mend a program, each as a person would type it.
//!
//! An edit's weight says how often people make the slip that it undoes, from 1 for a `<` in place of `<=` downwards.

mod conditions;
mod echoes;
mod editor;
mod insertions;
mod moves;
mod names;
mod patterns;
mod questions;
mod sharing;
mod tables;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::HashSet;

use self::editor::Editor;
use super::outline::Outline;
use super::splices::Splices;

#[derive(Clone)]
pub struct Edit {
    pub(super) splices: Splices,
    pub weight: f32,
    /// The statement that it changes, or stands next to.
    pub statement: usize,
    /// The lines that were at fault, if it mends the program.
    pub lines: Vec<usize>,
}

impl Edit {
    pub fn apply(&self, code: &str) -> String {
        self.splices.apply(code)
    }
}

/// The edits of those statements that are `wanted`, the weightiest first.
pub fn all(outline: &Outline, is_wanted: impl Fn(usize) -> bool) -> Vec<Edit> {
    let mut editor = Editor::new(outline);
    for nth in (0..outline.statements.len()).filter(|&nth| is_wanted(nth)) {
        editor.turn_to(nth);
        for kind in [
            tokens::offer,
            names::offer,
            tables::offer,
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
    edits.retain(|edit| seen.insert(edit.splices.clone()));
    edits
}
