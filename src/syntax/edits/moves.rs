//! A statement that is surplus, out of order, or inside the wrong loop or `if`.

use tree_sitter::Node;

use super::editor::{Editor, Place, is_in_block, line_beside, siblings};
use crate::syntax::grammar::{
    body, is_any, is_declaration, is_function, is_if, is_jump, is_loop, is_statement, statements_in,
};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{ancestors, children, contains, field, line};

pub fn offer(editor: &mut Editor) {
    let node = editor.statement().node;
    let is_fixed = is_any(node, "elif_clause import_statement import_from_statement global_statement")
        || (node.kind() == "return_statement" && !children(node).is_empty());
    if is_fixed || (editor.statement().function.is_none() && !editor.tree.is_python()) {
        return;
    }
    if is_declaration(node) {
        // A declaration that hides the variable which was meant.
        let hides =
            editor.statement().changes.iter().any(|name| editor.variables.iter().any(|outer| outer.name == *name));
        if let Some(declarator) = field(node, "declarator").filter(|&declarator| {
            hides
                && field(declarator, "value").is_some()
                && editor.text(declarator).starts_with(char::is_alphabetic)
                && !editor.text(node).contains(',')
        }) {
            editor.offer(0.8, Splices::of(node.start_byte()..declarator.start_byte(), ""));
        }
    } else {
        editor.offer_at(if is_loop(editor.tree, node) { 0.3 } else { 0.7 }, editor.removing(node), vec![line(node)]);
    }
    if is_if(editor.tree, node) && !(editor.tree.is_java() && editor.text(node).contains("return ")) {
        reshape_if(editor, node);
    }
    if is_in_block(node) {
        for (weight, place) in places(editor, node) {
            // A declaration must stay above its uses, and in sight of them.
            let passed = place.neighbour();
            let keeps_its_uses = !is_declaration(node)
                || matches!(place, Place::Before(_))
                    && is_in_block(passed)
                    && passed.start_byte() < node.start_byte()
                    && passed.parent().is_some_and(|block| contains(block, node))
                    && (passed.parent() != node.parent() || editor.text(node).contains('('));
            if keeps_its_uses && editor.can_stand_at(node, place.at()) {
                let moved = editor.removing(node).and(editor.inserting(place, &editor.lifted(node)));
                // A declaration's scope ties its old place to its new one.
                let span = || {
                    moved.iter().map(|splice| splice.range.start).min().unwrap_or(0)
                        ..moved.iter().map(|splice| splice.range.end).max().unwrap_or(0)
                };
                let (weight, moved) = if is_declaration(node) {
                    (0.8 * weight, Splices::of(span(), moved.apply_within(editor.tree.code, span())))
                } else {
                    (weight, moved)
                };
                editor.offer_at(weight, moved, vec![line(node), line_beside(place)]);
            }
        }
        move_the_rest(editor, node);
    }
}

fn places<'t>(editor: &Editor<'t>, node: Node<'t>) -> Vec<(f32, Place<'t>)> {
    let all = siblings(node);
    let at = all.iter().position(|&other| other == node).unwrap_or_default();
    let mut places = Vec::new();
    // Two declarations are out of order only if both read input.
    let plain = if is_declaration(node) && !editor.text(node).contains('(') { 0.1 } else { 1.0 };
    for (nth, &other) in all.iter().enumerate().filter(|&(nth, _)| nth != at && nth.abs_diff(at) <= 5) {
        let weight = plain * 0.5 / nth.abs_diff(at) as f32;
        if nth + 1 != at {
            places.push((weight, if nth < at { Place::Before(other) } else { Place::After(other) }));
        }
        // Into the loop or the `if` beside it, and into the one within that.
        let inner = |outer: &Node<'t>| {
            body(*outer)
                .map(statements_in)
                .and_then(|steps| if nth < at { steps.last().copied() } else { steps.first().copied() })
        };
        for (depth, step) in std::iter::successors(inner(&other), inner).enumerate().filter(|_| nth.abs_diff(at) <= 2) {
            let weight = 0.5 / (depth + nth.abs_diff(at)) as f32;
            places.push((weight, if nth < at { Place::After(step) } else { Place::Before(step) }));
            places.push((
                0.3 * weight,
                if nth < at {
                    Place::Before(siblings(step)[0])
                } else {
                    Place::After(*siblings(step).last().unwrap_or(&step))
                },
            ));
        }
    }
    let around = ancestors(node)
        .take_while(|&outer| !is_function(outer))
        .filter(|&outer| is_statement(outer) && outer.kind() != "elif_clause");
    for (depth, outer) in around.take(3).enumerate() {
        let (is_first, is_last) = (at == 0, at + 1 == all.len());
        places.push((if is_first { 0.6 } else { 0.25 } / (1 + depth) as f32, Place::Before(outer)));
        places.push((if is_last { 0.7 } else { 0.25 } / (1 + depth) as f32, Place::After(outer)));
    }
    let is_in_loop = |place: &Place| ancestors(place.neighbour()).any(|outer| is_loop(editor.tree, outer));
    let jumps = ["continue", "break"].iter().any(|word| editor.text(node).contains(word));
    places.retain(|(_, place)| !jumps || is_in_loop(place));
    // Nothing may follow a jump.
    places.retain(|&(_, place)| match place {
        Place::After(last) => !is_jump(last) && (!is_jump(node) || siblings(last).last() == Some(&last)),
        Place::Before(_) => !is_jump(node),
    });
    places
}

