//! Collects the edits of one statement after another, and lays them out in the program's own style.

use std::collections::{HashMap, HashSet};

use super::Edit;
use crate::judge::Language;
use crate::problem::mistake::Cure;
use crate::syntax::Node;
use crate::syntax::grammar::{function_name, is_block, is_function, is_name, is_primary, statements_in};
use crate::syntax::outline::{Outline, Statement};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{Tree, ancestors, children, descendants, line};
use crate::syntax::variables::Variable;

const MOST_DONORS: usize = 600;
const MOST_VARIABLES: usize = 80;

pub struct Editor<'t> {
    pub outline: &'t Outline<'t>,
    pub tree: &'t Tree<'t>,
    pub edits: Vec<Edit>,
    /// The statements that an edit may borrow from: all of them, unless the program is very long.
    pub donors: Vec<&'t Statement<'t>>,
    /// The names in the other statements alone.
    ignored: HashSet<&'t str>,
    /// The statements of each function that have each name.
    mentions: HashMap<(Option<&'t str>, &'t str), Vec<usize>>,
    /// Those that the current statement can name.
    pub variables: Vec<&'t Variable<'t>>,
    /// One level of indentation.
    pub step: &'t str,
    current: usize,
}

/// Where a new statement goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Place<'t> {
    Before(Node<'t>),
    After(Node<'t>),
}

impl<'t> Place<'t> {
    pub fn neighbour(self) -> Node<'t> {
        let (Self::Before(node) | Self::After(node)) = self;
        node
    }

    /// A byte at which the same names can be used.
    pub fn at(self) -> usize {
        match self {
            Self::Before(node) => node.start_byte(),
            Self::After(node) => node.end_byte(),
        }
    }
}

impl<'t> Editor<'t> {
    /// `wanted` are the statements that will be edited, in order.
    pub fn new(outline: &'t Outline<'t>, wanted: &[usize]) -> Self {
        let all = &outline.statements;
        let is_donor = |nth: &usize| all.len() <= MOST_DONORS || wanted.binary_search(nth).is_ok();
        let donors: Vec<_> = (0..all.len()).filter(is_donor).map(|nth| &all[nth]).collect();
        let borrowed: HashSet<_> = donors.iter().flat_map(|donor| &donor.names).collect();
        let ignored = all.iter().flat_map(|it| &it.names).filter(|name| !borrowed.contains(name)).copied().collect();
        let mut mentions = HashMap::<_, Vec<_>>::new();
        for (nth, statement) in all.iter().enumerate() {
            statement.names.iter().for_each(|&name| mentions.entry((statement.function, name)).or_default().push(nth));
        }
        let (tree, edits, variables) = (outline.tree, Vec::new(), Vec::new());
        let mut editor = Self { outline, tree, edits, donors, ignored, mentions, variables, step: "", current: 0 };
        let indents = outline.statements.iter().map(|statement| editor.indent(statement.node));
        editor.step = indents.filter(|indent| !indent.is_empty()).min_by_key(|indent| indent.len()).unwrap_or("    ");
        editor
    }

    pub fn turn_to(&mut self, statement: usize) {
        self.current = statement;
        self.variables = self.visible_at(self.statement().node.start_byte());
    }

    /// The variables that an edit may name at this byte.
    pub fn visible_at(&self, at: usize) -> Vec<&'t Variable<'t>> {
        let mut visible = self.outline.visible_at(at);
        visible.retain(|variable| !self.ignored.contains(variable.name));
        // The work grows by their square. The nearest stay, in their order.
        let mut ranked: Vec<_> = visible.into_iter().enumerate().collect();
        if ranked.len() > MOST_VARIABLES {
            ranked.sort_by(|a, b| self.nearness(b.1.name).total_cmp(&self.nearness(a.1.name)));
            ranked.truncate(MOST_VARIABLES);
            ranked.sort_by_key(|&(nth, _)| nth);
        }
        ranked.into_iter().map(|(_, variable)| variable).collect()
    }

    pub fn statement(&self) -> &'t Statement<'t> {
        &self.outline.statements[self.current]
    }

