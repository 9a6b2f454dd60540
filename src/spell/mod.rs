//! What a spell is made of. Everything above `spells/` works through this alone.

pub mod board_tracker;
mod case;
pub mod frame;
#[cfg(test)]
pub mod gauge;
pub mod layer;
pub mod mistake;
pub mod reduce;
pub mod shape;
pub mod snapshot;
mod solutions;
#[cfg(test)]
pub mod testing;
pub mod tweak;
mod wiring;

pub use self::case::{Answer, Candidates, Case, Parsed, PieceLimits, Wired};
use self::frame::Phase;
use self::mistake::Mistake;
use self::shape::Shape;
pub use self::solutions::Solutions;
pub(crate) use self::wiring::spell;
use crate::input::{InputError, Limit, Reader};
use crate::text::{Text, text};

/// One problem of the series.
pub struct Spell {
    pub name: &'static str,
    pub korean_name: &'static str,
    pub number: u32,
    pub read: for<'a> fn(&mut Reader<'a>) -> Result<Box<dyn Parsed + 'a>, InputError>,
    pub phases: &'static [&'static Phase],
    pub allowance: Allowance,
    pub summary: Text,
    /// The source of `sangeo rules`: Markdown, in which `{phases}`, `{limits}` and `{example}` are filled in.
    pub guide: Text,
    pub limits: &'static [&'static Limit],
    pub example: &'static str,
    /// What `--size` and `--length` stand for.
    pub size: &'static Limit,
    /// How many numbers an input of that size has at most, steps aside.
    pub most_numbers: fn(usize) -> usize,
    pub length: Option<&'static Limit>,
    /// The first is the default.
    pub shapes: &'static [Shape],
    /// The script that draws its frames in a page.
    pub painter: &'static str,
    /// The input validator of an exported package.
    pub validator: &'static str,
    pub solutions: Solutions,
    pub suite: Suite,
    pub mistakes: fn() -> Vec<&'static Mistake>,
    pub dispute: Option<Dispute>,
    /// How to say that only the last number of the answer was ever wrong.
    pub last_number_clue: Option<Text>,
}

/// The recipe for the built-in tests.
pub struct Suite {
    /// Small inputs that are hard to come by at random, with a blank line between them.
    pub pinned: &'static str,
    /// Small inputs at the ends of the spell's quantities: one a line, the strongest first. A search writes them.
    pub found: &'static str,
    /// Sizes and lengths, each of which is tried with every shape that can take any size.
    pub rungs: &'static [(u32, u32)],
    /// Single large tests, for buffers, narrow types and speed: a shape, a size and a length.
    pub large: &'static [(&'static str, u32, u32)],
    /// Pinned inputs that go last: they stay busy for longer than any shape does.
    pub longest: &'static [&'static str],
    /// Tests of more cells × steps than this are spared to CPython, if the contest was beyond it.
    pub cpython_work: Option<usize>,
}

/// A second reading that the statement allows, and the judge accepts with a note.
pub struct Dispute {
    /// The other answer, where it differs from ours.
    pub alternative: fn(&Answer) -> Option<Answer>,
    pub note: Text,
}

impl Spell {
    pub fn mistake(&self, id: &str) -> Result<&'static Mistake, Text> {
        let mistakes = (self.mistakes)();
        mistakes.iter().copied().find(|mistake| mistake.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
            let (name, all) =
                (self.name, mistakes.iter().map(|mistake| format!("\n  {}", mistake.id)).collect::<String>());
            text!("`{id}`: {name}에는 그런 실수가 없습니다. 목록:{all}", "{name} has no mistake `{id}`; it has:{all}")
        })
    }

    /// This answer, and the other reading's where there is one.
    pub fn accepted_answers(&self, answer: &Answer) -> Vec<Answer> {
        [answer.clone()]
            .into_iter()
            .chain(self.dispute.as_ref().and_then(|dispute| (dispute.alternative)(answer)))
            .collect()
    }
}

/// What the contest gave a C++ program.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub seconds: u32,
    pub megabytes: u32,
    /// Whether slower languages got more time.
    pub has_extra_time: bool,
}
