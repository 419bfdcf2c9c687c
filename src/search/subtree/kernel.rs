//! Chooses the SIMD instruction set (the vector unit) with which a subtree's nodes are counted.

use std::cell::RefCell;

use super::{
    fixed_order_pass,
    look_ahead_pass::{self, LookAheadTotals},
    stack::Stack,
    vector::portable::Portable,
};

/// An implementation of the counting passes. All but the portable one support sizes up to 32.
#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    /// Plain Rust, for any processor and any size.
    Portable,
    /// Eight boards at a time.
    #[cfg(target_arch = "x86_64")]
    Avx2(super::vector::avx2::Avx2),
    /// Sixteen boards at a time.
    #[cfg(target_arch = "x86_64")]
    Avx512(super::vector::avx512::Avx512),
    /// Four boards at a time.
    #[cfg(target_arch = "aarch64")]
    Neon(super::vector::neon::Neon),
    /// Four boards at a time.
    #[cfg(all(target_arch = "wasm32", feature = "wasm-simd"))]
    WasmSimd(super::vector::wasm::WasmSimd),
}

/// The stacks of boards, one for each depth, for each of the two counting passes. Each thread reuses them between
/// counts.
#[derive(Default)]
struct Stacks<Word> {
    fixed_order: Vec<Stack<Word, { fixed_order_pass::WORDS_PER_BOARD }>>,
    look_ahead: Vec<Stack<Word, { look_ahead_pass::MAX_BATCHED_LINES }>>,
}

thread_local! {
    static STACKS_32: RefCell<Stacks<u32>> = RefCell::default();
    static STACKS_64: RefCell<Stacks<u64>> = RefCell::default();
}

/// Evaluates `$body` with the kernel's vector unit and matching stacks. It falls back to the portable kernel if any of
/// `$lines`, each a line's number and its mask of free squares, does not fit in 32 bits.
macro_rules! with_vector_unit {
    ($kernel:expr, $lines:expr, |$unit:ident, $stacks:ident| $body:expr) => {{
        let fits_32_bits =
            $lines.iter().all(|&(line, free_mask)| line < 32 && u32::try_from(free_mask).is_ok());
        match if fits_32_bits { $kernel } else { Kernel::Portable } {
            Kernel::Portable => STACKS_64.with_borrow_mut(|$stacks| {
                let $unit = Portable;
                $body
            }),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2($unit) => STACKS_32.with_borrow_mut(|$stacks| $body),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512($unit) => STACKS_32.with_borrow_mut(|$stacks| $body),
            #[cfg(target_arch = "aarch64")]
            Kernel::Neon($unit) => STACKS_32.with_borrow_mut(|$stacks| $body),
            #[cfg(all(target_arch = "wasm32", feature = "wasm-simd"))]
            Kernel::WasmSimd($unit) => STACKS_32.with_borrow_mut(|$stacks| $body),
        }
    }};
}

impl Kernel {
    /// The kernels that this processor supports, the fastest last.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        let kernels = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            super::vector::avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            super::vector::avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            super::vector::neon::Neon::detect().map(Self::Neon),
            #[cfg(all(target_arch = "wasm32", feature = "wasm-simd"))]
            super::vector::wasm::WasmSimd::detect().map(Self::WasmSimd),
        ];
        kernels.into_iter().flatten()
    }

    /// The fastest kernel that this processor supports.
    pub fn fastest() -> Self {
        Self::all().next_back().unwrap_or(Self::Portable)
    }

    /// Adds to `nodes_per_depth[d]` the number of ways to put queens on the first `d + 1` of `lines`, which are in
    /// ascending order, each with its mask of free squares.
    pub(super) fn count_nodes(self, lines: &[(u8, u64)], nodes_per_depth: &mut [u64]) {
        with_vector_unit!(self, lines, |unit, stacks| fixed_order_pass::count::<_, false>(
            unit,
            &mut stacks.fixed_order,
            lines,
            nodes_per_depth
        ));
    }

    /// The number of ways to put queens on all of `lines`.
    pub(in crate::search) fn count_solutions(self, lines: &[(u8, u64)]) -> u128 {
        let mut nodes_per_depth = [0; 64];
        // `true` drops dead ends a line earlier. That is faster, but then only the last depth's count is exact.
        with_vector_unit!(self, lines, |unit, stacks| fixed_order_pass::count::<_, true>(
            unit,
            &mut stacks.fixed_order,
            lines,
            &mut nodes_per_depth
        ));
        lines.len().checked_sub(1).map_or(1, |last| nodes_per_depth[last].into())
    }

    /// Counts the nodes of a look-ahead strategy's subtree: runs [`look_ahead_pass::count`] with this kernel.
    pub(super) fn count_looking_ahead(
        self,
        lines: &[(u8, u64)],
        picks_fewest_free_line: bool,
        nodes_per_depth: &mut [u64],
    ) -> LookAheadTotals {
        with_vector_unit!(self, lines, |unit, stacks| match picks_fewest_free_line {
            true => look_ahead_pass::count::<_, true>(unit, &mut stacks.look_ahead, lines, nodes_per_depth),
            false => look_ahead_pass::count::<_, false>(unit, &mut stacks.look_ahead, lines, nodes_per_depth),
        })
    }
}
