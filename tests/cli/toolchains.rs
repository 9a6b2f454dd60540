//! The toolchains of Windows and macOS, played by stand-ins that say what those say of themselves.

use crate::support::*;

/// A stand-in that answers one flag itself, and writes down its other calls.
fn pretend(desk: &Desk, tool: &str, flag: &str, reply: &str, otherwise: &str) {
    let calls = desk.path("calls");
    desk.stand_in(
        tool,
        &format!("[ \"$1\" = {flag} ] && echo '{reply}' && exit; echo \"$@\" >>{calls:?}; {otherwise}"),
    );
}

fn judge(desk: &Desk, file: &str) -> Ran {
    desk.run_with_stand_ins(&["judge", "rain", file, "--no-hints"])
}

#[test]
fn a_compiler_that_builds_nothing_gives_no_verdict() {
    let desk = Desk::with("a.cpp", read("solutions/rain/solution.cpp"));
    pretend(&desk, "g++", "--version", "g++ (MinGW) 6.3.0", "echo 'Assembler messages: cannot create' >&2; false");
    judge(&desk, "a.cpp").refused(&["even a trivial program", "path in ASCII", "Assembler messages"]);
}

#[test]
#[ignore = "needs Node.js"]
fn a_runtime_that_runs_nothing_gives_no_verdict() {
    let desk = Desk::with("a.js", "console.log(1)");
    desk.stand_in("node", "case $1 in --stack*) echo 'no library' >&2; exit 1; esac; node");
    judge(&desk, "a.js").refused(&["even a trivial program", "no library"]);
}

#[test]
#[ignore = "needs clang"]
fn clang_accepts_what_the_contest_does() {
    let desk = Desk::with(
        "a.cpp",
        "#include <cstdio>\nint main() { long n = getchar(); register int a[] = {1, n}; printf(\"%d\", a[0]); }",
    );
    desk.put("a.c", "main() { printf(\"1\"); return; }");
    desk.stand_in("g++", "clang++");
    assert!(judge(&desk, "a.cpp").out.starts_with("wrong answer"));
    // As from clang 16 on.
    desk.stand_in("gcc", "clang -Werror=implicit-function-declaration -Werror=implicit-int");
    let ran = judge(&desk, "a.c");
    assert!(ran.code == 1 && !ran.out.contains("compile error"), "{ran:#?}");
}

#[test]
#[ignore = "needs gcc"]
fn on_arm_a_division_by_zero_is_trapped() {
    let desk = Desk::with(
        "a.c",
        "#include <stdio.h>\nint main() { volatile int zero = 0; printf(\"%d\", getchar() / zero); }",
    );
    pretend(&desk, "gcc", "-dumpmachine", "aarch64-linux-gnu", "gcc");
    let ran = judge(&desk, "a.c");
    assert!(ran.out.contains("SIGILL or SIGTRAP: perhaps a division by zero"), "{ran:#?}");
}

#[test]
fn rusts_stack_flag_follows_the_learners_target() {
    for (host, flag) in [
        ("x86_64-pc-windows-msvc", "link-arg=/STACK:268435456"),
        ("x86_64-pc-windows-gnu", "link-arg=-Wl,--stack,268435456"),
        ("aarch64-apple-darwin", "link-arg=-Wl,-stack_size,0x10000000"),
    ] {
        let desk = Desk::with("a.rs", "");
        pretend(&desk, "rustc", "-vV", &format!("host: {host}"), "false");
        judge(&desk, "a.rs");
        assert!(desk.get("calls").contains(flag), "{host}");
    }
}

#[test]
#[ignore = "needs Node.js"]
fn node_on_windows_keeps_within_its_stack() {
    let desk = Desk::with("a.js", "console.log(process.execArgv[0])");
    pretend(&desk, "node", "-p", "win32", "node");
    assert!(judge(&desk, "a.js").out.contains("--stack-size=7000"));
}

#[test]
#[ignore = "needs Python"]
fn old_cpython_on_windows_runs_in_a_thread() {
    let desk =
        Desk::with("a.py", "import threading\nassert __name__ == '__main__'\nexit(threading.current_thread().name)");
    desk.stand_in("python3", "case $2 in *platform*) printf 'CPython 3.10.4\\nwin32\\n-\\n'; exit; esac; python3");
    let ran = desk.run_with_stand_ins(&["judge", "rain", "a.py", "--python=cpython", "--no-hints", "--json"]);
    assert_eq!(ran.json()["message"], "deep-stack\n", "{ran:#?}");
}

#[test]
#[ignore = "needs Java"]
fn kotlin_passes_over_a_java_that_is_only_a_stub() {
    let desk = Desk::with("a.kt", "");
    desk.stand_in("java", "false");
    desk.stand_in("kotlinc", "case \"$*\" in *Solution.kt*) [ -s Solution.kt ] || { echo empty; exit 1; }; esac; true");
    desk.put("jdk/bin/java", "#!/bin/sh\n");
    std::fs::set_permissions(desk.path("jdk/bin/java"), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let with_home = |home: &str| {
        let mut judge = desk.command(SANGEO, &["judge", "rain", "a.kt"]);
        judge.env("PATH", desk.path("bin")).env("JAVA_HOME", desk.path(home));
        finish(judge, b"")
    };
    with_home("none").refused(&["Java (`java`) was not found"]);
    assert!(with_home("jdk").out.contains("compile error"));
}

#[test]
fn the_scratch_folder_keeps_to_ascii() {
    let desk = Desk::with("사용자/.keep", "");
    desk.put("a.rs", "fn main() { print!(\"{}\", std::env::current_exe().unwrap().display()) }");
    let mut judge = desk.command(SANGEO, &["judge", "rain", "a.rs", "--no-hints", "--json"]);
    judge.env("TMPDIR", desk.path("사용자")).env("PUBLIC", desk.scratch.path());
    let report = finish(judge, b"").json();
    assert!(report["counterexample"]["actual"].as_str().unwrap().starts_with(desk.scratch.path().to_str().unwrap()));
}

#[test]
fn what_powershell_reads_needs_no_code_page() {
    assert!(sangeo(&["completions", "powershell", "--lang=ko"], "").ok().is_ascii());
    assert!(sangeo(&["completions", "zsh"], "").ok().contains("compinit"));
    let desk = Desk::new();
    let ran = desk.run(&["judge", "rain", "--markdown", "--lang=ko", "-o", "표.md", "--", "echo", "7"]);
    assert!(ran.code == 1 && ran.out.is_empty() && desk.get("표.md").contains("| 틀렸습니다 |"), "{ran:#?}");
}
