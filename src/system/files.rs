//! Writing files that are never left half done, and saying why a file could not be had.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::judge::Halt;
use crate::text::{Text, text};

pub fn cannot_read(name: &dyn std::fmt::Display, cause: &io::Error) -> Text {
    text!("`{name}` 파일을 읽을 수 없습니다: {cause}", "cannot read `{name}`: {cause}", cause = Text::from(cause))
}

pub fn cannot_write(name: &dyn std::fmt::Display, cause: &io::Error) -> Text {
    text!("`{name}` 파일을 쓸 수 없습니다: {cause}", "cannot write `{name}`: {cause}", cause = Text::from(cause))
}

impl From<io::Error> for Halt {
    fn from(cause: io::Error) -> Self {
        if matches!(cause.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) {
            return super::room::shortage(&std::env::temp_dir());
        }
        Self::Failed(text!(
            "임시 폴더에서 작업할 수 없습니다: {cause}",
            "cannot work in the scratch folder: {cause}",
            cause = Text::from(&cause)
        ))
    }
}

/// A file on disk, or with `-`, the one that standard input comes from. A pipe or a device is not even opened.
pub fn handle(path: &Path) -> Option<Handle> {
    if path == Path::new("-") {
        Handle::stdin().ok().filter(|input| input.as_file().metadata().is_ok_and(|it| it.is_file()))
    } else {
        path.is_file().then(|| Handle::from_path(path).ok())?
    }
}

/// Refuses an output that is one of the inputs, by any name or link.
pub fn spare<'a>(inputs: impl IntoIterator<Item = &'a Path>, output: &Path) -> Result<(), Text> {
    let Some(written) = handle(&Path::new(".").join(output)) else { return Ok(()) };
    if inputs.into_iter().filter_map(handle).any(|input| input == written) {
        let output = output.display();
        return Err(text!(
            "-o {output}: 이 명령이 읽는 파일이라 덮어쓸 수 없습니다. 다른 이름을 적어 주세요",
            "-o {output}: that is one of this command's inputs, and would be lost; choose another name"
        ));
    }
    Ok(())
}

/// The way from a folder to a file in it, however either was spelt.
pub fn within(folder: &Path, file: &Path) -> Option<PathBuf> {
    Some(file.canonicalize().ok()?.strip_prefix(folder.canonicalize().ok()?).ok()?.to_owned())
}

/// Replaces the file only once all of the new content is on disk beside it.
pub fn write_whole(path: &Path, content: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if path.exists() && !path.is_file() {
        return std::fs::write(path, content);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened by hand, so that it gets the usual permissions and not a temporary file's.
    let mut draft =
        tempfile::Builder::new().prefix(".sangeo-").make_in(folder, |draft| std::fs::File::create_new(draft))?;
    draft.write_all(content)?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}
