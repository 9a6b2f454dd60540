//! Takes out what is no part of a solution: debug prints, a switch to an input file, and all from some line on.

use std::collections::BTreeSet;

use super::editor::{Editor, is_in_block, siblings};
use crate::syntax::grammar::{is_call, is_if};
use crate::syntax::outline::Outline;
use crate::syntax::splices::Splices;
use crate::syntax::tree::{ancestors, children};

/// The statements that make standard input a file.
pub fn redirections(outline: &Outline) -> Vec<usize> {
    let is_redirection = |&nth: &usize| {
        let node = outline.statements[nth].node;
        let text: String = outline.tree.text(node).split_whitespace().collect();
        let is_switch = ["sys.stdin=open(", "System.setIn("].iter().any(|start| text.starts_with(start))
            || text.starts_with("freopen(") && text.ends_with("stdin);");
        // Java rejects a `catch` for what can no longer be thrown.
        is_switch && !ancestors(node).any(|outer| outer.kind() == "try_statement")
    };
    (0..outline.statements.len()).filter(is_redirection).collect()
}

/// The widest statements that do nothing but run these prints: their loops, and the calls of their functions.
pub fn around_prints(outline: &Outline, prints: &BTreeSet<usize>) -> Vec<usize> {
    let (beneath, statements, mut idle) = (outline.beneath(), &outline.statements, prints.clone());
    let only_leads = |nth: usize| {
        let node = statements[nth].node;
        let is_bare_call = node.kind() == "expression_statement" && children(node).into_iter().all(is_call);
        statements[nth].is_loop() && node.kind() != "while_statement" || is_if(outline.tree, node) || is_bare_call
    };
    let is_idle = |idle: &BTreeSet<usize>, nth: usize| {
        let mut inner = beneath[nth].iter().filter(|&&inner| !statements[inner].is_preamble()).peekable();
        only_leads(nth) && inner.peek().is_some() && inner.all(|inner| idle.contains(inner))
    };
    while let Some(next) = (0..statements.len()).find(|nth| !idle.contains(nth) && is_idle(&idle, *nth)) {
        idle.insert(next);
    }
    let is_covered = |inner: &usize| {
        let mut owners = (0..statements.len()).filter(|&outer| beneath[outer].contains(inner)).peekable();
        owners.peek().is_some() && owners.all(|outer| idle.contains(&outer))
    };
    idle.iter().copied().filter(|nth| !is_covered(nth) && statements[*nth].node.kind() != "elif_clause").collect()
}

/// The code without these statements, and with nothing from the `last` on.
pub fn without(outline: &Outline, statements: &[usize], last: Option<usize>) -> String {
    let (editor, code) = (Editor::new(outline, &[]), outline.tree.code);
    let end = last.map_or(code.len(), |last| outline.statements[last].node.start_byte());
    let nodes: Vec<_> =
        statements.iter().map(|&nth| outline.statements[nth].node).filter(|it| it.end_byte() <= end).collect();
    let removal = |&node| {
        let all = siblings(node);
        let empties_its_block = is_in_block(node) && all[0] == node && all.iter().all(|other| nodes.contains(other));
        if outline.tree.is_python() && empties_its_block {
            Splices::of(node.byte_range(), "pass")
        } else {
            editor.removing(node)
        }
    };
    let splices: Splices = nodes.iter().map(removal).collect();
    if splices.overlap() { code.to_owned() } else { splices.apply_within(code, 0..end) }
}
