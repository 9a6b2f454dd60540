//! Compilers and interpreters: finding one, and saying how to get it.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use crate::judge::BuildError;
use crate::text::{Text, text};

pub struct Tool {
    pub title: &'static str,
    pub names: &'static [&'static str],
    /// On Windows, macOS and Debian.
    pub install: [&'static str; 3],
}

impl Tool {
    pub fn find(&self) -> Result<PathBuf, BuildError> {
        self.names.iter().find_map(|name| which::which(name).ok()).ok_or_else(|| self.missing())
    }

    pub fn missing(&self) -> BuildError {
        BuildError::Unavailable(self.how_to_get())
    }

    pub fn how_to_get(&self) -> Text {
        let (title, name) = (self.title, self.names[0]);
        let install = self.install[["windows", "macos"].iter().position(|&os| os == std::env::consts::OS).unwrap_or(2)];
        text!(
            "{title}(`{name}`) 명령을 찾을 수 없습니다. 이렇게 설치한 뒤 터미널을 새로 여세요: {install}",
            "{title} (`{name}`) was not found. Install it, then open a new terminal: {install}"
        )
    }
}

pub fn command<'a>(program: impl AsRef<OsStr>, arguments: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}
