//! The report card, and the fixes that are found phase by phase. Every program here is a solution with edits.

use serde_json::{Value, json};

use crate::support::*;

type Edit = (&'static str, &'static str);

const MELTS_TOO_MUCH: Edit = ("icy < 3", "icy < 4");
const TURNS_BACK: Edit = ("turned[top + c][left + size - 1 - r]", "turned[top + size - 1 - c][left + r]");

fn judged(problem: &str, solution: &str, edits: &[Edit], flags: &[&str]) -> (Desk, Value) {
    let desk = Desk::with(solution, edited(&read(&format!("solutions/{problem}/{solution}")), edits));
    let (report, _) = desk.judge(problem, &[&[solution], flags].concat());
    (desk, report)
}

/// Each phase's id after the first letter of its status.
fn card(report: &Value) -> String {
    let row = |row: &Value| format!("{}:{}", &row["status"].as_str().unwrap()[..1], row["id"].as_str().unwrap());
    report["phases"].as_array().unwrap().iter().map(row).collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs Python"]
fn two_wrong_phases_each_get_their_verdict_their_input_and_their_fix() {
    let (desk, report) = judged("firestorm", "solution.py", &[("size - 1 - r]", "size - 1 - c]"), MELTS_TOO_MUCH], &[]);
    assert_eq!(card(&report), "r:start w:turn w:melt r:answer");
    let [turn, melt] = [1, 2].map(|nth| &report["phases"][nth]);
    assert_eq!(json!([turn["lines"], turn["with"], melt["lines"]]), json!([[12, 19], [], [23, 34]]), "{report}");
    assert!(melt["text"].as_str().unwrap().contains("it has ice on 3 sides, so it does not melt"), "{melt}");
    for wrong in [turn, melt] {
        sangeo(&["check", "firestorm"], wrong["input"].as_str().unwrap()).ok();
        assert!(wrong["input"].as_str().unwrap().starts_with("2 1\n"), "{wrong}");
    }
    assert!(report["phases"][3]["states"].as_u64().unwrap() > 100, "{report}");
    assert_eq!(desk.get(report["fix"]["program"].as_str().unwrap()), read("solutions/firestorm/solution.py"));
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_turn_the_other_way_is_not_taken_for_a_transposed_reading() {
    let (_, report) = judged("firestorm", "solution.py", &[TURNS_BACK], &["--no-fix"]);
    assert_eq!(card(&report), "r:start w:turn r:melt r:answer");
}

#[test]
#[ignore = "needs Python"]
fn a_phase_that_no_edit_mends_gets_our_code_and_the_other_its_partial_fix() {
    let muddled = (
        "water[nr][nc] > 0:\n            count += 1",
        "water[nr][nc] > 0:\n            count = (3 * count + r * c + 1) % 5",
    );
    let (desk, report) = judged("rain", "solution.py", &[muddled, ("amount >= 2", "amount > 2")], &[]);
    assert_eq!((&report["fix"], &report["partial_fix"]["phases"]), (&json!(null), &json!(["evaporate"])), "{report}");
    assert_eq!(report["partial_fix"]["edits"][0]["line"], 29);
    let page = desk.get(report["page"].as_str().unwrap());
    assert!(
        page.contains("No small edit was found for copy") && page.contains("does not make the whole program right")
    );
}

#[test]
#[ignore = "needs g++ and Java"]
fn thorough_the_answer_has_its_own_evidence_and_fused_phases_are_checked_together() {
    let (_, report) = judged("firestorm", "Main.java", &[("largest = 0", "largest = 1")], &["--no-fix"]);
    assert_eq!(card(&report), "r:start r:turn r:melt w:answer");
    assert_eq!(report["phases"][3]["text"], "its last state gives 0 (no ice is left), but it prints 1");

    let (_, report) = judged("blizzard", "solution.py", &[("range(1, s + 1)", "range(1, s)")], &["--no-fix"]);
    assert_eq!(card(&report), "r:start w:strike w:slide r:burst r:regroup r:answer");
    assert_eq!(report["phases"][1]["with"], json!(["slide"]));

    let (_, report) = judged("replicate", "solution.cpp", &[("eaten > most", "eaten >= most")], &["--no-fix"]);
    assert!(card(&report).contains("w:hunt") && card(&report).matches("w:").count() == 1, "{report}");
}

#[test]
#[ignore = "needs Python"]
fn ticks_appear_as_a_program_is_written() {
    let right = read("solutions/rain/solution.py");
    for (next, expected) in [
        ("    for _ in range(moves):", "r:start m:drift m:rain m:copy m:evaporate m:answer"),
        (
            "        for r, c in clouds:\n            water[r][c] += 1",
            "r:start r:drift m:rain m:copy m:evaporate m:answer",
        ),
        ("        # A set answers", "r:start r:drift r:rain r:copy m:evaporate m:answer"),
        ("    print(", "r:start r:drift r:rain r:copy r:evaporate m:answer"),
    ] {
        let desk = Desk::with("a.py", format!("{}\n\nmain()\n", right.split_once(next).unwrap().0));
        assert_eq!(card(&desk.judge("rain", &["a.py"]).0), expected);
    }
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_phase_that_hides_behind_a_wrong_one_is_not_called_missing() {
    let edits = [
        (
            "    meals: List[Set[Cell]] = []\n    for _ in",
            "    smell = {cell: -9 for cell in product(range(1, 5), repeat=2)}\n    for day in",
        ),
        ("{shark}.union(*meals[-2:])", "{shark} | {cell for cell in smell if smell[cell] >= 0}"),
        (
            "        meals.append(eaten)\n",
            "        for cell in path:\n            smell[cell] = day\n        for cell in smell:\n            \
                if smell[cell] == day - 2:\n                smell[cell] = -9\n",
        ),
    ];
    let (_, report) = judged("replicate", "solution.py", &edits, &["--no-fix"]);
    assert!(card(&report).contains("w:hunt") && !card(&report).contains("m:"), "{}", card(&report));
}

#[test]
#[ignore = "needs Python"]
fn the_terminal_says_first_that_nothing_is_printed_and_keeps_to_its_width() {
    let edits = [("    print(sum(map(sum, water)))\n", ""), ("amount >= 2", "amount > 2")];
    let desk = Desk::with("a.py", edited(&read("solutions/rain/solution.py"), &edits));
    for lang in ["--lang=en", "--lang=ko"] {
        let out = desk.run(&["judge", "rain", "a.py", lang, "--no-fix"]).out;
        let rows: Vec<_> =
            out.lines().skip_while(|line| !line.contains('✓')).take_while(|line| !line.is_empty()).collect();
        assert!(rows.len() > 6 && rows.iter().all(|row| unicode_width::UnicodeWidthStr::width(*row) <= 100), "{out}");
        assert!(
            out.find("prints nothing yet").or(out.find("아직 아무것도")).unwrap() < out.find('✗').unwrap(),
            "{out}"
        );
    }
    assert!(desk.run(&["judge", "rain", "."]).out.lines().nth(1).unwrap().contains("  evaporate  "));
    assert_eq!(desk.judge("rain", &["a.py", "--no-hints"]).0["phases"], json!([]));
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_never_reads_is_told_so() {
    let (report, _) = Desk::with("a.py", "n = 0\ntotal = 0\nfor _ in range(n):\n    total += 1\nprint(total)\n")
        .judge("rain", &["a.py"]);
    assert!(report["phases"][0]["text"].as_str().unwrap().contains("never reads its input"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn prints_an_input_file_and_a_second_solution_are_set_aside() {
    let right = read("solutions/rain/solution.py").replace("from typing", "import sys\nfrom typing");
    let slip = ("amount >= 2", "amount > 2");
    let prints = (
        "        clouds = evaporate(",
        "        for row in water:\n            print(row)\n        clouds = evaporate(",
    );
    let file = ("    n, moves = map", "    sys.stdin = open('input.txt')\n    n, moves = map");
    for wrong in [
        edited(&right, &[slip, prints, file]),
        edited(&right, &[slip]) + "a, b = map(int, input().split())\nprint(a + b)\n",
    ] {
        let desk = Desk::with("a.py", wrong);
        let (report, _) = desk.judge("rain", &["a.py"]);
        assert_eq!(report["fix"]["program"].as_str().map(|copy| desk.get(copy)).as_ref(), Some(&right), "{report}");
        assert!(desk.get(report["page"].as_str().unwrap()).contains("Set aside in the copy"));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_named_mistake_gets_its_usual_cure() {
    let (report, _) = Desk::with("a.py", read("examples/wrong_rain.py")).judge("rain", &["a.py"]);
    assert_eq!(card(&report), "r:start r:drift r:rain w:copy r:evaporate r:answer");
    assert!(report["fix"]["edits"][0]["new"].as_str().unwrap().contains("0 <= r + DR[k] < n and"), "{report}");
}

fn declared_card(problem: &str, edits: &[Edit]) -> String {
    let desk = Desk::with("a.py", edited(&read(&format!("src/problems/{problem}/solution.py")), edits));
    card(&desk.judge(problem, &["a.py", "--no-fix"]).0)
}

#[test]
#[ignore = "needs Python"]
fn a_declared_problem_has_its_card() {
    assert!(declared_card("dust", &[("// 5", "// 4")]).starts_with("r:start w:spread r:"));
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_gap_may_be_any_number_but_must_be_made() {
    let edits = [("EMPTY = -2", "EMPTY = 9"), ("[column] <= 0", "[column] in (-1, 0, EMPTY)"), ("** 2", "* 2")];
    assert_eq!(declared_card("blocks", &edits), "r:start w:pick w:remove r:fall r:turn r:fall_again r:answer");
    assert!(declared_card("discs", &[("(c + 1) % m", "(c + 1) % m or c - 1")]).starts_with("r:start r:spin w:erase"));
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_run_that_ends_by_itself_is_followed_and_a_wrong_end_is_the_ending_phases_fault() {
    let heater = |edit| declared_card("heater", &[edit]);
    assert_eq!(heater(("warmth[r][c] > 0", "warmth[r][c] > 1")), "u:start r:blow r:mix w:cool r:test r:answer");
    assert_eq!(heater((">= k", "> k")), "u:start r:blow r:mix r:cool w:test u:answer");
    assert_eq!(wrong_phases("migration", ("return day\n", "return day + 1\n")), "answer");
}

fn wrong_phases(problem: &str, edit: Edit) -> String {
    declared_card(problem, &[edit]).split(' ').filter_map(|row| row.strip_prefix("w:")).collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs Python"]
fn thorough_faces_counters_places_and_windows_each_show_their_phase() {
    let slips = [
        ("dice", ("= south, top, north, bottom", "= south, top, bottom, north"), "roll"),
        ("dice", ("board[r][c] = bottom", "board[r][c] = top"), "stamp"),
        ("tumble", ("0 <= nr", "0 < nr"), "score"),
        ("fishing", ("range(1, rows + 1)", "range(2, rows + 1)"), "catch"),
        ("fishing", ("place - 1", "place - 0"), "swim devour"),
        ("stacks", ("[nc] == 1", "[nc] == 0"), "bounce move"),
        ("monomino", ("if any(rows[0])", "if rows[0][0]"), "drop clear overflow"),
        ("bowls", ("count + 1 if", "count + 2 if"), "feed"),
        ("tally", ("value != 0", "value != 1"), "rewrite"),
        ("seats", ("(0, 1, 10,", "(0, 1, 11,"), "score answer"),
    ];
    assert_eq!(slips.map(|(problem, edit, _)| wrong_phases(problem, edit)), slips.map(|(.., phases)| phases));
}

#[test]
#[ignore = "needs Python"]
fn a_proven_fix_shows_in_which_phase_a_program_crashes_on_every_input() {
    let (desk, report) = judged(
        "rain",
        "solution.py",
        &[("r, row in enumerate(water):", "r in range(len(water) + 1):\n        row = water[r]")],
        &[],
    );
    assert_eq!(card(&report), "r:start r:drift r:rain r:copy w:evaporate u:answer");
    let told = desk.run(&["judge", "rain", "solution.py"]).out;
    let (before, after) = told.split_once("checked again").unwrap();
    assert!(before.contains("? evaporate") && after.contains("✗ evaporate"), "{before}{after}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_phase_that_is_done_early_is_not_blamed_for_a_later_one() {
    let card = declared_card("trees", &[("age % 5", "age % 4")]);
    assert!(card.contains("w:autumn") && card.matches("w:").count() == 1, "{card}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_phase_with_code_of_its_own_is_never_called_unwritten() {
    let [right, patch] = ["", ".3.patch"].map(|end| read(&format!("tests/corpus/held/replicate/b.py{end}")));
    let greedy = diffy::apply(&right, &diffy::Patch::from_str(&patch[patch.find("--- ").unwrap()..]).unwrap());
    let (report, _) = Desk::with("a.py", greedy.unwrap()).judge("replicate", &["a.py", "--no-fix"]);
    assert_eq!(card(&report), "r:start r:copy r:swim u:hunt u:fade r:appear r:answer");
}

/// Rain in global arrays. Only more than 2 evaporates.
const WITH_GLOBALS: &str = "#include <cstdio>
int water[52][52], rained[52][52], cloud[52][52];
int n, m, dr[] = {0, 0, -1, -1, -1, 0, 1, 1, 1}, dc[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int main() {
    scanf(\"%d %d\", &n, &m);
    for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) scanf(\"%d\", &water[r][c]);
    cloud[n][1] = cloud[n][2] = cloud[n - 1][1] = cloud[n - 1][2] = 1;
    while (m--) {
        int d, s;
        scanf(\"%d %d\", &d, &s);
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++)
            rained[(r - 1 + (dr[d] + n) * s) % n + 1][(c - 1 + (dc[d] + n) * s) % n + 1] = cloud[r][c];
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) water[r][c] += rained[r][c];
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++)
            for (int k = 2; k <= 8; k += 2) water[r][c] += rained[r][c] && water[r + dr[k]][c + dc[k]] > 0;
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) {
            cloud[r][c] = !rained[r][c] && water[r][c] > 2;
            water[r][c] -= 2 * cloud[r][c];
        }
    }
    int total = 0;
    for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) total += water[r][c];
    printf(\"%d\", total);
}
";

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn a_write_before_or_between_the_globals_does_not_take_the_probes_down() {
    let spare = ("int n, m,", "int spare[8];\nint unused[64];\nint n, m,");
    for write in ["for (int k = 1; k < 500; k++) water[0][-k] = 0;", "for (int k = 8; k < 40; k++) spare[k] = -9;"] {
        // The plain build is optimised, and spared, so that the verdict does not rest on where things lie.
        let stray = format!("#ifndef __OPTIMIZE__\n    {write}\n#endif\n    while (m--)");
        let desk = Desk::with("a.cpp", edited(WITH_GLOBALS, &[spare, ("    while (m--)", &stray)]));
        let (report, _) = desk.judge("rain", &["a.cpp", "--no-fix"]);
        assert!(card(&report).contains("w:evaporate"), "{write}: {}", card(&report));
    }
}
