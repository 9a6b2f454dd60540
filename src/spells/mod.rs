//! The one list of spells, and reading an input as one of them.

mod blizzard;
mod fireball;
mod firestorm;
pub mod names;
mod rain;
mod replicate;
mod tornado;

pub use self::names::find;
use crate::input::{InputError, Numbers, Reader, Scope, decode};
use crate::simd::Machine;
use crate::spell::{Case, Spell};
use crate::text::text;

pub static ALL: &[&Spell] =
    &[&rain::SPELL, &firestorm::SPELL, &fireball::SPELL, &tornado::SPELL, &blizzard::SPELL, &replicate::SPELL];

impl Spell {
    /// Reads anything up to the engine's limits.
    pub fn parse(&self, bytes: &[u8], machine: &Machine) -> Result<Box<dyn Case>, InputError> {
        Ok(self.read_bytes(bytes, Scope::Engine, machine)?.0)
    }

    /// The contest limits that a well-formed input breaks.
    pub fn check(&self, bytes: &[u8], machine: &Machine) -> Result<Vec<InputError>, InputError> {
        Ok(self.read_bytes(bytes, Scope::Contest, machine)?.1)
    }

    /// The input, if it is well formed and keeps every contest limit.
    pub fn read_legal(&self, source: &str, machine: &Machine) -> Option<Box<dyn Case>> {
        let (case, breaches) = self.read_numbers(source, Numbers::scan(source, machine).ok()?, Scope::Contest).ok()?;
        breaches.is_empty().then_some(case)
    }

    fn read_bytes(
        &self,
        bytes: &[u8],
        scope: Scope,
        machine: &Machine,
    ) -> Result<(Box<dyn Case>, Vec<InputError>), InputError> {
        let source = decode(bytes);
        self.read_numbers(&source, Numbers::scan(&source, machine)?, scope).map_err(|error| {
            match self.lookalike(&source, machine) {
                Some(Spell { name, korean_name, number, .. }) => error.hint(text!(
                    "{korean_name}({number}) 입력으로 보입니다. 마법 이름에 `{name}`처럼 적어 보세요",
                    "this looks like an input for {name} ({number}); try `{name}` as the spell"
                )),
                None => error,
            }
        })
    }

    fn read_numbers(
        &self,
        source: &str,
        numbers: Numbers,
        scope: Scope,
    ) -> Result<(Box<dyn Case>, Vec<InputError>), InputError> {
        let mut reader = Reader::new(source, numbers, scope);
        let case = (self.read)(&mut reader)?;
        Ok((case, reader.finish()?))
    }

    /// Another spell that can read the text. Of two, the later one in the list is the pickier.
    fn lookalike(&self, source: &str, machine: &Machine) -> Option<&'static Spell> {
        let reads = |other: &Spell| {
            Numbers::scan(source, machine)
                .and_then(|numbers| other.read_numbers(source, numbers, Scope::Engine))
                .is_ok()
        };
        ALL.iter().rev().copied().find(|other| other.name != self.name && reads(other))
    }
}
