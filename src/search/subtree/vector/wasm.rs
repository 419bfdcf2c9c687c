//! The vector operations in WebAssembly SIMD, which count on four boards at a time.

#![allow(unsafe_code)]

use std::arch::wasm32::*;

use super::operations::{Vector, VectorUnit, compaction_table, vector_methods};

/// For each mask of lanes, the byte shuffle that moves those lanes to the front.
static COMPACTION_TABLE: [[u8; 16]; 16] = compaction_table::<16, 16, 4>();

/// Proof that the processor supports WebAssembly SIMD.
#[derive(Clone, Copy, Debug)]
pub struct WasmSimd(());

#[derive(Clone, Copy)]
pub(crate) struct WasmVector(v128);

impl WasmSimd {
    pub(crate) fn detect() -> Option<Self> {
        // No check is needed: a browser without SIMD refuses to load this WebAssembly module at all.
        Some(Self(()))
    }
}

impl VectorUnit for WasmSimd {
    type Word = u32;
    type Vector = WasmVector;
    const LANES: usize = 4;

    fn with_target_features<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "simd128")]
        fn call_with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        call_with_features(work)
    }

    vector_methods! {
        fn splat(self, word: u32) -> WasmVector { WasmVector(u32x4_splat(word)) }
        fn load(self, words: &[u32]) -> WasmVector { WasmVector(v128_load(words[..4].as_ptr().cast())) }
    }
}

impl Vector for WasmVector {
    type Word = u32;

    vector_methods! {
        fn and(self, other: Self) -> Self { Self(v128_and(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(v128_or(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(v128_andnot(self.0, other.0)) }
        fn add(self, other: Self) -> Self { Self(u32x4_add(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(u32x4_sub(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(u32x4_min(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(u32x4_max(self.0, other.0)) }
        fn shl(self, bits: u8) -> Self { Self(u32x4_shl(self.0, bits.into())) }
        fn shr(self, bits: u8) -> Self { Self(u32x4_shr(self.0, bits.into())) }
        fn count_ones(self) -> Self { Self(u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(self.0)))) }
        // WebAssembly shifts all lanes by the same amount, so each byte looks up its bit in a table instead.
        fn one_shifted_left(self) -> Self {
            let bit_index = u8x16_shuffle::<0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12>(self.0, self.0);
            Self(u8x16_swizzle(u64x2(0x8040_2010_0804_0201, 0), u8x16_sub(bit_index, u32x4_splat(0x1810_0800))))
        }
        fn nonzero_lanes(self) -> u16 { (u32x4_bitmask(u32x4_eq(self.0, u32x4_splat(0))) ^ 15).into() }
        fn store_selected_lanes(self, words: &mut [u32], lane_mask: u16) {
            let shuffle = v128_load(COMPACTION_TABLE[usize::from(lane_mask & 15)].as_ptr().cast());
            v128_store(words[..4].as_mut_ptr().cast(), u8x16_swizzle(self.0, shuffle))
        }
    }
}
