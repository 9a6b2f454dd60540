//! Where code can be put so that it runs just before a statement of C, C++ or Java.

use super::grammar::{is_any, is_block, is_function, is_statement};
use super::node::Node;
use super::splices::Splices;
use super::tree::{Tree, ancestors, children, descendants, field};

/// The bodies of functions and lambdas that run when the program does.
pub fn function_bodies<'t>(tree: &'t Tree) -> Vec<Node<'t>> {
    let functions = descendants(tree.root()).into_iter().filter(|&node| is_function(node) && runs_late(tree, node));
    let bodies = functions.filter_map(|function| field(function, "body"));
    bodies.filter(|&body| is_block(body) && tree.text(body).ends_with('}')).collect()
}

/// Whether this is a statement that code can safely be put before.
pub fn can_be_preceded(tree: &Tree, node: Node<'_>) -> bool {
    let is_safe = |parent| {
        if is_block(parent) {
            // An unknown macro reads as a call that lacks its semicolon, and its body as the next statement.
            node.previous_sibling().is_none_or(|last| !ends_badly(last))
        } else {
            !node.has_error() && !is_any(parent, "labeled_statement switch_rule ERROR")
        }
    };
    is_statement(node)
        && node.parent().is_some_and(is_safe)
        && ancestors(node).find(|&outer| is_function(outer)).is_some_and(|outer| runs_late(tree, outer))
}

fn ends_badly(node: Node<'_>) -> bool {
    let last_parts = std::iter::successors(Some(node), |node| node.all_children().last());
    node.has_error() && last_parts.into_iter().any(|part| part.is_flaw())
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
