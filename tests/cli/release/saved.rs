//! The cases that the release saved under `.sangeo/`.

use super::fixtures::{copy_folder, desk_with, words};

/// The program is wrong on the saved input and crashes on all others, so the verdict tells which came first.
fn assert_tried_first(program: &str, shelf: &str) {
    let desk = desk_with(&["picky"]);
    desk.put("1주차/풀이.rs", desk.get("picky.rs"));
    let verdict = || desk.judge("rain", &words(&format!("--no-hints {program}"))).0["verdict"].clone();

    copy_folder("saved", &desk, ".sangeo");
    std::fs::remove_dir_all(desk.path(&format!(".sangeo/rain/{shelf}"))).unwrap();
    assert_eq!(verdict(), "runtime_error", "it was given another program's case");

    std::fs::remove_dir_all(desk.path(".sangeo")).unwrap();
    copy_folder("saved", &desk, ".sangeo");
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