/// This statement and all that follow it in its block belong one level further out, or further in.
fn move_the_rest<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let all = siblings(node);
    let (kept, rest) = all.split_at(all.iter().position(|&other| other == node).unwrap_or_default());
    let outer = ancestors(node)
        .take_while(|&outer| !is_function(outer))
        .find(|&outer| is_statement(outer) && outer.kind() != "elif_clause");
    let inner = kept.last().and_then(|&before| statements_in(body(before)?).pop()).filter(|&last| !is_jump(last));
    for count in 2..=rest.len().min(5) {
        let moved = &rest[..count];
        let text = moved.iter().map(|&step| editor.lifted(step)).collect::<Vec<_>>().join("\n");
        let outwards = outer.filter(|_| count == rest.len() && !kept.is_empty());
        for place in outwards.into_iter().chain(inner).map(Place::After) {
            if moved.iter().all(|&step| editor.can_stand_at(step, place.at()) && !is_declaration(step)) {
                let removed: Splices = moved.iter().map(|&step| editor.removing(step)).collect();
                editor.offer_at(
                    0.3,
                    removed.and(editor.inserting(place, &text)),
                    moved.iter().map(|&step| line(step)).collect(),
                );
            }
        }
    }
}

fn reshape_if<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (Some(keyword), Some(consequence)) = (node.child(0), body(node)) else { return };
    let steps = statements_in(consequence);
    match field(node, "alternative") {
        None => {
            if !steps.iter().any(|&step| is_jump(step)) {
                editor.replace(0.35, keyword, "while");
            }
            let texts: Vec<_> = steps.iter().map(|&step| editor.lifted(step)).collect();
            let text = texts.join("\n").replace('\n', &format!("\n{}", editor.indent(node)));
            if (is_in_block(node) || steps.len() == 1) && !steps.iter().any(|&step| is_jump(step)) {
                editor.replace(0.5, node, text);
            }
            // The next `if` was meant to be its `else`.
            let next = siblings(node).into_iter().find(|next| next.start_byte() > node.start_byte());
            if let Some(next) = next.filter(|&next| is_if(editor.tree, next) && editor.opens_its_line(next)) {
                let both = node.start_byte()..next.end_byte();
                let text = Splices::of(next.start_byte()..next.start_byte(), editor.pick("el", "else "))
                    .apply_within(editor.tree.code, both.clone());
                editor.offer_at(0.4, Splices::of(both, text), vec![line(next)]);
            }
        }
        Some(alternative) => {
            let word = node.children(&mut node.walk()).chain(alternative.child(0)).find(|word| word.kind() == "else");
            let Some(word) = word.filter(|_| !editor.tree.is_python() && is_in_block(node)) else { return };
            let without = Splices::of(
                word.start_byte()..word.end_byte() + usize::from(editor.tree.code[word.end_byte()..].starts_with(' ')),
                "",
            );
            editor.offer(0.4, without);
        }
    }
}
