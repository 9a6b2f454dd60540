//! Python. "Building" it chooses an interpreter, and checks the syntax.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::build::Build;
use super::tool::{Tool, command};
use crate::judge::{BuildError, Ending, Language, Pace, Python, SourceNote};
use crate::syntax::{Tree, files};

pub(super) const PYPY: Tool = Tool {
    title: "PyPy",
    names: &["pypy3", "pypy"],
    install: ["scoop install pypy3", "brew install pypy3", "sudo apt install pypy3"],
};
pub(super) const CPYTHON: Tool = Tool {
    title: "Python",
    names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    install: ["winget install Python.Python.3.13", "brew install python", "sudo apt install python3"],
};
/// No module of a learner's has this name.
const COPY: &str = "sangeo_main.py";
/// Where the modules that lay beside the program are put.
const MODULES: &str = "modules";

/// Python 2 fails on the f-string. To import `platform` would double the time.
const INTRODUCE: &str = "import sys; kind = 'PyPy' if 'PyPy' in sys.version else 'CPython'; \
    print(f'{kind} {sys.version.split()[0]}', sys.platform, sys.executable, sep='\\n')";
const NOT_INSTALLED: &str =
    "import sys; del sys.path[0]; import importlib.util as u; print(*(n for n in sys.argv[1:] if not u.find_spec(n)))";
/// Exits with 3 if a module that the program imports at its top level is not installed.
const CHECK: &str = "\
import ast, importlib.util, sys
sys.tracebacklimit = 0
code = open(sys.argv[1], encoding='utf-8').read()
compile(code, sys.argv[1], 'exec')
for node in ast.parse(code).body:
    names = [a.name for a in node.names] if isinstance(node, ast.Import) else [getattr(node, 'module', None)]
    if sys.argv[2:] and any(n and not importlib.util.find_spec(n.split('.')[0]) for n in names):
        sys.exit(3)";

/// Those that have been found, by the kind that was asked for. Explaining one program takes several builds.
#[derive(Default)]
pub struct Interpreters(Mutex<Vec<(Python, Interpreter)>>);

impl Interpreters {
    fn get(&self, kind: Python, build: &Build) -> Result<Interpreter, BuildError> {
        let mut found = self.0.lock().expect("no build panics");
        if let Some((_, known)) = found.iter().find(|(asked, it)| *asked == kind && it.executable.is_file()) {
            return Ok(known.clone());
        }
        build.interpreter(kind).inspect(|new| found.push((kind, new.clone())))
    }
}

#[derive(Clone)]
struct Interpreter {
    kind: Python,
    version: String,
    platform: String,
    /// The real one: launchers and shims would add their own start-up to every run.
    executable: PathBuf,
}

impl Interpreter {
    fn has_small_stack(&self) -> bool {
        let minor = self.version.strip_prefix("CPython 3.").and_then(|rest| rest.split('.').next()?.parse().ok());
        self.platform == "win32" && minor.is_some_and(|minor: u32| minor <= 10)
    }
}

