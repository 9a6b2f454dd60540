//! A repository of many problems, judged with no problem named.

use serde_json::Value;

use crate::support::*;

const TRAP: &str = "import os; os.makedirs('TRAP')";
const QUICK: [&str; 4] = ["judge", "--no-hints", "--python", "cpython"];

/// A program that leaves a folder behind if it is ever run.
fn trap(desk: &Desk) -> String {
    TRAP.replace("TRAP", &desk.path("sprung").to_string_lossy().replace('\\', "/"))
}

fn judged(ran: &Ran) -> Vec<String> {
    let told =
        |report: &Value| format!("{} {}", report["spell"], report["program"]).replace('"', "").replace(r"\\", "/");
    ran.json_lines().iter().map(told).collect()
}

fn git(desk: &Desk, arguments: &[&str]) {
    let identity = ["-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgsign=false"];
    finish(desk.command("git", &[&identity, arguments].concat()), b"").ok();
}

#[test]
#[ignore = "needs Python"]
fn a_folder_is_judged_by_problem_and_other_problems_are_never_run() {
    let desk = Desk::with("1주차/김/BOJ_23290.py", read("solutions/replicate/solution.py"));
    desk.put("2주차/이/main.py", "# 마법사 상어와 토네이도\nprint(-1)");
    desk.put("2주차/마법사\u{2005}상어와\u{2005}비바라기/박.py", "print(-1)");
    desk.put(".gitignore", "out/\n");
    for other in ["1주차/김/BOJ_121610.py", "2주차/train.py", "21610/11559.py", "out/21610.py"] {
        desk.put(other, trap(&desk));
    }
    let judge = |rest: &[&str]| desk.run(&[&QUICK, rest].concat());

    let ran = judge(&[".", "--json"]);
    let expected = [
        "rain ./2주차/마법사\u{2005}상어와\u{2005}비바라기/박.py",
        "tornado ./2주차/이/main.py",
        "replicate ./1주차/김/BOJ_23290.py",
    ];
    assert_eq!((ran.code, judged(&ran)), (1, expected.map(String::from).to_vec()));
    assert!(ran.err.contains("Not run: 3 files"), "{ran:#?}");

    let table = judge(&["2주차"]).out;
    let places = ["rain (21610)", "박.py", "tornado (20057)", "main.py", "In all: 0 of 2", "Not run: 1 file "];
    assert!(places.map(|part| table.find(part).unwrap_or_else(|| panic!("{part}: {table}"))).is_sorted(), "{table}");
    assert!(judge(&["1주차", "--markdown"]).ok().starts_with("### replicate (23290)\n"));
    assert!(judge(&["21610"]).ok().contains("No program for one of our problems was found"));
    assert!(!desk.path("sprung").exists());
}

#[test]
#[ignore = "needs Python"]
fn a_named_problem_holds_for_every_file() {
    let desk = Desk::with("group/20058.py", "print(-1)");
    desk.put("group/.gitignore", "*.py\n");
    let ran = desk.run(&[&QUICK[..], &["rain", "group", "--json"]].concat());
    assert_eq!(judged(&ran), ["rain group/20058.py"]);
    assert!(ran.err.contains("leave the problem out"), "{ran:#?}");
}

#[test]
#[ignore = "needs Python"]
fn a_lone_file_without_a_hint_is_tried() {
    let unnamed = |path| read(path).split_once("\"\"\"\n").unwrap().1.to_owned();
    let desk = Desk::with("a.py", unnamed("examples/slip.py"));
    let ran = desk.run(&[&QUICK[..], &["a.py", "--json"]].concat());
    assert_eq!(judged(&ran), ["rain a.py"]);
    assert!(ran.err.contains("is judged as rain (21610)") && ran.err.contains("tiny inputs"), "{ran:#?}");

    desk.put("b.py", "print(sum(map(int, input().split())))");
    desk.run(&["judge", "b.py"]).refused(&["cannot tell which problem", "sangeo judge rain b.py"]);
    desk.run(&["judge", "gone.py"]).refused(&["gone.py", "no such file"]);
}

