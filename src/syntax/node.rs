//! The parser's nodes, copied into one list.
//!
//! The parser finds a parent by walking down from the root, and a field by scanning the children. Here each is a look-up,
//! so that a long table or a deep expression costs no more than its size.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use tree_sitter::{Language, Point};

/// In the order of the source, each before those that it contains.
pub struct Nodes(Vec<Entry>);

struct Entry {
    kind: &'static str,
    /// What it is to its parent.
    field: Option<&'static str>,
    is_named: bool,
    /// The parser made it up, or could make nothing of it.
    is_flaw: bool,
    has_error: bool,
    bytes: Range<usize>,
    points: [Point; 2],
    parent: Option<usize>,
    /// The last named sibling before it that is no comment.
    previous: Option<usize>,
    /// The first entry that it does not contain.
    end: usize,
    /// The children that are fields. They are few, however many the others are.
    fields: Vec<usize>,
    depth: usize,
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    entries: &'t [Entry],
    at: usize,
}

impl Nodes {
    pub fn of(parsed: &tree_sitter::Tree, grammar: &'static Language) -> Self {
        let (mut entries, mut cursor) = (Vec::<Entry>::new(), parsed.walk());
        // Each node that the cursor is within, and its last named child so far.
        let mut open: Vec<(usize, Option<usize>)> = Vec::new();
        loop {
            let (node, at) = (cursor.node(), entries.len());
            let field = cursor.field_id().and_then(|id| grammar.field_name_for_id(id.get()));
            let kind = grammar.node_kind_for_id(node.kind_id()).unwrap_or("ERROR");
            entries.push(Entry {
                kind,
                field,
                is_named: node.is_named(),
                is_flaw: node.is_error() || node.is_missing(),
                has_error: node.has_error(),
                bytes: node.byte_range(),
                points: [node.start_position(), node.end_position()],
                parent: open.last().map(|&(parent, _)| parent),
                previous: open.last().and_then(|&(_, previous)| previous),
                end: at + 1,
                fields: Vec::new(),
                depth: open.len(),
            });
            if let Some((parent, previous)) = open.last_mut() {
                entries[*parent].fields.extend(field.map(|_| at));
                *previous = (node.is_named() && !kind.ends_with("comment")).then_some(at).or(*previous);
            }
            if cursor.goto_first_child() {
                open.push((at, None));
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some((parent, _)) = open.pop() else { return Self(entries) };
                entries[parent].end = entries.len();
                cursor.goto_parent();
            }
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node { entries: &self.0, at: 0 }
    }
}

impl<'t> Node<'t> {
    fn entry(&self) -> &'t Entry {
        &self.entries[self.at]
    }

    fn other(&self, at: usize) -> Self {
        Self { at, ..*self }
    }

    pub fn kind(&self) -> &'static str {
        self.entry().kind
    }

    /// As against a keyword, an operator or a bracket.
    pub fn is_named(&self) -> bool {
        self.entry().is_named
    }

    pub fn is_flaw(&self) -> bool {
        self.entry().is_flaw
    }

    pub fn has_error(&self) -> bool {
        self.entry().has_error
    }

    pub fn is_leaf(&self) -> bool {
        self.entry().end == self.at + 1
    }

    /// How many nodes stand around it.
    pub fn depth(&self) -> usize {
        self.entry().depth
    }

    pub fn byte_range(&self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    pub fn start_byte(&self) -> usize {
        self.entry().bytes.start
    }

    pub fn end_byte(&self) -> usize {
        self.entry().bytes.end
    }

    pub fn start_position(&self) -> Point {
        self.entry().points[0]
    }

    pub fn end_position(&self) -> Point {
        self.entry().points[1]
    }

    pub fn parent(&self) -> Option<Self> {
        self.entry().parent.map(|at| self.other(at))
    }

    pub fn previous_sibling(&self) -> Option<Self> {
        self.entry().previous.map(|at| self.other(at))
    }

    pub fn next_named_sibling(&self) -> Option<Self> {
        self.siblings_from(self.entry().end, self.parent()?.entry().end).find(Self::is_named)
    }

    /// Keywords, operators, brackets and comments too.
    pub fn all_children(&self) -> impl Iterator<Item = Self> + use<'t> {
        self.siblings_from(self.at + 1, self.entry().end)
    }

    fn siblings_from(&self, first: usize, end: usize) -> impl Iterator<Item = Self> + use<'t> {
        let (own, within) = (*self, move |at: usize| (at < end).then_some(at));
        std::iter::successors(within(first), move |&at| within(own.entries[at].end)).map(move |at| own.other(at))
    }

    /// Itself and all that it contains, of any kind, in the order of the source.
    pub fn subtree(&self) -> impl DoubleEndedIterator<Item = Self> + use<'t> {
        let own = *self;
        (self.at..self.entry().end).map(move |at| own.other(at))
    }

    pub fn field_name(&self) -> Option<&'static str> {
        self.entry().field
    }

    pub fn fields(&self) -> impl Iterator<Item = Self> + use<'t> {
        let own = *self;
        self.entry().fields.iter().map(move |&at| own.other(at))
    }

    /// The smallest node within it that covers these bytes, or else itself.
    pub fn covering(&self, bytes: Range<usize>) -> Self {
        let inner = &self.entries[self.at..self.entry().end];
        let last = inner.partition_point(|entry| entry.bytes.start <= bytes.start).saturating_sub(1);
        let mut outwards = std::iter::successors(Some(self.other(self.at + last)), Self::parent);
        outwards.find(|node| node == self || node.end_byte() >= bytes.end.max(bytes.start + 1)).unwrap_or(*self)
    }
}

/// Of one tree.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.at.hash(state);
    }
}
