//! Java and Kotlin.
//!
//! Most learners' Java files have a package, or a main class that is not `Main`, often in Hangul.
//! Class names become file names, which not every system can problem, so the copy gets ASCII ones.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::build::Build;
use super::helpers::declares_main;
use super::java_outline::Outline;
use super::javac::{WarmJavac, request};
use super::tool::{Tool, command};
use crate::judge::{BuildError, Ending, Language, Pace};
use crate::listing::quirks::{pattern, tokens};
use crate::system::cache;

const JDK_INSTALL: [&str; 3] =
    ["winget install EclipseAdoptium.Temurin.21.JDK", "brew install --cask temurin", "sudo apt install default-jdk"];
const JAVAC: Tool = Tool { title: "Java", names: &["javac"], install: JDK_INSTALL };
pub(super) const JAVA: Tool = Tool { title: "Java", names: &["java"], install: JDK_INSTALL };
const HOMEBREW_JDKS: [&str; 2] = ["/opt/homebrew/opt/openjdk", "/usr/local/opt/openjdk"];
pub(super) const KOTLINC: Tool = Tool {
    title: "Kotlin",
    names: &["kotlinc", "kotlinc-jvm"],
    install: ["scoop install kotlin", "brew install kotlin", "sudo snap install --classic kotlin"],
};

/// Inline, `+` on strings needs no linking, which a host may repeat for every run.
const JAVAC_FLAGS: [&str; 7] =
    ["-XDstringConcat=inline", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-Xmaxerrs", "9999"];
const UTF8: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];
/// Without its performance data, a JVM that is killed leaves no file behind.
const NO_TRACE: &str = "-XX:-UsePerfData";
/// For work that is over before the optimising compiler could repay its cost.
const QUICK_JIT: &str = "-XX:TieredStopAtLevel=1";

/// The classes come straight from the compiler, and a host may load them anew for every run.
const NO_VERIFYING: [&str; 2] = ["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"];

