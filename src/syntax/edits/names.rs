//! A wrong name, or two that have changed places.

use super::editor::{Editor, distinct};
use super::tokens::is_numeric;
use super::weights;
use crate::syntax::Node;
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
        swapped_items(editor, part);
    }
    swapped_throughout(editor, parts);
    // One slip is often made twice, on a line for the row and a line for the column.
    let own = editor.statement().node;
    if let Some(next) = own.next_named_sibling().filter(|&next| is_twin(editor, own, next)) {
        swapped_throughout(editor, &[parts.clone(), descendants(next)].concat());
    }
}

/// Two indices, arguments or entries.
fn swapped_items(editor: &mut Editor, part: Node<'_>) {
    let is_group = is_list(part) || is_any(part, "argument_list pattern_list tuple_pattern");
    let mut items = if is_whole_element(part) {
        element(part).1
    } else if is_group {
        children(part)
    } else {
        return;
    };
    items.retain(|&item| !is_number(item) && !is_list(item));
    for (nth, &one) in items.iter().enumerate().filter(|_| items.len() <= 6) {
        for (gap, &other) in items[nth + 1..].iter().enumerate() {
            if are_alike(editor, one, other) {
                editor.offer(
                    if gap == 0 { weights::SWAP_NEIGHBOURS } else { weights::SWAP_NAMES },
                    editor.swap(one, other),
                );
            }
        }
    }
}

fn are_alike(editor: &Editor, one: Node<'_>, other: Node<'_>) -> bool {
    match (editor.outline.variable(one), editor.outline.variable(other)) {
        (Some(one), Some(other)) => one.is_like(other),
        _ => editor.tree.is_python() || (is_numeric(editor, one) && is_numeric(editor, other)),
    }
}

/// Whether two statements have the same form.
fn is_twin(editor: &Editor, one: Node<'_>, other: Node<'_>) -> bool {
    let form = |node| descendants(node).iter().map(Node::kind).collect::<Vec<_>>();
    !editor.text(one).contains('\n') && body(one).is_none() && form(one) == form(other)
}

/// Higher for `dx` and `dy`, or `x` and `nx`, than for names with nothing in common.
fn likeness(one: &str, other: &str) -> f32 {
    let is_part =
        one.to_lowercase().contains(&other.to_lowercase()) || other.to_lowercase().contains(&one.to_lowercase());
    if strsim::levenshtein(one, other) == 1 || is_part { 1.0 } else { weights::UNLIKE_NAME }
}

fn other_variables(editor: &mut Editor, name: Node<'_>) {
    let Some(own) = editor.outline.variable(name).filter(|own| own.node != name || editor.tree.is_python()) else {
        return;
    };
    // Its own statement may have brought more into scope, as a `for` does.
    let mut others = editor.visible_at(name.start_byte());
    let is_changed = editor.statement().changes.contains(&own.name);
    others.retain(|other| other.name != own.name && other.is_like(own) && !(is_changed && other.is_constant));
    for other in others {
        let nearness = editor.nearness(other.name).max(if other.function.is_none() && other.rank > 0 {
            weights::LEAST_NEARNESS_OF_BOARD
        } else {
            weights::LEAST_NEARNESS
        });
        let rarity = if other.rank == own.rank && own.rank > 0 { 1.0 } else { weights::COMMON_KIND_OF_NAME };
        editor.replace(rarity * nearness * likeness(own.name, other.name), name, other.name);
    }
    if own.is_scalar() && !own.is_flag() && !is_changed && own.node != name {
        ["1", "0"].into_iter().for_each(|number| editor.replace(weights::NAME_TO_NUMBER, name, number));
    }
}

/// A field, and not a method.
fn is_data(node: Node<'_>) -> bool {
    is_member(node) && !node.parent().is_some_and(|access| is_field(access, "function"))
}

