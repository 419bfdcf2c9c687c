//! The calls in progress, with their variables.

use bevy_egui::egui::{
    Align2, Rect, RichText, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use super::parts::{header, remark, text_size};
use crate::{
    app::{
        command::Action,
        overlay::{
            UiContext,
            theme::{Ink, code, palette, regular},
            widgets::{Button, Icon, from_right, region, scrolling, strip},
        },
    },
    lesson::{Call, CallState, Moment},
};

pub(crate) const VARIABLES_HEIGHT: f32 = 24.0;

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, has_variables: bool) {
    let (moment, size) = (cx.model.main().moment, text_size(ui, cx));
    header(ui, "Call stack", remark(ui, ""), |ui| {
        for (action, icon) in [
            (Action::NextBacktrack, Icon::Backtrack),
            (Action::StepOut, Icon::StepOut),
            (Action::StepOver, Icon::StepOver),
        ] {
            Button::of(action).icon_only(icon).quiet().act(ui, cx);
        }
    });
    let height = ui.available_height() - if has_variables { VARIABLES_HEIGHT + 2.0 } else { 4.0 };
    let area = ScrollArea::vertical().max_height(height).auto_shrink(false).stick_to_bottom(true);
    scrolling(ui, cx, area, |ui, _| {
        for call in &moment.calls {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), size + 10.0), Sense::hover());
            if ui.is_rect_visible(rect) {
                response.widget_info(|| {
                    WidgetInfo::labeled(WidgetType::Label, true, format!("{} {}", call.name, call.variables))
                });
                paint_frame(ui, rect, call, size);
            }
        }
    });
    if has_variables {
        variables(ui, moment, size);
    }
}

fn paint_frame(ui: &Ui, rect: Rect, call: &Call, size: f32) {
    let (palette, painter) = (palette(ui), ui.painter());
    let (fill, ink, tag) = match call.state {
        CallState::Waiting => (palette.control, palette.text, None),
        CallState::Running => (palette.accent_wash, palette.text, None),
        CallState::Pushed => (palette.accent_wash, palette.text, Some(("pushed", palette.accent))),
        CallState::Popped => (palette.panel, palette.muted, Some(("popped", palette.danger))),
    };
    painter.rect(rect, 5, fill.ink(), tag.map_or(fill, |(_, color)| color).stroke(1.0), StrokeKind::Inside);
    let tag = tag.map(|(word, color)| {
        painter.text(
            rect.right_center() - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            word,
            regular(12.0),
            color.ink(),
        )
    });
    let room = rect.with_max_x(tag.map_or(rect.right(), |tag| tag.left()) - 6.0);
    let text = fitted(&format!("{}  {}", call.name, call.variables), (room.width() - 8.0) / size, 1.0);
    painter.text(rect.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, text, code(size), ink.ink());
}

/// Code cut to fit. This share of the room goes to its start, and the rest to its end.
fn fitted(text: &str, width_in_ems: f32, share_for_start: f32) -> String {
    let (characters, room): (Vec<char>, _) = (text.chars().collect(), (width_in_ems / 0.6).max(4.0) as usize);
    if characters.len() <= room {
        return text.to_owned();
    }
    let start = ((room - 1) as f32 * share_for_start) as usize;
    characters[..start]
        .iter()
        .chain(&['…'])
        .chain(&characters[characters.len() - (room - start - 1)..])
        .collect()
}

/// The list of queens as the program holds it, and the test that failed.
pub(crate) fn variables(ui: &mut Ui, moment: &Moment, size: f32) {
    let (row, palette) = (strip(ui, VARIABLES_HEIGHT), palette(ui));
    ui.painter().hline(row.x_range(), row.top(), palette.control.stroke(1.0));
    let mut right = region(ui, "test", row.shrink2(vec2(4.0, 0.0)), from_right());
    if let Some((rule, numbers)) = moment.failed_test() {
        let text = if row.width() > 52.0 * size { format!("{rule}:  {numbers}") } else { numbers };
        right.label(RichText::new(text).font(code(size)).color(palette.danger.ink())).on_hover_text(rule);
    }
    let queens = fitted(&moment.variables, (right.available_width() - 8.0) / size, 0.5);
    ui.painter().text(
        row.left_center() + vec2(4.0, 0.0),
        Align2::LEFT_CENTER,
        queens,
        code(size),
        palette.text.ink(),
    );
}
