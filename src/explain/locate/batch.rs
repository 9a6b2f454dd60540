//! Edits in the order of their promise, and in batches that one build can switch between.

use super::weights::USUAL_CURE;
use crate::explain::instrumented::InstrumentedCopy;
use crate::problem::mistake::Variant;
use crate::syntax::Outline;
use crate::syntax::edits::{self, Edit};
use crate::syntax::instrument::Switch;

/// A Java method holds at most 64 KB.
const BATCH_BYTES: usize = 60_000;
/// These already have far more edits than can be tried.
const MOST_STATEMENTS: usize = 300;

#[derive(Clone)]
pub struct Candidate {
    pub edit: Edit,
    pub promise: f32,
    /// How many of the panel's failing inputs it passes, and how many it was tried on.
    pub mended: usize,
    pub tried: usize,
}

pub struct Batch {
    pub copy: InstrumentedCopy,
    pub candidates: Vec<Candidate>,
    /// Those that passed the simplest failing input.
    pub hopeful: Vec<usize>,
}

/// The most promising first. The usual cure of a mistake that was named is likelier than it would be.
pub fn candidates(outline: &Outline, suspicion: &[f32], model: &[Variant]) -> Vec<Candidate> {
    let candidate = |mut edit: Edit| {
        if edit.cure.is_some() && model.iter().any(|variant| variant.mistake.cure == edit.cure) {
            edit.weight = edit.weight.powf(USUAL_CURE);
        }
        Candidate { promise: edit.weight.powi(2) * suspicion[edit.statement], edit, mended: 0, tried: 0 }
    };
    let mut suspects: Vec<_> = (0..suspicion.len()).filter(|&nth| suspicion[nth] > 0.0).collect();
    suspects.sort_by(|&a, &b| suspicion[b].total_cmp(&suspicion[a]));
    suspects.truncate(MOST_STATEMENTS);
    let mut candidates: Vec<_> =
        edits::all(outline, |nth| suspects.contains(&nth)).into_iter().map(candidate).collect();
    candidates.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    candidates
}

/// Takes the next edits that one build can switch between, and sets the others aside.
pub fn next(
    outline: &Outline,
    waiting: &mut impl Iterator<Item = Candidate>,
    size: usize,
    unswitchable: &mut Vec<Edit>,
) -> Vec<Candidate> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while let Some(candidate) = (batch.len() < size && bytes < BATCH_BYTES).then(|| waiting.next()).flatten() {
        let needed = || Switch::of(outline, &candidate.edit).map(|switch| switch.bytes());
        match if outline.tree.is_python() { Some(0) } else { needed() } {
            Some(more) => {
                bytes += more;
                batch.push(candidate);
            }
            None => unswitchable.push(candidate.edit),
        }
    }
    batch
}
