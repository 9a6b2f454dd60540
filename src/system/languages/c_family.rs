//! C and C++: the plain build that earns the verdict, and a checked one that stops at undefined behaviour.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::build::{Build, EXECUTABLE};
use super::header::{self, Precompiled};
use super::tool::{Tool, command};
use crate::judge::{BuildError, Ending, Form, Language, Pace};
use crate::syntax::{Tree, line_marks};
use crate::system::cache;
use crate::system::platform::STACK_BYTES;

const INSTALL: [&str; 3] =
    ["winget install BrechtSanders.WinLibs.POSIX.UCRT", "xcode-select --install", "sudo apt install g++"];
const CC: Tool = Tool { title: "C", names: &["gcc", "clang", "cc"], install: INSTALL };
const CXX: Tool = Tool { title: "C++", names: &["g++", "clang++", "c++"], install: INSTALL };

/// Programs test these to switch off their debugging aids.
const JUDGE_MACROS: [&str; 2] = ["-DONLINE_JUDGE", "-DBOJ"];
/// The assertions of libstdc++, and of old and new libc++.
const ASSERTIONS: &str = "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
/// A report ends in `abort`, which `runtime/checks.c` catches. Looking up symbols would take far longer than a run.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:abort_on_error=1:symbolize=0:print_legend=0:malloc_context_size=0:\
    detect_stack_use_after_return=0:alloc_dealloc_mismatch=0:quarantine_size_mb=16";

/// A file of `runtime/`: its name and its text.
type Runtime = (&'static str, &'static str);

const HOST: Runtime = ("host.c", include_str!("../../../runtime/host.c"));
const CHECKS: [Runtime; 2] =
    [("checks.h", include_str!("../../../runtime/checks.h")), ("checks.c", include_str!("../../../runtime/checks.c"))];
const PROBES: [Runtime; 2] = [
    ("probes.h", include_str!("../../../runtime/probes.h")),
    ("probes.cpp", include_str!("../../../runtime/probes.cpp")),
];

/// A way to build, as flags for GCC or clang, and for MSVC.
struct Flavour {
    gnu: &'static str,
    msvc: &'static str,
    /// A header that comes before the program, and the code behind it.
    runtime: Option<[Runtime; 2]>,
}

const PLAIN: Flavour = Flavour { gnu: "-O2", msvc: "/O2", runtime: None };
const RIGGED: Flavour = Flavour { gnu: "-O0 -w -fpermissive -Wno-narrowing", msvc: "/Od /w", runtime: Some(PROBES) };
const PROFILED: Flavour = Flavour { gnu: "-O2 -w -fpermissive -Wno-narrowing", msvc: "/O2 /w", runtime: Some(PROBES) };
/// The first that builds and starts is used. The later ones need no library of their own.
const CHECKED: [Flavour; 3] = [
    Flavour {
        gnu: "-O0 -w -fsanitize=address,bounds,signed-integer-overflow -fno-sanitize-recover=all",
        msvc: "/Od /MTd /Z7 /fsanitize=address",
        runtime: Some(CHECKS),
    },
    Flavour {
        gnu: "-O0 -w -fsanitize=bounds,signed-integer-overflow -fsanitize-undefined-trap-on-error",
        msvc: "/Od /MTd",
        runtime: Some(CHECKS),
    },
    Flavour { gnu: "-O0 -w", msvc: "/Od /MTd", runtime: Some(CHECKS) },
];

