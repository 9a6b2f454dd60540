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
mod openings;
mod python;
mod quirks;
mod target;
mod tool;
pub mod trivial;

use std::path::Path;

use self::build::Build;
use self::javac::WarmJavac;
use self::openings::Prepared;
use self::python::Interpreters;
pub use self::tool::Tool;
use super::batch::Cancel;
use super::launch::Launch;
use crate::judge::{BuildError, Form, Language, Purpose};
use crate::text::text;

/// What one build leaves for the next.
#[derive(Default)]
pub struct Kept {
    javac: WarmJavac,
    interpreters: Interpreters,
}

/// `path` only lends its name and its extension.
pub fn build(path: &Path, bytes: &[u8], purpose: Purpose, kept: &Kept, cancel: &Cancel) -> Result<Launch, BuildError> {
    build_with(path, bytes, purpose.form, cancel, |build, code| match build.language {
        Language::C | Language::Cpp => build.c_family(code),
        Language::Go => build.go(code),
        Language::Rust => build.rust(code),
        Language::Java => build.java(code, &kept.javac),
        Language::Kotlin => build.kotlin(code),
        Language::Python(_) => build.python(code, purpose.python, &kept.interpreters),
        Language::JavaScript => build.javascript(code),
    })
}

/// For C and C++.
pub fn build_checked(path: &Path, bytes: &[u8], cancel: &Cancel) -> Result<Launch, BuildError> {
    build_with(path, bytes, Form::Plain, cancel, |build, code| build.checked_c_family(code))
}

fn build_with(
    path: &Path,
    bytes: &[u8],
    form: Form,
    cancel: &Cancel,
    compile: impl Fn(&mut Build, &str) -> Result<(), BuildError>,
) -> Result<Launch, BuildError> {
    let language = Language::of(path).ok_or_else(|| {
        let (name, known) = (path.display(), Language::extensions());
        BuildError::Unavailable(text!(
            "`{name}`: 확장자로 언어를 알 수 없습니다 ({known}). 실행 명령은 `--` 뒤에 적어 주세요",
            "cannot tell the language of `{name}` from its extension ({known}); to run a command, put it after `--`"
        ))
    })?;
    let code = quirks::normalise(bytes, language);
    let attempt = |prepared: &Prepared| {
        let mut build = Build::new(path, language, cancel)?;
        (build.form, build.launch.input_files) = (form, prepared.input_files(language));
        (build.launch.profile.code, build.launch.profile.notes) = (code.clone(), prepared.notes.clone());
        compile(&mut build, &prepared.code).map(|()| build)
    };
    if form.has_probes() {
        // It was given its stand-ins together with its probes.
        return Ok(attempt(&Prepared { code: code.clone(), ..Prepared::default() })?.launch);
    }
    let mut prepared = Prepared::of(&code, language, &[]);
    let mut build = attempt(&prepared)?;
    // Only building shows which other files it uses.
    if !build.helpers.is_empty() {
        let alone = std::mem::replace(&mut prepared, Prepared::of(&code, language, &build.helpers));
        if alone.code != prepared.code {
            build = attempt(&prepared)?;
        }
    }
    build.launch.profile.outside = prepared.outside;
    Ok(build.launch)
}
