//! Where code can be put so that it runs just before a statement of C, C++ or Java.

use tree_sitter::Node;

use super::tree::{Splices, Tree, ancestors, children, descendants};

pub fn is_statement(node: Node<'_>) -> bool {
    match node.kind() {
        "compound_statement" | "case_statement" | "init_statement" => false,
        "for_range_loop" => true,
        "declaration" | "local_variable_declaration" | "switch_expression" => node.parent().is_some_and(is_block),
        kind => kind.ends_with("_statement") && node.parent().is_some_and(|parent| parent.kind() != "init_statement"),
    }
}

pub fn is_block(node: Node<'_>) -> bool {
    ["compound_statement", "case_statement", "block", "constructor_body", "switch_block_statement_group"]
        .contains(&node.kind())
}

/// The bodies of functions and lambdas that run when the program does.
pub fn function_bodies<'t>(tree: &'t Tree) -> Vec<Node<'t>> {
    let functions = descendants(tree.root()).into_iter().filter(|&node| is_function(node) && runs_late(tree, node));
    functions.filter_map(|function| function.child_by_field_name("body")).filter(|&body| is_block(body)).collect()
}

pub fn is_function(node: Node<'_>) -> bool {
    ["function_definition", "lambda_expression", "method_declaration", "constructor_declaration"].contains(&node.kind())
}

/// The statements that code can safely be put before, in the order of the source.
pub fn statements<'t>(tree: &'t Tree) -> Vec<Node<'t>> {
    let is_safe = |node: Node<'_>| match node.parent() {
        // A loop that is a macro reads as a call that lacks its semicolon, and its body as the next statement.
        Some(parent) if is_block(parent) => {
            children(parent).into_iter().take_while(|&other| other != node).last().is_none_or(|last| !ends_badly(last))
        }
        Some(parent) => !node.has_error() && !matches!(parent.kind(), "labeled_statement" | "switch_rule" | "ERROR"),
        None => false,
    };
    let is_in_function =
        |node| ancestors(node).find(|&outer| is_function(outer)).is_some_and(|outer| runs_late(tree, outer));
    descendants(tree.root())
        .into_iter()
        .filter(|&node| is_statement(node) && is_safe(node) && is_in_function(node))
        .collect()
}

fn ends_badly(node: Node<'_>) -> bool {
    let last_parts = std::iter::successors(Some(node), |node| node.children(&mut node.walk()).last());
    last_parts.into_iter().any(|part| part.is_error() || part.is_missing())
}

fn runs_late(tree: &Tree, function: Node<'_>) -> bool {
    !children(function).into_iter().any(|part| matches!(tree.text(part), "constexpr" | "consteval"))
}

/// Puts `code` before the statement, with braces around both if it stands alone under an `if` or a loop.
pub fn precede(splices: &mut Splices, statement: Node<'_>, code: &str) {
    if statement.parent().is_some_and(is_block) {
        splices.before(statement.start_byte(), code);
    } else {
        splices.before(statement.start_byte(), format!("{{{code}"));
        splices.after(statement.end_byte(), "}");
    }
}

/// The expression that a loop tests at each turn.
pub fn loop_condition(statement: Node<'_>) -> Option<Node<'_>> {
    let is_loop = matches!(statement.kind(), "for_statement" | "while_statement" | "do_statement");
    let condition = statement.child_by_field_name("condition").filter(|condition| is_loop && !condition.has_error())?;
    let is_wrapped = statement.kind() != "for_statement";
    let condition = if is_wrapped { children(condition).pop()? } else { condition };
    (condition.kind() != "declaration").then_some(condition)
}
