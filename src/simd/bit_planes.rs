//! Arithmetic on bit-sliced numbers, where each bit of a vector belongs to a different cell.

use std::ops::{BitAnd, BitOr, BitXor};

/// Adds three bits in every lane: `(sum, carry)`.
#[inline(always)]
pub fn full_add<V>(a: V, b: V, c: V) -> (V, V)
where
    V: Copy + BitAnd<Output = V> + BitOr<Output = V> + BitXor<Output = V>,
{
    let odd = a ^ b;
    (odd ^ c, a & b | odd & c)
}

/// How many planes hold every number up to `most`.
pub fn planes_for(most: u32) -> usize {
    (u32::BITS - most.leading_zeros()) as usize
}

#[inline(always)]
pub fn count_ones(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// The indices of the set bits, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = std::num::NonZero::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(lowest as usize)
    })
}