impl Build<'_> {
    pub fn java(&mut self, code: &str, warm: &WarmJavac) -> Result<(), BuildError> {
        let javac = JAVAC.find()?;
        if !self.form.has_probes() {
            self.launch.profile.notes.extend(Outline::of(code).submission_note());
        }
        let mut helpers: Vec<(PathBuf, String)> = Vec::new();
        // A file beside it is taken only for a class that the compiler lacks.
        loop {
            let built = self.compile_java(code, &helpers, &javac, warm);
            let Err(BuildError::Rejected(message)) = &built else {
                self.helpers.clone_from(&helpers);
                self.note_helpers(helpers.into_iter().map(|(path, _)| path).collect());
                return built;
            };
            let (known, lacking) =
                (helpers.len(), pattern(r"symbol:\s+(?:class|variable) (\S+)|package (\S+) does not"));
            for class in lacking.captures_iter(message).filter_map(|found| found.get(1).or(found.get(2))) {
                let helper = self.declaring(class.as_str());
                helpers.extend(helper.filter(|(path, _)| helpers.iter().all(|(taken, _)| taken != path)));
            }
            if helpers.len() == known {
                return built;
            }
        }
    }

    /// The file that is named after a class, or else one that declares it and is no program of its own.
    fn declaring(&self, class: &str) -> Option<(PathBuf, String)> {
        let entries = self.beside(".").read_dir().ok()?.flatten().map(|entry| entry.file_name());
        let mut files: Vec<_> =
            entries.filter(|name| Some(&**name) != self.path.file_name()).map(|name| self.beside(name)).collect();
        let is_named = |path: &Path| path.file_stem().is_some_and(|stem| stem == class);
        files.retain(|path| Language::of(path) == Some(Language::Java));
        files.sort_by_key(|path| (!is_named(path), path.clone()));
        files.into_iter().filter_map(|path| self.read_helper(&path).map(|code| (path, code))).find(|(path, code)| {
            Outline::of(code).classes.contains(&class) && (is_named(path) || !declares_main(code, Language::Java))
        })
    }

    fn compile_java(
        &mut self,
        code: &str,
        helpers: &[(PathBuf, String)],
        javac: &Path,
        warm: &WarmJavac,
    ) -> Result<(), BuildError> {
        let sources: Vec<_> = [code].into_iter().chain(helpers.iter().map(|(_, code)| &**code)).collect();
        let sources = self.with_ascii_names(&sources);
        let outline = Outline::of(&sources[0]);
        let mut files = vec![format!("{}.java", outline.public_class.unwrap_or("Main"))];
        self.copy(&files[0], &sources[0])?;
        for (nth, ((path, _), code)) in helpers.iter().zip(&sources[1..]).enumerate() {
            let file =
                Outline::of(code).public_class.map_or(format!("Helper{nth}.java"), |name| format!("{name}.java"));
            self.put(&file, code)?;
            self.launch.aliases.insert(0, (file.clone(), path.file_name().unwrap_or_default().display().to_string()));
            files.push(file);
        }
        let (java, probes) = (java_beside(javac)?, self.form.has_probes().then(|| self.host_classes()).flatten());
        if !self.compile_warm(warm, &java, &files, probes.as_deref())? {
            let (output, class_path) = (Path::new("."), probes.as_deref().unwrap_or(Path::new(".")));
            self.compile_with(
                &JAVAC,
                "-version",
                compiler(javac, output, class_path, files.iter().map(AsRef::as_ref)),
            )?;
        }
        let main: Vec<_> =
            outline.package.iter().copied().chain([outline.main_class.as_deref().unwrap_or("Main")]).collect();
        self.runs_on_jvm(&JAVAC, &java, self.folder().to_owned().as_ref(), &main.join("."));
        Ok(())
    }

    /// Whether that has built them. Only the real `javac` can reject a learner's own code.
    fn compile_warm(
        &self,
        warm: &WarmJavac,
        java: &Path,
        files: &[String],
        probes: Option<&Path>,
    ) -> Result<bool, BuildError> {
        let Some(classes) = self.host_classes().filter(|classes| !classes.starts_with(self.folder())) else {
            return Ok(false);
        };
        let places = ["-d".as_ref(), self.folder(), "-cp".as_ref(), probes.unwrap_or(self.folder())];
        let places = places.map(Path::to_owned).into_iter().chain(files.iter().map(|file| self.folder().join(file)));
        let arguments: Vec<_> =
            JAVAC_FLAGS.into_iter().map(str::to_owned).chain(places.map(|place| place.display().to_string())).collect();
        match warm.compile(&host(java, &classes), &classes, &arguments.join("\n"), self.cancel)? {
            Some(compiled)
                if compiled.has_crashed() && self.form.has_probes() && compiled.stderr.contains(".java:") =>
            {
                Err(self.rejection(&compiled))
            }
            compiled => Ok(compiled.is_some_and(|compiled| compiled.ending == Ending::Success)),
        }
    }

    pub fn kotlin(&mut self, code: &str) -> Result<(), BuildError> {
        let (kotlinc, java) = (KOTLINC.find()?, self.working_java()?);
        self.copy("Solution.kt", code)?;
        let build = command(kotlinc, ["Solution.kt", "-nowarn", "-include-runtime", "-d", "solution.jar"]);
        self.compile_with(&KOTLINC, "-version", build)?;
        let jar = self.folder().join("solution.jar");
        match main_class(&jar) {
            Some(main) => self.runs_on_jvm(&KOTLINC, &java, &jar, &main),
            // The JVM says best what is missing.
            None => self.runs_as(KOTLINC.title, Pace::Slow, jvm(&java).arg("-jar").arg(jar)),
        }
        Ok(())
    }

    fn runs_on_jvm(&mut self, tool: &Tool, java: &Path, class_path: &Path, main: &str) {
        let classes = self.host_classes();
        let paths = [class_path].into_iter().chain(classes.as_deref().filter(|_| self.form.has_probes()));
        let paths = std::env::join_paths(paths).unwrap_or_else(|_| class_path.into());
        self.runs_as(tool.title, Pace::Slow, jvm(java).arg("-cp").arg(paths).arg(main));
        if let Some(classes) = classes {
            self.is_hosted_by(&host(java, &classes));
            self.launch.request = request(main, class_path);
        }
    }

    /// From the cache if there is one. A machine that has Kotlin may lack `javac`.
    fn host_classes(&self) -> Option<PathBuf> {
        const SOURCES: [(&str, &str); 5] = [
            ("host/ClassFile.java", include_str!("../../../runtime/ClassFile.java")),
            ("host/Host.java", include_str!("../../../runtime/Host.java")),
            ("host/Javac.java", include_str!("../../../runtime/Javac.java")),
            ("host/Probes.java", include_str!("../../../runtime/Probes.java")),
            ("host/Program.java", include_str!("../../../runtime/Program.java")),
        ];
        let javac = JAVAC.find().ok()?;
        let make = |folder: &Path| {
            SOURCES.iter().all(|(name, source)| self.put(name, source).is_ok())
                && self.compile(compiler(&javac, folder, folder, SOURCES.map(|(name, _)| name.as_ref()))).is_ok()
        };
        let real = javac.canonicalize().ok()?;
        let key = (SOURCES, &real, real.metadata().ok()?.modified().ok()?, std::env::var_os("JAVA_HOME"));
        cache::entry("jvm-host", key, make).or_else(|| {
            Some(self.folder().join("host")).filter(|folder| folder.join("sangeo/Host.class").exists() || make(folder))
        })
    }

    fn with_ascii_names(&mut self, sources: &[&str]) -> Vec<String> {
        let names = sources.iter().map(|code| Outline::of(code)).flat_map(|file| [file.package, file.classes].concat());
        let foreign: Vec<&str> = names.filter(|name| !name.is_ascii()).collect();
        let alias = |nth: usize| format!("Renamed{nth}_");
        self.launch.aliases = foreign.iter().enumerate().map(|(nth, &name)| (alias(nth), name.to_owned())).collect();

        if foreign.is_empty() {
            return sources.iter().map(|&code| code.to_owned()).collect();
        }
        let rename = |code: &&str| {
            let (mut renamed, mut copied_to) = (String::new(), 0);
            for token in tokens(code, Language::Java) {
                if let Some(nth) = foreign.iter().position(|&name| name == token.as_str()) {
                    renamed.extend([&code[copied_to..token.start()], &alias(nth)]);
                    copied_to = token.end();
                }
            }
            renamed + &code[copied_to..]
        };
        sources.iter().map(rename).collect()
    }

    /// macOS has a `java` that only asks for one to be installed, and Homebrew keeps its own off the path.
    fn working_java(&self) -> Result<PathBuf, BuildError> {
        let homes = std::env::var_os("JAVA_HOME").map(PathBuf::from).into_iter().chain(HOMEBREW_JDKS.map(Into::into));
        let elsewhere = homes.filter_map(|home| which::which_in("java", Some(home.join("bin")), ".").ok());
        for java in JAVA.find().into_iter().chain(elsewhere) {
            if self.run(command(&java, [NO_TRACE, "-version"]))?.ending == Ending::Success {
                return Ok(java);
            }
        }
        Err(JAVA.missing())
    }
}

