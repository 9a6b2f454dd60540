//! How far a long simulation has come, for whoever shows it. Telling costs one store.

use std::sync::atomic::{AtomicU64, Ordering};

static STEP_AND_LAST: AtomicU64 = AtomicU64::new(0);

pub fn reach(step: usize, last: usize) {
    STEP_AND_LAST.store((step as u64) << 32 | last as u64, Ordering::Relaxed);
}

/// The step and the last one, once any simulation has told them.
pub fn reached() -> Option<(u32, u32)> {
    let both = STEP_AND_LAST.load(Ordering::Relaxed);
    (both != 0).then_some(((both >> 32) as u32, both as u32))
}
