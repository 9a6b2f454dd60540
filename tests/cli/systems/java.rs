use super::course::{JAVA, Subject};
use super::with_installed;
use crate::support::*;

/// No class, fields of an instance, and `IO`.
const COMPACT: Subject = Subject { file: "Rain.java", code: include_str!("../../systems/Compact.java"), ..JAVA };

#[test]
#[ignore = "needs scripts/test --systems"]
fn version_8() {
    with_installed("java-8").takes(&Subject { crash_words: "it crashed here (index 2)", ..JAVA });
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn version_8_accepts_every_solution() {
    for problem in SERIES {
        let desk = Desk::with("Main.java", read(&format!("solutions/{problem}/Main.java")));
        let judge = desk.command(SANGEO, &["judge", problem, "Main.java"]);
        finish(super::preferring(&installed("java-8/bin"), judge), b"").ok();
    }
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn version_21() {
    with_installed("java-21").takes(&JAVA);
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn version_25() {
    with_installed("java-25").takes(&JAVA);
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn version_25_with_any_main() {
    for main in ["void main()", "static void main()", "void main(String[] args)"] {
        let code = edited(JAVA.code, &[("public static void main(String[] args)", main)]).leak();
        with_installed("java-25").mends(&Subject { code, ..JAVA });
    }
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn version_25_with_a_compact_file() {
    let system = with_installed("java-25");
    system.takes(&COMPACT);
    system.places(&COMPACT, ("{-1, -1, 0, 1,", "{-1, -1, 1, 1,"), &[], ["wrong answer", "mended here"]);
}
