//! The probes for each part of a C, C++ or Java program. They call `runtime/probes.h` and `runtime/Probes.java`.

use std::collections::{HashMap, HashSet};

use super::grammar::{
    binary, body, function_name, is_any, is_block, is_call, is_declaration, is_function, is_loop, target,
};
use super::node::Node;
use super::outline::Outline;
use super::splices::Splices;
use super::statements::{can_be_preceded, function_bodies, precede};
use super::tree::{ancestors, children, contains, field};
use super::variables::Variable;

const MOST_BRACKETS: usize = 4;
const MARGIN_BYTES: usize = 1 << 18;
/// Library calls that change nothing.
const QUERIES: &str = "size empty isEmpty get contains count front back peek min max abs";

pub struct Probes<'a> {
    outline: &'a Outline<'a>,
    bodies: HashSet<Node<'a>>,
    /// The names of the functions that have those bodies.
    functions: HashSet<&'a str>,
    statement_numbers: HashMap<Node<'a>, usize>,
    /// The nodes that have a `goto` in them.
    jumping: HashSet<Node<'a>>,
    has_variables: bool,
}

impl<'a> Probes<'a> {
    pub fn new(outline: &'a Outline<'a>, has_variables: bool) -> Self {
        let tree = outline.tree;
        let mut bodies: HashSet<_> = function_bodies(tree).into_iter().collect();
        bodies.retain(|body| body.parent().is_some_and(|function| is_probed(outline, function)));
        let functions = bodies.iter().filter_map(Node::parent).map(|function| function_name(tree, function)).collect();
        let statement_numbers = outline.statements.iter().map(|statement| statement.node).zip(0..).collect();
        let jumping =
            tree.root().subtree().filter(|node| node.kind() == "goto_statement").flat_map(ancestors).collect();
        Self { outline, bodies, functions, statement_numbers, jumping, has_variables }
    }

    /// Nodes must come in the order of the source, each before those within it.
    pub fn add(&self, node: Node<'a>, splices: &mut Splices) {
        let tree = self.outline.tree;
        if tree.is_java() {
            self.watch_java(node, splices);
        } else if node == tree.root() {
            add_margins(node, splices);
        } else {
            self.watch_cpp(node, splices);
        }
        if self.is_in_probed_function(node) && can_be_preceded(tree, node) {
            let Some(&nth) = self.statement_numbers.get(&node) else { return };
            let number = format!("{}{}", if self.is_quiet(nth) { "-" } else { "" }, nth + 1);
            let probe = if tree.is_java() { self.java_probe(node, &number) } else { format!("sangeo_at({number});") };
            precede(splices, node, &probe);
            // Java rejects whatever follows a statement that cannot end, and an edit may put something there.
            if tree.is_java() && !is_declaration(node) && is_last_of_block(node) {
                splices.before(node.start_byte(), "if(true){");
                splices.after(node.end_byte(), "}");
            }
        }
    }

