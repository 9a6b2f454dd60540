//! A copy of a C, C++ or Java program with probes in it, and with many edits that a number switches between.
//!
//! Each change is lifted to the smallest *site* around it that a test can be put in front of:
//!
//! ```text
//! if (nx < n)     becomes   if (variant == 7 ? nx <= n : nx < n)
//! a[i] += 1;      becomes   {if (variant == 8) {a[i] = 1;} else a[i] += 1;}
//! ```
//!
//! The program's own text is only ever added to, so sites can lie within each other.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::edits::Edit;
use super::grammar::{condition, is_any, is_block, is_declaration, is_function, is_list};
use super::node::Node;
use super::outline::Outline;
use super::probes::Probes;
use super::splices::{Splice, Splices};
use super::statements::can_be_preceded;
use super::tree::{Tree, ancestors, children, contains, descendants, field, is_field};
use regex_lite::Regex;

/// Opens the lines that belong to a variant, and, with no number, those that follow them.
const MARK: &str = "/*variant ";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Site<'t> {
    Statement(Node<'t>),
    Condition(Node<'t>),
    Value(Node<'t>),
    /// An expression that is there for its effect, as in the head of a `for`.
    Effect(Node<'t>),
    /// A byte between the statements of a block.
    Gap(usize),
}

/// The text that each site has in one variant of the program.
pub struct Switch<'t>(Vec<(Site<'t>, String)>);

impl<'t> Switch<'t> {
    /// `None` for an edit that no run can switch on, such as an array's size in C.
    pub fn of(outline: &Outline<'t>, edit: &Edit) -> Option<Self> {
        let tree = outline.tree;
        // What goes at the very top is an `#include`, and every instrumented copy has it.
        let splices: Vec<_> = edit.splices.iter().filter(|splice| splice.range != (0..0)).collect();
        let mut sites = splices.iter().map(|splice| site_of(tree, splice)).collect::<Option<Vec<_>>>()?;
        let is_within = |inner: Site, outer: Site| match (inner, outer.node()) {
            (Site::Gap(at), Some(outer)) => outer.start_byte() < at && at < outer.end_byte(),
            (inner, Some(outer)) => inner.node().is_some_and(|inner| contains(outer, inner)),
            (_, None) => false,
        };
        let all = sites.clone();
        sites.retain(|&site| !all.iter().any(|&outer| outer != site && is_within(site, outer)));
        sites.sort_by_key(|site| site.node().map(|node| node.start_byte()));
        sites.dedup();
        let splices: Vec<_> = splices.into_iter().chain(outline.reach.stand_ins.iter()).collect();
        let text = |site: Site| match site {
            Site::Gap(at) => edit.splices.apply_within(tree.code, at..at),
            _ => rewritten(tree, site.node().expect("only a gap has none"), &splices),
        };
        Some(Self(sites.into_iter().map(|site| (site, text(site))).collect()))
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(_, text)| text.split_whitespace().map(str::len).sum::<usize>()).sum()
    }
}

impl<'t> Site<'t> {
    fn node(self) -> Option<Node<'t>> {
        match self {
            Self::Statement(node) | Self::Condition(node) | Self::Value(node) | Self::Effect(node) => Some(node),
            Self::Gap(_) => None,
        }
    }
}

/// A node's text after the splices. One that removes a whole line reaches past the node's ends.
fn rewritten(tree: &Tree, node: Node<'_>, splices: &[&Splice]) -> String {
    let (start, end) = (node.start_byte(), node.end_byte());
    let is_inside = |range: &std::ops::Range<usize>| range.start < end && start < range.end;
    let inside = splices.iter().filter(|splice| is_inside(&splice.range));
    let clipped =
        inside.map(|Splice { range, text, .. }| Splices::of(range.start.max(start)..range.end.min(end), text));
    clipped.collect::<Splices>().apply_within(tree.code, start..end)
}

