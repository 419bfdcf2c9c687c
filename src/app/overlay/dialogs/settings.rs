//! The Settings dialog.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        command::{Action, AnimationPreference, ViewCommand},
        history::HistoryCommand,
        overlay::{
            UiContext, history,
            playback_bar::slide_clicker_choice,
            widgets::{Button, Icon, caption, choice_buttons, switch},
        },
    },
    draw::Theme,
    puzzle::Notation,
    text::{Locale, Message, Named, message},
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext) {
    let model = cx.model;
    let preferences = model.preferences;

    caption(ui, message!("settings-language"));
    let named_locales =
        Locale::ALL.iter().map(|&locale| (Some(locale), Message::verbatim(locale.own_name())));
    let locales = [(None, message!("settings-as-the-system"))].into_iter().chain(named_locales);
    if let Some(locale) = choice_buttons(ui, model.view.link_locale.or(preferences.locale), locales) {
        cx.send(ViewCommand::Locale(locale));
    }

    caption(ui, message!("settings-theme"));
    let themes = [
        (None, message!("settings-as-the-system")),
        (Some(Theme::Dark), message!("settings-dark")),
        (Some(Theme::Light), message!("settings-light")),
    ];
    if let Some(theme) = choice_buttons(ui, preferences.theme, themes) {
        cx.send(ViewCommand::Theme(theme));
    }

    caption(ui, message!("settings-notation"));
    let notations = [
        (Notation::Xy, message!("settings-xy")),
        (Notation::RowColumnFromZero, message!("settings-row-column-from-zero")),
        (Notation::RowColumn, message!("settings-row-column")),
        (Notation::Chess, message!("settings-chess")),
    ];
    if let Some(notation) = choice_buttons(ui, model.notation(), notations) {
        cx.send(ViewCommand::Notation(notation));
    }

    caption(ui, message!("settings-motion"));
    let motions = [
        (AnimationPreference::FollowSystem, message!("settings-as-the-system")),
        (AnimationPreference::Full, message!("settings-motion-full")),
        (AnimationPreference::Reduced, message!("settings-motion-reduced")),
    ];
    if let Some(motion) = choice_buttons(ui, preferences.motion, motions) {
        cx.send(ViewCommand::Motion(motion));
    }

    slide_clicker_choice(ui, cx);

    caption(ui, message!("settings-zoom"));
    ui.horizontal(|ui| {
        Button::for_action(Action::ZoomOut).icon_only(Icon::Minus).show_with_action(ui, cx);
        Button::for_action(Action::ZoomReset)
            .label(message!("settings-zoom-percent", percent = preferences.zoom_percent))
            .width(68.0)
            .show_with_action(ui, cx);
        Button::for_action(Action::ZoomIn).icon_only(Icon::Plus).show_with_action(ui, cx);
    });
    switch(Button::for_action(Action::Attacks), !model.view.hide_attacks).show_with_action(ui, cx);

    caption(ui, message!("settings-history"));
    history::clear_button().enabled(!model.history.entries().is_empty()).show_with_command(
        ui,
        cx,
        HistoryCommand::Clear,
    );
}
