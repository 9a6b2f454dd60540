use crate::support::*;

fn export(desk: &Desk, problem: &str, format: &str, path: &str) {
    desk.run(&["export", problem, "--format", format, "-o", path]).ok();
}

#[test]
fn an_export_is_repeatable_and_spares_what_is_there() {
    let desk = Desk::with("taken/notes.txt", "mine");
    desk.run(&["export", "rain", "--format", "plain", "-o", "taken"]).refused(&["not an empty folder"]);
    assert_eq!(desk.path("taken").read_dir().unwrap().count(), 1);

    let zips = ["a.zip", "b.zip"].map(|name| {
        export(&desk, "blizzard", "icpc", name);
        std::fs::read(desk.path(name)).unwrap()
    });
    assert!(zips[0] == zips[1]);
    export(&desk, "blizzard", "icpc", "folder");
    assert!(
        ["<h1>블리자드</h1>", "<h1>blizzard</h1>"].iter().all(|title| desk.get("folder/problem.html").contains(title))
    );
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&zips[0])).unwrap();
    for name in ["problem.yaml", "problem.html", "data/secret/100.in", "submissions/wrong_answer/no-chain.cpp"] {
        assert_eq!(std::io::read_to_string(zip.by_name(name).unwrap()).unwrap(), desk.get(&format!("folder/{name}")));
    }
}

#[test]
fn no_exported_test_rests_on_the_lone_cell() {
    let desk = Desk::new();
    export(&desk, "firestorm", "plain", "tests");
    let files = desk.path("tests").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let answers: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|extension| extension == "out"))
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    assert!(answers.len() > 80 && answers.iter().all(|answer| !answer.ends_with("\n1\n")));
}

#[test]
#[ignore = "needs online-judge-tools"]
fn oj_runs_the_plain_export() {
    for problem in SERIES.into_iter().chain(["gears"]) {
        let desk = Desk::new();
        export(&desk, problem, "plain", "tests");
        let oj = |program: &str| finish(desk.command("oj", &["test", "-d", "tests", "-c", program]), b"");
        assert!(oj(&format!("{SANGEO} solve {problem}")).ok().contains("test success"));
        if problem == "replicate" {
            let wrong = oj("echo 1");
            assert!(wrong.code == 1 && wrong.out.contains("test failed"), "{wrong:#?}");
        }
    }
}

/// Other tests hold every submission to these same tests. `scripts/verify-packages` does it all.
fn assert_verified(problem: &str, submissions: &str) {
    // The validator starts for every test, and CPython starts much sooner than the default, PyPy.
    let desk = Desk::with("config/problemtools/languages.yaml", "python3: {run: 'python3 -S \"{mainfile}\"'}");
    export(&desk, problem, "icpc", problem);
    let mut verify = desk.command("verifyproblem", &[problem, "-s", submissions]);
    verify.args(["-p", "config", "validators", "data", "submissions"]).env("XDG_CONFIG_HOME", desk.path("config"));
    let ran = finish(verify, b"");
    assert!(ran.code == 0 && ran.out.contains(" 0 errors"), "{ran:#?}");
}

#[test]
#[ignore = "needs problemtools"]
fn thorough_verifyproblem_passes_an_icpc_export() {
    assert_verified("tornado", "solution.cpp|alpha-55-percent");
}

#[test]
#[ignore = "needs problemtools"]
fn thorough_verifyproblem_passes_every_icpc_export() {
    for problem in SERIES {
        assert_verified(problem, "solution.cpp");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_validators_know_the_easily_missed_limits() {
    for (problem, input) in [
        ("rain", "2 1\n0 0\n0 0\n1 51\n"),
        ("rain", "2 1\n0  0\n0 0\n1 1\n"),
        ("fireball", "4 2 1\n1 1 1 1 1\n1 1 2 2 2\n"),
        ("tornado", "3\n0 0 0\n0 7 0\n0 0 0\n"),
        ("blizzard", "3 1\n0 0 0\n1 0 1\n1 1 1\n1 1\n"),
        ("blizzard", "3 1\n0 0 0\n1 0 0\n0 2 0\n1 1\n"),
        ("replicate", "5 100\n1 1 4\n4 1 2\n2 4 7\n3 3 1\n1 3 6\n4 4\n"),
    ] {
        let desk = Desk::new();
        export(&desk, problem, "icpc", "package");
        let validate = |input: &str| {
            finish(desk.command("python3", &["package/input_validators/validator/main.py"]), input.as_bytes()).code
        };
        assert_eq!([validate(input), validate(&read(&format!("examples/{problem}.txt")))], [43, 42], "{problem}");
    }
}
