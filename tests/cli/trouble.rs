//! Trouble with our own files, the disk or a linker is never blamed on the program.

use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use crate::support::*;

fn cpp_with_a_slip() -> String {
    "#include <bits/stdc++.h>\n".to_owned() + &edited(&read("solutions/rain/solution.cpp"), &[("-= 2", "-= 3")])
}

/// With a cache of the desk's own, and its stand-ins.
fn judge(desk: &Desk, file: &str) -> Value {
    let mut command = desk.command(SANGEO, &["judge", "rain", file, "--json"]);
    command.env("SANGEO_CACHE", desk.path("cache"));
    command.env("PATH", format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap()));
    finish(command, b"").json()
}

#[track_caller]
fn assert_mended(report: &Value) {
    let is_mended = report["fix"]["edits"][0]["new"].as_str().is_some_and(|line| line.contains("-= 2"));
    assert!(is_mended && report["location"]["variable"] == "water" && report["notes"][0].is_null(), "{report}");
}

fn cached_files(desk: &Desk) -> Vec<(PathBuf, u64)> {
    let entries = walkdir::WalkDir::new(desk.path("cache")).sort_by_file_name().into_iter().map(Result::unwrap);
    let is_content = |name: &std::ffi::OsStr| name != "lock" && name != "ready";
    let files = entries.filter(|entry| entry.file_type().is_file() && is_content(entry.file_name()));
    files.map(|file| (file.path().to_owned(), file.metadata().unwrap().len())).collect()
}

#[test]
#[ignore = "needs g++ and Java"]
fn thorough_a_damaged_cache_is_rebuilt() {
    let java = edited(&read("solutions/rain/Main.java"), &[("-= 2", "-= 3")]);
    for (file, code, kinds) in [("a.cpp", cpp_with_a_slip(), &["o", "gch"][..]), ("Main.java", java, &["class"])] {
        let desk = Desk::with(file, code);
        assert_mended(&judge(&desk, file));
        let whole = cached_files(&desk);
        assert!(kinds.iter().all(|kind| whole.iter().any(|(path, _)| path.extension() == Some(kind.as_ref()))));
        for (path, length) in &whole {
            std::fs::File::options().write(true).open(path).unwrap().set_len(length / 2).unwrap();
        }
        assert_mended(&judge(&desk, file));
        for ((path, length), (_, rebuilt)) in whole.iter().zip(cached_files(&desk)) {
            assert!(*length == 0 || rebuilt > length / 2, "{path:?}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn thorough_a_gold_that_does_not_suit_the_compiler_is_passed_over() {
    let refuses = "echo 'ld.gold: error: unsupported ELF note' >&2; false";
    let links_a_crash = r#"for word; do [ "$last" = -o ] && out=$word; last=$word; done
        printf '#!/bin/sh\nkill -SEGV $$' >"$out"; chmod +x "$out"; true"#;
    let refuses_large_programs = &format!("case \"$*\" in *gold-trial*) exec ld.gold \"$@\";; esac; {refuses}");
    for gold in [refuses, links_a_crash, refuses_large_programs] {
        let desk = Desk::with("a.cpp", edited(&read("solutions/rain/solution.cpp"), &[("-= 2", "-= 3")]));
        desk.stand_in("ld.gold", &format!("touch {:?}; {gold}", desk.path("asked")));
        assert_mended(&judge(&desk, "a.cpp"));
        assert!(desk.path("asked").exists());
    }
}

/// Judges with a temporary disk of its own, which is mounted with these options.
fn on_disk(desk: &Desk, options: &str, variables: &[&str], arguments: &[&str]) -> Ran {
    let script = format!("mount -t tmpfs -o {options} none \"$TMPDIR\" && exec \"$@\"");
    let start = ["--map-root-user", "--mount", "sh", "-c", &script, "sh", "env"];
    let mut command =
        desk.command("unshare", &[&start, variables, &[SANGEO, "judge", "rain", "--json"], arguments].concat());
    command.env("DISK", desk.scratch.path());
    finish(command, b"")
}

#[test]
#[ignore = "needs Python and g++"]
fn a_full_disk_gives_no_verdict() {
    let desk = Desk::with("a.py", read("solutions/rain/solution.py"));
    desk.put("a.cpp", read("solutions/rain/solution.cpp"));
    for options in ["size=4k", "size=40k", "size=1m", "size=64m,nr_inodes=20"] {
        for files in [&["a.py"][..], &["a.cpp"], &["a.py", "a.cpp"]] {
            on_disk(&desk, options, &[], files).refused(&["is full", desk.scratch.path().to_str().unwrap(), "TMPDIR"]);
        }
    }
    assert_eq!(on_disk(&desk, "size=64m", &[], &["a.cpp"]).json()["verdict"], "accepted");
}

#[test]
#[ignore = "needs Python and g++"]
fn a_full_disk_in_mid_run_gives_no_verdict() {
    let fill = r#"cat /dev/zero >"$DISK/filler" 2>/dev/null"#;
    let desk = Desk::with("a.cpp", edited(&read("solutions/rain/solution.cpp"), &[("-= 2", "-= 3")]));
    // In the first build, in the checked one, and in the search for the line.
    for flag in ["-O2", "-fsanitize=address", "probes.h"] {
        desk.stand_in("g++", &format!("case \"$*\" in *{flag}*solution.cpp*) {fill};; esac; g++"));
        let path = format!("PATH={}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
        on_disk(&desk, "size=64m", &[&path], &["a.cpp"]).refused(&["is full"]);
    }
    // Among the tests.
    let script = format!("input=$(cat); [ ${{#input}} -gt 200 ] && {fill}; echo \"$input\" | {SANGEO} solve rain");
    on_disk(&desk, "size=64m", &[], &["--", "sh", "-c", &script]).refused(&["is full"]);
}

#[test]
fn what_a_killed_run_left_is_swept_and_a_live_run_is_spared() {
    let desk = Desk::new();
    let folders = || desk.scratch.path().read_dir().unwrap().count();
    let script = format!("touch {:?}; sleep 600", desk.path("began"));
    let mut waiting = desk.command(SANGEO, &["judge", "rain", "--time-limit", "600", "--", "sh", "-c", &script]);
    let mut waiting = waiting.stdout(Stdio::null()).spawn().unwrap();
    while !desk.path("began").exists() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let another = || assert_eq!(desk.run(&["judge", "rain", "--no-hints", "--", "echo", "7"]).code, 1);
    another();
    let beside_the_live = folders();
    waiting.kill().and_then(|()| waiting.wait()).unwrap();
    let after_the_kill = folders();
    another();
    assert_eq!([beside_the_live, after_the_kill, folders()], [1, 1, 0]);
}
