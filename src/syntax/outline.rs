//! A program as numbered statements, each with what it names and what it stands under.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::edits::Edit;
use super::grammar::{
    body, condition, element, function_name, is_any, is_call, is_declaration, is_function, is_global, is_if, is_jump,
    is_loop, is_name, is_number, is_operation, is_statement, root_name, statements_in, target,
};
use super::node::Node;
use super::reach::Reach;
use super::tree::{Tree, ancestors, children, contains, descendants, descendants_where, field, line};
use super::variables::{Variable, Variables};

/// A test that jumps is seen to guard only so many of the statements after it.
const FARTHEST_GUARD: usize = 100;

pub struct Outline<'t> {
    pub tree: &'t Tree<'t>,
    /// In the order of the source. Probes number them from 1.
    pub statements: Vec<Statement<'t>>,
    pub(super) variables: Variables<'t>,
    /// For each line.
    on_line: Vec<Option<usize>>,
    pub(super) reach: Reach,
}

pub struct Statement<'t> {
    pub(super) node: Node<'t>,
    /// Its own parts, without the statements that it contains.
    pub(super) parts: Vec<Node<'t>>,
    pub line: usize,
    pub last_line: usize,
    /// `None` outside any function.
    pub function: Option<&'t str>,
    /// The loops that it stands in, the outermost first. A loop stands in itself.
    pub loops: Vec<usize>,
    is_loop: bool,
    /// The tests that decide whether it runs: those around it, and earlier ones that jump past it.
    pub guards: Vec<usize>,
    /// The variables and functions that it names.
    pub names: Vec<&'t str>,
    /// Those that it may change. A `return` changes its function.
    pub changes: Vec<&'t str>,
    /// Its condition's bytes, if it is an `if`.
    pub test: Option<Range<usize>>,
}

impl<'t> Outline<'t> {
    pub fn of(tree: &'t Tree<'t>) -> Self {
        let nodes = descendants(tree.root());
        let nodes: Vec<_> = nodes.into_iter().filter(|&node| is_statement(node) || is_global(node)).collect();
        let (variables, numbers) = (Variables::of(tree), nodes.iter().copied().zip(0..).collect());
        let statements: Vec<_> = nodes.iter().map(|&node| Statement::new(tree, node, &numbers, &variables)).collect();
        let mut on_line = vec![None; tree.line_at(tree.code.len()) + 1];
        for (nth, statement) in statements.iter().enumerate() {
            on_line[statement.line..=statement.last_line.max(statement.line)].fill(Some(nth));
        }
        for (nth, statement) in statements.iter().enumerate().rev() {
            on_line[statement.line] = Some(nth);
        }
        Self { tree, statements, variables, on_line, reach: Reach::of(tree) }
    }

    /// Its code as it is run, with this edit if there is one, and with stand-ins for its files.
    pub fn confined(&self, edit: Option<&Edit>) -> String {
        self.reach
            .stand_ins
            .clone()
            .and(edit.map(|edit| edit.splices.clone()).unwrap_or_default())
            .apply(self.tree.code)
    }

    /// The first statement that starts on this line, or else the innermost that runs through it.
    pub fn statement_on(&self, line: usize) -> Option<usize> {
        *self.on_line.get(line)?
    }

    pub fn is_top_level(&self, statement: usize) -> bool {
        self.statements[statement].node.parent() == Some(self.tree.root())
    }

    /// Whether a run that reaches it says so. Constructors, comparisons and generators have no probes.
    pub fn is_probed(&self, statement: usize) -> bool {
        ancestors(self.statements[statement].node).find(|&outer| is_function(outer)).is_some_and(|function| {
            let name = function_name(self.tree, function);
            match self.tree.is_python() {
                true => !(name.starts_with('_') && name.ends_with('_') || self.tree.text(function).contains("yield")),
                false => super::probes::is_probed(self, function),
            }
        })
    }

    /// The name under which probes report a variable of this statement.
    pub fn probed_name(&self, statement: usize, name: &str) -> Option<String> {
        let node = self.statements[statement].parts.iter().find(|&&part| self.tree.text(part) == name)?;
        // A comprehension's own variables are not reported.
        self.variable(*node)
            .filter(|variable| !self.statements[statement].parts.contains(&variable.node))
            .map(|variable| self.name_of(variable))
    }

    /// The variables that a statement can name, and then those that it brings into being, as probes report them.
    pub fn in_sight(&self, statement: usize) -> [Vec<String>; 2] {
        let Statement { node, parts, .. } = &self.statements[statement];
        let born = self
            .variables
            .within(*node)
            .iter()
            .filter(|it| parts.contains(&it.node) && it.scope.end >= node.end_byte());
        [self.visible_at(node.start_byte()), born.collect()].map(|all| all.iter().map(|it| self.name_of(it)).collect())
    }

