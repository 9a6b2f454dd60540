//! A statement that is missing: a board that is not cleared, a mark that is not set, a count that is not kept.

use super::editor::{Editor, Place, distinct, is_in_block, line_beside, siblings};
use super::tokens::is_numeric;
use super::weights;
use crate::problem::mistake::Cure;
use crate::syntax::Node;
use crate::syntax::grammar::{
    body, element, is_any, is_call, is_declaration, is_function, is_if, is_jump, is_loop, is_whole_element,
    statements_in, target,
};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{Tree, ancestors, children, descendants, field};
use crate::syntax::variables::{Variable, mentions};

pub fn offer(editor: &mut Editor) {
    let node = editor.statement().node;
    let is_preamble = is_any(node, "import_statement import_from_statement global_statement elif_clause");
    if is_preamble || (editor.statement().function.is_none() && !editor.tree.is_python()) {
        return;
    }
    let is_last = siblings(node).last() == Some(&node) && !is_jump(node);
    let is_else_if = !is_in_block(node) && is_if(editor.tree, node);
    for place in
        [Some(Place::Before(node)), is_last.then_some(Place::After(node))].into_iter().flatten().filter(|_| !is_else_if)
    {
        let mut visible = editor.visible_at(place.at());
        visible.retain(|variable| !variable.is_constant || variable.rank > 0 && editor.tree.is_java());
        let resets = resets(editor, place, &visible);
        let pool = [
            resets.clone(),
            marks(editor, place, &visible),
            members(editor, place, &visible),
            counts(editor, &visible),
            copies(editor, place),
            jumps(editor, place),
            undoings(editor, place, &visible),
        ];
        // Braces would have to be added too.
        let share = if is_in_block(node) { 1.0 } else { weights::OUTSIDE_BLOCK };
        for (weight, text) in distinct(pool.into_iter().flatten().collect()) {
            let header = if text.starts_with("memset") { string_header(editor.tree) } else { Splices::default() };
            let splices = editor.inserting(place, &text).and(header);
            let offer = |editor: &mut Editor| editor.offer_at(share * weight, splices, vec![line_beside(place)]);
            if resets.iter().any(|(_, reset)| *reset == text) {
                editor.curing(Cure::Clear, offer);
            } else {
                offer(editor);
            }
        }
    }
}

/// For `memset` and `memcpy`.
pub fn string_header(tree: &Tree) -> Splices {
    let is_included = ["<cstring>", "<string.h>", "<memory.h>", "stdc++.h"].iter().any(|name| tree.code.contains(name));
    if is_included { Splices::default() } else { Splices::of(0..0, "#include <string.h>\n") }
}

fn jumps(editor: &Editor, place: Place<'_>) -> Vec<(f32, String)> {
    let Place::After(node) = place else { return Vec::new() };
    let function = ancestors(node).find(|&outer| is_function(outer));
    let is_void =
        function.is_some_and(|function| field(function, "type").is_none_or(|kind| editor.text(kind) == "void"));
    let ends_a_case = node.parent().is_some_and(|block| is_any(block, "case_statement switch_block_statement_group"));
    let is_in_loop = editor.innermost_loop(node).is_some();
    let jumps = [
        (ends_a_case, 1.0, "break"),
        (is_in_loop, weights::ADD_BREAK, "break"),
        (is_in_loop, weights::ADD_CONTINUE, "continue"),
        (is_void, weights::ADD_RETURN, "return"),
    ];
    jumps.into_iter().filter(|&(fits, ..)| fits).map(|(_, weight, jump)| (weight, editor.simple(jump))).collect()
}

/// A search that has called itself puts back the cell that it saved.
fn undoings(editor: &Editor, place: Place<'_>, visible: &[&Variable]) -> Vec<(f32, String)> {
    let earlier = siblings(place.neighbour()).into_iter().rfind(|other| other.end_byte() <= place.at());
    let has_recursed =
        earlier.zip(editor.statement().function).is_some_and(|(call, own)| mentions(editor.tree, call, own));
    let undoing = |saved: &&Variable| {
        let cell = saved
            .value
            .filter(|&value| has_recursed && is_whole_element(value) && editor.can_stand_at(value, place.at()))?;
        Some((1.0, editor.simple(&format!("{} = {}", editor.text(cell), saved.name))))
    };
    visible.iter().filter_map(undoing).collect()
}

