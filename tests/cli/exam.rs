//! Programs that read a count of cases, and label their answers.

use serde_json::json;

use crate::support::*;

/// Rain, with other last lines. Its `total` is kept from case to case.
fn python(last_lines: &str) -> String {
    let changes = [
        ("def main() -> None:\n", "total = 0\n\n\ndef main():\n    global total\n"),
        ("    print(sum(map(sum, water)))", "    for row in water:\n        total += sum(row)\n    return total"),
        ("\nmain()\n", last_lines),
    ];
    edited(&read("solutions/rain/solution.py"), &changes)
}

const RESETS: &str = "\nfor case in range(int(input())):\n    total = 0\n    print(f'#{case + 1}', main())\n";
const FORGETS: &str = "\nfor case in range(int(input())):\n    print(f'#{case + 1}', main())\n";

#[test]
#[ignore = "needs Python"]
fn each_form_is_recognised_and_noted() {
    for (last_lines, habit) in [
        (RESETS, "reads a count of cases first, and puts `#1`"),
        ("\nfor _ in range(int(input())):\n    total = 0\n    print(main())\n", "reads a count of cases first, so"),
        ("\nprint('#1', main())\n", "program puts `#1`"),
    ] {
        let (report, ran) = Desk::with("a.py", python(last_lines)).judge("rain", &["a.py"]);
        assert!(report["verdict"] == "accepted" && ran.err.contains(habit), "{ran:#?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_program_gets_a_counterexample_in_its_own_form_and_a_fix() {
    let desk = Desk::with("a.py", edited(&python(RESETS), &[("-= 2", "-= 3")]));
    let (report, _) = desk.judge("rain", &["a.py"]);
    let [input, expected, actual] =
        ["input", "expected", "actual"].map(|key| report["counterexample"][key].as_str().unwrap());
    assert!(input.starts_with("1\n2 2\n") && expected.starts_with("#1 ") && actual.starts_with("#1 "), "{report}");
    assert_eq!(report["fix"]["edits"][0]["new"].as_str().map(str::trim), Some("row[c] -= 2"), "{report}");
    assert_eq!(format!("1\n{}", desk.get(".sangeo/rain/a.py/input.txt")), desk.get(".sangeo/rain/a.py/exam.txt"));
}

#[test]
#[ignore = "needs Python"]
fn state_left_over_gets_two_cases_a_fix_and_a_saved_pair() {
    let desk = Desk::with("a.py", python(FORGETS));
    let ran = desk.run(&["judge", "rain", "a.py"]);
    let said = ["wrong answer", "passes alone", "#2 ", "This fix passes", "total = 0"];
    assert!(said.iter().all(|words| ran.out.contains(words)), "{ran:#?}");
    let pair = desk.get(".sangeo/rain/a.py/exam.txt");
    assert!(pair.starts_with("2\n") && pair.split_whitespace().count() == 17, "{pair}");
    assert_eq!(desk.judge("rain", &["a.py", "--no-hints"]).0["counterexample"]["input"], json!(pair));

    let prints =
        ("    for row in water:", "    print([[x + total for x in row] for row in water])\n    for row in water:");
    desk.put("a.py", edited(&python(FORGETS), &[prints]));
    let ran = desk.run(&["diff", "rain", ".sangeo/rain/a.py/input.txt", "a.py", "--json"]);
    assert_eq!((&ran.json()["compared"], &ran.json()["difference"]["step"]), (&json!(1), &json!(1)), "{ran:#?}");
}

#[test]
#[ignore = "needs g++"]
fn a_counting_program_that_is_never_right_is_recognised_too() {
    let cases = ("int main() {\n", "int one();\nint main() { int t; cin >> t; while (t--) one(); }\nint one() {\n");
    let spoilt = ("cout << total << '\\n';", "cout << total + 1 << '\\n'; return 0;");
    let code = edited(&read("solutions/rain/solution.cpp"), &[cases, spoilt, ("ios::sync_with_stdio(false);", "")]);
    let (report, ran) = Desk::with("a.cpp", code).judge("rain", &["a.cpp", "--no-hints"]);
    assert!(
        report["verdict"] == "wrong_answer" && ran.err.contains("reads a count") && numbers_in(&report) == 9,
        "{ran:#?}"
    );
}
