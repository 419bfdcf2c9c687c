//! The traits that each vector unit implements.

/// A SIMD instruction set. Holding a value of this type, or a vector made by it, proves that the processor supports it.
pub(crate) trait VectorUnit: Copy {
    type Word: Copy + Default + From<u32> + TryFrom<u64> + Into<u64>;
    type Vector: Vector<Word = Self::Word>;
    const LANES: usize;

    /// Runs `work`, which must be inlined, with the unit's target features enabled.
    fn with_target_features<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, word: Self::Word) -> Self::Vector;

    /// Loads a vector from the start of the slice.
    fn load(self, words: &[Self::Word]) -> Self::Vector;
}

/// A SIMD vector. Each lane holds one word, such as a bit mask, of a different board.
pub(crate) trait Vector: Copy {
    type Word;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// `self & !other`
    fn and_not(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    /// Wraps on overflow.
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn shl(self, bits: u8) -> Self;
    fn shr(self, bits: u8) -> Self;
    fn count_ones(self) -> Self;
    /// `1 << self` in each lane, for values from −64 to 63. A shift outside the word gives 0.
    fn one_shifted_left(self) -> Self;
    /// A mask with a bit for each lane that is not zero.
    fn nonzero_lanes(self) -> u16;
    /// Packs the selected lanes into the start of the slice, in order. The words after them, up to one
    /// vector's length from the start, may be overwritten.
    fn store_selected_lanes(self, words: &mut [Self::Word], lane_mask: u16);
}

/// Defines inlined methods whose bodies use a vector unit's instructions.
#[allow(unused_macros, reason = "some processors have no vector unit here")]
macro_rules! vector_methods {
    ($(fn $name:ident($($arguments:tt)*) $(-> $result:ty)? { $($body:tt)* })*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's instructions are safe")]
        fn $name($($arguments)*) $(-> $result)? {
            // SAFETY: `self` proves that the instructions exist. Each pointer is that of a slice of exactly one
            // vector's length, and no load or store here needs alignment.
            unsafe { $($body)* }
        }
    )*};
}
#[allow(unused_imports, reason = "some processors have no vector unit here")]
pub(super) use vector_methods;

/// A shuffle table with a row for each mask of lanes: the indices that move those lanes to the front. A lane is
/// `LANE_WIDTH` indices wide.
#[allow(dead_code, reason = "some processors have no vector unit here")]
pub(super) const fn compaction_table<
    const MASK_COUNT: usize,
    const ROW_LENGTH: usize,
    const LANE_WIDTH: usize,
>() -> [[u8; ROW_LENGTH]; MASK_COUNT] {
    let mut table = [[0; ROW_LENGTH]; MASK_COUNT];
    let mut entry = 0;
    while entry < MASK_COUNT * ROW_LENGTH {
        let mask = entry / ROW_LENGTH;
        let source_index = entry % ROW_LENGTH;
        let lane = source_index / LANE_WIDTH;
        if mask >> lane & 1 == 1 {
            let target_lane = (mask & ((1 << lane) - 1)).count_ones() as usize;
            table[mask][target_lane * LANE_WIDTH + source_index % LANE_WIDTH] = source_index as u8;
        }
        entry += 1;
    }
    table
}
