//! The card of a program for which a fix has been proven, where the first could not say what is wrong, or
//! blamed code that the fix leaves alone.
//!
//! The mended copy shows which code is which phase, and the phase whose code the fix changes is at fault.

use std::collections::HashSet;
use std::rc::Rc;

use super::inspection::Inspection;
use super::rows::Rows;
use super::{Card, Row, Witness};
use crate::syntax::Outline;

/// A right program that slips in more than one run of so many is not read rightly.
const RUNS_FOR_A_SLIP: usize = 10;

/// For each statement of the mended copy, the original's that stands in its place.
pub fn counterparts(mended: &Outline, original: &Outline, old_line: impl Fn(usize) -> usize) -> Vec<Option<usize>> {
    let on_line = |outline: &Outline, line| {
        (0..outline.statements.len()).filter(|&nth| outline.statements[nth].line == line).collect::<Vec<_>>()
    };
    let counterpart = |nth: usize| {
        let line = mended.statements[nth].line;
        let (place, own) = (on_line(mended, line).iter().position(|&it| it == nth)?, on_line(original, old_line(line)));
        own.get(place).or(own.last()).copied()
    };
    (0..mended.statements.len()).map(counterpart).collect()
}

impl Card {
    /// Whether it says all that a fix of these lines could teach. One of several faults may hide another from the
    /// second card, so the first stands then.
    pub fn accounts_for(&self, outline: &Outline, mended: &[usize]) -> bool {
        let has = |row: &Row, line: usize| row.lines.iter().any(|&[first, last]| (first..=last).contains(&line));
        let Some(one) = self.wrong().next() else { return false };
        let &[line] = mended else { return true };
        let is_table = outline.statement_on(line).is_some_and(|nth| outline.statements[nth].has_table());
        self.wrong().all(|row| row.phase == one.phase || row.with.contains(&one.phase))
            && (is_table || self.wrong().any(|row| has(row, line)))
    }
}

impl Inspection {
    pub fn is_flawless(&self) -> bool {
        RUNS_FOR_A_SLIP * self.walks.iter().filter(|walk| !walk.slips.is_empty()).count() <= self.walks.len()
    }

    /// The rows that have one of these statements. A table belongs to those that read it.
    fn rows_behind(&self, outline: &Outline, edited: &[usize]) -> Rows {
        let rows = |is_wanted: &dyn Fn(usize) -> bool| -> Rows {
            let has_one = |&row: &usize| self.code.statements[row].iter().any(|&nth| is_wanted(nth));
            (0..self.code.statements.len()).filter(has_one).collect()
        };
        let (owners, sources) = (rows(&|nth| edited.contains(&nth)), outline.sources());
        let readers = rows(&|nth| sources[nth].iter().any(|it| edited.contains(it))) - Rows::of(0);
        let is_table = edited.iter().all(|&nth| outline.statements[nth].has_table());
        if is_table && (owners - Rows::of(0)).is_empty() && !readers.is_empty() { readers } else { owners }
    }

    /// `mended` are the lines that the fix changes. `None` if no run shows the fault.
    pub fn card_in_hindsight(mut self, outline: &Outline, mended: &[usize]) -> Option<Card> {
        let edited: Vec<_> = mended.iter().filter_map(|&line| outline.statement_on(line)).collect();
        // The answer may be given from within the loop.
        let gives_answer = |&&nth: &&usize| {
            let statement = &outline.statements[nth];
            let is_in_steps = statement.loops.iter().any(|outer| self.spine.loops().contains(outer));
            is_in_steps && (statement.is_output(outline.tree) || statement.is_return())
        };
        let (answering, closing): (Vec<_>, _) =
            (edited.iter().filter(gives_answer).collect(), self.scheme.closing_rows());
        closing.iter().for_each(|row| self.code.statements[row].extend(answering.iter().copied()));
        let owners = self.rows_behind(outline, &edited);
        let failing = self.samples.iter().zip(&self.walks).filter(|(sample, _)| !sample.has_passed);
        let shown = failing.filter_map(|(sample, walk)| {
            let (near, far, witness) = match (walk.slips.first(), walk.breakdown) {
                (Some(slip), _) => (slip.doubt.now, slip.doubt.earlier, Witness::of_slip(sample, slip)),
                (None, breakdown) => {
                    (self.code.rows_of(breakdown?.part), Rows::NONE, Witness::of_breakdown(sample, breakdown?))
                }
            };
            // A helper is the fault of the phase that it fails.
            let rows = [owners & near, owners & far, owners].into_iter().find(|rows| !rows.is_empty())?;
            let is_fused = rows.iter().map(|row| &self.code.spans[row]).collect::<HashSet<_>>().len() == 1;
            let witness = Rc::new(Witness { is_delayed: !rows.meets(near), ..witness });
            (rows.is_unbroken() || is_fused).then_some((
                witness.is_delayed || (far - rows).meets(owners),
                rows,
                witness,
            ))
        });
        let mut shown: Vec<_> = shown.collect();
        shown.sort_by_cached_key(|(is_doubtful, _, witness)| (*is_doubtful, witness.test.size()));
        let mut witnesses = Vec::<(Rows, _)>::new();
        for (is_doubtful, rows, witness) in shown {
            if witnesses.iter().all(|(known, _)| !is_doubtful && !known.meets(rows)) {
                witnesses.push((rows, witness));
            }
        }
        // What else uses the same code is in doubt.
        (self.verdicts.right, self.verdicts.missing) = (self.verdicts.right - owners, Rows::NONE);
        (!witnesses.is_empty()).then(|| self.card_with(&witnesses, outline))
    }
}
