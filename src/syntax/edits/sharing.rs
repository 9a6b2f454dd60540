//! Two names for one thing where a copy was meant, and a copy where the thing itself was.

use super::editor::Editor;
use super::weights;
use crate::syntax::Node;
use crate::syntax::grammar::{binary, element, function_name, is_any, is_name, is_number, target};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{children, descendants, field, is_field};

pub fn offer(editor: &mut Editor) {
    for &part in &editor.statement().parts {
        if editor.tree.is_python() {
            unshare_python(editor, part);
        } else if editor.tree.is_java() {
            unshare_java(editor, part);
        } else if part.kind() == "for_range_loop" {
            toggle_reference(editor, part);
        }
    }
}

fn unshare_python(editor: &mut Editor, part: Node<'_>) {
    if let Some((left, operator, count)) = binary(part)
        && (left.kind(), operator.kind()) == ("list", "*")
        && let [item] = children(left)[..]
        && !is_number(item)
    {
        editor.replace(
            weights::UNSHARE_ROWS,
            part,
            format!("[{} for _ in range({})]", editor.text(item), editor.text(count)),
        );
    }
    let is_value = is_field(part, "right") && part.parent().is_some_and(|outer| outer.kind() == "assignment");
    let is_passed = part.parent().is_some_and(|outer| is_any(outer, "argument_list return_statement"));
    let is_container =
        |name: &Node<'_>| is_name(*name) && editor.outline.variable(*name).is_some_and(|it| !it.is_scalar());
    let copied = descendants(part).into_iter().rfind(is_container).map(|name| editor.text(name));
    let is_copy =
        is_value && (is_name(part) || [":]", "copy", "list("].iter().any(|mark| editor.text(part).contains(mark)));
    if let Some(name) = copied.filter(|_| is_copy || (is_passed && is_name(part))) {
        let weight = if is_copy { weights::DEEPEN_COPY } else { weights::ADD_COPY };
        editor.replace(weight, part, format!("{name}[:]"));
        editor.replace(weights::COPY_ROWS * weight, part, format!("[row[:] for row in {name}]"));
        editor.replace(weights::COPY_CELLS * weight, part, format!("[[cell[:] for cell in row] for row in {name}]"));
    }
}

fn unshare_java(editor: &mut Editor, part: Node<'_>) {
    let is_value = part.parent().is_some_and(|outer| {
        is_field(part, "right") && target(outer).is_some()
            || is_field(part, "value") && outer.kind() == "variable_declarator"
    });
    let is_stored = part
        .parent()
        .and_then(|arguments| field(arguments.parent()?, "name"))
        .is_some_and(|method| ["add", "offer", "push", "addLast"].contains(&editor.text(method)));
    if let Some(copy) = (is_value || is_stored).then(|| constructed_copy(editor, part)).flatten() {
        editor.replace(weights::COPY_OBJECT, part, copy);
    }
    let is_clone = field(part, "name").is_some_and(|method| editor.text(method) == "clone");
    let Some(original) = (if is_clone { field(part, "object") } else { Some(part) }).filter(|_| is_value) else {
        return;
    };
    let (array, indices) = element(original);
    let Some(variable) = editor.outline.variable(array) else { return };
    let (text, base) = (editor.text(original), &variable.base);
    let copy = match variable.brackets.checked_sub(indices.len()) {
        Some(0) if base.contains("List<") => format!("new java.util.ArrayList<>({text})"),
        Some(1) => format!("{text}.clone()"),
        Some(2) if !base.contains('<') => {
            format!("java.util.Arrays.stream({text}).map({base}[]::clone).toArray({base}[][]::new)")
        }
        _ => return,
    };
    let is_imported = editor.tree.code.contains("java.util.*");
    editor.replace(weights::COPY_ARRAY, part, if is_imported { copy.replace("java.util.", "") } else { copy });
}

/// `new Fish(f.r, f.c, f.d)` for `f`.
fn constructed_copy(editor: &Editor, name: Node<'_>) -> Option<String> {
    let variable = editor.outline.variable(name).filter(|it| it.rank == 0 && !it.is_scalar() && is_name(name))?;
    let is_its_own = |node: &Node<'_>| {
        node.kind() == "constructor_declaration" && function_name(editor.tree, *node) == variable.base
    };
    let constructor = descendants(editor.tree.root()).into_iter().rfind(is_its_own)?;
    let argument = |parameter| {
        let given = editor.text(field(parameter, "name")?);
        let keeps_it = |step: &Node<'_>| field(*step, "right").is_some_and(|value| editor.text(value) == given);
        let member = editor.text(target(descendants(constructor).into_iter().find(keeps_it)?)?);
        Some(format!("{}.{}", variable.name, member.trim_start_matches("this.")))
    };
    let arguments =
        children(field(constructor, "parameters")?).into_iter().map(argument).collect::<Option<Vec<_>>>()?;
    Some(format!("new {}({})", variable.base, arguments.join(", ")))
}

/// `for (auto ball : balls)` changes only copies.
fn toggle_reference(editor: &mut Editor, each: Node<'_>) {
    let (Some(kind), Some(declarator)) = (field(each, "type"), field(each, "declarator")) else { return };
    let head = kind.end_byte()..declarator.end_byte();
    let name = editor.tree.code[head.clone()].trim_start_matches([' ', '&']);
    let (weight, mark) = if declarator.kind() == "reference_declarator" {
        (weights::DROP_REFERENCE, "")
    } else {
        (weights::ADD_REFERENCE, "&")
    };
    editor.offer(weight, Splices::of(head, format!("{mark} {name}")));
}
