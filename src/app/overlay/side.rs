//! The column beside the board, or under it: the activity's card, the live figures, and the panels.

use bevy_egui::egui::{
    Align, Align2, Layout, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{
    Cx, cards, panels, stage,
    theme::{CARD_RADIUS, GAP, Ink, palette, regular, strong},
    widgets::{Button, from_left, from_top, region, scrolling, strip},
};
use crate::{
    app::{
        activity::Activity,
        command::{Action, Look},
    },
    options::{Panel, Panels},
    search::Search,
    words::{Named, grouped},
};

pub fn show(ui: &mut Ui, cx: &mut Cx, memory: &mut panels::Memory) {
    let (side, model) = (cx.layout.side, cx.model);
    if !side.is_positive() {
        return;
    }
    let mut ui = region(ui, "side", side, from_top());
    if cx.layout.sentence_height == 0.0 && !model.is_race() {
        let room = strip(&mut ui, 52.0);
        stage::sentence(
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
            match model.activity {
                Activity::Edit(editor) => return cards::edit(ui, cx, editor),
                Activity::Check(check) => {
                    return cards::check(ui, cx, check, &mut memory.checked, room_left(ui));
                }
                Activity::Predict(exercise) => return cards::predict(ui, cx, exercise),
                Activity::Tour { tour, stop } => cards::tour(ui, cx, tour, *stop),
                Activity::Watch if model.view.is_welcoming => cards::welcome(ui, cx),
                Activity::Watch => {}
            }
            if model.is_race() {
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
            let is_touring_on_a_phone = has_room_for_one && matches!(model.activity, Activity::Tour { .. });
            if !is_presenting && !is_touring_on_a_phone {
                let spare = room_left(ui)
                    - panels::least_height(open, ui.available_width())
                    - ui.spacing().interact_size.y
                    - 2.0 * GAP;
                if !model.view.is_welcoming && spare >= 18.0 {
                    live_figures(
                        ui,
                        model.main().run.search(),
                        spare >= 90.0 && ui.available_width() > 470.0,
                    );
                }
                chips(ui, cx, open, has_room_for_one);
            }
            panels::show(ui, cx, memory, open, room_left(ui));
        },
    );
}

/// The figures of a search, each with its name.
pub fn figures_of(search: &Search) -> [(&'static str, u64); 4] {
    let figures = search.figures();
    let undone =
        if search.as_tree().is_some() { ("taken back", figures.removed) } else { ("moves", figures.moved) };
    [
        ("squares tested", figures.tested),
        ("queens placed", figures.placed),
        undone,
        (if figures.routes == 1 { "solution" } else { "solutions" }, figures.routes),
    ]
}

fn live_figures(ui: &mut Ui, search: &Search, is_roomy: bool) {
    let (palette, figures) = (palette(ui), figures_of(search));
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
            let number = if exact.len() as f32 * 7.5 > width - 48.0 { short(value) } else { exact.clone() };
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

/// A number in at most four characters, up to a quadrillion: `227`, `1.2k`, `19G`.
pub fn short(number: u64) -> String {
    match [(1e12, 'T'), (1e9, 'G'), (1e6, 'M'), (1e3, 'k')]
        .into_iter()
        .find(|&(unit, _)| number as f64 >= unit)
    {
        Some((unit, suffix)) if number as f64 >= 9.95 * unit => {
            format!("{:.0}{suffix}", (number as f64 / unit).floor().max(10.0))
        }
        Some((unit, suffix)) => format!("{:.1}{suffix}", number as f64 / unit),
        None => number.to_string(),
    }
}

fn chips(ui: &mut Ui, cx: &mut Cx, open: Panels, has_room_for_one: bool) {
    let row = strip(ui, ui.spacing().interact_size.y);
    let (mut ui, gap) = (region(ui, "chips", row, from_left()), if row.width() < 420.0 { 2.0 } else { 6.0 });
    ui.spacing_mut().item_spacing.x = gap;
    for &panel in Panel::ALL {
        let (action, is_open) = (Action::of_panel(panel), open.contains(panel));
        let command = if has_room_for_one {
            Look::OnlyPanel((!is_open).then_some(panel))
        } else {
            Look::TogglePanel(panel)
        };
        Button::of(action)
            .selected(is_open)
            .width((row.width() - 5.0 * gap) / 6.0)
            .sends(&mut ui, cx, command);
    }
}
