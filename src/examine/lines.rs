//! Adds the wrong line and a proven fix to the findings.

use super::exam::Usher;
use super::examination::Plan;
use super::findings::{Findings, Note};
use super::proof::Prover;
use crate::explain::causes;
use crate::explain::clues::Clue;
use crate::explain::locate::{Inquiry, Located};
use crate::judge::{Builder, Fault, Halt, Language, Search, Supervisor, Trial, Trials};
use crate::syntax::Tree;

pub fn find(
    plan: &Plan,
    trials: &Trials,
    (counterexample, fault): (&Trial, &Fault),
    (builder, supervisor): (&dyn Builder, &dyn Supervisor),
    findings: &mut Findings,
) -> Result<(), Halt> {
    let (source, profile, built_in, memory) = (&findings.source, trials.profile(), plan.built_in, plan.enforced.memory);
    // Undefined behaviour on some other input says nothing about this failure.
    let violated = findings.violation.as_ref().filter(|violated| violated.test.input == counterexample.test.input);
    let violation = violated.and_then(|violated| violated.line);
    let is_checked = findings.violation.is_none() || violation.is_some();

    let (model, sitting) = (findings.model(), &findings.sitting);
    let prover = Prover {
        spell: trials.spell,
        plan,
        source,
        profile,
        builder,
        sitting,
        counterexample: &counterexample.test,
        is_checked,
    };
    let builder = &Usher { builder, sitting };
    let inquiry =
        Inquiry { source, builder, supervisor, trials, built_in, counterexample, fault, model, violation, memory };
    let Located { mut location, fix, mut replay, was_probed, was_cut_short } =
        inquiry.conduct(&mut |code| prover.prove(code))?;
    if !sitting.before.is_empty() {
        // The records run through several cases, and the truth through one.
        location.forget_states();
        replay = None;
    }
    if let Some(tree) = profile.language.and_then(|language| Tree::parse(&profile.code, language)) {
        let causes = causes::of(&tree, &location.suspects, &counterexample.execution);
        findings.clues.extend(causes.into_iter().map(|(cause, line)| Clue::UsualCause { cause, line }));
    }

    findings.notes.extend(was_cut_short.then_some(Note::CutShort(Search::Mending)));
    if !was_probed && fix.is_none() {
        let has_probes = profile.language.is_some_and(Language::can_be_probed);
        findings.notes.push(if has_probes { Note::NotProbed } else { Note::NoLinesOffered });
    }
    findings.code.clone_from(&profile.code);
    findings.language = profile.language;
    findings.location = (!location.suspects.is_empty()).then_some(location);
    (findings.fix, findings.replay) = (fix, replay);
    Ok(())
}
