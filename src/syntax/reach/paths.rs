//! Which file a call opens, and which our copies open in its place.

use std::ops::Range;

use super::words::{Words, is_among};
use crate::syntax::lexer::{is_name, literal};

/// Every test is put there.
pub const STAND_IN: &str = "sangeo_input.txt";
/// How many variables a path is followed through.
const MOST_HOPS: usize = 4;

/// A call that opens a file, as places among the words.
pub struct Call {
    pub whole: Range<usize>,
    pub path: Range<usize>,
    pub mode: Mode,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Reads,
    Writes,
    /// It only makes an object, as `new File` does, which may be a folder.
    Names,
}

/// It cannot be told which file is written, or whether one that is read was written first.
pub struct Unknown;

pub struct Paths<'a> {
    words: &'a Words<'a>,
    written: Vec<String>,
}

/// Whether it lies outside the scratch folder, in which programs run three folders deep.
pub fn is_far(file: &str) -> bool {
    file.starts_with(['/', '~']) || file.contains(':') || file.matches("..").count() > 2
}

impl Mode {
    /// From the mode of C's `fopen`, or of Python's `open`.
    pub fn of(words: &Words, mode: Option<Range<usize>>) -> Self {
        let only_reads = |mode: &str| mode.chars().all(|letter| "rbtU".contains(letter));
        let reads = mode.is_none_or(|mode| mode.len() == 1 && literal(words.at(mode.start)).is_some_and(only_reads));
        if reads { Self::Reads } else { Self::Writes }
    }
}

impl<'a> Paths<'a> {
    pub fn new(words: &'a Words<'a>, calls: &[Call]) -> Self {
        let paths = Self { words, written: Vec::new() };
        let writes = calls.iter().filter(|call| call.mode == Mode::Writes);
        let written = writes.filter_map(|call| paths.value(call.path.clone(), MOST_HOPS)).filter(|it| !is_device(it));
        Self { written: written.collect(), ..paths }
    }

    pub fn is_written(&self, file: &str) -> bool {
        self.written.iter().any(|written| written == file)
    }

    /// The file, unless it is a standard stream or has no name here, and its stand-in, if it needs one.
    pub fn choose(&self, Call { path, mode, .. }: &Call) -> Result<Option<(String, Option<String>)>, Unknown> {
        let (first, is_direct) = (self.words.at(path.start), path.len() == 1);
        if is_direct && (first.parse::<u8>().is_ok() || literal(first).is_some_and(is_device)) {
            return Ok(None);
        }
        let value = self.value(path.clone(), MOST_HOPS);
        if let Some(nth) = self.written.iter().position(|written| Some(written) == value.as_ref()) {
            // An edit could give a variable another value, so only a literal stays.
            let is_plain = |name: &str| name.chars().all(|it| it.is_alphanumeric() || "._- ".contains(it));
            let stays = is_direct && literal(first).is_some_and(is_plain);
            return Ok(Some((self.written[nth].clone(), (!stays).then(|| format!("sangeo_file{nth}.txt")))));
        }
        match value {
            _ if *mode == Mode::Writes => Err(Unknown),
            Some(file) if is_device(&file) || *mode == Mode::Names && !has_extension(&file) => Ok(None),
            Some(file) => Ok(Some((file.clone(), is_far(&file).then(|| STAND_IN.to_owned())))),
            None if !self.written.is_empty() => Err(Unknown),
            None => {
                let own = self.pieces(path.clone(), MOST_HOPS).into_iter().rfind(|piece| has_extension(piece));
                // A function may be given the path.
                let literals = self.words.all().filter_map(|(_, word)| literal(word)).map(with_slashes);
                let mut passed = literals.filter(|it| is_far(it) && has_extension(it) && *mode == Mode::Reads);
                Ok(own.or_else(|| passed.next()).map(|file| (file, Some(STAND_IN.to_owned()))))
            }
        }
    }

    /// The one string that these words stand for.
    fn value(&self, path: Range<usize>, hops: usize) -> Option<String> {
        match path.clone().map(|at| self.words.at(at)).collect::<Vec<_>>()[..] {
            ["new", "File", "(", .., ")"] => self.value(path.start + 3..path.end - 1, hops),
            ["Path", "(", .., ")"] => self.value(path.start + 2..path.end - 1, hops),
            [name] | [name, ".", "c_str", "(", ")"] if is_name(name) => match &self.bindings(name)[..] {
                [only] => self.value(only.clone(), hops.checked_sub(1)?),
                _ => None,
            },
            [text] | ["r" | "R", text] => literal(text).map(with_slashes),
            _ => None,
        }
    }

    /// The strings that a path is put together from.
    fn pieces(&self, path: Range<usize>, hops: usize) -> Vec<String> {
        let of_word = |word| match (literal(word), hops.checked_sub(1)) {
            (Some(text), _) => vec![with_slashes(text)],
            (_, Some(hops)) if is_name(word) => {
                self.bindings(word).pop().map_or(Vec::new(), |it| self.pieces(it, hops))
            }
            _ => Vec::new(),
        };
        path.map(|at| self.words.at(at)).flat_map(of_word).collect()
    }

    /// All that is assigned to a name, added to it, or defined as it.
    fn bindings(&self, name: &str) -> Vec<Range<usize>> {
        let words = self.words;
        let value = |at: usize| match [1, 2, 3].map(|ahead| words.at(at + ahead)) {
            _ if words.before(at) == "define" => Some(at + 1),
            ["=", next, _] if next != "=" => Some(at + 2),
            ["[", "]", "="] => Some(at + 4),
            ["+", "=", _] => Some(at + 3),
            _ => None,
        };
        words.places(name).filter_map(value).map(|start| words.expression(start, true)).collect()
    }
}

fn with_slashes(text: &str) -> String {
    text.replace('\\', "/").replace("//", "/")
}

fn is_device(file: &str) -> bool {
    is_among(file, "/dev/stdin /dev/stdout /dev/stderr /dev/null")
}

fn has_extension(file: &str) -> bool {
    let is_extension = |end: &str| (2..=4).contains(&end.len()) && end.chars().all(|it| it.is_ascii_alphabetic());
    file.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
}
