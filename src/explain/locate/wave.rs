//! Edits in the order of their promise, and in batches that one build can switch between.

use crate::explain::rig::Rig;
use crate::syntax::Outline;
use crate::syntax::edits::{self, Edit};
use crate::syntax::rigging::Switch;

/// A Java method holds at most 64 KB.
const WAVE_BYTES: usize = 60_000;
/// These already have far more edits than can be tried.
const MOST_STATEMENTS: usize = 300;

pub struct Candidate {
    pub edit: Edit,
    pub promise: f32,
    /// How many of the panel's failing inputs it passes, and how many it was tried on.
    pub mended: (usize, usize),
}

pub struct Wave {
    pub rig: Rig,
    pub candidates: Vec<Candidate>,
    /// Those that ended without a crash on the simplest failing input.
    pub viable: Vec<usize>,
    /// Those that passed it.
    pub hopeful: Vec<usize>,
}

/// The most promising first.
pub fn candidates(outline: &Outline, suspicion: &[f32]) -> Vec<Candidate> {
    let candidate =
        |edit: Edit| Candidate { promise: edit.weight.powi(2) * suspicion[edit.statement], edit, mended: (0, 0) };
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
    solos: &mut Vec<Edit>,
) -> Vec<Candidate> {
    let (mut wave, mut bytes) = (Vec::new(), 0);
    while let Some(candidate) = (wave.len() < size && bytes < WAVE_BYTES).then(|| waiting.next()).flatten() {
        let needed = || Switch::of(outline, &candidate.edit).map(|switch| switch.bytes());
        match if outline.tree.is_python() { Some(0) } else { needed() } {
            Some(more) => {
                bytes += more;
                wave.push(candidate);
            }
            None => solos.push(candidate.edit),
        }
    }
    wave
}
