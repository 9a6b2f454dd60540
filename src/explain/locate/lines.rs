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

/// Every line that has run, by its suspicion and by what editing it achieved.
pub fn ranked(outline: &Outline, suspicion: &[f32], mended_shares: &[f32]) -> Vec<usize> {
    let score = |nth: usize| {
        suspicion[nth] * (1.0 + super::weights::MENDING * mended_shares[nth]) * outline.statements[nth].intricacy()
    };
    let mut order: Vec<_> = (0..suspicion.len()).filter(|&nth| suspicion[nth] > 0.0).collect();
    order.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
    order.into_iter().map(|nth| outline.statements[nth].line).collect()
}

/// What edits have shown comes first. A breakdown always has a place, and a guess says what was seen of its line.
pub fn shortlist(edited: &[Suspect], seen: Vec<Suspect>, guesses: Vec<usize>) -> Vec<Suspect> {
    let is_witness = |suspect: &Suspect| matches!(suspect.reason, Reason::Wrote | Reason::LetThrough(_));
    let (witnesses, breakdowns): (Vec<_>, Vec<_>) = seen.into_iter().partition(is_witness);
    let guess = |line| {
        witnesses.iter().find(|witness| witness.line == line).cloned().unwrap_or(Suspect::new(line, Reason::Guess))
    };
    let (first, rest) = edited
        .split_at(edited.iter().take(MOST_LINES - 1).take_while(|suspect| suspect.reason == edited[0].reason).count());
    let writer = witnesses.first().filter(|_| guesses.is_empty());
    let all =
        [first, &breakdowns, rest].concat().into_iter().chain(guesses.into_iter().map(guess)).chain(writer.cloned());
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
