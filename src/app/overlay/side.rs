//! The column beside the board, or under it: the activity's card, the live figures, and the panels.

use bevy_egui::egui::{
    Align, Align2, Layout, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{
    UiContext, board_area, cards,
    panels::{self, figures_of},
    theme::{CARD_RADIUS, GAP, Ink, palette, regular, strong},
    widgets::{Button, from_left, from_top, region, scrolling, strip},
};
use crate::{
    app::command::{Action, Mode, ViewCommand},
    lesson::Moment,
    options::{Panel, Panels},
    words::{Named, abbreviated, grouped},
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut panels::Memory) {
    let (side, model) = (cx.layout.side, cx.model);
    if !side.is_positive() {
        return;
    }
    let mut ui = region(ui, "side", side, from_top());
    if cx.layout.sentence_height == 0.0 && !model.playback.is_race() {
        let room = strip(&mut ui, 52.0);
        board_area::sentence(
            &mut region(&mut ui, "sentence", room, Layout::top_down(Align::Min)),
            cx,
            model.main(),
        );
    }
    let height = ui.available_height();
    scrolling(
        &mut ui,
        cx,
        ScrollArea::vertical().auto_shrink(false).id_salt(model.mode() as u8),
        |ui, cx| {
            let (top, is_presenting) = (ui.cursor().top(), model.view.is_presenting);
            let room_left = |ui: &Ui| height - (ui.cursor().top() - top);
            match model.mode() {
                Mode::Edit => return cards::edit(ui, cx),
                Mode::Check => return cards::check(ui, cx, &mut memory.checked, room_left(ui)),
                Mode::Predict => return cards::predict(ui, cx),
                Mode::Tour => cards::tour(ui, cx),
                Mode::Watch if model.view.is_welcoming => cards::welcome(ui, cx),
                Mode::Watch | Mode::Compare => {}
            }
            if model.playback.is_race() {
                return cards::race(ui, cx, room_left(ui));
            }
            if model.view.is_welcoming && room_left(ui) < 140.0 {
                return;
            }
            let has_room_for_one = cx.layout.is_compact && !is_presenting;
            let open = match model.view.panels.iter().next() {
                Some(first) if has_room_for_one => Panels::NONE.with(first, true),
                _ => model.view.panels,
            };
            let is_touring_on_a_phone = has_room_for_one && model.mode() == Mode::Tour;
            if !is_presenting && !is_touring_on_a_phone {
                let spare = room_left(ui)
                    - panels::least_height(open, ui.available_width())
                    - ui.spacing().interact_size.y
                    - 2.0 * GAP;
                if !model.view.is_welcoming && spare >= 18.0 {
                    live_figures(ui, model.main().moment, spare >= 90.0 && ui.available_width() > 470.0);
                }
                chips(ui, cx, open, has_room_for_one);
            }
            panels::show(ui, cx, memory, open, room_left(ui));
        },
    );
}

fn live_figures(ui: &mut Ui, moment: &Moment, is_roomy: bool) {
    let (palette, figures) = (palette(ui), figures_of(moment));
    let rect = strip(ui, if is_roomy { 64.0 } else { 18.0 });
    let width = rect.width() / 4.0;
    if is_roomy {
        ui.painter().rect_filled(rect, CARD_RADIUS, palette.panel.ink());
    }
    for (at, (name, value)) in figures.into_iter().enumerate() {
        let cell = Rect::from_min_size(rect.min + vec2(width * at as f32, 0.0), vec2(width, rect.height()));
        let (exact, color) = (grouped(value), if at == 3 && value > 0 { palette.gold } else { palette.text });
        let label = || WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {exact}"));
        ui.interact(cell, ui.id().with(name), Sense::hover()).widget_info(label);
        let painter = ui.painter().with_clip_rect(cell);
        if is_roomy {
            let size = if exact.len() as f32 * 12.0 > width - 20.0 { 14.0 } else { 21.0 };
            painter.text(
                pos2(cell.left() + 16.0, cell.top() + 24.0),
                Align2::LEFT_CENTER,
                &exact,
                strong(size),
                color.ink(),
            );
            painter.text(
                pos2(cell.left() + 16.0, cell.top() + 46.0),
                Align2::LEFT_CENTER,
                name,
                regular(12.0),
                palette.muted.ink(),
            );
        } else {
            let name =
                ["tested", "placed", if name == "moves" || width > 150.0 { name } else { "back" }, "found"]
                    [at];
            let number =
                if exact.len() as f32 * 7.5 > width - 48.0 { abbreviated(value) } else { exact.clone() };
            let number = painter.text(
                cell.left_center() + vec2(4.0, 0.0),
                Align2::LEFT_CENTER,
                number,
                strong(13.0),
                color.ink(),
            );
            painter.text(
                number.right_center() + vec2(4.0, 0.0),
                Align2::LEFT_CENTER,
                name,
                regular(12.0),
                palette.muted.ink(),
            );
        }
    }
}

fn chips(ui: &mut Ui, cx: &mut UiContext, open: Panels, has_room_for_one: bool) {
    let row = strip(ui, ui.spacing().interact_size.y);
    let (mut ui, gap) = (region(ui, "chips", row, from_left()), if row.width() < 420.0 { 2.0 } else { 6.0 });
    ui.spacing_mut().item_spacing.x = gap;
    for &panel in Panel::ALL {
        let (action, is_open) = (Action::of_panel(panel), open.contains(panel));
        let command = if has_room_for_one {
            ViewCommand::OnlyPanel((!is_open).then_some(panel))
        } else {
            ViewCommand::TogglePanel(panel)
        };
        Button::of(action)
            .selected(is_open)
            .width((row.width() - 5.0 * gap) / 6.0)
            .sends(&mut ui, cx, command);
    }
}
