//! A learner's program, built once in a scratch folder and ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::child::{self, Ending, Execution, Limits};
use super::languages::{Language, Python, Workshop};
use super::{Halt, platform, quirks, take_charge};
use crate::spell::Allowance;
use crate::text::{Text, text};

/// Deep enough for a program that opens `../../input.txt`.
const WORKING_FOLDER: &str = "a/b/c";

/// What the user asked to run.
#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Command(words) => words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "),
        }
    }
}

pub enum BuildError {
    /// The compiler's message.
    Rejected(String),
    /// No compiler, no file, an unknown extension: what is lacking, and how to get it.
    Unavailable(Text),
    Halted(Halt),
}

impl<T: Into<Halt>> From<T> for BuildError {
    fn from(halt: T) -> Self {
        Self::Halted(halt.into())
    }
}

pub struct Program {
    /// `None` for a command.
    pub language: Option<Language>,
    /// Such as "PyPy 3.9".
    pub toolchain: String,
    /// What the learner should know about the file, whatever the verdict.
    pub notes: Vec<Text>,
    pub(super) words: Vec<OsString>,
    /// Files that the program opens instead of standard input.
    pub(super) input_files: Vec<String>,
    /// Our names in the tools' messages, and the learner's own for them.
    pub(super) aliases: Vec<(String, String)>,
    scratch: TempDir,
}

impl Program {
    pub fn build(source: &Source, python: Option<Python>) -> Result<Self, BuildError> {
        take_charge();
        let scratch = tempfile::Builder::new().prefix("sangeo-").tempdir()?;
        let (words, notes, input_files, aliases) = Default::default();
        let mut program =
            Self { language: None, toolchain: String::new(), notes, words, input_files, aliases, scratch };
        match source {
            Source::Command(words) => program.adopt(words)?,
            Source::File(path) => program.compile(path, python)?,
        }
        Ok(program)
    }

    fn adopt(&mut self, words: &[OsString]) -> Result<(), BuildError> {
        let name = words[0].display();
        let missing = || {
            text!(
                "`{name}` 명령을 찾을 수 없거나 실행 권한이 없습니다",
                "the command `{name}` was not found, or is not executable"
            )
        };
        self.words = words.to_vec();
        self.words[0] = which::which(&words[0]).map_err(|_| BuildError::Unavailable(missing()))?.into();
        Ok(())
    }

    fn compile(&mut self, path: &Path, python: Option<Python>) -> Result<(), BuildError> {
        let name = path.display().to_string();
        let bytes = std::fs::read(path).map_err(|cause| {
            BuildError::Unavailable(text!(
                "`{name}` 파일을 읽을 수 없습니다: {cause}",
                "cannot read `{name}`: {cause}",
                cause = Text::from(&cause)
            ))
        })?;
        let language = Language::of(path).ok_or_else(|| {
            let known = Language::extensions();
            BuildError::Unavailable(text!(
                "`{name}`: 확장자로 언어를 알 수 없습니다 ({known}). 실행 명령은 `--` 뒤에 적어 주세요",
                "cannot tell the language of `{name}` from its extension ({known}); to run a command, put it after `--`"
            ))
        })?;
        let code = quirks::normalise(&bytes, language);
        self.input_files = quirks::redirections(&code, language, &mut self.notes);
        let folder = self.scratch.path().to_owned();
        Workshop { program: self, folder: &folder, path }.build(language, &code, python)
    }

    /// The contest's limits for this language.
    pub fn limits(&self, allowance: Allowance) -> Limits {
        self.language.unwrap_or(Language::Cpp).limits(allowance)
    }

    pub fn run(&self, input: &str, limits: Limits, is_cancelled: &dyn Fn() -> bool) -> Result<Execution, Halt> {
        let mut execution = self.run_once(input, limits, is_cancelled)?;
        // On Windows, the virus scanner can hold up a new program's first run.
        if cfg!(windows) && execution.ending == Ending::Timeout {
            execution = self.run_once(input, limits, is_cancelled)?;
        }
        let ran_out = ["OutOfMemoryError", "MemoryError", "std::bad_alloc", "out of memory", "memory allocation of"];
        if matches!(execution.ending, Ending::Crash(_)) && ran_out.iter().any(|words| execution.stderr.contains(words))
        {
            execution.ending = Ending::OutOfMemory;
        }
        Ok(execution)
    }

    fn run_once(&self, input: &str, limits: Limits, is_cancelled: &dyn Fn() -> bool) -> Result<Execution, Halt> {
        let folder = tempfile::tempdir_in(self.scratch.path())?;
        let mut command = Command::new(&self.words[0]);
        if let Some(language) = self.language {
            let working = folder.path().join(WORKING_FOLDER);
            std::fs::create_dir_all(&working)?;
            for file in self.input_files.iter().map(|file| working.join(file)) {
                // A name that this system cannot hold is the program's error, which it will report.
                let _ = std::fs::create_dir_all(file.parent().unwrap_or(&working))
                    .and_then(|()| std::fs::write(&file, input));
            }
            command.current_dir(working).args(language.memory_flag(limits.memory));
            confine(&mut command, folder.path());
        }
        command.args(&self.words[1..]);
        child::run(command, input, folder.path(), limits, is_cancelled)
    }

    /// A tool's message, with the learner's own file and class names in it.
    pub fn in_own_words(&self, message: &str) -> String {
        let folder = format!("{}{}", self.scratch.path().display(), std::path::MAIN_SEPARATOR);
        let mut message = message.replace(&folder, "");
        for (ours, theirs) in &self.aliases {
            message = message.replace(ours, theirs);
        }
        message
    }
}

/// Keeps a tool's temporary files in `folder`, and its text in UTF-8.
pub(super) fn confine(command: &mut Command, folder: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, folder)));
    command.envs([("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8"), ("PYTHONDONTWRITEBYTECODE", "1")]);
}

impl Drop for Program {
    fn drop(&mut self) {
        platform::sweep();
    }
}
