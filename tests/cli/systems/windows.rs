//! sangeo.exe under Wine, as a Korean user has it: code page 949, and Hangul in the user's name and in every path.

use std::process::Command;

use super::built_for;
use super::course::{C, CPP, JAVA, PYTHON, Subject, System};
use crate::support::*;
use crate::watch::{WAITING, Watching};

fn wine(desk: &Desk, arguments: &[&str]) -> Command {
    let mut command = desk.command(installed("wine").join("within").to_str().unwrap(), &["wine"]);
    // Wine's server lies under TMPDIR, and must be the same for every desk.
    command.args(arguments).env_remove("TMPDIR").env_remove("SANGEO_CACHE");
    command
}

fn start(desk: &Desk) -> Command {
    wine(desk, &[built_for("x86_64-pc-windows-gnu", "sangeo.exe").to_str().unwrap()])
}

fn windows() -> System {
    System::new(start)
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn cpython() {
    let report = windows().takes(&Subject { file: "내 풀이/비바라기 (1).py", flags: &[], ..PYTHON });
    assert!(report["toolchain"].as_str().unwrap().starts_with("CPython 3.12"), "{report}");
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn jdk() {
    windows().takes(&Subject { file: "내 풀이/Main.java", ..JAVA });
}

/// MinGW cannot use the cache under a Hangul name.
#[test]
#[ignore = "needs scripts/test --systems"]
fn mingw() {
    windows().takes(&Subject { file: "내 풀이/비바라기.cpp", ..CPP });
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn mingw_with_the_cache() {
    let cache = Desk::new();
    let folder = format!("Z:{}", cache.folder.path().display());
    let system = System::new(move |desk| {
        let mut command = start(desk);
        command.env("SANGEO_CACHE", &folder);
        command
    });
    system.takes(&Subject { file: "내 풀이/비바라기.c", ..C });
    system.mends(&CPP);
    let files = walkdir::WalkDir::new(cache.folder.path()).into_iter().map(|file| file.unwrap().file_name().to_owned());
    let files: Vec<_> = files.collect();
    assert!(["runtime.o", "all.h.gch"].iter().all(|name| files.contains(&name.into())), "{files:?}");
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn code_page_949() {
    let desk = Desk::new();
    let asked =
        ["python", "-c", "import ctypes, os; print(ctypes.windll.kernel32.GetACP(), os.environ['TMP'].isascii())"];
    assert_eq!(finish(wine(&desk, &asked), b"").ok().trim(), "949 False");

    let saved = |code: &str| {
        let code = code.replace("clouds", "구름").replace('\n', "\r\n");
        encoding_rs::EUC_KR.encode(&code).0.into_owned()
    };
    desk.put("풀이.py", saved(&edited(PYTHON.code, &[PYTHON.slip])));
    let ran = windows().judge(&desk, &["풀이.py", "--json"]);
    let fixed = ran.json()["fix"]["program"].as_str().unwrap_or_else(|| panic!("{ran:#?}")).replace('\\', "/");
    assert_eq!(std::fs::read(desk.path(&fixed)).unwrap(), saved(PYTHON.code));

    // This one prints in the code page, and a Korean system is answered in Korean.
    desk.put("출력.py", "import sys\nsys.stdout.buffer.write('정답은 모름'.encode('mbcs'))");
    let mut judge = start(&desk);
    judge.args(["judge", "rain", "출력.py", "--no-hints"]);
    let ran = finish(judge, b"");
    assert!(ran.out.starts_with("틀렸습니다") && ran.out.contains("정답은 모름"), "{ran:#?}");
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn a_program_is_in_its_job_from_the_start_and_its_children_end_with_it() {
    let code = r#"#include <windows.h>
        #include <stdio.h>
        int main(int count, char **words) {
            if (count > 1) Sleep(600000);
            BOOL is_in_job = FALSE;
            IsProcessInJob(GetCurrentProcess(), NULL, &is_in_job);
            char line[999];
            sprintf(line, "\"%s\" child", words[0]);
            STARTUPINFO start = {sizeof start};
            PROCESS_INFORMATION child;
            printf("%d", -is_in_job - CreateProcess(NULL, line, NULL, NULL, FALSE, 0, NULL, NULL, &start, &child));
        }"#;
    let desk = Desk::with("parent.c", code);
    finish(desk.command("x86_64-w64-mingw32-gcc", &["parent.c", "-o", "parent.exe"]), b"").ok();
    let ran = windows().judge(&desk, &["--json", "--no-hints", "--", "./parent.exe"]);
    assert_eq!(ran.json()["counterexample"]["actual"], "-2", "{ran:#?}");
    let running = finish(wine(&desk, &["wmic", "process", "get", "name"]), b"").ok().replace('\0', "");
    assert!(running.contains("wmic.exe") && !running.contains("parent.exe"), "{running}");
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn each_save_is_judged() {
    let (file, desk) = ("내 풀이/비바라기.py", Desk::new());
    desk.put(file, "print(-1)");
    let mut watching = Watching::of(windows().command(&desk, &[file, "--watch", "--no-hints"]));
    assert!(watching.until(WAITING).starts_with("wrong answer"));
    desk.put(file, PYTHON.code);
    let said = watching.until(WAITING);
    assert!(said.contains("passes now.\n\naccepted"), "{said}");
    assert_eq!(watching.interrupt(), Some(130));
    let shared = installed("wine/prefix/drive_c/users/Public").read_dir().unwrap();
    let left: Vec<_> = shared.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    assert!(!left.iter().any(|name| name.starts_with("sangeo-")), "{left:?}");
}
