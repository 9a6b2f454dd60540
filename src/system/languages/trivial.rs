//! A program in each language that cannot be wrong, and what to say if it fails all the same.

use crate::judge::Language;
use crate::text::{Text, text};

const SHOWN_LINES: usize = 8;

/// It needs the same library as the learner's `code`.
pub fn program(language: Language, code: &str) -> &'static str {
    match language {
        Language::C => "#include <stdio.h>\nint main(void) { puts(\"0\"); }",
        Language::Cpp if code.contains("bits/stdc++.h") => "#include <bits/stdc++.h>\nint main() { std::cout << 0; }",
        Language::Cpp => "#include <iostream>\nint main() { std::cout << 0; }",
        Language::Java => "public class Main { public static void main(String[] arguments) {} }",
        Language::Kotlin => "fun main() {}",
        Language::Python(_) | Language::JavaScript => "0",
        Language::Go => "package main\nfunc main() {}",
        Language::Rust => "fn main() {}",
    }
}

pub fn failed(language: Language, message: &str) -> Text {
    let advice = if language.is_c_family() {
        Text::new(
            "컴파일러를 다시 설치해 보세요. Windows의 MinGW는 C:\\mingw64처럼 한글과 공백이 없는 경로에 두어야 합니다",
            "Reinstall the compiler. On Windows, MinGW must lie on a path in ASCII with no spaces, such as C:\\mingw64",
        )
    } else {
        Text::new(
            "이 언어를 다시 설치한 뒤 터미널을 새로 열어 보세요",
            "Reinstall the language, then open a new terminal",
        )
    };
    let message: String = message.lines().take(SHOWN_LINES).map(|line| format!("\n  {line}")).collect();
    text!(
        "이 컴퓨터에서는 아주 간단한 프로그램도 빌드되거나 실행되지 않아서 채점할 수 없습니다. {advice}.{message}",
        "even a trivial program cannot be built and run on this machine, so there is no verdict. {advice}.{message}",
        advice = advice
    )
}
