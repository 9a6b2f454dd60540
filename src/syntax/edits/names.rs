//! A wrong name, or two that have changed places.

use tree_sitter::Node;

use super::editor::{Editor, distinct};
use super::tokens::is_numeric;
use crate::syntax::grammar::{
    body, element, is_any, is_call, is_list, is_member, is_name, is_number, is_whole_element, target,
};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{ancestors, children, descendants, field, is_field};
use crate::syntax::variables::Variable;

pub fn offer(editor: &mut Editor) {
    let parts = &editor.statement().parts;
    for &part in parts {
        if is_name(part) && !ancestors(part).take(2).any(|outer| outer.kind() == "array_declarator") {
            other_variables(editor, part);
        } else if is_member(part) {
            other_members(editor, part);
        }
        other_expressions(editor, part);
        let items = match () {
            () if is_whole_element(part) => element(part).1,
            () if is_list(part) || is_any(part, "argument_list pattern_list tuple_pattern") => children(part),
            () => Vec::new(),
        };
        let items: Vec<_> = items.into_iter().filter(|&item| !is_number(item) && !is_list(item)).collect();
        for (nth, &one) in items.iter().enumerate().filter(|_| items.len() <= 6) {
            for (gap, &other) in items[nth + 1..]
                .iter()
                .enumerate()
                .filter(|(_, other)| are_alike(editor, one, **other))
                .collect::<Vec<_>>()
            {
                editor.offer(if gap == 0 { 0.8 } else { 0.3 }, editor.swap(one, other));
            }
        }
    }
    swapped_throughout(editor, parts);
    // One slip is often made twice, on a line for the row and a line for the column.
    if let Some(next) =
        editor.statement().node.next_named_sibling().filter(|&next| is_twin(editor, editor.statement().node, next))
    {
        swapped_throughout(editor, &[parts.clone(), descendants(next)].concat());
    }
}

fn are_alike(editor: &Editor, one: Node<'_>, other: Node<'_>) -> bool {
    match (editor.outline.variable(one), editor.outline.variable(other)) {
        (Some(one), Some(other)) => one.is_like(other),
        _ => editor.tree.is_python() || (is_numeric(editor, one) && is_numeric(editor, other)),
    }
}

/// Whether two statements have the same form.
pub fn is_twin(editor: &Editor, one: Node<'_>, other: Node<'_>) -> bool {
    let form = |node| descendants(node).iter().map(Node::kind_id).collect::<Vec<_>>();
    !editor.text(one).contains('\n') && body(one).is_none() && form(one) == form(other)
}

/// Higher for `dx` and `dy`, or `x` and `nx`, than for names with nothing in common.
fn likeness(one: &str, other: &str) -> f32 {
    let is_part =
        one.to_lowercase().contains(&other.to_lowercase()) || other.to_lowercase().contains(&one.to_lowercase());
    if strsim::levenshtein(one, other) == 1 || is_part { 1.0 } else { 0.6 }
}

fn other_variables(editor: &mut Editor, name: Node<'_>) {
    let Some(own) = editor.outline.variable(name).filter(|own| own.node != name || editor.tree.is_python()) else {
        return;
    };
    // Its own statement may have brought more into scope, as a `for` does.
    let others = editor.outline.visible_at(name.start_byte());
    let is_changed = editor.statement().changes.contains(&own.name);
    for other in others
        .into_iter()
        .filter(|other| other.name != own.name && other.is_like(own) && !(is_changed && other.is_constant))
    {
        let nearness =
            editor.nearness(other.name).max(if other.function.is_none() && other.rank > 0 { 0.5 } else { 0.2 });
        let rarity = if other.rank == own.rank && own.rank > 0 { 1.0 } else { 0.55 };
        editor.replace(rarity * nearness * likeness(own.name, other.name), name, other.name);
    }
    if own.is_scalar() && !own.is_flag() && !is_changed && own.node != name {
        ["1", "0"].into_iter().for_each(|number| editor.replace(0.08, name, number));
    }
}

/// A field, and not a method.
fn is_data(node: Node<'_>) -> bool {
    is_member(node) && !node.parent().is_some_and(|access| is_field(access, "function"))
}

fn other_members(editor: &mut Editor, member: Node<'_>) {
    let owner = |node: Node<'_>| node.parent().map(|access| children(access)[0]).map_or("", |owner| editor.text(owner));
    let is_library = |node| ["System", "sys", "Integer"].contains(&owner(node)) || editor.text(node) == "length";
    let class = |node| {
        editor
            .outline
            .variables
            .iter()
            .find(|it| {
                it.name == editor.text(node)
                    && it.function.is_none()
                    && it.scope.end < editor.tree.root().end_byte()
                    && it.node.kind() != "identifier"
                    || editor.tree.is_java() && it.name == editor.text(node) && it.function.is_none()
            })
            .map(|it| it.scope.clone())
    };
    let all = editor.outline.statements.iter().flat_map(|statement| &statement.parts).copied();
    let kin = all.filter(|&other| {
        is_data(other)
            && !is_library(other)
            && (owner(other) == owner(member) || class(other).is_some() && class(other) == class(member))
    });
    let others = kin.map(|other| (0.7 * likeness(editor.text(member), editor.text(other)), editor.text(other)));
    for (weight, other) in distinct(others.filter(|_| is_data(member) && !is_library(member)).collect()) {
        editor.replace(weight, member, other);
    }
}

