//! The search tree as a drawing, for the panel and for a file.

use super::{Anchor, BoardArt, Drawing, Font, Palette, Point, Scene};
use crate::{
    search::BoardSetup,
    text::{Message, message},
    timeline::{NodeAppearance, NodeProgress, SubtreeSize, TreeLayout, TreeNode},
};

/// Smaller nodes have no label.
const MIN_LABELLED_RADIUS: f32 = 7.0;

/// Nodes are drawn as small boards if each square can have at least this side.
const MIN_SQUARE_SIDE: f32 = 7.0;

/// A tree, with its position and scale.
pub(crate) struct TreeArt<'a> {
    pub layout: &'a TreeLayout,
    pub board: &'a BoardSetup,
    pub palette: &'static Palette,
    /// The tree's top-left corner.
    pub origin: Point,
    /// The horizontal distance between neighbouring nodes, and the vertical distance between depths.
    pub spacing: [f32; 2],
    /// The top-left and bottom-right corners of the part that can be seen.
    pub visible_corners: [Point; 2],
}

impl TreeArt<'_> {
    /// The centre of a node.
    pub(crate) fn position_of(&self, node: &TreeNode) -> Point {
        [self.origin[0] + node.x * self.spacing[0], self.origin[1] + f32::from(node.depth) * self.spacing[1]]
    }

    /// The position of a node's symbol, such as a cross or a triangle. If nodes are drawn as boards, the symbol is
    /// level with the boards' tops, where the edges from their parents end.
    fn symbol_position(&self, node: &TreeNode) -> Point {
        let [x, y] = self.position_of(node);
        [x, self.square_side().map_or(y, |_| y - self.node_half_size() + 8.0)]
    }

    /// The side of a square, or `None` if there is no space to draw each node as its board.
    fn square_side(&self) -> Option<f32> {
        let max_board_side = (self.spacing[0] - 7.0).min(0.76 * self.spacing[1]);
        Some((max_board_side / f32::from(self.board.size().get())).floor())
            .filter(|&side| side >= MIN_SQUARE_SIDE)
    }

    /// The distance from a node's centre to its edge.
    pub(crate) fn node_half_size(&self) -> f32 {
        self.square_side()
            .map_or(self.symbol_radius(), |side| side * f32::from(self.board.size().get()) / 2.0)
    }

    fn symbol_radius(&self) -> f32 {
        (self.spacing[0] * 0.44).min(self.spacing[1] * 0.36).clamp(1.2, 13.0)
    }

    /// Draws the tree. `subtree_size` is called with the layout index of each visible folded node.
    pub(crate) fn draw(&self, drawing: &mut Drawing, subtree_size: impl Fn(usize) -> Option<SubtreeSize>) {
        let palette = self.palette;
        let nodes = &self.layout.nodes;
        let margin = 2.0 * self.node_half_size();
        let [visible_min, visible_max] = self.visible_corners;
        let is_visible = |from: Point, to: Point| {
            (0..2).all(|axis| {
                from[axis].max(to[axis]) > visible_min[axis] - margin
                    && from[axis].min(to[axis]) < visible_max[axis] + margin
            })
        };
        for node in &nodes[1..] {
            let mut from = self.position_of(&nodes[node.parent_index]);
            let mut to = self.position_of(node);
            if self.square_side().is_some() {
                from[1] += self.node_half_size();
                to[1] -= self.node_half_size();
            }
            let is_faint =
                node.progress == NodeProgress::NotYetEntered || node.appearance == NodeAppearance::Rejected;
            let (color, width) = match node.progress {
                NodeProgress::OnCurrentPath => (palette.accent, 2.5),
                _ if is_faint => (palette.border, 1.0),
                _ => (palette.muted.mix(palette.panel, 0.35), 1.0),
            };
            if is_visible(if is_faint { to } else { from }, to) {
                drawing.line(&[from, to], color, width);
            }
        }
        for (node_index, node) in nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| is_visible(self.position_of(node), self.position_of(node)))
        {
            match (node.appearance, self.square_side()) {
                (NodeAppearance::Folded, _) => {
                    self.draw_folded_subtree(drawing, self.symbol_position(node), subtree_size(node_index))
                }
                (NodeAppearance::Rejected, _) | (_, None) => self.draw_node_as_symbol(drawing, node),
                (_, Some(square_side)) => self.draw_node_as_board(drawing, node_index, square_side),
            }
        }
        self.draw_row_or_column_names(drawing, is_visible);
    }

    /// Draws the shape of the tree alone, with an empty board or ring at each node, to be filled in by hand.
    pub(crate) fn draw_blank(&self, drawing: &mut Drawing) {
        let palette = self.palette;
        let nodes = &self.layout.nodes;
        let half_size = self.node_half_size();
        let empty_scene = Scene::of_queens(self.board, &[]).position_only();
        for node in &nodes[1..] {
            let [x0, y0] = self.position_of(&nodes[node.parent_index]);
            let [x1, y1] = self.position_of(node);
            drawing.line(&[[x0, y0 + half_size], [x1, y1 - half_size]], palette.muted, 1.0);
        }
        for node in nodes {
            let [x, y] = self.position_of(node);
            match self.square_side() {
                _ if node.appearance == NodeAppearance::Rejected => {
                    drawing.stroke_circle([x, y - half_size + 5.0], 5.0, palette.muted, 1.0)
                }
                Some(square_side) => {
                    let corner = [x, y].map(|centre| (centre - half_size).round());
                    BoardArt { scene: &empty_scene, palette, corner, square_side }.draw_board(drawing);
                    drawing.stroke_rect(
                        [corner[0], corner[1], 2.0 * half_size, 2.0 * half_size],
                        palette.muted,
                        1.0,
                    );
                }
                None => drawing.stroke_circle([x, y], half_size, palette.muted, 1.0),
            }
        }
    }

    /// Labels each level with the row or column that it fills, at the left edge. If branches fill different lines at
    /// one depth, as with the `mrv` strategy, the label is the current path's, and each node is also labelled with the
    /// line that its children fill.
    fn draw_row_or_column_names(&self, drawing: &mut Drawing, is_visible: impl Fn(Point, Point) -> bool) {
        let palette = self.palette;
        let nodes = &self.layout.nodes;
        let scan = self.board.scan();
        let line_of = |node: &TreeNode| node.square.map_or(0, |square| scan.line_of(square));
        let draw_label = |drawing: &mut Drawing, node: &TreeNode, [x, y]: Point, color| {
            drawing.fill_rect([x - 20.0, y - 6.0, 40.0, 12.0], palette.panel);
            let label = scan.line_label(line_of(node), self.board.size());
            let name = message!("tree-line-name", scan, label);
            drawing.text(&name, [x, y], Font::Regular(11.0), Anchor::Middle, color);
        };
        // For each depth: the node whose row or column labels it, and whether all its nodes are on that line.
        let mut label_by_depth: [Option<(&TreeNode, bool)>; 65] = [None; 65];
        for node in &nodes[1..] {
            let (labelled_node, nodes_share_line) =
                label_by_depth[usize::from(node.depth)].get_or_insert((node, true));
            *nodes_share_line &= line_of(labelled_node) == line_of(node);
            if nodes[node.parent_index].progress == NodeProgress::OnCurrentPath {
                *labelled_node = node;
            }
        }
        for &(node, nodes_share_line) in label_by_depth.iter().flatten().filter(|_| self.spacing[1] >= 12.0) {
            let position = [self.visible_corners[0][0] + 21.0, self.position_of(node)[1]];
            if nodes_share_line {
                draw_label(drawing, node, position, palette.muted);
            } else if nodes[node.parent_index].progress == NodeProgress::OnCurrentPath {
                draw_label(drawing, node, position, palette.accent);
            }
        }
        let per_node_labels_fit =
            self.spacing[0] >= 40.0 && self.spacing[1] - 2.0 * self.node_half_size() >= 14.0;
        for (node_index, node) in nodes.iter().enumerate().skip(1).filter(|_| per_node_labels_fit) {
            let [x, y] = self.position_of(&nodes[node.parent_index]);
            let nodes_share_line =
                label_by_depth[usize::from(node.depth)].is_some_and(|(_, nodes_share_line)| nodes_share_line);
            let is_first_child = node_index == node.parent_index + 1;
            if is_first_child && !nodes_share_line && is_visible([x, y], [x, y]) {
                draw_label(drawing, node, [x, y + self.node_half_size() + 9.0], palette.muted);
            }
        }
    }

    fn draw_node_as_board(&self, drawing: &mut Drawing, node_index: usize, square_side: f32) {
        let palette = self.palette;
        let node = &self.layout.nodes[node_index];
        let half_size = self.node_half_size();
        let scene = Scene::of_node(self.board, self.layout, node_index).without_attacks().with_plain_queens();
        let [left, top] = self.position_of(node).map(|centre| (centre - half_size).round());
        let (color, width) = match (node.appearance, node.progress) {
            (NodeAppearance::Solution, _) => (palette.solution, 3.0),
            (_, NodeProgress::OnCurrentPath) if node.depth > 0 => (palette.accent, 3.0),
            (_, NodeProgress::NotYetEntered) => (palette.border, 1.0),
            _ => (palette.muted, 1.0),
        };
        drawing.fill_rect(
            [left - width, top - width, 2.0 * (half_size + width), 2.0 * (half_size + width)],
            color,
        );
        let board = BoardArt { scene: &scene, palette, corner: [left, top], square_side };
        if node.progress == NodeProgress::NotYetEntered {
            board.draw_faded(drawing)
        } else {
            board.draw_board(drawing)
        }
        let bottom_centre = [left + half_size, top + 2.0 * half_size + 3.0];
        match node.appearance {
            NodeAppearance::Solution => drawing.diamond(bottom_centre, 8.0, palette.solution),
            NodeAppearance::DeadEnd => draw_dead_end_symbol(drawing, bottom_centre, 5.0, palette),
            _ => {}
        }
    }

    /// Draws a folded subtree, with its number of nodes if there is space.
    fn draw_folded_subtree(&self, drawing: &mut Drawing, [x, y]: Point, subtree_size: Option<SubtreeSize>) {
        let radius = self.symbol_radius();
        let [spacing_x, spacing_y] = self.spacing;
        draw_subtree_symbol(
            drawing,
            [x, y],
            radius,
            subtree_size.map(|subtree_size| subtree_size.route_count > 0),
            self.palette,
        );
        let (label_position, anchor) = match (spacing_x, spacing_y) {
            (44.0.., _) => ([x - radius - 2.0, y], Anchor::End),
            (22.0.., 26.0..) => ([x, y + radius + 5.0], Anchor::Middle),
            _ => return,
        };
        if let Some(subtree_size) = subtree_size {
            drawing.text(
                &Message::abbreviated(subtree_size.node_count),
                label_position,
                Font::Regular(10.0),
                anchor,
                self.palette.muted,
            );
        }
    }

    fn draw_node_as_symbol(&self, drawing: &mut Drawing, node: &TreeNode) {
        let palette = self.palette;
        let centre = self.symbol_position(node);
        let radius = self.symbol_radius();
        let mut draw_ringed_disc = |fill, outline| {
            drawing.fill_circle(centre, radius - 0.5, fill);
            drawing.stroke_circle(centre, radius - 0.5, outline, 1.0);
        };
        let label_color = match (node.appearance, node.progress) {
            (NodeAppearance::Solution, _) => {
                drawing.diamond(centre, (radius * 1.2).max(3.0), palette.solution);
                palette.queen
            }
            (_, NodeProgress::OnCurrentPath) => {
                drawing.fill_circle(centre, radius.max(2.5), palette.accent);
                palette.on_accent
            }
            _ if radius < 2.0 => return,
            (NodeAppearance::Rejected, _) => {
                drawing.cross(centre, 0.38 * radius, palette.danger, 1.6);
                palette.muted
            }
            (_, NodeProgress::NotYetEntered) => {
                draw_ringed_disc(palette.panel, palette.border);
                palette.muted
            }
            (NodeAppearance::DeadEnd, _) => {
                draw_dead_end_symbol(drawing, centre, 0.85 * radius, palette);
                palette.text
            }
            (_, NodeProgress::Done) => {
                draw_ringed_disc(palette.hover, palette.muted.mix(palette.panel, 0.3));
                palette.text
            }
        };
        let Some(square) = node.square.filter(|_| radius >= MIN_LABELLED_RADIUS) else { return };
        let scan = self.board.scan();
        let label = drawing
            .wording
            .text(&Message::verbatim(scan.other().line_label(scan.index_of(square), self.board.size())));
        let font_size = (radius * if label.len() > 1 { 1.05 } else { 1.25 }).round().min(14.0);
        if node.appearance != NodeAppearance::Rejected {
            drawing.raw_text(label, centre, Font::Strong(font_size), Anchor::Middle, label_color);
        } else if self.spacing[1] >= 44.0 {
            drawing.raw_text(
                label,
                [centre[0], centre[1] + radius + 2.0],
                Font::Regular(10.0),
                Anchor::Middle,
                label_color,
            );
        }
    }
}

