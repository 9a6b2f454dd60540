//! Each program's last counterexample, kept under `.sangeo/` in the current folder.
//!
//! `.sangeo/SPELL/PROGRAM/` holds `input.txt`, `expected.txt` and `actual.txt`, all plain text.
//! Every later release must find and read them, so neither the names nor the key may change.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::files::write_whole;
use crate::judge::Source;
use crate::spell::Spell;

const ROOT: &str = ".sangeo";

pub struct SavedFolder {
    folder: PathBuf,
}

impl SavedFolder {
    pub fn new(spell: &Spell, source: &Source) -> Self {
        let key =
            source.path().map_or_else(|| format!("command-{:016x}", fingerprint(&source.name())).into(), path_key);
        Self { folder: Path::new(ROOT).join(spell.name).join(key) }
    }

    /// For pages that belong to no program.
    pub fn for_pages(spell: &Spell) -> Self {
        Self { folder: Path::new(ROOT).join("pages").join(spell.name) }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    pub fn put(&self, file: &str, content: &str) -> io::Result<PathBuf> {
        std::fs::create_dir_all(&self.folder)?;
        let ignore = Path::new(ROOT).join(".gitignore");
        if !ignore.exists() {
            std::fs::write(ignore, "*\n")?;
        }
        write_whole(&self.path(file), content.as_bytes()).map(|()| self.path(file))
    }
}

/// The path from the current folder, however it was spelt. One outside it gets a name of its own.
fn path_key(path: &Path) -> PathBuf {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let name = path.file_name().unwrap_or_default();
    let whole = folder.canonicalize().unwrap_or_else(|_| folder.to_owned()).join(name);
    let inside = Path::new(".").canonicalize().ok().and_then(|here| whole.strip_prefix(here).ok().map(Path::to_owned));
    let inside = inside.filter(|inside| inside.components().all(|part| matches!(part, Component::Normal(_))));
    inside.unwrap_or_else(|| Path::new(&format!("outside-{:016x}", fingerprint(&whole.to_string_lossy()))).join(name))
}

/// FNV-1a: the standard library's hash may change between releases.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
