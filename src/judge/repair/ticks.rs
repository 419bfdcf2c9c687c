//! Makes a program count its calls and the turns of its loops, so that an edit that never ends is stopped at once, and
//! at the same point on every machine.
//!
//! Not translated: this file's string literals are source code.

use crate::{
    judge::source::{Kind, Node, Rewriter, SyntaxTree},
    options::Language,
    puzzle::Size,
};

/// Some ten times what a textbook search takes on 4 × 4, which leaves room for one that tries every permutation.
const TICKS_ON_SMALLEST_BOARD: u64 = 20_000;
const GROWTH_PER_LINE: u64 = 3;

pub(super) fn tick_limit(size: Size) -> u64 {
    TICKS_ON_SMALLEST_BOARD * GROWTH_PER_LINE.pow(u32::from(size.get().clamp(4, 12)) - 4)
}

/// The blocks that start with a tick.
pub(super) fn ticking_blocks<'a>(tree: &'a SyntaxTree) -> Vec<Node<'a>> {
    // A Java constructor has to start with its call of another, so there only loops tick. Its stack is small.
    let ticks = |node: &Node| node.is_loop() || node.is(Kind::Function) && tree.language != Language::Java;
    let bodies = tree.nodes().filter(ticks).filter_map(Node::last_child);
    bodies.filter(|body| body.is(Kind::Block) && body.is_evaluated() && body.children().len() > 0).collect()
}

pub(super) fn add_ticks(blocks: &[Node], rewriter: &mut Rewriter) {
    for &block in blocks {
        match block.language() {
            Language::Python => {
                let separator =
                    block.indentation().map_or("; ".to_owned(), |indentation| format!("\n{indentation}"));
                rewriter.wrap(block.span(), &format!("queens_tick(){separator}"), "");
            }
            Language::Java => rewriter.wrap_block(block, "queens_trial.QueensTrial.tick(); ", ""),
            _ => rewriter.wrap_block(block, "queens_tick(); ", ""),
        }
    }
}
