//! The folder in which a program is built and run.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;

use tempfile::TempDir;

use super::room::Room;
use crate::judge::Halt;

const PREFIX: &str = "sangeo-";
/// A file that a live run keeps locked. The system lets go of the lock however the run ends.
const CLAIM: &str = "sangeo.lock";
/// Written once the lock is held, so that a folder is never swept before that.
const CLAIM_TEXT: &str = "sangeo's scratch folder. It is removed once nothing has this file locked.\n";

pub struct Scratch {
    // Windows may not remove a file that is open, so this is dropped first.
    _claim: File,
    folder: TempDir,
    pub room: Room,
}

impl Scratch {
    pub fn new() -> Result<Self, Halt> {
        static SWEPT: Once = Once::new();
        let parents = parents();
        SWEPT.call_once(|| parents.iter().for_each(|parent| sweep(parent)));
        let (own, substitutes) = parents.split_last().expect("there is always one");
        Ok(substitutes.iter().find_map(|parent| Self::within(parent).ok()).map_or_else(|| Self::within(own), Ok)?)
    }

    fn within(parent: &Path) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        let mut claim = File::create(folder.path().join(CLAIM))?;
        // On a disk that has no locks, no folder is ever swept.
        if claim.lock().is_ok() {
            claim.write_all(CLAIM_TEXT.as_bytes())?;
        }
        Ok(Self { _claim: claim, folder, room: Room::of(parent) })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// MinGW's assembler and linker fail on a path outside ASCII, as under a Hangul user name. So shared folders come
/// before such a one.
fn parents() -> Vec<PathBuf> {
    let (own, is_ascii) = (std::env::temp_dir(), |path: &PathBuf| path.as_os_str().is_ascii());
    let shared = ["PUBLIC", "ProgramData"].into_iter().filter_map(std::env::var_os).map(PathBuf::from);
    shared.filter(|shared| is_ascii(shared) && !is_ascii(&own)).chain([own.clone()]).collect()
}

/// Removes the folders of runs that were killed.
fn sweep(parent: &Path) {
    for entry in parent.read_dir().into_iter().flatten().flatten() {
        let is_like_ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
        // A link is no folder here.
        if is_like_ours && entry.file_type().is_ok_and(|kind| kind.is_dir()) && is_abandoned(&entry.path()) {
            let _ = std::fs::remove_dir_all(entry.path());
        }
    }
}

fn is_abandoned(folder: &Path) -> bool {
    let (claim, mut text) = (folder.join(CLAIM), String::new());
    let has_our_size = claim.symlink_metadata().is_ok_and(|it| it.is_file() && it.len() == CLAIM_TEXT.len() as u64);
    has_our_size
        && (File::options().read(true).write(true).open(claim))
            .is_ok_and(|mut claim| claim.try_lock().is_ok() && claim.read_to_string(&mut text).is_ok())
        && text == CLAIM_TEXT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_dead_folders_are_swept() {
        let parent = tempfile::tempdir().unwrap();
        let live = Scratch::within(parent.path()).unwrap();
        let folder = |name: &str, file: &str, text: &str| {
            let folder = parent.path().join(name);
            std::fs::create_dir(&folder).and_then(|()| std::fs::write(folder.join(file), text)).unwrap();
            folder
        };
        let dead = folder("sangeo-dead", CLAIM, CLAIM_TEXT);
        let kept = [
            live.path().to_owned(),
            folder("sangeo-starting", CLAIM, ""),
            folder("sangeo-notes", "mine.txt", CLAIM_TEXT),
            folder("a-copy", CLAIM, CLAIM_TEXT),
        ];
        sweep(parent.path());
        assert_eq!((dead.exists(), kept.map(|folder| folder.exists())), (false, [true; 4]));
    }
}
