//! The card between the two boards of a race: the maps of their search trees on one scale, their totals, and the
//! verdict on who won.

use bevy_egui::egui::{Align2, Color32, Rect, RichText, Ui, pos2, vec2};

use super::{
    UiContext, map_view,
    panels::conflict_plot,
    theme::{ColorExt, palette, regular_font, strong_font},
    widgets::{
        Viewport, ZoomTarget, accessible_label, allocate_row, card, child_ui, choice_buttons,
        non_breaking_text, right_to_left, show_label, text_of, wrapped_galley,
    },
};
use crate::{
    app::{command::SetupCommand, model::Model},
    options::RaceFinish,
    search::Figures,
    text::{Message, message},
    timeline::RaceResult,
};

const MIN_FONT_SIZE: u8 = 13;

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, viewport: &mut Viewport, height: f32) {
    let model = cx.model;
    let is_small_screen = cx.layout.is_small_screen;
    // The text and the table grow into the height that the maps leave.
    let spare_height = height - ui.available_width() / 2.0;
    let verdict_font_size = if is_small_screen {
        13.0
    } else {
        (spare_height / 17.0).min(ui.available_width() / 21.0).clamp(14.0, 28.0).floor()
    };
    let row_height = if is_small_screen { 20.0 } else { (spare_height / 9.5).clamp(22.0, 54.0) };
    let height_below_maps =
        if is_small_screen { 20.0 } else { 3.0 * row_height + 5.0 * verdict_font_size + 100.0 };
    card(ui, |ui| {
        let vertical_margins = if ui.available_width() < 360.0 { 20.5 } else { 32.5 };
        let inner_height = (height - vertical_margins).max(0.0);
        let bottom = ui.cursor().top() + inner_height;
        ui.set_min_height(inner_height);
        if !is_small_screen {
            // Centres the contents vertically.
            ui.add_space(((spare_height - height_below_maps - 10.0) / 2.0).max(0.0));
        }
        let result = model.race_result();
        // A small screen shows one thing at a time: the maps while they grow, and then the verdict.
        let starts_with_verdict = is_small_screen && result.is_some();
        if starts_with_verdict {
            show_verdict(ui, model, result.as_ref(), verdict_font_size, bottom);
        }
        let area = allocate_row(ui, (ui.available_width() / 2.0).min(height - height_below_maps).max(100.0));
        show_maps(ui, cx, viewport, area);
        show_totals_table(ui, model, row_height);
        show_finish_choice(ui, cx);
        if !starts_with_verdict {
            show_verdict(ui, model, result.as_ref(), verdict_font_size, bottom);
        }
    });
}

fn show_finish_choice(ui: &mut Ui, cx: &mut UiContext) {
    let current_finish = cx.model.settings.race_finish;
    if !cx.model.allows(&SetupCommand::RaceFinish(current_finish).into()) {
        return;
    }
    let finish_options = [
        (RaceFinish::FirstSolution, message!("finish-first-solution")),
        (RaceFinish::End, message!("finish-end")),
    ];
    if let Some(finish) = choice_buttons(ui, current_finish, finish_options) {
        cx.send(SetupCommand::RaceFinish(finish));
    }
}

/// Shows the verdict, or, while there is none, the rules of the race, in the largest font that ends above `bottom`.
fn show_verdict(ui: &mut Ui, model: &Model, result: Option<&RaceResult>, max_font_size: f32, bottom: f32) {
    let (text, color) = match result {
        Some(result) => (non_breaking_text(ui, &result.verdict), palette(ui).text),
        None => (non_breaking_text(ui, &race_rules(model)), palette(ui).muted),
    };
    let fits = |&font_size: &f32| {
        let galley = wrapped_galley(
            ui,
            text.clone(),
            regular_font(font_size),
            Color32::PLACEHOLDER,
            ui.available_width(),
        );
        ui.cursor().top() + galley.size().y <= bottom
    };
    let font_size =
        (MIN_FONT_SIZE..=max_font_size as u8).rev().map(f32::from).find(fits).unwrap_or(MIN_FONT_SIZE.into());
    show_label(ui, RichText::new(text).font(regular_font(font_size)).color(color.color32()));
}

fn race_rules(model: &Model) -> Message {
    let remark = if model.source_info().infers_tested_squares {
        message!("race-rules-program")
    } else if model.boards.iter().any(|board| !board.moment.info.has_tree) {
        message!("race-rules-local")
    } else {
        message!("race-rules-maps")
    };
    Message::sentences([message!("race-rules"), remark])
}

fn show_maps(ui: &mut Ui, cx: &mut UiContext, viewport: &mut Viewport, area: Rect) {
    let halves: [Rect; 2] = area.split_left_right_at_fraction(0.5).into();
    let boards = cx.model.boards.iter().copied().zip(halves);
    let tree_boards: Vec<_> = boards.clone().filter(|(board, _)| board.moment.info.has_tree).collect();
    map_view::show(ui, cx, viewport, &tree_boards);
    for (board, half) in boards {
        if let Some(plot) = board.moment.conflict_plot() {
            conflict_plot::show(ui, half.shrink(6.0), plot, 12.0);
        }
    }
    if viewport.is_zoomed() {
        let row = area.with_min_y(area.bottom() - ui.spacing().interact_size.y);
        viewport.show_zoom_buttons(&mut child_ui(ui, "zoom", row, right_to_left()), ZoomTarget::RaceMaps);
    }
}

/// Shows a table with each board's totals under its map, and the names of the totals in the middle column.
fn show_totals_table(ui: &mut Ui, model: &Model, row_height: f32) {
    let rows: [(Message, fn(Figures) -> u64); 3] = [
        (message!("race-placed"), |figures| figures.placed),
        (message!("race-steps"), |figures| figures.steps),
        (message!("race-solutions"), |figures| figures.routes),
    ];
    let palette = palette(ui);
    let area = allocate_row(ui, rows.len() as f32 * row_height);
    let font_size = (0.62 * row_height).min(area.width() / 20.0).round();
    let painter = ui.painter();
    for (index, (name, value_of)) in rows.into_iter().enumerate() {
        let row = Rect::from_min_size(
            area.min + vec2(0.0, row_height * index as f32),
            vec2(area.width(), row_height),
        );
        painter.hline(row.x_range(), row.top(), palette.control.stroke(1.0));
        painter.text(
            row.center(),
            Align2::CENTER_CENTER,
            text_of(ui, &name),
            regular_font((0.8 * font_size).max(12.0)),
            palette.muted.color32(),
        );
        for (board, x_fraction) in model.boards.iter().zip([0.2, 0.8]) {
            let value = value_of(board.moment.figures);
            let mut text = text_of(ui, &Message::verbatim(value));
            if text.len() as f32 * 0.6 * font_size >= 0.32 * row.width() {
                text = text_of(ui, &Message::abbreviated(value));
            }
            let centre = pos2(row.left() + x_fraction * row.width(), row.center().y);
            painter.text(centre, Align2::CENTER_CENTER, text, strong_font(font_size), palette.text.color32());
        }
        accessible_label(ui, ("total", index), row, || {
            let values = model.boards.iter().map(|board| {
                message!(
                    "race-total-spoken",
                    title = board.moment.title(),
                    value = value_of(board.moment.figures)
                )
            });
            message!("name-and-value", name = &name, value = Message::with_commas(values))
        });
    }
}
