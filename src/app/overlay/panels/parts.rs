//! What all panels have.

use bevy_egui::egui::{Align, Rect, RichText, Ui, Vec2, text::LayoutJob, vec2};

use crate::app::overlay::{
    UiContext,
    theme::{Ink, palette, regular, strong},
    widgets::{Button, Icon, from_left, from_right, large_heading, menu, read_as, region, strip},
};

/// A panel's first line: its controls from the right, then its title and a remark, as far as there is room.
/// A small screen cannot spare the line, and keeps all this behind a button in the corner.
pub(crate) fn header(
    ui: &mut Ui,
    cx: &mut UiContext,
    title: &str,
    remark: RichText,
    controls: impl FnOnce(&mut Ui, &mut UiContext),
) {
    if cx.layout.is_small {
        return corner_menu(ui, cx, title, remark, controls);
    }
    let height = ui.spacing().interact_size.y;
    let row = strip(ui, if height < 40.0 { 28.0 } else { height });
    let mut right = region(ui, "controls", row, from_right());
    right.spacing_mut().item_spacing.x = 2.0;
    right.spacing_mut().interact_size = Vec2::splat(row.height());
    controls(&mut right, cx);
    let mut left = region(ui, "title", row.with_max_x(right.min_rect().left()), from_left());
    left.add_space(4.0);
    for (text, font, is_title) in [(RichText::new(title), strong(14.0), true), (remark, regular(13.0), false)]
    {
        let width = left
            .painter()
            .layout_no_wrap(text.text().to_owned(), font.clone(), palette(&left).text.ink())
            .size()
            .x;
        if width > 0.0 && width <= left.available_width() {
            if is_title {
                large_heading(&mut left, text.font(font));
            } else {
                left.label(text.font(font));
            }
            left.add_space(4.0);
        }
    }
}

fn corner_menu(
    ui: &mut Ui,
    cx: &mut UiContext,
    title: &str,
    remark: RichText,
    controls: impl FnOnce(&mut Ui, &mut UiContext),
) {
    let (area, unit) = (ui.max_rect(), ui.spacing().interact_size.y);
    // Half a phone's width has no room even for that. The panel's own tab gives it the whole.
    if area.width() < 300.0 {
        return;
    }
    let mut corner = region(ui, "corner", area.with_max_y(area.top() + unit), from_right());
    let button = Button::new(&format!("{title}: more")).icon_only(Icon::Settings).quiet().show(&mut corner);
    menu(&button, cx, 280.0, |ui, cx| {
        ui.horizontal_wrapped(|ui| {
            [RichText::new(title).font(strong(14.0)), remark].map(|text| ui.label(text))
        });
        ui.horizontal_wrapped(|ui| controls(ui, cx));
    });
    ui.set_max_width(area.width() - unit + 4.0);
}

/// The size of a panel's small text, which grows for the back row where the panel is wide enough.
pub(crate) fn text_size(ui: &Ui, cx: &UiContext) -> f32 {
    if cx.model.view.is_presenting { (ui.available_width() / 26.0).clamp(12.0, 22.0).floor() } else { 12.0 }
}

pub(crate) fn remark(ui: &Ui, text: impl Into<String>) -> RichText {
    RichText::new(text).color(palette(ui).muted.ink())
}

/// What a panel says when it has nothing to show.
pub(crate) fn placeholder(ui: &Ui, area: Rect, text: &str) {
    read_as(ui, "placeholder", area, || text.to_owned());
    let color = palette(ui).muted.ink();
    let mut job = LayoutJob::simple(
        text.to_owned(),
        regular(if area.width() < 220.0 { 12.0 } else { 14.0 }),
        color,
        area.width() - 16.0,
    );
    job.halign = Align::Center;
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(area.center() - vec2(0.0, galley.size().y / 2.0), galley, color);
}
