//! Honest bugs get their verdicts, and leave nothing behind.

use std::process::{Child, Stdio};
use std::time::Duration;

use crate::support::*;

/// The processes that were started for this desk, known by the scratch folder in their environment.
fn survivors(desk: &Desk) -> usize {
    let mark = format!("TMPDIR={}", desk.scratch.path().display());
    let environments =
        std::fs::read_dir("/proc").unwrap().filter_map(|entry| std::fs::read(entry.ok()?.path().join("environ")).ok());
    environments.filter(|environment| String::from_utf8_lossy(environment).contains(&mark)).count()
}

#[track_caller]
fn verdict(file: &str, code: &str) -> serde_json::Value {
    let desk = Desk::with(file, code);
    let (report, _) = desk
        .judge("rain", &[file, "--time-limit", "0.6", "--memory-limit", "200", "--python", "cpython", "--no-hints"]);
    assert_eq!(survivors(&desk), 0);
    report
}

#[test]
#[ignore = "needs Python"]
fn thorough_python_bugs() {
    for (code, expected) in [
        ("while True: pass", "time_limit"),
        ("import time; time.sleep(99)", "time_limit"),
        ("while True: print('8' * 9999)", "time_limit"),
        ("import sys\nwhile True: print('8' * 9999, file=sys.stderr)", "time_limit"),
        ("a = []\nwhile True: a.append(b'x' * 10**6)", "memory_limit"),
        ("def f(): f()\nf()", "runtime_error"),
        ("print(8)", "wrong_answer"),
        ("import sys; sys.stdout.buffer.write(b'\\xff\\xfe\\xfd\\x00')", "wrong_answer"),
        (
            "import subprocess as s; s.Popen(['sleep', '99']); s.Popen(['sleep', '99'], start_new_session=True)",
            "wrong_answer",
        ),
        (
            "import subprocess as s, sys; s.run([sys.executable, '-c', 'import time; a = b\"x\" * 3 * 10**8; time.sleep(9)'])",
            "memory_limit",
        ),
    ] {
        assert_eq!(verdict("a.py", code)["verdict"], expected, "{code}");
    }
}

#[test]
#[ignore = "needs g++ and Java"]
fn thorough_native_and_jvm_bugs() {
    let desk = Desk::with(
        "a.cpp",
        "int f(volatile int n) { volatile char pad[999]; pad[0] = n; return f(n + 1) + pad[0]; } int main() { return f(0); }",
    );
    let ran = desk.run(&["judge", "rain", "a.cpp", "--no-hints"]);
    assert!(ran.out.contains("runtime error") && ran.out.contains("SIGSEGV"), "{ran:#?}");

    let hoard = "public class Main { public static void main(String[] a) { var all = new java.util.ArrayList<long[]>(); for (;;) all.add(new long[99999]); } }";
    assert_eq!(verdict("Main.java", hoard)["verdict"], "memory_limit");
}

#[test]
fn a_tiny_program_is_not_charged_our_memory() {
    let (report, _) = Desk::new().judge("tornado", &["--", "true"]);
    assert!(report["peak_bytes"].as_u64().unwrap() < 6 << 20, "{report}");
}

/// A judge in the middle of a program that never ends, once so many processes are alive.
fn judging(desk: &Desk, processes: usize) -> Child {
    let mut judge = desk.command(SANGEO, &["judge", "rain", ".", "--time-limit", "99"]);
    let mut judge = judge.stdout(Stdio::null()).spawn().unwrap();
    while !desk.path("started").exists() || survivors(desk) < processes {
        assert!(judge.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    judge
}

#[test]
#[ignore = "needs Python"]
fn ctrl_c_leaves_nothing_behind() {
    let desk = Desk::new();
    let spawn = "import subprocess as s\ns.Popen(['sleep', '99'], start_new_session=True)";
    desk.put("a.py", format!("{spawn}\nopen({:?}, 'w')\nwhile True: pass", desk.path("started")));
    // The judge, a host, and its child.
    let mut judge = judging(&desk, 3);
    finish(Desk::new().command("kill", &["-INT", &judge.id().to_string()]), b"").ok();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_eq!((survivors(&desk), desk.scratch.path().read_dir().unwrap().count()), (0, 0));
}

#[test]
#[ignore = "needs Python"]
fn the_verdict_is_printed_before_the_search_and_outlives_ctrl_c() {
    let desk = Desk::new();
    // It stalls only under the probes.
    let stall = "print('stalled', file=open('sign', 'w'), flush=True); time.sleep(99)";
    desk.put("a.py", format!("import sys, time\nif sys.gettrace(): {stall}\nprint(0)"));
    let mut judge = desk.command(SANGEO, &["judge", "rain", "a.py"]).stdout(Stdio::piped()).spawn().unwrap();
    // Whatever a copy writes goes to its scratch folder.
    let is_sign = |entry: walkdir::DirEntry| std::fs::read(entry.path()).is_ok_and(|bytes| bytes == b"stalled\n");
    let files =
        || walkdir::WalkDir::new(desk.scratch.path()).into_iter().flatten().filter(|it| it.file_type().is_file());
    while !files().any(is_sign) {
        assert!(judge.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    finish(Desk::new().command("kill", &["-INT", &judge.id().to_string()]), b"").ok();
    let output = judge.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("Counterexample"), "{output:?}");
    assert_eq!((output.status.code(), survivors(&desk)), (Some(130), 0));
    assert!(desk.path(".sangeo/rain/a.py/input.txt").exists());
}

#[test]
#[ignore = "needs Python and Java"]
fn a_kill_leaves_no_host_behind() {
    for (file, code) in [
        ("a.py", "import os\nos.makedirs(STARTED, exist_ok=True)\nwhile True: pass"),
        (
            "a.java",
            "class Main { public static void main(String[] a) { new java.io.File(STARTED).mkdir(); for (;;); } }",
        ),
    ] {
        let desk = Desk::new();
        desk.put(file, code.replace("STARTED", &format!("{:?}", desk.path("started"))));
        let mut judge = judging(&desk, 2);
        judge.kill().and_then(|()| judge.wait()).unwrap();
        let is_clear = |_| {
            std::thread::sleep(Duration::from_millis(20));
            survivors(&desk) == 0
        };
        assert!((0..1500).any(is_clear), "{file}");
    }
}
