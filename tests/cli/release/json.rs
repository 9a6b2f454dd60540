//! The keys, types and values of `--json`, verdict ids among them.

use std::mem::discriminant;

use serde_json::{Value, json};

use super::fixtures::{desk_with, records, words};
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

/// New keys may appear, and a list of objects has no promised order.
fn keeps(released: &Value, now: &Value, is_free: bool) -> bool {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => released.iter().all(|(key, value)| {
            now.get(key).is_some_and(|now| keeps(value, now, is_free || FREE_VALUES.contains(&key.as_str())))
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

fn assert_kept(desk: &Desk, records: &[Value]) {
    for record in records {
        let (command, released) = (record["command"].as_str().unwrap(), record["lines"].as_array().unwrap());
        let ran = desk.run(&words(command));
        let now = ran.json_lines();
        assert_eq!(now.len(), released.len(), "{command}: {ran:#?}");
        for (released, now) in released.iter().zip(now) {
            assert!(keeps(released, &now, false), "{command}\nreleased: {released}\nnow:      {now}");
        }
    }
}

#[test]
fn judge_keeps_its_keys_and_all_nine_verdicts() {
    assert_kept(&desk_with(&["subject"]), &records("judge.jsonl", 8));
}

#[test]
fn diff_keeps_its_keys_and_values() {
    assert_kept(&desk_with(&[]), &records("diff.jsonl", 2));
}

#[test]
fn trace_keeps_its_keys_and_values() {
    assert_kept(&desk_with(&[]), &records("trace.jsonl", 13));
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
