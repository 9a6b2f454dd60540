use crate::support::*;

#[test]
fn both_engines_answer_every_case() {
    for problem in SERIES {
        let files = project(&format!("tests/cases/{problem}")).read_dir().unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<_> = files.filter(|path| path.extension().unwrap() == "in").collect();
        assert!(inputs.len() >= 7);
        for input in inputs {
            let (path, answer) =
                (input.to_str().unwrap(), std::fs::read_to_string(input.with_extension("ans")).unwrap());
            assert_eq!(sangeo(&["solve", problem, path], "").ok(), answer, "{path}");
            assert_eq!(sangeo(&["solve", problem, path, "--engine", "plain"], "").ok(), answer, "{path}");
            sangeo(&["check", problem, path], "").ok();
        }
    }
}

#[test]
fn the_largest_values_do_not_overflow() {
    let board = |side: usize| format!("{}\n", vec!["1000000"; side].join(" ")).repeat(side);
    let crowd = format!("16384 5000 3\n{}", "16384 16384 1000000 1000000 3\n".repeat(5000));
    let inputs = [
        ("rain", format!("70 2\n{}2 1000000000\n7 999999999\n", board(70))),
        ("firestorm", format!("7 2\n{}7 0\n", board(128))),
        ("tornado", format!("601\n{}", board(601))),
        ("fireball", crowd),
    ];
    for (problem, input) in inputs {
        let fast = sangeo(&["solve", problem, "--threads", "3"], &input).ok();
        assert_eq!(fast, sangeo(&["solve", problem, "--engine", "plain"], &input).ok());
        assert!(fast.lines().next().unwrap().parse::<u64>().unwrap() > 1 << 31, "{problem}: {fast}");
    }
}

#[test]
fn fish_are_counted_past_64_bits() {
    // Twice the fish on the same cells swim and are eaten alike, so the answer doubles.
    let count = |copies: usize| -> u128 {
        let fish = "1 1 4\n4 1 2\n2 4 7\n3 3 1\n1 3 6\n".repeat(copies);
        sangeo(&["solve", "replicate"], format!("{} 100\n{fish}4 4\n", 5 * copies)).ok().trim().parse().unwrap()
    };
    assert!(count(1000) > u64::MAX.into());
    assert_eq!(count(1000), 1000 * count(1));
}

#[test]
fn the_library_solves_and_checks() {
    let problem: sangeo::Spell = "파이어스톰".parse().unwrap();
    assert_eq!((problem.name(), problem.korean_name(), problem.number()), ("firestorm", "파이어스톰", 20058));
    assert_eq!(problems().take(SERIES.len()).collect::<Vec<_>>(), SERIES);
    assert_eq!(problem.solve("1 1\n5 5\n5 0\n1\n").unwrap(), "12\n3\n");
    let breaches = problem.check("1 1\n5 5\n5 0\n1\n").unwrap();
    assert_eq!(breaches.iter().map(sangeo::Error::position).collect::<Vec<_>>(), [Some((1, 1))]);
    assert!(problem.solve("1 1\n5").unwrap_err().korean().contains("1번째 행"));
    assert!("rian".parse::<sangeo::Spell>().unwrap_err().to_string().contains("`rain`"));
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn every_solution_is_accepted() {
    for problem in SERIES {
        let ran =
            Desk::new().run(&["judge", problem, "--json", project(&format!("solutions/{problem}")).to_str().unwrap()]);
        let verdicts: Vec<_> = ran.json_lines().iter().map(|report| report["verdict"].clone()).collect();
        assert_eq!(verdicts, ["accepted"; 3], "{ran:#?}");
    }
}
