//! Languages that compile to an executable: C, C++, Go and Rust.

use std::process::Command;

use super::build::Build;
use super::tool::{Tool, command};
use crate::judge::{BuildError, Language, Pace};
use crate::system::platform::STACK_BYTES;

const C_INSTALL: [&str; 3] =
    ["winget install BrechtSanders.WinLibs.POSIX.UCRT", "xcode-select --install", "sudo apt install g++"];
const CC: Tool = Tool { title: "C", names: &["gcc", "clang", "cc"], install: C_INSTALL };
const CXX: Tool = Tool { title: "C++", names: &["g++", "clang++", "c++"], install: C_INSTALL };
const GO: Tool = Tool {
    title: "Go",
    names: &["go"],
    install: ["winget install GoLang.Go", "brew install go", "sudo apt install golang-go"],
};
const RUST: Tool = Tool {
    title: "Rust",
    names: &["rustc"],
    install: ["winget install Rustlang.Rustup", "brew install rust", "sudo apt install rustc"],
};

const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
/// Programs test these to switch off their debugging aids.
const JUDGE_MACROS: [&str; 2] = ["-DONLINE_JUDGE", "-DBOJ"];

/// What `bits/stdc++.h` brings in, for Apple's clang and MSVC, which lack it.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstddef cstdint \
    cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator limits list map memory \
    numeric optional queue random regex set sstream stack stdexcept string string_view tuple type_traits unordered_map \
    unordered_set utility valarray variant vector";

impl Build<'_> {
    pub fn c_family(&mut self, code: &str, language: Language) -> Result<(), BuildError> {
        let (tool, file, standard) = if language == Language::C {
            (CC, "solution.c", "-std=gnu11")
        } else {
            (CXX, "solution.cpp", "-std=gnu++17")
        };
        self.copy(file, code)?;
        let includes: String =
            STANDARD_HEADERS.split_whitespace().map(|header| format!("#include <{header}>\n")).collect();
        std::fs::create_dir_all(self.folder().join("fallback/bits"))?;
        std::fs::write(self.folder().join("fallback/bits/stdc++.h"), includes)?;

        match tool.find() {
            Ok(compiler) => {
                let mut build =
                    command(compiler, ["-O2", standard, "-idirafter", "fallback", file, "-o", EXECUTABLE, "-lm"]);
                build.args(JUDGE_MACROS);
                if cfg!(windows) {
                    build.args(["-static".to_owned(), format!("-Wl,--stack,{STACK_BYTES}")]);
                } else if cfg!(target_os = "macos") {
                    build.arg(format!("-Wl,-stack_size,{STACK_BYTES:#x}"));
                }
                self.compile_with(&tool, "--version", build)?;
            }
            Err(missing) => {
                let mut build = msvc().ok_or(missing)?;
                let standard = if language == Language::C { "/std:c11" } else { "/std:c++17" };
                build.args([
                    "/nologo",
                    "/O2",
                    "/EHsc",
                    "/utf-8",
                    "/Ifallback",
                    "-D_CRT_SECURE_NO_WARNINGS",
                    standard,
                    file,
                ]);
                build.args(JUDGE_MACROS).args([format!("/Fe{EXECUTABLE}"), format!("/F{STACK_BYTES}")]);
                self.compile(build)?;
            }
        }
        self.runs_natively(&tool);
        Ok(())
    }

    pub fn go(&mut self, code: &str) -> Result<(), BuildError> {
        self.copy("solution.go", code)?;
        let mut build = command(GO.find()?, ["build", "-o", EXECUTABLE, "solution.go"]);
        // Go must neither look for a module nor fetch another toolchain.
        build.envs([("GO111MODULE", "off"), ("GOTOOLCHAIN", "local")]);
        self.compile_with(&GO, "version", build)?;
        self.runs_natively(&GO);
        Ok(())
    }

    pub fn rust(&mut self, code: &str) -> Result<(), BuildError> {
        self.copy("solution.rs", code)?;
        let mut build = command(RUST.find()?, ["--edition", "2021", "-O", "solution.rs", "-o", EXECUTABLE]);
        if cfg!(all(windows, target_env = "msvc")) {
            build.arg(format!("-Clink-arg=/STACK:{STACK_BYTES}"));
        }
        self.compile_with(&RUST, "--version", build)?;
        self.runs_natively(&RUST);
        Ok(())
    }

    fn runs_natively(&mut self, tool: &Tool) {
        self.runs_as(tool.title, Pace::Quick, &Command::new(self.folder().join(EXECUTABLE)));
    }
}

/// Visual Studio's `cl`, with the environment that its developer prompt would set.
fn msvc() -> Option<Command> {
    std::cfg_select! {
        windows => find_msvc_tools::find(std::env::consts::ARCH, "cl.exe"),
        _ => None,
    }
}
