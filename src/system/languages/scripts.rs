//! Interpreted languages: Python and JavaScript. "Building" them checks their syntax.

use std::path::{Path, PathBuf};

use super::build::Build;
use super::tool::{Tool, command};
use crate::judge::{BuildError, Ending, Language, Pace, Python, SourceNote};

const PYPY: Tool = Tool {
    title: "PyPy",
    names: &["pypy3", "pypy"],
    install: ["scoop install pypy3", "brew install pypy3", "sudo apt install pypy3"],
};
const CPYTHON: Tool = Tool {
    title: "Python",
    names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    install: ["winget install Python.Python.3.13", "brew install python", "sudo apt install python3"],
};
const NODE: Tool = Tool {
    title: "Node.js",
    names: &["node", "nodejs"],
    install: ["winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"],
};

/// Python 2 fails on the f-string.
const INTRODUCE: &str =
    "import sys, platform as p; print(f'{p.python_implementation()} {p.python_version()}'); print(sys.executable)";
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

struct Interpreter {
    kind: Python,
    version: String,
    /// The real one: launchers and shims would add their own start-up to every run.
    executable: PathBuf,
}

impl Build<'_> {
    pub fn python(&mut self, code: &str, choice: Option<Python>) -> Result<(), BuildError> {
        let copy = self.copy("solution.py", code)?;
        let mut interpreter = match choice {
            Some(kind) => self.interpreter(kind)?,
            None => self.interpreter(Python::PyPy).or_else(|_| self.interpreter(Python::CPython))?,
        };
        let check = |interpreter: &Interpreter, imports: Option<&'static str>| {
            self.compile(command(
                &interpreter.executable,
                ["-W", "ignore", "-c", CHECK, "solution.py"].into_iter().chain(imports),
            ))
        };
        // An installed PyPy is often older than the learner's Python, and has fewer packages.
        let is_rigged = self.form.has_probes();
        let may_switch = choice.is_none() && interpreter.kind == Python::PyPy;
        if !is_rigged && (!may_switch || check(&interpreter, Some("imports")).is_err()) {
            let other = may_switch.then(|| self.interpreter(Python::CPython).ok()).flatten();
            let passed_over = other.map(|other| std::mem::replace(&mut interpreter, other).version);
            check(&interpreter, None)?;
            if let Some(pypy) = passed_over {
                self.launch.note(SourceNote::TooNewFor { pypy });
            }
        }
        self.launch.profile.language = Some(Language::Python(interpreter.kind));
        let copy =
            if is_rigged { self.put("host/probes.py", include_str!("../../../runtime/probes.py"))? } else { copy };
        let python = || command(&interpreter.executable, ["-W", "ignore"]);
        self.runs_as(&interpreter.version, Pace::Slow, python().arg(&copy));
        // Each run has new globals, so whatever PyPy compiled for the last one is lost.
        let no_jit = ["--jit", "off"].into_iter().filter(|_| interpreter.kind == Python::PyPy);
        let host = self.put("host/host.py", include_str!("../../../runtime/host.py"))?;
        self.is_hosted_by(python().args(no_jit).arg(host).arg(copy));
        Ok(())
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
            if let (Ending::Success, Some((version, executable))) = (reply.ending, reply.stdout.split_once('\n')) {
                let kind = if version.starts_with("PyPy") { Python::PyPy } else { Python::CPython };
                let executable =
                    Some(Path::new(executable.trim())).filter(|real| real.is_file()).map_or(path, Path::to_owned);
                return Ok(Interpreter { kind, version: version.trim().to_owned(), executable });
            }
        }
        crate::system::interrupt::check()?;
        Err(tool.missing())
    }

    pub fn javascript(&mut self, code: &str) -> Result<(), BuildError> {
        let is_module = code.lines().any(|line| line.starts_with("import "))
            || self.path.extension().is_some_and(|extension| extension == "mjs");
        let file = if is_module { "solution.mjs" } else { "solution.cjs" };
        let (copy, node) = (self.copy(file, code)?, NODE.find()?);
        self.compile(command(&node, ["--check", file]))?;
        self.runs_as(NODE.title, Pace::Slow, command(node, ["--stack-size=65536"]).arg(copy));
        Ok(())
    }
}
