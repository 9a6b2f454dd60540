//! The standard headers: a stand-in where the compiler lacks `bits/stdc++.h`, and precompiled copies, since parsing
//! them is most of a build.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::build::Build;
use super::target::Identity;
use super::tool::command;
use crate::system::cache;

/// What it brings in, for Apple's clang and MSVC.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstddef cstdint \
    cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator limits list map memory \
    numeric optional queue random regex set sstream stack stdexcept string string_view tuple type_traits unordered_map \
    unordered_set utility valarray variant vector";

const ALL: &str = "bits/stdc++.h";
/// The slowest of those that most programs name. Each set of them takes room in the cache, so they are few.
const COMMON: [&str; 4] = ["iostream", "vector", "algorithm", "queue"];

pub fn stand_in() -> String {
    including(STANDARD_HEADERS.split_whitespace())
}

fn including<'a>(headers: impl IntoIterator<Item = &'a str>) -> String {
    headers.into_iter().map(|header| format!("#include <{header}>\n")).collect()
}

/// Those worth precompiling that the code includes before anything that could change what they mean.
fn opening(code: &str) -> Vec<&'static str> {
    static HARMLESS: LazyLock<Regex> = LazyLock::new(|| {
        let comment = r"//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/";
        let directive = r#"include\s*(?:<(.*?)>|"(bits/stdc\+\+\.h)")|pragma.*\n|define\s+_CRT_\w+.*\n"#;
        Regex::new(&format!(r"\A(?:\s+|{comment}|#\s*(?:{directive}))")).expect("it is fixed")
    });
    let (mut rest, mut named) = (code, Vec::new());
    while let Some(found) = HARMLESS.captures(rest) {
        named.extend(found.get(1).or(found.get(2)).map(|name| name.as_str()));
        rest = &rest[found[0].len()..];
    }
    if named.contains(&ALL) { vec![ALL] } else { COMMON.into_iter().filter(|header| named.contains(header)).collect() }
}

pub struct Precompiled(PathBuf);

impl Precompiled {
    pub fn get(build: &Build, code: &str, compiler: &Path, identity: &Identity, flags: &[&str]) -> Option<Self> {
        let includes = Some(including(opening(code))).filter(|includes| !includes.is_empty())?;
        let make = |folder: &Path| {
            let mut precompile = command(compiler, flags.iter().copied().chain(["-x", "c++-header", "-idirafter"]));
            // Both GCC and clang look for this file beside a header that is named with `-include`.
            precompile.arg(folder).arg(folder.join("all.h")).arg("-o").arg(folder.join("all.h.gch"));
            let written = std::fs::create_dir_all(folder.join("bits"))
                .and_then(|()| std::fs::write(folder.join(ALL), stand_in()))
                .and_then(|()| std::fs::write(folder.join("all.h"), &includes));
            written.is_ok() && build.compile(precompile).is_ok()
        };
        cache::entry("header", (compiler, identity, flags, &includes, STANDARD_HEADERS), make).map(Self)
    }

    pub fn path(&self) -> PathBuf {
        self.0.join("all.h")
    }

    /// A build has failed with it, and passed without.
    pub fn distrust(&self) {
        cache::distrust(&self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_cannot_change_the_header_may_come_before_it() {
        let before = |lines: &str| opening(&format!("{lines}#include<bits/stdc++.h>\nint main() {{}}")) == [ALL];
        assert!(before("") && before("// 풀이\n/* a\n * b */\n#define _CRT_SECURE_NO_WARNINGS\n#include <cstdio>\n"));
        assert!(!before("#define _GLIBCXX_DEBUG\n") && !before("#ifdef LOCAL\n") && !before("// ") && !before("/* "));
    }

    #[test]
    fn no_header_is_precompiled_that_the_program_does_not_open_with() {
        let code = "#include <vector>\n// #include <queue>\n#include<map>\n#include <iostream>\nint count;\n#include <algorithm>";
        assert_eq!(opening(code), ["iostream", "vector"]);
        assert!(opening("#include <cstdio>\n#include \"mine.h\"\n#include <vector>\n").is_empty());
    }
}
