//! A program that has been built: how to start it, and how to read what it leaves.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use super::process::confine;
use super::scratch::Scratch;
use super::{platform, violation};
use crate::judge::{Ending, Execution, Halt, Language, Profile, SourceNote};

/// Deep enough for a program that opens `../../input.txt`.
const WORKING_FOLDER: &str = "a/b/c";

pub struct Launch {
    pub profile: Profile,
    pub words: Vec<OsString>,
    /// The words that start a host for it. Empty if it has none.
    pub host: Vec<OsString>,
    /// What a host that can run any program is told for each run: which one.
    pub request: String,
    /// What it is told instead for a long run, if that makes a difference.
    pub long_request: Option<String>,
    pub variables: Vec<(&'static str, OsString)>,
    pub host_variables: Vec<(&'static str, &'static str)>,
    pub is_checked: bool,
    /// Files that the program opens instead of standard input.
    pub input_files: Vec<String>,
    /// Our names in the tools' messages, and the learner's own for them.
    pub aliases: Vec<(String, String)>,
    pub scratch: Scratch,
}

impl Launch {
    pub fn new() -> Result<Self, Halt> {
        let (profile, words, host, request, variables, host_variables, input_files, aliases) = Default::default();
        let scratch = Scratch::new()?;
        Ok(Self {
            profile,
            words,
            host,
            request,
            long_request: None,
            variables,
            host_variables,
            is_checked: false,
            input_files,
            aliases,
            scratch,
        })
    }

    pub fn note(&mut self, note: SourceNote) {
        self.profile.notes.push(note);
    }

    /// The command that runs it within `folder`. A user's own command stays in the current one.
    pub fn command(&self, words: &[OsString], folder: &Path, memory: u64) -> Command {
        let mut command = Command::new(&words[0]);
        if let Some(language) = self.profile.language {
            confine(command.current_dir(folder.join(WORKING_FOLDER)), folder);
            // Left to itself, the JVM lets garbage grow by the size of the machine, not of the limit.
            if matches!(language, Language::Java | Language::Kotlin) {
                command.arg(format!("-Xmx{}m", ((memory >> 20) * 7 / 8).saturating_sub(32).max(8)));
            }
        }
        command.args(&words[1..]).envs(self.variables.iter().cloned());
        command
    }

    /// Leaves nothing in the working folder but the input, in each file that the program reads.
    pub fn prepare(&self, folder: &Path, input: &str) -> io::Result<()> {
        let working = folder.join(WORKING_FOLDER);
        // The folder itself stays, since a host stands in it.
        let left_over =
            working.read_dir().or_else(|_| std::fs::create_dir_all(&working).and_then(|()| working.read_dir()))?;
        for path in left_over.flatten().map(|entry| entry.path()) {
            let _ = std::fs::remove_file(&path).or_else(|_| std::fs::remove_dir_all(&path));
        }
        for file in self.input_files.iter().map(|file| working.join(file)) {
            // A name that this system cannot hold is the program's error, which it will report.
            let _ =
                std::fs::create_dir_all(file.parent().unwrap_or(&working)).and_then(|()| std::fs::write(&file, input));
        }
        Ok(())
    }

    /// Adds what only standard error can tell, and takes our names out of it.
    pub fn interpret(&self, mut execution: Execution) -> Execution {
        let ran_out = ["OutOfMemoryError", "MemoryError", "std::bad_alloc", "out of memory", "memory allocation of"];
        if execution.has_crashed() && ran_out.iter().any(|words| execution.stderr.contains(words)) {
            execution.ending = Ending::OutOfMemory;
        }
        execution.violation = self.is_checked.then(|| violation::read(&execution)).flatten();
        Execution { stderr: self.in_own_words(&execution.stderr), ..execution }
    }

    /// A tool's message, with the learner's own file and class names in it.
    pub fn in_own_words(&self, message: &str) -> String {
        let folder = format!("{}{}", self.scratch.path().display(), std::path::MAIN_SEPARATOR);
        self.aliases.iter().fold(message.replace(&folder, ""), |message, (ours, theirs)| message.replace(ours, theirs))
    }
}

impl Drop for Launch {
    fn drop(&mut self) {
        platform::end_strays();
    }
}
