//! Walks a tree a batch of boards at a time.
//!
//! Each depth keeps a stack of boards. One pass places a queen on the next free square of each of the top boards, and
//! pushes the resulting children that still have a free square. No jump in the code depends on a board's contents, so
//! the processor mispredicts nothing, and SIMD instructions can process several boards at once.

use super::vector::operations::{Vector, VectorUnit};

/// The number of boards in one pass: enough to repay its set-up, and few enough for the busiest stacks to stay in
/// cache.
const BATCH_SIZE: usize = 256;
/// A stack holds less than one batch and can gain one more. Masking an index with this avoids bounds checks.
const INDEX_MASK: usize = 2 * BATCH_SIZE - 1;
/// The length of a stack's arrays, with spare space for a vector store that runs past the last board.
const CAPACITY: usize = 2 * BATCH_SIZE + 16;

/// The boards waiting at one depth. Each board is `WORDS_PER_BOARD` words, stored as a struct of arrays.
#[repr(C, align(64))]
pub(super) struct Stack<Word, const WORDS_PER_BOARD: usize> {
    words: [[Word; CAPACITY]; WORDS_PER_BOARD],
    pub len: usize,
}

impl<Word: Copy + Default, const WORDS_PER_BOARD: usize> Stack<Word, WORDS_PER_BOARD> {
    /// Loads one word of each of the boards starting at `board_index`.
    #[inline(always)]
    pub(super) fn load<Unit: VectorUnit<Word = Word>>(
        &self,
        unit: Unit,
        word_index: usize,
        board_index: usize,
    ) -> Unit::Vector {
        unit.load(&self.words[word_index][board_index & INDEX_MASK..])
    }

    /// Stores the lanes in `lane_mask` as one word of each of the boards starting at `board_index`.
    #[inline(always)]
    pub(super) fn store(
        &mut self,
        word_index: usize,
        board_index: usize,
        vector: impl Vector<Word = Word>,
        lane_mask: u16,
    ) {
        vector.store_selected_lanes(&mut self.words[word_index][board_index & INDEX_MASK..], lane_mask);
    }
}

/// One pass over a batch, called with `(depth, parents, batch_start, children)`. It pushes the next child of each
/// parent from `batch_start` on, and drops parents with no free square left.
pub(super) type Pass<'a, Word, const WORDS_PER_BOARD: usize> =
    dyn FnMut(usize, &mut Stack<Word, WORDS_PER_BOARD>, usize, &mut Stack<Word, WORDS_PER_BOARD>) + 'a;

/// Adds to `nodes_per_depth[d]` the number of boards with `d + 1` queens more than `root`, for every `d` in the slice.
pub(super) fn walk<Word: Copy + Default, const WORDS_PER_BOARD: usize>(
    stacks: &mut Vec<Stack<Word, WORDS_PER_BOARD>>,
    root: &[Word],
    nodes_per_depth: &mut [u64],
    pass: &mut Pass<Word, WORDS_PER_BOARD>,
) {
    while stacks.len() < nodes_per_depth.len() {
        stacks.push(Stack { words: [[Word::default(); CAPACITY]; WORDS_PER_BOARD], len: 0 });
    }
    for (words, &word) in stacks[0].words.iter_mut().zip(root) {
        words[0] = word;
    }
    stacks[0].len = 1;
    for depth in 0..nodes_per_depth.len() {
        drain_stack(&mut stacks[depth..nodes_per_depth.len()], depth, nodes_per_depth, 0, pass);
    }
}

/// Runs passes on the first stack until at most `boards_to_keep` boards are left, and on the deeper stacks whenever
/// they fill.
fn drain_stack<Word, const WORDS_PER_BOARD: usize>(
    stacks: &mut [Stack<Word, WORDS_PER_BOARD>],
    depth: usize,
    nodes_per_depth: &mut [u64],
    boards_to_keep: usize,
    pass: &mut Pass<Word, WORDS_PER_BOARD>,
) {
    let [parents, deeper_stacks @ ..] = stacks else { return };
    if deeper_stacks.is_empty() {
        // Only one square can be free in the last line, so each board there is one solution.
        nodes_per_depth[depth] = nodes_per_depth[depth].strict_add(std::mem::take(&mut parents.len) as u64);
    }
    while parents.len > boards_to_keep {
        let batch_start = parents.len.saturating_sub(BATCH_SIZE);
        nodes_per_depth[depth] = nodes_per_depth[depth].strict_add((parents.len - batch_start) as u64);
        pass(depth, parents, batch_start, &mut deeper_stacks[0]);
        if deeper_stacks[0].len >= BATCH_SIZE {
            drain_stack(deeper_stacks, depth + 1, nodes_per_depth, BATCH_SIZE - 1, pass);
        }
    }
}
