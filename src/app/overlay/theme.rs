//! Builds egui's style from the app's palette and fonts.

use std::sync::Arc;

use bevy_egui::{
    egui,
    egui::{
        Color32, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Ui, Visuals,
        epaint::FontColorTransferFunction, style::ScrollAnimation, vec2,
    },
};

use super::fonts::{InstalledFonts, family_of};
use crate::{
    app::model::Model,
    draw::{Color, Layout, Palette, Theme, fonts::Typeface},
};

pub(crate) const CONTROL_CORNER_RADIUS: u8 = 8;
pub(crate) const CARD_CORNER_RADIUS: u8 = 12;
pub(crate) const GAP: f32 = 8.0;

pub(crate) fn regular_font(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn strong_font(size: f32) -> FontId {
    FontId::new(size, family_of(Typeface::Strong))
}

pub(crate) fn code_font(size: f32) -> FontId {
    FontId::monospace(size)
}

pub(crate) fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { Theme::Dark } else { Theme::Light }.palette()
}

/// Converts a colour of the palette to egui's types.
pub(crate) trait ColorExt {
    fn color32(self) -> Color32;

    fn stroke(self, width: f32) -> Stroke
    where
        Self: Sized,
    {
        Stroke::new(width, self.color32())
    }
}

impl ColorExt for Color {
    fn color32(self) -> Color32 {
        let [r, g, b, a] = self.0;
        Color32::from_rgba_unmultiplied(r, g, b, a)
    }
}

/// The style that egui has been given, so that it is rebuilt only on a change.
#[derive(Default)]
pub(crate) struct AppliedStyle {
    choices: Option<StyleChoices>,
    fonts: InstalledFonts,
}

#[derive(Clone, Copy, PartialEq)]
struct StyleChoices {
    theme: Theme,
    has_large_touch_targets: bool,
    reduces_motion: bool,
}

impl AppliedStyle {
    /// Brings egui's style up to date, and returns whether the fonts are loaded. egui loads new fonts only in its next
    /// pass, and nothing can be drawn until then.
    pub(crate) fn update(&mut self, ui: &mut Ui, model: &Model, layout: &Layout) -> bool {
        self.fonts.update(ui, model.wording().locale);
        let preferences = model.preferences;
        let host = model.host;
        let choices = StyleChoices {
            theme: preferences.theme(host),
            has_large_touch_targets: layout.has_large_touch_targets,
            reduces_motion: preferences.reduces_motion(host),
        };
        if self.choices.replace(choices) != Some(choices) {
            let style = Arc::new(style(choices));
            ui.set_style_of(egui::Theme::Dark, style.clone());
            ui.set_style_of(egui::Theme::Light, style.clone());
            ui.set_style(style);
        }
        ui.set_zoom_factor(Layout::zoom(
            host.window_size.to_array().into(),
            model.view.is_presenting,
            preferences.zoom_percent,
        ));
        let has_fonts = ui.fonts(|fonts| fonts.families().contains(&strong_font(1.0).family));
        if !has_fonts {
            ui.request_repaint();
        }
        has_fonts
    }
}

fn style(StyleChoices { theme, has_large_touch_targets, reduces_motion }: StyleChoices) -> Style {
    let mut style = Style { visuals: visuals(theme), ..Style::default() };
    style.text_styles = [
        (TextStyle::Small, regular_font(12.0)),
        (TextStyle::Body, regular_font(14.0)),
        (TextStyle::Button, regular_font(14.0)),
        (TextStyle::Heading, strong_font(18.0)),
        (TextStyle::Monospace, code_font(13.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(6.0, GAP);
    style.spacing.interact_size = egui::Vec2::splat(if has_large_touch_targets { 44.0 } else { 32.0 });
    style.spacing.menu_margin = Margin::same(8);
    style.spacing.tooltip_width = 320.0;
    style.spacing.scroll.floating_width = 4.0;
    style.spacing.scroll.bar_width = 8.0;
    style.spacing.scroll.dormant_handle_opacity = 0.4;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.4;
    if reduces_motion {
        style.animation_time = 0.0;
        style.scroll_animation = ScrollAnimation::none();
    }
    style
}

fn visuals(theme: Theme) -> Visuals {
    let palette = theme.palette();
    let shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: palette.shadow.color32() };
    let mut visuals = Visuals {
        override_text_color: Some(palette.text.color32()),
        weak_text_color: Some(palette.muted.color32()),
        panel_fill: palette.background.color32(),
        window_fill: palette.panel.color32(),
        window_stroke: palette.border.stroke(1.0),
        window_corner_radius: CARD_CORNER_RADIUS.into(),
        menu_corner_radius: CARD_CORNER_RADIUS.into(),
        window_shadow: shadow,
        popup_shadow: shadow,
        extreme_bg_color: palette.background.color32(),
        ..if theme == Theme::Dark { Visuals::dark() } else { Visuals::light() }
    };
    // egui's defaults suit blending in gamma space. Bevy blends in linear space, which makes dark text thinner and
    // light text thicker.
    visuals.text_options.color_transfer_function = match theme {
        Theme::Dark => FontColorTransferFunction::Gamma(0.8),
        Theme::Light => FontColorTransferFunction::TwoCoverageMinusCoverageSq,
    };
    visuals.selection.bg_fill = palette.accent_background.color32();
    visuals.selection.stroke = palette.accent.stroke(2.0);
    visuals.text_cursor.stroke = palette.accent.stroke(2.0);
    // A blinking cursor would make the app draw frames while idle.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for widget in
        [&mut widgets.noninteractive, &mut widgets.inactive, &mut widgets.hovered, &mut widgets.active]
    {
        widget.corner_radius = CornerRadius::same(CONTROL_CORNER_RADIUS);
        widget.bg_stroke = palette.border.stroke(1.0);
        widget.fg_stroke = palette.muted.stroke(1.0);
        widget.expansion = 0.0;
    }
    visuals
}
