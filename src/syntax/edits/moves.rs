//! A statement that is surplus, out of order, or inside the wrong loop or `if`.

use super::editor::{Editor, Place, is_in_block, line_beside, siblings};
use super::weights;
use crate::syntax::Node;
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
        unhide(editor, node);
    } else {
        editor.offer_at(
            if is_loop(editor.tree, node) { weights::REMOVE_LOOP } else { weights::REMOVE_STATEMENT },
            editor.removing(node),
            vec![line(node)],
        );
    }
    if is_if(editor.tree, node) && !(editor.tree.is_java() && editor.text(node).contains("return ")) {
        reshape_if(editor, node);
    }
    if is_in_block(node) {
        for (weight, place) in places(editor, node) {
            move_to(editor, weight, node, place);
        }
        move_the_rest(editor, node);
        hoist_with_its_source(editor, node);
    }
}

/// A declaration that hides the variable which was meant becomes an assignment to it.
fn unhide(editor: &mut Editor, declaration: Node<'_>) {
    let hides = editor.variables.iter().any(|outer| editor.statement().changes.contains(&outer.name));
    if let Some(declarator) =
        field(declaration, "declarator").filter(|_| hides && !editor.text(declaration).contains(','))
        && field(declarator, "value").is_some()
        && editor.text(declarator).starts_with(char::is_alphabetic)
    {
        editor.offer(weights::UNSHADOW, Splices::of(declaration.start_byte()..declarator.start_byte(), ""));
    }
}

fn move_to(editor: &mut Editor, weight: f32, node: Node<'_>, place: Place<'_>) {
    if !editor.can_stand_at(node, place.at()) {
        return;
    }
    let moved = editor.removing(node).and(editor.inserting(place, &editor.lifted(node)));
    let lines = vec![line(node), line_beside(place)];
    // People misplace a line sooner than a block, whose move is also a long diff.
    let weight = weight * weights::EACH_LINE_MOVED.powi(editor.text(node).matches('\n').count().min(8) as i32);
    if !is_declaration(node) {
        return editor.offer_at(weight, moved, lines);
    }
    // A declaration must stay above its uses, and in sight of them.
    let Place::Before(passed) = place else { return };
    let is_in_sight = is_in_block(passed) && passed.parent().is_some_and(|block| contains(block, node));
    let can_matter = passed.parent() != node.parent() || editor.text(node).contains('(');
    if is_in_sight && can_matter && passed.start_byte() < node.start_byte() {
        // Its scope ties its old place to its new one.
        editor.offer_at(weights::MOVE * weight, moved.merged(editor.tree.code), lines);
    }
}

/// A statement and the one that works out its value go above the tests that jump past them.
fn hoist_with_its_source(editor: &mut Editor, node: Node<'_>) {
    let (all, own) = (siblings(node), editor.statement());
    let Some((&source, earlier)) = all[..all.iter().position(|&other| other == node).unwrap_or(0)].split_last() else {
        return;
    };
    let feeds =
        editor.donors.iter().any(|it| it.node == source && it.changes.iter().any(|name| own.names.contains(name)));
    let text = format!("{}\n{}", editor.lifted(source), editor.lifted(node));
    for &test in earlier.iter().rev().take_while(|&&test| feeds && is_if(editor.tree, test)).collect::<Vec<_>>() {
        let moved =
            editor.removing(source).and(editor.removing(node)).and(editor.inserting(Place::Before(test), &text));
        let moved = if is_declaration(source) { moved.merged(editor.tree.code) } else { moved };
        editor.offer_at(weights::MOVE_WITH_ITS_SOURCE, moved, vec![line(node), line(test)]);
    }
}

