//! The wrong line and the proven fix, on real programs.

use serde_json::{Value, json};

use crate::support::*;

const PYTHON: &str = "solutions/rain/solution.py";
const JAVA: &str = "solutions/rain/Main.java";
const CPP: &str = "solutions/rain/solution.cpp";

/// Python counts a negative index from the end.
const NO_LOWER_BOUND: (&str, &str) = ("0 <= nr < n and", "nr < n and");

/// Counts from 1, in arrays of a fixed size, and does everything in `main`.
const C: &str = r#"#include <stdio.h>
#define rep(i) for (int i = 1; i <= n; i++)
int A[52][52], C[52][52], D[52][52], dr[] = {0,0,-1,-1,-1,0,1,1,1}, dc[] = {0,-1,-1,0,1,1,1,0,-1};
int main() {
    int n, m, d, s, total = 0;
    scanf("%d %d", &n, &m);
    rep(i) rep(j) scanf("%d", &A[i][j]);
    C[n][1] = C[n][2] = C[n - 1][1] = C[n - 1][2] = 1;
    while (m--) {
        scanf("%d %d", &d, &s);
        rep(i) rep(j) {
            int r = (i - 1 + dr[d] * s + 50 * n) % n + 1, c = (j - 1 + dc[d] * s + 50 * n) % n + 1;
            D[r][c] = C[i][j];
            A[r][c] += D[r][c];
        }
        rep(i) rep(j) for (int k = 2; k < 9; k += 2)
            if (D[i][j] && A[i + dr[k]][j + dc[k]]) A[i][j]++;
        rep(i) rep(j) {
            C[i][j] = !D[i][j] && A[i][j] > 1;
            if (C[i][j]) A[i][j] -= 2;
        }
    }
    rep(i) rep(j) total += A[i][j];
    printf("%d\n", total);
    return 0;
}
"#;

fn line_of(code: &str, text: &str) -> usize {
    1 + code[..code.find(text).unwrap()].matches('\n').count()
}

/// The slip is found on its line and undone, and the learner's file stays as it is.
#[track_caller]
fn assert_mended(file: &str, right: &str, slip: (&str, &str), flags: &[&str]) -> Value {
    let wrong = edited(right, &[slip]);
    let desk = Desk::with(file, &wrong);
    let (report, _) = desk.judge("rain", &[&[file], flags].concat());
    assert_eq!(report["location"]["lines"][0], line_of(right, slip.0), "{report}");
    assert_eq!(report["fix"]["program"], format!(".sangeo/rain/{file}/fixed/{file}"), "{report}");
    assert_eq!((desk.get(file), desk.get(report["fix"]["program"].as_str().unwrap())), (wrong, right.to_owned()));
    report
}

/// The value that was expected is the one that `trace` shows, and is not the one that the program held.
#[track_caller]
fn assert_wrong_value(report: &Value, variable: &str, phase: &str) {
    let location = &report["location"];
    assert_eq!([&location["variable"], &location["phase"], &location["layer"]], [variable, phase, "water"], "{report}");
    let frames = sangeo(&["trace", "rain", "--json"], report["counterexample"]["input"].as_str().unwrap()).json_lines();
    let frame = frames.iter().find(|frame| frame["step"] == location["step"] && frame["phase"] == phase).unwrap();
    let [row, column] = ["row", "column"].map(|key| location[key].as_u64().unwrap() as usize - 1);
    assert_eq!(frame["board"][row][column], location["expected"]);
    assert_ne!(location["expected"], location["actual"]);
}

#[test]
#[ignore = "needs CPython and PyPy"]
fn thorough_python_is_watched_and_mended_on_both_interpreters() {
    for python in ["--python=cpython", "--python=pypy"] {
        let report = assert_mended("a.py", &read(PYTHON), ("row[c] -= 2", "row[c] -= 3"), &[python]);
        assert_wrong_value(&report, "water", "evaporate");
        let edit = json!({"line": 30, "old": "                row[c] -= 3", "new": "                row[c] -= 2"});
        assert_eq!(report["fix"]["edits"], json!([edit]));
    }
}

#[test]
#[ignore = "needs g++ and Java"]
fn java_c_and_cpp_are_watched_and_mended() {
    let report = assert_mended("Main.java", &read(JAVA), ("int k = 1", "int k = 0"), &[]);
    assert_wrong_value(&report, "water", "copy");
    let report = assert_mended("a.cpp", &read(CPP), ("water[r * n + c] += wet", "water[r * n + c] = wet"), &[]);
    assert_wrong_value(&report, "water", "copy");
    let report = assert_mended("a.c", C, ("-= 2", "-= 1"), &[]);
    assert_wrong_value(&report, "A", "evaporate");
}

#[test]
#[ignore = "needs g++"]
fn thorough_a_struct_with_no_name_is_watched_and_a_probe_that_cannot_be_built_still_leaves_the_lines() {
    let with = |global: &str| edited(C, &[("int main() {", &format!("{global} int main() {{"))]);
    let report = assert_mended("a.cpp", &with("struct { int r, c; } shark, path[3];"), ("-= 2", "-= 1"), &[]);
    assert_wrong_value(&report, "A", "evaporate");
    // Its probe would go through it as through a container.
    let odd = "#define ODD(name) struct name { int begin() const; int end() const; }\nODD(Odd);\nOdd odd;";
    let report = assert_mended("a.cpp", &with(odd), ("-= 2", "-= 1"), &[]);
    assert_eq!(report["location"]["variable"], json!(null));
}

