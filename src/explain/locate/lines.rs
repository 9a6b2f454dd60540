//! Chooses the lines that are named, and what is said of each.

use std::collections::HashSet;

use super::location::{MOST_LINES, Reason, Suspect};
use super::suspicion;
use crate::explain::record::Record;
use crate::explain::state::Departure;
use crate::syntax::Outline;

/// The statement that wrote the wrong value, and the tests that let it, the nearest first.
pub fn witnesses(outline: &Outline, record: &Record, departure: &Departure) -> Vec<Suspect> {
    let Some(writer) = departure.writes.first().map(|&last| record.events[last].statement) else { return Vec::new() };
    let writes: Vec<_> =
        departure.writes.iter().rev().copied().filter(|&time| record.events[time].statement == writer).collect();
    let guards =
        outline.statements[writer].guards.iter().filter_map(|&guard| let_through(outline, record, guard, &writes));
    [Suspect::new(outline.statements[writer].line, Reason::Wrote)].into_iter().chain(guards).collect()
}

/// A test, with the values that its variables had on the way to each write. Those that never change say nothing.
fn let_through(outline: &Outline, record: &Record, guard: usize, writes: &[usize]) -> Option<Suspect> {
    let (statement, code, mut seen) = (&outline.statements[guard], outline.tree.code, HashSet::new());
    let (test, names): (_, Vec<_>) =
        (statement.test.clone()?, statement.names.iter().filter(|name| seen.insert(**name)).collect());
    let values = |&write: &usize| {
        let time = record.events[..=write].iter().rposition(|event| event.statement == guard && event.is_start)?;
        let value = |name: &&&str| {
            let probed = outline
                .probed_name(guard, name)
                .filter(|probed| record.variables.get(probed).is_some_and(|all| all.len() > 1))?;
            Some(((**name).to_owned(), record.version(&probed, time)?.value().as_i64()?))
        };
        Some(names.iter().filter_map(value).collect())
    };
    let mut passes: Vec<Vec<_>> = writes.iter().map(values).collect::<Option<_>>()?;
    passes.dedup();
    passes.retain(|values| !values.is_empty());
    let line_start = code[..test.start].rfind('\n').map_or(0, |at| at + 1);
    let part = (!code[test.clone()].contains('\n')).then(|| test.start - line_start..test.end - line_start);
    Some(Suspect { line: outline.tree.line_at(test.start), part, reason: Reason::LetThrough(passes) })
}

pub fn span(outline: &Outline, record: &Record, departure: &Departure) -> Option<[usize; 2]> {
    let statements = suspicion::ran(outline, record, departure.span.clone());
    let lines = statements.iter().map(|&nth| outline.statements[nth].line);
    Some([lines.clone().min()?, lines.max()?])
}

/// A fix comes first, and without one a crash. Then what edits have shown, and what was seen of the wrong value.
pub fn shortlist(edited: &[Suspect], seen: Vec<Suspect>) -> Vec<Suspect> {
    let is_witness = |suspect: &Suspect| matches!(suspect.reason, Reason::Wrote | Reason::LetThrough(_));
    let (witnesses, breakdowns): (Vec<_>, Vec<_>) = seen.into_iter().partition(is_witness);
    let (mended, rest): (Vec<_>, Vec<_>) = edited.iter().cloned().partition(|it| it.reason == Reason::Mended);
    let (ranked, tried): (Vec<_>, Vec<_>) = rest.iter().cloned().partition(|it| it.reason == Reason::InWrongPhase);
    let (first, others) = mended.split_at(mended.len().min(MOST_LINES - 1));
    let all = [first, &breakdowns, others, &tried, &ranked].concat().into_iter().chain(witnesses.first().cloned());
    let (all, mut lines): (Vec<_>, _) = (all.collect(), HashSet::new());
    let chosen: Vec<_> =
        all.iter().map(|suspect| suspect.line).filter(|&line| lines.insert(line)).take(MOST_LINES).collect();
    // A line may have two things to be said of it, such as a crash and its fix.
    let about = |line: usize| {
        let observed = breakdowns.iter().chain(&witnesses).find(|other| other.line == line);
        let main = all.iter().find(|suspect| suspect.line == line);
        main.into_iter().chain(observed.filter(|&observed| Some(observed) != main)).cloned().collect::<Vec<_>>()
    };
    chosen.into_iter().flat_map(about).collect()
}
