//! `bits/stdc++.h`: a stand-in where the compiler lacks it, and a precompiled copy, since parsing it is
//! most of a build.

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

pub fn stand_in() -> String {
    STANDARD_HEADERS.split_whitespace().map(|header| format!("#include <{header}>\n")).collect()
}

/// Whether the code includes it before anything that could change what it means.
pub fn opens(code: &str) -> bool {
    static OPENING: LazyLock<Regex> = LazyLock::new(|| {
        let harmless = r"\s|//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/|#\s*(?:include\s*<.*>|pragma.*\n|define\s+_CRT_\w+.*\n)";
        Regex::new(&format!(r#"\A(?:{harmless})*#\s*include\s*[<"]bits/stdc\+\+\.h[>"]"#)).expect("it is fixed")
    });
    OPENING.is_match(code)
}

pub struct Precompiled(PathBuf);

impl Precompiled {
    pub fn get(build: &Build, compiler: &Path, identity: &Identity, flags: &[&str]) -> Option<Self> {
        let make = |folder: &Path| {
            let mut precompile = command(compiler, flags.iter().copied().chain(["-x", "c++-header", "-idirafter"]));
            // Both GCC and clang look for this file beside a header that is named with `-include`.
            precompile.arg(folder).arg(folder.join("all.h")).arg("-o").arg(folder.join("all.h.gch"));
            let written = std::fs::create_dir_all(folder.join("bits"))
                .and_then(|()| std::fs::write(folder.join("bits/stdc++.h"), stand_in()))
                .and_then(|()| std::fs::write(folder.join("all.h"), "#include <bits/stdc++.h>\n"));
            written.is_ok() && build.compile(precompile).is_ok()
        };
        cache::entry("header", (compiler, identity, flags, STANDARD_HEADERS), make).map(Self)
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
        let before = |lines: &str| opens(&format!("{lines}#include<bits/stdc++.h>\nint main() {{}}"));
        assert!(before("") && before("// 풀이\n/* a\n * b */\n#define _CRT_SECURE_NO_WARNINGS\n#include <cstdio>\n"));
        assert!(!before("#define _GLIBCXX_DEBUG\n") && !before("#ifdef LOCAL\n") && !before("// ") && !before("/* "));
    }
}
