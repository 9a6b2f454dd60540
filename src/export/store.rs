//! Puts exported files in a folder or a zip, whole or not at all.

use std::io::{self, Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use super::Files;
use crate::system::files::write_whole;
use crate::text::{Text, text};

pub fn store(files: &Files, path: &Path) -> Result<(), Text> {
    let name = path.display();
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let stored = if is_zip {
        zipped(files).and_then(|zip| write_whole(path, &zip))
    } else if path.is_file() || path.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(text!(
            "`{name}`: 빈 폴더가 아닙니다. 새 폴더 이름을 주세요",
            "`{name}` is not an empty folder; name a new one"
        ));
    } else {
        fill_folder(files, path)
    };
    stored.map_err(|cause| {
        text!("`{name}`에 쓸 수 없습니다: {cause}", "cannot write `{name}`: {cause}", cause = Text::from(&cause))
    })
}

fn zipped(files: &Files) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files {
        zip.start_file(path.as_str(), options)?;
        zip.write_all(content.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// All is written to a draft first, which takes itself away if that fails.
fn fill_folder(files: &Files, folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let draft = tempfile::Builder::new().prefix(".sangeo-").tempdir_in(folder)?;
    for (path, content) in files {
        let path = draft.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
        std::fs::write(path, content)?;
    }
    let entries: Vec<_> = draft.path().read_dir()?.collect::<io::Result<_>>()?;
    entries.iter().try_for_each(|entry| std::fs::rename(entry.path(), folder.join(entry.file_name())))
}
