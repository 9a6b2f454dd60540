//! A condition with a part too many or too few, or one that is missing altogether.

use super::editor::{Editor, Place, is_in_block};
use super::questions::{Test, negated, sizes, tests};
use super::weights;
use crate::syntax::Node;
use crate::syntax::grammar::{
    binary, body, condition, element, is_any, is_declaration, is_function, is_if, is_jump, is_logical, is_loop,
    is_name, is_number, is_whole_element, statements_in,
};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{ancestors, children, descendants, field, line};

pub fn offer(editor: &mut Editor) {
    let statement = editor.statement();
    let node = statement.node;
    for &part in &statement.parts {
        if let Some((left, _, right)) = binary(part).filter(|_| is_logical(part)) {
            editor.replace(weights::DROP_HALF_OF_TEST, part, editor.text(left));
            editor.replace(weights::DROP_HALF_OF_TEST, part, editor.text(right));
            editor.offer(weights::SWAP_HALVES_OF_TEST, editor.swap(left, right));
        } else if binary(part).is_some_and(|(_, operator, _)| is_any(operator, "< <= > >= == !=")) {
            for_the_other_axis(editor, part);
            chain(editor, part);
        } else if let (true, &[low, middle, high]) = (part.kind() == "comparison_operator", &children(part)[..]) {
            editor.replace(weights::DROP_END_OF_CHAIN, part, &editor.tree.code[low.start_byte()..middle.end_byte()]);
            editor.replace(weights::DROP_END_OF_CHAIN, part, &editor.tree.code[middle.start_byte()..high.end_byte()]);
        }
    }
    let filters =
        statement.parts.iter().filter(|part| part.kind() == "if_clause").filter_map(|&clause| children(clause).pop());
    let tested: Vec<_> =
        statement.parts.iter().filter_map(|&part| condition(editor.tree, part)).chain(filters).collect();
    for old in tested {
        let leaves = body(node).is_some_and(|body| statements_in(body).into_iter().any(is_jump));
        editor.replace(weights::NEGATE_TEST, old, negated(editor, old));
        for (weight, test) in tests(editor, old.start_byte()) {
            let weight = if is_loop(editor.tree, node) { weights::IN_LOOP_HEAD * weight } else { weight };
            extend(editor, weight, old, &test, leaves);
        }
    }
    if statement.function.is_some() || editor.tree.is_python() {
        add_guards(editor, node);
    }
}

/// The test says when to go ahead. A condition that `leaves` says when not to.
fn extend(editor: &mut Editor, weight: f32, old: Node<'_>, test: &Test, leaves: bool) {
    let (and, or) = editor.pick(("and", "or"), ("&&", "||"));
    let is_either = |text: &str| text.contains(&format!(" {or} "));
    let term = |text: &str| if is_either(text) { format!("({text})") } else { text.to_owned() };
    let old_text = editor.text(old);
    let joined = |new: String, word, old: String| {
        if test.is_bound { format!("{new} {word} {old}") } else { format!("{old} {word} {new}") }
    };
    let is_old_either = binary(old).is_some_and(|(_, operator, _)| is_any(operator, "or ||"));
    let old_term = if is_old_either { format!("({old_text})") } else { old_text.to_owned() };
    let (narrower, wider) = if leaves { (weights::OTHER_JOINER, 1.0) } else { (1.0, weights::OTHER_JOINER) };
    editor.replace(narrower * weight, old, joined(term(&test.holds), and, old_term));
    editor.replace(wider * weight, old, joined(test.fails.clone(), or, old_text.to_owned()));
    if !test.is_bound {
        editor.replace(weights::REPLACE_TEST * weight, old, test.holds.clone());
    }
}

fn add_guards<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let is_step = !is_declaration(node)
        && !is_jump(node)
        && !is_any(node, "elif_clause import_statement import_from_statement global_statement");
    let is_binding = editor
        .outline
        .variables
        .within(editor.statement().node)
        .iter()
        .any(|it| editor.statement().parts.contains(&it.node) && it.value.is_some());
    let can_skip = editor.innermost_loop(node).is_some() && is_in_block(node) && node.kind() != "elif_clause";
    if editor.tree.is_python() && !editor.opens_its_line(node) {
        return;
    }
    let leaving = early_return(editor, node);
    for (weight, test) in tests(editor, node.start_byte()) {
        if let Some(leaving) = &leaving {
            editor.insert(
                weights::GUARD_THAT_RETURNS * weight,
                Place::Before(node),
                &editor.guarded(&test.fails, leaving),
            );
        }
        if can_skip {
            editor.insert(
                weights::GUARD_THAT_CONTINUES * weight,
                Place::Before(node),
                &editor.guarded(&test.fails, &editor.simple("continue")),
            );
            if test.is_bound {
                editor.insert(
                    weights::GUARD_THAT_BREAKS * weight,
                    Place::Before(node),
                    &editor.guarded(&test.fails, &editor.simple("break")),
                );
            }
        }
        if is_step && !is_binding && !is_if(editor.tree, node) {
            let guarded =
                editor.guarded(&test.holds, &editor.lifted(node)).replace('\n', &format!("\n{}", editor.indent(node)));
            let is_long = editor.text(node).contains('\n');
            editor.offer_at(
                if is_long { weights::ENCLOSE_LONG_BLOCK } else { weights::ENCLOSE_BLOCK } * weight,
                Splices::of(node.byte_range(), guarded),
                vec![line(node)],
            );
        }
    }
}

