//! Things that are slow to make and the same for every program, kept in the user's cache folder.

use std::fs::File;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::interrupt;
use crate::spell::board_tracker::hash;

/// A precompiled header is 100 MB, and each new compiler leaves the old one's behind.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 3600);

/// The folder that `make` has filled for this key, now or earlier. `None` if it cannot be had, and
/// the caller must do without.
pub fn entry(name: &str, key: impl Hash, make: impl FnOnce(&Path) -> bool) -> Option<PathBuf> {
    entry_in(&root()?.join("built"), &format!("{name}-{:016x}", hash(key)), make)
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
    // The system lets go of the lock if we die, and only a whole entry is marked as ready.
    let lock = File::create(folder.join("lock")).ok()?;
    while let Err(refusal) = lock.try_lock() {
        matches!(refusal, std::fs::TryLockError::WouldBlock).then(|| interrupt::check().ok())??;
        std::thread::sleep(Duration::from_millis(5));
    }
    lock.set_modified(SystemTime::now()).ok()?;
    if !folder.join("ready").exists() {
        drop_unused(root);
        make(&folder).then(|| File::create(folder.join("ready")).ok())??;
    }
    Some(folder)
}

/// Has an entry made anew the next time.
pub fn distrust(folder: &Path) {
    let _ = std::fs::remove_file(folder.join("ready"));
}

fn drop_unused(root: &Path) {
    let idle = |folder: &Path| folder.join("lock").metadata().ok()?.modified().ok()?.elapsed().ok();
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
    fn only_entries_long_unused_are_dropped() {
        let root = tempfile::tempdir().unwrap();
        let [old, recent] = ["old", "recent"].map(|name| entry_in(root.path(), name, |_| true).unwrap());
        File::create(old.join("lock")).unwrap().set_modified(SystemTime::now() - 2 * KEPT_FOR).unwrap();
        entry_in(root.path(), "new", |_| true).unwrap();
        assert_eq!((old.exists(), recent.exists()), (false, true));
    }
}
