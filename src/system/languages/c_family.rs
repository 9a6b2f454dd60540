//! C and C++: the plain build that earns the verdict, and a checked one that stops at undefined behaviour.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::build::{Build, EXECUTABLE};
use super::gold;
use super::header::{self, Precompiled};
use super::helpers::Included;
use super::target::Identity;
use super::tool::{Tool, command};
use crate::judge::{BuildError, Ending, Form, Language, Pace, SourceNote};
use crate::listing::quirks::pattern;
use crate::syntax::{Tree, line_marks};
use crate::system::cache;
use crate::system::platform::STACK_BYTES;

const INSTALL: [&str; 3] =
    ["winget install BrechtSanders.WinLibs.POSIX.UCRT", "xcode-select --install", "sudo apt install g++"];
pub(super) const CC: Tool = Tool { title: "C", names: &["gcc", "clang", "cc"], install: INSTALL };
pub(super) const CXX: Tool = Tool { title: "C++", names: &["g++", "clang++", "c++"], install: INSTALL };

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
const INSTRUMENTED: Flavour =
    Flavour { gnu: "-O0 -w -fpermissive -Wno-narrowing", msvc: "/Od /w", runtime: Some(PROBES) };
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
            Form::Instrumented => &INSTRUMENTED,
            Form::Profiled => &PROFILED,
        };
        if self.form.has_probes() {
            // The probes are templates, and nearly all C is C++ too.
            self.language = Language::Cpp;
        }
        self.copy_c_sources(code)?;
        self.compile_c(code, flavour)
    }

    pub fn checked_c_family(&mut self, code: &str) -> Result<(), BuildError> {
        let marked = line_marks::marked(&Tree::parse(code, self.language).expect("C has a grammar"));
        self.copy_c_sources(&marked)?;
        self.launch.variables =
            vec![("ASAN_OPTIONS", SANITIZER_OPTIONS.into()), ("UBSAN_OPTIONS", "abort_on_error=1:symbolize=0".into())];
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
        start.env("SANGEO_START_ONLY", "1").envs(self.launch.variables.iter().cloned());
        Ok(self.run(start)?.ending == Ending::Success)
    }

    fn c_file(&self) -> &'static str {
        if self.language == Language::C { "solution.c" } else { "solution.cpp" }
    }

    fn tool(&self) -> Tool {
        if self.language == Language::C { CC } else { CXX }
    }

    /// A header or a `freopen` under an `#ifdef` that is off is neither linked nor noted.
    fn copy_c_sources(&mut self, code: &str) -> Result<(), BuildError> {
        self.put("fallback/bits/stdc++.h", &header::stand_in())?;
        let (path, mut included) = (self.path, Vec::new());
        let code = self.with_own_includes(code, path, &mut included)?;
        let noted: Vec<_> = self.launch.profile.notes.iter().filter_map(SourceNote::line).collect();
        if !(included.is_empty() && noted.is_empty()) {
            let mark = |line: usize| format!("sangeo_line_{line} ");
            let marked = (1..).zip(code.lines()).map(|(number, line)| {
                format!("{}{line}\n", if noted.contains(&number) { mark(number) } else { String::new() })
            });
            self.put(self.c_file(), &marked.collect::<String>())?;
            let live = self.preprocessed()?;
            self.launch.profile.notes.retain(|note| note.line().is_none_or(|line| live.contains(&mark(line))));
            let is_off = |header: &Included| !live.contains(&header.copy);
            // The names of our copies go by their count, so none is taken out of the list.
            included.iter_mut().filter(|header| is_off(header)).for_each(|header| header.path.clear());
            self.companions = self.add_companions(&mut included)?;
            self.note_helpers(included.into_iter().map(|file| file.path).filter(|path| path.is_file()).collect());
        }
        self.copy(self.c_file(), &code).map(drop)
    }

    fn preprocessed(&self) -> Result<String, BuildError> {
        let mut preprocess = match self.tool().find() {
            Ok(compiler) => command(compiler, ["-E", "-idirafter", "fallback"]),
            Err(missing) => {
                let mut cl = visual_studio().ok_or(missing)?;
                cl.args(["/nologo", "/E", "/utf-8", "/Ifallback"]);
                cl
            }
        };
        preprocess.args(JUDGE_MACROS).arg(self.c_file());
        Ok(self.run(preprocess)?.stdout)
    }

    fn compile_c(&mut self, code: &str, flavour: &Flavour) -> Result<(), BuildError> {
        let tool = self.tool();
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
        let ask = |flag| self.run(command(compiler, [flag])).map(|reply| reply.stdout);
        let identity = Identity { version: ask("--version")?, machine: ask("-dumpmachine")? };
        let standard = identity.standard(self.language);
        let mut flags: Vec<&str> = flavour.gnu.split(' ').chain([standard]).chain(JUDGE_MACROS).collect();
        flags.extend(identity.leniency(self.language));
        // Each probe has a destructor, and to prepare them all for exceptions is a sixth of the build.
        let may_throw = |code: &str| code.contains("catch") || code.contains("throw");
        if self.form == Form::Instrumented && !may_throw(code) && !self.helpers.iter().any(|(_, code)| may_throw(code))
        {
            flags.push("-fno-exceptions");
        }
        if self.launch.is_checked {
            flags.extend(ASSERTIONS.split(' '));
        } else {
            flags.extend(identity.traps());
        }
        if identity.has_broken_header() {
            flags.push("-Ifallback");
        }
        // MinGW cannot read the cache under a Hangul user name.
        let can_cache = !identity.target().is_mingw() || cache::root().is_some_and(|root| root.as_os_str().is_ascii());
        let linked = flavour.runtime.iter().map(|files| &files[..]).chain(cfg!(unix).then_some(&[HOST][..]));
        let build = |header: Option<PathBuf>, is_cached: bool| {
            let mut build = command(compiler, flags.iter().copied());
            if let Some(header) = header {
                build.arg("-include").arg(header);
            }
            build.args(flavour.runtime.iter().flat_map(|[(header, _), _]| ["-include", header]));
            build.args(["-idirafter", "fallback", self.c_file(), "-o", EXECUTABLE]).args(&self.companions);
            let object = |files| is_cached.then(|| self.object(compiler, &identity, files)).flatten();
            build.args(linked.clone().map(|files| object(files).unwrap_or_else(|| code_of(files).into())));
            build.args(identity.linking());
            build.args((is_cached && gold::suits(self, compiler, &identity, &flags)).then_some(gold::FLAG));
            build
        };
        let wants_header = self.language == Language::Cpp && self.form != Form::Profiled && can_cache;
        let header = wants_header.then(|| Precompiled::get(self, code, compiler, &identity, &flags)).flatten();
        match self.compile(build(header.as_ref().map(Precompiled::path), can_cache)) {
            // Only a build without our shortcuts can call the learner's own code a compile error. A copy with probes
            // is often rejected for an edit, so it is tried again only if no line is at fault.
            Err(BuildError::Rejected(message)) if !(self.form.has_probes() && names_a_line(&message)) => {}
            built => return built,
        }
        self.compile_with(tool, "--version", build(None, false))?;
        header.inspect(Precompiled::distrust);
        Ok(())
    }

    /// A file of the runtime, compiled once for each compiler.
    fn object(&self, compiler: &Path, identity: &Identity, files: &[Runtime]) -> Option<PathBuf> {
        let standard = identity.standard(self.language);
        let make = |folder: &Path| {
            let mut build = command(compiler, [standard, "-O2", "-w", "-c", code_of(files), "-o"]);
            build.arg(folder.join("runtime.o"));
            self.compile(build).is_ok()
        };
        cache::entry("object", (compiler, identity, standard, files), make).map(|folder| folder.join("runtime.o"))
    }

    fn msvc(&self, flavour: &Flavour) -> Option<Command> {
        let (mut build, standard) =
            (visual_studio()?, if self.language == Language::C { "/std:c11" } else { "/std:c++17" });
        build.args(["/nologo", "/EHsc", "/utf-8", "/Ifallback", "-D_CRT_SECURE_NO_WARNINGS", standard, self.c_file()]);
        build.args(&self.companions).args(flavour.msvc.split(' '));
        build.args(
            flavour.runtime.iter().flat_map(|[(header, _), (code, _)]| [format!("/FI{header}"), format!("/Tp{code}")]),
        );
        build.args(JUDGE_MACROS).args([format!("/Fe{EXECUTABLE}"), format!("/F{STACK_BYTES}")]);
        Some(build)
    }
}

/// It comes after its header, if it has one.
fn code_of(files: &[Runtime]) -> &'static str {
    files[files.len() - 1].0
}

/// As a compiler's message does, and a linker's does not.
fn names_a_line(message: &str) -> bool {
    pattern(r":\d+:\d+: ").is_match(message)
}

/// Visual Studio's `cl`, with the environment that its developer prompt would set.
fn visual_studio() -> Option<Command> {
    std::cfg_select! {
        windows => find_msvc_tools::find(std::env::consts::ARCH, "cl.exe"),
        _ => None,
    }
}
