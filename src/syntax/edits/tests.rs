use super::*;
use crate::judge::{Language, Python};
use crate::syntax::Tree;
use crate::syntax::instrument::Switch;

const PYTHON: &str = "dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
n = int(input())
board = [[0] * n for _ in range(n)]
seen = [[False] * n for _ in range(n)]
total = 0
for x in range(n):
    for y in range(n):
        count = 0
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if nx >= 0 and ny >= 0 and board[nx][ny] > 0:
                count += board[nx][ny]
        seen[x][y] = True
        total += count
copy = [row[:] for row in board]
print(0 <= x < n)
";

const CPP: &str = "#include <cstring>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
int n, board[55][55], seen[55][55];
std::vector<int> balls = {n, n, n, n};
int main() {
    int total = 0, sx = 0, sy = 0;
    for (int step = 0; step < n; step++) {
        memset(seen, 0, sizeof(seen));
        for (auto& ball : balls) ball++;
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                int nx = ((x - step) % n + n) % n;
                if (x != sx || y != sy) board[nx][y] += seen[x][y]++;
            }
        }
        total += board[sx][sy];
        balls.clear();
        balls.push_back(total);
        rep(x,n) rep(y,n) board[x][y]--;
    }
}
";

const JAVA: &str = "import java.util.*;
public class Main {
    static class Fish {
        int r, c;
        Fish(int row, int column) { this.r = row; this.c = column; }
    }
    static int sum(List<Fish> all, int[] sizes, int n) {
        if (n <= 0) return 0;
        int[] before = sizes.clone();
        List<Fish> copy = new ArrayList<>();
        for (Fish f : all) copy.add(new Fish(f.r, f.c));
        return before[n - 1];
    }
}
";

/// Each slip replaces the first text with the second, and some edit must undo it.
#[track_caller]
fn assert_undone(language: Language, right: &str, slips: &[(&str, &str)]) {
    for &(meant, typed) in slips {
        assert_eq!(right.matches(meant).count(), 1, "`{meant}`");
        let wrong = right.replace(meant, typed);
        let tree = Tree::parse(&wrong, language).unwrap();
        let edits = all(&Outline::of(&tree), |_| true);
        let undoing = edits.iter().find(|edit| edit.apply(&wrong) == right);
        let undoing = undoing.unwrap_or_else(|| panic!("nothing turns `{typed}` into `{meant}`"));
        let needs_a_build = meant.contains("[55]");
        assert!(tree.is_python() || Switch::of(&Outline::of(&tree), undoing).is_some() != needs_a_build, "`{meant}`");
    }
}

#[test]
fn slips_in_python_are_undone() {
    let slips = [
        ("nx >= 0", "nx > 0"),
        ("0 <= x < n", "x < n"),
        ("range(4)", "range(3)"),
        ("[0, 1, 0, -1]", "[0, -1, 0, 1]"),
        ("y + dy[d]", "y + dx[d]"),
        ("+= board[nx][ny]", "+= board[ny][nx]"),
        ("total += count", "total = count"),
        (" and board[nx][ny] > 0", ""),
        (" and ny >= 0", ""),
        ("board[nx][ny] > 0", "board[nx][ny] > 0 and d > 0"),
        ("        seen[x][y] = True\n", "        seen[x][y] = True\n        break\n"),
        ("        total += count", "    total += count"),
        ("        count = 0\n        for d in range(4):\n", "        for d in range(4):\n            count = 0\n"),
        ("[[0] * n for _ in range(n)]", "[[0] * n] * n"),
        ("[row[:] for row in board]", "board[:]"),
    ];
    assert_undone(Language::Python(Python::CPython), PYTHON, &slips);
}

#[test]
fn slips_in_cpp_are_undone() {
    let slips = [
        ("        memset(seen, 0, sizeof(seen));\n", ""),
        ("        balls.clear();\n", ""),
        ("rep(x,n) rep(y,n)", "rep(x,n-1) rep(y,n-1)"),
        ("auto& ball", "auto ball"),
        ("((x - step) % n + n) % n", "(x - step) % n"),
        (" || y != sy", ""),
        ("board[55][55], seen[55][55]", "board[50][50], seen[50][50]"),
    ];
    assert_undone(Language::Cpp, CPP, &slips);
}

#[test]
fn a_search_gets_back_its_undoing_and_two_lists_their_room() {
    let right = "int fish[9];\nvoid hunt(int at) {\n    int eaten = fish[at];\n    \
        fish[at] = 0;\n    hunt(at + 1);\n    fish[at] = eaten;\n}\n";
    assert_undone(Language::Cpp, right, &[("    fish[at] = eaten;\n", "")]);
    let tree = Tree::parse("int rows[1000], columns[1000];", Language::Cpp).unwrap();
    assert!(
        all(&Outline::of(&tree), |_| true).iter().any(|edit| edit.apply(tree.code) == "int rows[4005], columns[4005];")
    );
}

#[test]
fn wrapping_case_by_case_becomes_a_remainder() {
    let right = "int n;\nvoid fly(int r, int c) {\n    c = ((c - 1) % n + n) % n + 1;\n    r = ((r - 1) % n + n) % n + 1;\n    \
        for (int k = 0; k < n; k++) r++;\n}\n";
    let cases = "if (r < 1) r += n;\n    if (r > n) r -= n;\n    while (c > n) c -= n;";
    assert_undone(
        Language::Cpp,
        right,
        &[(&right[right.find("c = ((").unwrap()..right.rfind("+ 1;").unwrap() + 4], cases)],
    );
}

#[test]
fn slips_in_java_are_undone() {
    let slips = [("sizes.clone()", "sizes"), ("new Fish(f.r, f.c)", "f"), ("        if (n <= 0) return 0;\n", "")];
    assert_undone(Language::Java, JAVA, &slips);
}

#[test]
fn the_likelier_edits_leave_code_that_parses() {
    for (language, code) in [(Language::Python(Python::CPython), PYTHON), (Language::Cpp, CPP), (Language::Java, JAVA)]
    {
        let tree = Tree::parse(code, language).unwrap();
        let edits = all(&Outline::of(&tree), |_| true);
        assert!(edits.len() > 300);
        for edited in edits.iter().take(1000).map(|edit| edit.apply(code)) {
            assert!(!Tree::parse(&edited, language).unwrap().root().has_error(), "{edited}");
        }
    }
}
