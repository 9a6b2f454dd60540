//! Finds a program's answer in what it printed.
//!
//! An output of just the right count of numbers is the answer. Among debug prints, the right number
//! often appears by chance; so the answer is taken to be at one *place*, such as the last number,
//! that must be the same on every input.

use std::collections::HashSet;

use crate::spell::Answer;

/// How far from either end of the output an answer is looked for.
const REACH: usize = 12;

pub struct Output {
    answer_length: usize,
    /// The numbers, if they are all that was printed and as many as the answer has.
    bare: Option<Answer>,
    /// For each [`Place`], in its order, the number there.
    found: Vec<Option<i128>>,
}

/// An index into [`Output::found`]: the nth from the end or start, of all numbers or of those alone
/// on their lines.
#[derive(Clone, Copy)]
struct Place(usize);

impl Place {
    const KINDS: usize = 4;

    fn all() -> impl Iterator<Item = Self> {
        (0..Self::KINDS * REACH).map(Self)
    }
}

impl Output {
    pub fn read(text: &str, answer_length: usize) -> Self {
        let tokens: Vec<_> = text.split_whitespace().take(answer_length + 1).map(integer).collect();
        let is_short = tokens.len() < answer_length;
        let bare = tokens.into_iter().collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() <= answer_length);
        if bare.is_some() || (is_short && numbers(text).count() < answer_length) {
            return Self { answer_length, bare: bare.filter(|_| !is_short).map(Answer), found: Vec::new() };
        }
        let alone = || text.lines().filter_map(|line| integer(line.trim()));
        let kinds: [Vec<i128>; Place::KINDS] = [
            numbers(text).rev().take(REACH).collect(),
            alone().rev().take(REACH).collect(),
            numbers(text).take(REACH).collect(),
            alone().take(REACH).collect(),
        ];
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

    fn at(&self, place: Place) -> Option<i128> {
        self.found.get(place.0).copied().flatten()
    }
}

/// Only as the contest would print it: `7.0` and `07` are wrong answers.
fn integer(token: &str) -> Option<i128> {
    token.parse().ok().filter(|number: &i128| number.to_string() == token)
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
            let merit = |place: Place| {
                let is_right = |&&(output, right): &&(&Output, &[Answer])| {
                    right.iter().any(|answer| output.at(place) == Some(answer.0[nth]))
                };
                let hits: Vec<_> = seen.iter().filter(is_right).map(|(output, _)| output.at(place)).collect();
                let is_always_right = hits.len() == seen.iter().filter(|(output, _)| output.has_extras()).count();
                // A place that always holds 0 is right on every input whose answer is 0.
                let variety = hits.iter().collect::<HashSet<_>>().len();
                let is_last = place.0 == answer_length - 1 - nth;
                (is_always_right, if is_last { variety.max(2) } else { variety }, is_last, std::cmp::Reverse(place.0))
            };
            Place::all().max_by_key(|&place| merit(place)).expect("there are places")
        };
        Self((0..answer_length).map(best).collect())
    }

    pub fn answer(&self, output: &Output) -> Option<Answer> {
        let length = output.answer_length;
        let places = (0..length).map(|nth| self.0.get(nth).copied().unwrap_or(Place(length - 1 - nth)));
        output.bare.clone().or_else(|| places.map(|place| output.at(place)).collect::<Option<_>>().map(Answer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answers read from each output, once the places is learnt from all of them.
    fn answers(runs: &[(&str, &[i128])]) -> Vec<Option<Vec<i128>>> {
        let length = runs[0].1.len();
        let runs: Vec<_> =
            runs.iter().map(|(text, right)| (Output::read(text, length), [Answer(right.to_vec())])).collect();
        let places = AnswerPlaces::learn(runs.iter().map(|(output, right)| (output, &right[..])));
        runs.iter().map(|(output, _)| places.answer(output).map(|answer| answer.0)).collect()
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
    fn the_right_number_by_chance_is_not_the_answer() {
        let read = answers(&[("7 0\n3", &[7]), ("0 8\n4", &[8]), ("1 1\n5", &[5])]);
        assert_eq!(read, [Some(vec![3]), Some(vec![4]), Some(vec![5])]);
    }
}
