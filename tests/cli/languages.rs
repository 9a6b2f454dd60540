use serde_json::json;

use crate::support::*;

/// Tornado is short enough to write once for every language, from this outline.
fn tornado(declare: &str, read: &str, print: &str, each: impl Fn(&str, &str) -> String) -> String {
    let shares = each("k", "9");
    format!(
        "{declare} n = {read}; {read_all} {{ a[i] = {read}; }}
        {declare} r = n / 2 | 0; {declare} c = r; {declare} lost = 0;
        {legs} {{ {declare} dr = D[(leg + 1) % 4]; {declare} dc = D[leg % 4];
            {steps} {{ if (r + c > 0) {{
                r += dr; c += dc; {declare} sand = a[r * n + c]; {declare} rest = sand; a[r * n + c] = 0;
                {shares} {{
                    {declare} y = r + S[3 * k] * dr + S[3 * k + 1] * dc; {declare} x = c + S[3 * k] * dc + S[3 * k + 1] * dr;
                    {declare} part = sand * S[3 * k + 2] / 100 | 0; rest -= part;
                    if (y >= 0 && x >= 0 && y < n && x < n) {{ a[y * n + x] += part; }} else {{ lost += part; }}
                }}
                if (r + dr >= 0 && c + dc >= 0 && r + dr < n && c + dc < n) {{ a[(r + dr) * n + c + dc] += rest; }} else {{ lost += rest; }}
            }} }}
        }}
        {print};",
        read_all = each("i", "n * n"),
        legs = each("leg", "2 * n"),
        steps = each("step", "(leg / 2 | 0) + 1"),
    )
}

const D: &str = "-1, 0, 1, 0";
const S: &str = "2,0,5, 1,-1,10, 1,1,10, 0,-1,7, 0,1,7, 0,-2,2, 0,2,2, -1,-1,1, -1,1,1";

#[track_caller]
fn accepted(problem: &str, file: &str, code: impl AsRef<[u8]>) -> (serde_json::Value, String) {
    let (report, ran) = Desk::with(file, code).judge(problem, &[file]);
    assert_eq!(report["verdict"], "accepted", "{ran:#?}");
    (report, ran.err)
}

fn counting(declare: &str) -> impl Fn(&str, &str) -> String {
    move |name, end| format!("for ({declare} {name} = 0; {name} < {end}; {name}++)")
}

#[test]
#[ignore = "needs gcc"]
fn c() {
    let body = tornado("int", "next()", r#"printf("%d\n", lost)"#, counting("int"));
    let reader = r#"int next(void) { int value; scanf("%d", &value); return value; }"#;
    accepted(
        "tornado",
        "a.c",
        format!(
            "#include <stdio.h>\nint a[250000], D[] = {{{D}}}, S[] = {{{S}}};\n{reader}\nint main(void) {{ {body} }}"
        ),
    );
}

#[test]
#[ignore = "needs Node.js"]
fn thorough_javascript_reading_dev_stdin() {
    let body = tornado("let", "+words[at++]", "console.log(lost)", counting("let"));
    let reader = "const words = require('fs').readFileSync('/dev/stdin', 'utf8').split(/\\s+/); let at = 0;";
    accepted("tornado", "a.js", format!("{reader} const a = [], D = [{D}], S = [{S}]; {body}"));
}

#[test]
#[ignore = "needs Go"]
fn go() {
    let body =
        tornado("var", "next()", "fmt.Println(lost)", |name, end| format!("for {name} := 0; {name} < {end}; {name}++"));
    let reader = "var in = bufio.NewReader(os.Stdin)\nfunc next() (value int) { fmt.Fscan(in, &value); return }";
    let tables = format!("var a [250000]int\nvar D = []int{{{D}}}\nvar S = []int{{{S}}}");
    accepted(
        "tornado",
        "a.go",
        format!("package main\nimport (\"bufio\"; \"fmt\"; \"os\")\n{tables}\n{reader}\nfunc main() {{ {body} }}"),
    );
}

#[test]
#[ignore = "needs Kotlin"]
fn thorough_kotlin() {
    let body = tornado("var", "words.nextToken().toInt()", "println(lost)", |name, end| {
        format!("for ({name} in 0 until {end})")
    })
    .replace(" | 0", "");
    let tables = format!("val a = IntArray(250000); val D = intArrayOf({D}); val S = intArrayOf({S})");
    accepted(
        "tornado",
        "풀이.kt",
        format!(
            "package 상어\nfun main() {{ val words = java.util.StringTokenizer(System.`in`.reader().readText()); {tables}; {body} }}"
        ),
    );
}

#[test]
fn rust() {
    let body = tornado("let mut", "words.next().unwrap()", r#"println!("{lost}")"#, |name, end| {
        format!("for {name} in 0..{end}")
    });
    let body = body.replace('[', "[(").replace(']', ") as usize]");
    let reader = "let text = std::io::read_to_string(std::io::stdin()).unwrap(); let mut words = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());";
    accepted(
        "tornado",
        "a.rs",
        format!(
            "const D: [i64; 4] = [{D}]; const S: [i64; 27] = [{S}];\nfn main() {{ {reader} let mut a = vec![0; 250000]; {body} }}"
        ),
    );
}

