use super::course::{PYTHON, Subject};
use super::with_installed;
use crate::support::*;

/// All at the top level, and in comprehensions, which CPython 3.12 began to run in their owner's frame.
const COMPREHENSIONS: Subject = Subject {
    code: include_str!("../../systems/comprehensions.py"),
    crash: ("x + a < n and", "x + a <= n and"),
    hang: ("    d, s = map", "    while n > 0: pass\n    d, s = map"),
    ..PYTHON
};

fn takes_all(version: &str) {
    let system = with_installed(&format!("python-{version}"));
    for subject in [PYTHON, COMPREHENSIONS] {
        let report = system.takes(&subject);
        assert!(report["toolchain"].as_str().unwrap().starts_with(&format!("CPython {version}")), "{report}");
    }
    let ran = system.judge(&Desk::with("a.py", read("examples/slip.py")), &["a.py", "--python=cpython"]);
    let readme = read("README.md");
    let wrong_value = readme.lines().find(|line| line.starts_with("First wrong value")).unwrap();
    assert!(ran.out.contains(wrong_value) && ran.out.contains("--> a.py:18"), "{}", ran.out);
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn version_3_8() {
    takes_all("3.8");
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn version_3_12_3() {
    takes_all("3.12.3");
}

#[test]
#[ignore = "needs scripts/test --systems"]
fn version_3_14() {
    takes_all("3.14");
}