fn places<'t>(editor: &Editor<'t>, node: Node<'t>) -> Vec<(f32, Place<'t>)> {
    let all = siblings(node);
    let at = all.iter().position(|&other| other == node).unwrap_or_default();
    let mut places = Vec::new();
    // Two declarations are out of order only if both read input.
    let plain = if is_declaration(node) && !editor.text(node).contains('(') { weights::MOVE_DECLARATION } else { 1.0 };
    for (nth, &other) in all.iter().enumerate().filter(|&(nth, _)| nth != at && nth.abs_diff(at) <= 5) {
        let weight = plain * weights::MOVE_AMONG_SIBLINGS / nth.abs_diff(at) as f32;
        if nth + 1 != at {
            places.push((weight, if nth < at { Place::Before(other) } else { Place::After(other) }));
        }
        // Into the loop or the `if` beside it, and into the one within that.
        let near_end = |steps: Vec<Node<'t>>| if nth < at { steps.last().copied() } else { steps.first().copied() };
        let inner = |outer: &Node<'t>| near_end(statements_in(body(*outer)?));
        for (depth, step) in std::iter::successors(inner(&other), inner).enumerate().filter(|_| nth.abs_diff(at) <= 2) {
            let (weight, steps) = (weights::MOVE_INTO_BLOCK / (depth + nth.abs_diff(at)) as f32, siblings(step));
            let (start, end) =
                (Place::Before(*steps.first().unwrap_or(&step)), Place::After(*steps.last().unwrap_or(&step)));
            places.extend(if nth < at {
                [(weight, end), (weights::FAR_END_OF_BLOCK * weight, start)]
            } else {
                [(weight, start), (weights::FAR_END_OF_BLOCK * weight, end)]
            });
        }
    }
    let around = ancestors(node)
        .take_while(|&outer| !is_function(outer))
        .filter(|&outer| is_statement(outer) && outer.kind() != "elif_clause");
    for (depth, outer) in around.take(3).enumerate() {
        let (is_first, is_last) = (at == 0, at + 1 == all.len());
        places.push((
            if is_first { weights::MOVE_FIRST_OUT } else { weights::MOVE_OUT } / (1 + depth) as f32,
            Place::Before(outer),
        ));
        places.push((
            if is_last { weights::MOVE_LAST_OUT } else { weights::MOVE_OUT } / (1 + depth) as f32,
            Place::After(outer),
        ));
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
                    weights::MOVE_THE_REST,
                    removed.and(editor.inserting(place, &text)),
                    moved.iter().map(|&step| line(step)).collect(),
                );
            }
        }
    }
}

fn reshape_if<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (Some(keyword), Some(consequence)) = (node.all_children().next(), body(node)) else { return };
    let steps = statements_in(consequence);
    match field(node, "alternative") {
        None => {
            if !steps.iter().any(|&step| is_jump(step)) {
                editor.replace(weights::IF_TO_WHILE, keyword, "while");
            }
            let texts: Vec<_> = steps.iter().map(|&step| editor.lifted(step)).collect();
            let text = texts.join("\n").replace('\n', &format!("\n{}", editor.indent(node)));
            if (is_in_block(node) || steps.len() == 1) && !steps.iter().any(|&step| is_jump(step)) {
                editor.replace(weights::DROP_IF, node, text);
            }
            // The next `if` was meant to be its `else`.
            let next = siblings(node).into_iter().find(|next| next.start_byte() > node.start_byte());
            if let Some(next) = next.filter(|&next| is_if(editor.tree, next) && editor.opens_its_line(next)) {
                let both = node.start_byte()..next.end_byte();
                let text = Splices::of(next.start_byte()..next.start_byte(), editor.pick("el", "else "))
                    .apply_within(editor.tree.code, both.clone());
                editor.offer_at(weights::IF_TO_ELSE_IF, Splices::of(both, text), vec![line(next)]);
            }
        }
        Some(alternative) => {
            let word = node.all_children().chain(alternative.all_children().next()).find(|word| word.kind() == "else");
            let Some(word) = word.filter(|_| !editor.tree.is_python() && is_in_block(node)) else { return };
            let without = Splices::of(
                word.start_byte()..word.end_byte() + usize::from(editor.tree.code[word.end_byte()..].starts_with(' ')),
                "",
            );
            editor.offer(weights::DROP_ELSE, without);
        }
    }
}
