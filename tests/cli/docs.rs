//! The manual stays true. With `BLESS=1`, the generated pages are rewritten instead.

use crate::support::*;

const COMMANDS: [&str; 10] =
    ["rules", "judge", "diff", "view", "trace", "solve", "check", "gen", "export", "completions"];

#[test]
fn each_spells_page_is_what_rules_prints() {
    for spell in SPELLS {
        for (lang, suffix) in [("en", "md"), ("ko", "ko.md")] {
            let (page, path) =
                (sangeo(&["rules", spell, "--lang", lang], "").ok(), format!("docs/spells/{spell}.{suffix}"));
            if std::env::var_os("BLESS").is_some() {
                std::fs::write(project(&path), &page).unwrap();
            }
            assert!(page == read(&path) && !page.contains("}\n"), "{path} is stale");
        }
    }
}

/// A desk with the files that a fresh clone has for the examples.
fn clone() -> Desk {
    let desk = Desk::new();
    for folder in ["examples", "solutions/rain"] {
        for file in project(folder)
            .read_dir()
            .unwrap()
            .map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
        {
            desk.put(&file, read(&file));
        }
    }
    desk
}

fn run_example(desk: &Desk, line: &str, lang: &str) -> Ran {
    assert!(!line.contains(['<', '|', '&', '$', '\\']), "`{line}` must work in PowerShell too");
    let words: Vec<_> =
        ["--lang", lang].into_iter().chain(line.split_whitespace().skip(1).take_while(|&word| word != "#")).collect();
    let ran = desk.run(&words);
    assert!(ran.code < 2, "{line}: {ran:#?}");
    ran
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn every_command_has_examples_that_run() {
    let desk = clone();
    for command in COMMANDS {
        assert!(read("docs/commands.md").contains(&format!("## {command}")), "{command}");
        assert!(desk.run(&[command, "--help", "--lang", "ko"]).ok().contains("예시:"));
        let help = desk.run(&[command, "--help"]).ok();
        let examples: Vec<_> = help.split_once("Examples:\n").unwrap().1.lines().collect();
        assert!(!examples.is_empty());
        examples.iter().for_each(|example| drop(run_example(&desk, example.trim(), "en")));
    }
}

/// Times, memory, versions and counts of runs differ between machines.
fn without_figures(output: &str) -> Vec<String> {
    let varies =
        |line: &str| ["PyPy", "CPython", " MB", "inputs tried", "개에서 모두"].iter().any(|word| line.contains(word));
    output
        .lines()
        .map(|line| if varies(line) { line.chars().take(2).collect() } else { line.trim_end().to_owned() })
        .collect()
}

#[test]
#[ignore = "needs Python"]
fn the_readmes_show_real_runs() {
    for (readme, lang) in [("README.md", "en"), ("README.ko.md", "ko")] {
        let text = read(readme);
        let transcripts = text.split("```console\n").skip(1).map(|block| block.split_once("```").unwrap().0);
        let runs: Vec<_> = transcripts
            .flat_map(|transcript| transcript.split("$ ").skip(1))
            .map(|run| run.split_once('\n').unwrap())
            .collect();
        assert!(runs.len() >= 2);
        for (command, shown) in runs {
            assert_eq!(
                without_figures(&run_example(&clone(), command, lang).out),
                without_figures(shown),
                "{readme}: {command}"
            );
        }
    }
}
