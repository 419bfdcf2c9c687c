//! Paints the part of the tree that is on screen.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, Ui, vec2};

use super::{camera::Lens, contents};
use crate::{
    app::overlay::{
        lookups::Finder,
        side::short,
        theme::{Ink, palette, regular, strong},
    },
    lesson::{Outcome, Progress, TreeLayout},
    puzzle::{Notation, Scan},
    scene::Color,
    search::Setup,
};

/// Nodes smaller than this have no label.
const LEAST_LABELLED_RADIUS: f32 = 7.0;

pub fn tree(
    ui: &Ui,
    lens: &Lens,
    layout: &TreeLayout,
    (setup, notation): (&Setup, Notation),
    marked: Option<usize>,
    finder: &mut Finder,
) {
    let (palette, painter, radius) = (palette(ui), ui.painter().with_clip_rect(lens.area), lens.radius());
    let is_near = |place: Pos2| lens.area.expand(2.0 * radius).contains(place);
    for node in &layout.nodes[1..] {
        let ends = [lens.place(&layout.nodes[node.parent]), lens.place(node)];
        let is_faint = node.progress == Progress::Waiting || node.outcome == Outcome::Pruned;
        let stroke = match node.progress {
            Progress::OnPath => palette.accent.stroke(2.5),
            _ if is_faint => palette.border.mix(palette.panel, 0.25).stroke(1.0),
            _ => palette.muted.mix(palette.panel, 0.45).stroke(1.0),
        };
        if is_near(ends[1]) || !is_faint && lens.area.intersects(Rect::from_two_pos(ends[0], ends[1])) {
            painter.line_segment(ends, stroke);
        }
    }
    for (at, node) in layout.nodes.iter().enumerate().filter(|(_, node)| is_near(lens.place(node))) {
        let centre = lens.place(node);
        let mut label_ink = None;
        match (node.outcome, node.progress) {
            (Outcome::Solution, _) => diamond(&painter, centre, radius.max(3.0), palette.crown),
            (_, Progress::OnPath) => {
                painter.circle_filled(centre, radius.max(2.5), palette.accent.ink());
                label_ink = Some(palette.on_accent);
            }
            (Outcome::Folded, _) => {
                let sizes = contents(finder, layout.path(at));
                match sizes {
                    Some((_, 0)) => triangle(&painter, centre, radius, palette.danger),
                    Some(_) => diamond(&painter, centre, radius, palette.crown),
                    None => triangle(&painter, centre, radius, palette.border),
                }
                if let Some((nodes, _)) = sizes.filter(|_| {
                    lens.spacing.x >= 22.0
                        && (lens.spacing.x >= 44.0 || lens.spacing.y >= 26.0)
                        && lens.area.contains(centre)
                }) {
                    let (offset, anchor) = match lens.spacing.x {
                        44.0.. => (vec2(-radius - 2.0, 0.0), Align2::RIGHT_CENTER),
                        _ => (vec2(0.0, radius - 1.0), Align2::CENTER_TOP),
                    };
                    painter.text(centre + offset, anchor, short(nodes), regular(10.0), palette.muted.ink());
                }
            }
            _ if radius < 2.0 => {}
            (Outcome::Pruned, _) => {
                for slant in [vec2(0.42, 0.42), vec2(0.42, -0.42)].map(|slant| slant * radius) {
                    painter.line_segment([centre - slant, centre + slant], palette.danger.stroke(1.5));
                }
            }
            (_, Progress::Waiting) => {
                painter.circle(centre, radius - 0.5, palette.panel.ink(), palette.border.stroke(1.0));
                label_ink = Some(palette.muted);
            }
            (outcome, _) => {
                let fill = if outcome == Outcome::DeadEnd { palette.danger_wash } else { palette.hover };
                painter.circle(
                    centre,
                    radius - 0.5,
                    fill.ink(),
                    palette.muted.mix(palette.panel, 0.3).stroke(1.0),
                );
                label_ink = Some(palette.text);
            }
        }
        if let Some((ink, square)) = label_ink.zip(node.square).filter(|_| radius >= LEAST_LABELLED_RADIUS) {
            let label = if setup.scan() == Scan::Rows {
                notation.column(square.x())
            } else {
                notation.row(square.y(), setup.size())
            };
            let size = (radius * if label.len() > 1 { 1.05 } else { 1.25 }).round().min(14.0);
            painter.text(centre, Align2::CENTER_CENTER, label, strong(size), ink.ink());
        }
        if marked == Some(at) {
            painter.circle_stroke(centre, radius + 3.5, palette.text.stroke(1.5));
        }
    }
}

pub fn diamond(painter: &Painter, centre: Pos2, radius: f32, color: Color) {
    let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
    painter.add(Shape::convex_polygon(
        corners.map(|corner| centre + corner * radius).into(),
        color.ink(),
        Stroke::NONE,
    ));
}

pub fn triangle(painter: &Painter, centre: Pos2, radius: f32, color: Color) {
    let corners = [vec2(0.0, -0.85), vec2(0.9, 0.7), vec2(-0.9, 0.7)];
    painter.add(Shape::convex_polygon(
        corners.map(|corner| centre + corner * radius).into(),
        color.ink(),
        Stroke::NONE,
    ));
}
