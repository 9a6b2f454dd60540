//! Programs of several files, in folders that hold other people's too.

use crate::support::*;

/// The table of the folder `week`, as each program's name and verdict, and the notes.
fn table(files: &[(&str, String)]) -> (Vec<String>, String) {
    let desk = Desk::new();
    files.iter().for_each(|(name, code)| desk.put(&format!("week/{name}"), code));
    let ran = desk.run(&["judge", "rain", "week", "--json", "--no-hints"]);
    let row = |report: &serde_json::Value| format!("{} {}", report["program"], report["verdict"]).replace('"', "");
    (ran.json_lines().iter().map(row).collect(), ran.err)
}

#[test]
#[ignore = "needs Python"]
fn a_module_is_found_but_never_hides_an_installed_one() {
    let (rows, notes) = table(&[
        ("a_날씨.py", read("solutions/rain/solution.py").replace("\nmain()\n", "")),
        ("heapq.py", "print(7)".into()),
        ("main.py", "import heapq\nfrom solution import main\nmain()".into()),
        ("solution.py", "from a_날씨 import main".into()),
    ]);
    assert_eq!(rows, ["week/heapq.py wrong_answer", "week/main.py accepted"], "{notes}");
    assert!(notes.contains("`week/solution.py`, `week/a_날씨.py` too; merge"), "{notes}");
}

#[test]
#[ignore = "needs g++"]
fn a_header_brings_its_source_and_what_is_never_compiled_gets_no_note() {
    let main = "#include \"lib/코어.h\"\n#ifdef LOCAL\n#include \"debug.h\"\n#endif\n\
        int main() {\n#ifdef _DEBUG\nfreopen(\"C:/in.txt\", \"r\", stdin);\n#endif\nrun(); }";
    let (rows, notes) = table(&[
        ("debug.h", "#error".into()),
        ("lib/코어.h", "void run();".into()),
        ("lib/코어.cpp", read("solutions/rain/solution.cpp").replace("int main()", "void run()")),
        ("main.cpp", main.into()),
    ]);
    assert_eq!(rows, ["week/main.cpp accepted"], "{notes}");
    assert!(notes.contains("코어.h") && !notes.contains("debug.h") && !notes.contains("in.txt"), "{notes}");
}

#[test]
#[ignore = "needs Java"]
fn a_class_is_taken_only_where_the_compiler_lacks_it() {
    let (rows, notes) = table(&[
        ("List.java", "public class List {}".into()),
        (
            "Main.java",
            "public class Main { public static void main(String[] a) throws Exception { 날씨.run(); } }".into(),
        ),
        (
            "Other.java",
            "class 날씨 {} public class Other { public static void main(String[] a) { System.out.println(7); } }"
                .into(),
        ),
        (
            "Weather.java",
            edited(
                &read("solutions/rain/Main.java"),
                &[("public class Main", "class 날씨"), ("main(String[] args)", "run()")],
            ),
        ),
    ]);
    let expected = ["week/List.java runtime_error", "week/Main.java accepted", "week/Other.java wrong_answer"];
    assert_eq!(rows, expected, "{notes}");
}

#[test]
#[ignore = "needs Node.js"]
fn node_finds_its_module_and_the_input_beside_it() {
    let desk = Desk::with("first.js", "module.exports = (text) => text.split(/\\s/)[0];");
    desk.put("a.js", "const text = require('fs').readFileSync(__dirname + '/input.txt', 'utf8');\nconsole.log(require('./first')(text));");
    let (report, ran) = desk.judge("rain", &["a.js", "--no-hints"]);
    assert!(report["counterexample"]["actual"] == "2\n" && ran.err.contains("line 1 reads `input.txt`"), "{ran:#?}");
}
