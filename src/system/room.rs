//! Whether the scratch disk has room. A program whose output is lost does not say so, and would pass for wrong.
//!
//! Runs go side by side, and the one that filled the disk frees it as it ends. So a shortage that any of them sees
//! counts against all work that had begun by then.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::platform;
use crate::judge::{Execution, Halt};
use crate::text::text;

/// A margin, so that the disk is not filled and freed again between two looks.
const LEAST_BYTES: u64 = 4 << 20;
/// A compiler that fails removes what it had written, and only then do we look.
const LEAST_BYTES_FOR_A_TOOL: u64 = 32 << 20;
const TOOLS_WORDS: [&str; 3] = ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];

static SHORTAGES: AtomicUsize = AtomicUsize::new(0);

pub struct Room {
    folder: PathBuf,
    shortages_before: usize,
}

impl Room {
    pub fn of(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), shortages_before: SHORTAGES.load(Ordering::SeqCst) }
    }

    pub fn check(&self) -> Result<(), Halt> {
        self.settle(self.is_below(LEAST_BYTES))
    }

    /// Before a compiler's failure is blamed on the code.
    pub fn check_after_failure(&self, tool: &Execution) -> Result<(), Halt> {
        // The learner's own lines are quoted with an indent.
        let mut own_lines = tool.stderr.lines().filter(|line| !line.starts_with(' '));
        let complains = own_lines.any(|line| TOOLS_WORDS.iter().any(|words| line.contains(words)));
        self.settle(complains || self.is_below(LEAST_BYTES_FOR_A_TOOL))
    }

    /// Fails if any run has seen a shortage since this was made.
    pub fn has_lasted(&self) -> Result<(), Halt> {
        if SHORTAGES.load(Ordering::SeqCst) == self.shortages_before { Ok(()) } else { Err(shortage(&self.folder)) }
    }

    fn is_below(&self, bytes: u64) -> bool {
        platform::free_bytes(&self.folder).is_some_and(|free| free < bytes)
    }

    fn settle(&self, is_short: bool) -> Result<(), Halt> {
        SHORTAGES.fetch_add(usize::from(is_short), Ordering::SeqCst);
        self.has_lasted()
    }
}

pub fn shortage(folder: &Path) -> Halt {
    let (folder, variable) = (folder.display(), if cfg!(windows) { "TMP" } else { "TMPDIR" });
    Halt::NoRoom(text!(
        "임시 폴더({folder})가 있는 디스크에 남은 공간이 부족해 계속할 수 없습니다. 공간을 비우거나 {variable} 환경 변수를 다른 디스크의 폴더로 바꿔 주세요",
        "the disk of the temporary folder {folder} is full, or nearly so. Free some space, or set {variable} to a folder on another disk"
    ))
}