    pub fn text(&self, node: Node<'_>) -> &'t str {
        self.tree.text(node)
    }

    /// The first for Python, and the second for the others.
    pub fn pick<T>(&self, python: T, others: T) -> T {
        if self.tree.is_python() { python } else { others }
    }

    /// It blames the lines that it changes.
    pub fn offer(&mut self, weight: f32, splices: Splices) {
        let lines = splices.iter().map(|splice| self.tree.line_at(splice.range.start)).collect();
        self.offer_at(weight, splices, lines);
    }

    pub fn offer_at(&mut self, weight: f32, splices: Splices, mut lines: Vec<usize>) {
        if !splices.overlap() && splices.iter().any(|splice| self.tree.code[splice.range.clone()] != splice.text) {
            lines.dedup();
            self.edits.push(Edit { splices, weight, statement: self.current, lines, cure: None });
        }
    }

    /// Marks all that is offered within as this cure.
    pub fn curing(&mut self, cure: Cure, offer: impl FnOnce(&mut Self)) {
        let before = self.edits.len();
        offer(self);
        self.edits[before..].iter_mut().for_each(|edit| edit.cure = Some(cure));
    }

    pub fn replace(&mut self, weight: f32, node: Node<'_>, text: impl Into<String>) {
        self.offer_at(weight, Splices::of(node.byte_range(), text), vec![line(node)]);
    }

    pub fn swap(&self, one: Node<'_>, other: Node<'_>) -> Splices {
        Splices::of(one.byte_range(), self.text(other)).and(Splices::of(other.byte_range(), self.text(one)))
    }

    pub fn insert(&mut self, weight: f32, place: Place<'_>, text: &str) {
        self.offer_at(weight, self.inserting(place, text), vec![line_beside(place)]);
    }

    /// The text's lines are indented from column 0.
    pub fn inserting(&self, place: Place<'_>, text: &str) -> Splices {
        let (node, code) = (place.neighbour(), self.tree.code);
        let (old, indent) = (self.text(node), self.indent(node));
        let lines = text.replace('\n', &format!("\n{indent}"));
        let separator = self.pick("; ", " ");
        match place {
            Place::Before(_) if !is_in_block(node) => Splices::of(node.byte_range(), format!("{{ {lines} {old} }}")),
            Place::After(_) if !is_in_block(node) => Splices::of(node.byte_range(), format!("{{ {old} {lines} }}")),
            Place::Before(_) if self.opens_its_line(node) => {
                let start = node.start_byte() - indent.len();
                Splices::of(start..start, format!("{indent}{lines}\n"))
            }
            Place::Before(_) => Splices::of(node.start_byte()..node.start_byte(), format!("{lines}{separator}")),
            Place::After(_) => {
                let rest = code[node.end_byte()..].lines().next().unwrap_or_default();
                let is_last = rest.trim().is_empty() || rest.trim_start().starts_with(self.pick("#", "//"));
                let end = node.end_byte() + rest.len();
                match is_last && self.opens_its_line(node) {
                    true => Splices::of(end..end, format!("\n{indent}{lines}")),
                    false => Splices::of(node.end_byte()..node.end_byte(), format!("{separator}{lines}")),
                }
            }
        }
    }

    /// A comment beside the statement stays.
    pub fn removing(&self, node: Node<'_>) -> Splices {
        let (code, is_only) = (self.tree.code, siblings(node).len() == 1);
        let rest = code[node.end_byte()..].split_inclusive('\n').next().unwrap_or_default();
        if !is_in_block(node) || (self.tree.is_python() && (is_only || !self.opens_its_line(node))) {
            Splices::of(node.byte_range(), self.pick("pass", "{}"))
        } else if self.opens_its_line(node) && rest.trim().is_empty() {
            Splices::of(node.start_byte() - self.indent(node).len()..node.end_byte() + rest.len(), "")
        } else {
            let separator = if self.tree.is_python() { [' ', ';'] } else { [' '; 2] };
            Splices::of(node.start_byte()..node.end_byte() + rest.len() - rest.trim_start_matches(separator).len(), "")
        }
    }

    /// Of the line that the node starts on.
    pub fn indent(&self, node: Node<'_>) -> &'t str {
        let line = &self.tree.code[node.start_byte() - node.start_position().column..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn opens_its_line(&self, node: Node<'_>) -> bool {
        self.indent(node).len() == node.start_position().column
    }

    /// A statement's text, indented from column 0.
    pub fn lifted(&self, node: Node<'_>) -> String {
        self.text(node).replace(&format!("\n{}", self.indent(node)), "\n")
    }

    /// A simple statement, from its expression.
    pub fn simple(&self, expression: &str) -> String {
        format!("{expression}{}", self.pick("", ";"))
    }

    /// An `if` with one statement under it.
    pub fn guarded(&self, test: &str, statement: &str) -> String {
        let (indented, step) = (statement.replace('\n', &format!("\n{}", self.step)), self.step);
        self.pick(format!("if {test}:\n{step}{indented}"), format!("if ({test}) {statement}"))
    }

    pub fn bracketed(&self, node: Node<'_>) -> String {
        if is_primary(node) { self.text(node).to_owned() } else { format!("({})", self.text(node)) }
    }

    pub fn boolean(&self, value: bool) -> &'static str {
        match (self.tree.is_python(), self.tree.language == Language::C) {
            (true, _) => ["False", "True"][usize::from(value)],
            (_, true) => ["0", "1"][usize::from(value)],
            _ => ["false", "true"][usize::from(value)],
        }
    }

    /// Whether every variable that the node takes from outside itself can be named at that byte.
    pub fn can_stand_at(&self, node: Node<'_>, at: usize) -> bool {
        let is_later_function = |name: Node<'_>| {
            let mut functions = children(self.tree.root()).into_iter().filter(|&function| function.start_byte() > at);
            functions.any(|function| is_function(function) && function_name(self.tree, function) == self.text(name))
        };
        let is_in_reach = |name: Node<'_>| match self.outline.variable(name) {
            None => !(self.tree.language.is_c_family() && is_later_function(name)),
            Some(variable) => {
                let there = self.outline.variable_at(variable.name, at).filter(|there| there.scope.contains(&at));
                there.is_some_and(|there| there.is_like(variable))
                    || node.byte_range().contains(&variable.node.start_byte())
                    || !is_name(name)
            }
        };
        descendants(node).into_iter().filter(|part| part.kind() == "identifier").all(is_in_reach)
    }

    /// From 1 for what is named in the current statement, down to 0 for what is far from it.
    pub fn nearness(&self, name: &str) -> f32 {
        let naming = self.mentions.get(&(self.statement().function, name)).map_or(&[][..], Vec::as_slice);
        let next = naming.partition_point(|&nth| nth < self.current);
        let around = &naming[next.saturating_sub(1)..naming.len().min(next + 1)];
        let distance = around.iter().map(|nth| nth.abs_diff(self.current)).min().unwrap_or(30);
        4.0 / (4.0 + distance as f32)
    }

    /// The parts of the statements up to `reach` away in the same function, with their nearness.
    pub fn parts_nearby(&self, reach: usize) -> Vec<(f32, Node<'t>)> {
        let statements = self.outline.statements.iter().enumerate().take(self.current + reach + 1);
        let near = statements.skip(self.current.saturating_sub(reach));
        let near = near.filter(|(_, other)| other.function == self.statement().function);
        let nearness = |nth: usize| 4.0 / (4.0 + nth.abs_diff(self.current) as f32);
        near.flat_map(|(nth, other)| other.parts.iter().map(move |&part| (nearness(nth), part))).collect()
    }

    pub fn innermost_loop(&self, node: Node<'t>) -> Option<Node<'t>> {
        let loops = self.statement().loops.iter().map(|&nth| self.outline.statements[nth].node);
        loops.rev().find(|&outer| ancestors(node).any(|ancestor| ancestor == outer))
    }
}

pub fn is_in_block(node: Node<'_>) -> bool {
    node.parent().is_some_and(is_block)
}

/// The statements of its block, itself among them.
pub fn siblings(node: Node<'_>) -> Vec<Node<'_>> {
    node.parent().filter(|&parent| is_block(parent)).map_or(vec![node], statements_in)
}

/// The line that is named for a statement that is missing there.
pub fn line_beside(place: Place<'_>) -> usize {
    match place {
        Place::Before(node) => line(node),
        Place::After(node) => node.end_position().row + 1,
    }
}

/// The heaviest of each text.
pub fn distinct<T: PartialEq>(mut weighed: Vec<(f32, T)>) -> Vec<(f32, T)> {
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
    weighed.into_iter().fold(Vec::new(), |mut kept, next| {
        if kept.iter().all(|(_, known)| *known != next.1) {
            kept.push(next);
        }
        kept
    })
}
