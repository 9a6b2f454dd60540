//! Adds the wrong line and a proven fix to the findings.

use std::collections::HashSet;
use std::time::Duration;

use super::exam::Usher;
use super::examination::Plan;
use super::findings::{Breach, Findings, Note};
use super::proof::Prover;
use crate::explain::causes;
use crate::explain::clues::Clue;
use crate::explain::locate::{self, Carded, Inquiry, Located, Undefined};
use crate::judge::{Budget, Builder, Fault, Halt, Language, Profile, Search, Supervisor, Trial, Trials};
use crate::syntax::{Tree, size};

/// So many tests on which a disputed rule matters show which reading a program takes.
const DISPUTED_RUNS: usize = 30;

/// A program's syntax tree, unless no copy of it may be made.
pub struct Copyable<'a> {
    pub tree: Option<Tree<'a>>,
    obstacle: Option<Note>,
}

impl<'a> Copyable<'a> {
    pub fn of(profile: &'a Profile) -> Self {
        let tree = profile.language.and_then(|language| Tree::parse(&profile.code, language));
        let obstacle = profile
            .outside
            .clone()
            .map(Note::ReachesOutside)
            .or(tree.as_ref().and_then(size::excess).map(Note::TooLarge));
        Self { tree: tree.filter(|_| obstacle.is_none()), obstacle }
    }
}

/// With no failure, only a variable that is read before it is set gets a fix.
pub fn find(
    plan: &Plan,
    trials: &mut Trials,
    failure: Option<(&Trial, &Fault)>,
    (Copyable { tree, obstacle }, carded): (Copyable, Option<Carded>),
    (builder, supervisor): (&dyn Builder, &dyn Supervisor),
    findings: &mut Findings,
) -> Result<(), Halt> {
    let undefined = findings.violation.as_ref().and_then(|violated| {
        let unset = if let Breach::Unset { variables, .. } = &violated.breach { &variables[..] } else { &[] };
        Some(Undefined { line: violated.line?, test: &violated.test, unset })
    });
    if failure.is_none() && undefined.is_none_or(|it| it.unset.is_empty()) {
        return Ok(());
    }
    let profile = trials.profile();
    if tree.is_some() {
        settle_dispute(plan, trials)?;
        trials.allows_dispute |=
            carded.iter().flat_map(|it| &it.inspected).any(|(_, inspection)| inspection.dissents());
    }

    let (source, sitting, trials) = (&findings.source, &findings.sitting, &*trials);
    let searched_in = carded.as_ref().map(|it| it.copier.language).or(profile.language);
    let example = findings.counterexample.as_ref().map(|example| &example.test);
    let failures: Vec<_> = example.into_iter().chain(undefined.map(|it| it.test)).cloned().collect();
    let mut prover = Prover {
        plan,
        source,
        builder,
        sitting,
        original: trials,
        failures: &failures,
        had_violation: findings.violation.is_some(),
        seen: HashSet::new(),
        hopeless: HashSet::new(),
        upsetting: None,
        searched_in,
    };
    let prove = &mut |code: &str, trust| prover.prove(code, trust);
    let Located { mut location, fix, partial, mut replay, was_probed, was_cut_short, keeps_violation } =
        match (failure, undefined) {
            (Some((counterexample, fault)), _) => {
                let (builder, built_in, model, memory) =
                    (&Usher { builder, sitting }, plan.built_in, findings.model(), plan.enforced.memory);
                Inquiry {
                    source,
                    builder,
                    supervisor,
                    trials,
                    built_in,
                    counterexample,
                    fault,
                    model,
                    named_phase: findings.first_difference.as_ref().map(|first| first.right.moment.phase),
                    undefined,
                    memory,
                    is_idle: findings.is_idle(),
                }
                .conduct(tree.as_ref(), carded, prove)?
            }
            (None, Some(undefined)) => locate::initialise(tree.as_ref(), undefined, prove)?,
            (None, None) => unreachable!("there was nothing to explain"),
        };
    if !sitting.before.is_empty() {
        // The records run through several cases, and the truth through one.
        location.forget_states();
        replay = None;
    }
    if let Some((tree, (counterexample, _))) = tree.as_ref().zip(failure) {
        let causes = causes::of(tree, &location.suspects, &counterexample.execution);
        findings.clues.extend(causes.into_iter().map(|(cause, line)| Clue::UsualCause { cause, line }));
    }

    findings.notes.extend(was_cut_short.then_some(Note::CutShort(Search::Mending)));
    findings.notes.extend(keeps_violation.then_some(Note::FixKeepsViolation));
    let has_probes = profile.language.is_some_and(Language::can_be_probed);
    let unprobed = (!was_probed && fix.is_none() && failure.is_some()).then_some(if has_probes {
        Note::NotProbed
    } else {
        Note::NoLinesOffered
    });
    findings.notes.extend(obstacle.or(unprobed).filter(|note| !findings.notes.contains(note)));
    findings.code.clone_from(&profile.code);
    findings.language = profile.language;
    findings.location = (!location.suspects.is_empty()).then_some(location);
    (findings.fix, findings.partial_fix, findings.replay) = (fix, partial, replay);
    Ok(())
}

/// A fix may take the other reading of a disputed rule only if the program already does.
fn settle_dispute(plan: &Plan, trials: &mut Trials) -> Result<(), Halt> {
    let problem = trials.problem;
    let disputed = plan.built_in.iter().filter(|test| !test.is_large && test.is_disputed(problem));
    let tests: Vec<_> = disputed.take(DISPUTED_RUNS).cloned().collect();
    let mut budget = Budget::new(Search::Mending, usize::MAX);
    trials.impatiently(Duration::ZERO, |trials| trials.search(&tests, &mut budget, |_, _| false))?;
    trials.allows_dispute = trials.takes_other_reading();
    Ok(())
}
