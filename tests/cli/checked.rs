//! C and C++: undefined behaviour is reported with its line, and the precompiled header is safe to share.

use serde_json::{Value, json};

use crate::support::*;

/// Right on this machine: it counts from 1, and looks at one row more than it has.
const RAIN: &str = r#"#include <cstdio>
int A[51][51], C[51][51], D[51][51], dr[] = {0,0,-1,-1,-1,0,1,1,1}, dc[] = {0,-1,-1,0,1,1,1,0,-1};
int main() {
    int n, m, d, s, total = 0;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) scanf("%d", &A[i][j]);
    C[n][1] = C[n][2] = C[n - 1][1] = C[n - 1][2] = 1;
    while (m-- && scanf("%d %d", &d, &s)) {
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) {
            int r = (i - 1 + dr[d] * s + 50 * n) % n + 1, c = (j - 1 + dc[d] * s + 50 * n) % n + 1;
            A[r][c] += D[r][c] = C[i][j];
        }
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) for (int k = 2; k < 9 && D[i][j]; k += 2)
            if (j + dc[k] <= n && A[i + dr[k]][j + dc[k]] && i + dr[k] <= n) A[i][j]++;
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) A[i][j] -= 2 * (C[i][j] = !D[i][j] && A[i][j] > 1);
    }
    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) total += A[i][j];
    printf("%d\n", total);
}
"#;

fn sound_but(before_the_answer: &str) -> String {
    let print = "    printf(";
    "#include <vector>\n".to_owned()
        + &edited(RAIN, &[("int A[51][51]", "int A[52][52]"), (print, &format!("{before_the_answer}\n{print}"))])
}

fn judge_with(compiler: &str, code: &str) -> Value {
    let report = Desk::with("a.cpp", code).judge_with_compiler(compiler, "a.cpp");
    assert_eq!(report["verdict"], "accepted", "{report}");
    report
}

const WITHOUT_SANITIZERS: &str = r#"case "$*" in *sanitize=address*) exit 1;; esac; exec g++"#;

#[test]
#[ignore = "needs g++ and clang"]
fn a_row_past_the_array_is_found_by_every_kind_of_compiler() {
    for (compiler, kind) in [("g++", "out-of-bounds"), ("clang++", "out-of-bounds"), (WITHOUT_SANITIZERS, "either")] {
        let report = judge_with(compiler, RAIN);
        assert_eq!((&report["location"]["lines"], &report["violation"]["kind"]), (&json!([14]), &json!(kind)));
        assert!(report["violation"]["input"].as_str().unwrap().starts_with("50 1\n"), "{report}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_vector_and_an_overflow_are_checked_and_a_leak_is_not() {
    let past_a_vector = sound_but("std::vector<int> v(3); v.reserve(99); v[n] = 0;");
    for compiler in ["g++", WITHOUT_SANITIZERS] {
        assert_eq!(judge_with(compiler, &past_a_vector)["location"]["lines"], json!([19]));
    }
    let report = judge_with("g++", &sound_but("volatile int big = total * 99999999;"));
    assert_eq!((&report["violation"]["kind"], &report["violation"]["line"]), (&json!("signed-overflow"), &json!(19)));

    let report = judge_with("g++", &sound_but("new int[99];"));
    assert_eq!((&report["violation"], &report["location"], &report["notes"]), (&json!(null), &json!(null), &json!([])));
}

#[test]
#[ignore = "needs g++"]
fn thorough_two_judges_share_the_header_and_a_damaged_one_does_no_harm() {
    let desk = Desk::with("a.cpp", "#include <bits/stdc++.h>\n".to_owned() + &sound_but("std::map<int, int> unused;"));
    let judge = || {
        let mut command = desk.command(SANGEO, &["judge", "rain", "a.cpp"]);
        command.env("SANGEO_CACHE", desk.path("cache"));
        finish(command, b"").ok();
    };
    std::thread::scope(|scope| drop([scope.spawn(judge), scope.spawn(judge)]));
    let entries = desk.path("cache/built").read_dir().unwrap();
    let headers = entries.map(|entry| entry.unwrap().path().join("all.h.gch"));
    let headers: Vec<_> = headers.filter(|header| header.exists()).collect();
    // One for the plain build, and one for the checked.
    assert_eq!(headers.len(), 2);
    for header in headers {
        std::fs::File::options().write(true).open(header).unwrap().set_len(1 << 20).unwrap();
    }
    judge();
}
