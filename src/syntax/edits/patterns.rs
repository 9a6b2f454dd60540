//! Larger edits, for the commonest ways in which a rule goes wrong in code.

use std::collections::BTreeSet;

use super::editor::{Editor, is_in_block, siblings};
use super::insertions::string_header;
use super::questions::sizes;
use super::tokens::is_numeric;
use super::weights;
use crate::judge::Language;
use crate::problem::mistake::Cure;
use crate::syntax::Node;
use crate::syntax::grammar::{
    binary, body, element, is_any, is_block, is_declaration, is_function, is_global, is_if, is_list, is_loop, is_name,
    is_number, is_whole_element, statements_in, target,
};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{ancestors, children, descendants, field, is_field, line};

pub fn offer(editor: &mut Editor) {
    let statement = editor.statement();
    for &part in &statement.parts {
        wrap_around(editor, part);
        editor.curing(Cure::StopWrapping, |editor| stop_wrapping(editor, part));
        if editor.tree.is_python() {
            editor.curing(Cure::Truncate, |editor| cut_off(editor, part));
            editor.curing(Cure::CountOnce, |editor| other_collection(editor, part));
            editor.curing(Cure::SkipAnEnd, |editor| skip_an_end(editor, part));
        }
        if let Some(cell) = target(part).filter(|&cell| element(cell).1.len() == 2) {
            for outer in statement.loops.iter().map(|&nth| &editor.outline.statements[nth]) {
                editor.curing(Cure::AllAtOnce, |editor| all_at_once(editor, cell, outer.node));
            }
        }
    }
    if is_loop(editor.tree, statement.node) && is_in_block(statement.node) {
        editor.curing(Cure::SplitLoop, |editor| split_loop(editor, statement.node));
    }
    if is_declaration(statement.node) || is_global(statement.node) {
        make_room(editor, statement.node);
    }
    editor.curing(Cure::Wrap, |editor| wrap_at_once(editor, statement.node));
    lacks_return(editor, statement.node);
}

/// A row and a column are brought back onto the board case by case. A remainder does all the cases.
fn wrap_at_once<'t>(editor: &mut Editor<'t>, first: Node<'t>) {
    for (share, size) in sizes(editor, &editor.variables) {
        let adjusted = |case: Node<'t>| {
            let names = case.subtree().filter(|&part| is_name(part)).map(|name| editor.text(name));
            let own: BTreeSet<_> = names.filter(|&name| name != size).collect();
            let is_case = (is_if(editor.tree, case) || case.kind() == "while_statement") && own.len() == 1;
            own.first().copied().filter(|_| is_case && case.subtree().any(|part| editor.text(part) == size))
        };
        let (before, after): (Vec<_>, Vec<_>) =
            siblings(first).into_iter().partition(|other| other.start_byte() < first.start_byte());
        let cases: Vec<_> = after.into_iter().map_while(|case| Some((case, adjusted(case)?))).collect();
        let names: BTreeSet<_> = cases.iter().map(|&(_, name)| name).collect();
        if names.len() != 2 || before.last().is_some_and(|&case| adjusted(case).is_some()) {
            continue;
        }
        for (less, more) in [("", ""), (" - 1", " + 1")] {
            let wrapped = |name: &&str| {
                let from_zero = if less.is_empty() { (*name).to_owned() } else { format!("({name}{less})") };
                let python = format!("{name} = {from_zero} % {size}{more}");
                editor.pick(python, format!("{name} = ({from_zero} % {size} + {size}) % {size}{more};"))
            };
            let text = names.iter().map(wrapped).collect::<Vec<_>>().join(&format!("\n{}", editor.indent(first)));
            let removed: Splices = cases[1..].iter().map(|&(case, _)| editor.removing(case)).collect();
            let splices = Splices::of(first.byte_range(), text).and(removed);
            editor.offer_at(weights::WRAP_BOTH_INDICES * share, splices, vec![line(first)]);
        }
    }
}

