//! The scanner for clean text: nothing but ASCII digits, blanks and line ends.
//!
//! It sorts 64 bytes at a time into bit masks, where a number starts at each digit that follows a
//! non-digit. One pass counts the numbers of each line, which sizes the result exactly; a second
//! converts them, eight digits at once and with no branch on a number's length. Threads take whole
//! lines.

use fearless_simd::{dispatch, prelude::*, u8x64};

use super::numbers::{Lines, Numbers};
use crate::machine::Machine;

const BYTES_PER_THREAD: usize = 1 << 19;
const BLOCK: usize = 64;
/// A block, and the eight bytes that are read for a number starting on its last byte.
const WINDOW: usize = BLOCK + 8;

/// `None` if the text is not clean.
pub fn scan(text: &[u8], machine: &Machine) -> Option<Numbers> {
    machine.with_crew(text.len(), BYTES_PER_THREAD, |crew| {
        let pieces = split_at_lines(text, crew.share(text.len()));
        let counted = crew.map(pieces.iter(), |piece| dispatch!(crew.level, simd => count(simd, piece)));
        let counted: Vec<Lines> = counted.into_iter().collect::<Option<_>>()?;

        let mut lines = Lines::default();
        counted.iter().flat_map(|piece| &piece.runs).for_each(|run| lines.push(run.length, run.lines));
        let mut values = vec![0; lines.numbers()];
        let mut rest = values.as_mut_slice();
        let shares = counted.iter().map_while(|piece| rest.split_off_mut(..piece.numbers()));
        crew.each(pieces.iter().zip(shares), |(piece, share)| {
            dispatch!(crew.level, simd => convert(simd, piece, share));
        });
        Some(Numbers { values, lines })
    })
}

fn split_at_lines(mut text: &[u8], size: usize) -> Vec<&[u8]> {
    let mut pieces = Vec::new();
    while let Some(to_break) = text.get(size..).and_then(|rest| memchr::memchr2(b'\n', b'\r', rest)) {
        pieces.extend(text.split_off(..=size + to_break));
    }
    pieces.push(text);
    pieces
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
fn count<S: Simd>(simd: S, text: &[u8]) -> Option<Lines> {
    let (mut lines, mut on_line, mut digits_before) = (Lines::default(), 0, 0);
    let mut spare = [0; WINDOW];
    for at in (0..text.len()).step_by(BLOCK) {
        let bytes = u8x64::from_slice(simd, &window(text, at, &mut spare)[..BLOCK]);
        let digits = digit_mask(bytes);
        let blanks = (bytes.simd_eq(b' ') | bytes.simd_eq(b'\t')).to_bitmask();
        let mut breaks = (bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r')).to_bitmask();
        if digits | blanks | breaks != u64::MAX {
            return None;
        }
        let mut starts = starts(digits, digits_before);
        digits_before = digits;
        while breaks != 0 {
            let before_break = breaks ^ (breaks - 1);
            lines.push(on_line + (starts & before_break).count_ones() as usize, 1);
            (on_line, starts, breaks) = (0, starts & !before_break, breaks & !before_break);
        }
        on_line += starts.count_ones() as usize;
    }
    lines.push(on_line, 1);
    Some(lines)
}

#[inline(always)]
fn convert<S: Simd>(simd: S, text: &[u8], mut values: &mut [u32]) {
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
            *value = short_number(eight).unwrap_or_else(|| long_number(&text[at + start..]));
        }
    }
}

/// The number that these bytes start with, if it ends within them.
#[inline(always)]
fn short_number(bytes: [u8; 8]) -> Option<u32> {
    let word = u64::from_le_bytes(bytes);
    // Of the clean bytes, only digits have this bit.
    let others = !word & 0x1010_1010_1010_1010;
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
        fn agrees_with_the_lexer(text in "(([0-9]{1,3}|[0-9]{6,12})?[ \t\r\n]{1,2}){0,90}[0-9]{0,9}") {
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