    /// The variables that a function within their own names.
    pub fn captured(&self) -> Vec<String> {
        let names = self.statements.iter().flat_map(|it| &it.parts).filter(|&&part| is_name(part));
        let captured = |&name: &Node<'_>| {
            let function = ancestors(name).find(|&outer| is_function(outer));
            self.variable(name).filter(|it| it.function.is_some() && it.function != function).map(|it| self.name_of(it))
        };
        names.filter_map(captured).collect()
    }

    /// The statements that fix the sizes of the arrays that this one names: a constant's, or else the declaration.
    pub fn sizes_behind(&self, statement: usize) -> Vec<usize> {
        let named = self.statements[statement].parts.iter().filter(|&&part| is_name(part));
        let arrays = named.filter_map(|&name| self.variable(name)).filter(|it| it.brackets > 0 && !it.is_table());
        let size_line = |array: &Variable| {
            let brackets = ancestors(array.node).take_while(|outer| outer.kind() == "array_declarator");
            let sizes = brackets.filter_map(|outer| field(outer, "size")).flat_map(descendants);
            let constant = sizes.filter(|&part| is_name(part)).find_map(|name| self.variable(name));
            line(constant.filter(|it| it.is_constant).unwrap_or(array).node)
        };
        let mut statements: Vec<_> = arrays.filter_map(|array| self.statement_on(size_line(array))).collect();
        statements.dedup();
        statements
    }

    /// For each statement, those that may change what it names, and those that call its function.
    pub fn sources(&self) -> Vec<Vec<usize>> {
        let identify = |statement: &Statement<'t>, name: &'t str| {
            let part = statement.parts.iter().find(|&&part| part.is_leaf() && self.tree.text(part) == name);
            (name, part.and_then(|&part| self.variable(part)).map(|variable| variable.node.start_byte()))
        };
        let (mut changers, mut namers) = (HashMap::<_, Vec<usize>>::new(), HashMap::<_, Vec<usize>>::new());
        for (nth, statement) in self.statements.iter().enumerate() {
            statement.changes.iter().for_each(|name| changers.entry(identify(statement, name)).or_default().push(nth));
            statement.names.iter().for_each(|&name| namers.entry(name).or_default().push(nth));
        }
        let sources = |own: &Statement<'t>| {
            let changing = own.names.iter().filter_map(|name| changers.get(&identify(own, name)));
            let calling = own.function.and_then(|function| namers.get(function));
            changing.chain(calling).flatten().copied().collect::<BTreeSet<_>>().into_iter().collect()
        };
        self.statements.iter().map(sources).collect()
    }

    pub(super) fn name_of(&self, variable: &Variable) -> String {
        format!("{}.{}", variable.function.map_or("", |function| function_name(self.tree, function)), variable.name)
    }

    pub(super) fn variable(&self, name: Node<'_>) -> Option<&Variable<'t>> {
        self.variable_at(self.tree.text(name), name.start_byte())
    }

    pub(super) fn variable_at(&self, name: &str, at: usize) -> Option<&Variable<'t>> {
        self.variables.at(name, at)
    }

    /// The variables that can be named at this place, and have been given a value above it.
    pub(super) fn visible_at(&self, at: usize) -> Vec<&Variable<'t>> {
        let is_in_function = self
            .variables
            .iter()
            .any(|other| other.function.is_some_and(|function| function.byte_range().contains(&at)));
        // A static method of Java cannot name the fields of an object.
        let is_static = |member: Node<'_>| {
            self.tree.text(member).split(['(', '=']).next().is_some_and(|head| head.contains("static "))
        };
        let here = self.tree.is_java().then(|| self.tree.root().covering(at..at));
        let method = here.and_then(|node| ancestors(node).find(|&outer| is_function(outer)));
        let is_out_of_reach = |variable: &Variable| {
            variable.function.is_none()
                && method.is_some_and(is_static)
                && !ancestors(variable.node).nth(1).is_some_and(is_static)
        };
        let is_visible = |variable: &&Variable| {
            let is_bound = variable.node.start_byte() < at || (variable.function.is_none() && is_in_function);
            let is_meant = || self.variable_at(variable.name, at).is_some_and(|meant| meant.node == variable.node);
            variable.scope.contains(&at) && is_bound && !is_out_of_reach(variable) && variable.name != "_" && is_meant()
        };
        self.variables.iter().filter(is_visible).collect()
    }
}

impl<'t> Statement<'t> {
    /// How much room there is in it for a slip: more with each operator, and less in what people type by habit.
    pub fn intricacy(&self) -> f32 {
        let operators = self.parts.iter().filter(|&&part| is_operation(part)).count();
        (1.0 + operators.min(6) as f32).powf(0.7) * if self.is_loop || is_declaration(self.node) { 0.5 } else { 1.0 }
    }

