//! Lays a button out, paints it, and describes it to a screen reader.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, CursorIcon, FontId, Galley, Painter, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType,
    accesskit::Role, pos2, vec2,
};

use super::{Button, ButtonState, ButtonStyle};
use crate::{
    app::{
        command::Action,
        overlay::{
            input::{accept_double_click, key_label},
            theme::{CONTROL_CORNER_RADIUS, ColorExt, palette, regular_font, strong_font},
            widgets::{
                COPY_BUTTON_CLASS, Icon, caption, fitted_galley, make_focusable, strong_label,
                text::elided_galley, text_of, text_width, wording_of,
            },
        },
    },
    draw::Color,
    text::{Message, message},
};

const ICON_SIZE: f32 = 16.0;
const TRAILING_ICON_SIZE: f32 = 12.0;
const SWITCH_SIZE: Vec2 = vec2(28.0, 16.0);
const ICON_LABEL_GAP: f32 = 7.0;
const TOTAL_HORIZONTAL_PADDING: f32 = 22.0;
/// What a button of a fixed width keeps clear, on both sides together.
const MIN_HORIZONTAL_PADDING: f32 = 4.0;
/// How far a label moves up to make room for the detail, which is a second line of text.
const LABEL_OFFSET_FOR_DETAIL: f32 = 9.0;

/// What a button shows, once it has been measured.
struct Contents {
    label: Option<Arc<Galley>>,
    detail: Option<Arc<Galley>>,
    /// The width of the icon or the switch before the label.
    leading_width: f32,
    width: f32,
}