/// Each variable set back to what it was at first.
fn resets(editor: &Editor, place: Place<'_>, visible: &[&Variable]) -> Vec<(f32, String)> {
    let statements = &editor.outline.statements;
    let mut pool = Vec::new();
    for variable in visible {
        let changing = editor
            .donors
            .iter()
            .filter(|other| other.changes.contains(&variable.name) && !other.parts.contains(&variable.node));
        if changing.count() == 0 && !editor.tree.is_python() || variable.is_table() {
            continue;
        }
        // People clear a thing just before they fill it, or just after they have used it.
        let is_next_to_use = mentions(editor.tree, place.neighbour(), variable.name);
        let is_at_an_end = matches!(place, Place::After(_)) || siblings(place.neighbour())[0] == place.neighbour();
        let depth = editor.statement().loops.iter().filter(|&&nth| statements[nth].node != place.neighbour()).count();
        let weight = match (variable.is_scalar(), is_next_to_use) {
            (true, _) if variable.is_counter() => weights::RESET_COUNTER,
            (true, true) => weights::RESET_OWN_SCALAR,
            (true, false) => weights::RESET_SCALAR * editor.nearness(variable.name).powi(2),
            (false, _) => {
                (if is_next_to_use {
                    weights::RESET_LIKELY_CONTAINER
                } else if is_at_an_end {
                    weights::RESET_CONTAINER
                } else {
                    weights::RESET_OTHER_CONTAINER
                }) / (1 + depth.saturating_sub(1)) as f32
            }
        };
        pool.extend(
            ways_to_reset(editor, variable, place.at())
                .into_iter()
                .zip([1.0, 0.6, 0.5, 0.4])
                .map(|(text, share)| (weight * share, text)),
        );
    }
    pool
}

fn ways_to_reset(editor: &Editor, variable: &Variable, at: usize) -> Vec<String> {
    let (name, tree) = (variable.name, editor.tree);
    let assignments = editor.donors.iter().flat_map(|statement| &statement.parts);
    let assigned = assignments.filter(|&&part| {
        target(part).is_some_and(|changed| editor.text(changed) == name) && !is_any(part, "augmented_assignment")
    });
    let first = variable.value.or_else(|| assigned.filter_map(|&part| field(part, "right")).next());
    let reads_input =
        |value: &Node<'_>| ["input", "read", "next"].iter().any(|word| editor.text(*value).contains(word));
    let first = first.filter(|value| {
        !reads_input(value)
            && editor.can_stand_at(*value, at)
            && !is_any(*value, "argument_list initializer_list array_initializer")
    });
    let again = first.map(|value| format!("{name} = {}", editor.text(value)));
    let is_collection = variable.base.contains('<') && !variable.base.starts_with("pair");
    let emptied = |what: &str| {
        if variable.base.contains("queue") || variable.base.contains("stack") {
            format!("{what} = {{}}")
        } else {
            format!("{what}.clear()")
        }
    };
    let ways = match variable.brackets {
        _ if variable.is_flag() && variable.rank == 0 => {
            [false, true].map(|value| format!("{name} = {}", editor.boolean(value))).to_vec()
        }
        _ if variable.is_scalar() => {
            again.into_iter().chain(["0", "1"].map(|value| format!("{name} = {value}"))).collect()
        }
        _ if tree.is_python() => {
            let is_own = ancestors(tree.root().covering(at..at)).find(|&outer| is_function(outer)) == variable.function;
            let in_place = first.map(|value| format!("{name}[:] = {}", editor.text(value)));
            (if is_own { again } else { in_place })
                .into_iter()
                .chain((variable.rank == 1).then(|| emptied(name)))
                .chain((variable.rank == 2).then(|| format!("{name}[:] = [[0] * len(row) for row in {name}]")))
                .collect()
        }
        0 if is_collection && variable.rank < 2 => vec![emptied(name)],
        0 if is_collection && !tree.is_java() => {
            let blank = if variable.base.matches('<').count() > 2 { "cell.clear()" } else { "cell = {}" };
            vec![format!("for (auto& row : {name}) for (auto&& cell : row) {blank}")]
        }
        2 if is_collection && !variable.is_parameter() => {
            let (row, cell) = if tree.is_java() {
                (format!("{}[]", variable.base), variable.base.as_str())
            } else {
                ("auto&".to_owned(), "auto&")
            };
            vec![format!("for ({row} cells : {name}) for ({cell} cell : cells) {}", emptied("cell"))]
        }
        1.. if !tree.is_java() && !is_collection && !variable.is_parameter() => {
            vec![format!("memset({name}, 0, sizeof({name}))")]
        }
        2 if tree.is_java() && variable.base == "int" => again
            .into_iter()
            .chain([format!("for (int[] cleared : {name}) java.util.Arrays.fill(cleared, 0)")])
            .collect(),
        _ => again.into_iter().collect(),
    };
    ways.iter().map(|way| editor.simple(way)).collect()
}

