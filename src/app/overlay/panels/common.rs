//! The header and the placeholder that the panels share.

use bevy_egui::egui::{Align, Rect, RichText, Ui, Vec2, text::LayoutJob, vec2};

use crate::{
    app::overlay::{
        UiContext,
        theme::{ColorExt, palette, regular_font, strong_font},
        widgets::{
            Button, Icon, accessible_label, allocate_row, child_ui, lay_out_wrapped, left_to_right, menu,
            right_to_left, styled_heading, subheading, text_of, text_width,
        },
    },
    text::{Message, message},
};

/// The width of a character of the code font, as a fraction of the font's size.
pub(super) const CHARACTER_WIDTH_RATIO: f32 = 0.6;

/// In a bare figure, a lower panel has no title.
const MIN_HEIGHT_FOR_BARE_TITLE: f32 = 150.0;
const BARE_TITLE_HEIGHT: f32 = 24.0;
const MIN_PLACEHOLDER_FONT_SIZE: u8 = 9;

/// A panel's top row: its controls on the right, and on the left its title and a short remark, if they fit.
/// A small screen has no space for the row, so it shows them in a menu in the panel's corner. A bare figure has
/// no controls.
pub(super) struct Header {
    title: Message,
    remark_message: Message,
    is_remark_highlighted: bool,
}

impl Header {
    pub(super) fn new(title: Message) -> Self {
        Self { title, remark_message: Message::default(), is_remark_highlighted: false }
    }

    pub(super) fn with_remark(self, remark: Message) -> Self {
        Self { remark_message: remark, ..self }
    }

    pub(super) fn with_highlighted_remark(self, remark: Message) -> Self {
        Self { remark_message: remark, is_remark_highlighted: true, ..self }
    }

    pub(super) fn show(
        self,
        ui: &mut Ui,
        cx: &mut UiContext,
        controls: impl FnOnce(&mut Ui, &mut UiContext),
    ) {
        if cx.model.view.is_bare {
            return self.show_when_bare(ui);
        }
        if cx.layout.is_small_screen {
            return self.show_as_menu(ui, cx, controls);
        }
        let control_height = ui.spacing().interact_size.y;
        let row = allocate_row(ui, if control_height < 40.0 { 28.0 } else { control_height });
        let controls_ui = &mut child_ui(ui, "controls", row, right_to_left());
        controls_ui.spacing_mut().item_spacing.x = 2.0;
        controls_ui.spacing_mut().interact_size = Vec2::splat(row.height());
        controls(controls_ui, cx);
        self.show_title_and_remark(ui, row.with_max_x(controls_ui.min_rect().left()));
    }

    /// A bare figure has no tab to name the panel, so even a small screen shows the title if there is room.
    fn show_when_bare(self, ui: &mut Ui) {
        if ui.available_height() >= MIN_HEIGHT_FOR_BARE_TITLE {
            let row = allocate_row(ui, BARE_TITLE_HEIGHT);
            self.show_title_and_remark(ui, row);
        }
    }

    fn show_title_and_remark(&self, ui: &mut Ui, area: Rect) {
        let title_ui = &mut child_ui(ui, "title", area, left_to_right());
        title_ui.add_space(4.0);
        if text_width(ui, &text_of(ui, &self.title), strong_font(14.0)) <= title_ui.available_width() {
            styled_heading(title_ui, self.title.clone(), 14.0, palette(ui).text);
            title_ui.add_space(4.0);
        }
        let remark = self.remark_text(ui);
        if !remark.is_empty()
            && text_width(ui, remark.text(), regular_font(13.0)) <= title_ui.available_width()
        {
            title_ui.label(remark);
        }
    }

    /// Shows the header of a panel that has no controls. A small screen then needs no menu, and shows nothing.
    pub(super) fn show_without_controls(self, ui: &mut Ui, cx: &mut UiContext) {
        if !cx.layout.is_small_screen || cx.model.view.is_bare {
            self.show(ui, cx, |_, _| {});
        }
    }

    fn show_as_menu(self, ui: &mut Ui, cx: &mut UiContext, controls: impl FnOnce(&mut Ui, &mut UiContext)) {
        let area = ui.max_rect();
        let button_side = ui.spacing().interact_size.y;
        // A panel of half a phone's width has no room even for the button. The panel's tab opens it at full width.
        if area.width() < 300.0 {
            return;
        }
        let corner_ui =
            &mut child_ui(ui, "corner", area.with_max_y(area.top() + button_side), right_to_left());
        let button = Button::new(message!("panel-menu", title = &self.title))
            .icon_only(Icon::Settings)
            .flat()
            .show(corner_ui);
        menu(&button, cx, 280.0, |ui, cx| {
            ui.horizontal_wrapped(|ui| {
                subheading(ui, self.title.clone());
                ui.label(self.remark_text(ui));
            });
            ui.horizontal_wrapped(|ui| controls(ui, cx));
        });
        ui.set_max_width(area.width() - button_side + 4.0);
    }

    fn remark_text(&self, ui: &Ui) -> RichText {
        let color = if self.is_remark_highlighted { palette(ui).gold } else { palette(ui).muted };
        RichText::new(text_of(ui, &self.remark_message)).font(regular_font(13.0)).color(color.color32())
    }
}

/// The size of a panel's small text. In a presentation it grows with the panel's width.
pub(super) fn panel_font_size(ui: &Ui, cx: &UiContext) -> f32 {
    if cx.model.view.is_presenting { (ui.available_width() / 26.0).clamp(12.0, 22.0).floor() } else { 12.0 }
}

/// Fills the rest of a panel that has nothing to show.
pub(super) fn show_placeholder(ui: &Ui, message: Message) {
    let area = ui.available_rect_before_wrap();
    accessible_label(ui, "placeholder", area, || message.clone());
    let color = palette(ui).muted.color32();
    let lay_out = |font_size: u8| {
        let font = regular_font(font_size.into());
        let mut job = LayoutJob::simple(text_of(ui, &message), font, color, area.width() - 16.0);
        job.halign = Align::Center;
        lay_out_wrapped(ui, job)
    };
    // In a very small panel the font shrinks, so that the text is not cut off.
    let max_font_size: u8 = if area.width() < 220.0 { 12 } else { 14 };
    let mut galleys = (MIN_PLACEHOLDER_FONT_SIZE..=max_font_size).rev().map(lay_out);
    let fitting_galley = galleys.find(|galley| galley.size().y <= area.height());
    let galley = fitting_galley.unwrap_or_else(|| lay_out(MIN_PLACEHOLDER_FONT_SIZE));
    ui.painter().galley(area.center() - vec2(0.0, galley.size().y / 2.0), galley, color);
}
