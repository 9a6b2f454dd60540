use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::support::*;

#[test]
fn json_has_a_line_for_each_phase() {
    let phases = [
        "drift rain copy evaporate",
        "turn melt",
        "fly split",
        "scatter",
        "strike slide burst regroup",
        "copy swim hunt fade appear",
    ];
    for (problem, phases) in SERIES.into_iter().zip(phases) {
        let input = read(&format!("examples/{problem}.txt"));
        let frames = sangeo(&["trace", problem, "--json"], &input).json_lines();
        let first_step: Vec<_> =
            frames.iter().filter(|frame| frame["step"] == 1).map(|frame| frame["phase"].as_str().unwrap()).collect();
        assert_eq!(
            (&frames[0]["step"], &frames[0]["phase"], first_step.join(" ")),
            (&json!(0), &json!("start"), phases.to_owned())
        );
        let last_total = frames.last().unwrap()["totals"].as_object().unwrap().values().next().unwrap().to_string();
        assert_eq!(Some(last_total.as_str()), sangeo(&["solve", problem], &input).ok().lines().next());
    }
}

#[test]
fn steps_pick_an_inclusive_range() {
    let input = read("examples/tornado.txt");
    let steps = |range| {
        sangeo(&["trace", "tornado", "--json", "--steps", range], &input)
            .json_lines()
            .iter()
            .map(|frame| frame["step"].as_u64().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [steps("2..3"), steps("4"), steps("7.."), steps("..1"), steps("8..99")],
        [vec![2, 3], vec![4], vec![7, 8], vec![0, 1], vec![8]]
    );
    for (range, why) in [("3..2", "starts after"), ("9", "ends at step 8"), ("a..b", "such as")] {
        sangeo(&["trace", "tornado", "--steps", range], &input).refused(&[why]);
    }
}

#[test]
fn a_count_past_2_to_the_53_is_a_string() {
    let input = "5 100\n1 1 4\n4 1 2\n2 4 7\n3 3 1\n1 3 6\n4 4\n";
    let last = sangeo(&["trace", "replicate", "--json", "--steps", "100"], input).json_lines().pop().unwrap();
    assert_eq!(last["totals"]["fish"], sangeo(&["solve", "replicate"], input).ok().trim());
}

#[test]
fn a_closed_pipe_ends_a_long_trace_quietly() {
    let desk = Desk::with("in", sangeo(&["gen", "tornado", "--shape", "largest", "--seed", "1"], "").ok());
    let mut child = desk
        .command(SANGEO, &["trace", "tornado", "in"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (first.as_str(), output.status.code(), output.stderr.len()),
        ("step 0 · start · sand lost 0", Some(0), 0)
    );
}

#[test]
fn thorough_every_largest_page_is_at_most_5_mb() {
    let cases = SERIES.map(|problem| (problem, "largest")).into_iter().chain([("fireball", "convoy")]);
    for (problem, shape) in cases {
        let sizes: &[&str] = if shape == "convoy" { &["--size", "50", "--length", "1000"] } else { &[] };
        let input = sangeo(&[&["gen", problem, "--shape", shape, "--seed", "1"], sizes].concat(), "").ok();
        let page = sangeo(&["view", problem], input).ok();
        assert!((10_000..5_000_000).contains(&page.len()), "{problem} {shape}: {}", page.len());
    }
}

#[test]
fn thorough_too_large_a_page_is_refused_and_nothing_is_overwritten() {
    let desk = Desk::with("page.html", "mine");
    desk.put("in", sangeo(&["gen", "firestorm", "--size", "9", "--length", "150", "--seed", "1"], "").ok());
    desk.run(&["view", "firestorm", "in", "-o", "page.html"]).refused(&["--steps"]);
    desk.run(&["view", "firestorm", "in", "-o", "page.html", "--mistake", "nope"]).refused(&["melt-in-place"]);
    assert_eq!(desk.get("page.html"), "mine");
    desk.run(&["view", "firestorm", "in", "-o", "page.html", "--steps", "2..3"]).ok();
    assert!(desk.get("page.html").starts_with("<!doctype html>"));
}
