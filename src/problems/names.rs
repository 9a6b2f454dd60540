//! The ways in which people name a problem: as an argument, in a path, in a comment.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::ALL;
use crate::problem::Problem;
use crate::text::{Text, text};

/// Each title of the series is this, and then the problem's Korean name.
const SERIES: &str = "마법사상어와";
/// A well-known problem that has one of our names as a word of its title.
const LOOKALIKE: &str = "rainwater";

/// Finds a problem by its name, number, Korean name or title, in any letter case.
pub fn find(wanted: &str) -> Result<&'static Problem, Text> {
    let key = squeezed(wanted);
    let key = key.strip_prefix(SERIES).unwrap_or(&key);
    let names =
        |problem: &Problem| [problem.name.to_owned(), squeezed(problem.korean_name), problem.number.to_string()];
    let likeness = |name: &String| {
        if key.contains(name.as_str()) && key != name { 0.99 } else { strsim::jaro_winkler(name, key) }
    };
    let candidates = ALL.iter().flat_map(|&problem| names(problem).map(|name| (likeness(&name), name, problem)));
    match candidates.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, name, problem)) if name == key => Ok(problem),
        Some((0.7.., name, _)) => Err(text!(
            "`{wanted}`: 그런 문제는 없습니다. 혹시 `{name}`인가요?",
            "there is no problem `{wanted}`; did you mean `{name}`?"
        )),
        _ => {
            let all = listed();
            Err(text!(
                "`{wanted}`: 그런 문제는 없습니다. 문제 목록: {all}",
                "there is no problem `{wanted}`; choose from {all}"
            ))
        }
    }
}

fn squeezed(name: &str) -> String {
    name.nfkc().filter(|&letter| !letter.is_whitespace() && letter != '!').flat_map(char::to_lowercase).collect()
}

pub fn listed() -> String {
    ALL.iter().map(|problem| problem.name).collect::<Vec<_>>().join(", ")
}

