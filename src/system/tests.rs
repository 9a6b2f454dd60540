//! Warm runs must go as fresh ones do: on the solutions, on their mistakes, and on every quirk.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use super::Toolchains;
use crate::judge::{Builder, Ending, Execution, Job, Limits, Program, Purpose, Python, Source, suite};
use crate::problem::Problem;
use crate::problems;

const LIMITS: Limits = Limits { cpu: Duration::from_millis(1500), memory: 400 << 20 };

fn run(program: &dyn Program, inputs: &[&str]) -> Vec<Execution> {
    let mut all = Vec::new();
    let mut take = |execution| {
        all.push(execution);
        ControlFlow::Continue(())
    };
    program.run(&inputs.iter().copied().map(Job::plain).collect::<Vec<_>>(), LIMITS, &mut take).unwrap();
    all
}

/// Returns the warm runs. The inputs go round three times, so that each host meets what the last run left.
#[track_caller]
fn compare(file: &str, code: &str, python: Option<Python>, inputs: &[&str]) -> Vec<Execution> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file), code).unwrap();
    let source = Source::File(folder.path().join(file));
    let program = Toolchains::default().build(&source, Purpose { python, ..Purpose::default() }).ok().expect(code);
    let (fresh, warm) = (run(&*program, inputs), run(program.warm().unwrap(), &inputs.repeat(3)));
    for (fresh, warm) in fresh.iter().cycle().zip(&warm) {
        let outcome = |run: &Execution| (run.ending, run.stdout.clone(), run.exception().map(str::to_owned));
        assert_eq!(outcome(warm), outcome(fresh), "{python:?}\n{code}\n{}", warm.stderr);
    }
    warm
}

/// Each block of the file opens with a line that says what it is, and whether a host must see it through.
fn quirks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("\n=== ").skip(1).map(|block| block.split_once('\n').unwrap())
}

fn compare_quirk(file: &str, (title, code): (&str, &str), python: Option<Python>) {
    let warm = compare(file, code, python, &["1 2\n", "3 4\n"]);
    match title.split_once(": ") {
        Some(("host", _)) => assert!(warm.iter().all(|run| run.is_warm) && warm[0].stdout.contains('3'), "{title}"),
        // It breaks down on the first input, and the second must not suffer.
        _ => assert_eq!((warm[0].stdout.trim(), warm[5].stdout.trim(), warm[5].ending), ("", "7", Ending::Success)),
    }
}

#[test]
#[ignore = "needs PyPy and CPython"]
fn python_quirks() {
    for quirk in quirks(include_str!("../../tests/quirks/python.txt")) {
        [Python::CPython, Python::PyPy].into_iter().for_each(|python| compare_quirk("a.py", quirk, Some(python)));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs CPython"]
fn a_program_that_opens_its_own_output_anew_is_left_to_fresh_processes() {
    let code = "import os\nos.write(os.open('/dev/stdout', os.O_WRONLY | os.O_TRUNC), input().encode())";
    assert!(compare("a.py", code, Some(Python::CPython), &["a long line\n", "short\n"]).iter().all(|run| !run.is_warm));
}

#[test]
#[ignore = "needs PyPy"]
fn a_host_sees_a_long_run_through_with_the_compiler_on() {
    let code = "import pypyjit, time\nwhile time.process_time() < 0.9: pass\n\
        print(0 < pypyjit.get_stats_asmmemmgr()[1])";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.py"), code).unwrap();
    let (source, purpose) = (Source::File(folder.path().join("a.py")), Purpose::default());
    for is_long in [true, false] {
        let program = Toolchains::default().build(&source, purpose).ok().unwrap();
        let run = program.warm().unwrap().run_one(Job { is_long, ..Job::plain("") }, LIMITS).unwrap();
        assert_eq!((run.stdout.trim(), run.is_warm), ("True", is_long), "{}", run.stderr);
    }
}

#[test]
#[ignore = "needs Java"]
fn copies_that_share_their_hosts_each_run_their_own_classes() {
    let toolchains = Toolchains::default();
    let copies = [1, 2].map(|number| {
        let code =
            format!("public class Main {{ public static void main(String[] a) {{ System.out.print({number}); }} }}");
        toolchains.build(&Source::Edited { path: "Main.java".into(), code }, Purpose::default()).ok().unwrap()
    });
    let printed = [0, 1, 0].map(|nth| run(copies[nth].warm().unwrap(), &[""]).remove(0));
    assert_eq!(printed.map(|run| (run.stdout, run.is_warm)), ["1", "2", "1"].map(|it| (it.to_owned(), true)));
}

#[test]
#[ignore = "needs Java"]
fn java_quirks() {
    for (title, members) in quirks(include_str!("../../tests/quirks/java.txt")) {
        let code = format!("import java.io.*; import java.util.*; public class Main {{ {members} }}");
        compare_quirk("a.java", (title, &code), None);
    }
}

fn compare_on_fresh_inputs(problem: &Problem, file: &str, code: &str, python: Option<Python>) {
    let tests: Vec<_> = suite::fresh(problem, 1).filter(|test| test.work() < 2000).take(5).collect();
    let warm = compare(file, code, python, &tests.iter().map(|test| &*test.input).collect::<Vec<_>>());
    assert!(warm.iter().any(|run| run.is_warm), "{} {file}", problem.name);
}

#[test]
#[ignore = "needs g++, Java, PyPy and CPython"]
fn thorough_solutions_and_their_mistakes() {
    for problem in problems::ALL.iter().filter(|problem| problem.solutions.cpp.is_some()) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions").join(problem.name);
        let ways = [Python::CPython, Python::PyPy].map(|python| ("solution.py", Some(python)));
        for (file, python) in ways.into_iter().chain([("Main.java", None)]) {
            let right = std::fs::read_to_string(folder.join(file)).unwrap();
            // These give wrong answers, and indices out of range.
            for code in [right.replace("] += ", "] = "), right.replace(" < ", " <= "), right] {
                compare_on_fresh_inputs(problem, file, &code, python);
            }
        }
        // Every C++ mistake is also named from warm runs and confirmed in fresh ones, by the command's tests.
        let slip = problem.solutions.with_slip(problem.mistakes()[0].id).unwrap();
        if cfg!(unix) {
            compare_on_fresh_inputs(problem, "a.cpp", &slip, None);
        }
    }
}
