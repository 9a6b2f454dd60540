//! The languages: how each is recognised, what the contest allowed it, and the tools to build it.

mod jvm;
mod native;
mod scripts;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::child::{self, Ending, Execution, Limits};
use super::program::{BuildError, Program, confine};
use crate::spell::Allowance;
use crate::text::{Text, text};

/// Kotlin's compiler takes a quarter of a minute on a good day.
const BUILD_LIMITS: Limits = Limits { cpu: Duration::from_secs(180), memory: 4 << 30 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Kotlin,
    Python(Python),
    JavaScript,
    Go,
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Python {
    PyPy,
    CPython,
}

const EXTENSIONS: &[(&str, Language)] = &[
    ("c", Language::C),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("cxx", Language::Cpp),
    ("c++", Language::Cpp),
    ("java", Language::Java),
    ("kt", Language::Kotlin),
    ("py", Language::Python(Python::PyPy)),
    ("js", Language::JavaScript),
    ("mjs", Language::JavaScript),
    ("cjs", Language::JavaScript),
    ("go", Language::Go),
    ("rs", Language::Rust),
];

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)).map(|&(_, language)| language)
    }

    pub fn extensions() -> String {
        EXTENSIONS.iter().map(|(extension, _)| format!(".{extension}")).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn limits(self, Allowance { seconds: t, megabytes: m, has_extra_time }: Allowance) -> Limits {
        let (seconds, megabytes) = match self {
            Self::C | Self::Cpp => (t, m),
            Self::Java | Self::Kotlin => (2 * t + 1, 2 * m + 16),
            Self::Python(Python::CPython) => (3 * t + 2, 2 * m + 32),
            Self::Python(Python::PyPy) => (3 * t + 2, 2 * m + 128),
            Self::JavaScript => (3 * t + 2, 2 * m),
            Self::Go => (t + 2, m + 512),
            Self::Rust => (t, m + 16),
        };
        Limits {
            cpu: Duration::from_secs(if has_extra_time { seconds } else { t }.into()),
            memory: u64::from(megabytes) << 20,
        }
    }

    /// Lines that print a board to standard error, where they do not spoil the answer.
    pub fn board_printer(self) -> &'static str {
        match self {
            Self::C => {
                "for (int r = 0; r < n; r++) {\n    for (int c = 0; c < n; c++) fprintf(stderr, \"%d \", board[r][c]);\n    fprintf(stderr, \"\\n\");\n}"
            }
            Self::Cpp => {
                "for (int r = 0; r < n; r++) {\n    for (int c = 0; c < n; c++) std::cerr << board[r][c] << ' ';\n    std::cerr << '\\n';\n}"
            }
            Self::Java => "System.err.println(java.util.Arrays.deepToString(board));",
            Self::Kotlin => "System.err.println(board.contentDeepToString())",
            Self::Python(_) => "import sys\nprint(board, file=sys.stderr)",
            Self::JavaScript => "console.error(JSON.stringify(board));",
            Self::Go => "fmt.Fprintln(os.Stderr, board)",
            Self::Rust => "eprintln!(\"{board:?}\");",
        }
    }

    /// Left to itself, the JVM lets garbage grow by the size of the machine, not of the limit.
    pub(super) fn memory_flag(self, memory: u64) -> Option<String> {
        matches!(self, Self::Java | Self::Kotlin)
            .then(|| format!("-Xmx{}m", ((memory >> 20) * 7 / 8).saturating_sub(32).max(8)))
    }
}

/// A compiler or interpreter, and how to install it on Windows, macOS and Debian.
struct Tool {
    title: &'static str,
    names: &'static [&'static str],
    install: [&'static str; 3],
}

impl Tool {
    fn find(&self) -> Result<PathBuf, BuildError> {
        self.names.iter().find_map(|name| which::which(name).ok()).ok_or_else(|| self.missing())
    }

    fn missing(&self) -> BuildError {
        let (title, name) = (self.title, self.names[0]);
        let install = self.install[["windows", "macos"].iter().position(|&os| os == std::env::consts::OS).unwrap_or(2)];
        BuildError::Unavailable(text!(
            "{title}(`{name}`)을(를) 찾을 수 없습니다. 이렇게 설치한 뒤 터미널을 새로 여세요: {install}",
            "{title} (`{name}`) was not found. Install it, then open a new terminal: {install}"
        ))
    }
}

/// Where one program is built.
pub(super) struct Workshop<'a> {
    pub program: &'a mut Program,
    pub folder: &'a Path,
    /// The learner's file, which is only ever read.
    pub path: &'a Path,
}

impl Workshop<'_> {
    pub fn build(&mut self, language: Language, code: &str, python: Option<Python>) -> Result<(), BuildError> {
        self.program.language = Some(language);
        match language {
            Language::C | Language::Cpp => self.c_family(code, language),
            Language::Go => self.go(code),
            Language::Rust => self.rust(code),
            Language::Java => self.java(code),
            Language::Kotlin => self.kotlin(code),
            Language::Python(_) => self.python(code, python),
            Language::JavaScript => self.javascript(code),
        }
    }

    /// Writes the copy that is built, and returns its path.
    fn copy(&mut self, name: &str, code: &str) -> Result<PathBuf, BuildError> {
        let copy = self.folder.join(name);
        std::fs::write(&copy, code)?;
        let own_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        self.program.aliases.insert(0, (name.to_owned(), own_name.into_owned()));
        Ok(copy)
    }

    fn run(&self, mut command: Command) -> Result<Execution, BuildError> {
        confine(command.current_dir(self.folder), self.folder);
        Ok(child::run(command, "", self.folder, BUILD_LIMITS, &|| false)?)
    }

    fn compile(&self, command: Command) -> Result<(), BuildError> {
        let Execution { ending, stdout, stderr, .. } = self.run(command)?;
        match ending {
            Ending::Success => Ok(()),
            Ending::Crash(_) => Err(BuildError::Rejected(self.program.in_own_words(&(stdout + &stderr)))),
            _ => Err(BuildError::Unavailable(Text::new(
                "컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다",
                "the compiler was stopped, as it took too much time or memory",
            ))),
        }
    }

    /// The same, but a tool that cannot even tell its version is missing: macOS has such stubs.
    fn compile_with(&self, tool: &Tool, version_flag: &str, build: Command) -> Result<(), BuildError> {
        let probe = command(build.get_program(), [version_flag]);
        match self.compile(build) {
            Err(BuildError::Rejected(_)) if self.run(probe)?.ending != Ending::Success => Err(tool.missing()),
            built => built,
        }
    }

    fn runs_as(&mut self, toolchain: &str, command: &Command) {
        toolchain.clone_into(&mut self.program.toolchain);
        self.program.words =
            [command.get_program()].into_iter().chain(command.get_args()).map(OsStr::to_owned).collect();
    }
}

fn command<'a>(program: impl AsRef<OsStr>, arguments: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}
