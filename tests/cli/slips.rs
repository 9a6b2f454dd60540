//! The C++ solutions with mistakes in them, as `export` writes them from `solutions/*/slips.txt`.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::support::*;

/// Each mistake's id, and its program.
pub fn slips(problem: &str) -> &'static BTreeMap<String, String> {
    static EXPORTED: [OnceLock<BTreeMap<String, String>>; SERIES.len()] = [const { OnceLock::new() }; SERIES.len()];
    EXPORTED[SERIES.iter().position(|&known| known == problem).unwrap()].get_or_init(|| {
        let desk = Desk::new();
        desk.run(&["export", problem, "--format", "icpc", "-o", "package"]).ok();
        let files = desk.path("package/submissions/wrong_answer").read_dir().unwrap().map(|file| file.unwrap().path());
        files
            .map(|path| (path.file_stem().unwrap().display().to_string(), std::fs::read_to_string(path).unwrap()))
            .collect()
    })
}

/// The C++ solution with all these mistakes.
pub fn with_slips(problem: &str, ids: &[&str]) -> String {
    // A word a line, so that two edits on one line do not clash.
    let spread = |code: &str| code.replace(' ', " \n");
    let right = spread(&read(&format!("solutions/{problem}/solution.cpp")));
    let merged = ids.iter().fold(right.clone(), |code, &id| {
        diffy::merge(&right, &code, &spread(&slips(problem)[id]))
            .unwrap_or_else(|clash| panic!("{ids:?} clash: {clash}"))
    });
    merged.replace(" \n", " ")
}

#[test]
fn every_mistake_has_a_program_of_its_own() {
    for problem in SERIES {
        let rules = sangeo(&["rules", problem], "").ok();
        let listed = rules.split_once("## Mistakes").unwrap().1.lines();
        let mut ids: Vec<_> = listed.filter_map(|line| line.strip_prefix("- `")?.split('`').next()).collect();
        ids.sort_unstable();
        assert_eq!(slips(problem).keys().collect::<Vec<_>>(), ids);

        let right = read(&format!("solutions/{problem}/solution.cpp"));
        for (id, program) in slips(problem) {
            assert_ne!(*program, right, "{id}");
        }
    }
}

/// A slip of several edits would differ from the solution even if one of them had gone stale.
#[test]
fn every_edit_fits_the_solution_at_one_place() {
    for problem in SERIES {
        let [edits, right] = ["slips.txt", "solution.cpp"].map(|file| read(&format!("solutions/{problem}/{file}")));
        let replaced: Vec<_> = edits.lines().filter_map(|line| line.strip_prefix("- `")?.strip_suffix('`')).collect();
        assert!(replaced.len() >= slips(problem).len(), "{problem}");
        for old in replaced {
            assert_eq!(right.matches(old).count(), 1, "{problem}: `{old}`");
        }
    }
}
