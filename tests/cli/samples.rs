//! Samples as people keep them: several in a file, in comments, with their answers.

use crate::support::*;

const FIRST: &str = "2 1\n0 0\n0 0\n2 1\n";
const SECOND: &str = "2 1\n3 0\n1 4\n5 1\n";

fn marked(marker: &str, text: &str) -> String {
    text.lines().map(|line| format!("{marker}{line}\n")).collect()
}

#[test]
fn every_problem_reads_every_way_of_keeping_them() {
    for problem in problems() {
        let one = example(problem);
        let two = sangeo(&["gen", problem, "--seed", "1", "--shape", "smallest"], "").ok();
        let [a, b] = [&one, &two].map(|input| sangeo(&["solve", problem], input).ok());
        let [inline_a, inline_b] = [&a, &b].map(|answer| answer.trim().replace('\n', " "));
        let single = [
            marked("# ", &one),
            marked("#", &one),
            marked(" * ", &one.replace(' ', ", ")),
            marked("\t//", &one),
            marked("/// ", &format!("예제 1\n{one}정답: {inline_a}")),
            format!("/**\n{} */", marked(" * ", &one)),
            format!("/* {one}*/"),
            format!("'''\n{one}'''"),
            format!("import sys  # 3 4\n# 8 방향\ndx = [0, 1]\n\ndata = \"\"\"{one}\"\"\"\nprint(7)\n"),
            format!("class A {{ // 1\n}}\n/*\n입력\n{one}\n출력\n{a}*/\n"),
            format!("{one}\n-> {a}"),
            format!("{one}=>\n{a}"),
            format!("{} → {inline_a}", one.replace('\n', " ")),
            format!("{one}// 답 {inline_a}"),
            format!("{one}Expected output:\n```\n{a}```\n"),
            format!("예제 입력 1 복사\n{one}예제 출력 1 복사\n{a}").replace('\n', "\r\n"),
            format!("1\n{one}"),
        ];
        let mut double = vec![
            format!("{one}{two}"),
            format!("{one}-----\n{two}=====\n"),
            format!("2\n{one}\n{two}"),
            format!("2\n{one}{two}#1 {inline_a}\n#2 {inline_b}\n"),
            format!("{one}ans = {inline_a}\n{two}ans = {inline_b}"),
            format!("Input 1\n{one}Output 1\n{a}\n-----\nInput 2\n{two}Output 2:\n{b}"),
            format!("예제 입력 1\n{one}예제 입력 2\n{two}"),
            format!("{}\n{}", marked("# ", &one), marked("# ", &two)),
        ];
        let unlabelled = format!("2\n{one}{two}\noutput\n{a}{b}");
        if a.lines().count() == b.lines().count() {
            double.push(unlabelled);
        } else {
            sangeo(&["solve", problem], unlabelled).refused(&["which cases these answers are for"]);
        }
        for (texts, answers) in [(&single[..], a.clone()), (&double[..], format!("{a}{b}"))] {
            for text in texts {
                let ran = sangeo(&["solve", problem], text);
                assert_eq!((&*ran.out, &*ran.err), (&*answers, ""), "{problem}:\n{text}");
            }
        }
    }
}

#[test]
fn an_answer_that_is_not_ours_is_pointed_out() {
    for label in ["-> 9", "정답 9", "예제 출력 1\n9", "output 1: 9"] {
        let ran = sangeo(&["solve", "rain"], format!("{FIRST}{label}"));
        assert!(ran.out == "8\n" && ran.code == 0 && ran.err.contains("as 9, but by the rules it is 8"), "{ran:#?}");
    }
    assert!(sangeo(&["solve", "rain"], format!("{FIRST}answer 1")).err.contains("as 1, but"));
    let ran = sangeo(&["check", "rain"], format!("{FIRST}{SECOND}출력\n8\n0\n"));
    assert!(
        ran.out.contains("All 2 cases") && ran.err.matches("case ").eq(["case "]) && ran.err.contains("case 2"),
        "{ran:#?}"
    );
}

#[test]
fn what_is_cut_short_or_unclear_is_refused_with_its_cause() {
    for (text, words) in [
        (format!("2\n{FIRST}"), &["promises 2 cases, and the file has 1"][..]),
        (format!("1\n{FIRST}{SECOND}"), &["promises 1 case, and the file has 2"]),
        (format!("2\n{FIRST}2 1\n3 0\n"), &["case 2: ", "row 2 of 2 is missing", ":7:4"]),
        (format!("{FIRST}\n2 1\n3 0\n"), &["4 numbers left over", "as case 2", "row 2 of 2 is missing"]),
        (format!("{FIRST}예제 2\n2 1\n3 x\n"), &["`x` is not a number", ":7:3"]),
        (format!("{FIRST}-> 8\n2 1\n3 0\n1 4\n9 1\n"), &["case 2: ", "1..8", ":9:1"]),
        (format!("{FIRST}{SECOND}-> 8\n"), &["which cases"]),
        (format!("{FIRST}{SECOND}").replace('\n', " "), &["left over"]),
        (format!("{FIRST}abc\n"), &["`abc` is not a number"]),
        ("# 2 1\n# 0 0\n# 0 -1\n# 2 1\n".to_owned(), &["negative", ":3:5"]),
        ("# 2 1\n0 0\n0 0\n# 2 1\n".to_owned(), &["not a number", ":1:1"]),
    ] {
        sangeo(&["solve", "rain"], text).refused(words);
    }
}

#[test]
fn the_other_commands_take_each_case_or_the_chosen_one() {
    let desk = Desk::with("both.txt", format!("2\n{FIRST}{SECOND}"));
    desk.put("second.txt", SECOND);
    desk.put("log.txt", "3 0\n1 4\n");
    for command in [&["trace", "rain"][..], &["view", "rain"], &["diff", "rain", "--log", "log.txt"]] {
        let run = |rest: &[&str]| desk.run(&[command, rest].concat());
        let (chosen, alone) = (run(&["both.txt", "--case", "2"]), run(&["second.txt"]).ok());
        assert_eq!((chosen.out.replace("both.txt", "second.txt"), &*chosen.err), (alone.clone(), ""));
        let first = run(&["both.txt"]);
        assert!(first.err.contains("first of the 2 cases") && first.out != chosen.out, "{first:#?}");
        run(&["both.txt", "--case", "3"]).refused(&["only 2 cases"]);
    }
    let ran = sangeo(&["check", "rain"], format!("{FIRST}{}", SECOND.replace("5 1", "5 51")));
    assert!(ran.code == 1 && ran.out.contains(":8:3"), "{ran:#?}");
}

#[test]
#[ignore = "needs Python"]
fn judge_tries_each_case_of_an_input() {
    let picky =
        "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\nassert '\\n77 0\\n' not in text\n";
    let desk = Desk::with("a.py", format!("{picky}{}", read("solutions/rain/solution.py")));
    desk.put("in.txt", format!("{FIRST}{}", SECOND.replace("3 0", "77 0")));
    let (report, _) = desk.judge("rain", &["a.py", "--input", "in.txt", "--no-hints"]);
    assert_eq!((&report["verdict"], &report["tests_passed"]), (&"runtime_error".into(), &1.into()));
}