fn site_of<'t>(tree: &'t Tree, splice: &Splice) -> Option<Site<'t>> {
    let old = &tree.code[splice.range.clone()];
    let start = splice.range.end - old.trim_start().len();
    let end = start + old.trim().len();
    let is_around = |node: &Node<'_>| match old.is_empty() {
        true => node.start_byte() < start && end < node.end_byte(),
        false => node.start_byte() <= start && end <= node.end_byte(),
    };
    let innermost =
        std::iter::successors(Some(tree.root()), |&node| children(node).into_iter().find(is_around)).last()?;
    if old.is_empty() && is_block(innermost) {
        return Some(Site::Gap(start));
    }
    [innermost].into_iter().chain(ancestors(innermost)).find_map(|node| as_site(tree, node))
}

fn as_site<'t>(tree: &Tree, node: Node<'t>) -> Option<Site<'t>> {
    let parent = node.parent()?;
    let is_tested = ancestors(node).take(2).any(|outer| !is_block(outer) && condition(tree, outer) == Some(node));
    if node.has_error() || is_declaration(node) || is_list(node) {
        None
    } else if is_tested && !is_any(parent, "conditional_expression ternary_expression") {
        // Java takes what follows `while (true)` to be out of reach.
        (node.kind() != "true").then_some(Site::Condition(node))
    } else if can_be_preceded(tree, node) || (is_block(node) && is_function(parent)) {
        Some(Site::Statement(node))
    } else if parent.kind() == "for_statement" && !is_field(node, "body") {
        Some(Site::Effect(node))
    } else {
        is_initial_value(tree, node).then_some(Site::Value(node))
    }
}

/// Whether it is a declared variable's value, or an entry or an argument of one.
fn is_initial_value(tree: &Tree, node: Node<'_>) -> bool {
    let is_group = |node| is_list(node) || is_any(node, "argument_list");
    let value = ancestors(node).take_while(|&outer| is_group(outer)).last().unwrap_or(node);
    let declarator = value.parent().filter(|&outer| is_any(outer, "init_declarator variable_declarator"));
    // A constant may be needed while compiling.
    let is_constant = || {
        let declaration = declarator.and_then(|declarator| declarator.parent()).map_or("", |whole| tree.text(whole));
        declaration.contains("constexpr") || (value == node && declaration.split(' ').any(|word| word == "const"))
    };
    !is_group(node) && declarator.is_some_and(|declarator| field(declarator, "value") == Some(value)) && !is_constant()
}

/// The variants are numbered from 1.
pub fn instrumented<'t>(outline: &'t Outline<'t>, switches: &[(usize, Switch<'t>)], has_variables: bool) -> String {
    static LOOP: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(\bwhile\s*\(|\bfor\s*\((?:[^;()]|\([^;()]*\))*;)\s*([^;\s])").expect("it is fixed")
    });
    let tree = outline.tree;
    let (variant, burn, effect, truth) = match tree.is_java() {
        true => ("sangeo.Probes.variant", "sangeo.Probes.burn()", "sangeo.Probes.use", ""),
        false => ("sangeo_variant", "sangeo_burn()", "", "(bool)"),
    };
    let (mut choices, burning): (HashMap<Site, String>, _) = (HashMap::new(), format!("${{1}}{burn}&&${{2}}"));
    for (number, (site, text)) in
        switches.iter().flat_map(|(number, switch)| switch.0.iter().map(move |at| (number, at)))
    {
        // A variant's text has no probes, so its loops must use up fuel by themselves.
        let (text, test) = (LOOP.replace_all(text, &burning), format!("{variant}=={number}"));
        let choice = match site {
            Site::Statement(_) => format!("if({test}){{{text}\n}}else"),
            // A `continue` here may come before its loop's first probe.
            Site::Gap(_) => format!("if({test}&&{burn}){{{text}\n}}"),
            Site::Condition(_) => format!("{test}?{truth}({text}\n):"),
            Site::Effect(_) if !tree.is_java() => format!("{test}?(void)({text}\n):"),
            Site::Effect(_) | Site::Value(_) => format!("{test}?({text}\n):"),
        };
        *choices.entry(*site).or_default() += &format!("\n{MARK}{number}*/{choice}");
    }

    let (probes, mut splices) = (Probes::new(outline, has_variables), outline.reach.stand_ins.clone());
    if !tree.is_java() {
        splices.before(0, "#include <string.h>\n");
    }
    for (site, choices) in &choices {
        if let Site::Gap(at) = *site {
            splices.before(at, format!("{choices}\n{MARK}*/"));
        }
    }
    for node in descendants(tree.root()) {
        probes.add(node, &mut splices);
        let own = if tree.is_java() { "(" } else { "(void)(" };
        let wrappers = [
            (Site::Statement(node), "{".to_owned(), " ".to_owned(), "}"),
            (Site::Condition(node), "(".to_owned(), format!("{truth}("), "))"),
            (Site::Value(node), "(".to_owned(), "(".to_owned(), "))"),
            (Site::Effect(node), format!("{effect}("), own.to_owned(), "))"),
        ];
        for (site, opening, own, closing) in wrappers {
            if let Some(choices) = choices.get(&site) {
                splices.before(node.start_byte(), format!("{opening}{choices}\n{MARK}*/{own}"));
                splices.after(node.end_byte(), closing);
            }
        }
    }
    splices.apply(tree.code)
}