/// The problem that some text speaks of.
#[derive(Clone, Copy)]
pub enum Mention {
    /// By its number or in Korean.
    Sure(&'static Problem),
    /// By its English name, which is an everyday word too.
    Word(&'static Problem),
    Several,
    /// By a number that is not one of ours.
    Other,
}

/// The surest sign counts: a number of ours, a title, another problem's number, a name alone.
pub fn mention(text: &str) -> Option<Mention> {
    // macOS stores Hangul decomposed, and titles that are copied from the web bring odd spaces.
    let text: String = text.nfkc().collect();
    let (numbers, phrases) = (problem_numbers(&text), korean_phrases(&text));
    let is_titled = |problem: &Problem| {
        let endings = ["상어와", "상어"].map(|shark| format!("{shark}{}", problem.korean_name));
        problem.is_in_series && phrases.iter().any(|phrase| endings.iter().any(|ending| phrase.contains(ending)))
    };
    // A name of two syllables is a common word, and counts only by itself.
    let is_named = |problem: &Problem| {
        if !problem.is_in_series {
            return is_whole_title(&text, &squeezed(problem.korean_name));
        }
        let (name, is_rare) = (problem.korean_name, problem.korean_name.chars().count() > 2);
        phrases.iter().any(|phrase| phrase == name || is_rare && phrase.contains(name))
    };
    let words = english_words(&text);
    // Outside the series, our English names are not what people call a problem, and `lab` is any folder.
    let is_spelt = |problem: &Problem| problem.is_in_series && words.iter().any(|word| word == problem.name);
    only(|problem| numbers.contains(&problem.number), Mention::Sure)
        .or_else(|| only(is_titled, Mention::Sure))
        .or((!numbers.is_empty()).then_some(Mention::Other))
        .or_else(|| only(is_named, Mention::Sure))
        .or_else(|| words.iter().any(|word| word == LOOKALIKE).then_some(Mention::Other))
        .or_else(|| only(is_spelt, Mention::Word))
}

fn only(fits: impl Fn(&Problem) -> bool, mention: fn(&'static Problem) -> Mention) -> Option<Mention> {
    let mut fitting = ALL.iter().filter(|problem| fits(problem));
    fitting.next().map(|problem| if fitting.next().is_some() { Mention::Several } else { mention(problem) })
}

/// Those of four or five digits that are no year, day or measurement.
fn problem_numbers(text: &str) -> Vec<u32> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?i)(\d+)( ?(kb|ms)\b)?").expect("it is fixed"));
    let bare = NUMBER.captures_iter(text).filter(|found| found.get(2).is_none());
    bare.filter_map(|found| found[1].parse().ok())
        .filter(|number| matches!(number, 1000..2015 | 2036..100_000))
        .collect()
}

/// Whether the text has this title, and not one that goes on, as 연구소 3 and 뱀과 사다리 게임 do.
fn is_whole_title(text: &str, title: &str) -> bool {
    let (joined, is_hangul) = (text.replace([' ', '_', '-', '('], ""), |letter| ('가'..='힣').contains(&letter));
    joined.match_indices(title).any(|(at, _)| {
        let (before, after) = (&joined[..at], &joined[at + title.len()..]);
        !before.ends_with(is_hangul) && !after.starts_with(|letter: char| is_hangul(letter) || letter.is_ascii_digit())
    })
}

/// Runs of Hangul, whatever stands for the spaces in them.
fn korean_phrases(text: &str) -> Vec<String> {
    let joined = text.replace([' ', '_', '-'], "");
    joined.split(|letter| !('가'..='힣').contains(&letter)).map(str::to_owned).collect()
}

/// In lower case, and also each joined to the next: `FireStorm` is `fire`, `storm` and `firestorm`.
fn english_words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let mut words = vec![String::new()];
    for (at, letter) in letters.iter().enumerate() {
        let is_lower = |at: usize| letters.get(at).is_some_and(char::is_ascii_lowercase);
        if !letter.is_ascii_alphabetic()
            || letter.is_ascii_uppercase() && (is_lower(at + 1) || is_lower(at.wrapping_sub(1)))
        {
            words.push(String::new());
        }
        words
            .last_mut()
            .expect("there is one")
            .extend(letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase()));
    }
    words.retain(|word| !word.is_empty());
    words.windows(2).map(<[_]>::concat).chain(words.clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mentioned(text: &str) -> &'static str {
        match mention(text) {
            Some(Mention::Sure(problem) | Mention::Word(problem)) => problem.name,
            Some(Mention::Several) => "several",
            Some(Mention::Other) => "other",
            None => "",
        }
    }

    #[test]
    fn a_text_names_a_problem_as_people_write_it() {
        let decomposed: String = "마법사 상어와 파이어볼".nfd().collect();
        for (expected, texts) in [
            ("rain", &["BOJ_21610", "21610번", "b21610_2", "비바라기_김", "WizardSharkRain", "BOJRain", "RAIN2"][..]),
            ("rain", &["2024-03-09 rain", "0412_비바라기", "1012_마법사상어와비바라기", "21610_tornado", "２１６１０"]),
            ("fireball", &[&decomposed, "20056.\u{2005}마법사\u{2005}상어와\u{2005}파이어볼", "fire_ball"]),
            ("firestorm", &["FireStorm", "마법사\u{2005}상어와\u{a0}파이어 스톰"]),
            ("replicate", &["복제", "G1_복제", "김_마법사_상어와_복제"]),
            ("several", &["20056_20057", "rain-and-tornado"]),
            ("other", &["14719_rain", "1944_복제", "boj1260", "TrappingRainWater", "4991 로봇 청소기"]),
            ("lab", &["boj14502", "연구소", "G4_연구소"]),
            ("dust", &["미세먼지 안녕!", "미세먼지_안녕"]),
            ("dice", &["주사위 굴리기", "G4_주사위굴리기"]),
            ("tumble", &["주사위 굴리기 2", "주사위굴리기2"]),
            ("", &["아기 상어 2", "dice", "blocks", "taxi", "주사위"]),
            ("", &["lab", "snake", "연구소 3", "톱니바퀴 (2)", "뱀과 사다리 게임", "꽃뱀"]),
            ("", &["BOJ_121610", "216100", "train", "Rainbow", "복제 로봇", "2024", "메모리 20056 KB", "마법사 상어"]),
        ] {
            texts.iter().for_each(|text| assert_eq!(mentioned(text), expected, "{text}"));
        }
    }

    #[test]
    fn a_title_is_a_name() {
        for problem in ALL {
            let title =
                format!("{}{}", if problem.is_in_series { "마법사 상어와\u{2005}" } else { "" }, problem.korean_name);
            assert_eq!(find(&title.nfd().collect::<String>()).map(|found| found.name), Ok(problem.name));
        }
    }
}
