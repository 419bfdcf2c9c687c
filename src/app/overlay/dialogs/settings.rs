use bevy_egui::egui::Ui;

use crate::{
    app::{
        command::{Action, Clip, Command, Look},
        overlay::{
            Cx,
            transport_bar::clicker_choice,
            widgets::{Button, Field, Icon, caption, choice, switch},
        },
        view::Preferences,
    },
    puzzle::Notation,
    scene::Theme,
    words::grouped,
};

const LONGEST_LINK_SHOWN: usize = 20_000;

pub fn settings(ui: &mut Ui, cx: &mut Cx) {
    let (model, preferences) = (cx.model, cx.model.preferences);
    caption(ui, "Theme");
    let themes = [(None, "As the system"), (Some(Theme::Dark), "Dark"), (Some(Theme::Light), "Light")];
    cx.commands.extend(choice(ui, preferences.theme, &themes).map(|theme| Look::Theme(theme).into()));
    caption(ui, "Coordinates");
    let notations = [
        (Notation::Xy, "(x, y) from 0"),
        (Notation::RowColumn, "(row, column) from 1"),
        (Notation::Chess, "Chess: b4"),
    ];
    cx.commands
        .extend(choice(ui, model.notation(), &notations).map(|notation| Look::Notation(notation).into()));
    caption(ui, "Motion");
    let motions = [(None, "As the system"), (Some(false), "Full"), (Some(true), "Reduced")];
    cx.commands.extend(
        choice(ui, preferences.reduced_motion, &motions).map(|motion| Look::ReducedMotion(motion).into()),
    );
    clicker_choice(ui, cx);
    caption(ui, "Zoom");
    ui.horizontal(|ui| {
        Button::of(Action::ZoomOut).icon_only(Icon::Minus).act(ui, cx);
        Button::of(Action::ZoomReset)
            .label(&format!("{}%", preferences.zoom_percent))
            .width(68.0)
            .act(ui, cx);
        Button::of(Action::ZoomIn).icon_only(Icon::Plus).act(ui, cx);
    });
    switch(Button::of(Action::Attacks), !model.view.hide_attacks).act(ui, cx);
}

pub fn share(ui: &mut Ui, cx: &mut Cx, site: &mut String) {
    let (link, has_site) = (cx.model.link(), !cx.model.site().is_empty());
    caption(ui, "Whoever opens this link sees what you see now.");
    if link.len() <= LONGEST_LINK_SHOWN {
        Field::new("Link", LONGEST_LINK_SHOWN).show(ui, cx, &mut link.as_str());
    } else {
        caption(
            ui,
            &format!("It has {} characters: too many to show, but not to copy.", grouped(link.len() as u64)),
        );
    }
    ui.horizontal_wrapped(|ui| {
        Button::new("Copy the link").icon(Icon::Copy).primary().sends(ui, cx, Command::Copy(Clip::Link));
        let embed = Button::new("Copy an iframe")
            .tooltip("HTML that puts this board in a page of your own")
            .enabled(has_site);
        embed.sends(ui, cx, Command::Copy(Clip::Embed));
    });
    if cx.model.host.page.is_none() {
        ui.separator();
        caption(
            ui,
            "Open it with --link, or paste it into this window. If the web version is hosted somewhere, give its address, and links will point there:",
        );
        let field = Field::new("Address of the web version", Preferences::LONGEST_SITE);
        if field.hint("https://example.org/queens/").show(ui, cx, site).is_changed {
            cx.send(Look::Site(site.clone()));
        }
    }
}
