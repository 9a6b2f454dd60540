//! Which statements are each row's. A phase has the segments up to the one in which its result is ready.

use std::collections::BTreeSet;
use std::ops::Range;

use super::rows::Rows;
use super::scheme::{Binding, Scheme};
use super::spine::{Part, Spine};
use crate::syntax::Outline;

/// Code that changes fewer things than this is housekeeping, such as clearing a mask, and no phase.
const LEAST_WORK: usize = 4;

pub struct Code {
    /// For each row.
    pub statements: Vec<BTreeSet<usize>>,
    /// For each row, those that no slot tells it apart from, and itself.
    pub fused: Vec<Rows>,
    pub segments: Vec<BTreeSet<usize>>,
    /// The phases with more than housekeeping in code that they share with no other row that was seen at work.
    pub written: Rows,
    /// For each row.
    pub spans: Vec<Range<usize>>,
    /// The stops. The calls among them only lead to a phase's code.
    outermost: BTreeSet<usize>,
    /// How many statements change something: in the step after its last result is ready, and after the steps.
    trailing_work: usize,
    closing_work: usize,
    finale: Rows,
}

impl Code {
    /// `active` are the rows whose variables were seen to change.
    pub fn of(outline: &Outline, spine: &Spine, scheme: &Scheme, binding: &Binding, active: Rows) -> Self {
        let (beneath, answer) = (outline.beneath(), scheme.answer_row());
        // What no traced run came to goes with the statement that leads to it.
        let in_steps: BTreeSet<_> = spine.seen.iter().flatten().collect();
        let reached = |roots: &mut dyn Iterator<Item = usize>| {
            let (mut pending, mut reached): (Vec<_>, _) = (roots.collect(), BTreeSet::new());
            while let Some(statement) = pending.pop() {
                if reached.insert(statement) {
                    pending.extend(beneath[statement].iter().filter(|it| !in_steps.contains(it)));
                }
            }
            reached
        };
        let segments: Vec<_> = spine.seen.iter().map(|seen| reached(&mut seen.iter().copied())).collect();
        let enclosing = enclosing(&beneath, spine.stops[0]);
        let outside = |seen: &BTreeSet<usize>| reached(&mut seen.iter().copied().filter(|it| !enclosing.contains(it)));

        let slots = |row| {
            scheme
                .sites
                .iter()
                .zip(binding)
                .filter(move |(site, _)| site.row == row)
                .filter_map(|(site, slot)| Some((site.form, slot.as_ref()?.ready)))
        };
        let main = |row| slots(row).find(|&(form, _)| form == 0).map(|(_, ready)| ready);
        // A total may be added to long after the work that it counts.
        let ready = |row: usize| {
            let next = (row + 1..answer).find_map(main).filter(|_| main(row).is_some());
            slots(row)
                .filter(|&(form, ready)| form == 0 || next.is_none_or(|next| ready < next))
                .map(|(_, ready)| ready)
                .max()
        };
        let next_bound = |row: usize| (row..answer).find(|&later| ready(later).is_some());
        let end = |row| next_bound(row).and_then(ready).unwrap_or(segments.len());
        let last = (1..answer).filter(|&row| active.has(row)).map(end).max().unwrap_or(0);
        let span = |row| {
            let start = (1..answer).map(end).filter(|&other| other < end(row)).max().unwrap_or(0);
            start..if end(row) == last { segments.len() } else { end(row) }
        };
        let is_phase = |row| row != 0 && row != answer && !scheme.flow.finale.has(row);
        let spans: Vec<_> = (0..=answer).map(|row| if is_phase(row) { span(row) } else { 0..0 }).collect();
        let mut statements: Vec<BTreeSet<_>> =
            spans.iter().map(|span| segments[span.clone()].iter().flatten().copied().collect()).collect();
        (statements[0], statements[answer]) = (outside(&spine.before), outside(&spine.after));
        scheme.flow.finale.iter().for_each(|row| statements[row] = statements[answer].clone());
        // The loop's own test may be what ends the run.
        let may_end = |&row: &usize| is_phase(row) && scheme.flow.enders.iter().any(|ender| spans[ender] == spans[row]);
        for row in (0..answer).filter(may_end).filter(|_| scheme.is_open_ended()) {
            statements[row].extend(spine.loops());
        }
        let together = |row| {
            (0..=answer)
                .filter(|&other| {
                    other == row || is_phase(row) && is_phase(other) && next_bound(other) == next_bound(row)
                })
                .collect()
        };
        let own_work = |row: usize| {
            let is_anothers = |nth| (active - Rows::of(row)).iter().any(|other| statements[other].contains(nth));
            work(outline, statements[row].iter().filter(|nth| !is_anothers(nth)))
        };
        Self {
            written: (0..answer).filter(|&row| is_phase(row) && own_work(row) >= LEAST_WORK).collect(),
            outermost: spine.stops.iter().copied().collect(),
            trailing_work: work(outline, segments[last..].iter().flatten()),
            closing_work: work(outline, &statements[answer]),
            finale: scheme.flow.finale,
            fused: (0..=answer).map(together).collect(),
            statements,
            segments,
            spans,
        }
    }

