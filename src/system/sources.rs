//! From the PROGRAM arguments to source files.

use std::path::{Path, PathBuf};

use crate::examine::Findings;
use crate::judge::{Language, Source};
use crate::text::{Text, text};

/// Folders of tools and dependencies, which hold nobody's solution. Hidden ones are passed over too.
const NOT_SOLUTIONS: [&str; 4] = ["node_modules", "__pycache__", "venv", "__MACOSX"];

/// The files in order, and whether the user asked for a table of many.
pub fn find<'a>(arguments: impl Iterator<Item = &'a PathBuf>) -> Result<(Vec<Source>, bool), Text> {
    let (mut files, mut has_folder) = (Vec::new(), false);
    for path in arguments.flat_map(|argument| expand(argument)) {
        if !path.is_dir() {
            files.push(path);
            continue;
        }
        has_folder = true;
        let before = files.len();
        let is_ours = |name: &str| !name.starts_with('.') && !NOT_SOLUTIONS.contains(&name);
        let entries = walkdir::WalkDir::new(&path).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| entry.depth() == 0 || is_ours(&entry.file_name().to_string_lossy())) {
            match entry.map(walkdir::DirEntry::into_path) {
                Ok(file) => files.extend((!file.is_dir() && Language::of(&file).is_some()).then_some(file)),
                // It is reported as not run, and the rest go on.
                Err(unreadable) => files.extend(unreadable.path().map(Path::to_owned)),
            }
        }
        if files.len() == before {
            let (path, known) = (path.display(), Language::extensions());
            return Err(text!(
                "`{path}` 폴더에 소스 파일이 없습니다 ({known})",
                "the folder `{path}` holds no source files ({known})"
            ));
        }
    }
    let mut seen = std::collections::HashSet::new();
    files.retain(|file| seen.insert(file.clone()));
    let is_many = has_folder || files.len() > 1;
    Ok((files.into_iter().map(Source::File).collect(), is_many))
}

/// Takes out each file that is no program by itself, and that another one uses.
pub fn drop_helpers(all: &mut Vec<Findings>) {
    let used: Vec<_> = all.iter().flat_map(Findings::helpers).filter_map(|path| path.canonicalize().ok()).collect();
    let is_used = |path: &Path| path.canonicalize().is_ok_and(|path| used.contains(&path));
    all.retain(|findings| !(findings.is_mute() && findings.source.path().is_some_and(is_used)));
}

/// Windows' shells leave `*.py` to the program. Brackets are common in names, and stay literal.
fn expand(argument: &Path) -> Vec<PathBuf> {
    let pattern = argument.to_str().filter(|pattern| pattern.contains(['*', '?']) && !argument.exists());
    let matches =
        pattern.and_then(|pattern| glob::glob(&pattern.replace('[', "[[]")).ok()).into_iter().flatten().flatten();
    Some(matches.collect::<Vec<_>>()).filter(|matches| !matches.is_empty()).unwrap_or_else(|| vec![argument.to_owned()])
}