/// A cell that is used nearby is written, on its own board or on another.
fn marks(editor: &Editor, place: Place<'_>, visible: &[&Variable]) -> Vec<(f32, String)> {
    let mut pool = Vec::new();
    let is_usable = |&(_, part): &(f32, Node<'_>)| is_whole_element(part) && editor.can_stand_at(part, place.at());
    let around = editor
        .statement()
        .guards
        .iter()
        .flat_map(|&nth| &editor.outline.statements[nth].parts)
        .map(|&part| (weights::OWN_PLACE, part));
    let elements: Vec<_> = editor.parts_nearby(4).into_iter().chain(around).filter(is_usable).collect();
    for (nearness, part) in elements {
        let (array, indices) = element(part);
        let index = &editor.tree.code[array.end_byte()..part.end_byte()];
        let is_same = |board: &Variable| board.name == editor.text(array);
        for board in visible.iter().filter(|board| is_same(board) || indices.len() == 2 && board.rank == 2) {
            let (cell, weight) = (
                format!("{}{index}", board.name),
                nearness * if is_same(board) { weights::WRITE_SAME_BOARD } else { weights::WRITE_OTHER_BOARD },
            );
            let is_flag = board.is_flag() || board.value.is_some_and(|value| editor.text(value).contains("False"));
            let holds_lists = board.base.contains('<') && board.brackets > 0
                || board.value.is_some_and(|value| editor.text(value).contains("[]"));
            let writes = match () {
                () if board.is_table()
                    || indices.len() != board.rank.min(if board.brackets > 0 { board.brackets } else { 9 }) =>
                {
                    Vec::new()
                }
                () if is_flag => {
                    [true, false].map(|value| (1.0, format!("{cell} = {}", editor.boolean(value)))).to_vec()
                }
                () if holds_lists => vec![(1.0, editor.pick(format!("{cell} = []"), format!("{cell}.clear()")))],
                () if is_same(board) && !is_numeric(editor, part) || !board.holds_numbers() => Vec::new(),
                () => {
                    let copy = (!is_same(board) && is_numeric(editor, part))
                        .then(|| (weights::COPY_CELL, format!("{cell} = {}", editor.text(part))));
                    let values = [
                        (1.0, "= 0"),
                        (weights::SET_CELL_TO_ONE, "= 1"),
                        (weights::RAISE_CELL, "+= 1"),
                        (weights::LOWER_CELL, "-= 1"),
                        (weights::LOWER_CELL_BY_TWO, "-= 2"),
                    ];
                    values.map(|(share, value)| (share, format!("{cell} {value}"))).into_iter().chain(copy).collect()
                }
            };
            pool.extend(writes.into_iter().map(|(share, text)| (weight * share, editor.simple(&text))));
        }
    }
    pool
}

/// A cell that is named nearby joins a set of Python's, as the first cell of a search must.
fn members(editor: &Editor, place: Place<'_>, visible: &[&Variable]) -> Vec<(f32, String)> {
    let is_cell = |&(_, part): &(f32, Node<'_>)| {
        part.kind() == "tuple" && children(part).len() == 2 && editor.can_stand_at(part, place.at())
    };
    let sets = visible
        .iter()
        .filter(|set| editor.tree.is_python() && editor.tree.code.contains(&format!("{}.add(", set.name)));
    let cells: Vec<_> = editor.parts_nearby(2).into_iter().filter(is_cell).collect();
    let add = |set: &Variable, (nearness, cell)| {
        (weights::ADD_TO_SET * nearness, format!("{}.add({})", set.name, editor.text(cell)))
    };
    sets.flat_map(|set| cells.iter().map(move |&cell| add(set, cell))).collect()
}

/// A count goes up or down, or one variable takes another's value.
fn counts(editor: &Editor, visible: &[&Variable]) -> Vec<(f32, String)> {
    let mut pool = Vec::new();
    for variable in visible {
        let (name, nearness) = (variable.name, editor.nearness(variable.name).powi(2));
        if variable.is_scalar() && !variable.is_flag() {
            pool.push((weights::ADD_INCREMENT * nearness, format!("{name}{}", editor.pick(" += 1", "++"))));
            pool.push((weights::ADD_DECREMENT * nearness, format!("{name}{}", editor.pick(" -= 1", "--"))));
        }
        let can_be_assigned = variable.brackets == 0 || editor.tree.is_java();
        for other in visible.iter().filter(|other| can_be_assigned && other.name != name && other.is_like(variable)) {
            let both = nearness.sqrt() * editor.nearness(other.name);
            if !variable.is_scalar() {
                pool.push((weights::ASSIGN_RELATED * both, format!("{name} = {}", other.name)));
            } else if both > weights::LEAST_RELATEDNESS {
                pool.push((weights::ASSIGN_OTHER * both, format!("{name} = {}", other.name)));
                pool.extend(
                    (!variable.is_flag()).then(|| (weights::ADD_OTHER * both, format!("{name} += {}", other.name))),
                );
            }
        }
    }
    pool.into_iter().map(|(weight, text)| (weight, editor.simple(&text))).collect()
}

/// What the program already does elsewhere.
fn copies(editor: &Editor, place: Place<'_>) -> Vec<(f32, String)> {
    let (own, at) = (editor.statement(), place.at());
    let mut pool = Vec::new();
    for &other in &editor.donors {
        let is_own_call = children(other.node).into_iter().any(is_call) && other.changes.is_empty();
        let is_simple = other.node.kind() == "expression_statement" && other.function == own.function;
        let talks = ["input", "print", "cin", "cout", "scanf", "read", "next"]
            .iter()
            .any(|word| editor.text(other.node).contains(word));
        if is_simple && !talks && editor.can_stand_at(other.node, at) {
            let nearness = 8.0 / (8.0 + other.line.abs_diff(own.line) as f32);
            pool.push((
                if is_own_call { weights::REPEAT_OWN_CALL } else { weights::REPEAT_STATEMENT * nearness },
                editor.lifted(other.node),
            ));
        }
    }
    // A loop that deals with each run when the next one starts leaves the last run to the code after it.
    let all = siblings(place.neighbour());
    let before = all.into_iter().rfind(|other| other.end_byte() <= at).filter(|&before| is_loop(editor.tree, before));
    let branches = before
        .map_or(Vec::new(), descendants)
        .into_iter()
        .filter(|&part| is_if(editor.tree, part) || part.kind() == "else_clause");
    for branch in branches {
        let bodies = [
            body(branch),
            field(branch, "alternative"),
            children(branch).pop().filter(|_| branch.kind() == "else_clause"),
        ];
        for steps in
            bodies.into_iter().flatten().filter(|part| !is_any(*part, "else_clause elif_clause")).map(statements_in)
        {
            let movable = steps
                .iter()
                .take_while(|&&step| !is_jump(step) && !is_declaration(step) && editor.can_stand_at(step, at));
            let texts: Vec<_> = movable.map(|&step| editor.lifted(step)).collect();
            for count in 1..=texts.len() {
                let text = texts[..count].join("\n");
                let scalars = editor
                    .outline
                    .visible_at(at)
                    .into_iter()
                    .filter(|it| it.is_scalar() && !it.is_flag() && mentions(editor.tree, branch, it.name));
                let block = editor.pick(
                    text.clone(),
                    format!("{{\n{0}{1}\n}}", editor.step, text.replace('\n', &format!("\n{}", editor.step))),
                );
                pool.extend(
                    scalars
                        .map(|it| (weights::REPEAT_GUARDED_BLOCK, editor.guarded(&format!("{} > 0", it.name), &block))),
                );
                pool.push((weights::REPEAT_BLOCK, text));
            }
        }
    }
    pool
}
