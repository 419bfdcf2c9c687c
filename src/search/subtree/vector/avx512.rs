//! The AVX-512 vector unit: sixteen boards at a time. Early AVX-512 processors slow down when they use it. They
//! also lack its population count instruction, so `detect` rejects them and they use AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::operations::{Vector, VectorUnit, vector_methods};

/// Proof that the processor supports AVX-512.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

#[derive(Clone, Copy)]
pub(crate) struct Avx512Vector(__m512i);

impl Avx512 {
    pub(crate) fn detect() -> Option<Self> {
        let is_supported = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && is_x86_feature_detected!("popcnt");
        is_supported.then_some(Self(()))
    }
}

impl VectorUnit for Avx512 {
    type Word = u32;
    type Vector = Avx512Vector;
    const LANES: usize = 16;

    fn with_target_features<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512vpopcntdq,popcnt")]
        fn call_with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` is the only source of `self`, and it found these features.
        unsafe { call_with_features(work) }
    }

    vector_methods! {
        fn splat(self, word: u32) -> Avx512Vector { Avx512Vector(_mm512_set1_epi32(word as i32)) }
        fn load(self, words: &[u32]) -> Avx512Vector {
            Avx512Vector(_mm512_loadu_si512(words[..16].as_ptr().cast()))
        }
    }
}

impl Vector for Avx512Vector {
    type Word = u32;

    vector_methods! {
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn add(self, other: Self) -> Self { Self(_mm512_add_epi32(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm512_sub_epi32(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(_mm512_min_epu32(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(_mm512_max_epu32(self.0, other.0)) }
        fn shl(self, bits: u8) -> Self { Self(_mm512_sllv_epi32(self.0, _mm512_set1_epi32(bits.into()))) }
        fn shr(self, bits: u8) -> Self { Self(_mm512_srlv_epi32(self.0, _mm512_set1_epi32(bits.into()))) }
        fn count_ones(self) -> Self { Self(_mm512_popcnt_epi32(self.0)) }
        fn one_shifted_left(self) -> Self { Self(_mm512_sllv_epi32(_mm512_set1_epi32(1), self.0)) }
        fn nonzero_lanes(self) -> u16 { _mm512_test_epi32_mask(self.0, self.0) }
        // This compresses in a register and keeps the other lanes, because AMD's processors are slow both to compress
        // straight into memory and to zero the other lanes.
        fn store_selected_lanes(self, words: &mut [u32], lane_mask: u16) {
            _mm512_storeu_si512(words[..16].as_mut_ptr().cast(), _mm512_mask_compress_epi32(self.0, lane_mask, self.0))
        }
    }
}
