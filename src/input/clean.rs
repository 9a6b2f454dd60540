//! The scanner for clean text: nothing but ASCII digits, blanks and line ends.
//!
//! It sorts 64 bytes at a time into bit masks, where a number starts at each digit that follows a
//! non-digit. One pass counts the numbers of each line, which sizes the result exactly; a second
//! converts them with no branch on a number's length. The text goes in pieces of whole lines, small
//! enough to stay in a core's cache.

use fearless_simd::{dispatch, prelude::*, u8x64};

use super::numbers::{Lines, Numbers};
use crate::simd::Machine;

const BYTES_PER_THREAD: usize = 1 << 19;
const PIECE: usize = 1 << 16;
const BLOCK: usize = 64;
/// A block, and the eight bytes that are read for a number starting on its last byte.
const WINDOW: usize = BLOCK + 8;
/// Of the clean bytes, only digits have this bit.
const DIGIT_BIT: u32 = 0x10;

/// `None` if the text is not clean.
pub fn scan(text: &[u8], machine: &Machine) -> Option<Numbers> {
    machine.with_crew(text.len(), BYTES_PER_THREAD, |crew| {
        let pieces = crew.map(split_at_lines(text), |piece| dispatch!(crew.level, simd => count(simd, piece)));
        let pieces: Vec<Piece> = pieces.into_iter().collect::<Option<_>>()?;

        let mut lines = Lines::default();
        pieces.iter().flat_map(|piece| &piece.lines.runs).for_each(|run| lines.push(run.length, run.lines));
        let mut values = vec![0; lines.numbers()];
        let mut rest = values.as_mut_slice();
        let shares = pieces.iter().map_while(|piece| rest.split_off_mut(..piece.lines.numbers()));
        crew.each(
            pieces.iter().zip(shares),
            |(piece, share)| dispatch!(crew.level, simd => convert(simd, piece, share)),
        );
        Some(Numbers { values, lines })
    })
}

struct Piece<'a> {
    text: &'a [u8],
    lines: Lines,
    /// Whether any number has more than four digits.
    has_long: bool,
}

fn split_at_lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let to_break = text.get(PIECE..).and_then(|rest| memchr::memchr2(b'\n', b'\r', rest));
        text.split_off(..to_break.map_or(text.len(), |to_break| PIECE + to_break)).filter(|piece| !piece.is_empty())
    })
}

/// The bytes from `at` on, padded with spaces in `spare` where the text ends.
#[inline(always)]
fn window<'a>(text: &'a [u8], at: usize, spare: &'a mut [u8; WINDOW]) -> &'a [u8; WINDOW] {
    let rest = &text[at..];
    rest.first_chunk().unwrap_or_else(|| {
        spare.fill(b' ');
        spare[..rest.len()].copy_from_slice(rest);
        spare
    })
}

#[inline(always)]
fn digit_mask<S: Simd>(bytes: u8x64<S>) -> u64 {
    (bytes - b'0').simd_le(9).to_bitmask()
}

#[inline(always)]
fn starts(digits: u64, digits_before: u64) -> u64 {
    digits & !(digits << 1 | digits_before >> 63)
}

#[inline(always)]
fn count<S: Simd>(simd: S, text: &[u8]) -> Option<Piece<'_>> {
    let (mut lines, mut on_line, mut digits_before) = (Lines::default(), 0, 0);
    let (mut spare, mut fifth_digits) = ([0; WINDOW], 0);
    for at in (0..text.len()).step_by(BLOCK) {
        let bytes = u8x64::from_slice(simd, &window(text, at, &mut spare)[..BLOCK]);
        let digits = digit_mask(bytes);
        let blanks = (bytes.simd_eq(b' ') | bytes.simd_eq(b'\t')).to_bitmask();
        let mut breaks = (bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r')).to_bitmask();
        if digits | blanks | breaks != u64::MAX {
            return None;
        }
        let mut starts = starts(digits, digits_before);
        fifth_digits |= (1..5).fold(digits, |run, back| run & (digits << back | digits_before >> (64 - back)));
        digits_before = digits;
        while breaks != 0 {
            let before_break = breaks ^ (breaks - 1);
            lines.push(on_line + (starts & before_break).count_ones() as usize, 1);
            (on_line, starts, breaks) = (0, starts & !before_break, breaks & !before_break);
        }
        on_line += starts.count_ones() as usize;
    }
    lines.push(on_line, 1);
    Some(Piece { text, lines, has_long: fifth_digits != 0 })
}

