//! The few places at which a quick run shows its variables.
//!
//! The probes of C, C++ and Java are told the statements' numbers. Python is not traced at all: it is given a call
//! before each of them.

use super::edits::Edit;
use super::outline::{Outline, Statement};
use super::splices::Splices;

#[derive(Clone, Default)]
pub struct Stops {
    pub before: Vec<usize>,
    /// Loops, after which a Python function may have nothing left to run.
    pub after: Vec<usize>,
}

impl Outline<'_> {
    pub fn can_stop_at(&self, statement: usize) -> bool {
        let statement = &self.statements[statement];
        !self.tree.is_python() || statement.node.kind() != "elif_clause" && self.indent(statement).is_some()
    }

    /// Python code as it is run. A stop within what the edit replaces is left out.
    pub fn with_stops(&self, edit: Option<&Edit>, stops: &Stops) -> String {
        let own = edit.map(|edit| edit.splices.clone()).unwrap_or_default();
        let mut added = Splices::default();
        let mut add = |at: usize, text: String| {
            if !own.iter().any(|splice| splice.range.start < at && at < splice.range.end) {
                added.before(at, text);
            }
        };
        for statement in stops.after.iter().map(|&nth| &self.statements[nth]) {
            let end = statement.node.end_byte();
            let end = end + self.tree.code[end..].lines().next().map_or(0, str::len);
            add(end, format!("\n{}sangeo_stop({})", self.indent(statement).unwrap_or_default(), statement.line));
        }
        for statement in stops.before.iter().map(|&nth| &self.statements[nth]) {
            let Some(indent) = self.indent(statement) else { continue };
            add(statement.node.start_byte() - indent.len(), format!("{indent}sangeo_stop({})\n", statement.line));
        }
        self.reach.stand_ins.clone().and(own).and(added).apply(self.tree.code)
    }

    /// `None` unless it opens its line.
    fn indent(&self, Statement { node, .. }: &Statement) -> Option<&str> {
        Some(&self.tree.code[node.start_byte() - node.start_position().column..node.start_byte()])
            .filter(|before| before.trim().is_empty())
    }
}