/// A remainder that can be negative, a position that is not wrapped, or a best that is not kept.
fn wrap_around(editor: &mut Editor, part: Node<'_>) {
    let text = editor.text(part);
    if let Some((_, _, size)) =
        binary(part).filter(|(_, operator, _)| operator.kind() == "%" && !editor.tree.is_python())
    {
        let wrapped = |part| format!("({} + {1}) % {1}", editor.text(part), editor.text(size));
        let is_like = |other: &Node<'_>| {
            binary(*other)
                .is_some_and(|(_, operator, right)| operator.kind() == "%" && editor.text(right) == editor.text(size))
        };
        let twin = editor
            .parts_nearby(1)
            .into_iter()
            .map(|(_, other)| other)
            .filter(is_like)
            .find(|other| other.start_byte() > part.end_byte());
        let (own, both) = (
            Splices::of(part.byte_range(), wrapped(part)),
            twin.map(|twin| Splices::of(twin.byte_range(), wrapped(twin))),
        );
        editor.curing(Cure::Wrap, |editor| {
            editor.offer(weights::WRAP_INDEX, own.clone());
            both.into_iter().for_each(|twin| editor.offer(weights::WRAP_BOTH_INDICES, own.clone().and(twin)));
        });
    }
    let Some(parent) = part.parent().filter(|_| is_numeric(editor, part) && !is_number(part)) else { return };
    let changed = target(parent).filter(|_| is_field(part, "right"));
    if changed.is_some() || is_field(part, "value") && parent.kind().ends_with("declarator") {
        let max = if editor.tree.is_java() { "Math.max" } else { "max" };
        for (share, size) in sizes(editor, &editor.variables) {
            let size = if size.contains(' ') { format!("({size})") } else { size };
            editor.replace(weights::ADD_REMAINDER * share, part, format!("{} % {size}", editor.bracketed(part)));
        }
        if editor.tree.language != Language::C && !text.contains("size()") {
            editor.replace(weights::FLOOR_AT_ZERO, part, format!("{max}(0, {text})"));
            changed.into_iter().for_each(|best| {
                editor.replace(weights::KEEP_BEST, part, format!("{max}({}, {text})", editor.text(best)));
            });
        }
    }
}

/// A list that counts a cell twice where a set would not, or one that should have started empty.
fn other_collection(editor: &mut Editor, part: Node<'_>) {
    let items = children(part);
    if part.kind() == "list" && !items.iter().all(|&item| is_number(item)) {
        let text = editor.text(part);
        editor.replace(
            weights::LIST_TO_SET,
            part,
            if items.len() == 1 { "[]".to_owned() } else { format!("{{{}}}", &text[1..text.len() - 1]) },
        );
    } else if is_repeated_list(part) {
        editor.replace(weights::START_EMPTY, part, "[]");
    } else if is_field(part, "right") && editor.outline.variable(part).is_some_and(|it| it.rank == 1) {
        editor.replace(weights::DEDUPLICATE, part, format!("set({})", editor.text(part)));
    }
}

/// Such as `[0] * 8`.
pub fn is_repeated_list(node: Node<'_>) -> bool {
    binary(node).is_some_and(|(left, operator, _)| left.kind() == "list" && operator.kind() == "*")
}

/// A list that is gone through, or copied, with one item too many.
fn skip_an_end(editor: &mut Editor, part: Node<'_>) {
    let is_used_whole = part.parent().is_some_and(|outer| {
        outer.kind() == "argument_list" || is_field(part, "right") && is_any(outer, "for_statement for_in_clause")
    });
    if is_used_whole && is_name(part) && editor.outline.variable(part).is_some_and(|it| !it.is_table() && it.rank < 2) {
        for slice in ["[1:]", "[:-1]"] {
            editor.replace(weights::SKIP_AN_END, part, format!("{}{slice}", editor.text(part)));
        }
    }
}

/// A neighbour that is looked for across the edge, where there is none.
fn stop_wrapping(editor: &mut Editor, part: Node<'_>) {
    let indices = if is_whole_element(part) { element(part).1 } else { return };
    let Some(unwrapped) = indices.iter().map(|&index| unwrapped(editor, index)).collect::<Option<Vec<_>>>() else {
        return;
    };
    let Some(test) = ancestors(part).next().filter(|&outer| binary(outer).is_some_and(|it| is_any(it.1, "> >= != ==")))
    else {
        return;
    };
    let bounds = unwrapped.iter().map(|(_, index, size)| {
        editor.pick(format!("0 <= {index} < {size} and "), format!("{index} >= 0 && {index} < {size} && "))
    });
    let bounds: String = bounds.collect();
    let mut splices: Splices = unwrapped.iter().map(|(wrapped, ..)| wrapped.clone()).collect();
    splices.before(test.start_byte(), bounds);
    editor.offer_at(weights::STOP_WRAPPING, splices, vec![line(part)]);
}

