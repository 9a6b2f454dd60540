//! Adds the report card to the findings.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::path::Path;
use std::rc::Rc;

use super::examination::Plan;
use super::findings::{Detail, Findings};
use crate::explain::card::{Card, Inspection, Inspector, counterparts};
use crate::explain::instrumented::{Copier, InstrumentedCopy, Run, Watch};
use crate::explain::locate::{Carded, Reason, old_lines};
use crate::judge::{Budget, Builder, Fault, Form, Halt, Language, Python, Search, Source, Trial, Trials};
use crate::syntax::{Outline, Tree};

const COMPARED: usize = 8;

/// `None` if no copy with probes can be built, or is of any use.
pub fn make<'a>(
    plan: &Plan,
    trials: &Trials<'a>,
    (counterexample, fault): (&Trial, &Fault),
    (tree, source, builder): (&Tree, &'a Source, &'a dyn Builder),
    findings: &mut Findings,
) -> Result<Option<Carded<'a>>, Halt> {
    let Some(path) = source.path().filter(|_| *fault != Fault::Slow || !counterexample.test.is_large) else {
        return Ok(None);
    };
    let (outline, mut built) = (Outline::of(tree), None);
    for copier in copiers(tree, path, builder, plan.enforced.memory) {
        let Some(copy) = copier.instrument(&outline, &[], Form::Instrumented)? else { continue };
        if copier.language == tree.language || behaves_alike(&copy, trials, counterexample)? {
            built = Some((copier, Rc::new(copy)));
            break;
        }
    }
    let Some((copier, copy)) = built else { return Ok(None) };

    // The card speaks of one case by itself.
    let (has_variables, hangs) = (copier.has_variables, findings.detail == Some(Detail::EndlessLoop));
    let is_possible = has_variables && findings.sitting.before.is_empty();
    let Some(inspector) =
        is_possible.then(|| Inspector::new(trials, plan.built_in, &counterexample.test, hangs)).flatten()
    else {
        return Ok(Some(Carded { copier, copy, inspected: None }));
    };
    let mut inspection = inspector.inspect(&outline, &copy)?;
    findings.card = Some(match &mut inspection {
        Some(inspection) => inspection.card(&inspector, &outline, &copy)?,
        None => inspector.bare_card(&outline, &copy)?,
    });
    Ok(Some(Carded { copier, copy, inspected: inspection.map(|inspection| (inspector, inspection.into())) }))
}

/// A proven fix can tell which phase is wrong where the program alone could not.
pub fn revise(
    plan: &Plan,
    trials: &Trials,
    counterexample: &Trial,
    (copier, copy): (&Copier, &InstrumentedCopy),
    findings: &Findings,
) -> Result<Option<Card>, Halt> {
    let (Some(first), Some(fix), Some(location), Some(language)) =
        (&findings.card, &findings.fix, &findings.location, findings.language)
    else {
        return Ok(None);
    };
    let trees = [&findings.code, &fix.mended].map(|code| Tree::parse(code, language).expect("it was parsed before"));
    let [outline, mended] = trees.each_ref().map(Outline::of);
    let edited: Vec<_> = location.suspects.iter().filter(|it| it.reason == Reason::Mended).map(|it| it.line).collect();
    if edited.is_empty() || first.accounts_for(&outline, &edited) {
        return Ok(None);
    }
    let hangs = findings.detail == Some(Detail::EndlessLoop);
    let inspector = Inspector::new(trials, plan.built_in, &counterexample.test, hangs);
    let Some((inspector, right_copy)) = inspector.zip(copier.instrument(&mended, &[], Form::Instrumented)?) else {
        return Ok(None);
    };
    let Some(right) = inspector.inspect(&mended, &right_copy)?.filter(Inspection::is_flawless) else { return Ok(None) };
    let counterparts = counterparts(&mended, &outline, old_lines(&findings.code, &fix.mended));
    let own = inspector.inspect_like(right, &counterparts, &outline, copy)?;
    let phases = |card: &Card| card.wrong().map(|row| row.phase).collect::<Vec<_>>();
    Ok(own.and_then(|own| own.card_in_hindsight(&outline, &edited)).filter(|card| phases(card) != phases(first)))
}

/// The ways to make a copy with probes, the best first.
pub fn copiers<'a>(tree: &Tree, path: &'a Path, builder: &'a dyn Builder, memory: u64) -> Vec<Copier<'a>> {
    // On tiny inputs, PyPy has no time to compile anything, and CPython is several times faster.
    let quicker =
        (tree.language == Language::Python(Python::PyPy)).then_some((Language::Python(Python::CPython), true));
    let copier = |(language, has_variables)| Copier {
        builder,
        path,
        language,
        has_variables,
        memory,
        python_probes: OnceCell::new(),
    };
    quicker.into_iter().chain([(tree.language, true), (tree.language, false)]).map(copier).collect()
}

/// On the counterexample, and on the inputs that the program was given last.
fn behaves_alike(copy: &InstrumentedCopy, trials: &Trials, counterexample: &Trial) -> Result<bool, Halt> {
    let others = trials.log.iter().rev().map(|trial| &**trial).step_by(trials.log.len().div_ceil(COMPARED));
    let known: Vec<_> =
        others.chain([counterexample]).filter(|it| !it.test.is_large && it.execution.has_finished()).collect();
    let (runs, mut alike): (Vec<Run>, _) = (known.iter().map(|trial| (None, &trial.test)).collect(), 0);
    copy.run(&runs, Watch::Fuel, &mut Budget::new(Search::Watching, usize::MAX), |(_, test), execution| {
        let (own, copied) = (&known[alike].execution, Trial::new(trials.problem, test, execution).execution);
        let is_alike = (own.ending, &own.stdout) == (copied.ending, &copied.stdout);
        alike += usize::from(is_alike);
        if is_alike { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(alike == known.len() && alike > 0)
}
