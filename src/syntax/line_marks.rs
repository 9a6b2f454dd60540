//! Makes a C or C++ program keep the number of its current line, for `runtime/checks.c` to report, and
//! lets that fill the variables which are declared with no value.
//!
//! That needs no debugger and no symbols, which a learner's toolchain may lack.

use super::grammar::{condition, is_loop};
use super::splices::Splices;
use super::statements::{can_be_preceded, function_bodies, precede};
use super::tree::{Tree, descendants, line};
use super::unset;

pub fn marked(tree: &Tree) -> String {
    let mut splices = Splices::default();
    for body in function_bodies(tree) {
        splices.before(body.start_byte() + 1, "SANGEO_ENTER;");
        // Some compilers trap where a function lacks its `return`. That is no access out of bounds.
        splices.before(body.end_byte() - 1, "sangeo_line=0;");
    }
    for statement in descendants(tree.root()).into_iter().filter(|&node| can_be_preceded(tree, node)) {
        precede(&mut splices, statement, &format!("sangeo_line={};", line(statement)));
        if let Some(condition) = condition(tree, statement).filter(|_| is_loop(tree, statement)) {
            splices.before(condition.start_byte(), format!("sangeo_line={},", line(condition)));
        }
    }
    for (number, variable) in (1..).zip(unset::variables(tree)) {
        variable.fill(number, &mut splices);
    }
    splices.apply(tree.code)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Language;

    fn marks(body: &str) -> String {
        let code = format!("void f() {{\n{body}\n}}");
        let marked = marked(&Tree::parse(&code, Language::Cpp).unwrap());
        assert_eq!(marked.lines().count(), code.lines().count());
        marked.lines().skip(1).take(body.lines().count()).collect::<Vec<_>>().join("\n").replace("sangeo_line=", "@")
    }

    #[test]
    fn a_lone_statement_gets_braces_and_a_loop_marks_each_test() {
        assert_eq!(
            marks("for (int i = 0; a[i]; i++)\nif (i) g(); else h();"),
            "@2;for (int i = 0; @2,a[i]; i++)\n{@3;if (i) {@3;g();} else {@3;h();}}"
        );
    }

    #[test]
    fn a_macro_keeps_its_body() {
        assert_eq!(marks("FOR(i, 0, n) a[i] = 1;\ng();"), "@2;FOR(i, 0, n) a[i] = 1;\n@3;g();");
    }
}