fn other_members(editor: &mut Editor, member: Node<'_>) {
    let owner = |node: Node<'_>| node.parent().map(|access| children(access)[0]).map_or("", |owner| editor.text(owner));
    let is_library = |node| ["System", "sys", "Integer"].contains(&owner(node)) || editor.text(node) == "length";
    let is_a_field =
        |it: &&Variable| it.function.is_none() && (editor.tree.is_java() || it.node.kind() == "field_identifier");
    let fields = editor.outline.variables.iter().filter(is_a_field);
    let class = |node| fields.clone().find(|it| it.name == editor.text(node)).map(|it| &it.scope);
    let all = editor.donors.iter().flat_map(|statement| &statement.parts).copied();
    let kin = all.filter(|&other| {
        is_data(other)
            && !is_library(other)
            && (owner(other) == owner(member) || class(other).is_some() && class(other) == class(member))
    });
    let others = kin
        .map(|other| (weights::OTHER_MEMBER * likeness(editor.text(member), editor.text(other)), editor.text(other)));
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
    let scalars: Vec<_> = scalars.map(|it| (editor.nearness(it.name).max(weights::LEAST_NEARNESS), it.name)).collect();
    for &(nearness, name) in scalars.iter().filter(|_| !is_name(part)) {
        editor.replace(
            if is_value || is_number(part) { weights::VALUE_TO_NAME } else { weights::PART_TO_NAME } * nearness,
            part,
            name,
        );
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
        editor.replace(
            if is_value { weights::VALUE_TO_NEARBY_PART } else { weights::PART_TO_NEARBY_PART } * nearness,
            part,
            other,
        );
    }
    // What is left of an amount.
    for &(one, whole) in scalars.iter().filter(|_| is_value && !is_number(part)) {
        for &(other, taken) in
            scalars.iter().filter(|&&(other, taken)| taken != whole && one * other > weights::LEAST_JOINT_NEARNESS)
        {
            editor.replace(weights::PART_TO_DIFFERENCE * one * other, part, format!("{whole} - {taken}"));
        }
    }
}

/// Two names change places wherever they stand, or one gives way to the other.
fn swapped_throughout(editor: &mut Editor, parts: &[Node<'_>]) {
    let (outline, tree) = (editor.outline, editor.tree);
    let is_renamable = |part: &Node<'_>| (is_name(*part) && outline.variable(*part).is_some()) || is_data(*part);
    let names: Vec<_> = parts.iter().copied().filter(is_renamable).collect();
    let uses =
        |one: Node<'_>| -> Vec<_> { names.iter().copied().filter(|&name| tree.text(name) == tree.text(one)).collect() };
    let renamed =
        |from, to: &str| -> Splices { uses(from).iter().map(|name| Splices::of(name.byte_range(), to)).collect() };
    let declared = |name| outline.variable(name).filter(|it| !tree.is_python() && names.contains(&it.node));
    let firsts: Vec<_> = names.iter().copied().filter(|&name| uses(name)[0] == name).collect();
    for (nth, &one) in firsts.iter().enumerate() {
        for &other in &firsts[nth + 1..] {
            let [own, others] = [one, other].map(|name| tree.text(name));
            let fits = match (is_member(one), is_member(other)) {
                (true, true) => own.len() == others.len(),
                (false, false) => are_alike(editor, one, other),
                _ => false,
            };
            // Where a variable is given its first value, it can only change places with another that is.
            let can_move = match (declared(one), declared(other)) {
                (Some(it), Some(_)) => it.value.is_some() || it.is_alias(),
                (one, other) => one.is_none() && other.is_none(),
            };
            if fits && can_move {
                editor.offer(
                    weights::SWAP_THROUGHOUT * likeness(own, others),
                    renamed(one, others).and(renamed(other, own)),
                );
            }
        }
        let Some(own) = outline.variable(one).filter(|_| uses(one).len() > 1 && declared(one).is_none()) else {
            continue;
        };
        for other in editor.variables.clone().into_iter().filter(|other| !other.is_constant && own.is_like(other)) {
            editor.offer(
                weights::RENAME_THROUGHOUT * editor.nearness(other.name) * likeness(own.name, other.name),
                renamed(one, other.name),
            );
        }
    }
}
