//! The counting pass for `forward-check` and `mrv`, whose trees depend on every open line (one without a queen).
//!
//! A board has one word per open line, starting with the line that the board branches on. From the high bits down, a
//! word holds the number of free squares, the line's number, and the mask of free squares. A board's smallest word is
//! therefore the line that `mrv` chooses, and reveals any dead end.

use super::{
    stack::{Stack, walk},
    vector::operations::{Vector, VectorUnit},
};

pub(super) const MAX_LINES: usize = 12;
/// The side of the largest board whose lines each fit in a word.
pub(crate) const MAX_SIDE: u8 = 22;
const LINE_SHIFT: u8 = MAX_SIDE;
const FREE_COUNT_SHIFT: u8 = LINE_SHIFT + 5;

/// The numbers of squares tested and of dead ends below a node.
#[derive(Default)]
pub(super) struct LookAheadTotals {
    pub tested: u64,
    pub dead_ends: u64,
}

/// Adds the number of nodes at each depth below a board to `nodes_per_depth`. Each of its open `lines` must have a free
/// square. With `PICKS_FEWEST_FREE_LINE`, a board branches on the line with the fewest free squares, like `mrv`.
pub(super) fn count<Unit: VectorUnit, const PICKS_FEWEST_FREE_LINE: bool>(
    unit: Unit,
    stacks: &mut Vec<Stack<Unit::Word, MAX_LINES>>,
    lines: &[(u8, u64)],
    nodes_per_depth: &mut [u64],
) -> LookAheadTotals {
    let pack_word = |&(line, free): &(u8, u64)| {
        free.count_ones() << FREE_COUNT_SHIFT | u32::from(line) << LINE_SHIFT | free as u32
    };
    let mut root: Vec<u32> = lines.iter().map(pack_word).collect();
    let mut totals = LookAheadTotals::default();
    if PICKS_FEWEST_FREE_LINE {
        root.sort_unstable();
    }
    let root: Vec<Unit::Word> = root.into_iter().map(Into::into).collect();
    walk(stacks, &root, &mut nodes_per_depth[..lines.len()], &mut |depth, parents, batch_start, children| {
        let placed_count = parents.len - batch_start;
        let child_count_before = children.len;
        totals.tested += unit.with_target_features(
            #[inline(always)]
            || {
                pass::<Unit, PICKS_FEWEST_FREE_LINE>(
                    unit,
                    parents,
                    batch_start,
                    children,
                    lines.len() - depth,
                )
            },
        );
        totals.dead_ends += (placed_count - (children.len - child_count_before)) as u64;
    });
    totals
}

/// Pushes the next child of each parent from `batch_start` on. Returns the number of squares tested.
#[inline(always)]
fn pass<Unit: VectorUnit, const PICKS_FEWEST_FREE_LINE: bool>(
    unit: Unit,
    parents: &mut Stack<Unit::Word, MAX_LINES>,
    batch_start: usize,
    children: &mut Stack<Unit::Word, MAX_LINES>,
    line_count: usize,
) -> u64 {
    let end = parents.len;
    let line_count = line_count.clamp(2, MAX_LINES);
    let zero = unit.splat(0.into());
    let one = unit.splat(1.into());
    let square_bits = unit.splat(((1 << LINE_SHIFT) - 1).into());
    let line_bits = unit.splat((31 << LINE_SHIFT).into());
    // The lanes past the last board get no free square, and so are neither kept nor given a child.
    for word_index in 0..line_count {
        parents.store(word_index, end, zero, 0);
    }
    let mut board_index = batch_start;
    let mut parent_count = batch_start;
    let mut child_count = children.len;
    let mut tested = zero;
    let mut child_words = [zero; MAX_LINES];
    while board_index < end {
        let chosen_word = parents.load(unit, 0, board_index);
        let queen_bit = chosen_word.and(square_bits).and_not(chosen_word.sub(one));
        let parents_to_keep = chosen_word.and(square_bits).and_not(queen_bit).nonzero_lanes();
        parents.store(0, parent_count, chosen_word.and_not(queen_bit), parents_to_keep);
        let queen_index = queen_bit.sub(one).count_ones();
        let chosen_line = chosen_word.and(line_bits).shr(LINE_SHIFT);
        let diagonal_sum = queen_index.add(chosen_line);
        let diagonal_difference = queen_index.sub(chosen_line);
        let mut min_word = unit.splat(u32::MAX.into());
        for word_index in 1..line_count {
            let other_word = parents.load(unit, word_index, board_index);
            parents.store(word_index, parent_count, other_word, parents_to_keep);
            tested = tested.add(other_word.shr(FREE_COUNT_SHIFT));
            let line = other_word.and(line_bits).shr(LINE_SHIFT);
            let free = other_word.and(square_bits).and_not(
                queen_bit
                    .or(diagonal_sum.sub(line).one_shifted_left())
                    .or(diagonal_difference.add(line).one_shifted_left()),
            );
            let other_word = free.or(other_word.and(line_bits)).or(free.count_ones().shl(FREE_COUNT_SHIFT));
            child_words[word_index - 1] =
                if PICKS_FEWEST_FREE_LINE { min_word.max(other_word) } else { other_word };
            min_word = min_word.min(other_word);
        }
        if PICKS_FEWEST_FREE_LINE {
            child_words[0] = min_word;
        }
        let children_to_keep = min_word.shr(FREE_COUNT_SHIFT).nonzero_lanes();
        for (word_index, &vector) in child_words[..line_count - 1].iter().enumerate() {
            children.store(word_index, child_count, vector, children_to_keep);
        }
        parent_count += parents_to_keep.count_ones() as usize;
        child_count += children_to_keep.count_ones() as usize;
        board_index += Unit::LANES;
    }
    parents.len = parent_count;
    children.len = child_count;
    let mut tested_per_lane = [Unit::Word::default(); 16];
    tested.store(&mut tested_per_lane, u16::MAX);
    tested_per_lane.into_iter().map(Into::into).sum()
}
