//! What the three grammars have in common, under one set of names.

use super::node::Node;
use super::tree::{Tree, ancestors, children, field, is_field};

pub fn is_any(node: Node<'_>, kinds: &str) -> bool {
    kinds.split(' ').any(|kind| kind == node.kind())
}

pub fn is_statement(node: Node<'_>) -> bool {
    match node.kind() {
        "compound_statement" | "case_statement" | "init_statement" => false,
        "for_range_loop" | "elif_clause" => true,
        "declaration" | "local_variable_declaration" | "switch_expression" => node.parent().is_some_and(is_block),
        kind => kind.ends_with("_statement") && node.parent().is_some_and(|parent| parent.kind() != "init_statement"),
    }
}

/// A declaration or a `#define` outside any function.
pub fn is_global(node: Node<'_>) -> bool {
    // The fields of a compact Java file are parsed as local variables.
    let is_compact_field = is_declaration(node) && node.parent().is_some_and(|file| file.kind() == "program");
    is_compact_field || is_any(node, "declaration field_declaration preproc_def") && !ancestors(node).any(is_function)
}

pub fn is_declaration(node: Node<'_>) -> bool {
    is_any(node, "declaration local_variable_declaration field_declaration")
}

pub fn is_block(node: Node<'_>) -> bool {
    is_any(node, "compound_statement case_statement block module constructor_body switch_block_statement_group")
}

pub fn is_function(node: Node<'_>) -> bool {
    is_any(node, "function_definition lambda_expression method_declaration constructor_declaration")
}

pub fn is_loop(tree: &Tree, node: Node<'_>) -> bool {
    is_any(node, "for_statement while_statement do_statement for_range_loop enhanced_for_statement")
        || tree.is_macro_loop(node)
}

pub fn is_if(tree: &Tree, node: Node<'_>) -> bool {
    is_any(node, "if_statement elif_clause") && !tree.is_macro_loop(node)
}

pub fn is_jump(node: Node<'_>) -> bool {
    is_any(node, "break_statement continue_statement return_statement")
}

pub fn is_number(node: Node<'_>) -> bool {
    is_any(node, "integer float number_literal decimal_integer_literal decimal_floating_point_literal")
}

/// A list that is written out, such as a table of directions.
pub fn is_list(node: Node<'_>) -> bool {
    is_any(node, "list tuple expression_list initializer_list array_initializer")
}

pub fn is_call(node: Node<'_>) -> bool {
    is_any(node, "call call_expression method_invocation")
}

/// A variable's name, as against that of a member, a method or a keyword argument.
pub fn is_name(node: Node<'_>) -> bool {
    let is_label =
        is_field(node, "name") && node.parent().is_some_and(|of| is_any(of, "method_invocation keyword_argument"));
    node.kind() == "identifier" && !is_member(node) && !is_label
}

pub fn is_member(node: Node<'_>) -> bool {
    is_field(node, "attribute") || is_field(node, "field")
}

pub fn function_name<'a>(tree: &Tree<'a>, function: Node<'_>) -> &'a str {
    let innermost = std::iter::successors(field(function, "declarator"), |&outer| field(outer, "declarator")).last();
    let unqualified = |name| field(name, "name").filter(|_| name.kind() == "qualified_identifier").unwrap_or(name);
    field(function, "name")
        .or(innermost.map(unqualified))
        .filter(Node::is_leaf)
        .map_or("lambda", |name| tree.text(name))
}

/// What runs under a loop or an `if`.
pub fn body(node: Node<'_>) -> Option<Node<'_>> {
    field(node, "body").or_else(|| field(node, "consequence"))
}

/// The statements of a block, or the one that stands in place of a block.
pub fn statements_in(body: Node<'_>) -> Vec<Node<'_>> {
    let is_step = |&node: &Node<'_>| is_statement(node) || is_any(node, "compound_statement block");
    if is_block(body) { children(body).into_iter().filter(is_step).collect() } else { vec![body] }
}

/// The expression that an `if` or a loop tests, without the brackets that belong to the statement.
pub fn condition<'t>(tree: &Tree, node: Node<'t>) -> Option<Node<'t>> {
    let condition = field(node, "condition").filter(|test| !test.has_error() && !tree.is_macro_loop(node))?;
    let is_bracketed = !tree.is_python() && is_any(node, "if_statement while_statement do_statement");
    let condition = if is_bracketed { children(condition).pop()? } else { condition };
    (condition.kind() != "declaration").then_some(condition)
}

/// `a[i]` as `a` and `i`.
pub fn subscript(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    match node.kind() {
        "subscript" => field(node, "value").zip(field(node, "subscript")),
        "subscript_expression" => field(node, "argument").zip(children(field(node, "indices")?).pop()),
        "array_access" => field(node, "array").zip(field(node, "index")),
        _ => None,
    }
}

/// `a[i][j]` as `a`, and `i` and `j`.
pub fn element(node: Node<'_>) -> (Node<'_>, Vec<Node<'_>>) {
    subscript(node).map_or((node, Vec::new()), |(inner, index)| {
        let (array, mut indices) = element(inner);
        indices.push(index);
        (array, indices)
    })
}

/// Whether this is `a[i][j]`, and not the `a[i]` within it.
pub fn is_whole_element(node: Node<'_>) -> bool {
    subscript(node).is_some() && node.parent().and_then(subscript).is_none_or(|(array, _)| array != node)
}

/// The variable that `a[i].b` or `a.add` starts from.
pub fn root_name(node: Node<'_>) -> Option<Node<'_>> {
    let owner = |node| match subscript(node) {
        Some((array, _)) => Some(array),
        None => field(node, "object").or_else(|| field(node, "argument").filter(|_| node.kind() == "field_expression")),
    };
    std::iter::successors(Some(node), |&node| owner(node)).last().filter(|name| name.kind() == "identifier")
}

/// What an assignment or a `++` changes.
pub fn target(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        "assignment" | "augmented_assignment" | "assignment_expression" => field(node, "left"),
        "update_expression" => children(node).pop(),
        _ => None,
    }
}

/// The operands and the operator of `a + b`, `a < b` or `a and b`.
pub fn binary(node: Node<'_>) -> Option<(Node<'_>, Node<'_>, Node<'_>)> {
    match (node.kind(), &children(node)[..]) {
        ("comparison_operator", &[left, right]) => Some((left, field(node, "operators")?, right)),
        ("binary_operator" | "boolean_operator" | "binary_expression", &[left, right]) => {
            Some((left, field(node, "operator")?, right))
        }
        _ => None,
    }
}

pub fn is_logical(node: Node<'_>) -> bool {
    binary(node).is_some_and(|(_, operator, _)| is_any(operator, "and or && ||"))
}

/// Whether it can stand beside any operator without brackets.
pub fn is_primary(node: Node<'_>) -> bool {
    let is_simple = is_any(node, "identifier attribute field_expression field_access parenthesized_expression");
    is_simple || is_number(node) || is_call(node) || subscript(node).is_some()
}

pub fn is_operation(node: Node<'_>) -> bool {
    node.kind().ends_with("_operator")
        || is_any(node, "binary_expression unary_expression update_expression augmented_assignment")
}
