//! Areas that hold controls.

use bevy_egui::egui::{
    Align, Align2, Area, Frame, Id, InnerResponse, Key, Layout, Modifiers, Order, Popup, PopupCloseBehavior,
    Rect, Response, ScrollArea, Sense, TextWrapMode, Ui, UiBuilder,
    accesskit::Role,
    scroll_area::{DragScroll, ScrollSource},
    vec2,
};

use super::{access::set_share, bounds, name_area, name_widget};
use crate::app::overlay::{
    UiContext,
    theme::{CARD_RADIUS, Ink, palette},
};

/// A part of `ui` that keeps within `rect`.
pub(crate) fn region(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    let mut region = ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect).layout(layout));
    region.shrink_clip_rect(rect);
    region
}

/// The whole of `ui` again, as a part that a screen reader can jump to.
pub(crate) fn landmark(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let part = ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(ui.max_rect()));
    name_area(&part, Role::Region, name, rect);
    part
}

pub(crate) fn from_left() -> Layout {
    Layout::left_to_right(Align::Center)
}

pub(crate) fn from_right() -> Layout {
    Layout::right_to_left(Align::Center)
}

pub(crate) fn from_top() -> Layout {
    Layout::top_down(Align::Min)
}

/// The whole width of `ui`, this high.
pub(crate) fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let margin = if ui.available_width() < 380.0 { 10 } else { 16 };
    Frame::new().fill(palette(ui).panel.ink()).corner_radius(CARD_RADIUS).inner_margin(margin).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            contents(ui)
        },
    )
}

/// A note on what is being pointed at. It shows at once, and above that, where a finger does not hide it.
pub(crate) fn bubble(ui: &Ui, about: Rect, contents: impl FnOnce(&mut Ui)) {
    let id = Id::new("bubble");
    let height = ui.memory(|memory| memory.area_rect(id)).map_or(0.0, |rect| rect.height());
    let (pivot, at) = match about.top() - height - 8.0 > ui.content_rect().top() {
        true => (Align2::CENTER_BOTTOM, about.center_top() - vec2(0.0, 8.0)),
        false if about.center().x > ui.content_rect().center().x => {
            (Align2::RIGHT_CENTER, about.left_center() - vec2(8.0, 0.0))
        }
        false => (Align2::LEFT_CENTER, about.right_center() + vec2(8.0, 0.0)),
    };
    Area::new(id).order(Order::Tooltip).interactable(false).fade_in(false).pivot(pivot).fixed_pos(at).show(
        ui,
        |ui| {
            (ui.style_mut().wrap_mode, ui.spacing_mut().item_spacing.y) = (Some(TextWrapMode::Extend), 3.0);
            Frame::popup(ui.style()).show(ui, contents);
        },
    );
}

/// A scroll area that claims the wheel only when it has something to scroll.
pub(crate) fn scrolling(
    ui: &mut Ui,
    cx: &mut UiContext,
    area: ScrollArea,
    contents: impl FnOnce(&mut Ui, &mut UiContext),
) {
    // A finger that lands near a bar means to swipe. And left to detect a touch screen, egui misses the first swipe.
    let source = match cx.model.host.is_touch {
        true => ScrollSource { scroll_bar: false, drag: DragScroll::Always, mouse_wheel: true },
        false => ScrollSource::default(),
    };
    let output = area.scroll_source(source).min_scrolled_height(0.0).show(ui, |ui| {
        contents(ui, cx);
        ui.unique_id()
    });
    ui.accesskit_node_builder(output.inner, |node| {
        node.set_bounds(bounds(output.inner_rect));
        node.set_clips_children();
    });
    if (output.content_size - output.inner_rect.size()).max_elem() > 1.0 {
        cx.claim_scrolling(ui, output.inner_rect);
    }
}

/// The list that drops from a button. A choice that should close it calls `ui.close()`.
pub(crate) fn menu(
    button: &Response,
    cx: &mut UiContext,
    width: f32,
    contents: impl FnOnce(&mut Ui, &mut UiContext),
) {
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
            name_area(ui, Role::Group, "Choices", ui.min_rect());
            // Used up here, so that it does not also leave a tour or a presentation.
            if ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
                ui.close();
            }
        });
    button.ctx.accesskit_node_builder(button.id, |node| node.set_expanded(shown.is_some()));
    if is_by_keyboard && shown.is_some_and(|list| list.response.should_close()) {
        button.request_focus();
    }
}

/// A bar that is `share` full.
pub(crate) fn progress_bar(ui: &mut Ui, share: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    name_widget(&response, Role::ProgressIndicator, "Progress");
    ui.accesskit_node_builder(response.id, |node| set_share(node, share.into()));
    let palette = palette(ui);
    ui.painter().rect_filled(rect, 3, palette.hover.ink());
    ui.painter().rect_filled(
        rect.split_left_right_at_fraction(share.clamp(0.02, 1.0)).0,
        3,
        palette.accent.ink(),
    );
}
