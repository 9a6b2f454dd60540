//! Mends one wrong phase after another, and then proves the whole.
//!
//! Each phase is searched in its own code, with "this phase is right" as the test. So a program with three faults
//! takes three small searches, and one that cannot be mended does not hide the others.

use super::location::{PartialFix, Reason, Suspect, line_edits, old_lines};
use super::phase::{Found, PhaseSearch};
use super::repair::{Outcome, Proof, Repair, Trust};
use crate::explain::card::{Inspection, Inspector, Rows, Suspicion};
use crate::explain::instrumented::InstrumentedCopy;
use crate::judge::{Form, Halt};
use crate::syntax::{Outline, Tree};
use std::rc::Rc;

/// For one phase, and for the program.
const MOST_EDITS_OF_A_PHASE: usize = 3;
const MOST_SEARCHES: usize = 11;

/// The program after some edits.
#[derive(Clone)]
pub struct Version {
    pub code: String,
    pub copy: Rc<InstrumentedCopy>,
    pub inspection: Rc<Inspection>,
    pub trust: Trust,
    /// What is said of each edit, at its lines in the original.
    pub suspects: Vec<Suspect>,
}

impl Repair<'_> {
    /// `suspicion` is that of each statement of the original.
    pub fn mend_phases(
        &mut self,
        inspector: &mut Inspector,
        original: &Version,
        suspicion: &[f32],
    ) -> Result<Outcome, Halt> {
        // Every edit of `settled` has made some phase right. Those of `current` may be only half the way.
        let (mut settled, mut current, mut given_up) = (original.clone(), original.clone(), Rows::NONE);
        let (mut outcome, mut hints, mut beyond_edits) = (Outcome::default(), Vec::new(), Rows::NONE);
        for _ in 0..MOST_SEARCHES {
            let suspicions = current.inspection.suspicions();
            // One that is not certain may only follow from another, so it is worth a search only where it is the last.
            let is_open = |it: &&Suspicion| !it.rows.meets(given_up) && (it.is_certain || given_up.is_empty());
            let (ranks, Some(suspicion)) = (suspicion, suspicions.iter().find(is_open)) else { break };
            let tree = Tree::parse(&current.code, self.copier.language).expect("it was parsed before");
            let (outline, old_line) = (Outline::of(&tree), old_lines(&original.code, &current.code));
            let is_last = suspicions.len() == 1 && !current.inspection.is_unfinished();
            let may_chain = current.trust.edits + 1 < settled.trust.edits + MOST_EDITS_OF_A_PHASE;
            let mut search = PhaseSearch::new(self, inspector, &outline, &current, suspicion.clone(), is_last);
            let (is_rewrite, is_chained) =
                (suspicion.rows.meets(beyond_edits), current.trust.edits > settled.trust.edits);
            let found = if is_rewrite { search.rewrite()? } else { search.run(is_chained, may_chain)? };
            let likeliest = (current.trust.edits == 0 && !is_rewrite).then(|| search.likeliest_line(ranks)).flatten();
            let told = |lines: &[usize], reason: Reason| {
                let reason = if is_rewrite { Reason::Rewritten } else { reason };
                let own = lines.iter().map(|&line| Suspect::new(old_line(line), reason.clone()));
                current.suspects.iter().cloned().chain(own).collect::<Vec<_>>()
            };
            let next = match &found {
                Some(Found::Whole(edit, proof)) => {
                    outcome.suspects = told(&edit.lines, Reason::Mended);
                    outcome.suspects.iter_mut().for_each(|suspect| suspect.promote(Reason::Mended));
                    outcome.mended = Some((edit.apply(tree.code), proof.clone()));
                    return Ok(outcome);
                }
                Some(Found::Phase { edit, .. }) => Some((edit, told(&edit.lines, Reason::MendsPhase))),
                Some(Found::Part { edit, mended, tried }) => {
                    let suspects = told(&edit.lines, Reason::Helps { mended: *mended, tried: *tried });
                    hints.extend(
                        suspects
                            .get(settled.suspects.len())
                            .filter(|_| current.trust.edits == settled.trust.edits)
                            .cloned(),
                    );
                    Some((edit, suspects)).filter(|_| may_chain)
                }
                None => None,
            };
            let next = match next {
                Some((edit, suspects)) => {
                    self.version(inspector, &edit.apply(tree.code), current.trust.and(edit), suspects)?
                }
                None => None,
            };
            // The edited program is read anew, and must bear out what its edit was thought to do.
            let is_mended = matches!(found, Some(Found::Phase { .. }));
            let wanted = current.inspection.right()
                | if is_mended && suspicion.is_certain { suspicion.rows } else { Rows::NONE };
            let Some(mut next) = next.filter(|next| !next.inspection.wrong().meets(wanted)) else {
                hints.extend(
                    likeliest
                        .filter(|_| suspicion.is_certain)
                        .map(|line| Suspect::new(old_line(line), Reason::InWrongPhase)),
                );
                *if is_rewrite { &mut given_up } else { &mut beyond_edits } |= suspicion.rows;
                current = settled.clone();
                continue;
            };
            if let Some(Found::Phase { states, .. }) = found.filter(|_| suspicion.is_certain) {
                next.suspects.iter_mut().for_each(|suspect| suspect.promote(Reason::MendsPhase));
                let PartialFix { mut phases, inputs, .. } =
                    outcome.partial.take().unwrap_or(PartialFix { inputs: states, ..PartialFix::default() });
                phases.extend(
                    current
                        .inspection
                        .phases(suspicion.rows)
                        .into_iter()
                        .filter(|it| !phases.contains(it))
                        .collect::<Vec<_>>(),
                );
                outcome.partial = Some(PartialFix {
                    phases,
                    edits: line_edits(&original.code, &next.code),
                    inputs: inputs.min(states),
                });
                settled = next.clone();
            }
            // Two suspicions may have had one cause.
            if next.inspection.suspicions().is_empty() && !next.inspection.is_unfinished() {
                match self.prove_code(&next.code, next.trust)? {
                    proof @ (Proof::Accepted { .. } | Proof::ExtraOutput) => {
                        next.suspects.iter_mut().for_each(|suspect| suspect.promote(Reason::Mended));
                        return Ok(Outcome {
                            mended: Some((next.code, proof)),
                            suspects: next.suspects,
                            ..Outcome::default()
                        });
                    }
                    Proof::Fails(Some(test)) => {
                        inspector.add_failure(&test);
                        next = self.version(inspector, &next.code, next.trust, next.suspects.clone())?.unwrap_or(next);
                    }
                    _ => {}
                }
            }
            current = next;
        }
        outcome.suspects = settled.suspects.into_iter().chain(hints).collect();
        Ok(outcome)
    }

    fn version(
        &self,
        inspector: &Inspector,
        code: &str,
        trust: Trust,
        suspects: Vec<Suspect>,
    ) -> Result<Option<Version>, Halt> {
        let tree = Tree::parse(code, self.copier.language).expect("it was parsed before");
        let outline = Outline::of(&tree);
        let Some(copy) = self.copier.instrument(&outline, &[], Form::Instrumented)? else { return Ok(None) };
        let inspection = inspector.inspect(&outline, &copy)?;
        Ok(inspection.map(|it| Version {
            code: code.to_owned(),
            copy: copy.into(),
            inspection: it.into(),
            trust,
            suspects,
        }))
    }
}
