//! Changes to a text that do not overlap.

use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Splices(Vec<Splice>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
    is_opening: bool,
}

impl Splices {
    pub fn of(range: Range<usize>, text: impl Into<String>) -> Self {
        Self(vec![Splice { range, text: text.into(), is_opening: true }])
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push(Splice { range, text: text.into(), is_opening: true });
    }

    /// Text that belongs with what follows. At one place, those added first come first.
    pub fn before(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Text that belongs with what precedes it. At one place, those added last come first.
    pub fn after(&mut self, at: usize, text: impl Into<String>) {
        self.0.push(Splice { range: at..at, text: text.into(), is_opening: false });
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Splice> {
        self.0.iter()
    }

    pub fn overlap(&self) -> bool {
        self.in_order().windows(2).any(|pair| pair[1].range.start < pair[0].range.end)
    }

    /// The same changes as one splice, with the text between them.
    pub fn merged(&self, code: &str) -> Self {
        let (start, end) = (self.iter().map(|it| it.range.start).min(), self.iter().map(|it| it.range.end).max());
        let whole = start.unwrap_or(0)..end.unwrap_or(0);
        Self::of(whole.clone(), self.apply_within(code, whole))
    }

    pub fn apply(&self, code: &str) -> String {
        self.apply_within(code, 0..code.len())
    }

    /// That part of the code, with the splices that lie inside it.
    pub fn apply_within(&self, code: &str, part: Range<usize>) -> String {
        let (mut spliced, mut copied_to) = (String::new(), part.start);
        for Splice { range, text, .. } in self.in_order() {
            if part.start <= range.start && range.end <= part.end {
                spliced.extend([&code[copied_to..range.start], text]);
                copied_to = range.end;
            }
        }
        spliced + &code[copied_to..part.end]
    }

    fn in_order(&self) -> Vec<&Splice> {
        let (opening, closing) = (self.iter().filter(|it| it.is_opening), self.iter().filter(|it| !it.is_opening));
        let mut splices: Vec<_> = opening.chain(closing.rev()).collect();
        splices.sort_by_key(|splice| (splice.range.start, splice.range.end, splice.is_opening));
        splices
    }
}

impl FromIterator<Self> for Splices {
    fn from_iter<I: IntoIterator<Item = Self>>(all: I) -> Self {
        all.into_iter().fold(Self::default(), Self::and)
    }
}
