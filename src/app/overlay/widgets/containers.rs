//! Areas that hold controls.

use bevy_egui::egui::{
    Align, Align2, Area, AsId, Frame, Id, InnerResponse, Key, Layout, Modifiers, Order, Popup,
    PopupCloseBehavior, Rect, Response, ScrollArea, Sense, TextWrapMode, Ui, UiBuilder,
    accesskit::Role,
    scroll_area::{DragScroll, ScrollSource},
    vec2,
};

use super::{
    accessibility::set_percentage, set_accessible_area_role_and_name, set_accessible_role_and_name, text_of,
    to_accesskit_rect,
};
use crate::{
    app::overlay::{
        UiContext,
        theme::{CARD_CORNER_RADIUS, ColorExt, palette},
    },
    text::{Message, message},
};

/// A child of `ui` that is laid out in `rect`, and clipped to it.
pub(crate) fn child_ui(ui: &mut Ui, id_salt: impl AsId, rect: Rect, layout: Layout) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().id(ui.id().with(id_salt)).max_rect(rect).layout(layout));
    child.shrink_clip_rect(rect);
    child
}

/// A child as large as `ui`, which a screen reader lists as a region at `rect`.
pub(crate) fn screen_reader_region(ui: &mut Ui, name: Message, rect: Rect) -> Ui {
    let child = ui.new_child(UiBuilder::new().id(ui.id().with(text_of(ui, &name))).max_rect(ui.max_rect()));
    set_accessible_area_role_and_name(&child, Role::Region, &name, rect);
    child
}

pub(crate) fn left_to_right() -> Layout {
    Layout::left_to_right(Align::Center)
}

pub(crate) fn right_to_left() -> Layout {
    Layout::right_to_left(Align::Center)
}

pub(crate) fn top_down() -> Layout {
    Layout::top_down(Align::Min)
}

/// Allocates a row of this height across the whole width.
pub(crate) fn allocate_row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let margin = if ui.available_width() < 380.0 { 10 } else { 16 };
    Frame::new()
        .fill(palette(ui).panel.color32())
        .corner_radius(CARD_CORNER_RADIUS)
        .inner_margin(margin)
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui)
        })
}

/// A tooltip with no delay. It goes above `target` if it fits, so that a finger does not hide it.
pub(crate) fn instant_tooltip(ui: &Ui, target: Rect, contents: impl FnOnce(&mut Ui)) {
    let id = Id::new("instant-tooltip");
    let height = ui.memory(|memory| memory.area_rect(id)).map_or(0.0, |rect| rect.height());
    let (pivot, position) = match target.top() - height - 8.0 > ui.content_rect().top() {
        true => (Align2::CENTER_BOTTOM, target.center_top() - vec2(0.0, 8.0)),
        false if target.center().x > ui.content_rect().center().x => {
            (Align2::RIGHT_CENTER, target.left_center() - vec2(8.0, 0.0))
        }
        false => (Align2::LEFT_CENTER, target.right_center() + vec2(8.0, 0.0)),
    };
    Area::new(id)
        .order(Order::Tooltip)
        .interactable(false)
        .fade_in(false)
        .pivot(pivot)
        .fixed_pos(position)
        .show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.spacing_mut().item_spacing.y = 3.0;
            Frame::popup(ui.style()).show(ui, contents);
        });
}

/// Shows a scroll area. On a web page, it takes the mouse wheel from the page only when it has something to scroll.
pub(crate) fn show_scroll_area(
    ui: &mut Ui,
    cx: &mut UiContext,
    area: ScrollArea,
    contents: impl FnOnce(&mut Ui, &mut UiContext),
) {
    // On a touch screen every drag scrolls the contents, even one near the scroll bar. egui's own detection of a touch
    // screen would miss the first swipe.
    let scroll_source = match cx.model.host.uses_touch {
        true => ScrollSource { scroll_bar: false, drag: DragScroll::Always, mouse_wheel: true },
        false => ScrollSource::default(),
    };
    let output = area.scroll_source(scroll_source).min_scrolled_height(0.0).show(ui, |ui| {
        contents(ui, cx);
        ui.unique_id()
    });
    ui.accesskit_node_builder(output.inner, |node| {
        node.set_bounds(to_accesskit_rect(output.inner_rect));
        node.set_clips_children();
    });
    if (output.content_size - output.inner_rect.size()).max_elem() > 1.0 {
        cx.claim_scrolling(ui, output.inner_rect);
    }
}

/// The drop-down menu of a button. A choice that should close it calls `ui.close()`.
pub(crate) fn menu(
    button: &Response,
    cx: &mut UiContext,
    width: f32,
    contents: impl FnOnce(&mut Ui, &mut UiContext),
) {
    let window = button.ctx.content_rect();
    let max_height = (button.rect.top() - window.top()).max(window.bottom() - button.rect.bottom()) - 32.0;
    let is_keyboard_in_use = button.ctx.memory(|memory| memory.focused().is_some());
    let popup = Popup::from_toggle_button_response(button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .gap(6.0)
        .show(|ui| {
            ui.set_width(width.min(window.width() - 32.0));
            ui.set_max_height(max_height);
            ui.spacing_mut().item_spacing.y = 2.0;
            show_scroll_area(ui, cx, ScrollArea::vertical().max_height(max_height), contents);
            set_accessible_area_role_and_name(ui, Role::Group, &message!("menu-choices"), ui.min_rect());
            // Escape is consumed, so that it does not also leave a tour or a presentation.
            if ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
                ui.close();
            }
        });
    button.ctx.accesskit_node_builder(button.id, |node| node.set_expanded(popup.is_some()));
    if is_keyboard_in_use && popup.is_some_and(|popup_response| popup_response.response.should_close()) {
        button.request_focus();
    }
}

/// A progress bar that is filled to `fraction`, from 0 to 1.
pub(crate) fn progress_bar(ui: &mut Ui, fraction: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    set_accessible_role_and_name(&response, Role::ProgressIndicator, message!("progress-bar-name"));
    ui.accesskit_node_builder(response.id, |node| set_percentage(node, fraction.into()));
    let palette = palette(ui);
    ui.painter().rect_filled(rect, 3, palette.hover.color32());
    ui.painter().rect_filled(
        rect.split_left_right_at_fraction(fraction.clamp(0.02, 1.0)).0,
        3,
        palette.accent.color32(),
    );
}
