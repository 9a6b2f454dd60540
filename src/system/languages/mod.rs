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
mod listing;
mod native;
mod python;
mod target;
mod tool;
pub mod trivial;
pub mod versions;

use self::build::Build;
use self::javac::WarmJavac;
use self::python::Interpreters;
pub use self::tool::Tool;
use super::batch::Cancel;
use super::launch::Launch;
use crate::judge::{BuildError, Form, Language, Purpose, SourceNote};
use crate::listing::{Document, Listing, Prepared, quirks};

/// What one build leaves for the next.
#[derive(Default)]
pub struct Kept {
    javac: WarmJavac,
    interpreters: Interpreters,
}

pub fn build(listing: &Listing, purpose: Purpose, kept: &Kept, cancel: &Cancel) -> Result<Launch, BuildError> {
    build_with(listing, purpose.form, cancel, |build, code| match build.language {
        Language::C | Language::Cpp => build.c_family(code),
        Language::Go => build.go(code),
        Language::Rust => build.rust(code),
        Language::Java => build.java(code, &kept.javac),
        Language::Kotlin => build.kotlin(code),
        Language::Python(_) => build.python(code, purpose.python, listing.is_edited, &kept.interpreters),
        Language::JavaScript => build.javascript(code),
    })
}

/// For C and C++.
pub fn build_checked(listing: &Listing, cancel: &Cancel) -> Result<Launch, BuildError> {
    build_with(listing, Form::Plain, cancel, |build, code| build.checked_c_family(code))
}

fn build_with(
    &Listing { ref path, language, ref bytes, .. }: &Listing,
    form: Form,
    cancel: &Cancel,
    compile: impl Fn(&mut Build, &str) -> Result<(), BuildError>,
) -> Result<Launch, BuildError> {
    let code = quirks::normalise(bytes, language);
    let attempt = |prepared: &Prepared| {
        let mut build = Build::new(path, language, cancel)?;
        (build.form, build.launch.input_files) = (form, prepared.input_files(language));
        (build.launch.profile.code, build.launch.profile.notes) = (code.clone(), prepared.notes.clone());
        compile(&mut build, &prepared.code).map(|()| build)
    };
    let mut prepared = Prepared::for_form(&code, language, form);
    let mut build = attempt(&prepared)?;
    if form.has_probes() {
        return Ok(build.launch);
    }
    // Only building shows which other files it uses.
    if !build.helpers.is_empty() {
        let alone = std::mem::replace(&mut prepared, Prepared::of(&code, language, &build.helpers));
        if alone.code != prepared.code {
            build = attempt(&prepared)?;
        }
    }
    build.launch.profile.outside = prepared.outside;
    build.launch.profile.notes.extend((Document::of(path) == Some(Document::Notebook)).then_some(SourceNote::Notebook));
    Ok(build.launch)
}
