//! The problems that are declared in three files.

use serde_json::{Value, json};

use crate::support::*;

fn declared() -> impl Iterator<Item = &'static str> {
    problems().filter(|name| !SERIES.contains(name))
}

fn solution(problem: &str) -> String {
    read(&format!("src/problems/{problem}/solution.py"))
}

/// Each answer was worked out from the rules, not by sangeo.
#[test]
fn small_inputs_have_the_answers_that_the_rules_give() {
    for (problem, input, answer) in [
        ("vacuum", "3 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n", "3\n"),
        ("vacuum", "3 5\n1 1 0\n1 1 1 1 1\n1 0 1 0 1\n1 1 1 1 1\n", "1\n"),
        ("snake", "3\n0\n1\n9 L\n", "3\n"),
        ("snake", "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n", "4\n"),
        ("migration", "2 3 6\n10 14\n1 18\n", "1\n"),
        ("conveyor", "2 1\n1 5 5 5\n", "4\n"),
        ("dice", "1 4 0 0 4\n0 7 0 2\n1 3 1 1\n", "0\n0\n7\n"),
        ("dice", "1 1 0 0 1\n0\n1\n", ""),
        ("tumble", "2 2 1\n5 2\n2 2\n", "6\n"),
        ("pup", "3\n0 3 1\n1 9 2\n0 4 0\n", "5\n"),
        ("discs", "2 2 1\n1 2\n2 4\n2 0 1\n", "5\n"),
        (
            "seats",
            "3\n1 6 7 8 9\n2 6 7 8 9\n3 6 7 8 9\n4 6 7 8 9\n5 6 7 8 9\n6 1 2 3 4\n7 1 2 3 4\n8 1 2 3 4\n9 1 2 3 4\n",
            "1260\n",
        ),
        ("blocks", "2 1\n1 0\n-1 1\n", "9\n"),
        ("taxi", "2 1 2\n0 0\n0 0\n1 1\n1 2 2 2\n", "2\n"),
        ("taxi", "2 1 1\n0 0\n0 0\n1 1\n1 2 2 2\n", "-1\n"),
        ("gears", "00000001\n00000010\n00000000\n10000000\n1\n1 1\n", "9\n"),
        ("lab", "3 3\n2 2 0\n0 0 0\n0 0 0\n", "4\n"),
        ("dust", "6 6 1\n0 0 0 0 0 0\n4 0 0 0 0 0\n-1 3 0 0 0 0\n-1 0 0 0 0 0\n2 0 0 0 0 0\n0 0 0 0 0 1\n", "4\n"),
    ] {
        assert_eq!(sangeo(&["solve", problem], input).ok(), answer, "{problem}\n{input}");
    }
}

#[test]
fn a_broken_promise_is_told_with_its_place() {
    for (problem, input, words) in [
        ("vacuum", "3 3\n1 1 0\n1 1 1\n1 1 1\n1 1 1\n", ["does not start on a wall", ":2:1"]),
        ("snake", "3\n2\n2 2\n1 1\n1\n9 L\n", ["no apple lies on (1, 1)", ":4:1"]),
        ("snake", "3\n0\n2\n4 L\n4 D\n", ["each X is above the one before", ":5:1"]),
        ("dice", "1 2 0 1 1\n0 5\n1\n", ["starts on a 0", ":2:3"]),
        ("taxi", "2 1 2\n0 0\n0 0\n1 1\n1 2 1 2\n", ["their own start", ":5:5"]),
        ("lab", "3 3\n2 0 0\n0 0 0\n0 0 0\n", ["2..10 of the values are 2", ":2:1"]),
    ] {
        sangeo(&["solve", problem], input).refused(&words);
        let checked = sangeo(&["check", problem], input);
        assert!(checked.code == 1 && words.iter().all(|word| checked.out.contains(word)), "{checked:#?}");
    }
    sangeo(&["solve", "gears"], "1\n00000010\n00000000\n10000000\n1\n1 1\n").refused(&["8"]);
    sangeo(&["solve", "snake"], "3\n0\n1\n9 R\n").refused(&["`R`", ":4:3"]);
    sangeo(&["solve", "rain"], example("snake")).refused(&["snake (3190)"]);
}

