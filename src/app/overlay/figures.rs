//! The four running totals of a search.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    theme::{CARD_CORNER_RADIUS, ColorExt, palette, regular_font, strong_font},
    widgets::{accessible_label, allocate_row, paint_fitted, text_of},
};
use crate::{
    draw::Color,
    search::Figures,
    text::{Message, east_asian::column_count, message},
    timeline::Moment,
};

/// One running total.
pub(super) struct Figure {
    pub value: u64,
    /// The label that follows the number.
    pub name: Message,
    short_name: Message,
    is_highlighted: bool,
}

pub(super) fn figures_of(moment: &Moment) -> [Figure; 4] {
    let Figures { tested, placed, removed, moved, routes, .. } = moment.figures;
    let figure = |value, name, short_name| Figure { value, name, short_name, is_highlighted: false };
    let moves = message!("figure-moves", count = moved);
    let solutions = message!("figure-solutions", count = routes);
    [
        figure(tested, message!("figure-tested", count = tested), message!("figure-tested-short")),
        figure(placed, message!("figure-placed", count = placed), message!("figure-placed-short")),
        match moment.info.moves_queens {
            true => figure(moved, moves.clone(), moves),
            false => {
                figure(removed, message!("figure-removed", count = removed), message!("figure-removed-short"))
            }
        },
        Figure {
            is_highlighted: routes > 0,
            ..figure(routes, solutions, message!("figure-solutions-short", count = routes))
        },
    ]
}

/// Shows the totals in a row: as a card with large numbers if `is_large`, and otherwise as one line of text.
pub(super) fn show(ui: &mut Ui, moment: &Moment, is_large: bool) {
    let row = allocate_row(ui, if is_large { 64.0 } else { 18.0 });
    if is_large {
        ui.painter().rect_filled(row, CARD_CORNER_RADIUS, palette(ui).panel.color32());
    }
    let figures = figures_of(moment);
    let cell_width = row.width() / figures.len() as f32;
    for (index, figure) in figures.iter().enumerate() {
        let cell = Rect::from_min_size(
            row.min + vec2(cell_width * index as f32, 0.0),
            vec2(cell_width, row.height()),
        );
        accessible_label(ui, ("figure", index), cell, || {
            message!("figure-spoken", name = &figure.name, value = figure.value)
        });
        let color = if figure.is_highlighted { palette(ui).gold } else { palette(ui).text };
        if is_large {
            paint_large(ui, cell, figure, color);
        } else {
            paint_small(ui, cell, figure, color);
        }
    }
}

fn paint_large(ui: &Ui, cell: Rect, figure: &Figure, color: Color) {
    let painter = ui.painter().with_clip_rect(cell);
    let number = text_of(ui, &Message::verbatim(figure.value));
    let font_size = if column_count(&number) as f32 * 12.0 > cell.width() - 20.0 { 14.0 } else { 21.0 };
    painter.text(
        cell.min + vec2(16.0, 24.0),
        Align2::LEFT_CENTER,
        number,
        strong_font(font_size),
        color.color32(),
    );
    let name_start = cell.min + vec2(16.0, 46.0);
    paint_fitted(
        ui,
        name_start,
        Align2::LEFT_CENTER,
        &figure.name,
        regular_font(12.0),
        palette(ui).muted,
        cell.width() - 18.0,
    );
}

fn paint_small(ui: &Ui, cell: Rect, figure: &Figure, color: Color) {
    let painter = ui.painter().with_clip_rect(cell);
    let mut number = text_of(ui, &Message::verbatim(figure.value));
    if column_count(&number) as f32 * 7.5 > cell.width() - 48.0 {
        number = text_of(ui, &Message::abbreviated(figure.value));
    }
    let number_rect = painter.text(
        cell.left_center() + vec2(4.0, 0.0),
        Align2::LEFT_CENTER,
        number,
        strong_font(13.0),
        color.color32(),
    );
    // The choice of name ignores the number's width, or the name would flicker during play.
    let name = if cell.width() > 170.0 { &figure.name } else { &figure.short_name };
    let name_start = number_rect.right_center() + vec2(4.0, 0.0);
    paint_fitted(
        ui,
        name_start,
        Align2::LEFT_CENTER,
        name,
        regular_font(12.0),
        palette(ui).muted,
        cell.right() - name_start.x,
    );
}
