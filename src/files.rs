//! Writing files that are never left half done.

use std::io::{self, Write};
use std::path::Path;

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
