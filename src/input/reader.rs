//! Hands a problem the parts of its input, and holds each to its shape and limits.

use super::error::Bookmark;
use super::limit::span;
use super::locator::{Breach, Locator};
use super::numbers::{Numbers, Run};
use super::{InputError, Limit, Rows};
use crate::simd::has_room_for;
use crate::text::{Text, counted, grouped, text};

/// Cells times steps: more would run for hours.
const MOST_WORK: u128 = 1_000_000_000_000;
/// What a fast engine, or a plain copy of the board, takes at most.
const BYTES_PER_CELL: usize = 5;
/// `check` shows this many places for each broken limit, and counts the rest.
const PLACES_PER_LIMIT: usize = 10;

/// Whose limits an input is held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The first broken limit is an error.
    Engine,
    /// Every broken limit is noted, and reading goes on.
    Contest,
}

pub struct Reader<'a> {
    locator: Locator<'a>,
    scope: Scope,
    numbers: &'a Numbers,
    /// The lines not yet matched, with the next one last, and the count of numbers on those before them.
    lines: Vec<Run>,
    matched: usize,
    /// Whether the line breaks say nothing about the structure, as when all is on one line.
    flowing: bool,
    taken: usize,
    case_start: usize,
    breaches: Vec<Breach>,
    is_runnable: bool,
}

