//! A program's variables: where each can be named, and enough of its type to tell which are alike.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::grammar::{
    element, is_any, is_block, is_declaration, is_function, is_list, is_name, is_whole_element, target,
};
use super::node::Node;
use super::tree::{Tree, ancestors, children, contains, descendants, field, is_field};

const NUMBERS: [&str; 8] = ["", "int", "long", "longlong", "ll", "short", "double", "size_t"];

pub struct Variable<'t> {
    pub name: &'t str,
    /// The name where it is declared, or in Python where it is first bound.
    pub node: Node<'t>,
    pub function: Option<Node<'t>>,
    pub scope: Range<usize>,
    /// The declared type, without qualifiers and array brackets. Empty in Python.
    pub base: String,
    /// The pairs of brackets in its declaration.
    pub brackets: usize,
    /// The most indices that it is declared or used with. A container that is never indexed has 1.
    pub rank: usize,
    pub value: Option<Node<'t>>,
    pub is_constant: bool,
}

impl Variable<'_> {
    pub fn is_flag(&self) -> bool {
        self.base.contains("bool")
    }

    pub fn is_scalar(&self) -> bool {
        self.rank == 0 && (self.is_flag() || NUMBERS.contains(&&*self.base))
    }

    /// Whether its entries are written out as numbers, as those of directions are.
    pub fn is_table(&self) -> bool {
        self.value.is_some_and(|value| children(value).len() > 3 && !descendants(value).into_iter().any(is_name))
    }

    /// Whether the head of a `for` brings it into being.
    pub fn is_counter(&self) -> bool {
        let head = ancestors(self.node).take(3).take_while(|&outer| !is_block(outer));
        head.into_iter().any(|outer| is_any(outer, "for_statement enhanced_for_statement for_range_loop"))
    }

    /// Whether it is a name for something else, such as a cell of a board.
    pub fn is_alias(&self) -> bool {
        let kinds = "reference_declarator pointer_declarator structured_binding_declarator";
        self.node.parent().is_some_and(|declarator| is_any(declarator, kinds))
    }

    /// Of C or C++, where an array that is passed is only a pointer.
    pub fn is_parameter(&self) -> bool {
        ancestors(self.node).any(|outer| outer.kind() == "parameter_declaration")
    }

    /// Whether it is a number, or what its indices lead to is one, as far as its type tells.
    pub fn holds_numbers(&self) -> bool {
        let inner = self.base.replace("std::", "").replace("vector", "");
        (self.brackets == 0 || inner == self.base) && NUMBERS.contains(&inner.trim_matches(['<', '>']))
    }

    /// Whether one can probably stand where the other does.
    pub fn is_like(&self, other: &Self) -> bool {
        let are_numbers = self.is_scalar() && other.is_scalar() && self.is_flag() == other.is_flag();
        let is_same_rank =
            self.rank == other.rank || (self.rank * other.rank > 0 && self.brackets + other.brackets == 0);
        are_numbers || (self.base == other.base && is_same_rank)
    }
}

/// In the order of the source.
#[derive(Default)]
pub struct Variables<'t> {
    all: Vec<Variable<'t>>,
    by_name: HashMap<&'t str, Vec<usize>>,
}

impl<'t> Variables<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let (nodes, mut found, mut seen) = (descendants(tree.root()), Self::default(), HashSet::new());
        let shared: Vec<_> =
            nodes.iter().copied().filter(|&it| is_any(it, "global_statement nonlocal_statement")).collect();
        for &node in nodes.iter().filter(|&&node| is_any(node, "identifier field_identifier")) {
            let variable = if tree.is_python() { bound(tree, node, &shared) } else { declared(tree, node) };
            if let Some(variable) = variable.filter(|new| seen.insert((new.name, new.scope.clone()))) {
                found.by_name.entry(variable.name).or_default().push(found.all.len());
                found.all.push(variable);
            }
        }
        for &node in nodes.iter().filter(|&&node| is_name(node)) {
            let Some(at) = found.position(tree.text(node), node.start_byte()) else { continue };
            found.all[at].rank = found.all[at].rank.max(rank_in_use(tree, node));
        }
        // Python declares nothing, and a board that is only handed on is indexed under the same name elsewhere.
        for namesakes in found.by_name.values().filter(|_| tree.is_python()) {
            let is_board = namesakes.iter().any(|&at| found.all[at].rank == 2);
            for &at in namesakes.iter().filter(|_| is_board) {
                let variable = &mut found.all[at];
                variable.rank = if variable.rank == 1 { 2 } else { variable.rank };
            }
        }
        found
    }

    pub fn iter(&self) -> impl Iterator<Item = &Variable<'t>> + Clone {
        self.all.iter()
    }

    /// Those that are declared within a node.
    pub fn within(&self, node: Node<'_>) -> &[Variable<'t>] {
        let before = |byte| self.all.partition_point(|variable| variable.node.start_byte() < byte);
        &self.all[before(node.start_byte())..before(node.end_byte())]
    }

    /// The one that a name means at this place.
    pub fn at(&self, name: &str, at: usize) -> Option<&Variable<'t>> {
        self.position(name, at).map(|nth| &self.all[nth])
    }

    fn position(&self, name: &str, at: usize) -> Option<usize> {
        let is_meant = |&nth: &usize| self.all[nth].scope.contains(&at) || self.all[nth].node.start_byte() == at;
        self.by_name.get(name)?.iter().copied().filter(is_meant).min_by_key(|&nth| self.all[nth].scope.len())
    }
}

