//! Which stored cell is where on the turned board.
//!
//! After any turns, bit k of a cell's row is one of the two bits of pair k in its address, perhaps
//! negated; the column has the other. So an address is a row's share XOR a column's share.

use fearless_simd::{prelude::*, u64x4};

use super::LANE_PAIRS;

const MOST_PAIRS: usize = 14;

pub struct Orientation {
    quarter_turns: [u8; MOST_PAIRS],
    /// Pairs of address bits that choose the vector: a region's side is 2 to this power.
    pub index_pairs: usize,
    pub lane_pairs: usize,
    pub rows: Axis,
    pub columns: Axis,
}

#[derive(Default)]
pub struct Axis {
    /// For each bit of the coordinate, the address bit that holds it and whether it is negated.
    bits: [(usize, bool); MOST_PAIRS],
    /// For each coordinate within a region, its share of the vector's index.
    pub index: Vec<u32>,
}

impl Orientation {
    pub fn new(order: u32) -> Self {
        let lane_pairs = order.min(LANE_PAIRS) as usize;
        let index_pairs = order as usize - lane_pairs;
        let axis = || Axis { index: vec![0; 1 << index_pairs], ..Axis::default() };
        let mut upright =
            Self { quarter_turns: [0; MOST_PAIRS], index_pairs, lane_pairs, rows: axis(), columns: axis() };
        upright.update(order as usize);
        upright
    }

    pub fn turn(&mut self, level: u32) {
        for turns in &mut self.quarter_turns[..level as usize] {
            *turns = (*turns + 1) % 4;
        }
        self.update(level as usize);
    }

    fn update(&mut self, pairs: usize) {
        // A stored (i, j) shows at (i, j), (j, !i), (!i, !j) and (!j, i) in turn.
        for (pair, &turns) in self.quarter_turns[..pairs].iter().enumerate() {
            let swapped = usize::from(turns % 2);
            self.rows.bits[pair] = (2 * pair + 1 - swapped, turns >= 2);
            self.columns.bits[pair] = (2 * pair + swapped, turns == 1 || turns == 2);
        }
        self.rows.tabulate(self.index_pairs);
        self.columns.tabulate(self.index_pairs);
    }

    pub fn region_side(&self) -> usize {
        1 << self.index_pairs
    }

    /// The lane of the region in this row and column of regions.
    pub fn lane(&self, row: usize, column: usize) -> usize {
        let pairs = self.index_pairs..self.index_pairs + self.lane_pairs;
        let share = |axis: &Axis, at: usize| share(&axis.bits[pairs.clone()], at);
        (share(&self.rows, row) ^ share(&self.columns, column)) >> (2 * self.index_pairs)
    }

    /// How each region sees the one before it and the one after it along an axis.
    #[inline(always)]
    pub fn crossings<S: Simd>(&self, simd: S, axis: &Axis) -> [Crossing<S>; 2] {
        let none = u64x4::splat(simd, 0);
        let mut crossings = [Crossing { hops: [(0, none); LANE_PAIRS as usize] }; 2];
        // Counting down flips the bits up to the lowest 1; counting up, up to the lowest 0.
        let (mut zeros_so_far, mut ones_so_far) = (!none, !none);
        for pair in 0..self.lane_pairs {
            let (address_bit, negated) = axis.bits[self.index_pairs + pair];
            let lane_bit = address_bit - 2 * self.index_pairs;
            let is_one = u64x4::load_array_ref(simd, &LANES_WITH_BIT[lane_bit]) ^ u64::from(negated).wrapping_neg();
            crossings[0].hops[pair] = (lane_bit, zeros_so_far & is_one);
            crossings[1].hops[pair] = (lane_bit, ones_so_far & !is_one);
            (zeros_so_far, ones_so_far) = (zeros_so_far & !is_one, ones_so_far & is_one);
        }
        crossings
    }
}

impl Axis {
    fn tabulate(&mut self, pairs: usize) {
        self.index[0] = share(&self.bits[..pairs], 0) as u32;
        for (pair, &(address_bit, _)) in self.bits[..pairs].iter().enumerate() {
            let (known, next) = self.index.split_at_mut(1 << pair);
            next.iter_mut().zip(known).for_each(|(next, known)| *next = *known ^ 1 << address_bit);
        }
    }

    /// The coordinate within a region of the vector at `index`.
    pub fn coordinate(&self, index: usize) -> usize {
        let bits = self.bits[..self.index.len().ilog2() as usize].iter().enumerate();
        bits.map(|(pair, &(address_bit, negated))| (index >> address_bit & 1 ^ usize::from(negated)) << pair).sum()
    }
}

fn share(bits: &[(usize, bool)], coordinate: usize) -> usize {
    bits.iter()
        .enumerate()
        .map(|(pair, &(address_bit, negated))| (coordinate >> pair & 1 ^ usize::from(negated)) << address_bit)
        .sum()
}

/// Entry b has the lanes whose number has bit b set.
const LANES_WITH_BIT: [[u64; 4]; 8] = [
    [0xaaaa_aaaa_aaaa_aaaa; 4],
    [0xcccc_cccc_cccc_cccc; 4],
    [0xf0f0_f0f0_f0f0_f0f0; 4],
    [0xff00_ff00_ff00_ff00; 4],
    [0xffff_0000_ffff_0000; 4],
    [0xffff_ffff_0000_0000; 4],
    [0, !0, 0, !0],
    [0, 0, !0, !0],
];

/// A step over the rim of a region, into the neighbouring one.
#[derive(Clone, Copy)]
pub struct Crossing<S: Simd> {
    /// For each bit of the coordinate: its lane bit, and the lanes whose neighbour differs from them
    /// in that bit and all lower ones. Lanes on the board's edge are in none.
    hops: [(usize, u64x4<S>); LANE_PAIRS as usize],
}

impl<S: Simd> Crossing<S> {
    /// At the rim, gives each lane what its neighbouring region has, and 0 where the board ends.
    #[inline(always)]
    pub fn bring_if(&self, at_rim: bool, mut lanes: u64x4<S>) -> u64x4<S> {
        if !at_rim {
            return lanes;
        }
        let simd = lanes.simd;
        let [within_words @ .., (word_bit, takers)] = &self.hops;
        let mut brought = u64x4::splat(simd, 0);
        for &(bit, takers) in within_words {
            let (upper, distance) = (u64x4::load_array_ref(simd, &LANES_WITH_BIT[bit % 8]), 1 << bit);
            lanes = (lanes & upper) >> distance | (lanes << distance) & upper;
            brought |= lanes & takers;
        }
        let [a, b, c, d] = lanes.to_array();
        brought | u64x4::load_array(simd, if *word_bit == 6 { [b, a, d, c] } else { [c, d, a, b] }) & *takers
    }
}