impl Build<'_> {
    pub fn c_family(&mut self, code: &str) -> Result<(), BuildError> {
        let flavour = match self.form {
            Form::Plain | Form::WithChecks => &PLAIN,
            Form::Rigged => &RIGGED,
            Form::Profiled => &PROFILED,
        };
        if self.form.has_probes() {
            // The probes are templates, and nearly all C is C++ too.
            self.language = Language::Cpp;
        }
        self.copy(self.c_file(), code)?;
        self.compile_c(code, flavour)
    }

    pub fn checked_c_family(&mut self, code: &str) -> Result<(), BuildError> {
        let marked = line_marks::marked(&Tree::parse(code, self.language).expect("C has a grammar"));
        self.copy(self.c_file(), &marked)?;
        self.launch.variables =
            vec![("ASAN_OPTIONS", SANITIZER_OPTIONS), ("UBSAN_OPTIONS", "abort_on_error=1:symbolize=0")];
        self.launch.is_checked = true;
        for flavour in &CHECKED {
            match self.compile_c(code, flavour) {
                Ok(()) if self.starts()? => return Ok(()),
                Ok(()) | Err(BuildError::Rejected(_)) => {}
                Err(other) => return Err(other),
            }
        }
        Err(BuildError::Rejected(String::new()))
    }

    fn starts(&self) -> Result<bool, BuildError> {
        let mut start = Command::new(self.folder().join(EXECUTABLE));
        start.env("SANGEO_START_ONLY", "1").envs(self.launch.variables.iter().copied());
        Ok(self.run(start)?.ending == Ending::Success)
    }

    fn c_file(&self) -> &'static str {
        if self.language == Language::C { "solution.c" } else { "solution.cpp" }
    }

    fn compile_c(&mut self, code: &str, flavour: &Flavour) -> Result<(), BuildError> {
        let tool = if self.language == Language::C { CC } else { CXX };
        self.put("fallback/bits/stdc++.h", &header::stand_in())?;
        for (name, text) in flavour.runtime.into_iter().flatten().chain([HOST]) {
            self.put(name, text)?;
        }
        let executable = Command::new(self.folder().join(EXECUTABLE));
        match tool.find() {
            Ok(compiler) => self.compile_gnu(&tool, &compiler, code, flavour)?,
            Err(missing) => self.compile(self.msvc(flavour).ok_or(missing)?)?,
        }
        self.runs_as(tool.title, Pace::Quick, &executable);
        if cfg!(unix) {
            self.is_hosted_by(&executable);
            // Otherwise each forked copy looks up the library's functions anew.
            self.launch.host_variables = vec![("LD_BIND_NOW", "1")];
        }
        Ok(())
    }

    fn compile_gnu(&self, tool: &Tool, compiler: &Path, code: &str, flavour: &Flavour) -> Result<(), BuildError> {
        let standard = if self.language == Language::C { "-std=gnu11" } else { "-std=gnu++17" };
        let flags = flavour.gnu.split(' ').chain([standard]).chain(JUDGE_MACROS);
        let flags: Vec<&str> = flags.chain(ASSERTIONS.split(' ').filter(|_| self.launch.is_checked)).collect();
        let version = self.run(command(compiler, ["--version"]))?.stdout;
        let linked = flavour.runtime.map(|[_, code]| code).into_iter().chain(cfg!(unix).then_some(HOST));
        let build = |header: Option<PathBuf>, is_cached: bool| {
            let mut build = command(compiler, flags.iter().copied());
            if let Some(header) = header {
                build.arg("-include").arg(header);
            }
            build.args(flavour.runtime.iter().flat_map(|[(header, _), _]| ["-include", header]));
            build.args(["-idirafter", "fallback", self.c_file(), "-o", EXECUTABLE]);
            let object = |file: Runtime| is_cached.then(|| self.object(compiler, &version, file)).flatten();
            build.args(linked.clone().map(|file| object(file).unwrap_or_else(|| file.0.into()))).arg("-lm");
            if cfg!(target_os = "linux") && is_cached && which::which("ld.gold").is_ok() {
                // It links in a third of the time.
                build.arg("-fuse-ld=gold");
            } else if cfg!(windows) {
                build.args(["-static".to_owned(), format!("-Wl,--stack,{STACK_BYTES}")]);
            } else if cfg!(target_os = "macos") {
                build.arg(format!("-Wl,-stack_size,{STACK_BYTES:#x}"));
            }
            build
        };
        let wants_header = self.language == Language::Cpp && self.form != Form::Profiled && header::opens(code);
        let header = wants_header.then(|| Precompiled::get(self, compiler, &version, &flags)).flatten();
        match self.compile(build(header.as_ref().map(Precompiled::path), true)) {
            // Only a build without the cache can call the learner's own code a compile error.
            Err(BuildError::Rejected(_)) if !self.form.has_probes() => {}
            built => return built,
        }
        self.compile_with(tool, "--version", build(None, false))?;
        header.inspect(Precompiled::distrust);
        Ok(())
    }

    /// A file of the runtime, compiled once for each compiler.
    fn object(&self, compiler: &Path, version: &str, file: Runtime) -> Option<PathBuf> {
        let make = |folder: &Path| {
            let mut build = command(compiler, ["-O2", "-w", "-c", file.0, "-o"]);
            build.arg(folder.join("runtime.o"));
            self.compile(build).is_ok()
        };
        cache::entry("object", (compiler, version, file), make).map(|folder| folder.join("runtime.o"))
    }

    /// Visual Studio's `cl`, with the environment that its developer prompt would set.
    fn msvc(&self, flavour: &Flavour) -> Option<Command> {
        let found: Option<Command> = std::cfg_select! {
            windows => find_msvc_tools::find(std::env::consts::ARCH, "cl.exe"),
            _ => None,
        };
        let (mut build, standard) = (found?, if self.language == Language::C { "/std:c11" } else { "/std:c++17" });
        build.args(["/nologo", "/EHsc", "/utf-8", "/Ifallback", "-D_CRT_SECURE_NO_WARNINGS", standard, self.c_file()]);
        build.args(flavour.msvc.split(' '));
        build.args(
            flavour.runtime.iter().flat_map(|[(header, _), (code, _)]| [format!("/FI{header}"), format!("/Tp{code}")]),
        );
        build.args(JUDGE_MACROS).args([format!("/Fe{EXECUTABLE}"), format!("/F{STACK_BYTES}")]);
        Some(build)
    }
}
