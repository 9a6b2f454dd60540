//! Code for a phase, with holes for a learner's own variables. It takes the place of a phase that no small edit mends.
//!
//! ```text
//! # melt python          a section, and its language: python, cpp, java, or c for all three with braces
//! @icy = $to[r][c]       @ marks a name of the recipe's own, and $ a hole: see syntax::edits::rewrites
//! <tally>                stands for each section of that name in turn
//! ```
//!
//! Sections of one name are alternatives. The phases of a step go into `step`, at `<phases>`.

use super::frame::{ANSWER, Phase, START};

/// Every way that `book` has to do these phases, in any of these languages.
pub fn all(book: &str, phases: &[&Phase], languages: &[&str]) -> Vec<String> {
    let calls: Vec<_> = phases
        .iter()
        .filter(|&&phase| ![&START, &ANSWER].contains(&phase))
        .map(|phase| format!("<{}>", phase.id))
        .collect();
    let book = book.replace("<phases>", &calls.join("\n"));
    let sections = book.split("\n# ").skip(1).filter_map(|section| {
        let (head, code) = section.split_once('\n')?;
        let (name, language) = head.split_once(' ')?;
        languages.contains(&language).then_some((name, code.trim_end()))
    });
    match (calls.is_empty(), phases.contains(&&ANSWER)) {
        (true, false) => Vec::new(),
        (is_answer, _) => expand(if is_answer { "<answer>" } else { "<step>" }, &sections.collect::<Vec<_>>()),
    }
}

fn expand(code: &str, sections: &[(&str, &str)]) -> Vec<String> {
    let ways = |line: &str| {
        let Some(wanted) = line.trim_start().strip_prefix('<').and_then(|it| it.strip_suffix('>')) else {
            return vec![line.to_owned()];
        };
        let indent = &line[..line.len() - line.trim_start().len()];
        let ways = sections.iter().filter(|&&(name, _)| name == wanted).flat_map(|(_, code)| expand(code, sections));
        ways.map(|way| format!("{indent}{}", way.replace('\n', &format!("\n{indent}")))).collect()
    };
    let join = |above: Vec<String>, below: Vec<String>| {
        above.iter().flat_map(|above| below.iter().map(move |below| format!("{above}\n{below}"))).collect()
    };
    code.lines().map(ways).reduce(join).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::scripted::problem;

    const BOOK: &str =
        "\n# step c\nopen\n<phases>\n\n# turn c\nif\n  <way>\n# way c\na\nb\n# way java\nj\n# melt c\nm\n";

    #[test]
    fn alternatives_multiply_and_keep_their_indentation() {
        let phases = problem("firestorm").phases;
        assert_eq!(all(BOOK, phases, &["c", "java"]), ["open\nif\n  a\n  b\nm", "open\nif\n  j\nm"]);
        assert_eq!(all(BOOK, &phases[1..], &["c"]), ["open\nm"]);
    }

    #[test]
    fn a_phase_with_no_section_has_no_recipe() {
        assert!(all(BOOK, &[&ANSWER], &["c"]).is_empty());
        assert!(all(BOOK, problem("firestorm").phases, &["python"]).is_empty());
    }
}
