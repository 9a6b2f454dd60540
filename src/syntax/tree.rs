//! Parsing, walking and splicing.

use std::ops::Range;

use tree_sitter::{Node, Parser};

use crate::judge::Language;

pub struct Tree<'a> {
    pub code: &'a str,
    tree: tree_sitter::Tree,
}

impl<'a> Tree<'a> {
    /// `None` for a language with no grammar here. What cannot be parsed becomes error nodes.
    pub fn parse(code: &'a str, language: Language) -> Option<Self> {
        let grammar = match language {
            Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::Python(_) => tree_sitter_python::LANGUAGE,
            _ => return None,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammars fit the parser");
        Some(Self { code, tree: parser.parse(code, None)? })
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text(&self, node: Node<'_>) -> &'a str {
        &self.code[node.byte_range()]
    }
}

/// The named children, without comments.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.kind().ends_with("comment")).collect()
}

/// The node and all named nodes within it, each before those that it contains.
pub fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let (mut found, mut pending) = (Vec::new(), vec![node]);
    while let Some(node) = pending.pop() {
        found.push(node);
        pending.extend(children(node).into_iter().rev());
    }
    found
}

pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

/// Counted from 1.
pub fn line(node: Node<'_>) -> usize {
    node.start_position().row + 1
}

/// Changes to a text that do not overlap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Splices(Vec<(Range<usize>, bool, String)>);

impl Splices {
    /// Text that belongs with what follows. At one place, those added first come first.
    pub fn before(&mut self, at: usize, text: impl Into<String>) {
        self.0.push((at..at, true, text.into()));
    }

    /// Text that belongs with what precedes it. At one place, those added last come first.
    pub fn after(&mut self, at: usize, text: impl Into<String>) {
        self.0.insert(0, (at..at, false, text.into()));
    }

    pub fn apply(&self, code: &str) -> String {
        let mut splices: Vec<_> = self.0.iter().collect();
        splices.sort_by_key(|(range, is_opening, _)| (range.start, range.end, *is_opening));
        let (mut spliced, mut copied_to) = (String::new(), 0);
        for (range, _, text) in splices {
            spliced.extend([&code[copied_to..range.start], text]);
            copied_to = range.end;
        }
        spliced + &code[copied_to..]
    }
}
