//! What a program can do beyond its standard streams, and so whether a copy that we have changed is safe to run.
//!
//! An edit can swap any two names or turn any test around, so it does not matter what the program would do as it stands.
//! What counts is what it names. Everything from a library must be known to be harmless, or else be a call that opens a
//! file. In our copies, such a call is given a path in the scratch folder:
//!
//! ```text
//! open("C:/me/input.txt")    becomes   open("sangeo_input.txt"), which holds the test
//! open(log, "w")             becomes   open("sangeo_file0.txt", "w")
//! os.remove(log)             is a doubt: no copy is run
//! ```
//!
//! No edit touches or repeats those calls. This guards against accidents, and not against an author who means harm.

mod c;
mod java;
mod paths;
mod python;
#[cfg(test)]
mod tests;
mod words;

use std::ops::Range;

use self::paths::{Call, Mode, Paths};
pub use self::paths::{STAND_IN, is_far};
use self::words::Words;
use super::splices::Splices;
use super::tree::Tree;
use super::{files, lexer};

#[derive(Default)]
pub struct Reach {
    /// The first thing that it names which may change a file elsewhere, start a process or open a connection.
    pub doubt: Option<Doubt>,
    pub openings: Vec<Opening>,
    /// Our paths in place of its own.
    pub(super) stand_ins: Splices,
    /// The bytes of the calls that no edit may touch.
    guarded: Vec<Range<usize>>,
    /// The names that they begin with.
    guarded_names: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub struct Doubt {
    pub byte: usize,
    pub name: String,
}

/// A file that the program is sure to open.
#[derive(Debug, PartialEq)]
pub struct Opening {
    pub byte: usize,
    pub file: String,
    pub writes: bool,
    /// Whether our copies open another in its place.
    pub has_stand_in: bool,
}

/// What one language's part has found, as places among the words.
#[derive(Default)]
struct Found {
    calls: Vec<Call>,
    /// Other uses of the library that are harmless only as they stand.
    delicate: Vec<Range<usize>>,
    doubts: Vec<usize>,
}

impl Reach {
    pub fn of(tree: &Tree) -> Self {
        Self::with_helpers(tree, tree.code.len(), &[])
    }

    /// The tree's code is the program up to `own_end`, and then the files that it uses, which are run as they are.
    /// `modules` are their names.
    pub fn with_helpers(tree: &Tree, own_end: usize, modules: &[&str]) -> Self {
        let words = Words::of(tree);
        let Found { calls, delicate, mut doubts } = match () {
            () if tree.is_python() => python::search(&words, modules),
            () if tree.is_java() => java::search(&words),
            () => c::search(&words, tree),
        };
        let (paths, mut reach, mut replaced_to) = (Paths::new(&words, &calls), Self::default(), 0);
        for call in calls.iter().filter(|call| !call.path.is_empty()) {
            let (bytes, writes) = (words.bytes(call.path.clone()), call.mode == Mode::Writes);
            let Ok(choice) = paths.choose(call) else {
                doubts.push(call.whole.start);
                continue;
            };
            let Some((file, stand_in)) = choice.filter(|_| bytes.start >= replaced_to) else { continue };
            if bytes.end > own_end {
                doubts.extend((stand_in.is_some() && paths.is_written(&file)).then_some(call.whole.start));
                continue;
            }
            if let Some(name) = &stand_in {
                // Every line keeps its number.
                let line_ends = "\n".repeat(tree.code[bytes.clone()].matches('\n').count());
                reach.stand_ins.replace(bytes.clone(), format!("\"{name}\"{line_ends}"));
                replaced_to = bytes.end;
            }
            let is_news = reach.openings.iter().all(|known| known.file != file) && writes == paths.is_written(&file);
            if is_news && files::is_certain(tree, tree.root().covering(bytes.clone())) {
                reach.openings.push(Opening { byte: bytes.start, file, writes, has_stand_in: stand_in.is_some() });
            }
        }
        for range in calls.into_iter().map(|call| call.whole).chain(delicate) {
            reach.guarded_names.push(words.at(range.start).to_owned());
            reach.guarded.push(words.bytes(range));
        }
        let doubt = |at: usize| Doubt { byte: words.bytes(at..at + 1).start, name: words.dotted(at).join(".") };
        Self { doubt: doubts.into_iter().min().map(doubt), ..reach }
    }

    /// The code, opening only files in the folder that it runs in.
    pub fn confined(&self, code: &str) -> String {
        self.stand_ins.apply(code)
    }

    /// Whether a change leaves the guarded calls as they are, and makes no new one.
    pub(super) fn allows(&self, tree: &Tree, splices: &Splices) -> bool {
        let touches = |bytes: &Range<usize>| self.guarded.iter().any(|it| bytes.start < it.end && it.start < bytes.end);
        let repeats = |text: &str| {
            let is_named = |name: &String| {
                text.contains(name) && lexer::tokens(text, tree.language).iter().any(|it| it.as_str() == name)
            };
            self.guarded_names.iter().any(is_named)
        };
        !splices.iter().any(|splice| touches(&splice.range) || repeats(&splice.text))
    }
}
