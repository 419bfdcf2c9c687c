//! The fallback without SIMD: a `u64` as a vector of one lane. It works on any processor and for any board size.

use super::operations::{Vector, VectorUnit};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl VectorUnit for Portable {
    type Word = u64;
    type Vector = u64;
    const LANES: usize = 1;

    fn with_target_features<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, word: u64) -> u64 {
        word
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> u64 {
        words[0]
    }
}

macro_rules! always_inline {
    ($($method:item)*) => { $(#[inline(always)] $method)* };
}

impl Vector for u64 {
    type Word = u64;

    always_inline! {
        fn and(self, other: Self) -> Self { self & other }
        fn or(self, other: Self) -> Self { self | other }
        fn and_not(self, other: Self) -> Self { self & !other }
        fn add(self, other: Self) -> Self { self.wrapping_add(other) }
        fn sub(self, other: Self) -> Self { self.wrapping_sub(other) }
        fn min(self, other: Self) -> Self { Ord::min(self, other) }
        fn max(self, other: Self) -> Self { Ord::max(self, other) }
        fn shl(self, bits: u8) -> Self { self << bits }
        fn shr(self, bits: u8) -> Self { self >> bits }
        fn count_ones(self) -> Self { u64::count_ones(self).into() }
        fn one_shifted_left(self) -> Self { 1_u64.unbounded_shl(self as u32) }
        fn nonzero_lanes(self) -> u16 { (self != 0).into() }
        fn store_selected_lanes(self, words: &mut [u64], _: u16) { words[0] = self }
    }
}
