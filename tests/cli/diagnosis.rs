use serde_json::json;

use crate::slips::{slips, with_slips};
use crate::support::*;

/// A command has no source, so no time goes into a search for its fix.
fn built(code: &str) -> Desk {
    let desk = Desk::with("a.cpp", code);
    // It is started a thousand times.
    let linking = if cfg!(target_os = "linux") { "-static" } else { "-w" };
    finish(desk.command("g++", &["-std=c++17", linking, "a.cpp", "-o", "a"]), b"").ok();
    desk
}

/// Returns how many numbers the counterexample has.
fn assert_named(problem: &str, ids: &[&str]) -> usize {
    let (report, _) = built(&with_slips(problem, ids)).judge(problem, &["--", "./a"]);
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("wrong_answer"), &json!(ids)), "{report}");
    numbers_in(&report)
}

#[test]
#[ignore = "needs g++"]
fn thorough_every_mistake_is_named_alone_from_a_real_program() {
    let mut sizes = Vec::new();
    for problem in SERIES {
        sizes.extend(slips(problem).keys().map(|id| assert_named(problem, &[id])));
    }
    sizes.sort_unstable();
    assert!(sizes[sizes.len() / 2] <= 25, "{sizes:?}");
}

#[test]
#[ignore = "needs g++"]
fn thorough_pairs_are_named() {
    assert_named("rain", &["diagonals-wrap", "stop-when-no-clouds"]);
    assert_named("firestorm", &["melt-in-place", "no-ice-gives-1"]);
    assert_named("fireball", &["zero-mass-kept", "parity-of-sum"]);
    assert_named("tornado", &["alpha-55-percent", "rounds-to-nearest"]);
    assert_named("blizzard", &["one-run-at-a-time", "last-group-dropped"]);
    assert_named("replicate", &["no-revisit", "smell-one-round"]);
}

/// The text report on the C++ solution with these edits.
fn report_on(problem: &str, edits: &[(&str, &str)], flags: &[&str]) -> String {
    let desk = built(&edited(&read(&format!("solutions/{problem}/solution.cpp")), edits));
    let ran = desk.run(&[&["judge", problem], flags, &["--", "./a"]].concat());
    assert_eq!(ran.code, 1, "{ran:#?}");
    ran.out
}

/// A slip in rain that has clues, but no name.
const NO_LAPS: (&str, &str) = ("cin >> d >> s;", "cin >> d >> s; if (s > n) s = n;");

#[track_caller]
fn assert_says(report: &str, phrases: &[&str]) {
    assert!(phrases.iter().all(|phrase| report.contains(phrase)) && !report.contains("Mistake:"), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_slip_of_its_own_gets_clues_and_no_name() {
    let three_sides =
        ("for (int k = 0; k < 4; k++) {\n            int nr", "for (int k = 0; k < 3; k++) {\n            int nr");
    assert_says(&report_on("firestorm", &[three_sides], &[]), &["only the lump was ever wrong"]);
    assert_says(&report_on("rain", &[NO_LAPS], &[]), &["Clues", "failed only when s > N"]);
    let third_move = ("cin >> d >> s;", "cin >> d >> s; if (move == 2) water[0] += 1000;");
    assert_says(&report_on("rain", &[third_move], &[]), &["right up to step 2, and first goes wrong at step 3"]);
    // It has a known mistake, but not that alone.
    let both = [("water[r * n + c] >= 2", "water[r * n + c] > 2"), ("cout << total", "cout << total + (n == 7)")];
    assert_says(&report_on("rain", &both, &[]), &["wrong answer"]);
}

#[test]
#[ignore = "needs g++"]
fn no_hints_withholds_the_reason() {
    let report = report_on("rain", &[("water[r * n + c] >= 2", "water[r * n + c] > 2")], &["--no-hints"]);
    assert_says(&report, &["Counterexample"]);
    assert!(!report.contains("evaporates-above-two"), "{report}");

    let report = report_on("rain", &[NO_LAPS], &["--no-hints"]);
    assert!(report.contains("Counterexample") && !report.contains("Clues"), "{report}");
}

/// The hints about the Python solution with this edit.
fn hints(problem: &str, edit: (&str, &str)) -> String {
    let desk = Desk::with("a.py", edited(&read(&format!("solutions/{problem}/solution.py")), &[edit]));
    let (report, _) = desk.judge(problem, &["a.py", "--python", "cpython", "--time-limit", "0.5"]);
    assert!(report["location"]["lines"][0].is_u64(), "{report}");
    let clues = report["clues"].as_array().unwrap().iter().filter(|clue| clue["id"] == "usual-cause");
    clues.map(|clue| clue["text"].as_str().unwrap()).collect()
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_hint_comes_from_the_line_and_not_from_the_input() {
    let searched =
        ("if (r, c) not in rained and", "if (r, c) not in [0] * (10**5 * (len(row) > 48)) + list(rained) and");
    assert!(hints("rain", searched).starts_with("Line 29 looks for a value"));
    assert_eq!(hints("rain", ("    clouds = []\n", "    clouds = [][len(water)]\n")), "");
}

#[test]
#[ignore = "needs Python"]
fn thorough_deep_recursion_gets_its_hint() {
    let recursion = "    seen[start_row][start_column] = True\n    return 1 + sum(lump_size(ice, seen, start_row + a, start_column + b) for a, b in SIDES if is_icy(ice, start_row + a, start_column + b) and not seen[start_row + a][start_column + b])";
    assert!(
        hints("firestorm", ("    seen[start_row][start_column] = True", recursion)).starts_with("Recursion passed")
    );
}
