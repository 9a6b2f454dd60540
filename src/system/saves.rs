//! Notices when source files are saved.
//!
//! It looks at them every so often. Events would not come from a Windows folder under WSL, or from a shared drive.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

use super::interrupt;
use crate::judge::Halt;

const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
/// A large folder is looked at less often, to take no more than one part in so many of a core.
const IDLENESS: u32 = 20;

type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

pub struct Saves<'a> {
    list: &'a (dyn Fn() -> Vec<PathBuf> + Sync),
    /// Files that are not in the list, and are watched too.
    extra: Vec<PathBuf>,
    seen: Stamps,
    pause: Duration,
}

impl<'a> Saves<'a> {
    pub fn new(list: &'a (dyn Fn() -> Vec<PathBuf> + Sync)) -> Self {
        interrupt::catch();
        let mut saves = Self { list, extra: Vec::new(), seen: Stamps::new(), pause: SHORTEST_PAUSE };
        saves.seen = saves.look();
        saves
    }

    pub fn watch_too(&mut self, files: Vec<PathBuf>) {
        for (file, stamp) in files.iter().filter_map(|file| Some((file, stamp(file)?))) {
            self.seen.entry(file.clone()).or_insert(stamp);
        }
        self.extra = files;
    }

    /// A file that is missing has not been saved yet: an editor may be putting the new one in its place.
    fn look(&mut self) -> Stamps {
        let started = Instant::now();
        let files = (self.list)().into_iter().chain(self.extra.iter().cloned());
        let stamps = files.filter_map(|file| Some((stamp(&file)?, file))).map(|(stamp, file)| (file, stamp)).collect();
        self.pause = SHORTEST_PAUSE.max(IDLENESS * started.elapsed());
        stamps
    }

    fn saved(&self, now: &Stamps) -> Vec<PathBuf> {
        now.iter().filter(|&(file, stamp)| self.seen.get(file) != Some(stamp)).map(|(file, _)| file.clone()).collect()
    }

    /// Does the work, unless a save comes first and breaks it off.
    pub fn unless_saved<T>(&mut self, work: impl FnOnce() -> T) -> Option<T> {
        let (working, done) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let lookout = scope.spawn(move || {
                while done.recv_timeout(self.pause) == Err(RecvTimeoutError::Timeout) {
                    let now = self.look();
                    if !self.saved(&now).is_empty() {
                        interrupt::set_outdated(true);
                        return true;
                    }
                }
                false
            });
            let result = work();
            drop(working);
            let is_outdated = lookout.join().expect("it does not panic");
            interrupt::set_outdated(false);
            (!is_outdated).then_some(result)
        })
    }

    /// Waits until files have been saved, and have come to rest.
    pub fn wait(&mut self) -> Result<Vec<PathBuf>, Halt> {
        let mut before = self.look();
        loop {
            std::thread::sleep(if self.saved(&before).is_empty() { self.pause } else { SHORTEST_PAUSE });
            interrupt::check()?;
            let now = self.look();
            let saved = self.saved(&now);
            if now == before && !saved.is_empty() {
                self.seen.extend(now);
                return Ok(saved);
            }
            before = now;
        }
    }
}

fn stamp(file: &Path) -> Option<(SystemTime, u64)> {
    let metadata = file.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
