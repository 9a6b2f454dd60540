//! The one list of problems.

mod die;
pub mod names;
mod reading;
#[cfg(test)]
mod tests;

pub use self::names::find;
pub use self::reading::Sample;
use crate::problem::Problem;

macro_rules! problems {
    ($($name:ident,)*) => {
        $(mod $name;)*
        pub static ALL: &[&Problem] = &[$(&$name::PROBLEM),*];
    };
}

problems! {
    rain,
    firestorm,
    fireball,
    tornado,
    blizzard,
    replicate,
    vacuum,
    snake,
    dust,
    gears,
    lab,
    migration,
    conveyor,
    dice,
    tumble,
    pup,
    discs,
    seats,
    blocks,
    taxi,
}
