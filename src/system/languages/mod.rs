//! How each language is built.

mod build;
mod c_family;
mod gold;
mod header;
mod helpers;
mod java_outline;
mod javac;
mod javascript;
mod jvm;
mod native;
mod python;
mod quirks;
mod target;
mod tool;
pub mod trivial;

use std::path::Path;

use self::build::Build;
pub use self::javac::WarmJavac;
pub use self::tool::Tool;
use super::batch::Cancel;
use super::launch::Launch;
use crate::judge::{BuildError, Language, Purpose};
use crate::text::text;

/// `path` only lends its name and its extension.
pub fn build(
    path: &Path,
    bytes: &[u8],
    purpose: Purpose,
    javac: &WarmJavac,
    cancel: &Cancel,
) -> Result<Launch, BuildError> {
    let (mut build, code) = start(path, bytes, cancel)?;
    build.form = purpose.form;
    match build.language {
        Language::C | Language::Cpp => build.c_family(&code),
        Language::Go => build.go(&code),
        Language::Rust => build.rust(&code),
        Language::Java => build.java(&code, javac),
        Language::Kotlin => build.kotlin(&code),
        Language::Python(_) => build.python(&code, purpose.python),
        Language::JavaScript => build.javascript(&code),
    }?;
    Ok(build.launch)
}

/// For C and C++.
pub fn build_checked(path: &Path, bytes: &[u8], cancel: &Cancel) -> Result<Launch, BuildError> {
    let (mut build, code) = start(path, bytes, cancel)?;
    build.checked_c_family(&code).map(|()| build.launch)
}

fn start<'a>(path: &'a Path, bytes: &[u8], cancel: &'a Cancel) -> Result<(Build<'a>, String), BuildError> {
    let language = Language::of(path).ok_or_else(|| {
        let (name, known) = (path.display(), Language::extensions());
        BuildError::Unavailable(text!(
            "`{name}`: 확장자로 언어를 알 수 없습니다 ({known}). 실행 명령은 `--` 뒤에 적어 주세요",
            "cannot tell the language of `{name}` from its extension ({known}); to run a command, put it after `--`"
        ))
    })?;
    let code = quirks::normalise(bytes, language);
    let mut build = Build::new(path, language, cancel)?;
    build.launch.input_files = quirks::redirections(&code, language, &mut build.launch.profile.notes);
    build.launch.profile.code.clone_from(&code);
    Ok((build, code))
}
