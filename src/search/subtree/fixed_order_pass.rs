//! Counts the nodes of a tree whose lines are filled in a fixed order, a batch of boards in each pass.

use super::{
    stack::{Stack, walk},
    vector::operations::{Vector, VectorUnit},
};

// A board is stored as four bit masks, each in one machine word, at the positions below. They hold the indices (places
// along a line) that queens use, the attacks along both diagonals, and the squares still to try. The attack masks are
// shifted to the line that gets the board's next queen.
const USED_INDICES: usize = 0;
const RISING_ATTACKS: usize = 1;
const FALLING_ATTACKS: usize = 2;
const UNTRIED_SQUARES: usize = 3;
/// The number of machine words that a board takes.
pub(super) const WORDS_PER_BOARD: usize = 4;

/// A line that is still to be filled. A child board is dropped if it leaves this line no free square.
#[derive(Clone, Copy)]
struct LineAhead<Word> {
    /// The distance from the previous line that is to be filled.
    distance: u8,
    /// A mask of the line's squares that are not blocked, nor attacked by a queen placed before the count began.
    free_mask: Word,
}

/// Adds to `nodes_per_depth[d]` the ways to put queens on the first `d + 1` of `lines`, which are in ascending order,
/// each with its mask of free squares. `CHECKS_TWO_LINES` also drops a board that leaves the line after next no square.
/// That is faster, but then only the last count is exact.
pub(super) fn count<Unit: VectorUnit, const CHECKS_TWO_LINES: bool>(
    unit: Unit,
    stacks: &mut Vec<Stack<Unit::Word, WORDS_PER_BOARD>>,
    lines: &[(u8, u64)],
    nodes_per_depth: &mut [u64],
) {
    let Some(&(_, first_free_mask)) = lines.first().filter(|(_, free_mask)| *free_mask != 0) else { return };
    let zero = Unit::Word::default();
    let to_word = |mask: u64| Unit::Word::try_from(mask).unwrap_or_default();
    let line_after = |depth: usize| {
        let (line, free_mask) = lines[(depth + 1).min(lines.len() - 1)];
        LineAhead { distance: line - lines[depth].0, free_mask: to_word(free_mask) }
    };
    walk(
        stacks,
        &[zero, zero, zero, to_word(first_free_mask)],
        &mut nodes_per_depth[..lines.len()],
        &mut |depth, parents, batch_start, children| {
            let lines_ahead = [line_after(depth), line_after(depth + 1)];
            unit.with_target_features(
                #[inline(always)]
                || {
                    push_next_children::<Unit, CHECKS_TWO_LINES>(
                        unit,
                        parents,
                        batch_start,
                        children,
                        lines_ahead,
                    )
                },
            );
        },
    );
}

/// One pass: pushes the next child of each parent from `batch_start` on, and drops the parents with no more squares.
#[inline(always)]
fn push_next_children<Unit: VectorUnit, const CHECKS_TWO_LINES: bool>(
    unit: Unit,
    parents: &mut Stack<Unit::Word, WORDS_PER_BOARD>,
    batch_start: usize,
    children: &mut Stack<Unit::Word, WORDS_PER_BOARD>,
    [next_line, line_after_next]: [LineAhead<Unit::Word>; 2],
) {
    let batch_end = parents.len;
    let zero = unit.splat(0.into());
    let one = unit.splat(1.into());
    // The lanes past the last board get no square to try, and so are neither kept nor given a child.
    parents.store(UNTRIED_SQUARES, batch_end, zero, 0);
    let mut board_index = batch_start;
    let mut parent_count = batch_start;
    let mut child_count = children.len;
    while board_index < batch_end {
        let used_indices = parents.load(unit, USED_INDICES, board_index);
        let squares_to_try = parents.load(unit, UNTRIED_SQUARES, board_index);
        let rising_attacks = parents.load(unit, RISING_ATTACKS, board_index);
        let falling_attacks = parents.load(unit, FALLING_ATTACKS, board_index);
        // Clears the lowest bit, which is the square that this pass tries.
        let untried_squares = squares_to_try.and(squares_to_try.sub(one));
        parent_count += push_boards(
            parents,
            parent_count,
            [used_indices, rising_attacks, falling_attacks, untried_squares],
            untried_squares.nonzero_lanes(),
        );

        let queen_bit = squares_to_try.and_not(untried_squares);
        let used_indices = used_indices.or(queen_bit);
        let rising_attacks = rising_attacks.or(queen_bit).shr(next_line.distance);
        let falling_attacks = falling_attacks.or(queen_bit).shl(next_line.distance);
        let child_free_mask =
            unit.splat(next_line.free_mask).and_not(used_indices.or(rising_attacks).or(falling_attacks));
        // A lane is zero if the parent had no square to try, or the child has none.
        let mut nonzero_if_kept = child_free_mask.min(squares_to_try);
        if CHECKS_TWO_LINES {
            let attacked_mask = used_indices
                .or(rising_attacks.shr(line_after_next.distance))
                .or(falling_attacks.shl(line_after_next.distance));
            nonzero_if_kept =
                nonzero_if_kept.min(unit.splat(line_after_next.free_mask).and_not(attacked_mask));
        }
        child_count += push_boards(
            children,
            child_count,
            [used_indices, rising_attacks, falling_attacks, child_free_mask],
            nonzero_if_kept.nonzero_lanes(),
        );
        board_index += Unit::LANES;
    }
    parents.len = parent_count;
    children.len = child_count;
}

/// Writes the boards of the selected lanes starting at `board_index`, and returns their number.
#[inline(always)]
fn push_boards<V: Vector<Word: Copy + Default>>(
    stack: &mut Stack<V::Word, WORDS_PER_BOARD>,
    board_index: usize,
    [used_indices, rising_attacks, falling_attacks, untried_squares]: [V; WORDS_PER_BOARD],
    lane_mask: u16,
) -> usize {
    stack.store(USED_INDICES, board_index, used_indices, lane_mask);
    stack.store(RISING_ATTACKS, board_index, rising_attacks, lane_mask);
    stack.store(FALLING_ATTACKS, board_index, falling_attacks, lane_mask);
    stack.store(UNTRIED_SQUARES, board_index, untried_squares, lane_mask);
    lane_mask.count_ones() as usize
}
