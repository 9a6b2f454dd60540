//! Finds a program's answer in what it printed.
//!
//! An output of just the right count of numbers is the answer. Among debug prints, the right number
//! often appears by chance; so the answer is taken to be at one *place*, such as the last number,
//! that must be the same on every input. And a print that happens to hold the answer must not hide a
//! wrong one, so an output that ends in bare numbers has no other place, nor has a line that recurs.
//!
//! An answer that is empty, long or has words in it must be all that is printed.

use std::collections::{HashMap, HashSet};

use crate::problem::board_tracker::hash;
use crate::problem::{Answer, Item};

/// How far from either end of the output an answer is looked for.
const REACH: usize = 12;

pub struct Output {
    answer_length: usize,
    /// The numbers, if they are all that was printed and as many as the answer has.
    bare: Option<Answer>,
    /// For each [`Place`], in its order, the number there.
    found: Vec<Option<i128>>,
}

/// An index into [`Output::found`]: one of the last numbers, or the nth from the end or start of those on
/// lines that do not recur.
#[derive(Clone, Copy)]
struct Place(usize);

impl Place {
    const KINDS: usize = 3;

    fn all() -> impl Iterator<Item = Self> {
        (0..Self::KINDS * REACH).map(Self)
    }
}

impl Output {
    /// The right answer tells only how long one is, and of what kind.
    pub fn read(text: &str, right: &Answer) -> Self {
        let answer_length = right.0.len();
        if !(1..=REACH).contains(&answer_length) || right.0.iter().any(|item| matches!(item, Item::Word(_))) {
            let bare = Answer(text.split_whitespace().take(answer_length + 1).map(Item::read).collect());
            return Self { answer_length, bare: Some(bare), found: Vec::new() };
        }
        let tokens: Vec<_> = text.split_whitespace().take(answer_length + 1).map(integer).collect();
        let is_short = tokens.len() < answer_length;
        let bare = tokens.into_iter().collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() <= answer_length);
        if bare.is_some() || (is_short && numbers(text).count() < answer_length) {
            return Self { answer_length, bare: bare.filter(|_| !is_short).map(Answer::of_numbers), found: Vec::new() };
        }
        let kinds = places(text, answer_length);
        Self {
            answer_length,
            bare: None,
            found: kinds.iter().flat_map(|kind| (0..REACH).map(|nth| kind.get(nth).copied())).collect(),
        }
    }

    /// Whether anything was printed besides an answer.
    pub fn has_extras(&self) -> bool {
        !self.found.is_empty()
    }

    /// Whether there is more than one place at which its answer might be.
    pub fn is_ambiguous(&self) -> bool {
        self.found.iter().skip(REACH).any(Option::is_some)
    }

    fn at(&self, place: Place) -> Option<i128> {
        self.found.get(place.0).copied().flatten()
    }
}

fn places(text: &str, answer_length: usize) -> [Vec<i128>; Place::KINDS] {
    let lines: Vec<&str> = text.lines().filter(|line| numbers(line).next().is_some()).collect();
    let is_bare = |line: &&&str| {
        let mut tokens = line.split_whitespace();
        tokens.by_ref().take(answer_length).all(|token| integer(token).is_some()) && tokens.next().is_none()
    };
    let last = |lines: &[&str], most| lines.iter().rev().flat_map(|line| numbers(line).rev()).take(most).collect();
    let bare: Vec<&str> = lines.iter().filter(is_bare).copied().collect();
    let last_bare: Vec<_> = last(&bare, answer_length);
    if lines.last().is_some_and(|line| is_bare(&line)) && last_bare.len() == answer_length {
        return [last_bare, Vec::new(), Vec::new()];
    }
    let shape = |line: &str| hash((line.matches(char::is_alphabetic).collect::<String>(), numbers(line).count()));
    let (shapes, mut counts): (Vec<_>, _) = (lines.iter().map(|line| shape(line)).collect(), HashMap::new());
    shapes.iter().for_each(|shape| *counts.entry(shape).or_insert(0) += 1);
    let once = lines.iter().zip(&shapes).filter(|(_, shape)| counts[shape] <= answer_length).map(|(line, _)| *line);
    let once: Vec<&str> = once.collect();
    [last(&lines, answer_length), last(&once, REACH), once.iter().flat_map(|line| numbers(line)).take(REACH).collect()]
}

fn integer(token: &str) -> Option<i128> {
    if let Item::Number(number) = Item::read(token) { Some(number) } else { None }
}