/// For an index that is a remainder, or a variable that holds one: what takes that away, the index then, and the size.
fn unwrapped<'t>(editor: &Editor<'t>, index: Node<'_>) -> Option<(Splices, &'t str, &'t str)> {
    let value = editor.outline.variable(index).and_then(|it| it.value).unwrap_or(index);
    let (mut inner, _, size) = binary(value).filter(|(_, operator, _)| operator.kind() == "%")?;
    inner = children(inner).pop().filter(|_| inner.kind() == "parenthesized_expression").unwrap_or(inner);
    // `(r + dr + n) % n` has its size added, to keep it from going negative.
    let is_padded =
        |(_, operator, right): &(_, Node<'_>, _)| operator.kind() == "+" && editor.text(*right) == editor.text(size);
    inner = binary(inner).filter(is_padded).map_or(inner, |(left, ..)| left);
    let name = editor.text(if value == index { inner } else { index });
    Some((Splices::of(value.byte_range(), editor.text(inner)), name, editor.text(size)))
}

/// A list that must not outgrow the board.
fn cut_off(editor: &mut Editor, part: Node<'_>) {
    let is_value = is_field(part, "right") && part.parent().is_some_and(|outer| outer.kind() == "assignment");
    if is_value && editor.outline.variable(part).is_some_and(|it| it.rank == 1) {
        for (share, size) in sizes(editor, &editor.variables) {
            for length in [size.clone(), format!("{size} * {size}"), format!("{size} * {size} - 1")] {
                editor.replace(weights::TRUNCATE * share, part, format!("{}[:{length}]", editor.text(part)));
            }
        }
    }
}

/// A loop changes a board that it is still reading. It writes to a copy instead, which then takes the board's place.
fn all_at_once(editor: &mut Editor, cell: Node<'_>, outer: Node<'_>) {
    let Some(board) = editor
        .outline
        .variable(element(cell).0)
        .filter(|board| is_in_block(outer) && !(board.is_parameter() && board.brackets > 0))
    else {
        return;
    };
    let name = board.name;
    let copy = ["changed", "changed2", "changed3"]
        .into_iter()
        .find(|copy| !editor.tree.code.contains(copy))
        .unwrap_or("changed4");
    let written = descendants(outer)
        .into_iter()
        .filter_map(target)
        .filter(|&other| is_whole_element(other))
        .map(|other| element(other).0);
    let renamed: Splices = written
        .filter(|&array| editor.text(array) == name)
        .map(|array| Splices::of(array.byte_range(), copy))
        .collect();
    let mut header = Splices::default();
    let (before, after) = if editor.tree.is_python() {
        (format!("{copy} = [row[:] for row in {name}]"), format!("{name}[:] = {copy}"))
    } else if editor.tree.is_java() {
        let rows = format!("for (int row$ = 0; row$ < {name}.length; row$++) {copy}[row$] = {name}[row$].clone();");
        let rows = rows.replace(
            "row$",
            if editor.outline.variable_at("row", outer.start_byte()).is_some() { "rowAt" } else { "row" },
        );
        let declared = format!("{}[][] {copy} = {name}.clone();", board.base);
        (format!("{declared}\n{rows}"), format!("System.arraycopy({copy}, 0, {name}, 0, {name}.length);"))
    } else if board.brackets == 0 {
        (format!("auto {copy} = {name};"), format!("{name} = {copy};"))
    } else {
        header = string_header(editor.tree);
        let declarator = ancestors(board.node)
            .take_while(|outer| outer.kind() == "array_declarator")
            .last()
            .map_or(name, |whole| editor.text(whole));
        let declared = format!("static {} {};", board.base, declarator.replacen(name, copy, 1));
        (
            format!("{declared}\nmemcpy({copy}, {name}, sizeof({copy}));"),
            format!("memcpy({name}, {copy}, sizeof({copy}));"),
        )
    };
    let newline = format!("\n{}", editor.indent(outer));
    let looped = renamed.apply_within(editor.tree.code, outer.byte_range());
    let text = format!("{}{newline}{looped}{newline}{after}", before.replace('\n', &newline));
    if board.scope.contains(&outer.start_byte()) && (editor.opens_its_line(outer) || !editor.tree.is_python()) {
        editor.offer_at(weights::READ_FROM_COPY, Splices::of(outer.byte_range(), text).and(header), vec![line(cell)]);
    }
}

