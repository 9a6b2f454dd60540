//! Ctrl-C raises a flag, so that children and scratch files are cleaned up. So does a save under `--watch`.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::judge::Halt;

/// As a shell reports a command that Ctrl-C has ended.
pub const EXIT_CODE: u8 = 130;
const TIME_TO_TIDY_UP: Duration = Duration::from_millis(800);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static OUTDATED: AtomicBool = AtomicBool::new(false);

pub fn catch() {
    static ONCE: Once = Once::new();
    // Without the handler the command still works; it just cannot tidy up after Ctrl-C.
    ONCE.call_once(|| drop(ctrlc::set_handler(obey)));
}

/// Work that never looks at the flag, such as parsing a huge file, is not waited for. Our children end when we do, and
/// the next run sweeps the scratch folders.
fn obey() {
    INTERRUPTED.store(true, Ordering::Relaxed);
    std::thread::sleep(TIME_TO_TIDY_UP);
    std::process::exit(EXIT_CODE.into());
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
