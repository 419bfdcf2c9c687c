//! The search tree as a drawing, for the panel and for a file.

use super::{Anchor, Color, Drawing, Font, Palette, Point};
use crate::{
    lesson::{Outcome, Progress, SubtreeSize, TreeLayout, TreeNode},
    puzzle::{Notation, Scan},
    search::Setup,
    words::abbreviated,
};

/// Smaller nodes have no label.
const LEAST_LABELLED_RADIUS: f32 = 7.0;

/// A tree, and where it lies.
pub(crate) struct TreeArt<'a> {
    pub layout: &'a TreeLayout,
    pub setup: &'a Setup,
    pub notation: Notation,
    pub palette: &'static Palette,
    /// The tree's top-left corner.
    pub origin: Point,
    /// The distance between neighbours, and between depths.
    pub spacing: [f32; 2],
    /// The corners of the part that can be seen.
    pub visible: [Point; 2],
}

impl TreeArt<'_> {
    pub(crate) fn place(&self, node: &TreeNode) -> Point {
        [self.origin[0] + node.x * self.spacing[0], self.origin[1] + f32::from(node.depth) * self.spacing[1]]
    }

    pub(crate) fn radius(&self) -> f32 {
        (self.spacing[0] * 0.44).min(self.spacing[1] * 0.36).clamp(1.2, 13.0)
    }

    /// `size_of` is asked about each folded node that can be seen, by its place in the layout.
    pub(crate) fn draw(&self, art: &mut Drawing, size_of: impl Fn(usize) -> Option<SubtreeSize>) {
        let (palette, nodes, reach) = (self.palette, &self.layout.nodes, 2.0 * self.radius());
        let [least, most] = self.visible;
        let shows = |from: Point, to: Point| {
            (0..2)
                .all(|at| from[at].max(to[at]) > least[at] - reach && from[at].min(to[at]) < most[at] + reach)
        };
        for node in &nodes[1..] {
            let (from, to) = (self.place(&nodes[node.parent]), self.place(node));
            let is_faint = node.progress == Progress::Waiting || node.outcome == Outcome::Pruned;
            let (color, width) = match node.progress {
                Progress::OnPath => (palette.accent, 2.5),
                _ if is_faint => (palette.border, 1.0),
                _ => (palette.muted.mix(palette.panel, 0.35), 1.0),
            };
            if shows(if is_faint { to } else { from }, to) {
                art.line(&[from, to], color, width);
            }
        }
        for (at, node) in
            nodes.iter().enumerate().filter(|(_, node)| shows(self.place(node), self.place(node)))
        {
            match node.outcome {
                Outcome::Folded => self.folded(art, self.place(node), size_of(at)),
                _ => self.node(art, node),
            }
        }
    }

    fn folded(&self, art: &mut Drawing, [x, y]: Point, size: Option<SubtreeSize>) {
        let (radius, [across, down]) = (self.radius(), self.spacing);
        subtree_mark(art, [x, y], radius, size, self.palette);
        let (at, anchor) = match (across, down) {
            (44.0.., _) => ([x - radius - 2.0, y], Anchor::End),
            (22.0.., 26.0..) => ([x, y + radius + 5.0], Anchor::Middle),
            _ => return,
        };
        if let Some(size) = size {
            art.text(abbreviated(size.nodes), at, Font::Regular(10.0), anchor, self.palette.muted);
        }
    }

    fn node(&self, art: &mut Drawing, node: &TreeNode) {
        let (palette, centre, radius) = (self.palette, self.place(node), self.radius());
        let mut ringed = |fill, edge| {
            art.disc(centre, radius - 0.5, fill);
            art.circle(centre, radius - 0.5, edge, 1.0);
        };
        let ink = match (node.outcome, node.progress) {
            (Outcome::Solution, _) => {
                diamond(art, centre, (radius * 1.2).max(3.0), palette.crown);
                palette.queen
            }
            (_, Progress::OnPath) => {
                art.disc(centre, radius.max(2.5), palette.accent);
                palette.on_accent
            }
            _ if radius < 2.0 => return,
            (Outcome::Pruned, _) => {
                art.cross(centre, 0.38 * radius, palette.danger, 1.6);
                palette.muted
            }
            (_, Progress::Waiting) => {
                ringed(palette.panel, palette.border);
                palette.muted
            }
            (outcome, Progress::Done) => {
                let fill = if outcome == Outcome::DeadEnd { palette.danger_wash } else { palette.hover };
                ringed(fill, palette.muted.mix(palette.panel, 0.3));
                palette.text
            }
        };
        let Some(square) = node.square.filter(|_| radius >= LEAST_LABELLED_RADIUS) else { return };
        let label = match self.setup.scan() {
            Scan::Rows => self.notation.column(square.x()),
            Scan::Columns => self.notation.row(square.y(), self.setup.size()),
        };
        let size = (radius * if label.len() > 1 { 1.05 } else { 1.25 }).round().min(14.0);
        if node.outcome != Outcome::Pruned {
            art.text(label, centre, Font::Strong(size), Anchor::Middle, ink);
        } else if self.spacing[1] >= 44.0 {
            art.text(label, [centre[0], centre[1] + radius + 2.0], Font::Regular(10.0), Anchor::Middle, ink);
        }
    }
}

/// A folded subtree: a diamond if it holds a solution, and otherwise a triangle.
pub(crate) fn subtree_mark(
    art: &mut Drawing,
    [x, y]: Point,
    radius: f32,
    size: Option<SubtreeSize>,
    palette: &Palette,
) {
    let corners = [[0.0, -0.85], [0.9, 0.7], [-0.9, 0.7]]
        .map(|[across, down]| [x + across * radius, y + down * radius]);
    match size.map(|size| size.routes) {
        Some(0) => art.polygon(&corners, palette.danger),
        Some(_) => diamond(art, [x, y], radius, palette.crown),
        None => art.polygon(&corners, palette.border),
    }
}

fn diamond(art: &mut Drawing, [x, y]: Point, radius: f32, color: Color) {
    art.polygon(&[[x, y - radius], [x + radius, y], [x, y + radius], [x - radius, y]], color);
}