    pub fn rows_of(&self, part: Part) -> Rows {
        match part {
            Part::Start => Rows::of(0),
            Part::Segment(nth) => (0..self.spans.len()).filter(|&row| self.spans[row].contains(&nth)).collect(),
            Part::Answer => Rows::of(self.spans.len() - 1) | self.finale,
        }
    }

    /// Whether rows that change nothing are not written, rather than at work on variables that we cannot read.
    /// The code of a `blamed` row may hold the next row's too.
    pub fn has_no_room_for(&self, rows: Rows, active: Rows, blamed: Rows) -> bool {
        let (answer, phases) = (self.spans.len() - 1, active - Rows::of(0) - Rows::of(self.spans.len() - 1));
        if rows.has(answer) {
            true
        } else if phases.iter().next_back() > rows.iter().next_back() {
            !rows.iter().any(|row| row > 1 && (blamed - rows).has(row - 1))
        } else {
            self.trailing_work < LEAST_WORK && (!phases.is_empty() || self.closing_work < LEAST_WORK)
        }
    }

    /// The stretches of the row's code that no other phase's breaks into. A helper is the smallest row's that
    /// uses it, and a mere call of one counts only if there is nothing else. A stop that rows share, such as the test
    /// that ends the run, is a `wrong` row's first.
    pub fn lines(&self, outline: &Outline, row: usize, wrong: Rows) -> Vec<[usize; 2]> {
        let (all, own) = (&outline.statements, &self.statements[row]);
        let functions: BTreeSet<_> = all.iter().filter_map(|it| it.function).collect();
        let is_call = |nth: usize| all[nth].is_mere_call() && all[nth].names.iter().any(|it| functions.contains(it));
        let is_own = |nth: usize| {
            let users = (0..self.statements.len())
                .filter(|&user| self.statements[user].contains(&nth) && !all[nth].is_preamble());
            let is_stop = self.outermost.contains(&nth);
            let owner = users.min_by_key(|&user| (is_stop && !wrong.has(user), self.statements[user].len()))?;
            Some(self.statements[owner] == *own)
        };
        let owned: Vec<_> = (0..all.len()).filter_map(|nth| Some((nth, is_own(nth)?))).collect();
        let bodies: Vec<_> =
            owned.iter().copied().filter(|&(nth, _)| !self.outermost.contains(&nth) || !is_call(nth)).collect();
        let stretches = |owned: &[(usize, bool)]| -> Vec<_> {
            let holds_others = |nth: usize| {
                owned.iter().any(|&(other, is_own)| {
                    !is_own && (all[nth].line + 1..=all[nth].last_line).contains(&all[other].line)
                })
            };
            let last_line = |&(nth, _): &(usize, bool)| {
                if holds_others(nth) { all[nth].line } else { all[nth].last_line.max(all[nth].line) }
            };
            let own = owned.chunk_by(|one, next| one.1 == next.1).filter(|stretch| stretch[0].1);
            own.filter_map(|stretch| Some([all[stretch[0].0].line, stretch.iter().map(last_line).max()?])).collect()
        };
        let shared: Vec<_> = own.intersection(&self.outermost).map(|&nth| (nth, true)).collect();
        [bodies, owned, shared].iter().map(|it| stretches(it)).find(|found| !found.is_empty()).unwrap_or_default()
    }
}

/// The statements that lead to this one.
fn enclosing(beneath: &[Vec<usize>], statement: usize) -> BTreeSet<usize> {
    let (mut found, mut pending) = (BTreeSet::new(), vec![statement]);
    while let Some(inner) = pending.pop() {
        pending.extend((0..beneath.len()).filter(|&outer| beneath[outer].contains(&inner) && found.insert(outer)));
    }
    found
}

pub fn work<'a>(outline: &Outline, statements: impl IntoIterator<Item = &'a usize>) -> usize {
    let statements = statements.into_iter().map(|&nth| &outline.statements[nth]);
    statements.filter(|it| !it.changes.is_empty() && !it.is_loop() && !it.is_output(outline.tree)).count()
}
