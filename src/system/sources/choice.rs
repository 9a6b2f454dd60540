//! Which problem a source file is judged by.

use super::SourceFile;
use super::hints::Hint;
use crate::problem::Problem;
use crate::problems;

pub enum Choice {
    /// By the one that the user named. A stranger seems to be for another.
    Named {
        problem: &'static Problem,
        is_stranger: bool,
    },
    /// By its path or its comments. That is obvious if its own name says so.
    Hinted {
        problem: &'static Problem,
        is_obvious: bool,
    },
    /// By what it answers. If that settles nothing, it is an error unless the file is one of many.
    ByTrying,
    PassedOver,
}

impl SourceFile {
    /// `is_many` if it is one of several, or was found in a folder.
    pub fn choice(&self, named: Option<&'static Problem>, is_many: bool) -> Choice {
        match (named, self.hint()) {
            (Some(problem), Hint::Ours(own)) => Choice::Named { problem, is_stranger: own.number != problem.number },
            (Some(problem), hint) => Choice::Named { problem, is_stranger: matches!(hint, Hint::OtherProblem) },
            (None, Hint::Ours(problem)) => {
                let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
                Choice::Hinted { problem, is_obvious: problems::names::mention(&name).is_some() }
            }
            // Only a file that was itself named may be run to find out.
            (None, hint) if self.depth == 0 && (!is_many || matches!(hint, Hint::Nothing)) => Choice::ByTrying,
            (None, _) => Choice::PassedOver,
        }
    }
}
