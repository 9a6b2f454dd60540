//! Commands, flags, exit codes and mistake ids.

use super::fixtures::{desk_with, lines, words};
use crate::support::*;

#[test]
fn every_command_line_keeps_its_exit_code() {
    let desk = desk_with(&["subject", "boards"]);
    for line in lines("commands.txt", 106) {
        let (code, command) = line.split_once(' ').unwrap();
        let ran = finish(desk.command(SANGEO, &words(command)), desk.get("rain.txt").as_bytes());
        assert_eq!(ran.code.to_string(), code, "{command}: {ran:#?}");
    }
    for written in ["short.html", "long.html", "plain", "icpc.zip"] {
        assert!(desk.path(written).exists(), "{written}");
    }
}

#[test]
fn every_mistake_keeps_its_id() {
    let desk = desk_with(&[]);
    for line in lines("mistakes.txt", 66) {
        let (spell, id) = line.split_once(' ').unwrap();
        assert!(desk.run(&["rules", spell]).ok().contains(&format!("`{id}`")), "{line}");
        desk.run(&["view", spell, &format!("{spell}.txt"), "--mistake", id]).ok();
    }
}
