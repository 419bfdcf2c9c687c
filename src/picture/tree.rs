//! The search tree on a page of its own, with a legend.

use super::{Style, legend};
use crate::{
    lesson::{Moment, Outcome, Progress, SubtreeSize, TreeLayout},
    scene::{Drawing, Key, TreeArt},
    words::counted,
};

/// A tree of up to this many nodes is drawn as small boards, which is 5 × 5.
const MOST_BOARDS: u64 = 60;
const BOARD_SQUARE: f32 = 15.0;
/// Room for the names of the lines.
const GUTTER: f32 = 48.0;
/// Room for the caption.
const LEAST_WIDTH: f32 = 620.0;

pub(crate) fn drawing(
    layout: &TreeLayout,
    moment: &Moment,
    style: Style,
    is_blank: bool,
    size_of: impl Fn(usize) -> Option<SubtreeSize>,
) -> Drawing {
    let (palette, nodes, setup) = (style.palette(), &layout.nodes, &*moment.setup);
    let count = |outcome| nodes.iter().filter(|node| node.outcome == outcome).count() as u64;
    let (pruned, board) = (count(Outcome::Pruned), BOARD_SQUARE * f32::from(setup.size().get()));
    let spacing = match nodes.len() as u64 - pruned {
        ..=MOST_BOARDS if setup.size().get() <= 8 => [board + 16.0, board + 52.0],
        _ if setup.strategy().looks_ahead() => [40.0, 64.0],
        _ => [28.0, 64.0],
    };
    let (keys, margin) = (Key::of_tree(layout, false, pruned > 0), spacing[1] / 2.0 + 4.0);
    let depth = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    let width = (layout.width * spacing[0] + 2.0 * margin + GUTTER)
        .max(LEAST_WIDTH)
        .max(legend::width(&keys))
        .round();
    let mut art = Drawing::new(width, f32::from(depth) * spacing[1] + 2.0 * margin + legend::HEIGHT);
    art.block([0.0, 0.0, width, art.height], palette.panel);
    let origin = [(width + GUTTER - layout.width * spacing[0]) / 2.0, margin];
    let visible = [[legend::MARGIN - 8.0, 0.0], [width, art.height]];
    let tree = TreeArt { layout, setup, notation: style.notation, palette, origin, spacing, visible };
    let subject = format!("{} on {}", moment.title(), setup.size());
    if is_blank {
        tree.draw_blank(&mut art);
        let task = format!("{subject}: fill in the queens at each node, and mark the solutions.");
        legend::draw(&mut art, &task, &[], style);
        return art;
    }
    tree.draw(&mut art, size_of);

    let entered =
        nodes.iter().filter(|node| node.outcome != Outcome::Pruned && node.progress != Progress::Waiting);
    let tally = match (count(Outcome::Folded), pruned) {
        (0, 0) => counted(entered.count() as u64, "node"),
        (0, _) => {
            format!("{} and {}", counted(entered.count() as u64, "node"), counted(pruned, "rejected square"))
        }
        _ => "a triangle is a subtree, beside its number of nodes".to_owned(),
    };
    legend::draw(&mut art, &format!("{subject}: {tally}."), &keys, style);
    art
}
