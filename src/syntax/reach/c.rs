//! What a C or C++ program can reach. Headers bring in others, and C needs none, so every call counts.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::Found;
use super::paths::{Call, Mode};
use super::words::{Words, is_among};
use crate::syntax::grammar::{is_any, is_function};
use crate::syntax::lexer::{is_name, literal};
use crate::syntax::node::Node;
use crate::syntax::tree::{Tree, ancestors, descendants};

/// The keywords and library names that may stand before a bracket.
static HARMLESS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("harmless_c.txt").split_whitespace().collect());
/// Harmful even where they are not seen to be called, as in `#define DELETE unlink`.
const HARMFUL: &str = "system _wsystem popen _popen fork vfork execl execlp execle execv execve execvp posix_spawn \
    posix_spawnp kill syscall dlopen asm __asm __asm__ remove _wremove rename renameat unlink _unlink unlinkat rmdir _rmdir \
    mkdir _mkdir chdir _chdir chmod truncate link symlink open _open openat creat fopen freopen socket connect \
    filesystem filebuf basic_filebuf basic_fstream basic_ofstream wfstream wofstream";
const STREAMS: &str = "ifstream ofstream fstream";
/// Under other folders lie libraries whose types may do anything.
const HEADER_FOLDERS: &str = "bits ext sys";

pub fn search(words: &Words, tree: &Tree) -> Found {
    let (declared, streams) = (declared(tree), streams(words));
    let mut found = Found::default();
    let has_paths = words.all().any(|(at, word)| {
        literal(word).is_some_and(|text| text.contains('/') || text.contains(r"\\")) && words.before(at) != "include"
    });
    for (at, word) in words.all().filter(|(_, word)| is_name(word)) {
        let is_header = words.before(at) == "<" && words.before(at - 1) == "include";
        let is_called = words.at(at + 1) == "(";
        if is_header {
            found.doubts.extend((words.at(at + 1) == "/" && !is_among(word, HEADER_FOLDERS)).then_some(at));
        } else if let Some(call) = opening(words, at, &streams) {
            found.calls.push(call);
        } else if words.is_member(at) {
            let is_known = || streams.contains_key(words.before(at - 1));
            found.doubts.extend((word == "open" && words.has(STREAMS) && !is_known()).then_some(at));
        } else if is_among(word, HARMFUL) {
            let arguments = if is_called { words.arguments(at + 1) } else { Vec::new() };
            // The program's own function may share its name with the library's, and its arguments then decide.
            let may_be_given_a_path =
                arguments.iter().any(|it| has_paths || it.clone().any(|at| literal(words.at(at)).is_some()));
            let is_algorithm = word == "remove" && arguments.len() == 3;
            if is_algorithm {
                found.delicate.push(words.through(at, at + 1));
            } else if !declared.contains(word) || may_be_given_a_path {
                found.doubts.push(at);
            }
        } else if is_among(word, STREAMS) {
            let is_declaration = is_name(words.at(at + 1)) || words.at(at + 1) == "&";
            let is_alias = matches!(words.before(at), "typedef" | "=") || words.before(at - 1) == "define";
            found.doubts.extend((!is_declaration || is_alias).then_some(at));
        } else if is_called && !declared.contains(word) && !HARMLESS.contains(word) && !word.starts_with("__builtin_") {
            found.doubts.push(at);
        }
    }
    found
}

fn opening(words: &Words, at: usize, streams: &HashMap<&str, Mode>) -> Option<Call> {
    let word = words.at(at);
    let stream = streams.get(word).copied().or(is_among(word, STREAMS).then(|| mode_of(word)));
    let bracket = if stream.is_some() && words.at(at + 2) == "open" { at + 3 } else { at + 1 };
    let path = match word {
        "fopen" | "freopen" => 0,
        "fopen_s" | "freopen_s" => 1,
        _ => stream.map(|_| 0)?,
    };
    let arguments = matches!(words.at(bracket), "(" | "{").then(|| words.arguments(bracket))?;
    let flags = arguments.get(path + 1).cloned();
    let mode = match stream {
        Some(_) if flags.clone().is_some_and(|mut it| it.any(|at| is_among(words.at(at), "out app trunc"))) => {
            Mode::Writes
        }
        Some(mode) => mode,
        None => Mode::of(words, flags),
    };
    Some(Call { whole: words.through(at, bracket), path: arguments.get(path).cloned().unwrap_or_default(), mode })
}

fn mode_of(stream_type: &str) -> Mode {
    if stream_type == "ifstream" { Mode::Reads } else { Mode::Writes }
}

/// The variables that are file streams.
fn streams<'a>(words: &Words<'a>) -> HashMap<&'a str, Mode> {
    let mut streams = HashMap::new();
    for at in words.places(STREAMS).filter(|&at| words.at(at + 1) != ">") {
        for declarator in words.arguments(at) {
            let name = declarator.map(|at| words.at(at)).find(|word| *word != "&").filter(|word| is_name(word));
            if let Some(name) = name.filter(|name| streams.get(name) != Some(&Mode::Writes)) {
                streams.insert(name, mode_of(words.at(at)));
            }
        }
    }
    streams
}

/// Its own functions, variables, types and macros. A prototype may be of the library's.
fn declared<'a>(tree: &Tree<'a>) -> HashSet<&'a str> {
    let is_prototype = |name: Node<'_>| {
        let mut around = ancestors(name).skip_while(|outer| outer.kind().ends_with("_declarator"));
        let is_function_head = name.parent().is_some_and(|head| head.kind() == "function_declarator");
        // `vector<int> seen(n);` reads as one too.
        let has_plain_type = |whole: Node<'_>| whole.fields().any(|part| is_any(part, "primitive_type"));
        is_function_head
            && around
                .next()
                .is_some_and(|whole| !is_function(whole) && has_plain_type(whole) && !around.any(is_function))
    };
    let is_declared = |&name: &Node<'_>| match name.kind() {
        "type_identifier" | "field_identifier" => true,
        "identifier" => {
            let owner = name.parent().map_or("", |owner| owner.kind());
            let is_named = name.field_name() == Some("name") && owner != "qualified_identifier";
            let is_listed = is_among(owner, "preproc_params reference_declarator structured_binding_declarator");
            is_named || is_listed || name.field_name() == Some("declarator") && !is_prototype(name)
        }
        _ => false,
    };
    descendants(tree.root()).into_iter().filter(is_declared).map(|name| tree.text(name)).collect()
}
