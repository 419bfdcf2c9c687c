//! The app's own controls. Each sizes, allocates, interacts, then paints, and reports its label.

mod button;
mod field;
mod icon;
mod list;
mod slider;
mod text;

use bevy_egui::egui::{
    Align, EventFilter, Frame, Id, InnerResponse, Key, Layout, Modifiers, Popup, PopupCloseBehavior, Rect,
    Response, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, vec2,
};
pub use button::{Button, choice, switch};
pub use field::Field;
pub use icon::Icon;
pub use list::{List, ListView};
pub use slider::Slider;
pub use text::{caption, heading, paragraph, problem, unbroken};

use super::{
    Cx,
    theme::{CARD_RADIUS, Ink, RADIUS, palette},
};

/// The first and last controls that Tab visits.
#[derive(Clone, Copy, Default)]
pub struct TabOrder {
    pub first: Option<Id>,
    pub last: Option<Id>,
}

impl TabOrder {
    pub fn reset(ui: &Ui) {
        ui.data_mut(|data| data.insert_temp(Id::NULL, Self::default()));
    }

    pub fn get(ui: &Ui) -> Self {
        ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

/// Every control ends with this: it joins the tab order, and shows a ring while it has the focus.
pub fn focusable(ui: &Ui, response: &Response) {
    if response.enabled() {
        ui.data_mut(|data| {
            let order = data.get_temp_mut_or_default::<TabOrder>(Id::NULL);
            *order = TabOrder { first: order.first.or(Some(response.id)), last: Some(response.id) };
        });
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, RADIUS, palette(ui).text.stroke(2.0), StrokeKind::Inside);
    }
}

/// The arrow keys pressed while this control has the focus, as steps right and down. They do nothing else.
pub fn arrows(ui: &Ui, response: &Response) -> (i8, i8) {
    if !response.has_focus() {
        return (0, 0);
    }
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)).min(64) as i8;
    (presses(Key::ArrowRight) - presses(Key::ArrowLeft), presses(Key::ArrowDown) - presses(Key::ArrowUp))
}

/// A part of `ui` that keeps within `rect`.
pub fn region(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    let mut region = ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect).layout(layout));
    region.shrink_clip_rect(rect);
    region
}

pub fn from_left() -> Layout {
    Layout::left_to_right(Align::Center)
}

pub fn from_right() -> Layout {
    Layout::right_to_left(Align::Center)
}

pub fn from_top() -> Layout {
    Layout::top_down(Align::Min)
}

/// The whole width of `ui`, this high.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let margin = if ui.available_width() < 380.0 { 10 } else { 16 };
    Frame::new().fill(palette(ui).panel.ink()).corner_radius(CARD_RADIUS).inner_margin(margin).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            contents(ui)
        },
    )
}

/// A scroll area that claims the wheel only when it has something to scroll.
pub(super) fn scrolling(ui: &mut Ui, cx: &mut Cx, area: ScrollArea, contents: impl FnOnce(&mut Ui, &mut Cx)) {
    let output = area.min_scrolled_height(0.0).show(ui, |ui| contents(ui, cx));
    if (output.content_size - output.inner_rect.size()).max_elem() > 1.0 {
        cx.claim_scrolling(ui, output.inner_rect);
    }
}

/// The list that drops from a button. A choice that should close it calls `ui.close()`.
pub(super) fn menu(button: &Response, cx: &mut Cx, width: f32, contents: impl FnOnce(&mut Ui, &mut Cx)) {
    let window = button.ctx.content_rect();
    let room = (button.rect.top() - window.top()).max(window.bottom() - button.rect.bottom()) - 32.0;
    let is_by_keyboard = button.ctx.memory(|memory| memory.focused().is_some());
    let shown = Popup::from_toggle_button_response(button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .gap(6.0)
        .show(|ui| {
            ui.set_width(width.min(window.width() - 32.0));
            ui.set_max_height(room);
            ui.spacing_mut().item_spacing.y = 2.0;
            scrolling(ui, cx, ScrollArea::vertical().max_height(room), contents);
            // Used up here, so that it does not also leave a tour or a presentation.
            if ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
                ui.close();
            }
        });
    if is_by_keyboard && shown.is_some_and(|list| list.response.should_close()) {
        button.request_focus();
    }
}

/// A bar that is `share` full.
pub fn progress_bar(ui: &mut Ui, share: f32) {
    let (rect, palette) = (strip(ui, 6.0), palette(ui));
    ui.painter().rect_filled(rect, 3, palette.hover.ink());
    ui.painter().rect_filled(
        rect.split_left_right_at_fraction(share.clamp(0.02, 1.0)).0,
        3,
        palette.accent.ink(),
    );
}