fn numbers(text: &str) -> impl DoubleEndedIterator<Item = i128> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && !matches!(letter, '-' | '.'));
    words.filter_map(|word| integer(word.trim_matches('.')))
}

/// Where a program prints each number of its answer. By default, they are the last numbers printed.
#[derive(Clone, Default)]
pub struct AnswerPlaces(Vec<Place>);

impl AnswerPlaces {
    /// The places that were right most often.
    pub fn learn<'a>(seen: impl IntoIterator<Item = (&'a Output, &'a [Answer])>) -> Self {
        let seen: Vec<_> = seen.into_iter().collect();
        let answer_length = seen.first().map_or(0, |(output, _)| output.answer_length);
        let best = |nth: usize| {
            let score = |place: Place| {
                let is_right = |&&(output, right): &&(&Output, &[Answer])| {
                    right.iter().any(|answer| output.at(place).is_some_and(|it| answer.number(nth) == Some(it)))
                };
                let hits: Vec<_> = seen.iter().filter(is_right).map(|(output, _)| output.at(place)).collect();
                let is_always_right = hits.len() == seen.iter().filter(|(output, _)| output.has_extras()).count();
                // A place that always holds 0 is right on every input whose answer is 0.
                let variety = hits.iter().collect::<HashSet<_>>().len();
                let is_last = place.0 == answer_length - 1 - nth;
                (is_always_right, if is_last { variety.max(2) } else { variety }, is_last, std::cmp::Reverse(place.0))
            };
            Place::all().max_by_key(|&place| score(place)).expect("there are places")
        };
        Self((0..answer_length).map(best).collect())
    }

    pub fn answer(&self, output: &Output) -> Option<Answer> {
        let length = output.answer_length;
        let places = (0..length)
            .map(|nth| self.0.get(nth).copied().filter(|_| self.0.len() == length).unwrap_or(Place(length - 1 - nth)));
        output
            .bare
            .clone()
            .or_else(|| places.map(|place| output.at(place)).collect::<Option<Vec<_>>>().map(Answer::of_numbers))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answers read from each output, once the places is learnt from all of them.
    fn answers(runs: &[(&str, &[i128])]) -> Vec<Option<Vec<i128>>> {
        let runs = runs.iter().map(|(text, right)| (text, Answer::of_numbers(right.iter().copied())));
        let runs: Vec<(Output, [Answer; 1])> =
            runs.map(|(text, right)| (Output::read(text, &right), [right])).collect();
        let places = AnswerPlaces::learn(runs.iter().map(|(output, right)| (output, &right[..])));
        runs.iter()
            .map(|(output, _)| {
                places.answer(output).map(|answer| (0..).map_while(|nth| answer.number(nth)).collect::<Vec<_>>())
            })
            .collect()
    }

    #[test]
    fn a_bare_answer_is_taken_as_it_is() {
        assert_eq!(answers(&[("2 9\n", &[9, 2]), ("9", &[9, 2])]), [Some(vec![2, 9]), None]);
        assert_eq!(answers(&[("7.0", &[7]), ("", &[7]), (" 7\r\n", &[7])]), [None, None, Some(vec![7])]);
    }

    #[test]
    fn an_answer_is_found_before_between_and_after_prints() {
        assert_eq!(answers(&[("[1, 2]\nanswer=7", &[7]), ("#1 8", &[8])]), [Some(vec![7]), Some(vec![8])]);
        assert_eq!(answers(&[("7\ntook 31 ms", &[7]), ("8\ntook 5 ms", &[8])]), [Some(vec![7]), Some(vec![8])]);
        assert_eq!(
            answers(&[("9\nsizes 1 2\n2", &[9, 2]), ("5\nsizes 3\n3", &[5, 3])]),
            [Some(vec![9, 2]), Some(vec![5, 3])]
        );
    }

    #[test]
    fn a_print_that_always_holds_the_answer_does_not_hide_a_wrong_one() {
        for (print, answer) in [("total ", ""), ("", ""), ("total ", "answer "), ("", "answer ")] {
            let output = |right| format!("{print}1\n{print}{right}\n{answer}3");
            assert_eq!(answers(&[(&output(7), &[7]), (&output(8), &[8])]), [Some(vec![3]), Some(vec![3])]);
        }
    }

    #[test]
    fn the_right_number_by_chance_is_not_the_answer() {
        let read = answers(&[("7 0\n3", &[7]), ("0 8\n4", &[8]), ("1 1\n5", &[5])]);
        assert_eq!(read, [Some(vec![3]), Some(vec![4]), Some(vec![5])]);
    }
}
