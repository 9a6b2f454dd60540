//! A program as people keep it: its text and language, the problem that it names, and the files that it opens.

mod documents;
pub mod hints;
mod openings;
pub mod quirks;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub use self::documents::Document;
pub use self::openings::Prepared;
use crate::judge::Language;
use crate::text::{Text, text};

#[derive(Clone)]
pub struct Listing {
    /// It only lends its name and its folder.
    pub path: PathBuf,
    pub language: Language,
    pub bytes: Vec<u8>,
    /// Whether the code is a change of ours.
    pub is_edited: bool,
}

impl Listing {
    /// The program in a file with these contents.
    pub fn of(path: &Path, bytes: Vec<u8>) -> Result<Self, Text> {
        let (language, bytes) = match (Document::of(path), Language::of(path)) {
            (Some(document), _) => document.program(path, &bytes).map(|it| (it.language, it.code.into_bytes()))?,
            (None, Some(language)) => (language, bytes),
            (None, None) => {
                let (name, known) = (path.display(), Language::extensions());
                return Err(text!(
                    "`{name}`: 확장자로 언어를 알 수 없습니다 ({known} .md .ipynb). 실행 명령은 `--` 뒤에 적어 주세요",
                    "cannot tell the language of `{name}` from its extension ({known} .md .ipynb); to run a command, put it after `--`"
                ));
            }
        };
        Ok(Self { path: path.to_owned(), language, bytes, is_edited: false })
    }

    /// That of its own file, unless that is a document.
    pub fn extension(&self) -> &OsStr {
        let own = self.path.extension().filter(|_| Document::of(&self.path).is_none());
        own.unwrap_or(self.language.extension().as_ref())
    }
}