#[inline(always)]
fn convert<S: Simd>(simd: S, piece: &Piece, values: &mut [u32]) {
    if piece.has_long {
        for_each_number(simd, piece.text, values, |eight, at| {
            short_number(eight).unwrap_or_else(|| long_number(&piece.text[at..]))
        });
    } else {
        // Four bytes fit in the number's own place, where a second loop converts a vector at a time.
        for_each_number(simd, piece.text, values, |eight, _| u64::from_le_bytes(eight) as u32);
        values.iter_mut().for_each(|value| *value = tiny_number(*value));
    }
}

/// Stores what `read` makes of each number's first eight bytes and its offset.
#[inline(always)]
fn for_each_number<S: Simd>(simd: S, text: &[u8], mut values: &mut [u32], read: impl Fn([u8; 8], usize) -> u32) {
    let (mut spare, mut digits_before) = ([0; WINDOW], 0);
    for at in (0..text.len()).step_by(BLOCK) {
        let window = window(text, at, &mut spare);
        let digits = digit_mask(u8x64::from_slice(simd, &window[..BLOCK]));
        let mut starts = starts(digits, digits_before);
        digits_before = digits;
        let here = values.split_off_mut(..starts.count_ones() as usize).expect("the numbers were counted");
        for value in here {
            let start = starts.trailing_zeros() as usize % BLOCK;
            starts &= starts - 1;
            let eight = *window[start..].first_chunk().expect("the window reaches past the block");
            *value = read(eight, at + start);
        }
    }
}

/// The number that these four bytes start with.
#[inline(always)]
fn tiny_number(bytes: u32) -> u32 {
    let (mut value, mut goes_on) = (bytes & 0xf, true);
    for at in 1..4 {
        let byte = bytes >> (8 * at);
        goes_on &= byte & DIGIT_BIT != 0;
        value = if goes_on { value * 10 + (byte & 0xf) } else { value };
    }
    value
}

/// The number that these bytes start with, if it ends within them.
#[inline(always)]
fn short_number(bytes: [u8; 8]) -> Option<u32> {
    let word = u64::from_le_bytes(bytes);
    let others = !word & u64::from_le_bytes([DIGIT_BIT as u8; 8]);
    if others == 0 {
        return None;
    }
    // Shifting the digits to the top leaves leading zeros; then pairs, fours and eights are joined.
    let ones = word.wrapping_shl(68 - others.trailing_zeros()) & 0x0f0f_0f0f_0f0f_0f0f;
    let twos = ones.wrapping_mul(1 + (10 << 8)) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = twos.wrapping_mul(1 + (100 << 16)) >> 16 & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32)
}

#[cold]
fn long_number(text: &[u8]) -> u32 {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold(0, |value, digit| value.saturating_mul(10).saturating_add(u32::from(digit - b'0')))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn agrees_with_the_lexer(
            short in "([0-9]{0,4}[ \t\r\n]{1,2}){0,60}",
            long in "([0-9]{5} |([0-9]{1,12}[ \n]){0,9})?",
            end in "[0-9]{0,4}",
            copies in prop::sample::select(&[1, 1, 1, 2, 900][..]),
        ) {
            let text = format!("{}{long}{short}{end}", short.repeat(copies));
            let expected = Numbers::lex(&text).ok();
            for machine in Machine::every_kind() {
                prop_assert_eq!(&scan(text.as_bytes(), machine), &expected, "{:?}", machine);
            }
        }

        #[test]
        fn declines_any_other_byte(at in 0..200_usize, byte: u8) {
            let mut text = b"12 3\n".repeat(40);
            text[at] = byte;
            let is_clean = byte.is_ascii_digit() || b" \t\r\n".contains(&byte);
            for machine in Machine::every_kind() {
                prop_assert_eq!(scan(&text, machine).is_some(), is_clean);
            }
        }
    }
}
