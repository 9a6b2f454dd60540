//! The files that changed in git.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::SourceFile;
use crate::system::languages::Tool;
use crate::text::{Text, text};

const GIT: Tool = Tool {
    title: "Git",
    names: &["git"],
    install: ["winget install Git.Git", "xcode-select --install", "sudo apt install git"],
};

pub fn is_revision(name: &str) -> bool {
    commit(Path::new("."), name).is_ok()
}

/// Keeps the files that changed since this branch left `base`, whether committed or not, and the new ones.
pub fn keep_changed(files: &mut Vec<SourceFile>, arguments: &[PathBuf], base: &str) -> Result<(), Text> {
    let mut roots = HashSet::new();
    for argument in arguments {
        let folder = argument.ancestors().find(|above| above.is_dir()).unwrap_or(Path::new("."));
        roots.insert(PathBuf::from(git(folder, &["rev-parse", "--show-toplevel"])?.trim_end_matches('\n')));
    }
    let mut changed = HashSet::new();
    for root in roots {
        // The file system's own spelling, which on macOS may not be git's.
        changed.extend(changed_in(&root, base)?.split('\0').filter_map(|name| root.join(name).canonicalize().ok()));
    }
    files.retain(|file| file.path.canonicalize().map_or(true, |path| changed.contains(&path)));
    Ok(())
}

fn changed_in(root: &Path, base: &str) -> Result<String, Text> {
    let known = match commit(root, base) {
        Ok(base) => {
            // A shallow clone may not reach back to where the two parted.
            let parting = git(root, &["merge-base", &base, "HEAD"]).unwrap_or(base);
            git(root, &["diff", "--name-only", "--no-renames", "-z", parting.trim(), "--"])?
        }
        // Before the first commit, all is new.
        Err(_) if base == "HEAD" => git(root, &["ls-files", "-z"])?,
        Err(_) => {
            return Err(text!(
                "--changed {base}: git에 그런 브랜치나 커밋이 없습니다. 원격 브랜치라면 먼저 fetch 하세요",
                "--changed {base}: git knows no such branch or commit; a remote one must be fetched first"
            ));
        }
    };
    Ok(known + &git(root, &["ls-files", "--others", "--exclude-standard", "-z"])?)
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
