//! One program on its way to a [`Launch`], in a scratch folder. Each language adds its own steps.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::tool::{Tool, command};
use crate::judge::{BuildError, Ending, Execution, Form, Halt, Language, Pace};
use crate::system::batch::Cancel;
use crate::system::launch::Launch;
use crate::system::process::run_tool;
use crate::text::Text;

pub const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

pub struct Build<'a> {
    pub launch: Launch,
    pub language: Language,
    pub form: Form,
    pub cancel: &'a Cancel,
    /// The learner's file, which is only ever read.
    pub path: &'a Path,
    /// Other source files in the scratch folder, to be compiled with it.
    pub companions: Vec<String>,
    /// The files beside it whose code may run with it.
    pub helpers: Vec<(PathBuf, String)>,
}

impl<'a> Build<'a> {
    pub fn new(path: &'a Path, language: Language, cancel: &'a Cancel) -> Result<Self, Halt> {
        let mut launch = Launch::new()?;
        launch.profile.language = Some(language);
        Ok(Self { launch, language, form: Form::Plain, cancel, path, companions: Vec::new(), helpers: Vec::new() })
    }

    pub fn folder(&self) -> &Path {
        self.launch.scratch.path()
    }

    pub fn put(&self, name: impl AsRef<Path>, content: &str) -> io::Result<PathBuf> {
        let file = self.folder().join(name);
        std::fs::create_dir_all(file.parent().unwrap_or(self.folder()))?;
        std::fs::write(&file, content).map(|()| file)
    }

    /// Writes the copy that is built, and returns its path.
    pub fn copy(&mut self, name: &str, code: &str) -> Result<PathBuf, BuildError> {
        let copy = self.put(name, code)?;
        let own_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        self.launch.aliases.insert(0, (name.to_owned(), own_name.into_owned()));
        Ok(copy)
    }

    pub fn run(&self, command: Command) -> Result<Execution, BuildError> {
        Ok(run_tool(command, &self.launch.scratch, self.cancel)?)
    }

    pub fn compile(&self, command: Command) -> Result<(), BuildError> {
        let compiled = self.run(command)?;
        match compiled.ending {
            Ending::Success => Ok(()),
            Ending::Crash(_) => Err(self.rejection(&compiled)),
            _ => Err(BuildError::Unavailable(Text::new(
                "컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다",
                "the compiler was stopped, as it took too much time or memory",
            ))),
        }
    }

    /// A compiler's failure, unless the disk is to blame.
    pub fn rejection(&self, failed: &Execution) -> BuildError {
        match self.launch.scratch.room.check_after_failure(failed) {
            Ok(()) => BuildError::Rejected(self.launch.in_own_words(&format!("{}{}", failed.stdout, failed.stderr))),
            Err(halt) => halt.into(),
        }
    }

    /// Compiles, but a tool that cannot even tell its version is missing: macOS has such stubs.
    pub fn compile_with(&self, tool: &Tool, version_flag: &str, build: Command) -> Result<(), BuildError> {
        let probe = command(build.get_program(), [version_flag]);
        match self.compile(build) {
            Err(BuildError::Rejected(_)) if self.run(probe)?.ending != Ending::Success => Err(tool.missing()),
            built => built,
        }
    }

    pub fn runs_as(&mut self, toolchain: &str, pace: Pace, command: &Command) {
        (self.launch.profile.toolchain, self.launch.profile.pace) = (toolchain.to_owned(), pace);
        self.launch.words = words(command);
    }

    pub fn is_hosted_by(&mut self, command: &Command) {
        self.launch.host = words(command);
    }
}

pub fn words(command: &Command) -> Vec<OsString> {
    [command.get_program()].into_iter().chain(command.get_args()).map(OsStr::to_owned).collect()
}
