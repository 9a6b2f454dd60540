//! Which statements each statement may set running.

use std::collections::HashMap;

use super::grammar::{is_any, is_function, is_statement};
use super::node::Node;
use super::outline::Outline;
use super::tree::ancestors;

impl Outline<'_> {
    /// For each statement, those directly within it, and the outermost ones of every function that it names.
    pub fn beneath(&self) -> Vec<Vec<usize>> {
        let numbers: HashMap<_, _> = self.statements.iter().map(|statement| statement.node).zip(0..).collect();
        let (mut beneath, mut bodies) = (vec![Vec::new(); self.statements.len()], HashMap::<_, Vec<usize>>::new());
        for (nth, statement) in self.statements.iter().enumerate() {
            let owner = ancestors(statement.node).find(|&outer| is_statement(outer) || is_function(outer));
            match (owner.and_then(|owner| numbers.get(&owner)), statement.function) {
                (Some(&outer), _) => beneath[outer].push(nth),
                (None, Some("lambda")) => {
                    let holder = ancestors(statement.node).find_map(|outer| numbers.get(&outer));
                    holder.into_iter().for_each(|&holder| beneath[holder].push(nth));
                }
                (None, Some(function)) => bodies.entry(function).or_default().push(nth),
                (None, None) => {}
            }
        }
        for (statement, beneath) in self.statements.iter().zip(&mut beneath) {
            let is_no_call = |part: Node<'_>| match (part.kind(), part.parent()) {
                ("type_identifier", parent) => parent.is_none_or(|it| it.kind() != "object_creation_expression"),
                (_, parent) => {
                    parent.is_some_and(|it| is_any(it, "break_statement continue_statement labeled_statement"))
                }
            };
            let words = statement
                .parts
                .iter()
                .filter(|&&part| part.is_leaf() && !is_no_call(part) && self.variable(part).is_none());
            beneath.extend(words.filter_map(|&word| bodies.get(self.tree.text(word))).flatten());
        }
        beneath
    }
}
