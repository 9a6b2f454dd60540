//! Ctrl-C only raises a flag, so that children and scratch files are cleaned up. So does a save under `--watch`.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::judge::Halt;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static OUTDATED: AtomicBool = AtomicBool::new(false);

pub fn catch() {
    static ONCE: Once = Once::new();
    // Without the handler the command still works; it just cannot tidy up after Ctrl-C.
    ONCE.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))));
}

/// While it is set, all work ends as it does after Ctrl-C.
pub fn set_outdated(is_outdated: bool) {
    OUTDATED.store(is_outdated, Ordering::Relaxed);
}

pub fn check() -> Result<(), Halt> {
    if [&INTERRUPTED, &OUTDATED].iter().any(|flag| flag.load(Ordering::Relaxed)) {
        Err(Halt::Interrupted)
    } else {
        Ok(())
    }
}
