//! Java and Kotlin.
//!
//! Most learners' Java files have a package, or a main class that is not `Main`, often in Hangul.
//! Class names become file names, which not every system can spell, so the copy gets ASCII ones.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::build::Build;
use super::javac::WarmJavac;
use super::quirks::tokens;
use super::tool::{Tool, command};
use crate::judge::{BuildError, Ending, Language, Pace, SourceNote};
use crate::system::cache;

const JDK_INSTALL: [&str; 3] =
    ["winget install EclipseAdoptium.Temurin.21.JDK", "brew install --cask temurin", "sudo apt install default-jdk"];
const JAVAC: Tool = Tool { title: "Java", names: &["javac"], install: JDK_INSTALL };
const JAVA: Tool = Tool { title: "Java", names: &["java"], install: JDK_INSTALL };
const KOTLINC: Tool = Tool {
    title: "Kotlin",
    names: &["kotlinc", "kotlinc-jvm"],
    install: ["scoop install kotlin", "brew install kotlin", "sudo snap install --classic kotlin"],
};

/// Inline, `+` on strings needs no linking, which a host would repeat for every run.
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

/// The classes come straight from the compiler, and a host loads them anew for every run.
const NO_VERIFYING: [&str; 2] = ["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"];

impl Build<'_> {
    pub fn java(&mut self, code: &str, warm: &WarmJavac) -> Result<(), BuildError> {
        let javac = JAVAC.find()?;
        self.launch.profile.notes.extend(Outline::of(code).submission_note());
        let code = self.with_ascii_names(code);
        let outline = Outline::of(&code);
        let file = format!("{}.java", outline.public_class.unwrap_or("Main"));
        let (source, java) = (self.copy(&file, &code)?, java_beside(&javac)?);
        let probes = self.form.has_probes().then(|| self.host_classes()).flatten();
        if !self.compile_warm(warm, &java, &source, probes.as_deref())? {
            let (output, class_path) = (Path::new("."), probes.as_deref().unwrap_or(Path::new(".")));
            self.compile_with(&JAVAC, "-version", compiler(&javac, output, class_path, [file.as_ref()]))?;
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
        source: &Path,
        probes: Option<&Path>,
    ) -> Result<bool, BuildError> {
        let Some(classes) = self.host_classes().filter(|classes| !classes.starts_with(self.folder())) else {
            return Ok(false);
        };
        let places = ["-d".as_ref(), self.folder(), "-cp".as_ref(), probes.unwrap_or(self.folder()), source];
        let arguments: Vec<_> =
            JAVAC_FLAGS.into_iter().map(Into::into).chain(places.map(Path::to_string_lossy)).collect();
        match warm.compile(host(java, &classes), &classes, &arguments.join("\n"), self.cancel)? {
            Some(compiled)
                if compiled.has_crashed() && self.form.has_probes() && compiled.stderr.contains(".java:") =>
            {
                Err(BuildError::Rejected(self.launch.in_own_words(&compiled.stderr)))
            }
            compiled => Ok(compiled.is_some_and(|compiled| compiled.ending == Ending::Success)),
        }
    }

    pub fn kotlin(&mut self, code: &str) -> Result<(), BuildError> {
        let (kotlinc, java) = (KOTLINC.find()?, JAVA.find()?);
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
            self.is_hosted_by(host(java, &classes).arg(class_path).arg(main));
        }
    }

    /// From the cache if there is one. A machine that has Kotlin may lack `javac`.
    fn host_classes(&self) -> Option<PathBuf> {
        const SOURCES: [(&str, &str); 3] = [
            ("host/Host.java", include_str!("../../../runtime/Host.java")),
            ("host/Javac.java", include_str!("../../../runtime/Javac.java")),
            ("host/Probes.java", include_str!("../../../runtime/Probes.java")),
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

    fn with_ascii_names(&mut self, code: &str) -> String {
        let outline = Outline::of(code);
        let foreign: Vec<&str> =
            outline.package.iter().chain(&outline.classes).copied().filter(|name| !name.is_ascii()).collect();
        let alias = |nth: usize| format!("Renamed{nth}_");
        self.launch.aliases.extend(foreign.iter().enumerate().map(|(nth, &name)| (alias(nth), name.to_owned())));

        let (mut renamed, mut copied_to) = (String::new(), 0);
        for token in tokens(code, Language::Java) {
            if let Some(nth) = foreign.iter().position(|&name| name == token.as_str()) {
                renamed.extend([&code[copied_to..token.start()], &alias(nth)]);
                copied_to = token.end();
            }
        }
        renamed + &code[copied_to..]
    }
}

fn compiler<'a>(
    javac: &Path,
    output: &Path,
    class_path: &Path,
    sources: impl IntoIterator<Item = &'a OsStr>,
) -> Command {
    let mut build = command(javac, JAVAC_FLAGS);
    let flags = UTF8.into_iter().chain([NO_TRACE, QUICK_JIT, "-XX:+UseSerialGC"]);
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

/// What a Java file declares.
#[derive(Debug, Default, PartialEq)]
struct Outline<'a> {
    package: Vec<&'a str>,
    classes: Vec<&'a str>,
    public_class: Option<&'a str>,
    /// As the JVM names it: `Outer$Inner`.
    main_class: Option<String>,
}

