//! What we hand to learners runs on the exam's versions: Python 3.8 and Java 8.

use crate::support::*;

fn example_and_answer(problem: &str) -> (String, String) {
    let example = example(problem);
    let answer = sangeo(&["solve", problem], &example).ok();
    (example, answer)
}

#[test]
#[ignore = "needs Python 3.8"]
fn python_3_8_runs_the_solutions_and_the_validators() {
    let (desk, python) = (Desk::new(), installed("python-3.8").join("bin/python3.8"));
    for problem in problems() {
        desk.run(&["export", problem, "--format", "icpc", "-o", problem]).ok();
        let run = |file: &str, input: &str| {
            finish(desk.command(python.to_str().unwrap(), &[&format!("{problem}/{file}")]), input.as_bytes())
        };
        let (example, answer) = example_and_answer(problem);
        assert_eq!(run("submissions/accepted/solution.py", &example).ok(), answer, "{problem}");
        let validated =
            [example.clone(), example + "0\n"].map(|input| run("input_validators/validator/main.py", &input));
        assert!(validated[0].code == 42 && validated[1].code == 43, "{problem}: {validated:#?}");
    }
}

/// `scripts/test --systems` also has a real Java 8 run them.
#[test]
#[ignore = "needs Java"]
fn the_solutions_keep_to_the_language_and_library_of_java_8() {
    for problem in SERIES {
        let desk = Desk::with("Main.java", read(&format!("solutions/{problem}/Main.java")));
        finish(desk.command("javac", &["--release", "8", "Main.java"]), b"").ok();
        let (example, answer) = example_and_answer(problem);
        assert_eq!(finish(desk.command("java", &["Main"]), example.as_bytes()).ok(), answer, "{problem}");
    }
}
