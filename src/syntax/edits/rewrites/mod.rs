//! A phase's work replaced by a [recipe](crate::problem::recipe), with its holes filled in every likely way.

mod holes;
mod wording;

use std::collections::{BTreeSet, HashSet};

use self::wording::{filled, in_own_words};
use super::editor::{Editor, is_in_block};
use super::{Edit, weights};
use crate::syntax::grammar::{is_declaration, is_jump, is_whole_element, target};
use crate::syntax::outline::{Outline, Statement};
use crate::syntax::splices::Splices;
use crate::syntax::tree::children;
use crate::syntax::variables::Variable;

const READING: [&str; 7] = ["input(", "readline", "readLine", "scanf", "cin", ".next", "Tokenizer"];

/// Statements of one block that a recipe may replace. It goes where the last of them stood.
struct Stretch<'t> {
    statements: Vec<&'t Statement<'t>>,
    /// What they name and what they change, with all that they set running.
    names: HashSet<&'t str>,
    changes: HashSet<&'t str>,
    /// How many statements those are.
    size: usize,
}

/// `code` is the statements of the phases that the recipes do. The likeliest come first.
pub fn all(outline: &Outline, code: &BTreeSet<usize>, recipes: &[String]) -> Vec<Edit> {
    let (wanted, beneath): (Vec<_>, _) = (code.iter().copied().collect(), outline.beneath());
    let mut editor = Editor::new(outline, &wanted);
    for prints in [false, true] {
        let own: Vec<_> = recipes.iter().filter(|recipe| recipe.contains("print") == prints).collect();
        for numbers in stretches(&editor, code, &beneath, prints).iter().filter(|_| !own.is_empty()) {
            editor.turn_to(numbers[numbers.len() - 1]);
            let stretch = Stretch::of(outline, numbers, &beneath);
            // A recipe does the whole of its phases, and so should replace most of their code.
            let share = stretch.size as f32 / code.len() as f32;
            own.iter().for_each(|recipe| stretch.offer(&mut editor, share.min(1.0), recipe));
        }
    }
    let (mut edits, mut seen) = (editor.edits, HashSet::new());
    edits.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    edits.retain(|edit| outline.reach.allows(outline.tree, &edit.splices) && seen.insert(edit.splices.clone()));
    edits
}

/// In each block: all the work, that which is about boards and lists, and each loop by itself.
/// What only reads the input or gives a name its value stays, since later code may need it.
fn stretches(editor: &Editor, code: &BTreeSet<usize>, beneath: &[Vec<usize>], prints: bool) -> BTreeSet<Vec<usize>> {
    let (outline, all) = (editor.outline, &editor.outline.statements);
    let is_repeated = |nth: usize| all[nth].loops.iter().any(|outer| *outer != nth && code.contains(outer));
    let is_work = |nth: usize| {
        let statement @ Statement { node, .. } = &all[nth];
        let is_binding = children(*node).pop().and_then(target).is_some_and(|changed| !is_whole_element(changed));
        let is_reading = beneath[nth].is_empty() && READING.iter().any(|word| editor.text(*node).contains(word));
        let is_kept = is_declaration(*node) || is_jump(*node) || statement.is_preamble() || is_reading;
        match statement.is_output(editor.tree) {
            true => prints,
            false => !is_kept && (!is_binding || !beneath[nth].is_empty()),
        }
    };
    let is_placed = |nth: usize| is_in_block(all[nth].node) && editor.opens_its_line(all[nth].node);
    let work: Vec<_> = code.iter().copied().filter(|&it| !is_repeated(it) && is_placed(it) && is_work(it)).collect();
    let is_about_state = |&nth: &usize| {
        let names = Stretch::of(outline, &[nth], beneath).names;
        all[nth].is_output(editor.tree) || outline.variables.iter().any(|it| is_state(it) && names.contains(it.name))
    };
    let blocks = work.iter().flat_map(|&nth| {
        let block: Vec<_> =
            work.iter().copied().filter(|&it| all[it].node.parent() == all[nth].node.parent()).collect();
        [block.iter().copied().filter(is_about_state).collect(), block, vec![nth]]
    });
    let is_whole = |stretch: &Vec<usize>| {
        stretch.iter().any(|&nth| all[nth].is_loop() || all[nth].is_mere_call() && !beneath[nth].is_empty())
            && stretch.iter().any(|&nth| all[nth].is_output(editor.tree)) == prints
    };
    blocks.filter(is_whole).collect()
}

fn is_state(variable: &Variable) -> bool {
    variable.rank > 0 && !variable.is_table() && !variable.is_flag()
}

impl<'t> Stretch<'t> {
    fn of(outline: &'t Outline<'t>, numbers: &[usize], beneath: &[Vec<usize>]) -> Self {
        let (mut pending, mut reached) = (numbers.to_vec(), HashSet::new());
        while let Some(nth) = pending.pop() {
            pending.extend(beneath[nth].iter().filter(|_| !reached.contains(&nth)));
            reached.insert(nth);
        }
        let reached = reached.iter().map(|&nth| &outline.statements[nth]);
        Self {
            size: reached.len(),
            statements: numbers.iter().map(|&nth| &outline.statements[nth]).collect(),
            names: reached.clone().flat_map(|it| &it.names).copied().collect(),
            changes: reached.flat_map(|it| &it.changes).copied().collect(),
        }
    }

    fn offer(&self, editor: &mut Editor<'t>, share: f32, recipe: &str) {
        let (last, others) = self.statements.split_last().expect("it has a loop or a call");
        let removed: Splices = others.iter().map(|other| editor.removing(other.node)).collect();
        // A call that is replaced leaves its function behind, unused.
        let tidiness = if self.statements.iter().any(|it| it.is_loop()) { 1.0 } else { weights::REPLACE_CALL };
        let recipe = in_own_words(editor, recipe);
        for (weight, filling) in self.fillings(editor, &recipe) {
            let code = filled(editor, &recipe, &filling).replace('\n', &format!("\n{}", editor.indent(last.node)));
            let splices = removed.clone().and(Splices::of(last.node.byte_range(), code));
            editor.offer_at(share * tidiness * weight, splices, vec![self.statements[0].line]);
        }
    }
}
