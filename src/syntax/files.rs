//! The other files that a program names: those that it opens, and the modules that it imports.

use tree_sitter::Node;

use super::grammar::{function_name, is_function};
use super::tree::{Tree, ancestors, contains, descendants, field, line};

/// The last part of the name of a function or a type that opens its argument, in lower case.
const OPENERS: [&str; 10] =
    ["open", "freopen", "fopen", "fopen_s", "freopen_s", "ifstream", "fstream", "file", "path", "get"];
const READERS: [&str; 2] = ["fileinputstream", "filereader"];
const WRITERS: [&str; 5] = ["ofstream", "filewriter", "fileoutputstream", "printwriter", "printstream"];

/// A call that is given a string.
#[derive(Debug, PartialEq)]
pub struct Opening {
    pub line: usize,
    pub writes: bool,
    /// Whether it runs whatever the machine, as far as the tree shows.
    pub is_certain: bool,
}

pub struct Import<'t> {
    /// The first part of its name.
    pub module: &'t str,
    pub is_certain: bool,
}

/// The calls that open the string literal at this byte, itself or through a variable.
pub fn openings(tree: &Tree, at: usize) -> Vec<Opening> {
    let Some(literal) = tree.root().descendant_for_byte_range(at, at + 1) else { return Vec::new() };
    let holder = |node: Node| match node.kind() {
        "assignment" => field(node, "left").map(|name| tree.text(name)),
        "variable_declarator" | "preproc_def" => field(node, "name").map(|name| tree.text(name)),
        "init_declarator" => field(node, "declarator").map(|name| tree.text(name).trim_matches(['*', ' ', '[', ']'])),
        _ => None,
    };
    let direct = opening(tree, literal);
    let name = ancestors(literal).take(4).find_map(holder).filter(|_| direct.is_none());
    let uses = descendants(tree.root()).into_iter().filter(|&node| Some(tree.text(node)) == name);
    direct.into_iter().chain(uses.filter_map(|node| opening(tree, node))).collect()
}

fn opening(tree: &Tree, argument: Node) -> Option<Opening> {
    let lists = ancestors(argument).filter(|list| list.kind() == "argument_list");
    let calls: Vec<_> = lists.filter_map(|list| Some((callee(tree, list.parent()?)?, list))).collect();
    let is_opener = |name: &str| OPENERS.iter().chain(&READERS).chain(&WRITERS).any(|&known| known == name);
    let (_, list) = calls.iter().find(|(name, _)| is_opener(name))?;
    let is_writing_mode = |node: Node| {
        let mode =
            tree.text(node).strip_prefix(['"', '\'']).map(|mode| mode.trim_end_matches(['"', '\'', 'b', 't', '+']));
        matches!(mode, Some("w" | "a"))
    };
    Some(Opening {
        line: line(argument),
        writes: calls.iter().any(|(name, _)| WRITERS.contains(&&**name))
            || descendants(*list).into_iter().any(is_writing_mode),
        is_certain: is_certain(tree, argument),
    })
}

/// `ifstream in("a")` is a declaration, whose type says what it does.
fn callee(tree: &Tree, call: Node) -> Option<String> {
    let named = ["function", "name", "type"].iter().find_map(|part| field(call, part));
    let named = named.or_else(|| field(call.parent()?, "type"))?;
    tree.text(named).rsplit(['.', ':']).next().map(str::to_lowercase)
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
fn is_certain(tree: &Tree, node: Node) -> bool {
    let is_called = |name: &str| {
        name == "main" || descendants(tree.root()).iter().filter(|&&other| tree.text(other) == name).count() > 1
    };
    !ancestors(node).any(|outer| match outer.kind() {
        "if_statement" => field(outer, "condition").is_some_and(|test| !tree.text(test).contains("__name__")),
        "conditional_expression" | "ternary_expression" | "boolean_operator" => true,
        // Java's `try` is often around the whole of `main`, which a missing file then ends.
        "try_statement" => {
            field(outer, "body").is_some_and(|body| contains(body, node) && body.named_child_count() <= 2)
        }
        _ => is_function(outer) && !is_called(function_name(tree, outer)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{Language, Python};

    const PYTHON: Language = Language::Python(Python::CPython);

    /// Each opening of `a.txt`: its line, whether it writes, and whether it is certain.
    fn found(language: Language, code: &str) -> Vec<(usize, bool, bool)> {
        let openings = openings(&Tree::parse(code, language).unwrap(), code.find("a.txt").unwrap());
        openings.iter().map(|opening| (opening.line, opening.writes, opening.is_certain)).collect()
    }

    #[test]
    fn only_the_call_itself_says_whether_it_writes() {
        assert_eq!(found(PYTHON, "sys.stdin = open('a.txt'); write = sys.stdout.write"), [(1, false, true)]);
        assert_eq!(found(PYTHON, "sys.stdout = open('a.txt', mode='wt')"), [(1, true, true)]);
        assert_eq!(found(PYTHON, "print('a.txt')"), []);
        let both = r#"int main() { freopen("a.txt", "r", stdin), freopen("b.txt", "w", stdout); }"#;
        assert_eq!(found(Language::Cpp, both), [(1, false, true)]);
        assert_eq!(found(Language::Cpp, r#"int main() { std::ofstream out("a.txt"); }"#), [(1, true, true)]);
        let java = r#"class A { void main() { System.setOut(new PrintStream(new File("a.txt"))); } }"#;
        assert_eq!(found(Language::Java, java), [(1, true, true)]);
    }

    #[test]
    fn a_name_is_followed_to_where_it_is_opened() {
        assert_eq!(found(PYTHON, "path = 'a.txt'\nf = open(path)"), [(2, false, true)]);
        assert_eq!(found(Language::C, "#define IN \"a.txt\"\nint main() { fopen(IN, \"r\"); }"), [(2, false, true)]);
        assert_eq!(found(PYTHON, "path = 'a.txt'"), []);
    }

    #[test]
    fn what_may_not_run_is_not_certain() {
        for guarded in
            ["if local:\n  open('a.txt')", "try:\n  open('a.txt')\nexcept: pass", "def f():\n  open('a.txt')"]
        {
            assert_eq!(found(PYTHON, guarded), [(2, false, false)], "{guarded}");
        }
        assert_eq!(found(PYTHON, "if __name__ == '__main__':\n  open('a.txt')"), [(2, false, true)]);
    }
}
