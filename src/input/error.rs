//! What is wrong with an input, and where.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::lexer::is_line_break;
use crate::text::{Lang, Text, printable, text};

/// Characters of a long line that are shown on each side of the fault.
const CONTEXT: usize = 40;

#[derive(Clone, Debug)]
pub struct InputError {
    pub cause: Text,
    pub place: Option<Box<Place>>,
    pub hints: Vec<Text>,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    excerpt: String,
    fault: Range<usize>,
}

/// A byte of a text whose line is known. Counting from one spares each of many errors a pass over all before it.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    byte: usize,
    breaks: usize,
}

impl Bookmark {
    /// `byte` is not before this one.
    pub fn moved_to(self, source: &str, byte: usize) -> Self {
        let ends_pair = |at: usize| source[..at].ends_with('\r') && source[at..].starts_with('\n');
        let breaks = source[self.byte..byte].match_indices(is_line_break).filter(|(at, _)| !ends_pair(self.byte + at));
        Self { byte, breaks: self.breaks + breaks.count() }
    }
}

impl InputError {
    pub fn new(cause: Text) -> Self {
        Self { cause, place: None, hints: Vec::new() }
    }

    /// An error about the bytes `span` of `source`.
    pub fn at(source: &str, span: Range<usize>, cause: Text) -> Self {
        Self::after(Bookmark::default(), source, span, cause)
    }

    /// The same, where the span does not start before `bookmark`.
    pub(super) fn after(bookmark: Bookmark, source: &str, span: Range<usize>, cause: Text) -> Self {
        Self { place: Some(Box::new(Place::find(bookmark, source, span))), ..Self::new(cause) }
    }

    pub fn hint(mut self, hint: Text) -> Self {
        self.hints.push(hint);
        self
    }

    /// Everything on one line, without the excerpt.
    pub fn summary(&self) -> Text {
        let with_hint = |all: Text, hint: &Text| text!("{all} ({hint})", "{all} ({hint})", all = all, hint = hint);
        self.hints.iter().fold(self.summary_without_hints(), with_hint)
    }

    pub fn summary_without_hints(&self) -> Text {
        match self.place.as_deref() {
            Some(Place { line, column, .. }) => {
                text!(
                    "{line}번째 줄 {column}번째 글자: {cause}",
                    "line {line}, column {column}: {cause}",
                    cause = self.cause
                )
            }
            None => self.cause.clone(),
        }
    }

    /// The message under `label`, with the line quoted and the fault underlined, in colour.
    pub fn render(&self, label: &str, file: &str, lang: Lang) -> String {
        let file = printable(file);
        let position = self.place.as_ref().map(|place| format!("{file}:{}:{}", place.line, place.column));
        let mut report =
            annotate_snippets::Group::with_title(Level::ERROR.with_name(label).primary_title(self.cause.get(lang)));
        if let (Some(place), Some(position)) = (&self.place, &position) {
            let fault = AnnotationKind::Primary.span(place.fault.clone());
            // The snippet would count its own column from the start of the excerpt.
            report = report.element(annotate_snippets::Origin::path(position.as_str()));
            report = report.element(Snippet::source(&place.excerpt).line_start(place.line).annotation(fault));
        }
        let help = Level::HELP.with_name(lang.pick("도움말", "help"));
        let hints = self.hints.iter().map(|hint| help.clone().message(hint.get(lang)));
        let rendered = Renderer::styled().render(&[report.elements(hints)]);
        // A snippet without a path of its own is introduced by an empty `:::` line.
        rendered
            .lines()
            .filter(|line| anstream::adapter::strip_str(line).to_string().trim() != ":::")
            .collect::<Vec<_>>()
            .join("\n")
    }
}

impl Place {
    fn find(bookmark: Bookmark, source: &str, span: Range<usize>) -> Self {
        let (before, rest) = source.split_at(span.start);
        let line_so_far = before.rsplit(is_line_break).next().unwrap_or_default();
        let rest = rest.split(is_line_break).next().unwrap_or_default();
        let (fault, tail) = rest.split_at(span.len().min(rest.len()));

        let skipped = line_so_far.chars().count().saturating_sub(CONTEXT);
        let mut excerpt = String::from(if skipped > 0 { "…" } else { "" });
        excerpt += &shown(line_so_far.chars().skip(skipped));
        let (start, faulty) = (excerpt.len(), fault.chars().take(2 * CONTEXT).count());
        let mut rest = fault.chars().chain(tail.chars());
        excerpt += &shown(rest.by_ref().take(faulty));
        let fault = start..excerpt.len();
        excerpt += &shown(rest.by_ref().take(2 * CONTEXT - faulty));
        excerpt.extend(rest.next().map(|_| '…'));

        let line = 1 + bookmark.moved_to(source, span.start).breaks;
        Self { line, column: 1 + line_so_far.chars().count(), excerpt, fault }
    }
}

/// Tabs stay, since the snippet lines them up.
fn shown(letters: impl Iterator<Item = char>) -> String {
    letters.collect::<String>().split('\t').map(printable).collect::<Vec<_>>().join("\t")
}