#[test]
#[ignore = "needs gcc"]
fn an_array_that_is_too_short_is_blamed_on_its_size() {
    let short = edited(
        C,
        &[("int A[52][52], C[52][52], D[52][52]", "#define MAX (40 + 2)\nint A[MAX][MAX], C[MAX][MAX], D[MAX][MAX]")],
    );
    let (report, _) = Desk::with("a.c", short).judge("rain", &["a.c"]);
    assert!(report["location"]["lines"][0] == 3 && report["fix"]["edits"][0]["line"] == 3, "{report}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs clang"]
fn thorough_clang_builds_the_probes_too() {
    let desk = Desk::with("a.cpp", edited(&read(CPP), &[("        clouds.clear();\n", "")]));
    let report = desk.judge_with_compiler("clang++", "a.cpp");
    assert_eq!(report["fix"]["edits"][0]["new"], "        clouds.clear();", "{report}");
    assert!(report["location"]["variable"].is_string(), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_two_faults_are_both_mended() {
    let right = read(PYTHON);
    let desk =
        Desk::with("a.py", edited(&right, &[("(-1, 1), (0, 1)", "(-1, 0), (0, 1)"), ("amount >= 2", "amount > 2")]));
    let (report, _) = desk.judge("rain", &["a.py"]);
    assert_eq!(report["fix"]["edits"].as_array().map(Vec::len), Some(2), "{report}");
    assert_eq!(desk.get(".sangeo/rain/a.py/fixed/a.py"), right);
}

#[test]
#[ignore = "needs Python"]
fn the_copy_is_saved_as_the_original_was() {
    let saved = |code: &str| {
        let code = code.replace("-= ", "-=  ").replace("  2\n", "  2  # 증발\n").replace("  3\n", "  3  # 증발\n");
        encoding_rs::EUC_KR.encode(&code.replace('\n', "\r\n")).0.into_owned()
    };
    let desk = Desk::with("비바라기.py", saved(&edited(&read(PYTHON), &[("-= 2", "-= 3")])));
    let (report, _) = desk.judge("rain", &["비바라기.py"]);
    let copy = std::fs::read(desk.path(report["fix"]["program"].as_str().unwrap())).unwrap();
    assert_eq!(copy, saved(&read(PYTHON)));
}

#[test]
#[ignore = "needs Python"]
fn thorough_each_flag_withholds_its_part() {
    let desk = Desk::with("a.py", edited(&read(PYTHON), &[NO_LOWER_BOUND]));
    let (report, _) = desk.judge("rain", &["a.py", "--no-hints"]);
    assert_eq!((&report["location"], &report["fix"]), (&json!(null), &json!(null)));

    let out = desk.run(&["judge", "rain", "a.py", "--no-fix"]).out;
    assert!(out.contains("--> a.py:20") && !out.contains("This fix"), "{out}");
    assert!(!desk.path(".sangeo/rain/a.py/fixed").exists());

    let table = desk.run(&["judge", "rain", "."]).out;
    assert!(table.lines().nth(1).unwrap().ends_with(" 20"), "{table}");
}

#[test]
#[ignore = "needs Python and Java"]
fn thorough_a_crash_has_its_index_and_its_size() {
    for (file, solution, slip) in
        [("a.py", PYTHON, ("nr < n and", "nr <= n and")), ("Main.java", JAVA, ("nr < n &&", "nr <= n &&"))]
    {
        let out = Desk::with(file, edited(&read(solution), &[slip])).run(&["judge", "rain", file]).out;
        let place = format!("--> {file}:{}", line_of(&read(solution), slip.0));
        assert!(out.contains(&place) && out.contains("it crashed here (index 2, size 2)"), "{out}");
    }
}

#[test]
#[ignore = "needs Python and g++"]
fn thorough_a_hang_has_its_loop_and_a_slow_run_its_lines() {
    let report_on =
        |file, code: String| Desk::with(file, code).run(&["judge", "rain", file, "--time-limit", "0.5"]).out;
    let out = report_on(
        "a.py",
        edited(&read(PYTHON), &[("    count = 0\n", "    count = 0\n    while count < 1:\n        n += 1\n")]),
    );
    assert!(out.contains("18 |     while count < 1:") && out.contains("still in this loop"), "{out}");

    let dawdling = "for (volatile int turn = 0; n > 48 && turn < 200000000; turn = turn + 1) s += 0;\nclouds.clear();";
    let out = report_on("a.cpp", edited(&read(CPP), &[("clouds.clear();", dawdling)]));
    assert!(out.contains("Where the time goes\n  --> a.cpp:46"), "{out}");
}

#[test]
#[ignore = "needs Python"]
fn a_record_is_thrown_away_if_the_probed_run_prints_otherwise() {
    let shy = ("print(sum(map(sum, water)))", "print(sum(map(sum, water)) + bool(__import__('sys').gettrace()))");
    let (report, _) = Desk::with("a.py", edited(&read(PYTHON), &[("-= 2", "-= 3"), shy])).judge("rain", &["a.py"]);
    assert_eq!(report["location"]["variable"], json!(null), "{report}");
    assert!(
        report["fix"].is_object() || report["notes"][0].as_str().unwrap().contains("were not compared"),
        "{report}"
    );
}

#[test]
#[ignore = "needs Node"]
fn thorough_another_language_gets_the_line_of_a_crash_and_a_plain_word() {
    let (report, _) = Desk::with("a.js", "const board = [];\n\nboard[0][0] = 1;\n").judge("rain", &["a.js"]);
    assert_eq!((&report["location"]["lines"], &report["fix"]), (&json!([3]), &json!(null)), "{report}");
    assert!(report["notes"][0].as_str().unwrap().contains("offered only for"), "{report}");
}
