//! The line of a crash, the loop of a hang, and the lines where the time goes.

use std::collections::BTreeMap;

use regex_lite::Regex;

use super::location::{MOST_LINES, Reason, Suspect};
use crate::explain::record::{Record, common_start};
use crate::syntax::Outline;

/// A line that takes less of the time is not worth naming.
const LEAST_PERCENT: u64 = 8;

/// The innermost line of the learner's own file in a stack trace.
pub fn from_trace(stderr: &str, file: &str) -> Option<Suspect> {
    let pattern = |pattern: String| Regex::new(&pattern).expect("the name is escaped");
    let file = regex_lite::escape(file);
    // Python lists the innermost call last, and the others first.
    let python = pattern(format!(r#"File "{file}", line (\d+)"#)).captures_iter(stderr).last();
    let line =
        python.or_else(|| pattern(format!(r"(?m)(?:^|[(/\\ ]){file}:(\d+)")).captures(stderr))?[1].parse().ok()?;
    Some(Suspect::new(line, Reason::Crashed { index_and_size: bad_index(stderr) }))
}

fn bad_index(stderr: &str) -> Option<(i64, Option<i64>)> {
    const WORDINGS: [&str; 4] = [
        r"Index (-?\d+) out of bounds for length (\d+)",
        r"(?i)Index:? (-?\d+),? ?(?:Size:|length) (\d+)",
        r"\[(-?\d+)\] with length (\d+)",
        // Java 8 has only the index.
        r"(?m)IndexOutOfBoundsException: (?:\w+ index out of range: )?(-?\d+)\s*$",
    ];
    let found = WORDINGS.iter().find_map(|wording| Regex::new(wording).expect("it is fixed").captures(stderr))?;
    Some((found[1].parse().ok()?, found.get(2).and_then(|size| size.as_str().parse().ok())))
}

/// The statement that a native program had reached.
pub fn last_statement(outline: &Outline, record: &Record) -> Option<Suspect> {
    let line = outline.statements[record.events.last().filter(|_| !record.ran_dry())?.statement].line;
    Some(Suspect::new(line, Reason::Crashed { index_and_size: None }))
}

/// The innermost loop that was in progress for the whole second half of a run.
pub fn endless_loop(outline: &Outline, record: &Record) -> Option<Suspect> {
    let mut late =
        record.events[record.events.len() / 2..].iter().map(|event| &*event.context).filter(|_| record.ran_dry());
    let first = late.next()?;
    let looping =
        late.fold(first, common_start).iter().map(|&nth| &outline.statements[nth]).rfind(|outer| outer.is_loop())?;
    Some(Suspect::new(looping.line, Reason::Loops))
}

pub fn busiest_lines(outline: &Outline, record: &Record) -> Vec<Suspect> {
    let mut by_line = BTreeMap::new();
    for &(statement, time) in &record.profile {
        *by_line.entry(outline.statements[statement].line).or_insert(0) += time;
    }
    let all: u64 = by_line.values().sum();
    let mut shares: Vec<_> = by_line.into_iter().map(|(line, time)| (line, 100 * time / all.max(1))).collect();
    shares.sort_by_key(|&(_, percent)| std::cmp::Reverse(percent));
    let busiest = shares.into_iter().take(MOST_LINES).filter(|&(_, percent)| percent >= LEAST_PERCENT);
    busiest.map(|(line, percent)| Suspect::new(line, Reason::TakesTime { percent })).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trace_gives_the_innermost_line_of_the_learners_file() {
        let found = |stderr, file| from_trace(stderr, file).map(|suspect| (suspect.line, suspect.reason));
        let crashed = |line, index_and_size| Some((line, Reason::Crashed { index_and_size }));
        let python =
            "File \"a (1).py\", line 9, in <module>\nFile \"a (1).py\", line 4, in f\nFile \"heapq.py\", line 80";
        assert_eq!(found(python, "a (1).py"), crashed(4, None));
        let java = "Index -1 out of bounds for length 5\n\tat java.util.List.get(ArrayList.java:427)\n\tat Main.f(List.java:12)\n\tat Main.main(List.java:30)";
        assert_eq!(found(java, "List.java"), crashed(12, Some((-1, Some(5)))));
        assert_eq!(found("thread 'main' panicked at a.rs:7:5:", "a.rs"), crashed(7, None));
        assert_eq!(found("Segmentation fault", "a.c"), None);
    }

    #[test]
    fn each_java_has_its_words_for_a_bad_index() {
        for (message, expected) in [
            ("ArrayIndexOutOfBoundsException: -1\r\n\tat Main.f(Main.java:3)", Some((-1, None))),
            ("StringIndexOutOfBoundsException: String index out of range: 7\n", Some((7, None))),
            ("StringIndexOutOfBoundsException: index 7,length 3\n", Some((7, Some(3)))),
            ("IndexOutOfBoundsException: Index: 4, Size: 4\n", Some((4, Some(4)))),
            ("ArrayIndexOutOfBoundsException: 4 >= 2\n", None),
            ("NegativeArraySizeException: -1\n", None),
        ] {
            assert_eq!(bad_index(message), expected, "{message}");
        }
    }
}
