//! Phases that no small edit mends, written anew on the program's own variables.

use serde_json::json;

use crate::support::*;

type Edit = (&'static str, &'static str);

/// The fixed copy, which must have been proven and must keep `kept`.
#[track_caller]
fn rewritten(problem: &str, path: &str, edits: &[Edit], kept: &str) -> String {
    let name = path.rsplit('/').next().unwrap();
    let desk = Desk::with(name, edited(&read(path), edits));
    let (report, _) = desk.judge(problem, &[name]);
    assert_eq!(report["partial_fix"], json!(null), "{report}");
    let fixed = desk.get(report["fix"]["program"].as_str().unwrap_or_else(|| panic!("{report}")));
    assert!(fixed.contains(kept), "{fixed}");
    assert!(desk.get(report["page"].as_str().unwrap()).contains("written anew from here"));
    fixed
}

#[test]
#[ignore = "needs Python"]
fn one_phase_is_written_anew_and_another_gets_its_small_edit() {
    let muddled = ("= ice[top + r][left + c]", "= ice[top + (5 * c + r + 3) % size][left + (r * r + c) % size]");
    let edits = [muddled, ("icy < 3", "icy < 4")];
    let fixed = rewritten("firestorm", "solutions/firestorm/solution.py", &edits, "icy < 3");
    assert!(fixed.contains("turned[top + c][left + side - 1 - r] = old[top + r][left + c]"), "{fixed}");
}

#[test]
#[ignore = "needs Java"]
fn thorough_a_list_of_javas_is_written_back() {
    let muddled = ("pairs.add(marbles.get(start));", "pairs.add(1 + (start * start + 5 * pairs.size()) % 3);");
    rewritten("blizzard", "solutions/blizzard/Main.java", &[muddled], "marbles.add(marbles2[k]);");
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn thorough_each_phase_of_firestorm_has_a_recipe() {
    let cpp = [
        ("swap(b[sx + i][sy + j], b[sx + j][sy + i]);", "swap(b[sx + i][sy + i], b[sx + j][sy + j]);"),
        ("if (adj < 3) next[x][y] = b[x][y] - 1;", "if ((x * y + 7) % 5 < 1 + x % 2) next[x][y] = b[x][y] / 2;"),
    ];
    rewritten("firestorm", "tests/corpus/held/firestorm/a.cpp", &cpp, "big = max(big");
    let java = [("            size++;", "            size = (3 * size + cell[0] + 1) % 7;")];
    rewritten("firestorm", "solutions/firestorm/Main.java", &java, "icy < 3 ?");
    let python = [
        ("ice[r][c] > 0 and icy < 3", "ice[r][c] > 0 and (r * c + 7) % 5 < 1 + r % 2"),
        ("size += 1", "size = (3 * size + r + 1) % 7"),
    ];
    rewritten("firestorm", "solutions/firestorm/solution.py", &python, "left + size - 1 - r");
}

#[test]
#[ignore = "needs Java and Python"]
fn thorough_blizzard_and_tornado_have_recipes() {
    let python = [("score += count * value", "score += (count * count + 3 * value) % 11 + 1")];
    rewritten("blizzard", "solutions/blizzard/solution.py", &python, "struck");
    let python = [("share = amount * percent // 100", "share = (amount // 7 + percent) * amount % 13 // 5")];
    rewritten("tornado", "solutions/tornado/solution.py", &python, "def spiral");
    let java = [("int part = amount * share[2] / 100;", "int part = (amount / 3 + 1) * (3 * share[2] - 1) / 97;")];
    rewritten("tornado", "solutions/tornado/Main.java", &java, "leg / 2 + 1");
}
