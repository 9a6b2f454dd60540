//! `diff` on logs whose boards were all true at some time, and yet do not follow the run to its end.

use serde_json::{Value, json};

use crate::support::*;

fn diff(problem: &str, input: &str, log: &str, flags: &[&str]) -> Ran {
    let desk = Desk::with("in", input);
    desk.put("log", log);
    desk.run(&[&["diff", problem, "in", "--log", "log"], flags].concat())
}

/// The exit code, `reach`, and the step, phase and line of the wrong board.
fn outcome(problem: &str, input: &str, log: &str) -> Value {
    let ran = diff(problem, input, log, &["--json"]);
    assert_eq!(diff(problem, input, log, &[]).out.contains("all match"), ran.code == 0 && ran.json()["reach"] == "end");
    let (report, keys) = (ran.json(), ["step", "phase", "line"]);
    json!([ran.code, report["reach"], report["difference"].as_object().map(|wrong| keys.map(|key| &wrong[key]))])
}

/// Three casts, of which only the first turns anything.
const FIRESTORM: &str = "2 3\n11 12 13 14\n21 22 23 24\n31 32 33 34\n41 42 43 44\n1 0 0\n";

/// The board after each of these phases of `FIRESTORM`, where 0 is the start, 1 the first turn, and 6 the end.
fn boards(phases: &[usize]) -> String {
    let frames = sangeo(&["trace", "firestorm", "--json"], FIRESTORM).json_lines();
    phases.iter().map(|&phase| format!("{}\n", frames[phase]["board"])).collect()
}

#[test]
fn a_board_that_stops_advancing_is_wrong_in_the_phase_that_it_missed() {
    let never_melts = boards(&[1, 1, 1]);
    assert_eq!(outcome("firestorm", FIRESTORM, &never_melts), json!([1, "stalled", [1, "melt", 2]]));
    let said = diff("firestorm", FIRESTORM, &never_melts, &[]).out;
    let sentences = ["step 1 · L = 1 · melt", "(1, 1): expected 20, printed 21", "the same board is printed 3 times"];
    assert!(sentences.iter().all(|words| said.contains(words)), "{said}");
    assert_eq!(outcome("firestorm", FIRESTORM, &boards(&[0, 0, 0])), json!([1, "stalled", [1, "turn", 2]]));
}

#[test]
fn a_ball_that_stays_has_not_matched_though_the_true_one_comes_back() {
    let (input, start) = ("4 1 4\n1 1 7 1 2\n", "[[7, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]\n");
    assert_eq!(outcome("fireball", input, &start.repeat(4)), json!([1, "stalled", [1, "fly", 2]]));
    assert_eq!(outcome("fireball", input, &(start.repeat(4) + "7\n")), json!([1, "stalled", null]));
    assert_eq!(outcome("fireball", input, &start.repeat(2)), json!([0, "end", null]));
}

#[test]
fn boards_must_reach_the_end_unless_the_answer_does() {
    let answer = sangeo(&["solve", "firestorm"], FIRESTORM).ok();
    for phases in [&[0][..], &[2, 4], &[0, 2, 4], &[0, 1, 2, 3], &[5]] {
        let log = boards(phases);
        assert_eq!(outcome("firestorm", FIRESTORM, &log), json!([1, "short", null]), "{phases:?}");
        assert_eq!(outcome("firestorm", FIRESTORM, &(log + &answer)), json!([0, "answer", null]), "{phases:?}");
    }
    for phases in [&[6][..], &[0, 6], &[2, 4, 6], &[1, 3, 5], &[0, 2, 2, 4, 4, 6], &[2, 4, 6, 6]] {
        assert_eq!(outcome("firestorm", FIRESTORM, &boards(phases)), json!([0, "end", null]), "{phases:?}");
    }
}

#[test]
fn a_last_board_that_cannot_be_placed_does_not_pass() {
    let foreign = "[[5, 5, 5, 5], [5, 5, 5, 5], [5, 5, 5, 5], [5, 5, 5, 5]]\n";
    let visited = foreign.replace('5', "1");
    for (log, expected) in [
        (boards(&[0]) + foreign, json!([1, "short", null])),
        (boards(&[2, 4]) + &visited, json!([1, "short", null])),
        (boards(&[0, 6]) + foreign, json!([1, "unplaced", null])),
        (boards(&[2, 4, 6]) + foreign + "1\n1\n", json!([1, "unplaced", null])),
    ] {
        assert_eq!(outcome("firestorm", FIRESTORM, &log), expected, "{log}");
    }
    let answer = sangeo(&["solve", "firestorm"], FIRESTORM).ok();
    for log in [boards(&[0, 6]) + &visited, boards(&[0, 6]) + foreign + &answer] {
        assert_eq!(diff("firestorm", FIRESTORM, &log, &[]).code, 0, "{log}");
    }
}
