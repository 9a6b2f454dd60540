//! The scanner for clean text: nothing but ASCII digits, blanks and line ends.
//!
//! It takes 64 bytes at a time, and works out for every byte the number that would end there, from that byte and the
//! three before it. No two numbers end side by side, so each pair of bytes folds into one 16-bit lane:
//! ```text
//! text     1 2 _ 7 _ 3 0 5
//! ends     . ^ . ^ . . . ^
//! lanes    12  7   -   305
//! ```
//! The lanes that hold a number are then pressed together. A piece with a longer number is converted again, one by one.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64, u16x32};

use super::numbers::{Lines, Values};
use crate::simd::press;

const BLOCK: usize = 64;
/// A window reaches back to a fifth digit, and on to the eighth byte of a number that starts on the block's last.
const BEHIND: usize = 4;
const WINDOW: usize = BEHIND + BLOCK + 8;
/// Of the clean bytes, only digits have this bit.
const DIGIT_BIT: u32 = 0x10;

pub type Scanned = (Values<'static>, Lines);

/// `None` if the text is not clean.
pub fn scan(text: &[u8], level: Level) -> Option<Scanned> {
    let (narrow, lines) = dispatch!(level, simd => scan_narrow(simd, text))?;
    let wide = || Values::Wide(dispatch!(level, simd => convert_wide(simd, text, lines.numbers())).into());
    Some((narrow.map_or_else(wide, |values| Values::Narrow(values.into())), lines))
}

/// The bytes around the block at `at`, padded with spaces in `spare` where the text begins or ends.
#[inline(always)]
fn window<'a>(text: &'a [u8], at: usize, spare: &'a mut [u8; WINDOW]) -> &'a [u8; WINDOW] {
    text.get(at.wrapping_sub(BEHIND)..).and_then(<[u8]>::first_chunk).unwrap_or_else(|| {
        let (from, to) = (at.saturating_sub(BEHIND), text.len().min(at + WINDOW - BEHIND));
        spare.fill(b' ');
        spare[from + BEHIND - at..][..to - from].copy_from_slice(&text[from..to]);
        spare
    })
}

/// The block's bytes as they stand from `start` on in its window, less `'0'`, and which of them are digits.
#[inline(always)]
fn digits<S: Simd>(simd: S, window: &[u8; WINDOW], start: usize) -> (u8x64<S>, mask8x64<S>) {
    let values = u8x64::from_slice(simd, &window[start..][..BLOCK]) - b'0';
    (values, values.simd_le(9))
}

/// The lines, and the values unless one has more than four digits.
#[inline(always)]
fn scan_narrow<S: Simd>(simd: S, text: &[u8]) -> Option<(Option<Vec<u16>>, Lines)> {
    let (mut values, mut count) = (vec![0; text.len() / 2 + BLOCK], 0);
    let (mut lines, mut line_start, mut spare) = (Lines::default(), 0, [0; WINDOW]);
    let (mut is_clean, mut has_long) = (mask8x64::splat(simd, true), mask8x64::splat(simd, false));
    for at in (0..text.len()).step_by(BLOCK) {
        let window = window(text, at, &mut spare);
        let bytes = u8x64::from_slice(simd, &window[BEHIND..][..BLOCK]);
        let (ones, is_digit) = digits(simd, window, BEHIND);
        let is_break = bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r');
        is_clean &= is_digit | is_break | bytes.simd_eq(b' ') | bytes.simd_eq(b'\t');

        let is_end = is_digit & !digits(simd, window, BEHIND + 1).1;
        let (mut places, mut goes_on) = ([pairs(is_end, ones); 4], is_end);
        for (back, place) in places.iter_mut().enumerate().skip(1) {
            let (digit, is_digit) = digits(simd, window, BEHIND - back);
            goes_on &= is_digit;
            *place = pairs(goes_on, digit);
        }
        has_long |= goes_on & digits(simd, window, 0).1;

        let mut breaks = is_break.to_bitmask();
        while breaks != 0 {
            let line_end = count + (is_end.to_bitmask() & (breaks ^ (breaks - 1))).count_ones() as usize;
            lines.push(line_end - line_start, 1);
            (line_start, breaks) = (line_end, breaks & (breaks - 1));
        }

        let numbers = folded(places[0] + places[1] * 10) + folded(places[2] + places[3] * 10) * 100;
        let is_number = pairs(is_end, bytes).simd_ne(0).to_bitmask();
        count += press(numbers, is_number, bytemuck::cast_slice_mut(&mut values[count..]));
    }
    lines.push(count - line_start, 1);
    values.truncate(count);
    is_clean.all_true().then(|| ((!has_long.any_true()).then_some(values), lines))
}

/// The chosen bytes, two to a lane.
#[inline(always)]
fn pairs<S: Simd>(is_chosen: mask8x64<S>, bytes: u8x64<S>) -> u16x32<S> {
    (bytes & is_chosen.to_vector().cast_unsigned()).bitcast()
}

/// The one byte of each lane that is not 0.
#[inline(always)]
fn folded<S: Simd>(pairs: u16x32<S>) -> u16x32<S> {
    (pairs | pairs >> 8) & 0xff
}

#[inline(always)]
fn convert_wide<S: Simd>(simd: S, text: &[u8], count: usize) -> Vec<u32> {
    let (mut values, mut spare) = (vec![0; count], [0; WINDOW]);
    let mut rest = values.as_mut_slice();
    for at in (0..text.len()).step_by(BLOCK) {
        let window = window(text, at, &mut spare);
        let mut starts = (digits(simd, window, BEHIND).1 & !digits(simd, window, BEHIND - 1).1).to_bitmask();
        for value in rest.split_off_mut(..starts.count_ones() as usize).expect("the numbers were counted") {
            let start = starts.trailing_zeros() as usize % BLOCK;
            starts &= starts - 1;
            let eight = *window[BEHIND + start..].first_chunk().expect("the window reaches past the block");
            *value = short_number(eight).unwrap_or_else(|| long_number(&text[at + start..]));
        }
    }
    values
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
