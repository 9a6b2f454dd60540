//! How each language is built.

mod build;
mod jvm;
mod native;
mod quirks;
mod scripts;
mod tool;

use std::path::Path;

use self::build::Build;
use super::launch::Launch;
use crate::judge::{BuildError, Language, Python};
use crate::text::text;

/// `path` only lends its name and its extension.
pub fn build(path: &Path, bytes: &[u8], python: Option<Python>) -> Result<Launch, BuildError> {
    let language = Language::of(path).ok_or_else(|| {
        let (name, known) = (path.display(), Language::extensions());
        BuildError::Unavailable(text!(
            "`{name}`: 확장자로 언어를 알 수 없습니다 ({known}). 실행 명령은 `--` 뒤에 적어 주세요",
            "cannot tell the language of `{name}` from its extension ({known}); to run a command, put it after `--`"
        ))
    })?;
    let code = quirks::normalise(bytes, language);
    let mut build = Build::new(path, language)?;
    build.launch.input_files = quirks::redirections(&code, language, &mut build.launch.profile.notes);
    match language {
        Language::C | Language::Cpp => build.c_family(&code, language),
        Language::Go => build.go(&code),
        Language::Rust => build.rust(&code),
        Language::Java => build.java(&code),
        Language::Kotlin => build.kotlin(&code),
        Language::Python(_) => build.python(&code, python),
        Language::JavaScript => build.javascript(&code),
    }?;
    Ok(build.launch)
}
