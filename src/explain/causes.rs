//! What commonly lies behind a crash or a slow run, told from the line where it happened.

use super::locate::{Reason, Suspect};
use crate::judge::Execution;
use crate::syntax::Tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    DeepRecursion,
    NegativeRemainder,
    ListSearch,
    DeepCopy,
    NewArray,
}

/// Each cause with its line.
pub fn of(tree: &Tree, suspects: &[Suspect], execution: &Execution) -> Vec<(Cause, usize)> {
    let cause = |suspect: &Suspect| {
        let words = tree.words_on(suspect.line);
        let has = |wanted: &[&str]| wanted.iter().any(|word| words.contains(word));
        match suspect.reason {
            Reason::Crashed { .. }
                if matches!(execution.exception(), Some("RecursionError" | "StackOverflowError")) =>
            {
                Some(Cause::DeepRecursion)
            }
            Reason::Crashed { index_and_size: Some((..0, _)) } if !tree.is_python() && has(&["%"]) => {
                Some(Cause::NegativeRemainder)
            }
            Reason::TakesTime { .. } if has(&["in", "not in", "contains", "indexOf", "index", "find", "remove"]) => {
                Some(Cause::ListSearch)
            }
            Reason::TakesTime { .. } if has(&["deepcopy"]) => Some(Cause::DeepCopy),
            Reason::TakesTime { .. } if has(&["memset", "memcpy", "fill", "clone"]) => Some(Cause::NewArray),
            _ => None,
        }
    };
    suspects.iter().filter_map(|suspect| Some((cause(suspect)?, suspect.line))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::crash;
    use crate::judge::{Language, Python};

    const PYTHON: Language = Language::Python(Python::CPython);

    fn cause(language: Language, code: &str, reason: Reason, stderr: &str) -> Option<Cause> {
        let tree = Tree::parse(code, language).unwrap();
        of(&tree, &[Suspect::new(1, reason)], &crash(stderr)).first().map(|&(cause, _)| cause)
    }

    #[test]
    fn a_slow_line_is_explained_only_by_what_it_does() {
        let slow = |code| cause(PYTHON, code, Reason::TakesTime { percent: 90 }, "");
        assert_eq!(slow("if (r, c) not in clouds: pass"), Some(Cause::ListSearch));
        assert_eq!(slow("b = copy.deepcopy(a)"), Some(Cause::DeepCopy));
        assert_eq!(slow("for r in rows: x = 'deepcopy'  # find"), None);
    }

    #[test]
    fn a_crash_is_explained_only_by_what_was_seen_of_it() {
        let at = |index| Reason::Crashed { index_and_size: Some((index, Some(5))) };
        let wraps = "class A { int x = a[r % n]; }";
        assert_eq!(cause(Language::Java, wraps, at(-1), ""), Some(Cause::NegativeRemainder));
        assert_eq!(cause(Language::Java, wraps, at(5), ""), None);
        assert_eq!(cause(Language::Java, "class A { int x = a[r]; }", at(-1), ""), None);
        assert_eq!(cause(PYTHON, "f()", at(0), "RecursionError: deep"), Some(Cause::DeepRecursion));
    }
}