    /// Whether it prints, by itself.
    pub fn is_output(&self, tree: &Tree) -> bool {
        const OPENINGS: [&str; 9] = [
            "print(",
            "pprint(",
            "sys.stdout.write(",
            "System.out.print",
            "printf(",
            "puts(",
            "putchar(",
            "cout<<",
            "std::cout<<",
        ];
        let start: String = tree.text(self.node).chars().filter(|letter| !letter.is_whitespace()).take(20).collect();
        OPENINGS.iter().any(|opening| start.starts_with(opening))
    }

    /// Whether it is a call, at most with something that takes the result.
    pub fn is_mere_call(&self) -> bool {
        let wrappers = "expression_statement assignment augmented_assignment assignment_expression declaration \
            init_declarator local_variable_declaration variable_declarator";
        let inner = |&outer: &Node<'t>| children(outer).pop().filter(|_| is_any(outer, wrappers));
        std::iter::successors(Some(self.node), inner).any(is_call)
    }

    /// Whether it only brings names into being.
    pub fn is_preamble(&self) -> bool {
        is_any(self.node, "import_statement import_from_statement global_statement nonlocal_statement")
            || self.node.kind() == "expression_statement" && children(self.node).iter().all(|it| it.kind() == "string")
    }

    /// Whether numbers are written out in it, as those of directions are.
    pub fn has_table(&self) -> bool {
        self.parts.iter().filter(|&&part| is_number(part)).count() > 3
    }

    pub fn is_return(&self) -> bool {
        self.node.kind() == "return_statement"
    }

    pub fn is_loop(&self) -> bool {
        self.is_loop
    }

    fn new(tree: &'t Tree, node: Node<'t>, numbers: &HashMap<Node<'t>, usize>, variables: &Variables<'t>) -> Self {
        let number = |other: Node<'t>| numbers.get(&other).copied();
        let around: Vec<_> = ancestors(node).take_while(|&outer| !is_function(outer)).collect();
        let function = ancestors(node).find(|&outer| is_function(outer)).map(|function| function_name(tree, function));
        let parts = descendants_where(node, |part| !is_statement(part));

        let jumps = |test: Node<'_>| body(test).is_some_and(|body| statements_in(body).into_iter().any(is_jump));
        let before = |inner: &Node<'t>| {
            let nearest_first = std::iter::successors(inner.previous_sibling(), Node::previous_sibling);
            nearest_first.take(FARTHEST_GUARD).collect::<Vec<_>>().into_iter().rev()
        };
        let earlier = [&node].into_iter().chain(&around).take(around.len()).flat_map(before);
        let tests = around.iter().copied().filter(|&outer| is_if(tree, outer) || is_loop(tree, outer));
        let guards = tests.chain(earlier.filter(|&other| is_if(tree, other) && jumps(other)));

        let is_function_name = |part: Node<'_>| part.parent().is_some_and(is_call) && part.kind() == "identifier";
        let names = parts.iter().filter(|&&part| is_name(part) || is_function_name(part)).map(|&part| tree.text(part));
        let declared = parts.iter().filter_map(|&part| variables.within(part).first().filter(|it| it.node == part));
        let changed = parts.iter().flat_map(|&part| changed_by(tree, part)).map(|name| tree.text(name));
        Self {
            node,
            line: line(node),
            last_line: node.end_position().row + usize::from(node.end_position().column > 0),
            function,
            loops: around
                .iter()
                .rev()
                .chain([&node])
                .filter(|&&outer| is_loop(tree, outer))
                .filter_map(|&outer| number(outer))
                .collect(),
            is_loop: is_loop(tree, node),
            guards: guards.filter_map(number).collect(),
            names: names.collect(),
            changes: changed
                .chain(declared.map(|it| it.name))
                .chain(function.filter(|_| node.kind() == "return_statement"))
                .collect(),
            test: condition(tree, node).filter(|_| is_if(tree, node)).map(|test| test.byte_range()),
            parts,
        }
    }
}

/// The names that an expression assigns to, reads input into, or calls a method of as a statement.
fn changed_by<'t>(tree: &Tree, part: Node<'t>) -> Vec<Node<'t>> {
    let stands_alone = part.parent().is_some_and(|parent| parent.kind() == "expression_statement");
    let changed = match part.kind() {
        "for_statement" => field(part, "left"),
        "binary_expression" if field(part, "operator").is_some_and(|operator| tree.text(operator) == ">>") => {
            field(part, "right")
        }
        "pointer_expression" => field(part, "argument"),
        _ if is_call(part) && stands_alone => match field(part, "function") {
            Some(function) if function.kind() == "identifier" => field(part, "arguments"),
            function => function.or_else(|| field(part, "object")).or_else(|| field(part, "arguments")),
        },
        _ => target(part),
    };
    let is_group = |node| is_any(node, "pattern_list tuple_pattern list_pattern argument_list");
    let whole = changed.map_or(Vec::new(), |changed| if is_group(changed) { children(changed) } else { vec![changed] });
    whole.into_iter().filter_map(|changed| root_name(element(changed).0)).filter(|&name| contains(part, name)).collect()
}
