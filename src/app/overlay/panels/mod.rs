//! The panels beside the board, and how they share its column.

mod code;
mod figures;
mod gallery;
mod log;
mod parts;
mod stack;
mod tree;

use bevy_egui::egui::{Ui, vec2};

pub(crate) use figures::figures_of;

use super::{
    UiContext,
    theme::{CARD_RADIUS, GAP, Ink, palette},
    widgets::{List, from_top, region, strip},
};
use crate::options::{Panel, Panels};

/// In a column narrower than this, no two panels stand side by side.
const LEAST_WIDTH_FOR_TWO: f32 = 540.0;

#[derive(Default)]
pub(crate) struct Memory {
    code: code::Memory,
    tree: tree::Memory,
    log: List,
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

pub(crate) fn least_height(open: Panels, width: f32) -> f32 {
    rows(open, width).iter().map(|row| needs(row).0 + GAP).sum::<f32>() - GAP
}

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory, open: Panels, height: f32) {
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
