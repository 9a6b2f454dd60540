//! The local variables of a C or C++ program that are declared with no value, and how each is given one.

use super::edits::string_header;
use super::grammar::is_any;
use super::node::Node;
use super::splices::Splices;
use super::statements::can_be_preceded;
use super::tree::{Tree, children, descendants, field, is_field, line};
use crate::judge::Language;

pub struct Unset<'t> {
    pub name: &'t str,
    pub line: usize,
    declaration: Node<'t>,
    declarator: Node<'t>,
    /// Those of an array, the last first.
    sizes: Vec<Node<'t>>,
}

/// In the order of the source.
pub fn variables<'t>(tree: &'t Tree) -> Vec<Unset<'t>> {
    let is_automatic = |whole: Node<'_>| {
        let is_kept_apart = |part: Node<'_>| is_any(part, "storage_class_specifier");
        let is_local = can_be_preceded(tree, whole) || is_loop_head(whole);
        whole.kind() == "declaration" && is_local && !whole.has_error() && !whole.all_children().any(is_kept_apart)
    };
    let unset = |declaration: Node<'t>, declarator: Node<'t>| {
        let layers: Vec<_> = std::iter::successors(Some(declarator), |&outer| field(outer, "declarator")).collect();
        let (&name, outer) = layers.split_last()?;
        let is_plain =
            name.kind() == "identifier" && outer.iter().all(|&it| is_any(it, "array_declarator pointer_declarator"));
        // `int n, m = read(n);` sets it before the declaration is over.
        let mentions = descendants(declaration).into_iter().filter(|&part| tree.text(part) == tree.text(name));
        let sizes = outer.iter().rev().map_while(|&array| field(array, "size")).collect();
        let unset = Unset { name: tree.text(name), line: line(name), declaration, declarator, sizes };
        (is_plain && mentions.count() == 1 && (outer.is_empty() || !is_loop_head(declaration))).then_some(unset)
    };
    let declarations = descendants(tree.root()).into_iter().filter(|&node| is_automatic(node));
    let parts = declarations.flat_map(|whole| children(whole).into_iter().map(move |part| (whole, part)));
    parts.filter(|&(_, part)| is_field(part, "declarator")).filter_map(|(whole, part)| unset(whole, part)).collect()
}

fn is_loop_head(declaration: Node<'_>) -> bool {
    is_field(declaration, "initializer") && field(declaration, "type").is_some_and(|it| it.kind() == "primitive_type")
}

impl Unset<'_> {
    /// Has `runtime/checks.c` fill it as the variable of this number.
    pub(super) fn fill(&self, number: usize, splices: &mut Splices) {
        let (name, first) = (self.name, "[0]".repeat(self.sizes.len()));
        if is_loop_head(self.declaration) {
            splices.after(self.declarator.end_byte(), format!("=SANGEO_GARBAGE({number})"));
        } else {
            splices.after(self.declaration.end_byte(), format!("SANGEO_FILL({number},{name},{name}{first});"));
        }
    }

    /// Sets it to zero, as a person would.
    pub(super) fn cure(&self, tree: &Tree) -> Splices {
        let is_variable = |name: Node<'_>| {
            let is_it = |other: &Node<'_>| tree.text(*other) == tree.text(name) && is_field(*other, "declarator");
            let owners = descendants(tree.root()).into_iter().filter(is_it).filter_map(|it| it.parent());
            let declarations = owners.map(|it| it.parent().filter(|_| it.kind() == "init_declarator").unwrap_or(it));
            declarations.into_iter().any(|whole| !tree.text(whole).contains("const"))
        };
        if self
            .sizes
            .iter()
            .flat_map(|&size| descendants(size))
            .any(|part| part.kind() == "identifier" && is_variable(part))
        {
            // An array whose size is not known while compiling can have no initialiser.
            let end = self.declaration.end_byte();
            let clearing = Splices::of(end..end, format!(" memset({0}, 0, sizeof({0}));", self.name));
            return clearing.and(string_header(tree));
        }
        let is_number =
            field(self.declaration, "type").is_some_and(|it| is_any(it, "primitive_type sized_type_specifier"));
        let value = match () {
            () if self.sizes.is_empty() && (is_number || self.declarator.kind() != "identifier") => "0",
            () if tree.language == Language::C => "{0}",
            () => "{}",
        };
        let end = self.declarator.end_byte();
        Splices::of(end..end, format!(" = {value}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cured(body: &str) -> Vec<String> {
        let head = "#include <cstring>\nconst int K = 3; int global;\nvoid f(int n) {";
        let code = format!("{head}{body}}}");
        let tree = Tree::parse(&code, Language::Cpp).unwrap();
        variables(&tree).iter().map(|it| it.cure(&tree).apply(&code).replace(head, "")).collect()
    }

    #[test]
    fn each_gets_the_zero_that_its_type_takes() {
        assert_eq!(cured("int a = 1, b[K][2];"), ["int a = 1, b[K][2] = {};}"]);
        assert_eq!(cured("Ball b, *p;"), ["Ball b = {}, *p;}", "Ball b, *p = 0;}"]);
        assert_eq!(cured("for (int i; i < n; i++) g();"), ["for (int i = 0; i < n; i++) g();}"]);
        assert_eq!(cured("int seen[n];"), ["int seen[n]; memset(seen, 0, sizeof(seen));}"]);
        assert_eq!(cured("static int a; int b, c = read(b); vector<int> v(n); int g();"), [""; 0]);
    }
}
