//! The one list of spells.

mod blizzard;
mod fireball;
mod firestorm;
pub mod names;
mod rain;
mod reading;
mod replicate;
mod tornado;

pub use self::names::find;
pub use self::reading::Sample;
use crate::spell::Spell;

pub static ALL: &[&Spell] =
    &[&rain::SPELL, &firestorm::SPELL, &fireball::SPELL, &tornado::SPELL, &blizzard::SPELL, &replicate::SPELL];
