//! Counts the nodes of a tree whose lines come in a fixed order, a batch of boards at a time.
//!
//! Each depth keeps a stack of boards. One pass takes a free square from each of the top boards, and pushes the
//! children that have a free square of their own. No branch depends on a board, so nothing is mispredicted, and a
//! vector unit can do several boards at once.

use std::cell::RefCell;

use super::stack::{BATCH, NextLine, ROOM, Stack};

/// Gives each board from `from` on its next child, and drops the boards that have no square left.
type Pass<'a, Word> = dyn Fn(&mut Stack<Word>, usize, &mut Stack<Word>, NextLine) + 'a;

/// The code that does a pass.
#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    /// Plain Rust, for any processor and any size.
    Portable,
    /// Eight boards at a time, for sizes up to 32.
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Available),
}

impl Kernel {
    /// The best kernel that this processor runs.
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(available) = super::avx2::Available::detect() {
            return Self::Avx2(available);
        }
        Self::Portable
    }

    /// Adds to `nodes[d]` the ways to put queens on the first `d + 1` of these lines, which are given in rising
    /// order with their free squares.
    pub(super) fn count(self, lines: &[(u8, u64)], nodes: &mut [u64]) {
        #[cfg(target_arch = "x86_64")]
        if let Self::Avx2(available) = self
            && lines.iter().all(|&(_, free)| u32::try_from(free).is_ok())
        {
            thread_local!(static NARROW: RefCell<Vec<Stack<u32>>> = const { RefCell::new(Vec::new()) });
            let pass =
                |parents: &mut _, from, children: &mut _, next| available.pass(parents, from, children, next);
            return NARROW.with_borrow_mut(|stacks| count(stacks, lines, nodes, &pass));
        }
        thread_local!(static WIDE: RefCell<Vec<Stack<u64>>> = const { RefCell::new(Vec::new()) });
        WIDE.with_borrow_mut(|stacks| count(stacks, lines, nodes, &portable_pass));
    }
}

fn count<Word: Copy + Default + TryFrom<u64>>(
    stacks: &mut Vec<Stack<Word>>,
    lines: &[(u8, u64)],
    nodes: &mut [u64],
    pass: &Pass<Word>,
) {
    let Some(&(_, free)) = lines.first().filter(|(_, free)| *free != 0) else { return };
    let (zero, empty) = (Word::default(), [Word::default(); ROOM]);
    while stacks.len() < lines.len() {
        stacks.push(Stack { indices: empty, rising: empty, falling: empty, free: empty, len: 0 });
    }
    let root = &mut stacks[0];
    (root.indices[0], root.rising[0], root.falling[0], root.len) = (zero, zero, zero, 1);
    root.free[0] = free.try_into().unwrap_or(zero);
    for depth in 0..lines.len() {
        drain(&mut stacks[depth..], &lines[depth..], &mut nodes[depth..], 0, pass);
    }
}

/// Works on the first stack until at most `keep` boards are left, and on the deeper ones whenever they fill.
fn drain<Word>(
    stacks: &mut [Stack<Word>],
    lines: &[(u8, u64)],
    nodes: &mut [u64],
    keep: usize,
    pass: &Pass<Word>,
) {
    let [parents, deeper @ ..] = stacks else { return };
    let &[(line, _), (next_line, free), ..] = lines else {
        // One index is left for the last line, so each board there is one solution.
        nodes[0] = nodes[0].strict_add(std::mem::take(&mut parents.len) as u64);
        return;
    };
    while parents.len > keep {
        let from = parents.len.saturating_sub(BATCH);
        nodes[0] = nodes[0].strict_add((parents.len - from) as u64);
        pass(parents, from, &mut deeper[0], NextLine { gap: next_line - line, free });
        if deeper[0].len >= BATCH {
            drain(deeper, &lines[1..], &mut nodes[1..], BATCH - 1, pass);
        }
    }
}

fn portable_pass(parents: &mut Stack<u64>, from: usize, children: &mut Stack<u64>, next: NextLine) {
    // No stack reaches this length; masking with it spares the bounds checks.
    const WRAP: usize = 2 * BATCH - 1;
    let (mut kept, mut born) = (from, children.len);
    for at in from..parents.len {
        let (at, keep_at, born_at) = (at & WRAP, kept & WRAP, born & WRAP);
        let (indices, rising, falling) = (parents.indices[at], parents.rising[at], parents.falling[at]);
        let untried = parents.free[at] & parents.free[at].wrapping_sub(1);
        let queen = parents.free[at] ^ untried;

        parents.indices[keep_at] = indices;
        parents.rising[keep_at] = rising;
        parents.falling[keep_at] = falling;
        parents.free[keep_at] = untried;
        kept += (untried != 0) as usize;

        let (indices, rising, falling) =
            (indices | queen, (rising | queen) >> next.gap, (falling | queen) << next.gap);
        let free = next.free & !(indices | rising | falling);
        children.indices[born_at] = indices;
        children.rising[born_at] = rising;
        children.falling[born_at] = falling;
        children.free[born_at] = free;
        born += (free != 0) as usize;
    }
    (parents.len, children.len) = (kept, born);
}
