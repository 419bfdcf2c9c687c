//! The `Vector` trait for Arm's NEON instructions, with one board in each of four lanes.

#![allow(unsafe_code)]

use std::arch::{aarch64::*, is_aarch64_feature_detected};

use super::operations::{Vector, VectorUnit, compaction_table, vector_methods};

/// For each of the 16 masks of lanes, the byte shuffle that moves the selected lanes to the front. A vector has
/// 16 bytes, and a lane has 4.
static COMPACTION_TABLE: [[u8; 16]; 16] = compaction_table::<16, 16, 4>();

/// Proof that the processor supports NEON.
#[derive(Clone, Copy, Debug)]
pub struct Neon(());

#[derive(Clone, Copy)]
pub(crate) struct NeonVector(uint32x4_t);

impl Neon {
    pub(crate) fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl VectorUnit for Neon {
    type Word = u32;
    type Vector = NeonVector;
    const LANES: usize = 4;

    fn with_target_features<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "neon")]
        fn call_with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` is the only source of `self`, and it found that the processor supports NEON.
        unsafe { call_with_features(work) }
    }

    vector_methods! {
        fn splat(self, word: u32) -> NeonVector { NeonVector(vdupq_n_u32(word)) }
        fn load(self, words: &[u32]) -> NeonVector { NeonVector(vld1q_u32(words[..4].as_ptr())) }
    }
}

impl Vector for NeonVector {
    type Word = u32;

    vector_methods! {
        fn and(self, other: Self) -> Self { Self(vandq_u32(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(vorrq_u32(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(vbicq_u32(self.0, other.0)) }
        fn add(self, other: Self) -> Self { Self(vaddq_u32(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(vsubq_u32(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(vminq_u32(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(vmaxq_u32(self.0, other.0)) }
        fn shl(self, bits: u8) -> Self { Self(vshlq_u32(self.0, vdupq_n_s32(bits.into()))) }
        fn shr(self, bits: u8) -> Self { Self(vshlq_u32(self.0, vdupq_n_s32(-i32::from(bits)))) }
        fn count_ones(self) -> Self { Self(vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u32(self.0))))) }
        fn one_shifted_left(self) -> Self { Self(vshlq_u32(vdupq_n_u32(1), vreinterpretq_s32_u32(self.0))) }
        fn nonzero_lanes(self) -> u16 { vaddvq_u32(vandq_u32(vtstq_u32(self.0, self.0), vld1q_u32([1, 2, 4, 8].as_ptr()))) as u16 }
        fn store_selected_lanes(self, words: &mut [u32], lane_mask: u16) {
            let shuffle = vld1q_u8(COMPACTION_TABLE[usize::from(lane_mask & 15)].as_ptr());
            vst1q_u32(words[..4].as_mut_ptr(), vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(self.0), shuffle)))
        }
    }
}
