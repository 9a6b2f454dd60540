//! What stands between a right solution and an accepted file: debug prints, an input file, a second solution.
//!
//! They are found once, in the program itself, and then taken out of every copy that is put to the proof.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};

use super::location::old_lines;
use crate::explain::instrumented::{Copier, InstrumentedCopy, Run, Watch, unless_halted};
use crate::explain::record::Record;
use crate::judge::suite::Test;
use crate::judge::{Budget, Ending, Form, Halt, Search, Trial, Trials};
use crate::syntax::edits::asides;
use crate::syntax::{Outline, Statement, Tree};

const RUNS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clutter {
    InputFile,
    DebugPrint,
    SecondSolution,
}

#[derive(Clone)]
pub struct Aside {
    pub clutter: Clutter,
    pub lines: RangeInclusive<usize>,
    /// How many statements start on its line before it, as one does in `if (x) print(x);`.
    place_on_line: usize,
}

/// `copy` is of the program itself.
pub fn find(
    copier: &Copier,
    outline: &Outline,
    copy: &InstrumentedCopy,
    trials: &Trials,
    tests: &[Test],
) -> Result<Vec<Aside>, Halt> {
    let aside = |clutter, nth: usize| {
        let Statement { line, last_line, .. } = outline.statements[nth];
        let last_line = if clutter == Clutter::SecondSolution { outline.tree.code.lines().count() } else { last_line };
        let place_on_line = outline.statements[..nth].iter().filter(|other| other.line == line).count();
        Aside { clutter, lines: line..=last_line, place_on_line }
    };
    let mut found: Vec<_> =
        asides::redirections(outline).into_iter().map(|nth| aside(Clutter::InputFile, nth)).collect();
    let crashes_late =
        |trial: &Trial| trial.execution.has_crashed() && trials.answer(trial).is_some() && !trial.output.has_extras();
    if !trials.log.iter().any(|trial| trial.output.has_extras() || crashes_late(trial)) {
        return Ok(found);
    }
    let tests: Vec<_> = tests.iter().step_by(tests.len().div_ceil(RUNS)).collect();
    let (runs, mut seen): (Vec<Run>, _) = (tests.iter().map(|&test| (None, test)).collect(), Vec::new());
    copy.run(&runs, Watch::Statements, &mut Budget::new(Search::Watching, usize::MAX), |(_, test), execution| {
        seen.push((Record::read(&execution.records, outline), Trial::new(trials.problem, test, execution)));
        ControlFlow::Continue(())
    })?;
    let is_print = |nth: usize| outline.statements[nth].is_output(outline.tree);
    let printing = |record: &Record| -> Vec<_> {
        record
            .events
            .iter()
            .filter(|event| event.is_start && is_print(event.statement))
            .map(|it| it.statement)
            .collect()
    };

    // What Python runs after its last print, only to crash on every input, is a second solution.
    if outline.tree.is_python()
        && seen.iter().all(|(_, trial)| trial.execution.has_crashed() && trials.answer(trial).is_some())
    {
        let next = |(record, _): &(Record, Trial)| {
            let last = record.events.iter().rposition(|event| is_print(event.statement))?;
            let mut later = record.events[last + 1..].iter().map(|event| event.context[0]);
            later.find(|&nth| outline.is_top_level(nth) && nth > record.events[last].context[0])
        };
        found.extend(seen.iter().filter_map(next).max().map(|nth| aside(Clutter::SecondSolution, nth)));
    }
    if !trials.log.iter().any(|trial| trial.output.has_extras()) {
        return Ok(found);
    }
    let (mut repeated, mut once) = (BTreeSet::new(), Vec::new());
    for prints in seen.iter().map(|(record, _)| printing(record)) {
        let mut known = BTreeSet::new();
        repeated.extend(prints.iter().filter(|&&nth| !known.insert(nth)));
        once = if prints.len() > once.len() { prints } else { once };
    }
    once.retain(|nth| !repeated.contains(nth));
    let keeping = |kept: &[usize]| {
        let prints = repeated.iter().chain(once.iter().filter(|nth| !kept.contains(nth))).copied().collect();
        let prints = asides::around_prints(outline, &prints).into_iter().map(|nth| aside(Clutter::DebugPrint, nth));
        found.iter().cloned().chain(prints).collect::<Vec<_>>()
    };
    // The answer is among the prints that run once: it is all of them, the last few, or the first few.
    let length = tests[0].answer.0.len();
    if once.len() <= 1 {
        return Ok(keeping(&once));
    }
    let counts = (1..=length.min(once.len() - 1)).rev();
    let choices = counts.clone().map(|count| &once[once.len() - count..]).chain(counts.map(|count| &once[..count]));
    for chosen in (once.len() <= length).then_some(&once[..]).into_iter().chain(choices).map(keeping) {
        let Some(tidy) = unless_halted(copier.build(set_aside(outline.tree, outline.tree.code, &chosen), Form::Plain))?
        else {
            continue;
        };
        let mut tidy = Trials::new(trials.problem, &*tidy, trials.limits());
        let ended: Vec<_> =
            seen.iter().map(|(_, trial)| trial).filter(|it| it.execution.ending == Ending::Success).take(2).collect();
        let results = tidy.run_all(&ended.iter().map(|trial| trial.test.clone()).collect::<Vec<_>>())?;
        if results
            .iter()
            .zip(ended)
            .all(|(new, old)| !new.output.has_extras() && tidy.answer(new) == trials.answer(old))
        {
            return Ok(chosen);
        }
    }
    Ok(found)
}

/// `code` is the original's, or an edited version of it.
pub fn set_aside(original: &Tree, code: &str, found: &[Aside]) -> String {
    let tree = Tree::parse(code, original.language).expect("it was parsed before");
    let (outline, old_line) = (Outline::of(&tree), old_lines(original.code, code));
    let start = |aside: &Aside| {
        let text = |code: &str, line: usize| code.lines().nth(line - 1).map(|line| line.trim().to_owned());
        let is_it = |line| {
            old_line(line) == *aside.lines.start() && text(code, line) == text(original.code, *aside.lines.start())
        };
        (0..outline.statements.len()).filter(|&nth| is_it(outline.statements[nth].line)).nth(aside.place_on_line)
    };
    let (second, others): (Vec<_>, Vec<_>) = found.iter().partition(|aside| aside.clutter == Clutter::SecondSolution);
    asides::without(
        &outline,
        &others.into_iter().filter_map(start).collect::<Vec<_>>(),
        second.into_iter().find_map(start),
    )
}