#[test]
#[ignore = "needs Python and git"]
fn only_what_changed_is_judged() {
    let desk = Desk::new();
    let add = |name: &str| desk.put(&format!("{name} 21610.py"), format!("print(-1) # {name}"));
    let changed = |rest: &[&str]| desk.run(&[&QUICK[..], &["--json", "--changed"], rest].concat());
    let names = |rest: &[&str]| judged(&changed(rest)).join(",").replace(" 21610.py", "").replace("rain ", "");
    add("old");
    changed(&[]).refused(&["git repository"]);
    git(&desk, &["init", "-q", "-b", "main"]);
    ["edited", "gone", "theirs"].into_iter().for_each(add);
    git(&desk, &["add", "."]);
    assert_eq!(names(&[]), "./edited,./gone,./old,./theirs");
    git(&desk, &["commit", "-qm", "first"]);
    assert_eq!((changed(&[]).code, names(&[])), (0, String::new()));

    git(&desk, &["branch", "mine"]);
    desk.put("theirs 21610.py", "print(-2)");
    git(&desk, &["commit", "-qam", "someone else's"]);
    git(&desk, &["checkout", "-q", "mine"]);
    add("주/committed");
    git(&desk, &["add", "."]);
    git(&desk, &["rm", "-q", "gone 21610.py"]);
    git(&desk, &["commit", "-qm", "second"]);
    desk.put("edited 21610.py", "print(-2)");
    add("주/새 파일");
    assert_eq!(names(&[]), "./edited,./주/새 파일");
    assert_eq!(names(&["main"]), "./edited,./주/committed,./주/새 파일");
    assert_eq!(names(&["주"]), "주/새 파일");
    changed(&["nowhere"]).refused(&["no such branch"]);
}

#[test]
#[ignore = "needs Python and git"]
fn what_changed_in_a_submodule_or_a_nested_clone_is_judged() {
    let desk = Desk::new();
    let put = |name: &str, answer: i32| desk.put(&format!("{name} 21610.py"), format!("print({answer})"));
    let commit = |folder: &str| {
        git(&desk, &["-C", folder, "add", "."]);
        git(&desk, &["-C", folder, "commit", "-qm", "more"]);
    };
    let changed = |rest: &[&str]| desk.run(&[&QUICK[..], &["--json", "--changed"], rest].concat());
    // The exit code, the programs, and whether a repository was said to be taken whole.
    let expect = |rest: &[&str], code: i32, names: &str, is_whole: bool| {
        let ran = changed(rest);
        let found = judged(&ran).join(",").replace(" 21610.py", "").replace("rain ./", "");
        assert_eq!((ran.code, &*found, ran.err.contains("`kim` is a git repository")), (code, names, is_whole));
    };
    ["own", "kim/a", "kim/b", "kim/deep/c", "kim/deep/d"].into_iter().for_each(|name| put(name, -1));
    for folder in ["kim/deep", "kim"] {
        git(&desk, &["init", "-q", folder]);
        commit(folder);
    }
    git(&desk, &["init", "-q"]);
    git(&desk, &["add", "own 21610.py"]);
    git(&desk, &["commit", "-qm", "first"]);
    expect(&[], 1, "kim/a,kim/b,kim/deep/c,kim/deep/d", true);
    commit(".");
    expect(&[], 0, "", false);
    expect(&["HEAD~"], 1, "kim/a,kim/b,kim/deep/c,kim/deep/d", true);

    git(&desk, &["config", "diff.ignoreSubmodules", "all"]);
    put("kim/new", -1);
    expect(&[], 1, "kim/new", false);
    put("kim/a", -2);
    commit("kim");
    put("kim/deep/d", -2);
    expect(&[], 1, "kim/a,kim/deep/d,kim/new", false);

    git(&desk, &["config", "--unset", "diff.ignoreSubmodules"]);
    commit(".");
    git(&desk, &["clone", "-q", ".", ".copy"]);
    changed(&["HEAD~", ".copy"]).refused(&["kim` has changed, but is not checked out", "git submodule update"]);
    expect(&["HEAD", ".copy"], 0, "", false);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn a_workflow_gets_annotations_and_no_command_from_a_name_or_an_output() {
    let desk = Desk::with("a,b/21610.py", read("examples/slip.py"));
    desk.put("::error::21610 ##[error]%0A.py", "print('::add-mask::x\\n ::stop-commands::y ##[group]z')");
    let in_workflow = |arguments: &[&str]| {
        let mut command = desk.command(SANGEO, &[&["judge", "--python", "cpython"], arguments].concat());
        command.env("GITHUB_ACTIONS", "true").env("GITHUB_WORKSPACE", desk.folder.path());
        let ran = finish(command, b"");
        let all = format!("{}{}", ran.out, ran.err);
        let (commands, others): (Vec<_>, Vec<_>) = all.lines().partition(|line| line.trim_start().starts_with("::"));
        assert!(commands.len() == 1 && !others.concat().contains("##["), "{ran:#?}");
        (commands[0].to_owned(), ran)
    };
    let (annotation, _) = in_workflow(&["./a,b"]);
    assert!(
        annotation.starts_with("::error file=a%2Cb/21610.py,line=18,title=wrong answer · The wrong line::"),
        "{annotation}"
    );

    let hostile = "::error::21610 ##[error]%0A.py";
    for form in ["--no-fix", "--markdown"] {
        let (annotation, _) = in_workflow(&[hostile, "--no-hints", form]);
        assert!(annotation.starts_with("::error file=%3A%3Aerror%3A%3A21610 ##[error]%250A.py,title="), "{annotation}");
    }
    assert_eq!(in_workflow(&[hostile, "--no-hints", "--json"]).1.json()["program"], hostile);
}
