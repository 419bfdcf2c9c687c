//! The panels beside the board, and how they share its column.

mod code;
mod figures;
mod gallery;
mod log;
mod stack;
mod tree;

use bevy_egui::egui::{Align, Rect, RichText, Ui, Vec2, text::LayoutJob, vec2};

pub use tree::{diamond, triangle};

use super::{
    Cx,
    theme::{CARD_RADIUS, GAP, Ink, palette, regular, strong},
    widgets::{List, from_left, from_right, from_top, region, strip},
};
use crate::options::{Panel, Panels};

/// In a column narrower than this, no two panels stand side by side.
const LEAST_WIDTH_FOR_TWO: f32 = 540.0;

#[derive(Default)]
pub struct Memory {
    code: code::Memory,
    tree: tree::Memory,
    log: log::Memory,
    gallery: gallery::Memory,
    /// The gallery of checked boards.
    pub checked: List,
}

fn rows(open: Panels, width: f32) -> Vec<Vec<Panel>> {
    use Panel::*;
    let row =
        |panels: &[Panel]| panels.iter().copied().filter(|&panel| open.contains(panel)).collect::<Vec<_>>();
    let arrange = |plan: &[&[Panel]]| {
        plan.iter().map(|panels| row(panels)).filter(|row| !row.is_empty()).collect::<Vec<_>>()
    };
    match arrange(&[&[Code, Stack], &[Tree], &[Log], &[Gallery, Figures]]) {
        _ if width < LEAST_WIDTH_FOR_TWO => open.iter().map(|panel| vec![panel]).collect(),
        rows if rows.len() > 3 => arrange(&[&[Code, Stack], &[Tree, Figures], &[Log, Gallery]]),
        rows => rows,
    }
}

/// A row's least height, and its share of what is left over.
fn needs(row: &[Panel]) -> (f32, f32) {
    match row[0] {
        Panel::Code => (186.0, 1.0),
        Panel::Stack => (130.0, 1.0),
        Panel::Tree => (160.0, 2.0),
        Panel::Log => (96.0, 1.0),
        Panel::Gallery | Panel::Figures => (160.0, 1.5),
    }
}

pub fn least_height(open: Panels, width: f32) -> f32 {
    rows(open, width).iter().map(|row| needs(row).0 + GAP).sum::<f32>() - GAP
}

pub fn show(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory, open: Panels, height: f32) {
    let rows = rows(open, ui.available_width());
    let spare = (height - least_height(open, ui.available_width()) - 0.5).max(0.0);
    let is_alone = rows.len() == 1;
    let shares: f32 = rows.iter().map(|row| needs(row).1).sum();
    for row in rows {
        let (least, share) = needs(&row);
        // A lone panel makes do with the room that there is, and spares the user a scroll bar within a scroll bar.
        let whole = strip(
            ui,
            if is_alone { (height - 0.5).max(120.0_f32.min(least)) } else { least + spare * share / shares },
        );
        let (left, right) = whole.split_left_right_at_fraction(if row.len() == 1 { 1.0 } else { 0.58 });
        for (panel, rect) in row.into_iter().zip([left, right.with_min_x(right.left() + GAP)]) {
            ui.painter().rect_filled(rect, CARD_RADIUS, palette(ui).panel.ink());
            let mut ui = region(ui, &format!("{panel:?}"), rect.shrink2(vec2(10.0, 4.0)), from_top());
            ui.spacing_mut().item_spacing.y = 2.0;
            match panel {
                Panel::Code => code::show(&mut ui, cx, &mut memory.code),
                Panel::Stack => stack::show(&mut ui, cx, !open.contains(Panel::Code)),
                Panel::Tree => tree::show(&mut ui, cx, &mut memory.tree),
                Panel::Log => log::show(&mut ui, cx, &mut memory.log),
                Panel::Gallery => gallery::show(&mut ui, cx, &mut memory.gallery),
                Panel::Figures => figures::show(&mut ui, cx),
            }
        }
    }
}

/// A panel's first line: its controls from the right, then its title and a remark, as far as there is room.
fn header(ui: &mut Ui, title: &str, remark: RichText, controls: impl FnOnce(&mut Ui)) {
    let height = ui.spacing().interact_size.y;
    let row = strip(ui, if height < 40.0 { 28.0 } else { height });
    let mut right = region(ui, "controls", row, from_right());
    right.spacing_mut().item_spacing.x = 2.0;
    right.spacing_mut().interact_size = Vec2::splat(row.height());
    controls(&mut right);
    let mut left = region(ui, "title", row.with_max_x(right.min_rect().left()), from_left());
    left.add_space(4.0);
    for (text, font) in [(RichText::new(title), strong(14.0)), (remark, regular(13.0))] {
        let width = left
            .painter()
            .layout_no_wrap(text.text().to_owned(), font.clone(), palette(&left).text.ink())
            .size()
            .x;
        if width > 0.0 && width <= left.available_width() {
            left.label(text.font(font));
            left.add_space(4.0);
        }
    }
}

/// The size of a panel's small text, which grows for the back row where the panel is wide enough.
fn text_size(ui: &Ui, cx: &Cx) -> f32 {
    if cx.model.view.is_presenting { (ui.available_width() / 24.0).clamp(12.0, 18.0).floor() } else { 12.0 }
}

fn remark(ui: &Ui, text: impl Into<String>) -> RichText {
    RichText::new(text).color(palette(ui).muted.ink())
}

/// What a panel says when it has nothing to show.
fn placeholder(ui: &Ui, area: Rect, text: &str) {
    let color = palette(ui).muted.ink();
    let mut job = LayoutJob::simple(text.to_owned(), regular(14.0), color, area.width() - 24.0);
    job.halign = Align::Center;
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(area.center() - vec2(0.0, galley.size().y / 2.0), galley, color);
}