/// Draws a folded subtree as a triangle: filled if it holds a solution, hollow if not, and grey if that is unknown.
pub(super) fn draw_subtree_symbol(
    drawing: &mut Drawing,
    [x, y]: Point,
    radius: f32,
    has_solution: Option<bool>,
    palette: &Palette,
) {
    let [top, right, left] = [[0.0, -0.85], [0.9, 0.7], [-0.9, 0.7]]
        .map(|[across, down]| [x + across * radius, y + down * radius]);
    let fill = has_solution
        .map_or(palette.border, |is_filled| if is_filled { palette.solution } else { palette.panel });
    drawing.polygon(&[top, right, left], fill);
    if has_solution == Some(false) {
        for side in [[top, right], [right, left], [left, top]].iter() {
            drawing.line(side, palette.danger, 1.4);
        }
    }
}

pub(super) fn draw_dead_end_symbol(drawing: &mut Drawing, [x, y]: Point, half_size: f32, palette: &Palette) {
    drawing.fill_rect([x - half_size, y - half_size, 2.0 * half_size, 2.0 * half_size], palette.danger);
    drawing.fill_rect(
        [x - half_size + 1.0, y - half_size + 1.0, 2.0 * half_size - 2.0, 2.0 * half_size - 2.0],
        palette.danger_background,
    );
}
