//! Builds a learner's program and runs it under limits. This is not a sandbox: it guards against
//! honest bugs only.

mod child;
mod languages;
mod platform;
mod program;
mod quirks;

use std::io;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

pub use child::{Ending, Execution, Limits};
pub use languages::{Language, Python};
pub use program::{BuildError, Program, Source};

use crate::text::{Text, text};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Why running programs could not go on.
#[derive(Debug)]
pub enum Halt {
    /// By Ctrl-C or a request to terminate.
    Interrupted,
    Failed(Text),
}

impl From<Text> for Halt {
    fn from(cause: Text) -> Self {
        Self::Failed(cause)
    }
}

impl From<io::Error> for Halt {
    fn from(cause: io::Error) -> Self {
        text!(
            "임시 폴더에서 작업할 수 없습니다: {cause}",
            "cannot work in the scratch folder: {cause}",
            cause = Text::from(&cause)
        )
        .into()
    }
}

/// From here on Ctrl-C only raises a flag, so that children and scratch files are cleaned up.
fn take_charge() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // Without the handler the command still works; it just cannot tidy up after Ctrl-C.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        platform::prepare();
    });
}

pub fn check_interrupt() -> Result<(), Halt> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Halt::Interrupted) } else { Ok(()) }
}
