use serde_json::json;

use crate::slips::with_slips;
use crate::support::*;

fn rain_py(edits: &[(&str, &str)]) -> String {
    edited(&read("solutions/rain/solution.py"), edits)
}

const ANSWER: &str = "    print(sum(map(sum, water)))";
const CPYTHON: [&str; 3] = ["a.py", "--python", "cpython"];

#[test]
fn thorough_sangeo_itself_is_accepted_as_a_command_and_fuzzing_adds_tests() {
    for problem in SERIES {
        let judge = |flags: &[&str]| Desk::new().judge(problem, &[flags, &["--", SANGEO, "solve", problem]].concat()).0;
        let (unfuzzed, report) = (judge(&[]), judge(&["--fuzz", "0.2"]));
        assert_eq!(report["program"], format!("{SANGEO} solve {problem}"));
        assert_eq!(
            (&report["verdict"], &report["mistakes"], &report["counterexample"]),
            (&json!("accepted"), &json!([]), &json!(null))
        );
        let [built_in, with_fresh] = [&unfuzzed, &report].map(|report| report["tests_passed"].as_u64().unwrap());
        assert!(95 < built_in && built_in < with_fresh, "{problem}: {built_in} tests, and {with_fresh} with --fuzz");
    }
}

#[test]
fn what_cannot_be_run_is_exit_2() {
    let desk = Desk::with("a.rb", "");
    desk.put("a.go", "");
    desk.run(&["judge", "rain", "a.rb"]).refused(&[".py", "after `--`"]);
    desk.run(&["judge", "rain", "b.py"]).refused(&["b.py", "no such file"]);
    desk.run(&["judge", "rain", "--", "no-such-command"]).refused(&["no-such-command"]);
    let mut command = desk.command(SANGEO, &["judge", "rain", "a.go"]);
    command.env("PATH", "");
    finish(command, b"").refused(&["Go (`go`) was not found", "install"]);
}

#[test]
#[ignore = "needs Python"]
fn the_counterexample_is_saved_by_path_and_tried_first() {
    let wrong = rain_py(&[(ANSWER, "    print(sum(map(sum, water)) + (n == 13))")]);
    let desk = Desk::with("kim/a.py", &wrong);
    desk.put("lee/a.py", rain_py(&[(ANSWER, "    print(0)")]));
    let (first, _) = desk.judge("rain", &["kim/a.py", "--python", "cpython", "--no-hints"]);
    desk.judge("rain", &["lee/a.py", "--python", "cpython", "--no-hints"]);
    let saved = desk.get(".sangeo/rain/kim/a.py/input.txt");
    assert!(
        saved.starts_with("13 1\n")
            && first["counterexample"]["input"] == saved
            && first["tests_passed"].as_u64().unwrap() > 0,
        "{first}"
    );
    assert!(desk.get(".sangeo/rain/lee/a.py/input.txt").starts_with("2 1\n"));
    assert_eq!(desk.get(".sangeo/rain/kim/a.py/expected.txt"), sangeo(&["solve", "rain"], saved).ok());
    assert!(desk.path(".sangeo/rain/kim/a.py/view.html").is_file());

    let (again, _) = desk.judge("rain", &["./lee/../kim/a.py", "--python", "cpython", "--no-hints"]);
    assert_eq!(again["tests_passed"], 0);
    assert_eq!(desk.get("kim/a.py"), wrong);
}

#[test]
#[ignore = "needs g++"]
fn the_users_own_input_is_shrunk() {
    let desk = Desk::with("a.cpp", with_slips("rain", &["evaporates-above-two"]));
    desk.put("mine.txt", sangeo(&["gen", "rain", "--shape", "largest", "--seed", "5"], "").ok().replace('\n', "\r\n"));
    let (report, _) = desk.judge("rain", &["a.cpp", "--input", "mine.txt", "--no-hints"]);
    assert!(report["tests_passed"] == 0 && numbers_in(&report) <= 40 && report["mistakes"] == json!([]), "{report}");
    sangeo(&["check", "rain"], report["counterexample"]["input"].as_str().unwrap()).ok();

    desk.put("illegal.txt", "2 1\n0 101\n0 0\n1 1\n");
    desk.run(&["judge", "rain", "a.cpp", "--input", "illegal.txt"]).refused(&["0..100"]);
}