/// A number where a variable belongs, or a variable where an element does, and the other way round.
fn other_expressions(editor: &mut Editor, part: Node<'_>) {
    let is_in_table = ancestors(part).take(2).any(|outer| is_list(outer) && children(outer).len() > 2);
    let is_changed = part.parent().and_then(target) == Some(part)
        || editor.text(editor.statement().node).contains(">>")
        || editor.outline.variable(part).is_some_and(|own| own.node == part);
    let is_in_type = ancestors(part).any(|outer| is_any(outer, "array_declarator template_argument_list"));
    let is_value = part.parent().is_some_and(|outer| {
        field(outer, "right") == Some(part) && target(outer).is_some() || field(outer, "value") == Some(part)
    });
    if is_in_table || is_changed || is_in_type || !is_numeric(editor, part) {
        return;
    }
    let scalars = editor.variables.iter().filter(|it| it.is_scalar() && !it.is_flag());
    let scalars: Vec<_> = scalars.map(|it| (editor.nearness(it.name).max(0.2), it.name)).collect();
    for &(nearness, name) in scalars.iter().filter(|_| !is_name(part)) {
        editor.replace(if is_value || is_number(part) { 0.2 } else { 0.1 } * nearness, part, name);
    }
    let elements = editor.parts_nearby(4).into_iter().filter(|&(_, other)| {
        let is_compound =
            is_whole_element(other) || is_call(other) || is_any(other, "attribute field_expression field_access");
        is_compound
            && is_numeric(editor, other)
            && editor.can_stand_at(other, part.start_byte())
            && !editor.text(other).contains("next")
    });
    for (nearness, other) in distinct(elements.map(|(nearness, other)| (nearness, editor.text(other))).collect()) {
        editor.replace(if is_value { 0.2 } else { 0.07 } * nearness, part, other);
    }
    // What is left of an amount.
    for (&(one, whole), &(other, part_of_it)) in
        scalars.iter().flat_map(|one| scalars.iter().map(move |other| (one, other)))
    {
        if is_value && whole != part_of_it && !is_number(part) && one * other > 0.15 {
            editor.replace(0.06 * one * other, part, format!("{whole} - {part_of_it}"));
        }
    }
}

/// Two names change places wherever they stand, or one gives way to the other.
fn swapped_throughout(editor: &mut Editor, parts: &[Node<'_>]) {
    let names: Vec<_> = parts
        .iter()
        .copied()
        .filter(|&part| (is_name(part) && editor.outline.variable(part).is_some()) || is_data(part))
        .collect();
    let spelt = distinct(names.iter().map(|&name| (1.0, editor.text(name))).collect());
    let uses = |text: &str| -> Vec<_> { names.iter().copied().filter(|&name| editor.text(name) == text).collect() };
    let renamed = |from: &str, to: &str| -> Splices {
        uses(from).into_iter().map(|name| Splices::of(name.byte_range(), to)).collect()
    };
    let mut offers = Vec::new();
    for (nth, &(_, one)) in spelt.iter().enumerate() {
        let first = uses(one)[0];
        for &(_, other) in spelt[nth + 1..].iter().filter(|(_, other)| is_member(first) == is_member(uses(other)[0])) {
            // Where a variable is declared, it can only change places with another that is declared there.
            let is_declared = |text| {
                !editor.tree.is_python()
                    && uses(text).iter().any(|&name| editor.outline.variable(name).is_some_and(|it| it.node == name))
            };
            let is_blank = |name| {
                editor.outline.variable(name).is_some_and(|it| {
                    it.value.is_none()
                        && it.node.parent().is_some_and(|outer| outer.kind() != "structured_binding_declarator")
                })
            };
            if is_declared(one) != is_declared(other) || is_declared(one) && is_blank(first) {
                continue;
            }
            if is_member(first) && one.len() == other.len()
                || !is_member(first) && are_alike(editor, first, uses(other)[0])
            {
                offers.push((0.6 * likeness(one, other), renamed(one, other).and(renamed(other, one))));
            }
        }
        let is_declared = |own: &&Variable| !editor.tree.is_python() && names.contains(&own.node);
        let own = editor.outline.variable(first).filter(|own| uses(one).len() > 1 && !is_declared(own));
        for other in
            editor.variables.iter().filter(|other| !other.is_constant && own.is_some_and(|own| own.is_like(other)))
        {
            offers.push((0.4 * editor.nearness(other.name) * likeness(one, other.name), renamed(one, other.name)));
        }
    }
    offers.into_iter().for_each(|(weight, splices)| editor.offer(weight, splices));
}