/// What leaves a function that has nothing to do, before its work starts.
fn early_return(editor: &Editor, node: Node<'_>) -> Option<String> {
    let function = ancestors(node).nth(1).filter(|&outer| is_function(outer))?;
    let is_nothing = editor.tree.is_python() && !editor.text(function).contains("return ");
    let value = match field(function, "type").map_or(editor.pick("int", "void"), |kind| editor.text(kind)) {
        _ if is_nothing => "",
        "void" => "",
        "int" | "long" | "long long" => "0",
        "bool" | "boolean" => editor.boolean(false),
        _ => return None,
    };
    Some(editor.simple(format!("return {value}").trim_end()))
}

/// Python says both bounds at once.
fn chain(editor: &mut Editor, comparison: Node<'_>) {
    let Some((left, operator, _)) = binary(comparison).filter(|_| editor.tree.is_python()) else { return };
    let text = editor.text(comparison);
    if is_number(left) && is_any(operator, "< <=") {
        for (share, size) in sizes(editor, &editor.variables) {
            editor.replace(
                weights::COMPLETE_BOUNDS * share,
                comparison,
                format!("{text} {} {size}", if editor.text(left) == "0" { "<" } else { "<=" }),
            );
        }
    } else if is_any(operator, "< <=") {
        editor.replace(
            weights::ADD_LOWER_BOUND,
            comparison,
            format!("{} <= {text}", if operator.kind() == "<" { 0 } else { 1 }),
        );
    }
}

/// What is asked of the row was to be asked of the column too, or the other way round.
fn for_the_other_axis(editor: &mut Editor, comparison: Node<'_>) {
    let names: Vec<_> = descendants(comparison).into_iter().filter(|&part| is_name(part)).collect();
    let (and, or) = editor.pick(("and", "or"), ("&&", "||"));
    let whole = editor.text(ancestors(comparison).take_while(|&outer| is_logical(outer)).last().unwrap_or(comparison));
    for is_row in [true, false] {
        let renamed = |&name: &Node<'_>| Some(Splices::of(name.byte_range(), partner(editor, name, is_row)?));
        let twin = names.iter().filter_map(renamed).collect::<Splices>();
        let twin = twin.apply_within(editor.tree.code, comparison.byte_range());
        let (own, joint) =
            (editor.text(comparison), comparison.parent().filter(|&outer| is_logical(outer)).and_then(binary));
        for word in [and, or].into_iter().filter(|_| !whole.contains(&twin)) {
            let both = if is_row { format!("{own} {word} {twin}") } else { format!("{twin} {word} {own}") };
            let needs_brackets = word == or && joint.is_some_and(|(_, operator, _)| editor.text(operator) == and);
            editor.replace(
                weights::TEST_OTHER_AXIS,
                comparison,
                if needs_brackets { format!("({both})") } else { both },
            );
        }
    }
}

/// The name that stands beside this one as an index, or else as a declaration.
fn partner<'t>(editor: &Editor<'t>, name: Node<'_>, is_row: bool) -> Option<&'t str> {
    let (own, visible) = (editor.text(name), editor.visible_at(name.start_byte()));
    let elements = editor.donors.iter().flat_map(|other| &other.parts).filter(|&&part| is_whole_element(part));
    let indexed = elements
        .filter_map(|&part| <[_; 2]>::try_from(element(part).1).ok())
        .map(|pair| pair.map(|index| editor.text(index)));
    let declared = visible.array_windows().map(|pair| pair.map(|variable| variable.name));
    let pairs = indexed.chain(declared.filter(|[one, other]| one.len() > 1 && strsim::levenshtein(one, other) == 1));
    let mut partners =
        pairs.filter_map(
            |[row, column]| if is_row { (row == own).then_some(column) } else { (column == own).then_some(row) },
        );
    partners.find(|&other| visible.iter().any(|variable| variable.name == other && variable.is_scalar()))
}
