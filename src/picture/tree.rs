//! The search tree, as textbooks draw it.

use super::Style;
use crate::{
    lesson::{Outcome, Progress, TreeLayout, TreeNode},
    puzzle::Scan,
    scene::{Anchor, Drawing},
    search::Setup,
    words::counted,
};

const ACROSS: f32 = 28.0;
const DOWN: f32 = 64.0;
const MARGIN: f32 = 36.0;
const RADIUS: f32 = 11.0;
/// Room for the legend.
const LEAST_WIDTH: f32 = 620.0;

pub fn drawing(layout: &TreeLayout, setup: &Setup, style: Style) -> Drawing {
    let palette = style.palette();
    let depth = layout.nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    let width = (layout.width * ACROSS + 2.0 * MARGIN).max(LEAST_WIDTH).round();
    let mut art = Drawing::new(width, f32::from(depth) * DOWN + 2.0 * MARGIN + 36.0);
    art.block([0.0, 0.0, art.width, art.height], palette.panel);
    let at = |node: &TreeNode| {
        [width / 2.0 + (node.x - layout.width / 2.0) * ACROSS, MARGIN + f32::from(node.depth) * DOWN]
    };

    for node in &layout.nodes[1..] {
        let (color, width) = match (node.progress, node.outcome) {
            (Progress::OnPath, _) => (palette.accent, 2.5),
            (Progress::Waiting, _) | (_, Outcome::Pruned) => (palette.border, 1.0),
            (Progress::Done, _) => (palette.muted, 1.2),
        };
        art.line(&[at(&layout.nodes[node.parent]), at(node)], color, width);
    }
    for node in &layout.nodes {
        let ([x, y], reach) = (at(node), RADIUS + 4.0);
        let label = node.square.map_or(String::new(), |square| match setup.scan() {
            Scan::Rows => style.notation.column(square.x()),
            Scan::Columns => style.notation.row(square.y(), setup.size()),
        });
        let ink = match (node.outcome, node.progress) {
            (Outcome::Pruned, _) => {
                art.cross([x, y], 4.0, palette.danger, 2.0);
                art.text(label, [x, y + reach], 10.0, Anchor::Middle, palette.muted);
                continue;
            }
            (Outcome::Solution, _) => {
                art.polygon(&[[x, y - reach], [x + reach, y], [x, y + reach], [x - reach, y]], palette.crown);
                palette.queen
            }
            (_, Progress::OnPath) => {
                art.disc([x, y], RADIUS, palette.accent);
                palette.on_accent
            }
            (_, progress) => {
                let is_done = progress == Progress::Done;
                art.disc([x, y], RADIUS, if is_done { palette.control } else { palette.panel });
                art.circle([x, y], RADIUS, if is_done { palette.muted } else { palette.border }, 1.2);
                palette.text
            }
        };
        art.text(label, [x, y], 12.0, Anchor::Middle, ink);
    }

    let pruned = layout.nodes.iter().filter(|node| node.outcome == Outcome::Pruned).count();
    let entered = layout
        .nodes
        .iter()
        .filter(|node| node.outcome != Outcome::Pruned && node.progress != Progress::Waiting);
    let crosses = if pruned == 0 {
        String::new()
    } else {
        format!(" and {} (crosses)", counted(pruned as u64, "rejected square"))
    };
    let legend = format!(
        "{}: {}{crosses}. Diamonds are solutions.",
        setup.size(),
        counted(entered.count() as u64, "node")
    );
    art.text(legend, [MARGIN, art.height - 22.0], 13.0, Anchor::Start, palette.muted);
    art
}
