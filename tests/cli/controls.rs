//! No control character of a name, an input or an output reaches the terminal.

use crate::support::*;

/// A window title, the one-byte CSI, a delete, and a change of direction.
const CONTROLS: &str = "\u{1b}]0;x\u{7}\u{9b}2J\u{7f}\u{202e}";

/// With colour forced, nothing is stripped on the way out. A workflow's annotations are never stripped.
fn harmless(desk: &Desk, arguments: &[&str], variable: (&str, &str)) -> Ran {
    let mut command = desk.command(SANGEO, arguments);
    command.env(variable.0, variable.1).env("GITHUB_WORKSPACE", desk.folder.path());
    let ran = finish(command, b"");
    let said = format!("{}{}", ran.out, ran.err);
    assert!(
        !said.contains("\u{1b}]") && !said.contains(['\u{7}', '\u{9b}', '\u{7f}', '\u{202e}']),
        "{arguments:?} {ran:?}"
    );
    assert!(said.contains("]0;x"), "the text is not shown at all: {arguments:?} {ran:?}");
    ran
}

const COLOUR: (&str, &str) = ("CLICOLOR_FORCE", "1");

#[test]
fn an_inputs_name_and_text_are_shown_harmless() {
    let (desk, name) = (Desk::new(), format!("in{CONTROLS}"));
    for (command, input, code) in [
        ("check", "2 1\n0 0\n0 101\n1 1\n".to_owned(), 1),
        ("solve", format!("2 1\n0 0\n0 {CONTROLS}\n1 1\n"), 2),
        ("solve", "title 1 \u{202e}\n2\n0 0\n0 0\n".to_owned(), 2),
        ("solve", "2 1\n0 0\n0 \u{202e}x\n1 1\n".to_owned(), 2),
        ("trace", read("examples/rain.txt").repeat(2), 0),
    ] {
        desk.put(&name, input);
        assert_eq!(harmless(&desk, &[command, "rain", &name], COLOUR).code, code);
    }
    desk.put("in", "2 1 0 0 0 0 2 1");
    desk.put(&name, "[[2, 2], [1, 1]]\n6");
    assert_eq!(harmless(&desk, &["diff", "rain", "in", "--log", &name], COLOUR).code, 1);
    for arguments in [&["solve", "rain", CONTROLS][..], &["rules", CONTROLS], &["judge", "rain", CONTROLS]] {
        assert_eq!(harmless(&desk, arguments, COLOUR).code, 2);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_programs_name_and_output_are_shown_harmless() {
    let name = format!("a{CONTROLS}.py");
    let desk = Desk::with(&name, format!("print('{CONTROLS}')"));
    let judge = |rest: &[&str], variable| {
        harmless(&desk, &[&["judge", "rain", "--no-hints", "--python", "cpython"], rest].concat(), variable)
    };
    let annotated = judge(&[&name], ("GITHUB_ACTIONS", "true"));
    assert!(annotated.err.contains("::error file=a␛]0;x␇\u{fffd}2J\u{fffd}\u{fffd}.py,"), "{annotated:?}");
    assert_eq!(judge(&[&name, "--json"], COLOUR).json()["program"], name);
    for rest in [&[&name[..]][..], &["."], &[".", "--markdown"]] {
        assert_eq!(judge(rest, COLOUR).code, 1);
    }
}
