//! The parts of a source that an editor would colour.

use std::ops::Range;

use super::grammar::{is_any, is_call};
use super::node::Node;
use super::tree::{Tree, is_field};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Comment,
    Keyword,
    Number,
    String,
    Function,
    Type,
}

/// Ranges of bytes, in order and apart.
pub fn of(tree: &Tree) -> Vec<(Range<usize>, Colour)> {
    let (mut found, mut pending) = (Vec::new(), vec![tree.root()]);
    while let Some(node) = pending.pop() {
        match colour(node) {
            // A loop that a macro writes stands in the tree as a shorter `if`.
            Some(Colour::Keyword) if node.kind() == "if" && tree.text(node) != "if" => {}
            Some(colour) => found.push((node.byte_range(), colour)),
            None => pending.extend(node.all_children().collect::<Vec<_>>().into_iter().rev()),
        }
    }
    found
}

fn colour(node: Node<'_>) -> Option<Colour> {
    let kind = node.kind();
    let names_function = |parent: Node<'_>| {
        (is_call(parent) || is_any(parent, "function_definition function_declarator method_declaration"))
            && ["function", "name", "declarator"].into_iter().any(|field| is_field(node, field))
    };
    Some(match kind {
        _ if !node.is_named() && kind.starts_with(|letter: char| letter.is_alphabetic() || letter == '#') => {
            Colour::Keyword
        }
        _ if kind.ends_with("comment") => Colour::Comment,
        "true" | "false" | "none" | "null" | "null_literal" | "this" | "auto" => Colour::Keyword,
        "string" | "string_literal" | "char_literal" | "character_literal" | "system_lib_string" => Colour::String,
        "integer" | "float" | "number_literal" | "decimal_integer_literal" | "decimal_floating_point_literal" => {
            Colour::Number
        }
        "type_identifier"
        | "primitive_type"
        | "sized_type_specifier"
        | "integral_type"
        | "floating_point_type"
        | "boolean_type"
        | "void_type" => Colour::Type,
        "identifier" if node.parent().is_some_and(names_function) => Colour::Function,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::Colour::*;
    use super::*;
    use crate::judge::{Language, Python};

    #[test]
    fn each_language_has_its_colours() {
        let coloured = |code: &'static str, language| -> Vec<_> {
            of(&Tree::parse(code, language).unwrap()).into_iter().map(|(at, colour)| (&code[at], colour)).collect()
        };
        assert_eq!(
            coloured("if a: f('비', 1)  # if", Language::Python(Python::CPython)),
            [("if", Keyword), ("f", Function), ("'비'", String), ("1", Number), ("# if", Comment)]
        );
        assert_eq!(
            coloured("int f() { return 2; }", Language::Cpp),
            [("int", Type), ("f", Function), ("return", Keyword), ("2", Number)]
        );
        assert_eq!(
            coloured("class A { int a = 3; }", Language::Java),
            [("class", Keyword), ("int", Type), ("3", Number)]
        );
    }
}