    /// Whether nothing but simple variables can change before the next probe, which then need not look at the boards.
    fn is_quiet(&self, statement: usize) -> bool {
        let (outline, own) = (self.outline, &self.outline.statements[statement]);
        let is_simple = |name: Node<'_>| outline.variable(name).is_some_and(|it| it.is_scalar() && !it.is_alias());
        let is_harmless = |part: &Node<'_>| match (target(*part), binary(*part)) {
            (Some(changed), _) => is_simple(changed),
            (_, Some((_, operator, _))) => operator.kind() != ">>",
            _ if is_call(*part) => {
                let callee =
                    field(*part, "name").or(field(*part, "function")).map_or("", |callee| outline.tree.text(callee));
                let is_method = field(*part, "object").is_some();
                QUERIES.split(' ').any(|query| callee.rsplit(['.', '>', ':']).next() == Some(query))
                    || !is_method && self.functions.contains(callee)
            }
            _ => true,
        };
        // A loop's head runs again after the last statement of its body.
        let head = own.loops.last().map_or(&[][..], |&nth| &outline.statements[nth].parts);
        own.parts.iter().chain(head).all(is_harmless)
    }

    fn is_in_probed_function(&self, node: Node<'_>) -> bool {
        let function = ancestors(node).find(|&outer| is_function(outer));
        function.and_then(|function| field(function, "body")).is_some_and(|body| self.bodies.contains(&body))
    }

    fn declared_in(&self, node: Node<'a>) -> impl Iterator<Item = &'a Variable<'a>> {
        let body = body(node);
        let is_own = move |name| {
            // `struct { int r; } shark;` declares no `r`.
            let is_owner = |outer: Node<'_>| is_function(outer) || outer.kind() == "field_declaration_list";
            let is_anothers = ancestors(name).take_while(|&outer| outer != node).any(is_owner);
            !is_anothers && body.is_none_or(|body| !contains(body, name))
        };
        self.outline.variables.within(node).iter().filter(move |variable| is_own(variable.node))
    }

    fn java_probe(&self, statement: Node<'_>, number: &str) -> String {
        let (outline, method) = (self.outline, ancestors(statement).find(|&outer| is_function(outer)));
        let mut locals = outline.visible_at(statement.start_byte());
        locals.retain(|local| self.has_variables && local.function == method && !self.is_blank_final(local));
        let is_static = method.is_some_and(|method| self.has_modifier(method, "static"));
        let all = locals.iter().map(|local| (outline.name_of(local), local.name));
        let (names, values): (Vec<_>, Vec<_>) = all.chain((!is_static).then(|| (".this".to_owned(), "this"))).unzip();
        let values: String = values.iter().map(|value| format!(",{value}")).collect();
        format!("if(sangeo.Probes.at({number}))sangeo.Probes.see(\"{}\"{values});", names.join(" "))
    }

    fn has_modifier(&self, node: Node<'_>, modifier: &str) -> bool {
        let modifiers = children(node).into_iter().find(|part| part.kind() == "modifiers");
        modifiers
            .is_some_and(|modifiers| self.outline.tree.text(modifiers).split_whitespace().any(|word| word == modifier))
    }

    fn is_blank_final(&self, local: &Variable) -> bool {
        let declaration = ancestors(local.node).nth(1).filter(|&outer| is_declaration(outer));
        local.value.is_none() && declaration.is_some_and(|declaration| self.has_modifier(declaration, "final"))
    }

    fn watch_java(&self, node: Node<'a>, splices: &mut Splices) {
        let tree = self.outline.tree;
        if self.bodies.contains(&node) {
            // A compact file's class has no name that its code could use.
            let class = match ancestors(node).nth(2).and_then(|class| field(class, "name")) {
                Some(name) => format!("{}.class", tree.text(name)),
                None => "java.lang.invoke.MethodHandles.lookup().lookupClass()".to_owned(),
            };
            // An edited method may be able to reach its end without a value.
            let is_void =
                node.parent().and_then(|method| field(method, "type")).is_some_and(|kind| kind.kind() == "void_type");
            let end = if is_void { "" } else { "throw new Error();" };
            splices.before(node.start_byte(), format!("{{int sangeo$=sangeo.Probes.enter({class});try{{if(true)"));
            splices.after(node.end_byte(), format!("{end}}}finally{{sangeo.Probes.leave(sangeo$);}}}}"));
        } else if node.kind() == "local_variable_declaration" && node.parent() != Some(tree.root()) {
            // Java lets nothing read a variable that may have no value yet.
            for local in self.declared_in(node).filter(|local| local.value.is_none() && !self.is_blank_final(local)) {
                let is_primitive = local.brackets == 0 && local.base.starts_with(char::is_lowercase);
                let blank = if !is_primitive {
                    "=null"
                } else if local.is_flag() {
                    "=false"
                } else {
                    "=0"
                };
                splices.after(local.scope.start, blank);
            }
        } else if node.kind() == "method_invocation" && tree.text(node).starts_with("System.exit") {
            splices.replace(node.start_byte()..node.start_byte() + "System".len(), "sangeo.Probes");
        }
    }

    fn watch_cpp(&self, node: Node<'a>, splices: &mut Splices) {
        let (tree, Some(parent)) = (self.outline.tree, node.parent()) else { return };
        let watches = |owner| {
            self.declared_in(owner)
                .filter(|_| self.has_variables)
                .map(|variable| self.watch(variable))
                .collect::<String>()
        };
        if self.bodies.contains(&node) {
            splices.before(node.start_byte(), format!("{{sangeo::Call sangeo_call;{}", watches(parent)));
            splices.after(node.end_byte(), "}");
        } else if is_loop(tree, parent) && body(parent) == Some(node) && self.is_in_probed_function(node) {
            splices.before(node.start_byte(), format!("{{{}", watches(parent)));
            splices.after(node.end_byte(), "}");
        } else if node.kind() == "declaration" && !node.has_error() && self.can_hold_a_watch(node, parent) {
            splices.after(node.end_byte(), watches(node));
        } else if node.kind() == "field_declaration_list" && parent.kind() != "union_specifier" && self.has_variables {
            let own = |member: &&Variable| member.function == ancestors(node).find(|&outer| is_function(outer));
            let members = self
                .outline
                .variables
                .within(node)
                .iter()
                .filter(|member| member.scope == node.byte_range())
                .filter(own)
                // A static constant need not be defined anywhere, and then has no address.
                .filter(|member| !member.is_constant);
            let shown = members.enumerate().map(|(nth, Variable { name, .. })| {
                format!(r#"sangeo_text("{}\"{name}\":");sangeo::show({name});"#, if nth == 0 { "" } else { "," })
            });
            let shown: String = shown.collect();
            let member = format!(r#"public:void sangeo_show()const{{sangeo_text("{{");{shown}sangeo_text("}}");}}"#);
            splices.before(node.end_byte() - 1, member);
        }
    }

    /// No jump may pass the birth of an object.
    fn can_hold_a_watch(&self, declaration: Node<'_>, parent: Node<'_>) -> bool {
        match parent.kind() {
            "translation_unit" => !self.outline.tree.text(declaration).starts_with("extern"),
            "compound_statement" => self.is_in_probed_function(declaration) && !self.jumping.contains(&parent),
            _ => false,
        }
    }

    fn watch(&self, variable: &Variable) -> String {
        let (name, label, number) = (variable.name, self.outline.name_of(variable), variable.node.start_byte());
        let brackets = if variable.is_parameter() || variable.brackets > MOST_BRACKETS { 0 } else { variable.brackets };
        let first = |depth: usize| format!("{name}{}", "[0]".repeat(depth));
        let sizes = (0..brackets).map(|depth| format!(",sizeof {}/sizeof {}", first(depth), first(depth + 1)));
        let address = if brackets > 0 { "&" } else { "" };
        format!(
            "sangeo::Watch sangeo_{number}{{\"{label}\",{address}{}{}}};",
            first(brackets),
            sizes.collect::<String>()
        )
    }
}

/// A stray index most often lands just outside the program's globals, where the linker's tables and our own would be.
fn add_margins(root: Node<'_>, splices: &mut Splices) {
    if let Some(first) = children(root).into_iter().find(|it| it.kind() == "declaration" && !it.has_error()) {
        splices.before(first.start_byte(), format!("char sangeo_margin_before[{MARGIN_BYTES}];"));
        splices.after(root.end_byte(), format!("\nchar sangeo_margin_after[{MARGIN_BYTES}];"));
    }
}

fn is_last_of_block(statement: Node<'_>) -> bool {
    let mut later = std::iter::successors(statement.next_named_sibling(), Node::next_named_sibling);
    statement.parent().is_some_and(is_block) && later.all(|node| node.kind().ends_with("comment"))
}

/// The library calls constructors, operators and Java's lambdas while a container is half changed.
pub fn is_probed(outline: &Outline, function: Node<'_>) -> bool {
    let is_in_named_class = || ancestors(function).nth(1).is_some_and(|class| is_any(class, "class_declaration"));
    let is_in_compact_file = || function.parent() == Some(outline.tree.root());
    match function.kind() {
        "method_declaration" => {
            (is_in_named_class() || is_in_compact_file())
                && !["compareTo", "compare", "equals", "hashCode", "toString"]
                    .contains(&function_name(outline.tree, function))
        }
        "function_definition" => {
            let head = field(function, "declarator").map_or("", |head| outline.tree.text(head));
            !head.contains("operator") && (field(function, "type").is_some() || head.starts_with("main"))
        }
        "lambda_expression" => !outline.tree.is_java(),
        _ => false,
    }
}