#[test]
#[ignore = "needs Python"]
fn debug_prints_are_told_from_wrong_answers() {
    let prints =
        ("        clouds = drift(clouds, d, s, n)", "        clouds = drift(clouds, d, s, n)\n        print(water)");
    let after = (ANSWER, "    print('answer:', sum(map(sum, water)))\n    print('took', 12, 'ms')");
    for edits in [&[prints][..], &[after]] {
        assert_eq!(Desk::with("a.py", rain_py(edits)).judge("rain", &CPYTHON).0["verdict"], "extra_output");
    }
    let (report, _) = Desk::with("a.py", rain_py(&[prints, ("amount >= 2", "amount > 2")])).judge("rain", &CPYTHON);
    assert!(
        report["verdict"] == "wrong_answer"
            && report["mistakes"] == json!(["evaporates-above-two"])
            && numbers_in(&report) <= 25,
        "{report}"
    );
}

#[test]
#[ignore = "needs Python"]
fn an_output_that_varies_is_unstable() {
    let code = rain_py(&[(ANSWER, "    import random\n    print(sum(map(sum, water)) + random.randrange(1000))")]);
    assert_eq!(Desk::with("a.py", code).judge("rain", &CPYTHON).0["verdict"], "unstable");
}

/// Right, but slow on CPython alone, and only on the largest board: by the CPU's clock, so on any machine.
fn slow_on_cpython(seconds: f64) -> Desk {
    let spin = format!(
        "    import platform, time\n    is_slow = platform.python_implementation() == 'CPython'\n    \
         while n == 50 and moves == 100 and time.process_time() < ({seconds} if is_slow else 0.5): pass\n{ANSWER}"
    );
    Desk::with("a.py", rain_py(&[(ANSWER, &spin)]))
}

#[test]
#[ignore = "needs Python"]
fn right_answers_can_be_too_slow() {
    let ran = slow_on_cpython(9.0).run(&[&["judge", "rain"], &CPYTHON[..]].concat());
    assert!(ran.out.contains("time limit exceeded") && ran.out.contains("answers were right on all"), "{ran:#?}");
}

#[test]
#[ignore = "needs PyPy and CPython"]
fn passing_only_on_pypy_is_noted_with_both_times() {
    let (report, ran) = slow_on_cpython(1.5).judge("rain", &["a.py"]);
    let note = regex::Regex::new(r"only on PyPy.* 0\.\d\d s there, and 1\.\d\d s on CPython.*Choose PyPy3").unwrap();
    assert!(report["verdict"] == "accepted" && note.is_match(&ran.err), "{ran:#?}");
    assert!(note.is_match(report["notes"][0].as_str().unwrap()), "{report}");
    assert_eq!(slow_on_cpython(0.0).judge("rain", &["a.py"]).0["notes"], json!([]));
}

#[test]
#[ignore = "needs g++"]
fn a_little_over_the_limit_is_accepted_with_a_warning() {
    let spin = "if (n == 50 && moves == 3) while (clock() < 1.2 * CLOCKS_PER_SEC) {}\n    long long total = 0;";
    let desk = Desk::with(
        "a.cpp",
        "#include <ctime>\n".to_owned()
            + &edited(&read("solutions/rain/solution.cpp"), &[("long long total = 0;", spin)]),
    );
    let (report, ran) = desk.judge("rain", &["a.cpp"]);
    assert!(report["verdict"] == "accepted" && ran.err.contains("over the limit of 1 s"), "{ran:#?}");
    assert_eq!(desk.judge("rain", &["a.cpp", "--time-limit", "1"]).0["verdict"], "time_limit");
}

#[test]
#[ignore = "needs Python"]
fn cpython_is_spared_the_largest_firestorm_and_the_lone_cell_may_be_0() {
    let code =
        edited(&read("solutions/firestorm/solution.py"), &[("print(largest)", "print(largest if largest > 1 else 0)")]);
    let (report, ran) = Desk::with("a.py", code).judge("firestorm", &CPYTHON);
    assert!(
        report["verdict"] == "accepted" && ran.err.contains("smaller case") && ran.err.contains("lone-cell-is-no-lump"),
        "{ran:#?}"
    );
}
