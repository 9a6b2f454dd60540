//! The cases that the releases saved under `.sangeo/`.

use super::fixtures::{FIRST, SECOND, words};
use crate::support::*;

/// The program is wrong on the saved input and crashes on all others, so the verdict tells which came first.
fn assert_tried_first(program: &str, shelf: &str) {
    let desk = FIRST.desk_with(&["picky"]);
    desk.put("1주차/풀이.rs", desk.get("picky.rs"));
    let verdict = || desk.judge("rain", &words(&format!("--no-hints {program}"))).0["verdict"].clone();

    FIRST.copy_folder("saved", &desk, ".sangeo");
    std::fs::remove_dir_all(desk.path(&format!(".sangeo/rain/{shelf}"))).unwrap();
    assert_eq!(verdict(), "runtime_error", "it was given another program's case");

    std::fs::remove_dir_all(desk.path(".sangeo")).unwrap();
    FIRST.copy_folder("saved", &desk, ".sangeo");
    assert_eq!(verdict(), "wrong_answer");
}

#[test]
fn a_files_case_is_tried_first() {
    assert_tried_first("picky.rs", "picky.rs");
}

#[test]
fn a_case_in_a_hangul_folder_is_tried_first() {
    assert_tried_first("1주차/풀이.rs", "1주차/풀이.rs");
}

#[test]
fn a_commands_case_is_tried_first() {
    assert_tried_first("-- ./picky two words", "command-0325cf0f6ff750f9");
}

fn second_desk() -> Desk {
    let desk = SECOND.desk_with(&[]);
    SECOND.copy_folder("saved", &desk, ".sangeo");
    desk
}

const QUICK: [&str; 3] = ["--no-hints", "--python", "cpython"];

/// The program forgets its total on the saved pair alone, so only that pair, whole and in order, shows it.
#[test]
#[ignore = "needs Python"]
fn a_case_in_the_exams_format_is_judged_after_those_before_it() {
    let (desk, pair) = (second_desk(), SECOND.read("saved/rain/exam.py/exam.txt"));
    let resets = format!("    if text != {pair:?}:\n        total = 0\n    N, M =");
    desk.put("exam.py", edited(&desk.get("exam.py"), &[("    N, M =", &resets)]));
    let judge = || desk.judge("rain", &[&["exam.py"], &QUICK[..]].concat()).0;
    assert_eq!(judge()["counterexample"]["input"], pair);
    for file in ["before.txt", "input.txt", "exam.txt", "expected.txt", "actual.txt"] {
        assert_eq!(
            desk.get(&format!(".sangeo/rain/exam.py/{file}")),
            SECOND.read(&format!("saved/rain/exam.py/{file}"))
        );
    }
    std::fs::remove_file(desk.path(".sangeo/rain/exam.py/before.txt")).unwrap();
    assert_eq!(judge()["verdict"], "accepted");
}

#[test]
#[ignore = "needs Python"]
fn diff_gives_the_saved_cases_before_it_first() {
    let prints = "    print([[x + total for x in row] for row in A])\n    for row in A:";
    let desk = second_desk();
    desk.put("exam.py", edited(&desk.get("exam.py"), &[("    for row in A:", prints)]));
    let ran = desk.run(&words("diff rain .sangeo/rain/exam.py/input.txt exam.py --json --python cpython"));
    let first = &ran.json()["difference"]["cells"][0];
    assert!(first["expected"] == 2 && first["actual"] == 10, "{ran:#?}");
}

#[test]
#[ignore = "needs gcc"]
fn a_violations_input_is_read_and_sets_it_off_again() {
    let (desk, saved) = (second_desk(), ".sangeo/rain/bounds.c/violation.txt");
    let input = desk.get(saved);
    desk.run(&["check", "rain", saved]).ok();
    let violation = desk.judge("rain", &["bounds.c", "--input", saved, "--no-fix"]).0["violation"].take();
    assert!(violation["input"] == input && violation["saved_input"] == saved, "{violation}");
    assert_eq!(desk.get(saved), input);
}

#[test]
#[ignore = "needs Python"]
fn a_fixed_copy_stays_whole_and_right() {
    let desk = second_desk();
    for program in ["slip.py", "exam.py"] {
        let copy = format!("rain/{program}/fixed/{program}");
        let judge = |file: &str| desk.judge("rain", &[&[file], &QUICK[..]].concat()).0["verdict"].take();
        assert_eq!([judge(program), judge(&format!(".sangeo/{copy}"))], ["wrong_answer", "accepted"]);
        assert_eq!(desk.get(&format!(".sangeo/{copy}")), SECOND.read(&format!("saved/{copy}")));
    }
}
