//! Builds programs with the compilers and interpreters of this machine.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex, Weak};

use super::background::Background;
use super::batch::Cancel;
use super::cold::Cold;
use super::languages::{Kept, trivial};
use super::launch::Launch;
use super::process::TOOL_LIMITS;
use super::warm::Idle;
use super::{interrupt, languages, platform};
use crate::input::decode;
use crate::judge::{BuildError, Builder, Ending, Execution, Form, Job, Limits, Program, Purpose, Source};
use crate::listing::Listing;
use crate::text::text;

#[derive(Default)]
pub struct Toolchains {
    kept: Kept,
    /// A JVM takes a second to warm up, so a program and its copies share theirs, for as long as there is any.
    shared_hosts: Mutex<Weak<Idle>>,
}

impl Toolchains {
    fn shared_hosts(&self) -> Arc<Idle> {
        let mut known = self.shared_hosts.lock().expect("no build panics");
        let hosts = known.upgrade().unwrap_or_default();
        *known = Arc::downgrade(&hosts);
        hosts
    }

    fn make(&self, source: &Source, purpose: Purpose) -> Result<Cold, BuildError> {
        interrupt::catch();
        platform::prepare();
        let listing = match source {
            Source::Command(words) => return Ok(Cold::new(adopt(words)?, None)),
            Source::File(path) => Listing::read(path),
            Source::Edited { path, code } => Listing::edited(path, code),
        };
        let listing = listing.map_err(BuildError::Unavailable)?;
        let checked = (purpose.form == Form::WithChecks && listing.language.is_c_family()).then(|| {
            let listing = listing.clone();
            Background::start(move |cancel| languages::build_checked(&listing, cancel).ok())
        });
        let built = languages::build(&listing, purpose, &self.kept, &Cancel::default());
        if let (Err(BuildError::Rejected(_)), Source::File(_)) = (&built, source) {
            self.try_trivial(source, purpose)?;
        }
        let built = built?;
        match (&built.profile.outside, source) {
            (None, _) if !built.request.is_empty() => Ok(Cold::hosted_by(built, self.shared_hosts())),
            (None, _) => Ok(Cold::new(built, checked)),
            (Some(_), Source::File(_)) => Ok(Cold::new(built, None)),
            // The search makes no such copy. If it ever did, this is what keeps that from running.
            (Some(outside), _) => Err(BuildError::Rejected(outside.name.clone())),
        }
    }
}

impl Builder for Toolchains {
    fn build(&self, source: &Source, purpose: Purpose) -> Result<Box<dyn Program>, BuildError> {
        Ok(Box::new(self.make(source, purpose)?))
    }

    fn build_all(&self, sources: &[Source], purpose: Purpose) -> Vec<Result<Box<dyn Program>, BuildError>> {
        let Some((first, others)) = sources.split_first() else { return Vec::new() };
        std::thread::scope(|scope| {
            let others: Vec<_> = others.iter().map(|source| scope.spawn(move || self.make(source, purpose))).collect();
            let first = self.make(first, purpose);
            let all = [first].into_iter().chain(others.into_iter().map(|it| it.join().expect("no build panics")));
            all.map(|made| Ok(Box::new(made?) as _)).collect()
        })
    }

    fn try_trivial(&self, like: &Source, purpose: Purpose) -> Result<(), BuildError> {
        let Some(listing) = like.path().and_then(|path| Listing::read(path).ok()) else { return Ok(()) };
        let code = trivial::program(listing.language, &decode(&listing.bytes)).to_owned();
        let source = Source::Edited { path: Path::new("trivial").with_extension(listing.extension()), code };
        let limits = Limits { cpu: TOOL_LIMITS.cpu, memory: 1 << 29 };
        let message = match self.build(&source, Purpose { form: Form::Plain, ..purpose }) {
            Ok(program) => match program.run_one(Job::plain(""), limits)? {
                Execution { ending: Ending::Success, .. } => return Ok(()),
                failed => failed.stderr,
            },
            Err(BuildError::Rejected(message)) => message,
            Err(other) => return Err(other),
        };
        Err(BuildError::Unavailable(trivial::failed(listing.language, &message)))
    }
}

fn adopt(words: &[OsString]) -> Result<Launch, BuildError> {
    let name = words[0].display();
    let executable = which::which(&words[0]).map_err(|_| {
        BuildError::Unavailable(text!(
            "`{name}` 명령을 찾을 수 없거나 실행 권한이 없습니다",
            "the command `{name}` was not found, or is not executable"
        ))
    })?;
    let mut launch = Launch::new()?;
    launch.words = [&[executable.into()], &words[1..]].concat();
    Ok(launch)
}

#[cfg(all(test, unix))]
mod tests {
    use std::time::Duration;

    use super::*;

    const LIMITS: Limits = Limits { cpu: Duration::from_secs(20), memory: 1 << 30 };

    fn shell(script: &str) -> Box<dyn Program> {
        Toolchains::default()
            .build(&Source::Command(["sh", "-c", script].map(Into::into).to_vec()), Purpose::default())
            .ok()
            .unwrap()
    }

    #[test]
    fn records_travel_apart_from_the_output() {
        let execution = shell(r#"cat; printf seen >"$SANGEO_RECORDS""#).run_one(Job::plain("7"), LIMITS).unwrap();
        assert_eq!((&*execution.stdout, &*execution.stderr, &*execution.records), ("7", "", &b"seen"[..]));
    }

    #[test]
    fn dropping_one_program_spares_the_processes_of_another() {
        let folder = tempfile::tempdir().unwrap();
        let [started, go] = ["started", "go"].map(|name| folder.path().join(name));
        let script = format!("touch {started:?}; until [ -e {go:?} ]; do sleep 0.01; done");
        std::thread::scope(|scope| {
            let waiting = scope.spawn(|| shell(&script).run_one(Job::plain(""), LIMITS).unwrap().ending);
            while !started.exists() {
                std::thread::yield_now();
            }
            drop(shell("true"));
            std::fs::write(&go, "").unwrap();
            assert_eq!(waiting.join().unwrap(), Ending::Success);
        });
    }
}
