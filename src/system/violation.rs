//! Reads what stopped a checked build: the sanitizers' and the library's words, and `runtime/checks.c`'s line.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::judge::{Execution, Offence, Violation};

static SANITIZED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"(?:solution\.c(?:pp)?:(?<line>\d+):\d+)?: runtime error: (?:(?<overflow>signed integer overflow|negation of)",
        r"|index (?<index>-?\d+) out of bounds for type '[^\[']*\[(?<size>\d+)\]|index -?\d+ out of bounds)",
    ))
    .expect("it is fixed")
});
/// A fault at an address near no array, or of the stack as a whole, is not known to be an index's doing.
static OUT_OF_BOUNDS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"AddressSanitizer: [\w-]*buffer-(over|under)flow|AddressSanitizer: container-overflow",
        r"|(bits/|include/c\+\+/).*Assertion .*(size\(\)|empty\(\)|_Nm)|subscript out of range|called on empty",
    ))
    .expect("it is fixed")
});

pub fn read(execution: &Execution) -> Option<Violation> {
    let (cause, marked) = str::from_utf8(&execution.records).ok()?.trim_end().split_once(' ')?;
    let marked = marked.parse().ok().filter(|&line| line > 0)?;
    if let Some(found) = SANITIZED.captures(&execution.stderr) {
        let number = |name| found.name(name)?.as_str().parse::<i64>().ok();
        let offence = match found.name("overflow") {
            Some(_) => Offence::SignedOverflow,
            None => Offence::OutOfBounds { index_and_size: number("index").zip(number("size")) },
        };
        return Some(Violation { offence, line: number("line").map_or(marked, |line| line as usize) });
    }
    let offence = match cause {
        _ if OUT_OF_BOUNDS.is_match(&execution.stderr) => Offence::OutOfBounds { index_and_size: None },
        "trap" => Offence::Either,
        _ => return None,
    };
    Some(Violation { offence, line: marked })
}