/// Lines of the same shape, for messages: "row 3 has 4 numbers; N = 5 needs 5".
pub struct Section {
    pub noun: Text,
    pub records: usize,
    pub width: usize,
    pub needs: Text,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a str, numbers: &'a Numbers, scope: Scope) -> Self {
        Self::starting_at(source, (0, Bookmark::default()), numbers, scope)
    }

    pub(super) fn starting_at(
        source: &'a str,
        (start, bookmark): (usize, Bookmark),
        numbers: &'a Numbers,
        scope: Scope,
    ) -> Self {
        let lines: Vec<_> = numbers.lines.runs.iter().rev().copied().collect();
        let flowing = matches!(lines[..], [Run { length: 1, .. }]);
        let (matched, taken, case_start, breaches) = Default::default();
        let locator = Locator::new(source, start, numbers, bookmark);
        Self { locator, scope, numbers, lines, matched, flowing, taken, case_start, breaches, is_runnable: true }
    }

    pub(super) fn left(&self) -> usize {
        self.numbers.count - self.taken
    }

    /// Takes a number that has the first line to itself.
    pub(super) fn lone_number(&mut self) -> Option<u32> {
        let number = self.peek().filter(|_| !self.flowing && self.lines.last().is_some_and(|run| run.length == 1))?;
        self.taken += 1;
        self.end_case().ok().map(|_| number)
    }

    /// The index that the next number has among all numbers of the input.
    pub fn position(&self) -> usize {
        self.taken
    }

    /// The next number, for a limit that depends on its own line.
    pub fn peek(&self) -> Option<u32> {
        (self.left() > 0).then(|| self.number(self.taken))
    }

    /// Whether contest limits are being checked, and the engine could run what was read so far.
    pub fn is_checking_runnable_input(&self) -> bool {
        self.scope == Scope::Contest && self.is_runnable
    }

    pub fn header<const K: usize>(&mut self, symbols: &str, limits: [&Limit; K]) -> Result<[u32; K], InputError> {
        let header = self.line(&Text::new("첫 줄", "the header"), symbols, limits);
        header.map_err(|error| self.with_skipped_title(error))
    }

    fn with_skipped_title(&self, error: InputError) -> InputError {
        match self.locator.skipped_title().filter(|_| self.case_start == 0) {
            Some(title) => error
                .hint(text!("{title} 줄은 제목으로 보고 건너뛰었습니다", "the line {title} was skipped as a title")),
            None => error,
        }
    }

    /// Takes a section whose values the caller will look at itself, and returns the index of its first.
    pub fn skip(&mut self, section: &Section) -> Result<usize, InputError> {
        let (start, count) = (self.taken, self.match_lines(section));
        self.taken += count.map_err(|error| if start == 0 { self.with_skipped_title(error) } else { error })?;
        Ok(start)
    }

    /// Whether the next line has its values with nothing between them.
    pub fn has_packed_line(&self) -> bool {
        let is_alone = !self.flowing && self.lines.last().is_some_and(|run| run.length == 1);
        is_alone || self.word(self.taken).is_some_and(|word| word.len() > 1)
    }

    pub fn number(&self, index: usize) -> u32 {
        self.numbers.to_vec(index..index + 1)[0]
    }

    /// The text of a value, where [`Self::number`] does not tell it.
    pub fn word(&self, index: usize) -> Option<&'a str> {
        self.numbers.words.get(&index).map(String::as_str)
    }

    pub fn error_at(&self, index: usize, cause: Text) -> InputError {
        self.locator.error_at(index..index + 1, cause)
    }

    /// Whether this case has broken no limit so far.
    pub fn is_flawless(&self) -> bool {
        self.breaches.is_empty()
    }

    /// One line of `K` numbers, which the statement calls `symbols`.
    pub fn line<const K: usize>(
        &mut self,
        noun: &Text,
        symbols: &str,
        limits: [&Limit; K],
    ) -> Result<[u32; K], InputError> {
        let needs = text!("`{symbols}` {K}개가 필요합니다", "`{symbols}` needs {K}");
        let values = self.section(&Section { noun: noun.clone(), records: 1, width: K, needs }, &limits)?;
        Ok(std::array::from_fn(|at| values[at]))
    }

    /// `count` lines of `K` numbers each.
    pub fn records<const K: usize>(
        &mut self,
        noun: &Text,
        symbols: &str,
        count: u32,
        limits: [&Limit; K],
    ) -> Result<Vec<[u32; K]>, InputError>
    where
        [u32; K]: bytemuck::Pod,
    {
        let needs = text!("`{symbols}` {K}개가 필요합니다", "`{symbols}` needs {K}");
        let values =
            self.section(&Section { noun: noun.clone(), records: count as usize, width: K, needs }, &limits)?;
        Ok(bytemuck::cast_slice_box(values.into_boxed_slice()).into_vec())
    }

    /// A board of the given side, which follows from the header's `n`.
    pub fn board(&mut self, n: u32, side: usize, limit: &Limit) -> Result<Rows<'a>, InputError> {
        let needs = text!("N = {n}일 때는 {side}개가 필요합니다", "N = {n} needs {side}");
        let section = Section { noun: Text::new("행", "row"), records: side, width: side, needs };
        let cells = self.match_lines(&section)?;
        has_room_for(cells * BYTES_PER_CELL)
            .map_err(|cause| self.locator.error_at(self.case_start..self.taken, cause))?;
        let starts = (0..side).map(|row| self.taken + row * side);
        let rows = Rows::new(starts.map(|start| self.numbers.slice(start..start + side)).collect());
        let range = if self.scope == Scope::Engine { &limit.engine } else { &limit.contest };
        if *range == (0..=rows.most.max(*range.end())) {
            self.taken += cells;
        } else {
            self.take(cells, &[limit])?;
        }
        Ok(rows)
    }

    /// The last `count` numbers of the case, on any number of lines.
    pub fn list(&mut self, noun: &Text, symbol: &str, count: u32, limit: &Limit) -> Result<Vec<u32>, InputError> {
        let found = self.left();
        if found < count as usize {
            let cause = text!(
                "입력이 일찍 끝났습니다: {symbol} = {count}인데 {noun} 값이 {found}개뿐입니다",
                "the input ends too soon: {symbol} = {count} needs {count} {noun}s, and there are {found}",
                noun = noun,
            );
            return Err(self.locator.error_at_end(cause));
        }
        self.take(count as usize, &[limit])
    }

    /// Refuses a header that asks for hours of work. `formula` names the product for people.
    pub fn cap_work(&mut self, formula: &str, factors: &[usize]) -> Result<(), InputError> {
        let work = factors.iter().fold(1, |work: u128, &factor| work.saturating_mul(factor as u128));
        if self.scope == Scope::Contest || work <= MOST_WORK {
            return Ok(());
        }
        let work = grouped(work);
        let cause = text!(
            "계산량이 너무 많습니다: {formula} = {work}, 한도는 10^12입니다",
            "too much work: {formula} is {work}, and the limit is 10^12"
        );
        Err(self.locator.error_at(self.case_start..self.taken, cause))
    }

    /// Notes that the numbers at these indices break a limit of `scope`.
    pub fn breach(
        &mut self,
        scope: Scope,
        mut numbers: impl Iterator<Item = usize>,
        cause: impl FnOnce() -> Text,
    ) -> Result<(), InputError> {
        if self.scope == Scope::Engine && scope == Scope::Contest {
            return Ok(());
        }
        let Some(first) = numbers.next() else { return Ok(()) };
        if self.scope == Scope::Engine {
            return Err(self.locator.explain(&Breach { cause: cause(), numbers: vec![first], unlisted: 0 }).remove(0));
        }
        let listed = std::iter::once(first).chain(numbers.by_ref().take(PLACES_PER_LIMIT - 1)).collect();
        self.breaches.push(Breach { cause: cause(), numbers: listed, unlisted: numbers.count() });
        Ok(())
    }

    /// Makes sure that nothing is left over, and returns the contest limits that were broken.
    pub fn finish(mut self) -> Result<Vec<InputError>, InputError> {
        if self.left() > 0 { Err(self.left_over()) } else { self.end_case() }
    }

    /// The same, where another case may begin on the next line.
    pub(super) fn end_case(&mut self) -> Result<Vec<InputError>, InputError> {
        while let Some(run) = self.lines.last_mut().filter(|_| self.matched < self.taken) {
            let lines = run.lines.min((self.taken - self.matched).div_ceil(run.length));
            (run.lines, self.matched) = (run.lines - lines, self.matched + lines * run.length);
            self.lines.pop_if(|run| run.lines == 0);
        }
        if self.left() > 0 && (self.flowing || self.matched > self.taken) {
            return Err(self.left_over());
        }
        if !self.breaches.is_empty() {
            self.locator.skip_to(self.case_start);
        }
        (self.case_start, self.is_runnable) = (self.taken, true);
        Ok(std::mem::take(&mut self.breaches).iter().flat_map(|breach| self.locator.explain(breach)).collect())
    }

    /// About all that follows the last whole case.
    pub(super) fn left_over_after_case(&mut self) -> InputError {
        self.taken = self.case_start;
        self.left_over()
    }

    fn left_over(&self) -> InputError {
        let (left, numbers) = (self.left(), counted(self.left(), "number"));
        let cause = text!(
            "입력이 끝나야 할 곳 뒤에 숫자가 {left}개 더 있습니다",
            "{numbers} left over after the end of the input"
        );
        let hint = Text::new(
            "첫 줄의 개수가 맞는지 확인하세요. 정답을 함께 적으려면 앞에 `->`를 붙이세요",
            "check the counts in the header; an answer needs a label or `->` before it",
        );
        self.locator.error_at(self.taken..self.numbers.count, cause).hint(hint)
    }

    fn section(&mut self, section: &Section, limits: &[&Limit]) -> Result<Vec<u32>, InputError> {
        let count = self.match_lines(section)?;
        self.take(count, limits)
    }

    /// A section has a record a line, or lies on one line as a whole, or on the last of all. Returns its count of numbers.
    fn match_lines(&mut self, section: &Section) -> Result<usize, InputError> {
        let Section { records, width, .. } = *section;
        let count = records.saturating_mul(width);
        if count == 0 {
            return Ok(0);
        }
        self.flowing |= matches!(self.lines[..], [Run { length, lines: 1 }] if length > width);
        if self.flowing {
            let found = self.left();
            return if found >= count { Ok(count) } else { Err(self.misfit(section, found / width, found % width)) };
        }
        let (records, width) =
            if self.lines.last().is_some_and(|run| run.length == count) { (1, count) } else { (records, width) };
        let mut matched = 0;
        while matched < records {
            match self.lines.last_mut() {
                Some(run) if run.length == width => {
                    let lines = run.lines.min(records - matched);
                    (run.lines, matched) = (run.lines - lines, matched + lines);
                    self.lines.pop_if(|run| run.lines == 0);
                }
                other => {
                    let found = other.map_or(0, |run| run.length);
                    return Err(self.misfit(section, matched, found));
                }
            }
        }
        self.matched += count;
        Ok(count)
    }

    /// The error for the record after `whole` good ones, which has `found` numbers.
    fn misfit(&self, section: &Section, whole: usize, found: usize) -> InputError {
        let Section { ref noun, records, width, ref needs } = *section;
        let nth = whole + 1;
        let record = if noun.en.starts_with("the ") {
            noun.clone()
        } else {
            text!("{nth}번째 {noun}", "{noun} {nth}", noun = noun)
        };
        if self.numbers.count == 0 {
            return self.locator.error_at_end(Text::new(
                "입력이 비어 있습니다: 숫자가 하나도 없습니다",
                "the input is empty: it holds no numbers",
            ));
        }
        if found == 0 {
            let of = if records > 1 {
                text!(" (모두 {records}개가 필요합니다)", " of {records}")
            } else {
                Text::new("", "")
            };
            return self.locator.error_at_end(text!(
                "입력이 일찍 끝났습니다: {record}부터 없습니다{of}",
                "the input ends too soon: {record}{of} is missing",
                record = record,
                of = of
            ));
        }
        let numbers = counted(found, "number");
        let cause = text!(
            "{record}에 숫자가 {found}개 있습니다. {needs}",
            "{record} has {numbers}; {needs}",
            record = record,
            needs = needs
        );
        let first = self.taken + whole * width;
        self.locator.error_at(first + if found > width { width } else { 0 }..first + found, cause)
    }

    /// Takes `count` numbers, which answer to the limits in turn.
    fn take(&mut self, count: usize, limits: &[&Limit]) -> Result<Vec<u32>, InputError> {
        let values = self.numbers.to_vec(self.taken..self.taken + count);
        for (offset, limit) in limits.iter().enumerate() {
            self.hold_to(limit, &values, offset, limits.len())?;
        }
        self.taken += count;
        Ok(values)
    }

    fn hold_to(&mut self, limit: &Limit, values: &[u32], offset: usize, stride: usize) -> Result<(), InputError> {
        let (scope, first) = (self.scope, self.taken);
        if limit.is_odd {
            let even = (offset..values.len()).step_by(stride).filter(|&at| values[at].is_multiple_of(2));
            let cause = || text!("{name} 값은 홀수여야 합니다", "{name} must be odd", name = limit.name);
            self.breach(Scope::Engine, even.map(|at| first + at), cause)?;
        }
        let range = if scope == Scope::Engine { &limit.engine } else { &limit.contest };
        // Nearly every input fits. This test has no early exit, so that it vectorises.
        let (start, length) = (*range.start(), range.end().wrapping_sub(*range.start()));
        let fits = |so_far: bool, value: &u32| so_far & (value.wrapping_sub(start) <= length);
        let all_fit = match stride {
            1 => values.iter().fold(true, fits),
            _ => values.chunks_exact(stride).map(|record| &record[offset]).fold(true, fits),
        };
        if all_fit && !range.is_empty() && range.end() <= limit.engine.end() {
            return Ok(());
        }
        self.is_runnable &= scope == Scope::Engine
            || values.iter().skip(offset).step_by(stride).all(|value| limit.engine.contains(value));
        let outside = (offset..values.len()).step_by(stride).filter(|&at| !range.contains(&values[at]));
        self.breach(scope, outside.map(|at| first + at), || {
            let range = span(range);
            match scope {
                Scope::Engine => {
                    text!("{name} 값은 {range} 범위여야 합니다", "{name} must be within {range}", name = limit.name)
                }
                Scope::Contest => text!(
                    "문제의 제한에 따르면 {name} 값은 {range} 범위여야 합니다",
                    "the contest keeps {name} within {range}",
                    name = limit.name
                ),
            }
        })
    }
}