impl<'a> Outline<'a> {
    fn of(code: &'a str) -> Self {
        let words: Vec<&str> = tokens(code, Language::Java).map(|token| token.as_str()).collect();
        let (mut outline, mut mains) = (Self::default(), Vec::new());
        // For each open brace, the class that it is the body of.
        let (mut braces, mut declared, mut is_public) = (Vec::new(), None, false);
        for (at, &word) in words.iter().enumerate() {
            let (before, after) = (words[at.saturating_sub(1)], &words[at + 1..]);
            match (word, after) {
                ("package", _) if at == 0 => {
                    outline.package =
                        after.iter().copied().take_while(|&word| word != ";").filter(|&word| word != ".").collect();
                }
                ("public", _) => is_public = braces.is_empty(),
                ("class" | "interface" | "enum", [name, ..]) | ("record", [name, "(", ..])
                    if before != "." && !"{}(;.".contains(name) =>
                {
                    outline.classes.push(name);
                    outline.public_class = outline.public_class.or(is_public.then_some(name));
                    declared = Some(*name);
                }
                ("{", _) => braces.push(declared.take()),
                ("}", _) => drop(braces.pop()),
                ("void", ["main", "(", ..]) => {
                    mains.push(braces.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                _ => {}
            }
        }
        let preferred = mains
            .iter()
            .find(|&main| Some(main.as_str()) == outline.public_class)
            .or(mains.iter().find(|&main| main == "Main"));
        outline.main_class = preferred.or(mains.first()).filter(|main| !main.is_empty()).cloned();
        outline
    }

    fn submission_note(&self) -> Option<SourceNote> {
        let has_package = !self.package.is_empty();
        match self.main_class.clone().filter(|class| class != "Main") {
            Some(class) => Some(SourceNote::MainClassIs { class, has_package }),
            None => has_package.then_some(SourceNote::HasPackage),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_outline_ignores_comments_and_strings() {
        let code = r#"// class Old { void main(
            package 삼성.week1; class Cloud { char c = '{'; Object o = Cloud.class; }
            public final class 비바라기 { String s = "class X {"; static class Run { public static void main(String[] a) {} } }"#;
        let expected = Outline {
            package: vec!["삼성", "week1"],
            classes: vec!["Cloud", "비바라기", "Run"],
            public_class: Some("비바라기"),
            main_class: Some("비바라기$Run".to_owned()),
        };
        assert_eq!(Outline::of(code), expected);
    }
}
