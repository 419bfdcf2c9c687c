//! The AVX2 vector unit: eight boards at a time. `store` packs the selected lanes with a permutation from a table.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::operations::{Vector, VectorUnit, compaction_table, vector_methods};

/// For each mask of eight lanes, the lane indices that move the selected lanes to the front.
static COMPACTION_TABLE: [[u8; 8]; 256] = compaction_table::<256, 8, 1>();

/// Proof that the processor supports AVX2.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

#[derive(Clone, Copy)]
pub(crate) struct Avx2Vector(__m256i);

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }
}

impl VectorUnit for Avx2 {
    type Word = u32;
    type Vector = Avx2Vector;
    const LANES: usize = 8;

    fn with_target_features<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,popcnt")]
        fn call_with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: only `detect` creates an `Avx2`, and it has checked that the processor has these features.
        unsafe { call_with_features(work) }
    }

    vector_methods! {
        fn splat(self, word: u32) -> Avx2Vector { Avx2Vector(_mm256_set1_epi32(word as i32)) }
        fn load(self, words: &[u32]) -> Avx2Vector { Avx2Vector(_mm256_loadu_si256(words[..8].as_ptr().cast())) }
    }
}

impl Vector for Avx2Vector {
    type Word = u32;

    vector_methods! {
        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn add(self, other: Self) -> Self { Self(_mm256_add_epi32(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm256_sub_epi32(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epu32(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(_mm256_max_epu32(self.0, other.0)) }
        fn shl(self, bits: u8) -> Self { Self(_mm256_sllv_epi32(self.0, _mm256_set1_epi32(bits.into()))) }
        fn shr(self, bits: u8) -> Self { Self(_mm256_srlv_epi32(self.0, _mm256_set1_epi32(bits.into()))) }
        fn count_ones(self) -> Self {
            let ones_by_nibble =
                _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low_nibbles = _mm256_and_si256(self.0, _mm256_set1_epi8(15));
            let high_nibbles = _mm256_and_si256(_mm256_srli_epi32::<4>(self.0), _mm256_set1_epi8(15));
            let ones_per_byte = _mm256_add_epi8(
                _mm256_shuffle_epi8(ones_by_nibble, low_nibbles),
                _mm256_shuffle_epi8(ones_by_nibble, high_nibbles),
            );
            Self(_mm256_madd_epi16(_mm256_maddubs_epi16(ones_per_byte, _mm256_set1_epi8(1)), _mm256_set1_epi16(1)))
        }
        // `1 << self` in each lane.
        fn one_shifted_left(self) -> Self { Self(_mm256_sllv_epi32(_mm256_set1_epi32(1), self.0)) }
        fn nonzero_lanes(self) -> u16 {
            (!_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()))) as u8).into()
        }
        fn store_selected_lanes(self, words: &mut [u32], lane_mask: u16) {
            let table_row = i64::from_le_bytes(COMPACTION_TABLE[usize::from(lane_mask as u8)]);
            let shuffle = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(table_row));
            _mm256_storeu_si256(words[..8].as_mut_ptr().cast(), _mm256_permutevar8x32_epi32(self.0, shuffle))
        }
    }
}
