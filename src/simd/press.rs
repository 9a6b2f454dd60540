//! Presses the chosen lanes of a vector together.

use fearless_simd::{prelude::*, u8x16, u8x64, u16x32};

/// For each set of eight lanes, the bytes of those in it. The library's own would first turn our bits into a mask and back.
static SHUFFLES: [[u8; 16]; 256] = {
    let (mut shuffles, mut set) = ([[0; 16]; 256], 0);
    while set < 256 {
        let (mut rest, mut at) = (set, 0);
        while rest != 0 {
            let lane = usize::trailing_zeros(rest) as u8;
            (shuffles[set][at], shuffles[set][at + 1]) = (2 * lane, 2 * lane + 1);
            (rest, at) = (rest & (rest - 1), at + 2);
        }
        set += 1;
    }
    shuffles
};

/// Writes the lanes whose bits are set to the start of `out`, with junk after them, and returns how many they are.
/// Eight lanes take one table look-up and one shuffle; more at a time would have to be spliced.
#[inline(always)]
pub fn press<S: Simd>(lanes: u16x32<S>, chosen: u64, out: &mut [u8]) -> usize {
    let out = &mut out[..64];
    let (simd, mut written) = (lanes.simd, 0);
    for (nth, eight) in lanes.bitcast::<u8x64<S>>().as_array().as_chunks().0.iter().enumerate() {
        let kept = chosen >> (8 * nth) & 0xff;
        let pressed =
            u8x16::load_array_ref(simd, eight).swizzle_dyn(u8x16::load_array_ref(simd, &SHUFFLES[kept as usize]));
        pressed.store_slice(&mut out[2 * written..][..16]);
        written += kept.count_ones() as usize;
    }
    written
}
