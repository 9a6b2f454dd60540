//! `diff` on the prints of real programs, and on logs that can be read in two ways.

use serde_json::{Value, json};

use crate::support::*;

fn diff_log(problem: &str, input: &str, log: &str, flags: &[&str]) -> Ran {
    let desk = Desk::with("in", input);
    desk.put("log", log);
    desk.run(&[&["diff", problem, "in", "--log", "log"], flags].concat())
}

fn difference(problem: &str, input: &str, log: &str) -> Value {
    diff_log(problem, input, log, &["--json"]).json()["difference"].take()
}

#[test]
fn a_board_is_blamed_on_its_own_step() {
    // Each is a true board of another moment.
    assert_eq!(difference("rain", "2 2 0 0 0 0 2 1 7 1", "[[2, 2], [2, 2]]\n[[2, 2], [2, 2]]\n8")["step"], 2);
    assert_eq!(difference("rain", "2 1 0 0 0 0 2 1", "[[1, 1], [1, 1]]\n4")["step"], 1);
    // It is nearest to the board after the rain, but only the step is known.
    let ran = diff_log("rain", "2 1 0 0 0 0 2 1", "[[2, 2], [1, 1]]\n6", &[]);
    assert!(ran.out.starts_with("First wrong board: step 1 (water)"), "{ran:#?}");

    let swapped = "[1, 2, 1, 2]\n[1, 2, 1, 2]\n[[1, 2, 1], [1, 0, 1], [1, 2, 1]]\n\
        [1, 1, 2, 1, 1, 1, 1]\n[1, 1, 2]\n[[0, 0, 0], [1, 0, 0], [2, 2, 1]]\n4";
    let found = difference("blizzard", "3 2 0 0 0 1 0 0 2 1 2 1 1 1 1", swapped);
    assert_eq!((&found["step"], &found["phase"]), (&json!(1), &json!("regroup")));
}

#[test]
fn what_was_passed_over_is_told() {
    let ran = diff_log("rain", "2 1 5 6 7 8 1 1", "[[6, 7], [8, 9]]\n[[40, 50], [60, 70]]\n[[7, 8], [9, 10]]\n34", &[]);
    assert!(ran.code == 0 && ran.out.contains("1 board, on line 2") && !ran.out.contains("all match"), "{ran:#?}");
}

/// A log of what `print` makes of each frame that ends a step.
fn once_a_step(problem: &str, input: &str, print: impl Fn(&Value) -> String) -> String {
    let frames = sangeo(&["trace", problem, "--json"], input).json_lines();
    frames.chunk_by(|a, b| a["step"] == b["step"]).skip(1).map(|step| print(step.last().unwrap()) + "\n").collect()
}

/// A board with a list in each cell.
fn cells(frame: &Value, layer: &str, side: u64, items: impl Fn(&Value) -> Vec<Value>) -> Vec<Vec<Vec<Value>>> {
    let cell = |row, column| {
        let pieces = frame[layer].as_array().unwrap().iter();
        pieces.filter(|piece| piece["row"] == row && piece["column"] == column).flat_map(&items).collect()
    };
    (1..=side).map(|row| (1..=side).map(|column| cell(row, column)).collect()).collect()
}

#[track_caller]
fn assert_all_match(problem: &str, input: &str, log: &str, boards: usize) {
    let report = diff_log(problem, input, log, &["--json"]).json();
    let found = [&report["compared"], &report["passed_over"], &report["difference"]];
    assert_eq!(found, [&json!(boards), &json!([]), &json!(null)], "{log}");
}

#[test]
fn balls_are_read_from_lists() {
    let input = "5 3 3\n1 3 916 323 6\n5 4 236 533 1\n1 4 781 596 2\n";
    let listed = once_a_step("fireball", input, |frame| {
        let ball =
            |it: &Value| format!("{} {} {} {} {}\n", it["row"], it["column"], it["mass"], it["speed"], it["direction"]);
        frame["balls"].as_array().unwrap().iter().map(ball).collect()
    });
    assert_all_match("fireball", input, &listed, 3);
    let in_cells = once_a_step("fireball", input, |frame| {
        let rows = cells(frame, "balls", 5, |it| vec![json!([it["speed"], it["mass"], it["direction"]])]);
        rows.iter().map(|row| format!("{}\n", json!(row))).collect()
    });
    assert_all_match("fireball", input, &in_cells, 3);
}

