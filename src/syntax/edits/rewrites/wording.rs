//! A recipe as the learner's own text.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::syntax::edits::editor::Editor;
use crate::syntax::tree::{ancestors, contains};
use crate::syntax::variables::Variable;

/// Holes, each with its text.
pub type Filling = Vec<(&'static str, String)>;

static MARKED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[$@]\w+").expect("it is fixed"));

pub fn marked(recipe: &str) -> impl Iterator<Item = &str> {
    MARKED.find_iter(recipe).map(|word| word.as_str())
}

/// Whether it is a dictionary of Python's whose keys are cells.
pub fn is_keyed(editor: &Editor, name: &str) -> bool {
    editor.tree.is_python() && editor.tree.code.contains(&format!("{name}[("))
}

/// In the program's language and indentation, and with names that it does not use here.
pub fn in_own_words(editor: &Editor, recipe: &str) -> String {
    static ARRAY: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"int (@\w+)((\[\d+\])+) = \{0\}").expect("it is fixed"));
    let in_java = |array: &Captures| {
        format!("int{} {} = new int{}", "[]".repeat(array[2].matches('[').count()), &array[1], &array[2])
    };
    let recipe = match editor.tree.is_java() {
        true => ARRAY.replace_all(recipe, in_java).replace("printf(", "System.out.printf("),
        false => recipe.to_owned(),
    };
    let place = editor.statement().node;
    let rest = place.start_byte()..place.parent().map_or(0, |block| block.end_byte());
    let is_taken = |name: &str| {
        let is_in_the_way = |it: &Variable| match it.is_counter() {
            true => ancestors(it.node)
                .take(3)
                .any(|head| head != place && head.kind().contains("for") && contains(head, place)),
            false => it.scope.contains(&rest.start) || it.scope.end == rest.end,
        };
        editor.outline.variables.iter().any(|it| it.name == name && is_in_the_way(it))
            || editor.outline.statements.iter().any(|it| it.function == Some(name))
    };
    let named = MARKED.replace_all(&recipe, |word: &Captures| match word[0].strip_prefix('@') {
        Some(name) => std::iter::once(name.to_owned())
            .chain((2..).map(|nth| format!("{name}{nth}")))
            .find(|it| !is_taken(it))
            .unwrap_or_default(),
        None => word[0].to_owned(),
    });
    let lines = named.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| line.replace("    ", editor.step)).collect::<Vec<_>>().join("\n")
}

pub fn filled(editor: &Editor, recipe: &str, filling: &Filling) -> String {
    static CELL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\$to|\$from)\[([^\[\]]*)\]\[([^\[\]]*)\]").expect("it is fixed"));
    let text = |hole: &str| filling.iter().find(|(own, _)| *own == hole).map_or("", |(_, text)| text);
    let recipe = CELL.replace_all(recipe, |cell: &Captures| match is_keyed(editor, text(&cell[1])) {
        true => format!("{}[{}, {}]", &cell[1], &cell[2], &cell[3]),
        false => cell[0].to_owned(),
    });
    let plain = match text("$first") {
        "0" => recipe.replace(" + $first", "").replace(" - $first", "").replace("[$first:]", "[:]"),
        _ => recipe.into_owned(),
    };
    MARKED.replace_all(&plain, |hole: &Captures| text(&hole[0]).to_owned()).into_owned()
}
