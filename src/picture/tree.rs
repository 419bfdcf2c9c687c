//! The search tree on a page of its own, with a legend.

use super::Style;
use crate::{
    lesson::{Outcome, Progress, SubtreeSize, TreeLayout},
    scene::{Anchor, Drawing, Font, TreeArt},
    search::Setup,
    words::counted,
};

const ACROSS: f32 = 28.0;
const DOWN: f32 = 64.0;
const MARGIN: f32 = 36.0;
/// Room for the legend.
const LEAST_WIDTH: f32 = 620.0;

pub(crate) fn drawing(
    layout: &TreeLayout,
    setup: &Setup,
    style: Style,
    size_of: impl Fn(usize) -> Option<SubtreeSize>,
) -> Drawing {
    let (palette, nodes) = (style.palette(), &layout.nodes);
    let depth = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    let width = (layout.width * ACROSS + 2.0 * MARGIN).max(LEAST_WIDTH).round();
    let mut art = Drawing::new(width, f32::from(depth) * DOWN + 2.0 * MARGIN + 36.0);
    art.block([0.0, 0.0, width, art.height], palette.panel);
    let (origin, visible) =
        ([(width - layout.width * ACROSS) / 2.0, MARGIN], [[0.0; 2], [width, art.height]]);
    TreeArt { layout, setup, notation: style.notation, palette, origin, spacing: [ACROSS, DOWN], visible }
        .draw(&mut art, size_of);

    let count = |outcome| nodes.iter().filter(|node| node.outcome == outcome).count() as u64;
    let entered =
        nodes.iter().filter(|node| node.outcome != Outcome::Pruned && node.progress != Progress::Waiting);
    let crosses = match count(Outcome::Pruned) {
        0 => String::new(),
        pruned => format!(" and {} (crosses)", counted(pruned, "rejected square")),
    };
    let legend = match count(Outcome::Folded) {
        0 => format!("{}{crosses}. Diamonds are solutions.", counted(entered.count() as u64, "node")),
        _ => "a mark with a number is a subtree of that many nodes. Diamonds are solutions, or hold one."
            .to_owned(),
    };
    let at = [MARGIN, art.height - 22.0];
    art.text(format!("{}: {legend}", setup.size()), at, Font::Regular(12.0), Anchor::Start, palette.muted);
    art
}
