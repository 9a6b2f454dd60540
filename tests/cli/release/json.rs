//! The keys, types and values of `--json`, verdict ids among them.

use std::mem::discriminant;

use serde_json::{Value, json};

use super::fixtures::{FIRST, SECOND, words};
use crate::support::*;

/// Wording, measurements, paths and the choice of a counterexample may change. Their types may not.
const FREE_VALUES: [&str; 9] = [
    "command",
    "toolchain",
    "message",
    "tests_passed",
    "cpu_seconds",
    "peak_bytes",
    "saved_input",
    "page",
    "counterexample",
];

/// What explains a failure may name other lines, another fix, or more than it did.
const EXPLANATIONS: [&str; 5] = ["location", "fix", "violation", "clues", "notes"];
const RELEASED_PROBLEMS: [&str; 6] = ["rain", "firestorm", "fireball", "tornado", "blizzard", "replicate"];
const IDS: [&str; 3] = ["kind", "phase", "layer"];

/// An edit has no `old` line if it adds one, and no `new` line if it removes one.
fn explains_alike(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Null, _) => true,
        (Value::Object(released), Value::Object(now)) => released.iter().all(|(key, value)| {
            now.get(key).is_some_and(|now| match key.as_str() {
                "old" | "new" => now.is_string() || now.is_null(),
                key if IDS.contains(&key) && value.is_string() => value == now,
                _ => explains_alike(value, now),
            })
        }),
        (Value::Array(released), Value::Array(now)) => {
            released.first().is_none_or(|first| !now.is_empty() && now.iter().all(|item| explains_alike(first, item)))
        }
        _ => keeps(released, now, true),
    }
}

/// New keys may appear, and a list of objects has no promised order.
fn keeps(released: &Value, now: &Value, is_free: bool) -> bool {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => released.iter().all(|(key, value)| {
            now.get(key).is_some_and(|now| match key.as_str() {
                key if EXPLANATIONS.contains(&key) => explains_alike(value, now),
                key => keeps(value, now, is_free || FREE_VALUES.contains(&key)),
            })
        }),
        (Value::Array(released), Value::Array(now)) if released.iter().any(Value::is_object) => {
            let mut unmatched: Vec<_> = now.iter().collect();
            released.len() == now.len()
                && released.iter().all(|item| {
                    let found = unmatched.iter().position(|now| keeps(item, now, is_free));
                    found.map(|at| unmatched.swap_remove(at)).is_some()
                })
        }
        (Value::Number(released), Value::Number(now)) if is_free => released.is_f64() || !now.is_f64(),
        _ if is_free => discriminant(released) == discriminant(now),
        _ => released == now,
    }
}

/// The first release's records have no exit code.
fn assert_as_recorded(record: &Value, ran: &Ran) {
    let (command, released, mut now) = (&record["command"], record["lines"].as_array().unwrap(), ran.json_lines());
    // A folder's programs for a problem that came later were not run then.
    now.retain(|line| line["spell"].as_str().is_none_or(|name| RELEASED_PROBLEMS.contains(&name)));
    assert!(record.get("code").is_none_or(|code| code == ran.code), "{command}: {ran:#?}");
    assert_eq!(now.len(), released.len(), "{command}: {ran:#?}");
    for (released, now) in released.iter().zip(now) {
        assert!(keeps(released, &now, false), "{command}\nreleased: {released}\nnow:      {now}");
    }
}

fn assert_kept(desk: &Desk, records: &[Value]) {
    for record in records {
        assert_as_recorded(record, &desk.run(&words(record["command"].as_str().unwrap())));
    }
}

#[test]
fn judge_keeps_its_keys_and_all_nine_verdicts() {
    assert_kept(&FIRST.desk_with(&["subject"]), &FIRST.records("judge.jsonl", 8));
}

#[test]
fn diff_keeps_its_keys_and_values() {
    assert_kept(&FIRST.desk_with(&[]), &FIRST.records("diff.jsonl", 2));
}

#[test]
fn trace_keeps_its_keys_and_values() {
    assert_kept(&FIRST.desk_with(&[]), &FIRST.records("trace.jsonl", 13));
}

#[test]
#[ignore = "needs Python and gcc"]
fn judge_keeps_the_keys_of_its_explanations() {
    assert_kept(&SECOND.desk_with(&[]), &SECOND.records("judge.jsonl", 5));
}

#[test]
#[ignore = "needs Python"]
fn diff_keeps_the_second_releases_keys_and_values() {
    assert_kept(&SECOND.desk_with(&[]), &SECOND.records("diff.jsonl", 6));
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn watching_keeps_its_line_and_its_exit_code() {
    use std::io::{BufRead, BufReader};

    use rustix::process::{Pid, Signal, kill_process};

    let (desk, record) = (SECOND.desk_with(&[]), &SECOND.records("watch.jsonl", 1)[0]);
    let mut command = desk.command(SANGEO, &words(record["command"].as_str().unwrap()));
    let (mut child, mut out) = (command.stdout(std::process::Stdio::piped()).spawn().unwrap(), String::new());
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut out).unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_as_recorded(record, &Ran { code: child.wait().unwrap().code().unwrap(), out, err: String::new() });
}

#[test]
fn an_explanation_may_change_but_not_its_keys_types_or_ids() {
    let released = json!({"lines": [3], "span": null, "phase": "copy", "edits": [{"line": 3, "old": "a"}]});
    for (key, value, is_allowed) in [
        ("lines", json!([7, 8]), true),
        ("span", json!([1, 2]), true),
        ("edits", json!([{"line": 1, "old": null}, {"line": 2, "old": "b"}]), true),
        ("lines", json!([]), false),
        ("lines", json!([7, "8"]), false),
        ("lines", json!(null), false),
        ("phase", json!("copying"), false),
        ("edits", json!([{"line": 3}]), false),
        ("edits", json!([{"line": 3, "old": 1}]), false),
    ] {
        let mut now = released.clone();
        now[key] = value;
        assert_eq!(keeps(&json!({"fix": released}), &json!({"fix": now}), false), is_allowed, "{now}");
    }
    assert!(!keeps(&json!({"fix": null}), &json!({}), false));
}

#[test]
fn the_comparison_allows_only_what_is_free_to_change() {
    let released = json!({"board": [1, 2], "marks": [{"row": 1}, {"row": 2}], "tests_passed": 3, "page": null});
    for (key, value, is_allowed) in [
        ("new", json!(1), true),
        ("marks", json!([{"row": 2, "new": 1}, {"row": 1}]), true),
        ("tests_passed", json!(500), true),
        ("board", json!([2, 1]), false),
        ("marks", json!([{"row": 1}, {"row": 1}]), false),
        ("marks", json!([{"row": 1}, {"row": 2}, {"row": 3}]), false),
        ("marks", json!([{"row": 1}, {"line": 2}]), false),
        ("tests_passed", json!("3"), false),
        ("tests_passed", json!(3.5), false),
        ("page", json!(""), false),
    ] {
        let mut now = released.clone();
        now[key] = value;
        assert_eq!(keeps(&released, &now, false), is_allowed, "{now}");
    }
}
