//! Reads a program's listing from the disk.

use std::path::Path;

use crate::judge::Language;
use crate::listing::Listing;
use crate::system::files;
use crate::text::Text;

impl Listing {
    pub fn read(path: &Path) -> Result<Self, Text> {
        Self::of(path, std::fs::read(path).map_err(|cause| files::cannot_read(&path.display(), &cause))?)
    }

    /// A copy of the program that is kept at `path`.
    pub fn edited(path: &Path, code: &str) -> Result<Self, Text> {
        let language = Language::of(path).map_or_else(|| Self::read(path).map(|own| own.language), Ok)?;
        Ok(Self { path: path.to_owned(), language, bytes: code.into(), is_edited: true })
    }
}
