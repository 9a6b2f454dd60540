//! What a program might have had to ask at some place: a bound, a mark, a count.

use super::editor::{Editor, distinct};
use super::tokens::is_numeric;
use super::weights;
use crate::syntax::Node;
use crate::syntax::grammar::{
    binary, condition, element, is_any, is_call, is_logical, is_loop, is_name, is_whole_element,
};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{children, contains, descendants, field, line};
use crate::syntax::variables::Variable;

/// Something that can be asked, as the words for yes and for no.
#[derive(PartialEq)]
pub struct Test {
    pub holds: String,
    pub fails: String,
    /// It keeps an index in range, and so goes first.
    pub is_bound: bool,
}

/// What might have to be asked at this byte of the current statement.
pub fn tests(editor: &Editor, at: usize) -> Vec<(f32, Test)> {
    let visible = editor.visible_at(at);
    let mut near = editor.parts_nearby(3);
    near.retain(|&(_, part)| editor.can_stand_at(part, at));
    let mut tests = bounds(editor, &near, &visible);
    let others = same_places(editor, &near, &visible).into_iter().chain(asked_elsewhere(editor, at));
    let questions = marks(editor, &near, &visible).into_iter().chain(visible.iter().filter_map(|it| about(editor, it)));
    for (weights, (yes, no)) in
        questions.chain(others.map(|(weight, words)| ([weight, weights::OPPOSITE_QUESTION * weight], words)))
    {
        tests.push((weights[1], Test { holds: no.clone(), fails: yes.clone(), is_bound: false }));
        tests.push((weights[0], Test { holds: yes, fails: no, is_bound: false }));
    }
    distinct(tests)
}

/// The weights of going ahead on a yes and on a no, and the words for each.
type Question = ([f32; 2], (String, String));