fn compiler<'a>(
    javac: &Path,
    output: &Path,
    class_path: &Path,
    sources: impl IntoIterator<Item = &'a OsStr>,
) -> Command {
    let mut build = command(javac, JAVAC_FLAGS);
    let flags = UTF8.into_iter().chain([NO_TRACE, QUICK_JIT, "-XX:+UseSerialGC", "-Duser.language=en"]);
    build.arg("-d").arg(output).arg("-cp").arg(class_path).args(sources).args(flags.map(|flag| format!("-J{flag}")));
    build
}

/// It takes a class path and a main class next.
fn host(java: &Path, classes: &Path) -> Command {
    let mut host = jvm(java);
    host.arg("-XX:+IgnoreUnrecognizedVMOptions").args(NO_VERIFYING);
    host.args([QUICK_JIT, "-cp"]).arg(classes).arg("sangeo.Host");
    host
}

fn main_class(jar: &Path) -> Option<String> {
    let mut jar = zip::ZipArchive::new(std::fs::File::open(jar).ok()?).ok()?;
    let manifest = std::io::read_to_string(jar.by_name("META-INF/MANIFEST.MF").ok()?).ok()?;
    // A long line is folded, and a name outside ASCII may not survive a command line.
    let main =
        manifest.replace("\r\n ", "").lines().find_map(|line| line.strip_prefix("Main-Class: ").map(str::to_owned));
    main.filter(|main| main.is_ascii())
}

fn jvm(java: &Path) -> Command {
    command(java, ["-Xss512m", "-XX:+UseSerialGC", NO_TRACE, "-DONLINE_JUDGE=1"].into_iter().chain(UTF8))
}

/// The first `java` on the path may be too old for the classes of the first `javac`.
fn java_beside(javac: &Path) -> Result<PathBuf, BuildError> {
    let folder = javac
        .canonicalize()
        .ok()
        .filter(|_| cfg!(unix))
        .unwrap_or_else(|| javac.to_owned())
        .parent()
        .map(Path::to_owned);
    which::which_in("java", folder, ".").or_else(|_| JAVA.find())
}