#[test]
#[ignore = "needs Java"]
fn java_with_a_package_and_a_hangul_class_saved_as_cp949() {
    let code = edited(
        &read("solutions/tornado/Main.java"),
        &[("public class Main", "public class 토네이도_풀이"), ("int lost;", "int lost; // 나간 모래")],
    );
    let code = format!("package 삼성.기출;\n{code}").replace('\n', "\r\n");
    let (_, notes) =
        accepted("tornado", "[골드 3] 마법사\u{2005}상어/내 풀이 (2).java", encoding_rs::EUC_KR.encode(&code).0);
    assert!(notes.contains("remove the package line") && notes.contains("토네이도_풀이"), "{notes}");
}

#[test]
#[ignore = "needs g++"]
fn cpp_with_a_bom_bits_and_a_redirection() {
    let code = edited(
        &read("solutions/rain/solution.cpp"),
        &[("ios::sync_with_stdio(false);", r#"freopen("../res/input.txt", "r", stdin);"#)],
    );
    let (_, notes) = accepted("rain", "a; touch $x.CPP", format!("\u{feff}#include <bits/stdc++.h>\n{code}"));
    assert!(notes.contains("must go before you submit"), "{notes}");
}

#[test]
#[ignore = "needs PyPy and CPython"]
fn python_says_which_it_is() {
    let code = read("solutions/rain/solution.py");
    let redirected = edited(
        &code,
        &[
            ("\nmain()", "\nimport sys\nsys.stdin = open('input.txt')\nmain()"),
            ("map(int, input().split())) for", "map(int, input().split(' '))) for"),
        ],
    );
    let (report, notes) = accepted("rain", "a.py", redirected);
    assert!(
        report["toolchain"].as_str().unwrap().starts_with("PyPy") && notes.contains("input.txt"),
        "{report} {notes}"
    );

    // Only CPython has this module.
    let (report, notes) = accepted("rain", "a.py", format!("import _symtable\n{code}"));
    assert!(
        report["toolchain"].as_str().unwrap().starts_with("CPython") && notes.contains("lacks"),
        "{report} {notes}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_second_solution_is_pointed_out() {
    let (report, ran) =
        Desk::with("a.py", read("solutions/rain/solution.py") + "main()\n").judge("rain", &["a.py", "--no-hints"]);
    assert!(report["verdict"] == "runtime_error" && ran.err.contains("second solution"), "{ran:#?}");
    assert!(report["message"].as_str().unwrap().contains("File \"a.py\""), "{report}");
}

#[test]
#[ignore = "needs g++, Java, Python and Node.js"]
fn the_compilers_message_names_the_users_file() {
    for (file, code) in [
        ("내 풀이.cpp", "int main( {"),
        ("내 풀이.java", "public class 상어 { int x = ; }"),
        ("내 풀이.py", "def f(:"),
        ("내 풀이.js", "let = = 1"),
    ] {
        let (report, _) = Desk::with(file, code).judge("rain", &[file]);
        assert_eq!((&report["verdict"], &report["counterexample"]), (&json!("compile_error"), &json!(null)));
        assert!(report["message"].as_str().unwrap().contains(file), "{report}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Java"]
fn javac_is_started_only_to_build_the_host() {
    let desk = Desk::with("Main.java", read("solutions/rain/Main.java"));
    desk.stand_in("javac", &format!("echo \"$@\" >>{:?}; javac", desk.path("calls")));
    desk.run_with_stand_ins(&["judge", "rain", "Main.java"]).ok();
    let calls = desk.get("calls");
    assert!(calls.lines().count() == 1 && calls.contains("Host.java"), "{calls}");
}
