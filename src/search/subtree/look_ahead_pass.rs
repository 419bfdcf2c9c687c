//! The counting pass for `forward-check` and `mrv`, whose trees depend on every open line (one without a queen).
//!
//! A board has one word per open line, starting with the line that the board branches on. From the high bits down, a
//! word holds the number of free squares, the line's number, and the mask of free squares. A board's smallest word is
//! therefore the line that `mrv` chooses, and the board is a dead end if that word has no free squares.

use super::{
    stack::{Stack, walk},
    vector::operations::{Vector, VectorUnit},
};

/// The most open lines that a board may have in this pass.
pub(super) const MAX_BATCHED_LINES: usize = 12;
/// The side of the largest board whose lines each fit in a word.
pub(crate) const MAX_BATCHED_SIDE: u8 = 22;
const LINE_NUMBER_SHIFT: u8 = MAX_BATCHED_SIDE;
const FREE_COUNT_SHIFT: u8 = LINE_NUMBER_SHIFT + 5;

/// The numbers of squares tested and of dead ends below a node.
#[derive(Default)]
pub(super) struct LookAheadTotals {
    pub tested: u64,
    pub dead_ends: u64,
}

/// Adds the number of nodes at each depth below a board to `nodes_per_depth`. `open_lines` has the number of each open
/// line and its mask of free squares, which must not be empty. With `PICKS_FEWEST_FREE_LINE`, a board branches on the
/// line with the fewest free squares, like `mrv`.
pub(super) fn count<Unit: VectorUnit, const PICKS_FEWEST_FREE_LINE: bool>(
    unit: Unit,
    stacks: &mut Vec<Stack<Unit::Word, MAX_BATCHED_LINES>>,
    open_lines: &[(u8, u64)],
    nodes_per_depth: &mut [u64],
) -> LookAheadTotals {
    let pack_word = |&(line, free_mask): &(u8, u64)| {
        free_mask.count_ones() << FREE_COUNT_SHIFT | u32::from(line) << LINE_NUMBER_SHIFT | free_mask as u32
    };
    let mut root_words: Vec<u32> = open_lines.iter().map(pack_word).collect();
    let mut totals = LookAheadTotals::default();
    if PICKS_FEWEST_FREE_LINE {
        root_words.sort_unstable();
    }
    let root_words: Vec<Unit::Word> = root_words.into_iter().map(Into::into).collect();
    walk(
        stacks,
        &root_words,
        &mut nodes_per_depth[..open_lines.len()],
        &mut |depth, parents, batch_start, children| {
            let placed_count = parents.len - batch_start;
            let child_count_before = children.len;
            totals.tested += unit.with_target_features(
                #[inline(always)]
                || {
                    push_next_children::<Unit, PICKS_FEWEST_FREE_LINE>(
                        unit,
                        parents,
                        batch_start,
                        children,
                        open_lines.len() - depth,
                    )
                },
            );
            totals.dead_ends += (placed_count - (children.len - child_count_before)) as u64;
        },
    );
    totals
}

/// Pushes the next child of each parent from `batch_start` on. Returns the number of squares tested.
#[inline(always)]
fn push_next_children<Unit: VectorUnit, const PICKS_FEWEST_FREE_LINE: bool>(
    unit: Unit,
    parents: &mut Stack<Unit::Word, MAX_BATCHED_LINES>,
    batch_start: usize,
    children: &mut Stack<Unit::Word, MAX_BATCHED_LINES>,
    open_line_count: usize,
) -> u64 {
    let batch_end = parents.len;
    let open_line_count = open_line_count.clamp(2, MAX_BATCHED_LINES);
    let zero = unit.splat(0.into());
    let one = unit.splat(1.into());
    let free_squares_field = unit.splat(((1 << LINE_NUMBER_SHIFT) - 1).into());
    let line_number_field = unit.splat((31 << LINE_NUMBER_SHIFT).into());
    // The lanes past the last board get no free square, and so are neither kept nor given a child.
    for word_index in 0..open_line_count {
        parents.store(word_index, batch_end, zero, 0);
    }
    let mut board_index = batch_start;
    let mut parent_count = batch_start;
    let mut child_count = children.len;
    let mut tested_counts = zero;
    let mut child_words = [zero; MAX_BATCHED_LINES];
    while board_index < batch_end {
        let chosen_word = parents.load(unit, 0, board_index);
        let queen_bit = chosen_word.and(free_squares_field).and_not(chosen_word.sub(one));
        let parents_to_keep = chosen_word.and(free_squares_field).and_not(queen_bit).nonzero_lanes();
        parents.store(0, parent_count, chosen_word.and_not(queen_bit), parents_to_keep);
        let queen_index = queen_bit.sub(one).count_ones();
        let chosen_line = chosen_word.and(line_number_field).shr(LINE_NUMBER_SHIFT);
        let diagonal_sum = queen_index.add(chosen_line);
        let diagonal_difference = queen_index.sub(chosen_line);
        let mut min_word = unit.splat(u32::MAX.into());
        for word_index in 1..open_line_count {
            let other_word = parents.load(unit, word_index, board_index);
            parents.store(word_index, parent_count, other_word, parents_to_keep);
            tested_counts = tested_counts.add(other_word.shr(FREE_COUNT_SHIFT));
            let line = other_word.and(line_number_field).shr(LINE_NUMBER_SHIFT);
            let free_mask = other_word.and(free_squares_field).and_not(
                queen_bit
                    .or(diagonal_sum.sub(line).one_shifted_left())
                    .or(diagonal_difference.add(line).one_shifted_left()),
            );
            let updated_word = free_mask
                .or(other_word.and(line_number_field))
                .or(free_mask.count_ones().shl(FREE_COUNT_SHIFT));
            // For `mrv`, the smallest word so far is held back in `min_word`, to become the child's first word.
            child_words[word_index - 1] =
                if PICKS_FEWEST_FREE_LINE { min_word.max(updated_word) } else { updated_word };
            min_word = min_word.min(updated_word);
        }
        if PICKS_FEWEST_FREE_LINE {
            child_words[0] = min_word;
        }
        let children_to_keep = min_word.shr(FREE_COUNT_SHIFT).nonzero_lanes();
        for (word_index, &child_word) in child_words[..open_line_count - 1].iter().enumerate() {
            children.store(word_index, child_count, child_word, children_to_keep);
        }
        parent_count += parents_to_keep.count_ones() as usize;
        child_count += children_to_keep.count_ones() as usize;
        board_index += Unit::LANES;
    }
    parents.len = parent_count;
    children.len = child_count;
    let mut tested_per_lane = [Unit::Word::default(); 16];
    tested_counts.store_selected_lanes(&mut tested_per_lane, u16::MAX);
    tested_per_lane.into_iter().map(Into::into).sum()
}