/// One loop does two phases, of which the second must wait for the whole of the first.
fn split_loop(editor: &mut Editor, node: Node<'_>) {
    let Some(block) = body(node).filter(|&block| is_block(block) && editor.opens_its_line(node)) else { return };
    let (code, steps) = (editor.tree.code, statements_in(block));
    let is_local = |step: &&Node<'_>| {
        let assigned = children(**step).pop().and_then(target).filter(|_| editor.tree.is_python());
        is_declaration(**step)
            || assigned.is_some_and(|names| is_name(names) || is_list(names) || names.kind() == "pattern_list")
    };
    for at in (1..steps.len())
        .filter(|&at| editor.opens_its_line(steps[0]) && !steps[..at].iter().all(|step| is_local(&step)))
        .collect::<Vec<_>>()
    {
        let (head, tail) = (
            &code[node.start_byte()..steps[0].start_byte()],
            &code[steps[steps.len() - 1].end_byte()..node.end_byte()],
        );
        let first = &code[node.start_byte()..steps[at - 1].end_byte()];
        let second = code[steps[at - 1].end_byte()..node.end_byte()].trim_start();
        let newline = format!("\n{}", editor.indent(steps[0]));
        let locals: String =
            steps[..at].iter().filter(is_local).map(|&step| format!("{}{newline}", editor.text(step))).collect();
        let text = format!("{first}{tail}\n{}{head}{locals}{second}", editor.indent(node));
        editor.offer_at(
            weights::SPLIT_LOOP,
            Splices::of(node.byte_range(), text),
            vec![line(steps[at]), line(steps[at - 1])],
        );
    }
}

/// An array that is too short, or a type that is too narrow.
fn make_room(editor: &mut Editor, node: Node<'_>) {
    let is_size = |part: &Node<'_>| {
        let is_named_size = ancestors(*part).nth(1) == Some(node) && editor.text(node).contains("const")
            || part.kind() == "preproc_arg";
        is_named_size
            || is_number(*part) && ancestors(*part).any(|outer| is_any(outer, "array_declarator dimensions_expr"))
    };
    let sizes = editor.statement().parts.iter().copied().filter(is_size);
    // A macro may be a sum, such as `(100 + 5)`.
    let first_number =
        |size| editor.text(size).trim_start_matches([' ', '(']).split([' ', '+', ')']).next()?.parse().ok();
    let sizes: Vec<(_, u32)> = sizes.filter_map(|size| Some((size, first_number(size)?))).collect();
    for (weight, grown) in [
        (1.0, (|size| size + 5) as fn(u32) -> u32),
        (weights::ENLARGE_FOURFOLD, |size| 4 * size + 5),
        (weights::ENLARGE_GREATLY, |size| size * 50),
    ] {
        let fits = |&&(node, size): &&(Node<'_>, u32)| {
            let array =
                ancestors(node).filter(|outer| is_any(*outer, "array_declarator array_creation_expression")).last();
            let dimensions = array.map_or(1, |array| editor.text(array).matches('[').count().min(2));
            size > 3 && grown(size).saturating_pow(dimensions as u32) < 5_000_000
        };
        let grow = |&(node, size): &(Node<'_>, u32)| {
            Splices::of(node.byte_range(), editor.text(node).replacen(&size.to_string(), &grown(size).to_string(), 1))
        };
        editor.offer(weight, sizes.iter().filter(|(_, size)| *size < 1_000_000).filter(fits).map(grow).collect());
    }
    if let Some(kind) =
        field(node, "type").filter(|&kind| ["short", "char", "byte", "float"].contains(&editor.text(kind)))
    {
        editor.replace(weights::WIDEN_TYPE, kind, if editor.text(kind) == "float" { "double" } else { "int" });
    }
}

/// C++ lets a function end without the value that it promises, and an optimised build then runs wild.
fn lacks_return(editor: &mut Editor, node: Node<'_>) {
    let function = node
        .parent()
        .and_then(|block| block.parent())
        .filter(|&outer| is_function(outer) && node.next_named_sibling().is_none());
    let promise = function.and_then(|function| field(function, "type")).filter(|&kind| editor.text(kind) != "void");
    let is_kept = function
        .is_some_and(|function| editor.text(function).contains("return") || editor.text(function).contains("main"));
    if let Some(kind) = promise.filter(|_| !is_kept) {
        editor.replace(1.0, kind, "void");
    }
}
