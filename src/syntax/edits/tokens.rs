//! An operator, a constant, a bound that is off by one, or a term too many or too few.

use super::editor::{Editor, distinct};
use super::patterns::is_repeated_list;
use super::weights;
use crate::syntax::Node;
use crate::syntax::grammar::{
    binary, element, is_any, is_call, is_list, is_logical, is_name, is_number, is_primary, root_name, subscript, target,
};
use crate::syntax::splices::Splices;
use crate::syntax::tree::{ancestors, children, field, is_field};

/// What may have been meant by a word, the likeliest first.
const CONFUSIONS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", ">=", "==", "!="]),
    ("<=", &["<", ">=", "==", ">"]),
    (">", &[">=", "<", "==", "!=", "<="]),
    (">=", &[">", "==", "<=", "<"]),
    ("==", &["!=", ">=", "<=", ">", "<"]),
    ("!=", &["==", ">", "<"]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+", "/", "//", "**"]),
    ("**", &["*"]),
    ("/", &["//", "%", "*"]),
    ("//", &["%", "*", "/"]),
    ("%", &["/", "//"]),
    ("^", &["**"]),
    ("<<", &[">>"]),
    ("&", &["|"]),
    ("|", &["&"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("in", &["not in"]),
    ("not in", &["in"]),
    ("=", &["+=", "-=", "|="]),
    ("+=", &["=", "-="]),
    ("-=", &["+=", "="]),
    ("*=", &["+=", "="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("break", &["continue", "return"]),
    ("continue", &["break"]),
    ("elif", &["if"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("any", &["all"]),
    ("all", &["any"]),
    ("round", &["int", "floor"]),
    ("ceil", &["floor"]),
    ("copy", &["deepcopy"]),
    ("append", &["appendleft", "extend"]),
    ("extend", &["append"]),
    ("pop", &["popleft"]),
    ("popleft", &["pop"]),
    ("front", &["back"]),
    ("back", &["front"]),
    ("peek", &["poll"]),
    ("poll", &["peek", "pollLast"]),
    ("pollLast", &["pollFirst"]),
    ("pollFirst", &["pollLast"]),
    ("first", &["second"]),
    ("second", &["first"]),
];
const ONLY_PYTHON: [&str; 8] = ["//", "**", "int", "deepcopy", "popleft", "not in", "appendleft", "extend"];

pub fn offer(editor: &mut Editor) {
    for &part in &editor.statement().parts {
        confused_words(editor, part);
        if is_number(part) && !ancestors(part).any(|outer| outer.kind() == "array_declarator") {
            other_numbers(editor, part);
        }
        off_by_one(editor, part);
        fewer_terms(editor, part);
        regrouped(editor, part);
    }
}

fn confused_words(editor: &mut Editor, part: Node<'_>) {
    let is_expression =
        target(part).is_some() || binary(part).is_some() || is_any(part, "comparison_operator unary_operator");
    let has_keyword = is_any(part, "break_statement continue_statement elif_clause");
    let is_callee = || is_any(part, "identifier field_identifier") && editor.outline.variable(part).is_none();
    let words: Vec<_> = match () {
        () if is_expression || has_keyword => part.all_children().filter(|word| !word.is_named()).collect(),
        () if is_any(part, "true false") || is_callee() => vec![part],
        () => return,
    };
    for word in words {
        let Some((old, meant)) = CONFUSIONS.iter().find(|(old, _)| *old == editor.text(word)) else { continue };
        let is_flag = target(part).and_then(|changed| editor.outline.variable(changed)).is_some_and(|it| it.is_flag());
        let holds_flag =
            || target(part).and_then(|changed| editor.outline.variable(changed)).is_some_and(|it| it.is_scalar());
        let fits = |new: &&&str| match **new {
            "|=" => is_flag && holds_flag(),
            "+=" | "-=" if *old == "=" => !is_flag && (editor.tree.is_python() || holds_numbers(editor, part)),
            "/" if *old != "//" => !editor.tree.is_python(),
            _ => editor.tree.is_python() || !ONLY_PYTHON.contains(new),
        };
        let meant: Vec<_> = meant.iter().filter(fits).collect();
        let is_stream = *old == "<<" && editor.text(editor.statement().node).contains("cout");
        for (nth, new) in meant.into_iter().enumerate().filter(|_| !is_stream) {
            editor.replace(0.5_f32.powi(nth.min(2) as i32), word, *new);
        }
    }
}

/// Whether an assignment's two sides are numbers, as far as the text shows.
fn holds_numbers(editor: &Editor, assignment: Node<'_>) -> bool {
    let is_object =
        |value| is_any(value, "true false null_literal initializer_list") || editor.text(value).starts_with("new ");
    let is_container = |changed| editor.outline.variable(element(changed).0).is_some() && !is_numeric(editor, changed);
    !field(assignment, "right").is_some_and(is_object) && !target(assignment).is_some_and(is_container)
}

fn other_numbers(editor: &mut Editor, number: Node<'_>) {
    let text = editor.text(number);
    let Ok(value) = text.parse::<i64>() else {
        let others = editor
            .parts_nearby(12)
            .into_iter()
            .filter(|&(_, other)| is_number(other) && editor.text(other).contains('.'));
        let hundredths = text.parse().map_or(0.0, |value: f64| (value * 100.0).round());
        let near = [-1.0, 1.0, -2.0, 2.0, 9.0 * hundredths, -0.9 * hundredths]
            .map(|step| (weights::NEAR_FRACTION, ((hundredths + step) / 100.0).to_string()));
        let others: Vec<_> =
            others.map(|(_, other)| (weights::OTHER_FRACTION, editor.text(other).to_owned())).chain(near).collect();
        return distinct(others).into_iter().for_each(|(weight, new)| editor.replace(weight, number, new));
    };
    // A list that is repeated no times is written `[]`.
    let is_count = number.parent().is_some_and(is_repeated_list);
    // Its sign may be an operator of its own, which stays.
    let is_signed = number
        .parent()
        .is_some_and(|outer| is_any(outer, "unary_operator unary_expression") || binary(outer).is_some());
    let is_entry = ancestors(number).take(2).any(is_list);
    let near = [
        (weights::OFF_BY_ONE, value + 1),
        (weights::OFF_BY_ONE, value - 1),
        (weights::TO_ZERO_OR_ONE, 0),
        (weights::TO_ZERO_OR_ONE, 1),
        (weights::TO_MINUS_ONE, -1),
        (weights::OFF_BY_TWO, value + 2),
        (weights::OFF_BY_TWO, value - 2),
    ];
    let scaled = [
        (if is_entry { weights::NEGATE_ENTRY } else { weights::NEGATE_NUMBER }, -value),
        (weights::DOUBLE_OR_HALVE, value * 2),
        (weights::DOUBLE_OR_HALVE, value / 2),
        (weights::TIMES_TEN, value * 10),
    ];
    let others = editor.parts_nearby(3).into_iter().filter(|&(_, other)| is_number(other));
    let others = others
        .filter_map(|(nearness, other)| Some((weights::OTHER_NUMBER * nearness, editor.text(other).parse().ok()?)));
    for (weight, new) in distinct(near.into_iter().chain(scaled).chain(others).collect()) {
        let is_index = number.parent().is_some_and(|outer| {
            is_any(outer, "subscript_argument_list array_access dimensions_expr array_declarator")
        });
        // Dropping the term says the same more plainly.
        let operator =
            number.parent().and_then(binary).filter(|&(.., right)| right == number).map(|(_, operator, _)| operator);
        let is_idle = operator
            .is_some_and(|operator| is_any(operator, "+ -") && new == 0 || is_any(operator, "* / //") && new == 1);
        if !is_idle && (new > 0 || !is_count) && (new >= 0 || !(is_signed || is_index)) {
            editor.replace(weight, number, new.to_string());
        }
    }
}

/// Whether the expression is a whole index, bound, argument or value.
fn stands_alone(node: Node<'_>) -> Option<f32> {
    let parent = node.parent()?;
    let is_compared = binary(parent).is_some_and(|(_, operator, _)| is_any(operator, "< <= > >= == !="));
    let is_index = is_any(parent, "subscript_argument_list slice dimensions_expr")
        || subscript(parent).is_some_and(|(_, index)| index == node);
    match () {
        () if is_compared || parent.kind() == "comparison_operator" => Some(weights::IN_COMPARISON),
        () if is_index || is_any(parent, "argument_list") => Some(weights::IN_INDEX),
        () if is_field(node, "right") && target(parent).is_some()
            || is_field(node, "value") && parent.kind().ends_with("declarator") =>
        {
            Some(weights::IN_ASSIGNMENT)
        }
        () if is_list(parent) || is_any(parent, "parenthesized_expression return_statement") => Some(weights::IN_LIST),
        () => None,
    }
}

pub fn is_numeric(editor: &Editor, node: Node<'_>) -> bool {
    match binary(node) {
        Some((left, operator, right)) => {
            let is_arithmetic = is_any(operator, "+ - * / // % **");
            is_arithmetic && !is_list(left) && (is_numeric(editor, left) || is_numeric(editor, right))
        }
        None if is_name(node) => editor.outline.variable(node).is_some_and(|it| it.is_scalar() && !it.is_flag()),
        None if is_call(node) => {
            let callee = editor.text(node).split('(').next().unwrap_or_default();
            ["len", "size", "nextInt", "parseInt", "int", "min", "max"].iter().any(|name| callee.ends_with(name))
        }
        None if node.kind() == "parenthesized_expression" => {
            children(node).pop().is_some_and(|inner| is_numeric(editor, inner))
        }
        None if subscript(node).is_some() => {
            let (array, indices) = element(node);
            editor.outline.variable(array).is_some_and(|it| {
                indices.len() >= it.rank
                    && (it.holds_numbers() || indices.len() > it.brackets && it.base.contains("<int>"))
            })
        }
        None => {
            is_number(node)
                || is_any(node, "attribute field_expression field_access")
                    && !is_field(node, "function")
                    && root_name(node).is_some_and(|owner| editor.outline.variable(owner).is_some())
        }
    }
}

fn off_by_one(editor: &mut Editor, part: Node<'_>) {
    if is_number(part) || !is_numeric(editor, part) {
        return;
    }
    let is_factor = part.parent().and_then(binary).is_some_and(|(_, operator, _)| is_any(operator, "* / // % **"));
    let text = editor.text(part);
    let Some(weight) = stands_alone(part).or((is_factor && is_primary(part)).then_some(weights::IN_PRODUCT)) else {
        return;
    };
    let ends_in_number = binary(part).is_some_and(|(_, operator, right)| is_any(operator, "+ -") && is_number(right));
    for term in ["+ 1", "- 1"].into_iter().filter(|_| !ends_in_number) {
        editor.replace(weight, part, if is_factor { format!("({text} {term})") } else { format!("{text} {term}") });
    }
    if !is_factor {
        let whole = editor.bracketed(part);
        editor.replace(weights::NEGATE_OR_DOUBLE * weight, part, format!("-{whole}"));
        editor.replace(weights::NEGATE_OR_DOUBLE * weight, part, format!("{whole} * 2"));
        editor.replace(weights::HALVE * weight, part, format!("{whole} {} 2", editor.pick("//", "/")));
        // A term or a factor that was left out.
        let scalars: Vec<_> =
            editor.variables.iter().filter(|it| it.is_scalar() && !it.is_flag()).map(|it| it.name).collect();
        for name in scalars.into_iter().filter(|name| *name != text) {
            let weight = weights::ADD_NAME * weight * editor.nearness(name).powi(2);
            editor.replace(weight, part, format!("{text} + {name}"));
            editor.replace(weight, part, format!("{text} - {name}"));
            editor.replace(weight, part, format!("{whole} * {name}"));
            editor.replace(weight, part, format!("{whole} % {name}"));
        }
    }
}

fn fewer_terms(editor: &mut Editor, part: Node<'_>) {
    if let Some((left, operator, right)) = binary(part).filter(|_| !is_logical(part)) {
        // Brackets that held only this go with it.
        let whole = |kept| {
            part.parent().filter(|outer| {
                outer.kind() == "parenthesized_expression" && is_primary(kept) && !is_field(*outer, "condition")
            })
        };
        if is_any(operator, "+ - * / // %") {
            editor.replace(
                if is_number(right) { 1.0 } else { weights::DROP_TERM },
                whole(left).unwrap_or(part),
                editor.text(left),
            );
            editor.replace(
                if is_any(operator, "+ *") { weights::DROP_FIRST_TERM } else { weights::DROP_LEFT_OPERAND },
                whole(right).unwrap_or(part),
                editor.text(right),
            );
        }
        // A surplus step takes its wrapping with it.
        if let (true, Some((inner, ..))) = (
            operator.kind() == "%",
            children(left).pop().filter(|_| left.kind() == "parenthesized_expression").and_then(binary),
        ) {
            editor.replace(weights::DROP_WRAPPED_STEP, part, editor.text(inner));
        }
        if is_any(operator, "- / // % **") || (operator.kind() == "<<" && is_number(left)) {
            editor.offer(weights::SWAP_OPERANDS, editor.swap(left, right));
        }
    } else if is_any(part, "unary_operator unary_expression not_operator") {
        let operand = children(part).pop().expect("an operator has an operand");
        editor.replace(weights::DROP_SIGN, part, editor.text(operand));
    } else if is_call(part) && stands_alone(part).is_some() {
        let arguments = field(part, "arguments").map_or(Vec::new(), children);
        let is_numeric_function =
            ["abs", "min", "max", "round", "ceil"].iter().any(|name| editor.text(part).contains(&format!("{name}(")));
        for argument in
            arguments.into_iter().filter(|_| editor.tree.is_python() || is_numeric_function).collect::<Vec<_>>()
        {
            editor.replace(weights::DROP_CALL, part, editor.text(argument));
        }
    }
}

/// `a + b % n` for `(a + b) % n`, and `a / 100 * p` for `a * p / 100`.
fn regrouped(editor: &mut Editor, part: Node<'_>) {
    let Some((left, outer, right)) = binary(part) else { return };
    let unwrapped = |node: Node<'_>| {
        if node.kind() == "parenthesized_expression" { children(node)[0].byte_range() } else { node.byte_range() }
    };
    let bracket = |from: Node<'_>, to: Node<'_>| {
        let range = from.start_byte()..to.end_byte();
        Splices::of(range.clone(), format!("({})", &editor.tree.code[range]))
    };
    let mut offers = Vec::new();
    if let Some((inner_left, _, _)) = binary(right).filter(|(_, inner, _)| is_looser(outer, *inner)) {
        offers.push(bracket(left, inner_left));
    }
    if let Some((_, _, inner_right)) =
        binary(left).filter(|(_, inner, _)| is_looser(outer, *inner) || is_any(*inner, "-") && is_any(outer, "+ -"))
    {
        offers.push(bracket(inner_right, right));
    }
    for (quotient, factor) in [(left, right), (right, left)].into_iter().filter(|_| outer.kind() == "*") {
        let inner = binary(quotient.covering(unwrapped(quotient)));
        if let Some((dividend, divide, divisor)) = inner.filter(|(_, operator, _)| is_any(*operator, "/ //")) {
            let [dividend, factor, divide, divisor] = [dividend, factor, divide, divisor].map(|node| editor.text(node));
            offers.push(Splices::of(part.byte_range(), format!("{dividend} * {factor} {divide} {divisor}")));
        }
    }
    offers.into_iter().for_each(|splices| editor.offer(weights::REGROUP, splices));
}

fn is_looser(outer: Node<'_>, inner: Node<'_>) -> bool {
    is_any(outer, "+ -") && is_any(inner, "* / // %") || is_any(outer, "or ||") && is_any(inner, "and &&")
}
