//! The files that changed in git.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{SourceFile, expand};
use crate::system::files::within;
use crate::system::languages::Tool;
use crate::text::{Text, text};

const GIT: Tool = Tool {
    title: "Git",
    names: &["git"],
    install: ["winget install Git.Git", "xcode-select --install", "sudo apt install git"],
};

/// How git marks a submodule among its files.
const SUBMODULE_MODE: &str = "160000";

/// Each path is in the file system's own spelling, which on macOS may not be git's.
#[derive(Default)]
struct Changes {
    files: HashSet<PathBuf>,
    /// Repositories within one, whose earlier state is not known.
    wholes: Vec<PathBuf>,
    /// Submodules that changed, and are not checked out.
    absent: Vec<PathBuf>,
}

pub fn is_revision(name: &str) -> bool {
    commit(Path::new("."), name).is_ok()
}

/// Keeps the files that changed since this branch left `base`, whether committed or not, and the new ones.
/// Returns a note for each repository within of which all files are kept.
pub fn keep_changed(files: &mut Vec<SourceFile>, arguments: &[PathBuf], base: &str) -> Result<Vec<Text>, Text> {
    let mut roots = BTreeSet::new();
    for argument in arguments {
        let folder = argument.ancestors().find(|above| above.is_dir()).unwrap_or(Path::new("."));
        roots.insert(PathBuf::from(git(folder, &["rev-parse", "--show-toplevel"])?.trim_end_matches('\n')));
    }
    let mut changes = Changes::default();
    for root in roots {
        changes.add(&root, &parting(&root, base)?)?;
    }
    let asked: Vec<_> = arguments.iter().flat_map(|it| expand(it)).filter_map(|it| it.canonicalize().ok()).collect();
    if let Some(absent) = changes.absent.iter().find(|absent| asked.iter().any(|folder| absent.starts_with(folder))) {
        let name = shown(absent);
        return Err(text!(
            "--changed: 서브모듈 `{name}`에 변경이 있는데 체크아웃되어 있지 않습니다. `git submodule update --init --recursive`를 먼저 실행하세요",
            "--changed: the submodule `{name}` has changed, but is not checked out; run `git submodule update --init --recursive` first"
        ));
    }
    let mut taken_whole = BTreeSet::new();
    files.retain(|file| {
        let Ok(path) = file.path.canonicalize() else { return true };
        let whole = changes.wholes.iter().find(|whole| path.starts_with(whole));
        taken_whole.extend(whole);
        whole.is_some() || changes.files.contains(&path)
    });
    let note = |name: String| {
        text!(
            "--changed: `{name}` 폴더는 별도의 git 저장소이고 이전 상태를 알 수 없어서, 그 안의 파일을 모두 바뀐 것으로 봅니다",
            "--changed: `{name}` is a git repository of its own whose earlier state is not known, so all its files count as changed"
        )
    };
    Ok(taken_whole.into_iter().map(|whole| note(shown(whole))).collect())
}

impl Changes {
    /// What differs from the commit or tree `since`, in the repository at `root` and in those within it.
    fn add(&mut self, root: &Path, since: &str) -> Result<(), Text> {
        let found = |name: &str| root.join(name).canonicalize().ok();
        let flags = ["--raw", "--no-abbrev", "--no-renames", "--ignore-submodules=none", "-z"];
        let listed = git(root, &[&["diff"], &flags[..], &[since, "--"]].concat())?;
        // An entry is `:OLD_MODE NEW_MODE OLD_ID NEW_ID STATUS`, and then a name.
        for entry in listed.split('\0').collect::<Vec<_>>().chunks_exact(2) {
            let Some(path) = found(entry[1]) else { continue };
            match entry[0].split(' ').collect::<Vec<_>>()[..] {
                [_, SUBMODULE_MODE, ..] if !path.join(".git").exists() => self.absent.push(path),
                [_, SUBMODULE_MODE, old, ..] => match commit(&path, old) {
                    Ok(old) => self.add(&path, &old)?,
                    Err(_) => self.wholes.push(path),
                },
                _ => drop(self.files.insert(path)),
            }
        }
        for name in git(root, &["ls-files", "--others", "--exclude-standard", "-z"])?.split_terminator('\0') {
            // Git lists a folder only where it is a clone.
            if name.ends_with('/') { self.wholes.extend(found(name)) } else { self.files.extend(found(name)) }
        }
        Ok(())
    }
}

/// Where this branch left `base`.
fn parting(root: &Path, base: &str) -> Result<String, Text> {
    let found = match commit(root, base) {
        // A shallow clone may not reach back to where the two parted.
        Ok(base) => git(root, &["merge-base", &base, "HEAD"]).unwrap_or(base),
        // Before the first commit, all is new beside the empty tree.
        Err(_) if base == "HEAD" => git(root, &["hash-object", "-t", "tree", "--stdin"])?,
        Err(_) => {
            return Err(text!(
                "--changed {base}: git에 그런 브랜치나 커밋이 없습니다. 원격 브랜치라면 먼저 fetch 하세요",
                "--changed {base}: git knows no such branch or commit; a remote one must be fetched first"
            ));
        }
    };
    Ok(found.trim().to_owned())
}

/// From the current folder, if it lies below that.
fn shown(folder: &Path) -> String {
    let below = within(Path::new("."), folder).filter(|below| below != Path::new(""));
    below.as_deref().unwrap_or(folder).display().to_string()
}

fn commit(folder: &Path, name: &str) -> Result<String, Text> {
    let found = git(folder, &["rev-parse", "--verify", "--end-of-options", &format!("{name}^{{commit}}")])?;
    Ok(found.trim().to_owned())
}

fn git(folder: &Path, arguments: &[&str]) -> Result<String, Text> {
    let ran = Command::new(GIT.names[0]).arg("-C").arg(folder).args(arguments).stdin(Stdio::null()).output();
    let output = ran.map_err(|_| GIT.how_to_get())?;
    let (place, said) = (folder.display(), String::from_utf8_lossy(&output.stderr));
    let failure = || {
        text!(
            "--changed: `{place}` 폴더의 git 저장소를 읽을 수 없습니다\n{said}",
            "--changed: cannot read a git repository in `{place}`\n{said}"
        )
    };
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned()).ok_or_else(failure)
}
