//! A fix that is called proven is right.

use serde_json::json;

use crate::support::*;

const UNSET: &str = r#"#include <cstdio>
#define FOR(i,n) for(int i=0;i<(n);i++)
template<class T> T md(T a,T n){return (a%n+n)%n;}
int A[50][50],R[50][50],dx[]={0,-1,-1,-1,0,1,1,1},dy[]={-1,-1,0,1,1,1,0,-1};
int main(){
	int n,m,C[50][50];scanf("%d %d",&n,&m);
	FOR(i,n)FOR(j,n)scanf("%d",&A[i][j]);
	C[n-1][0]=C[n-1][1]=C[n-2][0]=C[n-2][1]=1;
	auto ok=[&](int x,int y){return x>=0&&y>=0&&x<n&&y<n;};
	while(m--){
		int d,s;scanf("%d %d",&d,&s);d--;
		FOR(i,n)FOR(j,n)R[md(i+dx[d]*s,n)][md(j+dy[d]*s,n)]=C[i][j];
		FOR(i,n)FOR(j,n)A[i][j]+=R[i][j];
		FOR(i,n)FOR(j,n)if(R[i][j])for(int k=1;k<8;k+=2)if(ok(i+dx[k],j+dy[k])&&A[i+dx[k]][j+dy[k]]>0)A[i][j]++;
		FOR(i,n)FOR(j,n){C[i][j]=!R[i][j]&&A[i][j]>=2;if(C[i][j])A[i][j]-=2;}
	}
	int t=0;FOR(i,n)FOR(j,n)t+=A[i][j];
	printf("%d\n",t);
}
"#;

#[test]
#[ignore = "needs gcc"]
fn a_variable_that_is_read_before_it_is_set_is_named_and_given_a_value() {
    let in_c = edited(
        UNSET,
        &[
            ("<cstdio>", "<stdio.h>"),
            ("template<class T> T md(T a,T n)", "int md(int a,int n)"),
            ("auto ok=[&](int x,int y){return x>=0&&y>=0&&x<n&&y<n;};", "#define ok(x,y) (x>=0&&y>=0&&x<n&&y<n)"),
        ],
    );
    let only_the_total = edited(UNSET, &[("C[50][50];", "C[50][50]={};"), ("int t=0;", "int t;")]);
    for (file, code, line, name, cure) in [
        ("a.cpp", UNSET, 6, "`C`", "C[50][50] = {};"),
        ("a.c", &in_c, 6, "`C`", "C[50][50] = {0};"),
        ("a.cpp", &only_the_total, 17, "`t`", "int t = 0;"),
    ] {
        let (report, _) = Desk::with(file, code).judge("rain", &[file]);
        assert_eq!(
            (&report["violation"]["kind"], &report["violation"]["line"]),
            (&json!("uninitialised"), &json!(line))
        );
        assert!(report["notes"].to_string().contains(&format!("{name}, of line {line}, is read before")), "{report}");
        let edits = report["fix"]["edits"].as_array().unwrap_or_else(|| panic!("{report}"));
        assert!(edits.len() == 1 && edits[0]["new"].as_str().unwrap().contains(cure), "{report}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_slip_behind_an_unset_variable_is_mended_with_it() {
    let desk = Desk::with("a.cpp", edited(UNSET, &[("-=2", "-=3")]));
    let (report, _) = desk.judge("rain", &["a.cpp"]);
    let fixed = desk.get(report["fix"]["program"].as_str().unwrap_or_else(|| panic!("{report}")));
    assert_eq!(fixed, edited(UNSET, &[("C[50][50];", "C[50][50] = {};")]));
}

#[test]
#[ignore = "needs g++"]
fn thorough_a_fix_must_remove_the_violation_too() {
    let sound = edited(UNSET, &[("C[50][50];", "C[50][50]={};"), ("-=2", "-=3")]);
    let with = |global: &str, statement: &str| {
        edited(&sound, &[("int main", &format!("{global} int main")), ("int t=0;", &format!("{statement} int t=0;"))])
    };
    let (report, _) = Desk::with("a.cpp", with("int last[50], spare[9];", "last[n]=0;")).judge("rain", &["a.cpp"]);
    assert!(report["fix"]["edits"].to_string().contains("last[55]"), "{report}");

    let overflowing = with("volatile int big;", "big=n; big=big*99999999;");
    let (report, _) = Desk::with("a.cpp", overflowing).judge("rain", &["a.cpp"]);
    assert_eq!((&report["fix"], &report["location"]["lines"][0]), (&json!(null), &json!(15)), "{report}");
    assert!(report["notes"].to_string().contains("keeps its undefined behaviour"), "{report}");
}

/// Its flood counts the first cell twice, unless that stands alone.
const FLOOD: &str = "\
n, q = map(int, input().split())
n = 2 ** n
a = [list(map(int, input().split())) for _ in range(n)]
def near(r, c):
    return [(y, x) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= y < n and 0 <= x < n and a[y][x]]
for level in map(int, input().split()):
    k = 2 ** level
    a = [[a[r - r % k + k - 1 - c % k][c - c % k + r % k] for c in range(n)] for r in range(n)]
    a = [[max(0, a[r][c] - (len(near(r, c)) < 3)) for c in range(n)] for r in range(n)]
seen, best = set(), 0
for r in range(n):
    for c in range(n):
        if a[r][c] and (r, c) not in seen:
            area = 0
            todo = [(r, c)]
            while todo:
                area += 1
                for cell in near(*todo.pop()):
                    if cell not in seen:
                        seen.add(cell)
                        todo.append(cell)
            best = max(best, area)
print(sum(map(sum, a)))
print(best)
";

#[test]
#[ignore = "needs Python"]
fn a_fix_does_not_bring_in_the_disputed_reading() {
    let desk = Desk::with("a.py", FLOOD);
    let (report, _) = desk.judge("firestorm", &["a.py", "--python=cpython"]);
    let fixed = report["fix"]["program"].as_str().unwrap_or_else(|| panic!("{report}"));
    let lone_cell = "2 1\n0 0 0 0\n0 9 0 0\n0 0 0 0\n0 0 0 0\n0\n";
    assert_eq!(finish(desk.command("python3", &[fixed]), lone_cell.as_bytes()).ok(), "8\n1\n", "{report}");
}
