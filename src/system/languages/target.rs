//! The flags that follow from what a toolchain says of itself, which need not be the system that we were built for.

use crate::judge::Language;
use crate::system::platform::STACK_BYTES;

/// A target triple, such as `x86_64-w64-mingw32`.
#[derive(Clone, Copy)]
pub struct Target<'a>(pub &'a str);

impl Target<'_> {
    fn is(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.0.contains(word))
    }

    pub fn is_linux(self) -> bool {
        self.is(&["linux"])
    }

    pub fn is_msvc(self) -> bool {
        self.is(&["msvc"])
    }

    pub fn is_mingw(self) -> bool {
        self.is(&["mingw", "windows-gnu"])
    }

    /// For the linker itself. On Linux the stack is ours to set.
    pub fn stack_flags(self) -> Vec<String> {
        if self.is_msvc() {
            vec![format!("/STACK:{STACK_BYTES}")]
        } else if self.is_mingw() || self.is(&["cygwin", "msys"]) {
            vec!["--stack".to_owned(), STACK_BYTES.to_string()]
        } else if self.is(&["apple"]) {
            vec!["-stack_size".to_owned(), format!("{STACK_BYTES:#x}")]
        } else {
            Vec::new()
        }
    }

    /// The same, for a compiler to pass on.
    pub fn stack_flag(self) -> Option<String> {
        Some(self.stack_flags()).filter(|flags| !flags.is_empty()).map(|flags| format!("-Wl,{}", flags.join(",")))
    }
}

/// GCC or clang, by its answers to `--version` and `-dumpmachine`.
#[derive(Hash)]
pub struct Identity {
    pub version: String,
    pub machine: String,
}

impl Identity {
    pub fn target(&self) -> Target<'_> {
        Target(&self.machine)
    }

    fn is_clang(&self) -> bool {
        self.version.contains("clang")
    }

    /// GCC's number comes after the brackets with its packager's name.
    fn gcc_major(&self) -> Option<u32> {
        let number = self.version.lines().next().filter(|_| !self.is_clang())?.split_once(") ")?.1;
        number.split('.').next()?.parse().ok()
    }

    /// Its `<filesystem>` does not compile as C++17, and takes `bits/stdc++.h` with it.
    pub fn has_broken_header(&self) -> bool {
        self.target().is_mingw() && self.gcc_major() == Some(8)
    }

    /// The contest's, or the newest that it knows.
    pub fn standard(&self, language: Language) -> &'static str {
        match language {
            Language::C => "-std=gnu11",
            _ if self.gcc_major().is_some_and(|major| major < 5) => "-std=gnu++1y",
            _ => "-std=gnu++17",
        }
    }

    /// What makes it accept all that the contest's GCC does.
    pub fn leniency(&self, language: Language) -> &'static [&'static str] {
        match language {
            Language::Cpp if self.is_clang() => {
                &["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"]
            }
            Language::C if self.is_clang() => &[
                "-Wno-implicit-function-declaration",
                "-Wno-implicit-int",
                "-Wno-int-conversion",
                "-Wno-incompatible-pointer-types",
                "-Wno-return-type",
            ],
            Language::C if self.gcc_major() >= Some(14) => &["-fpermissive"],
            _ => &[],
        }
    }

    /// ARM answers a division by zero with 0, where the contest's processor stops the program.
    pub fn traps(&self) -> &'static [&'static str] {
        let is_arm = self.machine.starts_with("arm") || self.machine.starts_with("aarch64");
        if is_arm { &["-fsanitize=integer-divide-by-zero", "-fsanitize-undefined-trap-on-error"] } else { &[] }
    }

    pub fn linking(&self) -> Vec<String> {
        let target = self.target();
        let libraries = [("-lm", !target.is_msvc()), ("-static", target.is_mingw())];
        let libraries = libraries.into_iter().filter(|&(_, is_wanted)| is_wanted).map(|(flag, _)| flag.to_owned());
        libraries.chain(target.stack_flag()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compiler(version: &str, machine: &str) -> Identity {
        Identity { version: version.to_owned(), machine: machine.to_owned() }
    }

    #[test]
    fn each_linker_gets_only_the_flags_that_it_knows() {
        let linking = |machine| compiler("", machine).linking().join(" ");
        assert_eq!(linking("x86_64-linux-gnu"), "-lm");
        assert_eq!(linking("x86_64-w64-mingw32"), "-lm -static -Wl,--stack,268435456");
        assert_eq!(linking("x86_64-pc-windows-msvc"), "-Wl,/STACK:268435456");
        assert_eq!(linking("arm64-apple-darwin23.4.0"), "-lm -Wl,-stack_size,0x10000000");
    }

    #[test]
    fn gcc_is_told_apart_by_its_version() {
        let old = "g++.exe (x86_64-posix-seh-rev0, Built by MinGW-W64 project) 8.1.0\nCopyright (C) 2018";
        let new = "gcc.exe (MinGW-W64 x86_64-ucrt-posix-seh, r3) 14.2.0";
        let broken = [old, new].map(|version| compiler(version, "x86_64-w64-mingw32").has_broken_header());
        assert_eq!((broken, compiler(old, "x86_64-linux-gnu").has_broken_header()), ([true, false], false));
        assert_eq!([old, new].map(|version| compiler(version, "").leniency(Language::C).len()), [0, 1]);
        let standards = ["g++.exe (tdm64-1) 4.9.2", old].map(|version| compiler(version, "").standard(Language::Cpp));
        assert_eq!(standards, ["-std=gnu++1y", "-std=gnu++17"]);
    }
}