impl Build<'_> {
    pub fn python(
        &mut self,
        code: &str,
        choice: Option<Python>,
        is_edited: bool,
        known: &Interpreters,
    ) -> Result<(), BuildError> {
        let copy = self.copy(COPY, code)?;
        let mut interpreter = match choice {
            Some(kind) => known.get(kind, self)?,
            None => known.get(Python::PyPy, self).or_else(|_| known.get(Python::CPython, self))?,
        };
        self.copy_python_modules(code, &interpreter)?;
        let check = |interpreter: &Interpreter, imports: Option<&'static str>| {
            let mut check = command(&interpreter.executable, ["-W", "ignore", "-c", CHECK, COPY]);
            check.args(imports).envs(self.launch.variables.iter().cloned());
            self.compile(check)
        };
        // An installed PyPy is often older than the learner's Python, and has fewer packages.
        let has_probes = self.form.has_probes();
        let may_switch = choice.is_none() && interpreter.kind == Python::PyPy;
        // Our own change needs no compile error: it only has to fail, which its first run shows.
        let is_checked = !has_probes && (may_switch || !is_edited);
        let suits_pypy = || {
            std::thread::scope(|scope| {
                // Whichever way it goes, CPython is likely to be needed soon.
                scope.spawn(|| known.get(Python::CPython, self).is_ok());
                check(&interpreter, Some("imports")).is_ok()
            })
        };
        if is_checked && !(may_switch && suits_pypy()) {
            let other = may_switch.then(|| known.get(Python::CPython, self).ok()).flatten();
            let passed_over = other.map(|other| std::mem::replace(&mut interpreter, other).version);
            check(&interpreter, None)?;
            if let Some(pypy) = passed_over {
                self.launch.note(SourceNote::TooNewFor { pypy });
            }
        }
        self.launch.profile.language = Some(Language::Python(interpreter.kind));
        let copy = if has_probes { self.put_probes()? } else { copy };
        let python = || command(&interpreter.executable, ["-W", "ignore"]);
        let deep_stack = || self.put("host/deep_stack.py", include_str!("../../../runtime/deep_stack.py"));
        let starter = interpreter.has_small_stack().then(deep_stack).transpose()?;
        self.runs_as(&interpreter.version, Pace::Slow, python().args(starter).arg(&copy));
        // Each run has new globals, so whatever PyPy compiled for the last one is lost. Only a long run repays that.
        self.launch.long_request = (interpreter.kind == Python::PyPy).then(|| "jit".to_owned());
        let no_jit = ["--jit", "off"].into_iter().filter(|_| interpreter.kind == Python::PyPy);
        let host = self.put("host/host.py", include_str!("../../../runtime/host.py"))?;
        self.is_hosted_by(python().args(no_jit).arg(host).arg(copy));
        Ok(())
    }

    /// Returns the one that is run.
    fn put_probes(&self) -> io::Result<PathBuf> {
        self.put("host/sangeo_probes.py", include_str!("../../../runtime/sangeo_probes.py"))?;
        self.put("host/sangeo_values.py", include_str!("../../../runtime/sangeo_values.py"))?;
        self.put("host/sangeo_versions.py", include_str!("../../../runtime/sangeo_versions.py"))?;
        self.put("host/probes.py", include_str!("../../../runtime/probes.py"))
    }

    /// An installed module wins, as on the judge: somebody's `queue.py` is not what `import queue` means.
    fn copy_python_modules(&mut self, code: &str, interpreter: &Interpreter) -> Result<(), BuildError> {
        let (mut pending, mut seen, mut needed) = (vec![(code.to_owned(), true)], HashSet::new(), Vec::new());
        while let Some((code, is_certain)) = pending.pop() {
            let mut imports = files::imports(&Tree::parse(&code, self.language).expect("Python has a grammar"));
            imports
                .retain(|import| !self.module_files(import.module).is_empty() && seen.insert(import.module.to_owned()));
            if imports.is_empty() {
                continue;
            }
            let names = imports.iter().map(|import| import.module);
            let own =
                self.run(command(&interpreter.executable, ["-c", NOT_INSTALLED].into_iter().chain(names)))?.stdout;
            for import in imports.iter().filter(|import| own.split_whitespace().any(|name| name == import.module)) {
                for path in self.module_files(import.module) {
                    let Some(code) = self.read_helper(&path) else { continue };
                    self.put(Path::new(MODULES).join(path.strip_prefix(self.beside("")).unwrap_or(&path)), &code)?;
                    self.helpers.push((path.clone(), code.clone()));
                    pending.push((code, is_certain && import.is_certain));
                    needed.extend((is_certain && import.is_certain).then_some(path));
                }
            }
        }
        if self.folder().join(MODULES).exists() {
            // PyPy reads the names of files by the locale alone.
            self.launch.variables =
                vec![("PYTHONPATH", self.folder().join(MODULES).into()), ("LC_ALL", "C.UTF-8".into())];
            self.launch.aliases.push((format!("\"{MODULES}{}", std::path::MAIN_SEPARATOR), "\"".to_owned()));
        }
        self.note_helpers(needed);
        Ok(())
    }

    /// A module is one file, or a folder of them.
    fn module_files(&self, name: &str) -> Vec<PathBuf> {
        let roots = [format!("{name}.py"), name.to_owned()].map(|root| self.beside(root));
        let entries = roots.into_iter().flat_map(|root| walkdir::WalkDir::new(root).sort_by_file_name()).flatten();
        let is_source = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "py");
        entries.map(walkdir::DirEntry::into_path).filter(is_source).collect()
    }

    fn interpreter(&self, kind: Python) -> Result<Interpreter, BuildError> {
        let tool = if kind == Python::PyPy { PYPY } else { CPYTHON };
        // The Microsoft Store's stub, which has no Python behind it, fails to introduce itself.
        for path in tool.names.iter().filter_map(|name| which::which_all(name).ok()).flatten() {
            let launcher_flag = path.file_stem().is_some_and(|name| name == "py").then_some("-3");
            let mut probe = command(&path, launcher_flag.into_iter().chain(["-c", INTRODUCE]));
            // Version managers choose by the learner's folder.
            probe.envs(std::env::current_dir().map(|folder| ("PYENV_DIR", folder)));
            let Ok(reply) = self.run(probe) else { continue };
            let lines: Vec<_> = reply.stdout.lines().collect();
            if let (Ending::Success, &[version, platform, executable]) = (reply.ending, &lines[..]) {
                let kind = if version.starts_with("PyPy") { Python::PyPy } else { Python::CPython };
                let executable =
                    Some(Path::new(executable.trim())).filter(|real| real.is_file()).map_or(path, Path::to_owned);
                return Ok(Interpreter {
                    kind,
                    version: version.to_owned(),
                    platform: platform.to_owned(),
                    executable,
                });
            }
        }
        crate::system::interrupt::check()?;
        self.launch.scratch.room.has_lasted()?;
        Err(tool.missing())
    }
}
