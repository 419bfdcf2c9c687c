//! The pass for a tree whose lines come in a fixed order.

use super::{
    stack::{Stack, walk},
    vector::operations::{Vector, VectorUnit},
};

/// A board's words, as seen from the line that it branches on. The last has the squares not yet tried.
const INDICES: usize = 0;
const RISING: usize = 1;
const FALLING: usize = 2;
const UNTRIED: usize = 3;
pub(super) const WORDS: usize = 4;

/// A line that children are checked against.
#[derive(Clone, Copy)]
struct Ahead<Word> {
    /// Its distance from the line before.
    gap: u8,
    /// Its squares that nothing outside the count attacks or blocks.
    free: Word,
}

/// Adds to `nodes[d]` the ways to put queens on the first `d + 1` of these lines, which are given in rising order with
/// their free squares. With `PRUNES`, only the last of those numbers is whole, and it is found sooner.
pub(super) fn count<Unit: VectorUnit, const PRUNES: bool>(
    unit: Unit,
    stacks: &mut Vec<Stack<Unit::Word, WORDS>>,
    lines: &[(u8, u64)],
    nodes: &mut [u64],
) {
    let Some(&(_, free)) = lines.first().filter(|(_, free)| *free != 0) else { return };
    let (zero, word) = (Unit::Word::default(), |free: u64| Unit::Word::try_from(free).unwrap_or_default());
    let ahead = |from: usize| {
        let (line, free) = lines[(from + 1).min(lines.len() - 1)];
        Ahead { gap: line - lines[from].0, free: word(free) }
    };
    walk(
        stacks,
        &[zero, zero, zero, word(free)],
        &mut nodes[..lines.len()],
        &mut |depth, parents, from, children| {
            let ahead = [ahead(depth), ahead(depth + 1)];
            unit.enable(
                #[inline(always)]
                || pass::<Unit, PRUNES>(unit, parents, from, children, ahead),
            );
        },
    );
}

#[inline(always)]
fn pass<Unit: VectorUnit, const PRUNES: bool>(
    unit: Unit,
    parents: &mut Stack<Unit::Word, WORDS>,
    from: usize,
    children: &mut Stack<Unit::Word, WORDS>,
    [next, further]: [Ahead<Unit::Word>; 2],
) {
    let (end, zero, one) = (parents.len, unit.splat(0.into()), unit.splat(1.into()));
    // The lanes past the last board get no square to try, and so are neither kept nor given a child.
    parents.store(UNTRIED, end, zero, 0);
    let (mut at, mut kept, mut born) = (from, from, children.len);
    while at < end {
        let (indices, free) = (parents.load(unit, INDICES, at), parents.load(unit, UNTRIED, at));
        let (rising, falling) = (parents.load(unit, RISING, at), parents.load(unit, FALLING, at));
        let untried = free.and(free.sub(one));
        kept += push(parents, kept, [indices, rising, falling, untried], untried.nonzero());

        let queen = free.without(untried);
        let (indices, rising, falling) =
            (indices.or(queen), rising.or(queen).shr(next.gap), falling.or(queen).shl(next.gap));
        let left = unit.splat(next.free).without(indices.or(rising).or(falling));
        let mut can_go_on = left.min(free);
        if PRUNES {
            let attacked = indices.or(rising.shr(further.gap)).or(falling.shl(further.gap));
            can_go_on = can_go_on.min(unit.splat(further.free).without(attacked));
        }
        born += push(children, born, [indices, rising, falling, left], can_go_on.nonzero());
        at += Unit::LANES;
    }
    (parents.len, children.len) = (kept, born);
}

/// Writes the chosen lanes' boards from `at` on, and says how many they are.
#[inline(always)]
fn push<V: Vector<Word: Copy + Default>>(
    stack: &mut Stack<V::Word, WORDS>,
    at: usize,
    [indices, rising, falling, untried]: [V; WORDS],
    lanes: u16,
) -> usize {
    stack.store(INDICES, at, indices, lanes);
    stack.store(RISING, at, rising, lanes);
    stack.store(FALLING, at, falling, lanes);
    stack.store(UNTRIED, at, untried, lanes);
    lanes.count_ones() as usize
}
