//! The search tree on a page of its own, with a legend.

use super::{PageScaling, Style, legend, paper};
use crate::{
    draw::scene::{Drawing, LegendEntry, TreeArt},
    text::{Message, Wording, message},
    timeline::{NodeAppearance, NodeProgress, SourceInfo, SubtreeSize, TreeLayout},
};

/// A tree of up to this many nodes is drawn as small boards. The tree of a 5 × 5 board is within this limit.
const MAX_NODES_AS_BOARDS: u64 = 60;
const SQUARE_SIDE: f32 = 15.0;
/// The width reserved at the left for the names of the rows or columns.
const GUTTER_WIDTH: f32 = 48.0;
/// The minimum width of a page, so that the caption fits.
const MIN_WIDTH: f32 = 620.0;

/// The dimensions of a tree's page.
pub(super) struct TreePage {
    /// The distance between neighbouring nodes, and between depths.
    spacing: [f32; 2],
    margin: f32,
    legend_entries: Vec<LegendEntry>,
    /// The page's width and height.
    pub extent: [f32; 2],
}

impl TreePage {
    /// Sizes the page. Nodes are drawn as small boards if they are few, and if the page is then either printed
    /// at full size or still legible when scaled to the paper.
    pub(super) fn new(layout: &TreeLayout, info: &SourceInfo, style: Style) -> Self {
        let board_side = SQUARE_SIDE * f32::from(info.board.size().get());
        let page_of_boards =
            Self::with_spacing(layout, [board_side + 16.0, board_side + 52.0], style.wording);
        let has_few_nodes =
            layout.nodes.len() as u64 - count_nodes(layout, NodeAppearance::Rejected) <= MAX_NODES_AS_BOARDS;
        let fits_paper =
            style.page_scaling == PageScaling::FullSize || paper::is_legible(page_of_boards.extent);
        if has_few_nodes && info.board.size().get() <= 8 && fits_paper {
            return page_of_boards;
        }
        Self::with_spacing(layout, [if info.lists_free_squares { 40.0 } else { 28.0 }, 64.0], style.wording)
    }

    fn with_spacing(layout: &TreeLayout, spacing: [f32; 2], wording: Wording) -> Self {
        let has_rejected_squares = count_nodes(layout, NodeAppearance::Rejected) > 0;
        let legend_entries = LegendEntry::of_tree(layout, false, has_rejected_squares);
        let margin = spacing[1] / 2.0 + 4.0;
        let max_depth = layout.nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        let width = (layout.width * spacing[0] + 2.0 * margin + GUTTER_WIDTH)
            .max(MIN_WIDTH)
            .max(legend::min_page_width(&legend_entries, wording));
        let height = f32::from(max_depth) * spacing[1] + 2.0 * margin + legend::HEIGHT;
        Self { spacing, margin, legend_entries, extent: [width.round(), height] }
    }
}

fn count_nodes(layout: &TreeLayout, appearance: NodeAppearance) -> u64 {
    layout.nodes.iter().filter(|node| node.appearance == appearance).count() as u64
}

pub(super) fn drawing(
    layout: &TreeLayout,
    page: &TreePage,
    info: &SourceInfo,
    style: Style,
    is_blank: bool,
    subtree_size: impl Fn(usize) -> Option<SubtreeSize>,
) -> Drawing {
    let palette = style.palette();
    let [width, _] = page.extent;
    let mut drawing = Drawing::with_background(style.wording, page.extent, palette.panel);
    let tree = TreeArt {
        layout,
        board: &info.board,
        palette,
        origin: [(width + GUTTER_WIDTH - layout.width * page.spacing[0]) / 2.0, page.margin],
        spacing: page.spacing,
        visible_corners: [[legend::MARGIN - 8.0, 0.0], page.extent],
    };
    if is_blank {
        tree.draw_blank(&mut drawing);
        legend::draw(&mut drawing, &blank_tree_instruction(layout, info), &[], style);
    } else {
        tree.draw(&mut drawing, subtree_size);
        legend::draw(&mut drawing, &caption(layout, info), &page.legend_entries, style);
    }
    drawing
}

/// The instruction under a blank tree.
fn blank_tree_instruction(layout: &TreeLayout, info: &SourceInfo) -> Message {
    let search_title = &info.title;
    let size = info.board.size();
    match count_nodes(layout, NodeAppearance::Folded) {
        0 => message!("tree-task", search = search_title, size),
        _ => message!("tree-task-folded", search = search_title, size),
    }
}

fn caption(layout: &TreeLayout, info: &SourceInfo) -> Message {
    let search_title = &info.title;
    let size = info.board.size();
    if count_nodes(layout, NodeAppearance::Folded) > 0 {
        return message!("tree-caption-folded", search = search_title, size);
    }
    let entered_nodes = layout.nodes.iter().filter(|node| {
        node.appearance != NodeAppearance::Rejected && node.progress != NodeProgress::NotYetEntered
    });
    let node_count = entered_nodes.count();
    match count_nodes(layout, NodeAppearance::Rejected) {
        0 => message!("tree-caption", search = search_title, size, nodes = node_count),
        rejected_count => message!(
            "tree-caption-with-rejected",
            search = search_title,
            size,
            nodes = node_count,
            rejected = rejected_count
        ),
    }
}
