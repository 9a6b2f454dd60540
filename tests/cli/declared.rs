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
        ("fishing", "2 2 2\n1 1 0 1 5\n2 1 1 3 7\n", "12\n"),
        ("trees", "2 1 1\n1 1\n1 1\n1 1 4\n", "4\n"),
        ("scent", &format!("2 2 1\n1 0\n0 2\n1 1\n{}{}", "4 1 2 3\n".repeat(4), "1 2 3 4\n".repeat(4)), "1\n"),
        ("stacks", &format!("4 4\n{}1 1 1\n1 2 1\n1 3 1\n1 4 1\n", "0 0 0 0\n".repeat(4)), "1\n"),
        ("stacks", &format!("4 4\n{}1 1 1\n2 1 1\n3 1 1\n4 1 1\n", "0 0 0 0\n".repeat(4)), "-1\n"),
        ("tally", "1 2 3\n7 7 7\n1 2 3\n4 5 6\n", "1\n"),
        ("dragon", "2\n0 0 0 0\n0 1 0 0\n", "1\n"),
        ("monomino", "2\n2 0 0\n2 0 2\n", "1\n4\n"),
        ("heater", "2 2 2\n1 5\n0 0\n0\n", "1\n"),
        ("bowls", "4 0\n1 2 2 2\n", "1\n"),
        ("cube", "2\n1\nF+\n2\nR+ R-\n", "www\nwww\nggg\nwww\nwww\nwww\n"),
        ("ramps", "3 1\n2 1 2\n2 2 2\n2 2 2\n", "5\n"),
        ("proctor", "2\n1 10\n3 4\n", "4\n"),
        ("merge", "2\n2 2\n2 2\n", "8\n"),
        ("marbles", "3 5\n#####\n#ROB#\n#####\n", "1\n"),
        ("marbles", "3 5\n#####\n#ORB#\n#####\n", "-1\n"),
        ("teen", "7 1 1 1 2 1 3 1\n4 1 5 1 6 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n", "7\n"),
        ("yut", "1 1 1 1 1 1 1 1 1 1\n", "133\n"),
        ("outbreak", "4 1\n2 0 0 2\n1 1 1 1\n1 1 1 1\n1 1 1 1\n", "2\n"),
        ("cctv", "1 4\n0 1 0 0\n", "1\n"),
        ("ladder", "2 1 2\n1 1\n", "1\n"),
        ("ladder", "3 6 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n", "0\n"),
        ("chicken", "2 1\n1 2\n2 1\n", "2\n"),
        ("districts", &read("src/problems/districts/pinned.txt"), "98\n"),
        ("tetromino", "4 4\n9 9 9 1\n1 9 1 1\n1 1 1 1\n1 1 1 1\n", "36\n"),
        ("teams", "4\n0 1 2 3\n1 0 4 5\n2 4 0 9\n3 5 9 0\n", "2\n"),
        ("operators", "3\n1 8 2\n0 1 0 1\n", "-2\n-3\n"),
        ("resign", "2\n2 5\n1 3\n", "5\n"),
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
        ("dragon", "2\n5 5 0 0\n0 0 1 0\n", ["no curve leaves", ":3:1"]),
        ("teen", &"1 1 2 1 3 1 4 1\n".repeat(4), ["no (fish) occurs twice", ":2:1"]),
        ("ladder", "3 2 1\n1 1\n1 2\n", ["share a pole", ":3:1"]),
        ("marbles", "3 5\n#####\n#ROB.\n#####\n", ["border is #", ":3:1"]),
        ("lab", "3 3\n2 0 0\n0 0 0\n0 0 0\n", ["2..10 of the values are 2", ":2:1"]),
    ] {
        sangeo(&["solve", problem], input).refused(&words);
        let checked = sangeo(&["check", problem], input);
        assert!(checked.code == 1 && words.iter().all(|word| checked.out.contains(word)), "{checked:#?}");
    }
    sangeo(&["solve", "gears"], "1\n00000010\n00000000\n10000000\n1\n1 1\n").refused(&["8"]);
    sangeo(&["check", "cube"], "2\n1\nU+\n0\n").refused(&["n must be within 1..1000", ":4:1"]);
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
fn thorough_each_solution_is_accepted() {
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
fn each_solution_and_validator_agrees_on_a_few_inputs() {
    for problem in
        &declared().map(str::to_owned).chain(retellings().into_iter().map(|(slug, _)| slug)).collect::<Vec<_>>()
    {
        let desk = Desk::new();
        desk.run(&["export", problem, "--format", "icpc", "-o", "package"]).ok();
        let run = |program: &str, input: &str| {
            finish(desk.command("python3", &[&format!("package/{program}")]), input.as_bytes())
        };
        for nth in [30, 50, 70] {
            let [input, answer] = ["in", "ans"].map(|kind| desk.get(&format!("package/data/secret/0{nth}.{kind}")));
            assert_eq!(run("submissions/accepted/solution.py", &input).ok(), answer, "{problem}\n{input}");
            assert_eq!(run("input_validators/validator/main.py", &input).code, 42, "{problem}\n{input}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn thorough_each_validator_takes_every_shape_and_refuses_a_broken_promise() {
    for (problem, illegal) in [
        ("vacuum", "3 3\n1 1 0\n1 1 1\n1 1 1\n1 1 1\n".to_owned()),
        ("snake", "3\n0\n2\n4 L\n4 D\n".to_owned()),
        ("dust", example("dust").replacen("-1 0", "0 -1", 1)),
        ("migration", "1 5 4\n0\n".to_owned()),
        ("dice", "1 2 0 1 1\n0 5\n1\n".to_owned()),
        ("seats", example("seats").replace("5 1 2 3 4", "5 1 2 3 5")),
        ("taxi", "2 1 2\n0 0\n0 1\n1 1\n1 2 2 2\n".to_owned()),
        ("gears", example("gears").replace("2 -1", "2 0")),
        ("scent", example("scent").replace("2 4 3 1", "2 4 3 3")),
        ("dragon", "1\n0 0 1 0\n".to_owned()),
        ("monomino", "1\n2 0 3\n".to_owned()),
        ("heater", "2 2 2\n2 5\n0 0\n0\n".to_owned()),
        ("cooling-system", "2 1 2\n4 1\n0 0\n2 1 1\n".to_owned()),
        ("cube", "1\n2\nU+\n".to_owned()),
        ("teen", example("teen").replace("16", "15")),
        ("cctv", "3 3\n1 1 1\n1 1 1\n1 1 1\n".to_owned()),
        ("ladder", "3 2 1\n1 1\n1 2\n".to_owned()),
        ("teams", example("teams").replace('7', "0")),
        ("operators", "6\n100 100 100 100 100 1\n0 0 5 0\n".to_owned()),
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

#[test]
#[ignore = "needs Python"]
fn a_search_tells_and_draws_the_choice_that_reaches_its_answer() {
    let desk = Desk::with("a.py", edited(&solution("chicken"), &[("print(min(", "print(max(")]));
    let report = desk.judge("chicken", &["a.py", "--no-fix"]).0;
    let (input, choice) = (report["counterexample"]["input"].as_str().unwrap(), report["choice"].as_str().unwrap());
    assert!(choice.ends_with(&format!(" {}.", sangeo(&["solve", "chicken"], input).ok().trim())), "{report}");
    let told = desk.run(&["judge", "chicken", "a.py", "--no-fix"]).out;
    assert!(
        told.contains(&format!("How the answer is reached\n  {choice}\n")) && told.contains("x closed shop"),
        "{told}"
    );
    assert_eq!(desk.judge("chicken", &["a.py", "--no-hints"]).0["choice"], Value::Null);
}

#[test]
#[ignore = "needs Python"]
fn the_other_reading_of_a_rule_is_accepted_with_a_note() {
    let late = edited(&solution("bowls"), &[("while max(fish)", "while rounds == 0 or max(fish)")]);
    let by_ranges = "n = int(input())\na = [list(map(int, input().split())) for _ in range(n)]\ndef spread(x, y, p, q):\n    s = [0] * 5\n    for r in range(n):\n        for c in range(n):\n            inside = 0 <= r + c - x - y <= 2 * q and 0 <= r - c - x + y <= 2 * p\n            s[[inside, r < x + p and c <= y, r <= x + q and c > y, r >= x + p and c < y - p + q, True].index(True)] += a[r][c]\n    return max(s) - min(s)\nprint(min(spread(x, y, p, q) for x in range(n) for y in range(n) for p in range(1, y + 1) for q in range(1, n - max(y, x + p))))\n";
    for (problem, code) in [("bowls", &*late), ("districts", by_ranges)] {
        let report = Desk::with("a.py", code).judge(problem, &["a.py"]).0;
        assert!(
            report["verdict"] == "accepted" && report["notes"].to_string().contains("contest accepted"),
            "{report}"
        );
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
fn a_die_that_stays_off_the_first_column_gets_its_fix_and_its_phase() {
    let report = assert_mended("dice", ("0 <= c + dc", "0 < c + dc"), &[]);
    assert_eq!((&report["phases"][1]["id"], &report["phases"][1]["status"]), (&json!("roll"), &json!("wrong")));
}

/// Many edits of its search make a `for` loop feed itself for ever, and that must not use up the budget.
#[test]
#[ignore = "needs Python"]
fn blocks_that_end_too_soon_are_mended_on_a_line_that_no_right_phase_has() {
    let report = assert_mended("blocks", ("len(group) < 2", "len(group) < 3"), &[]);
    let line = report["location"]["lines"][0].as_u64();
    let holds_it = |span: &Value| (span[0].as_u64()..=span[1].as_u64()).contains(&line);
    let rows = report["phases"].as_array().unwrap().iter();
    let holders: Vec<_> = rows.filter(|row| row["spans"].as_array().unwrap().iter().any(holds_it)).collect();
    assert!(!holders.is_empty() && holders.iter().all(|row| row["status"] == "wrong"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_slip_in_each_of_some_more_simulations() {
    assert_mended("migration", ("]) <= most", "]) < most"), &["limits-excluded"]);
    assert_mended("conveyor", ("count(0) < k", "count(0) <= k"), &["needs-more-than-k"]);
    assert_mended("pup", ("sea[r][c] < size", "sea[r][c] <= size"), &["eats-equal-fish"]);
    assert_mended("tumble", ("bottom > board", "bottom >= board"), &[]);
    assert_mended("discs", ("if d == 0", "if d != 0"), &["spins-the-other-way"]);
    assert_mended("seats", ("(0, 1, 10,", "(1, 1, 10,"), &["nobody-scores-one"]);
    assert_mended("taxi", ("ride > fuel", "ride >= fuel"), &["empty-tank-fails"]);
}
