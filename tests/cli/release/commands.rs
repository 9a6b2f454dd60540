//! Commands, flags, exit codes, and the ids of mistakes and clues.

use super::fixtures::{FIRST, SECOND, words};
use crate::support::*;

fn assert_codes_kept(desk: &Desk, lines: &[String], input: &str, written: &[&str]) {
    for line in lines {
        let (code, command) = line.split_once(' ').unwrap();
        let ran = finish(desk.command(SANGEO, &words(command)), desk.get(input).as_bytes());
        assert_eq!(ran.code.to_string(), code, "{command}: {ran:#?}");
    }
    for name in written {
        assert!(desk.path(name).exists(), "{name}");
    }
}

#[test]
fn every_command_line_keeps_its_exit_code() {
    let (desk, written) = (FIRST.desk_with(&["subject", "boards"]), ["short.html", "long.html", "plain", "icpc.zip"]);
    assert_codes_kept(&desk, &FIRST.lines("commands.txt", 106), "rain.txt", &written);
}

#[test]
#[ignore = "needs Python and git"]
fn the_second_releases_flags_keep_their_exit_codes() {
    let (desk, written) = (SECOND.desk_with(&[]), ["short.txt", "long.json", "table.md", "plain"]);
    finish(desk.command("git", &["init", "-q"]), b"").ok();
    assert_codes_kept(&desk, &SECOND.lines("commands.txt", 27), "cases.txt", &written);
}

#[test]
#[ignore = "needs Python"]
fn every_clue_keeps_its_id() {
    let desk = SECOND.desk_with(&[]);
    for line in SECOND.lines("clues.txt", 3) {
        let (ids, command) = line.split_once(' ').unwrap();
        let report = desk.run(&words(command)).json();
        let is_given = |id| report["clues"].as_array().unwrap().iter().any(|clue| clue["id"] == id);
        assert!(ids.split(',').all(is_given), "{line}: {report}");
    }
}

#[test]
fn every_mistake_keeps_its_id() {
    let desk = FIRST.desk_with(&[]);
    for line in FIRST.lines("mistakes.txt", 66) {
        let (spell, id) = line.split_once(' ').unwrap();
        assert!(desk.run(&["rules", spell]).ok().contains(&format!("`{id}`")), "{line}");
        desk.run(&["view", spell, &format!("{spell}.txt"), "--mistake", id]).ok();
    }
}