fn rank_in_use(tree: &Tree, name: Node<'_>) -> usize {
    let whole = ancestors(name).find(|&outer| is_whole_element(outer)).map(element).filter(|(array, _)| *array == name);
    let parent = name.parent().expect("a name stands in something");
    let is_listed = is_field(name, "right") && is_any(parent, "for_statement for_in_clause");
    let is_made = target(parent) == Some(name)
        && field(parent, "right").is_some_and(|value| is_list(value) || is_any(value, "list_comprehension dictionary"));
    let is_container = tree.is_python() && (is_listed || is_made || is_field(name, "object"));
    whole.map_or(usize::from(is_container), |(_, indices)| indices.len())
}

/// `shared` are the program's `global` and `nonlocal` statements.
fn bound<'t>(tree: &'t Tree, name: Node<'t>, shared: &[Node<'t>]) -> Option<Variable<'t>> {
    let is_pattern = |node| is_any(node, "pattern_list tuple_pattern list_pattern list_splat_pattern");
    let pattern = ancestors(name).take_while(|&outer| is_pattern(outer)).last().unwrap_or(name);
    let binder = pattern.parent()?;
    let is_bound = is_field(pattern, "left") && is_any(binder, "assignment for_statement for_in_clause");
    let is_parameter = is_any(binder, "parameters typed_parameter")
        || is_field(pattern, "name") && is_any(binder, "default_parameter typed_default_parameter");
    if !(is_bound || is_parameter) {
        return None;
    }
    let is_shared_in = |outer| shared.iter().any(|&it| contains(outer, it) && mentions(tree, it, tree.text(name)));
    let function = ancestors(name).find(|&outer| is_function(outer) && !is_shared_in(outer));
    let owner = if binder.kind() == "for_in_clause" { binder.parent()? } else { function.unwrap_or(tree.root()) };
    let value = field(binder, "right").filter(|_| binder.kind() == "assignment" && pattern == name);
    let (scope, base) = (owner.start_byte()..owner.end_byte() + 1, String::new());
    Some(Variable {
        name: tree.text(name),
        node: name,
        function,
        scope,
        base,
        brackets: 0,
        rank: 0,
        value,
        is_constant: false,
    })
}

fn declared<'t>(tree: &'t Tree, name: Node<'t>) -> Option<Variable<'t>> {
    let function = ancestors(name).find(|&outer| is_function(outer));
    // Within a function, `vector<int> seen(n);` reads as the declaration of a function.
    let is_local = function.and_then(|function| field(function, "body")).is_some_and(|body| contains(body, name));
    let mut declarator = name;
    while let Some(outer) = declarator.parent().filter(|outer| outer.kind().ends_with("_declarator")) {
        let is_its_name = is_field(declarator, "declarator") || is_field(declarator, "name");
        let is_wrapper = is_any(outer, "reference_declarator structured_binding_declarator");
        if !(is_its_name || is_wrapper) || (outer.kind() == "function_declarator" && !is_local) {
            return None;
        }
        declarator = outer;
    }
    let declaration = declarator.parent()?;
    let macro_loop = ancestors(name).nth(2).filter(|&outer| tree.is_macro_loop(outer) && is_field(name, "left"));
    let owner = match declaration.kind() {
        _ if macro_loop.is_some() => macro_loop?,
        // One such as `#define endl "\n"` is no number.
        "preproc_def" => field(declaration, "value")
            .filter(|&value| {
                tree.text(value).trim_start_matches(['(', ' ']).starts_with(|first: char| first.is_ascii_digit())
            })
            .map(|_| tree.root())?,
        _ if declarator == name && !is_field(name, "declarator") && !is_field(name, "name") => return None,
        "for_range_loop" | "enhanced_for_statement" => declaration,
        "parameter_declaration" if !is_local => function?,
        "parameter_declaration" | "formal_parameter" => ancestors(name)
            .nth(1)
            .and(function)
            .filter(|&own| field(own, "body").is_some_and(|body| !contains(body, name)))?,
        _ if is_declaration(declaration) => {
            ancestors(declaration).find(|outer| !outer.kind().starts_with("preproc"))?
        }
        _ => return None,
    };
    let kind = field(declaration, "type").map_or("int", |kind| tree.text(kind));
    let value = field(declarator, "value").or_else(|| field(declaration, "value").filter(|_| owner == tree.root()));
    let head = &tree.code[declarator.start_byte()..value.map_or(declarator.end_byte(), |value| value.start_byte())];
    let brackets = kind.matches('[').count() + head.split_once(tree.text(name))?.1.matches('[').count();
    let base: String = kind.chars().filter(|letter| !" []".contains(*letter)).collect();
    let rank = brackets.max(usize::from(base.contains('<') && !base.starts_with("pair") || head.contains('*')));
    let start = if is_block(owner) || !is_any(owner, "class_body field_declaration_list program") {
        declarator.end_byte()
    } else {
        owner.start_byte()
    };
    let is_fixed = |word: &str| ["const", "constexpr", "final", "#define"].contains(&word);
    let is_constant =
        tree.code[declaration.start_byte()..name.start_byte()].split_whitespace().any(is_fixed) && macro_loop.is_none();
    Some(Variable {
        is_constant,
        name: tree.text(name),
        node: name,
        function,
        scope: start..owner.end_byte(),
        base,
        brackets,
        rank,
        value,
    })
}

pub fn mentions(tree: &Tree, node: Node<'_>, name: &str) -> bool {
    node.subtree().any(|part| part.kind() == "identifier" && tree.text(part) == name)
}
