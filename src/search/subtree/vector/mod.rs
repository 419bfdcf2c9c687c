//! The SIMD operations that are used to count subtrees in batches, and their implementation for each processor.

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(super) mod avx512;
#[cfg(target_arch = "aarch64")]
pub(super) mod neon;
pub(super) mod operations;
pub(super) mod portable;
#[cfg(all(target_arch = "wasm32", feature = "wasm-simd"))]
pub(super) mod wasm;