#[test]
fn fish_and_smell_are_read_and_a_wrong_smell_is_blamed_where_it_was_printed() {
    let input = "1 3\n4 1 4\n1 4\n";
    let log = once_a_step("replicate", input, |frame| {
        let fish = |it: &Value| vec![it["direction"].clone(); it["count"].as_u64().unwrap() as usize];
        let smell = cells(frame, "smell", 4, |it| vec![it["rounds"].clone()]);
        let smell: Vec<Vec<_>> =
            smell.iter().map(|row| row.iter().map(|it| it.first().cloned().unwrap_or(json!(0))).collect()).collect();
        format!("{}\nsmell {}", json!(cells(frame, "fish", 4, fish)), json!(smell))
    });
    assert_all_match("replicate", input, &log, 6);
    let misplaced = edited(&log, &[("[0,0,0,0],[0,2,0,0]", "[0,0,2,0],[0,0,0,0]")]) + "4\n";
    let found = difference("replicate", input, &misplaced);
    assert_eq!((&found["step"], &found["layer"], &found["line"]), (&json!(2), &json!("smell"), &json!(4)));
}

#[test]
fn a_wrong_smell_is_blamed_though_its_print_was_blank_before() {
    let log = "[[0,0,0,0],[0,0,0,0],[0,1,0,0],[0,0,0,0]]
[[0,0,0,0],[0,0,0,0],[0,1,0,0],[0,0,0,0]]
[[0,0,0,0],[0,0,0,0],[0,1,0,0],[1,0,0,0]]
smell [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]
shark 0 0
[[0,0,0,0],[0,0,1,0],[0,1,0,0],[0,0,0,0]]
[[0,0,0,0],[0,0,1,0],[0,0,0,0],[0,0,0,0]]
[[0,0,0,0],[0,0,1,0],[0,1,0,0],[1,0,0,0]]
smell [[0,0,0,0],[0,0,2,0],[0,0,0,0],[0,0,0,0]]
shark 2 1
[[0,0,0,1],[0,1,0,0],[1,0,0,0],[0,0,0,0]]
[[0,0,0,1],[0,0,0,0],[0,0,0,0],[0,0,0,0]]
[[0,0,0,1],[0,0,1,0],[0,1,0,0],[1,0,0,0]]
smell [[0,0,2,0],[0,2,1,0],[0,0,0,0],[0,0,0,0]]
shark 2 0
";
    let found = difference("replicate", "1 3\n4 1 4\n1 4\n", log);
    assert_eq!((&found["step"], &found["layer"], &found["line"]), (&json!(2), &json!("smell"), &json!(9)));
}

#[test]
fn the_sharks_cell_may_hold_anything() {
    let input = read("examples/blizzard.txt");
    for shark in ["-1", "9", "S"] {
        let log = once_a_step("blizzard", &input, |frame| {
            let mut board: Vec<Vec<Value>> = serde_json::from_value(frame["board"].clone()).unwrap();
            board[2][2] = json!(shark);
            board
                .iter()
                .map(|row| row.iter().map(|it| format!("{it} ")).collect::<String>().replace('"', "") + "\n")
                .collect()
        });
        assert_all_match("blizzard", &input, &log, 1);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_waits_gets_its_enter_and_one_that_crashes_never_passes() {
    let desk = Desk::with("in", "3 3\n1 0 4\n2 5 0\n0 3 3\n1 1\n4 2\n7 1\n");
    let reads_first = [(
        "    for _ in range(moves):\n        d, s = map(int, input().split())",
        "    for d, s in [map(int, input().split()) for _ in range(moves)]:",
    )];
    let run = |pause: &str| {
        let prints = format!("set(clouds))\n        print(*water, sep='\\n')\n        {pause}");
        desk.put("a.py", edited(&read("solutions/rain/solution.py"), &[reads_first[0], ("set(clouds))", &prints)]));
        desk.run(&["diff", "rain", "in", "a.py"])
    };
    assert!(run("input('Enter')").ok().contains("Compared 3 boards, and all match"));
    let ran = run("assert d == 1");
    assert!(ran.code == 1 && ran.out.contains("ended early") && !ran.out.contains("all match"), "{ran:#?}");
}