/// Whether each board has anything on a cell that is used nearby.
fn marks(editor: &Editor, near: &[(f32, Node<'_>)], visible: &[&Variable]) -> Vec<Question> {
    let mut questions = Vec::new();
    for &(nearness, part) in near.iter().filter(|(_, part)| is_whole_element(*part)) {
        let (array, indices) = element(part);
        let place = &editor.tree.code[array.end_byte()..part.end_byte()];
        let fits = |board: &Variable| match board.name == editor.text(array) {
            true => board.is_flag() || board.holds_numbers() && is_numeric(editor, part),
            false => indices.len() == 2 && board.rank == 2 && (board.is_flag() || board.holds_numbers()),
        };
        for board in visible.iter().filter(|board| fits(board) && !board.is_table()) {
            questions.push((
                [weights::CELL_IS_SET * nearness, weights::CELL_IS_EMPTY * nearness],
                nonzero(editor, &format!("{}{place}", board.name), board),
            ));
        }
    }
    questions
}

/// Whether a number is above zero, or a list has anything in it.
fn about(editor: &Editor, variable: &Variable) -> Option<Question> {
    let (name, nearness) = (variable.name, editor.nearness(variable.name).powi(2));
    if variable.is_scalar() {
        // What has just been worked out is what people ask about.
        let start = editor.statement().node.start_byte();
        let earlier = editor.donors.iter().filter(|other| other.node.start_byte() < start);
        let is_new = earlier.rev().take(2).any(|other| other.changes.contains(&name) && !other.is_loop());
        let weight = if is_new { weights::NEW_SCALAR } else { weights::SCALAR * nearness };
        return Some((
            [weight, if variable.is_flag() { weight } else { weights::SCALAR_IS_ZERO * weight }],
            nonzero(editor, name, variable),
        ));
    }
    let call = format!("{name}.{}()", if editor.tree.is_java() { "isEmpty" } else { "empty" });
    let words = editor.pick((name.to_owned(), format!("not {name}")), (format!("!{call}"), call));
    let is_container = variable.rank == 1 && variable.brackets == 0 && !variable.is_table();
    is_container.then_some(([weights::HAS_ITEMS * nearness, weights::HAS_NO_ITEMS * nearness], words))
}

fn nonzero(editor: &Editor, value: &str, variable: &Variable) -> (String, String) {
    let is_flag = variable.is_flag() || variable.value.is_some_and(|value| editor.text(value).contains("False"));
    match (is_flag, editor.tree.is_python()) {
        (true, false) => (value.to_owned(), format!("!{value}")),
        (true, true) => (value.to_owned(), format!("not {value}")),
        (false, _) => (format!("{value} > 0"), format!("{value} <= 0")),
    }
}

/// The indices that are used nearby, kept within each size that the program compares with.
fn bounds(editor: &Editor, near: &[(f32, Node<'_>)], visible: &[&Variable]) -> Vec<(f32, Test)> {
    let (and, or) = editor.pick((" and ", " or "), (" && ", " || "));
    let mut tests = Vec::new();
    let mut add = |weight: f32, limits: &[(&str, &str, &str)]| {
        let holds: Vec<_> =
            limits.iter().map(|(index, operator, limit)| format!("{index} {operator} {limit}")).collect();
        let fails: Vec<_> = limits
            .iter()
            .map(|(index, operator, limit)| format!("{index} {} {limit}", opposite(operator).unwrap_or_default()))
            .collect();
        tests.push((weight, Test { holds: holds.join(and), fails: fails.join(or), is_bound: true }));
    };
    let sizes = sizes(editor, visible);
    for &(nearness, part) in near.iter().filter(|(_, part)| is_whole_element(*part) || is_call(*part)) {
        let (array, indices) =
            if is_call(part) { (part, field(part, "arguments").map_or(Vec::new(), children)) } else { element(part) };
        let is_counter = |index| {
            editor.outline.variable(index).is_some_and(|it| {
                it.node.parent().is_some_and(|binder| binder.kind() == "for_statement")
                    || it.value.is_some_and(|value| editor.text(value).len() == 1) && !editor.tree.is_python()
            })
        };
        let indices: Vec<_> = indices
            .into_iter()
            .filter(|&index| is_numeric(editor, index) && descendants(index).into_iter().any(is_name))
            .collect();
        let weight = nearness
            * if indices.iter().all(|&index| is_counter(index)) {
                weights::BOUNDS_OF_COUNTERS
            } else {
                weights::BOUNDS
            }
            * if is_call(part) { weights::BOUNDS_OF_ARGUMENTS } else { 1.0 };
        let indices: Vec<_> = indices.into_iter().map(|index| editor.text(index)).collect();
        let groups = indices.chunks(1).chain((indices.len() == 2).then_some(&indices[..]));
        for group in groups {
            let each = |operator, limit| group.iter().map(move |&index| (index, operator, limit));
            for (least, below) in [("0", "<"), ("1", "<=")] {
                add(weight, &each(">=", least).collect::<Vec<_>>());
                for (share, size) in &sizes {
                    add(weight * share, &each(below, size.as_str()).collect::<Vec<_>>());
                    let both = group.iter().flat_map(|&index| [(index, ">=", least), (index, below, size.as_str())]);
                    add(
                        weight * share * if group.len() == 2 { weights::BOTH_BOUNDS } else { weights::ONE_BOUND },
                        &both.collect::<Vec<_>>(),
                    );
                }
            }
        }
        if let (Some(variable), [index]) = (editor.outline.variable(array).filter(|it| it.rank == 1), &indices[..]) {
            let (name, member) = (variable.name, if variable.brackets > 0 { "length" } else { "size()" });
            let length = editor.pick(format!("len({name})"), format!("{name}.{member}"));
            if editor.tree.is_java() || variable.brackets == 0 {
                add(weight, &[(index, "<", &length)]);
            }
        }
    }
    tests
}

/// The two or three expressions that the program most often counts up to.
pub fn sizes(editor: &Editor, visible: &[&Variable]) -> Vec<(f32, String)> {
    let parts = editor.donors.iter().flat_map(|statement| &statement.parts);
    let limits = parts.filter_map(|&part| match binary(part) {
        Some((_, operator, right)) if is_any(operator, "< <= >= %") => Some(right),
        _ if editor.text(part).starts_with("range(") => {
            field(part, "arguments").and_then(|arguments| children(arguments).into_iter().take(2).next_back())
        }
        _ => editor.tree.is_macro_loop(part).then(|| descendants(field(part, "condition")?).pop()).flatten(),
    });
    let is_usable = |limit: &Node<'_>| {
        let names: Vec<_> = descendants(*limit).into_iter().filter(|&part| is_name(part)).collect();
        names.iter().all(|&name| visible.iter().any(|it| it.name == editor.text(name) && it.is_scalar()))
            && (!names.is_empty() || editor.text(*limit).parse().is_ok_and(|size: i64| size > 2))
    };
    let limits: Vec<_> = limits.filter(is_usable).map(|limit| editor.text(limit)).collect();
    let counted = distinct(
        limits
            .iter()
            .map(|&text| (limits.iter().filter(|&&other| other == text).count() as f32, text.to_owned()))
            .collect(),
    );
    counted
        .into_iter()
        .zip([1.0, weights::SECOND_SIZE, weights::THIRD_SIZE])
        .map(|((_, text), share)| (share, text))
        .collect()
}

/// Whether a cell that is used nearby is the one that two other variables name.
fn same_places(editor: &Editor, near: &[(f32, Node<'_>)], visible: &[&Variable]) -> Vec<(f32, (String, String))> {
    let (and, or) = editor.pick(("and", "or"), ("&&", "||"));
    let scalars: Vec<_> = visible.iter().filter(|it| it.is_scalar()).collect();
    let is_pair = |pair: &&[&&Variable]| strsim::levenshtein(pair[0].name, pair[1].name) == 1 && pair[0].name.len() > 1;
    let mut tests = Vec::new();
    for &(nearness, part) in near.iter().filter(|(_, part)| is_whole_element(*part)) {
        let &[row, column] = &element(part).1.into_iter().map(|index| editor.text(index)).collect::<Vec<_>>()[..]
        else {
            continue;
        };
        for pair in scalars.windows(2).filter(is_pair).filter(|pair| pair[0].name != row) {
            let (one, other) = (pair[0].name, pair[1].name);
            let differs = format!("{row} != {one} {or} {column} != {other}");
            tests.push((weights::SAME_CELL * nearness, (differs, format!("{row} == {one} {and} {column} == {other}"))));
        }
        for cells in visible.iter().filter(|it| {
            editor.tree.is_python() && it.rank == 1 && it.value.is_some_and(|value| children(value).len() < 3)
        }) {
            let asked = |words| format!("({row}, {column}) {words} {}", cells.name);
            tests.push((weights::MEMBERSHIP * nearness, (asked("not in"), asked("in"))));
        }
    }
    tests
}

/// The program's other conditions, and their parts.
fn asked_elsewhere(editor: &Editor, at: usize) -> Vec<(f32, (String, String))> {
    let (own, statements) = (editor.statement(), &editor.donors);
    let askers = statements.iter().flat_map(|other| &other.parts).filter(|&&part| !is_loop(editor.tree, part));
    let parts = askers.filter_map(|&asker| condition(editor.tree, asker)).flat_map(|whole| {
        let parts =
            descendants(whole).into_iter().filter(|part| part.parent().is_some_and(is_logical) && !is_logical(*part));
        parts.chain([whole])
    });
    let usable = parts.filter(|&part| !contains(own.node, part) && editor.can_stand_at(part, at));
    let weight = |part| if line(part).abs_diff(own.line) <= 4 { weights::NEARBY_TEST } else { weights::DISTANT_TEST };
    usable.map(|part| (weight(part), (editor.text(part).to_owned(), negated(editor, part)))).collect()
}

pub fn negated(editor: &Editor, test: Node<'_>) -> String {
    match binary(test).and_then(|(_, operator, _)| Some((operator, opposite(editor.text(operator))?))) {
        Some((operator, opposite)) => {
            Splices::of(operator.byte_range(), opposite).apply_within(editor.tree.code, test.byte_range())
        }
        None => format!("{}{}", editor.pick("not ", "!"), editor.bracketed(test)),
    }
}

fn opposite(operator: &str) -> Option<&'static str> {
    let pairs = [["<", ">="], ["<=", ">"], ["==", "!="], ["in", "not in"]];
    pairs.into_iter().find_map(|pair| Some(pair[1 - pair.iter().position(|&word| word == operator)?]))
}
