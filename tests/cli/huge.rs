//! Programs far larger than any learner's.

use serde_json::{Value, json};

use crate::support::*;

fn judge(file: &str, solution: &str, before: &str, filler: &str) -> Value {
    let code = edited(&read(solution), &[("-= 2", "-= 3"), (before, &format!("{filler}\n{before}"))]);
    let (report, _) = Desk::with(file, code).judge("rain", &[file]);
    assert_eq!(report["verdict"], "wrong_answer", "{report}");
    report
}

fn in_python(filler: &str) -> Value {
    judge("a.py", "solutions/rain/solution.py", "DIRECTIONS = ", filler)
}

fn in_cpp(filler: &str) -> Value {
    judge("a.cpp", "solutions/rain/solution.cpp", "int main", filler)
}

#[test]
#[ignore = "needs Python and g++"]
fn thorough_dead_code_does_not_hide_the_fix() {
    let python =
        |nth| format!("def unused{nth}(a, b):\n    c = a + b * {nth}\n    if c > a:\n        c -= 1\n    return c\n");
    let cpp =
        |nth| format!("int unused{nth}(int a, int b) {{\nint c = a + b * {nth};\nif (c > a) c--;\nreturn c;\n}}\n");
    for report in [in_python(&(0..400).map(python).collect::<String>()), in_cpp(&(0..400).map(cpp).collect::<String>())]
    {
        assert!(
            report["fix"]["edits"][0]["new"]
                .as_str()
                .is_some_and(|line| line.ends_with("-= 2") || line.ends_with("-= 2;")),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs Python and g++"]
fn past_a_limit_there_is_a_verdict_and_a_note() {
    let rows = |row: &str| format!("{row},\n").repeat(20_000);
    for (report, cause) in [
        (in_cpp(&format!("int table[][2] = {{{}}};", rows("{1, 2}"))), "has over 5000 names"),
        (in_cpp(&format!("int deep = {}1{};", "(".repeat(1000), ")".repeat(1000))), "nested over 400 levels"),
        (in_python(&format!("def unused():\n{}", "    pass\n".repeat(5000))), "over 5000 statements"),
    ] {
        assert_eq!(report["fix"], json!(null));
        assert!(report["notes"].to_string().contains(cause), "{report}");
    }
}
