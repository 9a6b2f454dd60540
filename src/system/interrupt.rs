//! Ctrl-C only raises a flag, so that children and scratch files are cleaned up.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::judge::Halt;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn catch() {
    static ONCE: Once = Once::new();
    // Without the handler the command still works; it just cannot tidy up after Ctrl-C.
    ONCE.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))));
}

pub fn check() -> Result<(), Halt> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Halt::Interrupted) } else { Ok(()) }
}
