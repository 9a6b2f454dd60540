//! How large a program may be for its lines to be looked into. Learners' programs are a tenth of this at most.

use super::grammar::{is_global, is_statement};
use super::tree::{Tree, descendants, descendants_where, line};

pub const MOST_STATEMENTS: usize = 5000;
/// Names, numbers and expressions.
pub const MOST_PARTS: usize = 5000;
pub const MOST_DEPTH: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Statements,
    /// Of the statement on this line.
    Parts(usize),
    Depth(usize),
}

pub fn excess(tree: &Tree) -> Option<Excess> {
    if let Some(deep) = tree.root().subtree().find(|node| node.depth() > MOST_DEPTH) {
        return Some(Excess::Depth(line(deep)));
    }
    let mut statements = descendants(tree.root());
    statements.retain(|&node| is_statement(node) || is_global(node));
    let long = statements.iter().find(|&&it| descendants_where(it, |part| !is_statement(part)).len() > MOST_PARTS);
    long.map(|&it| Excess::Parts(line(it))).or((statements.len() > MOST_STATEMENTS).then_some(Excess::Statements))
}
