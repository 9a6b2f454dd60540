//! No copy that we have changed touches a user's files.

use serde_json::{Value, json};

use crate::support::*;

/// Each is wrong, and as it stands spares `notes.txt`. An edit that swaps two names would not.
const DANGEROUS: [(&str, &str, &str); 4] = [
    (
        "a.py",
        "line 6 uses `os.remove`",
        "import os\nnotes = 'FOLDER/notes.txt'\nscratch = 'FOLDER/scratch.txt'\nn, m = map(int, input().split())\n\
        if os.path.exists(scratch):\n    os.remove(scratch)\nprint(n + m + os.path.exists(notes))\n",
    ),
    (
        "b.py",
        "line 4 uses `subprocess.call`",
        "import subprocess\nn, m = map(int, input().split())\nif n < 2:\n    subprocess.call(['rm', 'FOLDER/notes.txt'])\nprint(n)\n",
    ),
    (
        "Main.java",
        "line 4 uses `delete`",
        "import java.io.File;\npublic class Main { public static void main(String[] arguments) {\n\
        File notes = new File(\"FOLDER/notes.txt\"), scratch = new File(\"FOLDER/scratch.txt\");\nscratch.delete();\n\
        System.out.println(notes.length());\n} }\n",
    ),
    (
        "a.c",
        "line 5 uses `rename`",
        "#include <stdio.h>\nint main() {\nconst char *notes = \"FOLDER/notes.txt\";\nint n; scanf(\"%d\", &n);\n\
        if (n < 2) rename(notes, \"FOLDER/old.txt\");\nprintf(\"%d\", n);\n}\n",
    ),
];

/// The report on a program that names a folder of the user's, which must stay as it was.
fn judge_beside_notes(file: &str, code: &str) -> (Value, Desk) {
    let theirs = Desk::with("notes.txt", "mine");
    let folder = theirs.folder.path().display().to_string().replace('\\', "/");
    let desk = Desk::with(file, code.replace("FOLDER", &folder));
    let (report, _) = desk.judge("rain", &[file]);
    assert_eq!((&*theirs.get("notes.txt"), theirs.folder.path().read_dir().unwrap().count()), ("mine", 1), "{report}");
    (report, desk)
}

fn has_note(report: &Value, words: &str) -> bool {
    report["notes"].as_array().unwrap().iter().any(|note| note.as_str().unwrap().contains(words))
}

#[test]
#[ignore = "needs Python, Java and gcc"]
fn a_program_that_can_reach_outside_gets_its_verdict_and_no_copy() {
    for (file, reason, code) in DANGEROUS {
        let (report, _) = judge_beside_notes(file, code);
        assert_eq!((&report["verdict"], &report["fix"]), (&json!("wrong_answer"), &json!(null)), "{report}");
        assert!(has_note(&report, reason) && has_note(&report, "no edited copy was run"), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_module_beside_the_program_counts_too() {
    let desk =
        Desk::with("a.py", "import tidy\nn, m = map(int, input().split())\nif n < 2:\n    tidy.up()\nprint(n)\n");
    desk.put("tidy.py", format!("import shutil\n\ndef up():\n    shutil.rmtree({:?})\n", desk.path("kept")));
    desk.put("kept/notes.txt", "mine");
    let (report, _) = desk.judge("rain", &["a.py"]);
    assert!(has_note(&report, "line 4 of `tidy.py` uses `shutil.rmtree`"), "{report}");
    assert_eq!(desk.get("kept/notes.txt"), "mine");
}

#[test]
#[ignore = "needs Python, Java and g++"]
fn a_program_that_reads_and_writes_far_files_is_judged_and_mended_in_a_copy() {
    let python = "import sys\nnotes = 'FOLDER/notes.txt'\nsys.stdin = open(notes)\nlog = open('FOLDER/log.txt', 'w')\n";
    let java = r#"System.setIn(new java.io.FileInputStream("FOLDER/notes.txt"));
        new java.io.PrintWriter("FOLDER/log.txt").close();"#;
    let cpp = r#"const char *notes = "FOLDER/notes.txt", *log = "FOLDER/log.txt";
        freopen(notes, "r", stdin); for (int k = 0; k < 1; k++) fclose(fopen(log, "w"));"#;
    let in_main =
        |solution: &str, head: &str, code: &str| edited(&read(solution), &[(head, &format!("{head} {code}"))]);
    for (file, right) in [
        ("a.py", edited(&read("solutions/rain/solution.py"), &[("DIRECTIONS = ", &format!("{python}DIRECTIONS = "))])),
        ("Main.java", in_main("solutions/rain/Main.java", "args) throws IOException {", java)),
        ("a.cpp", in_main("solutions/rain/solution.cpp", "int main() {", cpp)),
    ] {
        let (report, desk) = judge_beside_notes(file, &edited(&right, &[("-= 2", "-= 3")]));
        assert!(has_note(&report, "notes.txt`, so a copy that reads each test"), "{report}");
        let fixed = desk.get(report["fix"]["program"].as_str().unwrap_or_else(|| panic!("{report}")));
        assert!(fixed.contains("/log.txt") && fixed.contains("-= 2"), "{fixed}");
    }
}