impl Button {
    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        let label = text_of(ui, &self.label);
        let default_height = ui.spacing().interact_size.y;
        let height = self.height.unwrap_or(if self.detail.is_some() { 48.0 } else { default_height });
        let contents = self.measure(ui, &label, height);
        let natural_width = match self.style {
            ButtonStyle::MenuItem => ui.available_width(),
            _ if self.hides_label => default_height,
            _ => contents.width + TOTAL_HORIZONTAL_PADDING,
        };
        let width = self.width.unwrap_or(natural_width.max(default_height).max(self.min_width));
        let sense = if self.is_disabled { Sense::hover() } else { Sense::click() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), sense);

        self.describe_to_screen_reader(ui, &response, &label);
        let painter = ui.painter().with_clip_rect(rect.expand(1.0));
        self.paint(ui, &painter, &response, &contents);
        self.paint_right_end(ui, &painter, rect, &contents);
        if !self.is_disabled {
            make_focusable(ui, &response);
            // Both clicks of a double click must be on the same button. An icon button is identified by its action, so
            // that Play and Pause count as one button. Any other button is identified by its label.
            match self.action.filter(|_| self.hides_label) {
                Some(action) => accept_double_click(ui, &response, action as u8),
                None => accept_double_click(ui, &response, &label),
            }
        }
        self.add_tooltip(response)
    }

    fn measure(&self, ui: &Ui, label: &str, height: f32) -> Contents {
        let leading_width =
            if self.is_switch() { SWITCH_SIZE.x } else { self.icon.map_or(0.0, |_| ICON_SIZE) };
        let leading_space = if leading_width > 0.0 { leading_width + ICON_LABEL_GAP } else { 0.0 };
        // A menu item may show the user's own text, which can have any length.
        let max_text_width = match (self.style, self.width) {
            (ButtonStyle::MenuItem, _) => {
                ui.available_width() - 20.0 - leading_space - self.shortcut_width(ui)
            }
            (_, Some(width)) if self.trailing_icon.is_some() => width - 30.0,
            (_, Some(width)) => width - MIN_HORIZONTAL_PADDING - leading_space,
            (_, None) => ui.available_width() - TOTAL_HORIZONTAL_PADDING - leading_space,
        };
        let color = self.text_color(ui).color32();
        let lay_out = if self.style == ButtonStyle::MenuItem { elided_galley } else { fitted_galley };
        let label = (!self.hides_label).then(|| lay_out(ui, label, self.font(height), color, max_text_width));
        let detail = self.detail.as_ref().map(|detail| {
            fitted_galley(
                ui,
                &text_of(ui, detail),
                regular_font(12.0),
                palette(ui).muted.color32(),
                max_text_width,
            )
        });
        let label_width = label.as_ref().map_or(0.0, |label| label.size().x);
        let trailing_width = self.trailing_icon.map_or(0.0, |_| TRAILING_ICON_SIZE);
        let widths = [leading_width, label_width, trailing_width].into_iter().filter(|&width| width > 0.0);
        let width = widths.map(|width| width + ICON_LABEL_GAP).sum::<f32>() - ICON_LABEL_GAP;
        Contents { label, detail, leading_width, width }
    }

    fn font(&self, height: f32) -> FontId {
        let font_size = match self.width {
            Some(..56.0) => 12.0,
            Some(..64.0) => 13.0,
            _ if height > 48.0 => 17.0,
            _ => 14.0,
        };
        if self.style == ButtonStyle::Primary { strong_font(font_size) } else { regular_font(font_size) }
    }

    fn text_color(&self, ui: &Ui) -> Color {
        let palette = palette(ui);
        match self.style {
            _ if self.is_disabled => palette.muted.with_alpha(120),
            ButtonStyle::Primary => palette.on_accent,
            _ if self.state == ButtonState::Selected => palette.accent,
            _ => palette.text,
        }
    }

    fn fill_color(&self, ui: &Ui, response: &Response) -> Option<Color> {
        let palette = palette(ui);
        let is_hovered = response.hovered() && !self.is_disabled;
        match self.style {
            ButtonStyle::Primary if !self.is_disabled => {
                Some(palette.accent.mix(palette.text, if is_hovered { 0.2 } else { 0.0 }))
            }
            _ if self.state == ButtonState::Selected => Some(palette.accent_background),
            _ if is_hovered => Some(palette.hover),
            ButtonStyle::Plain | ButtonStyle::Primary => Some(palette.control),
            ButtonStyle::Flat | ButtonStyle::MenuItem => None,
        }
    }

    fn label_upward_offset(&self) -> f32 {
        if self.detail.is_some() { LABEL_OFFSET_FOR_DETAIL } else { 0.0 }
    }

    fn help_message(&self) -> Option<Message> {
        self.tooltip.clone().or_else(|| self.action.map(Action::help))
    }

    fn describe_to_screen_reader(&self, ui: &Ui, response: &Response, label: &str) {
        let is_enabled = !self.is_disabled;
        let is_on = matches!(self.state, ButtonState::Selected | ButtonState::SwitchedOn);
        response.widget_info(|| match self.state {
            ButtonState::None => WidgetInfo::labeled(WidgetType::Button, is_enabled, label),
            _ => WidgetInfo::selected(WidgetType::Button, is_enabled, is_on, label),
        });
        let wording = wording_of(ui);
        ui.accesskit_node_builder(response.id, |node| {
            if self.is_switch() {
                node.set_role(Role::Switch);
            }
            if self.writes_to_clipboard || self.icon == Some(Icon::Copy) {
                node.set_class_name(COPY_BUTTON_CLASS);
            }
            if let Some(description) = self.detail.clone().or_else(|| self.help_message()) {
                node.set_description(wording.text(&description));
            }
        });
    }

    fn paint(&self, ui: &Ui, painter: &Painter, response: &Response, contents: &Contents) {
        let rect = response.rect;
        let color = self.text_color(ui);
        if let Some(fill) = self.fill_color(ui, response) {
            let radius = if self.is_round { rect.height() / 2.0 } else { CONTROL_CORNER_RADIUS.into() };
            painter.rect_filled(rect, radius, fill.color32());
        }
        let is_menu_item = self.style == ButtonStyle::MenuItem;
        let mut x =
            rect.left() + if is_menu_item { 10.0 } else { ((rect.width() - contents.width) / 2.0).max(2.0) };
        let leading_centre = pos2(x + contents.leading_width / 2.0, rect.center().y);
        if self.is_switch() {
            let track = Rect::from_center_size(leading_centre, SWITCH_SIZE);
            paint_switch(ui, track, response, self.state == ButtonState::SwitchedOn);
        } else if let Some(icon) = self.icon {
            let size = if self.is_round { rect.height() * 0.46 } else { ICON_SIZE };
            icon.paint(painter, leading_centre, size, color);
        }
        if contents.leading_width > 0.0 {
            x += contents.leading_width + ICON_LABEL_GAP;
        }
        if let Some(label) = contents.label.clone() {
            let top = rect.center().y - label.size().y / 2.0 - self.label_upward_offset();
            let text_rect = Rect::from_min_size(pos2(x, top), label.size());
            painter.galley(text_rect.min, label, color.color32());
            // An underline shows the selection without relying on colour.
            if self.state == ButtonState::Selected && !is_menu_item {
                let underline = Rect::from_x_y_ranges(
                    text_rect.x_range(),
                    text_rect.bottom() + 2.0..=text_rect.bottom() + 4.0,
                );
                painter.rect_filled(underline, 1, color.color32());
            }
        }
        if let Some(detail) = contents.detail.clone() {
            let top = rect.center().y + 10.0 - detail.size().y / 2.0;
            painter.galley(pos2(x, top), detail, palette(ui).muted.color32());
        }
    }

    /// Paints the trailing icon, or a menu item's check mark or shortcut key.
    fn paint_right_end(&self, ui: &Ui, painter: &Painter, rect: Rect, contents: &Contents) {
        let muted = palette(ui).muted;
        let is_padding_reduced =
            rect.width() - contents.width < TOTAL_HORIZONTAL_PADDING && self.trailing_icon.is_some();
        let centre = rect.right_center() - vec2(if is_padding_reduced { 11.0 } else { 17.0 }, 0.0);
        let is_menu_item = self.style == ButtonStyle::MenuItem;
        if let Some(icon) = self.trailing_icon {
            icon.paint(painter, centre, TRAILING_ICON_SIZE, muted);
        } else if is_menu_item && self.state == ButtonState::Selected {
            Icon::CheckMark.paint(
                painter,
                centre - vec2(0.0, self.label_upward_offset()),
                14.0,
                self.text_color(ui),
            );
        } else if let Some(key) = self.menu_shortcut(ui) {
            painter.text(
                centre + vec2(7.0, 0.0),
                Align2::RIGHT_CENTER,
                text_of(ui, &key),
                regular_font(12.0),
                muted.color32(),
            );
        }
    }

    /// The shortcut key that a menu item shows at its right end.
    fn menu_shortcut(&self, ui: &Ui) -> Option<Message> {
        let has_mouse_sized_controls = ui.spacing().interact_size.y < 40.0;
        self.shortcut_label(ui).filter(|_| self.style == ButtonStyle::MenuItem && has_mouse_sized_controls)
    }

    fn shortcut_width(&self, ui: &Ui) -> f32 {
        self.menu_shortcut(ui).map_or(0.0, |key| text_width(ui, &text_of(ui, &key), regular_font(12.0)) + 4.0)
    }

    fn shortcut_label(&self, ui: &Ui) -> Option<Message> {
        key_label(ui, self.action?)
    }

    fn add_tooltip(&self, mut response: Response) -> Response {
        if !self.is_disabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        if self.tooltip.is_none() && self.action.is_none() && !self.hides_label {
            return response;
        }
        if response.has_focus() && self.hides_label {
            response.show_tooltip_ui(|ui| self.tooltip_contents(ui));
            return response;
        }
        response.on_hover_ui(|ui| self.tooltip_contents(ui))
    }

    fn tooltip_contents(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        let label = self.action.map_or_else(|| self.label.clone(), Action::label);
        let title = match self.shortcut_label(ui) {
            Some(key) => message!("tooltip-with-key", label, key),
            None => label,
        };
        strong_label(ui, title, 13.0, palette(ui).text);
        if let Some(help) = self.help_message() {
            caption(ui, help);
        }
    }
}

fn paint_switch(ui: &Ui, track: Rect, response: &Response, is_on: bool) {
    let palette = palette(ui);
    let knob_fraction = ui.animate_bool(response.id, is_on);
    ui.painter().rect_filled(track, 8, palette.border.mix(palette.accent, knob_fraction).color32());
    let knob_centre = pos2(track.left() + 8.0 + knob_fraction * (track.width() - 16.0), track.center().y);
    ui.painter().circle_filled(
        knob_centre,
        5.5,
        if is_on { palette.on_accent } else { palette.muted }.color32(),
    );
}
