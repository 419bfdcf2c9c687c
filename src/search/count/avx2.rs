//! The batch counter's pass in AVX2: eight boards at a time, compacted by a permutation from a table.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::stack::{NextLine, Stack};

const LANES: usize = 8;

/// For each set of lanes, the permutation that brings them to the front in order.
static TO_FRONT: [[u32; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut entry = 0;
    while entry < 256 * LANES {
        let (set, lane) = (entry / LANES, entry % LANES);
        if set >> lane & 1 == 1 {
            table[set][(set & ((1 << lane) - 1)).count_ones() as usize] = lane as u32;
        }
        entry += 1;
    }
    table
};

/// Proof that this processor has the instructions used here.
#[derive(Clone, Copy, Debug)]
pub struct Available(());

impl Available {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    pub(super) fn pass(
        self,
        parents: &mut Stack<u32>,
        from: usize,
        children: &mut Stack<u32>,
        next: NextLine,
    ) {
        // SAFETY: `detect` is the only source of `self`, and it found both features.
        unsafe { pass(parents, from, children, next) }
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn pass(parents: &mut Stack<u32>, from: usize, children: &mut Stack<u32>, next: NextLine) {
    let (end, zero) = (parents.len, _mm256_setzero_si256());
    let (gap, allowed) = (_mm256_set1_epi32(next.gap.into()), _mm256_set1_epi32(next.free as i32));
    // The lanes past the last board get no square to try, and so are neither kept nor given a child.
    parents.free[end..end + LANES].fill(0);
    let (mut kept, mut born) = (from, children.len);
    let mut at = from;
    while at < end {
        let (indices, free) = (load(&parents.indices, at), load(&parents.free, at));
        let (rising, falling) = (load(&parents.rising, at), load(&parents.falling, at));
        let queen = _mm256_and_si256(free, _mm256_sub_epi32(zero, free));
        let untried = _mm256_xor_si256(free, queen);
        kept += push(parents, kept, [indices, rising, falling, untried], nonzero(untried));

        let indices = _mm256_or_si256(indices, queen);
        let rising = _mm256_srlv_epi32(_mm256_or_si256(rising, queen), gap);
        let falling = _mm256_sllv_epi32(_mm256_or_si256(falling, queen), gap);
        let left = _mm256_andnot_si256(_mm256_or_si256(indices, _mm256_or_si256(rising, falling)), allowed);
        born += push(children, born, [indices, rising, falling, left], nonzero(left) & nonzero(free));
        at += LANES;
    }
    (parents.len, children.len) = (kept, born);
}

/// Writes the chosen lanes' boards from `at` on, and says how many they are.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn push(
    stack: &mut Stack<u32>,
    at: usize,
    [indices, rising, falling, free]: [__m256i; 4],
    lanes: u8,
) -> usize {
    let order = load(&TO_FRONT[usize::from(lanes)], 0);
    store(&mut stack.indices, at, _mm256_permutevar8x32_epi32(indices, order));
    store(&mut stack.rising, at, _mm256_permutevar8x32_epi32(rising, order));
    store(&mut stack.falling, at, _mm256_permutevar8x32_epi32(falling, order));
    store(&mut stack.free, at, _mm256_permutevar8x32_epi32(free, order));
    lanes.count_ones() as usize
}

#[inline]
#[target_feature(enable = "avx2")]
fn nonzero(words: __m256i) -> u8 {
    !_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(words, _mm256_setzero_si256()))) as u8
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(words: &[u32], at: usize) -> __m256i {
    let lanes = &words[at..at + LANES];
    // SAFETY: the slice is exactly one vector long, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(words: &mut [u32], at: usize, vector: __m256i) {
    let lanes = &mut words[at..at + LANES];
    // SAFETY: the slice is exactly one vector long, and this store needs no alignment.
    unsafe { _mm256_storeu_si256(lanes.as_mut_ptr().cast(), vector) }
}
