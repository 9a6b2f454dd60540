//! Things that are slow to make and the same for every program, kept in the user's cache folder.

use std::collections::BTreeSet;
use std::fs::File;
use std::hash::Hash;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use flate2::CrcWriter;
use walkdir::WalkDir;

use super::interrupt;
use crate::problem::board_tracker::hash;

/// A precompiled header is 100 MB, and each new compiler leaves the old one's behind.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 3600);
const LOCK: &str = "lock";
/// Holds the [`inventory`] of an entry as it was made.
const SEAL: &str = "ready";

/// The folder that `make` has filled for this key, now or earlier, and again if it was damaged since.
/// `None` if it cannot be had, and the caller must do without.
pub fn entry(name: &str, key: impl Hash, make: impl FnOnce(&Path) -> bool) -> Option<PathBuf> {
    // To read a header through takes a tenth of a build, and one program needs many.
    static FOUND_WHOLE: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let found_whole = || FOUND_WHOLE.lock().expect("nothing panics with it");
    let (root, name) = (root()?.join("built"), format!("{name}-{:016x}", hash(key)));
    let known = found_whole().get(&root.join(&name)).filter(|folder| folder.join(SEAL).exists()).cloned();
    known.or_else(|| entry_in(&root, &name, make).inspect(|folder| drop(found_whole().replace(folder.clone()))))
}

pub fn root() -> Option<PathBuf> {
    match std::env::var_os("SANGEO_CACHE") {
        Some(root) => std::path::absolute(root).ok(),
        None => Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("sangeo")),
    }
}

fn entry_in(root: &Path, name: &str, make: impl FnOnce(&Path) -> bool) -> Option<PathBuf> {
    let folder = root.join(name);
    std::fs::create_dir_all(&folder).ok()?;
    // The system lets go of the lock if we die, and only a whole entry is sealed.
    let lock = File::create(folder.join(LOCK)).ok()?;
    while let Err(refusal) = lock.try_lock() {
        matches!(refusal, std::fs::TryLockError::WouldBlock).then(|| interrupt::check().ok())??;
        std::thread::sleep(Duration::from_millis(5));
    }
    lock.set_modified(SystemTime::now()).ok()?;
    let is_whole = |seal: String| inventory(&folder).is_ok_and(|now| now == seal);
    if !std::fs::read_to_string(folder.join(SEAL)).is_ok_and(is_whole) {
        drop_unused(root);
        empty(&folder);
        if !(make(&folder) && inventory(&folder).and_then(|seal| std::fs::write(folder.join(SEAL), seal)).is_ok()) {
            // Half a header may be what has filled the disk.
            empty(&folder);
            return None;
        }
    }
    Some(folder)
}

/// Each file's name, length and checksum. A power cut can damage a file and leave its length and its date.
fn inventory(folder: &Path) -> io::Result<String> {
    let mut listing = String::from("sangeo's files:\n");
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && ![LOCK, SEAL].iter().any(|own| entry.file_name() == *own) {
            let mut sum = CrcWriter::new(io::sink());
            let length = io::copy(&mut BufReader::with_capacity(1 << 18, File::open(entry.path())?), &mut sum)?;
            let name = entry.path().strip_prefix(folder).unwrap_or(entry.path()).display();
            listing += &format!("{name} {length} {:08x}\n", sum.crc().sum());
        }
    }
    Ok(listing)
}

fn empty(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten().filter(|entry| entry.file_name() != LOCK) {
        let _ = std::fs::remove_file(entry.path()).or_else(|_| std::fs::remove_dir_all(entry.path()));
    }
}

/// Has an entry made anew the next time.
pub fn distrust(folder: &Path) {
    let _ = std::fs::remove_file(folder.join(SEAL));
}

fn drop_unused(root: &Path) {
    let idle = |folder: &Path| folder.join(LOCK).metadata().ok()?.modified().ok()?.elapsed().ok();
    for folder in root.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
        if idle(&folder).is_some_and(|idle| idle > KEPT_FOR) {
            let _ = std::fs::remove_dir_all(folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn an_entry_is_made_once_and_never_seen_half_made() {
        let (root, made) = (tempfile::tempdir().unwrap(), AtomicUsize::new(0));
        assert_eq!(entry_in(root.path(), "a", |_| false), None);
        let make = |folder: &Path| {
            made.fetch_add(1, Ordering::Relaxed);
            std::thread::sleep(Duration::from_millis(30));
            std::fs::write(folder.join("file"), "").is_ok()
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| assert!(entry_in(root.path(), "a", make).unwrap().join("file").exists()));
            }
        });
        assert_eq!(made.into_inner(), 1);
    }

    #[test]
    fn a_damaged_entry_is_made_again() {
        let root = tempfile::tempdir().unwrap();
        let make = |folder: &Path| {
            std::fs::create_dir(folder.join("in"))
                .and_then(|()| std::fs::write(folder.join("in/file"), "whole"))
                .is_ok()
        };
        let file = entry_in(root.path(), "a", make).unwrap().join("in/file");
        for damage in [Some("who"), Some("whale"), Some(""), None] {
            damage.map_or_else(|| std::fs::remove_file(&file), |text| std::fs::write(&file, text)).unwrap();
            entry_in(root.path(), "a", make).unwrap();
            assert_eq!(std::fs::read_to_string(&file).unwrap(), "whole", "{damage:?}");
        }
    }

    #[test]
    fn only_entries_long_unused_are_dropped() {
        let root = tempfile::tempdir().unwrap();
        let [old, recent] = ["old", "recent"].map(|name| entry_in(root.path(), name, |_| true).unwrap());
        File::create(old.join(LOCK)).unwrap().set_modified(SystemTime::now() - 2 * KEPT_FOR).unwrap();
        entry_in(root.path(), "new", |_| true).unwrap();
        assert_eq!((old.exists(), recent.exists()), (false, true));
    }
}