/// The variants that a compiler's message finds fault with.
pub fn blamed_variants(instrumented: &str, message: &str) -> Vec<usize> {
    static LINE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\.(?i:c|cc|cpp|cxx|c\+\+|java)[:(](\d+)[:,)]").expect("it is fixed"));
    let mut owner = None;
    let owners = instrumented.lines().map(|line| {
        if let Some((number, _)) = line.strip_prefix(MARK).and_then(|rest| rest.split_once('*')) {
            owner = number.parse().ok();
        }
        owner
    });
    let owners: Vec<Option<usize>> = owners.collect();
    // For an error within a macro or a template, only a note says where that was used.
    let tells_a_use = |note: &str| ["macro", "instantiation", "while substituting"].iter().any(|it| note.contains(it));
    let own_lines =
        message.lines().filter(|line| !line.starts_with(['/', ' ']) && (!line.contains("note:") || tells_a_use(line)));
    own_lines.filter_map(|line| *owners.get(LINE.captures(line)?[1].parse::<usize>().ok()?.checked_sub(1)?)?).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Language;
    use crate::syntax::edits;

    #[test]
    fn no_variant_can_loop_without_using_up_fuel() {
        let code =
            "int a[9], n; int main() { int k = 0; while (k < n) { for (int i = f(n); i < n; i++) a[i]++; k++; } }";
        let tree = Tree::parse(code, Language::Cpp).unwrap();
        let outline = Outline::of(&tree);
        let all = edits::all(&outline, |_| true);
        let switches: Vec<_> = (1..).zip(all.iter().filter_map(|edit| Switch::of(&outline, edit))).collect();
        let copy = instrumented(&outline, &switches, true);
        let variants = || copy.split(MARK).filter(|text| text.starts_with(char::is_numeric));
        // One in the place of a statement comes after that statement's probe.
        let skips = variants().filter(|text| text.contains("continue") && !text.contains("}else")).collect();
        for looping in [skips, Vec::from_iter(variants().filter(|text| text.contains("for (int i")))] {
            assert!(!looping.is_empty());
            assert_eq!(looping.iter().find(|text| !text.contains("sangeo_burn()")), None);
        }
    }

    #[test]
    fn an_error_in_a_header_is_blamed_on_the_variant_that_led_there() {
        let instrumented = format!("int a;\n{MARK}7*/x\n{MARK}8*/y\n{MARK}9*/z\n");
        let message = "In file included from /usr/include/bits/stdc++.h:2:\n\
            C:/mingw64/include/bits/stl_pair.h:2:5: error: static assertion failed\n\
            a.cpp:3:8: note: while substituting deduced template arguments\n\
            a.cpp:4:8: note: previous definition is here";
        assert_eq!(blamed_variants(&instrumented, message), [8]);
    }
}
