//! The public library. A changed signature or a lost trait stops this file from compiling.

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use sangeo::{Error, Spell};

trait Portable: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Portable for T {}

fn parse<S, E>(name: &str) -> Result<S, E>
where
    S: Copy + Eq + Debug + Display + FromStr<Err = E> + Portable,
    E: Clone + std::error::Error + Portable,
{
    name.parse()
}

/// Generic, so that the methods must go on taking anything that holds bytes.
fn solve_and_check<I: AsRef<[u8]> + Clone>(spell: Spell, input: I) -> Result<(String, Vec<Error>), Error> {
    let solve: fn(Spell, I) -> Result<String, Error> = Spell::solve;
    let check: fn(Spell, I) -> Result<Vec<Error>, Error> = Spell::check;
    Ok((solve(spell, input.clone())?, check(spell, input)?))
}

#[test]
fn spells_keep_their_names_and_numbers() {
    let name: fn(Spell) -> &'static str = Spell::name;
    let korean_name: fn(Spell) -> &'static str = Spell::korean_name;
    let number: fn(Spell) -> u32 = Spell::number;
    let released = [
        ("rain", "비바라기", 21610),
        ("firestorm", "파이어스톰", 20058),
        ("fireball", "파이어볼", 20056),
        ("tornado", "토네이도", 20057),
        ("blizzard", "블리자드", 21611),
        ("replicate", "복제", 23290),
    ];
    let mut all: Box<dyn Iterator<Item = Spell> + Send + Sync> = Box::new(Spell::all());
    for names @ (english, korean, problem) in released {
        let spell = all.next().unwrap();
        assert_eq!((name(spell), korean_name(spell), number(spell)), names);
        assert_eq!(spell.to_string(), english);
        for alias in [english, &english.to_uppercase(), korean, &problem.to_string()] {
            assert_eq!(parse::<Spell, Error>(alias).unwrap(), spell);
        }
    }
}

#[test]
fn answers_and_errors_keep_their_form() {
    let position: fn(&Error) -> Option<(usize, usize)> = Error::position;
    let korean: fn(&Error) -> String = Error::korean;
    let rain = parse("rain").unwrap();

    let (answer, breaches) = solve_and_check(rain, b"2 1\n0 0\n0 0\n1 51\n").unwrap();
    assert_eq!((answer.as_str(), breaches.iter().map(position).collect()), ("8\n", vec![Some((4, 3))]));

    let malformed = solve_and_check(rain, "2 1\n0 0\n0 x\n1 1\n").unwrap_err();
    assert_eq!(position(&malformed), Some((3, 3)));
    assert!(korean(&malformed).contains(|letter| ('가'..='힣').contains(&letter)));
    assert_eq!(position(&parse::<Spell, Error>("nothing").unwrap_err()), None);
}
