//! The card that says how a pasted text was read, and offers the other boards that the text could mean.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::{command::EditCommand, editor::Editor};
use crate::{
    app::{
        command::Action,
        overlay::{
            UiContext, paint,
            theme::{CONTROL_CORNER_RADIUS, ColorExt, palette, regular_font},
            widgets::{Button, Icon, caption, card, make_focusable, paragraph, right_to_left, text_of},
        },
    },
    draw::Scene,
    puzzle::Reading,
    text::{Message, message},
};

const PICTURE_SIDE: f32 = 56.0;
const MIN_CHOICE_WIDTH: f32 = 230.0;

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, editor: &Editor) {
    let readings = editor.current_paste_readings();
    let Some(shown_reading) = readings.iter().find(|reading| reading.board == editor.draft) else { return };
    card(ui, |ui| {
        ui.horizontal(|ui| {
            ui.scope(|ui| {
                ui.set_width(ui.available_width() - 96.0);
                ui.vertical(|ui| {
                    ui.add_space(4.0);
                    paragraph(
                        ui,
                        message!(
                            "reading-shown",
                            how = &shown_reading.description,
                            size = shown_reading.board.size
                        ),
                        15.0,
                    );
                });
            });
            ui.with_layout(right_to_left(), |ui| {
                Button::for_action(Action::Undo)
                    .icon(Icon::Undo)
                    .flat()
                    .enabled(editor.can_undo())
                    .show_with_action(ui, cx)
            });
        });
        if readings.len() == 1 {
            return;
        }
        if !cx.layout.has_compact_bars {
            caption(ui, message!("reading-choices"));
        }
        let column_count = (ui.available_width() / MIN_CHOICE_WIDTH).floor().max(1.0);
        let width = ((ui.available_width() - 4.0 * (column_count - 1.0)) / column_count).floor();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            for reading in readings {
                reading_button(ui, cx, reading, reading == shown_reading, width);
            }
        });
    });
}

fn reading_button(ui: &mut Ui, cx: &mut UiContext, reading: &Reading, is_shown: bool, width: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, PICTURE_SIDE + 8.0), Sense::click());
    let palette = palette(ui);
    let painter = ui.painter().with_clip_rect(rect);
    let size = reading.board.size;
    let accessible_name = message!("reading-choice", size, how = &reading.description);
    let label = text_of(ui, &accessible_name);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_shown, &label));
    let unselected_fill = if response.hovered() { palette.hover } else { palette.control };
    let fill = if is_shown { palette.accent_background } else { unselected_fill };
    painter.rect_filled(rect, CONTROL_CORNER_RADIUS, fill.color32());
    let picture_rect = Rect::from_min_size(rect.min + Vec2::splat(4.0), Vec2::splat(PICTURE_SIDE));
    paint::small_board(
        ui,
        &painter,
        &Scene::of_user_board(&reading.board).without_attacks().with_plain_queens(),
        picture_rect,
    );
    let size_caption = match reading.board.puzzle() {
        Ok(_) => Message::verbatim(size),
        Err(_) => message!("reading-with-clash", size),
    };
    let text_start = picture_rect.right_center() + vec2(10.0, 0.0);
    let description = text_of(ui, &reading.description);
    painter.text(
        text_start - vec2(0.0, 9.0),
        Align2::LEFT_CENTER,
        description,
        regular_font(13.0),
        palette.text.color32(),
    );
    painter.text(
        text_start + vec2(0.0, 10.0),
        Align2::LEFT_CENTER,
        text_of(ui, &size_caption),
        regular_font(12.0),
        palette.muted.color32(),
    );
    if is_shown {
        Icon::CheckMark.paint(&painter, rect.right_bottom() - vec2(16.0, 22.0), 14.0, palette.accent);
    }
    make_focusable(ui, &response);
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        cx.send(EditCommand::ReplaceDraft(reading.board.clone().into()));
    }
}