#[test]
fn a_search_is_compared_by_its_answer() {
    let desk = Desk::with("in", "3 3\n2 2 0\n0 0 0\n0 0 0\n");
    for (log, code) in [("2 2 1\n1 1 0\n0 0 0\n4\n", 0), ("2 2 1\n1 1 0\n0 0 0\n3\n", 1), ("2 2 1\n", 1)] {
        desk.put("log", log);
        let ran = desk.run(&["diff", "lab", "in", "--log", "log"]);
        assert!(ran.code == code && ran.out.contains("only the answer is compared"), "{ran:#?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn each_solution_is_accepted() {
    for problem in declared() {
        assert_eq!(
            Desk::with("a.py", solution(problem)).judge(problem, &["a.py"]).0["verdict"],
            "accepted",
            "{problem}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn each_validator_takes_every_shape_and_refuses_a_broken_promise() {
    for (problem, illegal) in [
        ("vacuum", "3 3\n1 1 0\n1 1 1\n1 1 1\n1 1 1\n".to_owned()),
        ("snake", "3\n0\n2\n4 L\n4 D\n".to_owned()),
        ("dust", example("dust").replacen("-1 0", "0 -1", 1)),
        ("migration", "1 5 4\n0\n".to_owned()),
        ("dice", "1 2 0 1 1\n0 5\n1\n".to_owned()),
        ("seats", example("seats").replace("5 1 2 3 4", "5 1 2 3 5")),
        ("taxi", "2 1 2\n0 0\n0 1\n1 1\n1 2 2 2\n".to_owned()),
        ("gears", example("gears").replace("2 -1", "2 0")),
        ("lab", "3 3\n2 0 0\n0 0 0\n0 0 0\n".to_owned()),
    ] {
        let desk = Desk::new();
        desk.run(&["export", problem, "--format", "icpc", "-o", "package"]).ok();
        let validate = |input: &str| {
            finish(desk.command("python3", &["package/input_validators/validator/main.py"]), input.as_bytes()).code
        };
        for shape in ["uniform", "sparse", "smallest", "largest"] {
            assert_eq!(validate(&sangeo(&["gen", problem, "--seed", "1", "--shape", shape], "").ok()), 42, "{problem}");
        }
        assert_eq!(validate(&illegal), 43, "{problem}");
    }
}

#[track_caller]
fn assert_mended(problem: &str, slip: (&str, &str), mistakes: &[&str]) -> Value {
    let right = solution(problem);
    let desk = Desk::with("a.py", edited(&right, &[slip]));
    let (report, line) =
        (desk.judge(problem, &["a.py"]).0, 1 + right[..right.find(slip.0).unwrap()].matches('\n').count());
    assert_eq!(json!([report["mistakes"], report["location"]["lines"][0]]), json!([mistakes, line]), "{report}");
    assert_eq!(report["fix"]["program"].as_str().map(|copy| desk.get(copy)), Some(right), "{report}");
    report
}

#[test]
#[ignore = "needs Python"]
fn a_vacuum_that_turns_right() {
    assert_mended("vacuum", ("d - 1", "d + 1"), &["turns-clockwise"]);
}

#[test]
#[ignore = "needs Python"]
fn a_snake_on_too_small_a_board() {
    assert_mended("snake", ("c <= n", "c < n"), &[]);
}

#[test]
#[ignore = "needs Python"]
fn thorough_dust_that_stays_off_the_first_row() {
    assert_mended("dust", ("0 <= nr", "0 < nr"), &[]);
}

#[test]
#[ignore = "needs Python"]
fn gears_that_touch_by_the_wrong_tooth() {
    assert_mended("gears", ("gears[right][6]", "gears[right][5]"), &[]);
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_virus_that_stays_off_the_first_column() {
    assert_mended("lab", ("0 <= nc", "0 < nc"), &[]);
}

#[test]
#[ignore = "needs Python"]
fn a_shark_that_eats_its_equals_gets_its_fix_and_no_card() {
    let report = assert_mended("pup", ("sea[r][c] < size", "sea[r][c] <= size"), &["eats-equal-fish"]);
    assert_eq!(report["phases"], json!([]));
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_slip_in_each_problem_with_no_card() {
    assert_mended("migration", ("]) <= most", "]) < most"), &["limits-excluded"]);
    assert_mended("conveyor", ("count(0) < k", "count(0) <= k"), &["needs-more-than-k"]);
    assert_mended("dice", ("0 <= c + dc", "0 < c + dc"), &[]);
    assert_mended("tumble", ("bottom > board", "bottom >= board"), &[]);
    assert_mended("discs", ("if d == 0", "if d != 0"), &["spins-the-other-way"]);
    assert_mended("seats", ("(0, 1, 10,", "(1, 1, 10,"), &["nobody-scores-one"]);
    assert_mended("blocks", ("len(group) < 2", "len(group) < 3"), &[]);
    assert_mended("taxi", ("ride > fuel", "ride >= fuel"), &["empty-tank-fails"]);
}
