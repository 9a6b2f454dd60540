//! The modules that a program imports, and whether a line that names a file is sure to run.

use super::grammar::{function_name, is_function};
use super::node::Node;
use super::tree::{Tree, ancestors, children, contains, descendants, field};

pub struct Import<'t> {
    /// The first part of its name.
    pub module: &'t str,
    pub is_certain: bool,
}

/// For Python.
pub fn imports<'t>(tree: &Tree<'t>) -> Vec<Import<'t>> {
    let is_module = |node: &Node| match node.parent().map(|parent| (parent.kind(), parent)) {
        Some(("import_statement", _)) => true,
        Some(("import_from_statement", parent)) => field(parent, "module_name") == Some(*node),
        _ => false,
    };
    let import = |node: Node| Import {
        module: tree.text(node).split(['.', ' ']).next().unwrap_or_default(),
        is_certain: is_certain(tree, node),
    };
    descendants(tree.root()).into_iter().filter(is_module).map(import).filter(|it| !it.module.is_empty()).collect()
}

/// A test, a `try` or a function that nothing calls may keep it from running.
pub(super) fn is_certain(tree: &Tree, node: Node) -> bool {
    let is_called = |name: &str| {
        name == "main" || descendants(tree.root()).iter().filter(|&&other| tree.text(other) == name).count() > 1
    };
    !ancestors(node).any(|outer| match outer.kind() {
        "preproc_function_def" | "preproc_def" => true,
        "if_statement" => field(outer, "condition").is_some_and(|test| !tree.text(test).contains("__name__")),
        "conditional_expression" | "ternary_expression" | "boolean_operator" => true,
        // Java's `try` is often around the whole of `main`, which a missing file then ends.
        "try_statement" => field(outer, "body").is_some_and(|body| contains(body, node) && children(body).len() <= 2),
        _ => is_function(outer) && !is_called(function_name(tree, outer)),
    })
}
