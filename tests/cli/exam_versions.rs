//! What we hand to learners runs on the exam's versions: Python 3.8 and Java 8.

use crate::support::*;

fn example_and_answer(spell: &str) -> (String, String) {
    let example = read(&format!("examples/{spell}.txt"));
    let answer = sangeo(&["solve", spell], &example).ok();
    (example, answer)
}

#[test]
#[ignore = "needs Python 3.8"]
fn python_3_8_runs_the_solutions_and_the_validators() {
    let (desk, python) = (Desk::new(), installed("python-3.8").join("bin/python3.8"));
    for spell in SPELLS {
        desk.run(&["export", spell, "--format", "icpc", "-o", spell]).ok();
        let run = |file: &str, input: &str| {
            finish(desk.command(python.to_str().unwrap(), &[&format!("{spell}/{file}")]), input.as_bytes())
        };
        let (example, answer) = example_and_answer(spell);
        assert_eq!(run("submissions/accepted/solution.py", &example).ok(), answer, "{spell}");
        let validated =
            [example.clone(), example + "0\n"].map(|input| run("input_validators/validator/main.py", &input));
        assert!(validated[0].code == 42 && validated[1].code == 43, "{spell}: {validated:#?}");
    }
}

/// `scripts/test --systems` also has a real Java 8 run them.
#[test]
#[ignore = "needs Java"]
fn the_solutions_keep_to_the_language_and_library_of_java_8() {
    for spell in SPELLS {
        let desk = Desk::with("Main.java", read(&format!("solutions/{spell}/Main.java")));
        finish(desk.command("javac", &["--release", "8", "Main.java"]), b"").ok();
        let (example, answer) = example_and_answer(spell);
        assert_eq!(finish(desk.command("java", &["Main"]), example.as_bytes()).ok(), answer, "{spell}");
    }
}
